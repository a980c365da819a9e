//! The screens on which profiles are picked and managed, and those of a child's profile.

pub(crate) mod child;
pub(crate) mod faces;
pub(crate) mod gate;
pub(crate) mod naming;
pub(crate) mod offers;
pub(crate) mod profile;
pub(crate) mod profiles;

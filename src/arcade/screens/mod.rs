//! The screens, by their job. None knows another: each returns a route, and the router does the rest.

pub(crate) mod cabinet;
pub(crate) mod household;
pub(crate) mod menus;
pub(crate) mod playing;
pub(crate) mod storage;

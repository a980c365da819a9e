//! The screens around a game that is being played or watched.

pub(crate) mod ask;
pub(crate) mod countdown;
pub(crate) mod initials;
pub(crate) mod legend;
pub(crate) mod lobby;
pub(crate) mod pause;
pub(crate) mod picture_pause;
pub(crate) mod picture_results;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod seats;

//! What all screens share: the state of the machine, the places that a screen can lead to, and how games start.

mod credits;
mod files;
mod medals;
mod offers;
mod opening;
mod practice;
mod presence;
mod ranks;
mod route;
mod screen;
mod starting;
mod state;
pub(crate) mod unsaved;
mod venue;

pub(crate) use self::{
    offers::*, opening::*, presence::*, ranks::*, route::*, screen::*, state::*, venue::*,
};

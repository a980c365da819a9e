//! What all screens share: the state of the machine, the places that a screen can lead to, and how games start.

mod medals;
mod opening;
mod practice;
mod presence;
mod route;
mod screen;
mod starting;
mod state;
pub(crate) mod unsaved;
mod venue;

pub(crate) use self::{opening::*, presence::*, route::*, screen::*, state::*, venue::*};

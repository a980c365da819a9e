//! The arcade's own copy of what is stored, and the notices that tell the player about it.

mod cache;
mod notices;
mod people;
mod progress;
mod saved;

pub(crate) use self::{cache::*, notices::*, saved::*};
use progress::Person;

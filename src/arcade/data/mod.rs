//! The arcade's own copy of what is stored, and the notices that tell the player about it.

mod cache;
mod jobs;
pub(crate) mod library;
mod new_medals;
mod notices;
mod people;
mod progress;
mod saved;

pub(crate) use self::{cache::*, jobs::JobKind, new_medals::*, notices::*, saved::*};
use progress::Person;

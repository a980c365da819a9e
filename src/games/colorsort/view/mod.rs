//! Draws Color Sorting, and holds its animations and sounds.

mod animation;
mod bottle;
pub(super) mod finale;
pub(super) mod keypad;
mod layout;
mod picker;
pub(super) mod pictures;
mod screen;

pub(super) use self::{animation::*, bottle::*, layout::*, picker::*, screen::*};

//! Describes the players: their seats at the machine, what they press, and how they stand.

mod bot_input;
mod input;
mod script;
mod seat;
mod seat_inputs;
mod standing;

pub(crate) use self::{bot_input::*, input::*, script::*, seat::*, seat_inputs::*, standing::*};

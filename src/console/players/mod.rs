//! Describes the players: their seats at the machine, what they press, and how they stand.

mod action;
mod bot_input;
mod event;
mod input;
mod script;
mod seat;
mod seat_inputs;
mod standing;

pub(crate) use self::{
    action::*, bot_input::*, event::*, input::*, script::*, seat::*, seat_inputs::*, standing::*,
};

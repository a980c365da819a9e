//! The three games as the console runs them, with their controls, clocks and demo players.

mod aim_control;
mod demo;
mod fuel;
mod marathon;
mod player;
mod versus;
mod voyage;

pub(crate) use self::{aim_control::*, fuel::*, marathon::*, player::*, versus::*, voyage::*};

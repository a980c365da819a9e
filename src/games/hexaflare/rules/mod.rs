//! The rules of the three kinds of game, and the playfield that they share.

mod board;
mod garbage;
mod hex;
mod marathon;
mod moves;
mod pieces;
mod playfield;
mod stage;
mod stages;
mod stages_of_rules_1;
mod stats;
mod versus;
mod voyage;

pub(super) use self::{
    board::*, garbage::*, hex::*, marathon::*, moves::*, pieces::*, playfield::*, stage::*,
    stages::*, stages_of_rules_1::*, stats::*, versus::*, voyage::*,
};

//! The rules of the three kinds of game, and the playfield that they share.

mod board;
mod events;
mod garbage;
mod hex;
mod marathon;
mod moves;
mod pieces;
mod playfield;
mod stages;
mod stats;
mod versus;
mod voyage;

pub(super) use board::{Aim, Board, Fill, GARBAGE, PieceCells};
pub(super) use events::{BoardChange, Event};
pub(super) use hex::{CORE, Hex, direction, hex, ring};
pub(super) use marathon::{MarathonRules, Variant};
pub(super) use moves::Move;
pub(super) use pieces::{Piece, piece_names};
pub(super) use playfield::{
    ALL_CLEAR_POINTS, FLARES_A_LEVEL, FULL_FUEL, Features, LOW_FUEL, MOST_PULSES, Playfield,
};
pub(super) use stages::{STAGES, StageLimit, StageTools, VoyageStage, stage};
pub(super) use versus::{
    COOLING, FIRST_RAIN, SECONDS_A_HEAT, VERSUS_RADIUS, VersusEvent, VersusMove, VersusRules,
    VersusSide, WINS_NEEDED, rain_at,
};
pub(super) use voyage::{StageStatus, VoyageEvent, VoyageMove, VoyageRules};

#[cfg(test)]
pub(super) use board::CORONA_RINGS;

//! What a move at one playfield reports, for the picture and the sound to follow.

use super::board::{Aim, Board, PieceCells};
use super::hex::Hex;
use super::pieces::Piece;

/// The first event of a move says what the player did, and changes of the board follow it. A deal
/// has no events.
pub(crate) enum Event {
    Held,
    Dropped(Aim),
    Pulsed,
    Continued,
    /// A change comes with the board that is to be drawn while it is shown.
    Changed(Box<Board>, BoardChange),
}

impl Event {
    pub(crate) fn changed(board: &Board, change: BoardChange) -> Self {
        Self::Changed(Box::new(board.clone()), change)
    }
}

pub(crate) enum BoardChange {
    Fell {
        piece: Piece,
        path: Vec<PieceCells>,
    },
    Flared {
        rings: Vec<i32>,
        wave: u32,
        points: u64,
    },
    Settled,
    /// Garbage cells have fallen, each along one of these paths.
    GarbageFell(Vec<Vec<Hex>>),
    /// A pulse has saved a full board by removing these cells.
    Rescued(Vec<Hex>),
    /// One more ring has turned solid.
    Grew,
}

//! The moves at one playfield, their lines in a record, and the events that they cause.

use std::fmt;
use std::str::FromStr;

use super::{Aim, Board, Hex, Piece, PieceCells, piece_names};
use crate::console::{InputError, Words};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    Deal(Vec<Piece>),
    /// A drop carries the fuel that was left.
    Drop(Aim, u32),
    Hold,
    Pulse,
    Continue,
}

impl Move {
    /// Returns false for a deal, and for a piece that ran out of fuel where the aim starts.
    pub(crate) fn is_choice(&self) -> bool {
        match *self {
            Self::Deal(_) => false,
            Self::Drop(aim, fuel) => fuel > 0 || aim != Aim::default(),
            Self::Hold | Self::Pulse | Self::Continue => true,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(pieces) => write!(f, "deal {}", piece_names(pieces)),
            Self::Drop(Aim { cursor, turns }, fuel) => write!(f, "drop {cursor} {turns} {fuel}"),
            Self::Hold => f.write_str("hold"),
            Self::Pulse => f.write_str("pulse"),
            Self::Continue => f.write_str("continue"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(words.parse_all()?),
            "drop" => {
                Self::Drop(Aim { cursor: words.parse()?, turns: words.parse()? }, words.parse()?)
            }
            "hold" => Self::Hold,
            "pulse" => Self::Pulse,
            "continue" => Self::Continue,
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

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

/// What has saved a full board.
#[derive(Clone, Copy)]
pub(crate) enum Rescue {
    /// The drop was one of a stage's first, which are safe.
    SafeDrop,
    Pulse,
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
    /// A full board has been saved by removing these cells.
    Rescued(Rescue, Vec<Hex>),
    /// One more ring has turned solid.
    Grew,
}

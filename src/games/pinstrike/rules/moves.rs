//! The moves of Pinstrike with their text in a record, and the events that they cause.

use std::fmt;
use std::str::FromStr;

use super::{Board, Puzzle};
use crate::console::{InputError, Words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hint {
    /// So many of the player's throws stand, and any later ones are taken back.
    pub(crate) thrown: usize,
    pub(crate) lane: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    Deal(Puzzle),
    /// A throw names its lane, counted from 0.
    Throw(i32),
    Hint(Hint),
    Undo,
    Redo,
    Restart,
    GiveUp,
    /// The match is cut down to this one rack, before the first deal.
    Only(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(puzzle) => write!(f, "deal {puzzle}"),
            Self::Throw(lane) => write!(f, "throw {}", lane + 1),
            Self::Hint(Hint { thrown, lane }) => write!(f, "hint {thrown} {}", lane + 1),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
            Self::GiveUp => f.write_str("give-up"),
            Self::Only(rack) => write!(f, "only {rack}"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let lane = |words: &mut Words| words.parse::<u8>().map(|number| i32::from(number) - 1);
        let step = match words.word()? {
            "deal" => Self::Deal(words.rest().parse()?),
            "throw" => Self::Throw(lane(&mut words)?),
            "hint" => Self::Hint(Hint { thrown: words.parse()?, lane: lane(&mut words)? }),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "restart" => Self::Restart,
            "give-up" => Self::GiveUp,
            "only" => Self::Only(words.parse()?),
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Event {
    /// A daily challenge `adds_rule` when it deals a higher difficulty than before.
    Dealt {
        adds_rule: bool,
    },
    /// The ball that follows `thrown` others has gone down a lane of the board `before`.
    Thrown {
        before: Board,
        thrown: usize,
        lane: i32,
    },
    /// An undo, a restart or a hint has gone back from the board `before`, perhaps by no throws.
    Rewound {
        before: Board,
        was_lost: bool,
        hint: Option<i32>,
    },
    GaveUp,
    RackChosen,
}

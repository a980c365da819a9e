//! The moves that a record holds, and the events that they cause.

use std::fmt;
use std::str::FromStr;

use super::{Bottle, Pour, PourRule, Puzzle, PuzzleDraft};
use crate::console::{InputError, Words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    /// Deals a puzzle with its par, if that is known. A player's own puzzle may bring its rule.
    Deal(Puzzle, Option<u32>, Option<PourRule>),
    /// Stores the puzzle that is being copied, after an edit.
    Copy(PuzzleDraft),
    /// Leaves the copy, and goes on with the pours that were made before it was opened.
    Resume,
    Pour(Pour),
    Hint(Pour),
    /// Gives this colour to the hidden layer that has come to the top.
    Reveal(u8),
    /// Takes back the last reveal, and all that has followed it.
    Forget,
    Undo,
    Redo,
    Reset,
    Continue,
    /// Limits the game to one level. The record of a level's best run opens with this move.
    Only(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(puzzle, par, rule) => {
                write!(f, "deal {} {}", puzzle.recorded(), par.unwrap_or(0))?;
                rule.iter().try_for_each(|rule| write!(f, " {}", rule.word()))
            }
            Self::Reveal(color) => write!(f, "reveal {color}"),
            Self::Resume => f.write_str("resume"),
            Self::Forget => f.write_str("forget"),
            Self::Copy(draft) => write!(f, "copy {draft}"),
            Self::Pour(pour) => pour.fmt(f),
            Self::Hint(pour) => write!(f, "hint {pour}"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Reset => f.write_str("reset"),
            Self::Continue => f.write_str("continue"),
            Self::Only(level) => write!(f, "only {level}"),
        }
    }
}

fn read_rule(word: &str) -> Result<PourRule, InputError> {
    PourRule::BOTH
        .into_iter()
        .find(|rule| rule.word() == word)
        .ok_or_else(|| Words::unexpected(word))
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(
                words.word()?.parse()?,
                Some(words.parse::<u8>()?.into()).filter(|&par| par > 0),
                words.word().ok().map(read_rule).transpose()?,
            ),
            "reveal" => Self::Reveal(words.parse()?),
            "resume" => Self::Resume,
            "forget" => Self::Forget,
            "copy" => Self::Copy(words.word()?.parse()?),
            "hint" => Self::Hint(words.parse()?),
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "reset" => Self::Reset,
            "continue" => Self::Continue,
            "only" => Self::Only(words.parse()?),
            pour => Self::Pour(pour.parse()?),
        };
        words.end(step)
    }
}

pub(crate) enum Event {
    Dealt,
    Edited(PuzzleDraft),
    /// A pour or a redo has moved liquid. The bottles are as they were before it.
    Poured {
        pour: Pour,
        source: Bottle,
        receiver: Bottle,
        layers: u32,
    },
    Hinted(Pour),
    /// A hidden layer of this bottle has been given its colour.
    Revealed(usize),
    /// An undo or a reset has changed these bottles.
    Rewound(Vec<usize>),
    Solved,
}

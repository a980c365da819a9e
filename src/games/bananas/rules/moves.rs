//! The moves of Flipping Bananas with their text in a record, and the events that they cause.

use std::fmt;
use std::str::FromStr;

use super::{Board, LINES, RoundOutcome, TILES, Tile, VisibleBoard, tiles_of};
use crate::console::{InputError, Words, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Deal(Board),
    /// A typed board need not have the level's tile counts.
    Typed(Board),
    /// A flip carries the seconds that the round has taken.
    Flip(Tile, u32),
    Memo(Tile, u8),
    Hint(Hint),
    Continue,
    /// The game is cut down to this one round of the expedition, as in a round's best run.
    Only(u32),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(board) => write!(f, "deal {board}"),
            Self::Typed(board) => write!(f, "typed {board}"),
            Self::Flip(tile, seconds) => write!(f, "flip {tile} {seconds}"),
            Self::Memo(tile, memo) => write!(f, "memo {tile} {memo}"),
            Self::Hint(hint) => write!(f, "hint {hint}"),
            Self::Continue => f.write_str("continue"),
            Self::Only(round) => write!(f, "only {round}"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(words.word()?.parse()?),
            "typed" => Self::Typed(words.word()?.parse()?),
            "flip" => Self::Flip(words.parse()?, words.parse()?),
            "memo" => Self::Memo(words.parse()?, words.parse()?),
            "hint" => Self::Hint(Hint::read(&mut words)?),
            "continue" => Self::Continue,
            "only" => Self::Only(words.parse()?),
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Event {
    Dealt,
    /// A flip carries the round's bunches so far, and the round's outcome if it has ended it.
    Flipped {
        tile: Tile,
        value: u8,
        bunches: usize,
        outcome: Option<RoundOutcome>,
    },
    Marked(Tile),
    /// A memo has changed in any other way than by gaining the mark.
    Noted(Tile),
    Hinted(Hint),
    Continued,
    RoundChosen,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hint {
    /// This tile is safe, and this line proves it.
    Line(Tile, usize),
    /// This tile is safe, but only all the lines together prove it.
    Whole(Tile),
    /// No tile is safe, so the hint gives each tile's chance of Spike, in percent.
    Odds([u8; TILES]),
}

impl Hint {
    pub(crate) fn safe_tile(&self) -> Option<Tile> {
        if let Self::Line(tile, _) | Self::Whole(tile) = *self { Some(tile) } else { None }
    }

    /// Returns true if the hint shows something on this tile.
    pub(crate) fn is_about(&self, tile: Tile) -> bool {
        match *self {
            Self::Line(_, line) => tiles_of(line).contains(&tile.0),
            Self::Whole(safe) => safe == tile,
            Self::Odds(_) => true,
        }
    }

    /// Returns the hint's safe tile, or else the covered tile with the least risk.
    pub(crate) fn safest_tile(&self, visible: &VisibleBoard) -> Tile {
        let covered = (0..TILES).map(Tile).filter(|&tile| visible.is_covered(tile));
        match *self {
            Self::Line(tile, _) | Self::Whole(tile) => tile,
            Self::Odds(percents) => covered.min_by_key(|tile| percents[tile.0]).unwrap_or_default(),
        }
    }

    fn read(words: &mut Words) -> Result<Self, InputError> {
        Ok(match words.word()? {
            "line" => {
                let (tile, line): (Tile, usize) = (words.parse()?, words.parse()?);
                require((1..=LINES).contains(&line), "there is no such line")?;
                Self::Line(tile, line - 1)
            }
            "whole" => Self::Whole(words.parse()?),
            "odds" => {
                let mut percents = [0; TILES];
                for percent in &mut percents {
                    *percent = words.parse()?;
                }
                Self::Odds(percents)
            }
            other => return Err(Words::unexpected(other)),
        })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(tile, line) => write!(f, "line {tile} {}", line + 1),
            Self::Whole(tile) => write!(f, "whole {tile}"),
            Self::Odds(percents) => {
                write!(f, "odds {}", percents.map(|percent| percent.to_string()).join(" "))
            }
        }
    }
}

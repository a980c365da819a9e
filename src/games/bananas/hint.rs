//! Hints, and the few words that explain each.

use std::fmt;

use super::board::{Clue, LINES, SIDE, Sight, TILES, Tile, tiles_of};
use super::logic::{BUNCHES, Deductions, ONLY_SPIKE};
use super::odds::{Census, SLICE};
use crate::console::{InputError, Words, require};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A safe tile, and the line that proves it.
    Line(Tile, usize),
    /// A tile that is safe only by all the lines together.
    Whole(Tile),
    /// Nothing is safe. Each tile's chance of Spike, in percent.
    Odds([u8; TILES]),
}

/// Works out a hint from what the player sees.
pub(super) enum Pondering {
    Done(Hint),
    Counting(Box<Census>),
}

impl Pondering {
    pub(super) fn about(sight: &Sight) -> Self {
        let Deductions { possible, safe } = Deductions::from(sight);
        // A tile that might be a bunch brings the end nearer; a sure single only tells a little.
        let useful = safe.iter().find(|(tile, _)| possible[tile.0] & BUNCHES != 0);
        match useful.or(safe.first()) {
            Some(&(tile, line)) => Self::Done(Hint::Line(tile, line)),
            None => Self::Counting(Box::new(Census::new(sight))),
        }
    }

    /// Does a slice of work.
    pub(super) fn work(&mut self) -> Option<Hint> {
        let census = match self {
            Self::Done(hint) => return Some(*hint),
            Self::Counting(census) => census,
        };
        let is_counted = census.run(SLICE);
        if !is_counted {
            return None;
        }
        let hint = match census.safe().first() {
            Some(&tile) => Hint::Whole(tile),
            None => Hint::Odds(census.percents()),
        };
        *self = Self::Done(hint);
        Some(hint)
    }
}

impl Hint {
    pub(super) fn safe_tile(&self) -> Option<Tile> {
        if let Self::Line(tile, _) | Self::Whole(tile) = *self { Some(tile) } else { None }
    }

    /// Whether it shows something on this tile.
    pub(super) fn is_about(&self, tile: Tile) -> bool {
        match *self {
            Self::Line(_, line) => tiles_of(line).contains(&tile.0),
            Self::Whole(safe) => safe == tile,
            Self::Odds(_) => true,
        }
    }

    /// The safe tile, or else the least risky one that is covered.
    pub(super) fn best_tile(&self, sight: &Sight) -> Tile {
        let covered = (0..TILES).filter(|&tile| sight.flipped[tile].is_none());
        match self {
            Self::Line(tile, _) | Self::Whole(tile) => *tile,
            Self::Odds(percents) => Tile(covered.min_by_key(|&tile| percents[tile]).unwrap_or(0)),
        }
    }

    /// Two lines of at most 44 characters.
    pub(super) fn reason(&self, sight: &Sight) -> String {
        let line = match *self {
            Self::Line(_, line) => line,
            Self::Whole(_) => {
                return "No way to fill the whole board\nhas Spike under this tile.".to_owned();
            }
            Self::Odds(_) => {
                return "No tile is sure to be safe.\nEach shows its chance of Spike.".to_owned();
            }
        };
        let possible = Deductions::from(sight).possible;
        let (name, Clue { bananas, spikes }) =
            (if line < SIDE { "row" } else { "column" }, sight.clues[line]);
        let placed = tiles_of(line).iter().filter(|&&tile| possible[tile] == ONLY_SPIKE).count();
        match spikes {
            0 => format!("This {name} has no Spike,\nso all of it is safe."),
            1 if placed == 1 => {
                format!("This {name}'s one Spike must be the\nmarked tile, so the rest is safe.")
            }
            _ if placed == usize::from(spikes) => format!(
                "This {name}'s {spikes} Spikes must be the\nmarked tiles, so the rest is safe."
            ),
            _ => format!(
                "The others can only be what they show,\nso the {name} needs this tile to make {bananas}."
            ),
        }
    }

    pub(super) fn read(words: &mut Words) -> Result<Self, InputError> {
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

//! Describes how a game stands, for one player and for two.

use super::{BySeat, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) score: u64,
    /// Levels count from 1.
    pub(crate) level: u32,
    pub(crate) ending: Option<Ending>,
    /// The player took help that keeps the game out of the high scores.
    pub(crate) practice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
}

/// A contest is a game with two sides, which take turns or play a duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Contest {
    pub(crate) sides: BySeat<Standing>,
    /// This seat's game is on the screen. A duel has `None`.
    pub(crate) turn: Option<Seat>,
    /// This seat would win if the game ended now.
    pub(crate) leader: Option<Seat>,
    /// The second seat is the computer's.
    pub(crate) has_computer: bool,
}

impl Contest {
    pub(crate) fn is_computer(&self, seat: Seat) -> bool {
        self.has_computer && seat == Seat::Two
    }
}

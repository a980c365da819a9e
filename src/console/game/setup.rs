//! What a game is started with.

use std::str::FromStr;
use std::sync::Arc;

use super::Options;
use crate::console::base::split_mix;
use crate::console::players::Seat;

/// Who has the controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Player {
    Person,
    /// Nothing should wait for a person's choice.
    Demo,
    /// The game will be asked to deal nothing.
    Record,
}

/// What a game is started with.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) options: Options,
    pub(crate) seed: u64,
    /// For the second of two who take turns, the first's seed. What that deals has been watched, so
    /// a puzzle should be as hard and yet another; see [`twin`](super::twin).
    pub(crate) rivals_seed: Option<u64>,
    /// The first puzzle, as typed. A game that resumes past its first deal starts without it.
    pub(crate) puzzle: Option<String>,
    /// The bytes of a user's file of levels. A replay comes without it.
    pub(crate) file: Option<Arc<[u8]>>,
    pub(crate) player: Player,
}

impl Setup {
    pub(crate) fn new(options: Options, seed: u64) -> Self {
        Self { options, seed, rivals_seed: None, puzzle: None, file: None, player: Player::Person }
    }

    /// Whose game it is, when two take turns.
    pub(crate) fn seat(&self) -> Seat {
        if self.rivals_seed.is_some() { Seat::Two } else { Seat::One }
    }

    pub(crate) fn for_seat(&self, seat: Seat) -> Self {
        match seat {
            Seat::One => self.clone(),
            Seat::Two => Self {
                seed: split_mix(!self.seed),
                rivals_seed: Some(self.seed),
                puzzle: None,
                ..self.clone()
            },
        }
    }

    /// The typed puzzle, read as the game's own type.
    pub(crate) fn typed<P: FromStr>(&self) -> Result<Option<P>, P::Err> {
        self.puzzle.as_deref().map(str::parse).transpose()
    }
}

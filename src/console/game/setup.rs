//! A setup holds all that a game starts with: its options, its seed and its player.

use std::str::FromStr;

use super::{Options, UserFile};
use crate::console::base::split_mix;
use crate::console::players::Seat;

/// Says who has the controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Player {
    Person,
    /// The demo player plays, so nothing should wait for a person's choice.
    Demo,
    /// A record plays, so the game is asked to deal nothing.
    Record,
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) options: Options,
    pub(crate) seed: u64,
    /// When two take turns, player 2's setup holds player 1's seed. Player 2 has watched those deals,
    /// and should get others that are as hard; see [`twin`](crate::console::twin).
    pub(crate) first_players_seed: Option<u64>,
    /// The user typed this first puzzle. A game that resumes past its first deal goes without it.
    pub(crate) puzzle: Option<String>,
    /// The game plays this file of levels from the user. A replay comes without it.
    pub(crate) file: Option<UserFile>,
    pub(crate) player: Player,
}

impl Setup {
    pub(crate) fn new(options: Options, seed: u64) -> Self {
        Self {
            options,
            seed,
            first_players_seed: None,
            puzzle: None,
            file: None,
            player: Player::Person,
        }
    }

    /// Returns the seat that plays this game, when two take turns.
    pub(crate) fn seat(&self) -> Seat {
        if self.first_players_seed.is_some() { Seat::Two } else { Seat::One }
    }

    pub(crate) fn for_seat(&self, seat: Seat) -> Self {
        match seat {
            Seat::One => self.clone(),
            Seat::Two => Self {
                seed: split_mix(!self.seed),
                first_players_seed: Some(self.seed),
                puzzle: None,
                ..self.clone()
            },
        }
    }

    /// Parses the typed puzzle as the game's own type.
    pub(crate) fn typed<P: FromStr>(&self) -> Result<Option<P>, P::Err> {
        self.puzzle.as_deref().map(str::parse).transpose()
    }
}

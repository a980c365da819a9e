//! Describes a game's medals, and the conditions under which a game can earn them.

use super::{EventsOf, Game, Setup};
use crate::console::gfx::{Sheet, Sprite};
use crate::console::players::Seat;

/// The page of medals has room for so many of each game.
pub(crate) const MOST_MEDALS: usize = 8;

pub(crate) struct Medals {
    /// Every badge of the game is an emblem on this picture, which is 28 pixels square.
    pub(crate) mount: &'static Sheet,
    /// The cells of this sheet are 16 pixels square.
    pub(crate) emblems: &'static Sheet,
    pub(crate) all: &'static [&'static Medal],
}

impl Medals {
    pub(crate) fn emblem_of(&self, medal: &Medal) -> Sprite<'static> {
        self.emblems.cell(medal.emblem)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Medal {
    /// The profile stores the medal under this id, so it must never change.
    pub(crate) id: &'static str,
    /// The title has at most 10 characters, to fit the top bar.
    pub(crate) title: &'static str,
    /// One line of at most 48 characters says how to earn the medal.
    pub(crate) how: &'static str,
    /// The medal has this cell of [`Medals::emblems`].
    pub(crate) emblem: usize,
    /// A game under these conditions, or under stricter ones, can earn the medal.
    pub(crate) needs: Conditions,
}

impl Medal {
    pub(crate) fn is_open_to(&self, conditions: Conditions) -> bool {
        conditions >= self.needs
    }
}

/// Says how much a player has arranged a game. The values run from the loosest to the strictest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Conditions {
    /// The player has supplied the puzzle or the levels, in which any feat can be set up.
    Custom,
    /// The levels are the game's own, but the seed is known, a rule is changed or the game is slowed.
    Practice,
    Standard,
}

/// This trait is for a game that has medals.
pub(crate) trait Awards: Game {
    /// Returns the medals that a move has earned, given the rules after it and its events. The driver
    /// asks for the mover's seat, and in a duel for each seat.
    fn medals(_: &Self::Rules, _: &EventsOf<Self>, _: Seat) -> Vec<&'static Medal> {
        Vec::new()
    }
}

/// Returns those of the medals whose feat has been done.
pub(crate) fn earned<const N: usize>(feats: [(&'static Medal, bool); N]) -> Vec<&'static Medal> {
    feats.into_iter().filter_map(|(medal, is_done)| is_done.then_some(medal)).collect()
}

impl Setup {
    /// Returns the conditions of a game at full speed. `is_ranked` is false once the arcade counts
    /// it as practice.
    pub(crate) fn conditions(&self, is_ranked: bool) -> Conditions {
        let mut options = self.options.clone();
        let is_standard = match options.levels().filter(|_| !options.mode().is_ranked) {
            // Such a mode goes on at any level, and no seed gives its levels away.
            Some(levels) => {
                options.unset(levels.option);
                !options.has_house_rules()
            }
            None => is_ranked,
        };
        if self.puzzle.is_some() || self.file.is_some() {
            Conditions::Custom
        } else if is_standard {
            Conditions::Standard
        } else {
            Conditions::Practice
        }
    }
}

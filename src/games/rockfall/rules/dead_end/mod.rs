//! Proves that a cave can no longer be won. Every part errs on the side of hope, so a cave without
//! a verdict may still be lost, but a verdict is never wrong.
//!
//! [`supply`] counts the diamonds that there could ever be, [`flood`] finds the cells that could
//! ever open, and [`search`] tries every move of a player who is shut in a small pocket.

mod flood;
mod search;
mod supply;

use std::task::{Poll, ready};

use super::cave::{Cave, Element};
use crate::console::slices;
use flood::Flood;
use search::Search;
pub(crate) use supply::lacking_diamonds;

/// The reason why a cave cannot be won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    NoExit,
    WalledIn,
    TooFewDiamonds,
}

impl DeadEnd {
    /// Returns the word for `run --json`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::NoExit => "no-exit",
            Self::WalledIn => "walled-in",
            Self::TooFewDiamonds => "too-few-diamonds",
        }
    }
}

/// Checks a copy of a cave, a slice at a time. Its verdict holds for every later step too.
pub(crate) struct DeadEndCheck {
    cave: Cave,
    stage: Stage,
}

enum Stage {
    Counting,
    Flooding(Flood),
    Searching(Search),
}

impl DeadEndCheck {
    pub(crate) fn new(cave: &Cave) -> Self {
        Self { cave: cave.clone(), stage: Stage::Counting }
    }

    pub(crate) fn work(&mut self) -> Poll<Option<DeadEnd>> {
        let cave = &self.cave;
        self.stage = match &mut self.stage {
            Stage::Counting if !is_judged(cave) || !supply::is_predictable(cave) => {
                return Poll::Ready(None);
            }
            Stage::Counting if !cave.grid.cells.iter().any(|it| it.is_exit()) => {
                return Poll::Ready(Some(DeadEnd::NoExit));
            }
            Stage::Counting if lacking_diamonds(cave).is_some() => {
                return Poll::Ready(Some(DeadEnd::TooFewDiamonds));
            }
            // The later stages know of one digger, and of no gates.
            Stage::Counting if cave.pair.is_some() || cave.has_gates() => return Poll::Ready(None),
            Stage::Counting => Stage::Flooding(Flood::new(cave)),
            Stage::Flooding(flood) => match (ready!(flood.work(cave)), Search::new(cave)) {
                (None, Some(search)) => Stage::Searching(search),
                (verdict, _) => return Poll::Ready(verdict),
            },
            Stage::Searching(search) => return search.work(),
        };
        Poll::Pending
    }
}

/// With a second player who is not one of a pair, one could open a way for the other by dying.
fn is_judged(cave: &Cave) -> bool {
    let players = cave.grid.cells.iter().filter(|it| it.is_start()).count();
    cave.outcome.is_none() && cave.player_is_born() && (players == 1 || cave.pair.is_some())
}

impl Cave {
    /// Runs a whole [`DeadEndCheck`] at once.
    pub(crate) fn dead_end(&self) -> Option<DeadEnd> {
        let mut check = DeadEndCheck::new(self);
        slices::finish(
            || if let Poll::Ready(verdict) = check.work() { Some(verdict) } else { None },
        )
    }

    /// Returns how many more diamonds open the exit.
    fn diamonds_needed(&self) -> i64 {
        let is_open = |it: &Element| matches!(it, Element::OpenExit | Element::OpenHiddenExit);
        if self.exit_open || self.grid.cells.iter().any(is_open) {
            return 0;
        }
        // Only a diamond opens the exit, even with a quota of 0.
        (i64::from(self.quota) - i64::from(self.diamonds)).max(1)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) use tests::assert_no_wrong_verdict;

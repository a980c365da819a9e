//! Finds the most useful hint for a board in play.

use super::OddsSolver;
use super::logic::{BUNCHES, Deductions};
use crate::games::bananas::rules::{Hint, SPIKE, Tile, VisibleBoard};

/// Works out a hint from what the player sees.
pub(crate) enum HintSearch {
    Done(Hint),
    Counting(Box<OddsSolver>),
}

impl HintSearch {
    pub(crate) fn new(visible: &VisibleBoard) -> Self {
        let Deductions { candidates, safe } = Deductions::from(visible);
        // A tile that might be a bunch brings the end nearer; a sure single only tells a little.
        let useful = safe.iter().find(|(tile, _)| candidates[tile.0] & BUNCHES != 0);
        match useful.or(safe.first()) {
            Some(&(tile, line)) => Self::Done(Hint::Line(tile, line)),
            None => Self::Counting(Box::new(OddsSolver::new(visible))),
        }
    }

    /// Does a slice of work, and returns the hint once it is known.
    pub(crate) fn work(&mut self) -> Option<Hint> {
        if let Self::Counting(solver) = self {
            let odds = solver.work()?;
            let risks = Hint::Odds(std::array::from_fn(|tile| odds.percent(Tile(tile), SPIKE)));
            *self = Self::Done(odds.safe().first().map_or(risks, |&tile| Hint::Whole(tile)));
        }
        if let Self::Done(hint) = *self { Some(hint) } else { None }
    }
}

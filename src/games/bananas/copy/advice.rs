//! Works out, a slice at a time, what copy mode can say about the clues so far.

use crate::games::bananas::deal::{Odds, OddsSolver, faults};
use crate::games::bananas::rules::Clues;

pub(super) enum Advice {
    NeedsNumbers,
    Counting(Box<OddsSolver>),
    Known(Box<Odds>),
    Fault(String),
}

impl Advice {
    pub(super) fn on(clues: &Clues) -> Self {
        let mut advice = match (faults::find(clues), clues.visible()) {
            (Some(fault), _) => Self::Fault(fault),
            (None, Some(visible)) => Self::Counting(Box::new(OddsSolver::new(&visible))),
            (None, None) => Self::NeedsNumbers,
        };
        // Most counts end in their first slice, and then the odds never leave the screen.
        advice.work();
        advice
    }

    pub(super) fn work(&mut self) {
        if let Self::Counting(solver) = self
            && let Some(odds) = solver.work()
        {
            *self = match odds.boards {
                0 => Self::Fault(faults::NO_BOARD.to_owned()),
                _ => Self::Known(Box::new(odds)),
            };
        }
    }

    pub(super) fn is_counting(&self) -> bool {
        matches!(self, Self::Counting(_))
    }

    pub(super) fn odds(&self) -> Option<&Odds> {
        if let Self::Known(odds) = self { Some(odds) } else { None }
    }
}

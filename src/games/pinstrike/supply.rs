//! Where a match's puzzles come from: the command line, or the dealer.

use super::dealer;
use super::puzzle::Puzzle;
use super::rules::{Match, Move};
use crate::console::{InputError, Setup, require};

pub(super) struct Supply {
    typed: Option<Puzzle>,
    seed: u64,
    rivals_seed: Option<u64>,
}

impl Supply {
    pub(super) fn new(setup: &Setup) -> Result<Self, InputError> {
        let typed = setup.typed::<Puzzle>()?;
        require(
            typed.as_ref().is_none_or(|puzzle| !puzzle.board.is_clear()),
            "this puzzle has no pins",
        )?;
        Ok(Self { typed, seed: setup.seed, rivals_seed: setup.rivals_seed })
    }

    pub(super) fn fetch(&self, rules: &Match) -> Puzzle {
        let (rack, index) = (rules.rack_number(), rules.marks.len() as u64);
        let deal = |seed| dealer::deal(rules.difficulty(), rack, seed, index).0;
        match (&self.typed, self.rivals_seed) {
            (Some(typed), _) => typed.clone(),
            (None, Some(rivals_seed)) => dealer::twin_of(deal(rivals_seed), rack, self.seed, index),
            (None, None) => deal(self.seed),
        }
    }

    /// Refuses a deal that is not the one to come next.
    pub(super) fn check(&self, rules: &Match, step: &Move) -> Result<(), InputError> {
        match step {
            Move::Deal(puzzle) => {
                let due = self.fetch(rules);
                require(*puzzle == due, &format!("the seed deals another puzzle, {due}"))
            }
            Move::Only(_) => Err(InputError::new("only a rack's own run starts like this")),
            _ => Ok(()),
        }
    }

    /// The rules have taken a deal.
    pub(super) fn move_on(&mut self) {
        self.typed = None;
    }
}

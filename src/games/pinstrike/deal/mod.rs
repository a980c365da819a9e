//! Deals the puzzles of Pinstrike, solves them, and works out hints.

pub(crate) mod counting;
pub(crate) mod generator;
mod solver;

use super::rules::{Move, PinstrikeRules, Puzzle};
use crate::console::{InputError, Setup, require};
pub(crate) use solver::{HintSearch, Solver};

/// Supplies one match's puzzles: the typed one first, if there is one, and then the seed's.
pub(crate) struct Dealer {
    typed: Option<Puzzle>,
    seed: u64,
    first_players_seed: Option<u64>,
}

impl Dealer {
    pub(crate) fn new(setup: &Setup) -> Result<Self, InputError> {
        let typed = setup.typed::<Puzzle>()?;
        let has_pins = typed.as_ref().is_none_or(|puzzle| !puzzle.board.is_clear());
        require(has_pins, "this puzzle has no pins")?;
        Ok(Self { typed, seed: setup.seed, first_players_seed: setup.first_players_seed })
    }

    pub(crate) fn deal(&mut self, rules: &PinstrikeRules) -> Puzzle {
        let (rack, index) = (rules.rack_number(), rules.marks.len() as u64);
        let deal = |seed| generator::deal(rules.difficulty(), rack, seed, index).0;
        match (self.typed.take(), self.first_players_seed) {
            (Some(typed), _) => typed,
            (None, Some(first_players_seed)) => {
                generator::twin_of(deal(first_players_seed), rack, self.seed, index)
            }
            (None, None) => deal(self.seed),
        }
    }

    /// Refuses a deal that is not the one to come next.
    pub(crate) fn check(mut self, rules: &PinstrikeRules, step: &Move) -> Result<(), InputError> {
        match step {
            Move::Deal(puzzle) => {
                let due = self.deal(rules);
                require(*puzzle == due, &format!("the seed deals another puzzle, {due}"))
            }
            Move::Only(_) => Err(InputError::new("only a rack's own run starts like this")),
            _ => Ok(()),
        }
    }
}

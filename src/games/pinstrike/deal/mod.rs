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
        if let Some(typed) = self.typed.take() {
            return typed;
        }
        let (rack, index) = (rules.rack_number(), rules.marks.len() as u64);
        let deal = |seed, used| generator::deal(rules.difficulty(), rack, seed, index, used).0;
        match (self.first_players_seed, rules.may_repeat_racks()) {
            (None, true) => deal(self.seed, &[]),
            (None, false) => deal(self.seed, &rules.dealt),
            (Some(seed), true) => generator::twin_of(deal(seed, &[]), rack, self.seed, index, &[]),
            // Player 1's dealer knows nothing of player 2, who must avoid its racks to come as well.
            (Some(seed), false) => {
                let rivals = generator::deal_match(rules.racks(), seed, 0);
                let boards = rivals.iter().map(|puzzle| puzzle.board);
                let used: Vec<_> = boards.chain(rules.dealt.iter().copied()).collect();
                generator::twin_of(rivals[index as usize].clone(), rack, self.seed, index, &used)
            }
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

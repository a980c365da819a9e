//! Finds the best pour from the player's position, a slice of work at a time.

use std::collections::HashMap;

use super::{MAX_STATES, SLICE, Solver, Verdict};
use crate::games::colorsort::rules::{Board, Pour, PourRule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Advice {
    Best(Pour),
    /// The position is lost. This many undos lead to one that can be solved, if any does.
    DeadEnd(Option<usize>),
    GaveUp,
}

#[derive(Default)]
pub(crate) struct HintSolver {
    /// Holds what is known of each position, with no count of undos for a dead end.
    known: HashMap<Board, Advice>,
    solver: Option<Solver>,
}

impl HintSolver {
    /// Returns the advice for the end of `path`, or fails with the board to search first.
    fn look_up(&self, path: &[Board]) -> Result<Advice, Board> {
        for (undos, board) in path.iter().rev().enumerate() {
            match (self.known.get(board).ok_or(*board)?, undos) {
                (Advice::DeadEnd(_), _) => {}
                (advice, 0) => return Ok(*advice),
                _ => return Ok(Advice::DeadEnd(Some(undos))),
            }
        }
        Ok(Advice::DeadEnd(None))
    }

    /// Returns the advice for the end of `path`, or `None` while the search goes on.
    pub(crate) fn advice(&self, path: &[Board]) -> Option<Advice> {
        self.look_up(path).ok()
    }

    /// Does a slice of work. A search for a position that the player has left is dropped.
    pub(crate) fn think(&mut self, path: &[Board], rule: PourRule) {
        let Err(mut board) = self.look_up(path) else {
            self.solver = None;
            return;
        };
        self.solver.take_if(|solver| solver.start() != board);
        let solver = self.solver.get_or_insert_with(|| Solver::new(board, rule, MAX_STATES));
        let Some(verdict) = solver.run(SLICE) else { return };
        self.solver = None;
        match verdict {
            Verdict::Unsolvable => _ = self.known.insert(board, Advice::DeadEnd(None)),
            Verdict::GaveUp => _ = self.known.insert(board, Advice::GaveUp),
            Verdict::Solved(pours) => {
                for pour in pours {
                    self.known.insert(board, Advice::Best(pour));
                    board = board.after(pour, rule).unwrap_or(board);
                }
            }
        }
    }
}

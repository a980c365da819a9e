//! Finds the best pour from the player's position, a slice of work at a time.

use std::collections::HashMap;

use super::{Plan, Planner, STATES_ON_SCREEN};
use crate::games::colorsort::rules::{Board, Move, Pour, PourRule, Puzzle};

/// Says where a plan leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    Shortest,
    Good,
    Uncover,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Advice {
    /// So many pours of the plan are `left`, this one included.
    Pour {
        pour: Pour,
        left: u32,
        aim: Aim,
    },
    /// A hidden layer lies on top, and the player must say what it is.
    Reveal,
    /// The position is lost. This many undos lead to one that can be solved, if any does.
    DeadEnd(Option<usize>),
    GaveUp,
}

impl Advice {
    pub(crate) fn pour(self) -> Option<Pour> {
        if let Self::Pour { pour, .. } = self { Some(pour) } else { None }
    }
}

/// A player's own puzzle waits like this until its rule and its par are known.
pub(crate) struct Submission {
    pub(crate) puzzle: Puzzle,
    /// The first of these with which it can be solved is taken, or else the last.
    pub(crate) rules: Vec<PourRule>,
}

#[derive(Default)]
pub(crate) struct HintSolver {
    /// Holds what is known of each position, with no count of undos for a dead end.
    known: HashMap<(Board, PourRule), Advice>,
    planner: Option<Planner>,
}

impl HintSolver {
    /// Returns the advice for the end of `path`, or fails with the board to search first.
    fn look_up(&self, path: &[Board], rule: PourRule) -> Result<Advice, Board> {
        for (undos, &board) in path.iter().rev().enumerate() {
            let at_once = board.uncovered().map(|_| &Advice::Reveal);
            match (at_once.or(self.known.get(&(board, rule))).ok_or(board)?, undos) {
                (Advice::DeadEnd(_), _) => {}
                (advice, 0) => return Ok(*advice),
                _ => return Ok(Advice::DeadEnd(Some(undos))),
            }
        }
        Ok(Advice::DeadEnd(None))
    }

    /// Returns the advice for the end of `path`, or `None` while the search goes on.
    pub(crate) fn advice(&self, path: &[Board], rule: PourRule) -> Option<Advice> {
        self.look_up(path, rule).ok()
    }

    /// Forgets earlier puzzles, unless `start` has just been searched.
    pub(crate) fn begin(&mut self, start: Board, rule: PourRule) {
        if !self.known.contains_key(&(start, rule)) {
            *self = Self::default();
        }
    }

    /// Does a slice of work. A search for a position that the player has left is dropped.
    pub(crate) fn think(&mut self, path: &[Board], rule: PourRule) {
        let Err(mut board) = self.look_up(path, rule) else {
            self.planner = None;
            return;
        };
        self.planner.take_if(|planner| (planner.start, planner.rule) != (board, rule));
        let planner =
            self.planner.get_or_insert_with(|| Planner::new(board, rule, STATES_ON_SCREEN));
        let Some(plan) = planner.work() else { return };
        self.planner = None;
        let aim = match plan {
            Plan::Unsolvable | Plan::GaveUp => {
                let advice =
                    if plan == Plan::GaveUp { Advice::GaveUp } else { Advice::DeadEnd(None) };
                self.known.insert((board, rule), advice);
                return;
            }
            Plan::Shortest(_) => Aim::Shortest,
            Plan::Good(_) => Aim::Good,
            Plan::Uncover(_) => Aim::Uncover,
        };
        for (left, &pour) in (1..=plan.pours().len() as u32).rev().zip(plan.pours()) {
            self.known.insert((board, rule), Advice::Pour { pour, left, aim });
            board = board.after(pour, rule).unwrap_or(board);
        }
    }

    /// Does a slice of work on a submission, and returns its deal once that is known. A deal names
    /// its rule only if that is not the `usual` one.
    pub(crate) fn deal(&mut self, submission: &Submission, usual: PourRule) -> Option<Move> {
        let (path, mut found) = ([submission.puzzle.board], (usual, None));
        for &rule in &submission.rules {
            if self.advice(&path, rule).is_none() {
                self.think(&path, rule);
            }
            let advice = self.advice(&path, rule)?;
            found = match advice {
                Advice::Pour { left, aim: Aim::Shortest, .. } => (rule, Some(left)),
                _ => (rule, None),
            };
            if !matches!(advice, Advice::DeadEnd(_) | Advice::GaveUp) {
                break;
            }
        }
        let (rule, par) = found;
        Some(Move::Deal(submission.puzzle, par, (rule != usual).then_some(rule)))
    }
}

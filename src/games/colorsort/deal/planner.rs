//! Answers any board as well as the limits allow: shortest if it can, and else good.

use super::beam::Beam;
use super::solver::{MAX_STATES, Solver, Verdict, estimate, shares};
use super::uncovering::{Uncovering, UncoveringSearch};
use crate::games::colorsort::rules::{Board, HIDDEN, Pour, PourRule};

/// A slice adds and visits about so many states, which takes 2 to 3 ms.
const SLICE_STATES: usize = 6000;
/// On the screen, a good solution is taken after so many states: about a second of slices.
pub(crate) const STATES_ON_SCREEN: usize = 200_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Plan {
    Shortest(Vec<Pour>),
    /// These pours solve the puzzle, but fewer might.
    Good(Vec<Pour>),
    Uncover(Uncovering),
    Unsolvable,
    GaveUp,
}

impl Plan {
    pub(crate) fn pours(&self) -> &[Pour] {
        match self {
            Self::Shortest(pours) | Self::Good(pours) | Self::Uncover(Uncovering { pours, .. }) => {
                pours
            }
            Self::Unsolvable | Self::GaveUp => &[],
        }
    }
}

/// Returns the rules to try in turn for a player's own level, when none was chosen.
pub(crate) fn rules_to_try(board: &Board) -> &'static [PourRule] {
    // Only phone games hide layers, and the risk must be judged by their rule.
    if board.layers_of(HIDDEN) > 0 { &[PourRule::Partial] } else { &PourRule::BOTH }
}

enum Search {
    /// The beam begins once the solver has so many states. If it fails, the solver goes on to its limit.
    Exact {
        solver: Solver,
        patience: Option<usize>,
    },
    Beam {
        beam: Beam,
        solver: Solver,
    },
    Hidden(UncoveringSearch),
}

pub(crate) struct Planner {
    pub(crate) start: Board,
    pub(crate) rule: PourRule,
    search: Option<Search>,
}

impl Planner {
    /// A shortest solution is looked for among `patience` states, and then a good one.
    pub(crate) fn new(start: Board, rule: PourRule, patience: usize) -> Self {
        let search = match start.layers_of(HIDDEN) {
            0 => Search::Exact {
                solver: Solver::new(start, rule, MAX_STATES),
                patience: Some(patience),
            },
            _ => Search::Hidden(UncoveringSearch::new(start, rule)),
        };
        Self { start, rule, search: Some(search) }
    }

    /// Does a slice of work, and returns the plan once it is known.
    pub(crate) fn work(&mut self) -> Option<Plan> {
        self.search = Some(match self.search.take()? {
            Search::Exact { mut solver, patience } => match run_a_slice(&mut solver) {
                Some(Verdict::Solved(pours)) => return Some(Plan::Shortest(pours)),
                Some(Verdict::Unsolvable) => return Some(Plan::Unsolvable),
                _ if patience.is_some_and(|most| solver.state_count() >= most) => {
                    Search::Beam { beam: Beam::new(self.start, self.rule), solver }
                }
                Some(Verdict::GaveUp) => return Some(Plan::GaveUp),
                None => Search::Exact { solver, patience },
            },
            Search::Beam { mut beam, solver } => match beam.work() {
                Some(Some(pours))
                    if pours.len() as u32 == estimate(&self.start, &shares(&self.start)) =>
                {
                    return Some(Plan::Shortest(pours));
                }
                Some(Some(pours)) => return Some(Plan::Good(pours)),
                Some(None) => Search::Exact { solver, patience: None },
                None => Search::Beam { beam, solver },
            },
            Search::Hidden(mut search) => match search.work(SLICE_STATES) {
                Some(way) => return Some(way.map_or(Plan::Unsolvable, Plan::Uncover)),
                None => Search::Hidden(search),
            },
        });
        None
    }
}

fn run_a_slice(solver: &mut Solver) -> Option<Verdict> {
    const STEP: u32 = 50;
    let (before, mut visits) = (solver.state_count(), 0);
    while solver.state_count() - before + visits < SLICE_STATES {
        if let Some(verdict) = solver.run(STEP) {
            return Some(verdict);
        }
        visits += STEP as usize;
    }
    None
}

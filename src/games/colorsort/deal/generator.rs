//! Generates puzzles by shuffling until one can be solved, a slice of work at a time.

use rand::seq::SliceRandom;

use super::greedy::defeats_greedy_play;
use super::{SLICE, Solver, Verdict};
use crate::console::{Random, random, slices};
use crate::games::colorsort::rules::{Board, Bottle, PourRule, Puzzle, QUARTERS};

/// A shuffle is dropped after this many states, since a new one is quicker than a hard one.
const MAX_STATES_PER_SHUFFLE: usize = 200_000;
/// After each so many shuffles, a twin's par may be one further from its model's.
const TRIES_FOR_A_TWIN: u32 = 150;

/// Most tight shuffles are refuted at once, so a slice takes on up to so many.
const QUICK_SEARCHES: u32 = 12;

/// The fill levels say how many quarters each bottle starts with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FillLevels(pub(crate) Vec<u32>);

impl FillLevels {
    /// Returns full bottles and two spare ones, or one spare for two colours.
    pub(crate) fn usual(colors: u32) -> Self {
        Self::with_spares(colors, if colors == 2 { 1 } else { 2 })
    }

    pub(crate) fn with_spares(colors: u32, spares: u32) -> Self {
        Self((0..colors + spares).map(|place| if place < colors { QUARTERS } else { 0 }).collect())
    }

    pub(crate) fn of(board: &Board) -> Self {
        Self(board.bottles().iter().map(|bottle| bottle.level()).collect())
    }

    pub(crate) fn shuffle(&self, rng: &mut Random) -> Board {
        let colors = self.0.iter().sum::<u32>() / QUARTERS;
        let mut quarters: Vec<u8> =
            (1..=colors as u8).flat_map(|color| [color; QUARTERS as usize]).collect();
        quarters.shuffle(rng);
        let mut quarters = quarters.into_iter();
        let fill = |&level: &u32| Bottle::of(quarters.by_ref().take(level as usize));
        self.0.iter().map(fill).collect()
    }
}

pub(crate) enum Requirement {
    /// The puzzle need only be solvable.
    Any,
    /// A greedy player must fail at the puzzle.
    DefeatsGreedyPlay,
    /// The other player's puzzle is generated first, and then its twin from these random numbers.
    Model(Random),
    /// The puzzle must differ from `model`, and have its par.
    Twin { model: Board, par: u32, tries: u32 },
}

pub(crate) struct Generator {
    rng: Random,
    fill_levels: FillLevels,
    rule: PourRule,
    solver: Solver,
    requirement: Requirement,
}

impl Generator {
    pub(crate) fn new(fill_levels: FillLevels, rule: PourRule, seed: u64, index: u64) -> Self {
        let mut rng = random(seed, index);
        let solver = Solver::new(fill_levels.shuffle(&mut rng), rule, MAX_STATES_PER_SHUFFLE);
        Self { rng, fill_levels, rule, solver, requirement: Requirement::Any }
    }

    pub(crate) fn seeking(self, requirement: Requirement) -> Self {
        Self { requirement, ..self }
    }

    /// Does a slice of work, and returns the puzzle and its par once there is one.
    pub(crate) fn work(&mut self) -> Option<(Puzzle, u32)> {
        let searches =
            if matches!(self.requirement, Requirement::Any) { 1 } else { QUICK_SEARCHES };
        (0..searches).find_map(|_| self.search_for(SLICE / searches))
    }

    fn search_for(&mut self, budget: u32) -> Option<(Puzzle, u32)> {
        if let Verdict::Solved(pours) = self.solver.run(budget)? {
            let (board, par) = (self.solver.start(), pours.len() as u32);
            if self.is_wanted(board, par) {
                return Some((Puzzle::from(board), par));
            }
            self.pass_over(board, par);
        }
        self.solver =
            Solver::new(self.fill_levels.shuffle(&mut self.rng), self.rule, MAX_STATES_PER_SHUFFLE);
        None
    }

    fn is_wanted(&self, board: Board, found: u32) -> bool {
        match self.requirement {
            _ if found == 0 => false,
            Requirement::Any => true,
            Requirement::DefeatsGreedyPlay => defeats_greedy_play(board, 0),
            Requirement::Model(_) => false,
            Requirement::Twin { model, par, tries } => {
                board != model && found.abs_diff(par) <= tries / TRIES_FOR_A_TWIN
            }
        }
    }

    fn pass_over(&mut self, board: Board, par: u32) {
        match &mut self.requirement {
            Requirement::Model(rng) if par > 0 => {
                self.rng = rng.clone();
                self.requirement = Requirement::Twin { model: board, par, tries: 0 };
            }
            Requirement::Twin { tries, .. } => *tries += 1,
            Requirement::Any | Requirement::DefeatsGreedyPlay | Requirement::Model(_) => {}
        }
    }

    pub(crate) fn finish(mut self) -> (Puzzle, u32) {
        slices::finish(|| self.work())
    }
}

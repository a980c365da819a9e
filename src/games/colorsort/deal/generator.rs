//! Generates puzzles by shuffling until one can be solved, a slice of work at a time.

use rand::seq::SliceRandom;

use super::greedy::defeats_greedy_play;
use super::{SLICE, Solver, Verdict};
use crate::console::{Random, random, slices};
use crate::games::colorsort::rules::{Board, Bottle, PourRule, Puzzle, USUAL_HEIGHT};

/// A shuffle is dropped after this many states, since a new one is quicker than a hard one.
const MAX_STATES_PER_SHUFFLE: usize = 200_000;
/// After each so many shuffles, a twin's par may be one further from its model's.
const TRIES_FOR_A_TWIN: u32 = 150;

/// Most tight shuffles are refuted at once, so a slice takes on up to so many.
const QUICK_SEARCHES: u32 = 12;

/// Most shuffles of tall bottles cannot be solved. After each so many, two more layers stick together.
const SHUFFLES_FOR_A_CLUMP: u32 = 4;

/// The fill levels say how many layers each bottle starts with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FillLevels {
    levels: Vec<u32>,
    height: u32,
}

impl FillLevels {
    /// Returns full bottles and two spare ones, or one spare for two colours.
    pub(crate) fn usual(colors: u32, height: u32) -> Self {
        Self::with_spares(colors, height, if colors == 2 { 1 } else { 2 })
    }

    pub(crate) fn with_spares(colors: u32, height: u32, spares: u32) -> Self {
        let levels = (0..colors + spares).map(|place| if place < colors { height } else { 0 });
        Self { levels: levels.collect(), height }
    }

    pub(crate) fn of(board: &Board) -> Self {
        let levels = board.bottles().iter().map(|bottle| bottle.level()).collect();
        Self { levels, height: board.height() }
    }

    /// Shuffles the layers, of which `clumps` stay with the one before.
    pub(crate) fn shuffle(&self, clumps: u32, rng: &mut Random) -> Board {
        let (height, colors) = (self.height, self.levels.iter().sum::<u32>() / self.height);
        let pieces_of = |color: u32| {
            let count = height.saturating_sub((clumps + colors - color) / colors).max(2);
            (0..count).map(move |piece| vec![color as u8; ((height + piece) / count) as usize])
        };
        let mut pieces: Vec<_> = (1..=colors).flat_map(pieces_of).collect();
        pieces.shuffle(rng);
        let mut layers = pieces.into_iter().flatten();
        let fill = |&level: &u32| Bottle::of(layers.by_ref().take(level as usize));
        Board::new(height, self.levels.iter().map(fill))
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
    /// So many shuffles have had no solution that could be found.
    failures: u32,
}

impl Generator {
    pub(crate) fn new(fill_levels: FillLevels, rule: PourRule, seed: u64, index: u64) -> Self {
        let mut rng = random(seed, index);
        let solver = Solver::new(fill_levels.shuffle(0, &mut rng), rule, MAX_STATES_PER_SHUFFLE);
        Self { rng, fill_levels, rule, solver, requirement: Requirement::Any, failures: 0 }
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
        } else {
            self.failures += 1;
        }
        let is_tall = self.fill_levels.height > USUAL_HEIGHT;
        let clumps = if is_tall { self.failures / SHUFFLES_FOR_A_CLUMP } else { 0 };
        let shuffle = self.fill_levels.shuffle(clumps, &mut self.rng);
        self.solver = Solver::new(shuffle, self.rule, MAX_STATES_PER_SHUFFLE);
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

//! Deals a game's puzzles: the typed one, the built-in levels, or generated ones.

mod beam;
mod generator;
pub(super) mod greedy;
mod hints;
mod planner;
mod solver;
mod uncovering;

pub(super) use self::{generator::*, hints::*, planner::*, solver::*};
use super::rules::{ColorSortingRules, Level, Move, Puzzle, USUAL_HEIGHT, Variant, levels};
use crate::console::{InputError, Setup, random, require, slices};
pub(super) use uncovering::Uncovering;

pub(crate) struct Dealer {
    /// The typed puzzle waits here until it is dealt.
    pub(crate) typed: Option<Submission>,
    generator: Option<Generator>,
    colors: u32,
    height: u32,
    seed: u64,
    first_players_seed: Option<u64>,
}

impl Dealer {
    pub(crate) fn new(setup: &Setup, rules: &ColorSortingRules) -> Result<Self, InputError> {
        let height = setup.options.number_if_any("height");
        let typed = setup.puzzle.as_deref().map(|text| Level::read(text, height)).transpose()?;
        let typed =
            typed.map(|level| Puzzle { board: level.puzzle.board.decided(), ..level.puzzle });
        let is_solved = typed.is_some_and(|puzzle| puzzle.board.is_solved());
        require(!is_solved, "this puzzle is already solved")?;
        let has_a_choice = match rules.variant {
            Variant::Single => !setup.options.was_set("pour") && rules.series.is_none(),
            Variant::Copy => rules.series.is_none(),
            Variant::Journey | Variant::Levels => false,
        };
        let submit = |puzzle: Puzzle| match has_a_choice {
            true => Submission { puzzle, rules: rules_to_try(&puzzle.board).to_vec() },
            false => Submission { puzzle, rules: vec![rules.usual_rule] },
        };
        Ok(Self {
            typed: typed.map(submit),
            height: height.filter(|_| rules.series.is_none()).unwrap_or(USUAL_HEIGHT),
            generator: None,
            colors: setup.options.number("colors"),
            seed: setup.seed,
            first_players_seed: setup.first_players_seed,
        })
    }

    /// Returns the next level and its par, except to player 2, who gets a generated twin instead.
    pub(crate) fn next_level(&self, rules: &ColorSortingRules) -> Option<(Puzzle, u32)> {
        rules.next_level().filter(|_| self.first_players_seed.is_none()).map(levels::level)
    }

    pub(crate) fn is_generating(&self) -> bool {
        self.generator.is_some()
    }

    /// Starts to generate the next puzzle, unless that is under way.
    pub(crate) fn start_generating(&mut self, rules: &ColorSortingRules) {
        if !self.is_generating() {
            self.generator = Some(self.new_generator(rules));
        }
    }

    /// Does a tick's share of generating, and returns the deal once it is ready.
    pub(crate) fn work(&mut self, is_opening: bool) -> Option<Move> {
        let generator = self.generator.as_mut()?;
        let (puzzle, par) = slices::for_a_tick(is_opening, || generator.work())?;
        Some(Move::Deal(puzzle, Some(par), None))
    }

    pub(crate) fn stop_generating(&mut self) {
        self.generator = None;
    }

    /// Refuses a deal that is not the one to come next.
    pub(crate) fn check(&self, rules: &ColorSortingRules, step: &Move) -> Result<(), InputError> {
        match *step {
            // A copy is the player's own puzzle, and enters no high scores.
            Move::Deal(..) if rules.variant == Variant::Copy => Ok(()),
            Move::Deal(puzzle, par, _) => {
                let (due, due_par) =
                    self.next_level(rules).unwrap_or_else(|| self.new_generator(rules).finish());
                require(puzzle == due, &format!("the seed deals another puzzle, {due}"))?;
                require(par == Some(due_par), &format!("the par of this puzzle is {due_par}"))
            }
            Move::Only(_) => Err(InputError::new("only a level's own run starts like this")),
            _ => Ok(()),
        }
    }

    fn new_generator(&self, rules: &ColorSortingRules) -> Generator {
        let in_series =
            rules.series.and_then(|series| series.colors.get(rules.totals.solved as usize));
        let colors = in_series.copied().unwrap_or(self.colors);
        let index = rules.totals.dealt.into();
        let (usual, level) =
            (FillLevels::usual(colors, self.height), rules.next_level().map(levels::level));
        let (fill_levels, seed, requirement) = match (level, self.first_players_seed) {
            (Some((Puzzle { board: model, .. }, par)), _) => {
                (FillLevels::of(&model), self.seed, Requirement::Twin { model, par, tries: 0 })
            }
            _ if rules.variant == Variant::Levels => (
                FillLevels::with_spares(colors, USUAL_HEIGHT, 1),
                self.seed,
                Requirement::DefeatsGreedyPlay,
            ),
            (None, Some(seed)) => (usual, seed, Requirement::Model(random(self.seed, index))),
            (None, None) => (usual, self.seed, Requirement::Any),
        };
        Generator::new(fill_levels, rules.usual_rule, seed, index).seeking(requirement)
    }
}

//! Where a game's puzzles come from: the command line, the hundred levels, or the dealer.

use super::dealer::{Dealer, Goal, Shape};
use super::puzzle::Puzzle;
use super::rules::{Move, Sorting};
use super::shelf::PourRule;
use super::solver::{MAX_STATES, Search};
use super::{Variant, levels};
use crate::console::{InputError, Setup, random, require, slices};

pub(super) struct Supply {
    /// The deal of the typed puzzle, until it is taken.
    pub(super) typed: Option<Move>,
    dealer: Option<Dealer>,
    colors: u32,
    seed: u64,
    rivals_seed: Option<u64>,
}

impl Supply {
    pub(super) fn new(setup: &Setup, rule: PourRule) -> Result<Self, InputError> {
        let typed = setup.typed::<Puzzle>()?;
        require(
            typed.is_none_or(|puzzle| !puzzle.shelf.is_solved()),
            "this puzzle is already solved",
        )?;
        let par = |puzzle: Puzzle| Search::new(puzzle.shelf, rule, MAX_STATES).finish().par();
        Ok(Self {
            typed: typed.map(|puzzle| Move::Deal(puzzle, par(puzzle))),
            dealer: None,
            colors: setup.options.number("colors"),
            seed: setup.seed,
            rivals_seed: setup.rivals_seed,
        })
    }

    /// The next of the hundred levels, and its par. The second of two players has to order its twin
    /// instead.
    pub(super) fn next_level(&self, rules: &Sorting) -> Option<(Puzzle, u32)> {
        rules.next_level().filter(|_| self.rivals_seed.is_none()).map(levels::level)
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.dealer.is_some()
    }

    /// Sets the dealer to work, unless it is working.
    pub(super) fn order(&mut self, rules: &Sorting) {
        if !self.is_dealing() {
            self.dealer = Some(self.new_dealer(rules));
        }
    }

    /// Does a tick's work on the order, and gives its deal once that is ready.
    pub(super) fn work(&mut self, is_opening: bool) -> Option<Move> {
        let dealer = self.dealer.as_mut()?;
        let (puzzle, par) = slices::for_a_tick(is_opening, || dealer.work())?;
        Some(Move::Deal(puzzle, Some(par)))
    }

    /// The rules have taken a deal.
    pub(super) fn move_on(&mut self) {
        self.dealer = None;
    }

    /// Refuses a deal that is not the one to come next.
    pub(super) fn check(&self, rules: &Sorting, step: &Move) -> Result<(), InputError> {
        match *step {
            // A copy is the player's own puzzle, and enters no high scores.
            Move::Deal(..) if rules.mode == Variant::Copy => Ok(()),
            Move::Deal(puzzle, par) => {
                let (due, due_par) =
                    self.next_level(rules).unwrap_or_else(|| self.new_dealer(rules).finish());
                require(puzzle == due, &format!("the seed deals another puzzle, {due}"))?;
                require(par == Some(due_par), &format!("the par of this puzzle is {due_par}"))
            }
            Move::Only(_) => Err(InputError::new("only a level's own run starts like this")),
            _ => Ok(()),
        }
    }

    fn new_dealer(&self, rules: &Sorting) -> Dealer {
        let on_course =
            rules.course.and_then(|course| course.colors.get(rules.totals.solved as usize));
        let colors = on_course.copied().unwrap_or(self.colors);
        let index = rules.totals.dealt.into();
        let dealer = |shape, seed| Dealer::new(shape, rules.rule, seed, index);
        match (rules.next_level().map(levels::level), self.rivals_seed) {
            (Some((Puzzle { shelf: model, .. }, par)), _) => {
                dealer(Shape::of(&model), self.seed).seeking(Goal::Twin { model, par, tries: 0 })
            }
            _ if rules.mode == Variant::Levels => {
                dealer(Shape::with_spares(colors, 1), self.seed).seeking(Goal::Tricky)
            }
            (None, Some(seed)) => {
                dealer(Shape::usual(colors), seed).seeking(Goal::Model(random(self.seed, index)))
            }
            (None, None) => dealer(Shape::usual(colors), self.seed),
        }
    }
}

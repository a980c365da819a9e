//! Shuffles until a deal can be solved, in slices.

use rand::seq::SliceRandom;

use super::greed::defeats_greed;
use super::puzzle::{Puzzle, USUAL_LETTERS};
use super::shelf::{Bottle, PourRule, QUARTERS, Shelf};
use super::solver::{SLICE, Search, Verdict};
use crate::console::{Random, random, slices};

/// Proving a rare hard shuffle takes longer than making another.
const PATIENCE: usize = 200_000;
/// After each so many shuffles, a twin's par may be one further from its model's.
const TRIES_FOR_A_TWIN: u32 = 150;

/// Most tight shuffles are refuted at once, so a slice takes on up to so many.
const QUICK_SEARCHES: u32 = 12;

/// How many quarters each bottle starts with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Shape(pub(super) Vec<u32>);

impl Shape {
    /// Full bottles, and two spare ones, or one for two colours.
    pub(super) fn usual(colors: u32) -> Self {
        Self::with_spares(colors, if colors == 2 { 1 } else { 2 })
    }

    pub(super) fn with_spares(colors: u32, spares: u32) -> Self {
        Self((0..colors + spares).map(|place| if place < colors { QUARTERS } else { 0 }).collect())
    }

    pub(super) fn of(shelf: &Shelf) -> Self {
        Self(shelf.bottles().iter().map(|bottle| bottle.level()).collect())
    }

    pub(super) fn shuffle(&self, dice: &mut Random) -> Shelf {
        let colors = self.0.iter().sum::<u32>() / QUARTERS;
        let mut quarters: Vec<u8> =
            (1..=colors as u8).flat_map(|color| [color; QUARTERS as usize]).collect();
        quarters.shuffle(dice);
        let mut quarters = quarters.into_iter();
        let fill = |&level: &u32| {
            quarters
                .by_ref()
                .take(level as usize)
                .fold(Bottle::default(), |bottle, color| bottle.with(color, 1))
        };
        self.0.iter().map(fill).collect()
    }
}

pub(super) enum Goal {
    Any,
    /// A player with no lookahead fails.
    Tricky,
    /// What is being dealt is the other player's puzzle. Its twin is to come from these dice.
    Model(Random),
    Twin {
        model: Shelf,
        par: u32,
        tries: u32,
    },
}

pub(super) struct Dealer {
    dice: Random,
    shape: Shape,
    rule: PourRule,
    search: Search,
    goal: Goal,
}

impl Dealer {
    pub(super) fn new(shape: Shape, rule: PourRule, seed: u64, index: u64) -> Self {
        let mut dice = random(seed, index);
        let search = Search::new(shape.shuffle(&mut dice), rule, PATIENCE);
        Self { dice, shape, rule, search, goal: Goal::Any }
    }

    pub(super) fn seeking(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The puzzle and its par, once there is one.
    pub(super) fn work(&mut self) -> Option<(Puzzle, u32)> {
        let searches = if matches!(self.goal, Goal::Any) { 1 } else { QUICK_SEARCHES };
        (0..searches).find_map(|_| self.search_for(SLICE / searches))
    }

    fn search_for(&mut self, budget: u32) -> Option<(Puzzle, u32)> {
        if let Verdict::Solved(pours) = self.search.run(budget)? {
            let (shelf, par) = (self.search.start(), pours.len() as u32);
            if self.is_wanted(shelf, par) {
                return Some((Puzzle { shelf, letters: USUAL_LETTERS }, par));
            }
            self.pass_over(shelf, par);
        }
        self.search = Search::new(self.shape.shuffle(&mut self.dice), self.rule, PATIENCE);
        None
    }

    fn is_wanted(&self, shelf: Shelf, found: u32) -> bool {
        match self.goal {
            _ if found == 0 => false,
            Goal::Any => true,
            Goal::Tricky => defeats_greed(shelf, 0),
            Goal::Model(_) => false,
            Goal::Twin { model, par, tries } => {
                shelf != model && found.abs_diff(par) <= tries / TRIES_FOR_A_TWIN
            }
        }
    }

    fn pass_over(&mut self, shelf: Shelf, par: u32) {
        match &mut self.goal {
            Goal::Model(dice) if par > 0 => {
                self.dice = dice.clone();
                self.goal = Goal::Twin { model: shelf, par, tries: 0 };
            }
            Goal::Twin { tries, .. } => *tries += 1,
            Goal::Any | Goal::Tricky | Goal::Model(_) => {}
        }
    }

    pub(super) fn finish(mut self) -> (Puzzle, u32) {
        slices::finish(|| self.work())
    }
}

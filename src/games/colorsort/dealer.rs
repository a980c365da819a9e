//! Shuffles until a deal can be solved, in slices.

use rand::seq::SliceRandom;

use super::puzzle::{Puzzle, USUAL_LETTERS};
use super::shelf::{Bottle, PourRule, QUARTERS, Shelf};
use super::solver::{SLICE, Search, Verdict};
use crate::console::{Random, random};

/// Proving a rare hard shuffle takes longer than making another.
const PATIENCE: usize = 200_000;
/// After each so many shuffles, a twin's par may be one further from its model's.
const TRIES_FOR_A_TWIN: u32 = 150;

pub(super) struct Dealer {
    dice: Random,
    colors: u32,
    rule: PourRule,
    search: Search,
    goal: Goal,
}

enum Goal {
    Any,
    /// What is being dealt is the other player's puzzle. Its twin is to come from these dice.
    Model(Random),
    Twin {
        model: Shelf,
        par: u32,
        tries: u32,
    },
}

impl Dealer {
    pub(super) fn new(colors: u32, rule: PourRule, seed: u64, index: u64) -> Self {
        let mut dice = random(seed, index);
        let search = Search::new(shuffle(colors, &mut dice), rule, PATIENCE);
        Self { dice, colors, rule, search, goal: Goal::Any }
    }

    /// Deals instead another puzzle with the same par.
    pub(super) fn twinned(self, seed: u64, index: u64) -> Self {
        Self { goal: Goal::Model(random(seed, index)), ..self }
    }

    /// The puzzle and its par, once there is one.
    pub(super) fn work(&mut self) -> Option<(Puzzle, u32)> {
        if let Verdict::Solved(pours) = self.search.run(SLICE)? {
            let (shelf, par) = (self.search.start(), pours.len() as u32);
            if self.is_wanted(shelf, par) {
                return Some((Puzzle { shelf, letters: USUAL_LETTERS }, par));
            }
            self.pass_over(shelf, par);
        }
        self.search = Search::new(shuffle(self.colors, &mut self.dice), self.rule, PATIENCE);
        None
    }

    fn is_wanted(&self, shelf: Shelf, found: u32) -> bool {
        match self.goal {
            _ if found == 0 => false,
            Goal::Any => true,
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
            Goal::Any | Goal::Model(_) => {}
        }
    }

    pub(super) fn finish(mut self) -> (Puzzle, u32) {
        loop {
            if let Some(dealt) = self.work() {
                return dealt;
            }
        }
    }
}

pub(super) fn shuffle(colors: u32, dice: &mut Random) -> Shelf {
    let mut quarters: Vec<u8> =
        (1..=colors as u8).flat_map(|color| [color; QUARTERS as usize]).collect();
    quarters.shuffle(dice);
    let fill = |quarters: &[u8]| {
        quarters.iter().fold(Bottle::default(), |bottle, &color| bottle.with(color, 1))
    };
    let spare = std::iter::repeat_n(Bottle::default(), if colors == 2 { 1 } else { 2 });
    quarters.chunks(QUARTERS as usize).map(fill).chain(spare).collect()
}

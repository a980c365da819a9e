//! Shuffles until a deal can be solved, in slices.

use rand::seq::SliceRandom;

use super::puzzle::{Puzzle, USUAL_LETTERS};
use super::shelf::{Bottle, PourRule, QUARTERS, Shelf};
use super::solver::{SLICE, Search, Verdict};
use crate::console::{Random, random};

/// Proving a rare hard shuffle takes longer than making another.
const PATIENCE: usize = 200_000;

pub(super) struct Dealer {
    dice: Random,
    colors: u32,
    rule: PourRule,
    search: Search,
}

impl Dealer {
    pub(super) fn new(colors: u32, rule: PourRule, seed: u64, index: u64) -> Self {
        let mut dice = random(seed, index);
        let search = Search::new(shuffle(colors, &mut dice), rule, PATIENCE);
        Self { dice, colors, rule, search }
    }

    /// The puzzle and its par, once there is one.
    pub(super) fn work(&mut self) -> Option<(Puzzle, u32)> {
        match self.search.run(SLICE)? {
            Verdict::Solved(pours) if !pours.is_empty() => Some((
                Puzzle { shelf: self.search.start(), letters: USUAL_LETTERS },
                pours.len() as u32,
            )),
            _ => {
                self.search =
                    Search::new(shuffle(self.colors, &mut self.dice), self.rule, PATIENCE);
                None
            }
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

//! Shortest solutions, by A* that can stop and go on.
//!
//! The estimate is the number of runs less the number of colours that lie at some bottom. A pour
//! lowers it by one ("progress") or leaves it (a "detour"), so A* needs no heap: reach all that
//! progress can, allow one more detour from each of those, and repeat. A state is first reached
//! with the fewest detours, and so by a shortest way.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::shelf::{Bottle, Pour, PourRule, Shelf};
use crate::console::slices;

/// About 3 ms of work.
pub(super) const SLICE: u32 = 2000;
/// At 65 bytes each with their index, these stay inside 100 MB even while the table grows.
pub(super) const MAX_STATES: usize = 900_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Verdict {
    Solved(Vec<Pour>),
    Unsolvable,
    GaveUp,
}

impl Verdict {
    /// The fewest pours, if they are known.
    pub(super) fn par(&self) -> Option<u32> {
        match self {
            Self::Solved(pours) => Some(pours.len() as u32),
            Self::Unsolvable | Self::GaveUp => None,
        }
    }
}

pub(super) struct Search {
    start: Shelf,
    rule: PourRule,
    limit: usize,
    /// Sorted shelves in the order found, each with the place of the one before it.
    states: IndexMap<Shelf, u32, FxBuildHasher>,
    /// States whose progress has not been followed yet.
    open: Vec<u32>,
    /// The first state whose detours have not been tried.
    next_detour: usize,
}

impl Search {
    pub(super) fn new(start: Shelf, rule: PourRule, limit: usize) -> Self {
        let states = IndexMap::from_iter([(start.sorted(), 0)]);
        Self { start, rule, limit, states, open: vec![0], next_detour: 0 }
    }

    pub(super) fn start(&self) -> Shelf {
        self.start
    }

    /// Looks at up to `budget` states. `None` if that was not enough.
    pub(super) fn run(&mut self, budget: u32) -> Option<Verdict> {
        for _ in 0..budget {
            // States stand in order of their detours, so the oldest untried one has the fewest.
            let (place, detours) = match self.open.pop() {
                Some(place) => (place as usize, false),
                None => (self.next_detour, true),
            };
            let Some((&shelf, _)) = self.states.get_index(place) else {
                return Some(Verdict::Unsolvable);
            };
            if shelf.is_solved() {
                return Some(Verdict::Solved(self.pours_to(place)));
            }
            if self.states.len() >= self.limit {
                return Some(Verdict::GaveUp);
            }
            self.next_detour += usize::from(detours);
            self.expand(shelf, place as u32, detours);
        }
        None
    }

    pub(super) fn finish(mut self) -> Verdict {
        slices::finish(|| self.run(u32::MAX))
    }

    fn expand(&mut self, shelf: Shelf, place: u32, detours: bool) {
        let bottles = shelf.bottles();
        let bottoms = bottles
            .iter()
            .filter_map(|bottle| bottle.colors().next())
            .fold(0_u16, |set, color| set | 1 << color);
        // Sorting put equal bottles side by side, and one of them is as good as another.
        let is_repeat =
            |at: usize, other: usize| at > 0 && at - 1 != other && bottles[at - 1] == bottles[at];
        for (from, &source) in bottles
            .iter()
            .enumerate()
            .filter(|(_, bottle)| !bottle.is_empty() && !bottle.is_finished())
        {
            let fits = |receiver: &Bottle| {
                receiver.top() == source.top()
                    || (receiver.is_empty() && source.run() < source.level())
            };
            for (to, &receiver) in
                bottles.iter().enumerate().filter(|&(to, receiver)| to != from && fits(receiver))
            {
                let Ok(quarters) = source.pours_into(receiver, self.rule) else { continue };
                let progress = if receiver.is_empty() {
                    bottoms & 1 << source.top() == 0
                } else {
                    quarters == source.run() && !loses_bottom(bottles, from)
                };
                if progress != detours
                    && !is_repeat(to, from)
                    && let Ok(next) = shelf.after(Pour { from, to }, self.rule)
                    && let indexmap::map::Entry::Vacant(slot) = self.states.entry(next.sorted())
                {
                    self.open.push(slot.index() as u32);
                    slot.insert(place);
                }
            }
        }
    }

    /// The states were sorted, so the pours are found again among the real bottles.
    fn pours_to(&self, goal: usize) -> Vec<Pour> {
        let way = std::iter::successors(Some(goal), |&place| Some(self.states[place] as usize))
            .take_while(|&place| place != 0);
        let way: Vec<_> = way.filter_map(|place| self.states.get_index(place)).collect();
        let mut shelf = self.start;
        let pour_to = |(next, _): (&Shelf, _)| {
            let mut outcomes =
                shelf.pairs().filter_map(|pour| Some((pour, shelf.after(pour, self.rule).ok()?)));
            let (pour, after) = outcomes.find(|(_, after)| after.sorted() == *next)?;
            shelf = after;
            Some(pour)
        };
        way.into_iter().rev().filter_map(pour_to).collect()
    }
}

/// Whether pouring the top run out of this bottle leaves its colour at no bottom.
fn loses_bottom(bottles: &[Bottle], from: usize) -> bool {
    let source = bottles[from];
    source.run() == source.level()
        && bottles.iter().filter(|bottle| bottle.colors().next() == Some(source.top())).count() == 1
}

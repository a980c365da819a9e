//! Finds shortest solutions, with an A* search that can pause and go on.
//!
//! The estimate is the number of runs less the number of colours that lie at some bottom. A pour
//! lowers it by one ("progress") or leaves it (a "detour"), so A* needs no heap: reach all that
//! progress can, allow one more detour from each of those, and repeat. A state is first reached
//! with the fewest detours, and so by a shortest way.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::console::slices;
use crate::games::colorsort::rules::{Board, Bottle, Pour, PourRule};

/// A slice visits this many states, which takes about 3 ms.
pub(crate) const SLICE: u32 = 2000;
/// This many states, at 65 bytes each, stay inside 100 MB even while the table grows.
pub(crate) const MAX_STATES: usize = 900_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved(Vec<Pour>),
    Unsolvable,
    GaveUp,
}

impl Verdict {
    /// Returns the fewest pours, if they are known.
    pub(crate) fn par(&self) -> Option<u32> {
        match self {
            Self::Solved(pours) => Some(pours.len() as u32),
            Self::Unsolvable | Self::GaveUp => None,
        }
    }
}

pub(crate) struct Solver {
    start: Board,
    rule: PourRule,
    limit: usize,
    /// Holds the sorted boards in the order found, each with the index of its parent.
    states: IndexMap<Board, u32, FxBuildHasher>,
    /// These states have progress that has not been followed yet.
    open: Vec<u32>,
    /// The detours of this state and all later ones have not been tried.
    next_detour: usize,
}

impl Solver {
    pub(crate) fn new(start: Board, rule: PourRule, limit: usize) -> Self {
        let states = IndexMap::from_iter([(start.sorted(), 0)]);
        Self { start, rule, limit, states, open: vec![0], next_detour: 0 }
    }

    pub(crate) fn start(&self) -> Board {
        self.start
    }

    /// Visits up to `budget` states, and returns `None` if that was not enough.
    pub(crate) fn run(&mut self, budget: u32) -> Option<Verdict> {
        for _ in 0..budget {
            // States stand in order of their detours, so the oldest untried one has the fewest.
            let (place, detours) = match self.open.pop() {
                Some(place) => (place as usize, false),
                None => (self.next_detour, true),
            };
            let Some((&board, _)) = self.states.get_index(place) else {
                return Some(Verdict::Unsolvable);
            };
            if board.is_solved() {
                return Some(Verdict::Solved(self.pours_to(place)));
            }
            if self.states.len() >= self.limit {
                return Some(Verdict::GaveUp);
            }
            self.next_detour += usize::from(detours);
            self.expand(board, place as u32, detours);
        }
        None
    }

    pub(crate) fn finish(mut self) -> Verdict {
        slices::finish(|| self.run(u32::MAX))
    }

    fn expand(&mut self, board: Board, place: u32, detours: bool) {
        let bottles = board.bottles();
        let bottoms = bottles.iter().filter_map(|bottle| bottle.colors().next());
        let bottoms = bottoms.fold(0_u16, |set, color| set | 1 << color);
        // The sort put equal bottles side by side, and one of them is as good as another.
        let is_repeat =
            |at: usize, other: usize| at > 0 && at - 1 != other && bottles[at - 1] == bottles[at];
        for (from, &source) in bottles.iter().enumerate() {
            if source.is_empty() || source.is_finished() {
                continue;
            }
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
                    && let Ok(next) = board.after(Pour { from, to }, self.rule)
                    && let indexmap::map::Entry::Vacant(slot) = self.states.entry(next.sorted())
                {
                    self.open.push(slot.index() as u32);
                    slot.insert(place);
                }
            }
        }
    }

    /// Returns the pours that lead to `goal`. States are sorted, so each pour is found again on the
    /// real board.
    fn pours_to(&self, goal: usize) -> Vec<Pour> {
        let way = std::iter::successors(Some(goal), |&place| Some(self.states[place] as usize))
            .take_while(|&place| place != 0);
        let way: Vec<_> = way.filter_map(|place| self.states.get_index(place)).collect();
        let mut board = self.start;
        let pour_to = |(next, _): (&Board, _)| {
            let mut outcomes = board.successors(self.rule);
            let (pour, after) = outcomes.find(|(_, after)| after.sorted() == *next)?;
            board = after;
            Some(pour)
        };
        way.into_iter().rev().filter_map(pour_to).collect()
    }
}

/// True if pouring the top run out of this bottle leaves its colour at no bottom.
fn loses_bottom(bottles: &[Bottle], from: usize) -> bool {
    let source = bottles[from];
    source.run() == source.level()
        && bottles.iter().filter(|bottle| bottle.colors().next() == Some(source.top())).count() == 1
}

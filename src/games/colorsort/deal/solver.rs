//! Finds shortest solutions, with an A* search that can pause and go on.
//!
//! The estimate is the number of runs less those that may stay where they are, at a bottom: as many
//! of a colour as it fills bottles. A pour lowers it by one ("progress") or leaves it (a "detour"), so A* needs no heap: reach all that
//! progress can, allow one more detour from each of those, and repeat. A state is first reached
//! with the fewest detours, and so by a shortest way.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::games::colorsort::rules::{Board, Bottle, MAX_COLORS, Pour, PourRule};

/// A slice visits this many states, which takes about 3 ms.
pub(crate) const SLICE: u32 = 2000;
/// This many states, at 110 bytes each, stay inside 100 MB even while the table grows.
pub(crate) const MAX_STATES: usize = 450_000;

/// Holds a number for each colour.
pub(super) type ByColor = [u8; MAX_COLORS + 1];

/// Returns how many bottles each colour fills in the end.
pub(super) fn shares(board: &Board) -> ByColor {
    std::array::from_fn(|color| (board.layers_of(color as u8) / board.height()) as u8)
}

fn bottoms(board: &Board) -> ByColor {
    let mut bottoms = ByColor::default();
    let colors = board.bottles().iter().filter_map(|bottle| bottle.colors().next());
    colors.for_each(|color| bottoms[usize::from(color)] += 1);
    bottoms
}

/// Returns a number of pours that no solution can do without.
pub(super) fn estimate(board: &Board, shares: &ByColor) -> u32 {
    let staying =
        bottoms(board).into_iter().zip(shares).map(|(own, &share)| u32::from(own.min(share)));
    runs(board) - staying.sum::<u32>()
}

pub(super) fn runs(board: &Board) -> u32 {
    let rest = |bottle: &Bottle| Some(bottle.without(bottle.run())).filter(|it| !it.is_empty());
    let runs = |&bottle: &Bottle| std::iter::successors(Some(bottle), rest).count() as u32;
    board.bottles().iter().filter(|bottle| !bottle.is_empty()).map(runs).sum()
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved(Vec<Pour>),
    Unsolvable,
    GaveUp,
}

pub(crate) struct Solver {
    start: Board,
    rule: PourRule,
    shares: ByColor,
    limit: usize,
    states: States,
    /// These states have progress that has not been followed yet.
    open: Vec<u32>,
    /// The detours of this state and all later ones have not been tried.
    next_detour: usize,
}

impl Solver {
    /// The board must have no hidden layer.
    pub(crate) fn new(start: Board, rule: PourRule, limit: usize) -> Self {
        let states = IndexMap::from_iter([(start.sorted(), 0)]);
        Self { start, rule, shares: shares(&start), limit, states, open: vec![0], next_detour: 0 }
    }

    pub(crate) fn start(&self) -> Board {
        self.start
    }

    pub(crate) fn state_count(&self) -> usize {
        self.states.len()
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

    #[cfg(test)]
    pub(crate) fn finish(mut self) -> Verdict {
        crate::console::slices::finish(|| self.run(u32::MAX))
    }

    fn expand(&mut self, board: Board, place: u32, detours: bool) {
        let bottles = board.bottles();
        let bottoms = bottoms(&board);
        // The sort put equal bottles side by side, and one of them is as good as another.
        let is_repeat =
            |at: usize, other: usize| at > 0 && at - 1 != other && bottles[at - 1] == bottles[at];
        for (from, &source) in bottles.iter().enumerate() {
            if source.is_empty() || board.is_finished(source) {
                continue;
            }
            let color = usize::from(source.top());
            let (at_bottoms, share) = (bottoms[color], self.shares[color]);
            let fits = |receiver: &Bottle| {
                receiver.top() == source.top()
                    || (receiver.is_empty() && source.run() < source.level())
            };
            for (to, &receiver) in
                bottles.iter().enumerate().filter(|&(to, receiver)| to != from && fits(receiver))
            {
                let Ok(layers) = board.flow(source, receiver, self.rule) else { continue };
                let progress = if receiver.is_empty() {
                    at_bottoms < share
                } else {
                    layers == source.run() && (layers < source.level() || at_bottoms > share)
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

    fn pours_to(&self, goal: usize) -> Vec<Pour> {
        pours_to(self.start, self.rule, &self.states, goal)
    }
}

/// Holds sorted boards in the order found, each with the index of its parent. The start comes first.
pub(super) type States = IndexMap<Board, u32, FxBuildHasher>;

/// Returns the pours that lead to the state `goal`. States are sorted, so each pour is found again
/// on the real board.
pub(super) fn pours_to(
    mut board: Board,
    rule: PourRule,
    states: &States,
    goal: usize,
) -> Vec<Pour> {
    let way = std::iter::successors(Some(goal), |&place| Some(states[place] as usize));
    let way: Vec<_> =
        way.take_while(|&place| place != 0).filter_map(|it| states.get_index(it)).collect();
    let pour_to = |(next, _): (&Board, _)| {
        let (pour, after) = board.successors(rule).find(|(_, after)| after.sorted() == *next)?;
        board = after;
        Some(pour)
    };
    way.into_iter().rev().filter_map(pour_to).collect()
}

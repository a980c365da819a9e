//! Finds a good solution quickly, by keeping only the most promising boards after each pour.

use indexmap::map::Entry;

use super::solver::{ByColor, States, estimate, pours_to, shares};
use crate::games::colorsort::rules::{Board, Pour, PourRule};

/// So many boards are kept after each pour.
const WIDTH: usize = 120;
/// The search ends at so many states, far past what any solution of a beam this wide needs.
const MAX_STATES: usize = 300_000;

pub(super) struct Beam {
    start: Board,
    rule: PourRule,
    shares: ByColor,
    states: States,
    /// These states are all equally many pours from the start.
    front: Vec<usize>,
}

impl Beam {
    pub(super) fn new(start: Board, rule: PourRule) -> Self {
        let states = States::from_iter([(start.sorted(), 0)]);
        Self { start, rule, shares: shares(&start), states, front: vec![0] }
    }

    /// Goes one pour deeper. At its end it returns the solution, or `Some(None)` if it has lost its way.
    pub(super) fn work(&mut self) -> Option<Option<Vec<Pour>>> {
        let mut next = Vec::new();
        for &parent in &self.front {
            let Some((&board, _)) = self.states.get_index(parent) else { continue };
            if board.is_solved() {
                return Some(Some(pours_to(self.start, self.rule, &self.states, parent)));
            }
            for (_, after) in board.successors(self.rule) {
                if let Entry::Vacant(slot) = self.states.entry(after.sorted()) {
                    // Of two boards that are as near the goal, one with an empty bottle is less easily stuck.
                    let in_use = after.bottles().iter().filter(|bottle| !bottle.is_empty()).count();
                    next.push((estimate(&after, &self.shares), in_use, slot.index()));
                    slot.insert(parent as u32);
                }
            }
        }
        next.sort_unstable();
        self.front = next.into_iter().take(WIDTH).map(|(.., state)| state).collect();
        (self.front.is_empty() || self.states.len() > MAX_STATES).then_some(None)
    }
}

//! Tries every move of a player who may be shut in a small pocket.
//!
//! The flood sees a way out through any rock that can fall. This sees that it would fall in his way.

use std::sync::Arc;
use std::task::Poll;

use rustc_hash::FxHashSet;

use super::DeadEnd;
use crate::console::Point;
use crate::games::rockfall::rules::cave::{
    CERTAIN, Cave, CaveOutcome, Element, Heading, StepInput,
};

/// A player who gets so many cells from where he stood is not shut in.
const POCKET_RADIUS: i32 = 6;
const MOST_POSITIONS: usize = 1000;
/// A slice steps about so many cells. A cave with more than a ninth of that is not searched.
const CELLS_IN_A_SLICE: usize = 40_000;

pub(super) struct Search {
    start: Point,
    sticks: Vec<StepInput>,
    unexplored: Vec<Cave>,
    /// The cells and the diamonds taken say all about a position that matters.
    seen: FxHashSet<(Vec<Element>, i32)>,
}

/// False for what depends on chance or on a clock.
fn is_mechanical(element: Element) -> bool {
    use Element::*;
    element.is_classic() && !matches!(element, Amoeba | Slime | MagicWall | Doll)
}

impl Search {
    /// Returns `None` for a cave that is too large, or in which the same moves may end differently.
    pub(super) fn new(cave: &Cave) -> Option<Self> {
        let Cave { physics, grid, .. } = cave;
        let has_timer = physics.reversal_time != 0 || cave.coming_gravity().is_some();
        let has_more_moves = physics.diagonal || cave.inventory.hammer;
        let is_small = grid.cells.len() * 9 <= CELLS_IN_A_SLICE;
        if has_timer
            || has_more_moves
            || !is_small
            || !grid.cells.iter().all(|&it| is_mechanical(it))
        {
            return None;
        }
        let stick = |grab| {
            move |way: Heading| StepInput { toward: way.step(), grab, ..StepInput::default() }
        };
        let mut sticks = vec![StepInput::default()];
        if physics.laws.player_can_grab {
            sticks.extend(Heading::ALL.map(stick(true)));
        }
        sticks.extend(Heading::ALL.map(stick(false)));
        // A push that fails is the same as a wait, which is tried anyway.
        let mut first = cave.clone();
        Arc::make_mut(&mut first.physics).push_chance = [CERTAIN; 2];
        Some(Self {
            start: cave.player,
            sticks,
            unexplored: vec![first],
            seen: FxHashSet::default(),
        })
    }

    pub(super) fn work(&mut self) -> Poll<Option<DeadEnd>> {
        let mut cells = 0;
        while cells < CELLS_IN_A_SLICE {
            let Some(cave) = self.unexplored.pop() else {
                return Poll::Ready(Some(DeadEnd::WalledIn));
            };
            cells += cave.grid.cells.len() * self.sticks.len();
            for &stick in &self.sticks {
                let mut next = cave.clone();
                next.step(stick);
                // Running out of time proves nothing, as a quicker way may lead to the same position.
                let has_ended =
                    matches!(next.outcome, Some(CaveOutcome::Won | CaveOutcome::OutOfTime));
                let Point { x, y } = next.player - self.start;
                if has_ended
                    || x.abs().max(y.abs()) >= POCKET_RADIUS
                    || self.seen.len() >= MOST_POSITIONS
                {
                    return Poll::Ready(None);
                }
                let is_new = self.seen.insert((next.grid.cells.clone(), next.diamonds));
                if is_new && next.player_is_born() {
                    self.unexplored.push(next);
                }
            }
        }
        Poll::Pending
    }
}

//! Keeps track, a slice at a time, of the best pour from where the player stands.

use std::collections::HashMap;

use super::shelf::{Pour, PourRule, Shelf};
use super::solver::{MAX_STATES, SLICE, Search, Verdict};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Advice {
    Best(Pour),
    /// How many undos lead to a position that can be solved, if any does.
    DeadEnd(Option<usize>),
    GaveUp,
}

#[derive(Default)]
pub(super) struct Adviser {
    known: HashMap<Shelf, Finding>,
    search: Option<Search>,
}

/// What a search has found out about a position.
#[derive(Clone, Copy)]
enum Finding {
    /// The first pour of a shortest solution.
    Best(Pour),
    DeadEnd,
    GaveUp,
}

impl Adviser {
    /// `path` leads from the deal to the present, which is not solved. Fails with the position
    /// that has to be searched first.
    fn look_up(&self, path: &[Shelf]) -> Result<Advice, Shelf> {
        for (undos, shelf) in path.iter().rev().enumerate() {
            match (self.known.get(shelf).ok_or(*shelf)?, undos) {
                (Finding::Best(pour), 0) => return Ok(Advice::Best(*pour)),
                (Finding::GaveUp, 0) => return Ok(Advice::GaveUp),
                (Finding::DeadEnd, _) => {}
                _ => return Ok(Advice::DeadEnd(Some(undos))),
            }
        }
        Ok(Advice::DeadEnd(None))
    }

    /// `None` while it is thinking.
    pub(super) fn advice(&self, path: &[Shelf]) -> Option<Advice> {
        self.look_up(path).ok()
    }

    /// Does a slice of work. A search for a position that the player has left is dropped.
    pub(super) fn think(&mut self, path: &[Shelf], rule: PourRule) {
        let Err(mut shelf) = self.look_up(path) else {
            self.search = None;
            return;
        };
        self.search.take_if(|search| search.start() != shelf);
        let search = self.search.get_or_insert_with(|| Search::new(shelf, rule, MAX_STATES));
        let Some(verdict) = search.run(SLICE) else { return };
        self.search = None;
        match verdict {
            Verdict::Unsolvable => {
                self.known.insert(shelf, Finding::DeadEnd);
            }
            Verdict::GaveUp => {
                self.known.insert(shelf, Finding::GaveUp);
            }
            Verdict::Solved(pours) => {
                for pour in pours {
                    self.known.insert(shelf, Finding::Best(pour));
                    shelf = shelf.after(pour, rule).unwrap_or(shelf);
                }
            }
        }
    }
}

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
    /// A solution's first pour; `None` for a dead end.
    known: HashMap<Shelf, Result<Option<Pour>, GaveUp>>,
    search: Option<Search>,
}

#[derive(Clone, Copy)]
struct GaveUp;

impl Adviser {
    /// `path` leads from the deal to the present, which is not solved. Fails with the position
    /// that has to be searched first.
    fn look_up(&self, path: &[Shelf]) -> Result<Advice, Shelf> {
        for (undos, shelf) in path.iter().rev().enumerate() {
            match (self.known.get(shelf).ok_or(*shelf)?, undos) {
                (Ok(Some(pour)), 0) => return Ok(Advice::Best(*pour)),
                (Err(GaveUp), 0) => return Ok(Advice::GaveUp),
                (Ok(None), _) => {}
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
        let Err(mut shelf) = self.look_up(path) else { return self.search = None };
        self.search.take_if(|search| search.start() != shelf);
        match self.search.get_or_insert_with(|| Search::new(shelf, rule, MAX_STATES)).run(SLICE) {
            None => return,
            Some(Verdict::Unsolvable) => drop(self.known.insert(shelf, Ok(None))),
            Some(Verdict::GaveUp) => drop(self.known.insert(shelf, Err(GaveUp))),
            Some(Verdict::Solved(pours)) => {
                for pour in pours {
                    self.known.insert(shelf, Ok(Some(pour)));
                    shelf = shelf.after(pour, rule).unwrap_or(shelf);
                }
            }
        }
        self.search = None;
    }
}

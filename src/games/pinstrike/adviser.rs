//! Looks for a winning lane from where the player stands, or else from the latest place that has one.

use super::rules::Rack;
use super::solver::{SLICE, Search};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hint {
    /// How many of the player's throws stand.
    pub(super) thrown: usize,
    pub(super) lane: i32,
}

pub(super) enum Adviser {
    Searching(Box<Search>),
    Found(Hint),
    Unsolvable,
}

impl Adviser {
    pub(super) fn new(rack: &Rack) -> Self {
        Self::searching_from(rack, rack.thrown())
    }

    fn searching_from(rack: &Rack, thrown: usize) -> Self {
        Self::Searching(Box::new(Search::new(
            &rack.puzzle,
            rack.history.path()[thrown].board,
            thrown,
        )))
    }

    /// Does a slice of work. The rack must be as it was when this was made.
    pub(super) fn think(&mut self, rack: &Rack) {
        let Self::Searching(search) = self else { return };
        let Some(answer) = search.run(SLICE) else { return };
        *self = match (answer.and_then(|lanes| lanes.first().copied()), search.thrown) {
            (Some(lane), thrown) => Self::Found(Hint { thrown, lane }),
            (None, 0) => Self::Unsolvable,
            (None, thrown) => Self::searching_from(rack, thrown - 1),
        };
    }
}

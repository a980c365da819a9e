//! Holds one puzzle in play, with its history of throws and the mark that it can still earn.

use super::{Board, Difficulty, Event, Puzzle};
use crate::console::History;

/// What a puzzle leaves on the score sheet. Each mark's number is its points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    GaveUp = 0,
    Hinted = 10,
    Spare = 20,
    Strike = 30,
}

pub(crate) fn score_of(marks: &[Mark]) -> u64 {
    marks.iter().map(|&mark| mark as u64).sum()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) board: Board,
    /// The throw that led here went down this lane.
    pub(crate) lane: i32,
}

pub(crate) struct Rack {
    pub(crate) puzzle: Puzzle,
    pub(crate) history: History<Position>,
    /// The rack can still earn this mark at best.
    pub(crate) mark: Mark,
    /// So many balls have come back.
    pub(crate) misses: u32,
    /// So many times throws have been taken back.
    rewinds: u32,
    /// The rack's moves include its deal.
    pub(super) moves: usize,
}

impl Rack {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let history = History::new(Position { board: puzzle.board, lane: 0 });
        Self { puzzle, history, mark: Mark::Strike, misses: 0, rewinds: 0, moves: 0 }
    }

    pub(super) fn throw(&mut self, lane: i32) -> Event {
        let (before, thrown) = (self.board(), self.thrown());
        if self.puzzle.returns(before, thrown, lane) {
            self.misses += 1;
            self.mark = self.mark.min(Mark::Spare);
        } else {
            self.history.push(Position { board: self.puzzle.after(before, thrown, lane), lane });
        }
        Event::Thrown { before, thrown, lane }
    }

    pub(super) fn redo(&mut self) -> Event {
        let (before, thrown) = (self.board(), self.thrown());
        self.history.redo();
        Event::Thrown { before, thrown, lane: self.history.present().lane }
    }

    /// Takes back all but the first `thrown` throws. A hint comes with its lane.
    pub(super) fn rewind(&mut self, thrown: usize, hint: Option<i32>) -> Event {
        let event = Event::Rewound { before: self.board(), was_lost: self.is_lost(), hint };
        self.history.go_to(thrown);
        self.rewinds += 1;
        self.mark = self.mark.min(if hint.is_some() { Mark::Hinted } else { Mark::Spare });
        event
    }

    /// Counts what costs stars: in counting the balls that came back, and elsewhere each going back.
    pub(super) fn mistakes(&self) -> u32 {
        if self.puzzle.difficulty == Difficulty::Counting { self.misses } else { self.rewinds }
    }

    pub(crate) fn board(&self) -> Board {
        self.history.present().board
    }

    pub(crate) fn thrown(&self) -> usize {
        self.history.depth()
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.board().is_clear() && self.mark != Mark::GaveUp
    }

    pub(crate) fn is_out_of_balls(&self) -> bool {
        self.is_open() && self.thrown() == self.puzzle.balls.len()
    }

    /// Returns the first lane that does not give the next ball back.
    pub(crate) fn lane_that_takes_ball(&self) -> Option<i32> {
        let lanes = if self.thrown() < self.puzzle.balls.len() { self.board().size.x } else { 0 };
        (0..lanes).find(|&lane| !self.puzzle.returns(self.board(), self.thrown(), lane))
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.is_open() && self.lane_that_takes_ball().is_none()
    }
}

//! Finds lanes that clear a board, by a depth-first search that can stop and go on.

use rustc_hash::FxHashSet;

use crate::console::slices;
use crate::games::pinstrike::rules::{Board, Hint, Puzzle, Rack};

/// A slice of so many throws takes about 3 ms.
const SLICE: u32 = 12_000;
/// The solver remembers no more boards than this, which costs time but keeps it under 60 MB.
const MAX_REMEMBERED: usize = 450_000;

pub(crate) struct Solver {
    puzzle: Puzzle,
    /// So many balls were gone before the search's first board.
    thrown: usize,
    /// The path holds the boards on the way down, each with how many lanes were tried from it.
    path: Vec<(Board, i32)>,
    visited: FxHashSet<([u64; 8], usize)>,
}

impl Solver {
    pub(crate) fn new(puzzle: &Puzzle, board: Board, thrown: usize) -> Self {
        let hopeless = thrown + board.fewest_throws() > puzzle.balls.len();
        let path = if hopeless { Vec::new() } else { vec![(board, 0)] };
        Self { puzzle: puzzle.clone(), thrown, path, visited: FxHashSet::default() }
    }

    /// Does a slice of work. Once the answer is known, returns the lanes or that there are none.
    pub(crate) fn work(&mut self) -> Option<Option<Vec<i32>>> {
        for _ in 0..SLICE {
            let Some((&mut (board, ref mut tried), earlier)) = self.path.split_last_mut() else {
                return Some(None);
            };
            if board.is_clear() {
                let lanes = earlier.iter().map(|&(board, tried)| nth_lane(&board, tried - 1));
                return Some(Some(lanes.collect()));
            }
            if *tried == board.size.x {
                self.path.pop();
                continue;
            }
            let thrown = self.thrown + earlier.len();
            let lane = nth_lane(&board, *tried);
            let next = self.puzzle.after(board, thrown, lane);
            *tried += 1;
            let may_win = thrown + 1 + next.fewest_throws() <= self.puzzle.balls.len();
            if !may_win || self.puzzle.returns(board, thrown, lane) {
                continue;
            }
            let is_new = self.remember(next, thrown);
            if is_new {
                self.path.push((next, 0));
            }
        }
        None
    }

    /// Notes that a board has been reached. Returns false if it had been before.
    fn remember(&mut self, board: Board, thrown: usize) -> bool {
        let key = (board.pins, thrown);
        if self.visited.len() < MAX_REMEMBERED {
            self.visited.insert(key)
        } else {
            !self.visited.contains(&key)
        }
    }

    pub(crate) fn finish(mut self) -> Option<Vec<i32>> {
        slices::finish(|| self.work())
    }
}

/// Orders the lanes with pins first, so that a hint wastes a ball only if it has to.
fn nth_lane(board: &Board, place: i32) -> i32 {
    let empty = (0..board.size.x).filter(|&lane| board.target(lane).is_none());
    board.lanes_with_pins().chain(empty).nth(place as usize).unwrap_or(0)
}

/// Looks for a winning lane on the present board, or else on the latest that has one.
pub(crate) enum HintSearch {
    Searching(Box<Solver>),
    Found(Hint),
    Unsolvable,
}

impl HintSearch {
    pub(crate) fn new(rack: &Rack) -> Self {
        Self::searching_from(rack, rack.thrown())
    }

    fn searching_from(rack: &Rack, thrown: usize) -> Self {
        let board = rack.history.path()[thrown].board;
        Self::Searching(Box::new(Solver::new(&rack.puzzle, board, thrown)))
    }

    /// Does a slice of work. The rack must be as it was when the search began.
    pub(crate) fn work(&mut self, rack: &Rack) {
        let Self::Searching(solver) = self else { return };
        let Some(answer) = solver.work() else { return };
        *self = match (answer.and_then(|lanes| lanes.first().copied()), solver.thrown) {
            (Some(lane), thrown) => Self::Found(Hint { thrown, lane }),
            (None, 0) => Self::Unsolvable,
            (None, thrown) => Self::searching_from(rack, thrown - 1),
        };
    }
}

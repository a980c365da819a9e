//! Finds lanes that clear a board, by a depth-first search that can stop and go on.

use rustc_hash::FxHashSet;

use super::board::Board;
use super::puzzle::Puzzle;
use crate::console::slices;

/// About 3 ms of work.
pub(super) const SLICE: u32 = 12_000;
/// Past this it remembers no more, which costs time but keeps it under 60 MB.
const MAX_REMEMBERED: usize = 450_000;

pub(super) struct Search {
    puzzle: Puzzle,
    /// The balls that were gone before the search's first board.
    pub(super) thrown: usize,
    /// The boards on the way down, each with how many lanes were tried from it.
    path: Vec<(Board, i32)>,
    visited: FxHashSet<([u64; 8], usize)>,
}

impl Search {
    pub(super) fn new(puzzle: &Puzzle, board: Board, thrown: usize) -> Self {
        let hopeless = thrown + board.fewest_throws() > puzzle.balls.len();
        let path = if hopeless { Vec::new() } else { vec![(board, 0)] };
        Self { puzzle: puzzle.clone(), thrown, path, visited: FxHashSet::default() }
    }

    /// Tries up to `budget` throws. `Some` once it knows: the lanes, or that there are none.
    pub(super) fn run(&mut self, budget: u32) -> Option<Option<Vec<i32>>> {
        for _ in 0..budget {
            let Some((&mut (board, ref mut tried), earlier)) = self.path.split_last_mut() else {
                return Some(None);
            };
            if board.is_clear() {
                return Some(Some(
                    earlier.iter().map(|&(board, tried)| nth_lane(&board, tried - 1)).collect(),
                ));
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

    /// False if it was known.
    fn remember(&mut self, board: Board, thrown: usize) -> bool {
        let key = (board.pins, thrown);
        if self.visited.len() < MAX_REMEMBERED {
            self.visited.insert(key)
        } else {
            !self.visited.contains(&key)
        }
    }

    pub(super) fn finish(mut self) -> Option<Vec<i32>> {
        slices::finish(|| self.run(u32::MAX))
    }
}

/// Lanes with pins come first, so that a hint wastes a ball only if it has to.
fn nth_lane(board: &Board, place: i32) -> i32 {
    let lanes = |occupied: bool| {
        (0..board.size.x).filter(move |&lane| board.target(lane).is_some() == occupied)
    };
    lanes(true).chain(lanes(false)).nth(place as usize).unwrap_or(0)
}

//! Deals the ten tiny racks of counting, where a ball clears as many pins as it has dots.

use rand::seq::{IndexedRandom, SliceRandom};

use crate::console::{Point, Random};
use crate::games::pinstrike::rules::{Board, Difficulty, MATCH_LENGTH, Puzzle, Spot};

/// Each row holds a rack's lanes, its depth, and the most pins in a cell.
const RACKS: [(i32, i32, u8); MATCH_LENGTH as usize] = [
    (2, 1, 2),
    (2, 1, 3),
    (3, 1, 3),
    (3, 1, 4),
    (2, 2, 4),
    (3, 1, 5),
    (2, 2, 6),
    (3, 2, 6),
    (3, 2, 7),
    (3, 2, 8),
];

/// Returns a rack's row of the table. Racks count from 1, and go round after the last.
pub(crate) fn recipe(rack: u32) -> (i32, i32, u8) {
    RACKS[(rack.saturating_sub(1) % MATCH_LENGTH) as usize]
}

/// Returns a puzzle and the lanes that clear it. All cells differ, so a ball fits one lane.
pub(crate) fn deal(rack: u32, dice: &mut Random) -> (Puzzle, Vec<i32>) {
    let (width, depth, most) = recipe(rack);
    let mut lanes: Vec<_> = (0..width).flat_map(|lane| vec![lane; depth as usize]).collect();
    let mut counts: Vec<_> = (1..most).collect();
    lanes.shuffle(dice);
    counts.shuffle(dice);
    counts.truncate(lanes.len() - 1);
    counts.push(most);
    counts.shuffle(dice);
    let mut board = Board::empty(Point::new(width, depth));
    for (&lane, &count) in lanes.iter().zip(&counts).rev() {
        let cell = Point::new(lane, board.target(lane).map_or(0, |cell| cell.y + 1));
        Spot::ALL.sample(dice, count.into()).for_each(|&spot| board.toggle(cell, spot));
    }
    let balls = counts.into_iter().map(Some).collect();
    (Puzzle { difficulty: Difficulty::Counting, board, balls }, lanes)
}

//! Places the bottles on the screen, and moves the cursor among them.

use super::{BottleStyle, LARGE, SMALL, TINY};
use crate::console::{Frame, Point, Rect, WIDTH, cursor};
use crate::games::colorsort::rules::Board;

const ONE_ROW: usize = 8;
/// A picked bottle rises this far.
pub(crate) const LIFT: i32 = 9;

#[derive(Clone, Copy)]
pub(crate) struct BoardLayout {
    pub(crate) style: BottleStyle,
    count: usize,
    /// The first row has this many bottles.
    first_row: usize,
    /// Each row stands on a plank with its top here.
    pub(crate) planks: &'static [i32],
}

impl BoardLayout {
    pub(crate) fn of(board: &Board) -> Self {
        match board.bottles().len() {
            ..=ONE_ROW => Self::new(board, LARGE, &[172]),
            _ => Self::new(board, SMALL, &[107, 196]),
        }
    }

    /// Returns the layout that leaves room for the keypad.
    pub(crate) fn over_keypad(board: &Board) -> Self {
        match board.bottles().len() {
            ..=ONE_ROW => Self::new(board, LARGE, &[142]),
            _ => Self::new(board, TINY, &[81, 147]),
        }
    }

    fn new(board: &Board, style: BottleStyle, planks: &'static [i32]) -> Self {
        let (count, style) = (board.bottles().len(), style.of_height(board.height()));
        Self { style, count, first_row: count.div_ceil(planks.len()), planks }
    }

    pub(crate) fn is_one_row(self) -> bool {
        self.planks.len() == 1
    }

    pub(crate) fn area(self, place: usize) -> Rect {
        let (row, column, length) = match place.checked_sub(self.first_row) {
            None => (0, place, self.first_row),
            Some(column) => (1, column, self.count - self.first_row),
        };
        let pitch = (298 / self.first_row as i32).min(46);
        let x = WIDTH / 2 + (2 * column as i32 + 1 - length as i32) * pitch / 2;
        let Point { x: w, y: h } = self.style.size;
        Rect::new(x - w / 2, self.planks[row] - h, w, h)
    }

    pub(crate) fn at(self, point: Point) -> Option<usize> {
        let within =
            |margin| (0..self.count).find(|&it| self.area(it).inset(margin).contains(point));
        within(0).or(within(-4))
    }

    pub(crate) fn mark_targets(self, frame: &mut Frame) {
        (0..self.count).for_each(|place| frame.mark_target(self.area(place)));
    }

    /// Moves the cursor. Left and right visit every bottle in turn; up and down change rows.
    pub(crate) fn step(self, cursor: usize, step: Point) -> usize {
        let cursor = cursor::wrap(cursor, step.x, self.count);
        match cursor.checked_sub(self.first_row) {
            _ if step.y == 0 || self.is_one_row() => cursor,
            None => (cursor + self.first_row).min(self.count - 1),
            Some(above) => above,
        }
    }

    /// Returns the steps from one bottle to another.
    pub(crate) fn way(self, from: usize, to: usize) -> Point {
        let row = |place: usize| i32::from(place >= self.first_row);
        let across = if row(from) == row(to) { to as i32 - from as i32 } else { 0 };
        Point::new(across, row(to) - row(from))
    }
}

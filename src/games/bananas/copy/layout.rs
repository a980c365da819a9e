//! Places the board and the keypad of copy mode.

use super::rules::Field;
use crate::console::{Point, Rect};
use crate::games::bananas::rules::{MOST_BANANAS, SIDE, Tile};
use crate::games::bananas::view::tiles::PITCH;

const CLUES: i32 = SIDE as i32;
pub(super) const BOARD: Rect = Rect::new(3, 18, PITCH * (CLUES + 1), PITCH * (CLUES + 1));
pub(super) const KEYPAD: Rect = Rect::new(187, 50, 132, 148);

/// A key enters its value. One without a value covers a tile again.
pub(super) type Key = (Option<u8>, Rect);

fn cell(field: Field) -> Point {
    match field {
        Field::Tile(tile) => tile.cell(),
        Field::Bananas(line) | Field::Spikes(line) if line < SIDE => Point::new(CLUES, line as i32),
        Field::Bananas(line) | Field::Spikes(line) => Point::new((line - SIDE) as i32, CLUES),
    }
}

/// Returns the area of a tile, or of the clue that a number belongs to.
pub(super) fn area(field: Field) -> Rect {
    let at = BOARD.corner() + cell(field) * PITCH;
    Rect::new(at.x, at.y, PITCH - 1, PITCH - 1)
}

pub(super) fn field_at(at: Point) -> Option<Field> {
    Field::all().find(|&field| area(field).inset(-1).contains(at))
}

/// Returns the field that a step leads to, round the edges and past the empty corner.
pub(super) fn stepped(from: Field, step: Point) -> Field {
    let at = |steps: i32| {
        let to = cell(from) + step * steps;
        let to = Point::new(to.x.rem_euclid(CLUES + 1), to.y.rem_euclid(CLUES + 1));
        Field::all().find(|&field| cell(field) == to)
    };
    if step == Point::default() {
        from
    } else {
        at(1).or_else(|| at(2)).unwrap_or(Field::Tile(Tile(0)))
    }
}

pub(super) fn keys(field: Field) -> Vec<Key> {
    let (most, columns, height) = match field {
        Field::Bananas(_) => (MOST_BANANAS, 4, 37),
        Field::Spikes(_) => (SIDE as u8, 3, 49),
        Field::Tile(_) => (3, 2, 56),
    };
    let width = KEYPAD.w / columns;
    let key = |value: u8| {
        let (column, row) = (i32::from(value) % columns, i32::from(value) / columns);
        (Some(value), Rect::new(KEYPAD.x + column * width, KEYPAD.y + row * height, width, height))
    };
    let cover = Rect { y: KEYPAD.y + 2 * height, h: KEYPAD.h - 2 * height, ..KEYPAD };
    (0..=most).map(key).chain(matches!(field, Field::Tile(_)).then_some((None, cover))).collect()
}

//! Turns directions into memos, on the memo pad or with `B` held.

use crate::console::{Action, Input, Point};
use crate::games::bananas::rules::MARKED;
use crate::games::bananas::view::tiles::NOTE_KEYS;

/// `B` must have been held for so long before it notes anything.
const DELIBERATE_TICKS: u32 = 16;
/// `B` must stay down for so long after a direction.
const OVERLAP_TICKS: u32 = 6;

/// Returns the value whose direction has been pressed.
pub(super) fn pressed_value(input: &Input) -> Option<usize> {
    NOTE_KEYS.iter().position(|&key| input.pressed(key))
}

/// Returns the value written on the side of a tile that lies `aside` from its centre.
pub(super) fn value_toward(aside: Point) -> Option<usize> {
    (0..NOTE_KEYS.len()).max_by_key(|&value| aside.dot(NOTE_KEYS[value].step()))
}

/// A hold of `B`. A direction is a note only if `B` stays down after it; else it was the next step
/// of the cursor, made a little early.
#[derive(Default)]
pub(super) struct MemoChord {
    ticks: u32,
    /// These values' directions have been pressed. They are bits, as in a memo.
    waiting: u8,
    /// So many ticks have passed since a direction was last pressed.
    waited: u32,
    has_noted: bool,
}

impl MemoChord {
    pub(super) fn is_deliberate(&self) -> bool {
        self.ticks >= DELIBERATE_TICKS
    }

    /// Runs in each tick in which `B` is still down. Returns the bits of the memo to change.
    pub(super) fn hold(&mut self, input: &Input) -> Option<u8> {
        self.ticks = self.ticks.saturating_add(1);
        self.waited = self.waited.saturating_add(1);
        if let Some(value) = pressed_value(input) {
            self.waiting |= 1 << value;
            self.waited = 0;
        }
        if self.waiting == 0 || self.waited < OVERLAP_TICKS || !self.is_deliberate() {
            return None;
        }
        // The press of `B` changed the mark, which the first note takes back.
        let mark = if self.has_noted { 0 } else { MARKED };
        let bits = self.waiting | mark;
        (self.waiting, self.waited, self.has_noted) = (0, 0, true);
        Some(bits)
    }

    /// Returns the cursor's step for the directions that did not become notes.
    pub(super) fn release(self) -> Point {
        let keys =
            (0..).zip(NOTE_KEYS).filter(|(value, _): &(u8, Action)| self.waiting >> value & 1 == 1);
        keys.fold(Point::default(), |sum, (_, key)| sum + key.step())
    }
}

//! `B` with a direction. It is a note only if `B` stays down; else the direction was the next
//! step of the cursor, made a little early.

use super::pad;
use super::rules::MARKED;
use super::tiles::NOTE_KEYS;
use crate::console::{Action, Input, Point};

/// How long `B` must have been held, and how long it must stay down after a direction.
const DELIBERATE_TICKS: u32 = 16;
const OVERLAP_TICKS: u32 = 6;

#[derive(Default)]
pub(super) struct Chord {
    ticks: u32,
    /// The values whose directions have been pressed, as a memo has them.
    waiting: u8,
    /// The ticks since the last of those presses.
    waited: u32,
    has_noted: bool,
}

impl Chord {
    pub(super) fn is_deliberate(&self) -> bool {
        self.ticks >= DELIBERATE_TICKS
    }

    /// For each tick in which `B` is still down. Gives the bits of the memo to change.
    pub(super) fn hold(&mut self, input: &Input) -> Option<u8> {
        self.ticks = self.ticks.saturating_add(1);
        self.waited = self.waited.saturating_add(1);
        if let Some(value) = pad::pressed_value(input) {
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

    /// Where the directions that were no notes lead.
    pub(super) fn release(self) -> Point {
        let keys =
            (0..).zip(NOTE_KEYS).filter(|(value, _): &(u8, Action)| self.waiting >> value & 1 == 1);
        keys.fold(Point::default(), |sum, (_, key)| sum + key.step())
    }
}

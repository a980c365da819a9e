//! `B` with a direction. It is a note only if `B` stays down; else the direction was the next
//! step of the cursor, made a little early.

use super::rules::MARKED;
use super::tiles::NOTE_KEYS;
use crate::console::{Action, Input, Point};

/// How long `B` must have been held, and how long it must stay down after a direction.
const DELIBERATE_TICKS: u32 = 16;
const OVERLAP_TICKS: u32 = 6;

#[derive(Default)]
pub(super) struct Chord {
    ticks: u32,
    /// The values whose directions have been pressed, as a memo has them, and the ticks since.
    waiting: (u8, u32),
    has_noted: bool,
}

impl Chord {
    pub(super) fn is_deliberate(&self) -> bool {
        self.ticks >= DELIBERATE_TICKS
    }

    /// For each tick in which `B` is still down. Gives the bits of the memo to change.
    pub(super) fn hold(&mut self, input: &Input) -> Option<u8> {
        self.ticks = self.ticks.saturating_add(1);
        let (bits, age) = self.waiting;
        self.waiting = match NOTE_KEYS.iter().position(|&key| input.pressed(key)) {
            Some(value) => (bits | 1 << value, 0),
            None => (bits, age.saturating_add(1)),
        };
        if self.waiting.0 == 0 || self.waiting.1 < OVERLAP_TICKS || !self.is_deliberate() {
            return None;
        }
        // The press of `B` changed the mark, which the first note takes back.
        let mark = if std::mem::replace(&mut self.has_noted, true) { 0 } else { MARKED };
        Some(std::mem::take(&mut self.waiting).0 | mark)
    }

    /// Where the directions that were no notes lead.
    pub(super) fn release(self) -> Point {
        let keys = (0..)
            .zip(NOTE_KEYS)
            .filter(|(value, _): &(u8, Action)| self.waiting.0 >> value & 1 == 1);
        keys.fold(Point::default(), |sum, (_, key)| sum + key.step())
    }
}

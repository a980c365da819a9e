//! The garbage cells that wait at a board's rim in versus.

use super::{BoardChange, Event};
use crate::console::split_mix;

/// At most this many cells land after one drop.
const BATCH: u32 = 4;

/// Returns how much garbage an event cancels or sends. Ring 1 flaring by itself is worth 1.
pub(crate) fn attack_power(event: &Event) -> u32 {
    let Event::Changed(_, BoardChange::Flared { rings, wave, .. }) = event else { return 0 };
    rings.iter().map(|&ring| 2 * ring as u32 - 1).sum::<u32>() + 2 * (wave - 1)
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct GarbageQueue {
    /// This many cells land after the next drop, unless that flares.
    pub(crate) due: u32,
    /// This many cells came while the current piece was being aimed, and wait for the next.
    pub(crate) incoming: u32,
    /// A handicap lets only one cell in this many arrive.
    divisor: u32,
    /// This many cells have been sent toward the next one to arrive.
    remainder: u32,
    batches: u64,
}

impl GarbageQueue {
    pub(crate) fn new(handicap: u32, round: u32) -> Self {
        Self { divisor: 1 + handicap, batches: u64::from(round) << 32, ..Self::default() }
    }

    pub(crate) fn waiting(&self) -> u32 {
        self.due + self.incoming
    }

    /// Returns how many of the `count` cells get past the handicap.
    pub(crate) fn receive(&mut self, count: u32) -> u32 {
        let arrived = (self.remainder + count) / self.divisor;
        self.remainder = (self.remainder + count) % self.divisor;
        self.incoming += arrived;
        arrived
    }

    /// Cancels the oldest cells first, and returns the power that is left.
    pub(crate) fn cancel(&mut self, power: u32) -> u32 {
        [&mut self.due, &mut self.incoming].into_iter().fold(power, |power, count| {
            let spent = power.min(*count);
            *count -= spent;
            power - spent
        })
    }

    /// Returns the waiting cells' places on the rim, in the order of their fall. A batch lies side
    /// by side, and both boards get the same places.
    pub(crate) fn places(&self, circuit: i32) -> impl Iterator<Item = i32> + use<> {
        let batches = self.batches;
        (0..self.waiting()).map(move |number| {
            let start = split_mix(batches + u64::from(number / BATCH)) % circuit as u64;
            (start as i32 + (number % BATCH) as i32) % circuit
        })
    }

    pub(crate) fn next_batch(&self) -> u32 {
        self.due.min(BATCH)
    }

    /// Removes the cells that land now, and returns their places.
    pub(crate) fn take_batch(&mut self, circuit: i32) -> Vec<i32> {
        let places: Vec<_> = self.places(circuit).take(self.next_batch() as usize).collect();
        self.due -= places.len() as u32;
        self.batches += u64::from(!places.is_empty());
        places
    }

    pub(crate) fn make_due(&mut self) {
        self.due += std::mem::take(&mut self.incoming);
    }
}

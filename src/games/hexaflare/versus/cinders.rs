//! The cinders that wait at a star's rim.

use crate::console::split_mix;

/// The most that land after one drop.
const VOLLEY: u32 = 4;

/// What a wave of flares is worth. The simplest, ring 1 by itself, is worth 1.
pub(super) fn power(rings: &[i32], wave: u32) -> u32 {
    rings.iter().map(|&ring| 2 * ring as u32 - 1).sum::<u32>() + 2 * (wave - 1)
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cinders {
    /// They land after the next drop, unless that flares.
    pub(super) ripe: u32,
    /// They came while this piece was being aimed, and wait for the next.
    pub(super) fresh: u32,
    /// Only one in so many arrives.
    thinning: u32,
    /// Those that have been sent toward the next one to arrive.
    part: u32,
    volleys: u64,
}

impl Cinders {
    pub(super) fn new(handicap: u32, round: u32) -> Self {
        Self { thinning: 1 + handicap, volleys: u64::from(round) << 32, ..Self::default() }
    }

    pub(super) fn waiting(&self) -> u32 {
        self.ripe + self.fresh
    }

    pub(super) fn receive(&mut self, count: u32) {
        self.part += count;
        self.fresh += self.part / self.thinning;
        self.part %= self.thinning;
    }

    /// Puts out the oldest first, and returns the power that is left.
    pub(super) fn put_out(&mut self, power: u32) -> u32 {
        [&mut self.ripe, &mut self.fresh].into_iter().fold(power, |power, count| {
            let spent = power.min(*count);
            *count -= spent;
            power - spent
        })
    }

    /// Where on the rim the waiting ones are, the first to fall first. A volley lies side by side,
    /// and both stars get the same places.
    pub(super) fn places(&self, circuit: i32) -> impl Iterator<Item = i32> + use<> {
        let volleys = self.volleys;
        (0..self.waiting()).map(move |number| {
            let start = split_mix(volleys + u64::from(number / VOLLEY)) % circuit as u64;
            (start as i32 + (number % VOLLEY) as i32) % circuit
        })
    }

    pub(super) fn next_volley(&self) -> u32 {
        self.ripe.min(VOLLEY)
    }

    /// The places of those that land now.
    pub(super) fn fall(&mut self, circuit: i32) -> Vec<i32> {
        let places: Vec<_> = self.places(circuit).take(self.next_volley() as usize).collect();
        self.ripe -= places.len() as u32;
        self.volleys += u64::from(!places.is_empty());
        places
    }

    pub(super) fn ripen(&mut self) {
        self.ripe += std::mem::take(&mut self.fresh);
    }
}

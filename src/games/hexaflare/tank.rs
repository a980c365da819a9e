//! A piece's fuel, and the look at the star that follows a pause.
//!
//! That look is never free: fuel burns through it. The first time for a piece it only keeps the
//! piece from dropping, and what it burns beyond empty is taken from the next.

use super::furnace::FULL_TANK;
use crate::console::{Timer, Words};

const LOOK_TICKS: u32 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reprieve {
    Unused,
    Running,
    Used,
}

pub(super) struct Tank {
    pub(super) fuel: u32,
    look: Timer,
    reprieve: Reprieve,
    debt: u32,
}

impl Default for Tank {
    fn default() -> Self {
        Self { fuel: FULL_TANK, look: Timer::default(), reprieve: Reprieve::Unused, debt: 0 }
    }
}

impl Tank {
    pub(super) fn burn(&mut self, rate: u32) {
        if self.reprieve == Reprieve::Running {
            self.debt += rate.saturating_sub(self.fuel);
        }
        self.fuel = self.fuel.saturating_sub(rate);
    }

    pub(super) fn tick(&mut self) {
        let has_ended = self.look.tick();
        if has_ended {
            self.reprieve = Reprieve::Used;
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.fuel == 0 && self.reprieve != Reprieve::Running
    }

    pub(super) fn refill(&mut self) {
        let reprieve = if self.debt == 0 { Reprieve::Unused } else { Reprieve::Used };
        *self =
            Self { fuel: FULL_TANK - self.debt.min(FULL_TANK / 2), reprieve, ..Self::default() };
    }

    pub(super) fn give_a_look(&mut self) {
        self.look = Timer::new(LOOK_TICKS);
        self.reprieve =
            if self.reprieve == Reprieve::Unused { Reprieve::Running } else { Reprieve::Used };
    }

    pub(super) fn is_looking(&self) -> bool {
        self.look.running()
    }

    pub(super) fn bookmark(&self) -> String {
        format!("{} {} {}", self.fuel, self.debt, self.reprieve == Reprieve::Unused)
    }

    /// An older bookmark has only the fuel.
    pub(super) fn read(words: &mut Words) -> Self {
        let mut amount = |otherwise| words.parse::<u32>().unwrap_or(otherwise).min(FULL_TANK);
        let (fuel, debt) = (amount(FULL_TANK), amount(0));
        let reprieve =
            if words.parse().unwrap_or(true) { Reprieve::Unused } else { Reprieve::Used };
        Self { fuel, debt, reprieve, look: Timer::default() }
    }
}

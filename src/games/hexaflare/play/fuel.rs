//! The fuel that limits the time for aiming a piece, and the READY sign that follows a pause.
//!
//! Fuel burns while READY shows. The first READY of a piece is a grace that keeps it from dropping,
//! and what burns beyond empty is taken from the next piece.

use crate::console::{Timer, Words};
use crate::games::hexaflare::rules::FULL_FUEL;

const READY_TICKS: u32 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Grace {
    Unused,
    RunningGame,
    Used,
}

pub(crate) struct FuelTimer {
    pub(crate) left: u32,
    ready: Timer,
    grace: Grace,
    debt: u32,
}

impl Default for FuelTimer {
    fn default() -> Self {
        Self { left: FULL_FUEL, ready: Timer::default(), grace: Grace::Unused, debt: 0 }
    }
}

impl FuelTimer {
    pub(crate) fn burn(&mut self, rate: u32) {
        if self.grace == Grace::RunningGame {
            self.debt += rate.saturating_sub(self.left);
        }
        self.left = self.left.saturating_sub(rate);
    }

    pub(crate) fn tick(&mut self) {
        let has_ended = self.ready.tick();
        if has_ended {
            self.grace = Grace::Used;
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left == 0 && self.grace != Grace::RunningGame
    }

    pub(crate) fn refill(&mut self) {
        let grace = if self.debt == 0 { Grace::Unused } else { Grace::Used };
        *self = Self { left: FULL_FUEL - self.debt.min(FULL_FUEL / 2), grace, ..Self::default() };
    }

    pub(crate) fn start_ready(&mut self) {
        self.ready = Timer::new(READY_TICKS);
        self.grace = if self.grace == Grace::Unused { Grace::RunningGame } else { Grace::Used };
    }

    pub(crate) fn shows_ready(&self) -> bool {
        self.ready.running()
    }

    pub(crate) fn bookmark(&self) -> String {
        format!("{} {} {}", self.left, self.debt, self.grace == Grace::Unused)
    }

    /// Reads a bookmark. Those of old saves have only the fuel.
    pub(crate) fn read(words: &mut Words) -> Self {
        let mut amount = |otherwise| words.parse::<u32>().unwrap_or(otherwise).min(FULL_FUEL);
        let (left, debt) = (amount(FULL_FUEL), amount(0));
        let grace = if words.parse().unwrap_or(true) { Grace::Unused } else { Grace::Used };
        Self { left, debt, grace, ready: Timer::default() }
    }
}

//! Checks again and again, in the background, whether the cave in play can still be won.

use std::task::Poll;

use crate::console::Timer;
use crate::games::rockfall::rules::{Cave, DeadEnd, DeadEndCheck};

const TICKS_BETWEEN_CHECKS: u32 = 30;
/// A verdict waits so long, since a player who is about to be crushed needs none.
const TICKS_TO_TELL: u32 = 30;

pub(super) enum Lookout {
    Resting(Timer),
    Checking(Box<DeadEndCheck>),
    Found(DeadEnd, Timer),
}

impl Default for Lookout {
    fn default() -> Self {
        Self::Resting(Timer::new(TICKS_BETWEEN_CHECKS))
    }
}

impl Lookout {
    pub(super) fn tick(&mut self, cave: &Cave) {
        match self {
            Self::Resting(timer) | Self::Found(_, timer) if timer.running() => {
                timer.tick();
            }
            Self::Resting(_) => *self = Self::Checking(Box::new(DeadEndCheck::new(cave))),
            Self::Checking(check) => match check.work() {
                Poll::Pending => {}
                Poll::Ready(None) => *self = Self::default(),
                Poll::Ready(Some(found)) => *self = Self::Found(found, Timer::new(TICKS_TO_TELL)),
            },
            Self::Found(..) => {}
        }
    }

    pub(super) fn dead_end(&self) -> Option<DeadEnd> {
        match *self {
            Self::Found(found, delay) if !delay.running() => Some(found),
            _ => None,
        }
    }
}

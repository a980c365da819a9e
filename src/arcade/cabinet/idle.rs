//! Notices that nobody is at the cabinet.

use crate::arcade::machine::{IdleClass, WARNING};
use crate::console::{Cues, Frame, Input, TICKS_PER_SECOND, hud};

const WARNING_SECONDS: u32 = 10;
/// An operator may be busy behind the cabinet.
const SERVICE_SECONDS: u32 = 300;

/// How long a kiosk waits before it returns to attract mode.
#[derive(Debug, Clone, Copy)]
pub(crate) struct IdleTimeout {
    ticks: u32,
    warns: bool,
}

impl IdleTimeout {
    pub(crate) fn new(idle_seconds: u32, idle_class: IdleClass) -> Self {
        let seconds = match idle_class {
            IdleClass::Nothing => idle_seconds,
            IdleClass::Progress => (3 * idle_seconds).max(2 * WARNING_SECONDS),
            IdleClass::Thought | IdleClass::Ceremony => 9 * idle_seconds,
            IdleClass::Service => idle_seconds.max(SERVICE_SECONDS),
        };
        let warns = !matches!(idle_class, IdleClass::Nothing | IdleClass::Ceremony);
        Self { ticks: seconds * TICKS_PER_SECOND, warns }
    }
}

#[derive(Default)]
pub(crate) struct Idle {
    /// The ticks since the last press. A button that is stuck down does not keep a cabinet awake.
    ticks: u32,
}

impl Idle {
    pub(crate) fn tick(&mut self, input: &Input, timeout: Option<IdleTimeout>, cues: &mut Cues) {
        let stirred = input.is_stirred();
        self.ticks = if stirred || timeout.is_none() { 0 } else { self.ticks + 1 };
        if self.seconds_left(timeout).is_some() && self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            cues.play(&WARNING);
        }
    }

    pub(crate) fn has_run_out(&self, timeout: Option<IdleTimeout>) -> bool {
        timeout.is_some_and(|timeout| self.ticks >= timeout.ticks)
    }

    fn seconds_left(&self, timeout: Option<IdleTimeout>) -> Option<u32> {
        let ticks = timeout.filter(|timeout| timeout.warns)?.ticks.checked_sub(self.ticks)?;
        Some(ticks.div_ceil(TICKS_PER_SECOND)).filter(|&seconds| seconds <= WARNING_SECONDS)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, timeout: Option<IdleTimeout>) {
        if let Some(seconds) = self.seconds_left(timeout) {
            hud::banner(frame, &format!("STILL THERE? {seconds:2}"), &["MOVE THE STICK TO GO ON"]);
        }
    }
}

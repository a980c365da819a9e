//! Notices that nobody is there.

use crate::console::{Action, Cues, Frame, Input, TICKS_PER_SECOND, hud};

const WARNING_SECONDS: u32 = 10;
/// An operator may be busy behind the cabinet.
const SERVICE_SECONDS: u32 = 300;
/// By now every effect of the last press has died away.
const REST_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// What a return to attract mode would interrupt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stake {
    Nothing,
    Progress,
    /// Somebody who is thinking presses nothing either.
    Thought,
    Service,
}

/// How long a kiosk waits before it returns to attract mode.
#[derive(Debug, Clone, Copy)]
pub(super) struct Patience {
    ticks: u32,
    warns: bool,
}

impl Patience {
    pub(super) fn new(idle_seconds: u32, stake: Stake) -> Self {
        let seconds = match stake {
            Stake::Nothing => idle_seconds,
            Stake::Progress => (3 * idle_seconds).max(2 * WARNING_SECONDS),
            Stake::Thought => 9 * idle_seconds,
            Stake::Service => idle_seconds.max(SERVICE_SECONDS),
        };
        Self { ticks: seconds * TICKS_PER_SECOND, warns: stake != Stake::Nothing }
    }
}

#[derive(Default)]
pub(super) struct Idle {
    /// Since the last press. A button that is stuck down does not keep a kiosk awake.
    ticks: u32,
    /// Since anything was held or moved.
    still_ticks: u32,
}

impl Idle {
    pub(super) fn tick(&mut self, input: &Input, patience: Option<Patience>, cues: &mut Cues) {
        let stirred = input.any_pressed() || input.hover().is_some();
        let holding = Action::BUTTONS.iter().any(|&(action, _)| input.held(action));
        self.still_ticks = if stirred || holding { 0 } else { self.still_ticks.saturating_add(1) };
        self.ticks = if stirred || patience.is_none() { 0 } else { self.ticks + 1 };
        if self.seconds_left(patience).is_some() && self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            cues.play(&super::WARNING);
        }
    }

    pub(super) fn has_run_out(&self, patience: Option<Patience>) -> bool {
        patience.is_some_and(|patience| self.ticks >= patience.ticks)
    }

    pub(super) fn is_resting(&self) -> bool {
        self.still_ticks >= REST_TICKS
    }

    fn seconds_left(&self, patience: Option<Patience>) -> Option<u32> {
        let ticks = patience.filter(|patience| patience.warns)?.ticks.checked_sub(self.ticks)?;
        Some(ticks.div_ceil(TICKS_PER_SECOND)).filter(|&seconds| seconds <= WARNING_SECONDS)
    }

    pub(super) fn draw(&self, frame: &mut Frame, patience: Option<Patience>) {
        if let Some(seconds) = self.seconds_left(patience) {
            hud::banner(frame, &format!("STILL THERE? {seconds:2}"), &["MOVE THE STICK TO GO ON"]);
        }
    }
}

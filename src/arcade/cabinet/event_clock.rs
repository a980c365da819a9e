//! Counts an event's running time, and notices its end.

use crate::arcade::formats::{EventChange, EventId, EventPhase};
use crate::arcade::machine::Machine;
use crate::console::TICKS_PER_SECOND;

/// The running time is stored in portions, to spare the disk.
const PORTION_SECONDS: u32 = 60;

#[derive(Default)]
pub(super) struct EventClock {
    /// This event is being timed, and has run for so many ticks.
    timed: Option<(EventId, u64)>,
    /// The event has ended, and its podium waits for the game under way.
    pub(super) is_podium_due: bool,
}

impl EventClock {
    pub(super) fn tick(&mut self, machine: &mut Machine) {
        let Some(event) = machine.event().filter(|event| event.phase == EventPhase::Running) else {
            let has_ended = self.timed.take().is_some();
            self.is_podium_due = (self.is_podium_due || has_ended) && machine.event().is_some();
            return;
        };
        let (id, per_second) = (event.id, u64::from(TICKS_PER_SECOND));
        let counted = self.timed.filter(|&(timed, _)| timed == id).map(|(_, ticks)| ticks);
        let ticks = 1 + counted.unwrap_or(u64::from(event.seconds_run) * per_second);
        (self.timed, self.is_podium_due) = (Some((id, ticks)), false);
        let seconds = (ticks / per_second) as u32;
        let change = match ticks % per_second {
            0 if machine.running_event().is_none() => EventChange::Reach(EventPhase::Over),
            0 if seconds.is_multiple_of(PORTION_SECONDS) => EventChange::Ran(seconds),
            _ => return,
        };
        machine.change_event(change);
    }
}

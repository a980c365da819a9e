//! Real time: the date, a seed, and the pace of ticks.

use std::time::{Duration, Instant, SystemTime};

use crate::arcade::stored::Date;
use crate::console::{TICKS_PER_SECOND, scatter};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall the game catches up by 100 ms at most; the rest is lost, not fast-forwarded.
const MOST_OWED: u32 = 6;

fn since_1970() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

pub(crate) fn today() -> Date {
    Date((since_1970().as_secs() / 86_400).try_into().unwrap_or(u16::MAX))
}

/// Different in every run, even on a cabinet whose clock starts at 1970 each morning.
pub(crate) fn entropy() -> u64 {
    use std::hash::BuildHasher;
    scatter(std::hash::RandomState::new().hash_one(since_1970()))
}

/// Counts out sixty ticks a second, however often it is asked.
pub(super) struct Metronome {
    next: Instant,
}

impl Metronome {
    pub(super) fn starting(now: Instant) -> Self {
        Self { next: now }
    }

    pub(super) fn take_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next) else { return 0 };
        let due = (late.as_nanos() / TICK.as_nanos()).min(MOST_OWED.into()) as u32 + 1;
        self.next = if due > MOST_OWED { now + TICK } else { self.next + TICK * due };
        due.min(MOST_OWED)
    }

    /// When `ticks` will be due.
    pub(super) fn when_due(&self, ticks: u32) -> Instant {
        self.next + TICK * (ticks - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_runs_as_fast_at_any_refresh_rate() {
        for hertz in [30, 50, 60, 144] {
            let start = Instant::now();
            let mut metronome = Metronome::starting(start);
            let frames =
                (0..=10 * hertz).map(|frame| start + Duration::from_secs(1) * frame / hertz);
            assert_eq!(frames.map(|now| metronome.take_due(now)).sum::<u32>(), 601, "{hertz} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let start = Instant::now();
        let (mut metronome, later) = (Metronome::starting(start), start + Duration::from_secs(60));
        assert_eq!([metronome.take_due(later), metronome.take_due(later)], [6, 0]);
    }
}

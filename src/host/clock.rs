//! Real time: the date, a seed, and the pace of ticks.

use std::time::{Duration, Instant, SystemTime};

use jiff::ZonedDateTime;

use crate::arcade::formats::{Date, LocalTime};
use crate::console::{TICKS_PER_SECOND, split_mix};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall the game catches up by 100 ms at most; the rest is lost, not fast-forwarded.
const MOST_OWED: u32 = 6;

fn since_1970() -> Duration {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

pub(crate) fn now() -> LocalTime {
    local_time(&ZonedDateTime::now())
}

fn local_time(now: &ZonedDateTime) -> LocalTime {
    let next_day =
        now.date().tomorrow().and_then(|day| day.to_zoned_datetime(now.time_zone().clone()));
    let timestamp = now.timestamp().as_second();
    let left = next_day.map_or(0, |start| start.timestamp().as_second() - timestamp);
    LocalTime { date: Date::of(now.date()), timestamp, seconds_left: left.try_into().unwrap_or(0) }
}

/// Different in every run, even on a cabinet whose clock starts at 1970 each morning.
pub(crate) fn entropy() -> u64 {
    use std::hash::BuildHasher;
    split_mix(std::hash::RandomState::new().hash_one(since_1970()))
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
    fn a_day_lasts_from_one_local_midnight_to_the_next() {
        const LOS_ANGELES: &str = "PST8PDT,M3.2.0,M11.1.0";
        // There the clocks go forward at midnight, so that day has no 00:00.
        const SANTIAGO: &str = "<-04>4<-03>,M9.1.6/24,M4.1.6/24";
        let cases = [
            (LOS_ANGELES, "2026-12-30T03:00Z", "2026-12-29", "5H 00M"),
            (LOS_ANGELES, "2026-03-08T08:00Z", "2026-03-08", "23H 00M"),
            (LOS_ANGELES, "2026-11-01T07:00Z", "2026-11-01", "25H 00M"),
            (SANTIAGO, "2026-09-06T03:59:30Z", "2026-09-05", "0H 01M"),
            ("<+14>-14", "2026-12-30T10:00Z", "2026-12-31", "24H 00M"),
            (LOS_ANGELES, "1970-01-01T00:00Z", "1970-01-01", "8H 00M"),
        ];
        for (zone, instant, date, countdown) in cases {
            let zone = jiff::tz::TimeZone::posix(zone).unwrap();
            let time =
                local_time(&instant.parse::<jiff::Timestamp>().unwrap().to_zoned_datetime(zone));
            assert_eq!((&*time.date.to_string(), &*time.countdown()), (date, countdown));
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let start = Instant::now();
        let (mut metronome, later) = (Metronome::starting(start), start + Duration::from_secs(60));
        assert_eq!([metronome.take_due(later), metronome.take_due(later)], [6, 0]);
    }
}

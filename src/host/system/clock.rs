//! Reads the local date and time, and makes a random seed.

use std::time::SystemTime;

use jiff::ZonedDateTime;

use crate::arcade::formats::{Date, LocalTime};
use crate::console::split_mix;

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

/// Returns a seed that differs in every run, even on a cabinet whose clock starts at 1970 each morning.
pub(crate) fn entropy() -> u64 {
    use std::hash::BuildHasher;
    split_mix(std::hash::RandomState::new().hash_one(SystemTime::now()))
}

#[cfg(test)]
mod tests {
    use super::*;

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
}

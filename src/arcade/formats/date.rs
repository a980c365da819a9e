//! The player's date and time. A date has no zone, so it deals the same game everywhere.

use std::fmt;

use jiff::{ToSpan, civil};
use serde::{Deserialize, Serialize};

use crate::console::{TICKS_PER_SECOND, split_mix};

const EPOCH: civil::Date = civil::date(1970, 1, 1);

/// A date is a number of days since 1 January 1970.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Date(pub(crate) u16);

/// What the machine's clock says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LocalTime {
    /// The date in the player's time zone.
    pub(crate) date: Date,
    /// Seconds since 1970 began in UTC.
    pub(crate) timestamp: i64,
    /// The seconds until the next date begins. A day is not 24 hours long when the clocks change.
    pub(crate) seconds_left: u32,
}

impl LocalTime {
    /// Returns the time left as `5H 07M`. It is rounded up, so it never reads zero while the day lasts.
    pub(crate) fn countdown(self) -> String {
        let minutes = self.seconds_left.div_ceil(60);
        format!("{}H {:02}M", minutes / 60, minutes % 60)
    }
}

impl Date {
    /// Returns the nearest date that can be counted.
    pub(crate) fn of(date: civil::Date) -> Self {
        let days = date.duration_since(EPOCH).as_hours() / 24;
        Self(days.clamp(0, u16::MAX.into()) as u16)
    }

    /// The seed of this day's challenge. Changing it would split players of different versions.
    pub(crate) fn seed(self) -> u64 {
        split_mix(self.0.into())
    }

    /// Returns `None` beyond the days that can be counted.
    pub(crate) fn moved(self, days: i32) -> Option<Self> {
        (i32::from(self.0) + days).try_into().ok().map(Self)
    }

    /// Monday is 0.
    pub(crate) fn weekday(self) -> usize {
        self.civil().weekday().to_monday_zero_offset() as usize
    }

    pub(crate) fn of_month(self) -> usize {
        self.civil().day() as usize
    }

    pub(crate) fn first_of_month(self) -> Self {
        Self(self.0 - (self.of_month() as u16 - 1))
    }

    pub(crate) fn month(self) -> impl Iterator<Item = Self> {
        (0..self.civil().days_in_month())
            .filter_map(move |day| self.first_of_month().moved(day.into()))
    }

    /// Returns the date as `28 DEC`.
    pub(crate) fn short_name(self) -> String {
        self.civil().strftime("%-d %b").to_string().to_uppercase()
    }

    pub(crate) fn month_name(self) -> String {
        self.civil().strftime("%B %Y").to_string()
    }

    fn civil(self) -> civil::Date {
        EPOCH.saturating_add(i32::from(self.0).days())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.civil().fmt(f)
    }
}

/// Formats a length of time as `3:07`.
pub(crate) fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

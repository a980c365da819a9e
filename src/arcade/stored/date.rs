//! A day in UTC, so that the daily challenge changes everywhere at once.

use std::fmt;

use crate::console::scatter;

/// Days since 1 January 1970.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub(crate) struct Date(pub(crate) u16);

impl Date {
    /// The seed of this day's challenge. Changing it would split players of different versions.
    pub(crate) fn seed(self) -> u64 {
        scatter(self.0.into())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970_u16, 1, self.0);
        loop {
            let length = match month {
                2 => 28 + u16::from(year.is_multiple_of(4) && year != 2100),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if day < length {
                return write!(f, "{year}-{month:02}-{:02}", day + 1);
            }
            (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
        }
    }
}

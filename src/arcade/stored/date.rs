//! A day in UTC, so that the daily challenge changes everywhere at once.

use std::fmt;

use jiff::{ToSpan, civil};
use serde::{Deserialize, Serialize};

use crate::console::scatter;

/// Days since 1 January 1970.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Date(pub(crate) u16);

impl Date {
    /// The seed of this day's challenge. Changing it would split players of different versions.
    pub(crate) fn seed(self) -> u64 {
        scatter(self.0.into())
    }

    fn civil(self) -> civil::Date {
        civil::date(1970, 1, 1).saturating_add(i32::from(self.0).days())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.civil().fmt(f)
    }
}

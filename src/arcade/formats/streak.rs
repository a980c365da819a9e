//! Counts the days in a row on which a daily challenge was played, whatever the clock has done.

use serde::{Deserialize, Serialize};

use super::Date;

/// Lists played days in the order in which they were played, which a wrong clock cannot upset.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DayOrder(Vec<Date>);

impl DayOrder {
    pub(super) fn contains(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    pub(super) fn add(&mut self, day: Date, today: Date) {
        if day == today { self.0.push(day) } else { self.insert_by_date(day) }
    }

    /// A try that was finished late, or on another machine, must not pass for a misdated one.
    fn insert_by_date(&mut self, day: Date) {
        let earlier = self.0.iter().rposition(|&own| own < day);
        self.0.insert(earlier.map_or(0, |place| place + 1), day);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if self.0.is_empty() {
            self.clone_from(other);
        }
        for &day in &other.0 {
            if !self.contains(day) {
                self.insert_by_date(day);
            }
        }
    }

    /// Counts the days in a row up to `day`. `played` goes back from there, the latest first. A
    /// streak is not broken until `day` has passed unplayed.
    pub(super) fn streak(&self, played: impl Iterator<Item = Date>, day: Date) -> u32 {
        let (mut streak, mut later) = (0, None);
        for played in played {
            let missed = usize::from(later.unwrap_or(day).0 - played.0).saturating_sub(1);
            if missed > 0 && self.misdated_tries(played, later, day) < missed {
                break;
            }
            (streak, later) = (streak + missed as u32 + 1, Some(played));
        }
        streak
    }

    /// Counts the tries between `earlier` and `later` to which a wrong clock gave other dates.
    /// Each stands for a day that seems to have been missed.
    fn misdated_tries(&self, earlier: Date, later: Option<Date>, today: Date) -> usize {
        let place = |day| self.0.iter().rposition(|&own| own == day);
        let start = place(earlier).map_or(0, |place| place + 1);
        let end = later.map_or(self.0.len(), |day| place(day).unwrap_or(0));
        let between = self.0.get(start..end).unwrap_or_default();
        between.iter().filter(|day| !(earlier..=later.unwrap_or(today)).contains(day)).count()
    }
}

//! A player's tries at a game's daily challenge, and the streak that they make.

use serde::{Deserialize, Serialize};

use super::{Date, LocalTime, Progress, clock};
use crate::console::GameInfo;

/// Two machines' clocks, or one before and after it is set, may differ by this much in good faith.
const CLOCK_SLACK_SECONDS: i64 = 3600;
/// The start of 2026. A clock that shows less has been reset, and says nothing about past tries.
const EARLIEST_TRUE_TIME: i64 = 1_767_225_600;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyTry {
    pub(crate) score: u64,
    pub(crate) ticks: u32,
    #[serde(default)]
    state: TryState,
    /// The timestamp of the try's end, which version 1 lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<i64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum TryState {
    /// Version 1 filed a try at its start, so its game may still be saved and go on.
    #[default]
    Begun,
    /// The clock was ahead during the try, so its day is open again when it really comes.
    Early,
    Final,
}

impl DailyTry {
    pub(crate) fn finished(score: u64, ticks: u32, now: LocalTime) -> Self {
        Self { score, ticks, state: TryState::Final, at: Some(now.timestamp) }
    }

    fn lies_ahead_of(&self, now: LocalTime) -> bool {
        let is_later = |at: i64| at > now.timestamp.saturating_add(CLOCK_SLACK_SECONDS);
        self.state == TryState::Final
            && now.timestamp >= EARLIEST_TRUE_TIME
            && self.at.is_some_and(is_later)
    }
}

impl Progress {
    /// Returns the day's result, unless the day is open. `has_save` says that a try of that day is saved.
    pub(crate) fn daily_result(&self, day: Date, today: Date, has_save: bool) -> Option<DailyTry> {
        self.dailies.get(&day).copied().filter(|result| match result.state {
            TryState::Begun => !has_save,
            TryState::Early => day < today && !has_save,
            TryState::Final => true,
        })
    }

    /// Returns the day's result if nothing can replace it.
    pub(crate) fn final_try(&self, day: Date) -> Option<DailyTry> {
        self.dailies.get(&day).copied().filter(|result| result.state == TryState::Final)
    }

    /// True if the clock has been set back since some try was played.
    pub(crate) fn has_tries_ahead_of(&self, now: LocalTime) -> bool {
        self.dailies.values().any(|result| result.lies_ahead_of(now))
    }

    pub(super) fn reopen_days_ahead_of(&mut self, now: LocalTime) {
        let ahead = self.dailies.values_mut().filter(|result| result.lies_ahead_of(now));
        ahead.for_each(|result| result.state = TryState::Early);
    }

    pub(super) fn file_try(&mut self, day: Date, result: DailyTry) {
        if self.final_try(day).is_none() {
            self.dailies.insert(day, result);
            self.daily_order.push(day);
        }
    }

    /// Counts the days in a row up to `day`. A streak is not broken until `day` has passed unplayed.
    pub(crate) fn streak(&self, day: Date) -> u32 {
        let (mut streak, mut later) = (0, None);
        for &played in self.dailies.range(..=day).map(|(played, _)| played).rev() {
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
        let place = |day| self.daily_order.iter().rposition(|&own| own == day);
        let start = place(earlier).map_or(0, |place| place + 1);
        let end = later.map_or(self.daily_order.len(), |day| place(day).unwrap_or(0));
        let between = self.daily_order.get(start..end).unwrap_or_default();
        between.iter().filter(|day| !(earlier..=later.unwrap_or(today)).contains(day)).count()
    }

    /// Returns a day's result as a line to pass on, which tells nothing of what was dealt.
    pub(crate) fn share_line(&self, info: &GameInfo, day: Date, result: DailyTry) -> String {
        let (score, time, streak) = (result.score, clock(result.ticks), self.streak(day));
        format!("Quarterbox {} {day}: {score} in {time}, streak {streak}", info.title)
    }

    pub(super) fn merge_dailies(&mut self, other: &Self) {
        let is_new = |day: &&Date| !self.daily_order.contains(day);
        let unknown: Vec<_> = other.daily_order.iter().filter(is_new).copied().collect();
        // At the front, they cannot pass for misdated tries between two of this machine's.
        self.daily_order.splice(..0, unknown);
        for (&day, &theirs) in &other.dailies {
            let own = self.dailies.entry(day).or_insert(theirs);
            let is_further = match own.state {
                TryState::Begun => theirs.state != TryState::Begun || theirs.ticks > own.ticks,
                TryState::Early => theirs.state == TryState::Final && theirs.at != own.at,
                TryState::Final => false,
            };
            if is_further {
                *own = theirs;
            }
        }
    }
}

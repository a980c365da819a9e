//! A player's tries at the daily challenges, and the texts that pass their results on.

use serde::{Deserialize, Serialize};

use super::{Date, LocalTime, Profile, Progress, clock};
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

    /// True if both are the result of one game.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.score, self.ticks) == (other.score, other.ticks)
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

    /// True if the clock has been set back to before the day of some try.
    pub(crate) fn has_tries_ahead_of(&self, now: LocalTime) -> bool {
        let mut from_today = self.dailies.range(now.date..);
        from_today.any(|(&day, result)| day > now.date && result.lies_ahead_of(now))
    }

    pub(super) fn reopen_days_ahead_of(&mut self, now: LocalTime) {
        for (&day, result) in &mut self.dailies {
            if day > now.date && result.lies_ahead_of(now) {
                result.state = TryState::Early;
            }
        }
    }

    pub(super) fn file_try(&mut self, day: Date, result: DailyTry, today: Date) {
        if self.final_try(day).is_none() {
            self.dailies.insert(day, result);
            self.daily_order.add(day, today);
        }
    }

    pub(crate) fn streak(&self, day: Date) -> u32 {
        self.daily_order.streak(self.dailies.range(..=day).map(|(&played, _)| played).rev(), day)
    }

    /// Returns a day's result as a line to pass on, which tells nothing of what was dealt.
    pub(crate) fn share_line(&self, info: &GameInfo, day: Date, result: DailyTry) -> String {
        let (score, time, streak) = (result.score, clock(result.ticks), self.streak(day));
        format!("Quarterbox {} {day}: {score} in {time}, streak {streak}", info.title)
    }

    pub(super) fn merge_dailies(&mut self, other: &Self) {
        self.daily_order.merge(&other.daily_order);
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

/// Pairs each game that has a daily challenge with one day's result, if there is one.
pub(crate) type DayResults = Vec<(&'static GameInfo, Option<DailyTry>)>;

impl Profile {
    /// Counts the days in a row on which any game's challenge was played.
    pub(crate) fn streak(&self, day: Date) -> u32 {
        let latest = |day: Date| {
            let each = self.games.values().filter_map(|it| it.dailies.range(..=day).next_back());
            each.map(|(&played, _)| played).max()
        };
        let played = std::iter::successors(latest(day), |later| latest(later.moved(-1)?));
        // Before version 3 only each game kept the order of its days.
        let of_each_game = self.games.values().map(|progress| progress.streak(day));
        of_each_game.fold(self.daily_order.streak(played, day), u32::max)
    }

    /// Returns a whole day as a text to pass on, unless nothing has been played.
    pub(crate) fn share_day(&self, day: Date, results: &DayResults) -> Option<String> {
        let lines = results.iter().filter_map(|&(game, result)| {
            Some(format!("\n{}: {} in {}", game.title, result?.score, clock(result?.ticks)))
        });
        let (lines, all): (Vec<_>, _) = (lines.collect(), results.len());
        let (done, streak) = (lines.len(), self.streak(day));
        let heading = format!("Quarterbox {day}: {done} of {all}, streak {streak}");
        (done > 0).then(|| heading + &lines.concat())
    }
}

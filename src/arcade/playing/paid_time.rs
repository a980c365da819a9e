//! How long one credit may hold a cabinet.

use crate::arcade::formats::{Setting, Settings};
use crate::console::TICKS_PER_SECOND;

/// From so many seconds left, the time is shown and a coin extends it.
const LAST_MINUTE: u32 = 60;
/// The pause menu has commands that a game needs, so it always opens for this long.
const SHORTEST_PAUSE_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The ticks that are left. `None` is no limit.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct PaidTime {
    play: Option<u32>,
    pause: Option<u32>,
}

impl PaidTime {
    pub(crate) fn of_credits(credits: u64, settings: &Settings) -> Self {
        let ticks =
            |seconds: u32| (seconds > 0).then_some(credits as u32 * seconds * TICKS_PER_SECOND);
        let play = ticks(60 * settings.get(Setting::MinutesPerCredit));
        Self { play: settings.price().and(play), pause: ticks(settings.get(Setting::PauseSeconds)) }
    }

    pub(crate) fn extend(&mut self, more: Self) {
        let sum = |left: Option<u32>, more: Option<u32>| Some(left?.saturating_add(more?));
        *self = Self { play: sum(self.play, more.play), pause: sum(self.pause, more.pause) };
    }

    /// Once the time for pauses is used up, each further one is paid for with playing time.
    pub(crate) fn count_play(&mut self) {
        let loan = self.pause.map_or(0, |left| SHORTEST_PAUSE_TICKS.saturating_sub(left));
        self.pause = self.pause.map(|left| left + loan);
        self.play = self.play.map(|left| left.saturating_sub(1 + loan));
    }

    pub(crate) fn count_pause(&mut self) {
        self.pause = self.pause.map(|left| left.saturating_sub(1));
    }

    pub(crate) fn play_seconds(self) -> Option<u32> {
        self.play.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    pub(crate) fn pause_seconds(self) -> Option<u32> {
        self.pause.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    pub(crate) fn is_running_out(self) -> bool {
        self.play_seconds().is_some_and(|seconds| seconds <= LAST_MINUTE)
    }

    /// True once in each of the last ten seconds, and as the last minute begins.
    pub(crate) fn warns_now(self) -> bool {
        let on_the_second = self.play.is_some_and(|ticks| ticks.is_multiple_of(TICKS_PER_SECOND));
        on_the_second && matches!(self.play_seconds(), Some(1..=10 | LAST_MINUTE))
    }
}

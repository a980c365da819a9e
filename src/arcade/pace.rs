//! Counts out sixty ticks a second, however often a host asks.

use core::time::Duration;

use crate::console::TICKS_PER_SECOND;

/// After a stall the game catches up by this many ticks at most, which is 100 ms.
const MOST_OWED: f64 = 6.0;

/// Every `now` is measured from one moment of the host's choice. The first tick is due at once.
#[derive(Default)]
pub(crate) struct Pace {
    last: Option<Duration>,
    /// The ticks that have yet to run. It is negative after one has run early.
    owed: f64,
}

impl Pace {
    /// Takes the ticks that are due, for a host that chooses when it wakes.
    pub(crate) fn take_due(&mut self, now: Duration) -> u32 {
        self.advance(now);
        self.take(self.owed)
    }

    /// Takes the ticks for one refresh of the screen, for a host that is woken by each refresh.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn take_for_refresh(&mut self, now: Duration) -> u32 {
        let passed = self.advance(now);
        // Near 60 Hz every refresh gets one, or else a coarse clock would make it none and then two.
        let is_in_step = (passed - 1.0).abs() < 0.2 && (self.owed - 1.0).abs() < 0.9;
        self.take(if is_in_step { 1.0 } else { self.owed + 0.25 })
    }

    /// Returns the time at which `ticks` more will be due.
    pub(crate) fn when_due(&self, ticks: u32) -> Duration {
        let seconds = (f64::from(ticks) - self.owed).max(0.0) / f64::from(TICKS_PER_SECOND);
        self.last.unwrap_or_default() + Duration::from_secs_f64(seconds)
    }

    /// Returns the ticks that have passed since the last call.
    fn advance(&mut self, now: Duration) -> f64 {
        let ticks_since = |last| (now.saturating_sub(last) * TICKS_PER_SECOND).as_secs_f64();
        let passed = self.last.replace(now).map_or(1.0, ticks_since);
        self.owed = (self.owed + passed).min(MOST_OWED);
        passed
    }

    fn take(&mut self, ticks: f64) -> u32 {
        let whole = ticks as u32;
        self.owed -= f64::from(whole);
        whole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Take = fn(&mut Pace, Duration) -> u32;
    const BOTH: [Take; 2] = [Pace::take_due, Pace::take_for_refresh];

    /// Returns the ticks of each refresh, on a clock of whole milliseconds.
    fn a_minute_at(hertz: f64, take: Take) -> Vec<u32> {
        let mut pace = Pace::default();
        let times = (0..=(60.0 * hertz) as u32).map(|count| f64::from(count) * 1000.0 / hertz);
        times.map(|now| take(&mut pace, Duration::from_millis(now as u64))).collect()
    }

    #[test]
    fn the_game_runs_as_fast_at_any_refresh_rate() {
        for hertz in [30.0, 50.0, 59.94, 60.0, 75.0, 120.0, 144.0] {
            let totals = BOTH.map(|take| a_minute_at(hertz, take).iter().sum::<u32>());
            assert!(totals.iter().all(|ticks| ticks.abs_diff(3601) <= 2), "{totals:?} at {hertz}");
        }
    }

    #[test]
    fn ticks_fall_evenly_at_60_and_120_hertz() {
        let ticks = |hertz| a_minute_at(hertz, Pace::take_for_refresh);
        assert!(ticks(60.0).iter().all(|&due| due == 1));
        assert!(ticks(120.0)[1..].chunks(2).all(|pair| pair == [0, 1]));
        assert!(ticks(59.94).iter().filter(|&&due| due != 1).count() <= 4);
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        for take in BOTH {
            let mut pace = Pace::default();
            assert_eq!([0, 60, 60].map(|now| take(&mut pace, Duration::from_secs(now))), [1, 6, 0]);
            assert_eq!(pace.when_due(6), Duration::from_millis(60_100));
        }
    }
}

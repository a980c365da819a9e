//! Sixty ticks a second, for a host that is called once for each refresh of the screen.

use crate::console::TICKS_PER_SECOND;

/// After a stall the game catches up by 100 ms at most; the rest is lost, not fast-forwarded.
const MOST_OWED: f64 = 6.0;

#[derive(Default)]
pub(crate) struct Pace {
    last: Option<f64>,
    /// In ticks. It is negative after one was run early.
    owed: f64,
}

impl Pace {
    /// The ticks to run for a refresh at this time, in milliseconds.
    pub(crate) fn due(&mut self, now: f64) -> u32 {
        let since = now - self.last.replace(now).unwrap_or(now);
        let passed = since * f64::from(TICKS_PER_SECOND) / 1000.0;
        self.owed = (self.owed + passed.max(0.0)).min(MOST_OWED);
        // Near 60 Hz every refresh gets one, or else a coarse clock would make it none and then two.
        let is_in_step = (passed - 1.0).abs() < 0.2 && (self.owed - 1.0).abs() < 0.9;
        let due = if is_in_step { 1.0 } else { (self.owed + 0.25).floor().max(0.0) };
        self.owed -= due;
        due as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a clock of whole milliseconds.
    fn a_minute_at(hertz: f64) -> Vec<u32> {
        let mut pace = Pace::default();
        let refreshes = 0..=(60.0 * hertz) as u32;
        refreshes.map(|count| pace.due((f64::from(count) * 1000.0 / hertz).floor())).collect()
    }

    #[test]
    fn the_game_runs_as_fast_at_any_refresh_rate() {
        for hertz in [30.0, 50.0, 59.94, 60.0, 75.0, 120.0, 144.0] {
            let ticks: u32 = a_minute_at(hertz).iter().sum();
            assert!(ticks.abs_diff(3600) <= 2, "{ticks} at {hertz} Hz");
        }
    }

    #[test]
    fn ticks_fall_evenly_at_60_and_120_hertz() {
        assert!(a_minute_at(60.0)[1..].iter().all(|&due| due == 1));
        assert!(a_minute_at(120.0)[1..].chunks(2).all(|pair| pair == [0, 1]));
        assert!(a_minute_at(59.94)[1..].iter().filter(|&&due| due != 1).count() <= 4);
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let mut pace = Pace::default();
        assert_eq!([0.0, 60_000.0, 60_000.0].map(|now| pace.due(now)), [0, 6, 0]);
    }
}

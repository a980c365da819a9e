//! Measures how evenly frames come.

use std::time::{Duration, Instant};

#[derive(Default)]
pub(super) struct FrameTimer {
    frames: u64,
    last: Option<Instant>,
    gaps: Vec<Duration>,
}

impl FrameTimer {
    pub(super) fn note_frame(&mut self, now: Instant) {
        self.frames += 1;
        self.gaps.extend(self.last.replace(now).map(|last| now - last));
    }

    /// Leaves out the next gap, which is long on purpose because nothing moves.
    pub(super) fn rest(&mut self) {
        self.last = None;
    }

    pub(super) fn report(mut self, whole: Duration) -> String {
        self.gaps.sort();
        let [low, median, high, worst] = [1, 50, 99, 100].map(|percent| {
            let place = self.gaps.len().saturating_sub(1) * percent / 100;
            self.gaps.get(place).map_or(0.0, |gap| gap.as_secs_f32() * 1000.0)
        });
        format!(
            "{} frames in {:.2} s; gaps in ms: p1 {low:.1}, p50 {median:.1}, p99 {high:.1}, worst {worst:.1}",
            self.frames,
            whole.as_secs_f32()
        )
    }
}

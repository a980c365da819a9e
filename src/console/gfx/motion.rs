//! Provides timers and easing curves for animation, which is counted in ticks.

use super::Point;

pub(crate) const TICKS_PER_SECOND: u32 = 60;

/// A timer counts ticks down, and tells how far it has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Timer {
    elapsed: u32,
    length: u32,
}

impl Timer {
    pub(crate) const fn new(length: u32) -> Self {
        Self { elapsed: 0, length }
    }

    /// Returns a timer that runs for as long as a press may still be meant for the previous screen.
    pub(crate) const fn guard() -> Self {
        Self::new(28)
    }

    /// Counts a tick, and returns true in the one in which the timer runs out.
    pub(crate) fn tick(&mut self) -> bool {
        let was_running = self.running();
        self.elapsed += u32::from(was_running);
        was_running && !self.running()
    }

    pub(crate) const fn running(self) -> bool {
        self.elapsed < self.length
    }

    pub(crate) const fn elapsed(self) -> u32 {
        self.elapsed
    }

    /// Returns the share of the time that has passed, from 0 to 1.
    pub(crate) fn progress(self) -> f32 {
        if self.running() { self.elapsed as f32 / self.length as f32 } else { 1.0 }
    }
}

/// Ticks the timer of something that is shown for a while, and takes it away when that runs out.
pub(crate) fn count_down<T>(shown: &mut Option<(T, Timer)>) {
    let Some((_, timer)) = shown else { return };
    timer.tick();
    if !timer.running() {
        *shown = None;
    }
}

/// Starts fast and lands softly.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress) * (1.0 - progress)
}

pub(crate) fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Goes from 0 up to 1 and back, like a thrown ball.
pub(crate) fn hop(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

pub(crate) fn lerp(from: i32, to: i32, progress: f32) -> i32 {
    from + ((to - from) as f32 * progress).round() as i32
}

impl Point {
    pub(crate) fn lerp(self, to: Self, progress: f32) -> Self {
        Self::new(lerp(self.x, to.x, progress), lerp(self.y, to.y, progress))
    }
}

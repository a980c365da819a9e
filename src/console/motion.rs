//! Small pieces of animation, all counted in ticks.

use super::Point;

/// A countdown that also tells how far it has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Timer {
    elapsed: u32,
    length: u32,
}

impl Timer {
    pub(crate) const fn new(length: u32) -> Self {
        Self { elapsed: 0, length }
    }

    /// True in the tick in which it runs out.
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

    /// From 0 to 1.
    pub(crate) fn progress(self) -> f32 {
        if self.running() { self.elapsed as f32 / self.length as f32 } else { 1.0 }
    }

    /// A sideways wobble that dies down: the console's way of saying no.
    pub(crate) fn shake(self) -> i32 {
        let swing = [1.0, 1.0, -1.0, -1.0][self.elapsed as usize % 4];
        (swing * 3.0 * (1.0 - self.progress())).round() as i32
    }
}

/// Starts fast and lands softly.
pub(crate) fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress) * (1.0 - progress)
}

pub(crate) fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// From 0 up to 1 and back, like a thrown ball.
pub(crate) fn hop(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

pub(crate) fn lerp(from: i32, to: i32, progress: f32) -> i32 {
    from + ((to - from) as f32 * progress).round() as i32
}

/// How far `to` is from `from` on a ring of `length` places, the shorter way round.
pub(crate) fn way_round(from: i32, to: i32, length: i32) -> i32 {
    (to - from + length / 2).rem_euclid(length) - length / 2
}

/// Whether a cursor that is `steps` from a replayed move, due in `ticks`, should take one now.
pub(crate) fn time_to_step(steps: i32, ticks: u32) -> bool {
    const PACE: u32 = 5;
    steps != 0 && ticks.is_multiple_of(PACE) && ticks <= (steps.unsigned_abs() + 1) * PACE
}

impl Point {
    pub(crate) fn lerp(self, to: Self, progress: f32) -> Self {
        Self::new(lerp(self.x, to.x, progress), lerp(self.y, to.y, progress))
    }
}

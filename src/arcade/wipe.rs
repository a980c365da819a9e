//! The change from one screen to the next: slats of the old picture close, from left to right.

use crate::console::{Color, Frame, HEIGHT, Rect, Timer, WIDTH};

const SLAT: i32 = 20;

pub(super) struct Wipe {
    old: Frame,
    timer: Timer,
}

impl Wipe {
    pub(super) fn from(old: Frame) -> Self {
        Self { old, timer: Timer::new(12) }
    }

    /// Returns the wipe a tick later, or `None` when it is done.
    pub(super) fn advanced(mut self) -> Option<Self> {
        self.timer.tick();
        self.timer.running().then_some(self)
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        for x in (0..WIDTH).step_by(SLAT as usize) {
            let open = ((self.timer.progress() * 2.0 + 0.1 - x as f32 / WIDTH as f32) * SLAT as f32)
                as i32;
            let slat = Rect::new(x + open.max(0), 0, SLAT - open.max(0), HEIGHT);
            frame.copy(&self.old, slat);
            if (1..SLAT).contains(&open) {
                frame.fill(Rect { w: 1, ..slat }, Color::Black);
            }
        }
    }
}

//! Keeps the second half of a double tap from acting on the screen that the first half has opened.

use crate::console::{Point, SeatInputs, Timer};

/// Desktops take two clicks within 0.4 seconds for a double click.
const GUARD_TICKS: u32 = 24;
/// Two taps of a double tap land no further apart than this, in pixels of the frame.
const SAME_PLACE: i32 = 20;

#[derive(Default)]
pub(super) struct Guard {
    timer: Timer,
    /// The pointer was last seen here, though a click on a prompt has put it away since.
    pointer: Option<Point>,
    /// The pointer was here as the screen appeared.
    pointer_then: Option<Point>,
}

impl Guard {
    pub(super) fn raise(&mut self) {
        (self.timer, self.pointer_then) = (Timer::new(GUARD_TICKS), self.pointer);
    }

    pub(super) fn is_up(&self) -> bool {
        self.timer.running()
    }

    /// Takes this tick's presses away while the guard is up. A player who steers has seen the
    /// screen, and need not wait.
    pub(super) fn filter(&mut self, inputs: &mut SeatInputs) {
        let input = inputs.either();
        let is_elsewhere =
            |at: Point| self.pointer_then.is_none_or(|then| (at - then).steps() > SAME_PLACE);
        if input.is_steered() || input.hover().is_some_and(is_elsewhere) {
            self.timer = Timer::default();
        }
        self.pointer = input.pointer().or(self.pointer);
        if self.timer.running() {
            // A run of clicks in one place is aimed at the old screen, however long it lasts.
            if input.click().is_some() {
                self.timer = Timer::new(GUARD_TICKS);
            }
            inputs.ignore_presses();
        }
        self.timer.tick();
    }
}

//! Reads sticks, triggers and wheels in the same way for every host.

use crate::console::InputEvent;

/// A stick counts as pushed from `ON`, until it is back at `OFF`. A driver's dead zone can be as
/// small as 0.4%.
pub(crate) const ON: f32 = 0.55;
pub(crate) const OFF: f32 = 0.35;

/// Returns whether a control counts as pushed. `reach` runs from 0, released, to 1.
pub(crate) fn is_pushed(reach: f32, was_pushed: bool) -> bool {
    reach > if was_pushed { OFF } else { ON }
}

/// Returns true for a stick between its centre and its end, where an encoder's switches never are.
pub(crate) fn is_part_way(reach: f32) -> bool {
    (0.15..0.85).contains(&reach)
}

/// Returns how far a stick leans right and down, in percent. It goes in steps, so that a trembling
/// stick wakes nothing.
pub(crate) fn tilt(x: f32, y: f32) -> (i32, i32) {
    const STEP: f32 = 4.0;
    let percent = |value: f32| ((value * 100.0 / STEP).round() * STEP) as i32;
    if x.hypot(y) > OFF { (percent(x), percent(y)) } else { (0, 0) }
}

/// Turns the scrolling of a mouse wheel or a touchpad into steps.
#[derive(Default)]
pub(crate) struct Wheel {
    /// The upward scrolling that has not yet made a whole row.
    rest: f64,
}

impl Wheel {
    /// A touchpad scrolls this far for one row.
    pub(crate) const PIXELS_A_ROW: f64 = 48.0;

    /// Up and down step through a list. Sideways does nothing, however a finger wobbles.
    pub(crate) fn turn(&mut self, sideways: f64, upward: f64) -> Option<InputEvent> {
        if upward.abs() <= sideways.abs() {
            return None;
        }
        let goes_on = self.rest * upward > 0.0;
        let rows = upward + if goes_on { self.rest } else { 0.0 };
        self.rest = rows.fract();
        // One step at most: a wheel that is set to three lines is still one notch.
        (rows.abs() >= 1.0).then_some(InputEvent::Wheel(if rows > 0.0 { -1 } else { 1 }))
    }
}

//! Treats mouse, touchpad and touch screen as one pointer.

use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase};

use crate::arcade::analogue::Wheel;
use crate::console::{Action, InputEvent, Point};

/// One move or click of the pointer. Places are in pixels of the window.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    At(Point),
    Button(InputEvent),
}

#[derive(Default)]
pub(super) struct Pointer {
    at: Option<Point>,
    /// The next place reported is where the pointer already was.
    is_arriving: bool,
    wheel: Wheel,
    /// Of several fingers, only the first counts.
    finger: Option<u64>,
}

fn point(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x as i32, position.y as i32)
}

impl Pointer {
    /// A window that opens, comes back or gets the focus under the pointer reports a move that
    /// nobody made, which would take a menu's cursor off its row.
    pub(super) fn arrive(&mut self) {
        self.is_arriving = true;
    }

    pub(super) fn moved(&mut self, position: PhysicalPosition<f64>) -> Vec<Gesture> {
        let at = point(position);
        let is_a_move = !self.is_arriving && self.at.is_some_and(|before| before != at);
        (self.at, self.is_arriving) = (Some(at), false);
        Vec::from_iter(is_a_move.then_some(Gesture::At(at)))
    }

    pub(super) fn clicked(&self, button: MouseButton, down: bool) -> Vec<Gesture> {
        let action = match button {
            MouseButton::Left => Action::A,
            MouseButton::Right => Action::B,
            _ => return Vec::new(),
        };
        if !down {
            return vec![Gesture::Button(InputEvent::Release(action))];
        }
        let press = Gesture::Button(InputEvent::Press(action));
        self.at.map(Gesture::At).into_iter().chain([press]).collect()
    }

    pub(super) fn scrolled(&mut self, delta: MouseScrollDelta) -> Vec<Gesture> {
        let (sideways, upward) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (x.into(), y.into()),
            MouseScrollDelta::PixelDelta(by) => {
                (by.x / Wheel::PIXELS_A_ROW, by.y / Wheel::PIXELS_A_ROW)
            }
        };
        let tap =
            |action| [InputEvent::Press(action), InputEvent::Release(action)].map(Gesture::Button);
        self.wheel.turn(sideways, upward).into_iter().flat_map(tap).collect()
    }

    pub(super) fn touched(
        &mut self,
        finger: u64,
        phase: TouchPhase,
        position: PhysicalPosition<f64>,
    ) -> Vec<Gesture> {
        if self.finger.is_some_and(|first| first != finger) {
            return Vec::new();
        }
        match phase {
            TouchPhase::Started => {
                (self.finger, self.at) = (Some(finger), Some(point(position)));
                self.clicked(MouseButton::Left, true)
            }
            TouchPhase::Moved => self.moved(position),
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.finger = None;
                self.clicked(MouseButton::Left, false)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(deltas: impl IntoIterator<Item = MouseScrollDelta>) -> Vec<Action> {
        let mut pointer = Pointer::default();
        let gestures = deltas.into_iter().flat_map(|delta| pointer.scrolled(delta));
        let pressed = |gesture| match gesture {
            Gesture::Button(InputEvent::Press(action)) => Some(action),
            _ => None,
        };
        gestures.filter_map(pressed).collect()
    }

    #[test]
    fn a_wheel_steps_once_a_notch_and_never_sideways() {
        let notches = [(0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (2.0, -1.5), (0.0, -3.0)];
        let deltas = notches.map(|(x, y)| MouseScrollDelta::LineDelta(x, y));
        assert_eq!(presses(deltas), [Action::Up, Action::Down]);
    }

    #[test]
    fn a_touchpad_steps_once_its_small_moves_add_up() {
        let slide = |y, times| vec![MouseScrollDelta::PixelDelta((1.0, y).into()); times];
        assert_eq!(presses([slide(-10.0, 4), slide(10.0, 4)].concat()), []);
        assert_eq!(presses(slide(-10.0, 10)), [Action::Down; 2]);
    }

    #[test]
    fn where_the_pointer_arrives_is_no_move_but_is_where_it_clicks() {
        let mut pointer = Pointer::default();
        assert_eq!(pointer.moved((1.0, 1.0).into()), []);
        pointer.arrive();
        assert_eq!(pointer.moved((30.0, 40.0).into()), []);
        assert_eq!(pointer.clicked(MouseButton::Left, true)[0], Gesture::At(Point::new(30, 40)));
        assert_eq!(pointer.moved((31.0, 40.0).into()), [Gesture::At(Point::new(31, 40))]);
    }

    #[test]
    fn a_touch_is_a_click_where_it_falls_and_a_second_finger_is_none() {
        let (mut pointer, at) = (Pointer::default(), PhysicalPosition::new(30.0, 40.0));
        assert_eq!(
            pointer.touched(7, TouchPhase::Started, at),
            [Gesture::At(Point::new(30, 40)), Gesture::Button(InputEvent::Press(Action::A))]
        );
        assert_eq!(pointer.touched(8, TouchPhase::Started, at), []);
        assert_eq!(
            pointer.touched(7, TouchPhase::Ended, at),
            [Gesture::Button(InputEvent::Release(Action::A))]
        );
    }
}

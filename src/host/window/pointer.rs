//! Reads the mouse and the touchpad.

use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta};

use crate::arcade::analogue::Wheel;
use crate::console::{Action, InputEvent, Point};

/// One move or click of the pointer. Places are in pixels of the window.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum MouseEvent {
    At(Point),
    Input(InputEvent),
}

#[derive(Default)]
pub(super) struct Pointer {
    at: Option<Point>,
    /// The next place reported is where the pointer already was.
    is_arriving: bool,
    wheel: Wheel,
}

pub(super) fn point(position: PhysicalPosition<f64>) -> Point {
    Point::new(position.x as i32, position.y as i32)
}

impl Pointer {
    /// A window that opens, comes back or gets the focus under the pointer reports a move that
    /// nobody made, which would take a menu's cursor off its row.
    pub(super) fn arrive(&mut self) {
        self.is_arriving = true;
    }

    pub(super) fn moved(&mut self, position: PhysicalPosition<f64>) -> Vec<MouseEvent> {
        let at = point(position);
        let is_a_move = !self.is_arriving && self.at.is_some_and(|before| before != at);
        (self.at, self.is_arriving) = (Some(at), false);
        Vec::from_iter(is_a_move.then_some(MouseEvent::At(at)))
    }

    pub(super) fn clicked(&self, button: MouseButton, down: bool) -> Vec<MouseEvent> {
        let action = match button {
            MouseButton::Left => Action::A,
            MouseButton::Right => Action::B,
            _ => return Vec::new(),
        };
        if !down {
            return vec![MouseEvent::Input(InputEvent::Release(action))];
        }
        let press = MouseEvent::Input(InputEvent::Press(action));
        self.at.map(MouseEvent::At).into_iter().chain([press]).collect()
    }

    pub(super) fn scrolled(&mut self, delta: MouseScrollDelta) -> Vec<MouseEvent> {
        let (sideways, upward) = match delta {
            MouseScrollDelta::LineDelta(x, y) => (x.into(), y.into()),
            MouseScrollDelta::PixelDelta(by) => {
                (by.x / Wheel::PIXELS_A_ROW, by.y / Wheel::PIXELS_A_ROW)
            }
        };
        Vec::from_iter(self.wheel.turn(sideways, upward).map(MouseEvent::Input))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(deltas: impl IntoIterator<Item = MouseScrollDelta>) -> Vec<i32> {
        let mut pointer = Pointer::default();
        let events = deltas.into_iter().flat_map(|delta| pointer.scrolled(delta));
        let pressed = |event| match event {
            MouseEvent::Input(InputEvent::Wheel(by)) => Some(by),
            _ => None,
        };
        events.filter_map(pressed).collect()
    }

    #[test]
    fn a_wheel_steps_once_a_notch_and_never_sideways() {
        let notches = [(0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (2.0, -1.5), (0.0, -3.0)];
        let deltas = notches.map(|(x, y)| MouseScrollDelta::LineDelta(x, y));
        assert_eq!(steps(deltas), [-1, 1]);
    }

    #[test]
    fn a_touchpad_steps_once_its_small_moves_add_up() {
        let slide = |y, times| vec![MouseScrollDelta::PixelDelta((1.0, y).into()); times];
        assert_eq!(steps([slide(-10.0, 4), slide(10.0, 4)].concat()), [0; 0]);
        assert_eq!(steps(slide(-10.0, 10)), [1; 2]);
    }

    #[test]
    fn where_the_pointer_arrives_is_no_move_but_is_where_it_clicks() {
        let mut pointer = Pointer::default();
        assert_eq!(pointer.moved((1.0, 1.0).into()), []);
        pointer.arrive();
        assert_eq!(pointer.moved((30.0, 40.0).into()), []);
        assert_eq!(pointer.clicked(MouseButton::Left, true)[0], MouseEvent::At(Point::new(30, 40)));
        assert_eq!(pointer.moved((31.0, 40.0).into()), [MouseEvent::At(Point::new(31, 40))]);
    }
}

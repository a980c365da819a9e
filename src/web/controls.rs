//! Turns the mouse and the fingers on the picture into input for the arcade.

use web_sys::{Element, PointerEvent, WheelEvent};

use super::WebApp;
use super::dom::{JsResult, element};
use crate::arcade::TouchPhase;
use crate::arcade::analogue::Wheel;
use crate::console::{Action, HEIGHT, InputEvent, Point, Seat, WIDTH};

/// Returns where the pointer is over an element, from 0 to 1 each way.
pub(super) fn place_in(id: &str, event: &PointerEvent) -> (f64, f64) {
    let area = element::<Element>(id).get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    ((x - area.left()) / area.width(), (y - area.top()) / area.height())
}

pub(super) fn is_a_finger(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

/// Returns the pixel of the frame under the pointer, which may lie outside it.
fn pixel(event: &PointerEvent) -> Point {
    let (x, y) = place_in("screen", event);
    let along = |share: f64, size: i32| (share * f64::from(size)).floor() as i32;
    Point::new(along(x, WIDTH), along(y, HEIGHT))
}

impl WebApp {
    pub(super) fn pointer_event(&mut self, phase: TouchPhase, event: &PointerEvent) -> JsResult {
        if is_a_finger(event) {
            self.arcade.touch(event.pointer_id().unsigned_abs().into(), phase, pixel(event));
            return Ok(());
        }
        match phase {
            TouchPhase::Down => return self.mouse_down(event),
            // A window that opens or comes back under the mouse reports a move that nobody made,
            // which would take a menu's cursor off its row.
            TouchPhase::Move if event.movement_x() == 0 && event.movement_y() == 0 => {}
            TouchPhase::Move => self.point_at(event),
            // The event comes only when the last button is let go.
            TouchPhase::Up | TouchPhase::Cancel => {
                for action in [Action::A, Action::B] {
                    self.arcade.send(Seat::One, InputEvent::Release(action));
                }
            }
        }
        Ok(())
    }

    fn point_at(&mut self, event: &PointerEvent) {
        let Point { x, y } = pixel(event);
        self.arcade.point_with_mouse();
        self.arcade.send(Seat::One, InputEvent::Press(Action::Point(x, y)));
    }

    fn mouse_down(&mut self, event: &PointerEvent) -> JsResult {
        let action = match event.button() {
            0 => Action::A,
            2 => Action::B,
            _ => return Ok(()),
        };
        self.point_at(event);
        self.arcade.send(Seat::One, InputEvent::Press(action));
        element::<Element>("screen").set_pointer_capture(event.pointer_id())
    }

    pub(super) fn wheel_turned(&mut self, event: &WheelEvent) -> JsResult {
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let row = if is_in_pixels { Wheel::PIXELS_A_ROW } else { 1.0 };
        if let Some(step) = self.wheel.turn(event.delta_x() / row, -event.delta_y() / row) {
            self.arcade.send(Seat::One, step);
        }
        Ok(())
    }
}

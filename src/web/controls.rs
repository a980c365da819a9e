//! Turns keys, the mouse and a finger on the picture into input for the arcade.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlButtonElement, KeyboardEvent, PointerEvent, WheelEvent};

use super::dom::{JsResult, element};
use super::{WebApp, files};
use crate::arcade::Source;
use crate::arcade::analogue::Wheel;
use crate::console::{Action, HEIGHT, InputEvent, PointerKind, Seat, WIDTH};

/// These keys are left to the browser, which moves the focus, reloads and so on with them.
const BROWSER_KEYS: [&str; 7] = ["Tab", "F1", "F3", "F5", "F6", "F11", "F12"];

/// Returns where the pointer is over an element, from 0 to 1 each way.
pub(super) fn place_in(id: &str, event: &PointerEvent) -> (f64, f64) {
    let area = element::<Element>(id).get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    ((x - area.left()) / area.width(), (y - area.top()) / area.height())
}

pub(super) fn pointing(event: &PointerEvent) -> PointerKind {
    if event.pointer_type() == "touch" { PointerKind::Finger } else { PointerKind::Mouse }
}

impl WebApp {
    pub(super) fn key_down(&mut self, event: &KeyboardEvent) -> JsResult {
        let code = event.code();
        let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
        let is_a_modifier = ["Control", "Alt"].contains(&event.key().as_str());
        let presses_a_button = ["Enter", "Space"].contains(&code.as_str())
            && event.target().is_some_and(|it| it.has_type::<HtmlButtonElement>());
        let is_ours = (is_a_modifier || !is_shortcut) && !BROWSER_KEYS.contains(&code.as_str());
        if is_ours && !presses_a_button && !files::is_shown() {
            event.prevent_default();
            if !event.repeat() {
                self.arcade.press(Source::Keyboard, &code);
            }
        }
        Ok(())
    }

    pub(super) fn key_up(&mut self, event: &KeyboardEvent) -> JsResult {
        self.arcade.release(&Source::Keyboard, &event.code());
        Ok(())
    }

    /// A window that opens or comes back under the mouse reports a move that nobody made, which
    /// would take a menu's cursor off its row.
    pub(super) fn pointer_moved(&mut self, event: &PointerEvent) -> JsResult {
        let is_still = event.movement_x() == 0 && event.movement_y() == 0;
        let is_a_resting_mouse = is_still && pointing(event) == PointerKind::Mouse;
        if !is_a_resting_mouse {
            self.point_at(event);
        }
        Ok(())
    }

    /// Of several fingers, only the first counts.
    fn point_at(&mut self, event: &PointerEvent) {
        if event.is_primary() {
            self.arcade.point_with(pointing(event));
            let (x, y) = place_in("screen", event);
            let pixel = |share: f64, size: i32| (share * f64::from(size)).floor() as i32;
            let at = Action::Point(pixel(x, WIDTH), pixel(y, HEIGHT));
            self.arcade.send(Seat::One, InputEvent::Press(at));
        }
    }

    pub(super) fn pointer_down(&mut self, event: &PointerEvent) -> JsResult {
        let action = match event.button() {
            0 if event.is_primary() => Action::A,
            2 => Action::B,
            _ => return Ok(()),
        };
        self.point_at(event);
        self.arcade.send(Seat::One, InputEvent::Press(action));
        element::<Element>("screen").set_pointer_capture(event.pointer_id())
    }

    /// Releases both buttons, because the event comes only when the last one is let go.
    pub(super) fn pointer_up(&mut self, event: &PointerEvent) -> JsResult {
        for action in [Action::A, Action::B].into_iter().filter(|_| event.is_primary()) {
            self.arcade.send(Seat::One, InputEvent::Release(action));
        }
        Ok(())
    }

    pub(super) fn wheel_turned(&mut self, event: &WheelEvent) -> JsResult {
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let row = if is_in_pixels { Wheel::PIXELS_A_ROW } else { 1.0 };
        if let Some(step) = self.wheel.turn(event.delta_x() / row, -event.delta_y() / row) {
            self.arcade.send(Seat::One, InputEvent::Press(step));
            self.arcade.send(Seat::One, InputEvent::Release(step));
        }
        Ok(())
    }
}

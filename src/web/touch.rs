//! Runs the stick and buttons that a touch screen gets. To the arcade they are a pad.

use web_sys::{Element, PointerEvent};

use super::WebApp;
use super::controls::place_in;
use super::dom::{JsResult, element, show};
use crate::arcade::{Arcade, Source};

/// Each button's id in the page is the name of its control.
pub(super) const BUTTONS: [&str; 5] = ["South", "East", "West", "North", "Start"];
/// The dead zone is this share of the stick's width.
const DEAD_ZONE: f64 = 0.09;
/// A thumb on a diagonal keeps its way until the other leads by this much.
const DIRECTION_BIAS: f64 = 1.25;

#[derive(Default)]
pub(super) struct TouchControls {
    pub(super) has_touch_screen: bool,
    /// The player wants these controls even where the picture can be touched.
    is_kept: bool,
    is_shown: bool,
    direction: Option<&'static str>,
}

impl TouchControls {
    pub(super) fn lean(&mut self, arcade: &mut Arcade, direction: Option<&'static str>) {
        if direction != self.direction {
            self.direction.inspect(|old| arcade.release(&Source::touch_pad(), old));
            direction.inspect(|new| arcade.press(Source::touch_pad(), new));
            self.direction = direction;
            element::<Element>("stick").set_class_name(direction.unwrap_or_default());
        }
    }

    pub(super) fn refresh(&mut self, arcade: &mut Arcade) {
        let is_wanted = self.has_touch_screen && (self.is_kept || arcade.needs_a_stick());
        if self.is_shown && !is_wanted {
            self.lean(arcade, None);
            BUTTONS.iter().for_each(|button| arcade.release(&Source::touch_pad(), button));
        }
        self.is_shown = is_wanted;
        show("pad", is_wanted);
        show("keep-stick", self.has_touch_screen);
    }
}

impl WebApp {
    pub(super) fn stick_moved(&mut self, event: &PointerEvent) -> JsResult {
        if event.buttons() == 0 {
            return Ok(());
        }
        let (x, y) = place_in("stick", event);
        let (x, y) = (x - 0.5, y - 0.5);
        let directions = [("DPadUp", -y), ("DPadDown", y), ("DPadLeft", -x), ("DPadRight", x)];
        let weighed = directions.map(|(direction, by)| {
            (
                direction,
                if self.touch.direction == Some(direction) { by * DIRECTION_BIAS } else { by },
            )
        });
        let furthest = weighed.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let direction = furthest.filter(|&(_, by)| by > DEAD_ZONE).map(|(direction, _)| direction);
        self.touch.lean(&mut self.arcade, direction);
        element::<Element>("stick").set_pointer_capture(event.pointer_id())
    }

    pub(super) fn switch_stick(&mut self) -> JsResult {
        self.touch.is_kept = !self.touch.is_kept;
        element::<Element>("keep-stick")
            .set_attribute("aria-pressed", &self.touch.is_kept.to_string())
    }
}

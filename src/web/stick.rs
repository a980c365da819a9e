//! The stick and buttons that a touch screen gets. To the arcade they are a pad.

use web_sys::{Element, PointerEvent};

use super::App;
use super::controls::place_in;
use super::dom::{Done, element, show};
use crate::arcade::{Arcade, Source};

/// Their ids in the page are the names of their controls.
pub(super) const BUTTONS: [&str; 5] = ["South", "East", "West", "North", "Start"];
/// As a share of the stick's width.
const DEAD_ZONE: f64 = 0.09;
/// A thumb on a diagonal keeps its way until the other leads by this much.
const LOYALTY: f64 = 1.25;

pub(super) fn source() -> Source {
    Source::Pad { slot: usize::MAX, name: "Touch screen".to_owned() }
}

#[derive(Default)]
pub(super) struct Stick {
    pub(super) has_touch_screen: bool,
    /// The player wants it even where the picture can be touched.
    is_kept: bool,
    is_shown: bool,
    way: Option<&'static str>,
}

impl Stick {
    pub(super) fn lean(&mut self, arcade: &mut Arcade, way: Option<&'static str>) {
        if way != self.way {
            self.way.inspect(|old| arcade.release(&source(), old));
            way.inspect(|new| arcade.press(source(), new));
            self.way = way;
            element::<Element>("stick").set_class_name(way.unwrap_or_default());
        }
    }

    pub(super) fn refresh(&mut self, arcade: &mut Arcade) {
        let is_wanted = self.has_touch_screen && (self.is_kept || arcade.needs_a_stick());
        if self.is_shown && !is_wanted {
            self.lean(arcade, None);
            BUTTONS.iter().for_each(|button| arcade.release(&source(), button));
        }
        self.is_shown = is_wanted;
        show("pad", is_wanted);
        show("keep-stick", self.has_touch_screen);
    }
}

impl App {
    pub(super) fn stick_moved(&mut self, event: &PointerEvent) -> Done {
        if event.buttons() == 0 {
            return Ok(());
        }
        let (x, y) = place_in("stick", event);
        let (x, y) = (x - 0.5, y - 0.5);
        let ways = [("DPadUp", -y), ("DPadDown", y), ("DPadLeft", -x), ("DPadRight", x)];
        let weighed = ways
            .map(|(way, by)| (way, if self.stick.way == Some(way) { by * LOYALTY } else { by }));
        let furthest = weighed.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let way = furthest.filter(|&(_, by)| by > DEAD_ZONE).map(|(way, _)| way);
        self.stick.lean(&mut self.arcade, way);
        element::<Element>("stick").set_pointer_capture(event.pointer_id())
    }

    pub(super) fn switch_stick(&mut self) -> Done {
        self.stick.is_kept = !self.stick.is_kept;
        element::<Element>("keep-stick")
            .set_attribute("aria-pressed", &self.stick.is_kept.to_string())
    }
}

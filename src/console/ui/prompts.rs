//! Draws the row of buttons and words that says what can be done.

use super::captions::{draw_key, key_width};
use super::{Device, View, hud};
use crate::console::gfx::{Color, Font, Frame, MID_X, Pen, Point, Rect};
use crate::console::players::{Action, PointerKind};

const LABEL: Pen = Pen::small(Color::White);

/// Prompts say what the buttons do now. For the pointer each is a button to click.
#[derive(Debug, Clone, Default)]
pub(crate) struct Prompts {
    items: Vec<(Action, &'static str)>,
    /// The anchor is the middle of the prompts' top edge.
    anchor: Point,
    stacked: bool,
    aimed: usize,
}

impl Prompts {
    const GAP: i32 = 7;
    const HEIGHT: i32 = 11;
    const PITCH: i32 = Self::HEIGHT + 4;

    /// Puts the prompts in a row in the middle of the bottom bar.
    pub(crate) fn new(items: impl Into<Vec<(Action, &'static str)>>) -> Self {
        Self {
            items: items.into(),
            anchor: Point::new(MID_X, hud::BOTTOM.y + 3),
            stacked: false,
            aimed: 0,
        }
    }

    /// Puts the prompts in a row centred on `x`, with its top at `y`.
    pub(crate) fn at(self, x: i32, y: i32) -> Self {
        Self { anchor: Point::new(x, y), ..self }
    }

    /// Marks the first `count` prompts as acting on the cursor. A pointer would move the cursor on its
    /// way to them, so they cannot be clicked, and show which click to use instead.
    pub(crate) fn aimed(self, count: usize) -> Self {
        Self { aimed: count, ..self }
    }

    /// Marks the first prompt as [aimed](Self::aimed) for a mouse. A finger jumps, and gets a button.
    pub(crate) fn aimed_by_mouse(self, pointing: PointerKind) -> Self {
        self.aimed(if pointing.is_finger() { 0 } else { 1 })
    }

    /// Stacks the prompts, with their left edges at `x`.
    pub(crate) fn stacked(self) -> Self {
        Self { stacked: true, ..self }
    }

    pub(crate) fn without(mut self, action: Action) -> Self {
        self.items.retain(|&(own, _)| own != action);
        self
    }

    /// Returns the middle of the part of the bottom bar that is free for prompts.
    pub(crate) fn bar_center(&self) -> i32 {
        if self.stacked { MID_X } else { self.anchor.x }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        if view.labels.device == Device::Pointer {
            return self.draw_for_pointer(frame, view);
        }
        let indent = |action| key_width(view, action) + 2;
        let mut usable = self.clone();
        usable.items.retain(|&(action, _)| !view.labels.of(action).is_empty());
        let width = |action, label: &str| indent(action) + Font::Small.width(label);
        for (area, &(action, label)) in usable.layout(width, 0).zip(&usable.items) {
            draw_key(frame, view, action, area.corner());
            LABEL.outlined().write(frame, area.x + indent(action), area.y + 2, label);
        }
    }

    fn draw_for_pointer(&self, frame: &mut Frame, view: &View) {
        let areas = self.buttons(view.pointing);
        for (place, (area, &(action, label))) in areas.zip(&self.items).enumerate() {
            if place < self.aimed {
                draw_key(frame, view, action, area.corner() - Point::new(4, 0));
                LABEL.outlined().write(frame, area.x + 8, area.y + 2, label);
            } else {
                super::button(frame, area.inset(-1));
                LABEL.centered().write(frame, area.center().x + 1, area.y + 2, label);
            }
        }
    }

    /// Returns the action of the button under the pointer.
    pub(crate) fn hit(&self, point: Point, pointing: PointerKind) -> Option<Action> {
        let mut buttons = self.buttons(pointing).zip(&self.items).skip(self.aimed);
        buttons.find(|(area, _)| area.inset(-1).contains(point)).map(|(_, item)| item.0)
    }

    /// Returns the areas of the prompts as buttons, which stand far enough apart for a finger.
    fn buttons(&self, pointing: PointerKind) -> impl Iterator<Item = Rect> {
        let size = pointing.target_size();
        self.layout(move |_, label| (Font::Small.width(label) + 7).max(size - Self::GAP), size)
    }

    /// A stack grows upward if its prompts must be `least_pitch` apart.
    fn layout(
        &self,
        width: impl Fn(Action, &str) -> i32,
        least_pitch: i32,
    ) -> impl Iterator<Item = Rect> {
        let pitch = Self::PITCH.max(least_pitch);
        let row: i32 =
            self.items.iter().map(|&(action, label)| width(action, label) + Self::GAP).sum();
        let mut next = self.anchor;
        if self.stacked {
            next.y -= (pitch - Self::PITCH) * (self.items.len() as i32 - 1);
        } else {
            next.x -= (row - Self::GAP) / 2;
        }
        self.items.iter().map(move |&(action, label)| {
            let area = Rect::new(next.x, next.y, width(action, label), Self::HEIGHT);
            if self.stacked {
                next.y += pitch;
            } else {
                next.x += area.w + Self::GAP;
            }
            area
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_finds_its_prompt() {
        let prompts = Prompts::new([(Action::B, "UNDO"), (Action::Y, "HINT")]);
        let hit = |x| prompts.hit(Point::new(x, 232), PointerKind::Mouse);
        assert_eq!([hit(140), hit(160), hit(180)], [Some(Action::B), None, Some(Action::Y)]);
        assert_eq!(prompts.aimed(1).hit(Point::new(140, 232), PointerKind::Mouse), None);
    }
}

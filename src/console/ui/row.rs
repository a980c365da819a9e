//! One line of a menu, and how it looks.

use std::borrow::Cow;

use super::Icon;
use crate::console::gfx::{Color, Font, Frame, Pen, Rect};

pub(crate) struct Row<Id> {
    pub(crate) id: Id,
    icon: Option<Icon>,
    pub(crate) label: String,
    font: Font,
    value: Option<Value>,
    /// Left and right change the value.
    pub(crate) turns: bool,
    pub(crate) enabled: bool,
    pub(crate) about: Cow<'static, str>,
}

enum Value {
    Text(String),
    /// A gauge lights so many of so many bars.
    Gauge(u32, u32),
}

impl<Id> Row<Id> {
    pub(crate) fn new(id: Id, label: impl Into<String>) -> Self {
        let (label, font, about) = (label.into(), Font::Arcade, "".into());
        Self { id, icon: None, label, font, value: None, turns: false, enabled: true, about }
    }

    /// Sets the row in the small font, with more room for its value.
    pub(crate) fn small(self) -> Self {
        Self { font: Font::Small, ..self }
    }

    /// Returns the right end of `line`, which holds the value and its two arrows.
    pub(super) fn value_area(&self, line: Rect) -> Rect {
        let w = if matches!(self.font, Font::Small) { 148 } else { 108 };
        Rect { x: line.right() - w, w, ..line }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn showing(self, value: impl Into<String>) -> Self {
        Self { value: Some(Value::Text(value.into())), ..self }
    }

    pub(crate) fn turning(self, value: impl Into<String>) -> Self {
        Self { turns: true, ..self.showing(value) }
    }

    pub(crate) fn gauge(self, value: u32, most: u32) -> Self {
        Self { turns: true, value: Some(Value::Gauge(value, most)), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn about(self, about: impl Into<Cow<'static, str>>) -> Self {
        Self { about: about.into(), ..self }
    }

    fn color(&self, chosen: bool) -> Color {
        match (self.enabled, chosen) {
            (false, _) => Color::Grey,
            (true, true) => Color::Yellow,
            (true, false) => Color::White,
        }
    }

    /// Draws the icon over the label, in the middle of `tile`.
    pub(super) fn draw_tile(&self, frame: &mut Frame, tile: Rect, chosen: bool) {
        let (lines, middle) = (Font::Small.wrap(&self.label, tile.w - 6), tile.center());
        let top = middle.y - (12 + 9 * lines.len() as i32) / 2;
        if let Some(icon) = self.icon {
            frame.blit(icon.sprite(), middle.x - icon.sprite().width() / 2, top);
        }
        for (y, line) in (top + 13..).step_by(9).zip(&lines) {
            Pen::small(self.color(chosen)).centered().write(frame, middle.x + 1, y, line);
            if !self.enabled {
                let width = Font::Small.width(line) + 1;
                frame.fill(Rect::new(middle.x - width / 2, y + 3, width, 1), Color::Stone);
            }
        }
    }

    pub(crate) fn draw_label(&self, frame: &mut Frame, line: Rect, chosen: bool) {
        let (indent, y) = (if self.icon.is_some() { 18 } else { 11 }, line.y + 3);
        match self.icon {
            Some(icon) => frame.blit(icon.sprite(), line.x + 3, line.y + 1),
            None if chosen => Pen::small(Color::Yellow).write(frame, line.x + 3, y, "▶"),
            None => {}
        }
        let end = if self.value.is_some() { self.value_area(line).x } else { line.right() };
        let label = self.font.fit(&self.label, end - line.x - indent - 1);
        Pen::new(self.font, self.color(chosen)).write(frame, line.x + indent, y, &label);
        if !self.enabled {
            let stroke = Rect::new(line.x + indent - 1, y + 3, self.font.width(&label) + 1, 1);
            frame.fill(stroke, Color::Stone);
        }
    }

    pub(super) fn draw_value(&self, frame: &mut Frame, line: Rect, with_arrows: bool) {
        let area = self.value_area(line);
        let (pen, middle, y) = (Pen::new(self.font, Color::Cyan), area.center().x - 1, area.y + 3);
        match self.value {
            None => return,
            Some(Value::Text(ref text)) => {
                pen.centered().write(frame, middle, y, &self.font.fit(text, area.w - 20));
            }
            Some(Value::Gauge(value, most)) => {
                for bar in 0..most as i32 {
                    let (height, color) = match bar < value as i32 {
                        true => (3 + bar * 7 / most as i32, Color::Cyan),
                        false => (1, Color::Stone),
                    };
                    let x = middle + 7 * bar - 7 * most as i32 / 2;
                    frame.fill(Rect::new(x, area.bottom() - 2 - height, 5, height), color);
                }
            }
        }
        if with_arrows && self.turns {
            pen.write(frame, area.x, y, "◀");
            pen.right().write(frame, area.right() - 2, y, "▶");
        }
    }
}

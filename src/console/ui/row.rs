//! One line of a menu, and how it looks.

use std::borrow::Cow;

use super::Icon;
use super::menu::VALUE_WIDTH;
use crate::console::gfx::{Color, Font, Frame, Pen, Rect};

pub(crate) struct Row<Id> {
    pub(crate) id: Id,
    icon: Option<Icon>,
    label: String,
    value: Option<Value>,
    /// Left and right change the value.
    pub(crate) turns: bool,
    pub(crate) enabled: bool,
    pub(crate) about: Cow<'static, str>,
}

enum Value {
    Text(String),
    /// So many bars of so many.
    Gauge(u32, u32),
}

impl<Id> Row<Id> {
    pub(crate) fn new(id: Id, label: impl Into<String>) -> Self {
        let label = label.into();
        Self { id, icon: None, label, value: None, turns: false, enabled: true, about: "".into() }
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

    pub(crate) fn draw_label(&self, frame: &mut Frame, line: Rect, chosen: bool) {
        let (indent, y) = (if self.icon.is_some() { 18 } else { 11 }, line.y + 3);
        match self.icon {
            Some(icon) => frame.blit(icon.sprite(), line.x + 3, line.y + 1),
            None if chosen => Pen::small(Color::Yellow).write(frame, line.x + 3, y, "▶"),
            None => {}
        }
        let color = match (self.enabled, chosen) {
            (false, _) => Color::Grey,
            (true, true) => Color::Yellow,
            (true, false) => Color::White,
        };
        let room = line.w - indent - 1 - if self.value.is_some() { VALUE_WIDTH } else { 0 };
        let label = Font::Arcade.fit(&self.label, room);
        Pen::arcade(color).write(frame, line.x + indent, y, &label);
        if !self.enabled {
            let stroke = Rect::new(line.x + indent - 1, y + 3, Font::Arcade.width(&label) + 1, 1);
            frame.fill(stroke, Color::Stone);
        }
    }

    pub(crate) fn draw_value(&self, frame: &mut Frame, area: Rect, chosen: bool) {
        let (pen, middle, y) = (Pen::arcade(Color::Cyan), area.center().x - 1, area.y + 3);
        match self.value {
            None => return,
            Some(Value::Text(ref text)) => {
                pen.centered().write(frame, middle, y, &Font::Arcade.fit(text, area.w - 20));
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
        if chosen && self.turns {
            pen.write(frame, area.x, y, "◀");
            pen.right().write(frame, area.right() - 2, y, "▶");
        }
    }
}

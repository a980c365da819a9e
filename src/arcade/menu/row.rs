//! One line of a menu, and how it looks.

use std::borrow::Cow;

use super::VALUE_WIDTH;
use crate::arcade::stored::{Range, Setting, Settings};
use crate::console::{Color, Font, Frame, Icon, OptionSpec, Pen, Rect, Volumes};

pub(in crate::arcade) struct Row<Id> {
    pub(super) id: Id,
    icon: Option<Icon>,
    label: String,
    value: Option<Value>,
    /// Left and right change the value.
    pub(in crate::arcade) turns: bool,
    pub(super) enabled: bool,
    pub(in crate::arcade) about: Cow<'static, str>,
}

enum Value {
    Text(String),
    /// So many bars of so many.
    Gauge(u32, u32),
}

impl<Id> Row<Id> {
    pub(in crate::arcade) fn new(id: Id, label: impl Into<String>) -> Self {
        let label = label.into();
        Self { id, icon: None, label, value: None, turns: false, enabled: true, about: "".into() }
    }

    pub(in crate::arcade) fn option(id: Id, (spec, value): (&OptionSpec, &str)) -> Self {
        Self::new(id, spec.label).turning(value).about(spec.about)
    }

    pub(in crate::arcade) fn setting(id: Id, setting: Setting, settings: &Settings) -> Self {
        let (spec, value) = (setting.spec(), settings.get(setting));
        let row = Self::new(id, spec.label).icon(icon_of(setting)).about(spec.about);
        match spec.range {
            Range::Volume => row.gauge(value, Volumes::MAX),
            range => row.turning(range.word(value)),
        }
    }

    pub(in crate::arcade) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(in crate::arcade) fn showing(self, value: impl Into<String>) -> Self {
        Self { value: Some(Value::Text(value.into())), ..self }
    }

    pub(in crate::arcade) fn turning(self, value: impl Into<String>) -> Self {
        Self { turns: true, ..self.showing(value) }
    }

    pub(in crate::arcade) fn gauge(self, value: u32, most: u32) -> Self {
        Self { turns: true, value: Some(Value::Gauge(value, most)), ..self }
    }

    pub(in crate::arcade) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(in crate::arcade) fn about(self, about: impl Into<Cow<'static, str>>) -> Self {
        Self { about: about.into(), ..self }
    }

    pub(in crate::arcade) fn draw_label(&self, frame: &mut Frame, line: Rect, chosen: bool) {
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

    pub(super) fn draw_value(&self, frame: &mut Frame, area: Rect, chosen: bool) {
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

fn icon_of(setting: Setting) -> Icon {
    match setting {
        Setting::Effects | Setting::AttractSound => Icon::Speaker,
        Setting::Music => Icon::Note,
        Setting::Voice => Icon::Voice,
        Setting::Fullscreen => Icon::Fullscreen,
        Setting::FilledScaling => Icon::Lens,
        Setting::Scanlines => Icon::Tube,
        Setting::ReducedMotion => Icon::Snail,
        Setting::GameSpeed | Setting::MinutesPerCredit => Icon::Clock,
        Setting::CoinsPerCredit | Setting::CreditsPerCoin => Icon::Coin,
        Setting::PauseSeconds | Setting::IdleSeconds => Icon::Hourglass,
        Setting::SwapSides => Icon::Stick,
        Setting::Rotation => Icon::Turn,
        Setting::Overscan => Icon::Margin,
    }
}

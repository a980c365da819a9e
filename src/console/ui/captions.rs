//! Writes text in which buttons appear as they are on the device in use.

use super::{Device, FINGER, MARKS, View};
use crate::console::gfx::{Color, Font, Frame, Pen, Point, Rect, Sprite};
use crate::console::players::{Action, PointerKind};

/// Writes a line in which `{a}`, `{start}`, `{left}` and so on stand for those buttons.
pub(crate) fn write(frame: &mut Frame, view: &View, pen: Pen, at: Point, text: &str) {
    let mut x = pen.start(at.x, width(view, pen.font, text));
    for part in parts(text) {
        let width = part.width(view, pen.font);
        match part {
            CaptionPart::Words(words) => pen.write(frame, x - pen.start(0, width), at.y, words),
            CaptionPart::Button(action) => draw_key(frame, view, action, Point::new(x, at.y - 2)),
        }
        x += width;
    }
}

/// Writes white lines of small text from the top left, with buttons as in [`write()`].
pub(crate) fn paragraph(frame: &mut Frame, view: &View, at: Point, text: &str) {
    lines(frame, view, Pen::small(Color::White), at, text);
}

/// Writes a [`paragraph`] with each line centred on `at.x`.
pub(crate) fn caption(frame: &mut Frame, view: &View, at: Point, text: &str) {
    lines(frame, view, Pen::small(Color::White).centered(), at, text);
}

fn lines(frame: &mut Frame, view: &View, pen: Pen, at: Point, text: &str) {
    for (y, line) in (at.y..).step_by(10).zip(text.lines()) {
        write(frame, view, pen, Point::new(at.x, y), line);
    }
}

/// Returns how wide [`write()`] makes `text`.
pub(super) fn width(view: &View, font: Font, text: &str) -> i32 {
    parts(text).map(|part| part.width(view, font)).sum()
}

enum CaptionPart<'a> {
    Words(&'a str),
    Button(Action),
}

impl CaptionPart<'_> {
    fn width(&self, view: &View, font: Font) -> i32 {
        match *self {
            Self::Words(words) => font.width(words),
            Self::Button(action) => key_width(view, action),
        }
    }
}

fn parts(text: &str) -> impl Iterator<Item = CaptionPart<'_>> {
    text.split(['{', '}']).enumerate().map(|(place, part)| {
        let action = (place % 2 == 1).then(|| Action::named(part)).flatten();
        action.map_or(CaptionPart::Words(part), CaptionPart::Button)
    })
}

/// Returns the picture of the click or the touch that makes an action, if one does.
fn click(view: &View, action: Action) -> Option<Sprite<'static>> {
    let place = match (view.labels.device, view.pointing, action) {
        (Device::Pointer, PointerKind::Mouse, Action::A) => 0,
        (Device::Pointer, PointerKind::Mouse, Action::B) => 1,
        (Device::Pointer, PointerKind::Finger(_), Action::A) => FINGER,
        _ => return None,
    };
    Some(MARKS.cell(place))
}

/// Returns the width of an action's button, with a pixel of space after it.
pub(super) fn key_width(view: &View, action: Action) -> i32 {
    let cap = Font::Small.width(view.labels.of(action)) + 5;
    click(view, action).map_or(cap, Sprite::width) + 1
}

/// Draws a key cap, a mouse, or a pad's round button in its usual colour.
pub(super) fn draw_key(frame: &mut Frame, view: &View, action: Action, at: Point) {
    if let Some(mouse) = click(view, action) {
        return frame.blit(mouse, at.x, at.y);
    }
    let area = Rect::new(at.x, at.y, key_width(view, action) - 1, 11);
    let round_face = match action {
        Action::A => Some(Color::Leaf),
        Action::B => Some(Color::Coral),
        Action::X => Some(Color::Sky),
        Action::Y => Some(Color::Gold),
        _ => None,
    };
    match round_face.filter(|_| view.labels.device == Device::Gamepad && area.w == area.h) {
        Some(face) => frame.disc(area.center(), area.h / 2, face),
        None => {
            frame.rounded(area, Color::Stone);
            frame.rounded(Rect { h: area.h - 1, ..area }, Color::Silver);
        }
    }
    Pen::small(Color::Black).write(frame, area.x + 3, area.y + 2, view.labels.of(action));
}

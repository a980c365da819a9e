//! Panels, and prompts that show the buttons of the device in use.

use super::{Action, Color, Device, Font, Frame, Pen, Point, Rect, View, WIDTH, hud};

/// A dark plate with a rim of `accent`. Any light colour is legible on it.
pub(crate) fn panel(frame: &mut Frame, area: Rect, accent: Color) {
    frame.rounded(area.inset(-1), Color::Black);
    frame.rounded(area, accent.darker());
    frame.rounded(Rect { h: area.h - 1, ..area }, accent);
    frame.fill(Rect::new(area.x + 2, area.y, area.w - 4, 1), accent.lighter());
    frame.rounded(area.inset(2), Color::Ink);
}

/// Four corners round `area`: the cursor of every puzzle.
pub(crate) fn brackets(frame: &mut Frame, area: Rect, color: Color) {
    const ARM: i32 = 7;
    for (grow, color) in [(1, Color::Black), (0, color)] {
        for (right, low) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            for (w, h) in [(ARM, 2), (2, ARM)] {
                let arm =
                    Rect::new(area.x + right * (area.w - w), area.y + low * (area.h - h), w, h);
                frame.fill(arm.inset(-grow), color);
            }
        }
    }
}

/// Lines as [`caption`] takes them, on a plate that fits them, around `center`.
pub(crate) fn message(frame: &mut Frame, view: &View, center: Point, accent: Color, text: &str) {
    let widest = text.lines().map(|line| width(view, Font::Small, line)).max().unwrap_or(0);
    let plate = Rect::around(center, widest + 14, 7 + 10 * text.lines().count() as i32);
    panel(frame, plate, accent);
    caption(frame, view, Point::new(center.x, plate.y + 5), text);
}

/// Writes a line in which `{a}`, `{start}`, `{left}` and so on stand for those buttons.
pub(crate) fn write(frame: &mut Frame, view: &View, pen: Pen, at: Point, text: &str) {
    let mut x = pen.start(at.x, width(view, pen.font, text));
    for piece in pieces(text) {
        let width = piece.width(view, pen.font);
        match piece {
            Piece::Words(words) => pen.write(frame, x - pen.start(0, width), at.y, words),
            Piece::Button(action) => {
                button(frame, view, action, Rect::new(x, at.y - 2, width - 1, 11))
            }
        }
        x += width;
    }
}

/// White lines of small text as [`write()`] takes them, from the top left.
pub(crate) fn paragraph(frame: &mut Frame, view: &View, at: Point, text: &str) {
    lines(frame, view, Pen::small(Color::White), at, text);
}

/// The same, with each line centred on `at.x`.
pub(crate) fn caption(frame: &mut Frame, view: &View, at: Point, text: &str) {
    lines(frame, view, Pen::small(Color::White).centered(), at, text);
}

fn lines(frame: &mut Frame, view: &View, pen: Pen, at: Point, text: &str) {
    for (y, line) in (at.y..).step_by(10).zip(text.lines()) {
        write(frame, view, pen, Point::new(at.x, y), line);
    }
}

/// How wide [`write()`] makes `text`.
pub(crate) fn width(view: &View, font: Font, text: &str) -> i32 {
    pieces(text).map(|piece| piece.width(view, font)).sum()
}

enum Piece<'a> {
    Words(&'a str),
    Button(Action),
}

impl Piece<'_> {
    fn width(&self, view: &View, font: Font) -> i32 {
        match *self {
            Self::Words(words) => font.width(words),
            Self::Button(action) => Font::Small.width(view.labels.of(action)) + 6,
        }
    }
}

fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    text.split(['{', '}']).enumerate().map(|(place, part)| {
        let action = (place % 2 == 1).then(|| Action::named(part)).flatten();
        action.map_or(Piece::Words(part), Piece::Button)
    })
}

/// A key cap, or a pad's round button in its usual colour.
fn button(frame: &mut Frame, view: &View, action: Action, area: Rect) {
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

/// What the buttons do now. For the pointer each prompt is a button to click.
#[derive(Debug, Clone, Default)]
pub(crate) struct Prompts {
    items: Vec<(Action, &'static str)>,
    /// The middle of the top edge.
    anchor: Point,
    stacked: bool,
}

impl Prompts {
    const GAP: i32 = 7;
    const HEIGHT: i32 = 11;

    /// In a row in the middle of the bottom bar.
    pub(crate) fn new(items: impl Into<Vec<(Action, &'static str)>>) -> Self {
        Self {
            items: items.into(),
            anchor: Point::new(WIDTH / 2, hud::BOTTOM.y + 3),
            stacked: false,
        }
    }

    /// In a row centred on `x`, with its top at `y`.
    pub(crate) fn at(self, x: i32, y: i32) -> Self {
        Self { anchor: Point::new(x, y), ..self }
    }

    /// One below the other instead, with their left edges at `x`.
    pub(crate) fn stacked(self) -> Self {
        Self { stacked: true, ..self }
    }

    /// The middle of the part of the bottom bar that is free for them.
    pub(crate) fn bar_center(&self) -> i32 {
        if self.stacked { WIDTH / 2 } else { self.anchor.x }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        let pen = Pen::small(Color::White).outlined();
        if view.labels.device == Device::Pointer {
            for (area, label) in
                self.layout(Self::button_width).zip(self.items.iter().map(|item| item.1))
            {
                frame.rounded(area.inset(-1), Color::Sky);
                frame.rounded(area, Color::Navy);
                Pen::small(Color::White).write(frame, area.x + 4, area.y + 2, label);
            }
            return;
        }
        let key_width = |action| Piece::Button(action).width(view, Font::Small);
        let areas = self.layout(|action, label| key_width(action) + 2 + Font::Small.width(label));
        for (area, &(action, label)) in areas.zip(&self.items) {
            button(frame, view, action, Rect { w: key_width(action) - 1, ..area });
            pen.write(frame, area.x + key_width(action) + 2, area.y + 2, label);
        }
    }

    /// The action of the button under the pointer.
    pub(crate) fn hit(&self, point: Point) -> Option<Action> {
        let place =
            self.layout(Self::button_width).position(|area| area.inset(-1).contains(point))?;
        Some(self.items[place].0)
    }

    fn button_width(_: Action, label: &str) -> i32 {
        Font::Small.width(label) + 7
    }

    fn layout(&self, width: impl Fn(Action, &str) -> i32) -> impl Iterator<Item = Rect> {
        let row: i32 =
            self.items.iter().map(|&(action, label)| width(action, label) + Self::GAP).sum();
        let mut next = self.anchor;
        if !self.stacked {
            next.x -= (row - Self::GAP) / 2;
        }
        self.items.iter().map(move |&(action, label)| {
            let area = Rect::new(next.x, next.y, width(action, label), Self::HEIGHT);
            if self.stacked {
                next.y += Self::HEIGHT + 4;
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
        let hit = |x| prompts.hit(Point::new(x, 232));
        assert_eq!([hit(140), hit(160), hit(180)], [Some(Action::B), None, Some(Action::Y)]);
    }
}

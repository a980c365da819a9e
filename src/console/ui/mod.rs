//! The furniture of every screen: panels, cursors, lists, captions and prompts.

mod captions;
mod list;
mod prompts;

pub(crate) use captions::{caption, paragraph, write};
pub(crate) use list::{List, Rows};
pub(crate) use prompts::Prompts;

use super::{Color, Font, Frame, Point, Rect, Sheet, Timer, View, sheet};

/// A mouse with its left button down, one with its right, and a cross.
static MARKS: Sheet = sheet!("console/marks.png", 11, 11);
const CROSS: usize = 2;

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
    let widest =
        text.lines().map(|line| captions::width(view, Font::Small, line)).max().unwrap_or(0);
    let plate = Rect::around(center, widest + 14, 7 + 10 * text.lines().count() as i32);
    panel(frame, plate, accent);
    caption(frame, view, Point::new(center.x, plate.y + 5), text);
}

/// The bar behind the chosen row of a list.
pub(crate) fn highlight(frame: &mut Frame, area: Rect) {
    frame.rounded(area, Color::Blue);
    frame.rounded(area.inset(1), Color::Navy);
}

/// The face of something to click.
pub(crate) fn button(frame: &mut Frame, area: Rect) {
    frame.rounded(area, Color::Sky);
    frame.rounded(area.inset(1), Color::Navy);
}

/// A cross, while the timer of a refusal runs. It says no where nothing may shake or be heard.
pub(crate) fn refusal(frame: &mut Frame, center: Point, timer: Timer) {
    if timer.running() {
        frame.blit_centered(MARKS.cell(CROSS), center);
    }
}

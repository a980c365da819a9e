//! Draws the panels on either side of the board, and the memo pad.

use super::tiles::NOTE_KEYS;
use crate::console::{Color, Font, Frame, Pen, Point, Rect, View, ui};
use crate::games::bananas::rules::{BananasRules, Round};

/// Draws how many twos and threes are still to find.
pub(crate) fn bunches_left(round: &Round, frame: &mut Frame) {
    let Some(counts) = round.visible.counts else { return };
    ui::panel(frame, Rect::new(257, 76, 60, 38), Color::Fern);
    Pen::small(Color::Lime).centered().write(frame, 288, 81, "TO FIND");
    for (y, value, name) in [(92, 2, "TWOS  "), (102, 3, "THREES")] {
        let found = round.visible.flipped.iter().filter(|&&flipped| flipped == Some(value)).count();
        let left = usize::from(counts[usize::from(value)]) - found;
        Pen::small(Color::White).centered().write(frame, 288, y, &format!("{name} {left}"));
    }
}

/// Draws what a win would earn for speed, as that runs down.
pub(crate) fn bonus(frame: &mut Frame, rules: &BananasRules, seconds: u32) {
    let (panel, left) = (Rect::new(257, 36, 60, 36), rules.bonus(seconds));
    ui::panel(frame, panel, Color::Fern);
    Pen::small(Color::Lime).centered().write(frame, 288, panel.y + 5, "BONUS");
    Pen::arcade(Color::White).centered().write(frame, 288, panel.y + 15, &left.to_string());
    let bar = Rect::new(panel.x + 5, panel.y + 26, panel.w - 10, 4);
    frame.fill(bar, Color::Slate);
    let width = (bar.w as u64 * left).div_ceil(rules.bonus(0).max(1));
    frame.fill(Rect { w: width as i32, ..bar }, Color::Yellow);
}

pub(crate) fn hints_left(frame: &mut Frame, count: u32) {
    let panel = Rect::new(6, 36, 58, 17);
    ui::panel(frame, panel, Color::Fern);
    Pen::small(Color::Lime).write(frame, panel.x + 8, panel.y + 5, "HINTS");
    Pen::small(Color::White).write(frame, panel.x + 45, panel.y + 5, &count.to_string());
}

/// Draws a note of three short lines to the left of the board.
pub(crate) fn note(frame: &mut Frame, view: &View, accent: Color, text: &str) {
    let panel = Rect::new(2, 76, 66, 39);
    ui::panel(frame, panel, accent);
    ui::caption(frame, view, Point::new(panel.center().x + 1, panel.y + 6), text);
}

pub(crate) fn memo_pad(frame: &mut Frame, memo: u8) {
    let pad = Rect::new(6, 62, 58, 62);
    ui::panel(frame, pad, Color::Aqua);
    Pen::small(Color::Cyan).centered().write(frame, pad.center().x + 1, pad.y + 5, "MEMO");
    draw_keys(frame, memo, pad.center() + Point::new(0, 5), 14, Font::Arcade);
    Pen::small(Color::Grey).write(frame, pad.center().x - 2, pad.center().y + 2, "+");
}

pub(crate) fn memo_keys_on_tile(frame: &mut Frame, memo: u8, center: Point) {
    draw_keys(frame, memo, center, 10, Font::Small);
}

/// Draws the four values, each `reach` from `center` in the direction that notes it.
fn draw_keys(frame: &mut Frame, memo: u8, center: Point, reach: i32, font: Font) {
    for (value, key) in NOTE_KEYS.into_iter().enumerate() {
        let (at, side) = (center + key.step() * reach, 2 * font.advance() - 3);
        let (paper, ink) = match memo >> value & 1 {
            1 => (Color::Cream, Color::Black),
            _ => (Color::Slate, Color::White),
        };
        frame.rounded(Rect::around(at, side, side), paper);
        Pen::new(font, ink).centered().write(frame, at.x + 1, at.y - 3, &value.to_string());
    }
}

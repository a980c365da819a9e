//! The panels on either side of the board.

use super::rules::{Harvest, Round};
use crate::console::{Color, Frame, Pen, Point, Rect, View, ui};

/// The twos and threes still to find.
pub(super) fn bunches_left(round: &Round, frame: &mut Frame) {
    let Some(mix) = round.sight.mix else { return };
    ui::panel(frame, Rect::new(257, 76, 60, 38), Color::Fern);
    Pen::small(Color::Lime).centered().write(frame, 288, 81, "TO FIND");
    for (y, value, name) in [(92, 2, "TWOS  "), (102, 3, "THREES")] {
        let found = round.sight.flipped.iter().filter(|&&flipped| flipped == Some(value)).count();
        let left = usize::from(mix[usize::from(value)]) - found;
        Pen::small(Color::White).centered().write(frame, 288, y, &format!("{name} {left}"));
    }
}

/// What a win would earn for speed, as it runs down.
pub(super) fn bonus(frame: &mut Frame, rules: &Harvest, seconds: u32) {
    let (panel, left) = (Rect::new(257, 36, 60, 36), rules.bonus(seconds));
    ui::panel(frame, panel, Color::Fern);
    Pen::small(Color::Lime).centered().write(frame, 288, panel.y + 5, "SPEED");
    Pen::arcade(Color::White).centered().write(frame, 288, panel.y + 15, &left.to_string());
    let bar = Rect::new(panel.x + 5, panel.y + 26, panel.w - 10, 4);
    frame.fill(bar, Color::Slate);
    frame.fill(
        Rect { w: (bar.w as u64 * left).div_ceil(rules.bonus(0).max(1)) as i32, ..bar },
        Color::Yellow,
    );
}

pub(super) fn hints_left(frame: &mut Frame, count: u32) {
    let panel = Rect::new(6, 36, 58, 17);
    ui::panel(frame, panel, Color::Fern);
    Pen::small(Color::Lime).write(frame, panel.x + 8, panel.y + 5, "HINTS");
    Pen::small(Color::White).write(frame, panel.x + 45, panel.y + 5, &count.to_string());
}

/// Three short lines.
pub(super) fn note(frame: &mut Frame, view: &View, accent: Color, text: &str) {
    let panel = Rect::new(2, 76, 66, 39);
    ui::panel(frame, panel, accent);
    ui::caption(frame, view, Point::new(panel.center().x + 1, panel.y + 6), text);
}

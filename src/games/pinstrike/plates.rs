//! The plates that lie over the alley: a count, the way that a pin flies, and a puzzle's mark.

use super::alley;
use super::board::Spot;
use super::rules::Mark;
use super::shot::CALLS;
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, View, hop, lerp, ui};

/// The number that is being said, as a figure and as dots.
pub(super) fn tally(frame: &mut Frame, y: i32, count: i32) {
    let plate = Rect::around(Point::new(MID_X, y), 34 + 10 * count, 27);
    ui::panel(frame, plate, Color::Grey);
    Pen::arcade(Color::White).write_large(
        frame,
        Point::new(plate.x + 8, y - 7),
        &count.to_string(),
    );
    for dot in 0..count {
        frame.disc(Point::new(plate.x + 32 + 10 * dot, y), 3, alley::COUNTED);
    }
}

/// A puzzle's mark in large letters, over a dancing pin for each five points.
pub(super) fn cheer(frame: &mut Frame, view: &View, mark: Mark) {
    let title = match mark {
        Mark::Strike => "STRIKE!",
        Mark::Spare => "SPARE!",
        Mark::Hinted => "CLEAR!",
        Mark::GaveUp => return,
    };
    let (plate, pins) = (Rect::new(90, 74, 140, 76), mark as i32 / 5);
    ui::panel(frame, plate, Color::Grey);
    let at = Point::new(163 - Font::Arcade.width(title), plate.y + 9);
    Pen::arcade(Color::Cyan).write_large(frame, at, title);
    for pin in 0..pins {
        let beat = (view.tick + 25 * pin as u32) % 30;
        let lift = if view.reduced_motion { 0 } else { lerp(0, 6, hop(beat as f32 / 30.0)) };
        let at = Point::new(MID_X + 9 * (2 * pin + 1 - pins), plate.y + 47 - lift);
        frame.blit_centered(alley::large_pin(), at);
    }
    let points = format!("+{}", mark as u32);
    Pen::arcade(Color::White).centered().write(frame, MID_X, plate.bottom() - 13, &points);
}

/// The way that a pin is flying, as an arrow and in words.
pub(super) fn call(frame: &mut Frame, y: i32, spot: Spot) {
    let words = CALLS[spot.0].1;
    let plate = Rect::around(Point::new(MID_X, y), Font::Arcade.width(words) + 40, 27);
    ui::panel(frame, plate, Color::Grey);
    frame.blit_centered(alley::arrow(spot), Point::new(plate.x + 16, y));
    Pen::arcade(Color::White).write(frame, plate.x + 31, y - 3, words);
}

//! Draws the banners over the lanes: a count, the way that a pin flies, and a puzzle's mark.

use super::lanes;
use super::throw::DIRECTIONS;
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, View, hop, lerp, ui};
use crate::games::pinstrike::rules::{Mark, Spot};

/// Draws the number that is being said, as a figure and as dots.
pub(crate) fn count(frame: &mut Frame, y: i32, count: i32) {
    let banner = Rect::around(Point::new(MID_X, y), 34 + 10 * count, 27);
    ui::panel(frame, banner, Color::Grey);
    let at = Point::new(banner.x + 8, y - 7);
    Pen::arcade(Color::White).write_large(frame, at, &count.to_string());
    for dot in 0..count {
        frame.disc(Point::new(banner.x + 32 + 10 * dot, y), 3, lanes::COUNTED);
    }
}

/// Draws a puzzle's mark in large letters, over a dancing pin for each five points.
pub(crate) fn cheer(frame: &mut Frame, view: &View, mark: Mark) {
    let title = match mark {
        Mark::Strike => "STRIKE!",
        Mark::Spare => "SPARE!",
        Mark::Hinted => "CLEAR!",
        Mark::GaveUp => return,
    };
    let (banner, pins) = (Rect::new(90, 74, 140, 76), mark as i32 / 5);
    ui::panel(frame, banner, Color::Grey);
    let at = Point::new(163 - Font::Arcade.width(title), banner.y + 9);
    Pen::arcade(Color::Cyan).write_large(frame, at, title);
    for pin in 0..pins {
        let beat = (view.tick + 25 * pin as u32) % 30;
        let lift = if view.reduced_motion { 0 } else { lerp(0, 6, hop(beat as f32 / 30.0)) };
        let at = Point::new(MID_X + 9 * (2 * pin + 1 - pins), banner.y + 47 - lift);
        frame.blit_centered(lanes::large_pin(), at);
    }
    let points = format!("+{}", mark as u32);
    Pen::arcade(Color::White).centered().write(frame, MID_X, banner.bottom() - 13, &points);
}

/// Draws the way that a pin is flying, as an arrow and in words.
pub(crate) fn direction(frame: &mut Frame, y: i32, spot: Spot) {
    let words = DIRECTIONS[spot.0].1;
    let banner = Rect::around(Point::new(MID_X, y), Font::Arcade.width(words) + 40, 27);
    ui::panel(frame, banner, Color::Grey);
    frame.blit_centered(lanes::arrow(spot), Point::new(banner.x + 16, y));
    Pen::arcade(Color::White).write(frame, banner.x + 31, y - 3, words);
}

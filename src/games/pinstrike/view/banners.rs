//! Draws the banners over the lanes: a count, the way that a pin flies, and a rack's prize.

use super::throw::DIRECTIONS;
use super::{pieces, prizes};
use crate::console::finale::progress;
use crate::console::{
    Color, Font, Frame, Pen, Point, Prize, Rect, Sheet, View, ease_out, lerp, sheet, ui,
};
use crate::games::pinstrike::rules::{Mark, Spot};

static RAYS: Sheet = sheet!("pinstrike/rays.png");

/// Draws the number that is being said, as a figure and as dots.
pub(crate) fn count(frame: &mut Frame, center: Point, count: i32) {
    let banner = Rect::around(center, 34 + 10 * count, 27);
    ui::panel(frame, banner, Color::Crimson);
    let at = Point::new(banner.x + 8, center.y - 7);
    Pen::arcade(Color::White).write_large(frame, at, &count.to_string());
    for dot in 0..count {
        frame.disc(Point::new(banner.x + 32 + 10 * dot, center.y), 3, pieces::COUNTED);
    }
}

/// Draws a rack's mark in large letters, over its prize. The view's tick starts with the banner.
pub(crate) fn cheer(frame: &mut Frame, view: &View, x: i32, mark: Mark, prize: Prize) {
    let title = match mark {
        Mark::Strike => "STRIKE!",
        Mark::Spare => "SPARE!",
        Mark::Hinted => "CLEAR!",
        Mark::GaveUp => return,
    };
    let banner = Rect::around(Point::new(x, 114), 140, 132);
    ui::panel(frame, banner, Color::Crimson);
    let at = Point::new(x + 3 - Font::Arcade.width(title), banner.y + 7);
    Pen::arcade(Color::White).write_large(frame, at, title);
    let middle = Point::new(x, banner.y + 70);
    frame.blit_centered(RAYS.whole(), middle);
    let size = lerp(8, 80, ease_out(progress(view, 0, 14)));
    frame.blit_scaled(prizes::LARGE.cell(prize.cell()), Rect::around(middle, size, size));
    let points = format!("+{}", mark as u32);
    Pen::arcade(Color::White).centered().write(frame, x, banner.bottom() - 13, &points);
}

/// Draws the way that a pin is flying, as an arrow and in words.
pub(crate) fn direction(frame: &mut Frame, center: Point, spot: Spot) {
    let words = DIRECTIONS[spot.0].1;
    let banner = Rect::around(center, Font::Arcade.width(words) + 40, 27);
    ui::panel(frame, banner, Color::Crimson);
    frame.blit_centered(pieces::arrow(spot), Point::new(banner.x + 16, center.y));
    Pen::arcade(Color::White).write(frame, banner.x + 31, center.y - 3, words);
}

//! Draws prizes on shelves, for the results and for the page of all prizes.

use super::chrome;
use crate::arcade::machine::Machine;
use crate::console::{Color, Frame, PictureMenus, Point, Prize, Rect, SHELF_LENGTH};

const A_ROW: usize = SHELF_LENGTH / 2;
const PITCH: i32 = 46;

pub(crate) fn wallpaper(frame: &mut Frame, machine: &Machine, menus: &PictureMenus) {
    frame.blit(menus.wallpaper.whole(), 0, 0);
    chrome::bottom_bar(frame, machine);
}

/// Returns the point of the plank on which a prize stands, if the two planks share `area`.
pub(crate) fn foot(area: Rect, place: usize) -> Point {
    let (column, row) = ((place % A_ROW) as i32, (place / A_ROW) as i32);
    Point::new(
        area.center().x + PITCH * (column - A_ROW as i32 / 2),
        area.y + 41 + row * area.h / 2,
    )
}

/// Draws up to [`SHELF_LENGTH`] prizes on one plank or two.
pub(crate) fn draw(frame: &mut Frame, menus: &PictureMenus, area: Rect, prizes: &[Prize]) {
    for first in (0..prizes.len()).step_by(A_ROW) {
        plank(frame, Rect { y: foot(area, first).y, ..area });
    }
    for (place, prize) in prizes.iter().enumerate() {
        prize.draw(frame, menus.large_prizes, foot(area, place) - Point::new(0, 19));
    }
}

/// Draws a plank along the top of `area`.
pub(crate) fn plank(frame: &mut Frame, area: Rect) {
    frame.rounded(Rect { h: 5, ..area }, Color::Stone);
    frame.rounded(Rect { h: 4, ..area }, Color::Silver);
    frame.fill(Rect::new(area.x + 1, area.y, area.w - 2, 1), Color::White);
}

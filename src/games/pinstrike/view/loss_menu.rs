//! Draws the menu after a lost puzzle. It lies over the tees, so that the pins stay in view.

use super::lanes::LaneLayout;
use super::menus::MENUS;
use super::pieces;
use crate::console::{Color, Frame, Pen, Point, Rect, View, hud};

pub(crate) const LABELS: [&str; 3] = ["GO BACK", "RESTART", "GIVE UP"];

pub(super) fn bar(layout: LaneLayout) -> Rect {
    let height = (hud::BOTTOM.y - layout.area.bottom()).min(26);
    Rect { y: hud::BOTTOM.y - height, h: height, ..hud::BOTTOM }
}

pub(crate) fn button(layout: LaneLayout, place: usize) -> Rect {
    let bar = bar(layout);
    Rect::around(bar.center(), 76, (bar.h - 4).max(16)).moved(79 * place as i32 - 40, 0)
}

/// Draws the one way on that a small child is offered, which any button takes.
pub(crate) fn draw_for_child(frame: &mut Frame, view: &View, layout: LaneLayout) {
    let bob = if view.reduced_motion { 0 } else { 2 * view.cycle(2, 20) as i32 };
    let tile = Rect::around(Point::new(layout.area.center().x, 197 - bob), 44, 44);
    for (inset, color) in [(-4, Color::Black), (-3, Color::Red), (0, Color::White)] {
        frame.rounded(tile.inset(inset), color);
    }
    frame.blit_centered(MENUS.back.sheet.cell(MENUS.back.cell), tile.center());
}

/// Draws the menu. Each choice has a sign too, for those who cannot read yet.
pub(crate) fn draw(frame: &mut Frame, layout: LaneLayout, title: &str, chosen: usize) {
    let (bar, middle) = (bar(layout), bar(layout).center().y);
    frame.fill(bar, Color::Black);
    Pen::small(Color::Coral).centered().write(frame, 41, middle - 3, title);
    for (place, label) in LABELS.into_iter().enumerate() {
        let area = button(layout, place);
        let (paper, ink) = match place == chosen {
            true => (Color::White, Color::Black),
            false => (Color::Charcoal, Color::White),
        };
        frame.mark_target(area);
        frame.rounded(area, paper);
        frame.blit_with(pieces::sign(place), area.x - 6, middle - 19, |_| ink);
        Pen::small(ink).write(frame, area.x + 27, middle - 3, label);
    }
}

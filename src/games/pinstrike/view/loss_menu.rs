//! Draws the menu after a lost puzzle. It lies over the tees, so that the pins stay in view.

use super::lanes::{self, LaneLayout};
use crate::console::{Color, Frame, Pen, Rect, hud};

pub(crate) const LABELS: [&str; 3] = ["GO BACK", "RESTART", "GIVE UP"];

fn bar(layout: LaneLayout) -> Rect {
    let height = (hud::BOTTOM.y - layout.area.bottom()).min(26);
    Rect { y: hud::BOTTOM.y - height, h: height, ..hud::BOTTOM }
}

pub(crate) fn button(layout: LaneLayout, place: usize) -> Rect {
    let bar = bar(layout);
    Rect::around(bar.center(), 76, (bar.h - 4).max(16)).moved(79 * place as i32 - 40, 0)
}

/// Draws the menu. Each choice has a sign too, for those who cannot read yet.
pub(crate) fn draw(frame: &mut Frame, layout: LaneLayout, title: &str, chosen: usize) {
    let (bar, middle) = (bar(layout), bar(layout).center().y);
    frame.fill(bar, Color::Black);
    Pen::small(Color::Cyan).centered().write(frame, 41, middle - 3, title);
    for (place, label) in LABELS.into_iter().enumerate() {
        let area = button(layout, place);
        let (paper, ink) = match place == chosen {
            true => (Color::White, Color::Black),
            false => (Color::Charcoal, Color::White),
        };
        frame.rounded(area, paper);
        frame.blit_with(lanes::sign(place), area.x + 1, middle - 12, |_| ink);
        Pen::small(ink).write(frame, area.x + 27, middle - 3, label);
    }
}

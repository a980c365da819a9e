//! The launcher's upper corners: who is playing, and what is still open today.

use super::faces;
use crate::arcade::machine::{Machine, Route};
use crate::console::{Action, Color, Font, Frame, Pen, Point, Rect, WIDTH, ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Corner {
    Player,
    Today,
}

impl Corner {
    pub(crate) const BOTH: [Self; 2] = [Self::Player, Self::Today];

    pub(crate) fn area(self) -> Rect {
        Rect::new(if self == Self::Player { 2 } else { WIDTH - 38 }, 6, 36, 38)
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Player { Self::Today } else { Self::Player }
    }

    pub(crate) fn shortcut(self) -> (Action, &'static str) {
        if self == Self::Player { (Action::Y, "PLAYERS") } else { (Action::X, "TODAY") }
    }

    pub(crate) fn route(self) -> Route {
        if self == Self::Player { Route::Faces } else { Route::Today }
    }
}

pub(crate) fn draw(frame: &mut Frame, machine: &Machine, chosen: Option<Corner>) {
    let Some(member) = machine.data.member(machine.data.player()) else { return };
    let area = Corner::Player.area();
    frame.blit_centered(faces::large(member), area.center());
    let name = Font::Small.fit(member.name(), 100);
    let x = (area.center().x - Font::Small.width(&name) / 2).max(area.x);
    Pen::small(Color::White).outlined().write(frame, x, area.bottom() + 4, &name);
    draw_calendar(frame, machine, Corner::Today.area());
    Corner::BOTH.into_iter().for_each(|corner| frame.mark_target(corner.area()));
    if let Some(corner) = chosen {
        ui::brackets(frame, corner.area().inset(-1), Color::Yellow);
    }
}

/// Draws a calendar's leaf, with a box for each challenge that is filled once it is done.
fn draw_calendar(frame: &mut Frame, machine: &Machine, area: Rect) {
    let results = machine.data.results_today();
    let open = results.iter().filter(|(_, result)| result.is_none()).count();
    let (leaf, middle) = (Rect::new(area.x + 1, area.y + 3, 34, 33), area.center().x + 1);
    frame.rounded(leaf, Color::Grey);
    frame.rounded(Rect { h: leaf.h - 2, ..leaf }, Color::White);
    frame.rounded(Rect { h: 12, ..leaf }, if open > 0 { Color::Crimson } else { Color::Fern });
    for x in [leaf.x + 7, leaf.right() - 9] {
        frame.fill(Rect::new(x, leaf.y - 2, 2, 4), Color::Silver);
    }
    Pen::small(Color::White).centered().write(frame, middle, leaf.y + 3, "TODAY");
    let day = machine.data.today().of_month().to_string();
    Pen::arcade(Color::Ink).centered().write(frame, middle, leaf.y + 14, &day);
    let left = middle - 3 * results.len() as i32;
    for (x, (_, result)) in (left..).step_by(6).zip(&results) {
        let tick_box = Rect::around(Point::new(x + 2, leaf.y + 26), 5, 5);
        match result {
            Some(_) => frame.fill(tick_box, Color::Fern),
            None => frame.outline(tick_box, Color::Crimson),
        }
    }
    let (color, text) = match open {
        0 => (Color::Lime, "ALL DONE".to_owned()),
        _ => (Color::Yellow, format!("{open} TO PLAY")),
    };
    Pen::small(color).right().outlined().write(frame, area.right(), area.bottom() + 4, &text);
}

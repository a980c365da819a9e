//! The panel that the editor's pages stand on, and the console's [`Menu`] inside it.

use crate::console::ui::{self, Choice, Menu, ROW_HEIGHT, Row};
use crate::console::{Action, Color, Cues, Frame, Input, Rect, View};

pub(super) const ACCENT: Color = Color::Clay;
pub(super) const PANEL: Rect = Rect::new(4, 18, 312, 202);
const LIST: Rect = Rect::new(PANEL.x + 6, PANEL.y + 20, PANEL.w - 14, 13 * ROW_HEIGHT);
/// A direction that is held for longer turns a value by tens.
const HURRY_TICKS: u32 = 90;

/// Returns a row in the small font, which has room for the names of caves and elements.
pub(super) fn row<Id>(id: Id, label: impl Into<String>) -> Row<Id> {
    Row::new(id, label).small()
}

pub(super) fn draw_panel(frame: &mut Frame, title: &str) {
    ui::titled_panel(frame, PANEL, ACCENT, title);
}

/// Returns the row that is chosen, and how far its value turns.
pub(super) fn control<Id: Copy>(
    menu: &mut Menu,
    rows: &[Row<Id>],
    input: &Input,
    cues: &mut Cues,
) -> Option<(Id, i32)> {
    let Choice::Row(id, by) = menu.control(LIST, rows, input, cues)? else { return None };
    let is_hurried =
        [Action::Left, Action::Right].iter().any(|&it| input.held_for(it) > Some(HURRY_TICKS));
    Some((id, if is_hurried { 10 * by } else { by }))
}

pub(super) fn draw<Id>(frame: &mut Frame, view: &View, title: &str, menu: &Menu, rows: &[Row<Id>]) {
    draw_panel(frame, title);
    menu.draw(frame, view, LIST, rows);
}

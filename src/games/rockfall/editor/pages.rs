//! The editor's lists: what their rows are, and how any of them is steered and drawn.

use crate::console::ui::{self, List, Rows};
use crate::console::{Action, Color, Cues, Font, Frame, Icon, Input, Pen, Rect};

pub(super) const PANEL: Rect = Rect::new(4, 18, 312, 202);
const LIST: Rect = Rect::new(PANEL.x + 6, PANEL.y + 20, PANEL.w - 14, 13 * 13);
const VALUE_WIDTH: i32 = 156;
/// A direction that is held for longer turns a value by tens.
const HURRY_TICKS: u32 = 90;

pub(super) struct Line<Id> {
    pub(super) id: Id,
    icon: Option<Icon>,
    pub(super) label: String,
    value: String,
    /// Left and right change the value.
    pub(super) turns: bool,
}

impl<Id> Line<Id> {
    pub(super) fn new(id: Id, label: impl Into<String>) -> Self {
        Self { id, icon: None, label: label.into(), value: String::new(), turns: false }
    }

    pub(super) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub(super) fn turning(self, value: impl ToString) -> Self {
        Self { turns: true, ..self.showing(value) }
    }
}

pub(super) fn draw_panel(frame: &mut Frame, title: &str) {
    ui::titled_panel(frame, PANEL, Color::Clay, title);
}

fn rows(count: usize) -> Rows {
    Rows { area: LIST, height: 13, count }
}

/// The row that is chosen, and which way its value turns.
pub(super) fn control<Id: Copy>(
    list: &mut List,
    lines: &[Line<Id>],
    input: &Input,
    cues: &mut Cues,
) -> Option<(Id, i32)> {
    let is_on = list.steer(rows(lines.len()), input, cues);
    let line = lines.get(list.cursor).filter(|_| is_on)?;
    let is_hurried =
        [Action::Left, Action::Right].iter().any(|&it| input.held_for(it) > Some(HURRY_TICKS));
    let by = match input.click() {
        Some(at)
            if line.turns && (VALUE_WIDTH / 2..VALUE_WIDTH).contains(&(LIST.right() - at.x)) =>
        {
            -1
        }
        _ if input.pressed(Action::A) => 1,
        _ if line.turns && input.step().x != 0 => input.step().x * if is_hurried { 10 } else { 1 },
        _ => return None,
    };
    Some((line.id, by))
}

pub(super) fn draw<Id>(frame: &mut Frame, title: &str, list: &List, lines: &[Line<Id>]) {
    draw_panel(frame, title);
    for (place, row) in list.visible(rows(lines.len())) {
        let (Line { icon, label, value, turns, .. }, is_chosen) =
            (&lines[place], place == list.cursor);
        if is_chosen {
            ui::highlight(frame, row);
        }
        let indent = if icon.is_some() { 17 } else { 4 };
        if let Some(icon) = icon {
            frame.blit(icon.sprite(), row.x + 2, row.y + 1);
        }
        let room = row.w - indent - 2 - if value.is_empty() { 0 } else { VALUE_WIDTH };
        Pen::small(if is_chosen { Color::Yellow } else { Color::White }).write(
            frame,
            row.x + indent,
            row.y + 3,
            &Font::Small.fit(label, room),
        );
        let value = Font::Small.fit(value, VALUE_WIDTH - 28);
        let value = if *turns && is_chosen { format!("◀ {value} ▶") } else { value };
        Pen::small(Color::Cyan).centered().write(
            frame,
            row.right() - VALUE_WIDTH / 2,
            row.y + 3,
            &value,
        );
    }
    list.draw_scroll_bar(frame, rows(lines.len()));
}

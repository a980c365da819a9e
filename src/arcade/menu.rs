//! A list to choose from, by stick, keys or pointer. Buttons mean the same in every one.

use crate::console::{Action, Color, Cues, Font, Frame, Input, Pen, Point, Rect, Timer, sounds};

pub(super) const ROW_HEIGHT: i32 = 13;
/// The room for a value and its two arrows.
const VALUE_WIDTH: i32 = 108;

pub(super) struct Row<Id> {
    pub(super) id: Id,
    label: String,
    value: Option<String>,
    /// Left and right change the value.
    turns: bool,
    enabled: bool,
    pub(super) about: &'static str,
}

impl<Id> Row<Id> {
    pub(super) fn new(id: Id, label: impl Into<String>) -> Self {
        Self { id, label: label.into(), value: None, turns: false, enabled: true, about: "" }
    }

    pub(super) fn showing(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub(super) fn turning(self, value: impl Into<String>) -> Self {
        Self { turns: true, ..self.showing(value) }
    }

    pub(super) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(super) fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub(super) fn turns(&self) -> bool {
        self.turns
    }
}

pub(super) enum Choice<Id> {
    /// A row, and for one with a value, which way to turn it.
    Row(Id, i32),
    Back,
}

pub(super) fn confirms(input: &Input) -> bool {
    input.pressed(Action::A) || input.pressed(Action::Start)
}

pub(super) fn goes_back(input: &Input) -> bool {
    input.pressed(Action::B) || input.pressed(Action::Escape)
}

#[derive(Default)]
pub(super) struct Menu {
    pub(super) cursor: usize,
    /// The first row that shows.
    top: usize,
    refusal: Timer,
}

impl Menu {
    pub(super) fn control<Id: Copy>(
        &mut self,
        area: Rect,
        rows: &[Row<Id>],
        input: &Input,
        cues: &mut Cues,
    ) -> Option<Choice<Id>> {
        self.refusal.tick();
        if goes_back(input) {
            cues.play(&sounds::BACK);
            return Some(Choice::Back);
        }
        let top = self.top;
        let row_at = |at: Point| {
            let row = area.contains(at).then(|| top + ((at.y - area.y) / ROW_HEIGHT) as usize);
            row.filter(|&row| row < rows.len())
        };
        let stepped = (self.cursor as i32 + input.step().y).checked_rem_euclid(rows.len() as i32)?;
        let cursor = input.hover().or(input.click()).and_then(row_at).unwrap_or(stepped as usize);
        cues.move_cursor(&mut self.cursor, cursor);
        // One row of margin, so that a pointer at either end scrolls the list.
        let shown = (area.h / ROW_HEIGHT) as usize;
        let top = top.max((cursor + 2).saturating_sub(shown)).min(cursor.saturating_sub(1));
        self.top = top.min(rows.len().saturating_sub(shown));

        let row = &rows[cursor];
        let by = match input.click() {
            Some(at) if row_at(at).is_none() => 0,
            Some(at)
                if (area.right() - VALUE_WIDTH..area.right() - VALUE_WIDTH / 2).contains(&at.x) =>
            {
                -1
            }
            _ if confirms(input) => 1,
            _ if row.turns => input.step().x,
            _ => 0,
        };
        match by {
            0 => return None,
            _ if !row.enabled => {
                self.refuse(cues);
                return None;
            }
            _ => cues.play(if row.turns { &sounds::MOVE } else { &sounds::CONFIRM }),
        }
        Some(Choice::Row(row.id, by))
    }

    pub(super) fn refuse(&mut self, cues: &mut Cues) {
        self.refusal = cues.refuse();
    }

    pub(super) fn draw<Id>(&self, frame: &mut Frame, area: Rect, rows: &[Row<Id>]) {
        let shown = (area.h / ROW_HEIGHT) as usize;
        for (y, (place, row)) in (area.y..)
            .step_by(ROW_HEIGHT as usize)
            .zip(rows.iter().enumerate().skip(self.top).take(shown))
        {
            let chosen = place == self.cursor;
            let x = area.x + if chosen { self.refusal.shake() } else { 0 };
            if chosen {
                frame.rounded(Rect::new(x, y, area.w, ROW_HEIGHT), Color::Blue);
                frame.rounded(Rect::new(x, y, area.w, ROW_HEIGHT).inset(1), Color::Navy);
                Pen::small(Color::Yellow).write(frame, x + 3, y + 3, "▶");
            }
            let color = match (row.enabled, chosen) {
                (false, _) => Color::Grey,
                (true, true) => Color::Yellow,
                (true, false) => Color::White,
            };
            let room = area.w - 12 - if row.value.is_some() { VALUE_WIDTH } else { 0 };
            Pen::arcade(color).write(frame, x + 11, y + 3, &Font::Arcade.fit(&row.label, room));
            if !row.enabled {
                frame.fill(
                    Rect::new(x + 10, y + 6, Font::Arcade.width(&row.label).min(room) + 1, 1),
                    Color::Stone,
                );
            }
            let Some(value) = &row.value else { continue };
            let (pen, left) = (Pen::arcade(Color::Cyan), area.right() - VALUE_WIDTH);
            pen.centered().write(
                frame,
                left + VALUE_WIDTH / 2 - 1,
                y + 3,
                &Font::Arcade.fit(value, VALUE_WIDTH - 20),
            );
            if chosen && row.turns {
                pen.write(frame, left, y + 3, "◀");
                pen.right().write(frame, area.right() - 2, y + 3, "▶");
            }
        }
        if rows.len() > shown {
            let along = |row: usize| row as i32 * area.h / rows.len() as i32;
            frame.fill(Rect::new(area.right() + 1, area.y, 2, area.h), Color::Charcoal);
            frame.fill(
                Rect::new(area.right() + 1, area.y + along(self.top), 2, along(shown).max(2)),
                Color::Silver,
            );
        }
    }
}

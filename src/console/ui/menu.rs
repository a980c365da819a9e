//! A list to choose from, by stick, keys or pointer. Buttons mean the same in every one.

use super::{List, ListLayout, Row, View};
use crate::console::audio::{Cues, sounds};
use crate::console::gfx::{Frame, Point, Rect, Timer};
use crate::console::players::{Action, Input};

pub(crate) const ROW_HEIGHT: i32 = 13;

pub(crate) enum Choice<Id> {
    /// A row was chosen. If it has a value, that turns this way.
    Row(Id, i32),
    Back,
}

pub(crate) fn confirms(input: &Input) -> bool {
    input.pressed(Action::A) || input.pressed(Action::Start)
}

pub(crate) fn goes_back(input: &Input) -> bool {
    input.pressed(Action::B) || input.pressed(Action::Escape)
}

#[derive(Default)]
pub(crate) struct Menu {
    list: List,
    refusal: Timer,
}

fn layout<Id>(area: Rect, rows: &[Row<Id>]) -> ListLayout {
    ListLayout { area, height: ROW_HEIGHT, count: rows.len() }
}

impl Menu {
    pub(crate) fn cursor(&self) -> usize {
        self.list.cursor
    }

    pub(crate) fn control<Id: Copy>(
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
        let on_row = self.list.steer(layout(area, rows), input, cues);
        let row = rows.get(self.cursor())?;
        let lower_half = Rect { w: row.value_area(area).w / 2, ..row.value_area(area) };
        let by = match input.click() {
            Some(_) if !on_row => return None,
            Some(at) if lower_half.contains(at) => -1,
            _ if confirms(input) => 1,
            _ if row.turns && input.step().x != 0 => input.step().x,
            _ => return None,
        };
        if !row.enabled {
            self.refuse(cues);
            return None;
        }
        cues.play(if row.turns { &sounds::MOVE } else { &sounds::CONFIRM });
        Some(Choice::Row(row.id, by))
    }

    pub(crate) fn refuse(&mut self, cues: &mut Cues) {
        self.refusal = cues.refuse();
    }

    pub(crate) fn draw<Id>(&self, frame: &mut Frame, view: &View, area: Rect, rows: &[Row<Id>]) {
        for (place, mut line) in self.list.visible(layout(area, rows)) {
            let chosen = place == self.cursor();
            if chosen {
                line.x += self.refusal.shake(view);
                super::highlight(frame, line);
            }
            rows[place].draw_label(frame, line, chosen);
            rows[place].draw_value(frame, line, chosen);
            if chosen {
                super::refusal(frame, Point::new(line.right() - 8, line.center().y), self.refusal);
            }
        }
        self.list.draw_scroll_bar(frame, layout(area, rows));
    }
}

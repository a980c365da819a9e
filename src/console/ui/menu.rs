//! A list to choose from, by stick, keys or pointer. Buttons mean the same in every one.

use super::{List, ListLayout, Row, View};
use crate::console::audio::{Cues, sounds};
use crate::console::gfx::{Frame, Point, Rect, Timer};
use crate::console::players::{Action, Input, PointerKind, Shortcut};

pub(crate) const ROW_HEIGHT: i32 = 13;
/// A tile has room for an icon over two lines of text.
const LEAST_TILE_HEIGHT: i32 = 36;
const TILES_WIDTH: i32 = 294;

/// True on a phone or a tablet, where a finger cannot hit rows of the usual height.
pub(crate) fn has_large_rows(pointing: PointerKind) -> bool {
    pointing.target_size() > ROW_HEIGHT
}

pub(crate) fn row_height(pointing: PointerKind) -> i32 {
    ROW_HEIGHT.max(pointing.target_size())
}

pub(crate) enum Choice<Id> {
    /// A row was chosen. If it has a value, that turns this way.
    Row(Id, i32),
    Back,
}

pub(crate) fn confirms(input: &Input) -> bool {
    input.pressed(Action::A) || input.pressed(Action::Start)
}

pub(crate) fn goes_back(input: &Input) -> bool {
    input.pressed(Action::B)
        || input.pressed(Action::Escape)
        || input.shortcut() == Some(Shortcut::Back)
}

#[derive(Default)]
pub(crate) struct Menu {
    list: List,
    refusal: Timer,
    /// Large rows become tiles, in at most so many lines, so that the menu need not scroll.
    tile_lines: Option<usize>,
}

impl Menu {
    /// Returns a menu that a finger gets as tiles. Its rows must have icons and no values.
    pub(crate) fn tiled(lines: usize) -> Self {
        Self { tile_lines: Some(lines), ..Self::default() }
    }

    fn layout(&self, area: Rect, count: usize, pointing: PointerKind) -> ListLayout {
        let height = row_height(pointing);
        match self.tile_lines.filter(|_| has_large_rows(pointing)) {
            Some(lines) => {
                let columns = count.div_ceil(lines).max(3);
                ListLayout { area, height: height.max(LEAST_TILE_HEIGHT), count, columns }
            }
            None => ListLayout { area, height, count, columns: 1 },
        }
    }

    /// Returns the size at which `count` rows all show. As a list, they are `width` wide.
    pub(crate) fn size(&self, count: usize, width: i32, pointing: PointerKind) -> Point {
        let ListLayout { height, columns, .. } = self.layout(Rect::default(), count, pointing);
        let width = if columns > 1 { TILES_WIDTH } else { width };
        Point::new(width, count.div_ceil(columns) as i32 * height)
    }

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
        let layout = self.layout(area, rows.len(), input.pointing());
        let on_row = self.list.steer(layout, input, cues);
        let row = rows.get(self.cursor())?;
        let lower_half = Rect { w: row.value_area(area).w / 2, ..row.value_area(area) };
        let by = match input.click() {
            Some(_) if !on_row => return None,
            Some(at) if row.turns && lower_half.contains(at) => -1,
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
        let layout = self.layout(area, rows.len(), view.pointing);
        self.list.draw(frame, layout, |frame, place, mut area| {
            let (row, chosen) = (&rows[place], place == self.cursor());
            area.x += if chosen { self.refusal.shake(view) } else { 0 };
            let line = super::row_face(frame, area, ROW_HEIGHT, chosen);
            if layout.columns > 1 {
                row.draw_tile(frame, area, chosen);
            } else {
                row.draw_label(frame, line, chosen);
                row.draw_value(frame, line, chosen || has_large_rows(view.pointing));
            }
            if chosen {
                super::refusal(frame, Point::new(line.right() - 8, line.center().y), self.refusal);
            }
        });
    }
}

//! Moves a cursor through a list of rows that scrolls.

use super::cursor;
use crate::console::audio::Cues;
use crate::console::gfx::{Color, Frame, Point, Rect};
use crate::console::players::Input;

/// Describes where a list is on the screen, and how many rows it has.
#[derive(Clone, Copy)]
pub(crate) struct ListLayout {
    pub(crate) area: Rect,
    pub(crate) height: i32,
    pub(crate) count: usize,
}

impl ListLayout {
    fn shown(self) -> usize {
        (self.area.h / self.height) as usize
    }
}

#[derive(Default)]
pub(crate) struct List {
    pub(crate) cursor: usize,
    /// This row is the first that shows.
    top: usize,
}

impl List {
    /// Moves the cursor, and returns false if the pointer is in use but on no row.
    pub(crate) fn steer(&mut self, rows: ListLayout, input: &Input, cues: &mut Cues) -> bool {
        let row_at = |at: Point| {
            let row = rows.area.contains(at).then(|| (at.y - rows.area.y) / rows.height)?;
            Some(self.top + row as usize).filter(|&row| row < rows.count)
        };
        let on_row = input.pointer().is_none_or(|at| row_at(at).is_some());
        // Only a pointer that moves counts, or one at rest would scroll the list to its end.
        let pointed = input.hover().or(input.click()).and_then(row_at);
        let to = pointed.unwrap_or(cursor::wrap(self.cursor, input.step().y, rows.count));
        cues.move_cursor(&mut self.cursor, to);
        self.scroll(rows);
        on_row
    }

    /// Moves the cursor by whole windows, as far as the ends.
    pub(crate) fn page(&mut self, rows: ListLayout, by: i32, cues: &mut Cues) {
        let moved = |row: usize| row.saturating_add_signed(by as isize * rows.shown() as isize);
        let to = moved(self.cursor).min(rows.count.saturating_sub(1));
        cues.move_cursor(&mut self.cursor, to);
        self.top = moved(self.top);
        self.scroll(rows);
    }

    /// Returns a list with its cursor on this row, scrolled into view.
    pub(crate) fn on(cursor: usize, rows: ListLayout) -> Self {
        let mut list = Self { cursor, top: cursor.saturating_sub(rows.shown() / 2) };
        list.scroll(rows);
        list
    }

    fn scroll(&mut self, rows: ListLayout) {
        let to = self.cursor;
        // One row of margin, so that a pointer at either end scrolls the list.
        let top = self.top.max((to + 2).saturating_sub(rows.shown())).min(to.saturating_sub(1));
        self.top = top.min(rows.count.saturating_sub(rows.shown()));
    }

    /// Yields the rows that show, each with its place in the list.
    pub(crate) fn visible(&self, rows: ListLayout) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let area = move |y| Rect { y, h: rows.height, ..rows.area };
        let areas = (rows.area.y..).step_by(rows.height as usize).map(area);
        (self.top..rows.count).take(rows.shown()).zip(areas)
    }

    /// Draws a scroll bar just right of the list, if it has more rows than show.
    pub(crate) fn draw_scroll_bar(&self, frame: &mut Frame, rows: ListLayout) {
        if rows.count > rows.shown() {
            let track = Rect { x: rows.area.right() + 1, w: 2, ..rows.area };
            let along = |row: usize| row as i32 * track.h / rows.count as i32;
            let thumb =
                Rect { y: track.y + along(self.top), h: along(rows.shown()).max(2), ..track };
            frame.fill(track, Color::Charcoal);
            frame.fill(thumb, Color::Silver);
        }
    }
}

//! Moves a cursor through a list that scrolls, by stick, wheel, mouse or finger.

use super::cursor;
use crate::console::audio::Cues;
use crate::console::gfx::{Color, Frame, Point, Rect};
use crate::console::players::Input;

/// Describes where a list is on the screen, and how many items it has.
#[derive(Clone, Copy)]
pub(crate) struct ListLayout {
    pub(crate) area: Rect,
    pub(crate) height: i32,
    pub(crate) count: usize,
    /// So many items stand side by side in each row.
    pub(crate) columns: usize,
}

impl ListLayout {
    /// Returns the height of all the rows, in pixels.
    fn length(self) -> i32 {
        self.count.div_ceil(self.columns) as i32 * self.height
    }

    fn top_of(self, place: usize) -> i32 {
        (place / self.columns) as i32 * self.height
    }

    fn within(self, offset: i32) -> i32 {
        offset.min(self.length() - self.area.h).max(0)
    }
}

#[derive(Default)]
pub(crate) struct List {
    pub(crate) cursor: usize,
    /// So many pixels of the list have scrolled off the top.
    offset: i32,
}

impl List {
    /// Returns a list with its cursor on this item, scrolled into view.
    pub(crate) fn on(cursor: usize, rows: ListLayout) -> Self {
        let above = rows.area.h / rows.height / 2 * rows.height;
        Self { cursor, offset: rows.within(rows.top_of(cursor) - above) }
    }

    /// Moves the cursor, and returns false if the pointer is in use but on no item.
    pub(crate) fn steer(&mut self, rows: ListLayout, input: &Input, cues: &mut Cues) -> bool {
        let item_at = |at: Point| {
            let found = self.visible(rows).find(|(_, area)| area.contains(at));
            found.filter(|_| rows.area.contains(at)).map(|(place, _)| place)
        };
        let is_on_item = input.pointer().is_none_or(|at| item_at(at).is_some());
        // Only a pointer that moves counts, or one at rest would scroll the list to its end.
        let pointed = input.hover().or(input.click()).and_then(item_at);
        let to = pointed.unwrap_or(cursor::wrap(self.cursor, input.step().y, rows.count));
        cues.move_cursor(&mut self.cursor, to);
        // A finger moves the list itself, and may leave the cursor out of sight.
        if input.pointing().is_finger() && input.step().y == 0 {
            self.offset = rows.within(self.offset + input.scroll());
        } else {
            self.show_cursor(rows);
        }
        is_on_item
    }

    /// Moves the cursor by whole windows, as far as the ends.
    pub(crate) fn page(&mut self, rows: ListLayout, by: i32, cues: &mut Cues) {
        if by != 0 {
            let lines = by * (rows.area.h / rows.height);
            let to = self.cursor.saturating_add_signed(lines as isize * rows.columns as isize);
            cues.move_cursor(&mut self.cursor, to.min(rows.count.saturating_sub(1)));
            self.offset += lines * rows.height;
            self.show_cursor(rows);
        }
    }

    /// Puts the cursor on an item, and scrolls to it unless it was there already.
    pub(crate) fn go_to(&mut self, place: usize, rows: ListLayout) {
        if place != self.cursor {
            *self = Self::on(place, rows);
        }
    }

    fn show_cursor(&mut self, rows: ListLayout) {
        // One row of margin lets a mouse at either end scroll the list.
        let margin = rows.height.min((rows.area.h - rows.height) / 2);
        let top = rows.top_of(self.cursor);
        let least = top + rows.height + margin - rows.area.h;
        self.offset = rows.within(self.offset.max(least).min(top - margin));
    }

    /// Yields the items that show in whole or in part, each with its place in the list.
    pub(crate) fn visible(&self, rows: ListLayout) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let (offset, width) = (rows.within(self.offset), rows.area.w / rows.columns as i32);
        let area = move |place| {
            let x = rows.area.x + (place % rows.columns) as i32 * width;
            Rect::new(x, rows.area.y + rows.top_of(place) - offset, width, rows.height)
        };
        let first = (offset / rows.height) as usize * rows.columns;
        let items = (first..rows.count).map(move |place| (place, area(place)));
        items.take_while(move |(_, area)| area.y < rows.area.bottom())
    }

    /// Draws the items that show, and a scroll bar at their right if there are more.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        rows: ListLayout,
        mut draw_item: impl FnMut(&mut Frame, usize, Rect),
    ) {
        // A refused row shakes sideways.
        frame.clipped(Rect { x: rows.area.x - 4, w: rows.area.w + 8, ..rows.area }, |frame| {
            for (place, area) in self.visible(rows) {
                frame.mark_target(area);
                draw_item(frame, place, area);
            }
        });
        if rows.length() > rows.area.h {
            let track = Rect { x: rows.area.right() + 1, w: 2, ..rows.area };
            let along = |pixels: i32| {
                (i64::from(pixels) * i64::from(track.h) / i64::from(rows.length())) as i32
            };
            let y = track.y + along(rows.within(self.offset));
            frame.fill(track, Color::Charcoal);
            frame.fill(Rect { y, h: along(track.h).max(2), ..track }, Color::Silver);
        }
    }
}

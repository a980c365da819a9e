//! A feast by the river, for a set that ends short of the temple.

use super::scenery::{BANANA, RIVER, rain_bananas};
use super::tiles::{self, Mood};
use crate::console::finale::{progress, words};
use crate::console::{Frame, Point, View};

/// Of the heap.
const ROWS: i32 = 7;

pub(super) fn draw(frame: &mut Frame, view: &View) {
    frame.blit(RIVER.whole(), 0, 0);
    rain_bananas(frame, view);
    tiles::cast(frame, view, Mood::Feasting, Point::new(66, 128), Point::new(196, 128));
    let heap = (0..ROWS).flat_map(|row| (0..ROWS - row).map(move |place| (row, place)));
    let grown = progress(view, 0, 150) * (ROWS * (ROWS + 1) / 2) as f32;
    for (row, place) in heap.take(grown as usize) {
        frame.blit(BANANA.whole(), 124 + 5 * row + 10 * place, 184 - 8 * row);
    }
    words(frame, view, "A FINE HARVEST", "Geoffrey will never eat it all. He will try.");
}

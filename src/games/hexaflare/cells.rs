//! Draws hexagons: the star, a piece, its ghost and its path.

use super::hex::{CORE, Hex, hex, ring};
use super::pieces::Piece;
use super::star::{Cells, Fill, Star};
use crate::console::{Color, Frame, MID_X, Point, Rect, Sheet, sheet};

static CELLS: Sheet = sheet!("hexaflare/cells.png", 15, 15);

// After the fills, the sheet has these.
const EMPTY: Fill = 11;
const GHOST: Fill = 13;
pub(super) const BLAZE: Fill = 14;
const GAP: Fill = 15;

/// The colour of each fill, for sparks and ghosts.
pub(super) const HUES: [Color; 11] = {
    use Color::*;
    [Coral, Cyan, Yellow, Leaf, Sky, Apricot, Orchid, Mint, White, Pink, Gold]
};

/// Where the core is, and how large the cells are.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub(super) center: Point,
    /// The row of the sheet, from 0 to 3.
    pub(super) size: i32,
}

impl Lens {
    /// The largest cells at which a star of this many rings fits the screen.
    pub(super) fn fitting(rings: i32) -> Self {
        let size = match rings {
            ..=7 => 3,
            8 => 2,
            9 | 10 => 1,
            _ => 0,
        };
        Self { center: Point::new(MID_X, 128), size }
    }

    pub(super) fn at(self, Hex { q, r }: Hex) -> Point {
        self.center + Point::new((5 + self.size) * (2 * q + r), (8 + 2 * self.size) * r)
    }

    /// How many rings from the core a pixel lies.
    pub(super) fn rings_out(self, at: Point) -> f32 {
        let (Point { x, y }, pitch) = (at - self.center, self.at(hex(0, 1)) - self.center);
        let r = y as f32 / pitch.y as f32;
        let q = (x as f32 / pitch.x as f32 - r) / 2.0;
        q.abs().max(r.abs()).max((q + r).abs())
    }

    pub(super) fn cell(self, frame: &mut Frame, cell: Hex, fill: Fill) {
        self.tinted(frame, self.at(cell), fill, |color| color);
    }

    pub(super) fn tinted(
        self,
        frame: &mut Frame,
        at: Point,
        fill: Fill,
        tint: impl Fn(Color) -> Color,
    ) {
        let half = 4 + self.size;
        let sprite = CELLS.at(fill.into(), self.size).part(Rect::around(
            Point::new(7, 7),
            2 * half + 1,
            2 * half + 1,
        ));
        frame.blit_with(sprite, at.x - half, at.y - half, tint);
    }

    /// The empty cells of a star whose last ring is `field`.
    pub(super) fn comb(self, frame: &mut Frame, field: i32) {
        self.cell(frame, CORE, EMPTY);
        frame.disc(self.center, 1, Color::Orange);
        for number in 1..=field {
            ring(number).for_each(|cell| self.cell(frame, cell, EMPTY + number as u8 % 2));
        }
    }

    /// What lies in the comb. With `gaps`, the holes of the innermost unfinished ring stand out.
    pub(super) fn pile(self, frame: &mut Frame, star: &Star, gaps: bool) {
        if let Some(open) = (1..=star.field).find(|&number| gaps && !star.is_full(number)) {
            ring(open).for_each(|cell| self.cell(frame, cell, GAP));
        }
        star.filled().for_each(|(cell, fill)| self.cell(frame, cell, fill));
    }

    pub(super) fn piece(self, frame: &mut Frame, cells: Cells, piece: Piece) {
        cells.into_iter().for_each(|cell| self.cell(frame, cell, piece.0));
        frame.disc(self.at(cells[0]), 2, Color::Black);
        frame.disc(self.at(cells[0]), 1, Color::White);
    }

    /// The pivot's way down, and the piece where it will lock.
    pub(super) fn ghost(self, frame: &mut Frame, path: &[Cells], piece: Piece) {
        let hue = HUES[usize::from(piece.0)];
        for &cell in path.last().into_iter().flatten() {
            self.tinted(frame, self.at(cell), piece.0, |_| hue.darker().darker().darker());
            self.cell(frame, cell, GHOST);
        }
        path.iter().for_each(|cells| frame.fill(Rect::around(self.at(cells[0]), 2, 2), hue));
    }
}

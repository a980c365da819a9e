//! Draws hexagons: the star, a piece, its ghost and its path.

use super::hex::{CORE, Hex, ring};
use super::pieces::Piece;
use super::star::{Cells, Fill, Star};
use crate::console::{Color, Frame, Point, Rect, Sheet, sheet};

/// A row for each size, and then one for the size that stands on a corner.
static CELLS: Sheet = sheet!("hexaflare/cells.png", 21, 21);
const UPRIGHT_ROW: i32 = 7;
const UPRIGHT_SIZE: i32 = 2;

// After the fills, the sheet has these.
const EMPTY: Fill = 13;
const GHOST: Fill = 14;
pub(super) const BLAZE: Fill = 15;
const GAP: Fill = 16;

/// The colour of each fill, for sparks and ghosts.
pub(super) const HUES: [Color; 13] = {
    use Color::*;
    [Coral, Cyan, Yellow, Leaf, Sky, Apricot, Orchid, Mint, White, Pink, Gold, Orange, Ice]
};

/// Where the core is, and how large the cells are.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    pub(super) center: Point,
    /// From 0 to 6, for cells of 9 to 21 pixels.
    pub(super) size: i32,
    /// The star stands on a corner, which makes it narrower.
    is_upright: bool,
}

impl Lens {
    pub(super) const fn new(center: Point, size: i32) -> Self {
        Self { center, size, is_upright: false }
    }

    pub(super) const fn upright(center: Point) -> Self {
        Self { center, size: UPRIGHT_SIZE, is_upright: true }
    }

    /// From one row of cells to the next.
    pub(super) fn pitch(self) -> i32 {
        8 + 2 * self.size
    }

    pub(super) fn at(self, Hex { q, r }: Hex) -> Point {
        let (along, across) = ((5 + self.size) * (2 * q + r), self.pitch() * r);
        self.center
            + if self.is_upright { Point::new(-across, along) } else { Point::new(along, across) }
    }

    /// The smallest that holds these cells.
    pub(super) fn area_of(self, cells: impl Iterator<Item = Hex>) -> Rect {
        let side = 9 + 2 * self.size;
        let areas = cells.map(|cell| Rect::around(self.at(cell), side, side));
        areas.reduce(Rect::union).unwrap_or_default()
    }

    /// How many rings from the core a pixel lies.
    pub(super) fn rings_out(self, at: Point) -> f32 {
        let Point { x, y } = at - self.center;
        let (along, across) = if self.is_upright { (y, -x) } else { (x, y) };
        let r = across as f32 / self.pitch() as f32;
        let q = (along as f32 / (5 + self.size) as f32 - r) / 2.0;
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
        let row = if self.is_upright { UPRIGHT_ROW } else { self.size };
        let sprite = CELLS.at(fill.into(), row).part(Rect::around(
            Point::new(10, 10),
            2 * half + 1,
            2 * half + 1,
        ));
        frame.blit_with(sprite, at.x - half, at.y - half, tint);
    }

    /// The empty cells of a star whose last ring is `field`.
    pub(super) fn comb(self, frame: &mut Frame, field: i32, colors: [Color; 2]) {
        for cell in (1..=field).flat_map(ring).chain([CORE]) {
            let face = colors[cell.ring() as usize % 2];
            self.tinted(frame, self.at(cell), EMPTY, |color| match color {
                Color::Navy if cell.ring() % 2 == 0 => face.lighter(),
                _ => face,
            });
        }
        frame.disc(self.center, 1, Color::Orange);
    }

    /// What lies in the comb. With `gaps`, the holes of the innermost unfinished ring stand out.
    pub(super) fn pile(self, frame: &mut Frame, star: &Star, gaps: bool) {
        if gaps && let Some(open) = (1..=star.field).find(|&number| !star.is_full(number)) {
            ring(open).for_each(|cell| self.cell(frame, cell, GAP));
        }
        star.filled().for_each(|(cell, fill)| self.cell(frame, cell, fill));
    }

    /// A black edge, which sets a hovering piece off from the pile.
    pub(super) fn shadow(self, frame: &mut Frame, cells: Cells) {
        for by in [Point::new(-1, -1), Point::new(2, 2)] {
            cells
                .into_iter()
                .for_each(|cell| self.tinted(frame, self.at(cell) + by, BLAZE, |_| Color::Black));
        }
    }

    pub(super) fn piece(self, frame: &mut Frame, cells: Cells, piece: Piece) {
        cells.into_iter().for_each(|cell| self.cell(frame, cell, piece.0));
        frame.disc(self.at(cells[0]), 2 + self.size / 4, Color::Black);
        frame.disc(self.at(cells[0]), 1 + self.size / 4, Color::White);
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

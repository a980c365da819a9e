//! Places hexagons on the screen, and draws the board, a piece, its ghost and its path.

use crate::console::{Color, Frame, Point, Rect, Sheet, sheet};
use crate::games::hexaflare::rules::{Board, CORE, Fill, Hex, Piece, PieceCells, ring};

/// The sheet has a row for each size, and then one for the upright board.
static CELLS: Sheet = sheet!("hexaflare/cells.png", 21, 21);
const UPRIGHT_ROW: i32 = 7;
const UPRIGHT_SIZE: i32 = 2;

// After the fills, the sheet has these.
const EMPTY: Fill = 13;
const GHOST: Fill = 14;
pub(crate) const BLAZE: Fill = 15;
const GAP: Fill = 16;

/// Sparks and ghosts take these colours, one for each fill.
pub(crate) const HUES: [Color; 13] = {
    use Color::*;
    [Coral, Cyan, Yellow, Leaf, Sky, Apricot, Orchid, Mint, White, Pink, Gold, Orange, Ice]
};

/// Where a board's core is on the screen, and how large its cells are.
#[derive(Clone, Copy)]
pub(crate) struct HexLayout {
    pub(crate) center: Point,
    /// Sizes go from 0 to 6, for cells of 9 to 21 pixels.
    pub(crate) size: i32,
    /// The board stands on a corner, which makes it narrower.
    is_upright: bool,
}

impl HexLayout {
    pub(crate) const fn new(center: Point, size: i32) -> Self {
        Self { center, size, is_upright: false }
    }

    pub(crate) const fn upright(center: Point) -> Self {
        Self { center, size: UPRIGHT_SIZE, is_upright: true }
    }

    /// Returns the pixels from one row of cells to the next.
    pub(crate) fn pitch(self) -> i32 {
        8 + 2 * self.size
    }

    pub(crate) fn at(self, Hex { q, r }: Hex) -> Point {
        let (along, across) = ((5 + self.size) * (2 * q + r), self.pitch() * r);
        self.center
            + if self.is_upright { Point::new(-across, along) } else { Point::new(along, across) }
    }

    /// Returns the smallest rectangle that holds these cells.
    pub(crate) fn area_of(self, cells: impl Iterator<Item = Hex>) -> Rect {
        let side = 9 + 2 * self.size;
        let areas = cells.map(|cell| Rect::around(self.at(cell), side, side));
        areas.reduce(Rect::union).unwrap_or_default()
    }

    /// Returns how many rings from the core a pixel lies.
    pub(crate) fn rings_out(self, at: Point) -> f32 {
        let Point { x, y } = at - self.center;
        let (along, across) = if self.is_upright { (y, -x) } else { (x, y) };
        let r = across as f32 / self.pitch() as f32;
        let q = (along as f32 / (5 + self.size) as f32 - r) / 2.0;
        q.abs().max(r.abs()).max((q + r).abs())
    }

    pub(crate) fn cell(self, frame: &mut Frame, cell: Hex, fill: Fill) {
        self.tinted(frame, self.at(cell), fill, |color| color);
    }

    pub(crate) fn tinted(
        self,
        frame: &mut Frame,
        at: Point,
        fill: Fill,
        tint: impl Fn(Color) -> Color,
    ) {
        let half = 4 + self.size;
        let row = if self.is_upright { UPRIGHT_ROW } else { self.size };
        let part = Rect::around(Point::new(10, 10), 2 * half + 1, 2 * half + 1);
        let sprite = CELLS.at(fill.into(), row).part(part);
        frame.blit_with(sprite, at.x - half, at.y - half, tint);
    }

    /// Draws the empty cells of a board.
    pub(crate) fn grid(self, frame: &mut Frame, radius: i32, colors: [Color; 2]) {
        for cell in (1..=radius).flat_map(ring).chain([CORE]) {
            let face = colors[cell.ring() as usize % 2];
            self.tinted(frame, self.at(cell), EMPTY, |color| match color {
                Color::Navy if cell.ring() % 2 == 0 => face.lighter(),
                _ => face,
            });
        }
        frame.disc(self.center, 1, Color::Orange);
    }

    /// Draws the filled cells. With `gaps`, the holes of the innermost unfinished ring stand out.
    pub(crate) fn pile(self, frame: &mut Frame, board: &Board, gaps: bool) {
        if gaps && let Some(open) = (1..=board.radius).find(|&number| !board.is_full(number)) {
            ring(open).for_each(|cell| self.cell(frame, cell, GAP));
        }
        board.filled().for_each(|(cell, fill)| self.cell(frame, cell, fill));
    }

    /// Draws a black edge, which sets a hovering piece off from the pile.
    pub(crate) fn shadow(self, frame: &mut Frame, cells: PieceCells) {
        for by in [Point::new(-1, -1), Point::new(2, 2)] {
            cells
                .into_iter()
                .for_each(|cell| self.tinted(frame, self.at(cell) + by, BLAZE, |_| Color::Black));
        }
    }

    pub(crate) fn piece(self, frame: &mut Frame, cells: PieceCells, piece: Piece) {
        cells.into_iter().for_each(|cell| self.cell(frame, cell, piece.0));
        frame.disc(self.at(cells[0]), 2 + self.size / 4, Color::Black);
        frame.disc(self.at(cells[0]), 1 + self.size / 4, Color::White);
    }

    /// Draws the pivot's way down, and the piece where it will lock.
    pub(crate) fn ghost(self, frame: &mut Frame, path: &[PieceCells], piece: Piece) {
        let hue = HUES[usize::from(piece.0)];
        for &cell in path.last().into_iter().flatten() {
            self.tinted(frame, self.at(cell), piece.0, |_| hue.darker().darker().darker());
            self.cell(frame, cell, GHOST);
        }
        path.iter().for_each(|cells| frame.fill(Rect::around(self.at(cells[0]), 2, 2), hue));
    }
}

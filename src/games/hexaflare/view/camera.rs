//! The camera zooms in on a low pile. Only the rings near the pile are lit, and the piece hovers
//! just outside them, over the place that it would fall through.

use super::{HexLayout, Sky, Theme};
use crate::console::{Frame, MID_X, Point, Rect, SCREEN, Timer, View, ease_out, hud};
use crate::games::hexaflare::rules::{Board, Hex, PieceCells};

const CENTER: Point = Point::new(MID_X, 128);
/// This many rings beyond the pile are lit.
const HEADROOM: i32 = 1;
const FEWEST_RINGS: i32 = 3;
/// The camera zooms in only after this many drops that would have let it, so that it does not pump.
const DROPS_BEFORE_ZOOM: u32 = 4;
const ZOOM_TICKS: u32 = 12;

pub(crate) struct Camera {
    layout: HexLayout,
    /// The aimed piece is kept inside this area.
    area: Rect,
    lit_rings: i32,
    /// A fixed camera has no sky, because its screen draws one.
    sky: Option<Sky>,
    low_drops: u32,
    /// A zoom starts at this scale, which is the old size of the picture over the new.
    zoom: (f32, Timer),
}

fn rings_for(board: &Board) -> i32 {
    (board.height() + HEADROOM).max(FEWEST_RINGS).min(board.radius)
}

impl Camera {
    pub(crate) fn on(board: &Board, theme: Theme) -> Self {
        let lit_rings = rings_for(board);
        let size = [6, 5, 4, 3, 2, 2, 1][(lit_rings - 2).clamp(0, 6) as usize];
        let layout = HexLayout::new(CENTER, size);
        let area = Rect { y: hud::TOP.h, h: SCREEN.h - hud::TOP.h, ..SCREEN };
        let sky = Sky::new(theme, layout, lit_rings, board.radius);
        Self { sky: Some(sky), ..Self::fixed(layout, area, lit_rings) }
    }

    pub(crate) fn fixed(layout: HexLayout, area: Rect, lit_rings: i32) -> Self {
        Self { layout, area, lit_rings, sky: None, low_drops: 0, zoom: (1.0, Timer::default()) }
    }

    pub(crate) fn layout(&self) -> HexLayout {
        self.layout
    }

    /// Zooms to suit a board that has come to rest.
    pub(crate) fn follow(&mut self, board: &Board) {
        let Some(Sky { theme, .. }) = self.sky else { return };
        let wanted = rings_for(board);
        self.low_drops = if wanted < self.lit_rings { self.low_drops + 1 } else { 0 };
        if wanted > self.lit_rings || self.low_drops >= DROPS_BEFORE_ZOOM {
            let before = self.layout.pitch();
            *self = Self::on(board, theme);
            self.zoom = (before as f32 / self.layout.pitch() as f32, Timer::new(ZOOM_TICKS));
        }
    }

    pub(crate) fn tick(&mut self) {
        self.zoom.1.tick();
    }

    pub(crate) fn is_zooming(&self) -> bool {
        self.zoom.1.running()
    }

    /// Draws the sky and then the `scene`, on their way from the last size to this one.
    pub(crate) fn draw(&self, frame: &mut Frame, view: &View, scene: impl FnOnce(&mut Frame)) {
        let Some(sky) = &self.sky else { return scene(frame) };
        if self.is_zooming() && !view.reduced_motion {
            let (from, timer) = self.zoom;
            sky.draw_scaled(frame, from + (1.0 - from) * ease_out(timer.progress()), scene);
        } else {
            sky.draw(frame);
            scene(frame);
        }
    }

    /// Returns the path of a fall without its first steps, which lie beyond the lit rings.
    pub(crate) fn shown_part<'a, T>(&self, path: &'a [T], board: &Board) -> &'a [T] {
        let hidden = (board.radius - self.lit_rings).max(0) as usize;
        &path[hidden.min(path.len() - 1)..]
    }

    /// Returns a point of the board's rim, brought in to the rim of what is lit.
    pub(crate) fn drawn_in(&self, at: Point, board: &Board) -> Point {
        self.layout.center.lerp(at, (self.lit_rings + 1) as f32 / (board.radius + 1) as f32)
    }

    /// Returns the offset at which a piece is drawn while it is aimed from the cell `rim`.
    pub(crate) fn hover(&self, cells: PieceCells, rim: Hex, board: &Board) -> Point {
        let inward = self.drawn_in(self.layout.at(rim), board) - self.layout.at(rim);
        let piece = self.layout.area_of(cells.into_iter()).moved(inward.x, inward.y);
        let into =
            |start: i32, end: i32, low: i32, high: i32| (low - start).max(0) + (high - end).min(0);
        let x = into(piece.x, piece.right(), self.area.x, self.area.right());
        let y = into(piece.y, piece.bottom(), self.area.y, self.area.bottom());
        inward + Point::new(x, y)
    }
}

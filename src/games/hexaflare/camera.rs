//! Closes in on a low pile. Only the rings near it are lit, and the piece hovers just outside
//! them, over the place that it would fall through.

use super::cells::Lens;
use super::hex::Hex;
use super::sky::{self, Theme};
use super::star::{Cells, Star};
use crate::console::{Frame, MID_X, Point, Rect, SCREEN, Timer, View, ease_out, hud};

const CENTER: Point = Point::new(MID_X, 128);
/// Lit rings beyond the pile.
const HEADROOM: i32 = 1;
const FEWEST_RINGS: i32 = 3;
/// It closes in only after so many drops that would have let it, so that it does not pump.
const PATIENCE: u32 = 4;
const ZOOM_TICKS: u32 = 12;

pub(super) struct Camera {
    lens: Lens,
    /// A piece is kept inside it.
    area: Rect,
    lit_rings: i32,
    /// `None` for a camera that stands still before a sky of somebody else's.
    sky: Option<(&'static Theme, Frame)>,
    low_drops: u32,
    /// The size of the picture before the last change, over its size now.
    zoom: (f32, Timer),
}

fn rings_for(star: &Star) -> i32 {
    (star.height() + HEADROOM).max(FEWEST_RINGS).min(star.field)
}

impl Camera {
    pub(super) fn on(star: &Star, theme: &'static Theme) -> Self {
        let lit_rings = rings_for(star);
        let size = [6, 5, 4, 3, 2, 2, 1][(lit_rings - 2).clamp(0, 6) as usize];
        let lens = Lens::new(CENTER, size);
        let area = Rect { y: hud::TOP.h, h: SCREEN.h - hud::TOP.h, ..SCREEN };
        Self {
            sky: Some((theme, sky::around(theme, lens, lit_rings, star.field))),
            ..Self::fixed(lens, area, lit_rings)
        }
    }

    pub(super) fn fixed(lens: Lens, area: Rect, lit_rings: i32) -> Self {
        Self { lens, area, lit_rings, sky: None, low_drops: 0, zoom: (1.0, Timer::default()) }
    }

    pub(super) fn lens(&self) -> Lens {
        self.lens
    }

    /// Once the star has come to rest.
    pub(super) fn follow(&mut self, star: &Star) {
        let Some((theme, _)) = self.sky else { return };
        let wanted = rings_for(star);
        self.low_drops = if wanted < self.lit_rings { self.low_drops + 1 } else { 0 };
        if wanted > self.lit_rings || self.low_drops >= PATIENCE {
            let before = self.lens.pitch();
            *self = Self::on(star, theme);
            self.zoom = (before as f32 / self.lens.pitch() as f32, Timer::new(ZOOM_TICKS));
        }
    }

    pub(super) fn tick(&mut self) {
        self.zoom.1.tick();
    }

    /// Draws the sky and then the `scene`, on their way from the last size to this one.
    pub(super) fn shoot(&self, frame: &mut Frame, view: &View, scene: impl FnOnce(&mut Frame)) {
        if let Some((_, sky)) = &self.sky {
            frame.copy(sky, SCREEN);
        }
        scene(frame);
        let (from, timer) = self.zoom;
        if timer.running() && !view.reduced_motion {
            frame.zoom(self.lens.center, from + (1.0 - from) * ease_out(timer.progress()));
        }
    }

    /// So many steps of every fall are not shown.
    pub(super) fn hidden_rings(&self, star: &Star) -> usize {
        (star.field - self.lit_rings).max(0) as usize
    }

    /// A point of the star's rim, brought in to the rim of what is lit.
    pub(super) fn drawn_in(&self, at: Point, star: &Star) -> Point {
        self.lens.center.lerp(at, (self.lit_rings + 1) as f32 / (star.field + 1) as f32)
    }

    /// How far from where it really is a piece is drawn, while it is aimed from this cell of the rim.
    pub(super) fn hover(&self, cells: Cells, rim: Hex, star: &Star) -> Point {
        let inward = self.drawn_in(self.lens.at(rim), star) - self.lens.at(rim);
        let piece = self.lens.area_of(cells.into_iter()).moved(inward.x, inward.y);
        let into =
            |start: i32, end: i32, low: i32, high: i32| (low - start).max(0) + (high - end).min(0);
        let Self { area, .. } = *self;
        inward
            + Point::new(
                into(piece.x, piece.right(), area.x, area.right()),
                into(piece.y, piece.bottom(), area.y, area.bottom()),
            )
    }
}

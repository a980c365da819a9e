//! Draws space, and an empty board in its corona. Both are slow to draw, so a [`Sky`] keeps the
//! result.

use std::sync::OnceLock;

use super::{HexLayout, Theme};
use crate::console::{Color, Frame, Point, Rect, SCREEN, Sheet, sheet};
use crate::games::hexaflare::rules::ring;

static SPACE: Sheet = sheet!("hexaflare/space.png");
pub(crate) static PLANETS: Sheet = sheet!("hexaflare/planets.png", 56, 44);

/// The corona is this many pixels deep, before its tongues add to it.
const CORONA_DEPTH: f32 = 26.0;
/// The corona starts this many rings beyond the middle of the last lit ring.
const CORONA_START: f32 = 0.6;

/// What lies behind one board. Space is too far away to zoom, so the board has a picture of its own.
pub(crate) struct Sky {
    pub(crate) theme: Theme,
    layout: HexLayout,
    lit_rings: i32,
    radius: i32,
    board: OnceLock<Frame>,
    whole: OnceLock<Frame>,
}

impl Sky {
    pub(crate) const fn new(theme: Theme, layout: HexLayout, lit_rings: i32, radius: i32) -> Self {
        Self { theme, layout, lit_rings, radius, board: OnceLock::new(), whole: OnceLock::new() }
    }

    /// Returns the picture of the empty board and its corona, on black.
    fn board(&self) -> &Frame {
        self.board.get_or_init(|| {
            let mut board = Frame::default();
            corona(&mut board, &self.theme, self.layout, self.lit_rings);
            for cell in (self.lit_rings + 1..=self.radius).flat_map(ring) {
                board.fill(Rect::around(self.layout.at(cell), 1, 1), Color::Mauve);
            }
            board
        })
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let whole = self.whole.get_or_init(|| {
            let mut whole = Frame::default();
            self.draw_scaled(&mut whole, 1.0, |_| {});
            whole
        });
        frame.copy(whole, SCREEN);
    }

    /// Draws space as it is, and over it the board and its `scene` at `scale` times their size.
    pub(crate) fn draw_scaled(
        &self,
        frame: &mut Frame,
        scale: f32,
        scene: impl FnOnce(&mut Frame),
    ) {
        space(frame, &self.theme);
        let mut board = self.board().clone();
        scene(&mut board);
        let center = self.layout.center;
        let sources = |size: i32, middle: i32| -> Vec<_> {
            (0..size).map(|at| middle + ((at - middle) as f32 / scale).round() as i32).collect()
        };
        let (columns, rows) = (sources(SCREEN.w, center.x), sources(SCREEN.h, center.y));
        frame.rows(SCREEN, |start, row| {
            for (pixel, &x) in row.iter_mut().zip(&columns[start.x as usize..]) {
                let source = Point::new(x, rows[start.y as usize]);
                *pixel = self.cover(&board, source).unwrap_or(*pixel);
            }
        });
    }

    /// Returns a pixel of the board's picture, or `None` where space shows through.
    fn cover(&self, board: &Frame, at: Point) -> Option<Color> {
        let is_inside = || self.layout.rings_out(at) < self.lit_rings as f32 + CORONA_START;
        board.get(at.x, at.y).filter(|&color| color != Color::Black || is_inside())
    }
}

pub(crate) fn space(frame: &mut Frame, theme: &Theme) {
    let is_mirrored = theme.planet.is_some_and(|(number, _)| number % 2 == 1);
    let sprite = if is_mirrored { SPACE.whole().flip_x() } else { SPACE.whole() };
    frame.blit_with(sprite, 0, 0, |color| match color {
        Color::Midnight | Color::Dusk => theme.nebula[0],
        Color::Navy | Color::Grape => theme.nebula[1],
        other => other,
    });
    if let Some((number, at)) = theme.planet {
        frame.blit_centered(PLANETS.cell(number), at);
    }
}

pub(crate) fn corona(frame: &mut Frame, theme: &Theme, layout: HexLayout, rings: i32) {
    let depth = CORONA_DEPTH.min(2.0 * layout.pitch() as f32) / layout.pitch() as f32;
    for at in SCREEN.points() {
        let beyond = layout.rings_out(at) - rings as f32 - CORONA_START;
        if beyond < 0.0 {
            frame.set(at.x, at.y, Color::Black);
        } else if beyond < 1.5 * depth {
            let heat = 1.0 - beyond / (depth * (1.0 + 0.5 * tongues(at - layout.center)));
            let level = (heat * 16.0 * theme.embers.len() as f32) as i32;
            for (band, color) in (0..).zip(theme.embers) {
                frame.stipple(at, color, level - 16 * band);
            }
        }
    }
    layout.grid(frame, rings, theme.grid);
}

/// Returns the length of the corona's tongues in a direction from the core, from -1 to 1.
fn tongues(way: Point) -> f32 {
    let angle = (way.y as f32).atan2(way.x as f32);
    0.5 * (18.0 * angle).sin() + 0.3 * (7.0 * angle + 1.0).sin() + 0.2 * (31.0 * angle).sin()
}

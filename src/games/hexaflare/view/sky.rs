//! Draws space, and an empty board in its corona. Both are slow to draw, so callers keep the
//! result.

use super::{HexLayout, Theme};
use crate::console::{Color, Frame, Point, Rect, SCREEN, Sheet, sheet};
use crate::games::hexaflare::rules::ring;

static SPACE: Sheet = sheet!("hexaflare/space.png");
pub(crate) static PLANETS: Sheet = sheet!("hexaflare/planets.png", 56, 44);

/// The corona is this many pixels deep, before its tongues add to it.
const CORONA_DEPTH: f32 = 26.0;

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

/// Returns a picture of space and an empty board, of which the first `lit_rings` are lit.
pub(crate) fn around(theme: &Theme, layout: HexLayout, lit_rings: i32, radius: i32) -> Frame {
    let mut sky = Frame::default();
    space(&mut sky, theme);
    corona(&mut sky, theme, layout, lit_rings);
    for cell in (lit_rings + 1..=radius).flat_map(ring) {
        sky.fill(Rect::around(layout.at(cell), 1, 1), Color::Mauve);
    }
    sky
}

pub(crate) fn corona(frame: &mut Frame, theme: &Theme, layout: HexLayout, rings: i32) {
    let depth = CORONA_DEPTH.min(2.0 * layout.pitch() as f32) / layout.pitch() as f32;
    for at in SCREEN.points() {
        let beyond = layout.rings_out(at) - rings as f32 - 0.6;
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

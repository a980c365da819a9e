//! Space, and an empty star in its corona. They are slow to draw, so they are drawn once and kept.

use super::cells::Lens;
use super::hex::ring;
use crate::console::{Color, Frame, Point, Rect, SCREEN, Sheet, sheet};

static SPACE: Sheet = sheet!("hexaflare/space.png");
pub(super) static PLANETS: Sheet = sheet!("hexaflare/planets.png", 56, 44);

/// In pixels, before the tongues add to it.
const CORONA_DEPTH: f32 = 26.0;

pub(super) struct Theme {
    /// The dim and the bright of the nebula.
    pub(super) nebula: [Color; 2],
    /// From the outside in, and dark enough for any piece to stand out from.
    pub(super) embers: [Color; 4],
    /// Of even rings and of odd ones.
    pub(super) comb: [Color; 2],
    /// Its cell of [`PLANETS`], and where it hangs.
    pub(super) planet: Option<(usize, Point)>,
}

pub(super) static HOME: Theme = {
    use Color::*;
    Theme {
        nebula: [Midnight, Navy],
        embers: [Dusk, Wine, Berry, Maroon],
        comb: [Midnight, Grape],
        planet: None,
    }
};

pub(super) fn space(frame: &mut Frame, theme: &Theme) {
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

/// Space, and a star of `field` rings of which the first few are lit.
pub(super) fn around(theme: &Theme, lens: Lens, lit_rings: i32, field: i32) -> Frame {
    let mut sky = Frame::default();
    space(&mut sky, theme);
    star(&mut sky, theme, lens, lit_rings);
    for cell in (lit_rings + 1..=field).flat_map(ring) {
        sky.fill(Rect::around(lens.at(cell), 1, 1), Color::Mauve);
    }
    sky
}

pub(super) fn star(frame: &mut Frame, theme: &Theme, lens: Lens, rings: i32) {
    let depth = CORONA_DEPTH.min(2.0 * lens.pitch() as f32) / lens.pitch() as f32;
    for at in SCREEN.points() {
        let beyond = lens.rings_out(at) - rings as f32 - 0.6;
        if beyond < 0.0 {
            frame.set(at.x, at.y, Color::Black);
        } else if beyond < 1.5 * depth {
            let heat = 1.0 - beyond / (depth * (1.0 + 0.5 * tongues(at - lens.center)));
            let level = (heat * 16.0 * theme.embers.len() as f32) as i32;
            for (band, color) in (0..).zip(theme.embers) {
                frame.stipple(at, color, level - 16 * band);
            }
        }
    }
    lens.comb(frame, rings, theme.comb);
}

/// From -1 to 1, by the direction from the core.
fn tongues(way: Point) -> f32 {
    let angle = (way.y as f32).atan2(way.x as f32);
    0.5 * (18.0 * angle).sin() + 0.3 * (7.0 * angle + 1.0).sin() + 0.2 * (31.0 * angle).sin()
}

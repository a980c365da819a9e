//! The dull fire around the star. It is slow to draw, so it is drawn once and kept.

use super::cells::Lens;
use crate::console::{Color, Frame, Point, SCREEN};

/// From the outside in, and dark enough for any piece to stand out from.
const EMBERS: [Color; 4] = [Color::Dusk, Color::Wine, Color::Berry, Color::Maroon];
/// In rings, before the tongues add to it.
const DEPTH: f32 = 2.4;

/// Around a star whose last ring is `field`.
pub(super) fn draw(frame: &mut Frame, lens: Lens, field: i32) {
    for at in SCREEN.points() {
        let beyond = lens.rings_out(at) - field as f32 - 0.6;
        if beyond < 0.0 {
            frame.set(at.x, at.y, Color::Black);
        } else if beyond < 2.0 * DEPTH {
            let heat = 1.0 - beyond / (DEPTH * (1.0 + 0.5 * tongues(at - lens.center)));
            let level = (heat * 16.0 * EMBERS.len() as f32) as i32;
            for (band, color) in (0..).zip(EMBERS) {
                frame.stipple(at, color, level - 16 * band);
            }
        }
    }
}

/// From -1 to 1, by the direction from the core.
fn tongues(way: Point) -> f32 {
    let angle = (way.y as f32).atan2(way.x as f32);
    0.5 * (18.0 * angle).sin() + 0.3 * (7.0 * angle + 1.0).sin() + 0.2 * (31.0 * angle).sin()
}

//! The light of a flare: rays and rings of fire that grow with its ring and its place in a chain.
//! They are thin and pass quickly, so that no large area flashes.

use std::f32::consts::TAU;

use super::HexLayout;
use crate::console::{Color, Frame, Point, Timer, ease_out};
use crate::games::hexaflare::rules::{Hex, direction};

/// A small, a middling and a great flare each cool through one row of these colours.
const FIRES: [[Color; 5]; 3] = {
    use Color::*;
    [
        [Cream, Yellow, Gold, Orange, Rust],
        [White, Yellow, Coral, Pink, Magenta],
        [White, Ice, Cyan, Sky, Violet],
    ]
};

pub(crate) struct Blast {
    ring: i32,
    /// The power goes from 1, for ring 1 alone, to 6.
    pub(crate) power: i32,
    pub(crate) timer: Timer,
}

impl Blast {
    pub(crate) fn of(rings: &[i32], wave: u32) -> Self {
        let power = (rings.iter().sum::<i32>() + wave as i32 - 1).min(6);
        let ring = rings.iter().copied().max().unwrap_or(1);
        Self { ring, power, timer: Timer::new(26 + 5 * power as u32) }
    }

    pub(crate) fn fire(&self) -> &'static [Color; 5] {
        &FIRES[(self.power as usize / 2).min(2)]
    }

    fn color(&self, lag: f32) -> Color {
        self.fire()[(((self.timer.progress() + lag) * 5.0) as usize).min(4)]
    }

    pub(crate) fn draw_rays(&self, frame: &mut Frame, layout: HexLayout) {
        let (progress, count) = (self.timer.progress(), 6 + 6 * self.power.min(3));
        let (start, reach) =
            ((self.ring * layout.pitch()) as f32, (layout.pitch() * (3 + self.power)) as f32);
        for ray in 0..count {
            let angle = TAU * (ray as f32 + 0.5) / count as f32;
            let length = if ray % 2 == 0 { reach } else { 0.65 * reach };
            let tail = start + length * progress * progress;
            let tip = start + length * ease_out(ease_out(progress));
            let at = |out: f32, aside: f32| {
                let (sin, cos) = angle.sin_cos();
                layout.center
                    + Point::new((out * cos - aside * sin) as i32, (out * sin + aside * cos) as i32)
            };
            let width = ((1 + self.power.min(3)) as f32 * (1.0 - progress)) as i32;
            for half_pixels in (0..=2 * width).rev() {
                let color = self.color(half_pixels as f32 * 0.05);
                for side in [-0.5, 0.5] {
                    frame.line(at(tail, side * half_pixels as f32), at(tip, 0.0), color);
                }
            }
        }
    }

    pub(crate) fn draw_waves(&self, frame: &mut Frame, layout: HexLayout) {
        for wave in 0..self.power.min(3) {
            let progress = self.timer.progress() * 1.4 - 0.05 * wave as f32;
            if (0.0..1.0).contains(&progress) {
                let rings = self.ring as f32 + (3 + self.power) as f32 * ease_out(progress);
                for line in 0..if wave == 0 && progress < 0.5 { 2 } else { 1 } {
                    let out = rings - line as f32 / layout.pitch() as f32;
                    hexagon(frame, layout, out, self.color(0.15 * line as f32));
                }
            }
        }
    }
}

/// Draws the outline of a hexagon, `rings` from the core.
pub(crate) fn hexagon(frame: &mut Frame, layout: HexLayout, rings: f32, color: Color) {
    let corner = |way: Hex| layout.center.lerp(layout.at(way), rings);
    (0..6).for_each(|side| frame.line(corner(direction(side)), corner(direction(side + 1)), color));
}

//! Animates sparks, dust and confetti, which are decoration and never touch the rules.

use super::View;
use crate::console::base::split_mix;
use crate::console::gfx::{Color, Frame, Point, Rect};

/// The oldest particles make way beyond this, which bounds the cost of a frame.
const MAX_PARTICLES: usize = 256;

/// A burst says how its particles fly. Speeds are in pixels a tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Burst {
    pub(crate) count: u32,
    /// A particle gets up to this speed, in a random direction.
    pub(crate) speed: f32,
    /// Every particle gets this upward speed as well.
    pub(crate) lift: f32,
    pub(crate) gravity: f32,
    /// A particle lives for up to this many ticks.
    pub(crate) life: u32,
}

impl Burst {
    /// Sparks mark a small success.
    pub(crate) const SPARKS: Self =
        Self { count: 10, speed: 1.5, lift: 0.7, gravity: 0.04, life: 26 };
    /// Confetti marks a win.
    pub(crate) const CONFETTI: Self =
        Self { count: 16, speed: 2.4, lift: 2.0, gravity: 0.07, life: 60 };
}

#[derive(Debug, Clone, Copy)]
struct Particle {
    place: (f32, f32),
    velocity: (f32, f32),
    gravity: f32,
    life: u32,
    color: Color,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Particles {
    alive: Vec<Particle>,
    dice: u64,
}

impl Particles {
    /// Starts a burst whose particles take `colors` in turn.
    pub(crate) fn burst(&mut self, at: Point, burst: Burst, colors: &[Color]) {
        for &color in colors.iter().cycle().take(burst.count as usize) {
            let (x, y) = (self.roll() * 2.0 - 1.0, self.roll() * 2.0 - 1.0);
            let speed = burst.speed * (0.3 + 0.7 * self.roll()) / (x * x + y * y).sqrt().max(0.1);
            let life = (burst.life as f32 * (0.5 + 0.5 * self.roll())) as u32;
            let (place, velocity) =
                ((at.x as f32, at.y as f32), (x * speed, y * speed - burst.lift));
            self.alive.push(Particle { place, velocity, gravity: burst.gravity, life, color });
        }
        self.alive.drain(..self.alive.len().saturating_sub(MAX_PARTICLES));
    }

    pub(crate) fn tick(&mut self) {
        const DRAG: f32 = 0.96;
        self.alive.retain_mut(|particle| {
            let Particle { place, velocity, gravity, life, .. } = particle;
            *velocity = (velocity.0 * DRAG, velocity.1 * DRAG + *gravity);
            *place = (place.0 + velocity.0, place.1 + velocity.1);
            *life = life.saturating_sub(1);
            *life > 0
        });
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        if view.reduced_motion {
            return;
        }
        for &Particle { place: (x, y), life, color, .. } in &self.alive {
            let (size, color) = match life {
                0..5 => (1, color.darker()),
                5..12 => (1, color),
                _ => (2, color),
            };
            frame.fill(Rect::new(x as i32, y as i32, size, size), color);
        }
    }

    /// Returns a random number from 0 to 1.
    fn roll(&mut self) -> f32 {
        self.dice += 1;
        (split_mix(self.dice) % 1024) as f32 / 1024.0
    }
}

//! Shows what a move did, one happening after another. The rules are already past them all.

use std::collections::VecDeque;

use super::cells::{BLAZE, HUES, Lens};
use super::hex::{CORE, ring};
use super::rules::Happening;
use super::star::Star;
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Pen, Point, Sound, Timer, View, count_down, ease_out,
    lerp, sound,
};

pub(super) static FLARE: Sound = sound!("hexaflare/flare");
static LOCK: Sound = sound!("hexaflare/lock");
static SETTLE: Sound = sound!("hexaflare/settle");

const TICKS_A_STEP: u32 = 2;
const FLARE_TICKS: u32 = 20;
const SETTLE_TICKS: u32 = 4;
const EMBERS: Burst = Burst { count: 7, speed: 3.6, lift: 0.0, gravity: 0.0, life: 46 };
const DUST: Burst = Burst { count: 3, speed: 1.0, lift: 0.0, gravity: 0.0, life: 14 };

#[derive(Default)]
pub(super) struct Show {
    queue: VecDeque<(Star, Happening)>,
    ticks: u32,
    /// A ring of light that leaves the core, or with `true` closes in on it.
    shock: Option<(bool, Timer)>,
    pub(super) caption: Option<(String, Timer)>,
    pub(super) jolt: Timer,
    particles: Particles,
}

impl Show {
    pub(super) fn running(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Points that the rules have given and the screen has yet to.
    pub(super) fn points_to_come(&self) -> u64 {
        let points = |(_, happening): &(Star, Happening)| match happening {
            Happening::Flared { points, .. } => *points,
            Happening::Fell { .. } | Happening::Settled => 0,
        };
        self.queue.iter().skip(1).map(points).sum()
    }

    pub(super) fn start(&mut self, happenings: Vec<(Star, Happening)>, pulse: bool) {
        (self.queue, self.ticks) = (happenings.into(), 0);
        if pulse {
            self.shock = Some((true, Timer::new(22)));
        }
    }

    pub(super) fn announce(&mut self, text: String) {
        self.caption = Some((text, Timer::new(70)));
    }

    pub(super) fn blow_up(&mut self, star: &Star, lens: Lens) {
        for (cell, fill) in star.filled().filter(|(cell, _)| cell.ring() >= star.field) {
            self.particles.burst(lens.at(cell), EMBERS, &[HUES[usize::from(fill)], Color::Red]);
        }
        self.jolt = Timer::new(40);
    }

    /// True in the tick in which the last happening ends.
    pub(super) fn tick(&mut self, lens: Lens, cues: &mut Cues) -> bool {
        self.particles.tick();
        self.jolt.tick();
        count_down(&mut self.shock);
        count_down(&mut self.caption);
        let Some((_, happening)) = self.queue.front() else { return false };
        self.ticks += 1;
        let done = match happening {
            Happening::Fell { piece, path }
                if self.ticks >= TICKS_A_STEP * (path.len() as u32 - 1) =>
            {
                let landing = path.last().into_iter().flatten();
                landing.for_each(|&cell| {
                    self.particles.burst(lens.at(cell), DUST, &[HUES[usize::from(piece.0)]])
                });
                cues.play(&LOCK);
                true
            }
            Happening::Flared { rings, wave, points } if self.ticks == 1 => {
                cues.play_shifted(
                    &FLARE,
                    (2 * (*wave as i32 - 1) + rings.len() as i32 - 1).min(12),
                );
                let text = if *wave > 1 {
                    format!("CHAIN {wave} +{points}")
                } else {
                    format!("+{points}")
                };
                self.caption = Some((text, Timer::new(50)));
                false
            }
            Happening::Flared { rings, .. } if self.ticks == FLARE_TICKS / 2 => {
                for cell in rings.iter().flat_map(|&number| ring(number)) {
                    self.particles.burst(
                        lens.at(cell),
                        EMBERS,
                        &[Color::Yellow, Color::Orange, Color::White],
                    );
                }
                (self.shock, self.jolt) = (Some((false, Timer::new(26))), Timer::new(8));
                false
            }
            Happening::Flared { .. } => self.ticks >= FLARE_TICKS,
            Happening::Settled if self.ticks >= SETTLE_TICKS => {
                cues.play(&SETTLE);
                true
            }
            Happening::Fell { .. } | Happening::Settled => false,
        };
        if done {
            self.ticks = 0;
            self.queue.pop_front();
        }
        done && self.queue.is_empty()
    }

    /// Draws the pile as far as the show has come, or else `at_rest`.
    pub(super) fn draw_pile(&self, frame: &mut Frame, lens: Lens, at_rest: &Star) {
        match self.queue.front() {
            None => lens.pile(frame, at_rest, true),
            Some((star, Happening::Settled)) => lens.pile(frame, star, false),
            Some((star, Happening::Fell { piece, path })) => {
                lens.pile(frame, star, true);
                let step = |ticks: u32| path[(path.len() - 1).min((ticks / TICKS_A_STEP) as usize)];
                let between =
                    lens.at(step(self.ticks)[0]).lerp(lens.at(step(self.ticks + 1)[0]), 0.5)
                        - lens.at(step(self.ticks)[0]);
                frame.shifted(between, |frame| lens.piece(frame, step(self.ticks), *piece));
            }
            Some((star, Happening::Flared { rings, .. })) => {
                let mut star = star.clone();
                let cells = rings
                    .iter()
                    .flat_map(|&number| ring(number))
                    .chain(rings.contains(&1).then_some(CORE));
                cells.clone().for_each(|cell| star.set(cell, None));
                lens.pile(frame, &star, false);
                // White heat, and then the cells fly outward as they cool.
                let late = self.ticks.saturating_sub(FLARE_TICKS / 2);
                let cool = |color: Color| (0..late / 3).fold(color, |color, _| color.darker());
                for cell in cells.filter(|&cell| late == 0 || cell != CORE) {
                    lens.tinted(
                        frame,
                        lens.center.lerp(lens.at(cell), 1.0 + late as f32 * 0.25),
                        BLAZE,
                        cool,
                    );
                }
            }
        }
    }

    pub(super) fn draw_effects(&self, frame: &mut Frame, view: &View, lens: Lens) {
        if let Some((inward, timer)) = self.shock.filter(|_| !view.reduced_motion) {
            let (from, to, color) =
                if inward { (110, 4, Color::Cyan) } else { (14, 100, Color::Gold) };
            let radius = lerp(from, to, ease_out(timer.progress()));
            frame.circle(
                lens.center,
                radius,
                if timer.progress() < 0.6 { color.lighter() } else { color.darker() },
            );
            frame.circle(lens.center, radius - 2, color.darker());
        }
        self.particles.draw(frame, view);
        if let Some((text, timer)) = &self.caption {
            let at = lens.center + Point::new(0, -lerp(34, 48, ease_out(timer.progress())));
            Pen::arcade(Color::Cream).centered().outlined().write(frame, at.x, at.y, text);
        }
    }
}

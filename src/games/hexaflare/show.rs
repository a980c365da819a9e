//! Shows what a move did, one happening after another. The rules are already past them all.

use std::collections::VecDeque;

use super::blast::{Blast, hexagon};
use super::camera::Camera;
use super::cells::{BLAZE, HUES, Lens};
use super::furnace::Happening;
use super::hex::{CORE, Hex, ring};
use super::orbit::PULSE;
use super::star::{CINDER, Star};
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Pen, Point, Sound, Timer, View, count_down, ease_out,
    lerp, sound,
};

pub(super) static FLARE: Sound = sound!("hexaflare/flare");
pub(super) static NOVA: Sound = sound!("hexaflare/nova");
pub(super) static THUD: Sound = sound!("hexaflare/cinder");
static LOCK: Sound = sound!("hexaflare/lock");
static SETTLE: Sound = sound!("hexaflare/settle");

const TICKS_A_STEP: u32 = 2;
const FLARE_TICKS: u32 = 20;
const SETTLE_TICKS: u32 = 4;
const RAIN_TICKS: u32 = 16;
const RESCUE_TICKS: u32 = 40;
const GROWTH_TICKS: u32 = 30;

const EMBERS: Burst = Burst { count: 7, speed: 3.6, lift: 0.0, gravity: 0.0, life: 46 };
const DUST: Burst = Burst { count: 3, speed: 1.0, lift: 0.0, gravity: 0.0, life: 14 };

struct Caption {
    /// In large letters.
    headline: Option<String>,
    text: String,
}

#[derive(Default)]
pub(super) struct Show {
    queue: VecDeque<(Star, Happening)>,
    ticks: u32,
    blast: Option<Blast>,
    /// A ring of light that closes in on the core.
    pulse: Timer,
    caption: Option<(Caption, Timer)>,
    pub(super) jolt: Timer,
    particles: Particles,
}

fn length_of(happening: &Happening) -> u32 {
    match happening {
        Happening::Fell { path, .. } => TICKS_A_STEP * (path.len() as u32 - 1),
        Happening::Flared { .. } => FLARE_TICKS,
        Happening::Settled => SETTLE_TICKS,
        Happening::Rained(_) => RAIN_TICKS,
        Happening::Rescued(_) => RESCUE_TICKS,
        Happening::Grew => GROWTH_TICKS,
    }
}

/// The point that is `progress` along a path of cells.
fn along(lens: Lens, path: impl ExactSizeIterator<Item = Hex> + Clone, progress: f32) -> Point {
    let place = progress.min(1.0) * (path.len() - 1) as f32;
    let at = |step: usize| lens.at(path.clone().nth(step.min(path.len() - 1)).unwrap_or(CORE));
    at(place as usize).lerp(at(place as usize + 1), place.fract())
}

impl Show {
    pub(super) fn running(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Points that the rules have given and the screen has yet to.
    pub(super) fn points_to_come(&self) -> u64 {
        let points = |(_, happening): &(Star, Happening)| match happening {
            Happening::Flared { points, .. } => *points,
            _ => 0,
        };
        self.queue.iter().skip(1).map(points).sum()
    }

    pub(super) fn start(&mut self, happenings: Vec<(Star, Happening)>) {
        (self.queue, self.ticks) = (happenings.into(), 0);
    }

    /// Large bright cells would flicker if they shook by more than a pixel.
    pub(super) fn shake(&self, view: &View) -> i32 {
        self.jolt.shake(view).signum()
    }

    pub(super) fn pulse(&mut self) {
        self.pulse = Timer::new(22);
    }

    pub(super) fn announce(&mut self, text: String) {
        self.caption = Some((Caption { headline: None, text }, Timer::new(70)));
    }

    pub(super) fn blow_up(&mut self, star: &Star, lens: Lens) {
        for (cell, fill) in star.filled().filter(|(cell, _)| cell.ring() >= star.field) {
            self.particles.burst(lens.at(cell), EMBERS, &[HUES[usize::from(fill)], Color::Red]);
        }
        self.jolt = Timer::new(40);
    }

    /// The greatest of flares, for a star that has been won.
    pub(super) fn celebrate(&mut self, lens: Lens) {
        let blast = Blast::of(&[1, 2, 3], 1);
        ring(3).for_each(|cell| self.particles.burst(lens.at(cell), EMBERS, blast.fire()));
        self.blast = Some(blast);
    }

    /// True in the tick in which the last happening ends.
    pub(super) fn tick(&mut self, lens: Lens, cues: &mut Cues) -> bool {
        self.particles.tick();
        self.jolt.tick();
        self.pulse.tick();
        self.blast = self.blast.take().and_then(Blast::advanced);
        count_down(&mut self.caption);
        let Some((star, happening)) = self.queue.pop_front() else { return false };
        self.ticks += 1;
        let is_done = self.ticks >= length_of(&happening);
        match &happening {
            Happening::Fell { piece, path } if is_done => {
                self.land(path.last().into_iter().flatten(), HUES[usize::from(piece.0)], lens);
                cues.play(&LOCK);
            }
            Happening::Rained(paths) if is_done => {
                self.land(paths.iter().filter_map(|path| path.last()), Color::Orange, lens);
                self.jolt = Timer::new(8);
                cues.play(&THUD);
            }
            Happening::Settled if is_done => cues.play(&SETTLE),
            Happening::Flared { rings, wave, points } if self.ticks == 1 => {
                self.ignite(rings, *wave, *points, cues)
            }
            Happening::Flared { rings, wave, .. } if self.ticks == FLARE_TICKS / 2 => {
                self.burst(rings, *wave, lens)
            }
            Happening::Rescued(_) if self.ticks == 1 => {
                self.pulse();
                self.announce("SAVED BY A PULSE".to_owned());
                cues.play(&PULSE);
            }
            Happening::Rescued(cells) if is_done => self.land(cells.iter(), Color::Cyan, lens),
            Happening::Grew if self.ticks == 1 => {
                self.jolt = Timer::new(GROWTH_TICKS);
                self.announce("THE HEART GROWS".to_owned());
                cues.play_shifted(&THUD, -7);
            }
            _ => {}
        }
        if is_done {
            self.ticks = 0;
        } else {
            self.queue.push_front((star, happening));
        }
        self.queue.is_empty()
    }

    fn land<'a>(&mut self, cells: impl Iterator<Item = &'a Hex>, color: Color, lens: Lens) {
        cells.for_each(|&cell| self.particles.burst(lens.at(cell), DUST, &[color]));
    }

    fn ignite(&mut self, rings: &[i32], wave: u32, points: u64, cues: &mut Cues) {
        cues.play_shifted(&FLARE, (2 * (wave as i32 - 1) + rings.len() as i32 - 1).min(12));
        let headline = match *rings {
            _ if wave > 1 => Some(format!("CHAIN {wave}")),
            [1] => None,
            [number] => Some(format!("RING {number}")),
            _ => Some(format!("{} RINGS", rings.len())),
        };
        if headline.is_some() {
            cues.play_shifted(&NOVA, Blast::of(rings, wave).power - 2);
        }
        self.caption = Some((Caption { headline, text: format!("+{points}") }, Timer::new(50)));
    }

    fn burst(&mut self, rings: &[i32], wave: u32, lens: Lens) {
        let blast = Blast::of(rings, wave);
        let embers = Burst { speed: 3.0 + 0.5 * blast.power as f32, ..EMBERS };
        for cell in rings.iter().flat_map(|&number| ring(number)) {
            self.particles.burst(lens.at(cell), embers, blast.fire());
        }
        self.jolt = Timer::new(4 + 4 * blast.power as u32);
        self.blast = Some(blast);
    }

    /// Draws the pile as far as the show has come, or else `at_rest`.
    pub(super) fn draw_pile(&self, frame: &mut Frame, camera: &Camera, at_rest: &Star) {
        let lens = camera.lens();
        let Some((star, happening)) = self.queue.front() else {
            return lens.pile(frame, at_rest, true);
        };
        let progress = self.ticks as f32 / length_of(happening).max(1) as f32;
        match happening {
            Happening::Settled => lens.pile(frame, star, false),
            Happening::Fell { piece, path } => {
                lens.pile(frame, star, true);
                let shown = &path[camera.hidden_rings(star).min(path.len() - 1)..];
                let pivot = along(lens, shown.iter().map(|cells| cells[0]), progress);
                frame.shifted(pivot - lens.at(path[0][0]), |frame| {
                    lens.piece(frame, path[0], *piece)
                });
            }
            Happening::Rained(paths) => {
                lens.pile(frame, star, true);
                for path in paths {
                    lens.tinted(
                        frame,
                        along(lens, path.iter().copied(), progress * progress),
                        CINDER,
                        |it| it,
                    );
                }
            }
            Happening::Flared { rings, .. } => {
                let cells = rings.iter().flat_map(|&number| ring(number));
                self.draw_burning(
                    frame,
                    lens,
                    star,
                    cells.chain(rings.contains(&1).then_some(CORE)),
                );
            }
            Happening::Rescued(cells) => {
                lens.pile(frame, star, false);
                let cool = |color: Color| if progress < 0.6 { color } else { Color::Cyan };
                cells.iter().for_each(|&cell| lens.tinted(frame, lens.at(cell), BLAZE, cool));
            }
            Happening::Grew => {
                lens.pile(frame, star, false);
                let still_hot =
                    ring(star.heart).skip((progress * 6.0 * star.heart as f32) as usize);
                still_hot.for_each(|cell| lens.cell(frame, cell, BLAZE));
            }
        }
    }

    /// White heat runs round the ring, and then the cells fly outward as they cool.
    fn draw_burning(
        &self,
        frame: &mut Frame,
        lens: Lens,
        star: &Star,
        cells: impl Iterator<Item = Hex> + Clone,
    ) {
        let Some(late) = self.ticks.checked_sub(FLARE_TICKS / 2) else {
            lens.pile(frame, star, false);
            let lit = (cells.clone().count() * (self.ticks as usize + 1))
                .div_ceil(FLARE_TICKS as usize / 2 - 3);
            return cells.take(lit).for_each(|cell| lens.cell(frame, cell, BLAZE));
        };
        let mut star = star.clone();
        cells.clone().for_each(|cell| star.set(cell, None));
        lens.pile(frame, &star, false);
        let cool = |color: Color| (0..late / 4).fold(color, |color, _| color.darker());
        let small = Lens::new(lens.center, (lens.size - late as i32 / 2).max(0));
        for cell in cells.filter(|&cell| cell != CORE) {
            let out = 1.0 + late as f32 * 0.35 / cell.ring() as f32;
            small.tinted(frame, lens.center.lerp(lens.at(cell), out), BLAZE, cool);
        }
    }

    /// What lies behind the pile.
    pub(super) fn draw_glow(&self, frame: &mut Frame, view: &View, lens: Lens) {
        if !view.reduced_motion
            && let Some(blast) = &self.blast
        {
            blast.draw_rays(frame, lens);
        }
    }

    pub(super) fn draw_effects(&self, frame: &mut Frame, view: &View, lens: Lens) {
        if !view.reduced_motion {
            self.blast.iter().for_each(|blast| blast.draw_waves(frame, lens));
            if self.pulse.running() {
                let rings = 7.0 * (1.0 - ease_out(self.pulse.progress()));
                hexagon(frame, lens, rings + 0.3, Color::White);
                hexagon(frame, lens, rings + 0.5, Color::Cyan);
            }
        }
        self.particles.draw(frame, view);
        if let Some((Caption { headline, text }, timer)) = &self.caption {
            let at = lens.center + Point::new(0, -lerp(56, 70, ease_out(timer.progress())));
            if let Some(headline) = headline {
                Pen::arcade(Color::Yellow).outlined().write_headline(
                    frame,
                    at.x,
                    at.y - 18,
                    headline,
                );
            }
            Pen::arcade(Color::Cream).centered().outlined().write(frame, at.x, at.y, text);
        }
    }
}

//! The animation and sound that follow each move.

use super::glass::{Palette, Pouring};
use super::layout::{LIFT, Layout};
use super::shelf::{Pour, PourRule, Shelf};
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Point, Sound, Timer, View, count_down, ease_out, hop,
    lerp, sound,
};

pub(super) static LIFT_SOUND: Sound = sound!("colorsort/lift");
pub(super) static PLACE: Sound = sound!("colorsort/place");
pub(super) static STUCK: Sound = sound!("colorsort/stuck");
static DEAL: Sound = sound!("colorsort/deal");
pub(super) static POUR: Sound = sound!("colorsort/pour");
pub(super) static SOLVED: Sound = sound!("colorsort/solved");
static CORK: Sound = sound!("colorsort/cork");

/// How far a bottle rises if it can take what has been picked.
const WELCOME: i32 = 3;
const ARRIVAL_TICKS: u32 = 10;
const REFUSAL_TICKS: u32 = 22;
const CELEBRATION_TICKS: u32 = 70;

pub(super) struct Stage {
    pub(super) palette: &'static Palette,
    pouring: Option<(Pour, Pouring, Timer)>,
    /// The bottle that is being corked.
    corking: Option<(usize, Timer)>,
    refused: Option<(usize, Timer)>,
    arrival: Timer,
    celebration: Timer,
    pub(super) particles: Particles,
}

impl Stage {
    pub(super) fn new(palette: &'static Palette) -> Self {
        let (arrival, celebration, particles) = Default::default();
        Self {
            palette,
            pouring: None,
            corking: None,
            refused: None,
            arrival,
            celebration,
            particles,
        }
    }

    pub(super) fn is_pouring(&self) -> bool {
        self.pouring.is_some()
    }

    pub(super) fn busy(&self) -> bool {
        self.is_pouring() || self.celebration.running() || self.arrival.running()
    }

    /// Clears the stage for a new puzzle, whose bottles drop in.
    pub(super) fn deal(&mut self, cues: &mut Cues) {
        *self = Self { arrival: Timer::new(ARRIVAL_TICKS), ..Self::new(self.palette) };
        cues.play(&DEAL);
    }

    /// Shakes a bottle.
    pub(super) fn refuse(&mut self, place: usize) {
        self.refused = Some((place, Timer::new(REFUSAL_TICKS)));
    }

    /// Shows whatever pour leads from one shelf to the other.
    pub(super) fn pour(&mut self, before: &Shelf, after: &Shelf) {
        let layout = Layout::of(after.bottles().len());
        let change = |place: usize| {
            after.bottles()[place].level() as i32 - before.bottles()[place].level() as i32
        };
        self.pouring =
            after.pairs().find(|pour| change(pour.from) < 0 && change(pour.to) > 0).map(|pour| {
                let stand = |place: usize| (before.bottles()[place], layout.area(place).corner());
                let quarters = change(pour.to) as u32;
                (
                    pour,
                    Pouring { source: stand(pour.from), receiver: stand(pour.to), quarters },
                    Timer::new(28 + 6 * quarters),
                )
            });
    }

    /// For an undo or a reset, which are not shown as pours.
    pub(super) fn jump(&mut self, before: &Shelf, after: &Shelf) {
        let layout = Layout::of(after.bottles().len());
        (self.pouring, self.corking) = (None, None);
        for place in (0..after.bottles().len())
            .filter(|&place| before.bottles()[place] != after.bottles()[place])
        {
            self.particles.burst(
                layout.area(place).center(),
                Burst::SPARKS,
                &[Color::Ice, Color::Sky],
            );
        }
    }

    pub(super) fn animate(&mut self, shelf: &Shelf, cues: &mut Cues) {
        let layout = Layout::of(shelf.bottles().len());
        let mouth = |place| Point::new(layout.area(place).center().x, layout.area(place).y);
        self.arrival.tick();
        self.celebration.tick();
        self.particles.tick();
        count_down(&mut self.refused);
        count_down(&mut self.corking);
        if self.celebration.running() && self.celebration.elapsed().is_multiple_of(6) {
            let place = self.celebration.elapsed() as usize / 6 * 5 % shelf.bottles().len();
            let color = shelf.bottles()[place]
                .colors()
                .next()
                .map_or(Color::Gold, |color| layout.glass.holding(self.palette).liquid(color));
            self.particles.burst(mouth(place), Burst::CONFETTI, &[color, Color::White]);
        }

        let Some((Pour { to, .. }, pouring, timer)) = &mut self.pouring else { return };
        let to = *to;
        let half_quarters = |timer: Timer| (2.0 * pouring.flowed(timer.progress())).ceil() as i32;
        let before = half_quarters(*timer);
        let done = timer.tick();
        if half_quarters(*timer) != before {
            cues.play_shifted(&POUR, 2 * (2 * pouring.receiver.0.level() as i32 + before));
        }
        if done {
            self.pouring = None;
            if shelf.bottles()[to].is_finished() {
                self.corking = Some((to, Timer::new(8)));
                self.particles.burst(mouth(to), Burst::SPARKS, &[Color::Cream, Color::Gold]);
                cues.play(&CORK);
            }
            if shelf.is_solved() {
                self.celebration = Timer::new(CELEBRATION_TICKS);
                cues.play(&SOLVED);
            }
        }
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        shelf: &Shelf,
        picked: Option<usize>,
        rule: PourRule,
    ) {
        let layout = Layout::of(shelf.bottles().len());
        let glass = layout.glass.holding(self.palette);
        let moving =
            |place| self.pouring.is_some_and(|(pour, ..)| pour.from == place || pour.to == place);
        for (place, &bottle) in
            shelf.bottles().iter().enumerate().filter(|&(place, _)| !moving(place))
        {
            let mut at = layout.area(place).corner();
            if picked == Some(place) {
                at.y -= LIFT;
                glass.halo(frame, at, Color::Yellow);
            } else if picked.is_some_and(|from| shelf.after(Pour { from, to: place }, rule).is_ok())
            {
                at.y -= WELCOME;
                glass.halo(frame, at, Color::Mint);
            }
            if let Some((_, timer)) = self.refused.filter(|&(refused, _)| refused == place) {
                at.x += timer.shake(view);
                glass.halo(frame, at, Color::Red);
            }
            if !view.reduced_motion {
                let wave = (self.celebration.progress() * 3.0 - place as f32 * 0.1).clamp(0.0, 1.0);
                at.y -= lerp(0, 10, hop(wave)) + lerp(14, 0, ease_out(self.arrival.progress()));
            }
            glass.stand(frame, bottle, at);
            if bottle.is_finished() {
                let falling = self.corking.filter(|&(corked, _)| corked == place);
                glass.cork(
                    frame,
                    at,
                    falling.map_or(0, |(_, timer)| lerp(16, 0, timer.progress())),
                );
            }
        }
        if let Some((_, pouring, timer)) = &self.pouring {
            glass.pour(frame, pouring, timer.progress());
        }
        self.particles.draw(frame, view);
    }
}

//! Draws the bottles on the board, and animates what each move does to them.

use super::{BoardLayout, LIFT, LiquidColors, PourAnimation};
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Point, Sound, Timer, View, count_down, ease_out, hop,
    lerp, sound, sounds,
};
use crate::games::colorsort::rules::{Board, Event, Pour, PourRule};

pub(crate) static LIFT_SOUND: Sound = sound!("colorsort/lift");
pub(crate) static PLACE: Sound = sound!("colorsort/place");
pub(crate) static STUCK: Sound = sound!("colorsort/stuck");
static DEAL: Sound = sound!("colorsort/deal");
pub(crate) static POUR: Sound = sound!("colorsort/pour");
pub(crate) static SOLVED: Sound = sound!("colorsort/solved");
static CORK: Sound = sound!("colorsort/cork");

/// A bottle rises this far if it can take what has been picked.
const RECEIVER_LIFT: i32 = 3;
const ARRIVAL_TICKS: u32 = 10;
const REFUSAL_TICKS: u32 = 22;
const CELEBRATION_TICKS: u32 = 70;

pub(crate) struct BoardAnimation {
    pub(crate) palette: &'static LiquidColors,
    pouring: Option<(Pour, PourAnimation, Timer)>,
    corking: Option<(usize, Timer)>,
    refused: Option<(usize, Timer)>,
    arrival: Timer,
    celebration: Timer,
    particles: Particles,
}

impl BoardAnimation {
    pub(crate) fn new(palette: &'static LiquidColors) -> Self {
        let (pouring, corking, refused, arrival, celebration, particles) = Default::default();
        Self { palette, pouring, corking, refused, arrival, celebration, particles }
    }

    pub(crate) fn is_pouring(&self) -> bool {
        self.pouring.is_some()
    }

    pub(crate) fn busy(&self) -> bool {
        self.is_pouring() || self.celebration.running() || self.arrival.running()
    }

    /// Shakes a bottle.
    pub(crate) fn refuse(&mut self, place: usize) {
        self.refused = Some((place, Timer::new(REFUSAL_TICKS)));
    }

    /// Starts the animation and the sound of an event. `board` is the board after it.
    pub(crate) fn show(&mut self, event: &Event, board: &Board, cues: &mut Cues) {
        let layout = BoardLayout::of(board);
        match *event {
            Event::Dealt => {
                *self = Self { arrival: Timer::new(ARRIVAL_TICKS), ..Self::new(self.palette) };
                cues.play(&DEAL);
            }
            Event::Poured { pour, source, receiver, layers } => {
                let source = (source, layout.area(pour.from).corner());
                let receiver = (receiver, layout.area(pour.to).corner());
                let timer = Timer::new(28 + 6 * layers);
                self.pouring = Some((pour, PourAnimation { source, receiver, layers }, timer));
                cues.play_shifted(&LIFT_SOUND, 5);
            }
            Event::Rewound(ref changed) => {
                (self.pouring, self.corking) = (None, None);
                for center in changed.iter().map(|&place| layout.area(place).center()) {
                    self.particles.burst(center, Burst::SPARKS, &[Color::Ice, Color::Sky]);
                }
                cues.play(&sounds::UNDO);
            }
            Event::Revealed(place) => {
                self.particles.burst(
                    layout.area(place).center(),
                    Burst::SPARKS,
                    &[Color::Cream, Color::Gold],
                );
                cues.play(&CORK);
            }
            Event::Hinted(_) => cues.play(&sounds::HINT),
            Event::Edited(_) | Event::Solved => {}
        }
    }

    pub(crate) fn animate(&mut self, board: &Board, cues: &mut Cues) {
        let layout = BoardLayout::of(board);
        let mouth = |place| Point::new(layout.area(place).center().x, layout.area(place).y);
        self.arrival.tick();
        self.celebration.tick();
        self.particles.tick();
        count_down(&mut self.refused);
        count_down(&mut self.corking);
        if self.celebration.running() && self.celebration.elapsed().is_multiple_of(6) {
            let place = self.celebration.elapsed() as usize / 6 * 5 % board.bottles().len();
            let (style, bottle) = (layout.style.holding(self.palette), board.bottles()[place]);
            let color = bottle.colors().next().map_or(Color::Gold, |color| style.liquid(color));
            self.particles.burst(mouth(place), Burst::CONFETTI, &[color, Color::White]);
        }

        let Some((Pour { to, .. }, pouring, timer)) = &mut self.pouring else { return };
        let to = *to;
        let half_layers = |timer: Timer| (2.0 * pouring.flowed(timer.progress())).ceil() as i32;
        let before = half_layers(*timer);
        let done = timer.tick();
        if half_layers(*timer) != before {
            cues.play_shifted(&POUR, 2 * (2 * pouring.receiver.0.level() as i32 + before));
        }
        if done {
            self.pouring = None;
            if board.is_finished(board.bottles()[to]) {
                self.corking = Some((to, Timer::new(8)));
                self.particles.burst(mouth(to), Burst::SPARKS, &[Color::Cream, Color::Gold]);
                cues.play(&CORK);
            }
            if board.is_solved() {
                self.celebration = Timer::new(CELEBRATION_TICKS);
                cues.play(&SOLVED);
            }
        }
    }

    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        board: &Board,
        picked: Option<usize>,
        rule: PourRule,
    ) {
        let layout = BoardLayout::of(board);
        let style = layout.style.holding(self.palette);
        let moving =
            |place| self.pouring.is_some_and(|(pour, ..)| pour.from == place || pour.to == place);
        for (place, &bottle) in
            board.bottles().iter().enumerate().filter(|&(place, _)| !moving(place))
        {
            let mut at = layout.area(place).corner();
            if picked == Some(place) {
                at.y -= LIFT;
                style.halo(frame, at, Color::Yellow);
            } else if picked.is_some_and(|from| board.after(Pour { from, to: place }, rule).is_ok())
            {
                at.y -= RECEIVER_LIFT;
                style.halo(frame, at, Color::Mint);
            }
            if let Some((_, timer)) = self.refused.filter(|&(refused, _)| refused == place) {
                at.x += timer.shake(view);
                style.halo(frame, at, Color::Red);
            }
            if !view.reduced_motion {
                let wave = (self.celebration.progress() * 3.0 - place as f32 * 0.1).clamp(0.0, 1.0);
                at.y -= lerp(0, 10, hop(wave)) + lerp(14, 0, ease_out(self.arrival.progress()));
            }
            style.stand(frame, bottle, at);
            if board.is_finished(bottle) {
                let falling = self.corking.filter(|&(corked, _)| corked == place);
                let lift = falling.map_or(0, |(_, timer)| lerp(16, 0, timer.progress()));
                style.cork(frame, at, lift);
            }
        }
        if let Some((_, pouring, timer)) = &self.pouring {
            style.pour(frame, pouring, timer.progress());
        }
        self.particles.draw(frame, view);
    }
}

//! Animates a throw: the ball rolls and stops, and then the pins fly one at a time.

use super::lanes::LaneLayout;
use super::mascot::Mood;
use super::pieces::{self, BallFace};
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Point, Sound, Speech, ease_in_out, ease_out, hop, lerp,
    sound, speech,
};
use crate::games::pinstrike::rules::{Ball, Board, Difficulty, HitKind, Puzzle, Spot};

pub(crate) static ROLL: Sound = sound!("pinstrike/roll");
static HIT: Sound = sound!("pinstrike/hit");
static FLY: Sound = sound!("pinstrike/fly");
static CANCEL: Sound = sound!("pinstrike/cancel");
static EXACT: Sound = sound!("pinstrike/exact");
static WEAK: Sound = sound!("pinstrike/weak");

pub(crate) const QUICK_FLIGHT_TICKS: u32 = 10;
const STEP_TICKS: u32 = 20;
const TRAIL_PITCH: usize = 10;
/// The voice rests for so long between numbers, so that a child can count along.
const BREATH_TICKS: u32 = 8;
pub(crate) const CHIPS: [Color; 2] = [Color::Red, Color::Charcoal];

/// Each [`Spot`]'s direction is spoken and written like this.
pub(crate) static DIRECTIONS: [(Speech, &str); 8] = [
    (speech!("pinstrike/right"), "RIGHT"),
    (speech!("pinstrike/down-right"), "DOWN RIGHT"),
    (speech!("pinstrike/down"), "DOWN"),
    (speech!("pinstrike/down-left"), "DOWN LEFT"),
    (speech!("pinstrike/left"), "LEFT"),
    (speech!("pinstrike/up-left"), "UP LEFT"),
    (speech!("pinstrike/up"), "UP"),
    (speech!("pinstrike/up-right"), "UP RIGHT"),
];

pub(crate) static NUMBERS: [Speech; 8] = [
    speech!("pinstrike/one"),
    speech!("pinstrike/two"),
    speech!("pinstrike/three"),
    speech!("pinstrike/four"),
    speech!("pinstrike/five"),
    speech!("pinstrike/six"),
    speech!("pinstrike/seven"),
    speech!("pinstrike/eight"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ThrowStep {
    Roll,
    Fly(Spot),
    /// The pin at this place, from 0, is counted.
    Count(usize),
    Vanish,
    Bounce,
    /// The ball rolls back to its tee.
    Return,
}

pub(crate) struct ThrowAnimation {
    pub(crate) layout: LaneLayout,
    /// The board has the pins of the steps so far already moved.
    board: Board,
    pub(crate) lane: i32,
    ball: Ball,
    pub(crate) hit: Option<Point>,
    /// True if the ball rolls back to be thrown again.
    pub(crate) comes_back: bool,
    /// These steps are still to come, last first.
    steps: Vec<ThrowStep>,
    /// The present step has come this far, from 0 to 1.
    pub(crate) progress: f32,
}

impl ThrowAnimation {
    pub(crate) fn new(puzzle: &Puzzle, board: Board, thrown: usize, lane: i32) -> Self {
        let hit = puzzle.throw(&mut { board }, thrown, lane);
        let comes_back = puzzle.returns(board, thrown, lane);
        let mut steps = vec![ThrowStep::Roll];
        if let Some((cell, _)) = hit.filter(|_| puzzle.difficulty == Difficulty::Counting) {
            steps.extend((0..board.spots(cell).count()).map(ThrowStep::Count));
        }
        match hit {
            _ if comes_back => steps.push(ThrowStep::Return),
            Some((cell, HitKind::Scatter)) => steps.extend(board.spots(cell).map(ThrowStep::Fly)),
            Some((_, HitKind::Exact)) => steps.push(ThrowStep::Vanish),
            Some((_, HitKind::Weak)) => steps.push(ThrowStep::Bounce),
            Some((_, HitKind::Miscount)) | None => {}
        }
        steps.reverse();
        let ball = puzzle.ball(thrown);
        let (layout, hit) = (LaneLayout::filling_screen(puzzle), hit.map(|(cell, _)| cell));
        Self { layout, board, lane, ball, hit, comes_back, steps, progress: 0.0 }
    }

    /// Returns the present step, or `None` once the throw is over.
    pub(crate) fn step(&self) -> Option<ThrowStep> {
        self.steps.last().copied()
    }

    /// Returns what the mascot makes of the present step. It cheers each pin that goes.
    pub(crate) fn mood(&self) -> Mood {
        let is_removed = |spot: Spot| {
            let landing = self.hit.map(|cell| cell + spot.step());
            landing.is_some_and(|to| !self.board.contains(to) || self.board.has(to, spot))
        };
        match self.step() {
            Some(ThrowStep::Fly(spot)) if is_removed(spot) => Mood::Cheering,
            Some(ThrowStep::Vanish) => Mood::Cheering,
            Some(ThrowStep::Fly(_) | ThrowStep::Count(_)) => Mood::Pointing,
            Some(ThrowStep::Bounce | ThrowStep::Return) => Mood::Refusing,
            Some(ThrowStep::Roll) | None => Mood::Watching,
        }
    }

    /// Moves the throw on by a tick. A `spoken` pin flies for as long as its words take.
    pub(crate) fn tick(&mut self, spoken: bool, particles: &mut Particles, cues: &mut Cues) {
        let ticks = match self.step() {
            Some(ThrowStep::Fly(spot)) if spoken => DIRECTIONS[spot.0].0.ticks(),
            Some(ThrowStep::Count(pin)) if spoken => NUMBERS[pin].ticks() + BREATH_TICKS,
            Some(ThrowStep::Fly(_)) => QUICK_FLIGHT_TICKS,
            _ => STEP_TICKS,
        };
        self.progress += 1.0 / ticks as f32;
        if self.progress < 0.999 {
            return;
        }
        self.progress = 0.0;
        if self.step() == Some(ThrowStep::Roll) && self.hit.is_some() {
            cues.play(&HIT);
        }
        if let Some((cell, spot)) = self.advance() {
            particles.burst(self.layout.spot(cell, spot), Burst::SPARKS, &CHIPS);
            cues.play(&CANCEL);
        }
        match self.step() {
            Some(ThrowStep::Fly(spot)) if spoken => cues.say(&DIRECTIONS[spot.0].0),
            Some(ThrowStep::Fly(spot)) => cues.play_shifted(&FLY, -4 * spot.step().y),
            Some(ThrowStep::Vanish) => cues.play(&EXACT),
            Some(ThrowStep::Count(pin)) if spoken => cues.say(&NUMBERS[pin]),
            Some(ThrowStep::Count(pin)) => cues.play_shifted(&FLY, 2 * pin as i32),
            Some(ThrowStep::Bounce | ThrowStep::Return) => cues.play(&WEAK),
            Some(ThrowStep::Roll) | None => {}
        }
    }

    /// Ends the present step. Returns the place at which two pins met, if they did.
    pub(crate) fn advance(&mut self) -> Option<(Point, Spot)> {
        let (step, cell) = (self.steps.pop()?, self.hit?);
        if step == ThrowStep::Vanish {
            self.board.spots(cell).for_each(|spot| self.board.toggle(cell, spot));
        }
        let ThrowStep::Fly(spot) = step else { return None };
        let (to, met) = (cell + spot.step(), self.board.has(cell + spot.step(), spot));
        self.board.fly(cell, spot);
        met.then_some((to, spot))
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let Self { layout, progress, .. } = *self;
        let Some(step) = self.step() else { return layout.rack(frame, &self.board) };
        let (tee, cell) = (layout.tee(self.lane), self.hit.unwrap_or(Point::new(self.lane, 0)));
        let stop =
            if self.hit.is_some() { layout.center(cell) } else { Point::new(tee.x, layout.area.y) };
        let moving: Vec<_> = match step {
            ThrowStep::Fly(spot) => vec![spot],
            ThrowStep::Vanish => self.board.spots(cell).collect(),
            ThrowStep::Count(pin) => self.board.spots(cell).take(pin + 1).collect(),
            ThrowStep::Roll | ThrowStep::Bounce | ThrowStep::Return => Vec::new(),
        };
        let mut standing = self.board;
        moving.iter().for_each(|&spot| standing.toggle(cell, spot));
        if let Some(cell) = self.hit {
            layout.mat(frame, cell);
        }
        layout.mats(frame, &standing);

        let (at, spin) = match step {
            ThrowStep::Roll => (tee.lerp(stop, ease_in_out(progress)), (progress * 12.0) as u32),
            ThrowStep::Bounce => (stop + Point::new(0, lerp(0, 24, ease_out(progress))), 0),
            ThrowStep::Return => (stop.lerp(tee, ease_in_out(progress)), 0),
            _ => (stop, 0),
        };
        let counted = if let ThrowStep::Count(pin) = step { pin + 1 } else { 0 };
        let ball =
            |frame: &mut Frame| layout.ball(frame, at, self.ball, BallFace { spin, counted });
        ball(frame);
        layout.pins(frame, &standing, |_, _| Point::default());
        layout.counts(frame, &standing);
        // A plain ball stays under the pins, whose ways matter. A ball's number must be read.
        if self.ball.is_some() {
            ball(frame);
        }
        for (place, spot) in (1..).zip(moving) {
            let from = layout.spot(cell, spot);
            match step {
                ThrowStep::Vanish => {
                    let spun = Spot::ALL[(spot.0 + (progress * 16.0) as usize) % Spot::ALL.len()];
                    layout.pin(frame, from.lerp(stop, progress), spun);
                }
                ThrowStep::Count(_) => {
                    let lift = if place == counted { lerp(0, 6, hop(progress)) } else { 0 };
                    layout.counted_pin(frame, from - Point::new(0, lift));
                }
                _ => {
                    let at = from.lerp(layout.spot(cell + spot.step(), spot), ease_out(progress));
                    // The pin keeps pointing the way that it flies, and leaves arrowheads behind.
                    let flown = (at - from).steps() / spot.step().steps();
                    for way in (0..flown).step_by(TRAIL_PITCH) {
                        frame.blit_centered(pieces::arrowhead(spot), from + spot.step() * way);
                    }
                    layout.pin(frame, at, spot);
                }
            }
        }
    }
}

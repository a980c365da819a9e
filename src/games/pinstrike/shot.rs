//! A throw as it is shown: the ball rolls and stops, and then the pins fly one at a time.

use super::alley::{self, Alley};
use super::board::{Ball, Board, Impact, Spot};
use super::puzzle::Puzzle;
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Point, Sound, Speech, ease_in_out, ease_out, hop, lerp,
    sound, speech,
};

static HIT: Sound = sound!("pinstrike/hit");
static FLY: Sound = sound!("pinstrike/fly");
static CANCEL: Sound = sound!("pinstrike/cancel");
static EXACT: Sound = sound!("pinstrike/exact");
static WEAK: Sound = sound!("pinstrike/weak");

pub(super) const QUICK_FLIGHT_TICKS: u32 = 10;
const BEAT_TICKS: u32 = 20;
pub(super) const CHIPS: [Color; 2] = [Color::White, Color::Slate];

/// The words for each [`Spot`], as they are spoken and written.
pub(super) static CALLS: [(Speech, &str); 8] = [
    (speech!("pinstrike/right"), "RIGHT"),
    (speech!("pinstrike/down-right"), "DOWN RIGHT"),
    (speech!("pinstrike/down"), "DOWN"),
    (speech!("pinstrike/down-left"), "DOWN LEFT"),
    (speech!("pinstrike/left"), "LEFT"),
    (speech!("pinstrike/up-left"), "UP LEFT"),
    (speech!("pinstrike/up"), "UP"),
    (speech!("pinstrike/up-right"), "UP RIGHT"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Beat {
    Roll,
    Fly(Spot),
    Vanish,
    Bounce,
}

pub(super) struct Shot {
    /// With the pins of the beats so far already moved.
    board: Board,
    lane: i32,
    ball: Ball,
    pub(super) hit: Option<Point>,
    /// Those still to come, last first.
    beats: Vec<Beat>,
    /// How far the beat has come, from 0 to 1.
    pub(super) progress: f32,
}

impl Shot {
    pub(super) fn new(puzzle: &Puzzle, board: Board, thrown: usize, lane: i32) -> Self {
        let hit = puzzle.throw(&mut { board }, thrown, lane);
        let mut beats = vec![Beat::Roll];
        match hit {
            Some((cell, Impact::Scatter)) => beats.extend(board.spots(cell).map(Beat::Fly)),
            Some((_, Impact::Exact)) => beats.push(Beat::Vanish),
            Some((_, Impact::Weak)) => beats.push(Beat::Bounce),
            None => {}
        }
        beats.reverse();
        let ball = puzzle.ball(thrown);
        Self { board, lane, ball, hit: hit.map(|(cell, _)| cell), beats, progress: 0.0 }
    }

    /// `None` once it is over.
    pub(super) fn beat(&self) -> Option<Beat> {
        self.beats.last().copied()
    }

    /// A `spoken` pin flies for as long as its words take.
    pub(super) fn tick(
        &mut self,
        alley: Alley,
        spoken: bool,
        particles: &mut Particles,
        cues: &mut Cues,
    ) {
        let ticks = match self.beat() {
            Some(Beat::Fly(spot)) if spoken => CALLS[spot.0].0.ticks(),
            Some(Beat::Fly(_)) => QUICK_FLIGHT_TICKS,
            _ => BEAT_TICKS,
        };
        self.progress += 1.0 / ticks as f32;
        if self.progress < 0.999 {
            return;
        }
        self.progress = 0.0;
        if self.beat() == Some(Beat::Roll) && self.hit.is_some() {
            cues.play(&HIT);
        }
        if let Some((cell, spot)) = self.advance() {
            particles.burst(alley.spot(cell, spot), Burst::SPARKS, &CHIPS);
            cues.play(&CANCEL);
        }
        match self.beat() {
            Some(Beat::Fly(spot)) if spoken => cues.say(&CALLS[spot.0].0),
            Some(Beat::Fly(spot)) => cues.play_shifted(&FLY, -4 * spot.step().y),
            Some(Beat::Vanish) => cues.play(&EXACT),
            Some(Beat::Bounce) => cues.play(&WEAK),
            Some(Beat::Roll) | None => {}
        }
    }

    /// Ends the beat. Returns the cell in which two pins met, if they did.
    pub(super) fn advance(&mut self) -> Option<(Point, Spot)> {
        match (self.beats.pop()?, self.hit?) {
            (Beat::Fly(spot), cell) => {
                let met = self.board.has(cell + spot.step(), spot);
                self.board.toggle(cell, spot);
                self.board.toggle(cell + spot.step(), spot);
                return met.then_some((cell + spot.step(), spot));
            }
            (Beat::Vanish, cell) => {
                self.board.spots(cell).for_each(|spot| self.board.toggle(cell, spot))
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, frame: &mut Frame, alley: Alley) {
        let progress = self.progress;
        let Some(beat) = self.beat() else { return alley.pins(frame, &self.board, |_, _| 0) };
        let (tee, cell) = (alley.tee(self.lane), self.hit.unwrap_or(Point::new(self.lane, 0)));
        let stop =
            if self.hit.is_some() { alley.center(cell) } else { Point::new(tee.x, alley.area.y) };
        let moving: Vec<_> = match beat {
            Beat::Fly(spot) => vec![spot],
            Beat::Vanish => self.board.spots(cell).collect(),
            Beat::Roll | Beat::Bounce => Vec::new(),
        };
        let mut standing = self.board;
        moving.iter().for_each(|&spot| standing.toggle(cell, spot));
        alley.pins(frame, &standing, |_, _| 0);

        let (at, spin) = match beat {
            Beat::Roll => (tee.lerp(stop, ease_in_out(progress)), (progress * 12.0) as u32),
            Beat::Bounce => (stop + Point::new(0, lerp(0, 24, ease_out(progress))), 0),
            _ => (stop, 0),
        };
        alley::ball(frame, at, self.ball, alley.is_roomy(), spin);
        for spot in moving {
            let (from, tumble) = (alley.spot(cell, spot), (progress * 8.0) as i32);
            if beat == Beat::Vanish {
                alley.pin(frame, from.lerp(stop, progress), 2 * tumble);
            } else {
                let at = from.lerp(alley.spot(cell + spot.step(), spot), ease_out(progress));
                frame.line(from, at, Color::Stone);
                alley.pin(frame, at - Point::new(0, lerp(0, 4, hop(progress))), tumble);
            }
        }
    }
}

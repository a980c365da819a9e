//! A throw as it is shown: the ball rolls and stops, and then the pins fly one at a time.

use super::alley::{Alley, Face};
use super::board::{Ball, Board, Impact, Spot};
use super::puzzle::{Difficulty, Puzzle};
use crate::console::{
    Burst, Color, Cues, Frame, Particles, Point, Sound, Speech, ease_in_out, ease_out, hop, lerp,
    sound, speech,
};

static ROLL: Sound = sound!("pinstrike/roll");
static HIT: Sound = sound!("pinstrike/hit");
static FLY: Sound = sound!("pinstrike/fly");
static CANCEL: Sound = sound!("pinstrike/cancel");
static EXACT: Sound = sound!("pinstrike/exact");
static WEAK: Sound = sound!("pinstrike/weak");

pub(super) const QUICK_FLIGHT_TICKS: u32 = 10;
const BEAT_TICKS: u32 = 20;
/// Between numbers, so that a child can count along.
const BREATH_TICKS: u32 = 8;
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

pub(super) static NUMBERS: [Speech; 8] = [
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
pub(super) enum Beat {
    Roll,
    Fly(Spot),
    /// The pin that is so many after the first.
    Count(usize),
    Vanish,
    Bounce,
    /// The ball rolls back to its tee.
    Return,
}

pub(super) struct Shot {
    /// With the pins of the beats so far already moved.
    board: Board,
    pub(super) lane: i32,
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
        if let Some((cell, _)) = hit.filter(|_| puzzle.difficulty == Difficulty::Counting) {
            beats.extend((0..board.spots(cell).count()).map(Beat::Count));
        }
        match hit {
            _ if puzzle.returns(board, thrown, lane) => beats.push(Beat::Return),
            Some((cell, Impact::Scatter)) => beats.extend(board.spots(cell).map(Beat::Fly)),
            Some((_, Impact::Exact)) => beats.push(Beat::Vanish),
            Some((_, Impact::Weak)) => beats.push(Beat::Bounce),
            Some((_, Impact::Miscount)) | None => {}
        }
        beats.reverse();
        let ball = puzzle.ball(thrown);
        Self { board, lane, ball, hit: hit.map(|(cell, _)| cell), beats, progress: 0.0 }
    }

    /// The same with its sound.
    pub(super) fn thrown(
        puzzle: &Puzzle,
        board: Board,
        thrown: usize,
        lane: i32,
        cues: &mut Cues,
    ) -> Self {
        cues.play(&ROLL);
        Self::new(puzzle, board, thrown, lane)
    }

    /// `None` once it is over.
    pub(super) fn beat(&self) -> Option<Beat> {
        self.beats.last().copied()
    }

    pub(super) fn comes_back(&self) -> bool {
        self.beats.first() == Some(&Beat::Return)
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
            Some(Beat::Count(pin)) if spoken => NUMBERS[pin].ticks() + BREATH_TICKS,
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
            Some(Beat::Count(pin)) if spoken => cues.say(&NUMBERS[pin]),
            Some(Beat::Count(pin)) => cues.play_shifted(&FLY, 2 * pin as i32),
            Some(Beat::Bounce | Beat::Return) => cues.play(&WEAK),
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
            Beat::Count(pin) => self.board.spots(cell).take(pin + 1).collect(),
            Beat::Roll | Beat::Bounce | Beat::Return => Vec::new(),
        };
        let mut standing = self.board;
        moving.iter().for_each(|&spot| standing.toggle(cell, spot));
        if let Some(cell) = self.hit {
            alley.mat(frame, cell);
        }
        alley.pins(frame, &standing, |_, _| 0);

        let (at, spin) = match beat {
            Beat::Roll => (tee.lerp(stop, ease_in_out(progress)), (progress * 12.0) as u32),
            Beat::Bounce => (stop + Point::new(0, lerp(0, 24, ease_out(progress))), 0),
            Beat::Return => (stop.lerp(tee, ease_in_out(progress)), 0),
            _ => (stop, 0),
        };
        let counted = if let Beat::Count(pin) = beat { pin + 1 } else { 0 };
        alley.ball(frame, at, self.ball, Face { spin, counted });
        for (place, spot) in (1..).zip(moving) {
            let (from, tumble) = (alley.spot(cell, spot), (progress * 8.0) as i32);
            match beat {
                Beat::Vanish => alley.pin(frame, from.lerp(stop, progress), spot, 2 * tumble),
                Beat::Count(_) => {
                    let lift = if place == counted { lerp(0, 6, hop(progress)) } else { 0 };
                    alley.counted_pin(frame, from - Point::new(0, lift));
                }
                _ => {
                    let at = from.lerp(alley.spot(cell + spot.step(), spot), ease_out(progress));
                    frame.line(from, at, Color::Grey);
                    alley.pin(frame, at - Point::new(0, lerp(0, 4, hop(progress))), spot, tumble);
                }
            }
        }
    }
}

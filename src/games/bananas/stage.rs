//! The animation and sound that follow each move.

use super::board::{SPIKE, TILES, Tile, is_bunch};
use super::rules::{Outcome, Round};
use super::screen::{self, FLIP_TICKS};
use crate::console::{Burst, Color, Cues, MID_X, Particles, Point, Sound, Timer, sound};

static ONE: Sound = sound!("bananas/one");
static BUNCH: Sound = sound!("bananas/bunch");
pub(super) static BARK: Sound = sound!("bananas/bark");
pub(super) static WIN: Sound = sound!("bananas/win");
pub(super) static NOTE: Sound = sound!("bananas/note");
pub(super) static MARK: Sound = sound!("bananas/mark");
static DEAL: Sound = sound!("bananas/deal");
static LIFE: Sound = sound!("bananas/life");

const ARRIVAL_TICKS: u32 = 90;
const CHEER_TICKS: u32 = 40;
/// Each bunch of a round sounds a semitone higher than the last, up to this many.
const RISING_BUNCHES: usize = 12;
const FRUITY: [Color; 3] = [Color::Yellow, Color::Cream, Color::Lime];

#[derive(Default)]
pub(super) struct Stage {
    pub(super) flips: [Timer; TILES],
    pub(super) refusal: Timer,
    /// The new round is being announced.
    pub(super) arrival: Timer,
    /// Geoffrey is pleased with a bunch.
    pub(super) cheer: Timer,
    pub(super) particles: Particles,
}

impl Stage {
    pub(super) fn is_turning(&self) -> bool {
        self.flips.iter().any(|flip| flip.running())
    }

    pub(super) fn show_deal(&mut self, cues: &mut Cues) {
        (self.arrival, self.cheer) = (Timer::new(ARRIVAL_TICKS), Timer::default());
        cues.play(&DEAL);
    }

    /// `round` has the tile flipped already.
    pub(super) fn show_flip(&mut self, round: &Round, tile: Tile, cues: &mut Cues) {
        let at = screen::area(tile).center();
        self.flips[tile.0] = Timer::new(FLIP_TICKS);
        match round.board.0[tile.0] {
            SPIKE => cues.play(&BARK),
            1 => cues.play(&ONE),
            _ => {
                let found = round.sight.flipped.iter().flatten();
                let bunches = found.filter(|&&value| is_bunch(value)).count();
                cues.play_shifted(&BUNCH, bunches.min(RISING_BUNCHES) as i32 - 1);
                self.particles.burst(at, Burst::SPARKS, &FRUITY);
                self.cheer = Timer::new(CHEER_TICKS);
            }
        }
        if let Some(Outcome::Won { life, .. }) = round.outcome {
            cues.play(&WIN);
            if life {
                cues.play(&LIFE);
            }
            for at in [at, Point::new(36, 140), Point::new(MID_X, 60)] {
                self.particles.burst(at, Burst::CONFETTI, &FRUITY);
            }
        }
    }

    pub(super) fn tick(&mut self) {
        let others = [&mut self.refusal, &mut self.arrival, &mut self.cheer];
        for timer in self.flips.iter_mut().chain(others) {
            timer.tick();
        }
        self.particles.tick();
    }
}

//! The picture and sound of Flipping Bananas, and the state of its animations.

pub(crate) mod coach;
pub(crate) mod finger;
pub(crate) mod help;
mod panels;
pub(crate) mod picker;
pub(crate) mod scenery;
pub(crate) mod screen;
pub(crate) mod tiles;

use super::rules::{BananasRules, Event, Hint, RoundOutcome, SPIKE, TILES, Tile};
use crate::console::{
    Burst, Color, Cues, MID_X, Particles, Point, Sound, TICKS_PER_SECOND, Timer, sound, sounds,
};
use coach::ExplainedHint;
use finger::FingerControls;
use tiles::Mood;

static ONE: Sound = sound!("bananas/one");
static BUNCH: Sound = sound!("bananas/bunch");
pub(crate) static BARK: Sound = sound!("bananas/bark");
pub(crate) static WIN: Sound = sound!("bananas/win");
static NOTE: Sound = sound!("bananas/note");
static MARK: Sound = sound!("bananas/mark");
static DEAL: Sound = sound!("bananas/deal");
static LIFE: Sound = sound!("bananas/life");

/// A finished board is shown for so long, unless `A` moves on.
pub(crate) const REVEAL_TICKS: u32 = 270;
/// The tiles of a finished board begin to turn over after so long, one diagonal after another.
pub(crate) const REVEAL_START: u32 = 40;
const FLIP_TICKS: u32 = 12;
const ARRIVAL_TICKS: u32 = 90;
const CHEER_TICKS: u32 = 40;
/// Each bunch of a round sounds a semitone higher than the last, up to this many.
const RISING_BUNCHES: usize = 12;
const FRUITY: [Color; 3] = [Color::Yellow, Color::Cream, Color::Lime];

#[derive(Clone, Copy, Default)]
pub(crate) enum Phase {
    #[default]
    Playing,
    /// The finished board is shown until the timer ends. Then the next deal is due.
    Reveal(Timer),
    /// A lost board has been explained for so many ticks, and stays until the player presses `A`.
    Lesson(u32),
    /// Geoffrey walks to the expedition's next round, and waits there for its board.
    Walk(Timer),
    /// The expedition's ending has run for so many ticks.
    Finale(u32),
}

impl Phase {
    /// Returns the phase that shows the outcome of the round just finished.
    pub(crate) fn after(outcome: RoundOutcome, rules: &BananasRules) -> Self {
        match (outcome, rules.ending()) {
            (RoundOutcome::Lost(_), None) => Self::Lesson(0),
            (RoundOutcome::Won { .. }, Some(_)) => Self::Reveal(Timer::new(REVEAL_TICKS / 2)),
            _ => Self::Reveal(Timer::new(REVEAL_TICKS)),
        }
    }

    /// Returns how long the finished board has been shown, or 0 if none is.
    pub(crate) fn revealed_ticks(self) -> u32 {
        match self {
            Self::Reveal(timer) => timer.elapsed(),
            Self::Lesson(ticks) => ticks,
            Self::Playing | Self::Walk(_) | Self::Finale(_) => 0,
        }
    }
}

#[derive(Default)]
pub(crate) enum HintState {
    #[default]
    Hidden,
    Wanted,
    Shown(ExplainedHint),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum MemoPad {
    #[default]
    Closed,
    /// The pad shows for as long as `B` stays down.
    Held,
    Open,
}

/// All that the play screen shows besides the state of the rules.
#[derive(Default)]
pub(crate) struct BananasScreen {
    pub(crate) phase: Phase,
    pub(crate) cursor: Tile,
    pub(crate) hint: HintState,
    pub(crate) pad: MemoPad,
    /// These controls are there while a finger plays.
    pub(crate) finger: Option<FingerControls>,
    pub(crate) round_ticks: u32,
    pub(crate) refusal: Timer,
    flips: [Timer; TILES],
    /// The new round is announced while this runs.
    arrival: Timer,
    /// Geoffrey cheers a bunch while this runs.
    cheer: Timer,
    particles: Particles,
}

impl BananasScreen {
    pub(crate) fn seconds(&self) -> u32 {
        self.round_ticks / TICKS_PER_SECOND
    }

    pub(crate) fn shown_hint(&self) -> Option<Hint> {
        if let HintState::Shown(shown) = &self.hint { Some(shown.hint) } else { None }
    }

    pub(crate) fn is_flipping(&self) -> bool {
        self.flips.iter().any(|flip| flip.running())
    }

    fn mood(&self, rules: &BananasRules) -> Mood {
        match rules.outcome() {
            Some(RoundOutcome::Won { .. }) => Mood::Triumphant,
            Some(RoundOutcome::Lost(_)) => Mood::Bitten,
            None if self.cheer.running() => Mood::Pleased,
            None if self.pad != MemoPad::Closed || self.shown_hint().is_some() => Mood::Thinking,
            None => Mood::Calm,
        }
    }

    pub(crate) fn show(&mut self, event: Event, rules: &BananasRules, cues: &mut Cues) {
        self.refusal = Timer::default();
        match event {
            Event::Dealt => {
                (self.phase, self.hint) = (Phase::Playing, HintState::Hidden);
                (self.pad, self.round_ticks) = (MemoPad::Closed, 0);
                (self.arrival, self.cheer) = (Timer::new(ARRIVAL_TICKS), Timer::default());
                cues.play(&DEAL);
            }
            Event::Flipped { tile, value, bunches, outcome } => {
                self.show_flip(tile, value, bunches, cues);
                self.phase = outcome.map_or(Phase::Playing, |it| Phase::after(it, rules));
                if let Some(RoundOutcome::Won { life, .. }) = outcome {
                    self.show_win(life, cues);
                }
            }
            Event::Marked(tile) | Event::Noted(tile) => {
                self.cursor = tile;
                if self.shown_hint().is_some() {
                    self.hint = HintState::Hidden;
                }
                cues.play(if let Event::Marked(_) = event { &MARK } else { &NOTE });
            }
            Event::Hinted(hint) => {
                let Some(round) = &rules.round else { return };
                self.hint = HintState::Shown(ExplainedHint::new(hint, &round.visible));
                cues.play(&sounds::HINT);
            }
            Event::Continued => self.phase = Phase::Reveal(Timer::default()),
            Event::RoundChosen => {}
        }
    }

    fn show_flip(&mut self, tile: Tile, value: u8, bunches: usize, cues: &mut Cues) {
        (self.cursor, self.hint) = (tile, HintState::Hidden);
        self.flips[tile.0] = Timer::new(FLIP_TICKS);
        match value {
            SPIKE => cues.play(&BARK),
            1 => cues.play(&ONE),
            _ => {
                cues.play_shifted(&BUNCH, bunches.min(RISING_BUNCHES) as i32 - 1);
                self.particles.burst(screen::area(tile).center(), Burst::SPARKS, &FRUITY);
                self.cheer = Timer::new(CHEER_TICKS);
            }
        }
    }

    fn show_win(&mut self, has_extra_life: bool, cues: &mut Cues) {
        cues.play(&WIN);
        if has_extra_life {
            cues.play(&LIFE);
        }
        for at in [screen::area(self.cursor).center(), Point::new(36, 140), Point::new(MID_X, 60)] {
            self.particles.burst(at, Burst::CONFETTI, &FRUITY);
        }
    }

    pub(crate) fn tick(&mut self) {
        match &mut self.phase {
            Phase::Playing => {}
            Phase::Reveal(timer) | Phase::Walk(timer) => _ = timer.tick(),
            Phase::Lesson(ticks) | Phase::Finale(ticks) => *ticks = ticks.saturating_add(1),
        }
        let others = [&mut self.refusal, &mut self.arrival, &mut self.cheer];
        for timer in self.flips.iter_mut().chain(others) {
            timer.tick();
        }
        self.particles.tick();
    }
}

//! The picture and sound of Pinstrike, and the state of its animations.

mod banners;
pub(crate) mod finale;
pub(crate) mod help;
pub(crate) mod lanes;
pub(crate) mod loss_menu;
mod mascot;
pub(crate) mod menus;
pub(crate) mod picker;
mod pieces;
pub(crate) mod prizes;
mod score_sheet;
mod screen;
mod side;
pub(crate) mod throw;
mod walkthrough;

use super::rules::{Board, Difficulty, Event, PinstrikeRules, Rack};
use crate::console::{
    Burst, Cues, Particles, Point, Rules, Sound, Timer, count_down, sound, sounds,
};
use help::LESSON_TICKS;
use throw::{CHIPS, ROLL, ThrowAnimation};
use walkthrough::Walkthrough;

pub(crate) static POP: Sound = sound!("pinstrike/pop");
pub(crate) static CLEAR: Sound = sound!("pinstrike/clear");
static MISS: Sound = sound!("pinstrike/miss");

/// A cleared puzzle is cheered for at least so long.
pub(crate) const CHEER_TICKS: u32 = 40;
/// A cleared puzzle stays for so long, unless `A` moves on.
const CLEARED_TICKS: u32 = 200;
const POP_TICKS: u32 = 12;
/// A child is shown the way after more misses than this.
pub(crate) const MISSES_UNGUIDED: u32 = 2;

#[derive(Default)]
pub(crate) enum Phase {
    /// Nothing is being shown, and the game waits for the player or the dealer.
    #[default]
    Waiting,
    /// An example teaches the rule that the puzzle's difficulty adds.
    Lesson(Timer),
    Throwing(ThrowAnimation),
    Cleared(Timer),
    Walkthrough(Walkthrough),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum HintState {
    #[default]
    Hidden,
    Wanted,
    Shown(i32),
    Unsolvable,
}

/// All that the play screen shows besides the state of the rules.
#[derive(Default)]
pub(crate) struct PinstrikeScreen {
    pub(crate) phase: Phase,
    pub(crate) lane: i32,
    pub(crate) hint: HintState,
    pub(crate) loss_choice: usize,
    pub(crate) refusal: Timer,
    /// While this runs, a press may still be meant for what was on the screen before.
    pub(crate) guard: Timer,
    /// The pins that this board lacks pop in while the timer runs.
    popping: Option<(Board, Timer)>,
    particles: Particles,
}

impl PinstrikeScreen {
    pub(crate) fn is_throwing(&self) -> bool {
        matches!(self.phase, Phase::Throwing(_))
    }

    /// Returns the lane that is pointed out. Counting shows it unasked for the very first ball, and
    /// to a child who keeps missing.
    pub(crate) fn good_lane(&self, rules: &PinstrikeRules) -> Option<i32> {
        let rack = rules.open_rack()?;
        let is_first = rules.rack_number() == 1 && rack.thrown() == 0;
        let is_guided = rack.puzzle.difficulty == Difficulty::Counting
            && (is_first || rack.misses > MISSES_UNGUIDED);
        match self.hint {
            HintState::Shown(lane) => Some(lane),
            _ => rack.lane_that_takes_ball().filter(|_| is_guided),
        }
    }

    pub(crate) fn show(&mut self, event: Event, rules: &PinstrikeRules, cues: &mut Cues) {
        let Some(Rack { puzzle, .. }) = &rules.rack else { return };
        (self.hint, self.loss_choice) = (HintState::Hidden, 0);
        match event {
            Event::Dealt { adds_rule } => {
                // The first deal keeps the lesson that the match opens with.
                if !rules.marks.is_empty() {
                    let lesson = Phase::Lesson(Timer::new(LESSON_TICKS));
                    self.phase = if adds_rule { lesson } else { Phase::Waiting };
                    self.guard = Timer::guard();
                }
                self.lane = 0;
                self.popping = Some((Board::empty(puzzle.board.size), Timer::new(POP_TICKS)));
                cues.play(&POP);
            }
            Event::Thrown { before, thrown, lane } => {
                self.phase = Phase::Throwing(ThrowAnimation::new(puzzle, before, thrown, lane));
                self.lane = lane;
                cues.play(&ROLL);
            }
            Event::Rewound { before, was_lost, hint } => {
                (self.phase, self.popping) =
                    (Phase::Waiting, Some((before, Timer::new(POP_TICKS))));
                self.hint = hint.map_or(HintState::Hidden, HintState::Shown);
                if was_lost {
                    self.guard = Timer::guard();
                }
                if was_lost || puzzle.difficulty.is_for_small_children() {
                    self.lane = hint.unwrap_or(self.lane);
                }
                cues.play(if hint.is_some() { &sounds::HINT } else { &POP });
            }
            Event::GaveUp => {
                (self.phase, self.guard) =
                    (Phase::Walkthrough(Walkthrough::new(puzzle)), Timer::guard());
                cues.play(&MISS);
            }
            Event::RackChosen => {}
        }
    }

    /// Moves the picture on by a tick. A `spoken` throw names or counts its pins aloud.
    pub(crate) fn tick(&mut self, rules: &PinstrikeRules, spoken: bool, cues: &mut Cues) {
        if let Phase::Lesson(timer) = &mut self.phase {
            timer.tick();
            if !timer.running() {
                (self.phase, self.guard) = (Phase::Waiting, Timer::guard());
            }
        }
        self.guard.tick();
        self.refusal.tick();
        count_down(&mut self.popping);
        self.particles.tick();
        let Some(rack) = &rules.rack else { return };
        let is_over = match &mut self.phase {
            Phase::Waiting | Phase::Lesson(_) => false,
            Phase::Cleared(timer) => timer.tick(),
            Phase::Throwing(animation) => {
                animation.tick(spoken, &mut self.particles, cues);
                animation.step().is_none()
            }
            Phase::Walkthrough(walkthrough) => {
                walkthrough.tick(&rack.puzzle, spoken, &mut self.particles, cues);
                walkthrough.is_over()
            }
        };
        if !is_over {
            return;
        }
        let Phase::Throwing(animation) = std::mem::take(&mut self.phase) else { return };
        if rack.is_lost() {
            self.guard = Timer::guard();
            cues.play(&MISS);
        } else if animation.comes_back && rack.misses > MISSES_UNGUIDED {
            // A child who never steers must get on too.
            self.lane = rack.lane_that_takes_ball().unwrap_or(self.lane);
        } else if !rack.is_open() {
            let is_last = rules.standing().ending.is_some();
            self.phase =
                Phase::Cleared(Timer::new(if is_last { 2 * CHEER_TICKS } else { CLEARED_TICKS }));
            for x in [-70, 0, 70] {
                let at = animation.layout.area.center() + Point::new(x, 0);
                self.particles.burst(at, Burst::CONFETTI, &CHIPS);
            }
            cues.play(&CLEAR);
        }
    }
}

//! Plays the solution of a puzzle that was given up.

use super::throw::{ROLL, ThrowAnimation};
use crate::console::{Cues, Particles, Timer};
use crate::games::pinstrike::deal::Solver;
use crate::games::pinstrike::rules::{Board, Puzzle};

/// Each ball rests on its tee for so long, and the cleared board stays for as long.
const AIM_TICKS: u32 = 36;

pub(super) enum WalkthroughPhase {
    Solving(Box<Solver>),
    Aiming(Timer),
    Throwing(ThrowAnimation),
}

pub(crate) struct Walkthrough {
    pub(crate) board: Board,
    pub(super) thrown: usize,
    pub(super) phase: WalkthroughPhase,
    lanes: Vec<i32>,
}

impl Walkthrough {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let phase = WalkthroughPhase::Solving(Box::new(Solver::new(puzzle, puzzle.board, 0)));
        Self { board: puzzle.board, thrown: 0, phase, lanes: Vec::new() }
    }

    pub(super) fn next_lane(&self) -> Option<i32> {
        self.lanes.get(self.thrown).copied()
    }

    pub(super) fn is_over(&self) -> bool {
        let has_aimed = matches!(self.phase, WalkthroughPhase::Aiming(timer) if !timer.running());
        has_aimed && self.next_lane().is_none()
    }

    pub(super) fn tick(
        &mut self,
        puzzle: &Puzzle,
        spoken: bool,
        sparks: &mut Particles,
        cues: &mut Cues,
    ) {
        let aiming = WalkthroughPhase::Aiming(Timer::new(AIM_TICKS));
        match &mut self.phase {
            WalkthroughPhase::Solving(solver) => {
                let Some(answer) = solver.work() else { return };
                (self.lanes, self.phase) = (answer.unwrap_or_default(), aiming);
            }
            WalkthroughPhase::Throwing(animation) => {
                animation.tick(spoken, sparks, cues);
                if animation.step().is_none() {
                    self.phase = aiming;
                }
            }
            WalkthroughPhase::Aiming(timer) if timer.running() => _ = timer.tick(),
            WalkthroughPhase::Aiming(_) => {
                let Some(lane) = self.next_lane() else { return };
                let animation = ThrowAnimation::new(puzzle, self.board, self.thrown, lane);
                self.phase = WalkthroughPhase::Throwing(animation);
                self.board = puzzle.after(self.board, self.thrown, lane);
                self.thrown += 1;
                cues.play(&ROLL);
            }
        }
    }
}

//! Plays the solution of a puzzle that was given up.

use super::alley::Alley;
use super::board::Board;
use super::puzzle::Puzzle;
use super::shot::Shot;
use super::solver::{SLICE, Search};
use crate::console::{Cues, Particles, Timer};

/// Each ball rests on its tee for so long, and the cleared board stays for as long.
const AIM_TICKS: u32 = 36;

enum Plan {
    Searching(Box<Search>),
    Lanes(Vec<i32>),
}

pub(super) struct Walkthrough {
    pub(super) puzzle: Puzzle,
    pub(super) board: Board,
    pub(super) thrown: usize,
    pub(super) shot: Option<Shot>,
    plan: Plan,
    aim: Timer,
}

impl Walkthrough {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let plan = Plan::Searching(Box::new(Search::new(puzzle, puzzle.board, 0)));
        let aim = Timer::new(AIM_TICKS);
        Self { puzzle: puzzle.clone(), board: puzzle.board, thrown: 0, shot: None, plan, aim }
    }

    /// That of the ball which is rolling, or else of the next.
    pub(super) fn lane(&self) -> Option<i32> {
        match (&self.shot, &self.plan) {
            (Some(shot), _) => Some(shot.lane),
            (None, Plan::Lanes(lanes)) => lanes.get(self.thrown).copied(),
            (None, Plan::Searching(_)) => None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.plan, Plan::Lanes(_)) && self.lane().is_none() && !self.aim.running()
    }

    pub(super) fn tick(
        &mut self,
        alley: Alley,
        spoken: bool,
        particles: &mut Particles,
        cues: &mut Cues,
    ) {
        if let Plan::Searching(search) = &mut self.plan {
            if let Some(answer) = search.run(SLICE) {
                self.plan = Plan::Lanes(answer.unwrap_or_default());
            }
        } else if let Some(shot) = &mut self.shot {
            shot.tick(alley, spoken, particles, cues);
            if shot.beat().is_none() {
                (self.shot, self.aim) = (None, Timer::new(AIM_TICKS));
            }
        } else if self.aim.running() {
            self.aim.tick();
        } else if let Some(lane) = self.lane() {
            self.shot = Some(Shot::thrown(&self.puzzle, self.board, self.thrown, lane, cues));
            self.board = self.puzzle.after(self.board, self.thrown, lane);
            self.thrown += 1;
        }
    }
}

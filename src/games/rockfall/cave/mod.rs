//! The one engine behind both rule sets. Under classic rules it follows GDash move for move.
//!
//! ```text
//! let mut cave = plan.build(level, seed);
//! cave.step("r".parse()?);
//! ```

mod element;
mod generators;
mod grid;
mod objects;
mod physics;
mod plan;
mod route;
mod scan;
mod timers;

pub(crate) use element::Element;
pub(crate) use generators::CERTAIN;
pub(crate) use grid::Grid;
pub(crate) use objects::{Mix, Object};
pub(crate) use physics::{LEVELS, Output, PerLevel, Physics, Timing};
pub(crate) use plan::Plan;
pub(crate) use route::{Route, Stick};

use crate::console::Point;
use generators::{C64, Twister};
use timers::Timers;

const LEFT: Point = Point::new(-1, 0);
const UP: Point = Point::new(0, -1);
const RIGHT: Point = Point::new(1, 0);
const DOWN: Point = Point::new(0, 1);
/// Clockwise, in the order of the flies' headings.
pub(crate) const AROUND: [Point; 4] = [LEFT, UP, RIGHT, DOWN];

/// How long a cave runs on after a route ends, and after its last player is gone.
const GRACE_STEPS: u32 = 16;

/// Something to show or to sound. It has no bearing on the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Happening {
    /// What is in the cell came by this step.
    Slid(Point),
    Walked,
    Dug,
    Pushed,
    /// The player leant on something that did not give.
    Blocked,
    Collected,
    RockLanded,
    DiamondLanded,
    Burst,
    Blast,
    Killed,
    Hatched,
    ExitOpened,
    Milled,
    Seeped,
    AmoebaGrew,
    WallGrew,
    FlyTurned,
    Penalty,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Dead,
    OutOfTime,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum AmoebaState {
    Asleep,
    Awake,
    TooBig,
    Enclosed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MagicState {
    Dormant,
    Active,
    Spent,
}

#[derive(Debug, Clone)]
pub(crate) struct Cave {
    pub(crate) physics: Physics,
    pub(crate) grid: Grid,
    pub(crate) steps: u32,
    pub(crate) diamonds: i32,
    pub(crate) quota: i32,
    /// Points for diamonds and, after a win, for time.
    pub(crate) score: i64,
    pub(crate) exit_open: bool,
    pub(crate) hatched: bool,
    pub(crate) magic: MagicState,
    pub(crate) outcome: Option<Outcome>,
    /// Where the leading player is, or last was.
    pub(crate) player: Point,
    /// What the last step did, and where.
    pub(crate) happenings: Vec<(Happening, Point)>,
    /// From 0.
    level: usize,
    /// Cells written in this step, which sit out the rest of it.
    fresh: Vec<bool>,
    amoeba: AmoebaState,
    /// A fly has touched the doll, which the player does not survive.
    doomed: bool,
    steps_without_player: u32,
    timers: Timers,
    twister: Twister,
    c64: C64,
}

impl Cave {
    fn new(physics: Physics, level: usize, grid: Grid, twister: Twister, c64: C64) -> Self {
        let mut starts = (0..grid.cells.len())
            .filter(|&index| matches!(grid.cells[index], Element::Entrance | Element::Player));
        let start = if physics.first_player_leads { starts.next() } else { starts.next_back() };
        Self {
            steps: 0,
            diamonds: 0,
            quota: physics.quota[level],
            score: 0,
            exit_open: physics.basic && physics.quota[level] == 0,
            hatched: physics.basic,
            magic: MagicState::Dormant,
            outcome: None,
            player: grid.place(start.unwrap_or(0)),
            happenings: Vec::new(),
            fresh: vec![false; grid.cells.len()],
            amoeba: AmoebaState::Asleep,
            doomed: false,
            steps_without_player: 0,
            timers: Timers::new(&physics, level, &grid),
            physics,
            level,
            grid,
            twister,
            c64,
        }
    }

    pub(crate) fn step(&mut self, stick: Stick) {
        self.steps += 1;
        self.happenings.clear();
        let tally = scan::run(self, stick);
        self.finish_step(&tally);
    }

    /// Plays a route as a BDCFF replay is judged, where a death does not stop the cave.
    pub(crate) fn run(&mut self, route: &Route) {
        let idle = std::iter::repeat_n(Stick::default(), GRACE_STEPS as usize);
        for stick in route.steps().chain(idle) {
            self.step(stick);
            if self.outcome.is_some_and(|outcome| outcome != Outcome::Dead || self.physics.basic) {
                break;
            }
        }
    }

    pub(crate) fn won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    /// No player is left, though the cave may still be running.
    pub(crate) fn player_gone(&self) -> bool {
        self.steps_without_player > 0 || self.outcome == Some(Outcome::Dead)
    }
}

#[cfg(test)]
mod tests;

//! The one engine behind both rule sets. Under classic rules it follows GDash move for move.
//!
//! ```text
//! let mut cave = blueprint.build(level, seed);
//! let events = cave.step("r".parse()?);
//! ```

mod blasts;
mod blueprint;
mod bubbles;
mod compat;
mod creatures;
mod elements;
mod event;
mod falling;
mod gates;
mod grid;
mod growing;
mod laws;
mod machines;
mod pair;
mod physics;
mod player;
mod pushing;
mod route;
mod scan;
mod shared_state;
mod stalkers;
mod timers;
mod tools;
mod tracker;
mod using;

use std::sync::Arc;

pub(crate) use self::{
    blueprint::*, compat::*, elements::*, event::*, grid::*, laws::*, physics::*, route::*,
    shared_state::*,
};

use crate::console::{Point, at_once, spend};
use gates::Gates;
pub(crate) use pair::Pair;
use scan::{Scan, ScanResult};
use timers::Timers;
use tracker::Tracker;

/// How long a cave runs on after a route ends, and after its last player is gone.
const GRACE_STEPS: u32 = 16;
/// A cave for two runs on for so many steps after a death, which shows the blast.
const PAIR_GRACE_STEPS: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CaveOutcome {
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

/// All the cells of one strain.
#[derive(Debug, Clone, Copy)]
struct Colony {
    state: AmoebaState,
    slow_millis: i64,
    is_fast: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum MagicState {
    Dormant,
    Active,
    Spent,
}

#[derive(Debug, Clone)]
pub(crate) struct Cave {
    pub(crate) physics: Arc<Physics>,
    pub(crate) grid: Grid,
    pub(crate) steps: u32,
    /// The steps since hatching have been shown for so many milliseconds, at the usual speed.
    pub(crate) elapsed: u64,
    pub(crate) diamonds: i32,
    pub(crate) quota: i32,
    /// Points for diamonds and, after a win, for time.
    pub(crate) score: i64,
    pub(crate) exit_open: bool,
    pub(crate) hatched: bool,
    pub(crate) magic: MagicState,
    pub(crate) outcome: Option<CaveOutcome>,
    pub(crate) switches: Switches,
    pub(crate) inventory: Inventory,
    pub(crate) gravity: GravityState,
    /// Where the leading player is, or last was.
    pub(crate) player: Point,
    /// Only a cave for two has a pair.
    pub(crate) pair: Option<Pair>,
    gates: Gates,
    /// The difficulty level counts from 0.
    level: usize,
    /// Cells written in this step, which sit out the rest of it.
    fresh: Vec<bool>,
    colonies: [Colony; 2],
    /// The steps that the hammer still needs.
    hammering: i32,
    /// The hammer has broken these cells, and each is a wall again in so many steps.
    broken_walls: Vec<(usize, i32)>,
    /// The cave has hatched, or some player has acted.
    has_lived: bool,
    tracker: Tracker,
    /// A fly has touched the doll, which the player does not survive.
    doomed: bool,
    steps_without_player: u32,
    timers: Timers,
    twister: Twister,
    c64: C64,
}

impl Cave {
    fn new(
        physics: Physics,
        level: usize,
        (grid, fresh): (Grid, Vec<bool>),
        twister: Twister,
        c64: C64,
    ) -> Self {
        let mut starts = (0..grid.cells.len()).filter(|&index| grid.cells[index].is_start());
        let start = if physics.first_player_leads { starts.next() } else { starts.next_back() };
        Self {
            steps: 0,
            diamonds: 0,
            quota: physics.quota[level],
            score: 0,
            exit_open: physics.laws.no_quota_opens_exit && physics.quota[level] == 0,
            hatched: physics.laws.starts_hatched,
            has_lived: physics.laws.starts_hatched,
            magic: MagicState::Dormant,
            outcome: None,
            player: grid.place(start.unwrap_or(0)),
            pair: Pair::find(&grid),
            gates: Gates::find(&grid),
            switches: physics.switches,
            inventory: Inventory::default(),
            gravity: GravityState { way: physics.gravity.way, change: None, is_suspended: false },
            colonies: [Strain::First, Strain::Second].map(|strain| Colony {
                state: AmoebaState::Asleep,
                slow_millis: physics.millis(physics[strain].slow_time[level]),
                is_fast: false,
            }),
            hammering: 0,
            broken_walls: Vec::new(),
            tracker: Tracker::new(&grid, physics.first_player_leads),
            doomed: false,
            steps_without_player: 0,
            timers: Timers::new(&physics, level, &grid, &fresh),
            fresh,
            elapsed: 0,
            physics: Arc::new(physics),
            level,
            grid,
            twister,
            c64,
        }
    }

    pub(crate) fn step(&mut self, stick: StepInput) -> CaveEvents {
        self.steps += 1;
        let physics = Arc::clone(&self.physics);
        let mut result = scan::run(self, &physics, stick);
        self.finish_step(&mut result);
        result.events
    }

    /// Plays a route as a BDCFF replay is judged, where a death does not stop the cave.
    pub(crate) fn run(&mut self, route: &CaveRoute) {
        at_once(self.run_in_slices(route));
    }

    pub(crate) async fn run_in_slices(&mut self, route: &CaveRoute) {
        let idle = std::iter::repeat_n(StepInput::default(), GRACE_STEPS as usize);
        for stick in route.steps().chain(idle) {
            spend(self.grid.cells.len() / 2).await;
            self.step(stick);
            let runs_on =
                self.outcome == Some(CaveOutcome::Dead) && !self.physics.laws.death_is_quiet;
            if self.outcome.is_some() && !runs_on {
                break;
            }
        }
    }

    /// Returns the Adler-32 of the map codes, as BDCFF replays carry it. A fresh cell has no code.
    pub(crate) fn checksum(&self) -> u32 {
        const PRIME: u32 = 65521;
        let cells = self.grid.cells.iter().zip(&self.fresh);
        let codes = cells.map(|(element, &is_fresh)| if is_fresh { 0 } else { element.code() });
        let (low, high) = codes.fold((1, 0), |(low, high), code| {
            let low = (low + u32::from(code)) % PRIME;
            (low, (high + low) % PRIME)
        });
        high << 16 | low
    }

    pub(crate) fn won(&self) -> bool {
        self.outcome == Some(CaveOutcome::Won)
    }

    fn is_living(&self) -> bool {
        self.has_lived && self.outcome.is_none()
    }

    /// Returns true while the leading player is out of his entrance, and still there.
    pub(crate) fn player_is_born(&self) -> bool {
        let player = self.grid.get(self.player);
        self.hatched
            && player.is(Traits::PLAYER)
            && !matches!(player.behavior(), Behavior::IsBorn(_))
    }

    /// Returns true if no player is left, or one of a pair has died, though the cave may still be running.
    pub(crate) fn player_gone(&self) -> bool {
        self.steps_without_player > 0 || self.outcome == Some(CaveOutcome::Dead)
    }
}

#[cfg(test)]
pub(super) mod tests;

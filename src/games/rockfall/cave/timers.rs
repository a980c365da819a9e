//! What follows each scan: how long the step took, and all that runs by the clock.

use super::Element::{self, DiamondBirth1, Explosion1, Gravestone, TimePenalty};
use super::scan::Tally;
use super::{
    AmoebaState, Cave, GRACE_STEPS, Grid, Happening, MagicState, Outcome, Physics, Timing,
};

/// In milliseconds.
#[derive(Debug, Clone)]
pub(super) struct Timers {
    clock: Option<i64>,
    magic_wall: i64,
    amoeba: i64,
    pub(super) amoeba_is_fast: bool,
    /// In steps instead, under [`Timing::Milliseconds`].
    hatching: i64,
    last_step: i64,
    /// Microseconds a step that the original spent animating the kinds of thing in this cave.
    animation_cost: u32,
}

impl Timers {
    pub(super) fn new(physics: &Physics, level: usize, grid: &Grid) -> Self {
        let millis = |seconds: i32| i64::from(seconds) * physics.second();
        let has = |kind: fn(Element) -> bool| u32::from(grid.cells.iter().copied().any(kind));
        let kinds = has(Element::is_firefly)
            + has(Element::is_butterfly)
            + 2 * has(|element| element == Element::Amoeba);
        Self {
            clock: physics.time.map(|time| millis(time[level])),
            magic_wall: millis(physics.magic_wall.time[level]),
            amoeba: millis(physics.amoeba.slow_time[level]),
            amoeba_is_fast: false,
            hatching: match physics.timing {
                Timing::Milliseconds => physics.hatching_steps[level].into(),
                _ => millis(physics.hatching_time[level]),
            },
            last_step: physics.frame_time[level].into(),
            animation_cost: 2600 * kinds,
        }
    }
}

impl Cave {
    /// Rounded up, as the clock shows them and the bonus counts them.
    pub(crate) fn seconds_left(&self) -> Option<i64> {
        let second = self.physics.second();
        self.timers.clock.map(|clock| (clock + second - 1) / second)
    }

    /// About how many steps there is time for, before the first.
    pub(crate) fn steps_on_the_clock(&self) -> Option<u64> {
        let mut trial = self.clone();
        trial.step(super::Stick::default());
        let thirds_of_a_millisecond = 3000 * self.seconds_left()?.max(0) as u64;
        Some(thirds_of_a_millisecond / u64::from(trial.step_length()))
    }

    /// How long the last step lasts on the screen, in thirds of a millisecond: 50 make a tick.
    pub(crate) fn step_length(&self) -> u32 {
        if self.physics.basic { 400 } else { 3 * self.timers.last_step.clamp(17, 2000) as u32 }
    }

    pub(crate) fn time_bonus(&self) -> i64 {
        self.seconds_left().unwrap_or(0) * i64::from(self.physics.time_value[self.level])
    }

    pub(super) fn finish_step(&mut self, tally: &Tally) {
        self.fresh.fill(false);
        self.age_debris();
        let elapsed = self.step_time(tally.cost);
        self.timers.last_step = elapsed;
        self.watch_player(tally);
        self.judge_amoeba(tally);
        if self.hatched {
            self.spend(elapsed);
        }
        self.run_magic_wall(elapsed);
        self.run_amoeba(elapsed);
        self.run_hatching(elapsed);
        if self.timers.clock.is_some_and(|clock| clock <= 0) {
            self.outcome = Some(Outcome::OutOfTime);
        } else if self.won() {
            self.score += self.time_bonus();
        }
    }

    fn spend(&mut self, millis: i64) {
        self.timers.clock = self.timers.clock.map(|clock| (clock - millis).max(0));
    }

    fn age_debris(&mut self) {
        // Without an early exit this vectorises, and most steps need nothing more.
        let is_debris =
            |cell| (cell == TimePenalty) | (cell == Explosion1) | (cell == DiamondBirth1);
        if !self.grid.cells.iter().fold(false, |any, &cell| any | is_debris(cell)) {
            return;
        }
        for index in 0..self.grid.cells.len() {
            match self.grid.cells[index] {
                TimePenalty => {
                    self.grid.cells[index] = Gravestone;
                    let penalty = i64::from(self.physics.doll.penalty[self.level]);
                    self.spend(penalty * self.physics.second());
                    self.happenings.push((Happening::Penalty, self.grid.place(index)));
                }
                first @ (Explosion1 | DiamondBirth1) if self.physics.short_explosions => {
                    self.grid.cells[index] = first.plus(1);
                }
                _ => {}
            }
        }
    }

    fn step_time(&self, cost: u32) -> i64 {
        let delay = i64::from(self.physics.delay[self.level]);
        let work = i64::from(cost) / 1000;
        let animated_work = i64::from(cost + self.timers.animation_cost) / 1000;
        match (self.physics.timing, self.physics.intermission) {
            (Timing::Milliseconds, _) => self.physics.frame_time[self.level].into(),
            (Timing::Bd1, false) => 88 + 366 * delay / 100 + animated_work,
            (Timing::Bd1, true) => 60 + 366 * delay / 100 + animated_work,
            (Timing::Bd2, _) => (60 + animated_work).max(20 * delay),
            (Timing::Plck, _) => (65 + work).max(20 * delay),
            (Timing::Bd1Atari, false) => 74 + 32 * delay / 10 + work,
            (Timing::Bd1Atari, true) => 65 + 288 * delay / 100 + work,
            (Timing::Bd2Atari, _) => (40 + work).max(20 * delay),
            (Timing::CrazyDream7, _) => (130 + work).max(20 * delay),
        }
    }

    fn watch_player(&mut self, tally: &Tally) {
        let missing = self.hatched && !tally.player_seen;
        self.steps_without_player = if missing { self.steps_without_player + 1 } else { 0 };
        if self.doomed || self.steps_without_player >= GRACE_STEPS {
            self.outcome.get_or_insert(Outcome::Dead);
        }
        self.doomed |= tally.doll_touched;
    }

    fn judge_amoeba(&mut self, tally: &Tally) {
        let cells = self.grid.cells.len() as f64;
        let share = self.physics.amoeba.threshold;
        let limit = share.map_or(200, |share| (share[self.level] * cells + 0.5) as u32);
        if self.amoeba == AmoebaState::Awake && !tally.amoeba_has_room {
            self.amoeba = AmoebaState::Enclosed;
        } else if self.amoeba == AmoebaState::Awake && tally.amoeba_cells >= limit {
            self.amoeba = AmoebaState::TooBig;
        }
        if self.physics.magic_wall.converts_amoeba && self.magic == MagicState::Active {
            self.amoeba = AmoebaState::Enclosed;
        }
    }

    fn run_magic_wall(&mut self, elapsed: i64) {
        let rules = &self.physics.magic_wall;
        let forever = rules.zero_is_forever && rules.time[self.level] == 0;
        if self.magic == MagicState::Active && (self.hatched || !rules.waits_for_hatching) {
            self.timers.magic_wall -= elapsed;
            if self.timers.magic_wall <= 0 && !forever {
                self.magic = MagicState::Spent;
            }
        }
    }

    fn run_amoeba(&mut self, elapsed: i64) {
        let rules = &self.physics.amoeba;
        let started = self.hatched || !rules.timer_waits_for_hatching;
        if rules.timer_starts_at_once || (self.amoeba == AmoebaState::Awake && started) {
            self.timers.amoeba -= elapsed;
            self.timers.amoeba_is_fast |= self.timers.amoeba <= 0;
        }
    }

    fn run_hatching(&mut self, elapsed: i64) {
        if self.hatched {
            return;
        }
        self.timers.hatching -=
            if self.physics.timing == Timing::Milliseconds { 1 } else { elapsed };
        self.hatched = self.timers.hatching <= 0;
        if self.hatched && self.quota <= 0 {
            let present = self.grid.cells.iter().filter(|cell| cell.is_diamond()).count();
            self.quota = (self.quota + present as i32).max(0);
        }
    }
}

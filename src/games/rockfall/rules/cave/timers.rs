//! What follows each scan: how long the step took, and all that runs by the clock.

use super::Element::{
    self, DiamondBirth1, Explosion1, Gravestone, LitBomb1, Skeleton, TimePenalty,
};
use super::{
    AmoebaState, Behavior, Cave, CaveEvent, CaveEvents, CaveOutcome, GRACE_STEPS, Grid, Heading,
    MagicState, PAIR_GRACE_STEPS, Physics, ScanResult, Species, Strain, Timing,
};

/// A cave's countdowns, in milliseconds unless they say otherwise.
#[derive(Debug, Clone)]
pub(super) struct Timers {
    clock: Option<i64>,
    magic_wall: i64,
    /// The time to the flies' next reversal runs while it is above 0.
    reversal: i64,
    /// Biters, and likewise replicators, act again in so many steps.
    pub(super) biters: i32,
    pub(super) replicators: i32,
    /// The time to hatching is in steps under [`Timing::Milliseconds`].
    hatching: i64,
    last_step: i64,
    /// Microseconds a step that the original spent animating the kinds of thing in this cave.
    animation_cost: u32,
}

impl Timers {
    pub(super) fn new(physics: &Physics, level: usize, grid: &Grid, fresh: &[bool]) -> Self {
        let millis = |seconds: i32| physics.millis(seconds);
        let has = |kind: fn(Element) -> bool| {
            u32::from(
                grid.cells.iter().zip(fresh).any(|(&cell, &is_fresh)| kind(cell) && !is_fresh),
            )
        };
        let kinds = has(|element| element.species() == Some(Species::Firefly))
            + has(|element| element.species() == Some(Species::Butterfly))
            + 2 * has(|element| element == Element::Amoeba);
        let has_a_limit = !physics.no_time_limit && !physics.clock_counts_up;
        Self {
            clock: physics.time.filter(|_| has_a_limit).map(|time| millis(time[level])),
            magic_wall: millis(physics.magic_wall.time[level]),
            reversal: 0,
            biters: 0,
            replicators: 0,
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
    /// Returns the seconds rounded up, as the clock shows them and the bonus counts them.
    pub(crate) fn seconds_left(&self) -> Option<i64> {
        self.timers.clock.map(|clock| self.whole_seconds(clock))
    }

    fn whole_seconds(&self, millis: i64) -> i64 {
        let second = self.physics.millis(1);
        (millis + second - 1) / second
    }

    /// Returns the steps that there is time for, at the pace of the last one.
    pub(crate) fn steps_left(&self) -> Option<i64> {
        self.timers.clock.map(|clock| clock / self.timers.last_step.max(1))
    }

    /// Estimates how many steps there is time for, in a cave that has taken none.
    pub(crate) fn steps_on_the_clock(&self) -> Option<u64> {
        let mut trial = self.clone();
        trial.step(super::StepInput::default());
        let thirds_of_a_millisecond = 3000 * self.seconds_left()?.max(0) as u64;
        Some(thirds_of_a_millisecond / u64::from(trial.step_length()))
    }

    /// Returns how long the last step is shown, in thirds of a millisecond: 50 make a tick.
    pub(crate) fn step_length(&self) -> u32 {
        let timed = 3 * self.timers.last_step.clamp(17, 2000) as u32;
        self.physics.laws.fixed_step_length.unwrap_or(timed)
    }

    pub(crate) fn time_bonus(&self) -> i64 {
        self.seconds_left().unwrap_or(0).saturating_mul(self.physics.time_value[self.level].into())
    }

    /// Returns the way that gravity is about to take, and the seconds until then, rounded up.
    pub(crate) fn coming_gravity(&self) -> Option<(Heading, i64)> {
        self.gravity.change.map(|(way, millis)| (way, self.whole_seconds(millis)))
    }

    pub(super) fn wind_clock(&mut self) {
        let most = self.physics.millis(self.physics.most_time);
        if let Some(clock) = &mut self.timers.clock {
            *clock += self.physics.millis(self.physics.bonus_time[self.level]);
            *clock -= if *clock > most { most } else { 0 };
        }
    }

    pub(super) fn finish_step(&mut self, result: &mut ScanResult) {
        self.fresh.fill(false);
        self.spend(0);
        if result.has_debris {
            self.age_debris(&mut result.events);
        }
        self.run_gates(&mut result.events);
        self.judge_pair();
        self.tracker.finish_step(&self.grid, self.steps, self.is_living());
        let elapsed = self.step_time(result.cost);
        self.timers.last_step = elapsed;
        self.watch_player(result);
        for strain in [Strain::First, Strain::Second] {
            self.judge_amoeba(strain, result);
        }
        if self.hatched {
            self.spend(elapsed);
            self.elapsed += u64::from(self.step_length() / 3);
        }
        self.run_gravity(elapsed, &mut result.events);
        self.run_reversal(elapsed);
        self.run_magic_wall(elapsed);
        self.run_amoeba(elapsed);
        self.run_hatching(elapsed);
        let count_down =
            |steps: i32, delay| if steps == 0 { delay } else { steps.saturating_sub(1) };
        self.timers.biters = count_down(self.timers.biters, self.switches.biter_delay);
        self.timers.replicators =
            count_down(self.timers.replicators, self.physics.replicator_delay);
        if self.timers.clock.is_some_and(|clock| clock <= 0) {
            self.outcome = Some(CaveOutcome::OutOfTime);
        } else if self.won() {
            self.score = self.score.saturating_add(self.time_bonus());
        }
    }

    fn spend(&mut self, millis: i64) {
        self.timers.clock = self.timers.clock.map(|clock| (clock - millis).max(0));
    }

    fn age_debris(&mut self, events: &mut CaveEvents) {
        for index in 0..self.grid.cells.len() {
            let cell = self.grid.cells[index];
            let is_cut_short = self.physics.short_explosions
                && matches!(cell, Explosion1 | DiamondBirth1 | LitBomb1);
            if cell == TimePenalty {
                self.grid.cells[index] = Gravestone;
                self.spend(self.physics.millis(self.physics.doll.penalty[self.level]));
                events.push((CaveEvent::Penalty, self.grid.place(index)));
            } else if is_cut_short && let Behavior::Becomes(next) = cell.behavior() {
                self.grid.cells[index] = next;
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
            (Timing::CrazyDream7, _) => {
                let mending = if self.physics.hammer.walls_return { 60 } else { 0 };
                (130 + work + mending).max(20 * delay)
            }
        }
    }

    fn watch_player(&mut self, result: &ScanResult) {
        let is_due = self.hatched || !self.physics.laws.compat.grace_waits_for_hatching;
        let (missing, grace) = match self.pair {
            Some(pair) => (pair.has_lost_one, PAIR_GRACE_STEPS),
            None => (!result.player_seen && is_due, GRACE_STEPS),
        };
        self.steps_without_player = if missing { self.steps_without_player + 1 } else { 0 };
        if self.doomed || (self.has_lived && self.steps_without_player >= grace) {
            self.outcome.get_or_insert(CaveOutcome::Dead);
        }
        self.doomed |= result.doll_touched;
    }

    fn judge_amoeba(&mut self, strain: Strain, result: &ScanResult) {
        let (cells, own) = (self.grid.cells.len() as f64, strain as usize);
        let share = self.physics[strain].threshold;
        let limit = share.map_or(200, |share| (share[self.level] * cells + 0.5) as u32);
        let state = &mut self.colonies[own].state;
        if *state == AmoebaState::Awake && !result.amoeba_has_room[own] {
            *state = AmoebaState::Enclosed;
        } else if *state == AmoebaState::Awake && result.amoeba_cells[own] >= limit {
            *state = AmoebaState::TooBig;
        }
        if self.physics.magic_wall.converts_amoeba && self.magic == MagicState::Active {
            *state = AmoebaState::Enclosed;
        }
    }

    fn run_gravity(&mut self, elapsed: i64, events: &mut CaveEvents) {
        let Some((way, millis)) = self.gravity.change else { return };
        self.gravity.change = (millis > elapsed).then_some((way, millis - elapsed));
        if self.gravity.change.is_none() {
            self.gravity.way = way;
            events.push((CaveEvent::GravityChanged, self.player));
        }
    }

    fn run_reversal(&mut self, elapsed: i64) {
        if self.timers.reversal > 0 {
            self.timers.reversal -= elapsed;
            if self.timers.reversal <= 0 {
                self.switches.flies_reversed ^= true;
                self.timers.reversal = self.physics.millis(self.physics.reversal_time);
            }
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
        let started = self.hatched || !self.physics.amoeba_timer_waits_for_hatching;
        for colony in &mut self.colonies {
            if self.physics.amoeba_timer_starts_at_once
                || (colony.state == AmoebaState::Awake && started)
            {
                colony.slow_millis -= elapsed;
                colony.is_fast |= colony.slow_millis <= 0;
            }
        }
    }

    fn run_hatching(&mut self, elapsed: i64) {
        if self.hatched || (self.timers.hatching <= 0 && !self.physics.laws.compat.no_delay_hatches)
        {
            return;
        }
        self.timers.hatching -=
            if self.physics.timing == Timing::Milliseconds { 1 } else { elapsed };
        if self.timers.hatching > 0 {
            return;
        }
        (self.hatched, self.has_lived) = (true, true);
        if self.quota <= 0 {
            self.quota = self.quota.saturating_add(self.diamonds_present()).max(0);
        }
        self.timers.reversal = self.physics.millis(self.physics.reversal_time);
        self.switches.flies_reversed ^=
            self.physics.reverses_at_hatching && self.timers.reversal != 0;
    }

    pub(crate) fn diamonds_present(&self) -> i32 {
        let in_skeleton = self.physics.gravity.diamonds_in_skeleton;
        let worth =
            |cell: &Element| if *cell == Skeleton { in_skeleton } else { cell.is_diamond().into() };
        self.grid.cells.iter().map(worth).fold(0, i32::saturating_add)
    }
}

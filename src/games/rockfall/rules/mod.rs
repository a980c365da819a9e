//! A run through a series of caves, with lives, score and rewinding. [`cave`] is the engine,
//! [`dead_end`] proves that a cave is lost, and [`files`] reads the text that a record carries for each cave.

mod cave;
mod dead_end;
mod files;
mod moves;

use std::collections::VecDeque;
use std::sync::Arc;

use serde_json::{Value, json};

pub(crate) use self::{cave::*, dead_end::*, files::*, moves::*};

use crate::console::{
    ByteSize, ClearedLevel, Ending, InputError, Job, Options, Point, Rules, Seat, SharedValue,
    SlowMove, Standing, at_once, count_effort, in_background, require,
};

const STEPS_BETWEEN_SNAPSHOTS: u32 = 8;
/// The snapshots reach back about half a minute.
const SNAPSHOTS_KEPT: usize = 30;
/// A rewind goes back this many snapshots: two to four seconds.
const SNAPSHOTS_REWOUND: usize = 3;
/// A cave of the campaign can be skipped after so many failures.
const FAILURES_TO_SKIP: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Basic,
    Classic,
    Deep,
    Endless,
    /// All the built-in caves, with no lives.
    Campaign,
    /// The same caves, with lives.
    Arcade,
    /// The caves for two diggers, which have lives only on a cabinet.
    Duo,
}

impl Variant {
    /// A daily challenge has its own caves and lives, whichever mode is named.
    pub(crate) fn of(options: &Options) -> Self {
        if options.weekday().is_some() { Self::Basic } else { options.variant() }
    }
}

/// What a move has caused.
pub(crate) enum Event {
    /// An attempt at a cave has begun.
    Started,
    /// The cave has taken a step, with this input.
    Stepped(StepInput, CaveEvents),
    /// The cave's clock has changed to so many seconds, and the attempt goes on.
    ClockChanged(i64),
    Ended(CaveOutcome),
    LifeGained,
    Skipped,
    Rewound,
    Continued,
}

type MoveResult = Result<Vec<Event>, InputError>;

pub(crate) struct CurrentCave {
    pub(crate) def: SharedValue<CaveDef>,
    pub(crate) cave: Cave,
    /// The digger began this attempt here.
    pub(crate) entrance: Point,
    /// The seed in here is that of the present attempt.
    pub(crate) start: CaveStart,
    /// The attempts at this cave that have been lost.
    pub(crate) failures: u32,
    /// No attempt follows this one, won or lost: the cave is an intermission, or has been skipped.
    pub(crate) is_last_attempt: bool,
    /// True if the present attempt has been rewound.
    pub(crate) rewound: bool,
    /// Each snapshot holds the cave and the lives, as they were.
    snapshots: VecDeque<(Cave, u32)>,
}

impl CurrentCave {
    pub(crate) fn finished(&self) -> bool {
        self.cave.won() || (self.cave.outcome.is_some() && self.is_last_attempt)
    }

    pub(crate) fn can_rewind(&self) -> bool {
        !self.cave.won() && !self.snapshots.is_empty()
    }
}

pub(crate) struct RockFallRules {
    pub(crate) compat: Compat,
    pub(crate) current: Option<CurrentCave>,
    pub(crate) variant: Variant,
    /// Without lives, a failure costs only that attempt's points.
    pub(crate) has_lives: bool,
    pub(crate) lives: u32,
    allowance: Option<Lives>,
    /// The totals of all attempts before the present one.
    earlier: Totals,
    pub(crate) attempts: u32,
    pub(crate) rewinds: u32,
    continues: u32,
    turns: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Totals {
    score: u64,
    pub(crate) diamonds: u64,
    pub(crate) steps: u64,
    pub(crate) caves_won: u32,
}

impl RockFallRules {
    pub(crate) fn totals(&self) -> Totals {
        let Some(CurrentCave { cave, .. }) = &self.current else { return self.earlier };
        Totals {
            score: self.earlier.score.saturating_add_signed(cave.score.max(0)),
            diamonds: self.earlier.diamonds + cave.diamonds as u64,
            steps: self.earlier.steps + u64::from(cave.steps),
            caves_won: self.earlier.caves_won + u32::from(cave.won()),
        }
    }

    /// Returns the totals that stay once the present attempt is left behind.
    fn kept_totals(&self) -> Totals {
        let keeps_score = self.has_lives || self.current.as_ref().is_some_and(|it| it.cave.won());
        let totals = self.totals();
        if keeps_score { totals } else { Totals { score: self.earlier.score, ..totals } }
    }

    pub(crate) fn can_skip(&self) -> bool {
        let is_stuck =
            |it: &CurrentCave| it.failures >= FAILURES_TO_SKIP && !it.finished() && !it.start.last;
        !self.has_lives && self.current.as_ref().is_some_and(is_stuck)
    }

    fn entering(&self, start: CaveStart) -> SlowMove<Self> {
        let compat = self.compat;
        let building = in_background(start.source.byte_size(), async move || {
            let mut file = CaveFile::parse_as(&start.source.joined(), compat).await?;
            let cave = file.playable(1)?.blueprint.build_in_slices(start.level, start.seed).await;
            Ok((start, SharedValue::new(file.caves.swap_remove(0)), cave))
        });
        Job::of(building, |rules: &mut Self, built: Result<_, InputError>| {
            let (start, def, cave) = built?;
            rules.enter(start, def, cave)
        })
    }

    fn enter(&mut self, start: CaveStart, def: SharedValue<CaveDef>, cave: Cave) -> MoveResult {
        let CaveStart { level, lives, .. } = start;
        let is_free = self.current.as_ref().is_none_or(CurrentCave::finished);
        require(is_free, "this cave is not finished")?;
        require((1..=LEVELS as u32).contains(&level), "there is no such level")?;
        let is_sane = 0 < lives.start && lives.start <= lives.most && lives.most <= Lives::LIMIT;
        let is_duo = self.variant == Variant::Duo;
        require(is_sane || (is_duo && lives == Lives::NONE), "odd lives")?;
        let lives_before = self.lives;
        if self.allowance.is_none() {
            // No record says that it was played on a cabinet, so the first cave does.
            self.has_lives |= is_duo && lives != Lives::NONE;
            (self.allowance, self.lives) = (Some(lives), lives.start.max(1));
        }
        self.gain_lives(u64::from(def.blueprint.physics.intermission && def.life_on_entering));
        (self.earlier, self.attempts) = (self.kept_totals(), self.attempts + 1);
        self.current = Some(CurrentCave {
            is_last_attempt: self.has_lives && cave.physics.intermission,
            entrance: cave.player,
            def,
            cave,
            start,
            failures: 0,
            rewound: false,
            snapshots: VecDeque::new(),
        });
        let has_gained = lives_before > 0 && self.lives > lives_before;
        Ok([Event::Started].into_iter().chain(has_gained.then_some(Event::LifeGained)).collect())
    }

    fn retrying(&self, seed: u32) -> SlowMove<Self> {
        let current = self.current.as_ref().map(|it| (it.def.clone(), it.start.level));
        let building = async move {
            let (def, level) = current.ok_or_else(not_now)?;
            Ok(def.blueprint.build_in_slices(level, seed).await)
        };
        Job::of(building, move |rules: &mut Self, cave: Result<_, InputError>| {
            rules.retry(seed, cave?)
        })
    }

    fn retry(&mut self, seed: u32, cave: Cave) -> MoveResult {
        let totals = self.kept_totals();
        let current = self.current_if(|it| it.cave.outcome.is_some() && !it.finished())?;
        (current.entrance, current.cave) = (cave.player, cave);
        (current.start.seed, current.rewound) = (seed, false);
        current.snapshots.clear();
        (self.earlier, self.attempts) = (totals, self.attempts + 1);
        Ok(vec![Event::Started])
    }

    fn step(&mut self, stick: StepInput, give_up: bool) -> MoveResult {
        let (lives, score_before) = (self.lives, self.totals().score);
        let current = self.current_if(|it| it.cave.outcome.is_none())?;
        let CurrentCave { cave, snapshots, def, .. } = current;
        if cave.steps.is_multiple_of(STEPS_BETWEEN_SNAPSHOTS) {
            snapshots.push_back((cave.clone(), lives));
            snapshots.drain(..snapshots.len().saturating_sub(SNAPSHOTS_KEPT));
        }
        count_effort(cave.grid.cells().len() / 2);
        let seconds = cave.seconds_left();
        let mut events = vec![Event::Stepped(stick, cave.step(stick))];
        if give_up {
            cave.outcome.get_or_insert(CaveOutcome::Dead);
        }
        let clock = cave.seconds_left().filter(|&left| Some(left) != seconds);
        events.extend(cave.outcome.map(Event::Ended).or(clock.map(Event::ClockChanged)));
        let rewarded = cave.won() && cave.physics.intermission && def.life_on_winning;
        let failed = cave.outcome.is_some() && !current.finished();
        let is_over = current.cave.outcome.is_some();
        current.failures += u32::from(failed);

        let every = self.allowance.map_or(0, |lives| u64::from(lives.bonus_every));
        let bonuses = |score: u64| score.checked_div(every).unwrap_or(0);
        let earned = bonuses(self.totals().score).saturating_sub(bonuses(score_before));
        self.gain_lives(earned + u64::from(rewarded));
        self.lives -= u32::from(failed && self.has_lives);
        self.turns += u32::from(if self.compat.turn_lasts_a_life { failed } else { is_over });
        events.extend((self.lives > lives).then_some(Event::LifeGained));
        Ok(events)
    }

    fn skip(&mut self) -> MoveResult {
        require(self.can_skip(), "this cave cannot be skipped now")?;
        let current = self.current_if(|_| true)?;
        current.cave.outcome.get_or_insert(CaveOutcome::Dead);
        current.is_last_attempt = true;
        current.snapshots.clear();
        Ok(vec![Event::Skipped])
    }

    fn rewind(&mut self) -> MoveResult {
        let current = self.current_if(CurrentCave::can_rewind)?;
        let kept = current.snapshots.len().saturating_sub(SNAPSHOTS_REWOUND);
        let earlier = current.snapshots.drain(kept..).next();
        if let Some((cave, lives)) = earlier {
            (current.cave, current.rewound) = (cave, true);
            (self.lives, self.rewinds) = (lives, self.rewinds + 1);
        }
        Ok(vec![Event::Rewound])
    }

    fn revive(&mut self) -> MoveResult {
        let lives = self.allowance.filter(|_| self.lives == 0);
        self.lives = lives.ok_or_else(|| InputError::new("the game is not lost"))?.start;
        self.continues += 1;
        Ok(vec![Event::Continued])
    }

    fn gain_lives(&mut self, count: u64) {
        if let Some(Lives { most, .. }) = self.allowance.filter(|_| self.has_lives) {
            self.lives = (u64::from(self.lives) + count).min(most.into()) as u32;
        }
    }

    fn current_if(
        &mut self,
        allows: fn(&CurrentCave) -> bool,
    ) -> Result<&mut CurrentCave, InputError> {
        self.current.as_mut().filter(|current| allows(current)).ok_or_else(not_now)
    }
}

fn not_now() -> InputError {
    InputError::new("the cave does not allow that now")
}

impl Rules for RockFallRules {
    const VERSION: u32 = 4;
    type Move = Move;
    type Events = Vec<Event>;

    fn new(version: u32, options: &Options) -> Self {
        let variant = Variant::of(options);
        Self {
            compat: Compat::of_version(version),
            current: None,
            variant,
            has_lives: !matches!(variant, Variant::Campaign | Variant::Duo),
            lives: 0,
            allowance: None,
            earlier: Totals::default(),
            attempts: 0,
            rewinds: 0,
            continues: 0,
            turns: 0,
        }
    }

    fn apply(&mut self, step: &Move) -> MoveResult {
        match *step {
            Move::Enter(ref start) => at_once(self.entering(start.clone()))(self),
            Move::Retry(seed) => at_once(self.retrying(seed))(self),
            Move::Step(stick) => self.step(stick, false),
            Move::GiveUp => {
                self.step(StepInput { self_destruct: true, ..StepInput::default() }, true)
            }
            Move::Skip => self.skip(),
            Move::Rewind => self.rewind(),
            Move::Continue => self.revive(),
        }
    }

    fn slow_move(&self, step: &Move) -> Option<SlowMove<Self>> {
        match *step {
            Move::Enter(ref start) => Some(self.entering(start.clone())),
            Move::Retry(seed) => Some(self.retrying(seed)),
            Move::Step(_) | Move::GiveUp | Move::Skip | Move::Rewind | Move::Continue => None,
        }
    }

    fn line_bytes(step: &Move) -> usize {
        if let Move::Enter(start) = step { start.source.byte_size() } else { 0 }
    }

    fn is_choice(&self, step: &Move) -> bool {
        match step {
            Move::Enter(_) | Move::Retry(_) => false,
            Move::Step(stick) => *stick != StepInput::default(),
            Move::GiveUp | Move::Skip | Move::Rewind | Move::Continue => true,
        }
    }

    fn reopens(step: &Move) -> bool {
        matches!(step, Move::Rewind | Move::Continue)
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn is_routine(&self, step: &Move) -> bool {
        let goes_on =
            |CurrentCave { cave, .. }: &CurrentCave| cave.outcome.is_none() && !cave.player_gone();
        matches!(step, Move::Step(_)) && self.current.as_ref().is_some_and(goes_on)
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let CurrentCave { cave, start, rewound, .. } =
            self.current.as_ref().filter(|it| it.cave.won())?;
        Some(ClearedLevel {
            level: start.number,
            score: cave.score.max(0) as u64,
            effort: cave.steps,
            helped: *rewound,
            opening: Arc::new(Move::Enter(CaveStart { last: true, ..start.clone() })),
            moves: cave.steps as usize,
        })
    }

    fn standing(&self) -> Standing {
        let current = self.current.as_ref();
        let ending = current.and_then(|current| match current {
            _ if self.lives == 0 => Some(Ending::Lost),
            _ if current.start.last && current.finished() => Some(Ending::Won),
            _ => None,
        });
        let level = current.map_or(1, |current| current.start.number);
        let practice = self.rewinds + self.continues > 0;
        Standing { score: self.totals().score, level, ending, practice }
    }

    fn state(&self) -> Value {
        let Some(CurrentCave { cave, def, failures, .. }) = &self.current else {
            return json!({ "diamonds": 0, "steps": 0 });
        };
        let mut state = json!({
            "diamonds": cave.diamonds,
            "steps": cave.steps,
            "needed": cave.quota,
            "name": def.name.whole(),
            "lives": self.has_lives.then_some(self.lives),
            "failures": failures,
            "dead_end": cave.dead_end().map(DeadEnd::name),
            "column": cave.digger(Seat::One).x + 1,
            "row": cave.digger(Seat::One).y + 1,
            "keys": cave.inventory.keys,
            "skeletons": cave.inventory.skeletons,
            "gravity": cave.gravity.way.name(),
        });
        if cave.pair.is_some() {
            let digger = |seat| {
                let at = cave.digger(seat);
                json!({ "column": at.x + 1, "row": at.y + 1, "in_exit": cave.is_in_exit(seat) })
            };
            state["diggers"] = json!(Seat::BOTH.map(digger));
        }
        state
    }
}

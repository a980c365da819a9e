//! A run through a series of caves: lives, score and rewinding.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::cave::{Cave, Edition, LEVELS, Outcome, Stick};
use super::files::{CaveFile, Entry, Lives};
use super::moves::{Entrance, Move};
use crate::console::{ClearedLevel, Ending, InputError, Options, Rules, Standing, require};

const STEPS_BETWEEN_SNAPSHOTS: u32 = 8;
/// About half a minute.
const SNAPSHOTS_KEPT: usize = 30;
/// A rewind goes back this many snapshots: two to four seconds.
const SNAPSHOTS_REWOUND: usize = 3;

/// The cave being played.
pub(super) struct Visit {
    pub(super) entry: Entry,
    pub(super) cave: Cave,
    /// With the seed of this attempt.
    pub(super) entrance: Entrance,
    /// In this attempt.
    rewound: bool,
    /// The cave and the lives, as they were.
    snapshots: VecDeque<(Cave, u32)>,
}

impl Visit {
    /// An intermission is played once, won or lost.
    pub(super) fn finished(&self) -> bool {
        self.cave.won() || (self.cave.outcome.is_some() && self.cave.physics.intermission)
    }

    pub(super) fn can_rewind(&self) -> bool {
        !self.cave.won() && !self.snapshots.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct Expedition {
    pub(super) edition: Edition,
    pub(super) visit: Option<Visit>,
    pub(super) lives: u32,
    allowance: Option<Lives>,
    /// Of the attempts before this one.
    earlier: Totals,
    pub(super) attempts: u32,
    pub(super) rewinds: u32,
    continues: u32,
    lives_lost: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Totals {
    score: u64,
    pub(super) diamonds: u64,
    pub(super) steps: u64,
    pub(super) caves_won: u32,
}

impl Expedition {
    pub(super) fn totals(&self) -> Totals {
        let Some(Visit { cave, .. }) = &self.visit else { return self.earlier };
        Totals {
            score: self.earlier.score.saturating_add_signed(cave.score.max(0)),
            diamonds: self.earlier.diamonds + cave.diamonds as u64,
            steps: self.earlier.steps + u64::from(cave.steps),
            caves_won: self.earlier.caves_won + u32::from(cave.won()),
        }
    }

    fn enter(&mut self, entrance: &Entrance) -> Result<(), InputError> {
        let Entrance { level, seed, lives, ref source, .. } = *entrance;
        require(self.visit.as_ref().is_none_or(Visit::finished), "this cave is not finished")?;
        require((1..=LEVELS as u32).contains(&level), "there is no such level")?;
        require(
            0 < lives.start && lives.start <= lives.most && lives.most <= Lives::LIMIT,
            "odd lives",
        )?;
        let entry = CaveFile::parse_as(source, self.edition)?.playable(1)?.clone();
        if self.allowance.is_none() {
            (self.allowance, self.lives) = (Some(lives), lives.start);
        }
        self.gain_lives(u64::from(entry.plan.physics.intermission && entry.life_on_entering));
        (self.earlier, self.attempts) = (self.totals(), self.attempts + 1);
        let cave = entry.plan.build(level, seed);
        let (entrance, snapshots) = (entrance.clone(), VecDeque::new());
        self.visit = Some(Visit { entry, cave, entrance, rewound: false, snapshots });
        Ok(())
    }

    fn retry(&mut self, seed: u32) -> Result<(), InputError> {
        let totals = self.totals();
        let visit = self.visit(|visit| visit.cave.outcome.is_some() && !visit.finished())?;
        visit.cave = visit.entry.plan.build(visit.entrance.level, seed);
        (visit.entrance.seed, visit.rewound) = (seed, false);
        visit.snapshots.clear();
        (self.earlier, self.attempts) = (totals, self.attempts + 1);
        Ok(())
    }

    fn step(&mut self, stick: Stick, give_up: bool) -> Result<(), InputError> {
        let (lives, score_before) = (self.lives, self.totals().score);
        let visit = self.visit(|visit| visit.cave.outcome.is_none())?;
        if visit.cave.steps.is_multiple_of(STEPS_BETWEEN_SNAPSHOTS) {
            visit.snapshots.push_back((visit.cave.clone(), lives));
            visit.snapshots.drain(..visit.snapshots.len().saturating_sub(SNAPSHOTS_KEPT));
        }
        visit.cave.step(stick);
        if give_up {
            visit.cave.outcome.get_or_insert(Outcome::Dead);
        }
        let failed = visit.cave.outcome.is_some() && !visit.finished();
        let rewarded =
            visit.cave.won() && visit.cave.physics.intermission && visit.entry.life_on_winning;

        let every = self.allowance.map_or(0, |lives| u64::from(lives.bonus_every));
        let bonuses = |score: u64| score.checked_div(every).unwrap_or(0);
        let earned = bonuses(self.totals().score).saturating_sub(bonuses(score_before));
        self.gain_lives(earned + u64::from(rewarded));
        self.lives -= u32::from(failed);
        self.lives_lost += u32::from(failed);
        Ok(())
    }

    fn rewind(&mut self) -> Result<(), InputError> {
        let visit = self.visit(Visit::can_rewind)?;
        let kept = visit.snapshots.len().saturating_sub(SNAPSHOTS_REWOUND);
        let earlier = visit.snapshots.drain(kept..).next();
        if let Some((cave, lives)) = earlier {
            (visit.cave, visit.rewound) = (cave, true);
            (self.lives, self.rewinds) = (lives, self.rewinds + 1);
        }
        Ok(())
    }

    fn revive(&mut self) -> Result<(), InputError> {
        let lives = self.allowance.filter(|_| self.lives == 0);
        self.lives = lives.ok_or_else(|| InputError::new("the game is not lost"))?.start;
        self.continues += 1;
        Ok(())
    }

    fn gain_lives(&mut self, count: u64) {
        let most = self.allowance.map_or(0, |lives| lives.most);
        self.lives = (u64::from(self.lives) + count).min(most.into()) as u32;
    }

    fn visit(&mut self, allows: fn(&Visit) -> bool) -> Result<&mut Visit, InputError> {
        let visit = self.visit.as_mut().filter(|visit| allows(visit));
        visit.ok_or_else(|| InputError::new("the cave does not allow that now"))
    }
}

impl Rules for Expedition {
    const VERSION: u32 = 2;
    type Move = Move;
    type Events = ();

    fn new(version: u32, _: &Options) -> Self {
        Self {
            edition: if version == 1 { Edition::First } else { Edition::Latest },
            ..Self::default()
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Enter(ref entrance) => self.enter(entrance),
            Move::Retry(seed) => self.retry(seed),
            Move::Step(stick) => self.step(stick, false),
            Move::GiveUp => self.step(Stick { self_destruct: true, ..Stick::default() }, true),
            Move::Rewind => self.rewind(),
            Move::Continue => self.revive(),
        }
    }

    fn is_choice(&self, step: &Move) -> bool {
        match step {
            Move::Enter(_) | Move::Retry(_) => false,
            Move::Step(stick) => *stick != Stick::default(),
            Move::GiveUp | Move::Rewind | Move::Continue => true,
        }
    }

    fn reopens(step: &Move) -> bool {
        matches!(step, Move::Rewind | Move::Continue)
    }

    fn turns(&self) -> u32 {
        self.lives_lost
    }

    fn is_routine(&self, step: &Move) -> bool {
        let goes_on = |Visit { cave, .. }: &Visit| cave.outcome.is_none() && !cave.player_gone();
        matches!(step, Move::Step(_)) && self.visit.as_ref().is_some_and(goes_on)
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let Visit { cave, entrance, rewound, .. } =
            self.visit.as_ref().filter(|it| it.cave.won())?;
        Some(ClearedLevel {
            level: entrance.number,
            score: cave.score.max(0) as u64,
            effort: cave.steps,
            helped: *rewound,
            opening: Move::Enter(Entrance { last: true, ..entrance.clone() }).to_string(),
            moves: cave.steps as usize,
        })
    }

    fn standing(&self) -> Standing {
        let visit = self.visit.as_ref();
        let ending = visit.and_then(|visit| match visit {
            _ if self.lives == 0 => Some(Ending::Lost),
            _ if visit.entrance.last && visit.finished() => Some(Ending::Won),
            _ => None,
        });
        let level = visit.map_or(1, |visit| visit.entrance.number);
        Standing {
            score: self.totals().score,
            level,
            ending,
            practice: self.rewinds + self.continues > 0,
        }
    }

    fn state(&self) -> Value {
        let Some(Visit { cave, entry, .. }) = &self.visit else {
            return json!({ "diamonds": 0, "steps": 0 });
        };
        json!({
            "diamonds": cave.diamonds,
            "steps": cave.steps,
            "needed": cave.quota,
            "name": entry.name,
            "lives": self.lives,
            "column": cave.player.x + 1,
            "row": cave.player.y + 1,
            "keys": cave.pockets.keys,
            "skeletons": cave.pockets.skeletons,
            "gravity": cave.pull.way.name(),
        })
    }
}

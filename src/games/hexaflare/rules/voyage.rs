//! The rules of a voyage: the order of the stages, their goals, lives and bonuses.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::Value;

use super::{
    Event, Move, PlayStats, Playfield, STAGE_COUNT, STAGES, STAGES_OF_RULES_1, VoyageStage,
    stage_index,
};
use crate::console::{ClearedLevel, Ending, InputError, Options, Rules, Standing, Words, require};

const LIVES: u32 = 3;
const BONUS_A_STAGE: u64 = 1000;
const BONUS_A_SPARE_PIECE: u64 = 100;
/// Fuel lasts this many times as long in a slower try.
const SLOWDOWN: u32 = 2;

/// Returns the stages that a game of this rules version is played on.
pub(crate) fn stages_under(version: u32) -> &'static [VoyageStage; STAGE_COUNT] {
    if version < 2 { &STAGES_OF_RULES_1 } else { &STAGES }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum VoyageMove {
    /// A stage begins. `is_last` is true for the twelfth, and in the record of a single stage's
    /// best run.
    Arrive {
        number: u32,
        is_last: bool,
    },
    /// The player takes the slower try that is on offer.
    SlowDown,
    Play(Move),
}

impl fmt::Display for VoyageMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrive { number, is_last } => write!(f, "star {number} {is_last}"),
            Self::SlowDown => f.write_str("slower"),
            Self::Play(step) => step.fmt(f),
        }
    }
}

impl FromStr for VoyageMove {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "star" => Self::Arrive { number: words.parse()?, is_last: words.parse()? },
            "slower" => Self::SlowDown,
            _ => return line.parse().map(Self::Play),
        };
        words.end(step)
    }
}

pub(crate) enum VoyageEvent {
    Arrived { from: u32 },
    SlowedDown,
    Continued,
    Played(Vec<Event>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StageStatus {
    /// No stage has begun yet.
    Awaited,
    UnderWay,
    Cleared {
        bonus: u64,
    },
    Failed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    Full,
    /// The last try cost a life, so this one may be slowed until its first piece is played.
    SlowerOnOffer,
    /// Fuel burns slowly and scores nothing, and a clear counts as helped.
    Slower,
}

pub(crate) struct VoyageRules {
    version: u32,
    pub(crate) number: u32,
    is_last: bool,
    pub(crate) playfield: Playfield,
    pub(crate) status: StageStatus,
    pub(crate) pace: Pace,
    /// This many moves have been made since the stage began.
    moves: usize,
    pub(crate) lives: u32,
    /// This many attempts at stages are over, whether cleared or failed.
    pub(crate) attempts: u32,
    pub(crate) cleared: u32,
    earlier: PlayStats,
    continued: bool,
}

impl VoyageRules {
    pub(crate) fn stage(&self) -> &'static VoyageStage {
        &stages_under(self.version)[stage_index(self.number)]
    }

    /// Returns the fuel that a tick of aiming costs.
    pub(crate) fn burn_rate(&self) -> u32 {
        match self.pace {
            _ if !self.stage().has_clock() => 0,
            Pace::Slower => self.playfield.burn_rate() / SLOWDOWN,
            Pace::Full | Pace::SlowerOnOffer => self.playfield.burn_rate(),
        }
    }

    pub(crate) fn scores_fuel(&self) -> bool {
        self.stage().has_clock() && self.pace != Pace::Slower
    }

    fn has_slower_tries(&self) -> bool {
        self.version >= 2
    }

    pub(crate) fn stats(&self) -> PlayStats {
        self.earlier.and(self.playfield.stats)
    }

    /// Returns the stage to go to, unless one is being played.
    pub(crate) fn destination(&self) -> Option<u32> {
        match self.status {
            StageStatus::Awaited | StageStatus::Failed => Some(self.number),
            StageStatus::Cleared { .. } => Some(self.number + 1),
            StageStatus::UnderWay => None,
        }
    }

    fn arrive(&mut self, number: u32, is_last: bool) -> Result<VoyageEvent, InputError> {
        let is_next = self.status == StageStatus::Awaited || self.destination() == Some(number);
        let exists = (1..=STAGE_COUNT as u32).contains(&number);
        require(is_next && exists, "that star does not come next")?;
        let from = self.number;
        let has_lost_life = self.status == StageStatus::Failed && self.stage().has_clock();
        self.pace =
            if has_lost_life && self.has_slower_tries() { Pace::SlowerOnOffer } else { Pace::Full };
        self.earlier = self.stats();
        (self.number, self.is_last) = (number, is_last || number as usize == STAGE_COUNT);
        (self.playfield, self.status, self.moves) =
            (self.stage().playfield(), StageStatus::UnderWay, 0);
        Ok(VoyageEvent::Arrived { from })
    }

    fn play(&mut self, step: &Move) -> Result<VoyageEvent, InputError> {
        let stage = self.stage();
        require(self.status == StageStatus::UnderWay, "no star is being played")?;
        require(
            self.scores_fuel() || !matches!(step, Move::Drop(_, 1..)),
            "this try scores no fuel",
        )?;
        let events = stage.apply(&mut self.playfield, step)?;
        self.moves += 1;
        if self.pace == Pace::SlowerOnOffer && !matches!(step, Move::Deal(_)) {
            self.pace = Pace::Full;
        }
        let playfield = &self.playfield;
        if stage.is_cleared(playfield) {
            let spare = stage.par[0].saturating_sub(playfield.stats.drops);
            let bonus =
                BONUS_A_STAGE * u64::from(self.number) + BONUS_A_SPARE_PIECE * u64::from(spare);
            self.playfield.stats.score += bonus;
            self.playfield.is_lost = false;
            (self.status, self.cleared) = (StageStatus::Cleared { bonus }, self.cleared + 1);
        } else if playfield.is_lost || playfield.drops_left() == Some(0) {
            self.fail();
        }
        self.attempts += u32::from(self.status != StageStatus::UnderWay);
        Ok(VoyageEvent::Played(events))
    }

    fn fail(&mut self) {
        self.status = StageStatus::Failed;
        if self.stage().has_clock() {
            self.lives -= 1;
        } else {
            // A try that costs nothing earns nothing, or it could be repeated for points.
            self.playfield.stats.score = 0;
        }
    }
}

impl Rules for VoyageRules {
    const VERSION: u32 = 2;
    type Move = VoyageMove;
    type Events = VoyageEvent;

    fn new(version: u32, options: &Options) -> Self {
        let number = options.number("level");
        Self {
            version,
            number,
            is_last: false,
            playfield: stages_under(version)[stage_index(number)].playfield(),
            status: StageStatus::Awaited,
            pace: Pace::Full,
            moves: 0,
            lives: LIVES,
            attempts: 0,
            cleared: 0,
            earlier: PlayStats::default(),
            continued: false,
        }
    }

    fn apply(&mut self, step: &VoyageMove) -> Result<VoyageEvent, InputError> {
        match *step {
            VoyageMove::Arrive { number, is_last } => self.arrive(number, is_last),
            VoyageMove::SlowDown => {
                require(self.pace == Pace::SlowerOnOffer, "no slower try is on offer")?;
                self.pace = Pace::Slower;
                Ok(VoyageEvent::SlowedDown)
            }
            VoyageMove::Play(Move::Continue) => {
                require(self.lives == 0, "the game is not lost")?;
                (self.lives, self.continued) = (LIVES, true);
                Ok(VoyageEvent::Continued)
            }
            VoyageMove::Play(ref step) => self.play(step),
        }
    }

    fn is_choice(&self, step: &VoyageMove) -> bool {
        match step {
            VoyageMove::Arrive { .. } => false,
            VoyageMove::SlowDown => true,
            // Where there is no clock, no piece falls by itself.
            VoyageMove::Play(Move::Drop(..)) if !self.stage().has_clock() => true,
            VoyageMove::Play(step) => step.is_choice(),
        }
    }

    fn reopens(step: &VoyageMove) -> bool {
        *step == VoyageMove::Play(Move::Continue)
    }

    fn standing(&self) -> Standing {
        let ending = match self.status {
            StageStatus::Cleared { .. } if self.is_last => Some(Ending::Won),
            _ => (self.lives == 0).then_some(Ending::Lost),
        };
        let score = self.stats().score;
        Standing { score, level: self.number, ending, practice: self.continued }
    }

    fn turns(&self) -> u32 {
        self.attempts
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        matches!(self.status, StageStatus::Cleared { .. }).then(|| ClearedLevel {
            level: self.number,
            score: self.playfield.stats.score,
            effort: self.playfield.stats.drops,
            helped: self.pace == Pace::Slower,
            opening: Arc::new(VoyageMove::Arrive { number: self.number, is_last: true }),
            moves: self.moves,
        })
    }

    fn state(&self) -> Value {
        let mut state = self.playfield.state(self.stats());
        state["name"] = self.stage().name.into();
        state["lives"] = self.lives.into();
        state["slower"] = (self.pace == Pace::Slower).into();
        state
    }
}

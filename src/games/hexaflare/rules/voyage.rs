//! The rules of a voyage: the order of the stages, their goals, lives and bonuses.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::{Event, Move, PlayStats, Playfield, STAGES, StageGoal, VoyageStage, stage};
use crate::console::{ClearedLevel, Ending, InputError, Options, Rules, Standing, Words, require};

const LIVES: u32 = 3;
const BONUS_A_STAGE: u64 = 1000;
const BONUS_A_SPARE_PIECE: u64 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum VoyageMove {
    /// A stage begins. `is_last` is true for the twelfth, and in the record of a single stage's
    /// best run.
    Arrive {
        number: u32,
        is_last: bool,
    },
    Play(Move),
}

impl fmt::Display for VoyageMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrive { number, is_last } => write!(f, "star {number} {is_last}"),
            Self::Play(step) => step.fmt(f),
        }
    }
}

impl FromStr for VoyageMove {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        if words.word()? != "star" {
            return line.parse().map(Self::Play);
        }
        let step = Self::Arrive { number: words.parse()?, is_last: words.parse()? };
        words.end(step)
    }
}

pub(crate) enum VoyageEvent {
    Arrived { from: u32 },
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

pub(crate) struct VoyageRules {
    pub(crate) number: u32,
    is_last: bool,
    pub(crate) playfield: Playfield,
    pub(crate) status: StageStatus,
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
        stage(self.number)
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
        let exists = (1..=STAGES.len() as u32).contains(&number);
        require(is_next && exists, "that star does not come next")?;
        let from = self.number;
        self.earlier = self.stats();
        (self.number, self.is_last) = (number, is_last || number as usize == STAGES.len());
        (self.playfield, self.status, self.moves) =
            (self.stage().playfield(), StageStatus::UnderWay, 0);
        Ok(VoyageEvent::Arrived { from })
    }

    fn play(&mut self, step: &Move) -> Result<VoyageEvent, InputError> {
        let stage = self.stage();
        require(self.status == StageStatus::UnderWay, "no star is being played")?;
        require(stage.has_clock() || !matches!(step, Move::Drop(_, 1..)), "this star has no fuel")?;
        let mut events = self.playfield.apply(step)?;
        self.moves += 1;
        if let StageGoal::Growth { every, to } = stage.goal {
            let earned = |playfield: &Playfield| {
                (stage.solid_rings + (playfield.stats.flares() / every) as i32).min(to)
            };
            while self.playfield.board.solid_rings < earned(&self.playfield) {
                self.playfield.grow(&mut events);
            }
        }
        let (playfield, (_, done, all)) = (&self.playfield, stage.progress(&self.playfield));
        let is_out_of_pieces = playfield.supply == Some(playfield.stats.drops.into());
        if done == all {
            let spare = stage.par[0].saturating_sub(playfield.stats.drops);
            let bonus =
                BONUS_A_STAGE * u64::from(self.number) + BONUS_A_SPARE_PIECE * u64::from(spare);
            self.playfield.stats.score += bonus;
            self.playfield.is_lost = false;
            (self.status, self.cleared) = (StageStatus::Cleared { bonus }, self.cleared + 1);
        } else if playfield.is_lost || is_out_of_pieces {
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
    const VERSION: u32 = 1;
    type Move = VoyageMove;
    type Events = VoyageEvent;

    fn new(_: u32, options: &Options) -> Self {
        let number = options.number("level");
        Self {
            number,
            is_last: false,
            playfield: stage(number).playfield(),
            status: StageStatus::Awaited,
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
            helped: false,
            opening: VoyageMove::Arrive { number: self.number, is_last: true }.to_string(),
            moves: self.moves,
        })
    }

    fn state(&self) -> Value {
        let mut state = self.playfield.state(self.stats());
        state["name"] = self.stage().name.into();
        state["lives"] = self.lives.into();
        state
    }
}

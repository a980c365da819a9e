//! From star to star: goals, lives and bonuses.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::stars::{Goal, PORTS, Port, port};
use crate::console::{ClearedLevel, Ending, InputError, Options, Rules, Standing, Words, require};
use crate::games::hexaflare::furnace::{Furnace, Totals};
use crate::games::hexaflare::moves;

const LIVES: u32 = 3;
const BONUS_A_STAR: u64 = 1000;
const BONUS_A_SPARE_PIECE: u64 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    /// A star's own best run ends with it, as the voyage does with the twelfth.
    Arrive {
        number: u32,
        is_last: bool,
    },
    Play(moves::Move),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arrive { number, is_last } => write!(f, "star {number} {is_last}"),
            Self::Play(step) => step.fmt(f),
        }
    }
}

impl FromStr for Move {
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Visit {
    /// No star has been reached.
    Awaited,
    UnderWay,
    Cleared {
        bonus: u64,
    },
    Failed,
}

pub(crate) struct Course {
    pub(super) number: u32,
    is_last: bool,
    pub(super) furnace: Furnace,
    pub(super) visit: Visit,
    /// Since the arrival.
    moves: usize,
    pub(super) lives: u32,
    /// Those that are over.
    pub(super) visits: u32,
    pub(super) cleared: u32,
    earlier: Totals,
    continued: bool,
}

impl Course {
    pub(super) fn port(&self) -> &'static Port {
        port(self.number)
    }

    pub(super) fn totals(&self) -> Totals {
        self.earlier.and(self.furnace.totals)
    }

    /// The star to go to, unless one is being played.
    pub(super) fn destination(&self) -> Option<u32> {
        match self.visit {
            Visit::Awaited | Visit::Failed => Some(self.number),
            Visit::Cleared { .. } => Some(self.number + 1),
            Visit::UnderWay => None,
        }
    }

    fn arrive(&mut self, number: u32, is_last: bool) -> Result<(), InputError> {
        let is_next = self.visit == Visit::Awaited || self.destination() == Some(number);
        require(
            is_next && (1..=PORTS.len() as u32).contains(&number),
            "that star does not come next",
        )?;
        self.earlier = self.totals();
        (self.number, self.is_last) = (number, is_last || number as usize == PORTS.len());
        (self.furnace, self.visit, self.moves) = (self.port().furnace(), Visit::UnderWay, 0);
        Ok(())
    }

    fn play(&mut self, step: &moves::Move) -> Result<(), InputError> {
        let port = self.port();
        require(self.visit == Visit::UnderWay, "no star is being played")?;
        require(
            port.has_clock() || !matches!(step, moves::Move::Drop(_, 1..)),
            "this star has no fuel",
        )?;
        self.furnace.apply(step)?;
        self.moves += 1;
        if let Goal::Growth { every, to } = port.goal {
            let earned =
                |furnace: &Furnace| (port.heart + (furnace.totals.flares() / every) as i32).min(to);
            while self.furnace.star.heart < earned(&self.furnace) {
                self.furnace.grow();
            }
        }
        let (furnace, (_, done, all)) = (&self.furnace, port.progress(&self.furnace));
        let is_out_of_pieces = furnace.supply == Some(furnace.totals.drops.into());
        if done == all {
            let spare = port.par[0].saturating_sub(furnace.totals.drops);
            let bonus =
                BONUS_A_STAR * u64::from(self.number) + BONUS_A_SPARE_PIECE * u64::from(spare);
            self.furnace.totals.score += bonus;
            self.furnace.over = false;
            (self.visit, self.cleared) = (Visit::Cleared { bonus }, self.cleared + 1);
        } else if furnace.over || is_out_of_pieces {
            self.fail();
        }
        self.visits += u32::from(self.visit != Visit::UnderWay);
        Ok(())
    }

    fn fail(&mut self) {
        self.visit = Visit::Failed;
        if self.port().has_clock() {
            self.lives -= 1;
        } else {
            // A try that costs nothing earns nothing, or it could be repeated for points.
            self.furnace.totals.score = 0;
        }
    }
}

impl Rules for Course {
    const VERSION: u32 = 1;
    type Move = Move;
    type Events = ();

    fn new(_: u32, options: &Options) -> Self {
        let number = options.number("level");
        Self {
            number,
            is_last: false,
            furnace: port(number).furnace(),
            visit: Visit::Awaited,
            moves: 0,
            lives: LIVES,
            visits: 0,
            cleared: 0,
            earlier: Totals::default(),
            continued: false,
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Arrive { number, is_last } => self.arrive(number, is_last),
            Move::Play(moves::Move::Continue) => {
                require(self.lives == 0, "the game is not lost")?;
                (self.lives, self.continued) = (LIVES, true);
                Ok(())
            }
            Move::Play(ref step) => self.play(step),
        }
    }

    fn is_choice(&self, step: &Move) -> bool {
        match step {
            Move::Arrive { .. } => false,
            // Where there is no clock, no piece falls by itself.
            Move::Play(moves::Move::Drop(..)) if !self.port().has_clock() => true,
            Move::Play(step) => step.is_choice(),
        }
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Play(moves::Move::Continue)
    }

    fn standing(&self) -> Standing {
        let ending = match self.visit {
            Visit::Cleared { .. } if self.is_last => Some(Ending::Won),
            _ => (self.lives == 0).then_some(Ending::Lost),
        };
        Standing {
            score: self.totals().score,
            level: self.number,
            ending,
            practice: self.continued,
        }
    }

    fn turns(&self) -> u32 {
        self.visits
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        matches!(self.visit, Visit::Cleared { .. }).then(|| ClearedLevel {
            level: self.number,
            score: self.furnace.totals.score,
            effort: self.furnace.totals.drops,
            helped: false,
            opening: Move::Arrive { number: self.number, is_last: true }.to_string(),
            moves: self.moves,
        })
    }

    fn state(&self) -> Value {
        let mut state = self.furnace.state(self.totals());
        state["name"] = self.port().name.into();
        state["lives"] = self.lives.into();
        state
    }
}

//! Rounds, lives, levels and the score.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use super::board::{Board, SPIKE, Sight, TILES, Tile, mix_of};
use super::hint::Hint;
use crate::console::{DAYS_A_WEEK, Ending, InputError, Options, Rules, Standing, Words, require};

const FIRST_LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
const WINS_FOR_A_LIFE: u32 = 3;
/// The levels of each day's boards, from Monday. Each is played once, won or lost.
pub(super) const DAILY_LEVELS: [&[u32]; DAYS_A_WEEK] = [
    &[1, 1, 2, 3],
    &[2, 2, 3, 4],
    &[3, 4, 4, 5],
    &[4, 5, 5, 6],
    &[6, 7, 7],
    &[7, 8, 9],
    &[9, 10, 10],
];
pub(super) const HINT_PRICE: u64 = 50;
/// A win within this many seconds earns a bonus.
pub(super) const BONUS_SECONDS: u32 = 120;

/// A tile's memo: a bit for each value, and this one for a tile that is marked as Spike.
pub(super) const MARKED: u8 = 1 << 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Deal(Board),
    /// A board that need not have the level's mix.
    Typed(Board),
    /// With the seconds that the round has taken.
    Flip(Tile, u32),
    Memo(Tile, u8),
    Hint(Hint),
    Continue,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(board) => write!(f, "deal {board}"),
            Self::Typed(board) => write!(f, "typed {board}"),
            Self::Flip(tile, seconds) => write!(f, "flip {tile} {seconds}"),
            Self::Memo(tile, memo) => write!(f, "memo {tile} {memo}"),
            Self::Hint(hint) => write!(f, "hint {hint}"),
            Self::Continue => f.write_str("continue"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(words.word()?.parse()?),
            "typed" => Self::Typed(words.word()?.parse()?),
            "flip" => Self::Flip(words.parse()?, words.parse()?),
            "memo" => Self::Memo(words.parse()?, words.parse()?),
            "hint" => Self::Hint(Hint::read(&mut words)?),
            "continue" => Self::Continue,
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Won { pot: u64, bonus: u64, life: bool },
    Bitten,
}

pub(super) struct Round {
    pub(super) board: Board,
    pub(super) sight: Sight,
    pub(super) memos: [u8; TILES],
    pub(super) outcome: Option<Outcome>,
    hints: u32,
}

impl Round {
    /// The product of the tiles flipped. Each hint takes a quarter of it.
    pub(super) fn pot(&self) -> u64 {
        let product: u64 =
            self.sight.flipped.iter().flatten().map(|&value| u64::from(value)).product();
        (0..self.hints.min(99)).fold(product, |pot, _| pot - pot / 4)
    }
}

#[derive(Default)]
pub(crate) struct Harvest {
    pub(super) round: Option<Round>,
    pub(super) level: u32,
    pub(super) lives: u32,
    score: u64,
    pub(super) dealt: u32,
    pub(super) wins: u32,
    pub(super) bananas: u32,
    pub(super) best_pot: u64,
    pub(super) hints: u32,
    pub(super) daily_levels: Option<&'static [u32]>,
    continued: bool,
}

impl Harvest {
    pub(super) fn ending(&self) -> Option<Ending> {
        let is_through =
            |levels: &[u32]| self.dealt as usize == levels.len() && self.open_round().is_none();
        match self.daily_levels.is_some_and(is_through) {
            _ if self.lives == 0 => Some(Ending::Lost),
            true => Some(Ending::Won),
            false => None,
        }
    }

    pub(super) fn open_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.outcome.is_none())
    }

    fn deal(&mut self, board: Board, typed: bool) -> Result<(), InputError> {
        require(self.open_round().is_none(), "the round is not over")?;
        require(
            if typed { self.dealt == 0 } else { board.mix() == mix_of(self.level) },
            "this board is not of this level",
        )?;
        let sight = Sight { mix: (!typed).then(|| board.mix()), ..board.covered() };
        require(board.has_bunch_left(&sight), "this board has no bunch (2 or 3) to find")?;
        self.round = Some(Round { board, sight, memos: [0; TILES], outcome: None, hints: 0 });
        self.dealt += 1;
        Ok(())
    }

    fn flip(&mut self, tile: Tile, seconds: u32) -> Result<(), InputError> {
        let round = covering(&mut self.round, tile)?;
        require(round.memos[tile.0] & MARKED == 0, "that tile is marked")?;
        let value = round.board.0[tile.0];
        round.sight.flipped[tile.0] = Some(value);
        self.score += 10 * u64::from(value);
        self.bananas += u32::from(value);
        if value == SPIKE {
            round.outcome = Some(Outcome::Bitten);
            self.lives -= 1;
        } else if !round.board.has_bunch_left(&round.sight) {
            let (pot, bonus) = (
                round.pot(),
                u64::from(BONUS_SECONDS.saturating_sub(seconds) * self.level.min(10)),
            );
            (self.wins, self.level) = (self.wins + 1, self.level + 1);
            let life = self.wins.is_multiple_of(WINS_FOR_A_LIFE) && self.lives < MOST_LIVES;
            round.outcome = Some(Outcome::Won { pot, bonus, life });
            self.lives += u32::from(life);
            self.score += 10 * pot + bonus;
            self.best_pot = self.best_pot.max(pot);
        }
        if let Some(levels) = self.daily_levels.filter(|_| self.open_round().is_none()) {
            self.level = levels[(self.dealt as usize).min(levels.len() - 1)];
        }
        Ok(())
    }
}

fn open(round: &mut Option<Round>) -> Result<&mut Round, InputError> {
    round
        .as_mut()
        .filter(|round| round.outcome.is_none())
        .ok_or_else(|| InputError::new("no round is being played"))
}

fn covering(round: &mut Option<Round>, tile: Tile) -> Result<&mut Round, InputError> {
    let round = open(round)?;
    require(round.sight.flipped[tile.0].is_none(), "that tile is already flipped").map(|()| round)
}

impl Rules for Harvest {
    const VERSION: u32 = 1;
    type Move = Move;

    fn new(_: u32, options: &Options) -> Self {
        let daily_levels = options.weekday().map(|day| DAILY_LEVELS[day]);
        let level = daily_levels.map_or(options.number("level"), |levels| levels[0]);
        Self { level, daily_levels, lives: FIRST_LIVES, ..Self::default() }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Deal(board) => return self.deal(board, false),
            Move::Typed(board) => return self.deal(board, true),
            Move::Flip(tile, seconds) => return self.flip(tile, seconds),
            Move::Memo(tile, memo) => {
                require(memo < 2 * MARKED, "there is no such memo")?;
                covering(&mut self.round, tile)?.memos[tile.0] = memo;
            }
            Move::Hint(_) => {
                open(&mut self.round)?.hints += 1;
                (self.score, self.hints) = (self.score.saturating_sub(HINT_PRICE), self.hints + 1);
            }
            Move::Continue => {
                require(self.lives == 0 && self.daily_levels.is_none(), "the game cannot go on")?;
                (self.lives, self.continued) = (FIRST_LIVES, true);
            }
        }
        Ok(())
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.score,
            level: self.level,
            ending: self.ending(),
            practice: self.continued,
        }
    }

    fn turns(&self) -> u32 {
        self.dealt - u32::from(self.open_round().is_some())
    }

    fn state(&self) -> Value {
        let round = self.round.as_ref();
        json!({
            "puzzle": round.map(|round| round.board.to_string()),
            "lives": self.lives,
            "flipped": round.map_or(0, |round| round.sight.flipped.iter().flatten().count()),
            "pot": round.map(Round::pot),
        })
    }
}

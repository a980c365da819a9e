//! Rounds, lives, levels and the score.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use super::board::{Board, Mix, SPIKE, Sight, TILES, Tile, mix_of};
use super::hint::Hint;
use super::{Deal, expedition};
use crate::console::{
    ClearedLevel, DAYS_A_WEEK, Ending, InputError, Options, Rules, Standing, Words, require,
};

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
/// The same on an expedition, as its rounds.
pub(super) const DAILY_ROUNDS: [&[u32]; DAYS_A_WEEK] =
    [&[2, 3, 4], &[3, 4, 6], &[5, 6, 7], &[7, 8, 9], &[9, 10, 11], &[11, 13], &[13, 15]];
const POINTS_A_SECOND: u32 = 5;
pub(super) const HINT_PRICE: u64 = 50;
/// A win within this many seconds earns a bonus.
const BONUS_SECONDS: u32 = 120;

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
    /// The game is this round of an expedition alone, as its best run is.
    Only(u32),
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
            Self::Only(round) => write!(f, "only {round}"),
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
            "only" => Self::Only(words.parse()?),
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Won { pay: u64, bonus: u64, life: bool, seconds: u32 },
    Bitten(Tile),
}

pub(super) struct Round {
    pub(super) board: Board,
    pub(super) sight: Sight,
    pub(super) memos: [u8; TILES],
    pub(super) outcome: Option<Outcome>,
    hints: u32,
    /// With its deal.
    moves: usize,
    pub(super) level: u32,
    score_before: u64,
}

impl Round {
    pub(super) fn is_marked(&self, tile: Tile) -> bool {
        self.memos[tile.0] & MARKED != 0
    }

    pub(super) fn marks(&self) -> usize {
        (0..TILES).filter(|&tile| self.is_marked(Tile(tile))).count()
    }

    /// The product of the tiles flipped. Each hint takes a quarter of it.
    pub(super) fn pot(&self) -> u64 {
        let product: u64 =
            self.sight.flipped.iter().flatten().map(|&value| u64::from(value)).product();
        (0..self.hints.min(99)).fold(product, |pot, _| pot - pot / 4)
    }
}

#[derive(Default)]
pub(crate) struct Harvest {
    pub(super) kind: Deal,
    /// An expedition ends with it.
    last_round: Option<u32>,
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
        let has_won_last = |round: &Round| {
            Some(round.level) == self.last_round
                && matches!(round.outcome, Some(Outcome::Won { .. }))
        };
        if self.lives == 0 {
            return Some(Ending::Lost);
        }
        let is_won = self.daily_levels.is_some_and(is_through)
            || self.round.as_ref().is_some_and(has_won_last);
        is_won.then_some(Ending::Won)
    }

    pub(super) fn open_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.outcome.is_none())
    }

    pub(super) fn is_expedition(&self) -> bool {
        self.kind == Deal::Expedition
    }

    fn mix(&self) -> Mix {
        if self.is_expedition() { expedition::mix(self.level) } else { mix_of(self.level) }
    }

    /// `None` where they have a price and no limit.
    pub(super) fn hints_left(&self) -> Option<u32> {
        self.is_expedition().then(|| expedition::HINTS.saturating_sub(self.hints))
    }

    /// For a win after so many seconds.
    pub(super) fn bonus(&self, seconds: u32) -> u64 {
        u64::from(match self.is_expedition() {
            true => expedition::bonus_seconds(self.level).saturating_sub(seconds) * POINTS_A_SECOND,
            false => BONUS_SECONDS.saturating_sub(seconds) * self.level.min(10),
        })
    }

    fn win(&mut self, pot: u64, seconds: u32) -> Outcome {
        let pay = if self.is_expedition() { expedition::pay(self.level) } else { 10 * pot };
        let bonus = self.bonus(seconds);
        self.wins += 1;
        self.level += u32::from(Some(self.level) != self.last_round);
        let life = self.wins.is_multiple_of(WINS_FOR_A_LIFE) && self.lives < MOST_LIVES;
        self.lives += u32::from(life);
        self.score += pay + bonus;
        self.best_pot = self.best_pot.max(pot);
        Outcome::Won { pay, bonus, life, seconds }
    }

    fn deal(&mut self, board: Board, typed: bool) -> Result<(), InputError> {
        require(self.open_round().is_none(), "the round is not over")?;
        require(
            if typed { self.dealt == 0 } else { board.mix() == self.mix() },
            "this board is not of this level",
        )?;
        board.require_a_bunch()?;
        let sight = Sight { mix: (!typed).then(|| board.mix()), ..board.covered() };
        self.round = Some(Round {
            board,
            sight,
            memos: [0; TILES],
            outcome: None,
            hints: 0,
            moves: 0,
            level: self.level,
            score_before: self.score,
        });
        self.dealt += 1;
        Ok(())
    }

    fn flip(&mut self, tile: Tile, seconds: u32) -> Result<(), InputError> {
        let round = covering(&mut self.round, tile)?;
        require(!round.is_marked(tile), "that tile is marked")?;
        let value = round.board.0[tile.0];
        round.sight.flipped[tile.0] = Some(value);
        self.score += 10 * u64::from(value);
        self.bananas += u32::from(value);
        if value == SPIKE {
            round.outcome = Some(Outcome::Bitten(tile));
            self.lives -= 1;
        } else if !round.board.has_bunch_left(&round.sight) {
            let pot = round.pot();
            let outcome = self.win(pot, seconds);
            open(&mut self.round)?.outcome = Some(outcome);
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
    type Events = ();

    fn new(_: u32, options: &Options) -> Self {
        let kind = options.variant::<Deal>();
        let week = if kind == Deal::Expedition { DAILY_ROUNDS } else { DAILY_LEVELS };
        let daily_levels = options.weekday().map(|day| week[day]);
        let last_round =
            (kind == Deal::Expedition && daily_levels.is_none()).then_some(expedition::ROUNDS);
        let level = daily_levels.map_or(options.number("level"), |levels| levels[0]);
        Self { kind, last_round, level, daily_levels, lives: FIRST_LIVES, ..Self::default() }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Deal(board) => self.deal(board, false)?,
            Move::Typed(board) => self.deal(board, true)?,
            Move::Flip(tile, seconds) => self.flip(tile, seconds)?,
            Move::Memo(tile, memo) => {
                require(memo < 2 * MARKED, "there is no such memo")?;
                covering(&mut self.round, tile)?.memos[tile.0] = memo;
            }
            Move::Hint(_) => {
                require(self.hints_left() != Some(0), "no hint is left")?;
                open(&mut self.round)?.hints += 1;
                let price = if self.is_expedition() { 0 } else { HINT_PRICE };
                (self.score, self.hints) = (self.score.saturating_sub(price), self.hints + 1);
            }
            Move::Continue => {
                require(self.lives == 0 && self.daily_levels.is_none(), "the game cannot go on")?;
                (self.lives, self.continued) = (FIRST_LIVES, true);
            }
            Move::Only(round) => {
                let is_round = (1..=expedition::ROUNDS).contains(&round);
                require(
                    self.dealt == 0 && self.last_round.is_some() && is_round,
                    "there is no such round to play",
                )?;
                (self.level, self.last_round) = (round, Some(round));
            }
        }
        if let Some(round) = &mut self.round {
            round.moves += 1;
        }
        Ok(())
    }

    fn is_choice(&self, step: &Move) -> bool {
        !matches!(step, Move::Deal(_) | Move::Typed(_) | Move::Only(_))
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

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let round = self
            .round
            .as_ref()
            .filter(|round| self.last_round.is_some() && round.sight.mix.is_some())?;
        let Outcome::Won { seconds, .. } = round.outcome? else { return None };
        Some(ClearedLevel {
            level: round.level,
            score: self.score - round.score_before,
            effort: seconds,
            helped: round.hints > 0,
            opening: Move::Only(round.level).to_string(),
            moves: round.moves,
        })
    }

    fn turns(&self) -> u32 {
        self.dealt - u32::from(self.open_round().is_some())
    }

    fn state(&self) -> Value {
        let round = self.round.as_ref();
        json!({
            "puzzle": round.map(|round| round.board.to_string()),
            "lives": self.lives,
            "flipped": round.map_or(0, |round| round.sight.flips()),
            "pot": round.map(Round::pot),
            "hints": self.hints_left(),
        })
    }
}

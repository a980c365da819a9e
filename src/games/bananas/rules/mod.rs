//! The rules of Flipping Bananas: rounds, lives, levels and the score.

mod board;
mod clues;
pub(crate) mod expedition;
mod moves;
mod round;

use std::sync::Arc;

use serde_json::{Value, json};

use crate::console::{
    ClearedLevel, DAYS_A_WEEK, Ending, InputError, Options, Rules, Standing, require,
};
pub(crate) use board::*;
pub(crate) use clues::*;
pub(crate) use moves::{Event, Hint, Move};
pub(crate) use round::{MARKED, Round, RoundOutcome};

const FIRST_LIVES: u32 = 3;
const MOST_LIVES: u32 = 5;
const WINS_FOR_A_LIFE: u32 = 3;
/// Each day has these levels with `fair` or `shuffle`, as released daily records need.
pub(crate) const DAILY_LEVELS: [&[u32]; DAYS_A_WEEK] = [
    &[1, 1, 2, 3],
    &[2, 2, 3, 4],
    &[3, 4, 4, 5],
    &[4, 5, 5, 6],
    &[6, 7, 7],
    &[7, 8, 9],
    &[9, 10, 10],
];
/// The expedition rounds that make each day's challenge, from Monday.
const DAILY_ROUNDS: [&[u32]; DAYS_A_WEEK] =
    [&[2, 3, 4], &[3, 4, 6], &[5, 6, 7], &[7, 8, 9], &[9, 10, 11], &[11, 13], &[13, 15]];
const POINTS_A_SECOND: u32 = 5;
const HINT_PRICE: u64 = 50;
/// A win within this many seconds earns a bonus.
const BONUS_SECONDS: u32 = 120;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Variant {
    #[default]
    Fair,
    Shuffle,
    Expedition,
}

impl Variant {
    pub(crate) fn counts(self, level: u32) -> TileCounts {
        if self == Self::Expedition { expedition::counts(level) } else { level_counts(level) }
    }
}

/// How long a game goes on while the player has lives.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum GameLength {
    #[default]
    Endless,
    /// A win in this round of the expedition ends the game.
    UpTo(u32),
    /// Each of these levels is played once, won or lost.
    Daily(&'static [u32]),
}

#[derive(Default)]
pub(crate) struct BananasRules {
    pub(crate) variant: Variant,
    pub(crate) length: GameLength,
    pub(crate) round: Option<Round>,
    pub(crate) level: u32,
    pub(crate) lives: u32,
    pub(crate) score: u64,
    pub(crate) dealt: u32,
    pub(crate) wins: u32,
    pub(crate) bananas: u32,
    pub(crate) best_pot: u64,
    pub(crate) hints: u32,
    continued: bool,
}

impl BananasRules {
    pub(crate) fn ending(&self) -> Option<Ending> {
        let round = self.round.as_ref()?;
        let is_won = match self.length {
            GameLength::Endless => false,
            GameLength::UpTo(last) => round.level == last && round.is_won(),
            GameLength::Daily(levels) => self.turns() as usize == levels.len(),
        };
        if self.lives == 0 { Some(Ending::Lost) } else { is_won.then_some(Ending::Won) }
    }

    pub(crate) fn is_daily(&self) -> bool {
        matches!(self.length, GameLength::Daily(_))
    }

    pub(crate) fn open_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.outcome.is_none())
    }

    /// Returns how the latest round ended, unless it is still open.
    pub(crate) fn outcome(&self) -> Option<RoundOutcome> {
        self.round.as_ref()?.outcome
    }

    pub(crate) fn is_expedition(&self) -> bool {
        self.variant == Variant::Expedition
    }

    /// Returns `None` in the modes where hints cost points and have no limit.
    pub(crate) fn hints_left(&self) -> Option<u32> {
        self.is_expedition().then(|| expedition::HINTS.saturating_sub(self.hints))
    }

    /// Returns the bonus for a win after so many seconds.
    pub(crate) fn bonus(&self, seconds: u32) -> u64 {
        u64::from(match self.is_expedition() {
            true => expedition::bonus_seconds(self.level).saturating_sub(seconds) * POINTS_A_SECOND,
            false => BONUS_SECONDS.saturating_sub(seconds) * self.level.min(10),
        })
    }

    fn win(&mut self, pot: u64, seconds: u32) -> RoundOutcome {
        let pay = if self.is_expedition() { expedition::pay(self.level) } else { 10 * pot };
        let bonus = self.bonus(seconds);
        self.wins += 1;
        self.level += u32::from(self.length != GameLength::UpTo(self.level));
        let life = self.wins.is_multiple_of(WINS_FOR_A_LIFE) && self.lives < MOST_LIVES;
        self.lives += u32::from(life);
        self.score += pay + bonus;
        self.best_pot = self.best_pot.max(pot);
        RoundOutcome::Won { pay, bonus, life, seconds }
    }

    /// Begins a round. A typed board comes without `counts`, and only as the first.
    fn deal(&mut self, board: Board, counts: Option<TileCounts>) -> Result<Event, InputError> {
        require(self.open_round().is_none(), "the round is not over")?;
        let fits = counts.map_or(self.dealt == 0, |counts| counts == board.counts());
        require(fits, "this board is not of this level")?;
        board.require_a_bunch()?;
        self.round = Some(Round {
            board,
            visible: VisibleBoard { counts, ..board.covered() },
            memos: [0; TILES],
            outcome: None,
            level: self.level,
            hints: 0,
            moves: 0,
            score_before: self.score,
        });
        self.dealt += 1;
        Ok(Event::Dealt)
    }

    fn flip(&mut self, tile: Tile, seconds: u32) -> Result<Event, InputError> {
        let round = require_open(&mut self.round)?;
        round.require_covered(tile)?;
        require(!round.is_marked(tile), "that tile is marked")?;
        let value = round.board.0[tile.0];
        round.visible.flipped[tile.0] = Some(value);
        let bunches = round.visible.flipped.iter().flatten().filter(|&&it| is_bunch(it)).count();
        self.score += 10 * u64::from(value);
        self.bananas += u32::from(value);
        let outcome = if value == SPIKE {
            self.lives -= 1;
            Some(RoundOutcome::Lost(tile))
        } else if round.board.has_bunch_left(&round.visible) {
            None
        } else {
            let pot = round.pot();
            Some(self.win(pot, seconds))
        };
        require_open(&mut self.round)?.outcome = outcome;
        if let (GameLength::Daily(levels), Some(_)) = (self.length, outcome) {
            self.level = levels[(self.dealt as usize).min(levels.len() - 1)];
        }
        Ok(Event::Flipped { tile, value, bunches, outcome })
    }
}

fn require_open(round: &mut Option<Round>) -> Result<&mut Round, InputError> {
    let open = round.as_mut().filter(|round| round.outcome.is_none());
    open.ok_or_else(|| InputError::new("no round is being played"))
}

impl Rules for BananasRules {
    const VERSION: u32 = 1;
    type Move = Move;
    type Events = Event;

    fn new(_: u32, options: &Options) -> Self {
        let (variant, first) = (options.variant(), options.number("level"));
        let daily = |levels: &'static [u32]| (GameLength::Daily(levels), levels[0]);
        let (length, level) = match (variant, options.weekday()) {
            (Variant::Expedition, Some(day)) => daily(DAILY_ROUNDS[day]),
            (Variant::Expedition, None) => (GameLength::UpTo(expedition::ROUNDS), first),
            (_, Some(day)) => daily(DAILY_LEVELS[day]),
            (_, None) => (GameLength::Endless, first),
        };
        Self { variant, length, level, lives: FIRST_LIVES, ..Self::default() }
    }

    fn apply(&mut self, step: &Move) -> Result<Event, InputError> {
        let event = match *step {
            Move::Deal(board) => self.deal(board, Some(self.variant.counts(self.level)))?,
            Move::Typed(board) => self.deal(board, None)?,
            Move::Flip(tile, seconds) => self.flip(tile, seconds)?,
            Move::Memo(tile, memo) => {
                require(memo < 2 * MARKED, "there is no such memo")?;
                let round = require_open(&mut self.round)?;
                round.require_covered(tile)?;
                let is_marking = memo & MARKED != 0 && !round.is_marked(tile);
                round.memos[tile.0] = memo;
                if is_marking { Event::Marked(tile) } else { Event::Noted(tile) }
            }
            Move::Hint(hint) => {
                require(self.hints_left() != Some(0), "no hint is left")?;
                require_open(&mut self.round)?.hints += 1;
                let price = if self.is_expedition() { 0 } else { HINT_PRICE };
                (self.score, self.hints) = (self.score.saturating_sub(price), self.hints + 1);
                Event::Hinted(hint)
            }
            Move::Continue => {
                require(self.lives == 0 && !self.is_daily(), "the game cannot go on")?;
                (self.lives, self.continued) = (FIRST_LIVES, true);
                Event::Continued
            }
            Move::Only(round) => {
                let can_choose = self.dealt == 0 && matches!(self.length, GameLength::UpTo(_));
                let is_round = (1..=expedition::ROUNDS).contains(&round);
                require(can_choose && is_round, "there is no such round to play")?;
                (self.level, self.length) = (round, GameLength::UpTo(round));
                Event::RoundChosen
            }
        };
        if let Some(round) = &mut self.round {
            round.moves += 1;
        }
        Ok(event)
    }

    fn is_choice(&self, step: &Move) -> bool {
        !matches!(step, Move::Deal(_) | Move::Typed(_) | Move::Only(_))
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        let Self { score, level, continued, .. } = *self;
        Standing { score, level, ending: self.ending(), practice: continued }
    }

    fn cleared_level(&self) -> Option<ClearedLevel> {
        let GameLength::UpTo(_) = self.length else { return None };
        let round = self.round.as_ref().filter(|round| round.visible.counts.is_some())?;
        let RoundOutcome::Won { seconds, .. } = round.outcome? else { return None };
        Some(ClearedLevel {
            level: round.level,
            score: self.score - round.score_before,
            effort: seconds,
            helped: round.hints > 0,
            opening: Arc::new(Move::Only(round.level)),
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
            "flipped": round.map_or(0, |round| round.visible.flips()),
            "pot": round.map(Round::pot),
            "hints": self.hints_left(),
        })
    }
}

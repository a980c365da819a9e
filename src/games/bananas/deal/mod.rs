//! Deals the boards of Flipping Bananas, and works out hints.

pub(crate) mod faults;
mod hint;
pub(crate) mod logic;
mod odds;

use super::rules::{BananasRules, Board, Move, SPIKE, Tile, Variant, expedition};
use crate::console::{InputError, Random, Setup, random, require, slices, twin};
pub(crate) use hint::HintSearch;
use logic::{crossings, play_out, safe_by_lines};
pub(crate) use odds::{Odds, OddsSolver};

/// From this round of the expedition on, every line has a Spike.
const FIRST_WITHOUT_FREE_LINE: u32 = 8;
/// A slice of so many shuffles takes about 2 ms.
const SHUFFLES_IN_A_SLICE: usize = 120;

/// Supplies one game's boards: the typed one first, if there is one, and then the seed's.
#[derive(Default)]
pub(crate) struct Dealer {
    typed: Option<Board>,
    seed: u64,
    first_players_seed: Option<u64>,
    /// An expedition's board can take several ticks to find.
    generator: Option<Generator>,
}

impl Dealer {
    pub(crate) fn new(setup: &Setup) -> Result<Self, InputError> {
        let typed = setup.typed::<Board>()?;
        typed.iter().try_for_each(Board::require_a_bunch)?;
        Ok(Self {
            typed,
            seed: setup.seed,
            first_players_seed: setup.first_players_seed,
            generator: None,
        })
    }

    /// Does a tick's work on the next deal, and returns that once it is ready.
    pub(crate) fn poll(&mut self, rules: &BananasRules) -> Option<Move> {
        if let Some(board) = self.typed.take() {
            return Some(Move::Typed(board));
        }
        if !rules.is_expedition() {
            return Some(Move::Deal(self.next_board(rules)));
        }
        let is_opening = rules.round.is_none() && self.generator.is_none();
        let generator = self.generator.get_or_insert_with(|| Generator::next(rules, self.seed));
        let board = slices::for_a_tick(is_opening, || generator.work())?;
        self.generator = None;
        Some(Move::Deal(board))
    }

    /// Refuses a deal that is not the one to come next.
    pub(crate) fn check(&self, rules: &BananasRules, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Deal(board) => {
                let due = self.next_board(rules);
                require(board == due, &format!("the seed deals another board, {due}"))
            }
            Move::Typed(_) => Err(InputError::new("this board was typed, and not dealt")),
            Move::Only(_) => Err(InputError::new("only a round's own run starts like this")),
            Move::Flip(..) | Move::Memo(..) | Move::Hint(_) | Move::Continue => Ok(()),
        }
    }

    fn next_board(&self, rules: &BananasRules) -> Board {
        let deal = |seed| Generator::next(rules, seed).finish();
        match self.first_players_seed.filter(|_| !rules.is_expedition()) {
            Some(first_players_seed) => {
                twin_of(deal(first_players_seed), self.seed, rules.dealt.into())
            }
            None => deal(self.seed),
        }
    }
}

/// Shuffles a level's tiles, a slice at a time, until the board suits the mode.
pub(crate) struct Generator {
    variant: Variant,
    level: u32,
    dice: Random,
}

impl Generator {
    pub(crate) fn new(variant: Variant, level: u32, seed: u64, index: u64) -> Self {
        Self { variant, level, dice: random(seed, index) }
    }

    fn next(rules: &BananasRules, seed: u64) -> Self {
        Self::new(rules.variant, rules.level, seed, rules.dealt.into())
    }

    fn work(&mut self) -> Option<Board> {
        let Self { variant, level, dice } = self;
        let shuffles = std::iter::repeat_with(|| Board::shuffled(variant.counts(*level), dice));
        shuffles.take(SHUFFLES_IN_A_SLICE).find(|board| match variant {
            Variant::Fair => play_out(board, safe_by_lines).1,
            Variant::Shuffle => true,
            Variant::Expedition => suits_round(*level, board),
        })
    }

    pub(crate) fn finish(mut self) -> Board {
        slices::finish(|| self.work())
    }
}

fn suits_round(round: u32, board: &Board) -> bool {
    let has_free_line = board.covered().clues.iter().any(|clue| clue.spikes == 0);
    // A newcomer presses A where the cursor starts, before reading anything.
    let loses_at_once = round == 1 && board.0[Tile::default().0] == SPIKE;
    // The cheap tests come first.
    !loses_at_once
        && (round < FIRST_WITHOUT_FREE_LINE || !has_free_line)
        && play_out(board, safe_by_lines).1
        && crossings(board) == Some(expedition::crossings(round))
}

/// Returns another shuffle of the same tiles that is as hard as `model`.
pub(crate) fn twin_of(model: Board, seed: u64, index: u64) -> Board {
    const TRIES: usize = 400;
    /// A board that needs a guess counts as having this many crossings, far from any real number.
    const GUESS: u32 = 1000;
    let mut dice = random(seed, index);
    let shuffles = std::iter::repeat_with(|| Board::shuffled(model.counts(), &mut dice));
    twin(model, shuffles.take(TRIES), |board| crossings(board).unwrap_or(GUESS))
}

//! Where a game's boards come from: the command line, a shuffle, or the expedition's dealer.

use super::Deal;
use super::board::Board;
use super::expedition::Dealer;
use super::logic;
use super::rules::{Harvest, Move};
use crate::console::{InputError, Setup, Timer, require, slices};

const WALK_TICKS: u32 = 80;

#[derive(Default)]
pub(super) struct Supply {
    typed: Option<Board>,
    seed: u64,
    rivals_seed: Option<u64>,
    /// An expedition's next board is on its way, and so is Geoffrey.
    walk: Option<(Dealer, Timer)>,
}

impl Supply {
    pub(super) fn new(setup: &Setup) -> Result<Self, InputError> {
        let typed = setup.typed::<Board>()?;
        if let Some(board) = typed {
            board.require_a_bunch()?;
        }
        Ok(Self { typed, seed: setup.seed, rivals_seed: setup.rivals_seed, walk: None })
    }

    /// Geoffrey's way to the next round, until its board is dealt.
    pub(super) fn walk(&self) -> Option<Timer> {
        self.walk.as_ref().map(|&(_, timer)| timer)
    }

    pub(super) fn tick(&mut self) {
        if let Some((_, timer)) = &mut self.walk {
            timer.tick();
        }
    }

    /// The next deal, once it is ready.
    pub(super) fn fetch(&mut self, rules: &Harvest) -> Option<Move> {
        match self.typed {
            Some(board) => Some(Move::Typed(board)),
            None if rules.is_expedition() => self.walk_on(rules).map(Move::Deal),
            None => Some(Move::Deal(self.shuffled(rules))),
        }
    }

    /// The rules have taken a deal.
    pub(super) fn move_on(&mut self) {
        (self.typed, self.walk) = (None, None);
    }

    /// Refuses a deal that is not the one to come next.
    pub(super) fn check(&self, rules: &Harvest, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Deal(board) => {
                let due = match rules.is_expedition() {
                    true => expedition_dealer(rules, self.seed).finish(),
                    false => self.shuffled(rules),
                };
                require(board == due, &format!("the seed deals another board, {due}"))
            }
            Move::Typed(_) => Err(InputError::new("this board was typed, and not dealt")),
            Move::Only(_) => Err(InputError::new("only a round's own run starts like this")),
            Move::Flip(..) | Move::Memo(..) | Move::Hint(_) | Move::Continue => Ok(()),
        }
    }

    fn shuffled(&self, rules: &Harvest) -> Board {
        let index = rules.dealt.into();
        let deal = |seed| logic::deal(rules.level, rules.kind == Deal::Fair, seed, index);
        match self.rivals_seed {
            Some(rivals_seed) => logic::twin_of(deal(rivals_seed), self.seed, index),
            None => deal(self.seed),
        }
    }

    fn walk_on(&mut self, rules: &Harvest) -> Option<Board> {
        let is_opening = rules.round.is_none() && self.walk.is_none();
        let (dealer, timer) = self.walk.get_or_insert_with(|| {
            let has_moved_on = rules.round.as_ref().is_some_and(|round| round.level != rules.level);
            let ticks = if has_moved_on { WALK_TICKS } else { 0 };
            (expedition_dealer(rules, self.seed), Timer::new(ticks))
        });
        if timer.running() {
            return None;
        }
        slices::for_a_tick(is_opening, || dealer.work())
    }
}

fn expedition_dealer(rules: &Harvest, seed: u64) -> Dealer {
    Dealer::new(rules.level, seed, rules.dealt.into())
}

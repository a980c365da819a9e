//! A log holds the moves of a game so far, as lines of text.

use super::{MatchResult, Moves, Options, Playable, Rules, Setup, TurnOrder};
use crate::console::base::{InputError, at_once, spend};
use crate::console::players::Seat;

/// The moves of one game may take up this much, so that a record with its header stays under 32 MB.
pub(crate) const MAX_LOG_BYTES: usize = (32 << 20) - 4096;
/// A move takes at most this effort, unless its rules count more.
const MOVE_EFFORT: usize = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Log {
    pub(crate) rules_version: u32,
    pub(crate) ticks: u32,
    pub(crate) moves: Moves,
    pub(crate) bookmark: String,
}

impl Log {
    /// Returns the rules of each player's game, before any move.
    pub(crate) fn fresh_rules<R: Rules>(&self, options: &Options) -> Vec<R> {
        let fresh = || R::new(self.rules_version, options);
        let first = fresh();
        let takes_turns = options.scoring_seats().len() > 1 && first.contest().is_none();
        [first].into_iter().chain(takes_turns.then(fresh)).collect()
    }

    /// Plays the moves through the rules alone.
    pub(crate) async fn judge<R: Rules>(&self, options: &Options) -> Result<MatchResult, BadMove> {
        let mut rules = self.fresh_rules::<R>(options);
        for index in 0..self.moves.len() {
            self.apply(index, &mut rules, |_, _, _| Ok(())).await?;
        }
        Ok(TurnOrder::of(&rules, |own| own).match_result())
    }

    /// Plays the moves through the rules, and holds each deal against what the setup deals.
    pub(crate) fn check_deals<G: Playable>(&self, setup: &Setup) -> Result<(), BadMove> {
        let mut rules = self.fresh_rules::<G::Rules>(&setup.options);
        let setups = Seat::BOTH.map(|seat| setup.for_seat(seat));
        (0..self.moves.len()).try_for_each(|index| {
            at_once(self.apply(index, &mut rules, |seat, own, step| {
                G::check_deal(&setups[seat as usize], own, step)
            }))
        })
    }

    /// Applies move `index`. `inspect` sees it first, with the rules that are to take it, and may
    /// refuse it.
    pub(crate) async fn apply<R: Rules>(
        &self,
        index: usize,
        rules: &mut [R],
        inspect: impl FnOnce(Seat, &R, &R::Move) -> Result<(), InputError>,
    ) -> Result<(), BadMove> {
        spend(MOVE_EFFORT + self.moves[index].text.len()).await;
        let applying = async {
            let step = self.moves[index].clone().read().await?;
            let seat = TurnOrder::of(rules, |own| own).mover(&step);
            let seat = seat.ok_or_else(|| InputError::new("the game is already over"))?;
            let own = &mut rules[seat as usize];
            inspect(seat, own, &step)?;
            match own.slow_move(&step) {
                Some(work) => work.await(own),
                None => own.apply(&step),
            }
        };
        applying.await.map(drop).map_err(|error| BadMove { index, cause: error.to_string() })
    }
}

/// A bad move cannot be read, or is against the rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BadMove {
    /// The move has this index in the log, from 0.
    pub(crate) index: usize,
    pub(crate) cause: String,
}

impl From<BadMove> for InputError {
    fn from(bad: BadMove) -> Self {
        Self::new(format!("move {}: {}", bad.index + 1, bad.cause))
    }
}

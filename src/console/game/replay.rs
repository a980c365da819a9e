//! Hands a replay the moves of its record, each as it falls due.

use std::str::FromStr;

use super::Moves;
use crate::console::base::{Deferred, InputError};

pub(super) struct ReplayMoves<M> {
    moves: Moves,
    /// The next move has this index.
    index: usize,
    /// The record ends where there is no move, or one that cannot be read.
    next: Deferred<Option<M>>,
}

impl<M: FromStr<Err = InputError> + Send + 'static> ReplayMoves<M> {
    pub(super) fn new(moves: Moves) -> Self {
        Self { next: Self::reading(&moves, 0), moves, index: 0 }
    }

    fn reading(moves: &Moves, index: usize) -> Deferred<Option<M>> {
        let timed = moves.get(index).cloned();
        Deferred::new(async { timed?.read().await.ok() })
    }

    /// Returns the next move with its tick, once it has been read.
    pub(super) fn peek(&self) -> Option<(u32, &M)> {
        Some((self.moves.get(self.index)?.tick, self.next.get()?.as_ref()?))
    }

    /// True while a move of this tick or an earlier one is still to be made.
    pub(super) fn is_due(&self, tick: u32) -> bool {
        let has_ended = matches!(self.next, Deferred::Ready(None));
        !has_ended && self.moves.get(self.index).is_some_and(|next| next.tick <= tick)
    }

    pub(super) fn take_if_due(&mut self, tick: u32) -> Option<M> {
        self.next.work();
        self.peek().filter(|&(own, _)| own <= tick)?;
        self.index += 1;
        std::mem::replace(&mut self.next, Self::reading(&self.moves, self.index)).into_ready()?
    }
}

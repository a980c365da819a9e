//! The log of a game under way, and what the arcade must know to store it.

use std::ops::Range;
use std::sync::Arc;

use super::{Log, MAX_LOG_BYTES, TimedMove};
use crate::console::base::ByteSize;

pub(crate) struct Recording {
    log: Log,
    /// The bytes that the log may still grow by. It is `None` once a move has not fitted.
    pub(crate) room: Option<usize>,
    /// So many moves, from the first, should be stored without delay.
    pub(crate) urgent_moves: usize,
    /// Some move was a [choice](super::Rules::is_choice), before a resume or since.
    pub(crate) has_been_played: bool,
}

impl Recording {
    pub(crate) fn new(log: Log, has_been_played: bool) -> Self {
        let room = Some(MAX_LOG_BYTES.saturating_sub(log.moves.byte_size()));
        Self { log, room, urgent_moves: 0, has_been_played }
    }

    pub(crate) fn rules_version(&self) -> u32 {
        self.log.rules_version
    }

    pub(crate) fn ticks(&self) -> u32 {
        self.log.ticks
    }

    pub(crate) fn move_count(&self) -> usize {
        self.log.moves.len()
    }

    /// True once the log can take no more, so that the game cannot go on.
    pub(crate) fn is_full(&self) -> bool {
        self.room.is_none()
    }

    pub(crate) fn tick(&mut self) {
        self.log.ticks = self.log.ticks.saturating_add(1);
    }

    /// Returns the move with its time, unless there is no room for it.
    pub(crate) fn reserve(&mut self, text: Arc<str>) -> Option<TimedMove> {
        let timed = TimedMove { tick: self.log.ticks, text };
        self.room = self.room.and_then(|room| room.checked_sub(timed.bytes()));
        self.room.map(|_| timed)
    }

    pub(crate) fn push(&mut self, timed: TimedMove) {
        self.log.moves.push(timed);
    }

    pub(crate) fn excerpt(&self, moves: Range<usize>, bookmark: String) -> Log {
        let Log { rules_version, ticks, .. } = self.log;
        Log { rules_version, ticks, moves: self.log.moves.excerpt(moves), bookmark }
    }
}

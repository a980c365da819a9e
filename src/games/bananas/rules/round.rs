//! Holds one board in play, with the player's flips and memos.

use super::{Board, TILES, Tile, VisibleBoard};
use crate::console::{InputError, require};

/// A tile's memo has a bit for each value, and this bit when the tile is marked as Spike.
pub(crate) const MARKED: u8 = 1 << 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoundOutcome {
    Won { pay: u64, bonus: u64, life: bool, seconds: u32 },
    Lost(Tile),
}

pub(crate) struct Round {
    pub(crate) board: Board,
    pub(crate) visible: VisibleBoard,
    pub(crate) memos: [u8; TILES],
    pub(crate) outcome: Option<RoundOutcome>,
    pub(crate) level: u32,
    pub(crate) hints: u32,
    /// The round's moves include its deal.
    pub(super) moves: usize,
    pub(super) score_before: u64,
}

impl Round {
    pub(crate) fn is_won(&self) -> bool {
        matches!(self.outcome, Some(RoundOutcome::Won { .. }))
    }

    pub(crate) fn is_marked(&self, tile: Tile) -> bool {
        self.memos[tile.0] & MARKED != 0
    }

    /// Returns the product of the tiles flipped, less a quarter for each hint.
    pub(crate) fn pot(&self) -> u64 {
        let product = self.visible.flipped.into_iter().flatten().map(u64::from).product();
        (0..self.hints.min(99)).fold(product, |pot, _| pot - pot / 4)
    }

    pub(super) fn require_covered(&self, tile: Tile) -> Result<(), InputError> {
        require(self.visible.is_covered(tile), "that tile is already flipped")
    }
}

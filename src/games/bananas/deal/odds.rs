//! Finds the exact odds of Spike by counting, row by row, every board that fits what is visible.

use super::logic::{Deductions, fitting};
use crate::console::slices;
use crate::games::bananas::rules::{Clue, SIDE, SPIKE, TILES, Tile, VisibleBoard, tiles_of};

/// A slice of so many fillings takes about 2 ms.
const SLICE: u32 = 150_000;

/// What the rows still to be chosen must add to each column.
type Remaining = [Clue; SIDE];

pub(crate) struct OddsSolver {
    visible: VisibleBoard,
    /// Each row has these fillings left after line logic.
    rows: [Vec<[u8; SIDE]>; SIDE],
    /// The path holds, for each row so far, the number of fillings tried and what remains.
    path: Vec<(usize, Remaining)>,
    pub(crate) boards: u64,
    /// Each tile has Spike in so many of the boards counted.
    pub(crate) spikes: [u64; TILES],
}

impl OddsSolver {
    pub(crate) fn new(visible: &VisibleBoard) -> Self {
        let candidates = Deductions::from(visible).candidates;
        let rows = std::array::from_fn(|row| {
            fitting(visible.clues[row], tiles_of(row).map(|tile| candidates[tile])).collect()
        });
        let remaining = std::array::from_fn(|column| visible.clues[SIDE + column]);
        Self { visible: *visible, rows, path: vec![(0, remaining)], boards: 0, spikes: [0; TILES] }
    }

    /// Does a slice of the counting. Returns `Some` once every board is counted.
    pub(crate) fn work(&mut self) -> Option<()> {
        for _ in 0..SLICE {
            let Some(row) = self.path.len().checked_sub(1) else { break };
            let (tried, remaining) = self.path[row];
            let Some(filling) = self.rows[row].get(tried) else {
                self.path.pop();
                continue;
            };
            self.path[row].0 += 1;
            match subtract_row(remaining, filling, (SIDE - 1 - row) as u8) {
                Some(_) if row == SIDE - 1 => self.count(),
                Some(left) => self.path.push((0, left)),
                None => {}
            }
        }
        self.path.is_empty().then_some(())
    }

    pub(crate) fn finish(mut self) -> Self {
        slices::finish(|| self.work());
        self
    }

    fn count(&mut self) {
        let board: [_; SIDE] = std::array::from_fn(|row| self.rows[row][self.path[row].0 - 1]);
        let values = board.as_flattened();
        // The numbers fix the Spikes and the sum, so the threes settle the rest of the counts.
        let threes = values.iter().filter(|&&value| value == 3).count();
        if self.visible.counts.is_none_or(|counts| threes == usize::from(counts[3])) {
            self.boards += 1;
            (0..TILES).for_each(|tile| self.spikes[tile] += u64::from(values[tile] == SPIKE));
        }
    }

    pub(crate) fn safe(&self) -> Vec<Tile> {
        let covered = (0..TILES).map(Tile).filter(|&tile| self.visible.is_covered(tile));
        covered.filter(|tile| self.spikes[tile.0] == 0).collect()
    }

    /// Returns each tile's chance of Spike. Only a certainty is rounded to 0 or 100.
    pub(crate) fn percents(&self) -> [u8; TILES] {
        self.spikes.map(|count| match count {
            0 => 0,
            _ if count == self.boards => 100,
            _ => ((200 * count + self.boards) / (2 * self.boards)).clamp(1, 99) as u8,
        })
    }
}

/// Returns what remains after this row, unless `rows_left` more rows could not supply it.
fn subtract_row(
    mut remaining: Remaining,
    filling: &[u8; SIDE],
    rows_left: u8,
) -> Option<Remaining> {
    for (clue, &value) in remaining.iter_mut().zip(filling) {
        *clue = Clue {
            bananas: clue.bananas.checked_sub(value)?,
            spikes: clue.spikes.checked_sub((value == SPIKE).into())?,
        };
        let fruitful = rows_left.checked_sub(clue.spikes)?;
        if !(fruitful..=3 * fruitful).contains(&clue.bananas) {
            return None;
        }
    }
    Some(remaining)
}

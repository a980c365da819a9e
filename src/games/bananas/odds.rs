//! Exact odds: counts every board that looks like this one, row by row, in slices.

use super::board::{Clue, SIDE, SPIKE, Sight, TILES, Tile, tiles_of};
use super::logic::{Deductions, fillings};

/// About 2 ms of work.
pub(super) const SLICE: u32 = 150_000;

/// What the rows still to be chosen must add to each column.
type Owed = [Clue; SIDE];

pub(super) struct Census {
    sight: Sight,
    /// For each row, the fillings that line logic leaves.
    rows: [Vec<[u8; SIDE]>; SIDE],
    /// For each row down to the one being chosen: how many fillings were tried, and what is owed.
    path: Vec<(usize, Owed)>,
    pub(super) boards: u64,
    /// For each tile, the boards that have Spike there.
    pub(super) spikes: [u64; TILES],
}

impl Census {
    pub(super) fn new(sight: &Sight) -> Self {
        let possible = Deductions::from(sight).possible;
        let rows = std::array::from_fn(|row| {
            let fits = |filling: &[u8; SIDE]| {
                tiles_of(row)
                    .iter()
                    .zip(filling)
                    .all(|(&tile, value)| possible[tile] >> value & 1 == 1)
            };
            fillings(sight.clues[row]).iter().copied().filter(fits).collect()
        });
        let owed = std::array::from_fn(|column| sight.clues[SIDE + column]);
        Self { sight: *sight, rows, path: vec![(0, owed)], boards: 0, spikes: [0; TILES] }
    }

    /// Tries up to `budget` fillings. True once all are counted.
    pub(super) fn run(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            let Some(row) = self.path.len().checked_sub(1) else { return true };
            let (tried, owed) = self.path[row];
            let Some(filling) = self.rows[row].get(tried) else {
                self.path.pop();
                continue;
            };
            self.path[row].0 += 1;
            match pay(owed, filling, (SIDE - 1 - row) as u8) {
                Some(_) if row == SIDE - 1 => self.count(),
                Some(left) => self.path.push((0, left)),
                None => {}
            }
        }
        self.path.is_empty()
    }

    pub(super) fn finish(mut self) -> Self {
        while !self.run(SLICE) {}
        self
    }

    fn count(&mut self) {
        let board: [_; SIDE] = std::array::from_fn(|row| self.rows[row][self.path[row].0 - 1]);
        let values = board.as_flattened();
        // The numbers fix the Spikes and the sum, so the threes settle the rest of the mix.
        if self.sight.mix.is_none_or(|mix| {
            values.iter().filter(|&&value| value == 3).count() == usize::from(mix[3])
        }) {
            self.boards += 1;
            self.spikes
                .iter_mut()
                .zip(values)
                .for_each(|(count, &value)| *count += u64::from(value == SPIKE));
        }
    }

    pub(super) fn safe(&self) -> Vec<Tile> {
        (0..TILES)
            .filter(|&tile| self.spikes[tile] == 0 && self.sight.flipped[tile].is_none())
            .map(Tile)
            .collect()
    }

    /// Each tile's chance of Spike. Only a certainty is rounded to 0 or 100.
    pub(super) fn percents(&self) -> [u8; TILES] {
        self.spikes.map(|count| match count {
            0 => 0,
            _ if count == self.boards => 100,
            _ => ((200 * count + self.boards) / (2 * self.boards)).clamp(1, 99) as u8,
        })
    }
}

/// What is owed after this row, if `rows_left` more rows could pay it.
fn pay(mut owed: Owed, filling: &[u8; SIDE], rows_left: u8) -> Option<Owed> {
    for (clue, &value) in owed.iter_mut().zip(filling) {
        *clue = Clue {
            bananas: clue.bananas.checked_sub(value)?,
            spikes: clue.spikes.checked_sub((value == SPIKE).into())?,
        };
        let fruitful = rows_left.checked_sub(clue.spikes)?;
        if !(fruitful..=3 * fruitful).contains(&clue.bananas) {
            return None;
        }
    }
    Some(owed)
}

//! Finds the exact odds of each tile by counting every board that fits what is visible.
//!
//! The count meets in the middle: each way to fill the top three rows looks up the ways to fill the
//! bottom two that complete the columns.

use std::collections::HashMap;

use super::logic::{Deductions, fitting};
use crate::console::slices;
use crate::games::bananas::rules::{Clue, SIDE, SPIKE, TILES, Tile, VisibleBoard, tiles_of};

/// A slice of so many look-ups takes about 2 ms.
const SLICE: usize = 60_000;

/// Holds each column's bananas and Spikes in seven bits, and above them the number of threes.
/// Five rows overflow no field, so rows can be added as numbers.
type Totals = u64;

fn totals(columns: [Clue; SIDE], threes: usize) -> Totals {
    let bits = |clue: Clue| Totals::from(clue.bananas) << 3 | Totals::from(clue.spikes);
    columns.into_iter().fold(threes as Totals, |packed, clue| packed << 7 | bits(clue))
}

struct Filling {
    values: [u8; SIDE],
    totals: Totals,
    /// So many of the boards counted have this filling.
    boards: u64,
}

/// Counts the halves that meet at one total of the bottom rows.
#[derive(Default)]
struct Meeting {
    tops: u64,
    bottoms: u64,
}

pub(crate) struct OddsSolver {
    visible: VisibleBoard,
    /// Each row has these fillings left after line logic.
    rows: [Vec<Filling>; SIDE],
    wanted: Totals,
    meetings: HashMap<Totals, Meeting>,
    /// So many pairs of fillings of the first two rows are done.
    done: usize,
}

impl OddsSolver {
    pub(crate) fn new(visible: &VisibleBoard) -> Self {
        let candidates = Deductions::from(visible).candidates;
        // The clues fix the Spikes and the sum, so the threes settle the rest of the counts.
        let threes = visible.counts.map(|counts| usize::from(counts[3]));
        let filling = |values: [u8; SIDE]| {
            let own_threes = threes.map_or(0, |_| values.iter().filter(|&&it| it == 3).count());
            let columns = values.map(|it| Clue { bananas: it, spikes: (it == SPIKE).into() });
            Filling { values, totals: totals(columns, own_threes), boards: 0 }
        };
        let rows: [Vec<_>; SIDE] = std::array::from_fn(|row| {
            let line = tiles_of(row).map(|tile| candidates[tile]);
            fitting(visible.clues[row], line).map(filling).collect()
        });
        let mut meetings = HashMap::<_, Meeting>::new();
        for fourth in &rows[3] {
            for fifth in &rows[4] {
                meetings.entry(fourth.totals + fifth.totals).or_default().bottoms += 1;
            }
        }
        let columns = std::array::from_fn(|column| visible.clues[SIDE + column]);
        Self {
            visible: *visible,
            rows,
            wanted: totals(columns, threes.unwrap_or(0)),
            meetings,
            done: 0,
        }
    }

    /// Does a slice of the counting, and returns the odds once every board is counted.
    pub(crate) fn work(&mut self) -> Option<Odds> {
        let [firsts, seconds, thirds, ..] = &mut self.rows;
        let pairs = firsts.len() * seconds.len();
        let end = pairs.min(self.done + SLICE / thirds.len().max(1));
        for pair in self.done..end {
            let (first, second) = (pair / seconds.len(), pair % seconds.len());
            let (first, second) = (&mut firsts[first], &mut seconds[second]);
            for third in thirds.iter_mut() {
                let rest = self.wanted.wrapping_sub(first.totals + second.totals + third.totals);
                let Some(meeting) = self.meetings.get_mut(&rest) else { continue };
                meeting.tops += 1;
                first.boards += meeting.bottoms;
                second.boards += meeting.bottoms;
                third.boards += meeting.bottoms;
            }
        }
        self.done = end;
        (end == pairs).then(|| self.odds())
    }

    pub(crate) fn finish(mut self) -> Odds {
        slices::finish(|| self.work())
    }

    fn odds(&self) -> Odds {
        let mut values = [[0; 4]; TILES];
        let mut add = |row: usize, filling: &Filling, boards| {
            for (tile, value) in tiles_of(row).into_iter().zip(filling.values) {
                values[tile][usize::from(value)] += boards;
            }
        };
        for row in 0..3 {
            self.rows[row].iter().for_each(|filling| add(row, filling, filling.boards));
        }
        for fourth in &self.rows[3] {
            for fifth in &self.rows[4] {
                let tops = self.meetings[&(fourth.totals + fifth.totals)].tops;
                add(3, fourth, tops);
                add(4, fifth, tops);
            }
        }
        Odds { visible: self.visible, boards: values[0].iter().sum(), values }
    }
}

/// The odds take every board that fits as equally likely.
pub(crate) struct Odds {
    visible: VisibleBoard,
    pub(crate) boards: u64,
    /// Each tile has each value in so many of the boards.
    pub(crate) values: [[u64; 4]; TILES],
}

impl Odds {
    pub(crate) fn covered(&self) -> impl Iterator<Item = Tile> {
        (0..TILES).map(Tile).filter(|&tile| self.visible.is_covered(tile))
    }

    pub(crate) fn spikes(&self, tile: Tile) -> u64 {
        self.values[tile.0][usize::from(SPIKE)]
    }

    pub(crate) fn safe(&self) -> Vec<Tile> {
        self.covered().filter(|&tile| self.spikes(tile) == 0).collect()
    }

    pub(crate) fn may_be_a_bunch(&self, tile: Tile) -> bool {
        self.values[tile.0][2..] != [0, 0]
    }

    /// Returns the least risky tile that may be a bunch, or `None` if the board is won.
    pub(crate) fn best(&self) -> Option<Tile> {
        self.covered()
            .filter(|&tile| self.may_be_a_bunch(tile))
            .min_by_key(|&tile| self.spikes(tile))
    }

    /// Returns the chance that a tile has a value. Only a certainty is rounded to 0 or 100.
    pub(crate) fn percent(&self, tile: Tile, value: u8) -> u8 {
        match self.values[tile.0][usize::from(value)] {
            0 => 0,
            count if count == self.boards => 100,
            count => ((200 * count + self.boards) / (2 * self.boards)).clamp(1, 99) as u8,
        }
    }
}

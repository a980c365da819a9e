//! Line logic: a tile keeps only the values that some filling of its row and of its column has.

use std::sync::LazyLock;

use super::board::{Board, Clue, LINES, SIDE, SPIKE, Sight, TILES, Tile, mix_of, tiles_of};
use crate::console::{random, twin};

/// One bit for each value that a tile could have.
pub(super) type Possible = u8;
const ANYTHING: Possible = 0b1111;
pub(super) const ONLY_SPIKE: Possible = 1 << SPIKE;
pub(super) const BUNCHES: Possible = 0b1100;

/// Every way to fill a line, under its two numbers.
pub(super) fn fillings(clue: Clue) -> &'static [[u8; SIDE]] {
    fn place(Clue { bananas, spikes }: Clue) -> usize {
        usize::from(bananas) * (SIDE + 1) + usize::from(spikes)
    }
    static TABLE: LazyLock<Vec<Vec<[u8; SIDE]>>> = LazyLock::new(|| {
        let mut table = vec![Vec::new(); 16 * (SIDE + 1)];
        for digits in 0..1_usize << (2 * SIDE) {
            let values = std::array::from_fn(|along| (digits >> (2 * along) & 3) as u8);
            table[place(Clue::of(values))].push(values);
        }
        table
    });
    &TABLE[place(clue)]
}

pub(super) struct Deductions {
    pub(super) possible: [Possible; TILES],
    /// The covered tiles that cannot be Spike in the order found, each with the line that proved it.
    pub(super) safe: Vec<(Tile, usize)>,
}

impl Deductions {
    fn of_flipped(sight: &Sight) -> Self {
        let possible = sight.flipped.map(|value| value.map_or(ANYTHING, |value| 1 << value));
        Self { possible, safe: Vec::new() }
    }

    pub(super) fn from(sight: &Sight) -> Self {
        let mut deductions = Self::of_flipped(sight);
        // The lines with fewest Spikes first, because their reasons are the easiest to follow.
        let mut lines: [usize; LINES] = std::array::from_fn(|line| line);
        lines.sort_by_key(|&line| sight.clues[line].spikes);
        loop {
            let mut has_learnt = false;
            for line in lines {
                has_learnt |= deductions.narrow(line, sight.clues[line]);
            }
            if !has_learnt {
                return deductions;
            }
        }
    }

    /// No line uses what another finds in the same pass. True if any learnt something.
    fn narrow_all_at_once(&mut self, sight: &Sight) -> bool {
        let before = self.possible;
        for line in 0..LINES {
            let mut alone = Self { possible: before, safe: Vec::new() };
            alone.narrow(line, sight.clues[line]);
            tiles_of(line).into_iter().for_each(|tile| self.possible[tile] &= alone.possible[tile]);
            alone.safe.retain(|(tile, _)| self.safe.iter().all(|(known, _)| known != tile));
            self.safe.extend(alone.safe);
        }
        before != self.possible
    }

    /// True if it learnt something.
    fn narrow(&mut self, line: usize, clue: Clue) -> bool {
        let tiles = tiles_of(line);
        let before = tiles.map(|tile| self.possible[tile]);
        let mut after = [0; SIDE];
        for filling in fillings(clue)
            .iter()
            .filter(|filling| (0..SIDE).all(|i| before[i] >> filling[i] & 1 == 1))
        {
            (0..SIDE).for_each(|i| after[i] |= 1 << filling[i]);
        }
        for (i, tile) in tiles.into_iter().enumerate() {
            if before[i] & !after[i] & ONLY_SPIKE != 0 {
                self.safe.push((Tile(tile), line));
            }
            self.possible[tile] = after[i];
        }
        before != after
    }
}

/// Flips what `find_safe` names until the last bunch is found or it names nothing. Returns the
/// flips, and whether they win.
pub(super) fn play_out(
    board: &Board,
    mut find_safe: impl FnMut(&Sight) -> Vec<Tile>,
) -> (Vec<Tile>, bool) {
    let (mut sight, mut flips) = (board.covered(), Vec::new());
    while board.has_bunch_left(&sight) {
        let safe = find_safe(&sight);
        if safe.is_empty() {
            return (flips, false);
        }
        for tile in safe {
            if board.has_bunch_left(&sight) {
                sight.flipped[tile.0] = Some(board.0[tile.0]);
                flips.push(tile);
            }
        }
    }
    (flips, true)
}

pub(super) fn safe_by_lines(sight: &Sight) -> Vec<Tile> {
    Deductions::from(sight).safe.into_iter().map(|(tile, _)| tile).collect()
}

/// A `fair` board is the first shuffle that line logic can finish.
pub(super) fn deal(level: u32, fair: bool, seed: u64, index: u64) -> Board {
    let mut dice = random(seed, index);
    loop {
        let board = Board::shuffled(mix_of(level), &mut dice);
        if !fair || play_out(&board, safe_by_lines).1 {
            return board;
        }
    }
}

/// How hard a board is. All ten lines are narrowed at once, pass after pass, until some tiles are
/// safe, and those are flipped. A step that takes more than one pass is a crossing. `None` if it
/// needs a guess.
pub(super) fn crossings(board: &Board) -> Option<u32> {
    let mut crossings = 0;
    let (_, won) = play_out(board, |sight| {
        let mut known = Deductions::of_flipped(sight);
        let mut passes = 0;
        while known.safe.is_empty() && known.narrow_all_at_once(sight) {
            passes += 1;
        }
        crossings += u32::from(passes > 1);
        known.safe.into_iter().map(|(tile, _)| tile).collect()
    });
    won.then_some(crossings)
}

/// Another shuffle of the same tiles, with as many crossings, or else with a guess as well.
pub(super) fn twin_of(model: Board, seed: u64, index: u64) -> Board {
    const TRIES: usize = 400;
    /// Far from any number of crossings.
    const GUESS: u32 = 1000;
    let mut dice = random(seed, index);
    let shuffles = std::iter::repeat_with(|| Board::shuffled(model.mix(), &mut dice));
    twin(model, shuffles.take(TRIES), |board| crossings(board).unwrap_or(GUESS))
}

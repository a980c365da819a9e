//! Line logic: a tile keeps only the values that some filling of its row and of its column has.

use std::sync::LazyLock;

use crate::games::bananas::rules::{
    Board, Clue, LINES, SIDE, SPIKE, TILES, Tile, VisibleBoard, tiles_of,
};

/// The values that a tile could still have, as one bit each.
pub(crate) type Candidates = u8;
const ANYTHING: Candidates = 0b1111;
pub(crate) const ONLY_SPIKE: Candidates = 1 << SPIKE;
pub(crate) const BUNCHES: Candidates = 0b1100;

/// Returns every way to fill a line that has this clue.
fn fillings(clue: Clue) -> &'static [[u8; SIDE]] {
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

/// Yields the fillings of a line that give each of its tiles one of that tile's candidates.
pub(super) fn fitting(clue: Clue, line: [Candidates; SIDE]) -> impl Iterator<Item = [u8; SIDE]> {
    let fits = move |filling: &[u8; SIDE]| (0..SIDE).all(|i| line[i] >> filling[i] & 1 == 1);
    fillings(clue).iter().copied().filter(fits)
}

/// What line logic can prove from a visible board.
pub(crate) struct Deductions {
    pub(crate) candidates: [Candidates; TILES],
    /// These covered tiles were proved safe in this order, each by the line beside it.
    pub(crate) safe: Vec<(Tile, usize)>,
}

impl Deductions {
    fn of_flipped(visible: &VisibleBoard) -> Self {
        let candidates = visible.flipped.map(|value| value.map_or(ANYTHING, |value| 1 << value));
        Self { candidates, safe: Vec::new() }
    }

    pub(crate) fn from(visible: &VisibleBoard) -> Self {
        let mut deductions = Self::of_flipped(visible);
        // The lines with fewest Spikes first, because their reasons are the easiest to follow.
        let mut lines: [usize; LINES] = std::array::from_fn(|line| line);
        lines.sort_by_key(|&line| visible.clues[line].spikes);
        loop {
            let mut has_learnt = false;
            for line in lines {
                has_learnt |= deductions.narrow(line, visible.clues[line]);
            }
            if !has_learnt {
                return deductions;
            }
        }
    }

    /// Narrows all lines, each blind to what the others find. Returns true if any learnt something.
    fn narrow_all_at_once(&mut self, visible: &VisibleBoard) -> bool {
        let before = self.candidates;
        for line in 0..LINES {
            let mut alone = Self { candidates: before, safe: Vec::new() };
            alone.narrow(line, visible.clues[line]);
            tiles_of(line)
                .into_iter()
                .for_each(|tile| self.candidates[tile] &= alone.candidates[tile]);
            alone.safe.retain(|(tile, _)| self.safe.iter().all(|(known, _)| known != tile));
            self.safe.extend(alone.safe);
        }
        before != self.candidates
    }

    /// Drops the candidates that no filling of the line has. Returns true if there were any.
    fn narrow(&mut self, line: usize, clue: Clue) -> bool {
        let tiles = tiles_of(line);
        let before = tiles.map(|tile| self.candidates[tile]);
        let mut after = [0; SIDE];
        for filling in fitting(clue, before) {
            (0..SIDE).for_each(|i| after[i] |= 1 << filling[i]);
        }
        for (i, tile) in tiles.into_iter().enumerate() {
            if before[i] & !after[i] & ONLY_SPIKE != 0 {
                self.safe.push((Tile(tile), line));
            }
            self.candidates[tile] = after[i];
        }
        before != after
    }
}

/// Returns the first line that line logic cannot fill, and whether its own flipped tiles are the cause.
pub(crate) fn first_misfit(visible: &VisibleBoard) -> Option<(usize, bool)> {
    let mut known = Deductions::of_flipped(visible);
    let has_no_filling = |known: &Deductions, line: usize| {
        fitting(visible.clues[line], tiles_of(line).map(|tile| known.candidates[tile]))
            .next()
            .is_none()
    };
    if let Some(line) = (0..LINES).find(|&line| has_no_filling(&known, line)) {
        return Some((line, true));
    }
    loop {
        let before = known.candidates;
        for line in 0..LINES {
            if has_no_filling(&known, line) {
                return Some((line, false));
            }
            known.narrow(line, visible.clues[line]);
        }
        if before == known.candidates {
            return None;
        }
    }
}

/// Flips what `find_safe` names until the last bunch is found or it names nothing. Returns the
/// flips, and whether they win.
pub(crate) fn play_out(
    board: &Board,
    mut find_safe: impl FnMut(&VisibleBoard) -> Vec<Tile>,
) -> (Vec<Tile>, bool) {
    let (mut visible, mut flips) = (board.covered(), Vec::new());
    while board.has_bunch_left(&visible) {
        let safe = find_safe(&visible);
        if safe.is_empty() {
            return (flips, false);
        }
        for tile in safe {
            if board.has_bunch_left(&visible) {
                visible.flipped[tile.0] = Some(board.0[tile.0]);
                flips.push(tile);
            }
        }
    }
    (flips, true)
}

pub(crate) fn safe_by_lines(visible: &VisibleBoard) -> Vec<Tile> {
    Deductions::from(visible).safe.into_iter().map(|(tile, _)| tile).collect()
}

/// Measures how hard a board is, or returns `None` if it needs a guess. All ten lines are narrowed
/// at once, pass after pass, until some tiles are safe, and those are flipped. A step that takes
/// more than one pass is a crossing.
pub(crate) fn crossings(board: &Board) -> Option<u32> {
    let mut crossings = 0;
    let (_, won) = play_out(board, |visible| {
        let mut known = Deductions::of_flipped(visible);
        let mut passes = 0;
        while known.safe.is_empty() && known.narrow_all_at_once(visible) {
            passes += 1;
        }
        crossings += u32::from(passes > 1);
        known.safe.into_iter().map(|(tile, _)| tile).collect()
    });
    won.then_some(crossings)
}

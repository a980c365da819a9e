//! Models the 25 tiles, their lines, and what a player can see of them.

use std::fmt;
use std::str::FromStr;

use rand::seq::SliceRandom;

use crate::console::{InputError, Point, Random, Words, quoted, require};

pub(crate) const SIDE: usize = 5;
pub(crate) const TILES: usize = SIDE * SIDE;
/// Lines are numbered with the rows first, from the top, and then the columns, from the left.
pub(crate) const LINES: usize = 2 * SIDE;
pub(crate) const SPIKE: u8 = 0;

pub(crate) fn is_bunch(value: u8) -> bool {
    value >= 2
}

/// The numbers of Spikes, ones, twos and threes on a board, indexed by value.
pub(crate) type TileCounts = [u8; 4];

pub(crate) fn level_counts(level: u32) -> TileCounts {
    const COUNTS: [TileCounts; 10] = [
        [6, 15, 3, 1],
        [7, 13, 3, 2],
        [8, 11, 4, 2],
        [10, 9, 3, 3],
        [10, 8, 4, 3],
        [10, 7, 4, 4],
        [11, 6, 4, 4],
        [11, 5, 5, 4],
        [12, 4, 5, 4],
        [13, 3, 4, 5],
    ];
    COUNTS[(level as usize).clamp(1, COUNTS.len()) - 1]
}

pub(crate) fn tiles_of(line: usize) -> [usize; SIDE] {
    std::array::from_fn(
        |along| if line < SIDE { line * SIDE + along } else { along * SIDE + line - SIDE },
    )
}

/// A place on the board, in reading order. Its text runs from `a1`, top left, to `e5`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tile(pub(crate) usize);

impl Tile {
    pub(crate) fn cell(self) -> Point {
        Point::new((self.0 % SIDE) as i32, (self.0 / SIDE) as i32)
    }

    /// Returns the tile in a cell, wrapping round the edges of the board.
    pub(crate) fn at(cell: Point) -> Self {
        let wrap = |place: i32| place.rem_euclid(SIDE as i32) as usize;
        Self(wrap(cell.y) * SIDE + wrap(cell.x))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.cell().x as u8), self.cell().y + 1)
    }
}

impl FromStr for Tile {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match *text.as_bytes() {
            [column @ b'a'..=b'e', row @ b'1'..=b'5'] => {
                Ok(Self::at(Point::new((column - b'a').into(), (row - b'1').into())))
            }
            _ => Err(Words::unexpected(text)),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) bananas: u8,
    pub(crate) spikes: u8,
}

impl Clue {
    pub(crate) fn of(values: [u8; SIDE]) -> Self {
        Self {
            bananas: values.iter().sum(),
            spikes: values.iter().filter(|&&value| value == SPIKE).count() as u8,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board(pub(crate) [u8; TILES]);

impl Board {
    pub(crate) fn shuffled(counts: TileCounts, dice: &mut Random) -> Self {
        let mut values =
            (0..).zip(counts).flat_map(|(value, count)| std::iter::repeat_n(value, count.into()));
        let mut board = Self(std::array::from_fn(|_| values.next().unwrap_or(SPIKE)));
        board.0.shuffle(dice);
        board
    }

    pub(crate) fn counts(&self) -> TileCounts {
        [0, 1, 2, 3].map(|kind| self.0.iter().filter(|&&value| value == kind).count() as u8)
    }

    /// Returns what a player sees before any flip, when the tile counts are not told.
    pub(crate) fn covered(&self) -> VisibleBoard {
        let clues = std::array::from_fn(|line| Clue::of(tiles_of(line).map(|tile| self.0[tile])));
        VisibleBoard { clues, flipped: [None; TILES], counts: None }
    }

    pub(crate) fn has_bunch_left(&self, visible: &VisibleBoard) -> bool {
        (0..TILES).any(|tile| is_bunch(self.0[tile]) && visible.is_covered(Tile(tile)))
    }

    /// Refuses a board that would be won before its first flip.
    pub(crate) fn require_a_bunch(&self) -> Result<(), InputError> {
        require(self.0.into_iter().any(is_bunch), "this board has no bunch (2 or 3) to find")
    }
}

/// What the player can see. Hints and the demo player get only this, so they cannot peek.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct VisibleBoard {
    pub(crate) clues: [Clue; LINES],
    pub(crate) flipped: [Option<u8>; TILES],
    /// The player is told the counts, unless the board was typed in.
    pub(crate) counts: Option<TileCounts>,
}

impl VisibleBoard {
    pub(crate) fn is_covered(&self, tile: Tile) -> bool {
        self.flipped[tile.0].is_none()
    }

    pub(crate) fn flips(&self) -> usize {
        self.flipped.iter().flatten().count()
    }

    /// Returns true if a line's clue leaves no bunch to find in it.
    pub(crate) fn is_finished(&self, line: usize) -> bool {
        let Clue { bananas, spikes } = self.clues[line];
        let flipped = tiles_of(line).into_iter().filter_map(|tile| self.flipped[tile]);
        let found: u8 = flipped.map(|value| value.saturating_sub(1)).sum();
        bananas - (SIDE as u8 - spikes) == found
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.0.chunks(SIDE).map(|row| row.iter().map(u8::to_string).collect::<String>());
        f.write_str(&rows.collect::<Vec<_>>().join("/"))
    }
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let text: String = text.split_whitespace().collect();
        let rows: Vec<_> = text.split('/').collect();
        let fault = format!("a board has {SIDE} rows joined by /, and this has {}", rows.len());
        require(rows.len() == SIDE, &fault)?;
        for (number, row) in (1..).zip(&rows) {
            if let Some(odd) = row.chars().find(|c| !('0'..='3').contains(c)) {
                let odd = quoted(&odd.to_string());
                return Err(InputError::new(format!(
                    "row {number} has {odd}; a tile is 0, 1, 2 or 3"
                )));
            }
            let fault = format!("row {number} has {} tiles; it needs {SIDE}", row.len());
            require(row.len() == SIDE, &fault)?;
        }
        Ok(Self(std::array::from_fn(|tile| rows[tile / SIDE].as_bytes()[tile % SIDE] - b'0')))
    }
}

//! The 25 tiles, their lines, and what a player can see of them.

use std::fmt;
use std::str::FromStr;

use rand::seq::SliceRandom;

use crate::console::{InputError, Point, Random, Words, quoted, require};

pub(super) const SIDE: usize = 5;
pub(super) const TILES: usize = SIDE * SIDE;
/// The rows from the top, and then the columns from the left.
pub(super) const LINES: usize = 2 * SIDE;
pub(super) const SPIKE: u8 = 0;

/// A two or a three.
pub(super) fn is_bunch(value: u8) -> bool {
    value >= 2
}

/// How many Spikes, ones, twos and threes.
pub(super) type Mix = [u8; 4];

pub(super) fn mix_of(level: u32) -> Mix {
    const MIXES: [Mix; 10] = [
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
    MIXES[(level as usize).clamp(1, MIXES.len()) - 1]
}

pub(super) fn tiles_of(line: usize) -> [usize; SIDE] {
    std::array::from_fn(
        |along| if line < SIDE { line * SIDE + along } else { along * SIDE + line - SIDE },
    )
}

/// A place on the board, in reading order. Its text runs from `a1`, top left, to `e5`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tile(pub(super) usize);

impl Tile {
    pub(super) fn cell(self) -> Point {
        Point::new((self.0 % SIDE) as i32, (self.0 / SIDE) as i32)
    }

    /// The edges are joined.
    pub(super) fn at(cell: Point) -> Self {
        Self(
            (cell.y.rem_euclid(SIDE as i32) * SIDE as i32 + cell.x.rem_euclid(SIDE as i32))
                as usize,
        )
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
pub(super) struct Clue {
    pub(super) bananas: u8,
    pub(super) spikes: u8,
}

impl Clue {
    pub(super) fn of(values: [u8; SIDE]) -> Self {
        Self {
            bananas: values.iter().sum(),
            spikes: values.iter().filter(|&&value| value == SPIKE).count() as u8,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board(pub(super) [u8; TILES]);

impl Board {
    pub(super) fn shuffled(mix: Mix, dice: &mut Random) -> Self {
        let mut values =
            (0..).zip(mix).flat_map(|(value, count)| std::iter::repeat_n(value, count.into()));
        let mut board = Self(std::array::from_fn(|_| values.next().unwrap_or(SPIKE)));
        board.0.shuffle(dice);
        board
    }

    pub(super) fn mix(&self) -> Mix {
        [0, 1, 2, 3].map(|kind| self.0.iter().filter(|&&value| value == kind).count() as u8)
    }

    /// With no tile flipped and the mix not told.
    pub(super) fn covered(&self) -> Sight {
        let clues = std::array::from_fn(|line| Clue::of(tiles_of(line).map(|tile| self.0[tile])));
        Sight { clues, flipped: [None; TILES], mix: None }
    }

    pub(super) fn has_bunch_left(&self, sight: &Sight) -> bool {
        self.0
            .iter()
            .zip(sight.flipped)
            .any(|(&value, flipped)| is_bunch(value) && flipped.is_none())
    }

    /// Refuses a board that would be won before its first flip.
    pub(super) fn require_a_bunch(&self) -> Result<(), InputError> {
        require(self.0.into_iter().any(is_bunch), "this board has no bunch (2 or 3) to find")
    }
}

/// All that is on the screen. Hints, odds and the demo player get this and never the board, so
/// they cannot peek.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Sight {
    pub(super) clues: [Clue; LINES],
    pub(super) flipped: [Option<u8>; TILES],
    /// The level's, unless the board was typed in.
    pub(super) mix: Option<Mix>,
}

impl Sight {
    pub(super) fn flips(&self) -> usize {
        self.flipped.iter().flatten().count()
    }

    /// Whether the numbers leave no bunch to find in a line.
    pub(super) fn is_finished(&self, line: usize) -> bool {
        let Clue { bananas, spikes } = self.clues[line];
        let found: u8 = tiles_of(line)
            .iter()
            .filter_map(|&tile| self.flipped[tile])
            .map(|value| value.saturating_sub(1))
            .sum();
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
        require(
            rows.len() == SIDE,
            &format!("a board has {SIDE} rows joined by /, and this has {}", rows.len()),
        )?;
        for (number, row) in (1..).zip(&rows) {
            if let Some(odd) = row.chars().find(|c| !('0'..='3').contains(c)) {
                return Err(InputError::new(format!(
                    "row {number} has {}; a tile is 0, 1, 2 or 3",
                    quoted(&odd.to_string())
                )));
            }
            require(
                row.len() == SIDE,
                &format!("row {number} has {} tiles; it needs {SIDE}", row.len()),
            )?;
        }
        Ok(Self(std::array::from_fn(|tile| rows[tile / SIDE].as_bytes()[tile % SIDE] - b'0')))
    }
}

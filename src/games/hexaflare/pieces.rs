//! The ten pieces, and the order in which they come.

use std::str::FromStr;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::hex::{CORE, Hex, hex};
use crate::console::{InputError, Words, random, require};

const SHAPES: [(&str, [Hex; 3]); 10] = [
    ("proxima", [hex(1, 0), hex(-1, 1), hex(0, -1)]),
    ("jewel", [hex(-1, 1), hex(-1, 0), hex(0, -1)]),
    ("pleiades", [hex(1, 0), hex(-1, 0), hex(-2, 0)]),
    ("alpha", [hex(1, 0), hex(-1, 0), hex(0, -1)]),
    ("lambda", [hex(1, 0), hex(-1, 0), hex(-1, 1)]),
    ("pi", [hex(2, 0), hex(1, 0), hex(0, -1)]),
    ("omicron", [hex(2, 0), hex(1, 0), hex(-1, 1)]),
    ("pearl", [hex(1, 0), hex(-1, 1), hex(-2, 1)]),
    ("blanco", [hex(1, 0), hex(0, -1), hex(-1, -1)]),
    ("butterfly", [hex(1, -1), hex(-1, 0), hex(-1, -1)]),
];

/// A place in the table of shapes, which is also its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Piece(pub(super) u8);

impl Piece {
    pub(super) const KINDS: u8 = SHAPES.len() as u8;

    /// Piece `number` of a game: from shuffled bags of all ten, or else drawn freely.
    pub(super) fn dealt(seed: u64, number: u64, bagged: bool) -> Self {
        if !bagged {
            return Self(random(seed, number).random_range(0..Self::KINDS));
        }
        let mut bag: [u8; SHAPES.len()] = std::array::from_fn(|kind| kind as u8);
        bag.shuffle(&mut random(seed, number / u64::from(Self::KINDS)));
        Self(bag[(number % u64::from(Self::KINDS)) as usize])
    }

    pub(super) fn name(self) -> &'static str {
        SHAPES[usize::from(self.0)].0
    }

    /// The pivot comes first.
    pub(super) fn cells(self, turns: i32) -> [Hex; 4] {
        let [a, b, c] = SHAPES[usize::from(self.0)].1;
        [CORE, a, b, c].map(|cell| cell.turned(turns))
    }
}

pub(super) fn names(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.name()).collect::<Vec<_>>().join(" ")
}

/// Refuses pieces other than those that the seed makes `due`.
pub(super) fn require_due(pieces: &[Piece], due: &[Piece]) -> Result<(), InputError> {
    require(pieces == due, &format!("the seed deals other pieces, {}", names(due)))
}

impl FromStr for Piece {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        (0..Self::KINDS)
            .map(Self)
            .find(|piece| piece.name() == name)
            .ok_or_else(|| Words::unexpected(name))
    }
}

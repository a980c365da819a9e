//! The shapes and names of the ten pieces.

use std::str::FromStr;

use super::{CORE, Hex, hex};
use crate::console::{InputError, Words};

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

/// A kind of piece, as an index into the shapes. The index also gives its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Piece(pub(crate) u8);

impl Piece {
    pub(crate) const KINDS: u8 = SHAPES.len() as u8;

    pub(crate) fn name(self) -> &'static str {
        SHAPES[usize::from(self.0)].0
    }

    /// Returns the piece's cells around the core, with the pivot first.
    pub(crate) fn cells(self, turns: i32) -> [Hex; 4] {
        let [a, b, c] = SHAPES[usize::from(self.0)].1;
        [CORE, a, b, c].map(|cell| cell.turned(turns))
    }
}

pub(crate) fn piece_names(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.name()).collect::<Vec<_>>().join(" ")
}

impl FromStr for Piece {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let piece = (0..Self::KINDS).map(Self).find(|piece| piece.name() == name);
        piece.ok_or_else(|| Words::unexpected(name))
    }
}

//! The hexagonal board: aiming, the rigid fall of a piece, flares and settling.

use super::{CORE, Hex, Piece, direction, ring};

/// A piece is aimed in this many rings outside the board's radius.
pub(crate) const CORONA_RINGS: i32 = 4;
/// Cells are stored out to this ring, since a piece may swing a little beyond the largest board.
const REACH: i32 = 14;
const SPAN: i32 = 2 * REACH + 1;

/// The content of a cell: a piece's kind, [`SOLID`], [`GARBAGE`] or [`GEM`].
pub(crate) type Fill = u8;
/// Solid cells form the middle of some boards, and never flare.
pub(crate) const SOLID: Fill = Piece::KINDS;
/// Garbage is sent by the rival in versus. The screen calls it cinders.
pub(crate) const GARBAGE: Fill = SOLID + 1;
/// Some stages of a voyage ask for every gem to be flared away.
pub(crate) const GEM: Fill = SOLID + 2;

/// Where a piece starts its fall: a place on the first ring outside the board, and a rotation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Aim {
    pub(crate) cursor: i32,
    pub(crate) turns: i32,
}

impl Aim {
    /// A piece has this many rotations.
    pub(crate) const TURNS: i32 = 6;

    /// Returns the aim `by` places further clockwise on a rim of `circuit` places.
    pub(crate) fn circled(self, by: i32, circuit: i32) -> Self {
        Self { cursor: (self.cursor + by).rem_euclid(circuit), ..self }
    }

    pub(crate) fn turned(self, by: i32) -> Self {
        Self { turns: (self.turns + by).rem_euclid(Self::TURNS), ..self }
    }
}

/// The four cells of a piece, with the pivot first.
pub(crate) type PieceCells = [Hex; 4];

/// One step of [`Board::come_to_rest`].
pub(crate) enum CascadeStep<'a> {
    /// These rings are about to vanish, in this wave, counted from 1.
    Flare { rings: &'a [i32], wave: u32 },
    /// Some cells have just moved a step inward.
    Settled,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Board {
    /// Each entry is a fill plus one, or 0 for an empty cell.
    cells: [u8; (SPAN * SPAN) as usize],
    /// The pile must stay within this ring.
    pub(crate) radius: i32,
    pub(crate) solid_rings: i32,
}

/// Returns the cells that go when these rings flare. The core goes with ring 1.
pub(crate) fn flared_cells(rings: &[i32]) -> impl Iterator<Item = Hex> + Clone {
    rings.iter().flat_map(|&number| ring(number)).chain(rings.contains(&1).then_some(CORE))
}

fn place(cell: Hex) -> usize {
    ((cell.r + REACH) * SPAN + cell.q + REACH) as usize
}

impl Board {
    pub(crate) fn new(radius: i32, solid_rings: i32) -> Self {
        let mut board = Self { cells: [0; _], radius, solid_rings: 0 };
        (0..solid_rings).for_each(|_| board.grow());
        board
    }

    /// Makes the next ring solid.
    pub(crate) fn grow(&mut self) {
        self.solid_rings += 1;
        ring(self.solid_rings).chain([CORE]).for_each(|cell| self.set(cell, Some(SOLID)));
    }

    pub(crate) fn get(&self, cell: Hex) -> Option<Fill> {
        self.cells[place(cell)].checked_sub(1)
    }

    pub(crate) fn set(&mut self, cell: Hex, fill: Option<Fill>) {
        self.cells[place(cell)] = fill.map_or(0, |fill| fill + 1);
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = (Hex, Fill)> {
        let rows = (-REACH..).zip(self.cells.as_chunks::<{ SPAN as usize }>().0);
        rows.filter(|(_, row)| **row != [0; _]).flat_map(|(r, row)| {
            (-REACH..)
                .zip(row)
                .filter_map(move |(q, stored)| Some((Hex { q, r }, stored.checked_sub(1)?)))
        })
    }

    fn free_parent(&self, cell: Hex) -> Option<Hex> {
        cell.parents().into_iter().find(|&parent| self.get(parent).is_none())
    }

    /// Returns true if a pulse would move anything.
    pub(crate) fn has_loose_cells(&self) -> bool {
        self.filled().any(|(cell, _)| cell != CORE && self.free_parent(cell).is_some())
    }

    /// Removes the cells beyond a ring, and returns them.
    pub(crate) fn burn_beyond(&mut self, number: i32) -> Vec<Hex> {
        let cells: Vec<_> =
            self.filled().map(|(cell, _)| cell).filter(|cell| cell.ring() > number).collect();
        cells.iter().for_each(|&cell| self.set(cell, None));
        cells
    }

    /// Returns the path of a single cell from a place on the rim to where it stops.
    pub(crate) fn fall_alone(&self, cursor: i32) -> Vec<Hex> {
        self.fall([Hex::on_ring(self.radius + 1, cursor); 4]).map(|cells| cells[0]).collect()
    }

    /// Returns true if only solid cells are left.
    pub(crate) fn is_bare(&self) -> bool {
        self.filled().all(|(_, fill)| fill == SOLID)
    }

    /// Returns the outermost ring that has a cell in it.
    pub(crate) fn height(&self) -> i32 {
        self.filled().map(|(cell, _)| cell.ring()).max().unwrap_or(0)
    }

    pub(crate) fn is_full(&self, number: i32) -> bool {
        ring(number).all(|cell| self.get(cell).is_some())
    }

    /// Returns the number of places that the cursor has.
    pub(crate) fn circuit(&self) -> i32 {
        6 * (self.radius + 1)
    }

    pub(crate) fn aims(&self) -> impl Iterator<Item = Aim> + use<> {
        (0..self.circuit())
            .flat_map(|cursor| (0..Aim::TURNS).map(move |turns| Aim { cursor, turns }))
    }

    /// Returns the cells of a piece before it falls.
    pub(crate) fn aimed(&self, piece: Piece, Aim { cursor, turns }: Aim) -> PieceCells {
        let (rim, sector) = (self.radius + 1, cursor / (self.radius + 1));
        let mut cells = piece.cells(sector + turns).map(|cell| cell + Hex::on_ring(rim, cursor));
        while cells.iter().any(|cell| cell.ring() < rim) {
            cells = cells.map(|cell| cell + direction(sector));
        }
        cells
    }

    /// Returns the piece at each step of its fall, from where it is aimed to where it locks.
    pub(crate) fn fall(&self, start: PieceCells) -> impl Iterator<Item = PieceCells> {
        let step = |&(cells, parent): &(PieceCells, usize)| {
            let by = (cells[0] != CORE).then(|| cells[0].parents()[parent] - cells[0])?;
            let next = cells.map(|cell| cell + by);
            next.iter().all(|&cell| self.get(cell).is_none()).then_some((next, 1 - parent))
        };
        std::iter::successors(Some((start, 0)), step).map(|(cells, _)| cells)
    }

    /// Returns the whole [`Board::fall`] of an aimed piece.
    pub(crate) fn path(&self, piece: Piece, aim: Aim) -> Vec<PieceCells> {
        self.fall(self.aimed(piece, aim)).collect()
    }

    pub(crate) fn lock(&mut self, cells: PieceCells, piece: Piece) {
        cells.into_iter().for_each(|cell| self.set(cell, Some(piece.0)));
    }

    /// Flares full rings and settles, wave after wave, and calls `tell` with the board at each
    /// step. With `pulse`, the cells settle before the first wave too.
    pub(crate) fn come_to_rest(&mut self, pulse: bool, mut tell: impl FnMut(&Self, CascadeStep)) {
        if pulse {
            self.settle(&mut tell);
        }
        for wave in 1.. {
            let rings: Vec<_> = (self.solid_rings + 1..=self.radius)
                .filter(|&number| self.is_full(number))
                .collect();
            if rings.is_empty() {
                return;
            }
            tell(self, CascadeStep::Flare { rings: &rings, wave });
            flared_cells(&rings).for_each(|cell| self.set(cell, None));
            self.settle(&mut tell);
        }
    }

    /// Moves cells inward until none can move.
    fn settle(&mut self, tell: &mut impl FnMut(&Self, CascadeStep)) {
        loop {
            let mut moved = false;
            for cell in (1..=self.height()).flat_map(ring) {
                let Some(fill) = self.get(cell) else { continue };
                if let Some(parent) = self.free_parent(cell) {
                    self.set(parent, Some(fill));
                    self.set(cell, None);
                    moved = true;
                }
            }
            if !moved {
                return;
            }
            tell(self, CascadeStep::Settled);
        }
    }
}

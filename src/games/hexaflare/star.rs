//! The star: aiming, the rigid fall, flares and settling.

use super::hex::{CORE, Hex, direction, ring};
use super::pieces::Piece;

/// The outermost rings, in which a piece is aimed.
pub(super) const CORONA_RINGS: i32 = 4;
/// A piece may swing a little beyond the largest star.
const REACH: i32 = 14;
const SPAN: i32 = 2 * REACH + 1;

/// What fills a cell: a piece's colour, or one of these.
pub(super) type Fill = u8;
/// A star's heart, which never flares.
pub(super) const SOLID: Fill = Piece::KINDS;
/// What a rival sends.
pub(super) const CINDER: Fill = SOLID + 1;
/// What a voyage digs for.
pub(super) const GEM: Fill = SOLID + 2;

/// A place on the corona's first ring, and the player's turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Aim {
    pub(super) cursor: i32,
    pub(super) turns: i32,
}

impl Aim {
    /// The ways that a piece can be turned.
    pub(super) const TURNS: i32 = 6;

    /// So many places further round the star.
    pub(super) fn circled(self, by: i32, star: &Star) -> Self {
        Self { cursor: (self.cursor + by).rem_euclid(star.circuit()), ..self }
    }

    pub(super) fn turned(self, by: i32) -> Self {
        Self { turns: (self.turns + by).rem_euclid(Self::TURNS), ..self }
    }
}

/// A piece's cells, the pivot first.
pub(super) type Cells = [Hex; 4];

/// What happens while a star comes to rest, told with the star as it stands at that moment.
pub(super) enum Upheaval<'a> {
    /// These rings are about to vanish, in this wave, counted from 1.
    Flare { rings: &'a [i32], wave: u32 },
    /// Some cells have just moved a step inward.
    Settled,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Star {
    /// A fill plus one; 0 is empty.
    cells: [u8; (SPAN * SPAN) as usize],
    /// The last ring before the corona.
    pub(super) field: i32,
    /// The last ring that is solid; 0 if none is.
    pub(super) heart: i32,
}

fn place(cell: Hex) -> usize {
    ((cell.r + REACH) * SPAN + cell.q + REACH) as usize
}

impl Star {
    pub(super) fn new(field: i32, heart: i32) -> Self {
        let mut star = Self { cells: [0; _], field, heart: 0 };
        (0..heart).for_each(|_| star.grow());
        star
    }

    pub(super) fn emptied(&self) -> Self {
        Self::new(self.field, self.heart)
    }

    /// The heart takes the next ring.
    pub(super) fn grow(&mut self) {
        self.heart += 1;
        ring(self.heart).chain([CORE]).for_each(|cell| self.set(cell, Some(SOLID)));
    }

    pub(super) fn get(&self, cell: Hex) -> Option<Fill> {
        self.cells[place(cell)].checked_sub(1)
    }

    pub(super) fn set(&mut self, cell: Hex, fill: Option<Fill>) {
        self.cells[place(cell)] = fill.map_or(0, |fill| fill + 1);
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = (Hex, Fill)> {
        let rows = (-REACH..).zip(self.cells.as_chunks::<{ SPAN as usize }>().0);
        rows.filter(|(_, row)| **row != [0; _]).flat_map(|(r, row)| {
            (-REACH..)
                .zip(row)
                .filter_map(move |(q, stored)| Some((Hex { q, r }, stored.checked_sub(1)?)))
        })
    }

    /// Whether a pulse would move anything.
    pub(super) fn has_loose_cells(&self) -> bool {
        let is_free = |parent| self.get(parent).is_none();
        self.filled().any(|(cell, _)| cell != CORE && cell.parents().into_iter().any(is_free))
    }

    /// Takes away all that lies beyond a ring, and returns it.
    pub(super) fn burn_beyond(&mut self, number: i32) -> Vec<Hex> {
        let cells: Vec<_> =
            self.filled().map(|(cell, _)| cell).filter(|cell| cell.ring() > number).collect();
        cells.iter().for_each(|&cell| self.set(cell, None));
        cells
    }

    /// The way of one cell from a place on the rim to where it stops.
    pub(super) fn fall_alone(&self, cursor: i32) -> Vec<Hex> {
        self.fall([Hex::on_ring(self.field + 1, cursor); 4]).map(|cells| cells[0]).collect()
    }

    /// Nothing is left that could be cleared.
    pub(super) fn is_bare(&self) -> bool {
        self.filled().all(|(_, fill)| fill == SOLID)
    }

    /// The outermost ring with a cell in it.
    pub(super) fn height(&self) -> i32 {
        self.filled().map(|(cell, _)| cell.ring()).max().unwrap_or(0)
    }

    pub(super) fn is_full(&self, number: i32) -> bool {
        ring(number).all(|cell| self.get(cell).is_some())
    }

    /// How many places the cursor has.
    pub(super) fn circuit(&self) -> i32 {
        6 * (self.field + 1)
    }

    /// The piece in the corona.
    pub(super) fn aimed(&self, piece: Piece, Aim { cursor, turns }: Aim) -> Cells {
        let (rim, sector) = (self.field + 1, cursor / (self.field + 1));
        let mut cells = piece.cells(sector + turns).map(|cell| cell + Hex::on_ring(rim, cursor));
        while cells.iter().any(|cell| cell.ring() < rim) {
            cells = cells.map(|cell| cell + direction(sector));
        }
        cells
    }

    /// The piece at each step of its fall, from where it is aimed to where it locks.
    pub(super) fn fall(&self, start: Cells) -> impl Iterator<Item = Cells> {
        let step = |&(cells, parent): &(Cells, usize)| {
            let by = (cells[0] != CORE).then(|| cells[0].parents()[parent] - cells[0])?;
            let next = cells.map(|cell| cell + by);
            next.iter().all(|&cell| self.get(cell).is_none()).then_some((next, 1 - parent))
        };
        std::iter::successors(Some((start, 0)), step).map(|(cells, _)| cells)
    }

    pub(super) fn lock(&mut self, cells: Cells, piece: Piece) {
        cells.into_iter().for_each(|cell| self.set(cell, Some(piece.0)));
    }

    /// Flares full rings and settles, wave after wave. A `pulse` settles once to begin with.
    pub(super) fn come_to_rest(&mut self, pulse: bool, mut tell: impl FnMut(&Self, Upheaval)) {
        if pulse {
            self.settle(&mut tell);
        }
        for wave in 1.. {
            let rings: Vec<_> =
                (self.heart + 1..=self.field).filter(|&number| self.is_full(number)).collect();
            if rings.is_empty() {
                return;
            }
            tell(self, Upheaval::Flare { rings: &rings, wave });
            let core = rings.contains(&1).then_some(CORE);
            rings
                .iter()
                .flat_map(|&number| ring(number))
                .chain(core)
                .for_each(|cell| self.set(cell, None));
            self.settle(&mut tell);
        }
    }

    /// Every move is one ring inward, so this ends.
    fn settle(&mut self, tell: &mut impl FnMut(&Self, Upheaval)) {
        loop {
            let mut moved = false;
            for cell in (1..=self.height()).flat_map(ring) {
                let Some(fill) = self.get(cell) else { continue };
                if let Some(parent) =
                    cell.parents().into_iter().find(|&parent| self.get(parent).is_none())
                {
                    self.set(parent, Some(fill));
                    self.set(cell, None);
                    moved = true;
                }
            }
            if !moved {
                return;
            }
            tell(self, Upheaval::Settled);
        }
    }
}

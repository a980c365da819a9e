//! Pointy-top hexagons in axial coordinates, and the rings that they form.

use std::ops::{Add, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Hex {
    pub(crate) q: i32,
    /// The row's number grows downward.
    pub(crate) r: i32,
}

pub(crate) const CORE: Hex = hex(0, 0);

pub(crate) const fn hex(q: i32, r: i32) -> Hex {
    Hex { q, r }
}

/// Returns one of the six directions, counted clockwise from the left. The number wraps.
pub(crate) fn direction(number: i32) -> Hex {
    [hex(-1, 0), hex(0, -1), hex(1, -1), hex(1, 0), hex(0, 1), hex(-1, 1)]
        [number.rem_euclid(6) as usize]
}

/// Returns the cells of a ring, clockwise from its left corner.
pub(crate) fn ring(number: i32) -> impl Iterator<Item = Hex> + Clone {
    (0..6 * number).map(move |index| Hex::on_ring(number, index))
}

impl Hex {
    pub(crate) fn on_ring(ring: i32, index: i32) -> Self {
        let (sector, along) = (index / ring, index % ring);
        let (corner, side) = (direction(sector), direction(sector + 2));
        hex(ring * corner.q + along * side.q, ring * corner.r + along * side.r)
    }

    pub(crate) fn ring(self) -> i32 {
        self.q.abs().max(self.r.abs()).max((self.q + self.r).abs())
    }

    /// Returns the sixth of the board that the cell lies in. Each starts at a corner.
    fn sector(self) -> i32 {
        match (self.q, self.r, self.q + self.r) {
            (..=-1, ..=0, _) => 0,
            (0.., _, ..=-1) => 1,
            (_, ..=-1, 0..) => 2,
            (1.., 0.., _) => 3,
            (..=0, _, 1..) => 4,
            _ => 5,
        }
    }

    /// Returns the two neighbours one ring further in. At a corner they are the same cell.
    pub(crate) fn parents(self) -> [Self; 2] {
        let sector = self.sector();
        let second = self - direction(sector);
        let is_corner = self.q == 0 || self.r == 0 || self.q + self.r == 0;
        [if is_corner { second } else { self - direction(sector + 1) }, second]
    }

    /// Returns the cell turned clockwise about the core, in sixths of a circle.
    pub(crate) fn turned(self, turns: i32) -> Self {
        (0..turns.rem_euclid(6)).fold(self, |Self { q, r }, _| hex(-r, q + r))
    }
}

impl Add for Hex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        hex(self.q + other.q, self.r + other.r)
    }
}

impl Sub for Hex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        hex(self.q - other.q, self.r - other.r)
    }
}

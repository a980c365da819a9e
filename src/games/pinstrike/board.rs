//! The pins, and what a throw does to them. Dealing, solving and play all go through [`Board::throw`].

use crate::console::Point;

pub(super) const MAX_LANES: i32 = 7;
pub(super) const MAX_DEPTH: i32 = 5;
/// Bits for each row. The spare one catches a pin that leaves by a side.
const STRIDE: i32 = MAX_LANES + 1;

/// A pin's spot in its cell, which is also the way that it flies. Clockwise from the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(pub(super) usize);

impl Spot {
    pub(super) const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub(super) const DOWN: Self = Self(2);
    pub(super) const UP: Self = Self(6);

    pub(super) const fn step(self) -> Point {
        let (x, y) = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self.0];
        Point::new(x, y)
    }

    pub(super) fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// Its key on a numeric keypad.
    pub(super) fn digit(self) -> char {
        char::from(b"63214789"[self.0])
    }
}

/// A ball's number, if it has one.
pub(super) type Ball = Option<u8>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Impact {
    Scatter,
    Exact,
    Weak,
    Miscount,
}

/// What a ball does whose number is not that of the pins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mismatch {
    Scatters,
    FailsIfLower,
    ComesBack,
}

/// Row 0 is the far one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    /// For each spot, the cells that have a pin on it.
    pub(super) pins: [u64; 8],
    pub(super) size: Point,
}

fn bit(cell: Point) -> u64 {
    1 << (cell.y * STRIDE + cell.x)
}

fn shifted(cells: u64, by: Point) -> u64 {
    let places = by.y * STRIDE + by.x;
    if places > 0 { cells << places } else { cells >> -places }
}

impl Board {
    pub(super) fn empty(size: Point) -> Self {
        Self { pins: [0; 8], size }
    }

    pub(super) fn contains(&self, cell: Point) -> bool {
        (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y)
    }

    pub(super) fn has(&self, cell: Point, spot: Spot) -> bool {
        self.contains(cell) && self.pins[spot.0] & bit(cell) != 0
    }

    /// Adds a pin, or takes away the one that is there. Off the board, nothing happens.
    pub(super) fn toggle(&mut self, cell: Point, spot: Spot) {
        if self.contains(cell) {
            self.pins[spot.0] ^= bit(cell);
        }
    }

    pub(super) fn spots(&self, cell: Point) -> impl Iterator<Item = Spot> + use<> {
        let board = *self;
        Spot::ALL.into_iter().filter(move |&spot| board.has(cell, spot))
    }

    pub(super) fn count(&self) -> u32 {
        self.pins.iter().map(|cells| cells.count_ones()).sum()
    }

    pub(super) fn is_clear(&self) -> bool {
        self.pins == [0; 8]
    }

    /// The nearest cell of the lane that has pins.
    pub(super) fn target(&self, lane: i32) -> Option<Point> {
        let occupied = self.pins.iter().fold(0, |all, cells| all | cells);
        (0..self.size.y)
            .rev()
            .map(|row| Point::new(lane, row))
            .find(|&cell| occupied & bit(cell) != 0)
    }

    /// The cell that was hit and how, unless the lane was empty.
    pub(super) fn throw(
        &mut self,
        lane: i32,
        ball: Ball,
        mismatch: Mismatch,
    ) -> Option<(Point, Impact)> {
        let cell = self.target(lane)?;
        let count = self.spots(cell).count() as u8;
        let impact = match ball {
            Some(number) if number == count => Impact::Exact,
            Some(number) if number < count && mismatch == Mismatch::FailsIfLower => {
                return Some((cell, Impact::Weak));
            }
            _ if mismatch == Mismatch::ComesBack => return Some((cell, Impact::Miscount)),
            _ => Impact::Scatter,
        };
        for spot in self.spots(cell) {
            self.toggle(cell, spot);
            if impact == Impact::Scatter {
                self.toggle(cell + spot.step(), spot);
            }
        }
        Some((cell, impact))
    }

    /// A bound on the throws that clear it. A pin with no pin of its kind anywhere behind it can
    /// never be cancelled, so its own cell has to be hit.
    pub(super) fn fewest_throws(&self) -> usize {
        let inside =
            (0..self.size.y).fold(0, |all, row| all | ((1 << self.size.x) - 1) << (row * STRIDE));
        let rearmost = |spot: Spot| {
            let ahead = |cells: &u64| {
                Some(shifted(*cells, spot.step()) & inside).filter(|&cells| cells != 0)
            };
            std::iter::successors(ahead(&self.pins[spot.0]), ahead)
                .fold(self.pins[spot.0], |left, reached| left & !reached)
        };
        Spot::ALL.into_iter().map(rearmost).fold(0, |all, cells| all | cells).count_ones() as usize
    }
}

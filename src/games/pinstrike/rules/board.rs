//! Models the pins, and what a throw does to them in dealing, solving and play alike.

use crate::console::{Point, Rect};

pub(crate) const MAX_LANES: i32 = 7;
pub(crate) const MAX_DEPTH: i32 = 5;
/// Each row takes so many bits. The spare one catches a pin that leaves by a side.
const STRIDE: i32 = MAX_LANES + 1;

/// A pin's place in its cell, clockwise from the right, which is also the way that it flies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spot(pub(crate) usize);

impl Spot {
    pub(crate) const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub(crate) const DOWN: Self = Self(2);
    pub(crate) const UP: Self = Self(6);

    pub(crate) const fn step(self) -> Point {
        let (x, y) = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self.0];
        Point::new(x, y)
    }

    pub(crate) fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// Returns the spot's key on a numeric keypad.
    pub(crate) fn digit(self) -> char {
        char::from(b"63214789"[self.0])
    }
}

/// A ball's number, if it has one.
pub(crate) type Ball = Option<u8>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HitKind {
    Scatter,
    Exact,
    Weak,
    Miscount,
}

/// The cell in which a ball stopped, and what it did there.
pub(crate) type Hit = (Point, HitKind);

/// What a ball does when its number is not the number of the pins that it hits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mismatch {
    Scatters,
    FailsIfLower,
    ComesBack,
}

/// The pins on the lanes. Row 0 is the far one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board {
    /// Each spot has a bit for every cell with a pin on that spot.
    pub(crate) pins: [u64; 8],
    pub(crate) size: Point,
}

fn bit(cell: Point) -> u64 {
    1 << (cell.y * STRIDE + cell.x)
}

fn shifted(cells: u64, by: Point) -> u64 {
    let places = by.y * STRIDE + by.x;
    if places > 0 { cells << places } else { cells >> -places }
}

impl Board {
    pub(crate) fn empty(size: Point) -> Self {
        Self { pins: [0; 8], size }
    }

    pub(crate) fn contains(&self, cell: Point) -> bool {
        (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y)
    }

    pub(crate) fn has(&self, cell: Point, spot: Spot) -> bool {
        self.contains(cell) && self.pins[spot.0] & bit(cell) != 0
    }

    /// Adds a pin, or takes away the one that is there. Off the board, nothing happens.
    pub(crate) fn toggle(&mut self, cell: Point, spot: Spot) {
        if self.contains(cell) {
            self.pins[spot.0] ^= bit(cell);
        }
    }

    /// Moves a pin one cell on, where it cancels any pin on the same spot. Doing it again undoes it.
    pub(crate) fn fly(&mut self, cell: Point, spot: Spot) {
        self.toggle(cell, spot);
        self.toggle(cell + spot.step(), spot);
    }

    pub(crate) fn spots(&self, cell: Point) -> impl Iterator<Item = Spot> + use<> {
        let board = *self;
        Spot::ALL.into_iter().filter(move |&spot| board.has(cell, spot))
    }

    pub(crate) fn cells_with_pins(&self) -> impl Iterator<Item = Point> {
        let cells = Rect::new(0, 0, self.size.x, self.size.y).points();
        cells.filter(|&cell| self.spots(cell).next().is_some())
    }

    pub(crate) fn count(&self) -> u32 {
        self.pins.iter().map(|cells| cells.count_ones()).sum()
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.pins == [0; 8]
    }

    /// Returns the nearest cell of the lane that has pins.
    pub(crate) fn target(&self, lane: i32) -> Option<Point> {
        let occupied = self.pins.iter().fold(0, |all, cells| all | cells);
        let cells = (0..self.size.y).map(|row| Point::new(lane, row));
        cells.rev().find(|&cell| occupied & bit(cell) != 0)
    }

    pub(crate) fn lanes_with_pins(&self) -> impl Iterator<Item = i32> {
        (0..self.size.x).filter(|&lane| self.target(lane).is_some())
    }

    /// Throws a ball. Returns the cell that it hit and how, unless the lane was empty.
    pub(crate) fn throw(&mut self, lane: i32, ball: Ball, mismatch: Mismatch) -> Option<Hit> {
        let cell = self.target(lane)?;
        let count = self.spots(cell).count() as u8;
        let kind = match ball {
            Some(number) if number == count => HitKind::Exact,
            Some(number) if number < count && mismatch == Mismatch::FailsIfLower => {
                return Some((cell, HitKind::Weak));
            }
            _ if mismatch == Mismatch::ComesBack => return Some((cell, HitKind::Miscount)),
            _ => HitKind::Scatter,
        };
        for spot in self.spots(cell) {
            if kind == HitKind::Scatter { self.fly(cell, spot) } else { self.toggle(cell, spot) }
        }
        Some((cell, kind))
    }

    /// Returns a lower bound on the throws that clear the board. A pin with no pin of its kind
    /// anywhere behind it can never be cancelled, so its own cell has to be hit.
    pub(crate) fn fewest_throws(&self) -> usize {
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

//! The cells of a cave, with edges that wrap, and BDCFF's commands that draw into them.

mod drawer;
mod generators;
mod maze;
mod objects;

pub(crate) use self::{drawer::ObjectDrawer, generators::*, maze::*, objects::*};

use super::elements::{Element, Traits};
use crate::console::{Point, Rect};

pub(crate) const LEVELS: usize = 5;
/// A value for each of the five difficulty levels.
pub(crate) type PerLevel<T = i32> = [T; LEVELS];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Leaving by a side comes back a row further on, as in the memory of the original machines.
    pub(crate) line_shift: bool,
    pub(crate) cells: Vec<Element>,
}

impl Grid {
    pub(crate) fn filled(width: i32, height: i32, element: Element) -> Self {
        Self { width, height, line_shift: false, cells: vec![element; (width * height) as usize] }
    }

    pub(crate) fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub(crate) fn cells(&self) -> &[Element] {
        &self.cells
    }

    pub(crate) fn rows(&self) -> Vec<Vec<Element>> {
        self.cells.chunks(self.width as usize).map(<[_]>::to_vec).collect()
    }

    pub(crate) fn get(&self, at: Point) -> Element {
        self.cells[self.index(at)]
    }

    pub(crate) fn set(&mut self, at: Point, element: Element) {
        let index = self.index(at);
        self.cells[index] = element;
    }

    pub(crate) fn place(&self, index: usize) -> Point {
        Point::new(index as i32 % self.width, index as i32 / self.width)
    }

    pub(crate) fn index(&self, at: Point) -> usize {
        let inside = (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32;
        if inside { (at.y * self.width + at.x) as usize } else { self.wrapped(at) }
    }

    #[cold]
    fn wrapped(&self, Point { x, y }: Point) -> usize {
        let x = if self.line_shift { x } else { x.rem_euclid(self.width) };
        (y * self.width + x).rem_euclid(self.width * self.height) as usize
    }

    /// Finds the first teleporter after cell `from` that has room on that side, and returns the room.
    pub(crate) fn teleport_outlet(&self, from: usize, side: Point) -> Option<Point> {
        let onward = (from + 1..self.cells.len()).chain(0..=from);
        let gates = onward.filter(|&index| self.cells[index] == Element::Teleporter);
        gates
            .map(|index| self.place(index) + side)
            .find(|&outlet| self.get(outlet).is(Traits::EMPTY))
    }
}

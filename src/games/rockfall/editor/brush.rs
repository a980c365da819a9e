//! The ways of putting an element into a cave.

use crate::console::{Point, Rect, split_mix};
use crate::games::rockfall::rules::{Element, Grid, Object};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Brush {
    Pencil,
    Line,
    Box,
    Block,
    Fill,
    Scatter,
    /// It draws nothing, and marks a rectangle.
    Select,
}

/// One cell in so many is scattered on.
const SPARSENESS: u64 = 6;

/// Returns the rectangle that has these cells in its corners.
pub(super) fn spanned([from, to]: [Point; 2]) -> Rect {
    Rect::new(from.x, from.y, 1, 1).union(Rect::new(to.x, to.y, 1, 1))
}

impl Brush {
    /// Returns true if the brush takes a press at each end of its stroke.
    pub(super) fn has_two_ends(self) -> bool {
        !matches!(self, Self::Pencil | Self::Fill)
    }

    /// `throw` makes each scattering a new one.
    pub(super) fn apply(self, grid: &mut Grid, element: Element, ends: [Point; 2], throw: u64) {
        let [from, to] = ends;
        let area = spanned(ends);
        match self {
            Self::Select => {}
            Self::Pencil | Self::Line => grid.draw(&Object::Line { from, to, element }),
            Self::Box => grid.draw(&Object::Box { area, edge: element, inside: Element::Nothing }),
            Self::Block => grid.draw(&Object::Box { area, edge: element, inside: element }),
            Self::Fill => {
                let limit = grid.get(to);
                grid.draw(&Object::Flood { from: to, element, limit, boundary: false });
            }
            Self::Scatter => {
                // It spares what has been built.
                for at in area.points() {
                    let is_hit = split_mix(split_mix(throw) ^ grid.index(at) as u64)
                        .is_multiple_of(SPARSENESS);
                    if is_hit && matches!(grid.get(at), Element::Dirt | Element::Space) {
                        grid.set(at, element);
                    }
                }
            }
        }
    }
}

//! BDCFF's drawing commands. Drawing [`Element::Nothing`] leaves a cell as it is.

use super::{Maze, PerLevel};
use crate::console::{Point, Rect};
use crate::games::rockfall::rules::cave::elements::Element;

/// Elements with their thresholds, over a base.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RandomFill {
    pub(crate) base: Element,
    pub(crate) layers: [(Element, i32); 4],
}

impl RandomFill {
    /// Returns what `convert` makes of the element for each random byte.
    pub(crate) fn table<T: Copy>(&self, convert: impl Fn(Element) -> T) -> [T; 256] {
        let mut table = [convert(self.base); 256];
        for (element, threshold) in self.layers {
            table[..threshold.clamp(0, 256) as usize].fill(convert(element));
        }
        table
    }
}

/// A drawing command. A flood spreads through `limit`, or through all but that if it is a boundary.
#[derive(Debug, Clone)]
pub(crate) enum Object {
    Line {
        from: Point,
        to: Point,
        element: Element,
    },
    Box {
        area: Rect,
        edge: Element,
        inside: Element,
    },
    Raster {
        from: Point,
        count: Point,
        gap: Point,
        element: Element,
    },
    Add {
        offset: Point,
        search: Element,
        element: Element,
        backward: bool,
    },
    Scatter {
        area: Rect,
        seeds: PerLevel,
        mix: RandomFill,
        only: Element,
        c64: bool,
    },
    Flood {
        from: Point,
        element: Element,
        limit: Element,
        boundary: bool,
    },
    Copy {
        area: Rect,
        to: Point,
        mirror: bool,
        flip: bool,
    },
    Maze(Maze),
    /// The command names these of its elements as fresh, which makes each an element of its own.
    Fresh(Box<Self>, Vec<Element>),
}

impl Object {
    /// Estimates how many cells the drawing of this object visits, in a cave of `cells`.
    pub(crate) fn work(&self, cells: u64) -> u64 {
        let product = |a: i32, b: i32| a.max(1) as u64 * b.max(1) as u64;
        match *self {
            Self::Line { from, to, .. } => {
                (from.x.abs_diff(to.x) + from.y.abs_diff(to.y) + 1).into()
            }
            Self::Box { area, .. } | Self::Copy { area, .. } => product(area.w, area.h),
            // Seeding a generator is as dear as several hundred cells.
            Self::Scatter { area, .. } => product(area.w, area.h) + 600,
            Self::Maze(Maze { area, .. }) => 8 * product(area.w, area.h) + 600,
            Self::Raster { from, count, gap, .. } => product(
                raster_line(from.x, count.x, gap.x).len() as i32,
                raster_line(from.y, count.y, gap.y).len() as i32,
            ),
            Self::Fresh(ref object, _) => object.work(cells),
            Self::Add { .. } => cells,
            Self::Flood { .. } => 4 * cells,
        }
    }
}

/// Runs from the lower end to the higher, whichever way the count and the gap point.
pub(super) fn raster_line(
    from: i32,
    count: i32,
    gap: i32,
) -> std::iter::StepBy<std::ops::Range<i32>> {
    let to = from + (count - 1) * gap;
    (from.min(to)..from.max(to) + 1).step_by(gap.max(1) as usize)
}

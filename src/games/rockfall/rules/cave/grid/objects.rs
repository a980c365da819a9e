//! BDCFF's drawing commands. Drawing [`Element::Nothing`] leaves a cell as it is.

use super::generators::{C64, Twister};
use super::{Grid, Maze, PerLevel};
use crate::console::{Point, Rect};
use crate::games::rockfall::rules::cave::elements::{Element, Heading};

/// Elements with their thresholds, over a base.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RandomFill {
    pub(crate) base: Element,
    pub(crate) layers: [(Element, i32); 4],
}

impl RandomFill {
    pub(crate) fn pick(&self, value: u32) -> Element {
        let layer = self.layers.iter().rfind(|&&(_, threshold)| threshold > value as i32);
        layer.map_or(self.base, |&(element, _)| element)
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
fn raster_line(from: i32, count: i32, gap: i32) -> std::iter::StepBy<std::ops::Range<i32>> {
    let to = from + (count - 1) * gap;
    (from.min(to)..from.max(to) + 1).step_by(gap.max(1) as usize)
}

pub(crate) struct ObjectDrawer<'a> {
    pub(crate) grid: &'a mut Grid,
    pub(crate) wraps: bool,
    pub(crate) level: usize,
    pub(crate) twister: &'a mut Twister,
    /// A fill paints its first cell, whatever that holds.
    pub(crate) fills_paint_their_start: bool,
    /// These cells have been drawn fresh, and sit out the first step.
    pub(crate) fresh: Vec<bool>,
    /// The command that is being drawn names these elements as fresh.
    fresh_names: Vec<Element>,
}

impl Grid {
    /// Draws an object as on level 1 of a cave whose objects do not wrap.
    pub(crate) fn draw(&mut self, object: &Object) {
        ObjectDrawer::new(self, &mut Twister::seeded(0)).draw(object);
    }
}

impl<'a> ObjectDrawer<'a> {
    pub(crate) fn new(grid: &'a mut Grid, twister: &'a mut Twister) -> Self {
        let (fresh, fresh_names) = (vec![false; grid.cells.len()], Vec::new());
        Self {
            grid,
            wraps: false,
            level: 0,
            twister,
            fills_paint_their_start: false,
            fresh,
            fresh_names,
        }
    }

    pub(crate) fn draw(&mut self, object: &Object) {
        match *object {
            Object::Line { from, to, element } => self.line(from, to, element),
            Object::Box { area, edge, inside } => {
                for at in area.points() {
                    self.put(at, if area.inset(1).contains(at) { inside } else { edge });
                }
            }
            Object::Raster { from, count, gap, element } => {
                for y in raster_line(from.y, count.y, gap.y) {
                    raster_line(from.x, count.x, gap.x)
                        .for_each(|x| self.put(Point::new(x, y), element));
                }
            }
            Object::Fresh(ref object, ref names) => {
                self.fresh_names.clone_from(names);
                self.draw(object);
                self.fresh_names.clear();
            }
            Object::Maze(ref maze) => {
                let seed = self.own_seed(maze.seeds) as u32;
                maze.cells(seed).for_each(|(at, element)| self.put(at, element));
            }
            Object::Add { offset, search, element, backward } => {
                let last = self.grid.cells.len() - 1;
                for index in (0..=last).map(|index| if backward { last - index } else { index }) {
                    if self.holds(index, search) {
                        self.put(self.grid.place(index) + offset, element);
                    }
                }
            }
            Object::Scatter { area, seeds, mix, only, c64 } => {
                let seed = self.own_seed(seeds);
                self.scatter(area, seed, mix, only, c64);
            }
            Object::Flood { element, limit, boundary: false, .. } if element == limit => {}
            Object::Flood { element: Element::Nothing, .. } => {}
            Object::Flood { from, element, limit, boundary } => {
                self.flood(from, element, limit, boundary)
            }
            Object::Copy { area, to, mirror, flip } => {
                let snapshot: Vec<_> = area
                    .points()
                    .map(|at| (self.grid.get(at), self.fresh[self.grid.index(at)]))
                    .collect();
                for (at, (element, is_fresh)) in
                    Rect::new(0, 0, area.w, area.h).points().zip(snapshot)
                {
                    let x = if mirror { area.w - 1 - at.x } else { at.x };
                    let y = if flip { area.h - 1 - at.y } else { at.y };
                    self.put_as(to + Point::new(x, y), element, is_fresh);
                }
            }
        }
    }

    fn holds(&self, index: usize, element: Element) -> bool {
        self.grid.cells[index] == element
            && self.fresh[index] == self.fresh_names.contains(&element)
    }

    fn put(&mut self, at: Point, element: Element) {
        self.put_as(at, element, self.fresh_names.contains(&element));
    }

    fn put_as(&mut self, at: Point, element: Element, is_fresh: bool) {
        let lands = match (self.wraps, self.grid.line_shift) {
            (false, _) => self.grid.area().contains(at),
            (true, true) => {
                (0..self.grid.height).contains(&(at.y + at.x.div_euclid(self.grid.width)))
            }
            (true, false) => true,
        };
        if lands && element != Element::Nothing {
            let index = self.grid.index(at);
            (self.grid.cells[index], self.fresh[index]) = (element, is_fresh);
        }
    }

    fn line(&mut self, from: Point, to: Point, element: Element) {
        let steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let turn = |at: Point| if steep { Point::new(at.y, at.x) } else { at };
        let (a, b) = (turn(from), turn(to));
        let (start, span) = if a.x <= b.x { (a, b - a) } else { (b, a - b) };
        for step in 0..=span.x {
            let aside = (2 * step * span.y.abs() + span.x) / (2 * span.x).max(1);
            self.put(turn(start + Point::new(step, aside * span.y.signum())), element);
        }
    }

    fn own_seed(&mut self, seeds: PerLevel) -> i32 {
        if seeds[self.level] == -1 { self.twister.raw() as i32 } else { seeds[self.level] }
    }

    fn scatter(&mut self, area: Rect, seed: i32, mix: RandomFill, only: Element, c64: bool) {
        let (mut old, mut new) = (C64::seeded(seed), Twister::seeded(seed as u32));
        for at in area.points() {
            let element = mix.pick(if c64 { old.next() } else { new.below(256) });
            if only == Element::Nothing || self.holds(self.grid.index(at), only) {
                self.put(at, element);
            }
        }
    }

    fn flood(&mut self, from: Point, element: Element, limit: Element, is_boundary: bool) {
        let passable = |at| self.holds(self.grid.index(at), limit) != is_boundary;
        if !self.grid.area().contains(from) || !(passable(from) || self.fills_paint_their_start) {
            return;
        }
        let mut reached = vec![false; self.grid.cells.len()];
        let mut frontier = vec![from];
        reached[self.grid.index(from)] = true;
        let mut filled = Vec::new();
        while let Some(at) = frontier.pop() {
            filled.push(at);
            for next in Heading::ALL.map(|step| at + step) {
                let is_new = self.grid.area().contains(next) && !reached[self.grid.index(next)];
                if is_new && passable(next) {
                    reached[self.grid.index(next)] = true;
                    frontier.push(next);
                }
            }
        }
        filled.into_iter().for_each(|at| self.put(at, element));
    }
}

//! Carries out BDCFF's drawing commands. It works by rows, which are quick to paint and to stop between.

use std::hint::select_unpredictable;

use rand_mt::Mt;

use super::generators::{C64, Twister, below};
use super::objects::raster_line;
use super::{Grid, Object, PerLevel, RandomFill};
use crate::console::{Point, Rect, at_once, spend};
use crate::games::rockfall::rules::cave::elements::Element;

/// A cell that was drawn fresh sits out the first step, and a command tells it from a plain one.
/// The element and that flag make one number, so that rows are painted as vectors.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cell(u16);

impl Cell {
    const NOTHING: Self = Self::new(Element::Nothing, false);

    const fn new(element: Element, is_fresh: bool) -> Self {
        Self(u16::from_le_bytes([element as u8, is_fresh as u8]))
    }

    fn paint(&mut self, new: Self) {
        *self = select_unpredictable(new == Self::NOTHING, *self, new);
    }
}

pub(crate) struct ObjectDrawer<'a> {
    grid: &'a mut Grid,
    pub(crate) wraps: bool,
    pub(crate) level: usize,
    twister: &'a mut Twister,
    /// A fill paints its first cell, whatever that holds.
    pub(crate) fills_paint_their_start: bool,
    cells: Vec<Cell>,
    /// The command that is being drawn names these elements as fresh.
    fresh_names: Vec<Element>,
}

impl Grid {
    /// Draws an object as on level 1 of a cave whose objects do not wrap.
    pub(crate) fn draw(&mut self, object: &Object) {
        let twister = &mut Twister::seeded(0);
        let mut drawer = ObjectDrawer::new(self, twister);
        at_once(drawer.draw(object));
        drawer.finish();
    }
}

impl<'a> ObjectDrawer<'a> {
    pub(crate) fn new(grid: &'a mut Grid, twister: &'a mut Twister) -> Self {
        Self {
            cells: grid.cells.iter().map(|&element| Cell::new(element, false)).collect(),
            grid,
            wraps: false,
            level: 0,
            twister,
            fills_paint_their_start: false,
            fresh_names: Vec::new(),
        }
    }

    /// Puts the drawing into the grid, and returns for each cell whether it is fresh.
    pub(crate) fn finish(self) -> Vec<bool> {
        let parts = || self.cells.iter().map(|cell| cell.0.to_le_bytes());
        self.grid.cells = parts().map(|[number, _]| Element::numbered(number)).collect();
        parts().map(|[_, is_fresh]| is_fresh != 0).collect()
    }

    /// The slow commands count their effort as they go, and the others once they are drawn.
    pub(crate) async fn draw(&mut self, object: &Object) {
        match *object {
            Object::Line { from, to, element } => self.line(from, to, self.cell(element)),
            Object::Box { area, edge, inside } => {
                let (rim, inside) = (vec![self.cell(edge); area.w as usize], self.cell(inside));
                let mut middle = rim.clone();
                middle.iter_mut().skip(1).rev().skip(1).for_each(|it| *it = inside);
                for y in area.y..area.bottom() {
                    let is_rim = y == area.y || y == area.bottom() - 1;
                    self.paint_row(Point::new(area.x, y), if is_rim { &rim } else { &middle });
                }
            }
            Object::Raster { from, count, gap, element } => {
                let columns = raster_line(from.x, count.x, gap.x);
                for y in raster_line(from.y, count.y, gap.y) {
                    let places = columns.clone().map(|x| Point::new(x, y));
                    self.paint_each(self.cell(element), places, |_, at| Some(at));
                    spend(columns.len()).await;
                }
                return;
            }
            Object::Fresh(ref object, ref names) => {
                self.fresh_names.clone_from(names);
                Box::pin(self.draw(object)).await;
                self.fresh_names.clear();
                return;
            }
            Object::Maze(ref maze) => {
                let seed = self.own_seed(maze.seeds) as u32;
                let rows = maze.rows(seed, [maze.wall, maze.path].map(|it| self.cell(it))).await;
                for (y, row) in (maze.area.y..).zip(rows) {
                    self.paint_row(Point::new(maze.area.x, y), &row);
                    spend(row.len()).await;
                }
                return;
            }
            Object::Add { offset, search, element, backward } => {
                self.add(offset, self.cell(search), self.cell(element), backward)
            }
            Object::Scatter { area, seeds, mix, only, c64 } => {
                let seed = self.own_seed(seeds);
                if c64 {
                    let mut generator = C64::seeded(seed);
                    self.scatter(area, mix, only, || generator.next() as u8).await;
                } else {
                    let mut generator = Mt::new(seed as u32);
                    self.scatter(area, mix, only, || below(&mut generator, 256) as u8).await;
                }
                return;
            }
            Object::Flood { element, limit, boundary: false, .. } if element == limit => {}
            Object::Flood { element: Element::Nothing, .. } => {}
            Object::Flood { from, element, limit, boundary } => {
                self.flood(from, self.cell(element), self.cell(limit), boundary)
            }
            Object::Copy { area, to, mirror, flip } => self.copy(area, to, mirror, flip),
        }
        spend(object.work(self.cells.len() as u64) as usize).await;
    }

    fn cell(&self, element: Element) -> Cell {
        Cell::new(element, element != Element::Nothing && self.fresh_names.contains(&element))
    }

    fn own_seed(&mut self, seeds: PerLevel) -> i32 {
        if seeds[self.level] == -1 { self.twister.raw() as i32 } else { seeds[self.level] }
    }

    /// Paints each place that `place` gives for one of `steps`. It is shown the cells as they then are.
    fn paint_each<T>(
        &mut self,
        cell: Cell,
        steps: impl Iterator<Item = T>,
        mut place: impl FnMut(&[Cell], T) -> Option<Point>,
    ) {
        if cell == Cell::NOTHING {
            return;
        }
        let (area, cells) = (self.grid.area(), &mut self.cells[..]);
        let (wraps, line_shift) = (self.wraps, self.grid.line_shift);
        // Most places need the same whole laps taken off as the one before, and dividing is slow.
        let mut laps = Point::default();
        steps.for_each(|step| {
            let Some(mut at) = place(cells, step) else { return };
            if wraps && !line_shift {
                if !area.contains(at - laps) {
                    laps = at - Point::new(at.x.rem_euclid(area.w), at.y.rem_euclid(area.h));
                }
                at = at - laps;
            }
            if let Some(own) = cells.get_mut((at.y * area.w + at.x) as usize)
                && (wraps || (0..area.w).contains(&at.x))
            {
                *own = cell;
            }
        });
    }

    fn paint_row(&mut self, start: Point, row: &[Cell]) {
        self.mix_row(start, row, Cell::paint);
    }

    /// Calls `mix` from left to right, for each cell of `row` that lands on one of the cave.
    fn mix_row(&mut self, start: Point, row: &[Cell], mix: impl Fn(&mut Cell, Cell)) {
        let Grid { width, height, line_shift, .. } = *self.grid;
        let line = |y: i32| (y * width) as usize..((y + 1) * width) as usize;
        let lay = |cells: &mut [Cell], left: i32| {
            let (cells, row) = match usize::try_from(left) {
                Ok(left) => (cells.get_mut(left..).unwrap_or_default(), row),
                Err(_) => (cells, row.get(-left as usize..).unwrap_or_default()),
            };
            cells.iter_mut().zip(row).for_each(|(own, &new)| mix(own, new));
        };
        match (self.wraps, line_shift) {
            (false, _) if !(0..height).contains(&start.y) => {}
            (false, _) => lay(&mut self.cells[line(start.y)], start.x),
            (true, true) => lay(&mut self.cells, start.y * width + start.x),
            (true, false) => {
                let cells = &mut self.cells[line(start.y.rem_euclid(height))];
                let laps = (-(row.len() as i32)..=start.x.rem_euclid(width)).rev();
                laps.step_by(width as usize).for_each(|left| lay(cells, left));
            }
        }
    }

    fn line(&mut self, from: Point, to: Point, cell: Cell) {
        let steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let turn = |at: Point| if steep { Point::new(at.y, at.x) } else { at };
        let (a, b) = (turn(from), turn(to));
        let (mut at, span) = if a.x <= b.x { (a, b - a) } else { (b, a - b) };
        let mut error = span.x;
        self.paint_each(cell, 0..span.x + 1, |_, _| {
            let place = turn(at);
            (at.x, error) = (at.x + 1, error + 2 * span.y.abs());
            if error >= 2 * span.x {
                (at.y, error) = (at.y + span.y.signum(), error - 2 * span.x);
            }
            Some(place)
        });
    }

    /// A cell that the command has just drawn is found too, if the search comes to it later.
    fn add(&mut self, offset: Point, search: Cell, cell: Cell, backward: bool) {
        let area = self.grid.area();
        let last = Point::new(area.w - 1, area.h - 1);
        self.paint_each(cell, area.points(), |cells, step| {
            let at = if backward { last - step } else { step };
            (cells[(at.y * area.w + at.x) as usize] == search).then_some(at + offset)
        });
    }

    async fn scatter(
        &mut self,
        area: Rect,
        mix: RandomFill,
        only: Element,
        mut draw: impl FnMut() -> u8,
    ) {
        let picks = mix.table(|element| self.cell(element));
        let (mut row, only) = (vec![picks[0]; area.w as usize], self.cell(only));
        for start in (area.y..area.bottom()).map(|y| Point::new(area.x, y)) {
            row.fill_with(|| picks[usize::from(draw())]);
            if only == Cell::NOTHING {
                self.paint_row(start, &row);
            } else {
                self.mix_row(start, &row, |own, new| {
                    own.paint(select_unpredictable(*own == only, new, *own));
                });
            }
            spend(row.len()).await;
        }
    }

    fn copy(&mut self, area: Rect, to: Point, mirror: bool, flip: bool) {
        let (width, length) = (self.grid.width as usize, area.w as usize);
        let mut snapshot = Vec::with_capacity(length * area.h as usize);
        for y in area.y..area.bottom() {
            // A row that leaves the cave goes on at the start of its own line, or of the next.
            let first = self.grid.index(Point::new(area.x, y));
            let (lap, left) = match self.grid.line_shift {
                true => (&self.cells[..], first),
                false => (&self.cells[first - first % width..][..width], first % width),
            };
            let end = snapshot.len() + length;
            snapshot.extend(lap[left..].iter().take(length));
            while snapshot.len() < end {
                snapshot.extend(lap.iter().take(end - snapshot.len()));
            }
        }
        for (y, row) in (0..).zip(snapshot.chunks_mut(length)) {
            if mirror {
                row.reverse();
            }
            self.paint_row(to + Point::new(0, if flip { area.h - 1 - y } else { y }), row);
        }
    }

    fn flood(&mut self, from: Point, cell: Cell, limit: Cell, is_boundary: bool) {
        if !self.grid.area().contains(from) {
            return;
        }
        let mut is_open: Vec<_> =
            self.cells.iter().map(|&it| (it == limit) != is_boundary).collect();
        let (start, width) = (self.grid.index(from), self.grid.width as usize);
        is_open[start] |= self.fills_paint_their_start;
        let mut seeds = vec![start];
        while let Some(seed) = seeds.pop() {
            if !is_open[seed] {
                continue;
            }
            let line = seed - seed % width;
            let left = (line..seed).rfind(|&at| !is_open[at]).map_or(line, |wall| wall + 1);
            let right = (seed..line + width).find(|&at| !is_open[at]).unwrap_or(line + width);
            is_open[left..right].fill(false);
            self.cells[left..right].fill(cell);
            let below = Some(left + width).filter(|&at| at < is_open.len());
            for first in left.checked_sub(width).into_iter().chain(below) {
                let begins_a_run = |&at: &usize| is_open[at] && (at == first || !is_open[at - 1]);
                seeds.extend((first..first + right - left).filter(begins_a_run));
            }
        }
    }
}

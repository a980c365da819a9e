//! A cave as its file describes it, and how a level of it is built.

use super::{
    C64, Cave, Element, Grid, LEVELS, Object, ObjectDrawer, PerLevel, Physics, RandomFill, Twister,
};
use crate::console::{Point, Rect, SharedValue, at_once, spend};

/// A set has at most so many caves.
pub(crate) const MAX_CAVES: usize = 1000;
/// A command takes so much effort, apart from the cells that it visits.
const COMMAND_EFFORT: usize = 10;

#[derive(Debug, Clone)]
pub(crate) struct Blueprint {
    pub(crate) physics: Physics,
    pub(crate) size: Point,
    /// Only this part of the cave is shown, if it is given.
    pub(crate) visible: Option<Rect>,
    pub(crate) border: Element,
    /// The map has its rows from the top. Without one, the cave starts from `fill`.
    pub(crate) map: Option<Vec<Vec<Element>>>,
    pub(crate) fill: RandomFill,
    pub(crate) fill_seed: PerLevel,
    pub(crate) objects_wrap: bool,
    /// Each object comes with the levels that have it.
    pub(crate) objects: SharedValue<Vec<(Object, PerLevel<bool>)>>,
}

impl Default for Blueprint {
    fn default() -> Self {
        Self {
            physics: Physics::default(),
            size: Point::new(40, 22),
            visible: None,
            border: Element::Steel,
            map: None,
            fill: RandomFill { base: Element::Dirt, layers: [(Element::Dirt, 0); 4] },
            fill_seed: [0, 1, 2, 3, 4],
            objects_wrap: false,
            objects: SharedValue::default(),
        }
    }
}

impl Blueprint {
    /// Makes the grid the map of all five levels, in the place of any drawing commands.
    pub(crate) fn set_map(&mut self, grid: &Grid) {
        let size = Point::new(grid.width, grid.height);
        self.visible = self.visible.filter(|_| size == self.size);
        (self.size, self.map, self.objects) = (size, Some(grid.rows()), SharedValue::default());
    }

    /// `level` counts from 1.
    pub(crate) fn build(&self, level: u32, seed: u32) -> Cave {
        at_once(self.build_in_slices(level, seed))
    }

    pub(crate) async fn build_in_slices(&self, level: u32, seed: u32) -> Cave {
        let level = (level as usize).clamp(1, LEVELS) - 1;
        let mut twister = Twister::seeded(seed);

        let mut grid = Grid::filled(self.size.x, self.size.y, self.border.or_space());
        grid.line_shift = self.physics.line_shift;
        let mut c64 = match &self.map {
            Some(rows) => copy_map(rows, &mut grid),
            None => self.fill_at_random(level, &mut grid, &mut twister),
        };

        spend(2 * grid.cells.len()).await;
        let mut drawer = ObjectDrawer::new(&mut grid, &mut twister);
        (drawer.wraps, drawer.level) = (self.objects_wrap, level);
        drawer.fills_paint_their_start = self.physics.laws.compat.fills_paint_their_start;
        for (object, levels) in self.objects.iter() {
            if levels[level] {
                drawer.draw(object).await;
            }
            spend(COMMAND_EFFORT).await;
        }
        let fresh = drawer.finish();

        if self.physics.slime.seed[level] != -1 {
            c64 = C64::seeded(self.physics.slime.seed[level]);
        }
        Cave::new(self.physics.clone(), level, (grid, fresh), twister, c64)
    }

    /// Returns the part of the cave that is shown.
    pub(crate) fn shown(&self) -> Rect {
        let whole = Rect::new(0, 0, self.size.x, self.size.y);
        let visible = self.visible.map(|visible| visible.intersection(whole));
        visible.filter(|visible| !visible.is_empty()).unwrap_or(whole)
    }

    /// Returns the generator as slime finds it.
    fn fill_at_random(&self, level: usize, grid: &mut Grid, twister: &mut Twister) -> C64 {
        let unseeded = self.fill_seed[level] < 0;
        let mut c64 = C64::seeded(self.fill_seed[level]);
        if unseeded {
            c64.low = twister.below(256);
            c64.high = twister.below(256);
        }
        let (inside, picks) = (grid.area().inset(1), self.fill.table(Element::or_space));
        for at in Rect::new(0, 1, grid.width, grid.height - 2).points() {
            let byte = if unseeded { twister.below(256) } else { c64.next() };
            if inside.contains(at) {
                grid.set(at, picks[byte as usize]);
            }
        }
        c64
    }
}

/// Returns the generator as slime finds it.
fn copy_map(rows: &[Vec<Element>], grid: &mut Grid) -> C64 {
    for (cells, row) in grid.cells.chunks_mut(grid.width as usize).zip(rows) {
        cells.iter_mut().zip(row).for_each(|(cell, &element)| *cell = element);
    }
    C64::seeded(30)
}

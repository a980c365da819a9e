//! BDCFF's `Maze`, draw for draw as GDash carves it.

use rand_mt::Mt;

use super::PerLevel;
use super::generators::below;
use crate::console::{Point, Rect, spend};
use crate::games::rockfall::rules::cave::elements::{Element, Heading};

/// One visit to a room takes so much effort.
const ROOM_EFFORT: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MazeKind {
    Perfect,
    /// The maze has no dead ends.
    Braid,
    /// The maze is one path with no forks.
    Unicursal,
}

#[derive(Debug, Clone)]
pub(crate) struct Maze {
    pub(crate) area: Rect,
    pub(crate) wall_width: i32,
    pub(crate) path_width: i32,
    /// The percentage of passages that run across.
    pub(crate) bias: i32,
    pub(crate) seeds: PerLevel,
    pub(crate) wall: Element,
    pub(crate) path: Element,
    pub(crate) kind: MazeKind,
}

/// Rooms have both coordinates even, and passages lie between them.
struct MazeGrid {
    area: Rect,
    open: Vec<bool>,
}

impl MazeGrid {
    fn closed(width: i32, height: i32) -> Self {
        let area = Rect::new(0, 0, width.max(0), height.max(0));
        Self { area, open: vec![false; (area.w * area.h) as usize] }
    }

    fn cell(&self, at: Point) -> Option<bool> {
        let is_inside = (at.x as u32) < self.area.w as u32;
        self.open.get((at.y * self.area.w + at.x) as usize).copied().filter(|_| is_inside)
    }

    fn is_open(&self, at: Point) -> bool {
        self.cell(at) == Some(true)
    }

    fn is_diggable(&self, at: Point) -> bool {
        self.cell(at) == Some(false)
    }

    fn dig(&mut self, at: Point) {
        if self.area.contains(at) {
            self.open[(at.y * self.area.w + at.x) as usize] = true;
        }
    }

    async fn carve(&mut self, bias: i32, rng: &mut Mt) {
        const SIDES: [Heading; 4] = [Heading::Up, Heading::Down, Heading::Left, Heading::Right];
        const ALL_SIDES: u32 = 0b1111;
        // Each room comes with a bit for each side that has been tried.
        let mut way = vec![(Point::default(), 0)];
        self.dig(Point::default());
        while let Some((at, mut tried)) = way.pop() {
            spend(ROOM_EFFORT).await;
            let diggable = |side: usize| u32::from(self.is_diggable(at + SIDES[side].step() * 2));
            let onward = (0..4).fold(0, |bits, side| bits | diggable(side) << side);
            while tried != ALL_SIDES {
                let wanted = 2 * u32::from((below(rng, 100) as i32) < bias);
                let axis = wanted ^ (2 * u32::from(tried >> wanted & 0b11 == 0b11));
                let side = axis + below(rng, 2);
                let leads_on = onward & !tried & 1 << side != 0;
                tried |= 1 << side;
                if leads_on {
                    let step = SIDES[side as usize].step();
                    self.dig(at + step);
                    self.dig(at + step * 2);
                    way.extend([(at, tried), (at + step * 2, 0)]);
                    break;
                }
            }
        }
    }

    async fn braid(&mut self, rng: &mut Mt) {
        for room in self.area.points().filter(|at| at.x % 2 == 0 && at.y % 2 == 0) {
            spend(ROOM_EFFORT).await;
            let around = Heading::ALL.map(|side| room + side);
            if around.iter().filter(|&&at| self.is_open(at)).count() != 1 {
                continue;
            }
            let walls: Vec<_> = around.into_iter().filter(|&at| self.is_diggable(at)).collect();
            if !walls.is_empty() {
                self.dig(walls[below(rng, walls.len() as u32) as usize]);
            }
        }
    }

    /// Returns the way that a hand on the wall would take.
    fn outline(&self) -> Self {
        let mut outline = Self::closed(2 * self.area.w - 1, 2 * self.area.h - 1);
        for at in self.area.points().filter(|&at| self.is_open(at)) {
            let middle = at * 2 + Point::new(1, 1);
            for side in Heading::ALL {
                outline.dig(middle + side + side.turned(1));
                if !self.is_open(at + side) {
                    outline.dig(middle + side);
                }
            }
        }
        outline
    }
}

impl Maze {
    /// Yields the rows of the maze's area, made of `wall` and `path`.
    pub(super) async fn rows<T: Copy>(
        &self,
        seed: u32,
        [wall, path]: [T; 2],
    ) -> impl Iterator<Item = Vec<T>> + use<T> {
        let (mut rng, period) = (Mt::new(seed), self.wall_width + self.path_width);
        let side = |length: i32| match ((length + self.wall_width) / period, self.kind) {
            (rooms, MazeKind::Unicursal) => rooms / 2 * 2,
            (rooms, MazeKind::Perfect | MazeKind::Braid) => 2 * rooms - 1,
        };
        let mut maze = MazeGrid::closed(side(self.area.w), side(self.area.h));
        maze.carve(self.bias, &mut rng).await;
        match self.kind {
            MazeKind::Perfect => {}
            MazeKind::Braid => maze.braid(&mut rng).await,
            MazeKind::Unicursal => maze = maze.outline(),
        }
        let path_width = self.path_width;
        let along =
            move |offset: i32| offset / period * 2 + i32::from(offset % period >= path_width);
        let columns: Vec<_> = (0..self.area.w).map(along).collect();
        (0..self.area.h).map(along).map(move |y| {
            let cell = |&x| [wall, path][usize::from(maze.is_open(Point::new(x, y)))];
            columns.iter().map(cell).collect()
        })
    }
}

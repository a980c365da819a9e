//! BDCFF's `Maze`, draw for draw as GDash carves it.

use super::PerLevel;
use super::generators::Twister;
use crate::console::{Point, Rect};
use crate::games::rockfall::rules::cave::elements::{Element, Heading};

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

    fn is_open(&self, at: Point) -> bool {
        self.area.contains(at) && self.open[(at.y * self.area.w + at.x) as usize]
    }

    fn is_diggable(&self, at: Point) -> bool {
        self.area.contains(at) && !self.is_open(at)
    }

    fn dig(&mut self, at: Point) {
        if self.area.contains(at) {
            self.open[(at.y * self.area.w + at.x) as usize] = true;
        }
    }

    fn carve(&mut self, bias: i32, rng: &mut Twister) {
        const AXES: [[Heading; 2]; 2] =
            [[Heading::Up, Heading::Down], [Heading::Left, Heading::Right]];
        let mut way = vec![(Point::default(), [[false; 2]; 2])];
        self.dig(Point::default());
        while let Some((at, tried)) = way.last_mut() {
            if *tried == [[true; 2]; 2] {
                way.pop();
                continue;
            }
            let wanted = usize::from((rng.below(100) as i32) < bias);
            let axis = if tried[wanted] == [true; 2] { 1 - wanted } else { wanted };
            let side = rng.below(2) as usize;
            let was_tried = std::mem::replace(&mut tried[axis][side], true);
            let passage = *at + AXES[axis][side];
            let room = passage + AXES[axis][side];
            if !was_tried && self.is_diggable(room) {
                self.dig(passage);
                self.dig(room);
                way.push((room, [[false; 2]; 2]));
            }
        }
    }

    fn braid(&mut self, rng: &mut Twister) {
        for room in self.area.points().filter(|at| at.x % 2 == 0 && at.y % 2 == 0) {
            let around = Heading::ALL.map(|side| room + side);
            let walls: Vec<_> = around.into_iter().filter(|&at| self.is_diggable(at)).collect();
            if around.iter().filter(|&&at| self.is_open(at)).count() == 1 && !walls.is_empty() {
                self.dig(walls[rng.below(walls.len() as u32) as usize]);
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
    /// Yields each cell of the maze's area, with what goes there.
    pub(super) fn cells(&self, seed: u32) -> impl Iterator<Item = (Point, Element)> {
        let (mut rng, period) = (Twister::seeded(seed), self.wall_width + self.path_width);
        let side = |length: i32| match ((length + self.wall_width) / period, self.kind) {
            (rooms, MazeKind::Unicursal) => rooms / 2 * 2,
            (rooms, MazeKind::Perfect | MazeKind::Braid) => 2 * rooms - 1,
        };
        let mut maze = MazeGrid::closed(side(self.area.w), side(self.area.h));
        maze.carve(self.bias, &mut rng);
        match self.kind {
            MazeKind::Perfect => {}
            MazeKind::Braid => maze.braid(&mut rng),
            MazeKind::Unicursal => maze = maze.outline(),
        }
        let along =
            move |offset: i32| offset / period * 2 + i32::from(offset % period >= self.path_width);
        self.area.points().map(move |at| {
            let is_open =
                maze.is_open(Point::new(along(at.x - self.area.x), along(at.y - self.area.y)));
            (at, if is_open { self.path } else { self.wall })
        })
    }
}

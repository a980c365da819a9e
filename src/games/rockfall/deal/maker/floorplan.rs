//! Divides a cave into rooms, and furnishes each from a template.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::templates::{RoomTemplate, TEMPLATES};
use crate::console::{Point, Random, Rect};
use crate::games::rockfall::rules::Element::{self, *};
use crate::games::rockfall::rules::{Grid, Heading};

const SMALLEST_ROOM: Point = Point::new(8, 6);
/// The width, the height and the least number of rooms, for each difficulty.
const SIZES: [(i32, i32, i32); 5] =
    [(28, 16, 3), (34, 18, 4), (40, 22, 5), (40, 22, 6), (40, 22, 7)];
const LOCKS: [(Element, Element); 3] =
    [(RoundKey, RoundDoor), (PointedKey, PointedDoor), (SquareKey, SquareDoor)];

/// A floor fills a room around its template, giving each cell an element by its place from the middle.
const FLOORS: [fn(Point) -> Element; 6] = [
    |at| if at.x % 2 == 0 && at.y % 2 == 0 { Rock } else { Dirt },
    |at| if (at.x.abs() + at.y.abs()) % 4 == 0 { Rock } else { Dirt },
    |at| if at.y % 2 == 0 && at.x % 4 != 0 { Rock } else { Dirt },
    |at| if at.y % 2 == 0 && at.x % 3 == 0 { Wall } else { Dirt },
    |at| if at.y % 2 == 0 { [Space, Space, Rock][at.x.unsigned_abs() as usize % 3] } else { Dirt },
    |at| if (at.x + at.y) % 3 == 0 { Rock } else { Gravel },
];

pub(super) struct Floorplan {
    pub(super) grid: Grid,
    /// The cave's main template comes first.
    pub(super) templates: Vec<&'static RoomTemplate>,
    /// The diamonds that can be walked to, and those that must be earned.
    pub(super) open: i32,
    pub(super) earned: i32,
    pub(super) is_locked: bool,
}

/// Splits a room, and returns the two parts and the wall between them.
fn split(room: Rect, rng: &mut Random) -> Option<([Rect; 2], Rect)> {
    let (slack_x, slack_y) = (room.w - 2 * SMALLEST_ROOM.x, room.h - 2 * SMALLEST_ROOM.y);
    let is_upright = slack_x > 0 && (slack_y <= 0 || rng.random_range(0..room.w + room.h) < room.w);
    if is_upright {
        let w = SMALLEST_ROOM.x + rng.random_range(0..slack_x);
        let right = Rect { x: room.x + w + 1, w: room.w - w - 1, ..room };
        Some(([Rect { w, ..room }, right], Rect { x: room.x + w, w: 1, ..room }))
    } else {
        let h = SMALLEST_ROOM.y + (slack_y > 0).then(|| rng.random_range(0..slack_y))?;
        let lower = Rect { y: room.y + h + 1, h: room.h - h - 1, ..room };
        Some(([Rect { h, ..room }, lower], Rect { y: room.y + h, h: 1, ..room }))
    }
}

impl Floorplan {
    /// Returns `None` if the random choices give nothing fit.
    pub(super) fn new(difficulty: u32, rng: &mut Random) -> Option<Self> {
        let (width, height, count) = SIZES[difficulty as usize - 1];
        let is_locked = difficulty > 1 && rng.random_ratio(1, 2);
        let grid = Grid::filled(width, height, Steel);
        let mut floorplan = Self { grid, templates: Vec::new(), open: 0, earned: 0, is_locked };
        let inside = floorplan.grid.area().inset(1);
        let (mut halves, divide) = split(inside, rng)?;
        halves.shuffle(rng);
        let (mut rooms, mut walls) = (halves.to_vec(), Vec::new());
        for _ in 2..count + rng.random_range(0..2) {
            rooms.sort_by_key(|room| room.w * room.h);
            let Some((parts, wall)) = split(*rooms.last()?, rng) else { break };
            rooms.splice(rooms.len() - 1.., parts);
            walls.push(wall);
        }

        floorplan.fill(inside, Dirt);
        let material =
            *[Wall, Wall, Steel, Lava][..if difficulty > 2 { 4 } else { 3 }].choose(rng)?;
        walls.iter().for_each(|&wall| floorplan.fill(wall, material));
        floorplan.fill(divide, if is_locked { Steel } else { material });
        for wall in walls {
            floorplan.pierce(wall, Dirt, rng)?;
            floorplan.pierce(wall, Dirt, rng);
        }
        let (key, door) = *LOCKS.choose(rng)?;
        floorplan.pierce(divide, if is_locked { door } else { Dirt }, rng)?;
        rooms.shuffle(rng);
        for room in rooms {
            floorplan.furnish(room, difficulty, rng)?;
        }

        floorplan.place(Entrance, halves[0], rng)?;
        floorplan.place(Exit, halves[1], rng)?;
        if is_locked {
            floorplan.place(key, halves[0], rng)?;
        }
        if floorplan.grid.cells().contains(&TrappedDiamond) {
            floorplan.place(ReleaseKey, inside, rng)?;
        }
        Some(floorplan)
    }

    fn fill(&mut self, area: Rect, element: Element) {
        area.points().for_each(|at| self.grid.set(at, element));
    }

    fn pierce(&mut self, wall: Rect, with: Element, rng: &mut Random) -> Option<()> {
        let across = if wall.w == 1 { Heading::Right } else { Heading::Down };
        let leads_through = |&at: &Point| {
            [across, across.opposite()].iter().all(|&side| self.grid.get(at + side) == Dirt)
        };
        let at = *wall.points().filter(leads_through).collect::<Vec<_>>().choose(rng)?;
        self.grid.set(at, with);
        Some(())
    }

    /// Fills a room but for a ring of dirt, by which every doorway can be reached.
    fn furnish(&mut self, room: Rect, difficulty: u32, rng: &mut Random) -> Option<()> {
        let floor = room.inset(1);
        let must_earn = difficulty > 1 && self.templates.len() < difficulty as usize / 2;
        let fits = |template: &&RoomTemplate| {
            let is_new = self.templates.iter().all(|&used| !std::ptr::eq(used, *template));
            is_new
                && template.difficulty <= difficulty
                && template.height() <= floor.h
                && template.repeats(floor.w) > 0
                && (!must_earn || template.earned > 0)
        };
        // One that fills the room, and has come in lately, is the likelier.
        let weight = |template: &&RoomTemplate| {
            template.difficulty + 1 + 3 * u32::from(template.height() + 1 >= floor.h)
        };
        let fitting = TEMPLATES.iter().filter(fits);
        let tickets: Vec<_> = fitting.flat_map(|it| vec![it; weight(&it) as usize]).collect();
        let template = *tickets.choose(rng)?;
        let repeats = template.repeats(floor.w).min(if template.earned > 0 {
            12 / template.earned
        } else {
            5
        });
        let (mut rows, pattern) = (template.cells(repeats), FLOORS.choose(rng)?);
        if rng.random() && !rows.concat().contains(&BeltRight) {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        let area = Rect::around(floor.center(), rows[0].len() as i32, template.height());
        for at in floor.points().filter(|&at| !area.inset(-1).contains(at)) {
            self.grid.set(at, pattern(at - floor.center()));
        }
        let cells = rows.concat();
        area.points().zip(&cells).for_each(|(at, &element)| self.grid.set(at, element));
        if template.earned == 0 {
            self.open += cells.iter().filter(|cell| cell.is_diamond()).count() as i32;
        }
        self.earned += template.earned * repeats;
        self.templates.push(template);
        Some(())
    }

    /// Puts an element in a corner, where no way to anywhere else leads through it.
    fn place(&mut self, element: Element, within: Rect, rng: &mut Random) -> Option<()> {
        let is_wall = |at| matches!(self.grid.get(at), Wall | Steel);
        let is_dirt = |at| self.grid.get(at) == Dirt;
        let is_corner = |at: Point, side: Heading| {
            let is_clear =
                [at, at + side.opposite(), at + side.turned(-1)].into_iter().all(is_dirt);
            is_clear && is_wall(at + side) && is_wall(at + side.turned(1))
        };
        let corners =
            within.points().filter(|&at| Heading::ALL.into_iter().any(|side| is_corner(at, side)));
        let at = *corners.collect::<Vec<_>>().choose(rng)?;
        self.grid.set(at, element);
        Some(())
    }
}

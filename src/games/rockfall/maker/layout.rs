//! Divides a cave into rooms, and furnishes each with an idea.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::ideas::{IDEAS, Idea};
use crate::console::{Point, Random, Rect};
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::cave::{Grid, Heading};

const SMALLEST_ROOM: Point = Point::new(8, 6);
const LOCKS: [(Element, Element); 3] =
    [(RoundKey, RoundDoor), (PointedKey, PointedDoor), (SquareKey, SquareDoor)];

/// What fills a room around its idea: a rock, or some other thing, by its place from the middle.
const FLOORS: [fn(Point) -> Element; 6] = [
    |at| if at.x % 2 == 0 && at.y % 2 == 0 { Rock } else { Dirt },
    |at| if (at.x.abs() + at.y.abs()) % 4 == 0 { Rock } else { Dirt },
    |at| if at.y % 2 == 0 && at.x % 4 != 0 { Rock } else { Dirt },
    |at| if at.y % 2 == 0 && at.x % 3 == 0 { Wall } else { Dirt },
    |at| if at.y % 2 == 0 { [Space, Space, Rock][at.x.unsigned_abs() as usize % 3] } else { Dirt },
    |at| if (at.x + at.y) % 3 == 0 { Rock } else { Gravel },
];

pub(super) struct Layout {
    pub(super) grid: Grid,
    /// The one that it is most about comes first.
    pub(super) ideas: Vec<&'static Idea>,
    /// The diamonds that can be walked to, and those that must be earned.
    pub(super) open: i32,
    pub(super) earned: i32,
    pub(super) is_locked: bool,
}

/// Two rooms and the wall between them.
fn split(room: Rect, dice: &mut Random) -> Option<([Rect; 2], Rect)> {
    let (slack_x, slack_y) = (room.w - 2 * SMALLEST_ROOM.x, room.h - 2 * SMALLEST_ROOM.y);
    let is_upright =
        slack_x > 0 && (slack_y <= 0 || dice.random_range(0..room.w + room.h) < room.w);
    if is_upright {
        let w = SMALLEST_ROOM.x + dice.random_range(0..slack_x);
        Some((
            [Rect { w, ..room }, Rect { x: room.x + w + 1, w: room.w - w - 1, ..room }],
            Rect { x: room.x + w, w: 1, ..room },
        ))
    } else {
        let h = SMALLEST_ROOM.y + (slack_y > 0).then(|| dice.random_range(0..slack_y))?;
        Some((
            [Rect { h, ..room }, Rect { y: room.y + h + 1, h: room.h - h - 1, ..room }],
            Rect { y: room.y + h, h: 1, ..room },
        ))
    }
}

impl Layout {
    /// `None` if these dice give nothing fit.
    pub(super) fn new(difficulty: u32, dice: &mut Random) -> Option<Self> {
        let (size, count) = [
            (Point::new(28, 16), 3),
            (Point::new(34, 18), 4),
            (Point::new(40, 22), 5),
            (Point::new(40, 22), 6),
            (Point::new(40, 22), 7),
        ][difficulty as usize - 1];
        let is_locked = difficulty > 1 && dice.random_ratio(1, 2);
        let mut layout = Self {
            grid: Grid::filled(size.x, size.y, Steel),
            ideas: Vec::new(),
            open: 0,
            earned: 0,
            is_locked,
        };
        let inside = layout.grid.area().inset(1);
        let (mut halves, divide) = split(inside, dice)?;
        halves.shuffle(dice);
        let (mut rooms, mut walls) = (halves.to_vec(), Vec::new());
        for _ in 2..count + dice.random_range(0..2) {
            rooms.sort_by_key(|room| room.w * room.h);
            let Some((parts, wall)) = split(*rooms.last()?, dice) else { break };
            rooms.splice(rooms.len() - 1.., parts);
            walls.push(wall);
        }

        layout.fill(inside, Dirt);
        let material =
            *[Wall, Wall, Steel, Lava][..if difficulty > 2 { 4 } else { 3 }].choose(dice)?;
        walls.iter().for_each(|&wall| layout.fill(wall, material));
        layout.fill(divide, if is_locked { Steel } else { material });
        for wall in walls {
            layout.pierce(wall, Dirt, dice)?;
            layout.pierce(wall, Dirt, dice);
        }
        let (key, door) = *LOCKS.choose(dice)?;
        layout.pierce(divide, if is_locked { door } else { Dirt }, dice)?;
        rooms.shuffle(dice);
        for room in rooms {
            layout.furnish(room, difficulty, dice)?;
        }

        layout.place(Entrance, halves[0], dice)?;
        layout.place(Exit, halves[1], dice)?;
        if is_locked {
            layout.place(key, halves[0], dice)?;
        }
        if layout.grid.cells().contains(&TrappedDiamond) {
            layout.place(ReleaseKey, inside, dice)?;
        }
        Some(layout)
    }

    fn fill(&mut self, area: Rect, element: Element) {
        area.points().for_each(|at| self.grid.set(at, element));
    }

    fn pierce(&mut self, wall: Rect, with: Element, dice: &mut Random) -> Option<()> {
        let across = if wall.w == 1 { Heading::Right } else { Heading::Down };
        let leads_through = |&at: &Point| {
            [across, across.opposite()].iter().all(|&side| self.grid.get(at + side) == Dirt)
        };
        let at = *wall.points().filter(leads_through).collect::<Vec<_>>().choose(dice)?;
        self.grid.set(at, with);
        Some(())
    }

    /// A ring of dirt is left, by which every doorway can be reached.
    fn furnish(&mut self, room: Rect, difficulty: u32, dice: &mut Random) -> Option<()> {
        let floor = room.inset(1);
        let must_earn = difficulty > 1 && self.ideas.len() < difficulty as usize / 2;
        let fits = |idea: &&Idea| {
            let is_new = self.ideas.iter().all(|used| used.noun != idea.noun);
            is_new
                && idea.difficulty <= difficulty
                && idea.height() <= floor.h
                && idea.repeats(floor.w) > 0
                && (!must_earn || idea.earned > 0)
        };
        // One that fills the room, and has come in lately, is the likelier.
        let weight =
            |idea: &&Idea| idea.difficulty + 1 + 3 * u32::from(idea.height() + 1 >= floor.h);
        let tickets: Vec<_> =
            IDEAS.iter().filter(fits).flat_map(|idea| vec![idea; weight(&idea) as usize]).collect();
        let idea = *tickets.choose(dice)?;
        let repeats = idea.repeats(floor.w).min(if idea.earned > 0 { 12 / idea.earned } else { 5 });
        let (mut rows, pattern) = (idea.cells(repeats), FLOORS.choose(dice)?);
        if dice.random() && !rows.concat().contains(&BeltRight) {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        let area = Rect::around(floor.center(), rows[0].len() as i32, idea.height());
        for at in floor.points().filter(|&at| !area.inset(-1).contains(at)) {
            self.grid.set(at, pattern(at - floor.center()));
        }
        let cells = rows.concat();
        area.points().zip(&cells).for_each(|(at, &element)| self.grid.set(at, element));
        if idea.earned == 0 {
            self.open += cells.iter().filter(|cell| cell.is_diamond()).count() as i32;
        }
        self.earned += idea.earned * repeats;
        self.ideas.push(idea);
        Some(())
    }

    /// In a corner, where no way to anywhere else leads through it.
    fn place(&mut self, element: Element, within: Rect, dice: &mut Random) -> Option<()> {
        let is_wall = |at| matches!(self.grid.get(at), Wall | Steel);
        let is_corner = |at: Point, side: Heading| {
            let is_clear = [side.opposite(), side.turned(-1)]
                .iter()
                .all(|&way| self.grid.get(at + way) == Dirt);
            self.grid.get(at) == Dirt
                && is_wall(at + side)
                && is_wall(at + side.turned(1))
                && is_clear
        };
        let corners =
            within.points().filter(|&at| Heading::ALL.into_iter().any(|side| is_corner(at, side)));
        let at = *corners.collect::<Vec<_>>().choose(dice)?;
        self.grid.set(at, element);
        Some(())
    }
}

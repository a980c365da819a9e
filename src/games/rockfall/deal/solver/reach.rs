//! Where the player can walk from where he stands, and what he would find there.

use crate::console::Point;
use crate::games::rockfall::rules::{Behavior, Cave, Element, Heading, Touch, Traits};

fn roams(element: Element) -> bool {
    use Behavior::*;
    matches!(element.behavior(), Fly(..) | Grazes(_) | Bites(_) | Haunts)
}

/// The step by which a cell is reached, and from where.
#[derive(Clone, Copy)]
struct Arrival {
    from: u32,
    way: Heading,
}

/// The cells that the player can reach, by their index. Each list runs from near to far.
#[derive(Default)]
pub(super) struct ReachMap {
    arrivals: Vec<Option<Arrival>>,
    pub(super) reached: Vec<u32>,
    pub(super) diamonds: Vec<u32>,
    pub(super) exits: Vec<u32>,
    /// Things to pick up, doors that will open, and the cells on top of plates.
    pub(super) prizes: Vec<u32>,
    /// Levers stay in the player's way but answer a push: switches, stones, crates.
    pub(super) levers: Vec<u32>,
    /// Soil that holds something up.
    pub(super) props: Vec<u32>,
}

impl ReachMap {
    /// `first` is the way that is tried first, which picks among paths that are as short.
    pub(super) fn rebuild(&mut self, cave: &Cave, first: Heading) {
        let grid = &cave.grid;
        let Self { reached, diamonds, exits, prizes, levers, props, .. } = self;
        for list in [reached, diamonds, exits, prizes, levers, props] {
            list.clear();
        }
        self.arrivals.clear();
        self.arrivals.resize(grid.cells().len(), None);
        let start = grid.index(cave.player) as u32;
        self.arrivals[start as usize] = Some(Arrival { from: start, way: first });
        self.reached.push(start);
        let mut next = 0;
        while let Some(&from) = self.reached.get(next) {
            next += 1;
            let at = grid.place(from as usize);
            for way in [0, 2, 1, 3].map(|quarters| first.turned(quarters)) {
                self.look(cave, at + way, Arrival { from, way });
            }
        }
    }

    fn look(&mut self, cave: &Cave, at: Point, arrival: Arrival) {
        let grid = &cave.grid;
        let index = grid.index(at);
        if self.arrivals[index].is_some() {
            return;
        }
        let (element, cell) = (grid.cells()[index], index as u32);
        let has_room_beyond = || grid.get(at + arrival.way).is(Traits::EMPTY);
        let is_sideways = || cave.gravity.way.sides().contains(&arrival.way);
        // The list that it belongs on, and whether he can go on through it.
        let (list, is_open) = match element.touch() {
            Touch::Yields if element == Element::Lava => return,
            Touch::Yields | Touch::Crumbles if grid.get(at + Heading::Down).is_plate() => {
                (Some(&mut self.prizes), true)
            }
            Touch::Yields => (None, true),
            Touch::Crumbles => {
                (grid.get(at + cave.gravity.way.opposite()).faller().map(|_| &mut self.props), true)
            }
            Touch::Gem => (Some(&mut self.diamonds), true),
            Touch::Wins => (Some(&mut self.exits), false),
            Touch::Unlocks(key) if cave.inventory.keys[key] == 0 => return,
            Touch::Pocketed(_) | Touch::Unlocks(_) | Touch::Arms(_) => {
                (Some(&mut self.prizes), true)
            }
            Touch::AddsTime | Touch::Beckons => (Some(&mut self.prizes), false),
            Touch::Stone(_) if is_sideways() && has_room_beyond() => {
                (Some(&mut self.levers), false)
            }
            Touch::Shoves | Touch::Bobs if has_room_beyond() => (Some(&mut self.levers), false),
            Touch::Throws(_) => (Some(&mut self.levers), false),
            Touch::Teleports => return self.teleport(cave, arrival),
            Touch::Blocks if element.is_exit() => (Some(&mut self.exits), false),
            // They will have moved on.
            Touch::Blocks if roams(element) => (None, true),
            Touch::Blocks | Touch::Stone(_) | Touch::Shoves | Touch::Bobs => return,
        };
        if let Some(list) = list {
            list.push(cell);
        }
        self.arrivals[index] = Some(arrival);
        if is_open {
            self.reached.push(cell);
        }
    }

    fn teleport(&mut self, cave: &Cave, arrival: Arrival) {
        let outlet = cave.grid.teleport_outlet(arrival.from as usize, arrival.way.step());
        if let Some(outlet) = outlet {
            self.look(cave, outlet, arrival);
        }
    }

    /// Returns the way to a cell that is on one of the lists.
    pub(super) fn path(&self, mut to: u32) -> Vec<Heading> {
        let mut path = Vec::new();
        while let Some(Arrival { from, way }) =
            self.arrivals[to as usize].filter(|it| it.from != to)
        {
            path.push(way);
            to = from;
        }
        path.reverse();
        path
    }
}

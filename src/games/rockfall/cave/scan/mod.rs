//! One pass over the cave in reading order, in which each thing acts in place.

mod blasts;
mod bubbles;
mod creatures;
mod falling;
mod growing;
mod machines;
mod player;
mod pushing;
mod stalkers;
mod tools;
mod using;

use super::Element::{self, *};
use super::{Cave, Happening, Heading, Physics, Role, Sought, Stick, Traits};
use crate::console::Point;

/// What a pass found, for the timers that follow it.
#[derive(Default)]
pub(super) struct Tally {
    /// Microseconds that an original machine would have spent.
    pub(super) cost: u32,
    /// For each strain.
    pub(super) amoeba_cells: [u32; 2],
    pub(super) amoeba_has_room: [bool; 2],
    pub(super) player_seen: bool,
    pub(super) doll_touched: bool,
    /// Something has been written that ages again after the scan.
    pub(super) has_debris: bool,
}

struct Scan<'a> {
    cave: &'a mut Cave,
    physics: &'a Physics,
    stick: Stick,
    tally: Tally,
    /// Entrances open only on every other visit.
    entrance_waits: bool,
    /// The first game's bug, by which a working magic wall makes the amoeba look enclosed.
    amoeba_fooled: bool,
}

pub(super) fn run(cave: &mut Cave, physics: &Physics, mut stick: Stick) -> Tally {
    if !physics.diagonal && stick.toward.x != 0 {
        stick.toward.y = 0;
    }
    stick.grab &= physics.laws.player_can_grab;
    let (width, height) = (cave.grid.width, cave.grid.height);
    let margin = i32::from(!physics.scan_border);
    let entrance_waits = cave.steps % 2 == 1;
    // A cave may be built with debris in it.
    let tally = Tally { has_debris: cave.steps == 1, ..Tally::default() };
    let mut scan = Scan { cave, physics, stick, tally, entrance_waits, amoeba_fooled: false };
    scan.cave.hammering -= i32::from(scan.cave.hammering > 0);
    if stick.self_destruct {
        scan.self_destruct();
    }
    scan.mend_walls();
    for y in margin..height - margin {
        let start = (y * width) as usize;
        let (mut next, end) = (start, start + width as usize);
        // A cell that is written ahead of the scan must be seen, so each search starts afresh.
        while let Some(idle) = scan.cave.grid.cells[next..end].iter().position(|it| it.acts()) {
            let index = next + idle;
            scan.visit(scan.cave.grid.cells[index], index, Point::new((index - start) as i32, y));
            next = index + 1;
        }
    }
    scan.tally
}

impl Scan<'_> {
    fn visit(&mut self, element: Element, index: usize, at: Point) {
        if !self.cave.fresh[index] {
            self.tally.cost += element.cost();
            // Most of what could act is a rock that lies on dirt, and this is the quick way past it.
            let below = self.cave.grid.cells.get(index + self.cave.grid.width as usize);
            let is_settled = matches!(element, Rock | Diamond)
                && matches!(below, Some(Dirt | Steel))
                && self.cave.pull.way == Heading::Down;
            if is_settled {
                return;
            }
            self.act(element, at);
        }
        if !self.physics.laws.moved_things_stay_fresh {
            self.cave.fresh[index] = false;
        }
    }

    #[inline(never)]
    fn act(&mut self, element: Element, at: Point) {
        match element.role() {
            Role::Inert => {}
            Role::Becomes(next) => self.write(at, next),
            Role::Leaves(effect) => self.write(at, self.physics[effect]),
            Role::Opens(open) if self.cave.exit_open => self.write(at, open),
            Role::AwaitsRelease if self.cave.pockets.release_key => self.write(at, Diamond),
            Role::Opens(_) | Role::AwaitsRelease => {}
            Role::Hatches => self.entrance(at),
            Role::IsBorn(next) => self.be_born(at, next),
            Role::Digs(gear) => self.player(at, element, gear),
            Role::Stirs => self.stir(at),
            Role::Hammers => self.hammer(at),
            Role::Pounds => self.pound(at),
            Role::Rests(faller) => self.rest(at, faller),
            Role::Falls(faller) => self.fall(at, element, faller),
            Role::Lurks => self.lurk(at),
            Role::Plunges => self.plunge(at),
            Role::Waits => self.wait(at),
            Role::Chases => self.chase(at),
            Role::Fly(species, heading) => self.fly(at, species, heading),
            Role::Bites(heading) => self.bite(at, heading),
            Role::Grazes(heading) => self.graze(at, heading),
            Role::Starves(next) => self.starve(at, next),
            Role::Haunts => self.haunt(at),
            Role::Grows(strain) => self.amoeba(at, element, strain),
            Role::Expands(growth) => self.expand(at, element, growth),
            Role::Corrodes => self.corrode(at),
            Role::Floods => self.flood(at),
            Role::Seeps => self.slime(at),
            Role::Floats(next) => self.float(at, next),
            Role::Blows => self.blow(at),
            Role::Replicates => self.replicate(at),
            Role::Conveys(way) => self.convey(at, way),
            Role::GoesOff => self.small_blast(at, Heading::ALL.map(Heading::step), BombBlast1),
            Role::Explodes => self.blast(at),
            Role::Streaks(heading) => self.streak(at, element, heading),
            Role::Surprises => self.surprise(at),
        }
    }

    /// What is at `at`, unless it is fresh.
    fn seen(&self, at: Point) -> Option<Element> {
        let index = self.cave.grid.index(at);
        (!self.cave.fresh[index]).then(|| self.cave.grid.cells[index])
    }

    fn is(&self, at: Point, traits: Traits) -> bool {
        self.seen(at).is_some_and(|element| element.is(traits))
    }

    fn empty(&self, at: Point) -> bool {
        self.cave.grid.get(at).is(Traits::EMPTY)
    }

    fn holds(&self, at: Point, sought: Sought) -> bool {
        let index = self.cave.grid.index(at);
        (self.cave.grid.cells[index], self.cave.fresh[index]) == (sought.element, sought.is_fresh)
    }

    /// All soils are alike, and lava is like space, but nothing is like lava.
    fn is_like(&self, at: Point, sought: Sought) -> bool {
        match sought.element {
            Lava => false,
            Space => self.empty(at),
            soil if soil.is(Traits::SOIL) && !sought.is_fresh => self.is(at, Traits::SOIL),
            _ => self.holds(at, sought),
        }
    }

    /// Gravity, for what the first games took to fall down.
    fn old_gravity(&self) -> Heading {
        if self.physics.gravity.affects_all { self.cave.pull.way } else { Heading::Down }
    }

    fn write(&mut self, at: Point, element: Element) {
        let index = self.cave.grid.index(at);
        if self.cave.grid.cells[index] == Lava {
            return self.tell(Happening::Sank, at);
        } else if element == Nothing && self.physics.laws.none_writes_nothing {
            return;
        }
        self.cave.grid.cells[index] = element;
        self.cave.fresh[index] = element.is(Traits::FRESH);
        self.tally.has_debris |=
            matches!(element, TimePenalty | Explosion1 | DiamondBirth1 | LitBomb1);
        if element.is(Traits::PLAYER) {
            self.cave.tracker.note_player(index);
        }
    }

    fn slide(&mut self, from: Point, by: Point, element: Element) {
        self.arrive(from + by, by, element);
        self.write(from, Space);
    }

    /// Writes something that is to be shown coming by a step.
    fn arrive(&mut self, at: Point, by: Point, element: Element) {
        self.write(at, element);
        if self.cave.grid.get(at) != Lava {
            self.tell(Happening::Slid(by), at);
        }
    }

    fn tell(&mut self, happening: Happening, at: Point) {
        self.cave.happenings.push((happening, at));
    }
}

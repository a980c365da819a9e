//! One pass over the cave in reading order, in which each thing acts in place.

use super::Element::{self, *};
use super::{
    Behavior, Cave, CaveEvent, CaveEvents, ElementMatch, Heading, Physics, StepInput, Traits,
};
use crate::console::{BySeat, Point};

/// What a pass found, for the timers that follow it.
#[derive(Default)]
pub(super) struct ScanResult {
    /// Microseconds that an original machine would have spent.
    pub(super) cost: u32,
    /// Each strain has a count of its own.
    pub(super) amoeba_cells: [u32; 2],
    pub(super) amoeba_has_room: [bool; 2],
    pub(super) player_seen: bool,
    pub(super) doll_touched: bool,
    /// Something has been written that ages again after the scan.
    pub(super) has_debris: bool,
    pub(super) events: CaveEvents,
}

pub(super) struct Scan<'a> {
    pub(super) cave: &'a mut Cave,
    pub(super) physics: &'a Physics,
    pub(super) stick: StepInput,
    /// Each of a pair has an order until he has acted on it.
    pub(super) orders: BySeat<Option<StepInput>>,
    pub(super) result: ScanResult,
    /// Entrances open only on every other visit.
    pub(super) entrance_waits: bool,
    /// The first game's bug, by which a working magic wall makes the amoeba look enclosed.
    pub(super) amoeba_fooled: bool,
}

/// Returns a stick without what the cave does not allow.
fn allowed(mut stick: StepInput, physics: &Physics) -> StepInput {
    if !physics.diagonal && stick.toward.x != 0 {
        stick.toward.y = 0;
    }
    stick.grab &= physics.laws.player_can_grab;
    stick
}

pub(super) fn run(cave: &mut Cave, physics: &Physics, input: StepInput) -> ScanResult {
    let (stick, orders) = (allowed(input, physics), BySeat::default());
    let (width, height) = (cave.grid.width, cave.grid.height);
    let margin = i32::from(!physics.scan_border);
    let entrance_waits = cave.steps % 2 == 1;
    let events = Vec::with_capacity(32);
    // A cave may be built with debris in it.
    let result = ScanResult { has_debris: cave.steps == 1, events, ..ScanResult::default() };
    let mut scan =
        Scan { cave, physics, stick, orders, result, entrance_waits, amoeba_fooled: false };
    scan.cave.hammering -= i32::from(scan.cave.hammering > 0);
    if stick.self_destruct {
        scan.self_destruct();
    }
    scan.mend_walls();
    scan.give_orders(BySeat::new(|seat| allowed(input.of(seat), physics)));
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
    scan.result
}

impl Scan<'_> {
    fn visit(&mut self, element: Element, index: usize, at: Point) {
        if !self.cave.fresh[index] {
            self.result.cost += element.cost();
            // Most of what could act is a rock that lies on dirt, and this is the quick way past it.
            let below = self.cave.grid.cells.get(index + self.cave.grid.width as usize);
            let is_settled = matches!(element, Rock | Diamond)
                && matches!(below, Some(Dirt | Steel))
                && self.cave.gravity.way == Heading::Down;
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
        if let Some(pair) = &self.cave.pair
            && element.is(Traits::PLAYER.and(Traits::VICTIM))
        {
            return self.act_in_pair(*pair, at);
        }
        match element.behavior() {
            Behavior::Inert => {}
            Behavior::Becomes(next) => self.write(at, next),
            Behavior::Leaves(effect) => self.write(at, self.physics[effect]),
            Behavior::Opens(open) if self.cave.exit_open => self.write(at, open),
            Behavior::AwaitsRelease if self.cave.inventory.release_key => self.write(at, Diamond),
            Behavior::Opens(_) | Behavior::AwaitsRelease => {}
            Behavior::Hatches => self.entrance(at),
            Behavior::IsBorn(next) => self.be_born(at, next),
            Behavior::Digs(gear) => self.player(at, element, gear),
            Behavior::Stirs => self.stir(at),
            Behavior::Hammers => self.hammer(at),
            Behavior::Pounds => self.pound(at),
            Behavior::Rests(faller) => self.rest(at, faller),
            Behavior::Falls(faller) => self.fall(at, element, faller),
            Behavior::Lurks => self.lurk(at),
            Behavior::Plunges => self.plunge(at),
            Behavior::Waits => self.wait(at),
            Behavior::Chases => self.chase(at),
            Behavior::Fly(species, heading) => self.fly(at, species, heading),
            Behavior::Bites(heading) => self.bite(at, heading),
            Behavior::Grazes(heading) => self.graze(at, heading),
            Behavior::Starves(next) => self.starve(at, next),
            Behavior::Haunts => self.haunt(at),
            Behavior::Grows(strain) => self.amoeba(at, element, strain),
            Behavior::Expands(growth) => self.expand(at, element, growth),
            Behavior::Corrodes => self.corrode(at),
            Behavior::Floods => self.flood(at),
            Behavior::Seeps => self.slime(at),
            Behavior::Floats(next) => self.float(at, next),
            Behavior::Blows => self.blow(at),
            Behavior::Replicates => self.replicate(at),
            Behavior::Conveys(way) => self.convey(at, way),
            Behavior::GoesOff => self.small_blast(at, Heading::ALL.map(Heading::step), BombBlast1),
            Behavior::Explodes => self.blast(at),
            Behavior::Streaks(heading) => self.streak(at, element, heading),
            Behavior::Surprises => self.surprise(at),
        }
    }

    /// Returns the element in a cell, unless it is fresh.
    pub(super) fn seen(&self, at: Point) -> Option<Element> {
        let index = self.cave.grid.index(at);
        (!self.cave.fresh[index]).then(|| self.cave.grid.cells[index])
    }

    pub(super) fn is(&self, at: Point, traits: Traits) -> bool {
        self.seen(at).is_some_and(|element| element.is(traits))
    }

    pub(super) fn empty(&self, at: Point) -> bool {
        self.cave.grid.get(at).is(Traits::EMPTY)
    }

    pub(super) fn holds(&self, at: Point, sought: ElementMatch) -> bool {
        let index = self.cave.grid.index(at);
        (self.cave.grid.cells[index], self.cave.fresh[index]) == (sought.element, sought.is_fresh)
    }

    /// All soils are alike, and lava is like space, but nothing is like lava.
    pub(super) fn is_like(&self, at: Point, sought: ElementMatch) -> bool {
        match sought.element {
            Lava => false,
            Space => self.empty(at),
            soil if soil.is(Traits::SOIL) && !sought.is_fresh => self.is(at, Traits::SOIL),
            _ => self.holds(at, sought),
        }
    }

    /// Returns the gravity for those things that the first games always let fall down.
    pub(super) fn old_gravity(&self) -> Heading {
        if self.physics.gravity.affects_all { self.cave.gravity.way } else { Heading::Down }
    }

    pub(super) fn write(&mut self, at: Point, element: Element) {
        let index = self.cave.grid.index(at);
        if self.cave.grid.cells[index] == Lava {
            return self.emit(CaveEvent::Sank, at);
        } else if element == Nothing && self.physics.laws.compat.none_writes_nothing {
            return;
        }
        self.cave.grid.cells[index] = element;
        self.cave.fresh[index] = element.is(Traits::FRESH);
        self.result.has_debris |=
            matches!(element, TimePenalty | Explosion1 | DiamondBirth1 | LitBomb1);
        if element.is(Traits::PLAYER) {
            self.cave.tracker.note_player(index);
        }
    }

    pub(super) fn slide(&mut self, from: Point, by: Point, element: Element) {
        self.arrive(from + by, by, element);
        self.write(from, Space);
    }

    /// Writes something that is to be shown coming by a step.
    pub(super) fn arrive(&mut self, at: Point, by: Point, element: Element) {
        self.write(at, element);
        if self.cave.grid.get(at) != Lava {
            self.emit(CaveEvent::Slid(by), at);
        }
    }

    pub(super) fn emit(&mut self, event: CaveEvent, at: Point) {
        self.result.events.push((event, at));
    }
}

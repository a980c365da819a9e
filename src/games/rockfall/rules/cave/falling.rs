//! Things that fall: rolling, landing, and passing through magic walls and slime.

use super::Element::{self, *};
use super::{
    AmoebaState, CaveEvent, ElementMatch, Faller, Heading, MagicState, Scan, Strain, Traits,
};
use crate::console::Point;

/// What a faller does to the things that it meets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FallImpact {
    Crushing,
    Precious,
    Knocking,
    Explosive,
    Soft,
}

fn impact(faller: Faller) -> FallImpact {
    match faller {
        Faller::Rock | Faller::MegaRock | Faller::FlyingRock => FallImpact::Crushing,
        Faller::Diamond | Faller::FlyingDiamond => FallImpact::Precious,
        Faller::Nut => FallImpact::Knocking,
        Faller::Nitro => FallImpact::Explosive,
        Faller::Clod | Faller::LooseDirt => FallImpact::Soft,
    }
}

impl Scan<'_> {
    /// Returns the way that a thing falls, or `None` while gravity is suspended.
    fn way_of(&self, faller: Faller) -> Option<Heading> {
        let flies = matches!(faller, Faller::FlyingRock | Faller::FlyingDiamond);
        (!self.cave.gravity.is_suspended)
            .then(|| self.cave.gravity.way.turned(2 * i32::from(flies)))
    }

    /// Returns the way that a thing can move: straight ahead, or off something sloped.
    pub(super) fn way_to_tumble(&self, at: Point, ahead: Heading) -> Option<Heading> {
        let obstacle = self.seen(at + ahead)?;
        if obstacle.is(Traits::EMPTY) {
            return Some(ahead);
        } else if !self.physics.laws.things_roll || !obstacle.is(Traits::sloping(ahead.opposite()))
        {
            return None;
        }
        let is_free = |&side: &Heading| {
            obstacle.is(Traits::sloping(side))
                && self.empty(at + side)
                && self.empty(at + side + ahead)
        };
        ahead.sides().into_iter().find(is_free)
    }

    pub(super) fn rest(&mut self, at: Point, faller: Faller) {
        if let Some(way) = self.way_of(faller).and_then(|ahead| self.way_to_tumble(at, ahead)) {
            self.slide(at, way.step(), self.physics[faller].starting);
        }
    }

    pub(super) fn fall(&mut self, at: Point, element: Element, faller: Faller) {
        let Some(ahead) = self.way_of(faller) else { return };
        let (target, physics) = (at + ahead, self.physics);
        match (impact(faller), self.seen(target)) {
            (_, Some(Space | Lava)) => self.slide(at, ahead.step(), element),
            (_, Some(Player)) if physics.laws.death_is_quiet => {
                self.kill(target);
                self.slide(at, ahead.step(), element);
            }
            (FallImpact::Crushing, Some(Diamond)) if physics.laws.rocks_burst_diamonds => {
                self.burst(target)
            }
            (FallImpact::Crushing, Some(Doll)) if physics.doll.crushable => self.crush_doll(target),
            (FallImpact::Precious, Some(Doll)) if physics.doll.collects_diamonds => {
                self.write(at, Space);
                self.collect(at, 1);
            }
            (FallImpact::Crushing, Some(Nut | FallingNut)) => {
                self.land(at, faller);
                self.write(target, physics.cracked_nut);
                self.emit(CaveEvent::Cracked, target);
            }
            (FallImpact::Soft, _) => self.roll_on(at, element, faller, ahead),
            (_, Some(MagicWall)) => self.mill(at, ahead, physics[faller].through_magic_wall),
            (FallImpact::Explosive, _) if self.is(target, Traits::SOIL) => self.land(at, faller),
            (FallImpact::Explosive, _) => self.blast(at),
            _ if self.is(target, Traits::VICTIM) => self.crush(target),
            (FallImpact::Crushing | FallImpact::Precious | FallImpact::Knocking, _) => {
                self.roll_on(at, element, faller, ahead)
            }
        }
    }

    fn crush(&mut self, victim: Point) {
        if let Some(species) = self.cave.grid.get(victim).species() {
            self.emit(CaveEvent::Crushed(species), victim);
        }
        self.blast(victim);
    }

    fn roll_on(&mut self, at: Point, element: Element, faller: Faller, ahead: Heading) {
        match self.way_to_tumble(at, ahead) {
            Some(way) => self.slide(at, way.step(), element),
            None => self.land(at, faller),
        }
    }

    fn land(&mut self, at: Point, faller: Faller) {
        self.write(at, self.physics[faller].landing);
        // It has not moved, so the player may still push or take it in this step.
        self.cave.fresh[self.cave.grid.index(at)] = false;
        self.emit(CaveEvent::Landed(faller), at);
    }

    fn mill(&mut self, at: Point, ahead: Heading, product: Element) {
        if self.cave.magic == MagicState::Dormant {
            self.cave.magic = MagicState::Active;
        }
        let outlet = at + ahead + ahead;
        if self.cave.magic == MagicState::Active && self.empty(outlet) {
            self.arrive(outlet, ahead.step(), product);
        }
        self.write(at, Space);
        self.emit(CaveEvent::Milled, at + ahead);
        self.amoeba_fooled |= self.physics.magic_wall.breaks_scan
            && self.cave.colonies[Strain::First as usize].state == AmoebaState::Awake;
    }

    pub(super) fn slime(&mut self, at: Point) {
        let (rules, level) = (&self.physics.slime, self.cave.level);
        let gives = match rules.predictable {
            true => self.cave.c64.next() & rules.mask[level] as u32 == 0,
            false => self.cave.twister.chance(rules.permeability[level]),
        };
        let pass = |input, output| (ElementMatch::plain(input), output);
        let (down, up) = (self.cave.gravity.way, self.cave.gravity.way.opposite());
        if gives && self.empty(at + down) {
            let unchanged = [WaitingRock, ChasingRock].map(|rock| pass(rock, rock));
            self.seep(at, down, rules.passes.into_iter().chain(unchanged));
        } else if gives && self.empty(at + up) {
            let rising = [
                pass(Bubble, Bubble1),
                pass(FlyingRock, FallingFlyingRock),
                pass(FlyingDiamond, FallingFlyingDiamond),
            ];
            self.seep(at, up, rising.into_iter());
        }
    }

    fn seep(
        &mut self,
        at: Point,
        way: Heading,
        mut passes: impl Iterator<Item = (ElementMatch, Element)>,
    ) {
        let inlet = at + way.opposite();
        if let Some((_, output)) = passes.find(|&(input, _)| self.holds(inlet, input)) {
            self.arrive(at + way, way.step(), output);
            self.write(inlet, Space);
            self.emit(CaveEvent::Seeped, at);
        }
    }
}

//! The creatures that roam by themselves: flies, cows, biters and ghosts.

use super::Element::{self, *};
use super::{CaveEvent, ElementMatch, Heading, Scan, Species, Traits};
use crate::console::Point;

const COWS: [Element; 4] = [CowLeft, CowUp, CowRight, CowDown];
const BITERS: [Element; 4] = [BiterLeft, BiterUp, BiterRight, BiterDown];

/// The turn that a creature tries first, and the one that it makes when it is stuck, in quarters
/// clockwise. In between it tries straight on.
type TurnRule = (i32, i32);
const KEEPS_LEFT: TurnRule = (-1, 1);
const KEEPS_RIGHT: TurnRule = (1, -1);
const GOES_STRAIGHT: TurnRule = (0, -1);

impl Scan<'_> {
    pub(super) fn fly(&mut self, at: Point, species: Species, named: Heading) {
        self.result.doll_touched |=
            Heading::ALL.iter().any(|&side| self.cave.grid.get(at + side) == Doll);
        if self.is_irritated(at) {
            return self.blast(at);
        }
        let turns = match species {
            Species::Firefly | Species::Moth => KEEPS_LEFT,
            Species::Butterfly | Species::Beetle | Species::Stonefly => KEEPS_RIGHT,
            Species::Dragonfly => GOES_STRAIGHT,
        };
        self.roam(at, species.forms(), named, turns);
    }

    /// The bare player irritates even while he is fresh.
    fn is_irritated(&self, at: Point) -> bool {
        Heading::ALL.iter().any(|&side| {
            self.is(at + side, Traits::IRRITANT) || self.cave.grid.get(at + side) == Player
        })
    }

    /// Moves a creature. Under reversal it travels against its name, and its turns are mirrored.
    fn roam(&mut self, at: Point, forms: [Element; 4], named: Heading, (first, stuck): TurnRule) {
        let (flip, mirror) = if self.cave.switches.flies_reversed { (2, -1) } else { (0, 1) };
        let (ahead, form) = (named.turned(flip), |way: Heading| forms[way.turned(flip) as usize]);
        match [ahead.turned(first * mirror), ahead].into_iter().find(|&way| self.empty(at + way)) {
            Some(way) => self.slide(at, way.step(), form(way)),
            None => {
                self.write(at, form(ahead.turned(stuck * mirror)));
                self.emit(CaveEvent::Turned, at);
            }
        }
    }

    fn has_room(&self, at: Point) -> bool {
        Heading::ALL.iter().any(|&side| self.empty(at + side))
    }

    pub(super) fn graze(&mut self, at: Point, named: Heading) {
        if self.has_room(at) {
            return self.roam(at, COWS, named, KEEPS_LEFT);
        }
        self.write(at, PennedCow1);
        self.emit(CaveEvent::Lowed, at);
    }

    pub(super) fn starve(&mut self, at: Point, next: Element) {
        self.write(at, if self.has_room(at) { CowLeft } else { next });
    }

    pub(super) fn bite(&mut self, at: Point, heading: Heading) {
        if self.cave.timers.biters != 0 {
            return;
        }
        let [dirt, space, rock] = [Dirt, Space, Rock].map(ElementMatch::plain);
        let foods = [dirt, self.physics.biter_food, space, rock];
        let mut menu =
            foods.into_iter().flat_map(|food| [0, -1, 1].map(|turn| (food, heading.turned(turn))));
        let Some((food, way)) = menu.find(|&(food, way)| self.is_like(at + way, food)) else {
            return self.write(at, BITERS[heading.turned(1) as usize]);
        };
        self.slide(at, way.step(), BITERS[way as usize]);
        if food == rock {
            self.arrive(at, way.opposite().step(), Rock);
        }
        if food.element != Space {
            self.emit(CaveEvent::Bit, at);
        }
    }

    pub(super) fn haunt(&mut self, at: Point) {
        if self.is_irritated(at) {
            let corners = Heading::ALL.map(|side| side.step() + side.turned(1));
            return self.small_blast(at, corners, GhostBlast1);
        }
        for _ in 0..4 {
            let way = self.cave.twister.heading();
            if self.empty(at + way) {
                return self.slide(at, way.step(), Ghost);
            }
        }
    }
}

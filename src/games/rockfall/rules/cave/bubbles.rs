//! Bubbles, which rise slowly and turn into clocks.

use super::Element::{self, *};
use super::{CaveEvent, Heading, Scan, Traits};
use crate::console::Point;

impl Scan<'_> {
    pub(super) fn float(&mut self, at: Point, next: Option<Element>) {
        let (up, sides) = (self.old_gravity().opposite(), self.old_gravity().sides());
        if [up, sides[0], sides[1]]
            .into_iter()
            .any(|side| self.is_like(at + side, self.physics.pops_bubbles))
        {
            self.write(at, ClockBirth1);
            return self.emit(CaveEvent::Popped, at);
        }
        let ceiling = self.cave.grid.get(at + up);
        let (way, arrival) = if ceiling.is(Traits::EMPTY) {
            (Some(up), Bubble1)
        } else if ceiling.is(Traits::BRITTLE) && ceiling.is(Traits::sloping(up)) {
            let is_free = |&side: &Heading| {
                ceiling.is(Traits::sloping(side))
                    && self.empty(at + side)
                    && self.empty(at + side + up)
            };
            (sides.into_iter().find(is_free), Bubble8)
        } else {
            return self.write(at, Bubble1);
        };
        match (way, next) {
            (None, _) => {}
            (Some(_), Some(next)) => self.write(at, next),
            (Some(way), None) => {
                self.slide(at, way.step(), arrival);
                self.emit(CaveEvent::Bubbled, at);
            }
        }
    }

    pub(super) fn blow(&mut self, at: Point) {
        let up = self.old_gravity().opposite();
        if self.empty(at + up) {
            self.arrive(at + up, up.step(), Bubble);
            self.write(at, SteelBirth1);
            self.emit(CaveEvent::Bubbled, at);
        }
    }
}

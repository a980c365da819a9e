//! Replicators and belts.

use super::Element::*;
use super::{CaveEvent, Heading, Scan, Traits};
use crate::console::Point;

impl Scan<'_> {
    pub(super) fn replicate(&mut self, at: Point) {
        let (cave, down) = (&self.cave, self.cave.gravity.way);
        let is_due = cave.timers.replicators == 0
            && cave.switches.replicators_on
            && !cave.gravity.is_suspended;
        let model = self
            .seen(at + down.opposite())
            .filter(|&model| model != Space && !model.is(Traits::PLAYER));
        if let Some(model) = model.filter(|_| is_due && self.empty(at + down)) {
            self.arrive(at + down, down.step(), model);
            self.emit(CaveEvent::Replicated, at);
        }
    }

    pub(super) fn convey(&mut self, at: Point, named: Heading) {
        let (above, below) = match self.cave.gravity.way {
            _ if !self.cave.switches.belts_on || self.cave.gravity.is_suspended => return,
            Heading::Left | Heading::Right => return,
            Heading::Down => (Traits::HEAVY, Traits::BUOYANT),
            Heading::Up => (Traits::BUOYANT, Traits::HEAVY),
        };
        let way = if self.cave.switches.belts_reversed { named.opposite() } else { named };
        for (cargo, kind, way) in
            [(at + Heading::Up, above, way), (at + Heading::Down, below, way.opposite())]
        {
            if self.is(cargo, kind) && self.empty(cargo + way) {
                self.slide(cargo, way.step(), self.cave.grid.get(cargo));
                self.emit(CaveEvent::Conveyed, at);
            }
        }
    }
}

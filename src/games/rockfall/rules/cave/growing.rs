//! Things that spread: amoeba and mould, expanding walls, acid and water.

use super::Element::{self, *};
use super::{AmoebaState, CERTAIN, CaveEvent, Growth, Heading, Scan, Strain, Traits};
use crate::console::Point;

impl Scan<'_> {
    pub(super) fn amoeba(&mut self, at: Point, element: Element, strain: Strain) {
        let (rules, own) = (&self.physics[strain], strain as usize);
        if strain == Strain::First && self.amoeba_fooled && !self.result.amoeba_has_room[own] {
            return self.write(at, rules.enclosed);
        }
        self.result.amoeba_cells[own] += 1;
        let touches_amoeba =
            || Heading::ALL.iter().any(|&side| self.seen(at + side) == Some(Amoeba));
        if strain == Strain::Second && self.physics.amoeba_sets_off_mould && touches_amoeba() {
            return self.blast(at);
        }
        match self.cave.colonies[own].state {
            AmoebaState::TooBig => return self.write(at, rules.too_big),
            AmoebaState::Enclosed => {
                self.write(at, rules.enclosed);
                return self.emit(CaveEvent::AmoebaEnclosed, at);
            }
            AmoebaState::Asleep | AmoebaState::Awake => {}
        }
        if !self.result.amoeba_has_room[own]
            && Heading::ALL.iter().any(|&side| self.is_edible(at + side))
        {
            self.result.amoeba_has_room[own] = true;
            self.cave.colonies[own].state = AmoebaState::Awake;
        }
        let colony = self.cave.colonies[own];
        let grows = colony.state == AmoebaState::Awake
            && self.cave.twister.chance(rules.growth[usize::from(colony.is_fast)]);
        if grows {
            let target = at + self.cave.twister.heading();
            if self.is_edible(target) {
                self.write(target, element);
                self.emit(CaveEvent::AmoebaGrew, target);
            }
        }
    }

    fn is_edible(&self, at: Point) -> bool {
        self.seen(at).is_some_and(|element| element == Space || element.is(Traits::SOIL))
    }

    pub(super) fn expand(&mut self, at: Point, wall: Element, growth: Growth) {
        let (sides, most): (&[Heading], _) = match (growth, self.cave.switches.walls_swapped) {
            (Growth::Everywhere, _) => (&Heading::ALL, 4),
            (Growth::Across, false) | (Growth::UpAndDown, true) => {
                (&[Heading::Left, Heading::Right], 1)
            }
            (Growth::Across, true) | (Growth::UpAndDown, false) => {
                (&[Heading::Up, Heading::Down], 1)
            }
        };
        let mut grown = 0;
        for &side in sides {
            if grown < most && self.empty(at + side) {
                grown += 1;
                self.spread(at, side, wall, CaveEvent::WallGrew);
                if self.cave.grid.get(at + side) == wall {
                    self.emit(CaveEvent::Slid(side.step()), at + side);
                }
            }
        }
    }

    /// Spreads into a cell, unless that is lava, where the event would else be heard for ever.
    fn spread(&mut self, from: Point, side: Heading, element: Element, event: CaveEvent) {
        if self.cave.grid.get(from + side) != Lava {
            self.write(from + side, element);
            self.emit(event, from + side);
        }
    }

    pub(super) fn corrode(&mut self, at: Point) {
        let rules = &self.physics.acid;
        // Not less than, so that even a chance of 0 can pass.
        if self.cave.twister.below(CERTAIN) <= rules.chance {
            self.write(at, rules.leaves);
            for side in Heading::ALL {
                if self.is_like(at + side, rules.food) {
                    self.spread(at, side, Acid, CaveEvent::Corroded);
                }
            }
        }
    }

    pub(super) fn flood(&mut self, at: Point) {
        for side in Heading::ALL {
            if self.empty(at + side) && !(side == Heading::Down && self.physics.water_never_falls) {
                self.spread(at, side, Water1, CaveEvent::Flooded);
            }
        }
    }
}

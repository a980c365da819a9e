//! Plates, and the gates that stand open while something weighs on a plate with their sign.

use super::Element::{self, *};
use super::{Cave, CaveEvent, CaveEvents, Grid, Heading, Traits};
use crate::console::Point;

/// The elements that bear one sign.
struct Sign {
    plate: Element,
    pressed: Element,
    gate: Element,
}

const SIGNS: [Sign; 2] = [
    Sign { plate: SunPlate, pressed: PressedSunPlate, gate: SunGate },
    Sign { plate: MoonPlate, pressed: PressedMoonPlate, gate: MoonGate },
];

/// An open gate is air, so the cave remembers where its gates and plates were built.
#[derive(Debug, Clone, Default)]
pub(super) struct Gates {
    /// Each plate has its cell's index, and its sign's.
    plates: Vec<(usize, usize)>,
    gates: Vec<(usize, usize)>,
}

impl Gates {
    pub(super) fn find(grid: &Grid) -> Self {
        let all = |bears: fn(&Sign, Element) -> bool| {
            let signed = |(cell, &element): (usize, &Element)| {
                Some((cell, SIGNS.iter().position(|sign| bears(sign, element))?))
            };
            grid.cells.iter().enumerate().filter_map(signed).collect()
        };
        Self {
            plates: all(|sign, it| it == sign.plate || it == sign.pressed),
            gates: all(|sign, it| it == sign.gate),
        }
    }
}

impl Element {
    pub(crate) fn is_plate(self) -> bool {
        SIGNS.iter().any(|sign| self == sign.plate || self == sign.pressed)
    }

    fn presses_plates(self) -> bool {
        self.is(Traits::PLAYER) || self.is(Traits::HEAVY) || self == Crate
    }
}

impl Cave {
    pub(crate) fn has_gates(&self) -> bool {
        !self.gates.gates.is_empty()
    }

    /// Yields the place of each gate that is open, with the element that it is when shut.
    pub(crate) fn open_gates(&self) -> impl Iterator<Item = (Point, Element)> {
        let all = self.gates.gates.iter().map(|&(cell, sign)| (cell, SIGNS[sign].gate));
        all.filter(|&(cell, gate)| self.grid.cells[cell] != gate)
            .map(|(cell, gate)| (self.grid.place(cell), gate))
    }

    /// A gate shuts only on air, so it crushes nothing, and whatever is in it holds it open.
    pub(super) fn run_gates(&mut self, events: &mut CaveEvents) {
        let (grid, mut is_open) = (&mut self.grid, [false; SIGNS.len()]);
        for &(cell, sign) in &self.gates.plates {
            if grid.cells[cell].is_plate() {
                let is_pressed = grid.get(grid.place(cell) + Heading::Up).presses_plates();
                grid.cells[cell] = if is_pressed { SIGNS[sign].pressed } else { SIGNS[sign].plate };
                is_open[sign] |= is_pressed;
            }
        }
        for &(cell, sign) in &self.gates.gates {
            let (before, after, event) = match is_open[sign] {
                true => (SIGNS[sign].gate, Space, CaveEvent::Unlocked),
                false => (Space, SIGNS[sign].gate, CaveEvent::Switched),
            };
            if grid.cells[cell] == before {
                grid.cells[cell] = after;
                events.push((event, grid.place(cell)));
            }
        }
    }
}

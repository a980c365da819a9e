//! The player's pushing of stones, crates and bubbles.

use super::Element::{self, *};
use super::using::TouchResult;
use super::{CERTAIN, CaveEvent, Faller, Heading, Scan, Traits, Weight};
use crate::console::Point;

impl Scan<'_> {
    pub(super) fn push_stone(&mut self, stone: Element, weight: Weight, at: Point) -> TouchResult {
        let sideways = Heading::of(self.stick.toward)
            .filter(|way| self.cave.gravity.way.sides().contains(way));
        let Some(way) = sideways.filter(|&way| self.empty(at + way)) else {
            return TouchResult::Refused;
        };
        if self.hangs_in_the_air(stone, at) {
            return TouchResult::Refused;
        }
        let has_sweet = self.cave.inventory.sweet;
        let chance = match weight {
            Weight::Light => CERTAIN,
            Weight::Usual => self.physics.push_chance[usize::from(has_sweet)],
            Weight::Stubborn => CERTAIN * u32::from(has_sweet),
            Weight::Mega => CERTAIN * u32::from(has_sweet && self.physics.sweet_moves_mega_rocks),
        };
        let gives = self.cave.twister.chance(chance);
        let pushed = if stone == Rock { self.physics[Faller::Rock].landing } else { stone };
        self.push(at, gives.then_some(way), pushed)
    }

    /// A digger who pushes to the right is scanned before his stone, and so can carry it over a hole.
    /// A cave for two forbids that, so that a hole needs a helper whichever way it is crossed.
    fn hangs_in_the_air(&self, stone: Element, at: Point) -> bool {
        self.cave.pair.is_some()
            && stone.is(Traits::HEAVY)
            && self.empty(at + self.cave.gravity.way)
    }

    pub(super) fn push_crate(&mut self, at: Point) -> TouchResult {
        let way =
            Heading::of(self.stick.toward).filter(|&way| self.stick.grab && self.empty(at + way));
        self.push(at, way, Crate)
    }

    pub(super) fn push_bubble(&mut self, at: Point) -> TouchResult {
        let down = self.old_gravity();
        let ways = match Heading::of(self.stick.toward).filter(|&way| way != down.opposite()) {
            None => return TouchResult::Refused,
            Some(way) if way == down => [down, down.sides()[0], down.sides()[1]],
            Some(way) => [way, down, down.opposite()],
        };
        self.push(at, ways.into_iter().find(|&way| self.empty(at + way)), Bubble)
    }

    fn push(&mut self, at: Point, way: Option<Heading>, pushed: Element) -> TouchResult {
        let Some(way) = way else { return TouchResult::Refused };
        self.arrive(at + way, way.step(), pushed);
        self.emit(CaveEvent::Pushed, at);
        TouchResult::Pushed
    }
}

//! What the player takes, opens and switches.

use super::Element::{self, *};
use super::{CaveEvent, CaveOutcome, Heading, Pickup, Scan, Switch, Touch};
use crate::console::Point;

/// How a thing answers the player.
pub(super) enum TouchResult {
    Taken,
    Pushed,
    /// The touch has worked, and leaves this element in the player's way.
    Stays(Element),
    Refused,
}

impl Scan<'_> {
    pub(super) fn work_on(&mut self, element: Element, at: Point) -> TouchResult {
        match element.touch() {
            Touch::Yields => self.emit(CaveEvent::Walked, at),
            Touch::Crumbles => self.emit(CaveEvent::Dug(element), at),
            Touch::Gem => self.collect(at, 1),
            Touch::Wins => self.cave.outcome = Some(CaveOutcome::Won),
            Touch::Pocketed(item) => self.pocket(item, at),
            Touch::Unlocks(key) if self.cave.inventory.keys[key] > 0 => {
                self.cave.inventory.keys[key] -= 1;
                self.emit(CaveEvent::Unlocked, at);
            }
            Touch::AddsTime => {
                self.cave.wind_clock();
                self.emit(CaveEvent::Wound, at);
                return TouchResult::Stays(Dirt);
            }
            Touch::Throws(switch) => return self.throw(switch, element, at),
            Touch::Stone(weight) => return self.push_stone(element, weight, at),
            Touch::Shoves => return self.push_crate(at),
            Touch::Bobs => return self.push_bubble(at),
            Touch::Blocks
            | Touch::Unlocks(_)
            | Touch::Arms(_)
            | Touch::Beckons
            | Touch::Teleports => return TouchResult::Refused,
        }
        TouchResult::Taken
    }

    fn throw(&mut self, switch: Switch, element: Element, at: Point) -> TouchResult {
        if switch == Switch::Gravity {
            let way =
                Heading::of(self.stick.toward).filter(|_| self.cave.switches.gravity_is_ready);
            let Some(way) = way else { return TouchResult::Refused };
            let delay = self.physics.millis(self.physics.gravity.delay);
            self.cave.gravity.change = (delay > 0).then_some((way, delay));
        }
        self.cave.switches.throw(switch);
        self.emit(CaveEvent::Switched, at);
        TouchResult::Stays(element)
    }

    fn pocket(&mut self, item: Pickup, at: Point) {
        let inventory = &mut self.cave.inventory;
        match item {
            Pickup::ReleaseKey => inventory.release_key = true,
            Pickup::Sweet => inventory.sweet = true,
            Pickup::Hammer => inventory.hammer = true,
            Pickup::Key(key) => inventory.keys[key] += 1,
            Pickup::Skeleton => {
                inventory.skeletons += 1;
                self.collect(at, self.physics.gravity.diamonds_in_skeleton);
            }
        }
        self.emit(CaveEvent::Pocketed, at);
    }

    /// Collects diamonds as if one at a time: the exit opens only as the count comes to the quota.
    pub(super) fn collect(&mut self, at: Point, count: i32) {
        if count <= 0 {
            return;
        }
        let cave = &mut *self.cave;
        let lacking = cave.quota.saturating_sub(cave.diamonds);
        let opens = (1..=count).contains(&lacking);
        let before = if opens { lacking } else { count };
        let value = |is_open: bool| i64::from(self.physics.diamond_value[usize::from(is_open)]);
        let points =
            i64::from(before) * value(cave.exit_open) + i64::from(count - before) * value(true);
        cave.score = cave.score.saturating_add(points);
        cave.diamonds = cave.diamonds.saturating_add(count);
        cave.exit_open |= opens;
        if opens {
            self.emit(CaveEvent::ExitOpened, at);
        }
        self.emit(CaveEvent::Collected, at);
    }
}

//! What the player takes, opens and switches.

use super::Scan;
use crate::console::Point;
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::cave::{Happening, Heading, Item, Outcome, Switch, Touch};

/// How a thing answers the player.
pub(super) enum Yield {
    Taken,
    Pushed,
    /// It has worked, and this is left in his way.
    Stays(Element),
    Refused,
}

impl Scan<'_> {
    pub(super) fn work_on(&mut self, element: Element, at: Point) -> Yield {
        match element.touch() {
            Touch::Yields => self.tell(Happening::Walked, at),
            Touch::Crumbles => self.tell(Happening::Dug(element), at),
            Touch::Gem => self.collect(at, 1),
            Touch::Wins => self.cave.outcome = Some(Outcome::Won),
            Touch::Pocketed(item) => self.pocket(item, at),
            Touch::Unlocks(key) if self.cave.pockets.keys[key] > 0 => {
                self.cave.pockets.keys[key] -= 1;
                self.tell(Happening::Unlocked, at);
            }
            Touch::AddsTime => {
                self.cave.wind_clock();
                self.tell(Happening::Wound, at);
                return Yield::Stays(Dirt);
            }
            Touch::Throws(switch) => return self.throw(switch, element, at),
            Touch::Stone(weight) => return self.push_stone(element, weight, at),
            Touch::Shoves => return self.push_crate(at),
            Touch::Bobs => return self.push_bubble(at),
            Touch::Blocks
            | Touch::Unlocks(_)
            | Touch::Arms(_)
            | Touch::Beckons
            | Touch::Teleports => return Yield::Refused,
        }
        Yield::Taken
    }

    fn throw(&mut self, switch: Switch, element: Element, at: Point) -> Yield {
        if switch == Switch::Gravity {
            let way =
                Heading::of(self.stick.toward).filter(|_| self.cave.switches.gravity_is_ready);
            let Some(way) = way else { return Yield::Refused };
            let delay = self.physics.millis(self.physics.gravity.delay);
            self.cave.pull.change = (delay > 0).then_some((way, delay));
        }
        self.cave.switches.throw(switch);
        self.tell(Happening::Switched, at);
        Yield::Stays(element)
    }

    fn pocket(&mut self, item: Item, at: Point) {
        let pockets = &mut self.cave.pockets;
        match item {
            Item::ReleaseKey => pockets.release_key = true,
            Item::Sweet => pockets.sweet = true,
            Item::Hammer => pockets.hammer = true,
            Item::Key(key) => pockets.keys[key] += 1,
            Item::Skeleton => {
                pockets.skeletons += 1;
                self.collect(at, self.physics.gravity.diamonds_in_skeleton);
            }
        }
        self.tell(Happening::Pocketed, at);
    }

    /// As if one at a time: the exit opens only as the count comes to the quota.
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
            self.tell(Happening::ExitOpened, at);
        }
        self.tell(Happening::Collected, at);
    }
}

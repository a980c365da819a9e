//! Bursts, explosions and deaths.

use super::Scan;
use crate::console::{Point, Rect};
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::cave::{Happening, Outcome};

impl Scan<'_> {
    pub(super) fn burst(&mut self, center: Point) {
        for at in Rect::around(center, 3, 3).points() {
            match self.cave.grid.get(at) {
                Steel | Exit | OpenExit => continue,
                Player => self.kill(at),
                _ => {}
            }
            self.write(at, Some(Diamond));
        }
        self.tell(Happening::Burst, center);
    }

    /// Death under the basic rules, which is at once. A player who has left is out of reach.
    pub(super) fn kill(&mut self, at: Point) {
        if self.cave.outcome.is_none() {
            self.cave.outcome = Some(Outcome::Dead);
            self.tell(Happening::Killed, at);
        }
    }

    pub(super) fn self_destruct(&mut self) {
        let at = self.cave.player;
        if self.cave.physics.basic {
            self.write(at, Some(Space));
            self.kill(at);
        } else {
            self.write(at, Some(Explosion1));
            self.tell(Happening::Killed, at);
        }
    }

    pub(super) fn blast(&mut self, center: Point) {
        let physics = &self.cave.physics;
        let debris = match self.cave.grid.get(center) {
            fly if fly.is_firefly() => physics.firefly_blast,
            fly if fly.is_butterfly() => physics.butterfly_blast,
            _ => Some(Explosion1),
        };
        self.tally.cost += 1200;
        for at in Rect::around(center, 3, 3).points() {
            let victim = self.cave.grid.get(at);
            self.harm(victim, at);
            match victim {
                Steel | Gravestone | TimePenalty => {}
                Doll if !self.cave.physics.doll.destructible => self.write(at, Some(TimePenalty)),
                _ => self.write(at, debris),
            }
        }
        self.tell(Happening::Blast, center);
    }

    pub(super) fn crush_doll(&mut self, center: Point) {
        self.tally.cost += 1000;
        for at in Rect::around(center, 3, 3).points() {
            self.harm(self.cave.grid.get(at), at);
            self.write(at, Some(SteelBirth1));
        }
        self.write(center, Some(TimePenalty));
        self.tell(Happening::Blast, center);
    }

    fn harm(&mut self, victim: Element, at: Point) {
        self.tally.doll_touched |= victim == Doll && self.cave.physics.doll.any_harm_kills;
        if victim == Player {
            self.tell(Happening::Killed, at);
        }
    }
}

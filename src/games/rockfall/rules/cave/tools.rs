//! The player's bomb, rockets, hammer and pot.

use super::Element::{self, *};
use super::{CaveEvent, Heading, Scan, Traits};
use crate::console::Point;

const ROCKETS: [Element; 4] = [RocketLeft, RocketUp, RocketRight, RocketDown];
const WALLED: [(Element, Element); 4] = [
    (WalledDiamond, Diamond),
    (WalledRoundKey, RoundKey),
    (WalledPointedKey, PointedKey),
    (WalledSquareKey, SquareKey),
];

impl Scan<'_> {
    pub(super) fn lay_bomb(&mut self, at: Point) {
        let target = at + self.stick.toward;
        if self.empty(target) || self.is(target, Traits::SOIL) {
            self.write(target, LitBomb1);
            self.write(at, Player);
            self.emit(CaveEvent::Lit, target);
        }
    }

    pub(super) fn fire_rocket(&mut self, at: Point) {
        let Some(way) = Heading::of(self.stick.toward).filter(|&way| self.empty(at + way)) else {
            return;
        };
        self.arrive(at + way, way.step(), ROCKETS[way as usize]);
        if !self.physics.endless_rockets {
            self.write(at, Player);
        }
        self.emit(CaveEvent::Fired, at);
    }

    pub(super) fn can_hammer(&self, at: Point) -> bool {
        let target = at + self.stick.toward;
        self.cave.inventory.hammer
            && self.stick.toward.y == 0
            && self.empty(target)
            && !self.empty(at + Heading::Down)
            && self.is(target + Heading::Down, Traits::BRITTLE)
    }

    pub(super) fn start_hammer(&mut self, at: Point) {
        let (worker, hammer) = match self.stick.toward.x < 0 {
            true => (PlayerHammeringLeft, HammeringLeft),
            false => (PlayerHammeringRight, HammeringRight),
        };
        self.write(at, worker);
        self.write(at + self.stick.toward, hammer);
        self.cave.hammering = self.physics.hammer.time;
    }

    pub(super) fn hammer(&mut self, at: Point) {
        self.live(at, |scan| {
            if scan.cave.hammering == 0 {
                scan.write(at, Player);
            }
            at
        });
    }

    pub(super) fn pound(&mut self, at: Point) {
        let under = at + Heading::Down;
        self.emit(CaveEvent::Pounded, at);
        if self.cave.hammering != 0 {
            return;
        }
        self.write(at, Space);
        let Some(wall) = self.seen(under).filter(|wall| wall.is(Traits::BRITTLE)) else { return };
        let inside = WALLED.into_iter().find(|&(walled, _)| walled == wall);
        self.write(under, inside.map_or(Space, |(_, content)| content));
        self.emit(CaveEvent::Cracked, under);
        if self.physics.hammer.walls_return {
            let index = self.cave.grid.index(under);
            self.cave.broken_walls.retain(|&(own, _)| own != index);
            self.cave.broken_walls.push((index, self.physics.hammer.return_time));
        }
    }

    pub(super) fn mend_walls(&mut self) {
        for (index, steps) in std::mem::take(&mut self.cave.broken_walls) {
            let at = self.cave.grid.place(index);
            match steps {
                ..=0 => {}
                1 => {
                    self.write(at, Wall);
                    self.emit(CaveEvent::WallGrew, at);
                }
                2.. => self.cave.broken_walls.push((index, steps - 1)),
            }
        }
    }

    pub(super) fn can_stir(&self) -> bool {
        !self.stick.grab
            && !self.cave.switches.gravity_is_ready
            && self.cave.inventory.skeletons >= self.physics.gravity.skeletons_for_pot.into()
    }

    pub(super) fn start_stirring(&mut self, at: Point) {
        self.cave.inventory.skeletons -= i64::from(self.physics.gravity.skeletons_for_pot);
        self.cave.gravity.is_suspended = true;
        self.emit(CaveEvent::Stirred, at);
    }

    pub(super) fn stir(&mut self, at: Point) {
        self.live(at, |scan| {
            if scan.stick.grab {
                scan.write(at, Player);
                (scan.cave.gravity.is_suspended, scan.cave.switches.gravity_is_ready) =
                    (false, true);
            }
            scan.emit(if scan.stick.grab { CaveEvent::Switched } else { CaveEvent::Stirred }, at);
            at
        });
    }
}

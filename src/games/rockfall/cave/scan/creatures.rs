//! What moves or grows by itself: flies, amoeba and expanding walls.

use super::Scan;
use crate::console::Point;
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::cave::{AROUND, AmoebaState, Cave, DOWN, Happening, LEFT, RIGHT, UP};

impl Scan<'_> {
    /// `leftward` is this kind of fly heading left; `turn` counts quarters clockwise.
    pub(super) fn fly(&mut self, at: Point, fly: Element, leftward: Element, turn: usize) {
        let mut provoked = false;
        for neighbour in AROUND.map(|side| at + side) {
            let element = self.cave.grid.get(neighbour);
            self.tally.doll_touched |= element == Doll;
            provoked |= matches!(element, Player | Doll) || self.seen(neighbour) == Some(Amoeba);
        }
        if provoked {
            return self.blast(at);
        }
        let ahead = fly.since(leftward);
        let mut ways = [(ahead + turn) % 4, ahead].into_iter();
        match ways.find(|&heading| self.empty(at + AROUND[heading])) {
            Some(heading) => self.slide(at, AROUND[heading], Some(leftward.plus(heading))),
            None => {
                self.write(at, Some(leftward.plus((ahead + 4 - turn) % 4)));
                self.tell(Happening::FlyTurned, at);
            }
        }
    }

    pub(super) fn amoeba(&mut self, at: Point) {
        let rules = &self.cave.physics.amoeba;
        if self.amoeba_fooled && !self.tally.amoeba_has_room {
            return self.write(at, rules.enclosed);
        }
        self.tally.amoeba_cells += 1;
        match self.cave.amoeba {
            AmoebaState::TooBig => return self.write(at, rules.too_big),
            AmoebaState::Enclosed => return self.write(at, rules.enclosed),
            AmoebaState::Asleep | AmoebaState::Awake => {}
        }
        let growth = rules.growth[usize::from(self.cave.timers.amoeba_is_fast)];
        let edible = |cave: &Cave, at| matches!(cave.grid.get(at), Space | Dirt);
        if AROUND.iter().any(|&side| edible(self.cave, at + side)) {
            self.tally.amoeba_has_room = true;
            self.cave.amoeba = AmoebaState::Awake;
        }
        if self.cave.amoeba == AmoebaState::Awake && self.cave.twister.chance(growth) {
            let target = at + [UP, DOWN, LEFT, RIGHT][self.cave.twister.below(4) as usize];
            if edible(self.cave, target) {
                self.write(target, Some(Amoeba));
                self.tell(Happening::AmoebaGrew, target);
            }
        }
    }

    pub(super) fn expand(&mut self, at: Point, wall: Element) {
        let (sides, most): (&[Point], _) = match wall {
            SpreadingWall => (&AROUND, 4),
            _ if (wall == WideningWall) != self.cave.physics.walls_swapped => (&[LEFT, RIGHT], 1),
            _ => (&[UP, DOWN], 1),
        };
        let mut grown = 0;
        for &side in sides {
            if grown < most && self.empty(at + side) {
                grown += 1;
                self.write(at + side, Some(wall));
                self.tell(Happening::Slid(side), at + side);
                self.tell(Happening::WallGrew, at + side);
            }
        }
    }
}

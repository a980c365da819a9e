//! Rocks and diamonds: falling, rolling, landing, and passing through magic walls and slime.

use super::Scan;
use crate::console::Point;
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::cave::physics::Fall;
use crate::games::rockfall::cave::{
    AmoebaState, DOWN, Happening, LEFT, MagicState, Output, RIGHT, UP,
};

impl Scan<'_> {
    /// Moves a rock or diamond down, or off something round. False if it cannot move.
    pub(super) fn tumble(&mut self, at: Point, moving: Output) -> bool {
        let free = |side: &Point| self.empty(at + *side) && self.empty(at + *side + DOWN);
        let way = match self.seen(at + DOWN) {
            Some(Space) => Some(DOWN),
            Some(below) if below.is_round() && !self.cave.physics.basic => {
                [LEFT, RIGHT].into_iter().find(free)
            }
            _ => None,
        };
        way.inspect(|&by| self.slide(at, by, moving)).is_some()
    }

    pub(super) fn fall(&mut self, at: Point, element: Element, fall: Fall) {
        let (below, is_rock) = (at + DOWN, element == FallingRock);
        let physics = &self.cave.physics;
        match self.seen(below) {
            Some(Player) if physics.basic => {
                self.kill(below);
                self.slide(at, DOWN, Some(element));
            }
            Some(Diamond) if physics.basic && is_rock => self.burst(below),
            Some(Doll) if is_rock && physics.doll.crushable => self.crush_doll(below),
            Some(Doll) if !is_rock && physics.doll.collects_diamonds => {
                self.write(at, Some(Space));
                self.collect(at);
            }
            Some(MagicWall) => self.mill(at, fall.through_magic_wall),
            Some(victim) if victim == Player || victim.is_firefly() || victim.is_butterfly() => {
                self.blast(below);
            }
            _ => {
                if !self.tumble(at, Some(element)) {
                    self.land(at, is_rock, fall.landing);
                }
            }
        }
    }

    fn land(&mut self, at: Point, is_rock: bool, landed: Output) {
        self.write(at, landed);
        // It has not moved, so the player may still push or take it in this step.
        self.cave.fresh[self.cave.grid.index(at)] = false;
        self.tell(if is_rock { Happening::RockLanded } else { Happening::DiamondLanded }, at);
    }

    fn mill(&mut self, at: Point, product: Output) {
        if self.cave.magic == MagicState::Dormant {
            self.cave.magic = MagicState::Active;
        }
        let outlet = at + DOWN + DOWN;
        if self.cave.magic == MagicState::Active && self.empty(outlet) {
            self.write(outlet, product);
            self.tell(Happening::Slid(DOWN), outlet);
        }
        self.write(at, Some(Space));
        self.tell(Happening::Milled, at + DOWN);
        self.amoeba_fooled |=
            self.cave.physics.magic_wall.breaks_scan && self.cave.amoeba == AmoebaState::Awake;
    }

    pub(super) fn slime(&mut self, at: Point) {
        let (rules, level) = (&self.cave.physics.slime, self.cave.level);
        let gives = match rules.predictable {
            true => self.cave.c64.next() & rules.mask[level] as u32 == 0,
            false => self.cave.twister.chance(rules.permeability[level]),
        };
        let above = self.seen(at + UP);
        let pass = rules.passes.into_iter().find(|&(input, _)| above.is_some() && input == above);
        if let Some((_, output)) = pass.filter(|_| gives && self.empty(at + DOWN)) {
            self.write(at + DOWN, output);
            self.write(at + UP, Some(Space));
            self.tell(Happening::Slid(DOWN), at + DOWN);
            self.tell(Happening::Seeped, at);
        }
    }
}

//! The player: hatching, and what he does when the stick is pushed.

use super::Element::{self, *};
use super::using::TouchResult;
use super::{CaveEvent, CaveOutcome, Gear, Scan, StepInput, Touch};
use crate::console::Point;

impl Scan<'_> {
    pub(super) fn note_player(&mut self, at: Point) {
        if !(self.result.player_seen && self.physics.first_player_leads) {
            self.cave.player = self.cave.grid.place(self.cave.grid.index(at));
        }
        self.result.player_seen = true;
    }

    pub(super) fn entrance(&mut self, at: Point) {
        self.note_player(at);
        if self.cave.hatched && !self.entrance_waits {
            self.write(at, Hatching1);
            self.emit(CaveEvent::Hatched, at);
        }
        // A pair hatches together.
        self.entrance_waits ^= self.cave.pair.is_none();
    }

    pub(super) fn be_born(&mut self, at: Point, next: Element) {
        self.note_player(at);
        self.write(at, next);
    }

    /// A doomed player explodes. Any other lives, even if the last one had died, and does his
    /// `act`, which says where it leaves him.
    pub(super) fn live(&mut self, at: Point, act: impl FnOnce(&mut Self) -> Point) {
        if self.cave.doomed {
            return self.blast(at);
        }
        self.cave.has_lived = true;
        self.cave.outcome.take_if(|outcome| *outcome == CaveOutcome::Dead);
        let end = act(self);
        self.note_pair_move(at, end);
        self.note_player(end);
    }

    pub(super) fn player(&mut self, at: Point, form: Element, gear: Gear) {
        self.live(at, |scan| {
            match (gear, scan.stick.grab) {
                _ if scan.stick.toward == Point::default() => {}
                (Gear::Bomb, true) => scan.lay_bomb(at),
                (Gear::Launcher, true) => scan.fire_rocket(at),
                (Gear::None, true) if scan.can_hammer(at) => scan.start_hammer(at),
                _ => return scan.advance(at, form),
            }
            at
        });
    }

    /// Moves the player or lets him grab, and returns where he is then.
    fn advance(&mut self, at: Point, form: Element) -> Point {
        let StepInput { toward, grab, .. } = self.stick;
        let (target, is_bare) = (at + toward, form == Player);
        let Some(element) = self.seen(target) else { return self.blocked(at) };
        // What he becomes, and what a grab leaves.
        let (form, left) = match element.touch() {
            Touch::Teleports => return self.teleport(at, form),
            Touch::Wins if self.cave.pair.is_some() => return self.enter_exit(at, form),
            Touch::Arms(armed) if is_bare => {
                self.write(at, armed);
                self.emit(CaveEvent::Pocketed, target);
                (armed, Space)
            }
            Touch::Beckons if is_bare && self.can_stir() => {
                self.start_stirring(target);
                (PlayerStirring, Space)
            }
            _ => match self.work_on(element, target) {
                TouchResult::Pushed => (form, Space),
                TouchResult::Taken => (form, self.physics.grabbed),
                // With his hands full he tramples it.
                TouchResult::Stays(_) if !is_bare => (form, Space),
                TouchResult::Stays(left) => {
                    self.write(target, left);
                    return at;
                }
                TouchResult::Refused => return self.blocked(at),
            },
        };
        if grab {
            self.write(target, left);
            return at;
        }
        self.slide(at, toward, form);
        self.note_drowning(target);
        target
    }

    fn blocked(&mut self, at: Point) -> Point {
        self.emit(CaveEvent::Blocked, at + self.stick.toward);
        at
    }

    fn note_drowning(&mut self, at: Point) {
        if self.cave.grid.get(at) == Lava {
            self.emit(CaveEvent::Killed, at);
        }
    }

    fn teleport(&mut self, at: Point, form: Element) -> Point {
        let outlet = self.cave.grid.teleport_outlet(self.cave.grid.index(at), self.stick.toward);
        let Some(outlet) = outlet else { return self.blocked(at) };
        self.arrive(outlet, self.stick.toward, form);
        self.write(at, Space);
        self.note_drowning(outlet);
        self.emit(CaveEvent::Teleported, outlet);
        outlet
    }
}

//! The player: hatching, walking, digging, pushing and collecting.

use super::Scan;
use crate::console::Point;
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::cave::{Happening, Outcome, Stick};

impl Scan<'_> {
    pub(super) fn note_player(&mut self, at: Point) {
        if !(self.tally.player_seen && self.cave.physics.first_player_leads) {
            self.cave.player = self.cave.grid.place(self.cave.grid.index(at));
        }
        self.tally.player_seen = true;
    }

    pub(super) fn entrance(&mut self, at: Point) {
        self.note_player(at);
        if self.cave.hatched && !self.entrance_waits {
            self.write(at, Some(Hatching1));
            self.tell(Happening::Hatched, at);
        }
        self.entrance_waits = !self.entrance_waits;
    }

    pub(super) fn player(&mut self, at: Point) {
        if self.cave.doomed {
            return self.blast(at);
        }
        let Stick { toward, grab, .. } = self.stick;
        let target = at + toward;
        let entered = if toward == Point::default() { None } else { self.enter(target, toward) };
        match entered {
            Some(Rock) if grab => self.write(target, Some(Space)),
            Some(_) if grab => self.write(target, self.cave.physics.grabbed),
            Some(_) => self.slide(at, toward, Some(Player)),
            None => {}
        }
        self.note_player(if entered.is_some() && !grab { target } else { at });
    }

    /// Deals with what is in the player's way, and says what it was if it gave way.
    fn enter(&mut self, target: Point, toward: Point) -> Option<Element> {
        let element = self.seen(target);
        match element {
            Some(Space) => self.tell(Happening::Walked, target),
            Some(Dirt) => self.tell(Happening::Dug, target),
            Some(Diamond) => self.collect(target),
            Some(OpenExit | OpenHiddenExit) => self.cave.outcome = Some(Outcome::Won),
            Some(Rock)
                if toward.y == 0
                    && self.empty(target + toward)
                    && self.cave.twister.chance(self.cave.physics.push_chance) =>
            {
                self.write(target + toward, self.cave.physics.rock.landing);
                self.tell(Happening::Slid(toward), target + toward);
                self.tell(Happening::Pushed, target);
            }
            _ => {
                self.tell(Happening::Blocked, target);
                return None;
            }
        }
        element
    }

    pub(super) fn collect(&mut self, at: Point) {
        let cave = &mut *self.cave;
        cave.score += i64::from(cave.physics.diamond_value[usize::from(cave.exit_open)]);
        cave.diamonds += 1;
        if cave.diamonds == cave.quota {
            cave.exit_open = true;
            self.tell(Happening::ExitOpened, at);
        }
        self.tell(Happening::Collected, at);
    }
}

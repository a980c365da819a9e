//! The things that lie in wait for the player: loose walls, and rocks that give chase.

use super::Element::*;
use super::{CaveEvent, Faller, Heading, Scan, Traits};
use crate::console::Point;

impl Scan<'_> {
    /// A loose wall looks straight down, whatever the gravity, and at the last it sees itself.
    pub(super) fn lurk(&mut self, at: Point) {
        let ahead = self.old_gravity();
        if !self.empty(at + ahead) {
            return;
        }
        let mut column = (1..=self.cave.grid.height).map(|down| at + Point::new(0, down));
        let first = column.find(|&cell| !self.empty(cell)).and_then(|cell| self.seen(cell));
        if matches!(first, Some(Player | PlayerWithBomb | GluedPlayer)) {
            self.slide(at, ahead.step(), FallingWall);
        }
    }

    pub(super) fn plunge(&mut self, at: Point) {
        let ahead = self.old_gravity();
        if self.is(at + ahead, Traits::PLAYER) {
            self.blast(at);
        } else if self.empty(at + ahead) {
            self.slide(at, ahead.step(), FallingWall);
        } else {
            self.write(at, LooseWall);
            self.emit(CaveEvent::Landed(Faller::MegaRock), at);
        }
    }

    pub(super) fn wait(&mut self, at: Point) {
        let ahead = self.old_gravity();
        if let Some(way) = self.way_to_tumble(at, ahead) {
            self.slide(at, way.step(), if way == ahead { ChasingRock } else { WaitingRock });
        }
    }

    pub(super) fn chase(&mut self, at: Point) {
        let gap = self.cave.grid.place(self.cave.tracker.goal(self.cave.steps)) - at;
        let [across, along] =
            [Point::new(gap.x.signum(), 0), Point::new(0, gap.y.signum())].map(Heading::of);
        let is_across_first = self.cave.twister.raw() & 1 << 15 != 0;
        let order = if is_across_first { [across, along] } else { [along, across] };
        let sidestep = |blocked: Heading, sides: [Heading; 2]| {
            sides.into_iter().find(|&side| self.empty(at + side) && self.empty(at + side + blocked))
        };
        let way =
            order.into_iter().flatten().find(|&way| self.empty(at + way)).or_else(|| {
                match (across, along) {
                    (Some(blocked), None) => sidestep(blocked, [Heading::Up, Heading::Down]),
                    (None, Some(blocked)) => sidestep(blocked, [Heading::Left, Heading::Right]),
                    _ => None,
                }
            });
        if let Some(way) = way {
            self.slide(at, way.step(), ChasingRock);
        }
    }
}

//! How one digger carries himself: the way that he faces, and the pose that comes of it.

use super::digger::Pose;
use crate::console::{Point, Sprite, View};

/// After this long with nothing to do, the digger taps a foot.
const TICKS_TO_TAPPING: u32 = 120;

#[derive(Default)]
pub(super) struct Bearing {
    pub(super) facing: Point,
    pub(super) is_pushing: bool,
    /// The digger has taken a step in this cave.
    pub(super) has_set_off: bool,
    /// One of two diggers is in the exit, and the last step brought him there by this much.
    pub(super) in_exit: Option<Point>,
    idle_ticks: u32,
}

impl Bearing {
    pub(super) fn face(&mut self, toward: Point) {
        (self.facing, self.idle_ticks) = (toward, 0);
    }

    pub(super) fn tick(&mut self) {
        self.idle_ticks = if self.facing == Point::default() { self.idle_ticks + 1 } else { 0 };
    }

    pub(super) fn is_idle(&self) -> bool {
        self.idle_ticks > TICKS_TO_TAPPING
    }

    /// Turns a picture of the digger the way that he faces.
    pub(super) fn turned(&self, sprite: Sprite<'static>) -> Sprite<'static> {
        if self.facing.x < 0 { sprite.flip_x() } else { sprite }
    }

    pub(super) fn pose(&self, has_won: bool, view: &View) -> Pose {
        let stride = view.cycle(4, 4);
        let now_and_then = |pose| if view.cycle(2, 12) == 1 { pose } else { Pose::Standing };
        match self.facing {
            _ if has_won || self.in_exit.is_some() => now_and_then(Pose::Cheering),
            Point { x: 0, y: 0 } if view.tick % 150 < 8 => Pose::Blinking,
            Point { x: 0, y: 0 } if self.is_idle() => now_and_then(Pose::Tapping),
            Point { x: 0, y: 0 } => Pose::Standing,
            Point { x: 0, y: -1 } => Pose::Climbing(stride),
            Point { x: 0, .. } => Pose::Descending(stride),
            _ if self.is_pushing => Pose::Pushing(stride),
            _ => Pose::Walking(stride),
        }
    }
}

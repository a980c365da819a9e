//! The demo player follows a cave's own winning route, or else heads for the nearest diamond.

use super::cave::{Cave, Stick};
use super::files::Replay;
use super::solver::plain_step;
use crate::console::{Action, BotInput, Point};

pub(super) fn play(cave: &Cave, route: Option<&Replay>, hand: &mut BotInput) {
    let planned = route.and_then(|replay| replay.route.steps().nth(cave.steps as usize));
    let Stick { mut toward, grab, .. } =
        planned.unwrap_or_else(|| Stick { toward: plain_step(cave), ..Stick::default() });
    if !cave.physics.diagonal && toward.x != 0 {
        toward.y = 0;
    }
    for direction in Action::DIRECTIONS {
        if [Point::new(toward.x, 0), Point::new(0, toward.y)].contains(&direction.step()) {
            hand.hold(direction);
        }
    }
    if grab {
        hand.hold(Action::A);
    }
}

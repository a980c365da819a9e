//! The demo player follows a cave's own winning route, or else heads for the nearest diamond.

use std::collections::VecDeque;

use super::cave::{AROUND, Cave, Element, Stick};
use super::files::{Entry, Replay};
use crate::console::{Action, Hand, Point};

pub(super) fn route_for(entry: &Entry, level: u32) -> Option<&Replay> {
    entry.replays.iter().find(|replay| replay.success && replay.level == level)
}

pub(super) fn play(cave: &Cave, route: Option<&Replay>, hand: &mut Hand) {
    let planned = route.and_then(|replay| replay.route.steps().nth(cave.steps as usize));
    let Stick { mut toward, grab, .. } =
        planned.unwrap_or_else(|| Stick { toward: first_step(cave), ..Stick::default() });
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

/// Along the shortest way to a diamond or the open exit that passes under nothing falling.
fn first_step(cave: &Cave) -> Point {
    use Element::*;
    let grid = &cave.grid;
    let mut reached = vec![false; grid.cells().len()];
    let mut frontier: VecDeque<_> = AROUND.map(|step| (cave.player + step, step)).into();
    while let Some((at, first)) = frontier.pop_front() {
        let threatened = matches!(grid.get(at - Point::new(0, 1)), FallingRock | FallingDiamond);
        if !grid.area().contains(at) || reached[grid.index(at)] {
            continue;
        }
        reached[grid.index(at)] = true;
        match grid.get(at) {
            _ if threatened => {}
            OpenExit | OpenHiddenExit => return first,
            Diamond if !cave.exit_open => return first,
            Space | Dirt | Diamond => frontier.extend(AROUND.map(|step| (at + step, first))),
            _ => {}
        }
    }
    Point::default()
}

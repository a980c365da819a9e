//! The demo player follows a cave's own winning route, or else heads for the nearest diamond.

use crate::console::{Action, BotInput, Point};
use crate::games::rockfall::deal::plain_step;
use crate::games::rockfall::rules::{Cave, CaveReplay, StepInput};

pub(super) fn play(cave: &Cave, route: Option<&CaveReplay>, bot: &mut BotInput) {
    let planned = route.and_then(|replay| replay.route.steps().nth(cave.steps as usize));
    let StepInput { mut toward, grab, .. } =
        planned.unwrap_or_else(|| StepInput { toward: plain_step(cave), ..StepInput::default() });
    if !cave.physics.diagonal && toward.x != 0 {
        toward.y = 0;
    }
    for direction in Action::DIRECTIONS {
        if [Point::new(toward.x, 0), Point::new(0, toward.y)].contains(&direction.step()) {
            bot.hold(direction);
        }
    }
    if grab {
        bot.hold(Action::A);
    }
}

//! The demo player follows a cave's own winning route, or else heads for the nearest diamond.

use crate::console::{Action, BotInput, Point, Seat};
use crate::games::rockfall::deal::plain_step;
use crate::games::rockfall::rules::{Cave, CaveReplay, StepInput};
use crate::games::rockfall::view::tags::Control;

pub(super) fn play(cave: &Cave, route: Option<&CaveReplay>, control: Control, bot: &mut BotInput) {
    let rest = || route.into_iter().flat_map(|it| it.route.steps()).skip(cave.steps as usize);
    let seat = match control {
        Control::Team if cave.pair.is_none() && bot.seat() == Seat::Two => return,
        Control::Team => bot.seat(),
        Control::Alone(seat) => seat,
    };
    let next_move = || rest().find(|&step| step != StepInput::default());
    let may_change = control != Control::Team && cave.pair.is_some();
    if may_change && next_move().is_some_and(|step| !step.moves(seat)) {
        return bot.hold(Action::B);
    }
    let planned = rest().next().map(|step| step.of(seat));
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

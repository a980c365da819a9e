//! Turns presses, which come at any tick, into one input for each step of the cave.

use std::collections::VecDeque;

use crate::console::{Action, Input, Point};
use crate::games::rockfall::rules::{Cave, StepInput};

/// More taps than this in one step are mashing, and should not walk on by themselves.
const TAPS_KEPT: usize = 3;

#[derive(Default)]
pub(super) struct Steering {
    /// Presses that no step has answered yet, each with whether it was a grab.
    taps: VecDeque<(Action, bool)>,
    /// `A` has been pressed since the last step.
    has_fired: bool,
}

impl Steering {
    /// Returns the direction pressed in this tick.
    pub(super) fn watch(&mut self, input: &Input) -> Option<Action> {
        self.has_fired |= input.pressed(Action::A);
        let mut pressed = None;
        for direction in Action::DIRECTIONS.into_iter().filter(|&action| input.pressed(action)) {
            // One that is still held was no tap, and the newer direction wins.
            self.taps.retain(|&(older, _)| older == direction || !input.held(older));
            if self.taps.len() < TAPS_KEPT {
                self.taps.push_back((direction, input.held(Action::A)));
            }
            pressed = Some(direction);
        }
        pressed
    }

    pub(super) fn take(&mut self, input: &Input, cave: &Cave) -> StepInput {
        let has_fired = std::mem::take(&mut self.has_fired) || input.held(Action::A);
        let held = input.newest_direction().map(|direction| (direction, false));
        let Some((direction, grabbed)) = self.taps.pop_front().or(held) else {
            // By itself the button only stops the stirring, and is else left out of the record.
            return StepInput {
                grab: has_fired && cave.gravity.is_suspended,
                ..StepInput::default()
            };
        };
        let across = |other: &Action| (other.step().x == 0) != (direction.step().x == 0);
        let second = Action::DIRECTIONS.into_iter().filter(across).find(|&other| input.held(other));
        let aside = second.filter(|_| cave.physics.diagonal).map_or(Point::default(), Action::step);
        let grab = grabbed || input.held(Action::A);
        StepInput { toward: direction.step() + aside, grab, self_destruct: false }
    }
}

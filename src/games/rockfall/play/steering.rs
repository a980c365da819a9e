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
    /// These buttons were down in the last tick that was watched.
    held: Vec<Action>,
    newest: Option<Action>,
    /// A direction that is still held was meant for something else, so only a new press steers.
    awaits_press: bool,
}

impl Steering {
    /// Takes every button to be up until the next press of a direction.
    pub(super) fn let_go(&mut self) {
        self.held.clear();
        (self.newest, self.awaits_press) = (None, true);
    }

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
        self.awaits_press &= pressed.is_none();
        self.newest = input.newest_direction().filter(|_| !self.awaits_press);
        self.held.clear();
        self.held
            .extend(Action::DIRECTIONS.into_iter().chain([Action::A]).filter(|&it| input.held(it)));
        pressed
    }

    pub(super) fn take(&mut self, cave: &Cave) -> StepInput {
        let is_held = |action| self.held.contains(&action);
        let has_fired = std::mem::take(&mut self.has_fired) || is_held(Action::A);
        let held = self.newest.map(|direction| (direction, false));
        let Some((direction, grabbed)) = self.taps.pop_front().or(held) else {
            // By itself the button only stops the stirring, and is else left out of the record.
            return StepInput {
                grab: has_fired && cave.gravity.is_suspended,
                ..StepInput::default()
            };
        };
        let across = |other: &Action| (other.step().x == 0) != (direction.step().x == 0);
        let second = Action::DIRECTIONS.into_iter().filter(across).find(|&other| is_held(other));
        let aside = second.filter(|_| cave.physics.diagonal).map_or(Point::default(), Action::step);
        let grab = grabbed || is_held(Action::A);
        StepInput { toward: direction.step() + aside, grab, ..StepInput::default() }
    }
}

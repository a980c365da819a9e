//! Gives each digger its controls: two people have one each, and one person changes between them.

use super::steering::Steering;
use crate::console::{Action, BySeat, Input, Seat};
use crate::games::rockfall::rules::{Cave, StepInput};
use crate::games::rockfall::view::tags::Control;

pub(super) struct Crew {
    pub(super) control: Control,
    /// The steering is by digger, so that a tap made just before a change still moves its own.
    steering: BySeat<Steering>,
}

impl Crew {
    pub(super) fn new(control: Control) -> Self {
        Self { control, steering: BySeat::default() }
    }

    /// Forgets all presses. As a cave for two starts again, the one who did not die is often still pushing.
    pub(super) fn reset(&mut self, cave: &Cave, is_retry: bool) {
        self.steering = BySeat::default();
        if is_retry && cave.pair.is_some() {
            self.steering.0.iter_mut().for_each(Steering::let_go);
        }
        if cave.pair.is_none() && self.control != Control::Team {
            self.control = Control::Alone(Seat::One);
        }
    }

    pub(super) fn can_change(&self, cave: &Cave) -> bool {
        cave.pair.is_some() && cave.outcome.is_none() && self.control != Control::Team
    }

    pub(super) fn change_digger(&mut self) {
        if let Control::Alone(seat) = self.control {
            self.steering.0.iter_mut().for_each(Steering::let_go);
            self.control = Control::Alone(seat.other());
        }
    }

    /// Returns the digger whose stick this is, and the direction pressed in this tick.
    pub(super) fn watch(&mut self, input: &Input) -> Option<(Seat, Action)> {
        let seat = match self.control {
            Control::Alone(seat) => seat,
            Control::Team => input.seat(),
        };
        Some((seat, self.steering[seat].watch(input)?))
    }

    /// True for the last input of a tick, after which the cave may take its step.
    pub(super) fn is_last(&self, input: &Input) -> bool {
        self.control != Control::Team || input.seat() == Seat::Two
    }

    /// In a cave for one, either of a team steers the digger.
    pub(super) fn take(&mut self, cave: &Cave) -> StepInput {
        let sticks = BySeat::new(|seat| self.steering[seat].take(cave));
        match cave.pair {
            Some(_) => StepInput::of_both(sticks),
            None => sticks.0.into_iter().find(|it| it.moves(Seat::One)).unwrap_or_default(),
        }
    }
}

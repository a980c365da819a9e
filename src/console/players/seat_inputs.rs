//! Keeps the controls of both seats, apart and merged.

use super::{Action, BySeat, Input, InputEvent, PointerKind, Seat};

#[derive(Debug, Clone)]
pub(crate) struct SeatInputs {
    seats: BySeat<Input>,
    either: Input,
    /// True if player 2 has no controls, and borrows player 1's for a turn.
    pub(crate) are_shared: bool,
}

impl Default for SeatInputs {
    fn default() -> Self {
        Self { seats: BySeat::new(Input::at), either: Input::default(), are_shared: true }
    }
}

impl SeatInputs {
    /// Keeps an event for the next tick.
    pub(crate) fn push(&mut self, seat: Seat, event: InputEvent) {
        // There is one pointer, one coin door and one Escape key.
        let seat = match event {
            InputEvent::Press(action) | InputEvent::Release(action) if action.is_per_seat() => seat,
            _ => Seat::One,
        };
        if seat == Seat::Two
            && matches!(event, InputEvent::Press(action) if !matches!(action, Action::Tilt(..)))
        {
            self.seats[Seat::One].push(InputEvent::PointerGone);
        }
        self.seats[seat].push(event);
    }

    /// Starts a tick.
    pub(crate) fn advance(&mut self) {
        self.seats.0.iter_mut().for_each(Input::advance);
        self.merge();
    }

    /// Calls [`Input::follow`] for each seat.
    pub(crate) fn follow(&mut self, leader: &Self) {
        for seat in Seat::BOTH {
            self.seats[seat].follow(leader.of(seat));
        }
    }

    pub(crate) fn stop_repeating(&mut self) {
        self.seats.0.iter_mut().for_each(Input::stop_repeating);
    }

    /// Calls [`Input::ignore_presses`] for each seat.
    pub(crate) fn ignore_presses(&mut self) {
        self.seats.0.iter_mut().for_each(Input::ignore_presses);
        self.merge();
    }

    pub(crate) fn point_with(&mut self, pointing: PointerKind) {
        self.seats[Seat::One].point_with(pointing);
        self.merge();
    }

    pub(crate) fn take_up_a_stick(&mut self) {
        self.seats[Seat::One].take_up_a_stick();
    }

    /// Turns this tick's click into a tap of `action`, as [`Input::replace_click`] does.
    pub(crate) fn replace_click(&mut self, action: Action) {
        self.seats[Seat::One].replace_click(action);
        self.merge();
    }

    pub(crate) fn of(&self, seat: Seat) -> &Input {
        &self.seats[seat]
    }

    /// Returns both seats as one, for menus and for a player alone.
    pub(crate) fn either(&self) -> &Input {
        &self.either
    }

    pub(crate) fn for_turn(&self, seat: Seat) -> &Input {
        if self.are_shared && seat == Seat::Two { self.either() } else { self.of(seat) }
    }

    fn merge(&mut self) {
        self.either = self.seats[Seat::One].merged(&self.seats[Seat::Two]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_is_held_until_both_seats_let_go() {
        let mut inputs = SeatInputs::default();
        Seat::BOTH.into_iter().for_each(|seat| inputs.push(seat, InputEvent::Press(Action::Left)));
        let held = Seat::BOTH.map(|seat| {
            inputs.push(seat, InputEvent::Release(Action::Left));
            inputs.advance();
            inputs.either().held(Action::Left)
        });
        assert_eq!(held, [true, false]);
    }
}

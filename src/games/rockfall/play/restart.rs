//! Leads from a failed attempt to the next in under a second, at one press.

use crate::console::{Action, Input, Seat, Timer};

/// However early the press comes, the player sees for so long what went wrong.
const SHORTEST_LOOK_TICKS: u32 = 18;

#[derive(Default)]
pub(super) enum Restart {
    #[default]
    NotOffered,
    /// The timer runs while the failure must stay in sight.
    Offered(Timer),
    /// This seat's `A` is down. If a direction joins it before it comes up, it was a grab.
    Pressed(Seat),
    Accepted(Timer),
    /// The new attempt has begun, and runs fast until the digger is out of his entrance.
    Hatching,
}

impl Restart {
    pub(super) fn tick(&mut self, has_failed: bool) {
        match self {
            Self::NotOffered | Self::Hatching if has_failed => {
                *self = Self::Offered(Timer::new(SHORTEST_LOOK_TICKS));
            }
            Self::Offered(_) | Self::Pressed(_) if !has_failed => *self = Self::NotOffered,
            Self::Offered(look) | Self::Accepted(look) => {
                look.tick();
            }
            _ => {}
        }
    }

    /// Takes the player's answer to the offer. `may_grab` says that `A` has that other use now.
    pub(super) fn listen(&mut self, input: &Input, may_grab: bool) {
        let is_steering =
            Action::DIRECTIONS.into_iter().any(|it| input.held(it) || input.pressed(it));
        match *self {
            Self::Offered(look) if input.pressed(Action::A) && !may_grab => {
                *self = Self::Accepted(look)
            }
            Self::Offered(_) if input.pressed(Action::A) && !is_steering => {
                *self = Self::Pressed(input.seat())
            }
            Self::Pressed(seat) if seat != input.seat() => {}
            Self::Pressed(_) if is_steering => *self = Self::Offered(Timer::default()),
            Self::Pressed(_) if !input.held(Action::A) => self.accept(),
            _ => {}
        }
    }

    pub(super) fn accept(&mut self) {
        *self = Self::Accepted(Timer::new(SHORTEST_LOOK_TICKS));
    }

    pub(super) fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted(_))
    }

    pub(super) fn is_due(&self) -> bool {
        matches!(self, Self::Accepted(look) if !look.running())
    }
}

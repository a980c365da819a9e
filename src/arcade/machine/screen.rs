//! What the router asks of every screen.

use super::{Go, Machine};
use crate::arcade::playing::Launch;
use crate::console::{Action, Frame, Input, Music, Point, Prompts, Seat, Sound, View, sound};

pub(crate) static WARNING: Sound = sound!("console/warning");

pub(crate) trait Screen {
    /// The `screen` of `run --json`. Nothing else goes by it.
    fn name(&self, machine: &Machine) -> &'static str;
    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go;
    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View);
    fn prompts(&self, machine: &Machine) -> Prompts;

    /// The game that is being chosen for, which `run --json` names before it has begun.
    fn game(&self) -> Option<&Launch> {
        None
    }

    /// The daily challenge whose result it shows.
    #[cfg(any(target_family = "wasm", test))]
    fn daily(
        &self,
        _: &Machine,
    ) -> Option<(&'static crate::console::GameInfo, crate::arcade::formats::Date)> {
        None
    }

    /// Whose buttons its prompts name, if not those last pressed.
    fn seat(&self, _: &Machine) -> Option<Seat> {
        None
    }

    /// While two play, a press here takes a free seat.
    fn seats_players(&self) -> bool {
        false
    }

    /// A slice of some long task. `None` if there is nothing to do now.
    fn work(&mut self, _: &mut Machine) -> Option<Go> {
        None
    }

    /// The action of the button that is drawn at `at`.
    fn button_at(&self, machine: &Machine, at: Point) -> Option<Action> {
        self.prompts(machine).hit(at)
    }

    /// `None` leaves it to the screen below.
    fn music(&self, _: &Machine) -> Option<Music> {
        None
    }

    fn is_hushed(&self, _: &Machine) -> bool {
        false
    }

    /// A press would have to wait.
    fn busy(&self, _: &Machine) -> bool {
        false
    }

    /// Left alone, nothing on it moves quickly.
    fn calm(&self, _: &Machine) -> bool {
        false
    }

    /// What it does when the player is called away.
    fn interruption(&self, _: &Machine) -> Go {
        Go::Stay
    }

    /// What leaving it would cost. `None` if nobody is expected to press anything.
    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        Some(IdleClass::Nothing)
    }

    /// A kiosk's credits are in its bottom bar.
    fn has_credit_line(&self) -> bool {
        true
    }

    /// Coins only light their lamps.
    fn tests_switches(&self) -> bool {
        false
    }

    /// It waits for a key or button itself, and not for the action that it is bound to.
    fn wants_control(&self) -> bool {
        false
    }
}

/// What a return to attract mode would interrupt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum IdleClass {
    Nothing,
    Progress,
    /// Somebody who is thinking presses nothing either.
    Thought,
    Service,
}

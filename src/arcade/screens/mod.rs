//! The screens. None knows another: each returns a [`Go`], and the router does the rest.

pub(super) mod ask;
pub(super) mod attract;
pub(super) mod bindings;
pub(super) mod bookkeeping;
pub(super) mod countdown;
pub(super) mod daily;
pub(super) mod files;
pub(super) mod help;
pub(super) mod initials;
pub(super) mod input_test;
pub(super) mod launcher;
pub(super) mod legend;
pub(super) mod loading;
pub(super) mod lobby;
pub(super) mod more;
pub(super) mod operator;
pub(super) mod options;
pub(super) mod pause;
pub(super) mod picker;
pub(super) mod play;
pub(super) mod prices;
pub(super) mod replay;
pub(super) mod results;
pub(super) mod saves;
pub(super) mod scores;
pub(super) mod settings;
pub(super) mod sound;
pub(super) mod test_pattern;
pub(super) mod title;
pub(super) mod workshop;

use super::Plan;
use super::idle::Stake;
use super::machine::Machine;
use super::route::{Go, Route};
use crate::console::{Action, Frame, Input, Music, Point, Prompts, Seat, View};

pub(super) trait Screen {
    /// The `screen` of `run --json`. Nothing else goes by it.
    fn name(&self, machine: &Machine) -> &'static str;
    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go;
    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View);
    fn prompts(&self, machine: &Machine) -> Prompts;

    /// The game that is being chosen for, which `run --json` names before it has begun.
    fn game(&self) -> Option<&Plan> {
        None
    }

    /// The daily challenge whose result it shows.
    #[cfg(any(target_family = "wasm", test))]
    fn daily(
        &self,
        _: &Machine,
    ) -> Option<(&'static crate::console::GameInfo, super::stored::Date)> {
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
    fn stake(&self, _: &Machine) -> Option<Stake> {
        Some(Stake::Nothing)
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

//! What the router asks of every screen.

use super::{Go, Machine};
use crate::arcade::playing::Launch;
use crate::console::{
    Action, Frame, Input, Music, Point, Prompts, Rect, Seat, Sound, TouchRole, View, hud, sound,
};

pub(crate) static WARNING: Sound = sound!("console/warning");

pub(crate) trait Screen {
    /// Returns the `screen` of `run --json`. Nothing else goes by this name.
    fn name(&self, machine: &Machine) -> &'static str;
    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go;
    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View);
    fn prompts(&self, machine: &Machine) -> Prompts;

    /// Returns the game that is being chosen for, which `run --json` names before it has begun.
    fn game(&self) -> Option<&Launch> {
        None
    }

    /// Returns what the page may offer to copy.
    #[cfg(any(target_family = "wasm", test))]
    fn shared(&self, _: &Machine) -> Option<Shared> {
        None
    }

    /// Returns the seat whose buttons the prompts name, if not those last pressed.
    fn seat(&self, _: &Machine) -> Option<Seat> {
        None
    }

    /// While two play, a press here takes a free seat.
    fn seats_players(&self) -> bool {
        false
    }

    /// Does a slice of some long task. Returns `None` if there is nothing to do now.
    fn work(&mut self, _: &mut Machine) -> Option<Go> {
        None
    }

    /// Completes any long task whose result the player would miss, since the program may be about to end.
    fn finish(&mut self, _: &mut Machine) {}

    /// Returns the action of the button that is drawn at `at`.
    fn button_at(&self, machine: &Machine, at: Point) -> Option<Action> {
        self.prompts(machine).hit(at, machine.devices.pointing)
    }

    fn touch_role(&self, _: &Machine) -> TouchRole {
        TouchRole::default()
    }

    /// True if letters are typed here, and are no buttons.
    fn has_text_field(&self) -> bool {
        false
    }

    fn pasting(&self) -> Pasting {
        Pasting::TakesCodes
    }

    /// `None` leaves the music to the screen below.
    fn music(&self, _: &Machine) -> Option<Music> {
        None
    }

    fn is_hushed(&self, _: &Machine) -> bool {
        false
    }

    /// True while a press would have to wait.
    fn busy(&self, _: &Machine) -> bool {
        false
    }

    /// Returns the part of the top bar that a new medal may cover.
    fn medal_area(&self, machine: &Machine) -> Rect {
        hud::high_score_area(self.seat(machine).is_some())
    }

    /// True while a new medal should wait, because the screen is still showing what earned it.
    fn delays_medals(&self, _: &Machine) -> bool {
        false
    }

    /// True if nothing on the screen moves quickly when it is left alone.
    fn calm(&self, _: &Machine) -> bool {
        false
    }

    /// Says where the screen leads when the player is called away.
    fn interruption(&self, _: &Machine) -> Go {
        Go::Stay
    }

    /// Says what leaving the screen would cost, or `None` if nobody is expected to press anything.
    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        Some(IdleClass::Nothing)
    }

    /// True if a cabinet's credits are in the screen's bottom bar.
    fn has_credit_line(&self) -> bool {
        true
    }

    /// True if nobody loses anything when an event's podium takes this screen's place.
    fn is_between_games(&self) -> bool {
        false
    }

    /// True if coins only light their lamps here.
    fn tests_switches(&self) -> bool {
        false
    }

    /// True if the screen waits for a key or button itself, and not for the action that it is bound to.
    fn wants_control(&self) -> bool {
        false
    }
}

/// What a paste means on a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pasting {
    TakesCodes,
    /// The page shows a button for it, since a phone has no Ctrl+V.
    InvitesCodes,
    /// The screen has a clipboard of its own.
    Own,
}

/// What a return to attract mode would interrupt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum IdleClass {
    Nothing,
    Progress,
    /// Somebody who is thinking presses nothing either.
    Thought,
    /// People look at a podium for a while, and need no warning when it goes.
    Ceremony,
    Service,
}

/// Says which daily results a screen shows.
#[cfg(any(target_family = "wasm", test))]
pub(crate) enum Shared {
    Game(&'static crate::console::GameInfo, crate::arcade::formats::Date),
    Today,
}

#[cfg(any(target_family = "wasm", test))]
impl Shared {
    /// Returns `None` unless the game is the day's try.
    pub(crate) fn of(launch: &Launch) -> Option<Self> {
        let crate::arcade::formats::Ranking::Daily(day) = launch.ranking else { return None };
        Some(Self::Game(launch.game, day))
    }
}

//! The screens, which lie on a stack with the launcher at the bottom.

mod attract;
mod bindings;
mod chrome;
mod deck;
mod files;
mod form;
mod help;
mod initials;
mod input_test;
mod launcher;
mod operator;
mod options;
mod pause;
mod play;
mod replay;
mod results;
mod scores;
mod service;
mod settings;
mod title;

pub(super) use attract::attract;
pub(super) use files::open_levels;
pub(super) use operator::operator;
pub(crate) use replay::Playback;

use super::Opening;
use super::machine::Machine;
use crate::console::{Action, Frame, Input, Music, Point, Prompts, View};

/// Where a tick leads.
pub(super) enum Go {
    Stay,
    Push(Box<dyn Screen>),
    Back,
    /// As `Push` and `Back`, but with no wipe.
    Overlay(Box<dyn Screen>),
    Close,
    Replace(Box<dyn Screen>),
    /// Back to the launcher, and perhaps on from there.
    FromLauncher(Option<Box<dyn Screen>>),
    /// A whole new stack, which starts with a launcher.
    Restart(Vec<Box<dyn Screen>>),
    Attract,
}

pub(super) trait Screen {
    /// The `screen` of `run --json`.
    fn name(&self, machine: &Machine) -> &'static str;
    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go;
    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View);
    fn prompts(&self, machine: &Machine) -> Prompts;

    /// `None` leaves it to the screen below.
    fn music(&self, _: &Machine) -> Option<Music> {
        None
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

    /// Nobody is expected to press anything.
    fn runs_by_itself(&self, _: &Machine) -> bool {
        false
    }

    /// Leaving it would cost the player something.
    fn holds_progress(&self) -> bool {
        false
    }

    fn is_service(&self) -> bool {
        false
    }

    /// It waits for a key or button itself, and not for the action that it is bound to.
    fn wants_control(&self) -> bool {
        false
    }
}

/// The action of the button that is drawn at `at`.
pub(super) fn button_at(screen: &dyn Screen, machine: &Machine, at: Point) -> Option<Action> {
    let pausing = screen.name(machine) == "play" && play::PAUSE_BUTTON.contains(at);
    screen.prompts(machine).hit(at).or(pausing.then_some(Action::Start))
}

pub(super) fn opening(machine: &mut Machine, opening: Opening) -> Vec<Box<dyn Screen>> {
    let latest = machine.unfinished.last().map(|unfinished| unfinished.record.game);
    let (game, screen): (_, Option<Box<dyn Screen>>) = match opening {
        Opening::Launcher => (latest, None),
        Opening::Replay(playback) => (None, Some(Box::new(replay::Replay::alone(playback)))),
        Opening::Game(session) if machine.can_pay() || session.setup.demo => {
            (Some(session.game), Some(play::begin(machine, *session)))
        }
        Opening::Game(session) => (Some(session.game), Some(title::title(session.game))),
    };
    [launcher::launcher(machine, game)].into_iter().chain(screen).collect()
}

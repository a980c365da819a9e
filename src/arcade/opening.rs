//! Where the arcade starts.

use super::machine::Machine;
use super::route::Route;
use super::{Plan, Playback, Session};
use crate::console::{Cartridge, Player};

/// What is on the screen first.
pub(crate) enum Opening {
    Launcher,
    Game(Box<Session>),
    Picker(Box<Plan>),
    /// Today's: the try that is waiting, or else a new one.
    Daily(&'static Cartridge, Player),
    /// The program ends with it.
    Replay(Playback),
}

impl Opening {
    pub(super) fn route(self, machine: &mut Machine) -> Route {
        match self {
            Self::Launcher => Route::Launcher(machine.data.last_played()),
            Self::Replay(playback) => Route::OnlyReplay(playback),
            Self::Picker(plan) => Route::OnlyPicker(*plan, None),
            Self::Game(session) if machine.can_pay_for(&session.plan) || session.is_demo() => {
                machine.begin(*session);
                Route::Play
            }
            Self::Game(session) => Route::Title(session.plan.game),
            Self::Daily(game, player) => {
                let today = machine.data.today;
                let saved =
                    machine.data.saved_daily(game, today).filter(|_| player == Player::Person);
                if let Some(saved) = saved {
                    return Route::Continue(game, saved.slot.clone());
                }
                match Session::new(Plan::daily(
                    game,
                    today,
                    machine.daily_ranking(game, today),
                    player,
                )) {
                    Ok(session) => Self::Game(Box::new(session)).route(machine),
                    Err(_) => Route::Title(game),
                }
            }
        }
    }
}

//! What only an unattended machine has: a coin door, limits of time, and a way back to attract mode.

pub(crate) mod coins;
mod event_clock;
mod idle;

use self::coins::CoinPlate;
use self::event_clock::EventClock;
use self::idle::{Idle, IdleTimeout};
use crate::arcade::formats::{Books, Setting};
use crate::arcade::machine::{IdleClass, Machine, Route};
use crate::console::{Frame, Input};

#[derive(Default)]
pub(crate) struct Cabinet {
    idle: Idle,
    coin_plate: CoinPlate,
    event_clock: EventClock,
}

/// What the cabinet must know of the screens that are open.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) idle_class: Option<IdleClass>,
    pub(crate) is_paused: bool,
    pub(crate) is_in_service: bool,
    pub(crate) is_between_games: bool,
    pub(crate) has_credit_line: bool,
    pub(crate) tests_switches: bool,
}

fn timeout(machine: &Machine, now: Situation) -> Option<IdleTimeout> {
    let idle_class = match now.idle_class? {
        _ if now.is_in_service => IdleClass::Service,
        IdleClass::Nothing if machine.live_session().is_some() => IdleClass::Progress,
        idle_class => idle_class,
    };
    Some(IdleTimeout::new(machine.data.settings().get(Setting::IdleSeconds), idle_class))
}

impl Cabinet {
    /// Returns where the cabinet sends a player whose time has run out.
    pub(crate) fn tick(
        &mut self,
        machine: &mut Machine,
        input: &Input,
        now: Situation,
    ) -> Option<Route> {
        self.coin_plate.tick();
        if !now.tests_switches {
            coins::take(machine, input);
        }
        self.event_clock.tick(machine);
        if now.is_between_games && self.event_clock.is_podium_due {
            self.event_clock.is_podium_due = false;
            return Some(Route::Standing);
        }
        let timeout = timeout(machine, now);
        self.idle.tick(input, timeout, &mut machine.cues);
        if now.is_paused && !now.is_in_service {
            machine.count_pause();
        }
        if self.idle.has_run_out(timeout) {
            machine.end_game();
            return Some(Route::Attract);
        }
        (now.is_paused && machine.pause_has_run_out()).then_some(Route::Unpause)
    }

    pub(crate) fn take_books(&mut self, machine: &mut Machine, books: Books) {
        self.coin_plate.show_credits(coins::take_books(machine, books));
    }

    pub(crate) fn draw(&self, frame: &mut Frame, machine: &Machine, now: Situation) {
        if !now.is_in_service {
            self.coin_plate.draw(frame, machine, now);
        }
        self.idle.draw(frame, timeout(machine, now));
    }
}

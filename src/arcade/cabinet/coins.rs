//! The coin door, and the plate that shows credits and time where a game covers the credit line.

use super::Situation;
use crate::arcade::formats::{Booking, Books, Slot};
use crate::arcade::machine::Machine;
use crate::console::{
    Action, Color, Font, Frame, Icon, Input, Pen, Sound, TICKS_PER_SECOND, Timer, hud, sound,
};

static COIN: Sound = sound!("console/coin");

const CREDIT_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// A game's time is shown as it begins, so that its end is no surprise.
const OPENING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const PAUSE_WARNING_SECONDS: u32 = 30;

pub(crate) const SWITCHES: [Action; 3] = [Action::Coin, Action::Coin2, Action::Credit];

pub(crate) fn take(machine: &mut Machine, input: &Input) {
    let price = machine.price();
    let bookings = [
        Booking::Coin(Slot::First, price),
        Booking::Coin(Slot::Second, price),
        Booking::ServiceCredit,
    ];
    for (switch, booking) in SWITCHES.into_iter().zip(bookings) {
        if input.pressed(switch) {
            machine.cues.play(&COIN);
            machine.data.book(booking);
        }
    }
}

/// A credit that comes while a game's time is running out is meant for that game. Returns whether
/// anything has been put in.
pub(crate) fn take_books(machine: &mut Machine, books: Books) -> bool {
    let put_in = |books: &Books| (books.lifetime.coins, books.lifetime.service_credits);
    let (is_paid_in, credits) = (put_in(&books) != put_in(machine.data.books()), machine.credits());
    machine.data.take_books(books);
    let is_running_out = machine.live_session().is_some_and(|it| it.paid_time.is_running_out());
    if is_running_out && machine.credits() > credits {
        machine.extend_game();
    }
    is_paid_in
}

fn clock(label: &str, seconds: u32) -> String {
    format!("{label} {}", crate::arcade::formats::clock(seconds * TICKS_PER_SECOND))
}

#[derive(Default)]
pub(crate) struct CoinPlate {
    /// This timer runs after a coin.
    timer: Timer,
}

impl CoinPlate {
    pub(crate) fn show_credits(&mut self, is_paid_in: bool) {
        if is_paid_in {
            self.timer = Timer::new(CREDIT_TICKS);
        }
    }

    pub(crate) fn tick(&mut self) {
        self.timer.tick();
    }

    fn lines(&self, machine: &Machine, now: Situation) -> Option<(Icon, Vec<String>)> {
        let session = machine.live_session();
        let paid_time = session.map(|session| session.paid_time).unwrap_or_default();
        let time = paid_time.play_seconds().map(|seconds| clock("TIME", seconds));
        if self.timer.running() && !now.has_credit_line {
            return Some((Icon::Coin, [machine.credit_line()].into_iter().chain(time).collect()));
        }
        let pause = paid_time.pause_seconds().filter(|&left| left <= PAUSE_WARNING_SECONDS);
        let is_opening =
            session.is_some_and(|session| session.run.recording().ticks() < OPENING_TICKS);
        let lines = match pause {
            Some(left) if now.is_paused => [clock("PAUSE", left)].into_iter().chain(time).collect(),
            _ if paid_time.is_running_out() => vec![time?, "ADD A COIN".to_owned()],
            _ if is_opening || now.is_paused => vec![time?],
            _ => return None,
        };
        Some((Icon::Hourglass, lines))
    }

    pub(crate) fn draw(&self, frame: &mut Frame, machine: &Machine, now: Situation) {
        let Some((icon, lines)) = self.lines(machine, now) else { return };
        let contest = machine.session.as_ref().and_then(|session| session.run.contest());
        let plate = hud::high_score_area(contest.is_some_and(|contest| contest.turn.is_some()));
        frame.fill(plate, Color::Black);
        let width = lines.iter().map(|line| Font::Small.width(line)).max().unwrap_or(0);
        let left = plate.center().x - (width + 13) / 2;
        frame.blit(icon.sprite(), left, 2);
        let top = plate.center().y - 4 * lines.len() as i32;
        for ((y, line), color) in (top..).step_by(8).zip(&lines).zip([Color::Yellow, Color::White])
        {
            Pen::small(color).write(frame, left + 13, y, line);
        }
    }
}

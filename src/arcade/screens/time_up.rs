//! A credit's time has run out: another goes on with the game, until the countdown ends.

use super::{Go, Route, Screen};
use crate::arcade::WARNING;
use crate::arcade::idle::Stake;
use crate::arcade::machine::Machine;
use crate::arcade::pages::{chrome, game};
use crate::console::{
    Action, Color, Font, Frame, Input, MID_X, Music, Pen, Point, Prompts, Rect, SCREEN,
    TICKS_PER_SECOND, Timer, View, sounds,
};

const SECONDS: u32 = 15;
/// Presses that were meant for the game must neither end it nor spend a credit.
const DEAF_TICKS: u32 = TICKS_PER_SECOND;
const PANEL: Rect = Rect::around(SCREEN.center(), 200, 68);

struct TimeUp(Timer);

pub(in crate::arcade) fn open() -> Box<dyn Screen> {
    Box::new(TimeUp(Timer::new(SECONDS * TICKS_PER_SECOND)))
}

impl Screen for TimeUp {
    fn name(&self, _: &Machine) -> &'static str {
        "time-up"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if self.0.elapsed().is_multiple_of(TICKS_PER_SECOND) {
            machine.cues.play(&WARNING);
        }
        self.0.tick();
        let pressed = |action| input.pressed(action) && self.0.elapsed() > DEAF_TICKS;
        if pressed(Action::Start) {
            let is_paid = machine.extend_game();
            machine.cues.play(if is_paid { &sounds::CONFIRM } else { &sounds::REFUSE });
        }
        let left = machine.live_session().and_then(|session| session.allowance.play_seconds());
        if left != Some(0) {
            // The player's hand may still be at the coin slot.
            Go::To(Route::Pause)
        } else if pressed(Action::B) || !self.0.running() {
            machine.end_game();
            Go::To(Route::Results)
        } else {
            Go::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        game::draw_dimmed(frame, machine, view, session);
        chrome::bottom_bar(frame, machine);
        chrome::titled_panel(frame, PANEL, session.game.info.accent, "TIME UP");
        let left = (SECONDS - self.0.elapsed() / TICKS_PER_SECOND).to_string();
        let at = Point::new(MID_X + 1 - Font::Arcade.width(&left), PANEL.y + 26);
        Pen::arcade(Color::White).write_large(frame, at, &left);
        let offer = if machine.can_pay() { "PUSH START TO GO ON" } else { "INSERT COIN TO GO ON" };
        Pen::arcade(Color::Yellow).centered().write(frame, MID_X, PANEL.y + 50, offer);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "END GAME")])
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| Music { tune: session.game.info.tune, pace: 0 })
    }

    fn busy(&self, _: &Machine) -> bool {
        self.0.elapsed() <= DEAF_TICKS
    }

    fn stake(&self, _: &Machine) -> Option<Stake> {
        None
    }
}

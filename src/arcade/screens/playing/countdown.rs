//! A cabinet's offer to go on for another credit, until a countdown ends.

use crate::arcade::machine::{ContinueReason, Go, IdleClass, Machine, Route, Screen, WARNING};
use crate::arcade::pages::{chrome, game};
use crate::console::{
    Action, Color, Font, Frame, Icon, Input, MID_X, Music, Pen, Point, Prompts, Rect, SCREEN,
    TICKS_PER_SECOND, Timer, View, sounds, ui,
};

const SECONDS: u32 = 15;
/// Presses that were meant for the game must neither end the offer nor spend a credit.
const DEAF_TICKS: u32 = TICKS_PER_SECOND;
const PANEL: Rect = Rect::around(SCREEN.center(), 208, 80);

struct Countdown {
    reason: ContinueReason,
    timer: Timer,
    /// The credits that were there before are somebody's, and are spent only by Start.
    credits: u64,
}

pub(crate) fn open(machine: &Machine, reason: ContinueReason) -> Box<dyn Screen> {
    let timer = Timer::new(SECONDS * TICKS_PER_SECOND);
    Box::new(Countdown { reason, timer, credits: machine.credits() })
}

impl Screen for Countdown {
    fn name(&self, _: &Machine) -> &'static str {
        match self.reason {
            ContinueReason::TimeUp => "time-up",
            ContinueReason::GameOver => "continue",
        }
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if self.timer.elapsed().is_multiple_of(TICKS_PER_SECOND) {
            machine.cues.play(&WARNING);
        }
        self.timer.tick();
        let pressed = |action| input.pressed(action) && self.timer.elapsed() > DEAF_TICKS;
        let can_pay = machine.has_credits(machine.price_of_going_on());
        if pressed(Action::Start) && !can_pay {
            machine.cues.play(&sounds::REFUSE);
        } else if pressed(Action::Start) || (can_pay && machine.credits() > self.credits) {
            machine.cues.play(&sounds::CONFIRM);
            machine.extend_game();
        }
        let has_time = |left: Option<u32>| left != Some(0);
        if machine.live_session().is_some_and(|session| has_time(session.paid_time.play_seconds()))
        {
            // The player's hand may still be at the coin slot.
            Go::To(Route::PlayPaused)
        } else if pressed(Action::B) || !self.timer.running() {
            machine.end_game();
            Go::To(Route::Results)
        } else {
            Go::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let (title, remark) = match self.reason {
            ContinueReason::TimeUp => ("TIME UP", "YOUR SCORE IS KEPT EITHER WAY"),
            ContinueReason::GameOver => ("CONTINUE?", "ONLY THE SCORE SO FAR IS RANKED"),
        };
        game::draw_dimmed(frame, machine, view, session);
        chrome::bottom_bar(frame, machine);
        ui::titled_panel(frame, PANEL.inset(-2), session.launch.game.accent, title);
        ui::marquee(frame, view, PANEL.inset(-8), Color::Gold);
        for x in [PANEL.x + 44, PANEL.right() - 44] {
            let width =
                if view.reduced_motion { 22 } else { [22, 16, 6, 16][view.cycle(4, 8) as usize] };
            frame.blit_scaled(
                Icon::Coin.sprite(),
                Rect::around(Point::new(x, PANEL.y + 31), width, 22),
            );
        }
        let left = (SECONDS - self.timer.elapsed() / TICKS_PER_SECOND).to_string();
        let at = Point::new(MID_X + 1 - Font::Arcade.width(&left), PANEL.y + 24);
        Pen::arcade(Color::White).write_large(frame, at, &left);
        let prompt = machine.coin_prompt(machine.price_of_going_on());
        let offer = &format!("{} TO GO ON", prompt.as_deref().unwrap_or("PUSH START"));
        Pen::arcade(Color::Yellow).centered().write(frame, MID_X, PANEL.y + 48, offer);
        Pen::small(Color::Silver).centered().write(frame, MID_X, PANEL.y + 65, remark);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "END GAME")])
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| session.run.music().waiting())
    }

    fn busy(&self, _: &Machine) -> bool {
        self.timer.elapsed() <= DEAF_TICKS
    }

    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        None
    }
}

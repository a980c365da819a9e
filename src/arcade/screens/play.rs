//! The screen of a game under way, up to its `GAME OVER`.

use super::{Go, Screen, chrome, launcher, pause, results, title};
use crate::arcade::Session;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::arcade::stored::Ranking;
use crate::console::{
    Action, Cartridge, Color, Device, Ending, Frame, Input, Music, Pen, Point, Prompts, Rect,
    Score, TICKS_PER_SECOND, View, hud, score, sounds, ui,
};

static START: Score = score!("console/start");
static GAME_OVER: Score = score!("console/game-over");
static VICTORY: Score = score!("console/victory");

pub(super) const PAUSE_BUTTON: Rect = Rect::new(82, 1, 16, 14);
const REMINDER_TICKS: u32 = 8 * TICKS_PER_SECOND;
const BANNER_TICKS: u32 = 150;
/// Presses that were meant for the game must not skip its end.
const BANNER_DEAF_TICKS: u32 = 60;
/// A game against the clock that is left running pauses itself, which also bounds its record.
const UNATTENDED_TICKS: u32 = 600 * TICKS_PER_SECOND;

#[derive(Default)]
struct Play {
    /// A slowed game skips ticks, and must not miss the presses in them.
    input: Input,
    /// In percent of a tick.
    owed: u32,
    untouched_ticks: u32,
    /// Since the end was announced.
    banner: Option<u32>,
}

/// Takes a credit for a new game.
pub(super) fn begin(machine: &mut Machine, session: Session) -> Box<dyn Screen> {
    machine.begin(session, true);
    machine.cues.play(&START);
    Box::<Play>::default()
}

/// Opens the unfinished game, paused.
pub(super) fn resume(machine: &mut Machine, game: &'static Cartridge) -> Go {
    match machine.unfinished(game.info).map(Session::resume) {
        Some(Ok(session)) => {
            machine.begin(session, false);
            Go::Restart(vec![
                launcher::launcher(machine, Some(game)),
                Box::<Play>::default(),
                pause::pause(),
            ])
        }
        Some(Err(error)) => {
            machine.notices.post(format!("That game cannot be continued: {error}"));
            Go::Push(title::title(game))
        }
        None => Go::Stay,
    }
}

pub(super) fn draw_game(frame: &mut Frame, machine: &Machine, view: &View, session: &Session) {
    let view = View {
        tick: session.run.ticks(),
        high_score: machine.best(session.table()),
        ..view.clone()
    };
    session.run.draw(frame, &view);
}

pub(super) fn draw_ending(frame: &mut Frame, ending: Ending) {
    hud::banner(frame, if ending == Ending::Won { "CONGRATULATIONS" } else { "GAME OVER" }, &[]);
}

/// A button for the pointer, and for the others a reminder that soon goes.
fn draw_way_to_pause(frame: &mut Frame, view: &View) {
    let left = if view.labels.device == Device::Pointer {
        ui::button(frame, PAUSE_BUTTON);
        PAUSE_BUTTON.x + 5
    } else if view.tick < REMINDER_TICKS {
        ui::write(frame, view, Pen::small(Color::White).right(), Point::new(104, 4), "{start}");
        106
    } else {
        return;
    };
    for x in [left, left + 4] {
        frame.fill(Rect::new(x, 4, 2, 8), Color::White);
    }
}

impl Play {
    fn run(&mut self, machine: &mut Machine, input: &Input) {
        let Some(session) = &mut machine.session else { return };
        let speed = if session.game.info.timed {
            machine.settings.values.number("game_speed")
        } else {
            100
        };
        if speed < 100 && !session.closed {
            session.ranking = Ranking::Unranked;
        }
        self.input.follow(input, session.run.page().is_some());
        self.owed += speed;
        if let Some(left) = self.owed.checked_sub(100) {
            self.owed = left;
            self.input.advance();
            session.run.tick(&self.input, &mut machine.cues);
        }
        let Some(ending) = session.run.standing().ending else { return };
        let shown = !session.run.busy();
        machine.finish();
        if self.banner.is_none() && shown {
            self.banner = Some(0);
            machine.cues.play(if ending == Ending::Won { &VICTORY } else { &GAME_OVER });
        }
    }
}

impl Screen for Play {
    fn name(&self, machine: &Machine) -> &'static str {
        machine.session.as_ref().and_then(|session| session.run.page()).unwrap_or("play")
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) = &machine.session else { return Go::Back };
        let unattended = session.game.info.timed
            && !session.setup.demo
            && self.untouched_ticks >= UNATTENDED_TICKS;
        self.untouched_ticks = if input.any_pressed() || unattended {
            0
        } else {
            self.untouched_ticks.saturating_add(1)
        };
        if let Some(ticks) = &mut self.banner {
            *ticks += 1;
            if *ticks >= BANNER_TICKS || (*ticks >= BANNER_DEAF_TICKS && confirms(input)) {
                return Go::Replace(results::results());
            }
        } else if session.run.page().is_some() {
            if goes_back(input) {
                let game = session.game;
                machine.leave();
                machine.cues.play(&sounds::BACK);
                return Go::Replace(title::title(game));
            }
        } else if !session.closed
            && (input.pressed(Action::Start) || input.pressed(Action::Escape) || unattended)
        {
            machine.cues.play(&pause::PAUSE);
            return Go::Overlay(pause::pause());
        }
        self.run(machine, input);
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        draw_game(frame, machine, view, session);
        if let Some((_, ending)) = self.banner.zip(session.run.standing().ending) {
            draw_ending(frame, ending);
        } else if session.setup.demo {
            chrome::label(frame, view, session.run.bar_center(), "DEMO");
        } else if session.run.page().is_none() {
            draw_way_to_pause(frame, view);
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        machine.session.as_ref().map(|session| session.run.prompts()).unwrap_or_default()
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        let session = machine.session.as_ref()?;
        let silence = Music { tune: session.game.info.tune, pace: 0 };
        Some(session.run.music().filter(|_| !session.closed).unwrap_or(silence))
    }

    fn busy(&self, machine: &Machine) -> bool {
        machine.session.as_ref().is_some_and(|session| session.run.busy() || session.closed)
    }

    fn calm(&self, machine: &Machine) -> bool {
        machine
            .session
            .as_ref()
            .is_some_and(|session| !session.game.info.timed && !session.setup.demo)
    }

    fn interruption(&self, machine: &Machine) -> Go {
        let playing = |session: &Session| {
            !session.closed && !session.setup.demo && session.run.page().is_none()
        };
        if machine.session.as_ref().is_some_and(playing) {
            Go::Overlay(pause::pause())
        } else {
            Go::Stay
        }
    }

    fn runs_by_itself(&self, machine: &Machine) -> bool {
        machine.session.as_ref().is_some_and(|session| session.setup.demo || session.closed)
    }
}

//! What all games share: launcher, menus, records, scores and the cabinet.
//!
//! [`Arcade`] is the whole program without a machine. A host feeds it controls and [`News`],
//! calls [`Arcade::tick`] sixty times a second, and takes away a picture, cues and [`Request`]s.

mod bindings;
mod controls;
mod devices;
mod icons;
mod idle;
mod machine;
mod menu;
mod notices;
mod screens;
mod session;
pub(crate) mod stored;
mod wipe;

use serde_json::{Value, json};

pub(crate) use bindings::Source;
pub(crate) use screens::Playback;
pub(crate) use session::Session;

use crate::console::{
    Action, Cue, Device, Event, Frame, Input, Labels, Music, Score, View, Volumes, score,
};
use controls::Controls;
use idle::Idle;
use machine::Machine;
use screens::{Go, Screen};
use stored::{Booking, Date, News, Request, Settings};
use wipe::Wipe;

static COIN: Score = score!("console/coin");
static SHUTTER: Score = score!("console/shutter");
static WARNING: Score = score!("console/warning");

/// How the program was started.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Config {
    pub(crate) kiosk: bool,
    pub(crate) mute: bool,
    /// The first game is recorded.
    pub(crate) record: bool,
    /// Where the seeds of games come from.
    pub(crate) entropy: u64,
    /// The player chose `entropy`, so no game is ranked.
    pub(crate) seed_given: bool,
}

/// What is on the screen first.
pub(crate) enum Opening {
    Launcher,
    Game(Box<Session>),
    Replay(Playback),
}

pub(crate) struct Arcade {
    machine: Machine,
    /// The launcher, and the screens over it, each with its age in ticks.
    stack: Vec<(Box<dyn Screen>, u32)>,
    input: Input,
    controls: Controls,
    labels: Labels,
    idle: Idle,
    wipe: Option<Wipe>,
    mute: bool,
    /// The window is minimised or covered.
    hidden: bool,
    /// What the mixer was last told.
    heard: Option<(Option<Music>, Volumes)>,
    ticks: u64,
}

impl Arcade {
    /// `stored` is what the data folder held.
    pub(crate) fn new(config: Config, today: Date, stored: Vec<News>, opening: Opening) -> Self {
        let Config { kiosk, mute, record, entropy, seed_given } = config;
        let mut arcade = Self {
            machine: Machine {
                kiosk,
                today,
                entropy,
                seed_given,
                record_next: record,
                ..Machine::default()
            },
            stack: Vec::new(),
            input: Input::default(),
            controls: Controls::default(),
            labels: Labels::default(),
            idle: Idle::default(),
            wipe: None,
            mute,
            hidden: false,
            heard: None,
            ticks: 0,
        };
        stored.into_iter().for_each(|news| arcade.receive(news));
        arcade.relabel();
        let screens = screens::opening(&mut arcade.machine, opening);
        arcade.stack = screens.into_iter().map(|screen| (screen, 0)).collect();
        arcade.direct_sound();
        arcade
    }

    pub(crate) fn send(&mut self, event: Event) {
        let pointing = matches!(event, Event::Press(Action::Point(..)));
        if pointing && self.machine.kiosk {
            return;
        }
        if pointing {
            self.labels.device = Device::Pointer;
        }
        self.input.push(event);
    }

    pub(crate) fn receive(&mut self, news: News) {
        let machine = &mut self.machine;
        match news {
            News::Settings(settings) => machine.settings = settings,
            News::Scores(scores) => machine.scores = scores,
            News::Books(books) => machine.books = books,
            News::Unfinished(unfinished) => machine.remember(unfinished),
            News::Record(record) => machine.loaded = Some(record),
            News::LevelFiles(names) => machine.level_files = names,
            News::Levels { name, bytes } => {
                let go = screens::open_levels(machine, &name, bytes);
                self.go(go);
            }
            News::Notice(text) => {
                machine.cues.play(&WARNING);
                machine.notices.post(text);
            }
        }
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
        self.input.advance();
        self.machine.notices.tick();
        self.wipe.take_if(Wipe::tick);
        let clicked =
            self.input.click().and_then(|at| screens::button_at(self.top(), &self.machine, at));
        if let Some(action) = clicked {
            self.input.replace_click(action);
        }
        if self.input.pressed(Action::Coin) && self.machine.kiosk {
            self.machine.cues.play(&COIN);
            self.machine
                .requests
                .push(Request::Book(Booking::Coin { price: self.machine.price() }));
        }

        let go = if self.input.pressed(Action::Service)
            && !self.stack.iter().any(|(screen, _)| screen.is_service())
        {
            self.pause();
            Go::Push(screens::operator())
        } else if self.idle.runs_out(&self.input, self.patience(), &mut self.machine.cues) {
            self.machine.finish();
            Go::Attract
        } else if let Some((screen, age)) = self.stack.last_mut() {
            *age = age.wrapping_add(1);
            screen.tick(&mut self.machine, &self.input)
        } else {
            Go::Stay
        };
        self.go(go);
        self.direct_sound();
    }

    fn top(&self) -> &dyn Screen {
        self.stack
            .last()
            .map(|(screen, _)| screen.as_ref())
            .expect("the launcher is never taken away")
    }

    fn patience(&self) -> Option<idle::Patience> {
        let seconds = self.machine.settings.values.number("idle_seconds");
        let in_game = self.machine.session.as_ref().is_some_and(|session| !session.closed);
        let for_service = self.stack.iter().any(|(screen, _)| screen.is_service());
        let patience =
            idle::Patience::new(seconds, in_game || self.top().holds_progress(), for_service);
        (self.machine.kiosk && !self.top().runs_by_itself(&self.machine)).then_some(patience)
    }

    fn go(&mut self, go: Go) {
        if !matches!(go, Go::Stay) {
            self.input.stop_repeating();
        }
        if !matches!(go, Go::Stay | Go::Overlay(_) | Go::Close)
            && !self.machine.settings.is_on("reduced_motion")
        {
            let mut old = Frame::default();
            self.draw_screen(&mut old);
            self.wipe = Some(Wipe::from(old));
        }
        let (kept, screen) = match go {
            Go::Stay => return,
            Go::Push(screen) | Go::Overlay(screen) => (self.stack.len(), Some(screen)),
            Go::Back | Go::Close => (self.stack.len() - 1, None),
            Go::Replace(screen) => (self.stack.len() - 1, Some(screen)),
            Go::FromLauncher(screen) => (1, screen),
            Go::Attract => (1, Some(screens::attract(&self.machine))),
            Go::Restart(screens) => {
                self.stack = screens.into_iter().map(|screen| (screen, 0)).collect();
                return;
            }
        };
        self.stack.truncate(kept.max(1));
        self.stack.extend(screen.map(|screen| (screen, 0)));
    }

    /// Opens the pause menu if someone is playing.
    pub(crate) fn pause(&mut self) {
        let go = self.top().interruption(&self.machine);
        self.go(go);
    }

    /// A hidden arcade is not ticked, so it must not be heard either.
    pub(crate) fn set_hidden(&mut self, hidden: bool) {
        if std::mem::replace(&mut self.hidden, hidden) != hidden {
            if hidden {
                self.pause();
            }
            self.direct_sound();
        }
    }

    fn direct_sound(&mut self) {
        let hushed = self.top().name(&self.machine) == "attract"
            && !self.machine.settings.is_on("attract_sound");
        let volumes = if self.mute || self.hidden || hushed {
            Volumes::SILENT
        } else {
            self.machine.settings.volumes()
        };
        let music = self.stack.iter().rev().find_map(|(screen, _)| screen.music(&self.machine));
        let music = music.filter(|_| volumes.music > 0);
        if self.heard.replace((music, volumes)) != self.heard {
            self.machine.cues.push_first(Cue::Volumes(volumes));
            self.machine.cues.push(Cue::Music(music));
        }
    }

    fn view(&self) -> View {
        View {
            tick: self.stack.last().map_or(0, |&(_, age)| age),
            high_score: 0,
            reduced_motion: self.machine.settings.is_on("reduced_motion"),
            labels: self.labels.clone(),
        }
    }

    fn draw_screen(&self, frame: &mut Frame) {
        let view = self.view();
        self.top().draw(frame, &self.machine, &view);
        self.top().prompts(&self.machine).draw(frame, &view);
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        self.draw_screen(frame);
        if let Some(wipe) = &self.wipe {
            wipe.draw(frame);
        }
        self.idle.draw(frame, self.patience());
        self.machine.notices.draw(frame);
    }

    /// Whether a press would be taken now, and the screen has finished changing.
    pub(crate) fn settled(&self) -> bool {
        self.wipe.is_none() && !self.top().busy(&self.machine)
    }

    /// Nothing moves but slow idle animation, so a host may run several ticks for one picture.
    pub(crate) fn calm(&self) -> bool {
        self.idle.is_resting() && self.settled() && self.top().calm(&self.machine)
    }

    pub(crate) fn cues(&mut self) -> impl Iterator<Item = Cue> {
        self.machine.cues.drain()
    }

    pub(crate) fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.machine.requests)
    }

    /// Asks for the game under way to be stored. A host does this every few seconds, and with
    /// `last` before it exits.
    pub(crate) fn checkpoint(&mut self, today: Date, last: bool) {
        self.machine.today = today;
        self.machine.checkpoint(last);
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.machine.settings
    }

    /// Sets whether the window fills the screen, when that was changed outside the menu.
    pub(crate) fn set_fullscreen(&mut self, on: bool) {
        if self.machine.settings.is_on("fullscreen") != on {
            self.machine.turn_setting("fullscreen", 1);
        }
    }

    pub(crate) fn announce_screenshot(&mut self, text: String) {
        self.machine.cues.play(&SHUTTER);
        self.machine.notices.post(text);
    }

    /// What `run --json` prints.
    pub(crate) fn report(&self) -> Value {
        let mut report = json!({ "screen": self.top().name(&self.machine), "tick": self.ticks });
        if self.machine.kiosk {
            report["credits"] = self.machine.books.credits.into();
        }
        if let Some(notice) = self.machine.notices.current() {
            report["notice"] = notice.into();
        }
        if let Some(Session { game, run, .. }) = &self.machine.session {
            let standing = run.standing();
            report["game"] = game.info.id.into();
            report["score"] = standing.score.into();
            report["level"] = standing.level.into();
            report["over"] = standing.ending.is_some().into();
            report["state"] = run.state();
        }
        report
    }
}

#[cfg(test)]
mod tests;

//! What all games share: launcher, menus, records, scores and the cabinet.
//!
//! [`Arcade`] is the whole program without a machine. A host feeds it controls and [`News`],
//! calls [`Arcade::tick`] sixty times a second, and takes away a picture, cues, [`Request`]s for
//! the [`store`] and [`Errand`]s for itself.

mod allowance;
#[cfg(any(target_family = "wasm", test))]
mod browser;
mod coins;
mod data;
mod devices;
mod idle;
pub(crate) mod library;
#[cfg(any(target_family = "wasm", test))]
mod link;
mod machine;
mod menu;
mod notices;
mod opening;
#[cfg(any(target_family = "wasm", test))]
pub(crate) mod pace;
mod pages;
mod plan;
mod playback;
mod presses;
mod report;
mod request;
mod route;
mod router;
mod saved;
mod screens;
mod session;
pub(crate) mod store;
pub(crate) mod stored;
mod unsaved;
mod wipe;

pub(crate) use devices::{Socket, SoundDevice, Source, Speakers, analogue};
pub(crate) use machine::{Errand, Power};
pub(crate) use opening::{IfSaved, Opening};
pub(crate) use plan::Plan;
pub(crate) use playback::Playback;
pub(crate) use report::describe_players;
pub(crate) use request::{GameRequest, RequestPart};
pub(crate) use session::Session;

use crate::console::{
    Action, Cue, Device, Frame, Music, Sound, View, Volumes, decode_text, printable, sound,
};
use coins::CoinPlate;
use data::Delivery;
use idle::{Idle, Patience, Stake};
use machine::Machine;
use route::{Go, Route};
use router::Router;
use store::{Contents, News, Request};
use stored::{LocalTime, Record, Setting, Settings};
use wipe::Wipe;

static SHUTTER: Sound = sound!("console/shutter");
static WARNING: Sound = sound!("console/warning");

/// How the program was started.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Config {
    pub(crate) kiosk: bool,
    pub(crate) mute: bool,
    /// There is nothing to quit, and a touch screen gets a stick.
    pub(crate) in_browser: bool,
    /// Where the seeds of games come from.
    pub(crate) entropy: u64,
    /// The player chose `entropy`, so no game is ranked.
    pub(crate) seed_given: bool,
}

pub(crate) struct Arcade {
    machine: Machine,
    router: Router,
    idle: Idle,
    coin_plate: CoinPlate,
    wipe: Option<Wipe>,
    mute: bool,
    /// The window is minimised or covered.
    hidden: bool,
    /// What the mixer was last told.
    heard: Option<(Option<Music>, Volumes)>,
    ticks: u64,
}

impl Arcade {
    pub(crate) fn new(
        config: Config,
        now: LocalTime,
        mut stored: Contents,
        opening: Opening,
    ) -> Self {
        let notices = std::mem::take(&mut stored.notices);
        let mut machine = Machine::new(config, now, stored);
        let routes = opening.routes(&mut machine);
        let mut arcade = Self {
            router: Router::new(&mut machine, routes),
            machine,
            idle: Idle::default(),
            coin_plate: CoinPlate::default(),
            wipe: None,
            mute: config.mute,
            hidden: false,
            heard: None,
            ticks: 0,
        };
        notices.into_iter().for_each(|text| arcade.receive(News::Notice(text)));
        arcade.relabel();
        arcade.direct_sound();
        arcade
    }

    pub(crate) fn receive(&mut self, news: News) {
        let machine = &mut self.machine;
        match news {
            News::Settings(change) => {
                machine.data.take_settings(&change);
                self.relabel();
            }
            News::Saves(saves) => machine.data.take_saves(saves),
            News::Unsaved(is_unsaved) => unsaved::take_news(machine, is_unsaved),
            News::Scores(scores) => machine.data.take_scores(scores),
            News::Books(books) => {
                let paid_in = coins::take_books(machine, books);
                self.coin_plate.show_credits(paid_in);
            }
            News::Save(slot, game) => machine.data.loaded_save = Some((slot, game)),
            News::Record(record) => machine.data.loaded_record = Some(*record),
            News::Listing(listing) => machine.data.listing = Some(listing),
            News::Profile(profile) => {
                machine.data.take_profile(profile);
                machine.notice_finished_daily();
            }
            News::Draft(draft) => machine.data.for_tool.push(Delivery::Draft(draft)),
            News::LevelsSaved(stamp) => machine.data.for_tool.push(Delivery::Saved(stamp)),
            News::Levels { name, bytes } if Record::is_one(&bytes) => self.watch(&name, &bytes),
            News::Levels { name, bytes } if self.router.is_in_workshop() => {
                machine.data.for_tool.push(Delivery::File(name, bytes));
                self.go(Go::To(Route::BackToWorkshop));
            }
            News::Levels { name, bytes } => {
                let go = machine.open_levels(&name, &bytes);
                self.go(go);
            }
            News::Done(text) => {
                machine.cues.play(&SHUTTER);
                machine.notices.post(text);
            }
            News::Notice(text) => {
                machine.cues.play(&WARNING);
                machine.notices.post(text);
            }
        }
    }

    /// A record that was dropped on the window.
    fn watch(&mut self, name: &str, bytes: &[u8]) {
        match Record::read(&decode_text(bytes)).and_then(|record| Playback::new(&record)) {
            Ok(playback) => {
                self.pause();
                self.go(Go::To(Route::Replay(playback)));
            }
            Err(error) => self.receive(News::Notice(format!("{}: {error}", printable(name)))),
        }
    }

    /// The answer to [`Errand::SurveySound`].
    pub(crate) fn receive_speakers(&mut self, speakers: Speakers) {
        self.machine.devices.speakers = speakers;
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
        self.machine.inputs.advance();
        self.machine.notices.tick();
        self.coin_plate.tick();
        self.wipe = self.wipe.take().and_then(Wipe::advanced);
        let top = self.router.top();
        if let Some(action) =
            self.machine.inputs.either().click().and_then(|at| top.button_at(&self.machine, at))
        {
            self.machine.inputs.replace_click(action);
        }
        let input = self.machine.inputs.either().clone();
        if self.machine.kiosk && !top.tests_switches() {
            coins::take(&mut self.machine, &input);
        }
        let patience = self.patience();
        self.idle.tick(&input, patience, &mut self.machine.cues);
        if self.router.is_paused() && !self.router.is_in_service() {
            self.machine.count_pause();
        }

        let go = if input.pressed(Action::Service) && !self.router.is_in_service() {
            self.pause();
            Go::To(Route::Operator)
        } else if self.idle.has_run_out(patience) {
            self.machine.end_game();
            Go::To(Route::Attract)
        } else if self.router.is_paused() && self.machine.pause_has_run_out() {
            Go::To(Route::Unpause)
        } else {
            self.router.tick(&mut self.machine, &input)
        };
        self.go(go);
        self.direct_sound();
    }

    /// Does a slice of whatever takes longer than a frame. True if there is more to do at once: a
    /// host calls it for as long as it has time to spare.
    pub(crate) fn work(&mut self) -> bool {
        let Some(go) = self.router.work(&mut self.machine) else { return false };
        self.go(go);
        self.direct_sound();
        true
    }

    fn patience(&self) -> Option<Patience> {
        let top = self.router.top();
        let stake = match top.stake(&self.machine)? {
            _ if self.router.is_in_service() => Stake::Service,
            Stake::Nothing if self.machine.live_session().is_some() => Stake::Progress,
            stake => stake,
        };
        self.machine.kiosk.then(|| Patience::new(self.settings().get(Setting::IdleSeconds), stake))
    }

    fn go(&mut self, go: Go) {
        if matches!(go, Go::Stay) {
            return;
        }
        self.machine.inputs.stop_repeating();
        if self.router.changes_scene(&go) && !self.settings().is_on(Setting::ReducedMotion) {
            let mut old = Frame::default();
            self.router.draw(&mut old, &self.machine, &self.view());
            self.wipe = Some(Wipe::from(old));
        }
        let was_in_play = self.router.is_in_play();
        self.router.follow(&mut self.machine, go);
        if let Some(session) =
            self.machine.session.as_mut().filter(|_| !was_in_play && self.router.is_in_play())
        {
            session.run.get_ready();
        }
    }

    /// Opens the pause menu if someone is playing.
    pub(crate) fn pause(&mut self) {
        let go = self.router.top().interruption(&self.machine);
        self.go(go);
    }

    /// A hidden arcade is not ticked, so it must not be heard either.
    pub(crate) fn set_hidden(&mut self, hidden: bool) {
        if hidden != self.hidden {
            self.hidden = hidden;
            if hidden {
                self.pause();
            }
            self.direct_sound();
        }
    }

    /// Whether nothing at all will be heard, whatever is on the screen.
    pub(crate) fn is_muted(&self) -> bool {
        self.mute || self.hidden
    }

    fn direct_sound(&mut self) {
        let silent = self.is_muted() || self.router.top().is_hushed(&self.machine);
        let volumes = if silent { Volumes::SILENT } else { self.settings().volumes() };
        let music = self.router.music(&self.machine).filter(|_| volumes.music > 0);
        if self.heard != Some((music, volumes)) {
            self.heard = Some((music, volumes));
            self.machine.cues.push_first(Cue::Volumes(volumes));
            self.machine.cues.push(Cue::Music(music));
        }
    }

    fn view(&self) -> View {
        let devices = &self.machine.devices;
        let seat = self
            .router
            .top()
            .seat(&self.machine)
            .filter(|&it| devices.seating.holder(it).is_some());
        let own = seat
            .filter(|_| devices.labels.device != Device::Pointer)
            .map(|it| &devices.seat_labels[it]);
        View {
            reduced_motion: self.settings().is_on(Setting::ReducedMotion),
            labels: own.unwrap_or(&devices.labels).clone(),
            seat_labels: devices.seat_labels.clone(),
            pointing: devices.pointing,
            ..View::default()
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        self.router.draw(frame, &self.machine, &self.view());
        if let Some(wipe) = &self.wipe {
            wipe.draw(frame);
        }
        unsaved::draw_sign(frame, &self.machine);
        if self.machine.kiosk && !self.router.is_in_service() {
            self.coin_plate.draw(frame, &self.machine, &self.router);
        }
        self.idle.draw(frame, self.patience());
        self.machine.notices.draw(frame);
    }

    /// Whether a press would be taken now, and the screen has finished changing.
    pub(crate) fn settled(&self) -> bool {
        self.wipe.is_none() && !self.router.top().busy(&self.machine)
    }

    /// Nothing moves but slow idle animation, so a host may run several ticks for one picture.
    pub(crate) fn calm(&self) -> bool {
        self.idle.is_resting() && self.settled() && self.router.top().calm(&self.machine)
    }

    pub(crate) fn cues(&mut self) -> impl Iterator<Item = Cue> {
        self.machine.cues.drain()
    }

    pub(crate) fn requests(&mut self) -> Vec<Request> {
        self.machine.data.take_requests()
    }

    pub(crate) fn errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.machine.errands)
    }

    /// Asks for the game under way to be stored, for what failed to be tried again, and for what other
    /// copies have stored. A host does this every few seconds.
    pub(crate) fn checkpoint(&mut self, now: LocalTime) {
        self.machine.data.set_time(now);
        self.machine.checkpoint();
        self.machine.data.request(Request::Sync);
    }

    /// The same before the program exits, which leaves the game to be continued.
    pub(crate) fn close(&mut self) {
        self.machine.leave_game();
        self.machine.data.request(Request::Sync);
    }

    /// The player wants to end the program, and is asked first if that would lose something.
    pub(crate) fn quit(&mut self) {
        let go = unsaved::quit(&mut self.machine);
        self.go(go);
    }

    /// Whether the last game was not saved, so that a saved one of its kind could stay.
    pub(crate) fn spared_a_save(&self) -> bool {
        self.machine.session.as_ref().is_some_and(Session::spares_a_save)
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.machine.data.settings()
    }

    /// Sets whether the window fills the screen, when that was changed outside the menu.
    pub(crate) fn set_fullscreen(&mut self, on: bool) {
        if self.settings().is_on(Setting::Fullscreen) != on {
            self.machine.data.change_settings(|settings| settings.turn(Setting::Fullscreen, 1));
        }
    }
}

#[cfg(test)]
mod tests;

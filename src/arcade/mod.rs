//! What all games share: launcher, menus, records, scores and the cabinet.
//!
//! [`Arcade`] is the whole program without a machine. A host feeds it controls and [`StoreEvent`],
//! calls [`Arcade::tick`] sixty times a second, and takes away a picture, cues, [`Request`]s for
//! the [`storage`] and [`HostCommand`]s for itself.

#[cfg(any(target_family = "wasm", test))]
mod browser;
mod cabinet;
mod data;
mod devices;
pub(crate) mod formats;
mod guard;
mod imports;
mod keys;
#[cfg(any(target_family = "wasm", test))]
mod link;
mod machine;
pub(crate) mod pace;
mod pages;
mod playing;
mod pointing;
mod presses;
mod report;
mod router;
mod screens;
pub(crate) mod storage;
mod wipe;

pub(crate) use devices::touch::TouchPhase;
pub(crate) use devices::{KeyLayout, PadInfo, SoundDevice, Source, Speakers, analogue};
pub(crate) use keys::KeyDown;
pub(crate) use machine::{HostCommand, IfSaved, Opening, Power};
pub(crate) use playing::{GameRequest, Playback, RequestPart};
pub(crate) use report::describe_players;

use crate::console::{
    Action, Cue, Device, Frame, Labels, Music, Sound, TICKS_PER_SECOND, View, Volumes, sound,
};
use cabinet::{Cabinet, Situation};
use data::EditorInput;
use formats::{LocalTime, Ranking, Setting, Settings};
use machine::{Go, Machine, Presence, Route, SeedSource, Venue, unsaved};
use playing::Session;
use router::Router;
use storage::{Contents, Request, StoreEvent};
use wipe::Wipe;

static SHUTTER: Sound = sound!("console/shutter");

pub(crate) const CHILD_OPENS_NOTHING: &str = "A child's profile opens no files or links.";

/// By now every effect of the last press has died away.
const REST_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// How the program was started.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Config {
    pub(crate) kiosk: bool,
    pub(crate) mute: bool,
    pub(crate) in_browser: bool,
    pub(crate) is_scripted: bool,
    pub(crate) entropy: u64,
    /// The player chose `entropy`, so no game is ranked.
    pub(crate) seed_given: bool,
}

type Task = Box<dyn FnOnce(&mut Arcade)>;

pub(crate) struct Arcade {
    machine: Machine,
    router: Router,
    cabinet: Option<Cabinet>,
    /// This was asked for before anybody had picked a face.
    deferred: Option<Task>,
    /// Nothing has been held or moved for so many ticks.
    still_ticks: u32,
    wipe: Option<Wipe>,
    mute: bool,
    /// The window is minimised or covered.
    hidden: bool,
    /// The music and the volumes that the mixer was last given.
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
        let venue = match config {
            Config { kiosk: true, .. } => Venue::CABINET,
            Config { in_browser: true, .. } => Venue::BROWSER,
            Config { is_scripted: true, .. } => Venue { asks_for_seats: false, ..Venue::DESKTOP },
            _ => Venue::DESKTOP,
        };
        let ranking = if config.seed_given { Ranking::Unranked } else { Ranking::Ranked };
        let seeds = SeedSource { entropy: config.entropy, ranking };
        let mut machine = Machine::new(venue, seeds, now, stored);
        if machine.has_a_child() && !config.is_scripted {
            machine.remember_the_player();
        }
        let (routes, deferred) = match (machine.presence(), opening) {
            (Presence::Nobody, Opening::Launcher) => (Vec::new(), None),
            (Presence::Nobody, opening) => (Vec::new(), Some(opening)),
            (_, opening) => (opening.routes(&mut machine), None),
        };
        let mut arcade = Self {
            router: Router::new(&mut machine, routes),
            machine,
            cabinet: config.kiosk.then(Cabinet::default),
            deferred: None,
            still_ticks: 0,
            wipe: None,
            mute: config.mute,
            hidden: false,
            heard: None,
            ticks: 0,
        };
        notices.into_iter().for_each(|text| arcade.receive(StoreEvent::Notice(text)));
        if let Some(opening) = deferred {
            arcade.for_an_adult(|arcade| {
                let routes = opening.routes(&mut arcade.machine);
                routes.into_iter().for_each(|route| arcade.go(Go::To(route)));
            });
        }
        arcade.relabel();
        arcade.direct_sound();
        arcade
    }

    pub(crate) fn receive(&mut self, event: StoreEvent) {
        let machine = &mut self.machine;
        match event {
            StoreEvent::Settings(change) => {
                machine.data.take_settings(&change);
                self.refresh_labels();
            }
            StoreEvent::Household(household) => machine.data.take_household(household),
            StoreEvent::Saves(id, saves) => machine.data.take_saves(id, saves),
            StoreEvent::Unsaved(is_unsaved) => unsaved::set(machine, is_unsaved),
            StoreEvent::Scores(scores) => machine.data.take_scores(scores),
            StoreEvent::Books(books) => match &mut self.cabinet {
                Some(cabinet) => cabinet.take_books(machine, books),
                None => machine.data.take_books(books),
            },
            StoreEvent::Save(slot, game) => machine.data.loaded_save = Some((slot, game)),
            StoreEvent::Record(record) => machine.data.loaded_record = Some(*record),
            StoreEvent::Stick(report) => machine.data.take_stick_report(report),
            StoreEvent::Library(answer) => machine.data.library.take(answer),
            StoreEvent::Profile(id, profile) => {
                machine.data.take_profile(id, profile);
                machine.notice_finished_daily();
            }
            StoreEvent::Draft(draft) => machine.data.for_editor.push(EditorInput::Draft(draft)),
            StoreEvent::LevelsSaved(stamp) => {
                machine.data.for_editor.push(EditorInput::Saved(stamp))
            }
            StoreEvent::Levels { name, bytes } => {
                self.for_an_adult(move |arcade| arcade.open_file(name, bytes));
            }
            StoreEvent::Done(text) => {
                machine.cues.play(&SHUTTER);
                machine.notices.post(text);
            }
            StoreEvent::Notice(text) => machine.warn(text),
        }
    }

    /// Does something that comes from outside, once it is known that a grown-up is playing.
    fn for_an_adult(&mut self, task: impl FnOnce(&mut Self) + 'static) {
        match self.machine.presence() {
            Presence::Nobody => self.deferred = Some(Box::new(task)),
            Presence::Adult => task(self),
            Presence::Child => self.machine.notices.post(CHILD_OPENS_NOTHING.to_owned()),
        }
    }

    /// True while the host must keep its own keys and buttons from changing anything.
    pub(crate) fn has_a_child(&self) -> bool {
        self.machine.has_a_child()
    }

    /// Takes the answer to [`HostCommand::SurveySound`].
    pub(crate) fn receive_speakers(&mut self, speakers: Speakers) {
        self.machine.devices.speakers = speakers;
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
        self.tick_keys();
        self.tick_fingers();
        self.machine.inputs.advance();
        self.router.guard(&mut self.machine.inputs);
        self.machine.notices.tick();
        self.wipe = self.wipe.take().and_then(Wipe::advanced);
        let top = self.router.top();
        if let Some(action) =
            self.machine.inputs.either().click().and_then(|at| top.button_at(&self.machine, at))
        {
            self.machine.inputs.replace_click(action);
        }
        let input = self.machine.inputs.either().clone();
        let is_held = Action::BUTTONS.iter().any(|&(action, _)| input.held(action));
        let is_stirred = is_held || input.is_stirred();
        self.still_ticks = if is_stirred { 0 } else { self.still_ticks.saturating_add(1) };
        let now = self.situation();
        // A press may start the next game, whose figures the old screen must not show as it is wiped away.
        let is_a_choice = input.any_pressed() || input.shortcut().is_some();
        let before = is_a_choice.then(|| self.scene());
        let forced = self.cabinet.as_mut().and_then(|it| it.tick(&mut self.machine, &input, now));

        let go = if input.pressed(Action::Service) && !now.is_in_service && !self.has_a_child() {
            self.pause();
            Go::To(Route::Operator)
        } else {
            forced.map_or_else(|| self.router.tick(&mut self.machine, &input), Go::To)
        };
        self.go_from(before, go);
        self.tick_medals();
        self.direct_sound();
    }

    fn tick_medals(&mut self) {
        self.machine.collect_medals();
        let must_wait = self.wipe.is_some() || self.router.top().delays_medals(&self.machine);
        self.machine.new_medals.tick(must_wait, &mut self.machine.cues);
    }

    /// Does a slice of whatever takes longer than a frame. True if there is more to do at once: a
    /// host calls it for as long as it has time to spare.
    pub(crate) fn work(&mut self) -> bool {
        // Jobs come first, so that a draft does not wait for the end of a solver's search.
        let had_a_job = self.machine.data.work();
        if had_a_job {
            return true;
        }
        let Some(go) = self.router.work(&mut self.machine) else { return false };
        self.go(go);
        self.direct_sound();
        true
    }

    /// Completes the work that the player would miss if the program ended now.
    pub(crate) fn finish_work(&mut self) {
        self.router.finish(&mut self.machine);
        self.machine.data.finish_jobs();
    }

    fn situation(&self) -> Situation {
        let top = self.router.top();
        Situation {
            idle_class: top.idle_class(&self.machine),
            is_paused: self.router.is_paused(),
            is_in_service: self.router.is_in_service(),
            is_between_games: top.is_between_games(),
            has_credit_line: top.has_credit_line(),
            tests_switches: top.tests_switches(),
        }
    }

    /// Returns the picture of the screens, without what floats over them.
    fn scene(&self) -> Frame {
        let mut frame = Frame::default();
        self.router.draw(&mut frame, &self.machine, &self.view());
        frame
    }

    fn go(&mut self, go: Go) {
        self.go_from(None, go);
    }

    /// A wipe begins with the `earlier` scene, or else with the present one.
    fn go_from(&mut self, earlier: Option<Frame>, go: Go) {
        if matches!(go, Go::Stay) {
            return;
        }
        self.machine.inputs.stop_repeating();
        self.machine.devices.fingers.disown();
        if self.router.changes_scene(&go) && !self.settings().is_on(Setting::ReducedMotion) {
            self.wipe = Some(Wipe::from(earlier.unwrap_or_else(|| self.scene())));
        }
        let was_in_play = self.router.is_in_play();
        self.router.follow(&mut self.machine, go);
        if let Some(session) =
            self.machine.session.as_mut().filter(|_| !was_in_play && self.router.is_in_play())
        {
            session.run.get_ready();
        }
        if self.machine.presence() != Presence::Nobody
            && let Some(task) = self.deferred.take()
        {
            self.for_an_adult(task);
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
                // A hidden page may be closed with no further warning.
                self.finish_work();
                self.pause();
            }
            self.direct_sound();
        }
    }

    /// True if nothing at all will be heard, whatever is on the screen.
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
        let labels = own.unwrap_or(&devices.labels);
        let is_typing = labels.device == Device::Keyboard && self.has_text_field();
        View {
            reduced_motion: self.settings().is_on(Setting::ReducedMotion),
            labels: if is_typing { Labels::while_typing() } else { labels.clone() },
            seat_labels: devices.seat_labels.clone(),
            pointing: devices.pointing,
            ..View::default()
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let view = self.view();
        self.router.draw(frame, &self.machine, &view);
        if let Some(wipe) = &self.wipe {
            wipe.draw(frame);
        }
        unsaved::draw_sign(frame, &self.machine);
        let plate = self.router.top().medal_area(&self.machine);
        self.machine.new_medals.draw(frame, &view, plate, self.machine.data.household());
        if let Some(cabinet) = &self.cabinet {
            cabinet.draw(frame, &self.machine, self.situation());
        }
        self.machine.notices.draw(frame);
    }

    /// True if a press would be taken now, and the screen has finished changing.
    pub(crate) fn settled(&self) -> bool {
        self.wipe.is_none() && !self.router.is_guarded() && !self.router.top().busy(&self.machine)
    }

    /// True while nothing moves but slow idle animation, so that a host may run several ticks for one picture.
    pub(crate) fn calm(&self) -> bool {
        let is_at_rest =
            self.still_ticks >= REST_TICKS && self.machine.new_medals.shown().is_none();
        is_at_rest && self.settled() && self.router.top().calm(&self.machine)
    }

    pub(crate) fn cues(&mut self) -> impl Iterator<Item = Cue> {
        self.machine.cues.drain()
    }

    pub(crate) fn requests(&mut self) -> Vec<Request> {
        self.machine.data.take_requests()
    }

    pub(crate) fn host_commands(&mut self) -> Vec<HostCommand> {
        std::mem::take(&mut self.machine.host_commands)
    }

    /// Asks for the game under way to be stored, for what failed to be tried again, and for what other
    /// copies have stored. A host does this every few seconds.
    pub(crate) fn checkpoint(&mut self, now: LocalTime) {
        self.machine.data.set_time(now);
        self.machine.checkpoint();
        self.machine.data.request(Request::Sync);
    }

    /// Stores everything before the program exits, and leaves the game to be continued.
    pub(crate) fn close(&mut self) {
        self.finish_work();
        self.machine.leave_game();
        self.machine.data.request(Request::Sync);
    }

    /// Completes the work, has `serve` store it, and returns the answers that can wait. An editor is told
    /// the outcome of its last saves, or its draft would not know its file.
    pub(crate) fn store_the_rest(
        &mut self,
        mut serve: impl FnMut(Vec<Request>) -> Vec<StoreEvent>,
    ) -> Vec<StoreEvent> {
        let mut answers = Vec::new();
        loop {
            self.finish_work();
            self.machine.data.request(Request::Sync);
            let is_a_save = |event: &StoreEvent| matches!(event, StoreEvent::LevelsSaved(_));
            let (saves, others): (Vec<_>, _) =
                serve(self.requests()).into_iter().partition(is_a_save);
            answers.extend(others);
            if saves.is_empty() {
                return answers;
            }
            saves.into_iter().for_each(|save| self.receive(save));
        }
    }

    /// The player wants to end the program, and is asked first if that would lose something.
    pub(crate) fn quit(&mut self) {
        let go = unsaved::quit(&mut self.machine);
        self.go(go);
    }

    /// True if the last game was not saved, so that a saved one of its kind could stay.
    pub(crate) fn spared_a_save(&self) -> bool {
        self.machine.session.as_ref().is_some_and(Session::spares_a_save)
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.machine.data.settings()
    }

    /// Sets whether the window fills the screen, when that was changed outside the menu.
    pub(crate) fn set_fullscreen(&mut self, on: bool) {
        if self.settings().is_on(Setting::Fullscreen) != on && !self.has_a_child() {
            self.machine.data.change_settings(|settings| settings.turn(Setting::Fullscreen, 1));
        }
    }
}

#[cfg(test)]
mod tests;

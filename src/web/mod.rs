//! Runs the arcade in a web page, as a second host. `packaging/web` has the page around it.

mod audio;
mod awake;
mod controls;
mod dom;
mod events;
mod files;
mod history;
mod keyboard;
mod lock;
mod pads;
mod picture;
mod storage;
mod toolbar;
mod touch;

use std::cell::RefCell;
use std::process::ExitCode;
use std::time::Duration;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use crate::arcade::analogue::Wheel;
use crate::arcade::formats::{Date, LocalTime};
use crate::arcade::pace::Pace;
use crate::arcade::storage::{Memory, Request, Store, StoreEvent};
use crate::arcade::{Arcade, Config, HostCommand, Opening};
use crate::console::{safe_json, split_mix};
use audio::WebAudio;
use awake::ScreenLock;
use dom::{JsResult, window};
use history::Travel;
use keyboard::PhoneKeyboard;
use pads::WebPads;
use picture::CanvasPresenter;
use storage::LocalStorage;
use touch::TouchControls;

/// A checkpoint is taken after this many milliseconds.
const CHECKPOINT_INTERVAL: f64 = 2000.0;
/// A long task gets this many milliseconds of each frame.
const WORKING_TIME: f64 = 8.0;
const NO_STORAGE: &str = "This browser keeps nothing for this page. Play goes on.";

thread_local! {
    static APP: RefCell<Option<WebApp>> = const { RefCell::new(None) };
    static ON_FRAME: Closure<dyn Fn(f64)> = Closure::new(|now| {
        with_app(|app| app.frame(now));
        ask_for_a_frame();
    });
}

struct WebApp {
    arcade: Arcade,
    store: Store,
    /// The browser keeps nothing for this page, so the store is in memory.
    is_storage_blocked: bool,
    /// These requests wait for this tab's turn at the storage.
    requests: Vec<Request>,
    awaits_turn: bool,
    pace: Pace,
    next_checkpoint: f64,
    picture: CanvasPresenter,
    audio: WebAudio,
    screen_lock: ScreenLock,
    pads: WebPads,
    touch: TouchControls,
    wheel: Wheel,
    phone_keyboard: PhoneKeyboard,
    travel: Travel,
    /// The setting as it was last seen, so that a change in the menu is noticed.
    fullscreen_setting: bool,
    /// These listeners belong to the rows in the list of files.
    row_listeners: Vec<EventListener>,
}

/// Starts the arcade in the page, which calls it from then on.
pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| dom::show_fault(&panic.to_string())));
    APP.set(Some(WebApp::new()));
    events::listen();
    keyboard::ask_for_layout();
    with_app(|app| {
        app.note_fullscreen();
        if window().match_media("(pointer: coarse)")?.is_some_and(|query| query.matches()) {
            app.touch.has_touch_screen = true;
            app.picture.is_handheld = true;
            app.arcade.point_with_finger();
        }
        app.follow_link()
    });
    ask_for_a_frame();
    ExitCode::SUCCESS
}

/// Returns what `quarterbox run --json` prints, for a test or for a page that embeds this one.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "the page calls it")]
pub fn report() -> String {
    APP.with_borrow(|app| {
        app.as_ref().map(|app| safe_json(&app.arcade.report())).unwrap_or_default()
    })
}

/// Runs a task on the app, and tells the player of anything that the browser refuses.
fn with_app(task: impl FnOnce(&mut WebApp) -> JsResult) {
    APP.with(|cell| {
        // An event that one of our own calls has raised is no news.
        if let Ok(mut app) = cell.try_borrow_mut()
            && let Some(app) = app.as_mut()
            && let Err(error) = task(app)
        {
            app.tell(format!("The browser says: {}", dom::cause(&error)));
        }
    });
}

fn ask_for_a_frame() {
    let _ = ON_FRAME.with(|call| window().request_animation_frame(call.as_ref().unchecked_ref()));
}

/// The browser knows the player's time zone, and a page cannot read it from any file.
fn local_time() -> LocalTime {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() as i32, now.get_date() as i32);
    let next_day = js_sys::Date::new_with_year_month_day(year, month, day + 1);
    let date = jiff::civil::Date::new(year as i16, month as i8 + 1, day as i8);
    let seconds = |time: js_sys::Date| (time.get_time() / 1000.0) as i64;
    let timestamp = seconds(now);
    LocalTime {
        date: date.map(Date::of).unwrap_or_default(),
        timestamp,
        seconds_left: (seconds(next_day) - timestamp).try_into().unwrap_or(0),
    }
}

fn entropy() -> u64 {
    split_mix(js_sys::Math::random().to_bits() ^ js_sys::Date::now().to_bits())
}

impl WebApp {
    fn new() -> Self {
        let storage = LocalStorage::open();
        let is_storage_blocked = storage.is_none();
        let mut store = match storage {
            Some(storage) => Store::new(storage, entropy()),
            None => Store::new(Memory::default(), entropy()),
        };
        let mut stored = store.open();
        stored.notices.extend(is_storage_blocked.then(|| NO_STORAGE.to_owned()));
        let config = Config { in_browser: true, entropy: entropy(), ..Config::default() };
        let mut arcade = Arcade::new(config, local_time(), stored, Opening::Launcher);
        arcade.receive(StoreEvent::Unsaved(is_storage_blocked));
        // A path on this machine is of no use to a friend, and none of their business.
        dom::address()
            .into_iter()
            .filter(|it| it.starts_with("http"))
            .for_each(|it| arcade.set_address(it));
        Self {
            arcade,
            store,
            is_storage_blocked,
            requests: Vec::new(),
            awaits_turn: false,
            pace: Pace::default(),
            next_checkpoint: 0.0,
            picture: CanvasPresenter::default(),
            audio: WebAudio::default(),
            screen_lock: ScreenLock::default(),
            pads: WebPads::default(),
            touch: TouchControls::default(),
            wheel: Wheel::default(),
            phone_keyboard: PhoneKeyboard::default(),
            travel: Travel::default(),
            fullscreen_setting: false,
            row_listeners: Vec::new(),
        }
    }

    fn tell(&mut self, notice: String) {
        self.arcade.receive(StoreEvent::Notice(notice));
    }

    fn frame(&mut self, now: f64) -> JsResult {
        let due = self.pace.take_for_refresh(Duration::from_secs_f64(now.max(0.0) / 1000.0));
        let is_covered = files::is_shown();
        self.arcade.set_hidden(is_covered || dom::document().hidden());
        if !is_covered {
            let was_pressed = self.pads.poll(&mut self.arcade);
            if was_pressed {
                self.screen_lock.touch();
                self.audio.wake();
            }
            (0..due).for_each(|_| self.arcade.tick());
        }
        let deadline = js_sys::Date::now() + WORKING_TIME;
        while js_sys::Date::now() < deadline {
            if !self.arcade.work() {
                break;
            }
        }
        if now >= self.next_checkpoint {
            self.arcade.checkpoint(local_time());
            self.next_checkpoint = now + CHECKPOINT_INTERVAL;
        }
        self.exchange();
        self.audio.ignore_silent_switch(self.arcade.needs_a_voice())?;
        self.audio.play(self.arcade.cues())?;
        if due > 0 {
            self.picture.show(&mut self.arcade)?;
            self.touch.refresh(&mut self.arcade);
            self.refresh_toolbar();
            self.phone_keyboard.refresh(self.arcade.wants_phone_keyboard())?;
            self.refresh_history()?;
        }
        Ok(())
    }

    /// Passes the arcade's requests on to the store.
    fn exchange(&mut self) {
        for command in self.arcade.host_commands() {
            match command {
                HostCommand::Copy(text) => toolbar::copy(text),
                // A page can run no other. The pad's way to quit pauses instead.
                _ => self.arcade.pause(),
            }
        }
        self.requests.extend(self.arcade.requests());
        if !self.requests.is_empty() && !self.awaits_turn {
            self.awaits_turn = true;
            lock::in_turn(|app| {
                app.awaits_turn = false;
                app.serve();
            });
        }
    }

    /// Serves the waiting requests. Outside this tab's turn, call it only for what cannot wait.
    fn serve(&mut self) {
        let mut requests = std::mem::take(&mut self.requests);
        requests.extend(self.arcade.requests());
        let wants_backup = requests.iter().any(|request| matches!(request, Request::Backup));
        let mut events = self.store.serve(requests, local_time().date);
        events.extend(self.leave_memory());
        events.into_iter().for_each(|event| self.arcade.receive(event));
        if wants_backup && let Err(error) = self.download_backup() {
            self.tell(format!("Cannot save a backup: {}", dom::cause(&error)));
        }
    }

    /// Moves everything into the browser's storage, once that is no longer blocked.
    fn leave_memory(&mut self) -> Option<StoreEvent> {
        let storage = self.is_storage_blocked.then(LocalStorage::open)??;
        self.store.move_to(storage).ok()?;
        self.is_storage_blocked = false;
        Some(StoreEvent::Unsaved(self.store.is_behind()))
    }

    fn set_hidden(&mut self, hidden: bool) {
        self.arcade.set_hidden(hidden);
        if hidden {
            self.audio.close();
        }
        self.arcade.checkpoint(local_time());
        self.exchange();
    }

    /// Saves without waiting for this tab's turn, since the page may be gone by then.
    fn store_at_once(&mut self) {
        self.arcade.checkpoint(local_time());
        self.serve();
        let answers =
            self.arcade.store_the_rest(|requests| self.store.serve(requests, local_time().date));
        answers.into_iter().for_each(|event| self.arcade.receive(event));
    }

    fn follow_link(&mut self) -> JsResult {
        let hash = window().location().hash()?;
        let Some(link) = hash.strip_prefix('#') else { return Ok(()) };
        let mut pairs = Vec::new();
        for entry in UrlSearchParams::new_with_str(link)?.entries() {
            let entry = js_sys::Array::from(&entry?);
            let part = |place| entry.get(place).as_string().unwrap_or_default();
            pairs.push((part(0), part(1)));
        }
        self.arcade.follow_link(&pairs);
        // So that a reload continues the game, and does not begin it again.
        window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&dom::address()?))
    }
}

//! The main loop of the program in a window.

mod display;
mod events;
mod pointer;
mod stopwatch;
mod visibility;
mod wait;

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

use super::audio::{Audio, Output};
use super::awake::Awake;
use super::pads::{self, PadEvent};
use super::picture::{Look, Renderer};
use super::process::{StopSignal, close_own_console, feed_watchdog};
use super::store::{Background, DiskStore};
use super::window_system::WindowSystem;
use super::{Fault, power};
use crate::arcade::formats::Setting;
use crate::arcade::pace::Pace;
use crate::arcade::storage::StoreEvent;
use crate::arcade::{Arcade, HostCommand};
use crate::console::Frame;
use display::Display;
use pointer::Pointer;
use stopwatch::Stopwatch;
use visibility::{HIDDEN_INTERVAL, Visibility};
use wait::Wait;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
/// A calm screen is drawn once in this many ticks. Any press wakes the loop at once.
const CALM_TICKS: u32 = 5;
/// A long task stops this long before the next tick, since its last slice may take as much.
const LONGEST_SLICE: Duration = Duration::from_millis(5);

/// What the command line asks of the window.
#[derive(Debug, Clone, Default)]
pub(crate) struct WindowOptions {
    pub(crate) kiosk: bool,
    /// `None` leaves it to the settings.
    pub(crate) fullscreen: Option<bool>,
    pub(crate) scale: Option<u32>,
    pub(crate) renderer: Renderer,
    pub(crate) data_folder: Option<PathBuf>,
}

pub(super) fn event_loop<T>() -> Result<EventLoop<T>, Fault> {
    EventLoop::with_user_event().build().map_err(|error| {
        // winit puts its own source file before the cause.
        let error = error.to_string();
        let cause = error
            .rsplit_once(".rs:")
            .and_then(|(_, rest)| rest.split_once(": "))
            .map_or(&*error, |(_, cause)| cause);
        Fault(format!(
            "there is no display ({}); `quarterbox run` plays without one",
            cause.trim_end_matches('.')
        ))
    })
}

/// Returns when the player quits, with everything stored.
pub(crate) fn run(
    mut arcade: Arcade,
    mut store: DiskStore,
    options: WindowOptions,
) -> Result<(), Fault> {
    close_own_console();
    let stop = StopSignal::listen();
    let event_loop = event_loop()?;
    // A `--record` that cannot be written should be refused before anybody has played.
    store.serve(arcade.requests()).into_iter().for_each(|news| arcade.receive(news));
    store.flush_record()?;

    let now = Instant::now();
    let mut app = App {
        fullscreen_setting: arcade.settings().is_on(Setting::Fullscreen),
        arcade,
        options,
        store: Background::start(store),
        audio: Audio::start(),
        awake: Awake::default(),
        power_refusals: None,
        stop,
        proxy: event_loop.create_proxy(),
        display: None,
        visibility: Visibility::default(),
        frame: Frame::default(),
        frame_timer: std::env::var_os("QUARTERBOX_PACE").map(|_| Stopwatch::default()),
        started: now,
        pace: Pace::default(),
        wait: Wait::Listen(now),
        next_checkpoint: now,
        pointer: Pointer::default(),
        foreign_keys: Vec::new(),
        alt_held: false,
        stirred: false,
        quitting: false,
        fault: None,
    };
    let ended = event_loop
        .run_app(&mut app)
        .map_err(|error| Fault(format!("the display went away: {error}")));
    if let Some(frame_timer) = app.frame_timer.take() {
        super::warn(&frame_timer.report(now.elapsed()));
    }
    app.arcade.close();
    app.store.send(app.arcade.requests());
    app.store.finish().and(app.fault.map_or(ended, Err))
}

struct App {
    arcade: Arcade,
    options: WindowOptions,
    store: Background,
    audio: Audio,
    awake: Awake,
    power_refusals: Option<Receiver<String>>,
    stop: StopSignal,
    proxy: EventLoopProxy<PadEvent>,
    display: Option<Display>,
    visibility: Visibility,
    frame: Frame,
    /// Only if `scripts/measure` asks for it.
    frame_timer: Option<Stopwatch>,
    started: Instant,
    pace: Pace,
    wait: Wait,
    next_checkpoint: Instant,
    /// As last seen, so that a change in the menu can be told from a command-line flag.
    fullscreen_setting: bool,
    pointer: Pointer,
    /// Keys that were already down when the window got the focus.
    foreign_keys: Vec<PhysicalKey>,
    alt_held: bool,
    /// Input is waiting for the next tick.
    stirred: bool,
    quitting: bool,
    fault: Option<Fault>,
}

impl App {
    /// Runs the ticks that are due and shows the result.
    fn turn(&mut self, now: Instant) -> Result<Wait, Fault> {
        let hidden = self.is_hidden(now);
        self.arcade.set_hidden(hidden);
        let due = self.pace.take_due(now - self.started);
        for _ in 0..if hidden { 0 } else { due } {
            self.arcade.tick();
            self.stirred = false;
        }
        // A picture drawn between ticks would not have a waiting press in it.
        if due > 0 && !hidden {
            self.show()?;
        }
        let next_tick =
            if hidden { now + HIDDEN_INTERVAL } else { self.started + self.pace.when_due(1) };
        let is_working = self.work_until(next_tick - LONGEST_SLICE);
        if now >= self.next_checkpoint {
            self.checkpoint(now);
        }
        self.exchange();

        let is_exposed = self.display.as_ref().is_some_and(|display| display.exposed);
        let calm = self.arcade.calm() && !self.stirred && !is_exposed && !is_working;
        if calm || hidden {
            self.frame_timer.iter_mut().for_each(Stopwatch::rest);
        }
        Ok(match self.display.as_ref().map(|display| WindowSystem::of(&display.window)) {
            _ if hidden => Wait::Listen(next_tick),
            _ if calm => Wait::Listen(self.started + self.pace.when_due(CALM_TICKS)),
            Some(WindowSystem::X11) => Wait::Sleep(next_tick),
            _ => Wait::Listen(next_tick),
        })
    }

    fn is_hidden(&mut self, now: Instant) -> bool {
        let Some(display) = &self.display else { return true };
        self.visibility.refresh(&display.window, now);
        !self.options.kiosk && (self.visibility.is_hidden() || display.is_out_of_sight(now))
    }

    /// True if there is more to do.
    fn work_until(&mut self, deadline: Instant) -> bool {
        while self.arcade.work() {
            if Instant::now() >= deadline {
                return true;
            }
        }
        false
    }

    fn show(&mut self) -> Result<(), Fault> {
        let Some(display) = &mut self.display else { return Ok(()) };
        let settings = self.arcade.settings();
        let fullscreen = settings.is_on(Setting::Fullscreen);
        if fullscreen != self.fullscreen_setting && !self.options.kiosk {
            self.fullscreen_setting = fullscreen;
            display.set_fullscreen(fullscreen);
        }
        self.arcade.draw(&mut self.frame);
        display.show(&self.frame, Look::of(settings))?;
        self.frame_timer.iter_mut().for_each(|frame_timer| frame_timer.note_frame(Instant::now()));
        Ok(())
    }

    fn checkpoint(&mut self, now: Instant) {
        self.arcade.checkpoint(super::now());
        self.next_checkpoint = now + CHECKPOINT_INTERVAL;
        // To the player, a picture that stands still is a hang as well.
        if self.display.as_ref().is_some_and(|display| !display.is_stuck()) {
            feed_watchdog();
        }
    }

    /// Between the arcade and the store, the sound thread and the system.
    fn exchange(&mut self) {
        let settings = self.arcade.settings();
        let fills_screen = self.display.as_ref().is_some_and(|display| display.fullscreen);
        self.audio.direct(Output {
            device: settings.sound_device.clone(),
            master_volume: settings.master_volume,
            owns_card: self.options.kiosk,
            held_open: (self.options.kiosk || fills_screen) && !self.arcade.is_muted(),
        });
        self.audio.play(self.arcade.cues());
        self.store.send(self.arcade.requests());
        for command in self.arcade.host_commands() {
            match command {
                HostCommand::Quit => self.quitting = true,
                HostCommand::Power(how) => self.power_refusals = Some(power::switch(how)),
                HostCommand::SurveySound => self.audio.ask_for_survey(),
            }
        }

        let refusals =
            self.power_refusals.iter().flat_map(Receiver::try_iter).map(StoreEvent::Notice);
        self.store.news().chain(refusals).for_each(|news| self.arcade.receive(news));
        if let Some(speakers) = self.audio.survey() {
            self.arcade.receive_speakers(speakers);
        }
    }
}

impl ApplicationHandler<PadEvent> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let fullscreen =
                self.options.fullscreen.unwrap_or(self.options.kiosk || self.fullscreen_setting);
            match Display::open(
                event_loop,
                &self.options,
                Look::of(self.arcade.settings()),
                fullscreen,
            ) {
                Ok(display) => self.display = Some(display),
                Err(fault) => self.fault = Some(fault),
            }
            // Only now, so that reading the list of known pads does not hold up the window.
            let proxy = self.proxy.clone();
            pads::watch(move |event| proxy.send_event(event).is_ok());
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.wait.finish();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.on_window(event);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: PadEvent) {
        self.on_pad(event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.quitting && self.fault.is_none() {
            match self.turn(Instant::now()) {
                Ok(wait) => self.wait = wait,
                Err(fault) => self.fault = Some(fault),
            }
        }
        event_loop.set_control_flow(self.wait.control_flow());
        if self.quitting || self.fault.is_some() || self.stop.raised() {
            event_loop.exit();
        }
    }

    /// A presenter that outlives the event loop can crash on Wayland.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}

//! The main loop of the program in a window.

mod display;
mod events;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

use super::audio::Audio;
use super::awake::Awake;
use super::clock::Metronome;
use super::pads::{self, PadEvent};
use super::picture::{Look, Renderer};
use super::process::{StopSignal, feed_watchdog};
use super::store::{Background, Store};
use super::{Fault, today};
use crate::arcade::Arcade;
use crate::arcade::stored::Request;
use crate::console::{Frame, Point};
use display::Display;

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
const HIDDEN_INTERVAL: Duration = Duration::from_millis(250);
/// A calm screen is drawn once in this many ticks. Any press wakes the loop at once.
const CALM_TICKS: u32 = 5;

/// What the command line asks of the window.
#[derive(Debug, Clone, Default)]
pub(crate) struct Wishes {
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
pub(crate) fn run(mut arcade: Arcade, mut store: Store, wishes: Wishes) -> Result<(), Fault> {
    let stop = StopSignal::listen();
    let event_loop = event_loop()?;
    // A `--record` that cannot be written should be refused before anybody has played.
    for request in arcade.requests() {
        store.serve(request).into_iter().for_each(|news| arcade.receive(news));
    }
    store.check_record()?;

    let now = Instant::now();
    let mut app = App {
        fullscreen_setting: arcade.settings().is_on("fullscreen"),
        arcade,
        wishes,
        store: Background::start(store),
        audio: Audio::start(),
        awake: Awake::default(),
        stop,
        proxy: event_loop.create_proxy(),
        display: None,
        frame: Frame::default(),
        frames: 0,
        metronome: Metronome::starting(now),
        next_checkpoint: now,
        next_visibility_check: now + HIDDEN_INTERVAL,
        pointer: None,
        foreign_keys: Vec::new(),
        alt_held: false,
        focused: false,
        occluded: false,
        minimised: false,
        stirred: false,
        quitting: false,
        fault: None,
    };
    let ended = event_loop
        .run_app(&mut app)
        .map_err(|error| Fault(format!("the display went away: {error}")));
    if std::env::var_os("QUARTERBOX_PACE").is_some() {
        super::warn(&format!("{} frames in {:.2} s", app.frames, now.elapsed().as_secs_f32()));
    }
    app.arcade.checkpoint(today(), true);
    app.exchange();
    app.store.finish().and(app.fault.map_or(ended, Err))
}

struct App {
    arcade: Arcade,
    wishes: Wishes,
    store: Background,
    audio: Audio,
    awake: Awake,
    stop: StopSignal,
    proxy: EventLoopProxy<PadEvent>,
    display: Option<Display>,
    frame: Frame,
    /// How many were drawn, which `scripts/measure` asks for.
    frames: u64,
    metronome: Metronome,
    next_checkpoint: Instant,
    next_visibility_check: Instant,
    /// As last seen, so that a change in the menu can be told from a command-line flag.
    fullscreen_setting: bool,
    /// In pixels of the window.
    pointer: Option<Point>,
    /// Keys that were already down when the window got the focus.
    foreign_keys: Vec<PhysicalKey>,
    alt_held: bool,
    focused: bool,
    occluded: bool,
    minimised: bool,
    /// Input is waiting for the next tick.
    stirred: bool,
    quitting: bool,
    fault: Option<Fault>,
}

impl App {
    fn exchange(&mut self) {
        for request in self.arcade.requests() {
            self.quitting |= matches!(request, Request::Quit);
            self.store.send(request);
        }
        self.store.news().for_each(|news| self.arcade.receive(news));
    }

    /// Runs the ticks that are due and shows the result. Returns when to come back.
    fn turn(&mut self, now: Instant) -> Result<Instant, Fault> {
        if now >= self.next_checkpoint {
            self.arcade.checkpoint(today(), false);
            feed_watchdog();
            self.next_checkpoint = now + CHECKPOINT_INTERVAL;
        }
        let hidden = self.is_hidden(now);
        self.arcade.set_hidden(hidden);
        let due = self.metronome.take_due(now);
        for _ in 0..if hidden { 0 } else { due } {
            self.arcade.tick();
            self.stirred = false;
        }
        self.exchange();
        self.audio.play(self.arcade.cues());
        let Some(display) = self.display.as_mut().filter(|_| !hidden) else {
            return Ok(now + HIDDEN_INTERVAL);
        };

        // A picture drawn between ticks would not have a waiting press in it.
        if due > 0 {
            let settings = self.arcade.settings();
            let wanted = settings.is_on("fullscreen");
            if std::mem::replace(&mut self.fullscreen_setting, wanted) != wanted
                && !self.wishes.kiosk
            {
                display.set_fullscreen(wanted);
            }
            self.arcade.draw(&mut self.frame);
            self.frames += 1;
            display.show(&self.frame, Look::of(settings))?;
        }
        let calm = self.arcade.calm() && !self.stirred && !display.exposed;
        Ok(self.metronome.when_due(if calm { CALM_TICKS } else { 1 }))
    }
}

impl ApplicationHandler<PadEvent> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let fullscreen =
                self.wishes.fullscreen.unwrap_or(self.wishes.kiosk || self.fullscreen_setting);
            match Display::open(
                event_loop,
                &self.wishes,
                Look::of(self.arcade.settings()),
                fullscreen,
            ) {
                Ok(display) => self.display = Some(display),
                Err(fault) => self.fault = Some(fault),
            }
            // Only now, so that reading the list of known pads does not hold up the window.
            let proxy = self.proxy.clone();
            pads::watch(move |event| proxy.send_event(event).is_ok());
            self.metronome = Metronome::starting(Instant::now());
        }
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
                Ok(next) => event_loop.set_control_flow(ControlFlow::WaitUntil(next)),
                Err(fault) => self.fault = Some(fault),
            }
        }
        if self.quitting || self.fault.is_some() || self.stop.raised() {
            event_loop.exit();
        }
    }

    /// A presenter that outlives the event loop can crash on Wayland.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.display = None;
    }
}

//! Runs the arcade in a window.

mod clipboard;
mod events;
mod frame_timer;
mod game_window;
mod keyboard;
mod pointer;
mod visibility;
mod wait;

use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopProxy};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use super::audio::{Audio, AudioOutput};
use super::pads::{self, PadEvent};
use super::picture::{GpuTrial, PictureStyle, Renderer, TrialStart};
use super::storage::{DiskStore, StoreThread};
use super::system::awake::ScreenInhibitor;
use super::system::process::{StopSignal, close_own_console, feed_watchdog};
use super::system::{self, HostError, WindowSystem, power};
use crate::arcade::formats::Setting;
use crate::arcade::pace::Pace;
use crate::arcade::storage::StoreEvent;
use crate::arcade::{Arcade, HostCommand, KeyLayout};
use crate::console::Frame;
use frame_timer::FrameTimer;
use game_window::GameWindow;
use pointer::Pointer;
use visibility::{Focus, HIDDEN_INTERVAL, Visibility};
use wait::{EventProbe, Wait};

const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(2);
/// A graphics driver that has shown pictures for this long has started well.
const GPU_TRIAL_TIME: Duration = Duration::from_secs(1);
/// A calm screen is drawn once in this many ticks. Any press wakes the loop at once.
const CALM_TICKS: u32 = 5;
/// A long task stops this long before the next tick, since its last slice may take as much.
const LONGEST_SLICE: Duration = Duration::from_millis(5);

/// The command line's choices for the window.
#[derive(Debug, Clone, Default)]
pub(crate) struct WindowOptions {
    pub(crate) kiosk: bool,
    /// `None` leaves it to the settings.
    pub(crate) fullscreen: Option<bool>,
    pub(crate) scale: Option<u32>,
    pub(crate) renderer: Renderer,
    pub(crate) data_folder: Option<PathBuf>,
}

pub(super) fn event_loop<T>() -> Result<EventLoop<T>, HostError> {
    EventLoop::with_user_event().build().map_err(|error| {
        // winit puts its own source file before the cause.
        let error = error.to_string();
        let after_file = error.rsplit_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
        let cause = after_file.map_or(&*error, |(_, cause)| cause).trim_end_matches('.');
        HostError(format!("there is no display ({cause}); `quarterbox run` plays without one"))
    })
}

/// Returns when the player quits, with everything stored.
pub(crate) fn run(
    mut arcade: Arcade,
    mut store: DiskStore,
    mut options: WindowOptions,
) -> Result<(), HostError> {
    close_own_console();
    system::lend_threads();
    let stop = StopSignal::listen();
    let event_loop = event_loop()?;
    let layout = keyboard::ask_for_layout();
    // A `--record` that cannot be written should be refused before anybody has played.
    store.serve(arcade.requests()).into_iter().for_each(|event| arcade.receive(event));
    store.flush_record()?;

    let gpu_trial = match GpuTrial::begin(options.data_folder.as_deref(), options.renderer) {
        TrialStart::Begun(trial) => Some(trial),
        TrialStart::NotNeeded => None,
        TrialStart::CrashedBefore => {
            system::warn(
                "the graphics driver crashed at a start, so the CPU draws; `--renderer gpu` tries it again",
            );
            arcade.receive(StoreEvent::Notice(
                "The graphics driver crashed, so the CPU draws.".to_owned(),
            ));
            options.renderer = Renderer::Cpu;
            None
        }
    };
    let now = Instant::now();
    let mut app = WindowApp {
        fullscreen_setting: arcade.settings().is_on(Setting::Fullscreen),
        arcade,
        options,
        store: StoreThread::start(store),
        audio: Audio::start(),
        awake: ScreenInhibitor::default(),
        power_refusals: None,
        stop,
        proxy: event_loop.create_proxy(),
        display: None,
        gpu_trial,
        visibility: Visibility::default(),
        frame: Frame::default(),
        frame_timer: std::env::var_os("QUARTERBOX_PACE").map(|_| FrameTimer::default()),
        started: now,
        pace: Pace::default(),
        wait: Wait::Listen(now),
        probe: EventProbe::of(&event_loop),
        next_checkpoint: now,
        pointer: Pointer::default(),
        foreign_keys: Vec::new(),
        modifiers: ModifiersState::empty(),
        layout,
        pasted: None,
        clipboard: None,
        has_input: false,
        quitting: false,
        fault: None,
    };
    let ended = event_loop
        .run_app(&mut app)
        .map_err(|error| HostError(format!("the display went away: {error}")));
    if let Some(frame_timer) = app.frame_timer.take() {
        system::warn(&frame_timer.report(now.elapsed()));
    }
    if ended.is_ok() {
        app.pass_gpu_trial();
    }
    app.store_everything();
    app.fault.map_or(ended, Err)
}

struct WindowApp {
    arcade: Arcade,
    options: WindowOptions,
    store: StoreThread,
    audio: Audio,
    awake: ScreenInhibitor,
    power_refusals: Option<Receiver<String>>,
    stop: StopSignal,
    proxy: EventLoopProxy<PadEvent>,
    display: Option<GameWindow>,
    gpu_trial: Option<GpuTrial>,
    visibility: Visibility,
    frame: Frame,
    /// Frames are timed only if `scripts/measure` asks for it.
    frame_timer: Option<FrameTimer>,
    started: Instant,
    pace: Pace,
    wait: Wait,
    probe: EventProbe,
    next_checkpoint: Instant,
    /// The setting as it was last seen, so that a change in the menu can be told from a
    /// command-line flag.
    fullscreen_setting: bool,
    pointer: Pointer,
    /// These keys were already down when the window got the focus.
    foreign_keys: Vec<PhysicalKey>,
    modifiers: ModifiersState,
    layout: Receiver<KeyLayout>,
    pasted: Option<Receiver<Result<String, arboard::Error>>>,
    clipboard: Option<arboard::Clipboard>,
    /// Input is waiting for the next tick.
    has_input: bool,
    quitting: bool,
    fault: Option<HostError>,
}

impl WindowApp {
    /// Takes a turn, and more for as long as winit would have nothing to report.
    fn take_turns(&mut self) -> Result<(), HostError> {
        // Input leads to calls on the window, which may take events off the connection unseen.
        let is_undisturbed = !self.has_input;
        while !self.is_ending() {
            self.wait = self.turn(Instant::now())?;
            let Wait::Sleep(next_tick) = self.wait else { break };
            if !is_undisturbed || !self.may_bypass_winit() {
                break;
            }
            let has_events = !self.probe.stays_quiet(next_tick);
            if has_events {
                break;
            }
        }
        Ok(())
    }

    /// True if nothing in a turn uses winit's connection, so that the probe sees every event.
    fn may_bypass_winit(&self) -> bool {
        let asks_if_minimised = !self.options.kiosk && self.visibility.focus != Focus::Here;
        !asks_if_minimised && self.display.as_ref().is_some_and(GameWindow::has_own_connection)
    }

    fn is_ending(&self) -> bool {
        self.quitting || self.fault.is_some() || self.stop.raised()
    }

    /// Runs the ticks that are due and shows the result.
    fn turn(&mut self, now: Instant) -> Result<Wait, HostError> {
        let hidden = self.is_hidden(now);
        self.arcade.set_hidden(hidden);
        let due = self.pace.take_due(now - self.started);
        for _ in 0..if hidden { 0 } else { due } {
            self.arcade.tick();
            self.has_input = false;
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
        let calm = self.arcade.calm() && !self.has_input && !is_exposed && !is_working;
        if calm || hidden {
            self.frame_timer.iter_mut().for_each(FrameTimer::rest);
        }
        Ok(match self.display.as_ref().map(|display| display.system) {
            _ if hidden => Wait::Listen(next_tick),
            _ if calm => Wait::Listen(self.started + self.pace.when_due(CALM_TICKS)),
            Some(WindowSystem::X11) => Wait::Sleep(next_tick),
            _ => Wait::Listen(next_tick),
        })
    }

    fn is_hidden(&mut self, now: Instant) -> bool {
        let Some(display) = &self.display else { return true };
        if self.options.kiosk {
            return false;
        }
        self.visibility.refresh(&display.window, now);
        self.visibility.is_hidden() || display.is_out_of_sight(now)
    }

    /// Returns true if there is more to do.
    fn work_until(&mut self, deadline: Instant) -> bool {
        while self.arcade.work() {
            if Instant::now() >= deadline {
                return true;
            }
        }
        false
    }

    fn show(&mut self) -> Result<(), HostError> {
        let Some(display) = &mut self.display else { return Ok(()) };
        let settings = self.arcade.settings();
        let fullscreen = settings.is_on(Setting::Fullscreen);
        if fullscreen != self.fullscreen_setting && !self.options.kiosk {
            self.fullscreen_setting = fullscreen;
            display.set_fullscreen(fullscreen);
        }
        self.arcade.draw(&mut self.frame);
        display.show(&self.frame, PictureStyle::of(settings))?;
        self.frame_timer.iter_mut().for_each(|frame_timer| frame_timer.note_frame(Instant::now()));
        Ok(())
    }

    fn checkpoint(&mut self, now: Instant) {
        self.arcade.checkpoint(system::now());
        self.next_checkpoint = now + CHECKPOINT_INTERVAL;
        // To the player, a picture that stands still is a hang as well.
        if self.display.as_ref().is_some_and(|display| !display.is_stuck()) {
            feed_watchdog();
            if now >= self.started + GPU_TRIAL_TIME {
                self.pass_gpu_trial();
            }
        }
    }

    fn pass_gpu_trial(&mut self) {
        if let Some(trial) = self.gpu_trial.take() {
            trial.pass();
        }
    }

    /// Waits until all is on the disk. A second call does nothing.
    fn store_everything(&mut self) {
        self.fault = self.store.close(&mut self.arcade).err().or(self.fault.take());
    }

    /// Passes messages between the arcade and the store, the sound thread and the system.
    fn exchange(&mut self) {
        let settings = self.arcade.settings();
        let fills_screen = self.display.as_ref().is_some_and(|display| display.fullscreen);
        self.audio.set_output(AudioOutput {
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
                HostCommand::Copy(text) => match clipboard::copy(text) {
                    Ok(clipboard) => self.clipboard = Some(clipboard),
                    Err(error) => {
                        self.arcade.receive(StoreEvent::Notice(format!("Cannot copy: {error}")))
                    }
                },
            }
        }

        let refusals =
            self.power_refusals.iter().flat_map(Receiver::try_iter).map(StoreEvent::Notice);
        self.store.events().chain(refusals).for_each(|event| self.arcade.receive(event));
        self.layout.try_iter().for_each(|layout| self.arcade.set_layout(layout));
        for answer in self.pasted.iter().flat_map(Receiver::try_iter) {
            match answer {
                Ok(text) => self.arcade.paste(&text),
                Err(error) => {
                    self.arcade.receive(StoreEvent::Notice(format!("Cannot paste: {error}")))
                }
            }
        }
        if let Some(speakers) = self.audio.survey() {
            self.arcade.receive_speakers(speakers);
        }
    }
}

impl ApplicationHandler<PadEvent> for WindowApp {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let fullscreen =
                self.options.fullscreen.unwrap_or(self.options.kiosk || self.fullscreen_setting);
            let style = PictureStyle::of(self.arcade.settings());
            match GameWindow::open(event_loop, &self.options, style, fullscreen) {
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
        if let Err(fault) = self.take_turns() {
            self.fault = Some(fault);
        }
        event_loop.set_control_flow(self.wait.control_flow());
        if self.is_ending() {
            event_loop.exit();
        }
    }

    /// On macOS, Cmd+Q ends the process straight after this.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.store_everything();
        if cfg!(target_os = "macos") {
            self.pass_gpu_trial();
        }
        // A presenter that outlives the event loop can crash on Wayland.
        self.display = None;
    }
}

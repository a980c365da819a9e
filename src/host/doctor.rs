//! Tries each part of the machine as a game would, and says what to do about each fault.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use super::picture::{Presenter, Renderer};
use super::system::{WindowSystem, files};
use super::{audio, pads, storage, window};

/// The advice for these faults depends on the operating system.
struct SystemAdvice {
    display: &'static str,
    presenter: &'static str,
    audio: &'static str,
    pad_driver: &'static str,
    no_pads: &'static str,
}

const SYSTEM_ADVICE: SystemAdvice = if cfg!(target_os = "linux") {
    SystemAdvice {
        display: "Run it in a desktop or under cage, with DISPLAY or WAYLAND_DISPLAY set.",
        presenter: "Leave out --renderer, or install a Vulkan driver.",
        audio: "Start PipeWire or PulseAudio, or join the audio group. Games play without sound.",
        pad_driver: "Install libudev. The keyboard works without it.",
        no_pads: "If one is plugged in, join the input group and log in again.",
    }
} else {
    SystemAdvice {
        display: "Run it on a desktop, and not as a service or over SSH.",
        presenter: "Leave out --renderer, or update the graphics driver.",
        audio: "Choose an output in the system's sound settings. Games play without sound.",
        pad_driver: "Update the system. The keyboard works without pads.",
        no_pads: "If one is plugged in, see that the system lists it among its game controllers.",
    }
};

#[derive(serde::Serialize)]
pub(crate) struct Diagnosis {
    pub(crate) part: &'static str,
    pub(crate) ok: bool,
    pub(crate) detail: String,
    pub(crate) advice: Option<&'static str>,
}

impl Diagnosis {
    /// `advice` is given if `found` is a fault.
    fn new(part: &'static str, found: Result<String, String>, advice: &'static str) -> Self {
        let ok = found.is_ok();
        let detail = found.unwrap_or_else(|fault| fault);
        Self { part, ok, detail, advice: (!ok).then_some(advice) }
    }
}

pub(crate) fn examine(renderer: Renderer, folder: Option<&Path>) -> Vec<Diagnosis> {
    let mut findings = screen(renderer);
    findings.extend(gamepads());
    let mut store = storage::for_reading(folder.map(Path::to_owned));
    let mut stored = store.open_shared();
    let everybody: Vec<_> = stored.household.all().iter().map(|member| member.id).collect();
    everybody.into_iter().for_each(|id| store.admit(&mut stored, id));
    let chosen = stored.settings.sound_device;
    findings.push(Diagnosis::new("audio", audio::probe(chosen.as_deref()), SYSTEM_ADVICE.audio));
    findings.extend(data(folder, stored.notices));
    findings
}

struct DisplayCheck {
    renderer: Renderer,
    display: Result<String, String>,
    presenter: Result<String, String>,
}

fn screen(renderer: Renderer) -> Vec<Diagnosis> {
    let unknown = || Err("it cannot be chosen without a display".to_owned());
    let mut probe = DisplayCheck { renderer, display: unknown(), presenter: unknown() };
    match window::event_loop() {
        Ok(event_loop) => drop(event_loop.run_app(&mut probe)),
        Err(fault) => probe.display = Err(fault.0),
    }
    let advice = if probe.display.is_ok() { SYSTEM_ADVICE.presenter } else { "See the display." };
    vec![
        Diagnosis::new("display", probe.display, SYSTEM_ADVICE.display),
        Diagnosis::new("presenter", probe.presenter, advice),
    ]
}

impl ApplicationHandler for DisplayCheck {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let system = match WindowSystem::of(event_loop) {
            WindowSystem::Wayland => "Wayland",
            WindowSystem::X11 => "X11",
            WindowSystem::Other => std::env::consts::OS,
        };
        let monitors = event_loop.available_monitors().map(|monitor| {
            let (size, scale) = (monitor.size(), monitor.scale_factor());
            format!(", {}x{} at scale {scale:.2}", size.width, size.height)
        });
        self.display = Ok(format!("{system}{}", monitors.collect::<String>()));
        let window = event_loop.create_window(Window::default_attributes().with_visible(false));
        self.presenter = window.map_err(|error| error.to_string()).and_then(|window| {
            let opened = Presenter::open(&Arc::new(window), self.renderer);
            opened.map(|(_, why)| why).map_err(|fault| fault.0)
        });
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

fn gamepads() -> Vec<Diagnosis> {
    let fine = |detail, advice| Diagnosis { part: "pads", ok: true, detail, advice: Some(advice) };
    let fault = |cause, advice| Diagnosis::new("pads", Err(cause), advice);
    let pads::PadSurvey { usable, buttons_only } = match pads::survey() {
        Ok(survey) => survey,
        Err(cause) => return vec![fault(cause, SYSTEM_ADVICE.pad_driver)],
    };
    let usable = usable.into_iter().map(|(name, layout)| {
        let advice = "If its buttons are mixed up, bind them under Settings, Controls.";
        fine(format!("{name}, {layout}"), advice)
    });
    let unusable = buttons_only.into_iter().map(|name| {
        let advice = "Switch it to its keyboard mode, or to a joystick mode with two axes.";
        fault(format!("{name} has buttons but no stick, so it cannot be used"), advice)
    });
    let mut findings: Vec<_> = usable.chain(unusable).collect();
    if findings.is_empty() {
        findings.push(fine("none found".to_owned(), SYSTEM_ADVICE.no_pads));
    }
    findings
}

/// Checks the data folder without changing anything.
fn data(folder: Option<&Path>, notices: Vec<String>) -> Vec<Diagnosis> {
    const ADVICE: &str =
        "Give --data-dir a folder that you can write to. Games play without saving.";
    let Some(folder) = folder else {
        return vec![Diagnosis::new("data", Err("there is no home folder".to_owned()), ADVICE)];
    };
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    let writable = tempfile::tempfile_in(existing).and_then(|mut file| file.write_all(b"trial"));
    let name = files::shown(folder);
    let found =
        writable.map(|()| format!("{name}, writable")).map_err(|error| format!("{name}: {error}"));

    let faults = notices.into_iter().map(|notice| {
        Diagnosis::new("data", Err(notice), "Mend it; a damaged file is set aside, not lost.")
    });
    [Diagnosis::new("data", found, ADVICE)].into_iter().chain(faults).collect()
}

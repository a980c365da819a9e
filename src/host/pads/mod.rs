//! Watches gamepads and arcade encoders, on a thread that sleeps until one of them is used.
//!
//! Events come raw from gilrs's platform layer. Its own reading of SDL's mappings drops their
//! half-axis and inversion marks, which the common retro pads depend on, so [`sdl`] reads them.

#[cfg(target_os = "linux")]
mod linux;
mod mapping;
mod raw;
mod sdl;
mod state;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gilrs_core::{EventType, Gamepad, Gilrs};

use super::system::warn;
use crate::arcade::{PadInfo, Source};
use mapping::PadMapping;
use raw::RawPad;
use state::PadState;

/// Changes that come together have all arrived after this long.
const SETTLING_TIME: Duration = Duration::from_millis(250);
/// On Linux gilrs can miss the second of two changes that come at once, and opening it anew finds
/// just what is there. Elsewhere a new one starts empty, which would unplug every pad.
const REOPENS_AFTER_A_CHANGE: bool = cfg!(target_os = "linux");

#[derive(Debug)]
pub(super) enum PadEvent {
    Plugged(Source, PadInfo),
    Unplugged(Source),
    Control { pad: Source, control: String, down: bool },
    Tilt(Source, (i32, i32)),
}

fn open() -> Result<Gilrs, String> {
    Gilrs::new().map_err(|error| error.to_string())
}

/// Starts the thread. It ends when `deliver` returns false.
pub(super) fn watch(deliver: impl Fn(PadEvent) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        if let Err(cause) = relay(deliver) {
            warn(&format!("no gamepads ({cause}); the keyboard works"));
        }
    });
}

fn relay(deliver: impl Fn(PadEvent) -> bool) -> Result<(), String> {
    let (mut gilrs, mut pads) = (open()?, ConnectedPads::default());
    let mut events = pads.rescan(&gilrs);
    let mut reopen_at: Option<Instant> = None;
    while events.drain(..).all(&deliver) {
        let timeout = reopen_at.map(|at| at.saturating_duration_since(Instant::now()));
        // This can return early with nothing.
        if let Some(event) = gilrs.next_event_blocking(timeout) {
            events = pads.translate(&gilrs, event);
            let changed = matches!(event.event, EventType::Connected | EventType::Disconnected);
            if changed && REOPENS_AFTER_A_CHANGE {
                reopen_at = Some(Instant::now() + SETTLING_TIME);
            }
        }
        if reopen_at.is_some_and(|at| at <= Instant::now()) {
            let fresh = open()?;
            while let Some(unread) = gilrs.next_event() {
                events.extend(pads.translate(&gilrs, unread));
            }
            (gilrs, reopen_at) = (fresh, None);
            events.extend(pads.rescan(&gilrs));
        }
    }
    Ok(())
}

fn connected(gilrs: &Gilrs) -> impl Iterator<Item = (usize, &Gamepad)> {
    let all = (0..gilrs.last_gamepad_hint()).filter_map(|id| Some((id, gilrs.gamepad(id)?)));
    let ignored = std::env::var(sdl::IGNORED).unwrap_or_default();
    all.filter(move |(_, gamepad)| {
        let (vendor, product) =
            (gamepad.vendor_id().unwrap_or(0), gamepad.product_id().unwrap_or(0));
        gamepad.is_connected() && !sdl::lists(&ignored, vendor, product)
    })
}

/// Returns a key for a pad that stays the same when `Gilrs` is reopened.
fn identity(id: usize, gamepad: &Gamepad) -> String {
    #[cfg(target_os = "linux")]
    let id = linux::node(gamepad).map_or(id.to_string(), |node| node.display().to_string());
    format!("{id} {}", raw::name(gamepad))
}

struct ConnectedPad {
    slot: usize,
    source: Source,
    info: PadInfo,
    pad: PadState,
}

/// Each pad is kept under its [`identity`].
#[derive(Default)]
struct ConnectedPads(BTreeMap<String, ConnectedPad>);

impl ConnectedPads {
    fn rescan(&mut self, gilrs: &Gilrs) -> Vec<PadEvent> {
        let present: BTreeMap<_, _> =
            connected(gilrs).map(|(id, gamepad)| (identity(id, gamepad), gamepad)).collect();
        let gone = self.0.extract_if(.., |identity, _| !present.contains_key(identity));
        let mut events: Vec<_> = gone.map(|(_, pad)| PadEvent::Unplugged(pad.source)).collect();
        for (identity, gamepad) in present {
            if !self.0.contains_key(&identity) {
                let plugged = self.connect(gamepad);
                events.push(PadEvent::Plugged(plugged.source.clone(), plugged.info.clone()));
                self.0.insert(identity, plugged);
            }
        }
        events
    }

    fn connect(&self, gamepad: &Gamepad) -> ConnectedPad {
        let is_free = |slot: &usize| self.0.values().all(|plugged| plugged.slot != *slot);
        let hardware = RawPad::of(gamepad);
        let (mapping, is_encoder) = (PadMapping::of(&hardware), hardware.numbers_its_buttons());
        let numbers = if is_encoder { mapping.numbers(&hardware) } else { Vec::new() };
        let info = PadInfo { port: raw::port(gamepad), is_encoder, numbers };
        let (mut pad, now) = (PadState::new(mapping), Instant::now());
        pad.plug(raw::positions(gamepad), now);
        let slot = (0..).find(is_free).unwrap_or(0);
        ConnectedPad { source: Source::Pad { slot, name: raw::name(gamepad) }, slot, info, pad }
    }

    fn translate(&mut self, gilrs: &Gilrs, event: gilrs_core::Event) -> Vec<PadEvent> {
        let Some(gamepad) = gilrs.gamepad(event.id) else { return Vec::new() };
        let Some((code, value)) = raw::reading(gamepad, event.event) else {
            return self.rescan(gilrs);
        };
        let Some(plugged) = self.0.get_mut(&identity(event.id, gamepad)) else { return Vec::new() };
        let before = plugged.pad.tilt();
        let changes = plugged.pad.read(code, value, Instant::now()).into_iter();
        let tilt = Some(plugged.pad.tilt()).filter(|&tilt| tilt != before);
        let pad = || plugged.source.clone();
        let controls =
            changes.map(|(control, down)| PadEvent::Control { pad: pad(), control, down });
        controls.chain(tilt.map(|tilt| PadEvent::Tilt(pad(), tilt))).collect()
    }
}

/// The pads that `doctor` finds.
pub(super) struct PadSurvey {
    /// Each pad's name, and where its layout comes from.
    pub(super) usable: Vec<(String, &'static str)>,
    /// Devices with a joystick's buttons that gilrs passes over, because they have no stick.
    pub(super) buttons_only: Vec<String>,
}

pub(super) fn survey() -> Result<PadSurvey, String> {
    let describe =
        |(_, gamepad)| (raw::name(gamepad), PadMapping::of(&RawPad::of(gamepad)).origin.describe());
    #[cfg(target_os = "linux")]
    let buttons_only = linux::buttons_only_devices();
    #[cfg(not(target_os = "linux"))]
    let buttons_only = Vec::new();
    let mut gilrs = open()?;
    // Off Linux the list starts empty, and fills as its events are read.
    let until = Instant::now() + Duration::from_secs(u64::from(!cfg!(target_os = "linux")));
    while let Some(left) = until.checked_duration_since(Instant::now()) {
        gilrs.next_event_blocking(Some(left));
    }
    Ok(PadSurvey { usable: connected(&gilrs).map(describe).collect(), buttons_only })
}

#[cfg(test)]
mod tests;
#[cfg(all(test, windows))]
mod windows_tests;

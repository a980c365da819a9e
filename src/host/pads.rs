//! Gamepads and arcade encoders, watched by a thread that sleeps until one of them stirs.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use crate::arcade::Source;
use crate::console::printable;

/// A stick counts from here, and until it is back at the second: a driver's dead zone can be 0.4%.
const STICK_ON: f32 = 0.55;
const STICK_OFF: f32 = 0.35;
/// Changes that come together have all arrived after this long.
const SETTLING_TIME: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub(super) enum PadEvent {
    Plugged(Source),
    Unplugged(Source),
    Control { pad: Source, control: String, down: bool },
}

fn open() -> Result<Gilrs, String> {
    // Force feedback would run a thread of its own.
    GilrsBuilder::new().with_force_feedback(false).build().map_err(|error| error.to_string())
}

/// `deliver` returns false once nobody listens.
pub(super) fn watch(deliver: impl Fn(PadEvent) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        if let Err(cause) = relay(deliver) {
            super::warn(&format!("no gamepads ({cause}); the keyboard works"));
        }
    });
}

/// gilrs can miss the second of two changes that come at once. So a while after any change it is
/// opened anew, which finds just what is there.
fn relay(deliver: impl Fn(PadEvent) -> bool) -> Result<(), String> {
    let (mut gilrs, mut pads) = (open()?, Pads::default());
    let mut events = pads.take_stock(&gilrs);
    let mut next_look: Option<Instant> = None;
    // Something was held at the last look, so the old `Gilrs` is still in use.
    let mut stale = false;
    while events.drain(..).all(&deliver) {
        let patience = next_look.map(|at| at.saturating_duration_since(Instant::now()));
        // This can return early with nothing.
        if let Some(event) = gilrs.next_event_blocking(patience) {
            events = pads.translate(&gilrs, event);
            let changed = matches!(event.event, EventType::Connected | EventType::Disconnected);
            if changed || (stale && pads.at_rest()) {
                (next_look, stale) = (Some(Instant::now() + SETTLING_TIME), false);
            }
        }
        if next_look.take_if(|at| *at <= Instant::now()).is_some() {
            let fresh = open()?;
            events.extend(pads.take_stock(&fresh));
            stale = !pads.at_rest();
            if !stale {
                gilrs = fresh;
            }
        }
    }
    Ok(())
}

#[derive(Default)]
struct Pads {
    /// By something that outlasts a `Gilrs`.
    known: BTreeMap<String, Source>,
    /// The slot of a pad, and a button or a direction of it that is down.
    pushed: BTreeSet<(usize, String)>,
}

impl Pads {
    fn take_stock(&mut self, gilrs: &Gilrs) -> Vec<PadEvent> {
        let present: BTreeMap<_, _> =
            gilrs.gamepads().map(|(_, pad)| (identity(&pad), name(&pad))).collect();
        let gone = self.known.extract_if(.., |identity, _| !present.contains_key(identity));
        let mut events: Vec<_> = gone.map(|(_, pad)| PadEvent::Unplugged(pad)).collect();
        let slots =
            |known: &BTreeMap<_, Source>| known.values().filter_map(slot).collect::<Vec<_>>();
        self.pushed.retain(|(slot, _)| slots(&self.known).contains(slot));
        for (identity, name) in present {
            let free = (0..).find(|slot| !slots(&self.known).contains(slot)).unwrap_or(0);
            self.known.entry(identity).or_insert_with(|| {
                let pad = Source::Pad { slot: free, name };
                events.push(PadEvent::Plugged(pad.clone()));
                pad
            });
        }
        events
    }

    fn translate(&mut self, gilrs: &Gilrs, event: gilrs::Event) -> Vec<PadEvent> {
        if matches!(event.event, EventType::Connected | EventType::Disconnected) {
            return self.take_stock(gilrs);
        }
        let Some(pad) = self.known.get(&identity(&gilrs.gamepad(event.id))).cloned() else {
            return Vec::new();
        };
        let changes = match event.event {
            EventType::ButtonPressed(button, code) => {
                Vec::from_iter(self.tilt(&pad, button_name(button, code), 1.0))
            }
            EventType::ButtonReleased(button, code) => {
                Vec::from_iter(self.tilt(&pad, button_name(button, code), 0.0))
            }
            EventType::AxisChanged(axis, value, code) => {
                let ends = axis_names(axis, code).into_iter().zip([-value, value]);
                ends.filter_map(|(control, reach)| self.tilt(&pad, control, reach)).collect()
            }
            _ => Vec::new(),
        };
        changes
            .into_iter()
            .map(|(control, down)| PadEvent::Control { pad: pad.clone(), control, down })
            .collect()
    }

    /// A new `Gilrs` would not report the release of what is held now. A spare axis may rest anywhere.
    fn at_rest(&self) -> bool {
        self.pushed.iter().all(|(_, control)| control.starts_with("Axis"))
    }

    /// The press or release, if a control's reach from 0 to 1 makes one.
    fn tilt(&mut self, pad: &Source, control: String, reach: f32) -> Option<(String, bool)> {
        let key = (slot(pad)?, control.clone());
        let changed = if reach > STICK_ON {
            self.pushed.insert(key)
        } else {
            reach < STICK_OFF && self.pushed.remove(&key)
        };
        changed.then_some((control, reach > STICK_ON))
    }
}

fn slot(source: &Source) -> Option<usize> {
    if let Source::Pad { slot, .. } = source { Some(*slot) } else { None }
}

fn identity(pad: &Gamepad) -> String {
    #[cfg(target_os = "linux")]
    return format!("{} {}", gilrs::LinuxGamepadExt::devpath(pad).display(), name(pad));
    #[cfg(not(target_os = "linux"))]
    return format!("{} {}", pad.id(), name(pad));
}

fn name(pad: &Gamepad) -> String {
    let (vendor, product) = (pad.vendor_id().unwrap_or(0), pad.product_id().unwrap_or(0));
    format!("{} {vendor:04x}:{product:04x}", printable(pad.os_name().trim()))
}

/// The driver's number for a control, without the kind that gilrs packs above it.
fn number(code: Code) -> u32 {
    code.into_u32() & 0xffff
}

fn button_name(button: Button, code: Code) -> String {
    /// Linux counts a joystick's buttons from here.
    const FIRST_JOYSTICK_BUTTON: u32 = 0x120;
    match button {
        Button::Unknown => format!(
            "Button{}",
            number(code).checked_sub(FIRST_JOYSTICK_BUTTON).unwrap_or(number(code)) + 1
        ),
        known => format!("{known:?}"),
    }
}

/// The negative end and the positive one. gilrs turns only the axes that it knows upward.
fn axis_names(axis: Axis, code: Code) -> [String; 2] {
    let names = match (axis, number(code)) {
        (Axis::LeftStickX, _) | (Axis::Unknown, 0) => ["StickLeft", "StickRight"],
        (Axis::LeftStickY, _) | (Axis::Unknown, 1) => ["StickDown", "StickUp"],
        (Axis::DPadX, _) | (Axis::Unknown, 16) => ["DPadLeft", "DPadRight"],
        (Axis::DPadY, _) | (Axis::Unknown, 17) => ["DPadDown", "DPadUp"],
        (_, number) => return ['-', '+'].map(|sign| format!("Axis{number}{sign}")),
    };
    names.map(str::to_owned)
}

/// For each pad, its name and whether its layout is known.
pub(super) fn probe() -> Result<Vec<(String, &'static str)>, String> {
    let describe = |pad: Gamepad| match pad.mapping_source() {
        _ if pad.button_code(Button::South).is_none() => {
            (name(&pad), "unmapped, so buttons go by number")
        }
        gilrs::MappingSource::SdlMappings => (name(&pad), "mapped by the SDL database"),
        _ => (name(&pad), "mapped by its driver"),
    };
    Ok(open()?.gamepads().map(|(_, pad)| describe(pad)).collect())
}

//! Describes a pad as its driver presents it, before any mapping is applied.

use gilrs_core::native_ev_codes::{AXIS_DPADX, AXIS_DPADY, BTN_SOUTH};
use gilrs_core::{AxisInfo, EvCode, EventType, Gamepad};

use crate::console::printable;

const MICROSOFT: u16 = 0x045e;
pub(super) const SONY: u16 = 0x054c;
pub(super) const NINTENDO: u16 = 0x057e;

/// Linux counts a joystick's buttons from here.
const FIRST_JOYSTICK_BUTTON: u32 = 0x120;

/// Identifies a button or an axis to the driver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct InputCode(pub(super) u32);

impl From<EvCode> for InputCode {
    fn from(code: EvCode) -> Self {
        Self(code.into_u32())
    }
}

impl InputCode {
    /// Returns the driver's number, without the kind that gilrs packs above it.
    pub(super) fn number(self) -> u32 {
        self.0 & 0xffff
    }

    /// Returns a button's number, counted from 1 as on an encoder's terminals.
    pub(super) fn button_number(self) -> u32 {
        match cfg!(target_os = "macos") {
            true => self.number(),
            false => self.number().checked_sub(FIRST_JOYSTICK_BUTTON).unwrap_or(self.number()) + 1,
        }
    }
}

pub(super) struct RawPad {
    /// The GUID has 32 hex digits, as SDL writes it.
    pub(super) guid: String,
    pub(super) vendor: u16,
    /// The buttons are in the order in which SDL counts them.
    pub(super) buttons: Vec<InputCode>,
    /// The axes are in SDL's order too, which leaves out the hat.
    pub(super) axes: Vec<InputCode>,
}

impl RawPad {
    pub(super) fn of(gamepad: &Gamepad) -> Self {
        let mut buttons: Vec<_> =
            gamepad.buttons().iter().map(|&code| InputCode::from(code)).collect();
        if cfg!(target_os = "linux") {
            buttons.sort_by_key(|code| (code.number() < FIRST_JOYSTICK_BUTTON, code.number()));
        }
        let axes = gamepad.axes().iter().filter(|code| ![AXIS_DPADX, AXIS_DPADY].contains(code));
        Self {
            guid: format!("{:032x}", u128::from_be_bytes(gamepad.uuid())),
            vendor: gamepad.vendor_id().unwrap_or(0),
            buttons,
            axes: axes.map(|&code| code.into()).collect(),
        }
    }

    /// Returns true if the driver knows the device as a joystick and not as a pad, whatever a
    /// database says.
    pub(super) fn numbers_its_buttons(&self) -> bool {
        if cfg!(windows) {
            // There every device has gilrs's code for South, and only an Xbox pad has no GUID.
            self.guid.bytes().any(|digit| digit != b'0') && ![SONY, NINTENDO].contains(&self.vendor)
        } else if cfg!(target_os = "macos") {
            // There South is simply the first button, which every device has.
            ![MICROSOFT, SONY, NINTENDO].contains(&self.vendor)
        } else {
            !self.buttons.contains(&BTN_SOUTH.into())
        }
    }
}

/// Returns the name under which the settings keep a pad's bindings.
pub(super) fn name(gamepad: &Gamepad) -> String {
    let (vendor, product) = (gamepad.vendor_id().unwrap_or(0), gamepad.product_id().unwrap_or(0));
    format!("{} {vendor:04x}:{product:04x}", printable(gamepad.name().trim()))
}

/// Returns the port that a pad is plugged into.
#[cfg(target_os = "linux")]
pub(super) fn port(gamepad: &Gamepad) -> String {
    super::linux::port(gamepad).unwrap_or_default()
}

/// Elsewhere gilrs does not tell, so pads count in the order in which they were found.
#[cfg(not(target_os = "linux"))]
pub(super) fn port(_: &Gamepad) -> String {
    String::new()
}

/// Returns a button's value, 0 or 1, or an axis's, from -1 to 1 with down and right positive.
/// Returns `None` for a plug or an unplug.
pub(super) fn reading(gamepad: &Gamepad, event: EventType) -> Option<(InputCode, f32)> {
    match event {
        EventType::ButtonPressed(code) => Some((code.into(), 1.0)),
        EventType::ButtonReleased(code) => Some((code.into(), 0.0)),
        EventType::AxisValueChanged(raw, code) => {
            Some((code.into(), gamepad.axis_info(code).map_or(0.0, |span| scaled(raw, span))))
        }
        _ => None,
    }
}

fn scaled(raw: i32, span: &AxisInfo) -> f32 {
    let (raw, low, high) = (f64::from(raw), f64::from(span.min), f64::from(span.max));
    if low < high { (2.0 * (raw - low) / (high - low) - 1.0).clamp(-1.0, 1.0) as f32 } else { 0.0 }
}

/// Returns where a pad's axes stand now. Linux reports only changes, so it has to be asked.
#[cfg(target_os = "linux")]
pub(super) fn positions(gamepad: &Gamepad) -> Vec<(InputCode, f32)> {
    let raw = super::linux::axis_values(gamepad).into_iter();
    raw.filter_map(|(code, raw)| reading(gamepad, EventType::AxisValueChanged(raw, code))).collect()
}

/// On other systems only a pad's first reports tell where its axes stand.
#[cfg(not(target_os = "linux"))]
pub(super) fn positions(_: &Gamepad) -> Vec<(InputCode, f32)> {
    Vec::new()
}

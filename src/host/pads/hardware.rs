//! A device as its driver presents it, before anything is known of its layout.

use gilrs_core::native_ev_codes::{AXIS_DPADX, AXIS_DPADY, BTN_SOUTH};
use gilrs_core::{AxisInfo, EvCode, EventType, Gamepad};

use crate::console::printable;

pub(super) const SONY: u16 = 0x054c;
pub(super) const NINTENDO: u16 = 0x057e;

/// Linux counts a joystick's buttons from here.
const FIRST_JOYSTICK_BUTTON: u32 = 0x120;

/// A button or an axis.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(pub(super) u32);

impl From<EvCode> for Code {
    fn from(code: EvCode) -> Self {
        Self(code.into_u32())
    }
}

impl Code {
    /// The driver's number for it, without the kind that gilrs packs above that.
    pub(super) fn number(self) -> u32 {
        self.0 & 0xffff
    }

    /// From 1, as on an encoder's terminals.
    pub(super) fn button_number(self) -> u32 {
        self.number().checked_sub(FIRST_JOYSTICK_BUTTON).unwrap_or(self.number()) + 1
    }
}

pub(super) struct Hardware {
    /// As SDL writes it: 32 hex digits.
    pub(super) guid: String,
    pub(super) vendor: u16,
    /// In the order in which SDL counts them.
    pub(super) buttons: Vec<Code>,
    /// The same, and so without the hat.
    pub(super) axes: Vec<Code>,
}

impl Hardware {
    pub(super) fn of(gamepad: &Gamepad) -> Self {
        let mut buttons: Vec<_> = gamepad.buttons().iter().map(|&code| Code::from(code)).collect();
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

    /// Its driver knows it as a joystick and not as a pad, whatever a database makes of that.
    pub(super) fn numbers_its_buttons(&self) -> bool {
        if cfg!(windows) {
            // There every device has gilrs's code for South, and only an Xbox pad has no GUID.
            self.guid.bytes().any(|digit| digit != b'0') && ![SONY, NINTENDO].contains(&self.vendor)
        } else {
            !self.buttons.contains(&BTN_SOUTH.into())
        }
    }
}

/// Its name in the settings.
pub(super) fn name(gamepad: &Gamepad) -> String {
    let (vendor, product) = (gamepad.vendor_id().unwrap_or(0), gamepad.product_id().unwrap_or(0));
    format!("{} {vendor:04x}:{product:04x}", printable(gamepad.name().trim()))
}

/// Where it is plugged in.
#[cfg(target_os = "linux")]
pub(super) fn port(gamepad: &Gamepad) -> String {
    super::linux::port(gamepad).unwrap_or_default()
}

/// Elsewhere gilrs does not tell, so pads count in the order in which they were found.
#[cfg(not(target_os = "linux"))]
pub(super) fn port(_: &Gamepad) -> String {
    String::new()
}

/// A button is 0 or 1, and an axis from -1 to 1 with down and right positive. `None` for a plug
/// or an unplug.
pub(super) fn reading(gamepad: &Gamepad, event: EventType) -> Option<(Code, f32)> {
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

/// Where its axes stand now. Linux reports only changes, so it has to be asked.
#[cfg(target_os = "linux")]
pub(super) fn positions(gamepad: &Gamepad) -> Vec<(Code, f32)> {
    let raw = super::linux::axis_values(gamepad).into_iter();
    raw.filter_map(|(code, raw)| reading(gamepad, EventType::AxisValueChanged(raw, code))).collect()
}

/// Elsewhere only its first reports can tell.
#[cfg(not(target_os = "linux"))]
pub(super) fn positions(_: &Gamepad) -> Vec<(Code, f32)> {
    Vec::new()
}

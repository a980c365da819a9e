//! Asks Linux for what gilrs does not tell about its input devices.

use std::fs::File;
use std::path::Path;

use gilrs_core::{EvCode, Gamepad, LinuxGamepadExt};
use input_linux::{AbsoluteAxis, EvdevHandle};

use super::raw::InputCode;
use crate::console::printable;

/// Returns a pad's device file, or `None` once the pad is unplugged.
pub(super) fn node(gamepad: &Gamepad) -> Option<&Path> {
    gamepad.is_connected().then(|| gamepad.devpath())
}

/// Returns the driver's name for a pad's port, such as `usb-0000:00:14.0-2/input0`. Devices that
/// share one, or have none, are told apart by their place in sysfs.
pub(super) fn port(gamepad: &Gamepad) -> Option<String> {
    let node = node(gamepad)?;
    let physical =
        open(node).and_then(|device| device.physical_location().ok()).unwrap_or_default();
    let place =
        Path::new("/sys/class/input").join(node.file_name()?).read_link().unwrap_or_default();
    // The rest is numbered anew at each plug.
    let place = place.ancestors().find(|folder| folder.ends_with("input")).unwrap_or(&place);
    Some(format!(
        "{} {}",
        String::from_utf8_lossy(&physical).trim_end_matches('\0'),
        place.display()
    ))
}

pub(super) fn axis_values(gamepad: &Gamepad) -> Vec<(EvCode, i32)> {
    let Some(device) = node(gamepad).and_then(open) else { return Vec::new() };
    let value = |&code: &EvCode| {
        let axis = AbsoluteAxis::from_code(InputCode::from(code).number() as u16).ok()?;
        Some((code, device.absolute_info(axis).ok()?.value))
    };
    gamepad.axes().iter().filter_map(value).collect()
}

/// Returns the names of the devices that have a joystick's buttons, but fewer than two axes.
pub(super) fn buttons_only_devices() -> Vec<String> {
    const JOYSTICK_BUTTONS: [std::ops::Range<u16>; 3] = [0x100..0x110, 0x120..0x140, 0x2c0..0x2e8];
    let name_if_buttons_only = |node: &Path| {
        let device = open(node)?;
        let keys = device.key_bits().ok()?;
        let is_button = |key| JOYSTICK_BUTTONS.iter().any(|range| range.contains(&(key as u16)));
        let axes = device.absolute_bits().map_or(0, |axes| axes.iter().count());
        let name = device.device_name().ok().filter(|_| axes < 2 && keys.iter().any(is_button))?;
        Some(printable(String::from_utf8_lossy(&name).trim_end_matches('\0').trim()))
    };
    let entries = std::fs::read_dir("/dev/input").into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("event"))
        .filter_map(|entry| name_if_buttons_only(&entry.path()))
        .collect()
}

fn open(node: &Path) -> Option<EvdevHandle<File>> {
    File::open(node).ok().map(EvdevHandle::new)
}

//! Describes the keys of the window to the arcade, and asks the system what is printed on them.

use std::sync::mpsc::{Receiver, channel};

use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;

use crate::arcade::{KeyDown, KeyLayout};

/// The letters are among the keys with the lowest scancodes.
#[cfg(any(target_os = "linux", windows))]
const MAIN_BLOCK: u8 = 54;

/// Returns the W3C code, by which bindings name a key.
pub(super) fn name(code: KeyCode) -> String {
    format!("{code:?}")
}

pub(super) fn describe<'a>(
    event: &'a KeyEvent,
    code: &'a str,
    held: ModifiersState,
) -> KeyDown<'a> {
    KeyDown {
        code,
        letter: event.key_without_modifiers().to_text().and_then(|text| text.parse().ok()),
        text: event.text.as_deref().unwrap_or_default(),
        control: held.control_key(),
        alt: held.alt_key(),
        shift: held.shift_key(),
        meta: held.super_key(),
        is_repeat: event.repeat,
    }
}

/// Asks on a thread, because under Wayland the X server may first have to start.
pub(super) fn ask_for_layout() -> Receiver<KeyLayout> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let named = |(scancode, letter)| match PhysicalKey::from_scancode(scancode) {
            PhysicalKey::Code(code) => Some((name(code), letter)),
            PhysicalKey::Unidentified(_) => None,
        };
        sender.send(KeyLayout::new(letters().unwrap_or_default().into_iter().filter_map(named)))
    });
    receiver
}

/// Returns what the keys of the main block write, by their scancodes.
#[cfg(target_os = "linux")]
fn letters() -> Option<Vec<(u32, char)>> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::ConnectionExt;
    const FIRST_KEYCODE: u8 = 8;
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots.get(screen)?.root;
    let state = server.query_pointer(root).ok()?.reply().ok()?.mask;
    // Bits 13 and 14 say which of the user's layouts is on. The table has the first two.
    let column = 2 * usize::from(u16::from(state) >> 13 & 3);
    let table = server.get_keyboard_mapping(FIRST_KEYCODE, MAIN_BLOCK).ok()?.reply().ok()?;
    let rows = table.keysyms.chunks(usize::from(table.keysyms_per_keycode).max(1));
    // A keysym of Latin-1 is its character.
    let letter = |row: &[u32]| u8::try_from(*row.get(..4)?.get(column)?).ok().map(char::from);
    Some((0..).zip(rows).filter_map(|(scancode, row)| Some((scancode, letter(row)?))).collect())
}

#[cfg(windows)]
fn letters() -> Option<Vec<(u32, char)>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
    };
    let letter = |scancode| {
        #[expect(unsafe_code, reason = "winit tells of a key only once it is pressed")]
        // SAFETY: the call takes and returns plain numbers.
        let character =
            unsafe { MapVirtualKeyW(MapVirtualKeyW(scancode, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        Some((scancode, char::from_u32(character)?))
    };
    Some((0..MAIN_BLOCK.into()).filter_map(letter).collect())
}

/// Elsewhere the arcade learns the layout from the keys as they are pressed.
#[cfg(not(any(target_os = "linux", windows)))]
fn letters() -> Option<Vec<(u32, char)>> {
    None
}

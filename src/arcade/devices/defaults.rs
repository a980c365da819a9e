//! Lists the bindings that keyboards and pads come with.

use super::{ControlScheme, Source};
use crate::console::{Action, Seat};

pub(super) type Defaults = &'static [(Action, &'static [&'static str])];

/// These switches are behind a cabinet's coin door.
pub(super) const COIN_DOOR: [Action; 4] =
    [Action::Coin, Action::Coin2, Action::Credit, Action::Service];

/// Keys go by their W3C codes, which name a position and not a letter.
const KEYS: Defaults = &[
    (Action::Up, &["ArrowUp"]),
    (Action::Down, &["ArrowDown"]),
    (Action::Left, &["ArrowLeft"]),
    (Action::Right, &["ArrowRight"]),
    (Action::A, &["KeyZ", "Space"]),
    (Action::B, &["KeyX", "Backspace"]),
    (Action::X, &["KeyC"]),
    (Action::Y, &["KeyV"]),
    (Action::Start, &["Enter", "NumpadEnter"]),
    (Action::Escape, &["Escape"]),
    (Action::Coin, &["Digit5"]),
    (Action::Service, &["F2"]),
    (Action::Coin2, &["Digit6"]),
    (Action::Credit, &["Digit9"]),
];

/// Player 1 has these buttons when player 2 has the left half of the keyboard.
pub(super) const RIGHT_HALF: Defaults = &[
    (Action::A, &["KeyK"]),
    (Action::B, &["KeyL"]),
    (Action::X, &["KeyI"]),
    (Action::Y, &["KeyO"]),
];

/// Player 2 has these keys on a shared keyboard.
const LEFT_HALF: Defaults = &[
    (Action::Up, &["KeyW"]),
    (Action::Down, &["KeyS"]),
    (Action::Left, &["KeyA"]),
    (Action::Right, &["KeyD"]),
    (Action::A, &["KeyF"]),
    (Action::B, &["KeyG"]),
    (Action::X, &["KeyR"]),
    (Action::Y, &["KeyT"]),
    (Action::Start, &["Digit2"]),
];

/// These are MAME's keys for player 2.
const CABINET_SECOND_SIDE: Defaults = &[
    (Action::Up, &["KeyR"]),
    (Action::Down, &["KeyF"]),
    (Action::Left, &["KeyD"]),
    (Action::Right, &["KeyG"]),
    (Action::A, &["KeyA"]),
    (Action::B, &["KeyS"]),
    (Action::X, &["KeyQ"]),
    (Action::Y, &["KeyW"]),
    (Action::Start, &["Digit2"]),
];

/// These are MAME's keys, which keyboard encoders send.
const CABINET_KEYS: Defaults = &[
    (Action::A, &["ControlLeft"]),
    (Action::B, &["AltLeft"]),
    (Action::X, &["Space"]),
    (Action::Y, &["ShiftLeft"]),
    (Action::Start, &["Digit1"]),
];

/// Each action lists its control on a mapped pad, and then on an encoder that only numbers its
/// buttons.
const PAD: Defaults = &[
    (Action::Up, &["DPadUp", "StickUp"]),
    (Action::Down, &["DPadDown", "StickDown"]),
    (Action::Left, &["DPadLeft", "StickLeft"]),
    (Action::Right, &["DPadRight", "StickRight"]),
    (Action::A, &["South", "Button1"]),
    (Action::B, &["East", "Button2"]),
    (Action::X, &["West", "Button3"]),
    (Action::Y, &["North", "Button4"]),
    (Action::Start, &["Start", "Button10"]),
    (Action::Coin, &["Select", "Button9"]),
    (Action::Service, &["Button12"]),
];

/// Returns what a key means on a keyboard encoder, and on which side of the panel it is.
pub(super) fn encoder_key(code: &str) -> Option<(Seat, Action)> {
    let is_shared =
        |action: Action| Action::DIRECTIONS.contains(&action) || COIN_DOOR.contains(&action);
    let shared = KEYS.iter().filter(|&&(action, _)| is_shared(action));
    let first = CABINET_KEYS.iter().chain(shared).map(|keys| (Seat::One, keys));
    let mut all = first.chain(CABINET_SECOND_SIDE.iter().map(|keys| (Seat::Two, keys)));
    all.find(|(_, (_, keys))| keys.contains(&code)).map(|(side, &(action, _))| (side, action))
}

/// Returns a device's tables of defaults. The first table wins where they clash.
pub(super) fn of(source: &Source, seat: Seat, controls: ControlScheme) -> &'static [Defaults] {
    match (source, seat) {
        (Source::Pad { .. }, _) => &[PAD],
        (Source::Keyboard, Seat::One) if controls == ControlScheme::Panel => &[CABINET_KEYS, KEYS],
        (Source::Keyboard, Seat::Two) if controls == ControlScheme::Panel => &[CABINET_SECOND_SIDE],
        (Source::Keyboard, Seat::One) => &[KEYS, RIGHT_HALF],
        (Source::Keyboard, Seat::Two) => &[LEFT_HALF],
    }
}

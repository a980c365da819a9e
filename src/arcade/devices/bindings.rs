//! Which key or pad button makes which action. The host names them; no window library is known here.

use crate::arcade::stored::{Layout, Settings};
use crate::console::Action;

type Defaults = &'static [(Action, &'static [&'static str])];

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

/// Not in a kiosk, where they are MAME's keys for player 2.
const WASD: Defaults = &[
    (Action::Up, &["KeyW"]),
    (Action::Down, &["KeyS"]),
    (Action::Left, &["KeyA"]),
    (Action::Right, &["KeyD"]),
];

/// MAME's, which keyboard encoders send.
const CABINET_KEYS: Defaults = &[
    (Action::A, &["ControlLeft"]),
    (Action::B, &["AltLeft"]),
    (Action::X, &["Space"]),
    (Action::Y, &["ShiftLeft"]),
    (Action::Start, &["Digit1"]),
];

/// First for a pad with a known layout, then for an encoder that only numbers its controls.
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

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Source {
    #[default]
    Keyboard,
    /// Pads with one name share their bindings; `slot` tells them apart.
    Pad { slot: usize, name: String },
}

/// A device's bindings: what was bound anew, over the defaults.
pub(in crate::arcade) struct Bindings<'a> {
    rebound: Option<&'a Layout>,
    /// The first wins where they clash.
    defaults: &'static [Defaults],
}

impl<'a> Bindings<'a> {
    pub(in crate::arcade) fn of(source: &Source, settings: &'a Settings, kiosk: bool) -> Self {
        match source {
            Source::Keyboard if kiosk => {
                Self { rebound: Some(&settings.keys), defaults: &[CABINET_KEYS, KEYS] }
            }
            Source::Keyboard => Self { rebound: Some(&settings.keys), defaults: &[KEYS, WASD] },
            Source::Pad { name, .. } => Self { rebound: settings.pads.get(name), defaults: &[PAD] },
        }
    }

    fn candidates(&self) -> impl Iterator<Item = (Action, &'a str)> + use<'a> {
        let rebound = self.rebound;
        let own = rebound.into_iter().flatten().flat_map(|(name, controls)| {
            controls.iter().filter_map(|control| Some((Action::named(name)?, control.as_str())))
        });
        let kept = move |row: &&(Action, _)| {
            rebound.is_none_or(|layout| !layout.contains_key(row.0.name()))
        };
        let defaults = self.defaults.iter().copied().flatten().filter(kept);
        own.chain(
            defaults.flat_map(|&(action, controls)| {
                controls.iter().map(move |&control| (action, control))
            }),
        )
    }

    pub(in crate::arcade) fn action(&self, control: &str) -> Option<Action> {
        self.candidates()
            .find(|(_, own)| own.eq_ignore_ascii_case(control))
            .map(|(action, _)| action)
    }

    pub(in crate::arcade) fn controls(&self, action: Action) -> Vec<&'a str> {
        let live = |&(own, control): &(Action, &str)| {
            own == action && self.action(control) == Some(action)
        };
        self.candidates().filter(live).map(|(_, control)| control).collect()
    }
}

impl Bindings<'_> {
    /// The action that would be left with nothing to press if it gave `control` away.
    pub(in crate::arcade) fn needs(&self, control: &str) -> Option<Action> {
        // A pad has either named or numbered buttons, and the other kind's defaults are no help.
        let is_another = |own: &&str| *own != control && is_numbered(own) == is_numbered(control);
        self.action(control).filter(|&action| !self.controls(action).iter().any(is_another))
    }
}

/// What becomes of an action's other controls when it gets a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::arcade) enum Rebinding {
    Replace,
    Add,
}

/// Gives `control` to `action`. An action that loses its last control gets any replaced ones in trade.
pub(in crate::arcade) fn bind(
    settings: &mut Settings,
    kiosk: bool,
    source: &Source,
    action: Action,
    control: &str,
    how: Rebinding,
) {
    let bindings = Bindings::of(source, settings, kiosk);
    let owned = |action| {
        bindings
            .controls(action)
            .into_iter()
            .filter(|&own| own != control)
            .map(str::to_owned)
            .collect()
    };
    let mut own: Vec<String> = owned(action);
    let loser = bindings.action(control).filter(|&loser| loser != action).map(|loser| {
        let left: Vec<String> = owned(loser);
        // On a pad the other default may belong to another kind of pad, so it always trades.
        let trades = left.is_empty() || *source != Source::Keyboard;
        (loser, if trades && how == Rebinding::Replace { [&own[..], &left].concat() } else { left })
    });
    if how == Rebinding::Replace {
        own.clear();
    }
    own.push(control.to_owned());
    let layout = match source {
        Source::Keyboard => &mut settings.keys,
        Source::Pad { name, .. } => settings.pads.entry(name.clone()).or_default(),
    };
    layout.extend(
        loser.filter(|(_, left)| !left.is_empty()).map(|(loser, left)| (loser.name(), left)),
    );
    layout.insert(action.name(), own);
}

pub(super) fn is_numbered(control: &str) -> bool {
    control.starts_with("Button")
}

/// What is printed on a key or button.
pub(in crate::arcade) fn legend(control: &str) -> &str {
    match control {
        "ArrowUp" | "DPadUp" | "StickUp" => "↑",
        "ArrowDown" | "DPadDown" | "StickDown" => "↓",
        "ArrowLeft" | "DPadLeft" | "StickLeft" => "←",
        "ArrowRight" | "DPadRight" | "StickRight" => "→",
        "South" => "A",
        "East" => "B",
        "West" => "X",
        "North" => "Y",
        "Select" => "SEL",
        "Escape" => "ESC",
        "Backspace" => "BKSP",
        "ControlLeft" | "ControlRight" => "CTRL",
        "ShiftLeft" | "ShiftRight" => "SHIFT",
        "AltLeft" | "AltRight" => "ALT",
        "LeftTrigger" => "L1",
        "LeftTrigger2" => "L2",
        "RightTrigger" => "R1",
        "RightTrigger2" => "R2",
        _ => ["Key", "Digit", "Button", "Numpad"]
            .iter()
            .find_map(|prefix| control.strip_prefix(prefix))
            .unwrap_or(control),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cabinet_keys_win_only_in_a_kiosk() {
        let space =
            |kiosk| Bindings::of(&Source::Keyboard, &Settings::default(), kiosk).action("Space");
        assert_eq!([space(false), space(true)], [Some(Action::A), Some(Action::X)]);
    }

    #[test]
    fn binding_a_used_control_trades_it_and_leaves_other_pads_alone() {
        let pad = |name: &str| Source::Pad { slot: 0, name: name.to_owned() };
        let mut settings = Settings::default();
        bind(&mut settings, false, &pad("encoder"), Action::A, "Button2", Rebinding::Replace);
        let actions = |name| {
            ["Button1", "Button2"]
                .map(|control| Bindings::of(&pad(name), &settings, false).action(control))
        };
        assert_eq!(actions("encoder"), [Some(Action::B), Some(Action::A)]);
        assert_eq!(actions("other"), [Some(Action::A), Some(Action::B)]);
    }
}

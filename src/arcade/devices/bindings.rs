//! Maps keys and pad buttons to actions for each seat. The host gives the controls their names.

use super::ControlScheme;
use super::defaults::{self, Defaults};
use crate::arcade::formats::{KeyMap, Settings};
use crate::console::{Action, Seat};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Source {
    #[default]
    Keyboard,
    /// Pads with one name share their bindings; `slot` tells them apart.
    Pad { slot: usize, name: String },
}

impl Source {
    /// Returns the stick and buttons that a touch screen shows.
    pub(crate) fn touch_pad() -> Self {
        Self::Pad { slot: usize::MAX, name: "Touch screen".to_owned() }
    }

    fn pad_name(&self) -> Option<&str> {
        if let Self::Pad { name, .. } = self { Some(name) } else { None }
    }

    /// Returns true if the two devices share their bindings.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.pad_name() == other.pad_name()
    }
}

/// A device as one seat uses it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SeatDevice {
    pub(crate) source: Source,
    pub(crate) seat: Seat,
}

impl SeatDevice {
    fn key_map<'a>(&self, settings: &'a Settings) -> Option<&'a KeyMap> {
        let layouts = &settings.layouts[self.seat];
        match &self.source {
            Source::Keyboard => Some(&layouts.keys),
            Source::Pad { name, .. } => layouts.pads.get(name),
        }
    }

    fn key_map_mut<'a>(&self, settings: &'a mut Settings) -> &'a mut KeyMap {
        let layouts = &mut settings.layouts[self.seat];
        match &self.source {
            Source::Keyboard => &mut layouts.keys,
            Source::Pad { name, .. } => layouts.of_pad(name),
        }
    }

    /// True if the player has bound this control of the device, for either seat.
    pub(super) fn has_rebound(&self, control: &str, settings: &Settings) -> bool {
        let key_maps = [self.key_map(settings), self.of_other_seat().key_map(settings)];
        key_maps.into_iter().flat_map(entries).any(|(_, own)| own.eq_ignore_ascii_case(control))
    }

    pub(crate) fn reset(&self, settings: &mut Settings) {
        self.key_map_mut(settings).clear();
        settings.layouts[self.seat].pads.retain(|_, key_map| !key_map.is_empty());
    }

    pub(crate) fn of_other_seat(&self) -> Self {
        Self { seat: self.seat.other(), ..self.clone() }
    }
}

/// The bindings of one seat's device: what was rebound, over the defaults.
pub(crate) struct Bindings<'a> {
    /// Player 2's pad is bound as player 1's would be, until it has bindings of its own.
    rebound: [Option<&'a KeyMap>; 2],
    defaults: &'static [Defaults],
    /// The other half of the keyboard has the first claim to the keys that it was given.
    neighbour: Option<&'a KeyMap>,
}

fn entries(key_map: Option<&KeyMap>) -> impl Iterator<Item = (Action, &str)> {
    key_map.into_iter().flatten().flat_map(|(name, controls)| {
        controls.iter().filter_map(|control| Some((Action::named(name)?, control.as_str())))
    })
}

fn names(key_map: Option<&KeyMap>, action: Action) -> bool {
    key_map.is_some_and(|key_map| key_map.contains_key(action.name()))
}

impl<'a> Bindings<'a> {
    pub(crate) fn of(device: &SeatDevice, settings: &'a Settings, controls: ControlScheme) -> Self {
        let other = device.of_other_seat().key_map(settings);
        let (inherited, neighbour) = match (&device.source, device.seat) {
            (Source::Keyboard, _) => (None, other),
            (Source::Pad { .. }, Seat::One) => (None, None),
            (Source::Pad { .. }, Seat::Two) => (other, None),
        };
        let defaults = defaults::of(&device.source, device.seat, controls);
        Self { rebound: [device.key_map(settings), inherited], defaults, neighbour }
    }

    fn candidates(&self) -> impl Iterator<Item = (Action, &'a str)> + use<'a> {
        let Self { rebound: [own, inherited], neighbour, defaults } = *self;
        let defaults = defaults.iter().copied().flatten();
        let defaults = defaults
            .flat_map(|&(action, controls)| controls.iter().map(move |&control| (action, control)))
            .filter(move |&(action, _)| !names(inherited, action))
            .filter(move |(_, key)| {
                entries(neighbour).all(|(_, it)| !it.eq_ignore_ascii_case(key))
            });
        let underneath = entries(inherited).chain(defaults);
        entries(own).chain(underneath.filter(move |&(action, _)| !names(own, action)))
    }

    /// Returns a control's action only if it was rebound for this very seat.
    pub(super) fn own_action(&self, control: &str) -> Option<Action> {
        let mut own = entries(self.rebound[0]);
        own.find(|(_, own)| own.eq_ignore_ascii_case(control)).map(|(action, _)| action)
    }

    pub(crate) fn action(&self, control: &str) -> Option<Action> {
        self.candidates()
            .find(|(_, own)| own.eq_ignore_ascii_case(control))
            .map(|(action, _)| action)
    }

    pub(crate) fn controls(&self, action: Action) -> Vec<&'a str> {
        let live = |&(own, control): &(Action, &str)| {
            own == action && self.action(control) == Some(action)
        };
        self.candidates().filter(live).map(|(_, control)| control).collect()
    }

    /// Returns the action that would have nothing to press if it gave `control` away.
    pub(crate) fn needs(&self, control: &str) -> Option<Action> {
        // A pad has either named or numbered buttons, and the other kind's defaults are no help.
        let is_another = |own: &&str| {
            *own != control && is_numbered(own) == is_numbered(control) && !is_on_keypad(own)
        };
        self.action(control).filter(|&action| !self.controls(action).iter().any(is_another))
    }
}

/// Says whether an action keeps its other controls when it gets a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rebinding {
    Replace,
    Add,
}

/// Gives `control` to `action`. An action of either seat that loses its last control gets the
/// replaced ones in trade.
pub(crate) fn bind(
    settings: &mut Settings,
    controls: ControlScheme,
    device: &SeatDevice,
    action: Action,
    control: &str,
    how: Rebinding,
) {
    let bindings = Bindings::of(device, settings, controls);
    let owned = |action| {
        let others = bindings.controls(action).into_iter().filter(|&own| own != control);
        others.map(str::to_owned).collect()
    };
    let mut own: Vec<String> = owned(action);
    let loser = bindings.action(control).filter(|&loser| loser != action).map(|loser| {
        let left: Vec<String> = owned(loser);
        // On a pad the other default may belong to another kind of pad, so it always trades.
        let trades = left.iter().all(|key| is_on_keypad(key)) || device.source != Source::Keyboard;
        (loser, if trades && how == Rebinding::Replace { [&own[..], &left].concat() } else { left })
    });
    let neighbour = device.of_other_seat();
    let theirs = Bindings::of(&neighbour, settings, controls);
    let robbed = theirs.action(control).filter(|_| device.source == Source::Keyboard).map(|it| {
        let left = theirs.controls(it).into_iter().filter(|key| !key.eq_ignore_ascii_case(control));
        let left: Vec<_> = left.map(str::to_owned).collect();
        let trades = left.iter().all(|key| is_on_keypad(key));
        (it.name(), if trades { [&own[..], &left].concat() } else { left })
    });
    if let Some((action, keys)) = robbed {
        neighbour.key_map_mut(settings).insert(action, keys);
    }
    if how == Rebinding::Replace {
        own.clear();
    }
    own.push(control.to_owned());
    let key_map = device.key_map_mut(settings);
    key_map.extend(
        loser.filter(|(_, left)| !left.is_empty()).map(|(loser, left)| (loser.name(), left)),
    );
    key_map.insert(action.name(), own);
}

/// A laptop has no keypad, so such a key is not enough for an action.
fn is_on_keypad(control: &str) -> bool {
    control.starts_with("Numpad")
}

pub(super) fn is_numbered(control: &str) -> bool {
    control.starts_with("Button")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cabinet_keys_win_only_in_a_kiosk() {
        let space = |controls| {
            Bindings::of(&SeatDevice::default(), &Settings::default(), controls).action("Space")
        };
        assert_eq!(
            [space(ControlScheme::Desk), space(ControlScheme::Panel)],
            [Some(Action::A), Some(Action::X)]
        );
    }

    #[test]
    fn binding_a_used_control_trades_it_and_leaves_other_pads_alone() {
        let pad = |name: &str| SeatDevice {
            source: Source::Pad { slot: 0, name: name.to_owned() },
            seat: Seat::One,
        };
        let mut settings = Settings::default();
        let encoder = pad("encoder");
        bind(
            &mut settings,
            ControlScheme::Desk,
            &encoder,
            Action::A,
            "Button2",
            Rebinding::Replace,
        );
        let actions = |name| {
            ["Button1", "Button2"].map(|control| {
                Bindings::of(&pad(name), &settings, ControlScheme::Desk).action(control)
            })
        };
        assert_eq!(actions("encoder"), [Some(Action::B), Some(Action::A)]);
        assert_eq!(actions("other"), [Some(Action::A), Some(Action::B)]);
    }
}

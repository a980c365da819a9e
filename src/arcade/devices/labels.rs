//! Chooses what prompts call the buttons of a controller.

use super::KeyLayout;
use super::bindings::{Bindings, is_numbered};
use super::defaults::RIGHT_HALF;
use crate::console::{Device, Labels};

/// Says which of an action's controls a prompt names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LabelStyle {
    /// A cabinet's buttons send keys or numbers, and neither is printed on them.
    Actions,
    NamedButtons,
    NumberedButtons,
    Keys,
    /// Another player has the left half.
    KeysOnTheRight,
}

impl LabelStyle {
    fn prefers(self, control: &str) -> bool {
        match self {
            Self::NumberedButtons => is_numbered(control),
            Self::KeysOnTheRight => RIGHT_HALF.iter().any(|(_, keys)| keys.contains(&control)),
            Self::Actions | Self::NamedButtons | Self::Keys => !is_numbered(control),
        }
    }

    pub(super) fn labels(self, bindings: &Bindings, layout: &KeyLayout) -> Labels {
        let by_control = |action| {
            let controls = bindings.controls(action);
            let fitting = controls.iter().find(|it| self.prefers(it) && layout.is_sure_of(it));
            let control = fitting.or(controls.first());
            control.map(|it| layout.legend(it).to_uppercase()).unwrap_or_default()
        };
        match self {
            Self::Actions => Labels::by_name(Device::Gamepad),
            Self::NamedButtons | Self::NumberedButtons => Labels::new(Device::Gamepad, by_control),
            Self::Keys | Self::KeysOnTheRight => Labels::new(Device::Keyboard, by_control),
        }
    }
}

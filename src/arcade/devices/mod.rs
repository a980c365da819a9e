//! The keyboard, the pads and the speakers, as far as the arcade knows them.

pub(super) mod bindings;

pub(crate) use bindings::Source;

use super::stored::Settings;
use crate::console::{Action, Device, Labels};
use bindings::{Bindings, is_numbered, legend};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SoundDevice {
    /// Its name in the settings.
    pub(crate) id: String,
    pub(crate) name: String,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Speakers {
    /// All but the default.
    pub(crate) devices: Vec<SoundDevice>,
    /// Where the card's own volume stands, if that is the master volume.
    pub(crate) card_volume: Option<u32>,
}

#[derive(Default)]
pub(super) struct Devices {
    pub(super) speakers: Speakers,
    pub(super) labels: Labels,
    /// The last key or button that went down, whatever it is bound to.
    pub(super) last_control: Option<(Source, String)>,
    pads: Vec<Source>,
    held: Vec<(Source, String, Action)>,
    /// Whose buttons the prompts name.
    in_use: Source,
    /// That pad only numbers its buttons.
    numbered: bool,
}

impl Devices {
    pub(super) fn pads(&self) -> &[Source] {
        &self.pads
    }

    pub(super) fn plug(&mut self, pad: Source) {
        if !self.pads.contains(&pad) {
            self.pads.push(pad);
        }
    }

    /// Returns whether it was the one in use.
    pub(super) fn unplug(&mut self, pad: &Source) -> bool {
        self.pads.retain(|own| own != pad);
        let was_in_use = self.in_use == *pad;
        if was_in_use {
            self.in_use = Source::Keyboard;
        }
        was_in_use
    }

    pub(super) fn press(&mut self, source: Source, control: &str, action: Action) {
        if !Action::DIRECTIONS.contains(&action) {
            self.numbered = is_numbered(control);
        }
        self.in_use = source.clone();
        self.held.push((source, control.to_owned(), action));
    }

    /// Lets go of what `matches`, and returns the actions that no other control still holds.
    pub(super) fn release(&mut self, matches: impl Fn(&Source, &str) -> bool) -> Vec<Action> {
        let gone = self.held.extract_if(.., |(source, control, _)| matches(source, control));
        let mut actions: Vec<_> = gone.map(|(.., action)| action).collect();
        actions.retain(|&action| !self.holds(action));
        actions
    }

    pub(super) fn holds(&self, action: Action) -> bool {
        self.held.iter().any(|&(.., own)| own == action)
    }

    pub(super) fn relabel(&mut self, settings: &Settings, kiosk: bool) {
        let bindings = Bindings::of(&self.in_use, settings, kiosk);
        let on_pad = self.in_use != Source::Keyboard;
        let by_action = |action: Action| match Action::DIRECTIONS.contains(&action) {
            true => Labels::default().of(action).to_owned(),
            false => action.name().to_uppercase(),
        };
        let by_control = |action| {
            let controls = bindings.controls(action);
            let fitting = controls.iter().find(|it| is_numbered(it) == (on_pad && self.numbered));
            fitting.or(controls.first()).map_or("", |control| legend(control)).to_uppercase()
        };
        self.labels = match on_pad {
            // A cabinet's buttons send keys or numbers, and neither is printed on them.
            _ if kiosk && (!on_pad || self.numbered) => Labels::new(Device::Gamepad, by_action),
            true => Labels::new(Device::Gamepad, by_control),
            false => Labels::new(Device::Keyboard, by_control),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_is_held_until_its_last_control_is_let_go() {
        let mut devices = Devices::default();
        for key in ["KeyA", "ArrowLeft"] {
            devices.press(Source::Keyboard, key, Action::Left);
        }
        assert_eq!(devices.release(|_, key| key == "KeyA"), []);
        assert_eq!(devices.release(|_, _| true), [Action::Left]);
    }
}

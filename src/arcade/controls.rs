//! What is held on every device, and what the prompts should call its buttons.

use super::bindings::{Bindings, Source, legend};
use super::stored::Settings;
use crate::console::{Action, Device, Event, Labels};

#[derive(Default)]
pub(super) struct Controls {
    held: Vec<(Source, String, Action)>,
    pub(super) last_used: Source,
    /// The pad in use only numbers its buttons.
    numbered: bool,
}

impl Controls {
    pub(super) fn press(
        &mut self,
        source: Source,
        control: &str,
        bindings: &Bindings,
    ) -> Option<Action> {
        let action = bindings.action(control)?;
        if !Action::DIRECTIONS.contains(&action) {
            self.numbered = control.starts_with("Button");
        }
        self.last_used = source.clone();
        self.held.push((source, control.to_owned(), action));
        Some(action)
    }

    /// Lets go of what `matches`. An action stays down while another control holds it.
    pub(super) fn release(&mut self, matches: impl Fn(&Source, &str) -> bool) -> Vec<Event> {
        let gone: Vec<_> =
            self.held.extract_if(.., |(source, control, _)| matches(source, control)).collect();
        gone.into_iter()
            .filter(|(.., action)| !self.holds(*action))
            .map(|(.., action)| Event::Release(action))
            .collect()
    }

    pub(super) fn holds(&self, action: Action) -> bool {
        self.held.iter().any(|held| held.2 == action)
    }

    pub(super) fn labels(&self, settings: &Settings, kiosk: bool) -> Labels {
        let bindings = Bindings::of(&self.last_used, settings, kiosk);
        let on_pad = self.last_used != Source::Keyboard;
        // A cabinet's buttons send keys or numbers, and neither is printed on them.
        if kiosk && (!on_pad || self.numbered) {
            let name = |action: Action| match action.step() == Default::default() {
                true => action.name().to_uppercase(),
                false => Labels::default().of(action).to_owned(),
            };
            return Labels::new(Device::Gamepad, name);
        }
        Labels::new(if on_pad { Device::Gamepad } else { Device::Keyboard }, |action| {
            let controls = bindings.controls(action);
            let fitting = controls
                .iter()
                .find(|control| control.starts_with("Button") == (on_pad && self.numbered));
            fitting.or(controls.first()).map_or("", |control| legend(control)).to_uppercase()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_is_held_until_its_last_control_is_let_go() {
        let (mut controls, settings) = (Controls::default(), Settings::default());
        for key in ["KeyA", "ArrowLeft"] {
            controls.press(
                Source::Keyboard,
                key,
                &Bindings::of(&Source::Keyboard, &settings, false),
            );
        }
        assert_eq!(controls.release(|_, key| key == "KeyA"), []);
        assert_eq!(controls.release(|_, _| true), [Event::Release(Action::Left)]);
    }
}

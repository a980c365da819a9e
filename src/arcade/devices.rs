//! The arcade's side of keyboards and pads: presses, plugs and lost focus.

use super::Arcade;
use super::bindings::{Bindings, Source};
use super::stored::Request;
use crate::console::{Action, Device, Event};

impl Arcade {
    /// `control` is a key's W3C code, or a name such as `South`, `StickUp` or `Button3`.
    pub(crate) fn press(&mut self, source: Source, control: &str) {
        self.machine.last_control = Some((source.clone(), control.to_owned()));
        if self.top().wants_control() {
            return;
        }
        let on_pad = source != Source::Keyboard;
        let bindings = Bindings::of(&source, &self.machine.settings, self.machine.kiosk);
        let Some(action) = self.controls.press(source, control, &bindings) else { return };
        let quitting = self.controls.holds(Action::Coin) && self.controls.holds(Action::Start);
        if on_pad && quitting && !self.machine.kiosk {
            return self.machine.requests.push(Request::Quit);
        }
        self.relabel();
        self.send(Event::PointerGone);
        self.send(Event::Press(action));
    }

    pub(crate) fn release(&mut self, source: &Source, control: &str) {
        self.let_go(|own_source, own| own_source == source && own == control);
        self.relabel_unless_pointing();
    }

    pub(crate) fn plug(&mut self, pad: Source) {
        if !self.machine.pads.contains(&pad) {
            self.machine.pads.push(pad);
        }
    }

    pub(crate) fn unplug(&mut self, pad: &Source) {
        self.machine.pads.retain(|own| own != pad);
        self.let_go(|source, _| source == pad);
        if self.controls.last_used == *pad {
            self.controls.last_used = Source::Keyboard;
            self.relabel();
            self.pause();
        }
    }

    /// The window will hear no more of the keys that are down.
    pub(crate) fn lose_focus(&mut self) {
        self.let_go(|_, _| true);
        [Action::A, Action::B].into_iter().for_each(|click| self.send(Event::Release(click)));
        self.pause();
    }

    fn let_go(&mut self, matches: impl Fn(&Source, &str) -> bool) {
        self.controls.release(matches).into_iter().for_each(|event| self.send(event));
    }

    pub(super) fn relabel(&mut self) {
        self.labels = self.controls.labels(&self.machine.settings, self.machine.kiosk);
    }

    /// A press may have changed a binding by the time that it ends.
    fn relabel_unless_pointing(&mut self) {
        if self.labels.device != Device::Pointer {
            self.relabel();
        }
    }
}

//! The arcade's side of keyboards and pads: presses, plugs and lost focus.

use super::devices::bindings::Bindings;
use super::{Arcade, Errand, Source, coins};
use crate::console::{Action, Device, Event};

impl Arcade {
    /// `control` is a key's W3C code, or a name such as `South`, `StickUp` or `Button3`.
    pub(crate) fn press(&mut self, source: Source, control: &str) {
        let machine = &mut self.machine;
        machine.devices.last_control = Some((source.clone(), control.to_owned()));
        if self.router.top().wants_control() {
            return;
        }
        let on_pad = source != Source::Keyboard;
        let bindings = Bindings::of(&source, machine.data.settings(), machine.kiosk);
        let Some(action) = bindings.action(control) else { return };
        machine.devices.press(source, control, action);
        let quitting = machine.devices.holds(Action::Coin) && machine.devices.holds(Action::Start);
        if on_pad && quitting && !machine.kiosk {
            return machine.errands.push(Errand::Quit);
        }
        self.relabel();
        self.send(Event::PointerGone);
        // Every coin counts, even while another switch with the same action is closed or jammed.
        if coins::SWITCHES.contains(&action) {
            self.send(Event::Release(action));
        }
        self.send(Event::Press(action));
    }

    pub(crate) fn release(&mut self, source: &Source, control: &str) {
        self.let_go(|own_source, own| own_source == source && own == control);
        // A press may have changed a binding by the time that it ends.
        if self.machine.devices.labels.device != Device::Pointer {
            self.relabel();
        }
    }

    pub(crate) fn plug(&mut self, pad: Source) {
        self.machine.devices.plug(pad);
    }

    pub(crate) fn unplug(&mut self, pad: &Source) {
        self.let_go(|source, _| source == pad);
        let was_in_use = self.machine.devices.unplug(pad);
        if was_in_use {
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
        for action in self.machine.devices.release(matches) {
            self.send(Event::Release(action));
        }
    }

    pub(super) fn relabel(&mut self) {
        self.machine.devices.relabel(self.machine.data.settings(), self.machine.kiosk);
    }
}

//! The arcade's side of keyboards and pads: presses, plugs and lost focus.

use super::Arcade;
use super::cabinet::coins;
use super::devices::{Controller, PadInfo, Source};
use crate::console::{Action, Device, InputEvent, Seat};

fn is_a_pad(controller: &Controller) -> bool {
    controller.source != Source::Keyboard && controller.half == Seat::One
}

/// A cabinet with one stick has a Start 2 as well, and Enter is anybody's way to pause.
fn is_hands_on(controller: &Controller, action: Action) -> bool {
    action.is_per_seat() && (is_a_pad(controller) || action != Action::Start)
}

impl Arcade {
    /// Takes what the pointer or a script does. A script's seats are the halves of the keyboard.
    pub(crate) fn send(&mut self, half: Seat, event: InputEvent) {
        if matches!(event, InputEvent::Type(_)) && !self.has_text_field() && !self.takes_digits() {
            return;
        }
        let machine = &mut self.machine;
        if let InputEvent::Press(Action::A | Action::B) | InputEvent::Wheel(_) = event {
            machine.devices.modifiers.forget();
        }
        match event {
            InputEvent::Press(Action::Point(..)) if !machine.venue.takes_pointer => return,
            InputEvent::Press(Action::Point(..)) => machine.devices.labels.device = Device::Pointer,
            InputEvent::Press(action)
                if machine.devices.labels.device != Device::Pointer || half == Seat::Two =>
            {
                let keys = Controller { source: Source::Keyboard, half };
                // A script names its seat, whoever has pressed first.
                if self.router.top().seats_players() && is_hands_on(&keys, action) {
                    machine.devices.offer(&keys, &[half], machine.data.settings());
                }
                self.take_up(keys, action);
            }
            _ => {}
        }
        self.machine.inputs.push(half, event);
    }

    /// `control` is a key's W3C code, or a name such as `South`, `StickUp` or `Button3`.
    pub(crate) fn press(&mut self, source: Source, control: &str) {
        let control = &*self.machine.devices.name_of(&source, control, self.settings());
        if source != Source::touch_pad() {
            self.point_with_mouse();
        }
        let Self { machine, router, .. } = self;
        // The press that has opened the wait for a control must not answer it too.
        if router.top().wants_control() && router.is_guarded() {
            return;
        }
        machine.devices.last_control = Some((source.clone(), control.to_owned()));
        let found = machine.devices.look_up(&source, control, machine.data.settings());
        let Some((controller, action)) = found.filter(|_| !router.top().wants_control()) else {
            return;
        };
        let is_first_half = controller.half == Seat::One;
        let seat = self.take_up(controller, action);
        let machine = &mut self.machine;
        machine.devices.hold(source.clone(), control, (seat, action));
        let quitting =
            [Action::Coin, Action::Start].iter().all(|&it| machine.devices.holds(&source, it));
        if quitting && is_first_half && !machine.venue.has_operator && !machine.has_a_child() {
            return self.quit();
        }
        machine.inputs.push(seat, InputEvent::PointerGone);
        machine.inputs.take_up_a_stick();
        // Every coin counts, even while another switch with the same action is closed or jammed.
        if coins::SWITCHES.contains(&action) {
            machine.inputs.push(seat, InputEvent::Release(action));
        }
        machine.inputs.push(seat, InputEvent::Press(action));
        self.relabel();
    }

    /// Returns the seat whose press it is.
    fn take_up(&mut self, controller: Controller, action: Action) -> Seat {
        let (devices, settings) = (&mut self.machine.devices, self.machine.data.settings());
        let (is_a_pad, is_hands_on) = (is_a_pad(&controller), is_hands_on(&controller, action));
        if is_hands_on
            && (self.router.top().seats_players() || (is_a_pad && devices.misses_a_pad()))
        {
            devices.offer_a_seat(&controller, settings);
        }
        let seat = devices.seat_of(&controller, settings);
        if action.is_per_seat() || is_a_pad {
            devices.take_up(controller, is_hands_on);
        }
        seat
    }

    pub(crate) fn release(&mut self, source: &Source, control: &str) {
        let number = self.machine.devices.number_of(source, control);
        self.let_go(|own_source, own| {
            own_source == source && (own == control || Some(own) == number.as_deref())
        });
        // A press may have changed a binding by the time that it ends.
        self.refresh_labels();
    }

    /// Follows a change of bindings or layout, but leaves the pointer the device in use.
    pub(super) fn refresh_labels(&mut self) {
        if self.machine.devices.labels.device != Device::Pointer {
            self.relabel();
        }
    }

    /// A pad's analogue stick leans so many percent right and down.
    pub(crate) fn tilt(&mut self, pad: &Source, x: i32, y: i32) {
        let controller = Controller { source: pad.clone(), half: Seat::One };
        let seat = self.machine.devices.seat_of(&controller, self.machine.data.settings());
        self.machine.inputs.push(seat, InputEvent::Press(Action::Tilt(x, y)));
    }

    pub(crate) fn plug(&mut self, pad: Source, socket: PadInfo) {
        self.machine.devices.plug(pad, socket);
    }

    pub(crate) fn unplug(&mut self, pad: &Source) {
        self.let_go(|source, _| source == pad);
        self.tilt(pad, 0, 0);
        let (seat, was_in_use) = self.machine.devices.unplug(pad);
        if let Some(seat) = seat {
            let text = format!("Plug player {}'s pad in again.", seat.number());
            self.machine.notices.post(text);
        }
        if was_in_use || seat.is_some() {
            self.relabel();
            self.pause();
        }
    }

    /// The window will hear no more of the keys that are down.
    pub(crate) fn lose_focus(&mut self) {
        self.let_go(|_, _| true);
        self.forget_modifiers();
        for seat in Seat::BOTH {
            self.machine.inputs.push(seat, InputEvent::Press(Action::Tilt(0, 0)));
        }
        for click in [Action::A, Action::B] {
            self.machine.inputs.push(Seat::One, InputEvent::Release(click));
        }
        self.pause();
    }

    fn let_go(&mut self, matches: impl Fn(&Source, &str) -> bool) {
        for (seat, action) in self.machine.devices.release(matches) {
            self.machine.inputs.push(seat, InputEvent::Release(action));
        }
    }

    /// Prompts name keys again, though none was pressed as a button.
    pub(super) fn relabel_for_keyboard(&mut self) {
        self.machine.devices.take_up(Controller::default(), false);
        self.relabel();
    }

    pub(super) fn relabel(&mut self) {
        self.machine.devices.relabel(self.machine.data.settings());
    }
}

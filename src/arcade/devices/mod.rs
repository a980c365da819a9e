//! Tracks the keyboard, the pads and the speakers, as far as the arcade knows them.

pub(crate) mod analogue;
pub(super) mod bindings;
mod defaults;
mod labels;
mod layout;
pub(super) mod modifiers;
mod pads;
mod seating;
pub(super) mod touch;

pub(crate) use bindings::Source;
pub(crate) use layout::KeyLayout;
pub(crate) use pads::PadInfo;
pub(super) use seating::Controller;

use crate::arcade::formats::{Setting, Settings};
use crate::console::{Action, BySeat, Labels, PointerKind, Seat};
use bindings::{Bindings, SeatDevice, is_numbered};
use labels::LabelStyle;
use modifiers::Modifiers;
use pads::{PluggedPad, PluggedPads};
use seating::Seating;
use touch::Fingers;

/// The kind of controls that the machine is built with, which decides their default bindings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ControlScheme {
    /// The machine has a keyboard, and perhaps gamepads. A front end's encoder may be behind them.
    #[default]
    Desk,
    /// The machine is a web page, which has no coin door, and leaves Ctrl and Alt to the browser.
    Page,
    /// The machine has a cabinet's sticks and buttons, behind keyboard or gamepad encoders.
    Panel,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SoundDevice {
    /// The settings name the device by this id.
    pub(crate) id: String,
    pub(crate) name: String,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Speakers {
    /// The list leaves out the default device.
    pub(crate) devices: Vec<SoundDevice>,
    /// The card's own volume is given if it serves as the master volume.
    pub(crate) card_volume: Option<u32>,
}

struct HeldControl {
    source: Source,
    control: String,
    meaning: (Seat, Action),
}

#[derive(Default)]
pub(crate) struct Devices {
    controls: ControlScheme,
    pub(super) speakers: Speakers,
    pub(super) seating: Seating,
    /// These labels are for the controller in use.
    pub(super) labels: Labels,
    pub(super) seat_labels: BySeat<Labels>,
    pub(super) pointing: PointerKind,
    /// A finger needs targets of so many pixels on this screen.
    pub(super) finger_size: i32,
    pub(super) fingers: Fingers,
    pub(super) layout: KeyLayout,
    pub(super) modifiers: Modifiers,
    /// The last key or button that went down, whatever it is bound to.
    pub(super) last_control: Option<(Source, String)>,
    pads: PluggedPads,
    /// The pads whose last button had only a number.
    numbered: Vec<Source>,
    held: Vec<HeldControl>,
    in_use: Controller,
    /// This controller was in use before the last press, unless that was the first of all.
    before: Option<Controller>,
    has_been_pressed: bool,
    /// The last press shows that somebody holds the controller in use.
    is_hands_on: bool,
}

impl Devices {
    pub(super) fn new(controls: ControlScheme) -> Self {
        Self { controls, ..Self::default() }
    }

    pub(super) fn pads(&self) -> impl Iterator<Item = &Source> {
        self.pads.all.iter().map(|pad| &pad.source)
    }

    pub(super) fn plug(&mut self, source: Source, info: PadInfo) {
        let pad = PluggedPad { source, info };
        self.seating.plug(&pad);
        self.pads.plug(pad);
    }

    /// Returns the seat that the pad held, and whether it was the controller in use.
    pub(super) fn unplug(&mut self, source: &Source) -> (Option<Seat>, bool) {
        let unknown = || PluggedPad { source: source.clone(), info: PadInfo::default() };
        let seat = self.seating.unplug(&self.pads.unplug(source).unwrap_or_else(unknown));
        self.numbered.retain(|own| own != source);
        let was_in_use = self.in_use.source == *source;
        if was_in_use {
            self.in_use = Controller::default();
        }
        (seat, was_in_use)
    }

    /// Returns the side of a cabinet that a controller is part of.
    pub(super) fn side_of(&self, controller: &Controller, settings: &Settings) -> Option<Seat> {
        let is_swapped = settings.is_on(Setting::SwapSides);
        match &controller.source {
            Source::Keyboard => (self.controls == ControlScheme::Panel).then_some(controller.half),
            _ if controller.half == Seat::Two => Some(Seat::Two),
            pad => self
                .pads
                .side_of(pad, self.controls)
                .map(|it| if is_swapped { it.other() } else { it }),
        }
    }

    pub(super) fn has_two_sides(&self) -> bool {
        self.pads().any(|pad| self.pads.side_of(pad, self.controls).is_some())
    }

    pub(super) fn seat_of(&self, controller: &Controller, settings: &Settings) -> Seat {
        let seat = self.seating.seat_of(controller).or(self.side_of(controller, settings));
        seat.unwrap_or(controller.half)
    }

    /// A keyboard's bindings go with its halves, and a pad's with the seat.
    fn bindings_of<'a>(&self, controller: &Controller, settings: &'a Settings) -> Bindings<'a> {
        let source = controller.source.clone();
        let on_keys = source == Source::Keyboard;
        let seat = if on_keys { controller.half } else { self.seat_of(controller, settings) };
        Bindings::of(&SeatDevice { source, seat }, settings, self.controls)
    }

    /// Returns the name that an encoder's button has by its number, if a database calls it `control`.
    pub(super) fn number_of(&self, source: &Source, control: &str) -> Option<String> {
        let numbers = &self.pads.find(source)?.info.numbers;
        numbers.iter().find(|(name, _)| name == control).map(|(_, number)| number.clone())
    }

    /// A cabinet is wired by the numbers, whatever a database calls the buttons. A button that
    /// somebody has bound keeps the name under which that was done.
    pub(super) fn name_of(&self, source: &Source, control: &str, settings: &Settings) -> String {
        let device = SeatDevice { source: source.clone(), seat: Seat::One };
        let goes_by = |number: &String| {
            let is_wanted =
                self.controls == ControlScheme::Panel || device.has_rebound(number, settings);
            is_wanted && !device.has_rebound(control, settings)
        };
        self.number_of(source, control).filter(goes_by).unwrap_or_else(|| control.to_owned())
    }

    /// Returns the controller that a control is part of, and the control's action there.
    pub(super) fn look_up(
        &self,
        source: &Source,
        control: &str,
        settings: &Settings,
    ) -> Option<(Controller, Action)> {
        let may_be_an_encoder = *source == Source::Keyboard && self.controls == ControlScheme::Desk;
        let on_encoder = || {
            let (half, action) = defaults::encoder_key(control).filter(|_| may_be_an_encoder)?;
            Some((Controller { source: Source::Keyboard, half }, action))
        };
        let found = self.bound(source, control, settings).or_else(on_encoder);
        found.filter(|&(_, action)| self.has(action))
    }

    /// False for an action that does nothing on this machine.
    pub(super) fn has(&self, action: Action) -> bool {
        self.controls != ControlScheme::Page || !defaults::COIN_DOOR.contains(&action)
    }

    /// True if the keys come from a cabinet's sticks and buttons.
    pub(super) fn has_key_encoder(&self) -> bool {
        self.controls == ControlScheme::Panel || self.modifiers.has_encoder
    }

    /// Looks a control up among the bindings alone.
    pub(super) fn bound(
        &self,
        source: &Source,
        control: &str,
        settings: &Settings,
    ) -> Option<(Controller, Action)> {
        let half = |half| Controller { source: source.clone(), half };
        let bindings = |it| self.bindings_of(&half(it), settings);
        let second = || match source {
            Source::Keyboard => bindings(Seat::Two).action(control),
            _ => {
                bindings(Seat::Two).own_action(control).filter(|_| self.pads.may_serve_both(source))
            }
        };
        let first = bindings(Seat::One).action(control).map(|action| (half(Seat::One), action));
        first.or_else(|| second().map(|action| (half(Seat::Two), action)))
    }

    /// Lets a controller take the first free seat, or its side of a cabinet, while two play.
    pub(super) fn offer_a_seat(&mut self, controller: &Controller, settings: &Settings) {
        match self.side_of(controller, settings) {
            Some(side) => self.offer(controller, &[side], settings),
            None => self.offer(controller, &Seat::BOTH, settings),
        }
    }

    pub(super) fn offer(&mut self, controller: &Controller, seats: &[Seat], settings: &Settings) {
        let was_seated = self.seating.seat_of(controller);
        self.seating.offer(controller, seats);
        if was_seated != self.seating.seat_of(controller) {
            self.relabel_seats(settings);
        }
    }

    pub(super) fn swap_seats(&mut self, settings: &Settings) {
        self.seating.swap();
        self.relabel(settings);
    }

    pub(super) fn misses_a_pad(&self) -> bool {
        self.seating.misses_a_pad()
    }

    pub(super) fn take_up(&mut self, controller: Controller, is_hands_on: bool) {
        self.is_hands_on = is_hands_on;
        self.before = self.has_been_pressed.then(|| self.in_use.clone());
        (self.in_use, self.has_been_pressed) = (controller, true);
    }

    /// Returns true if the last press came from a second person: another pad, or the other half of
    /// the keyboard.
    pub(super) fn has_a_newcomer(&self) -> bool {
        let Some(before) = &self.before else { return false };
        let on_pads = [before, &self.in_use].iter().all(|it| it.source != Source::Keyboard);
        *before != self.in_use && (on_pads || self.in_use.half == Seat::Two)
    }

    /// Opens the seats afresh, with whoever has just pressed in them.
    pub(super) fn sit_down(&mut self, settings: &Settings) {
        self.seating.close();
        self.seating.open();
        let first = self.before.clone().filter(|_| self.has_a_newcomer());
        for controller in first.into_iter().chain(self.is_hands_on.then(|| self.in_use.clone())) {
            self.offer_a_seat(&controller, settings);
        }
        self.relabel(settings);
    }

    pub(super) fn hold(&mut self, source: Source, control: &str, meaning: (Seat, Action)) {
        if !Action::DIRECTIONS.contains(&meaning.1) {
            self.numbered.retain(|own| *own != source);
            self.numbered.extend(is_numbered(control).then(|| source.clone()));
        }
        self.held.push(HeldControl { source, control: control.to_owned(), meaning });
    }

    /// Lets go of what `matches`, and returns what no other control still holds.
    pub(super) fn release(
        &mut self,
        matches: impl Fn(&Source, &str) -> bool,
    ) -> Vec<(Seat, Action)> {
        let gone = self.held.extract_if(.., |held| matches(&held.source, &held.control));
        let mut meanings: Vec<_> = gone.map(|held| held.meaning).collect();
        meanings.retain(|&meaning| self.held.iter().all(|held| held.meaning != meaning));
        meanings
    }

    pub(super) fn holds(&self, source: &Source, action: Action) -> bool {
        self.held.iter().any(|held| held.source == *source && held.meaning.1 == action)
    }

    /// True if a key whose code starts so is down as a button.
    pub(super) fn holds_key(&self, name: &str) -> bool {
        self.held.iter().any(|it| it.source == Source::Keyboard && it.control.starts_with(name))
    }

    fn labels_of(&self, controller: &Controller, settings: &Settings) -> Labels {
        let left_half = Controller { source: Source::Keyboard, half: Seat::Two };
        let is_numbered = self.numbered.contains(&controller.source);
        let style = match controller.source {
            Source::Keyboard if self.has_key_encoder() => LabelStyle::Actions,
            Source::Keyboard if self.seating.seat_of(&left_half).is_some() => {
                LabelStyle::KeysOnTheRight
            }
            Source::Keyboard => LabelStyle::Keys,
            Source::Pad { .. } if is_numbered && self.controls == ControlScheme::Panel => {
                LabelStyle::Actions
            }
            Source::Pad { .. } if is_numbered => LabelStyle::NumberedButtons,
            Source::Pad { .. } => LabelStyle::NamedButtons,
        };
        style.labels(&self.bindings_of(controller, settings), &self.layout)
    }

    pub(super) fn relabel(&mut self, settings: &Settings) {
        // Somebody alone may steer with the left half, and press the buttons beside it.
        let is_alone =
            self.in_use.source == Source::Keyboard && self.seating.seat_of(&self.in_use).is_none();
        let in_use = if is_alone { Controller::default() } else { self.in_use.clone() };
        self.labels = self.labels_of(&in_use, settings);
        self.relabel_seats(settings);
    }

    fn relabel_seats(&mut self, settings: &Settings) {
        let keys = |half| Controller { source: Source::Keyboard, half };
        self.seat_labels = BySeat::new(|seat| {
            let is_taken = self.seating.seat_of(&keys(seat)).is_some();
            let free_keys = keys(if is_taken { seat.other() } else { seat });
            self.labels_of(self.seating.holder(seat).unwrap_or(&free_keys), settings)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_is_held_until_its_last_control_is_let_go() {
        let mut devices = Devices::default();
        for key in ["KeyZ", "Space"] {
            devices.hold(Source::Keyboard, key, (Seat::One, Action::A));
        }
        assert_eq!(devices.release(|_, key| key == "KeyZ"), []);
        assert_eq!(devices.release(|_, _| true), [(Seat::One, Action::A)]);
    }
}

//! Tracks which controller holds which seat while two play.

use super::Source;
use super::pads::PluggedPad;
use crate::console::{BySeat, Seat};

/// A controller is what one person holds: a pad, or half of a keyboard or of an encoder.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Controller {
    pub(crate) source: Source,
    /// A whole pad is its own first half.
    pub(crate) half: Seat,
}

#[derive(Default)]
pub(crate) struct Seating {
    /// The seats are there to be taken.
    is_open: bool,
    holders: BySeat<Option<Controller>>,
    /// The pad that held a seat until it was unplugged.
    missing: BySeat<Option<PluggedPad>>,
}

impl Seating {
    /// Lets controllers take the free seats.
    pub(crate) fn open(&mut self) {
        self.is_open = true;
    }

    pub(crate) fn close(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn holder(&self, seat: Seat) -> Option<&Controller> {
        self.holders[seat].as_ref()
    }

    pub(super) fn seat_of(&self, controller: &Controller) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.holder(seat) == Some(controller))
    }

    /// Gives a controller that has none the first of these seats that is free.
    pub(super) fn offer(&mut self, controller: &Controller, seats: &[Seat]) {
        let free = seats.iter().find(|&&seat| self.holders[seat].is_none());
        if let Some(&seat) = free.filter(|_| self.is_open && self.seat_of(controller).is_none()) {
            (self.holders[seat], self.missing[seat]) = (Some(controller.clone()), None);
        }
    }

    pub(super) fn swap(&mut self) {
        self.holders.0.reverse();
    }

    pub(super) fn misses_a_pad(&self) -> bool {
        self.missing.0.iter().any(Option::is_some)
    }

    /// Returns the seat that the pad held.
    pub(super) fn unplug(&mut self, pad: &PluggedPad) -> Option<Seat> {
        let mut held = None;
        for seat in Seat::BOTH {
            if self.holders[seat].take_if(|holder| holder.source == pad.source).is_some() {
                self.missing[seat] = Some(pad.clone());
                held = held.or(Some(seat));
            }
        }
        held
    }

    /// A pad gets back the seat that it had in that port, or else that of any of its kind.
    pub(super) fn plug(&mut self, pad: &PluggedPad) {
        let missing = |seat| self.missing[seat].as_ref().filter(|old| old.is_like(pad));
        let in_port = |&seat: &Seat| missing(seat).is_some_and(|old| old.info == pad.info);
        let of_kind = |&seat: &Seat| missing(seat).is_some();
        let seats = Seat::BOTH.into_iter();
        if let Some(seat) = seats.clone().find(in_port).or(seats.clone().find(of_kind)) {
            self.offer(&Controller { source: pad.source.clone(), half: Seat::One }, &[seat]);
        }
    }
}

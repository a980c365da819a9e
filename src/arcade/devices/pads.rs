//! Tracks the pads that are plugged in, and the sides of a cabinet that they stand for.

use super::{ControlScheme, Source};
use crate::console::Seat;

/// What is known of a pad besides its name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct PadInfo {
    /// The port stays the same after a reboot, unlike the pad's slot.
    pub(crate) port: String,
    /// An encoder only numbers its buttons.
    pub(crate) is_encoder: bool,
    /// A database may name an encoder's buttons. Each such name is here with the button's number.
    pub(crate) numbers: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct PluggedPad {
    pub(super) source: Source,
    pub(super) info: PadInfo,
}

impl PluggedPad {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.source.is_like(&other.source)
    }
}

#[derive(Default)]
pub(super) struct PluggedPads {
    /// The pads are sorted by port.
    pub(super) all: Vec<PluggedPad>,
}

impl PluggedPads {
    pub(super) fn plug(&mut self, pad: PluggedPad) {
        self.unplug(&pad.source);
        self.all.push(pad);
        self.all.sort_by(|a, b| alphanumeric_sort::compare_str(&a.info.port, &b.info.port));
    }

    pub(super) fn unplug(&mut self, source: &Source) -> Option<PluggedPad> {
        self.all.extract_if(.., |pad| pad.source == *source).last()
    }

    pub(super) fn find(&self, source: &Source) -> Option<&PluggedPad> {
        self.all.iter().find(|pad| pad.source == *source)
    }

    /// An encoder with no twin may have both sides wired to it.
    pub(super) fn may_serve_both(&self, source: &Source) -> bool {
        let is_alone =
            |pad: &PluggedPad| self.all.iter().filter(|other| pad.is_like(other)).count() == 1;
        self.find(source).is_some_and(|pad| pad.info.is_encoder && is_alone(pad))
    }

    /// Two encoders of one kind are the two sides. In a kiosk so are any two pads, twins first.
    pub(super) fn side_of(&self, source: &Source, controls: ControlScheme) -> Option<Seat> {
        let pairs = self.all.iter().enumerate().flat_map(|(place, first)| {
            self.all[place + 1..].iter().map(move |second| [first, second])
        });
        let twins = pairs.clone().filter(|[first, second]| first.is_like(second));
        let encoders = twins.clone().filter(|[first, _]| first.info.is_encoder);
        let sides = encoders
            .chain(twins.chain(pairs).filter(|_| controls == ControlScheme::Panel))
            .next()?;
        Seat::BOTH.into_iter().find(|&seat| sides[seat as usize].source == *source)
    }
}

//! Turns the readings of one pad's buttons and axes into presses and releases.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::mapping::{Control, MappedInput, PadDirection, PadMapping};
use super::raw::InputCode;
use crate::arcade::analogue::{self, OFF, ON};

/// Readings this soon after a plug say where an axis rests, and not what a player does.
const FIRST_REPORTS: Duration = Duration::from_millis(200);
/// An axis must rest this long at its centre before it may steer. A pedal only passes through.
const REST_AT_CENTRE: Duration = Duration::from_millis(250);

/// An axis that was found at one end. Lamp controllers, pedals and some keyboards pose as
/// joysticks that way. So does a stick that is held, until it is let go.
struct OffCentreAxis {
    found_at: f32,
    centred_since: Option<Instant>,
}

#[derive(Default)]
pub(super) struct PadState {
    /// Each mapped input comes with whether it is pushed.
    links: Vec<(MappedInput, bool)>,
    plugged_at: Option<Instant>,
    /// Holds how far the stick is pushed in each [`PadDirection`].
    lean: [f32; 4],
    /// The stick has been seen part way, which an encoder's switches never are.
    is_analogue: bool,
    off_centre: BTreeMap<InputCode, OffCentreAxis>,
}

impl PadState {
    pub(super) fn new(mapping: PadMapping) -> Self {
        let links = mapping.links.into_iter().map(|link| (link, false)).collect();
        Self { links, ..Self::default() }
    }

    /// Notes that the pad was plugged in, with its axes at `positions` as far as that is known.
    pub(super) fn plug(&mut self, positions: Vec<(InputCode, f32)>, now: Instant) {
        self.plugged_at = Some(now);
        for (code, value) in positions {
            self.observe(code, value, now);
        }
    }

    /// Returns the controls that went down or came up, releases first.
    pub(super) fn read(
        &mut self,
        code: InputCode,
        value: f32,
        now: Instant,
    ) -> Vec<(String, bool)> {
        self.observe(code, value, now);
        let before = self.pushed();
        let off_centre = self.off_centre.get(&code);
        for ((range, control), pushed) in &mut self.links {
            if range.code == code {
                let is_muted =
                    |axis: &OffCentreAxis| control.steers() || range.reach(axis.found_at) > ON;

                *pushed = analogue::is_pushed(range.reach(value), *pushed)
                    && !off_centre.is_some_and(is_muted);
                if let (Control::Stick(direction), None) = (*control, off_centre) {
                    self.lean[direction as usize] = range.reach(value);
                    self.is_analogue |= analogue::is_part_way(range.reach(value));
                }
            }
        }
        let after = self.pushed();
        let released = before.iter().filter(|control| !after.contains(control));
        let pressed = after.iter().filter(|control| !before.contains(control));
        let changes = released.map(|control| (control, false)).chain(pressed.map(|c| (c, true)));
        changes.map(|(control, down)| (control.to_string(), down)).collect()
    }

    /// Returns how far the stick leans right and down, in percent.
    pub(super) fn tilt(&self) -> (i32, i32) {
        let along = |to: PadDirection, from: PadDirection| {
            self.lean[to as usize] - self.lean[from as usize]
        };
        let (x, y) = (
            along(PadDirection::Right, PadDirection::Left),
            along(PadDirection::Down, PadDirection::Up),
        );
        if self.is_analogue { analogue::tilt(x, y) } else { (0, 0) }
    }

    fn pushed(&self) -> Vec<Control> {
        let pushed = self.links.iter().filter(|(_, pushed)| *pushed);
        let mut controls: Vec<_> = pushed.map(|((_, control), _)| *control).collect();
        controls.dedup();
        controls
    }

    fn observe(&mut self, code: InputCode, value: f32, now: Instant) {
        let is_centred = value.abs() < OFF;
        if self.plugged_at.is_some_and(|at| now < at + FIRST_REPORTS) && self.is_axis(code) {
            self.off_centre.remove(&code);
            if !is_centred {
                self.off_centre
                    .insert(code, OffCentreAxis { found_at: value, centred_since: None });
            }
        } else if let Some(axis) = self.off_centre.get_mut(&code) {
            if axis.centred_since.is_some_and(|since| now >= since + REST_AT_CENTRE) {
                self.off_centre.remove(&code);
            } else {
                axis.centred_since = axis.centred_since.or(Some(now)).filter(|_| is_centred);
            }
        }
    }

    /// Only an axis goes below zero.
    fn is_axis(&self, code: InputCode) -> bool {
        self.links.iter().any(|((range, _), _)| range.code == code && range.to < 0.0)
    }
}

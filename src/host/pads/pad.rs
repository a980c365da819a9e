//! One pad: turns the readings of its buttons and axes into presses and releases.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::hardware::Code;
use super::layout::{Control, Layout, Link, Way};
use crate::arcade::analogue::{self, OFF, ON};

/// Readings this soon after a plug say where an axis rests, and not what a player does.
const FIRST_REPORTS: Duration = Duration::from_millis(200);
/// A pedal passes through its middle sooner than this.
const PROOF_OF_A_SPRING: Duration = Duration::from_millis(250);

/// An axis that was found at one end. Lamp controllers, pedals and some keyboards pose as
/// joysticks that way. So does a stick that is held, until it is let go.
struct Suspect {
    found_at: f32,
    centred_since: Option<Instant>,
}

pub(super) struct Pad {
    /// Each with whether it is pushed.
    links: Vec<(Link, bool)>,
    plugged_at: Option<Instant>,
    /// How far the stick is pushed each [`Way`].
    lean: [f32; 4],
    /// The stick has been seen part way, which an encoder's switches never are.
    is_analogue: bool,
    suspects: BTreeMap<Code, Suspect>,
}

impl Pad {
    pub(super) fn new(layout: Layout) -> Self {
        let links = layout.links.into_iter().map(|link| (link, false)).collect();
        Self {
            links,
            plugged_at: None,
            lean: [0.0; 4],
            is_analogue: false,
            suspects: BTreeMap::new(),
        }
    }

    /// `positions` are where its axes stand, as far as that is known.
    pub(super) fn plug(&mut self, positions: Vec<(Code, f32)>, now: Instant) {
        self.plugged_at = Some(now);
        for (code, value) in positions {
            self.observe(code, value, now);
        }
    }

    /// The controls that went down or came up, releases first.
    pub(super) fn read(&mut self, code: Code, value: f32, now: Instant) -> Vec<(String, bool)> {
        self.observe(code, value, now);
        let before = self.pushed();
        let suspect = self.suspects.get(&code);
        for ((travel, control), pushed) in &mut self.links {
            if travel.code == code {
                let is_muted =
                    |axis: &Suspect| control.steers() || travel.reach(axis.found_at) > ON;

                *pushed = analogue::is_pushed(travel.reach(value), *pushed)
                    && !suspect.is_some_and(is_muted);
                if let (Control::Stick(way), None) = (*control, suspect) {
                    self.lean[way as usize] = travel.reach(value);
                    self.is_analogue |= analogue::is_part_way(travel.reach(value));
                }
            }
        }
        let after = self.pushed();
        let released = before.iter().filter(|control| !after.contains(control));
        let pressed = after.iter().filter(|control| !before.contains(control));
        let changes = released.map(|control| (control, false)).chain(pressed.map(|c| (c, true)));
        changes.map(|(control, down)| (control.to_string(), down)).collect()
    }

    /// Right and down, in percent.
    pub(super) fn tilt(&self) -> (i32, i32) {
        let along = |to: Way, from: Way| self.lean[to as usize] - self.lean[from as usize];
        let (x, y) = (along(Way::Right, Way::Left), along(Way::Down, Way::Up));
        if self.is_analogue { analogue::tilt(x, y) } else { (0, 0) }
    }

    fn pushed(&self) -> Vec<Control> {
        let pushed = self.links.iter().filter(|(_, pushed)| *pushed);
        let mut controls: Vec<_> = pushed.map(|((_, control), _)| *control).collect();
        controls.dedup();
        controls
    }

    fn observe(&mut self, code: Code, value: f32, now: Instant) {
        let is_centred = value.abs() < OFF;
        if self.plugged_at.is_some_and(|at| now < at + FIRST_REPORTS) && self.is_axis(code) {
            self.suspects.remove(&code);
            if !is_centred {
                self.suspects.insert(code, Suspect { found_at: value, centred_since: None });
            }
        } else if let Some(axis) = self.suspects.get_mut(&code) {
            if axis.centred_since.is_some_and(|since| now >= since + PROOF_OF_A_SPRING) {
                self.suspects.remove(&code);
            } else {
                axis.centred_since = axis.centred_since.or(Some(now)).filter(|_| is_centred);
            }
        }
    }

    /// Only an axis goes below zero.
    fn is_axis(&self, code: Code) -> bool {
        self.links.iter().any(|((travel, _), _)| travel.code == code && travel.to < 0.0)
    }
}

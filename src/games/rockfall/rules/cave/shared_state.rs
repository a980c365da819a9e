//! What the players of a cave share: its switches, their inventory, and gravity.

use super::{Heading, Switch};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Switches {
    pub(crate) flies_reversed: bool,
    pub(crate) walls_swapped: bool,
    /// Biters wait for so many steps between moves.
    pub(crate) biter_delay: i32,
    pub(crate) replicators_on: bool,
    pub(crate) belts_on: bool,
    pub(crate) belts_reversed: bool,
    pub(crate) gravity_is_ready: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self {
            flies_reversed: false,
            walls_swapped: false,
            biter_delay: 0,
            replicators_on: true,
            belts_on: true,
            belts_reversed: false,
            gravity_is_ready: false,
        }
    }
}

impl Switches {
    pub(crate) fn throw(&mut self, switch: Switch) {
        match switch {
            Switch::Flies => self.flies_reversed ^= true,
            Switch::Walls => self.walls_swapped ^= true,
            Switch::Biters if self.biter_delay == 3 => self.biter_delay = 0,
            Switch::Biters => self.biter_delay = self.biter_delay.saturating_add(1),
            Switch::Replicators => self.replicators_on ^= true,
            Switch::Belts => self.belts_on ^= true,
            Switch::BeltWay => self.belts_reversed ^= true,
            Switch::Gravity => self.gravity_is_ready ^= true,
        }
    }

    /// Returns the position of a switch, counted from 0.
    pub(crate) fn setting(&self, switch: Switch) -> u8 {
        match switch {
            Switch::Flies => self.flies_reversed.into(),
            Switch::Walls => self.walls_swapped.into(),
            Switch::Biters => self.biter_delay.clamp(0, 3) as u8,
            Switch::Replicators => self.replicators_on.into(),
            Switch::Belts => self.belts_on.into(),
            Switch::BeltWay => self.belts_reversed.into(),
            Switch::Gravity => self.gravity_is_ready.into(),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Inventory {
    pub(crate) release_key: bool,
    pub(crate) sweet: bool,
    pub(crate) hammer: bool,
    pub(crate) skeletons: i64,
    pub(crate) keys: [u32; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GravityState {
    pub(crate) way: Heading,
    /// Gravity will take this way in so many milliseconds.
    pub(super) change: Option<(Heading, i64)>,
    /// Somebody is stirring the pot.
    pub(crate) is_suspended: bool,
}

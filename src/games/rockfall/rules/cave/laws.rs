//! The rules that differ between basic and classic caves, and that no cave file can change.

use super::Compat;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Laws {
    pub(crate) things_roll: bool,
    pub(crate) rocks_burst_diamonds: bool,
    /// The player dies in the step in which he is hit, and nothing explodes.
    pub(crate) death_is_quiet: bool,
    pub(crate) player_can_grab: bool,
    pub(crate) starts_hatched: bool,
    pub(crate) no_quota_opens_exit: bool,
    /// What has moved cannot be pushed or taken until the next step, even behind the scan.
    pub(crate) moved_things_stay_fresh: bool,
    /// A step lasts so many thirds of a millisecond, whatever the cave's clock counts.
    pub(crate) fixed_step_length: Option<u32>,
    pub(crate) compat: Compat,
}

impl Laws {
    pub(crate) const BASIC: Self = Self {
        things_roll: false,
        rocks_burst_diamonds: true,
        death_is_quiet: true,
        player_can_grab: false,
        starts_hatched: true,
        no_quota_opens_exit: true,
        moved_things_stay_fresh: true,
        fixed_step_length: Some(400),
        compat: Compat::BASIC,
    };

    pub(super) const CLASSIC: Self = Self {
        things_roll: true,
        rocks_burst_diamonds: false,
        death_is_quiet: false,
        player_can_grab: true,
        starts_hatched: false,
        no_quota_opens_exit: false,
        moved_things_stay_fresh: false,
        fixed_step_length: None,
        compat: Compat::NONE,
    };
}

//! The rules that no cave file can change: they differ between basic and classic caves, and between
//! editions.

use super::Element;

/// A record plays under the edition of the rules that it was made with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Edition {
    /// Rules version 1: the classic elements, and the keys that concern them.
    First,
    #[default]
    Latest,
}

impl Edition {
    pub(crate) fn has(self, element: Element) -> bool {
        self == Self::Latest || element.is_classic()
    }
}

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
    /// In thirds of a millisecond, whatever the cave's clock counts.
    pub(crate) fixed_step_length: Option<u32>,
    /// Self-destruction takes the player who was seen first or last, not the one whom GDash tracks.
    pub(crate) self_destruct_takes_leader: bool,
    /// The steps for which no player is seen are counted only from hatching.
    pub(crate) grace_waits_for_hatching: bool,
    /// A delay of nothing hatches at once, and not never.
    pub(crate) no_delay_hatches: bool,
    /// A product of `NONE` leaves a cell as it is.
    pub(crate) none_writes_nothing: bool,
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
        ..Self::classic(Edition::First)
    };

    pub(crate) const fn classic(edition: Edition) -> Self {
        let is_first = matches!(edition, Edition::First);
        Self {
            things_roll: true,
            rocks_burst_diamonds: false,
            death_is_quiet: false,
            player_can_grab: true,
            starts_hatched: false,
            no_quota_opens_exit: false,
            moved_things_stay_fresh: false,
            fixed_step_length: None,
            self_destruct_takes_leader: is_first,
            grace_waits_for_hatching: is_first,
            no_delay_hatches: is_first,
            none_writes_nothing: is_first,
        }
    }
}

//! Every way in which the rules of earlier versions differ from today's. Their records still
//! play through these gates, and no other file knows of a version.

use super::Element;

/// Each gate is off under today's rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Compat {
    /// A cave can use only the classic elements, keys, engines and drawing commands.
    pub(crate) classic_only: bool,
    /// A `;` does not begin a comment in the middle of a line.
    pub(crate) no_trailing_comments: bool,
    /// The prefix `SCANN_` does not ask for a fresh element.
    pub(crate) ignores_fresh_marks: bool,
    /// A `Raster` draws nothing with a count below 1, and its gaps are at least 1.
    pub(crate) clamps_rasters: bool,
    /// An `Engine` does not change which of several players leads.
    pub(crate) engines_keep_leader: bool,
    /// An expanding wall does not look like brick.
    pub(crate) shows_expanding_walls: bool,
    /// Self-destruction takes the player who was seen first or last, not the one whom GDash tracks.
    pub(crate) self_destruct_takes_leader: bool,
    /// The steps for which no player is seen are counted only from hatching.
    pub(crate) grace_waits_for_hatching: bool,
    /// A hatching delay of 0 means at once, and not never.
    pub(crate) no_delay_hatches: bool,
    /// A product of `NONE` leaves a cell as it is.
    pub(crate) none_writes_nothing: bool,
    /// A record cannot tell `lives=1` from auto, and both were ranked.
    pub(crate) one_life_may_be_auto: bool,
    /// The classic caves lacked a line that changes only a picture, or had it elsewhere.
    misplaces_wall_picture: bool,
    /// A cabinet's credit bought no more lives than a game at home had.
    pub(crate) credit_adds_no_lives: bool,
    /// When two take turns, a cleared cave does not pass the turn on.
    pub(crate) turn_lasts_a_life: bool,
    /// Older spellings, and the keys and map codes of other engines, mean nothing.
    pub(crate) ignores_other_dialects: bool,
    /// An `Engine` does not say when an intermission gives a life.
    pub(crate) engines_keep_lives: bool,
    /// A fill paints its first cell, and spreads from there, even if that is one to be spared.
    pub(crate) fills_paint_their_start: bool,
    /// An element that is drawn with the prefix `SCANN_` acts in the first step like any other.
    pub(crate) draws_nothing_fresh: bool,
}

impl Compat {
    pub(crate) const NONE: Self = Self::of_version(u32::MAX);
    /// Basic caves play as they always have, under every version.
    pub(super) const BASIC: Self = Self::of_version(1);

    pub(crate) const fn of_version(version: u32) -> Self {
        let is_first = version == 1;
        Self {
            classic_only: is_first,
            no_trailing_comments: is_first,
            ignores_fresh_marks: is_first,
            clamps_rasters: is_first,
            engines_keep_leader: is_first,
            shows_expanding_walls: is_first,
            self_destruct_takes_leader: is_first,
            grace_waits_for_hatching: is_first,
            no_delay_hatches: is_first,
            none_writes_nothing: is_first,
            one_life_may_be_auto: is_first,
            misplaces_wall_picture: version <= 3,
            credit_adds_no_lives: version <= 2,
            turn_lasts_a_life: version <= 2,
            ignores_other_dialects: version <= 3,
            engines_keep_lives: version <= 3,
            fills_paint_their_start: version <= 3,
            draws_nothing_fresh: version <= 3,
        }
    }

    pub(crate) fn has(self, element: Element) -> bool {
        !self.classic_only || element.is_classic()
    }

    /// Returns whether a record's text of a cave is the one that is dealt today.
    pub(crate) fn is_same_text(self, recorded: &str, dealt: &str) -> bool {
        const LINE: &str = "Effect=EXPANDINGWALLLOOKSLIKEeffect EXPANDINGWALL\n";
        let is_same_but_for_it = || recorded.replace(LINE, "") == dealt.replace(LINE, "");
        recorded == dealt || (self.misplaces_wall_picture && is_same_but_for_it())
    }
}

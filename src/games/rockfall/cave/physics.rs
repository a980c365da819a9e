//! The switches and numbers that differ from cave to cave. The defaults are BDCFF's.

use super::{CERTAIN, Element};

pub(crate) const LEVELS: usize = 5;
/// A value for each of the five difficulty levels.
pub(crate) type PerLevel<T = i32> = [T; LEVELS];
/// What is written to a cell; `None` leaves it as it is.
pub(crate) type Output = Option<Element>;

/// How long a step lasts: a fixed time, or as long as some original machine took over it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Timing {
    Milliseconds,
    Bd1,
    Bd2,
    Plck,
    Bd1Atari,
    Bd2Atari,
    CrazyDream7,
}

#[derive(Debug, Clone)]
pub(crate) struct Physics {
    /// The basic rules: nothing rolls or explodes, a rock bursts a diamond, and walls are steel.
    pub(crate) basic: bool,
    pub(crate) intermission: bool,
    pub(crate) quota: PerLevel,
    /// Before and after the quota is met.
    pub(crate) diamond_value: [i32; 2],
    /// In seconds.
    pub(crate) time: Option<PerLevel>,
    pub(crate) time_value: PerLevel,
    pub(crate) timing: Timing,
    /// A second on the cave's clock lasts 1200 ms.
    pub(crate) pal: bool,
    pub(crate) frame_time: PerLevel,
    pub(crate) delay: PerLevel,
    pub(crate) hatching_steps: PerLevel,
    pub(crate) hatching_time: PerLevel,
    pub(crate) diagonal: bool,
    pub(crate) first_player_leads: bool,
    pub(crate) grabbed: Output,
    pub(crate) push_chance: u32,
    pub(crate) line_shift: bool,
    pub(crate) scan_border: bool,
    pub(crate) short_explosions: bool,
    pub(crate) firefly_blast: Output,
    pub(crate) butterfly_blast: Output,
    pub(crate) walls_swapped: bool,
    pub(crate) rock: Fall,
    pub(crate) diamond: Fall,
    pub(crate) after_explosion: Output,
    pub(crate) after_diamond_birth: Output,
    pub(crate) amoeba: Amoeba,
    pub(crate) magic_wall: MagicWall,
    pub(crate) slime: Slime,
    pub(crate) doll: Doll,
}

/// What a rock or a diamond turns into.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fall {
    pub(crate) starting: Output,
    pub(crate) landing: Output,
    pub(crate) through_magic_wall: Output,
}

#[derive(Debug, Clone)]
pub(crate) struct Amoeba {
    pub(crate) slow_time: PerLevel,
    /// Slow, then fast.
    pub(crate) growth: [u32; 2],
    /// The share of the cave at which it is too big; 200 cells if there is none.
    pub(crate) threshold: Option<PerLevel<f64>>,
    pub(crate) timer_starts_at_once: bool,
    pub(crate) timer_waits_for_hatching: bool,
    pub(crate) too_big: Output,
    pub(crate) enclosed: Output,
}

#[derive(Debug, Clone)]
pub(crate) struct MagicWall {
    pub(crate) time: PerLevel,
    pub(crate) converts_amoeba: bool,
    pub(crate) breaks_scan: bool,
    pub(crate) waits_for_hatching: bool,
    pub(crate) zero_is_forever: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Slime {
    pub(crate) predictable: bool,
    pub(crate) mask: PerLevel,
    pub(crate) permeability: PerLevel<u32>,
    pub(crate) seed: PerLevel,
    /// What it takes in above, and what then comes out below.
    pub(crate) passes: [(Output, Output); 2],
}

#[derive(Debug, Clone)]
pub(crate) struct Doll {
    pub(crate) collects_diamonds: bool,
    pub(crate) crushable: bool,
    pub(crate) destructible: bool,
    pub(crate) any_harm_kills: bool,
    pub(crate) penalty: PerLevel,
}

impl Default for Physics {
    fn default() -> Self {
        use Element::*;
        Self {
            basic: false,
            intermission: false,
            quota: [10; LEVELS],
            diamond_value: [0, 0],
            time: Some([999; LEVELS]),
            time_value: [1, 2, 3, 4, 5],
            timing: Timing::Milliseconds,
            pal: false,
            frame_time: [180, 160, 140, 120, 120],
            delay: [0; LEVELS],
            hatching_steps: [21; LEVELS],
            hatching_time: [2; LEVELS],
            diagonal: false,
            first_player_leads: true,
            grabbed: Some(Space),
            push_chance: CERTAIN / 4,
            line_shift: false,
            scan_border: true,
            short_explosions: true,
            firefly_blast: Some(Explosion1),
            butterfly_blast: Some(DiamondBirth1),
            walls_swapped: false,
            rock: Fall {
                starting: Some(FallingRock),
                landing: Some(Rock),
                through_magic_wall: Some(FallingDiamond),
            },
            diamond: Fall {
                starting: Some(FallingDiamond),
                landing: Some(Diamond),
                through_magic_wall: Some(FallingRock),
            },
            after_explosion: Some(Space),
            after_diamond_birth: Some(Diamond),
            amoeba: self::Amoeba {
                slow_time: [999; LEVELS],
                growth: [CERTAIN / 32, CERTAIN / 4],
                threshold: None,
                timer_starts_at_once: true,
                timer_waits_for_hatching: false,
                too_big: Some(Rock),
                enclosed: Some(Diamond),
            },
            magic_wall: self::MagicWall {
                time: [999; LEVELS],
                converts_amoeba: true,
                breaks_scan: false,
                waits_for_hatching: false,
                zero_is_forever: true,
            },
            slime: self::Slime {
                predictable: true,
                mask: [0; LEVELS],
                permeability: [CERTAIN; LEVELS],
                seed: [-1; LEVELS],
                passes: [(Some(Diamond), Some(FallingDiamond)), (Some(Rock), Some(FallingRock))],
            },
            doll: self::Doll {
                collects_diamonds: false,
                crushable: false,
                destructible: true,
                any_harm_kills: false,
                penalty: [30; LEVELS],
            },
        }
    }
}

impl Physics {
    pub(crate) fn basic(quota: i32, seconds: Option<i32>) -> Self {
        Self {
            basic: true,
            quota: [quota; LEVELS],
            diamond_value: [10, 25],
            time: seconds.map(|seconds| [seconds; LEVELS]),
            time_value: [1; LEVELS],
            // A step is 8 of 60 ticks, which is whole in 1200ths of a second.
            pal: true,
            frame_time: [160; LEVELS],
            push_chance: CERTAIN,
            ..Self::default()
        }
    }

    /// The length of a second in the units of the cave's timers.
    pub(super) fn second(&self) -> i64 {
        if self.pal { 1200 } else { 1000 }
    }
}

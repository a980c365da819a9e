//! The switches and numbers that differ from cave to cave. The defaults are BDCFF's.

use super::{
    CERTAIN, Effect, Element, Faller, Heading, LEVELS, Laws, PerLevel, Species, Strain, Switches,
};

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

/// An element that a rule looks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ElementMatch {
    pub(crate) element: Element,
    /// True if only an element that has been written in this step will do.
    pub(crate) is_fresh: bool,
}

impl ElementMatch {
    pub(super) const fn plain(element: Element) -> Self {
        Self { element, is_fresh: false }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Physics {
    pub(crate) laws: Laws,
    pub(crate) intermission: bool,
    pub(crate) quota: PerLevel,
    /// A diamond earns these points before and after the quota is met.
    pub(crate) diamond_value: [i32; 2],
    /// The time limit, in seconds.
    pub(crate) time: Option<PerLevel>,
    /// Either of these takes the time limit away.
    pub(crate) no_time_limit: bool,
    pub(crate) clock_counts_up: bool,
    pub(crate) time_value: PerLevel,
    /// A clock adds so many seconds. Past `most_time`, the time goes round to nothing.
    pub(crate) bonus_time: PerLevel,
    pub(crate) most_time: i32,
    pub(crate) timing: Timing,
    /// A second on the cave's clock lasts 1200 ms.
    pub(crate) pal: bool,
    pub(crate) frame_time: PerLevel,
    pub(crate) delay: PerLevel,
    pub(crate) hatching_steps: PerLevel,
    pub(crate) hatching_time: PerLevel,
    pub(crate) diagonal: bool,
    pub(crate) first_player_leads: bool,
    pub(crate) grabbed: Element,
    /// A push works by these chances, before and after a sweet.
    pub(crate) push_chance: [u32; 2],
    pub(crate) sweet_moves_mega_rocks: bool,
    pub(crate) line_shift: bool,
    pub(crate) scan_border: bool,
    pub(crate) short_explosions: bool,
    /// The cave starts with these settings.
    pub(crate) switches: Switches,
    /// The flies reverse every so many seconds, or never at 0.
    pub(crate) reversal_time: i32,
    pub(crate) reverses_at_hatching: bool,
    pub(crate) gravity: Gravity,
    pub(crate) cracked_nut: Element,
    pub(crate) acid: Acid,
    pub(crate) biter_food: ElementMatch,
    pub(crate) pops_bubbles: ElementMatch,
    /// A replicator waits for so many steps between copies.
    pub(crate) replicator_delay: i32,
    pub(crate) water_never_falls: bool,
    pub(crate) endless_rockets: bool,
    pub(crate) hammer: Hammer,
    pub(crate) amoeba_timer_starts_at_once: bool,
    pub(crate) amoeba_timer_waits_for_hatching: bool,
    pub(crate) amoeba_sets_off_mould: bool,
    pub(crate) magic_wall: MagicWall,
    pub(crate) slime: Slime,
    pub(crate) doll: Doll,
    products: Products,
}

/// The tables that are reached by indexing [`Physics`] with a kind of thing.
#[derive(Debug, Clone, PartialEq)]
struct Products {
    falls: [Fall; 9],
    blasts: [Element; 6],
    effects: [Element; 6],
    amoebas: [Amoeba; 2],
}

macro_rules! indexed_by {
    ($($kind:ty => $field:ident: $value:ty,)+) => {$(
        impl std::ops::Index<$kind> for Physics {
            type Output = $value;

            fn index(&self, kind: $kind) -> &$value {
                &self.products.$field[kind as usize]
            }
        }

        impl std::ops::IndexMut<$kind> for Physics {
            fn index_mut(&mut self, kind: $kind) -> &mut $value {
                &mut self.products.$field[kind as usize]
            }
        }
    )+};
}

indexed_by! {
    Faller => falls: Fall,
    Species => blasts: Element,
    Effect => effects: Element,
    Strain => amoebas: Amoeba,
}

/// What a thing that falls turns into.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Fall {
    pub(crate) starting: Element,
    pub(crate) landing: Element,
    pub(crate) through_magic_wall: Element,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Amoeba {
    pub(crate) slow_time: PerLevel,
    /// The chances of growth, first while slow and then while fast.
    pub(crate) growth: [u32; 2],
    /// The amoeba is too big at this share of the cave, or without one at 200 cells.
    pub(crate) threshold: Option<PerLevel<f64>>,
    pub(crate) too_big: Element,
    pub(crate) enclosed: Element,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Gravity {
    pub(crate) way: Heading,
    /// If false, bubbles, loose walls and waiting rocks take gravity to be down.
    pub(crate) affects_all: bool,
    /// Gravity changes so many seconds after its switch is thrown.
    pub(crate) delay: i32,
    pub(crate) skeletons_for_pot: i32,
    pub(crate) diamonds_in_skeleton: i32,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Acid {
    pub(crate) food: ElementMatch,
    pub(crate) chance: u32,
    pub(crate) leaves: Element,
}

/// The hammer's settings, whose times are in steps.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Hammer {
    pub(crate) time: i32,
    pub(crate) walls_return: bool,
    pub(crate) return_time: i32,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct MagicWall {
    pub(crate) time: PerLevel,
    pub(crate) converts_amoeba: bool,
    pub(crate) breaks_scan: bool,
    pub(crate) waits_for_hatching: bool,
    pub(crate) zero_is_forever: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Slime {
    pub(crate) predictable: bool,
    pub(crate) mask: PerLevel,
    pub(crate) permeability: PerLevel<u32>,
    pub(crate) seed: PerLevel,
    /// Each pair is what slime takes in, and what then comes out on the other side.
    pub(crate) passes: [(ElementMatch, Element); 3],
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Doll {
    pub(crate) collects_diamonds: bool,
    pub(crate) crushable: bool,
    pub(crate) destructible: bool,
    pub(crate) any_harm_kills: bool,
    pub(crate) penalty: PerLevel,
}

impl Default for Products {
    fn default() -> Self {
        use Element::*;
        let falls = [
            (FallingRock, Rock, FallingDiamond),
            (FallingDiamond, Diamond, FallingRock),
            (FallingMegaRock, MegaRock, FallingNitro),
            (FallingNut, Nut, FallingNut),
            (FallingFlyingRock, FlyingRock, FallingFlyingDiamond),
            (FallingFlyingDiamond, FlyingDiamond, FallingFlyingRock),
            (FallingNitro, Nitro, FallingMegaRock),
            (FallingClod, Clod, Nothing),
            (FallingLooseDirt, LooseDirt, Nothing),
        ];
        let amoeba = self::Amoeba {
            slow_time: [999; LEVELS],
            growth: [CERTAIN / 32, CERTAIN / 4],
            threshold: None,
            too_big: Rock,
            enclosed: Diamond,
        };
        Self {
            falls: falls.map(|(starting, landing, through_magic_wall)| Fall {
                starting,
                landing,
                through_magic_wall,
            }),
            blasts: [Explosion1, DiamondBirth1, Explosion1, DiamondBirth1, RockBirth1, Explosion1],
            effects: [Space, Explosion4, Diamond, Wall, Space, Space],
            amoebas: [amoeba.clone(), amoeba],
        }
    }
}

impl Default for Physics {
    fn default() -> Self {
        use Element::*;
        Self {
            laws: Laws::CLASSIC,
            intermission: false,
            quota: [10; LEVELS],
            diamond_value: [0, 0],
            time: Some([999; LEVELS]),
            no_time_limit: false,
            clock_counts_up: false,
            time_value: [1, 2, 3, 4, 5],
            bonus_time: [30; LEVELS],
            most_time: 999,
            timing: Timing::Milliseconds,
            pal: false,
            frame_time: [180, 160, 140, 120, 120],
            delay: [0; LEVELS],
            hatching_steps: [21; LEVELS],
            hatching_time: [2; LEVELS],
            diagonal: false,
            first_player_leads: true,
            grabbed: Space,
            push_chance: [CERTAIN / 4, CERTAIN],
            sweet_moves_mega_rocks: false,
            line_shift: false,
            scan_border: true,
            short_explosions: true,
            switches: Switches::default(),
            reversal_time: 0,
            reverses_at_hatching: false,
            gravity: Gravity {
                way: Heading::Down,
                affects_all: true,
                delay: 10,
                skeletons_for_pot: 5,
                diamonds_in_skeleton: 0,
            },
            cracked_nut: NutCrack1,
            acid: self::Acid {
                food: ElementMatch::plain(Dirt),
                chance: CERTAIN / 32,
                leaves: Explosion3,
            },
            biter_food: ElementMatch::plain(Diamond),
            pops_bubbles: ElementMatch::plain(Doll),
            replicator_delay: 4,
            water_never_falls: false,
            endless_rockets: false,
            hammer: self::Hammer { time: 5, walls_return: false, return_time: 100 },
            amoeba_timer_starts_at_once: true,
            amoeba_timer_waits_for_hatching: false,
            amoeba_sets_off_mould: true,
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
                passes: [(Diamond, FallingDiamond), (Rock, FallingRock), (Nut, FallingNut)]
                    .map(|(input, output)| (ElementMatch::plain(input), output)),
            },
            doll: self::Doll {
                collects_diamonds: false,
                crushable: false,
                destructible: true,
                any_harm_kills: false,
                penalty: [30; LEVELS],
            },
            products: Products::default(),
        }
    }
}

impl Physics {
    pub(crate) fn basic(quota: i32, seconds: Option<i32>) -> Self {
        Self {
            laws: Laws::BASIC,
            quota: [quota; LEVELS],
            diamond_value: [10, 25],
            time: seconds.map(|seconds| [seconds; LEVELS]),
            time_value: [1; LEVELS],
            // A step is 8 of 60 ticks, which is whole in 1200ths of a second.
            pal: true,
            frame_time: [160; LEVELS],
            push_chance: [CERTAIN; 2],
            ..Self::default()
        }
    }

    /// Returns a magic wall's outputs for a diamond and for a rock, which BDCFF gives on one line.
    pub(crate) fn milled(&mut self) -> [&mut Element; 2] {
        let [rock, diamond, ..] = &mut self.products.falls;
        [&mut diamond.through_magic_wall, &mut rock.through_magic_wall]
    }

    /// True if everything turns into the same thing under both.
    pub(crate) fn has_products_of(&self, other: &Self) -> bool {
        let products = |it: &Self| {
            let Products { falls, blasts, effects, ref amoebas } = it.products;
            let amoebas = amoebas.each_ref().map(|own| (own.too_big, own.enclosed));
            let others = (it.grabbed, it.cracked_nut, it.acid.leaves, it.slime.passes);
            (falls, blasts, effects, amoebas, others)
        };
        products(self) == products(other)
    }

    /// Converts seconds to the units of the cave's timers.
    pub(super) fn millis(&self, seconds: i32) -> i64 {
        i64::from(seconds) * if self.pal { 1200 } else { 1000 }
    }
}

//! The words in which the [table](super::table) describes an element.

use super::Element::{self, *};
use super::Heading;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Traits(u16);

impl Traits {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const SLOPES_LEFT: Self = Self::sloping(Heading::Left);
    pub(crate) const SLOPES_UP: Self = Self::sloping(Heading::Up);
    pub(crate) const SLOPES_RIGHT: Self = Self::sloping(Heading::Right);
    pub(crate) const SLOPES_DOWN: Self = Self::sloping(Heading::Down);
    /// It slopes on every face.
    pub(crate) const ROUND: Self = Self(0b1111);
    /// Once written, it sits out the rest of the step, and has no other trait meanwhile.
    pub(crate) const FRESH: Self = Self(1 << 4);
    pub(crate) const EMPTY: Self = Self(1 << 5);
    /// It survives blasts.
    pub(crate) const PROOF: Self = Self(1 << 6);
    /// It explodes when something falls on it.
    pub(crate) const VICTIM: Self = Self(1 << 7);
    /// It sets off flies and ghosts beside it.
    pub(crate) const IRRITANT: Self = Self(1 << 8);
    pub(crate) const SOIL: Self = Self(1 << 9);
    pub(crate) const PLAYER: Self = Self(1 << 10);
    /// It yields to the hammer.
    pub(crate) const BRITTLE: Self = Self(1 << 11);
    /// A belt carries it while it lies on top.
    pub(crate) const HEAVY: Self = Self(1 << 12);
    /// A belt carries it while it hangs below.
    pub(crate) const BUOYANT: Self = Self(1 << 13);

    pub(crate) const fn sloping(face: Heading) -> Self {
        Self(1 << face as u16)
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn include(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// What an element does when the scan comes to it. An element here is its next stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Behavior {
    Inert,
    Becomes(Element),
    Leaves(Effect),
    Opens(Element),
    AwaitsRelease,
    Hatches,
    IsBorn(Element),
    Digs(Gear),
    Stirs,
    Hammers,
    Pounds,
    Rests(Faller),
    Falls(Faller),
    Lurks,
    Plunges,
    Waits,
    Chases,
    Fly(Species, Heading),
    Bites(Heading),
    Grazes(Heading),
    Starves(Element),
    Haunts,
    Grows(Strain),
    Expands(Growth),
    Corrodes,
    Floods,
    Seeps,
    /// A bubble that has no next stage is ready to move.
    Floats(Option<Element>),
    Blows,
    Replicates,
    Conveys(Heading),
    GoesOff,
    Explodes,
    Streaks(Heading),
    Surprises,
}

/// What an element does when the player comes to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Blocks,
    Yields,
    Crumbles,
    Gem,
    Wins,
    Pocketed(Pickup),
    AddsTime,
    Throws(Switch),
    /// With the key of this number.
    Unlocks(usize),
    Stone(Weight),
    Shoves,
    Bobs,
    /// He becomes this.
    Arms(Element),
    Beckons,
    Teleports,
}

/// A number is a tile of `sprites/rockfall/tiles.png`, the first if there are several.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Appearance {
    Still(u8),
    /// One frame of something that is soon over.
    Passing(u8),
    /// One of four, by its place.
    Varied(u8),
    /// With its frames, and the ticks of each.
    Film(u8, u8, u8),
    /// Four frames, out of step with its neighbours.
    Teeming(u8),
    Glinting(u8),
    /// One at rest, and four frames at work.
    Mill(u8),
    /// Four frames, while replicators are on.
    Machine(u8),
    /// Four frames for its own way, and four for the other.
    Belt(u8, u8),
    /// One for each setting.
    Lever(u8, Switch),
    /// With what he carries.
    Digger(Option<u8>),
    As(Element),
}

/// A product that a cave may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Explosion,
    MidExplosion,
    DiamondBirth,
    Bomb,
    Nitro,
    Mould,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Faller {
    Rock,
    Diamond,
    MegaRock,
    Nut,
    FlyingRock,
    FlyingDiamond,
    Nitro,
    Clod,
    LooseDirt,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Species {
    Firefly,
    Butterfly,
    Beetle,
    Moth,
    Stonefly,
    Dragonfly,
}

impl Species {
    /// By heading.
    pub(crate) fn forms(self) -> [Element; 4] {
        match self {
            Self::Firefly => [FireflyLeft, FireflyUp, FireflyRight, FireflyDown],
            Self::Butterfly => [ButterflyLeft, ButterflyUp, ButterflyRight, ButterflyDown],
            Self::Beetle => [BeetleLeft, BeetleUp, BeetleRight, BeetleDown],
            Self::Moth => [MothLeft, MothUp, MothRight, MothDown],
            Self::Stonefly => [StoneflyLeft, StoneflyUp, StoneflyRight, StoneflyDown],
            Self::Dragonfly => [DragonflyLeft, DragonflyUp, DragonflyRight, DragonflyDown],
        }
    }
}

/// Amoeba, or mould.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strain {
    First,
    Second,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Growth {
    Across,
    UpAndDown,
    Everywhere,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gear {
    None,
    Bomb,
    Launcher,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pickup {
    ReleaseKey,
    Sweet,
    Hammer,
    Skeleton,
    Key(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Switch {
    Flies,
    Walls,
    Biters,
    Replicators,
    Belts,
    BeltWay,
    Gravity,
}

/// How hard a stone is to push.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Light,
    Usual,
    /// Only after a sweet.
    Stubborn,
    /// Only after a sweet, and in a cave that allows it.
    Mega,
}

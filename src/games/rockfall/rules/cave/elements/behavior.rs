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
    /// The element slopes on every face.
    pub(crate) const ROUND: Self = Self(0b1111);
    /// Once written, the element sits out the rest of the step, and has no other trait meanwhile.
    pub(crate) const FRESH: Self = Self(1 << 4);
    pub(crate) const EMPTY: Self = Self(1 << 5);
    /// The element survives blasts.
    pub(crate) const PROOF: Self = Self(1 << 6);
    /// The element explodes when something falls on it.
    pub(crate) const VICTIM: Self = Self(1 << 7);
    /// The element sets off flies and ghosts beside it.
    pub(crate) const IRRITANT: Self = Self(1 << 8);
    pub(crate) const SOIL: Self = Self(1 << 9);
    pub(crate) const PLAYER: Self = Self(1 << 10);
    /// The hammer breaks the element.
    pub(crate) const BRITTLE: Self = Self(1 << 11);
    /// A belt carries the element while it lies on top.
    pub(crate) const HEAVY: Self = Self(1 << 12);
    /// A belt carries the element while it hangs below.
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
    /// The key of this number opens the door.
    Unlocks(usize),
    Stone(Weight),
    Shoves,
    Bobs,
    /// The player becomes this element.
    Arms(Element),
    Beckons,
    Teleports,
}

/// How an element looks. Its first number is its first tile in `sprites/rockfall/tiles.png`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Appearance {
    Still(u8),
    /// The tile is one frame of something that is soon over.
    Passing(u8),
    /// The cell's place picks one of four tiles.
    Varied(u8),
    /// A loop has so many frames, of so many ticks each.
    Film(u8, u8, u8),
    /// Four frames loop, out of step with the neighbours.
    Teeming(u8),
    Glinting(u8),
    /// One tile shows the wall at rest, and four frames at work.
    Mill(u8),
    /// Four frames loop while replicators are on.
    Machine(u8),
    /// Four frames show the belt's own way, and four the other.
    Belt(u8, u8),
    /// Each setting of the switch has a tile.
    Lever(u8, Switch),
    /// The digger is drawn with the tile of what he carries.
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
    /// Returns the species' element for each heading.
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

/// The first strain is amoeba, and the second is mould.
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
    /// The stone moves only after a sweet.
    Stubborn,
    /// The stone moves only after a sweet, and in a cave that allows it.
    Mega,
}

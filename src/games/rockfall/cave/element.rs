//! What a cell can hold, under its BDCFF name.

macro_rules! elements {
    ($($element:ident $name:literal $code:literal $cost:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub(crate) enum Element { $($element,)+ }

        /// Name, default map code (0 if none) and cost in microseconds of a C64's time.
        const TABLE: &[(Element, &str, u8, u32)] = &[$((Element::$element, $name, $code, $cost),)+];
    };
}

// Things that never act come first, and the stages of an animation follow each other.
elements! {
    Space "SPACE" b' ' 0,
    Dirt "DIRT" b'.' 0,
    Wall "WALL" b'w' 0,
    Steel "STEELWALL" b'W' 0,
    WeakSteel "STEELWALLDESTRUCTABLE" b'E' 0,
    MagicWall "MAGICWALL" b'M' 0,
    Doll "DUMMY" b'F' 0,
    Gravestone "GRAVESTONE" b'G' 0,
    TimePenalty "TIMEPENALTY" 0 0,
    OpenExit "OUTBOXopen" 0 0,
    OpenHiddenExit "HIDDENOUTBOXopen" 0 0,
    Entrance "INBOX" b'P' 0,
    Exit "OUTBOX" b'X' 0,
    HiddenExit "HIDDENOUTBOX" b'H' 0,
    Slime "SLIME" b's' 211,
    Rock "BOULDER" b'r' 156,
    FallingRock "BOULDERf" b'R' 156,
    Diamond "DIAMOND" b'd' 156,
    FallingDiamond "DIAMONDf" b'D' 156,
    FireflyLeft "FIREFLYl" b'Q' 384,
    FireflyUp "FIREFLYu" b'o' 384,
    FireflyRight "FIREFLYr" b'O' 384,
    FireflyDown "FIREFLYd" b'q' 384,
    ButterflyLeft "BUTTERFLYl" b'C' 384,
    ButterflyUp "BUTTERFLYu" b'b' 384,
    ButterflyRight "BUTTERFLYr" b'B' 384,
    ButterflyDown "BUTTERFLYd" b'c' 384,
    Amoeba "AMOEBA" b'a' 260,
    WideningWall "HEXPANDINGWALL" b'x' 111,
    RisingWall "VEXPANDINGWALL" b'v' 111,
    SpreadingWall "EXPANDINGWALL" b'e' 111,
    Player "GUY" 0 32,
    Hatching1 "GUYBIRTH1" 0 0,
    Hatching2 "GUYBIRTH2" 0 0,
    Hatching3 "GUYBIRTH3" 0 0,
    Explosion1 "EXPLOSION1" 0 280,
    Explosion2 "EXPLOSION2" 0 280,
    Explosion3 "EXPLOSION3" 0 280,
    Explosion4 "EXPLOSION4" 0 280,
    Explosion5 "EXPLOSION5" 0 280,
    DiamondBirth1 "DIAMONDBIRTH1" 0 280,
    DiamondBirth2 "DIAMONDBIRTH2" 0 280,
    DiamondBirth3 "DIAMONDBIRTH3" 0 280,
    DiamondBirth4 "DIAMONDBIRTH4" 0 280,
    DiamondBirth5 "DIAMONDBIRTH5" 0 280,
    RockBirth1 "BOULDERBIRTH1" 0 280,
    RockBirth2 "BOULDERBIRTH2" 0 280,
    RockBirth3 "BOULDERBIRTH3" 0 280,
    RockBirth4 "BOULDERBIRTH4" 0 280,
    SteelBirth1 "STEELWALLBIRTH1" 0 280,
    SteelBirth2 "STEELWALLBIRTH2" 0 280,
    SteelBirth3 "STEELWALLBIRTH3" 0 280,
    SteelBirth4 "STEELWALLBIRTH4" 0 280,
}

use Element::*;

impl Element {
    pub(crate) fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1.eq_ignore_ascii_case(name)).map(|row| row.0)
    }

    pub(crate) fn coded(code: char) -> Option<Self> {
        TABLE.iter().find(|row| row.2 != 0 && char::from(row.2) == code).map(|row| row.0)
    }

    pub(crate) fn code(self) -> u8 {
        TABLE[self as usize].2
    }

    pub(super) fn cost(self) -> u32 {
        TABLE[self as usize].3
    }

    pub(super) fn acts(self) -> bool {
        self >= Entrance
    }

    /// Whether, once written, it sits out the rest of the step.
    pub(super) fn starts_fresh(self) -> bool {
        (Rock..=Player).contains(&self)
            || matches!(self, Explosion1 | DiamondBirth1 | RockBirth1 | SteelBirth1)
    }

    /// Things roll off it.
    pub(super) fn is_round(self) -> bool {
        matches!(self, Wall | Rock | Diamond)
    }

    pub(crate) fn is_diamond(self) -> bool {
        matches!(self, Diamond | FallingDiamond)
    }

    pub(crate) fn is_firefly(self) -> bool {
        (FireflyLeft..=FireflyDown).contains(&self)
    }

    pub(crate) fn is_butterfly(self) -> bool {
        (ButterflyLeft..=ButterflyDown).contains(&self)
    }

    /// The element `places` further down the table: a later stage, or another heading.
    pub(super) fn plus(self, places: usize) -> Self {
        TABLE[self as usize + places].0
    }

    /// How many places further down the table it is than `first`.
    pub(crate) fn since(self, first: Self) -> usize {
        self as usize - first as usize
    }
}

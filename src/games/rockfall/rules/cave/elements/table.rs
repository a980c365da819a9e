//! Every element, described once. The order of the rows is only that within each group of the editor's palette.
//!
//! A row is: the element, its BDCFF name, its default map code (0 if none), its tier (0 for the
//! classic ones), its cost in microseconds of a C64's time, its traits, what it does when the scan
//! comes to it, what it does when the player comes to it, and its appearance.

use super::ElementSpec;
use super::Heading::{Down, Left, Right, Up};
use super::behavior::Appearance::*;
use super::behavior::Behavior::*;
use super::behavior::Touch::*;
use super::behavior::{
    Effect, Faller, Gear, Growth, Pickup, Species, Strain, Switch, Traits, Weight,
};
use Element::*;

macro_rules! elements {
    ($(
        $element:ident $name:literal $code:literal $tier:literal $cost:literal [$($trait:ident)*]
        $behavior:expr, $touch:expr, $appearance:expr;
    )+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub(crate) enum Element { $($element,)+ }

        pub(super) const SPECS: &[ElementSpec] = &[$(ElementSpec {
            element: $element,
            name: $name,
            code: $code,
            tier: $tier,
            cost: $cost,
            traits: Traits::NONE$(.and(Traits::$trait))*,
            behavior: $behavior,
            touch: $touch,
            appearance: $appearance,
        },)+];
    };
}

elements! {
    // The classic elements
    Space "SPACE" b' ' 0 0 [EMPTY] Inert, Yields, Varied(4);
    Dirt "DIRT" b'.' 0 0 [SOIL] Inert, Crumbles, Varied(0);
    Wall "WALL" b'w' 0 0 [ROUND BRITTLE] Inert, Blocks, Still(8);
    Steel "STEELWALL" b'W' 0 0 [PROOF] Inert, Blocks, Still(9);
    Rock "BOULDER" b'r' 0 156 [FRESH ROUND HEAVY] Rests(Faller::Rock), Stone(Weight::Usual), Varied(16);
    FallingRock "BOULDERf" b'R' 0 156 [FRESH] Falls(Faller::Rock), Blocks, As(Rock);
    Diamond "DIAMOND" b'd' 0 156 [FRESH ROUND HEAVY] Rests(Faller::Diamond), Gem, Glinting(24);
    FallingDiamond "DIAMONDf" b'D' 0 156 [FRESH] Falls(Faller::Diamond), Blocks, As(Diamond);
    Entrance "INBOX" b'P' 0 0 [] Hatches, Blocks, Film(61, 2, 15);
    Exit "OUTBOX" b'X' 0 0 [] Opens(OpenExit), Blocks, Still(20);
    HiddenExit "HIDDENOUTBOX" b'H' 0 0 [] Opens(OpenHiddenExit), Blocks, As(Steel);
    OpenExit "OUTBOXopen" 0 0 0 [] Inert, Wins, Film(21, 2, 20);
    OpenHiddenExit "HIDDENOUTBOXopen" 0 0 0 [] Inert, Wins, As(Steel);
    FireflyLeft "FIREFLYl" b'Q' 0 384 [FRESH VICTIM] Fly(Species::Firefly, Left), Blocks, Film(32, 4, 4);
    FireflyUp "FIREFLYu" b'o' 0 384 [FRESH VICTIM] Fly(Species::Firefly, Up), Blocks, Film(32, 4, 4);
    FireflyRight "FIREFLYr" b'O' 0 384 [FRESH VICTIM] Fly(Species::Firefly, Right), Blocks, Film(32, 4, 4);
    FireflyDown "FIREFLYd" b'q' 0 384 [FRESH VICTIM] Fly(Species::Firefly, Down), Blocks, Film(32, 4, 4);
    ButterflyLeft "BUTTERFLYl" b'C' 0 384 [FRESH VICTIM] Fly(Species::Butterfly, Left), Blocks, Film(36, 4, 5);
    ButterflyUp "BUTTERFLYu" b'b' 0 384 [FRESH VICTIM] Fly(Species::Butterfly, Up), Blocks, Film(36, 4, 5);
    ButterflyRight "BUTTERFLYr" b'B' 0 384 [FRESH VICTIM] Fly(Species::Butterfly, Right), Blocks, Film(36, 4, 5);
    ButterflyDown "BUTTERFLYd" b'c' 0 384 [FRESH VICTIM] Fly(Species::Butterfly, Down), Blocks, Film(36, 4, 5);
    Amoeba "AMOEBA" b'a' 0 260 [FRESH IRRITANT] Grows(Strain::First), Blocks, Teeming(40);
    MagicWall "MAGICWALL" b'M' 0 0 [BRITTLE] Inert, Blocks, Mill(48);
    Slime "SLIME" b's' 0 211 [] Seeps, Blocks, Film(44, 4, 10);
    WeakSteel "STEELWALLDESTRUCTABLE" b'E' 0 0 [BRITTLE] Inert, Blocks, Still(10);
    WideningWall "HEXPANDINGWALL" b'x' 0 111 [FRESH BRITTLE] Expands(Growth::Across), Blocks, Still(11);
    RisingWall "VEXPANDINGWALL" b'v' 0 111 [FRESH BRITTLE] Expands(Growth::UpAndDown), Blocks, Still(12);
    SpreadingWall "EXPANDINGWALL" b'e' 0 111 [FRESH BRITTLE] Expands(Growth::Everywhere), Blocks, Still(13);
    Doll "DUMMY" b'F' 0 0 [IRRITANT] Inert, Blocks, Film(53, 2, 30);
    Gravestone "GRAVESTONE" b'G' 0 0 [PROOF] Inert, Blocks, Still(14);
    TimePenalty "TIMEPENALTY" 0 0 0 [PROOF] Inert, Blocks, As(Gravestone);
    Player "GUY" 0 0 32 [FRESH VICTIM IRRITANT PLAYER] Digs(Gear::None), Blocks, Digger(None);
    Hatching1 "GUYBIRTH1" 0 0 0 [PLAYER] IsBorn(Hatching2), Blocks, Passing(66);
    Hatching2 "GUYBIRTH2" 0 0 0 [PLAYER] IsBorn(Hatching3), Blocks, Passing(67);
    Hatching3 "GUYBIRTH3" 0 0 0 [PLAYER] IsBorn(Player), Blocks, Passing(68);
    Explosion1 "EXPLOSION1" 0 0 280 [FRESH] Becomes(Explosion2), Blocks, Passing(56);
    Explosion2 "EXPLOSION2" 0 0 280 [] Becomes(Explosion3), Blocks, Passing(57);
    Explosion3 "EXPLOSION3" 0 0 280 [] Leaves(Effect::MidExplosion), Blocks, Passing(58);
    Explosion4 "EXPLOSION4" 0 0 280 [] Becomes(Explosion5), Blocks, Passing(59);
    Explosion5 "EXPLOSION5" 0 0 280 [] Leaves(Effect::Explosion), Blocks, Passing(60);
    DiamondBirth1 "DIAMONDBIRTH1" 0 0 280 [FRESH] Becomes(DiamondBirth2), Blocks, Passing(64);
    DiamondBirth2 "DIAMONDBIRTH2" 0 0 280 [] Becomes(DiamondBirth3), Blocks, Passing(65);
    DiamondBirth3 "DIAMONDBIRTH3" 0 0 280 [] Becomes(DiamondBirth4), Blocks, Passing(66);
    DiamondBirth4 "DIAMONDBIRTH4" 0 0 280 [] Becomes(DiamondBirth5), Blocks, Passing(67);
    DiamondBirth5 "DIAMONDBIRTH5" 0 0 280 [] Leaves(Effect::DiamondBirth), Blocks, Passing(68);
    RockBirth1 "BOULDERBIRTH1" 0 0 280 [FRESH] Becomes(RockBirth2), Blocks, Passing(56);
    RockBirth2 "BOULDERBIRTH2" 0 0 280 [] Becomes(RockBirth3), Blocks, Passing(57);
    RockBirth3 "BOULDERBIRTH3" 0 0 280 [] Becomes(RockBirth4), Blocks, Passing(58);
    RockBirth4 "BOULDERBIRTH4" 0 0 280 [] Becomes(Rock), Blocks, Passing(59);
    SteelBirth1 "STEELWALLBIRTH1" 0 0 280 [FRESH] Becomes(SteelBirth2), Blocks, Passing(56);
    SteelBirth2 "STEELWALLBIRTH2" 0 0 280 [] Becomes(SteelBirth3), Blocks, Passing(57);
    SteelBirth3 "STEELWALLBIRTH3" 0 0 280 [] Becomes(SteelBirth4), Blocks, Passing(58);
    SteelBirth4 "STEELWALLBIRTH4" 0 0 280 [] Becomes(Steel), Blocks, Passing(59);
    Nothing "NONE" 0 0 0 [] Inert, Blocks, Still(223);

    // Boxes, trapped diamonds, clocks, bombs, sweets and acid
    Crate "SOKOBANBOX" 0 1 0 [] Inert, Shoves, Still(72);
    TrappedDiamond "TRAPPEDDIAMOND" 0 1 0 [PROOF] AwaitsRelease, Blocks, Still(84);
    ReleaseKey "DIAMONDRELEASEKEY" 0 1 0 [] Inert, Pocketed(Pickup::ReleaseKey), Still(73);
    Clock "CLOCK" 0 1 0 [] Inert, AddsTime, Still(74);
    Sweet "SWEET" 0 1 0 [] Inert, Pocketed(Pickup::Sweet), Still(75);
    Bomb "BOMB" 0 1 0 [] Inert, Arms(PlayerWithBomb), Still(76);
    Acid "ACID" 0 1 128 [FRESH] Corrodes, Blocks, Teeming(85);
    PlayerWithBomb "GUYBOMB" 0 1 25 [FRESH VICTIM IRRITANT PLAYER] Digs(Gear::Bomb), Blocks, Digger(Some(215));
    LitBomb1 "IGNITEDBOMB1" 0 1 0 [] Becomes(LitBomb2), Blocks, Still(77);
    LitBomb2 "IGNITEDBOMB2" 0 1 0 [] Becomes(LitBomb3), Blocks, Still(78);
    LitBomb3 "IGNITEDBOMB3" 0 1 0 [] Becomes(LitBomb4), Blocks, Still(79);
    LitBomb4 "IGNITEDBOMB4" 0 1 0 [] Becomes(LitBomb5), Blocks, Still(80);
    LitBomb5 "IGNITEDBOMB5" 0 1 0 [] Becomes(LitBomb6), Blocks, Still(81);
    LitBomb6 "IGNITEDBOMB6" 0 1 0 [] Becomes(LitBomb7), Blocks, Still(82);
    LitBomb7 "IGNITEDBOMB7" 0 1 0 [] GoesOff, Blocks, Still(83);
    BombBlast1 "BOMBEXPLOSION1" 0 1 280 [FRESH] Becomes(BombBlast2), Blocks, Passing(56);
    BombBlast2 "BOMBEXPLOSION2" 0 1 280 [] Becomes(BombBlast3), Blocks, Passing(57);
    BombBlast3 "BOMBEXPLOSION3" 0 1 280 [] Becomes(BombBlast4), Blocks, Passing(58);
    BombBlast4 "BOMBEXPLOSION4" 0 1 280 [] Leaves(Effect::Bomb), Blocks, Passing(59);
    ClockBirth1 "CLOCKBIRTH1" 0 1 280 [FRESH] Becomes(ClockBirth2), Blocks, Passing(64);
    ClockBirth2 "CLOCKBIRTH2" 0 1 280 [] Becomes(ClockBirth3), Blocks, Passing(65);
    ClockBirth3 "CLOCKBIRTH3" 0 1 280 [] Becomes(ClockBirth4), Blocks, Passing(66);
    ClockBirth4 "CLOCKBIRTH4" 0 1 280 [] Becomes(Clock), Blocks, Passing(67);
    Unknown "UNKNOWN" 0 1 0 [PROOF] Inert, Blocks, As(Steel);

    // Bubbles, biters and switches
    Bubble "BLADDER" 0 2 267 [] Becomes(Bubble1), Bobs, Film(89, 2, 14);
    Bubble1 "BLADDERd1" 0 2 0 [] Floats(Some(Bubble2)), Bobs, As(Bubble);
    Bubble2 "BLADDERd2" 0 2 0 [] Floats(Some(Bubble3)), Bobs, As(Bubble);
    Bubble3 "BLADDERd3" 0 2 0 [] Floats(Some(Bubble4)), Bobs, As(Bubble);
    Bubble4 "BLADDERd4" 0 2 0 [] Floats(Some(Bubble5)), Bobs, As(Bubble);
    Bubble5 "BLADDERd5" 0 2 0 [] Floats(Some(Bubble6)), Bobs, As(Bubble);
    Bubble6 "BLADDERd6" 0 2 0 [] Floats(Some(Bubble7)), Bobs, As(Bubble);
    Bubble7 "BLADDERd7" 0 2 0 [] Floats(Some(Bubble8)), Bobs, As(Bubble);
    Bubble8 "BLADDERd8" 0 2 0 [] Floats(None), Bobs, As(Bubble);
    BubbleBlower "BLADDERSPENDER" 0 2 20 [] Blows, Blocks, Still(91);
    BiterLeft "BITERl" 0 2 518 [FRESH] Bites(Left), Blocks, Film(92, 2, 8);
    BiterUp "BITERu" 0 2 518 [FRESH] Bites(Up), Blocks, Film(94, 2, 8);
    BiterRight "BITERr" 0 2 518 [FRESH] Bites(Right), Blocks, Film(96, 2, 8);
    BiterDown "BITERd" 0 2 518 [FRESH] Bites(Down), Blocks, Film(98, 2, 8);
    BiterSwitch "BITERSWITCH" 0 2 0 [] Inert, Throws(Switch::Biters), Lever(100, Switch::Biters);
    FlySwitch "FIREFLYBUTTERFLYSWITCH" 0 2 0 [] Inert, Throws(Switch::Flies), Lever(104, Switch::Flies);
    WallSwitch "EXPANDINGWALLSWITCH" 0 2 0 [] Inert, Throws(Switch::Walls), Lever(106, Switch::Walls);

    // Look-alikes, falling walls, chasing rocks and the second amoeba
    Gravel "DIRT2" 0 3 0 [SOIL] Inert, Crumbles, Varied(116);
    SoftWall "WALLEATABLE" 0 3 0 [] Inert, Crumbles, As(Wall);
    SoftSteel "STEELWALLEATABLE" 0 3 0 [] Inert, Crumbles, As(Steel);
    GluedDirt "GLUEDDIRT" 0 3 0 [] Inert, Blocks, As(Dirt);
    GluedRock "GLUEDBOULDER" 0 3 0 [ROUND] Inert, Blocks, As(Rock);
    GluedDiamond "GLUEDDIAMOND" 0 3 0 [ROUND] Inert, Blocks, As(Diamond);
    FlatWall "WALLNONSLOPED" 0 3 0 [BRITTLE] Inert, Blocks, As(Wall);
    GluedPlayer "GUYGLUED" 0 3 0 [VICTIM IRRITANT] Inert, Blocks, As(Player);
    LooseWall "FALLINGWALL" 0 3 80 [BRITTLE] Lurks, Blocks, As(Wall);
    FallingWall "FALLINGWALLf" 0 3 80 [FRESH BRITTLE] Plunges, Blocks, As(Wall);
    WaitingRock "WAITINGBOULDER" 0 3 176 [FRESH ROUND] Waits, Stone(Weight::Light), As(Rock);
    ChasingRock "CHASINGBOULDER" 0 3 269 [FRESH ROUND] Chases, Stone(Weight::Stubborn), Film(120, 2, 16);
    Mould "AMOEBA2" 0 3 260 [FRESH IRRITANT] Grows(Strain::Second), Blocks, Teeming(122);
    MouldBlast1 "AMOEBA2EXPLOSION1" 0 3 280 [FRESH] Becomes(MouldBlast2), Blocks, Passing(56);
    MouldBlast2 "AMOEBA2EXPLOSION2" 0 3 280 [] Becomes(MouldBlast3), Blocks, Passing(57);
    MouldBlast3 "AMOEBA2EXPLOSION3" 0 3 280 [] Becomes(MouldBlast4), Blocks, Passing(58);
    MouldBlast4 "AMOEBA2EXPLOSION4" 0 3 280 [] Leaves(Effect::Mould), Blocks, Passing(59);

    // Gravity, more that falls and flies, keys, replicators, teleporters and lava
    GravitySwitch "GRAVITY_SWITCH" 0 4 0 [] Inert, Throws(Switch::Gravity), Lever(108, Switch::Gravity);
    Pot "POT" 0 4 0 [] Inert, Beckons, Still(126);
    Skeleton "SKELETON" 0 4 0 [] Inert, Pocketed(Pickup::Skeleton), Still(127);
    PlayerStirring "GUYSTIRRING" 0 4 0 [VICTIM IRRITANT PLAYER] Stirs, Blocks, Film(217, 2, 10);
    RoundKey "KEY1" 0 4 0 [] Inert, Pocketed(Pickup::Key(0)), Still(128);
    RoundDoor "DOOR1" 0 4 0 [] Inert, Unlocks(0), Still(131);
    PointedKey "KEY2" 0 4 0 [] Inert, Pocketed(Pickup::Key(1)), Still(129);
    PointedDoor "DOOR2" 0 4 0 [] Inert, Unlocks(1), Still(132);
    SquareKey "KEY3" 0 4 0 [] Inert, Pocketed(Pickup::Key(2)), Still(130);
    SquareDoor "DOOR3" 0 4 0 [] Inert, Unlocks(2), Still(133);
    Teleporter "TELEPORTER" 0 4 0 [] Inert, Teleports, Film(134, 4, 7);
    MegaRock "MEGABOULDER" 0 4 156 [FRESH ROUND HEAVY] Rests(Faller::MegaRock), Stone(Weight::Mega), Still(138);
    FallingMegaRock "MEGABOULDERf" 0 4 156 [FRESH] Falls(Faller::MegaRock), Blocks, As(MegaRock);
    Nut "NUT" 0 4 156 [FRESH ROUND HEAVY] Rests(Faller::Nut), Stone(Weight::Usual), Still(139);
    FallingNut "NUTf" 0 4 0 [FRESH] Falls(Faller::Nut), Blocks, As(Nut);
    FlyingRock "FLYINGBOULDER" 0 4 156 [FRESH ROUND BUOYANT] Rests(Faller::FlyingRock), Stone(Weight::Usual), Film(144, 2, 9);
    FallingFlyingRock "FLYINGBOULDERf" 0 4 156 [FRESH] Falls(Faller::FlyingRock), Blocks, As(FlyingRock);
    FlyingDiamond "FLYINGDIAMOND" 0 4 156 [FRESH ROUND BUOYANT] Rests(Faller::FlyingDiamond), Gem, Film(146, 2, 9);
    FallingFlyingDiamond "FLYINGDIAMONDf" 0 4 156 [FRESH] Falls(Faller::FlyingDiamond), Blocks, As(FlyingDiamond);
    NutCrack1 "NUTCRACK1" 0 4 280 [FRESH ROUND] Becomes(NutCrack2), Blocks, Passing(140);
    NutCrack2 "NUTCRACK2" 0 4 280 [ROUND] Becomes(NutCrack3), Blocks, Passing(141);
    NutCrack3 "NUTCRACK3" 0 4 280 [ROUND] Becomes(NutCrack4), Blocks, Passing(142);
    NutCrack4 "NUTCRACK4" 0 4 280 [ROUND] Becomes(Diamond), Blocks, Passing(143);
    Nitro "NITRO" 0 4 0 [FRESH ROUND HEAVY VICTIM] Rests(Faller::Nitro), Stone(Weight::Usual), Still(148);
    FallingNitro "NITROf" 0 4 0 [FRESH VICTIM] Falls(Faller::Nitro), Blocks, As(Nitro);
    LitNitro "NITROtriggered" 0 4 0 [FRESH VICTIM] Explodes, Blocks, Still(149);
    NitroBlast1 "NITROEXPLOSION1" 0 4 280 [FRESH] Becomes(NitroBlast2), Blocks, Passing(56);
    NitroBlast2 "NITROEXPLOSION2" 0 4 280 [] Becomes(NitroBlast3), Blocks, Passing(57);
    NitroBlast3 "NITROEXPLOSION3" 0 4 280 [] Becomes(NitroBlast4), Blocks, Passing(58);
    NitroBlast4 "NITROEXPLOSION4" 0 4 280 [] Leaves(Effect::Nitro), Blocks, Passing(59);
    BeetleLeft "A_FIREFLYl" 0 4 384 [FRESH VICTIM] Fly(Species::Beetle, Left), Blocks, Film(150, 2, 6);
    BeetleUp "A_FIREFLYu" 0 4 384 [FRESH VICTIM] Fly(Species::Beetle, Up), Blocks, Film(150, 2, 6);
    BeetleRight "A_FIREFLYr" 0 4 384 [FRESH VICTIM] Fly(Species::Beetle, Right), Blocks, Film(150, 2, 6);
    BeetleDown "A_FIREFLYd" 0 4 384 [FRESH VICTIM] Fly(Species::Beetle, Down), Blocks, Film(150, 2, 6);
    MothLeft "A_BUTTERFLYl" 0 4 384 [FRESH VICTIM] Fly(Species::Moth, Left), Blocks, Film(152, 2, 7);
    MothUp "A_BUTTERFLYu" 0 4 384 [FRESH VICTIM] Fly(Species::Moth, Up), Blocks, Film(152, 2, 7);
    MothRight "A_BUTTERFLYr" 0 4 384 [FRESH VICTIM] Fly(Species::Moth, Right), Blocks, Film(152, 2, 7);
    MothDown "A_BUTTERFLYd" 0 4 384 [FRESH VICTIM] Fly(Species::Moth, Down), Blocks, Film(152, 2, 7);
    StoneflyLeft "STONEFLYl" 0 4 384 [FRESH VICTIM] Fly(Species::Stonefly, Left), Blocks, Film(154, 2, 8);
    StoneflyUp "STONEFLYu" 0 4 384 [FRESH VICTIM] Fly(Species::Stonefly, Up), Blocks, Film(154, 2, 8);
    StoneflyRight "STONEFLYr" 0 4 384 [FRESH VICTIM] Fly(Species::Stonefly, Right), Blocks, Film(154, 2, 8);
    StoneflyDown "STONEFLYd" 0 4 384 [FRESH VICTIM] Fly(Species::Stonefly, Down), Blocks, Film(154, 2, 8);
    DragonflyLeft "DRAGONFLYl" 0 4 256 [FRESH VICTIM] Fly(Species::Dragonfly, Left), Blocks, Film(156, 2, 4);
    DragonflyUp "DRAGONFLYu" 0 4 256 [FRESH VICTIM] Fly(Species::Dragonfly, Up), Blocks, Film(156, 2, 4);
    DragonflyRight "DRAGONFLYr" 0 4 256 [FRESH VICTIM] Fly(Species::Dragonfly, Right), Blocks, Film(156, 2, 4);
    DragonflyDown "DRAGONFLYd" 0 4 256 [FRESH VICTIM] Fly(Species::Dragonfly, Down), Blocks, Film(156, 2, 4);
    WideningSteel "HEXPANDINGSTEELWALL" 0 4 111 [FRESH PROOF] Expands(Growth::Across), Blocks, As(Steel);
    RisingSteel "VEXPANDINGSTEELWALL" 0 4 111 [FRESH PROOF] Expands(Growth::UpAndDown), Blocks, As(Steel);
    SpreadingSteel "EXPANDINGSTEELWALL" 0 4 111 [FRESH PROOF] Expands(Growth::Everywhere), Blocks, As(Steel);
    Replicator "REPLICATOR" 0 4 210 [PROOF] Replicates, Blocks, Machine(158);
    ReplicatorSwitch "REPLICATORSWITCH" 0 4 0 [] Inert, Throws(Switch::Replicators), Lever(110, Switch::Replicators);
    Lava "LAVA" 0 4 0 [EMPTY PROOF] Inert, Yields, Film(162, 4, 14);

    // Ghosts, water, slopes, the hammer, rockets, loose dirt, belts and cows
    Ghost "GHOST" b'g' 5 50 [FRESH] Haunts, Blocks, Film(166, 2, 10);
    GhostBlast1 "GHOSTEXPLOSION1" 0 5 280 [FRESH] Becomes(GhostBlast2), Blocks, Passing(168);
    GhostBlast2 "GHOSTEXPLOSION2" 0 5 280 [] Becomes(GhostBlast3), Blocks, Passing(169);
    GhostBlast3 "GHOSTEXPLOSION3" 0 5 280 [] Becomes(GhostBlast4), Blocks, Passing(170);
    GhostBlast4 "GHOSTEXPLOSION4" 0 5 280 [] Surprises, Blocks, Passing(171);
    Water "WATER" 0 5 100 [] Floods, Blocks, Film(172, 4, 12);
    Water1 "WATER1" 0 5 0 [] Becomes(Water2), Blocks, Passing(176);
    Water2 "WATER2" 0 5 0 [] Becomes(Water3), Blocks, Passing(176);
    Water3 "WATER3" 0 5 0 [] Becomes(Water4), Blocks, Passing(176);
    Water4 "WATER4" 0 5 0 [] Becomes(Water5), Blocks, Passing(176);
    Water5 "WATER5" 0 5 0 [] Becomes(Water6), Blocks, Passing(177);
    Water6 "WATER6" 0 5 0 [] Becomes(Water7), Blocks, Passing(177);
    Water7 "WATER7" 0 5 0 [] Becomes(Water8), Blocks, Passing(177);
    Water8 "WATER8" 0 5 0 [] Becomes(Water9), Blocks, Passing(177);
    Water9 "WATER9" 0 5 0 [] Becomes(Water10), Blocks, Passing(178);
    Water10 "WATER10" 0 5 0 [] Becomes(Water11), Blocks, Passing(178);
    Water11 "WATER11" 0 5 0 [] Becomes(Water12), Blocks, Passing(178);
    Water12 "WATER12" 0 5 0 [] Becomes(Water13), Blocks, Passing(178);
    Water13 "WATER13" 0 5 0 [] Becomes(Water14), Blocks, Passing(179);
    Water14 "WATER14" 0 5 0 [] Becomes(Water15), Blocks, Passing(179);
    Water15 "WATER15" 0 5 0 [] Becomes(Water16), Blocks, Passing(179);
    Water16 "WATER16" 0 5 0 [] Becomes(Water), Blocks, Passing(179);
    WallSlopeUpLeft "WALLSLOPEDUPLEFT" 0 5 0 [BRITTLE SLOPES_UP SLOPES_LEFT] Inert, Blocks, Still(184);
    WallSlopeUpRight "WALLSLOPEDUPRIGHT" 0 5 0 [BRITTLE SLOPES_UP SLOPES_RIGHT] Inert, Blocks, Still(185);
    WallSlopeDownLeft "WALLSLOPEDDOWNLEFT" 0 5 0 [BRITTLE SLOPES_DOWN SLOPES_LEFT] Inert, Blocks, Still(186);
    WallSlopeDownRight "WALLSLOPEDDOWNRIGHT" 0 5 0 [BRITTLE SLOPES_DOWN SLOPES_RIGHT] Inert, Blocks, Still(187);
    SteelSlopeUpLeft "STEELWALLSLOPEDUPLEFT" 0 5 0 [PROOF SLOPES_UP SLOPES_LEFT] Inert, Blocks, Still(188);
    SteelSlopeUpRight "STEELWALLSLOPEDUPRIGHT" 0 5 0 [PROOF SLOPES_UP SLOPES_RIGHT] Inert, Blocks, Still(189);
    SteelSlopeDownLeft "STEELWALLSLOPEDDOWNLEFT" 0 5 0 [PROOF SLOPES_DOWN SLOPES_LEFT] Inert, Blocks, Still(190);
    SteelSlopeDownRight "STEELWALLSLOPEDDOWNRIGHT" 0 5 0 [PROOF SLOPES_DOWN SLOPES_RIGHT] Inert, Blocks, Still(191);
    DirtSlopeUpLeft "DIRTSLOPEDUPLEFT" 0 5 0 [SOIL SLOPES_UP SLOPES_LEFT] Inert, Crumbles, Still(192);
    DirtSlopeUpRight "DIRTSLOPEDUPRIGHT" 0 5 0 [SOIL SLOPES_UP SLOPES_RIGHT] Inert, Crumbles, Still(193);
    DirtSlopeDownLeft "DIRTSLOPEDDOWNLEFT" 0 5 0 [SOIL SLOPES_DOWN SLOPES_LEFT] Inert, Crumbles, Still(194);
    DirtSlopeDownRight "DIRTSLOPEDDOWNRIGHT" 0 5 0 [SOIL SLOPES_DOWN SLOPES_RIGHT] Inert, Crumbles, Still(195);
    Hammer "PNEUMATIC_HAMMER" 0 5 0 [] Inert, Pocketed(Pickup::Hammer), Still(180);
    PlayerHammeringLeft "GUYHAMMERl" 0 5 0 [VICTIM IRRITANT PLAYER] Hammers, Blocks, Film(219, 2, 3);
    HammeringLeft "HAMMERACTIVEl" 0 5 0 [] Pounds, Blocks, Film(181, 2, 3);
    PlayerHammeringRight "GUYHAMMERr" 0 5 0 [VICTIM IRRITANT PLAYER] Hammers, Blocks, Film(221, 2, 3);
    HammeringRight "HAMMERACTIVEr" 0 5 0 [] Pounds, Blocks, Film(181, 2, 3);
    WalledDiamond "WALLED_DIAMOND" 0 5 0 [BRITTLE] Inert, Blocks, As(Wall);
    WalledRoundKey "WALLED_KEY1" 0 5 0 [BRITTLE] Inert, Blocks, As(Wall);
    WalledPointedKey "WALLED_KEY2" 0 5 0 [BRITTLE] Inert, Blocks, As(Wall);
    WalledSquareKey "WALLED_KEY3" 0 5 0 [BRITTLE] Inert, Blocks, As(Wall);
    Launcher "ROCKET_LAUNCHER" 0 5 0 [] Inert, Arms(PlayerWithLauncher), Still(183);
    PlayerWithLauncher "GUYROCKETLAUNCER" 0 5 25 [FRESH VICTIM IRRITANT PLAYER] Digs(Gear::Launcher), Blocks, Digger(Some(216));
    RocketLeft "ROCKETl" 0 5 40 [FRESH] Streaks(Left), Blocks, Still(204);
    RocketUp "ROCKETu" 0 5 40 [FRESH] Streaks(Up), Blocks, Still(205);
    RocketRight "ROCKETr" 0 5 40 [FRESH] Streaks(Right), Blocks, Still(206);
    RocketDown "ROCKETd" 0 5 40 [FRESH] Streaks(Down), Blocks, Still(207);
    Clod "DIRTBALL" 0 5 120 [FRESH ROUND HEAVY SOIL] Rests(Faller::Clod), Crumbles, Still(208);
    FallingClod "DIRTBALLf" 0 5 120 [FRESH] Falls(Faller::Clod), Blocks, As(Clod);
    LooseDirt "DIRTLOOSE" 0 5 60 [FRESH HEAVY SOIL] Rests(Faller::LooseDirt), Crumbles, Still(209);
    FallingLooseDirt "DIRTLOOSEf" 0 5 60 [FRESH] Falls(Faller::LooseDirt), Blocks, As(LooseDirt);
    BeltLeft "CONVEYORLEFT" 0 5 256 [PROOF] Conveys(Left), Blocks, Belt(196, 200);
    BeltRight "CONVEYORRIGHT" 0 5 0 [PROOF] Conveys(Right), Blocks, Belt(200, 196);
    BeltSwitch "CONVEYORSWITCH" 0 5 0 [] Inert, Throws(Switch::Belts), Lever(112, Switch::Belts);
    BeltTurnSwitch "CONVEYORDIRECTIONSWITCH" 0 5 0 [] Inert, Throws(Switch::BeltWay), Lever(114, Switch::BeltWay);
    CowLeft "COWl" 0 5 384 [FRESH] Grazes(Left), Blocks, Film(210, 2, 9);
    CowUp "COWu" 0 5 384 [FRESH] Grazes(Up), Blocks, Film(210, 2, 9);
    CowRight "COWr" 0 5 384 [FRESH] Grazes(Right), Blocks, Film(212, 2, 9);
    CowDown "COWd" 0 5 384 [FRESH] Grazes(Down), Blocks, Film(212, 2, 9);
    PennedCow1 "COW_ENCLOSED1" 0 5 120 [] Starves(PennedCow2), Blocks, Still(214);
    PennedCow2 "COW_ENCLOSED2" 0 5 120 [] Starves(PennedCow3), Blocks, Still(214);
    PennedCow3 "COW_ENCLOSED3" 0 5 120 [] Starves(PennedCow4), Blocks, Still(214);
    PennedCow4 "COW_ENCLOSED4" 0 5 120 [] Starves(PennedCow5), Blocks, Still(214);
    PennedCow5 "COW_ENCLOSED5" 0 5 120 [] Starves(PennedCow6), Blocks, Still(214);
    PennedCow6 "COW_ENCLOSED6" 0 5 120 [] Starves(PennedCow7), Blocks, Still(214);
    PennedCow7 "COW_ENCLOSED7" 0 5 120 [] Starves(Skeleton), Blocks, Still(214);

    // Rock Fall's own elements, which GDash does not have: the second digger, plates and gates
    PartnerEntrance "INBOX2" 0 6 0 [] Hatches, Blocks, Film(224, 2, 15);
    SunGate "GATE1" 0 6 0 [PROOF] Inert, Blocks, Still(228);
    SunPlate "PLATE1" 0 6 0 [PROOF] Inert, Blocks, Still(226);
    PressedSunPlate "PLATE1pressed" 0 6 0 [PROOF] Inert, Blocks, Still(227);
    MoonGate "GATE2" 0 6 0 [PROOF] Inert, Blocks, Still(232);
    MoonPlate "PLATE2" 0 6 0 [PROOF] Inert, Blocks, Still(230);
    PressedMoonPlate "PLATE2pressed" 0 6 0 [PROOF] Inert, Blocks, Still(231);
}

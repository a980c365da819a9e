//! A line about each thing that a cave shows. A disguised thing has the line of what it passes for.

use std::collections::BTreeSet;

use super::tiles::{TileRenderer, Tint, guise};
use crate::console::{Legend, LegendLine, Point};
use crate::games::rockfall::rules::Element::{self, *};
use crate::games::rockfall::rules::{Appearance, Behavior, Cave, CaveDef, Traits};

const LINES: &[(Element, &str)] = &[
    (Dirt, "Dirt: dig through it."),
    (Wall, "Brick: things roll off it. It can be blown up."),
    (Steel, "Steel: no blast breaks it."),
    (Rock, "Rock: falls, rolls, and can be pushed."),
    (Diamond, "Diamond: collect enough to open the exit."),
    (Entrance, "You start here."),
    (Exit, "Exit: opens once you have the diamonds."),
    (OpenExit, "Open exit: walk in to win."),
    (FireflyLeft, "Firefly: keeps left. Explodes at a touch."),
    (ButterflyLeft, "Butterfly: keeps right. Bursts into diamonds."),
    (Amoeba, "Amoeba: shut in, diamonds; too big, rocks."),
    (MagicWall, "Magic wall: swaps what falls in, for a while."),
    (Slime, "Slime: rocks and diamonds seep through it."),
    (WeakSteel, "Cracked steel: a blast breaks it."),
    (WideningWall, "This wall grows left and right."),
    (RisingWall, "This wall grows up and down."),
    (SpreadingWall, "This wall grows every way."),
    (Doll, "Doll: if a fly touches it, you die."),
    (Gravestone, "Gravestone: what is left of a doll."),
    (Nothing, "Void: nothing passes it."),
    (Crate, "Crate: hold {a} and push it any way."),
    (TrappedDiamond, "Caged diamond: the diamond key frees it."),
    (ReleaseKey, "Diamond key: frees all caged diamonds."),
    (Clock, "Clock: take it for more time."),
    (Sweet, "Sweet: makes you strong at pushing."),
    (Bomb, "Bomb: take it. Hold {a} and push to lay it."),
    (Acid, "Acid: eats its way through the cave."),
    (LitBomb1, "Lit bomb: blasts the four cells beside it."),
    (Bubble, "Bubble: rises. It may turn into a clock."),
    (BubbleBlower, "Blower: lets out one bubble."),
    (BiterLeft, "Biter: eats dirt and diamonds, but not you."),
    (BiterSwitch, "Switch: changes the speed of biters."),
    (FlySwitch, "Switch: turns all flies round."),
    (WallSwitch, "Switch: changes the way that walls grow."),
    (Gravel, "Gravel: dig through it, like dirt."),
    (ChasingRock, "Chaser: follows you, to wall you in."),
    (Mould, "Mould: grows. Amoeba makes it explode."),
    (GravitySwitch, "Switch: gravity turns the way you push it."),
    (Pot, "Pot: stir in skeletons to stop gravity."),
    (Skeleton, "Skeleton: collect it for the pot."),
    (RoundKey, "Round key: opens one round door."),
    (RoundDoor, "Round door: needs a round key."),
    (PointedKey, "Pointed key: opens one pointed door."),
    (PointedDoor, "Pointed door: needs a pointed key."),
    (SquareKey, "Square key: opens one square door."),
    (SquareDoor, "Square door: needs a square key."),
    (Teleporter, "Teleporter: sends you to the next one."),
    (MegaRock, "Mega rock: too heavy to push."),
    (Nut, "Nut: drop a rock on it for a diamond."),
    (FlyingRock, "Flying rock: falls upward."),
    (FlyingDiamond, "Flying diamond: falls upward."),
    (Nitro, "Nitro: explodes when hit, or if it lands hard."),
    (LitNitro, "Lit nitro: it is about to explode."),
    (BeetleLeft, "Beetle: keeps right. Explodes at a touch."),
    (MothLeft, "Moth: keeps left. Bursts into diamonds."),
    (StoneflyLeft, "Stonefly: keeps right. Bursts into rocks."),
    (DragonflyLeft, "Dragonfly: flies straight. Explodes at a touch."),
    (Replicator, "Replicator: copies what lies on it."),
    (ReplicatorSwitch, "Switch: starts and stops replicators."),
    (Lava, "Lava: swallows everything, you too."),
    (Ghost, "Ghost: bursts at a touch, into surprises."),
    (Water, "Water: floods all empty space."),
    (WallSlopeUpLeft, "Brick slope: things slide down it."),
    (SteelSlopeUpLeft, "Steel slope: things slide down it."),
    (DirtSlopeUpLeft, "Dirt slope: things slide. You can dig it."),
    (Hammer, "Hammer: {a} and a side breaks the floor there."),
    (Launcher, "Launcher: take it. Hold {a} and push to fire."),
    (RocketLeft, "Rocket: explodes at the first thing it meets."),
    (Clod, "Clod: falls and rolls, but does no harm."),
    (LooseDirt, "Loose dirt: falls, but does no harm."),
    (BeltLeft, "Belt: carries what lies on it."),
    (BeltSwitch, "Switch: starts and stops belts."),
    (BeltTurnSwitch, "Switch: reverses belts."),
    (CowLeft, "Cow: harmless. Penned in, it leaves a skeleton."),
    (PartnerEntrance, "The rabbit starts here. Both must get out."),
    (SunPlate, "Sun plate: weigh it down to open sun gates."),
    (SunGate, "Sun gate: open while a sun plate is down."),
    (MoonPlate, "Moon plate: weigh it down to open moon gates."),
    (MoonGate, "Moon gate: open while a moon plate is down."),
];

/// These lines replace the usual ones in caves where nothing rolls.
const BASIC_LINES: &[(Element, &str)] = &[
    (Steel, "Wall: nothing gets through it."),
    (Rock, "Rock: deadly as it falls. It crushes diamonds."),
];

/// Returns the element whose line covers all of this one's headings and stages.
fn kin(element: Element) -> Element {
    match element.behavior() {
        Behavior::Fly(species, _) => species.forms()[0],
        Behavior::Bites(_) => BiterLeft,
        Behavior::Grazes(_) | Behavior::Starves(_) => CowLeft,
        Behavior::Streaks(_) => RocketLeft,
        Behavior::Conveys(_) => BeltLeft,
        Behavior::Hammers | Behavior::Pounds => Hammer,
        Behavior::Stirs => Pot,
        Behavior::Becomes(_) | Behavior::GoesOff
            if matches!(element.appearance(), Appearance::Still(_)) =>
        {
            LitBomb1
        }
        _ if element == PressedSunPlate => SunPlate,
        _ if element == PressedMoonPlate => MoonPlate,
        _ if element == PlayerWithBomb => Bomb,
        _ if element == PlayerWithLauncher => Launcher,
        _ if element.is_slope() && element.is(Traits::SOIL) => DirtSlopeUpLeft,
        _ if element.is_slope() && element.is(Traits::PROOF) => SteelSlopeUpLeft,
        _ if element.is_slope() => WallSlopeUpLeft,
        _ => element,
    }
}

/// Returns the line of an undisguised element. Air, the digger and what is soon over have none.
pub(crate) fn line(element: Element) -> Option<&'static str> {
    LINES.iter().find(|&&(own, _)| own == kin(element)).map(|&(_, line)| line)
}

/// Returns a cave's legend, with the rarer things first, since a player asks about those.
pub(crate) fn of(def: &CaveDef, cave: &Cave) -> Legend {
    let cells = def.blueprint.shown().points().map(|cell| cave.grid.get(cell));
    let present: BTreeSet<_> = cells.chain(cave.open_gates().map(|(_, gate)| gate)).collect();
    let shown: BTreeSet<_> = present.into_iter().map(|it| kin(guise(it, def.looks))).collect();
    let own_lines = if cave.physics.laws.things_roll { &[] } else { BASIC_LINES };
    let lines = shown.into_iter().rev().filter_map(|element| {
        let own = own_lines.iter().find(|&&(own, _)| own == element).map(|&(_, line)| line);
        let (text, tint) = (own.or(line(element))?, Tint::new(def.colors()));
        Some(LegendLine {
            picture: Box::new(move |frame, view, area| {
                let tiles = TileRenderer::plain(&tint, view);
                tiles.draw(frame, element, Point::default(), area.corner());
            }),
            text,
        })
    });
    lines.collect()
}

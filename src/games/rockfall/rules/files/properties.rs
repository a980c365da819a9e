//! Every BDCFF property of a cave, described once for the reader, the writer and the editor.
//!
//! A row is: whether it is written as a key or as an `Effect`, its name, how many of its values are
//! classic, the elements that it concerns, the editor's label for each value (empty if
//! it is not offered), where each value is kept in a [`CaveDef`] `e` with the physics `p`, and its
//! [`Quirk`], if it has one.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::CaveDef;
use super::value_reader::{ValueError, ValueReader};
use super::value_ref::ValueRef::{self, *};
use crate::games::rockfall::rules::cave::Element::{self, *};
use crate::games::rockfall::rules::cave::{
    Behavior, Effect, Faller, LEVELS, Physics, Species, Strain,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyForm {
    Key,
    Effect,
}

#[derive(Clone, Copy)]
pub(super) enum Quirk {
    /// The key says something by being there at all, so differing from its default is not the test.
    WrittenIf(fn(&Physics) -> bool),
    /// Where only classic keys count, a cave for which this holds cannot be played.
    LackedIf(fn(&mut ValueReader) -> Result<bool, ValueError>),
    /// The key is another engine's, which earlier rules passed over.
    OtherDialect,
}

pub(crate) struct Property {
    pub(super) form: KeyForm,
    pub(super) name: &'static str,
    pub(super) classic_values: usize,
    pub(crate) concerns: fn(Element) -> bool,
    pub(crate) labels: &'static [&'static str],
    pub(crate) fields: fn(&mut CaveDef) -> Vec<ValueRef<'_>>,
    pub(super) quirk: Option<Quirk>,
}

pub(super) const ALWAYS: fn(Element) -> bool = |_| true;

macro_rules! properties {
    (@quirk) => { None };
    (@quirk $quirk:expr) => { Some($quirk) };
    ($e:ident, $p:ident; $(
        $form:ident $name:literal $first:literal $concerns:expr, [$($label:literal),+]
        => $(let $parts:pat = $whole:expr,)? [$($field:expr),+] $(, $quirk:expr)?;
    )+) => {
        pub(crate) const PROPERTIES: &[Property] = &[$(Property {
            form: KeyForm::$form,
            name: $name,
            classic_values: $first,
            concerns: $concerns,
            labels: &[$($label),+],
            fields: |$e| {
                #[allow(unused_variables, reason = "some values lie outside the physics")]
                let $p = &mut $e.blueprint.physics;
                $(let $parts = $whole;)?
                vec![$($field),+]
            },
            quirk: properties!(@quirk $($quirk)?),
        },)+];
    };
}

/// `key` is in lower case.
pub(super) fn find(key: &str) -> Option<&'static Property> {
    static BY_KEY: LazyLock<FxHashMap<String, &Property>> =
        LazyLock::new(|| PROPERTIES.iter().map(|it| (it.name.to_ascii_lowercase(), it)).collect());
    BY_KEY.get(key).copied()
}

properties! {
    e, p;

    Key "DiamondsRequired" 1 ALWAYS, ["DIAMONDS, OR 0 FOR ALL"] => [Levels(&mut p.quota)];
    Key "CaveTime" 1 ALWAYS, ["SECONDS"] => [Levels(p.time.get_or_insert([999; LEVELS]))];
    Key "DiamondValue" 2 ALWAYS, ["DIAMOND POINTS", "POINTS PAST QUOTA"] => let [before, after] = &mut p.diamond_value, [Number(before), Number(after)];
    Key "FrameTime" 1 ALWAYS, ["MS A STEP"] => [Levels(&mut p.frame_time)];
    Key "TimeValue" 1 ALWAYS, ["POINTS A SECOND"] => [Levels(&mut p.time_value)];
    Key "Gravitation" 0 ALWAYS, ["GRAVITY"] => [Way(&mut p.gravity.way)], Quirk::LackedIf(|values| Ok(!values.word()?.eq_ignore_ascii_case("down")));
    Key "DiagonalMovement" 1 ALWAYS, ["DIAGONAL STEPS"] => [Flag(&mut p.diagonal)];
    Key "Intermission" 1 ALWAYS, ["INTERMISSION"] => [Flag(&mut p.intermission)];
    Key "PushingBoulderProb" 2 ALWAYS, ["PUSH CHANCE", "AFTER A SWEET"] => let [plain, sweet] = &mut p.push_chance, [Chance(plain), Chance(sweet)];

    // Time, and how a cave is built
    Key "CaveScheduling" 1 ALWAYS, [""] => [Schedule(&mut p.timing)], Quirk::WrittenIf(|_| true);
    Key "PALTiming" 1 ALWAYS, [""] => [Flag(&mut p.pal)];
    Key "CaveDelay" 1 ALWAYS, [""] => [Levels(&mut p.delay)];
    Key "HatchingDelay" 1 ALWAYS, [""] => [Levels(&mut p.hatching_steps)];
    Key "HatchingTime" 1 ALWAYS, [""] => [Levels(&mut p.hatching_time)];
    Key "IntermissionProperties.instantlife" 1 ALWAYS, [""] => [Flag(&mut e.life_on_entering)];
    Key "IntermissionProperties.rewardlife" 1 ALWAYS, [""] => [Flag(&mut e.life_on_winning)];
    Key "RandSeed" 1 ALWAYS, [""] => [Levels(&mut e.blueprint.fill_seed)];
    Key "InitialBorder" 1 ALWAYS, [""] => [Product(&mut e.blueprint.border)];
    Key "InitialFill" 1 ALWAYS, [""] => [Product(&mut e.blueprint.fill.base)];
    Key "RandomFill" 4 ALWAYS, ["", "", "", ""] => let [a, b, c, d] = &mut e.blueprint.fill.layers, [Layer(a), Layer(b), Layer(c), Layer(d)];
    Key "BorderProperties.lineshift" 1 ALWAYS, [""] => [Flag(&mut p.line_shift)];
    Key "BorderProperties.objectwraparound" 1 ALWAYS, [""] => [Flag(&mut e.blueprint.objects_wrap)];
    Key "BorderProperties.scan" 1 ALWAYS, [""] => [Flag(&mut p.scan_border)];
    Key "ActiveGuyIsFirst" 1 ALWAYS, [""] => [Flag(&mut p.first_player_leads)];
    Key "ShortExplosions" 1 ALWAYS, [""] => [Flag(&mut p.short_explosions)];

    // Amoeba and mould
    Key "AmoebaTime" 1 |it| matches!(it, Amoeba), ["AMOEBA SLOW SECONDS"] => [Levels(&mut p[Strain::First].slow_time)];
    Key "AmoebaGrowthProb" 2 |it| matches!(it, Amoeba), ["AMOEBA SLOW GROWTH", "AMOEBA FAST GROWTH"] => let [slow, fast] = &mut p[Strain::First].growth, [Chance(slow), Chance(fast)];
    Key "AmoebaThreshold" 1 |it| matches!(it, Amoeba), ["AMOEBA SIZE LIMIT"] => [Shares(&mut p[Strain::First].threshold)];
    Effect "AMOEBABOULDEReffect" 1 |it| matches!(it, Amoeba), ["BIG AMOEBA GIVES"] => [Product(&mut p[Strain::First].too_big)];
    Effect "AMOEBADIAMONDeffect" 1 |it| matches!(it, Amoeba), ["SHUT AMOEBA GIVES"] => [Product(&mut p[Strain::First].enclosed)];
    Key "Amoeba2Time" 0 |it| matches!(it, Mould), ["MOULD SLOW SECONDS"] => [Levels(&mut p[Strain::Second].slow_time)];
    Key "Amoeba2GrowthProb" 0 |it| matches!(it, Mould), ["MOULD SLOW GROWTH", "MOULD FAST GROWTH"] => let [slow, fast] = &mut p[Strain::Second].growth, [Chance(slow), Chance(fast)];
    Key "Amoeba2Threshold" 0 |it| matches!(it, Mould), ["MOULD SIZE LIMIT"] => [Shares(&mut p[Strain::Second].threshold)];
    Effect "AMOEBA2BOULDEReffect" 0 |it| matches!(it, Mould), ["BIG MOULD GIVES"] => [Product(&mut p[Strain::Second].too_big)];
    Effect "AMOEBA2DIAMONDeffect" 0 |it| matches!(it, Mould), ["SHUT MOULD GIVES"] => [Product(&mut p[Strain::Second].enclosed)];
    Key "AmoebaProperties.immediately" 1 |it| matches!(it, Amoeba | Mould), [""] => [Flag(&mut p.amoeba_timer_starts_at_once)];
    Key "AmoebaProperties.waitforhatching" 1 |it| matches!(it, Amoeba | Mould), [""] => [Flag(&mut p.amoeba_timer_waits_for_hatching)];
    Key "Amoeba2Properties.explode" 0 |it| matches!(it, Mould), ["AMOEBA BLASTS MOULD"] => [Flag(&mut p.amoeba_sets_off_mould)];
    Effect "AMOEBA2EXPLOSIONeffect" 0 |it| matches!(it, Mould), ["MOULD BLAST LEAVES"] => [Product(&mut p[Effect::Mould])];
    Effect "AMOEBA2LOOKSLIKEeffect" 0 |it| matches!(it, Mould), ["MOULD LOOKS LIKE"] => [Product(&mut e.looks.mould)];

    // Walls and slime
    Key "MagicWallTime" 1 |it| matches!(it, MagicWall), ["MAGIC SECONDS"] => [Levels(&mut p.magic_wall.time)];
    Key "MagicWallProperties" 2 |it| matches!(it, MagicWall), ["MAGIC DIAMOND GIVES", "MAGIC ROCK GIVES"] => let [diamond, rock] = p.milled(), [Product(diamond), Product(rock)];
    Key "MagicWallProperties.convertamoeba" 1 |it| matches!(it, MagicWall), ["MAGIC STOPS AMOEBA"] => [Flag(&mut p.magic_wall.converts_amoeba)];
    Key "MagicWallProperties.breakscan" 1 |it| matches!(it, MagicWall), [""] => [Flag(&mut p.magic_wall.breaks_scan)];
    Key "MagicWallProperties.waitforhatching" 1 |it| matches!(it, MagicWall), [""] => [Flag(&mut p.magic_wall.waits_for_hatching)];
    Key "MagicWallProperties.zeroisinfinite" 1 |it| matches!(it, MagicWall), [""] => [Flag(&mut p.magic_wall.zero_is_forever)];
    Key "MagicWallProperties.megastoneto" 0 |it| it.faller() == Some(Faller::MegaRock), ["MAGIC MEGA ROCK"] => [Product(&mut p[Faller::MegaRock].through_magic_wall)];
    Key "MagicWallProperties.nitropackto" 0 |it| it.faller() == Some(Faller::Nitro), ["MAGIC NITRO"] => [Product(&mut p[Faller::Nitro].through_magic_wall)];
    Key "MagicWallProperties.nutto" 0 |it| it.faller() == Some(Faller::Nut), ["MAGIC NUT"] => [Product(&mut p[Faller::Nut].through_magic_wall)];
    Key "MagicWallProperties.flyingstoneto" 0 |it| it.faller() == Some(Faller::FlyingRock), ["MAGIC FLYING ROCK"] => [Product(&mut p[Faller::FlyingRock].through_magic_wall)];
    Key "MagicWallProperties.flyingdiamondto" 0 |it| it.faller() == Some(Faller::FlyingDiamond), ["MAGIC FLYING GEM"] => [Product(&mut p[Faller::FlyingDiamond].through_magic_wall)];
    Key "ExpandingWallDirection.changed" 1 |it| matches!(it.behavior(), Behavior::Expands(_)), ["WALLS SWAPPED"] => [Flag(&mut p.switches.walls_swapped)];
    Effect "EXPANDINGWALLLOOKSLIKEeffect" 0 |it| matches!(it.behavior(), Behavior::Expands(_)), ["WALLS LOOK LIKE"] => [Product(&mut e.looks.expanding_wall)];
    Key "SlimePermeabilityC64" 1 |it| matches!(it, Slime), [""] => [Levels(&mut p.slime.mask)], Quirk::WrittenIf(|it| it.slime.predictable && it.slime.mask != [0; LEVELS]);
    Key "SlimePermeability" 1 |it| matches!(it, Slime), ["SLIME CHANCE"] => [Chances(&mut p.slime.permeability)], Quirk::WrittenIf(|it| !it.slime.predictable);
    Key "SlimePredictableC64.seed" 1 |it| matches!(it, Slime), [""] => [Levels(&mut p.slime.seed)];
    Key "SlimeProperties" 4 |it| matches!(it, Slime), ["SLIME TAKES 1", "SLIME GIVES 1", "SLIME TAKES 2", "SLIME GIVES 2", "SLIME TAKES 3", "SLIME GIVES 3"] => let [(in1, out1), (in2, out2), (in3, out3)] = &mut p.slime.passes, [Input(in1), Product(out1), Input(in2), Product(out2), Input(in3), Product(out3)];

    // Creatures
    Key "FireflyExplodeTo" 1 |it| it.species() == Some(Species::Firefly), ["FIREFLY GIVES"] => [Product(&mut p[Species::Firefly])];
    Key "ButterflyExplodeTo" 1 |it| it.species() == Some(Species::Butterfly), ["BUTTERFLY GIVES"] => [Product(&mut p[Species::Butterfly])];
    Key "AltFireflyExplodeTo" 0 |it| it.species() == Some(Species::Beetle), ["BEETLE GIVES"] => [Product(&mut p[Species::Beetle])];
    Key "AltButterflyExplodeTo" 0 |it| it.species() == Some(Species::Moth), ["MOTH GIVES"] => [Product(&mut p[Species::Moth])];
    Key "StoneflyExplodeTo" 0 |it| it.species() == Some(Species::Stonefly), ["STONEFLY GIVES"] => [Product(&mut p[Species::Stonefly])];
    Key "DragonflyExplodeTo" 0 |it| it.species() == Some(Species::Dragonfly), ["DRAGONFLY GIVES"] => [Product(&mut p[Species::Dragonfly])];
    Key "EnemyDirectionProperties.startbackwards" 0 |it| matches!(it.behavior(), Behavior::Fly(..) | Behavior::Grazes(_)), ["FLIES REVERSED"] => [Flag(&mut p.switches.flies_reversed)], Quirk::LackedIf(|values| values.flag());
    Key "EnemyDirectionProperties.time" 0 |it| matches!(it.behavior(), Behavior::Fly(..) | Behavior::Grazes(_)), ["REVERSE EVERY"] => [Number(&mut p.reversal_time)], Quirk::LackedIf(|values| Ok(values.number()? != 0));
    Key "EnemyDirectionProperties.changeathatching" 0 |it| matches!(it.behavior(), Behavior::Fly(..) | Behavior::Grazes(_)), [""] => [Flag(&mut p.reverses_at_hatching)];
    Key "BiterProperties" 0 |it| matches!(it.behavior(), Behavior::Bites(_)), ["BITER DELAY", "BITER FOOD"] => [Number(&mut p.switches.biter_delay), Input(&mut p.biter_food)];
    Key "DummyProperties.diamondcollector" 1 |it| matches!(it, Doll), ["DOLL TAKES DIAMONDS"] => [Flag(&mut p.doll.collects_diamonds)];
    Key "DummyProperties.penalty" 1 |it| matches!(it, Doll), ["DOLL CRUSHABLE"] => [Flag(&mut p.doll.crushable)];
    Key "DummyProperties.destructable" 1 |it| matches!(it, Doll), ["DOLL DESTRUCTIBLE"] => [Flag(&mut p.doll.destructible)];
    Key "DummyProperties.alwayskillsplayer" 1 |it| matches!(it, Doll), ["ANY DOLL HARM KILLS"] => [Flag(&mut p.doll.any_harm_kills)];
    Key "PenaltyTime" 1 |it| matches!(it, Doll), ["DOLL PENALTY"] => [Levels(&mut p.doll.penalty)];

    // Things and machines
    Key "BonusTime" 0 |it| matches!(it, Clock | Bubble | BubbleBlower), ["SECONDS A CLOCK"] => [Levels(&mut p.bonus_time)];
    Key "CaveMaxTime" 0 |it| matches!(it, Clock), ["MOST SECONDS"] => [Number(&mut p.most_time)];
    Key "AcidProperties" 0 |it| matches!(it, Acid), ["ACID FOOD", "ACID CHANCE"] => [Input(&mut p.acid.food), Chance(&mut p.acid.chance)];
    Effect "ACIDEffect" 0 |it| matches!(it, Acid), ["ACID LEAVES"] => [Product(&mut p.acid.leaves)];
    Effect "BOMBEXPLOSIONeffect" 0 |it| matches!(it, Bomb | PlayerWithBomb), ["BOMB LEAVES"] => [Product(&mut p[Effect::Bomb])];
    Effect "NITROEXPLOSIONeffect" 0 |it| matches!(it, Nitro | FallingNitro | LitNitro), ["NITRO LEAVES"] => [Product(&mut p[Effect::Nitro])];
    Key "BladderProperties" 0 |it| matches!(it, Bubble | BubbleBlower), ["BUBBLES POP AT"] => [Input(&mut p.pops_bubbles)];
    Key "Nut.whencrushed" 0 |it| matches!(it, Nut | FallingNut), ["NUT GIVES"] => [Product(&mut p.cracked_nut)];
    Key "PushingMegaStonesAfterSweet" 0 |it| matches!(it, MegaRock), ["SWEET MOVES MEGAS"] => [Flag(&mut p.sweet_moves_mega_rocks)];
    Key "GravitationSwitchActive" 0 |it| matches!(it, GravitySwitch), ["GRAVITY SWITCH ON"] => [Flag(&mut p.switches.gravity_is_ready)];
    Key "GravitationChangeDelay" 0 |it| matches!(it, GravitySwitch), ["GRAVITY DELAY"] => [Number(&mut p.gravity.delay)];
    Key "GravityAffectsAll" 0 |it| matches!(it, GravitySwitch), ["GRAVITY MOVES ALL"] => [Flag(&mut p.gravity.affects_all)];
    Key "SkeletonsForPot" 0 |it| matches!(it, Pot), ["SKELETONS FOR POT"] => [Number(&mut p.gravity.skeletons_for_pot)];
    Key "SkeletonsWorthDiamonds" 0 |it| it == Skeleton || matches!(it.behavior(), Behavior::Grazes(_)), ["SKELETON DIAMONDS"] => [Number(&mut p.gravity.diamonds_in_skeleton)];
    Key "ReplicatorActive" 0 |it| matches!(it, Replicator), ["REPLICATORS ON"] => [Flag(&mut p.switches.replicators_on)];
    Key "ReplicatorDelayFrame" 0 |it| matches!(it, Replicator), ["REPLICATOR DELAY"] => [Number(&mut p.replicator_delay)];
    Key "ConveyorBeltActive" 0 |it| matches!(it, BeltLeft | BeltRight), ["BELTS ON"] => [Flag(&mut p.switches.belts_on)];
    Key "ConveyorBeltDirection.changed" 0 |it| matches!(it, BeltLeft | BeltRight), ["BELTS REVERSED"] => [Flag(&mut p.switches.belts_reversed)];
    Key "WaterProperties.doesnotflowdown" 0 |it| matches!(it, Water), ["WATER NEVER FALLS"] => [Flag(&mut p.water_never_falls)];
    Key "RocketLauncher.infinite" 0 |it| matches!(it, Launcher | PlayerWithLauncher), ["ENDLESS ROCKETS"] => [Flag(&mut p.endless_rockets)];
    Key "PneumaticHammer.frames" 0 |it| matches!(it, Hammer), ["HAMMER STEPS"] => [Number(&mut p.hammer.time)];
    Key "PneumaticHammer.wallsreappear" 0 |it| matches!(it, Hammer), ["WALLS RETURN"] => [Flag(&mut p.hammer.walls_return)];
    Key "PneumaticHammer.wallsreappearframes" 0 |it| matches!(it, Hammer), ["STEPS TO RETURN"] => [Number(&mut p.hammer.return_time)];

    // What any cave may set off
    Key "SnapEffect" 1 ALWAYS, ["A GRAB LEAVES"] => [Product(&mut p.grabbed)];
    Effect "BOULDERfallingeffect" 1 ALWAYS, ["ROCK FALLS AS"] => [Product(&mut p[Faller::Rock].starting)];
    Effect "BOULDERbouncingeffect" 1 ALWAYS, ["ROCK LANDS AS"] => [Product(&mut p[Faller::Rock].landing)];
    Effect "DIAMONDfallingeffect" 1 ALWAYS, ["DIAMOND FALLS AS"] => [Product(&mut p[Faller::Diamond].starting)];
    Effect "DIAMONDbouncingeffect" 1 ALWAYS, ["DIAMOND LANDS AS"] => [Product(&mut p[Faller::Diamond].landing)];
    Effect "EXPLOSIONEffect" 1 ALWAYS, ["A BLAST LEAVES"] => [Product(&mut p[Effect::Explosion])];
    Effect "EXPLOSION3S" 0 ALWAYS, [""] => [Product(&mut p[Effect::MidExplosion])];
    Effect "DIAMONDBIRTHEffect" 1 ALWAYS, ["A GEM BLAST LEAVES"] => [Product(&mut p[Effect::DiamondBirth])];
    Effect "DIRTLOOKSLIKEeffect" 0 ALWAYS, ["DIRT LOOKS LIKE"] => [Product(&mut e.looks.dirt)];

    // Boulder Caves+ has these, and GDash does not
    Key "NoTimeLimit" 0 ALWAYS, ["NO CLOCK"] => [Flag(&mut p.no_time_limit)], Quirk::OtherDialect;
    Key "ReverseTime" 0 ALWAYS, ["NO CLOCK (REVERSED)"] => [Flag(&mut p.clock_counts_up)], Quirk::OtherDialect;
}

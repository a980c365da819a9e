//! BDCFF's cave properties, which may stand in `[game]` as defaults or in a `[cave]`.

use std::collections::BTreeMap;

use super::sections::Line;
use super::values::{Fault, Values, spread};
use super::{Entry, MAX_SIDE, colors, commands};
use crate::console::{InputError, Point, quoted};
use crate::games::rockfall::cave::{Element, LEVELS, Output, Physics, Timing};

/// Says whether an element sets off some property.
type Trigger = fn(Element) -> bool;

/// The elements that a property brings into play, if the cave has something to set it off.
#[derive(Clone)]
pub(super) struct Mention {
    pub(super) trigger: Option<Trigger>,
    pub(super) known: Vec<Element>,
    pub(super) foreign: Vec<String>,
}

/// A cave while its lines are read.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) entry: Entry,
    /// By property, so that a cave's own line replaces the game's.
    pub(super) mentions: BTreeMap<String, Mention>,
}

impl Default for Draft {
    fn default() -> Self {
        let entry = Entry { life_on_winning: true, ..Entry::default() };
        Self { entry, mentions: BTreeMap::new() }
    }
}

impl Draft {
    /// Applies one section's lines. Some keys imply others, whatever their order.
    pub(super) fn apply(&mut self, lines: &[Line]) -> Result<(), InputError> {
        let find = |key: &str| lines.iter().rfind(|line| line.key().eq_ignore_ascii_case(key));
        let physics = &mut self.entry.plan.physics;
        if let Some(line) = find("Engine") {
            self.entry.plan.objects_wrap |= preset(line.value(), physics);
        }
        if find("CaveDelay").is_some() && physics.timing == Timing::Milliseconds {
            physics.timing = Timing::Plck;
        }
        if find("FrameTime").is_some() {
            physics.timing = Timing::Milliseconds;
        }
        if find("SlimePermeabilityC64").is_some() {
            physics.slime.predictable = true;
        } else if find("SlimePermeability").is_some() {
            physics.slime.predictable = false;
        }
        lines.iter().try_for_each(|line| self.set(line).map_err(|cause| line.fault(cause)))
    }

    fn set(&mut self, line: &Line) -> Result<(), Fault> {
        let mut key = line.key().to_ascii_lowercase();
        let values = &mut Values::new(line.value());
        if values.left() == 0 {
            return Ok(());
        }
        if key == "effect" {
            key = values.word()?.to_ascii_lowercase();
        }
        let entry = &mut self.entry;
        let mut trigger: Option<Trigger> = None;
        if let Some(flag) = flag(&key, entry) {
            *flag = values.flag()?;
        } else if let Some(levels) = levels(&key, entry) {
            values.levels(levels)?;
        } else if let Some((outputs, by)) = outputs(&key, entry) {
            values.each(outputs, Values::element)?;
            trigger = by;
        } else {
            trigger = set_other(&key, line.value(), values, entry)?;
        }
        let (known, foreign) = (std::mem::take(&mut values.known), values.foreign.split_off(0));
        if known.is_empty() && foreign.is_empty() {
            self.mentions.remove(&key);
        } else {
            self.mentions.insert(key, Mention { trigger, known, foreign });
        }
        Ok(())
    }
}

/// False for an engine that has no preset here.
fn preset(engine: &str, physics: &mut Physics) -> bool {
    match engine.to_ascii_lowercase().as_str() {
        "bd1" => {
            (physics.timing, physics.delay) = (Timing::Bd1, [12, 6, 3, 1, 0]);
            physics.magic_wall.breaks_scan = true;
        }
        "bd2" => {
            (physics.timing, physics.delay) = (Timing::Bd2, [9, 8, 7, 6, 6]);
            physics.amoeba.timer_starts_at_once = false;
        }
        "plck" => {
            (physics.timing, physics.scan_border) = (Timing::Plck, false);
            physics.amoeba.timer_starts_at_once = false;
        }
        _ => return false,
    }
    (physics.line_shift, physics.pal, physics.magic_wall.converts_amoeba) = (true, true, false);
    true
}

fn flag<'a>(key: &str, entry: &'a mut Entry) -> Option<&'a mut bool> {
    let physics = &mut entry.plan.physics;
    Some(match key {
        "intermission" => &mut physics.intermission,
        "intermissionproperties.instantlife" => &mut entry.life_on_entering,
        "intermissionproperties.rewardlife" => &mut entry.life_on_winning,
        "paltiming" => &mut physics.pal,
        "diagonalmovement" => &mut physics.diagonal,
        "activeguyisfirst" => &mut physics.first_player_leads,
        "amoebaproperties.immediately" => &mut physics.amoeba.timer_starts_at_once,
        "amoebaproperties.waitforhatching" => &mut physics.amoeba.timer_waits_for_hatching,
        "magicwallproperties.convertamoeba" => &mut physics.magic_wall.converts_amoeba,
        "magicwallproperties.breakscan" => &mut physics.magic_wall.breaks_scan,
        "magicwallproperties.waitforhatching" => &mut physics.magic_wall.waits_for_hatching,
        "magicwallproperties.zeroisinfinite" => &mut physics.magic_wall.zero_is_forever,
        "dummyproperties.diamondcollector" => &mut physics.doll.collects_diamonds,
        "dummyproperties.penalty" => &mut physics.doll.crushable,
        "dummyproperties.destructable" => &mut physics.doll.destructible,
        "dummyproperties.alwayskillsplayer" => &mut physics.doll.any_harm_kills,
        "borderproperties.lineshift" => &mut physics.line_shift,
        "borderproperties.objectwraparound" => &mut entry.plan.objects_wrap,
        "borderproperties.scan" => &mut physics.scan_border,
        "shortexplosions" => &mut physics.short_explosions,
        "expandingwalldirection.changed" => &mut physics.walls_swapped,
        _ => return None,
    })
}

fn levels<'a>(key: &str, entry: &'a mut Entry) -> Option<&'a mut [i32; LEVELS]> {
    let physics = &mut entry.plan.physics;
    Some(match key {
        "diamondsrequired" => &mut physics.quota,
        "cavetime" => physics.time.as_mut()?,
        "timevalue" => &mut physics.time_value,
        "frametime" => &mut physics.frame_time,
        "cavedelay" => &mut physics.delay,
        "hatchingdelay" => &mut physics.hatching_steps,
        "hatchingtime" => &mut physics.hatching_time,
        "randseed" => &mut entry.plan.fill_seed,
        "amoebatime" => &mut physics.amoeba.slow_time,
        "magicwalltime" => &mut physics.magic_wall.time,
        "slimepermeabilityc64" => &mut physics.slime.mask,
        "slimepredictablec64.seed" => &mut physics.slime.seed,
        "penaltytime" => &mut physics.doll.penalty,
        _ => return None,
    })
}

fn outputs<'a>(key: &str, entry: &'a mut Entry) -> Option<(Vec<&'a mut Output>, Option<Trigger>)> {
    let physics = &mut entry.plan.physics;
    let amoeba: Option<Trigger> = Some(|element| element == Element::Amoeba);
    Some(match key {
        "initialborder" => (vec![&mut entry.plan.border], None),
        "initialfill" => (vec![&mut entry.plan.fill.base], None),
        "snapeffect" => (vec![&mut physics.grabbed], None),
        "boulderfallingeffect" => (vec![&mut physics.rock.starting], None),
        "boulderbouncingeffect" => (vec![&mut physics.rock.landing], None),
        "diamondfallingeffect" => (vec![&mut physics.diamond.starting], None),
        "diamondbouncingeffect" => (vec![&mut physics.diamond.landing], None),
        "explosioneffect" => (vec![&mut physics.after_explosion], None),
        "diamondbirtheffect" => (vec![&mut physics.after_diamond_birth], None),
        "amoebabouldereffect" => (vec![&mut physics.amoeba.too_big], amoeba),
        "amoebadiamondeffect" => (vec![&mut physics.amoeba.enclosed], amoeba),
        "fireflyexplodeto" => (vec![&mut physics.firefly_blast], Some(Element::is_firefly)),
        "butterflyexplodeto" => (vec![&mut physics.butterfly_blast], Some(Element::is_butterfly)),
        "magicwallproperties" => (
            vec![&mut physics.diamond.through_magic_wall, &mut physics.rock.through_magic_wall],
            Some(|element| element == Element::MagicWall),
        ),
        "slimeproperties" => (
            physics.slime.passes.iter_mut().flat_map(|(input, output)| [input, output]).collect(),
            Some(|element| element == Element::Slime),
        ),
        _ => return None,
    })
}

/// The keys with a form of their own. A feature that we lack is noted among the foreign names.
fn set_other(
    key: &str,
    text: &str,
    values: &mut Values,
    entry: &mut Entry,
) -> Result<Option<Trigger>, Fault> {
    let any_fly: Trigger = |element| element.is_firefly() || element.is_butterfly();
    let physics = &mut entry.plan.physics;
    match key {
        "name" => entry.name = text.to_owned(),
        "description" => entry.remark = text.to_owned(),
        "colors" => entry.colors = colors::read(text),
        "size" => {
            entry.plan.size = Point::new(values.within(1, MAX_SIDE)?, values.within(1, MAX_SIDE)?);
            entry.plan.visible =
                (values.left() >= 4).then(|| commands::area(values)).transpose()?;
        }
        "diamondvalue" => values.each(&mut physics.diamond_value, Values::number)?,
        "randomfill" => values.each(&mut entry.plan.fill.layers, Values::layer)?,
        "cavescheduling" => physics.timing = timing(values.word()?)?,
        "pushingboulderprob" => {
            physics.push_chance = values.chances()?.first().copied().unwrap_or(physics.push_chance);
        }
        "amoebagrowthprob" => {
            let slots = physics.amoeba.growth.iter_mut();
            slots.zip(values.chances()?).for_each(|(slot, chance)| *slot = chance);
        }
        "amoebathreshold" => match &values.fractions()?[..] {
            [] => {}
            shares => spread(shares, physics.amoeba.threshold.get_or_insert_default()),
        },
        "slimepermeability" => spread(&values.chances()?, &mut physics.slime.permeability),
        "engine" if !preset(text, &mut Physics::default()) => {
            values.foreign.push(format!("Engine={text}"));
        }
        "gravitation" if !text.eq_ignore_ascii_case("down") => {
            values.foreign.push("Gravitation".to_owned());
        }
        "enemydirectionproperties.startbackwards" if values.flag()? => {
            values.foreign.push("EnemyDirectionProperties.startbackwards".to_owned());
            return Ok(Some(any_fly));
        }
        "enemydirectionproperties.time" if values.number()? != 0 => {
            values.foreign.push("EnemyDirectionProperties.time".to_owned());
            return Ok(Some(any_fly));
        }
        _ => {}
    }
    Ok(None)
}

fn timing(name: &str) -> Result<Timing, Fault> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "ms" => Timing::Milliseconds,
        "bd1" => Timing::Bd1,
        "bd2" => Timing::Bd2,
        "plck" => Timing::Plck,
        "bd1atari" => Timing::Bd1Atari,
        "bd2ckatari" => Timing::Bd2Atari,
        "crdr7" => Timing::CrazyDream7,
        _ => {
            let known = "ms, bd1, bd2, plck, bd1atari, bd2ckatari or crdr7";
            return Err(format!("{} is not one of {known}", quoted(name)));
        }
    })
}

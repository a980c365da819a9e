//! Reads a cave's properties, which may stand in `[game]` as defaults or in a `[cave]`.

use std::collections::BTreeMap;

use super::properties::{self, Property, Quirk};
use super::sections::{FileLine, by_key};
use super::value_reader::{ValueError, ValueReader};
use super::{
    CaveDef, ENTRY_EFFORT, Looks, MAX_SIDE, TimeToBeat, commands, dialects, notes, presets,
};
use crate::console::{InputError, Point, quoted, spend};
use crate::games::rockfall::rules::cave::{Compat, Element, LEVELS, Strain, Timing};

/// These keys name elements that a cave is built with, and none of them can be fresh.
const BUILDING_KEYS: [&str; 3] = ["initialfill", "initialborder", "randomfill"];

/// The elements that a property brings into play, if the cave has something that it concerns.
#[derive(Clone)]
pub(super) struct PropertyElements {
    pub(super) concerns: fn(Element) -> bool,
    pub(super) known: Vec<Element>,
    pub(super) foreign: Vec<String>,
}

/// A cave while its lines are read.
#[derive(Clone)]
pub(super) struct PartialCave {
    pub(super) def: CaveDef,
    /// The key is a property's name, so that a cave's own line replaces the game's.
    pub(super) mentions: BTreeMap<String, PropertyElements>,
    /// BDCFF 0.32 gives all intermissions one size.
    pub(super) intermission_size: Option<Point>,
    pub(super) compat: Compat,
    /// These may change play, and are not followed.
    pub(super) unknown_keys: Vec<String>,
}

impl PartialCave {
    pub(super) fn new(compat: Compat) -> Self {
        let mut def = CaveDef::default();
        def.blueprint.physics.laws.compat = compat;
        if compat.shows_expanding_walls {
            def.looks = Looks::HONEST;
        }
        Self {
            def,
            mentions: BTreeMap::new(),
            intermission_size: None,
            compat,
            unknown_keys: Vec::new(),
        }
    }

    /// Applies one section's lines. Some keys imply others, whatever their order.
    pub(super) async fn apply(&mut self, lines: &[FileLine<'_>]) -> Result<(), InputError> {
        let last_lines = by_key(lines).await;
        let find = |key: &str| last_lines.get(&key.to_ascii_lowercase());
        if let Some(preset) =
            find("Engine").and_then(|line| presets::find(line.value(), self.compat))
        {
            preset.apply(&mut self.def, self.compat);
        }
        self.unknown_keys.extend(notes::unknown_keys(lines).await);
        let physics = &mut self.def.blueprint.physics;
        if let Some(line) = find("TargetFps").filter(|_| !self.compat.ignores_other_dialects) {
            let millis = step_millis(line.value()).map_err(|cause| line.error(cause))?;
            (physics.timing, physics.frame_time) = (Timing::Milliseconds, [millis; LEVELS]);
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
        for line in lines {
            self.set(line).map_err(|cause| line.error(cause))?;
            spend(ENTRY_EFFORT).await;
        }
        Ok(())
    }

    fn set(&mut self, line: &FileLine) -> Result<(), ValueError> {
        let mut key = line.key().to_ascii_lowercase();
        let values = &mut ValueReader::new(line.value(), self.compat);
        match key.as_str() {
            _ if line.prose().is_empty() => return Ok(()),
            "name" => self.def.name = line.prose().into(),
            "description" => self.def.remark = line.prose().into(),
            _ if values.left() == 0 => return Ok(()),
            "effect" => key = values.word()?.to_ascii_lowercase(),
            _ => {}
        }
        let knows_dialects = !self.compat.ignores_other_dialects;
        if knows_dialects && line.has_key("Effect") {
            key = dialects::effect(&key).to_owned();
        }
        let is_known =
            |it: &&Property| knows_dialects || !matches!(it.quirk, Some(Quirk::OtherDialect));
        let property = properties::find(&key).filter(is_known);
        match property {
            Some(property) => self.read(property, values)?,
            None => self.set_other(&key, line.value(), values)?,
        }
        if BUILDING_KEYS.contains(&&*key) && !values.fresh.is_empty() {
            self.unknown_keys.push(format!("SCANN_ in {}", quoted(line.key())));
        }
        let (known, foreign) =
            (std::mem::take(&mut values.known), std::mem::take(&mut values.foreign));
        if known.is_empty() && foreign.is_empty() {
            self.mentions.remove(&key);
        } else {
            let concerns = property.map_or(properties::ALWAYS, |property| property.concerns);
            self.mentions.insert(key, PropertyElements { concerns, known, foreign });
        }
        Ok(())
    }

    fn read(&mut self, property: &Property, values: &mut ValueReader) -> Result<(), ValueError> {
        let count = if self.compat.classic_only { property.classic_values } else { usize::MAX };
        if count == 0 {
            return note_lack(property, values);
        }
        for field in (property.fields)(&mut self.def).into_iter().take(count) {
            if values.left() > 0 {
                field.read(values)?;
            }
        }
        Ok(())
    }

    /// Reads the keys with a form of their own. A feature that we lack is noted as a foreign name.
    fn set_other(
        &mut self,
        key: &str,
        text: &str,
        values: &mut ValueReader,
    ) -> Result<(), ValueError> {
        let blueprint = &mut self.def.blueprint;
        match key {
            "cavesize" | "intermissionsize" if self.compat.classic_only => {}
            "colors" => self.def.palette = text.into(),
            "size" | "cavesize" => {
                blueprint.size = size(values)?;
                blueprint.visible =
                    (values.left() >= 4).then(|| commands::area(values)).transpose()?;
            }
            "intermissionsize" => self.intermission_size = Some(size(values)?),
            "engine" if presets::find(text, self.compat).is_none() => {
                values.foreign.push(format!("Engine={text}"))
            }
            _ if self.compat.ignores_other_dialects => {}
            "timetobeat" => {
                let level = values.within(1, LEVELS as i32)? as u32;
                self.def.time_to_beat =
                    Some(TimeToBeat { level, millis: values.within(0, i32::MAX)? as u64 });
            }
            "snapexplosions" => {
                blueprint.physics.grabbed =
                    if values.flag()? { Element::Explosion1 } else { Element::Space }
            }
            "bd1scheduling" => {
                let is_meant = values.flag()? && blueprint.physics.timing == Timing::Plck;
                if is_meant {
                    blueprint.physics.timing = Timing::Bd1;
                }
            }
            "amoebaproperties" => {
                let amoeba = &mut blueprint.physics[Strain::First];
                values.each([&mut amoeba.too_big, &mut amoeba.enclosed], ValueReader::element)?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Returns the length of a step, from the steps in a second.
fn step_millis(text: &str) -> Result<i32, ValueError> {
    let rate = text.parse::<f64>().ok().filter(|rate| (0.5..=60.0).contains(rate));
    rate.map(|rate| (1000.0 / rate).round() as i32)
        .ok_or_else(|| format!("{} is no number from 0.5 to 60", quoted(text)))
}

fn size(values: &mut ValueReader) -> Result<Point, ValueError> {
    Ok(Point::new(values.within(1, MAX_SIDE)?, values.within(1, MAX_SIDE)?))
}

fn note_lack(property: &Property, values: &mut ValueReader) -> Result<(), ValueError> {
    let Some(Quirk::LackedIf(is_lacking)) = property.quirk else { return Ok(()) };
    if is_lacking(values)? {
        values.foreign.push(property.name.to_owned());
    }
    Ok(())
}

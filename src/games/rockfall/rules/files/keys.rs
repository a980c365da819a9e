//! Reads a cave's properties, which may stand in `[game]` as defaults or in a `[cave]`.

use std::collections::BTreeMap;

use super::properties::{self, Property, Quirk};
use super::sections::{FileLine, last_with_key};
use super::value_reader::{ValueError, ValueReader};
use super::{CaveDef, Looks, MAX_SIDE, commands, presets};
use crate::console::{InputError, Point};
use crate::games::rockfall::rules::cave::{Compat, Element, Timing};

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
}

impl PartialCave {
    pub(super) fn new(compat: Compat) -> Self {
        let mut def = CaveDef::default();
        def.blueprint.physics.laws.compat = compat;
        if compat.shows_expanding_walls {
            def.looks = Looks::HONEST;
        }
        Self { def, mentions: BTreeMap::new(), intermission_size: None, compat }
    }

    /// Applies one section's lines. Some keys imply others, whatever their order.
    pub(super) fn apply(&mut self, lines: &[FileLine]) -> Result<(), InputError> {
        let find = |key: &str| last_with_key(lines, key);
        if let Some(preset) =
            find("Engine").and_then(|line| presets::find(line.value(), self.compat))
        {
            preset.apply(&mut self.def, self.compat);
        }
        let physics = &mut self.def.blueprint.physics;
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
        lines.iter().try_for_each(|line| self.set(line).map_err(|cause| line.error(cause)))
    }

    fn set(&mut self, line: &FileLine) -> Result<(), ValueError> {
        let mut key = line.key().to_ascii_lowercase();
        let values = &mut ValueReader::new(line.value(), self.compat);
        match key.as_str() {
            _ if line.prose().is_empty() => return Ok(()),
            "name" => self.def.name = line.prose().to_owned(),
            "description" => self.def.remark = line.prose().to_owned(),
            _ if values.left() == 0 => return Ok(()),
            "effect" => key = values.word()?.to_ascii_lowercase(),
            _ => {}
        }
        let property = properties::find(&key);
        match property {
            Some(property) => self.read(property, values)?,
            None => self.set_other(&key, line.value(), values)?,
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
            "colors" => self.def.palette = text.to_owned(),
            "size" | "cavesize" => {
                blueprint.size = size(values)?;
                blueprint.visible =
                    (values.left() >= 4).then(|| commands::area(values)).transpose()?;
            }
            "intermissionsize" => self.intermission_size = Some(size(values)?),
            "engine" if presets::find(text, self.compat).is_none() => {
                values.foreign.push(format!("Engine={text}"))
            }
            _ => {}
        }
        Ok(())
    }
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

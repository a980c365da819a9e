//! Reads a cave's properties, which may stand in `[game]` as defaults or in a `[cave]`.

use std::collections::BTreeMap;

use super::presets;
use super::properties::{self, Property, Quirk};
use super::sections::{Line, last_with_key};
use super::values::{Fault, Values};
use super::{Entry, Looks, MAX_SIDE, commands};
use crate::console::{InputError, Point};
use crate::games::rockfall::cave::{Edition, Element, Laws, Timing};

/// The elements that a property brings into play, if the cave has something that it concerns.
#[derive(Clone)]
pub(super) struct Mention {
    pub(super) concerns: fn(Element) -> bool,
    pub(super) known: Vec<Element>,
    pub(super) foreign: Vec<String>,
}

/// A cave while its lines are read.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) entry: Entry,
    /// By property, so that a cave's own line replaces the game's.
    pub(super) mentions: BTreeMap<String, Mention>,
    /// BDCFF 0.32's.
    pub(super) intermission_size: Option<Point>,
    pub(super) edition: Edition,
}

impl Draft {
    pub(super) fn new(edition: Edition) -> Self {
        let mut entry = Entry::default();
        entry.plan.physics.laws = Laws::classic(edition);
        if edition == Edition::First {
            entry.looks = Looks::HONEST;
        }
        Self { entry, mentions: BTreeMap::new(), intermission_size: None, edition }
    }

    /// Applies one section's lines. Some keys imply others, whatever their order.
    pub(super) fn apply(&mut self, lines: &[Line]) -> Result<(), InputError> {
        let find = |key: &str| last_with_key(lines, key);
        if let Some(preset) =
            find("Engine").and_then(|line| presets::find(line.value(), self.edition))
        {
            preset.apply(&mut self.entry, self.edition);
        }
        let physics = &mut self.entry.plan.physics;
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
        let values = &mut Values::new(line.value(), self.edition);
        match key.as_str() {
            _ if line.prose().is_empty() => return Ok(()),
            "name" => self.entry.name = line.prose().to_owned(),
            "description" => self.entry.remark = line.prose().to_owned(),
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
            self.mentions.insert(key, Mention { concerns, known, foreign });
        }
        Ok(())
    }

    fn read(&mut self, property: &Property, values: &mut Values) -> Result<(), Fault> {
        let count = match self.edition {
            Edition::First if property.values_at_first == 0 => return note_lack(property, values),
            Edition::First => property.values_at_first,
            Edition::Latest => usize::MAX,
        };
        for field in (property.fields)(&mut self.entry).into_iter().take(count) {
            if values.left() > 0 {
                field.read(values)?;
            }
        }
        Ok(())
    }

    /// The keys with a form of their own. A feature that we lack is noted among the foreign names.
    fn set_other(&mut self, key: &str, text: &str, values: &mut Values) -> Result<(), Fault> {
        let plan = &mut self.entry.plan;
        match (key, self.edition) {
            ("colors", _) => self.entry.palette = text.to_owned(),
            ("size", _) | ("cavesize", Edition::Latest) => {
                plan.size = size(values)?;
                plan.visible = (values.left() >= 4).then(|| commands::area(values)).transpose()?;
            }
            ("intermissionsize", Edition::Latest) => self.intermission_size = Some(size(values)?),
            ("engine", _) if presets::find(text, self.edition).is_none() => {
                values.foreign.push(format!("Engine={text}"))
            }
            _ => {}
        }
        Ok(())
    }
}

fn size(values: &mut Values) -> Result<Point, Fault> {
    Ok(Point::new(values.within(1, MAX_SIDE)?, values.within(1, MAX_SIDE)?))
}

fn note_lack(property: &Property, values: &mut Values) -> Result<(), Fault> {
    let Some(Quirk::LackedIf(is_lacking)) = property.quirk else { return Ok(()) };
    if is_lacking(values)? {
        values.foreign.push(property.name.to_owned());
    }
    Ok(())
}

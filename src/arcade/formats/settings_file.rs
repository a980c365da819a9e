//! `settings.toml`. A typo in it costs one setting and no more.

use std::fmt::Write;

use toml::Value;

use super::toml_salvage::{Leaf, line_number, salvage};
use super::{KeyMap, Range, SeatKeyMaps, Setting, Settings};
use crate::console::{Action, InputError, Mode, Seat, check_version, quoted, require};
use crate::games;

const VERSION: u64 = 1;
/// More faults than this are no typos.
const MAX_FAULTS: usize = 20;
const MASTER_VOLUME: &str = "master_volume";
const SOUND_DEVICE: &str = "sound_device";
const SECOND: &str = Seat::Two.name();

impl Settings {
    pub(crate) const FILE: &str = "settings.toml";

    /// The settings and the lines that were passed over. Fails if the file is beyond use.
    pub(crate) fn read(text: &str) -> Result<(Self, Vec<InputError>), InputError> {
        require(!text.contains('\0'), "it is not a settings file")?;
        // Text pasted from a web page has non-breaking spaces.
        let text = text.replace('\u{a0}', " ");
        let ((leaves, mut faults), mut settings) = (salvage(&text)?, Self::default());
        for Leaf { path, value, start } in leaves {
            let path: Vec<_> = path.iter().map(String::as_str).collect();
            if let (["version"], Ok(version)) = (&path[..], word(&value).parse()) {
                check_version(version, VERSION)?;
            } else if let Err(fault) = settings.assign(&path, &value) {
                faults.push(InputError::at(line_number(&text, start), fault.cause));
            }
            require(faults.len() <= MAX_FAULTS, "too many of its lines are wrong")?;
        }
        faults.sort_by_key(|fault| fault.line);
        Ok((settings, faults))
    }

    fn assign(&mut self, path: &[&str], value: &Value) -> Result<(), InputError> {
        let unknown =
            || InputError::new(format!("there is no setting {}", quoted(&path.join("."))));
        match *path {
            [MASTER_VOLUME] => {
                self.master_volume = Some(number(MASTER_VOLUME, Range::Volume, value)?)
            }
            [SOUND_DEVICE] => self.sound_device = Some(word(value)),
            [key] => {
                let is_meant = |setting: &Setting| setting.spec().key.eq_ignore_ascii_case(key);
                let setting = Setting::ALL.into_iter().find(is_meant).ok_or_else(unknown)?;
                self.set(setting, number(setting.spec().key, setting.spec().range, value)?);
            }
            ["keys", action] => bind(&mut self.layouts[Seat::One].keys, action, value)?,
            ["pads", pad, action] => bind(self.layouts[Seat::One].of_pad(pad), action, value)?,
            [SECOND, "keys", action] => bind(&mut self.layouts[Seat::Two].keys, action, value)?,
            [SECOND, "pads", pad, action] => {
                bind(self.layouts[Seat::Two].of_pad(pad), action, value)?
            }
            ["games", game] => {
                let (game, word) = (games::find(game)?, word(value));
                let mode = game.mode(&word).filter(|mode| mode.is_ranked);
                let ids: Vec<_> = game.ranked_modes().map(|mode| mode.id).collect();
                let takes = format!("{} takes {}, {}", game.id, ids.join(", "), Self::NOT_OFFERED);
                require(mode.is_some() || word.eq_ignore_ascii_case(Self::NOT_OFFERED), &takes)?;
                self.offers.insert(game.id, mode);
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }

    pub(crate) fn write(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        let mut line = |key: &str, value: Value, about: &str| {
            let _ = write!(text, "\n# {about}\n{key} = {value}\n");
        };
        for setting in Setting::ALL {
            let (spec, number) = (setting.spec(), self.get(setting));
            let value = match spec.range {
                Range::Switch => self.is_on(setting).into(),
                Range::Either(_) => spec.range.word(number).into(),
                Range::Volume | Range::Numbers(..) => number.into(),
            };
            line(spec.key, value, &format!("{} ({})", spec.about, takes(spec.range)));
        }
        if let Some(volume) = self.master_volume {
            let about = format!("Over all the other volumes. ({})", takes(Range::Volume));
            line(MASTER_VOLUME, volume.into(), &about);
        }
        if let Some(device) = &self.sound_device {
            line(SOUND_DEVICE, device.as_str().into(), "The device to try before the default.");
        }

        let offer = |offer: &Option<&Mode>| offer.map_or(Self::NOT_OFFERED, |it| it.id).into();
        let games = self.offers.iter().map(|(&game, own)| (game.to_owned(), offer(own)));
        let mut rest = sections(&self.layouts[Seat::One]);
        rest.insert("games".to_owned(), Value::Table(games.collect()));
        rest.insert(SECOND.to_owned(), Value::Table(sections(&self.layouts[Seat::Two])));
        format!("{text}\n{}", without_empty(rest))
    }
}

fn sections(SeatKeyMaps { keys, pads }: &SeatKeyMaps) -> toml::Table {
    let pads = pads.iter().map(|(pad, own)| (pad.clone(), Value::from(own.clone())));
    let sections = [("keys", Value::from(keys.clone())), ("pads", Value::Table(pads.collect()))];
    without_empty(sections.map(|(name, section)| (name.to_owned(), section)).into_iter().collect())
}

fn without_empty(mut sections: toml::Table) -> toml::Table {
    sections.retain(|_, section| section.as_table().is_some_and(|table| !table.is_empty()));
    sections
}

/// People write `"3"` for `3`, and `false` for `"off"`.
fn word(value: &Value) -> String {
    match value {
        Value::String(word) => word.clone(),
        Value::Boolean(on) => Range::Switch.word((*on).into()),
        other => other.to_string(),
    }
}

fn number(key: &str, range: Range, value: &Value) -> Result<u32, InputError> {
    let word = word(value);
    let found = range.values().into_iter().find(|&own| range.word(own).eq_ignore_ascii_case(&word));
    found.ok_or_else(|| {
        InputError::new(format!("{key} cannot be {}; it takes {}", quoted(&word), takes(range)))
    })
}

fn takes(range: Range) -> String {
    match range {
        Range::Switch => "true, false".to_owned(),
        Range::Either(words) => words.join(", "),
        Range::Volume => takes(Range::Numbers(0, crate::console::Volumes::MAX, 1)),
        Range::Numbers(low, high, 1) => format!("{low} to {high}"),
        Range::Numbers(low, high, step) => format!("{low} to {high} in steps of {step}"),
    }
}

/// Only the host knows every name, but this catches the usual slips, such as `Z` for `KeyZ`.
fn could_name_control(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let one_more = |prefix| name.strip_prefix(prefix).is_none_or(|rest| rest.len() == 1);
    name.len() > 1 && name.is_ascii() && !name.contains(' ') && one_more("key") && one_more("digit")
}

fn bind(layout: &mut KeyMap, name: &str, value: &Value) -> Result<(), InputError> {
    let action = Action::named(name)
        .ok_or_else(|| InputError::new(format!("there is no action {}", quoted(name))))?;
    let list = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let controls: Option<Vec<_>> =
        list.iter().map(|control| control.as_str().map(str::to_owned)).collect();
    let controls = controls.filter(|controls| !controls.is_empty());
    if let Some(odd) = controls.iter().flatten().find(|control| !could_name_control(control)) {
        return Err(InputError::new(format!(
            "{} is no key or button; the input test shows their names",
            quoted(odd)
        )));
    }
    layout.insert(
        action.name(),
        controls.ok_or_else(|| InputError::new("expected names in quotes, as in [\"KeyZ\"]"))?,
    );
    Ok(())
}

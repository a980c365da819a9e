//! `settings.toml`. It is read a line at a time, so that a typo costs one setting and no more.

use std::fmt::Write;

use toml::Value;

use super::settings::SWITCH;
use super::{Layout, Settings, check_version};
use crate::console::{Action, InputError, Values, quoted, require};
use crate::games;

const VERSION: u64 = 1;
/// More faults than this are no typos.
const MAX_FAULTS: usize = 20;

impl Settings {
    pub(crate) const FILE: &str = "settings.toml";

    /// The settings and the lines that were passed over. Fails if the file is beyond use.
    pub(crate) fn read(text: &str) -> Result<(Self, Vec<InputError>), InputError> {
        let (mut settings, mut faults) = (Self::default(), Vec::new());
        // `None` after a heading that could not be read, whose lines belong nowhere.
        let mut section = Some(Vec::new());
        let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
        while let Some((number, first)) = lines.next() {
            // Text pasted from a web page has non-breaking spaces.
            let mut line = first.replace('\u{a0}', " ");
            let goes_on = |line: &str| line.contains("= [") && !line.contains(']');
            while let Some((_, next)) =
                lines.next_if(|(_, next)| goes_on(&line) && !next.contains('='))
            {
                line = format!("{line}\n{next}");
            }
            let parsed =
                line.parse::<toml::Table>().map(|table| leaves(Value::Table(table), Vec::new()));
            let parsed = parsed
                .map_err(|_| InputError::new(format!("{} is not NAME = VALUE", quoted(first))));
            let mut line_faults = Vec::from_iter(parsed.as_ref().err().cloned());
            if line.starts_with('[') {
                section = parsed.ok().and_then(|leaves| Some(leaves.into_iter().next()?.0));
            } else if let Some((section, leaves)) = section.as_ref().zip(parsed.ok()) {
                for (path, value) in leaves.into_iter().filter(|(_, value)| !value.is_table()) {
                    let path: Vec<_> = section.iter().chain(&path).map(String::as_str).collect();
                    match (&path[..], value.as_integer().or_else(|| value.as_str()?.parse().ok())) {
                        (["version"], Some(version)) => {
                            check_version(version.unsigned_abs(), VERSION)?
                        }
                        _ => line_faults.extend(settings.set(&path, &value).err()),
                    }
                }
            }
            faults.extend(line_faults.into_iter().map(|fault| InputError::at(number, fault.cause)));
            require(faults.len() <= MAX_FAULTS && line.len() < 4096, "it is not a settings file")?;
        }
        require(!text.contains(['\0', '\u{fffd}']), "it is not a settings file")?;
        Ok((settings, faults))
    }

    fn set(&mut self, path: &[&str], value: &Value) -> Result<(), InputError> {
        let word = match value {
            Value::String(word) => word.clone(),
            Value::Boolean(on) => SWITCH[usize::from(*on)].to_owned(),
            other => other.to_string(),
        };
        match *path {
            [key] => self.values.set(key, &word),
            ["keys", action] => bind(&mut self.keys, action, value),
            ["pads", pad, action] => {
                bind(self.pads.entry(pad.to_owned()).or_default(), action, value)
            }
            ["games", game] => {
                let info = games::find(game)?.info;
                let offers = [info.variants(), vec![Self::NOT_OFFERED.to_owned()]].concat();
                require(
                    offers.contains(&word),
                    &format!("{} takes {}", info.id, offers.join(", ")),
                )?;
                self.offers.insert(info.id, word);
                Ok(())
            }
            _ => Err(InputError::new(format!("there is no setting {}", quoted(&path.join("."))))),
        }
    }

    pub(crate) fn write(&self) -> String {
        let mut text = format!("version = {VERSION}\n");
        for (spec, word) in self.values.iter() {
            let (takes, value) = match (&spec.values, word.parse::<i64>()) {
                (Values::Words(SWITCH), _) => ("true, false".to_owned(), Value::from(word == "on")),
                (values, Ok(number)) => (values.describe(), number.into()),
                (values, Err(_)) => (values.describe(), word.into()),
            };
            let _ = write!(text, "\n# {} ({takes})\n{} = {value}\n", spec.about, spec.key);
        }
        let mut rest = toml::Table::new();
        let layout = |layout: &Layout| Value::from(layout.clone());
        let pads: toml::Table =
            self.pads.iter().map(|(pad, own)| (pad.clone(), layout(own))).collect();
        rest.insert("games".to_owned(), self.offers.clone().into());
        rest.insert("keys".to_owned(), layout(&self.keys));
        rest.insert("pads".to_owned(), pads.into());
        rest.retain(|_, section| section.as_table().is_some_and(|table| !table.is_empty()));
        format!("{text}\n{rest}")
    }
}

/// Every value under its path. An empty table, which is what a heading parses to, is one too.
fn leaves(value: Value, path: Vec<String>) -> Vec<(Vec<String>, Value)> {
    match value {
        Value::Table(table) if !table.is_empty() => {
            let branch = |(key, value)| leaves(value, [&path[..], &[key]].concat());
            table.into_iter().flat_map(branch).collect()
        }
        leaf => vec![(path, leaf)],
    }
}

/// Only the host knows every name, but this catches the usual slips, such as `Z` for `KeyZ`.
fn could_name_control(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let one_more = |prefix| name.strip_prefix(prefix).is_none_or(|rest| rest.len() == 1);
    name.len() > 1 && name.is_ascii() && !name.contains(' ') && one_more("key") && one_more("digit")
}

fn bind(layout: &mut Layout, name: &str, value: &Value) -> Result<(), InputError> {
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

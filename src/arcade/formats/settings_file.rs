//! Reads and writes `settings.toml`. A typo costs one line, and saving keeps what a person wrote.

use indexmap::IndexMap;
use toml_edit::{Item, Value};

use super::settings::VOLUME;
use super::toml_file::{self, KeyPath, TOO_MANY_TYPOS, TomlFile, text_of};
use super::{KeyMap, Setting, Settings};
use crate::console::{
    Action, GameInfo, InputError, Mode, OptionKind, OptionSpec, Seat, Values, check_version,
    quoted, require,
};
use crate::games;

const VERSION: u64 = 1;
/// A file with more typos than this is damaged.
const MAX_TYPOS: usize = 20;
const SOUND_DEVICE: &str = "sound_device";
const PAGE_ADDRESS: &str = "page_address";
const LONGEST_ADDRESS: usize = 200;
const PRICE_TEXT: &str = "price_text";
const SECOND_SEAT: &str = Seat::Two.name();
const MASTER_VOLUME: OptionSpec = OptionSpec {
    key: "master_volume",
    label: "MASTER VOLUME",
    about: "Over all the other volumes.",
    values: VOLUME,
    default: "10",
    kind: OptionKind::Comfort,
};

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct ParsedSettings {
    pub(crate) settings: Settings,
    /// Each typo names a line that was passed over.
    pub(crate) typos: Vec<InputError>,
    /// True if a typo may have hidden the price, so that free play must not be assumed.
    pub(crate) is_price_in_doubt: bool,
}

impl Settings {
    pub(crate) const FILE: &str = "settings.toml";

    /// Fails only if the file is damaged, or is from a newer Quarterbox.
    pub(crate) fn read(text: &str) -> Result<ParsedSettings, InputError> {
        require(!text.contains('\0'), "it is not a settings file")?;
        require(!text.is_empty(), "it is empty")?;
        let file = TomlFile::parse(text)?;
        let (mut settings, mut typos) = (Self::default(), file.syntax_errors.clone());
        let (price_key, mut has_price) = (Setting::CoinsPerCredit.spec().key, false);
        for (path, item) in file.values() {
            let path: Vec<_> = path.iter().map(String::as_str).collect();
            if let (["version"], Ok(version)) = (&path[..], word(item).parse()) {
                check_version(version, VERSION)?;
                continue;
            }
            match settings.assign(&path, item) {
                Ok(()) => has_price |= path[0].eq_ignore_ascii_case(price_key),
                Err(typo) => typos.push(InputError::at(file.line_of(item), typo.cause)),
            }
            require(typos.len() <= MAX_TYPOS, TOO_MANY_TYPOS)?;
        }
        require(typos.len() <= MAX_TYPOS, TOO_MANY_TYPOS)?;
        typos.sort_by_key(|typo| typo.line);
        // An operator may have added a price further down, and left the 0 above it.
        let names_price = |line: &&str| line.trim_start().to_lowercase().starts_with(price_key);
        let is_plainly_free = has_price && text.lines().filter(names_price).count() <= 1;
        let is_price_in_doubt = !typos.is_empty() && settings.price().is_none() && !is_plainly_free;
        Ok(ParsedSettings { settings, typos, is_price_in_doubt })
    }

    fn assign(&mut self, path: &[&str], item: &Item) -> Result<(), InputError> {
        let unknown =
            || InputError::new(format!("there is no setting {}", quoted(&path.join("."))));
        match *path {
            [SOUND_DEVICE] => self.sound_device = Some(word(item)),
            [PAGE_ADDRESS] => self.page_address = Some(page_address(item)?),
            [PRICE_TEXT] => self.price_text = price_text(item)?,
            [key] if key == MASTER_VOLUME.key => {
                self.master_volume = MASTER_VOLUME.parse(&word(item))?.parse().ok()
            }
            [key] => {
                let is_meant = |setting: &Setting| setting.spec().key.eq_ignore_ascii_case(key);
                let setting = Setting::ALL.into_iter().find(is_meant).ok_or_else(unknown)?;
                self.set_word(setting, setting.spec().parse(&word(item))?);
            }
            ["keys", action] => bind(&mut self.layouts[Seat::One].keys, action, item)?,
            ["pads", pad, action] => bind(self.layouts[Seat::One].of_pad(pad), action, item)?,
            [SECOND_SEAT, "keys", action] => bind(&mut self.layouts[Seat::Two].keys, action, item)?,
            [SECOND_SEAT, "pads", pad, action] => {
                bind(self.layouts[Seat::Two].of_pad(pad), action, item)?
            }
            ["games", game] => {
                let game = games::find(game)?;
                self.offers.insert(game.id, offered_modes(game, item)?);
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }

    /// Returns the text of a new file, which lists and explains every setting.
    pub(crate) fn write(&self) -> String {
        let mut document = toml_edit::DocumentMut::new();
        document.insert("version", toml_edit::value(VERSION as i64));
        for (path, value) in self.entries() {
            toml_file::set(document.as_item_mut(), &path, Some(value));
        }
        for spec in Setting::ALL.map(Setting::spec).into_iter().chain([MASTER_VOLUME]) {
            if let Some(mut key) = document.key_mut(spec.key) {
                let comment = format!("\n# {} ({})\n", spec.about, spec.values.describe());
                key.leaf_decor_mut().set_prefix(comment);
            }
        }
        document.to_string()
    }

    /// Returns `text`, which was read as `old`, with only those keys changed that differ in `self`.
    pub(crate) fn rewrite(&self, text: &str, old: &Self) -> Result<String, InputError> {
        let (old, new) = (old.entries(), self.entries());
        Ok(TomlFile::parse(text)?.edited(|document| {
            for path in new.keys().chain(old.keys().filter(|path| !new.contains_key(*path))) {
                if old.get(path).map(Value::to_string) != new.get(path).map(Value::to_string) {
                    toml_file::set(document.as_item_mut(), path, new.get(path).cloned());
                }
            }
        }))
    }

    /// Returns every key of the file with its value.
    fn entries(&self) -> IndexMap<KeyPath, Value> {
        let mut entries = IndexMap::new();
        let mut add = |table: &[&str], key: &str, value: Value| {
            entries.insert(table.iter().chain([&key]).map(|&it| it.to_owned()).collect(), value);
        };
        for setting in Setting::ALL {
            let value = match setting.spec().values {
                values if values == Values::SWITCH => self.is_on(setting).into(),
                Values::Words(_) => self.word(setting).into(),
                _ => i64::from(self.get(setting)).into(),
            };
            add(&[], setting.spec().key, value);
        }
        if let Some(volume) = self.master_volume {
            add(&[], MASTER_VOLUME.key, i64::from(volume).into());
        }
        if let Some(device) = &self.sound_device {
            add(&[], SOUND_DEVICE, device.into());
        }
        if let Some(address) = &self.page_address {
            add(&[], PAGE_ADDRESS, address.into());
        }
        if !self.price_text.is_empty() {
            add(&[], PRICE_TEXT, self.price_text.as_str().into());
        }
        for (game, modes) in &self.offers {
            let value = match modes[..] {
                [] => Self::NOT_OFFERED.into(),
                [mode] => mode.id.into(),
                _ => modes.iter().map(|mode| mode.id).collect(),
            };
            add(&["games"], game, value);
        }
        for (seat, prefix) in [(Seat::One, &[][..]), (Seat::Two, &[SECOND_SEAT])] {
            let maps = &self.layouts[seat];
            let pads = maps.pads.iter().map(|(pad, map)| (vec!["pads", pad], map));
            for (table, map) in [(vec!["keys"], &maps.keys)].into_iter().chain(pads) {
                for (action, controls) in map {
                    add(&[prefix, &table].concat(), action, controls.iter().collect());
                }
            }
        }
        entries
    }
}

/// Returns a value as a menu would spell it. People write `"3"` for `3`, and `False` for `"off"`.
fn word(item: &Item) -> String {
    let text = item.as_value().and_then(text_of).map(str::to_owned);
    let text = text.or(item.as_integer().map(|it| it.to_string()));
    let text = text.or(item.as_bool().map(|it| it.to_string()));
    let text = text.unwrap_or_else(|| item.type_name().to_owned());
    text.to_lowercase().parse().map_or(text, |is_on: bool| Values::SWITCH.text(is_on.into()))
}

/// Returns the values of a list, or the one value that stands in place of a list.
fn listed(item: &Item) -> Vec<&Value> {
    item.as_array().map_or(Vec::from_iter(item.as_value()), Vec::from_iter)
}

fn price_text(item: &Item) -> Result<String, InputError> {
    let most = Settings::LONGEST_PRICE_TEXT;
    let text = item.as_value().and_then(text_of).filter(|text| text.chars().count() <= most);
    let cause = || InputError::new(format!("{PRICE_TEXT} takes at most {most} letters, in quotes"));
    text.map(|text| text.trim().to_owned()).ok_or_else(cause)
}

/// An address that was copied from a browser may still have a link's words after its `#`.
fn page_address(item: &Item) -> Result<String, InputError> {
    let address = item.as_value().and_then(text_of).and_then(|text| text.trim().split('#').next());
    let is_plain =
        |it: &&str| it.len() <= LONGEST_ADDRESS && it.bytes().all(|byte| byte.is_ascii_graphic());
    let is_of_the_web = |it: &&str| it.starts_with("https://") || it.starts_with("http://");
    let cause = || {
        InputError::new(format!(
            "{PAGE_ADDRESS} takes an address such as \"https://example.org/\", in quotes"
        ))
    };
    address.filter(is_plain).filter(is_of_the_web).map(str::to_owned).ok_or_else(cause)
}

fn offered_modes(game: &GameInfo, item: &Item) -> Result<Vec<&'static Mode>, InputError> {
    if word(item).eq_ignore_ascii_case(Settings::NOT_OFFERED) {
        return Ok(Vec::new());
    }
    let ranked = |value| game.mode(text_of(value)?).filter(|mode| mode.is_ranked);
    let modes: Option<Vec<_>> = listed(item).into_iter().map(ranked).collect();
    modes.map(|modes| game.ranked_modes().filter(|mode| modes.contains(mode)).collect()).ok_or_else(
        || {
            let ids = game.ranked_modes().map(|mode| mode.id).collect::<Vec<_>>().join(", ");
            InputError::new(format!(
                "{} takes {ids}, a list of them, or {}",
                game.id,
                Settings::NOT_OFFERED
            ))
        },
    )
}

/// Catches the usual slips, such as `Z` for `KeyZ`. Only the host knows every name.
fn could_name_control(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let one_more = |prefix| name.strip_prefix(prefix).is_none_or(|rest| rest.len() == 1);
    name.len() > 1 && name.is_ascii() && !name.contains(' ') && one_more("key") && one_more("digit")
}

fn bind(map: &mut KeyMap, name: &str, item: &Item) -> Result<(), InputError> {
    let action = Action::named(name)
        .ok_or_else(|| InputError::new(format!("there is no action {}", quoted(name))))?;
    let controls: Option<Vec<_>> = listed(item).into_iter().map(text_of).collect();
    let controls = controls.unwrap_or_default();
    require(!controls.is_empty(), "expected names in quotes, as in [\"KeyZ\"]")?;
    if let Some(odd) = controls.iter().find(|control| !could_name_control(control)) {
        let cause = "is no key or button; the input test shows their names";
        return Err(InputError::new(format!("{} {cause}", quoted(odd))));
    }
    map.insert(action.name(), controls.into_iter().map(str::to_owned).collect());
    Ok(())
}

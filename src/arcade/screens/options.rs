//! A game's options, the player's settings and the list of cave files.

use super::form::{self, Form};
use super::{Go, Screen, bindings};
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::stored::{OPERATOR_KEYS, Request};
use crate::console::{GameInfo, OptionSpec, Options};

/// An option's key; `None` for the row that follows the options.
type Key = Option<&'static str>;

pub(super) fn option_row<Id>(id: Id, (spec, value): (&OptionSpec, &str)) -> Row<Id> {
    Row::new(id, spec.label).turning(value).about(spec.about)
}

pub(super) fn of_game(info: &'static GameInfo) -> Box<dyn Screen> {
    form::screen(GameOptions(info))
}

pub(super) fn settings() -> Box<dyn Screen> {
    form::screen(PlayerSettings)
}

pub(super) fn level_files(machine: &mut Machine, info: &'static GameInfo) -> Box<dyn Screen> {
    machine.requests.push(Request::ListLevels);
    form::screen(LevelFiles(info))
}

struct GameOptions(&'static GameInfo);

impl Form for GameOptions {
    type Id = Key;
    const NAME: &'static str = "options";
    const TITLE: &'static str = "OPTIONS";

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Key>> {
        let options = machine.options(self.0);
        let about = match options.house_rules() {
            true => "With these options a game is not ranked. The defaults are.",
            false => "Puts every option back as it came.",
        };
        let rows = options.iter().map(|option| option_row(Some(option.0.key), option));
        rows.chain([Row::new(None, "DEFAULTS").about(about)]).collect()
    }

    fn choose(&mut self, key: Key, by: i32, machine: &mut Machine) -> Go {
        let mut options = machine.options(self.0);
        match key {
            Some(key) => options.turn(key, by),
            None => options = Options::defaults(self.0.options),
        }
        machine.options.insert(self.0.id, options);
        Go::Stay
    }
}

struct PlayerSettings;

impl Form for PlayerSettings {
    type Id = Key;
    const NAME: &'static str = "settings";
    const TITLE: &'static str = "SETTINGS";

    fn rows(&self, machine: &Machine) -> Vec<Row<Key>> {
        let own =
            machine.settings.values.iter().filter(|(spec, _)| !OPERATOR_KEYS.contains(&spec.key));
        let controls = Row::new(None, "CONTROLS").about("Choose your own keys and buttons.");
        own.map(|option| option_row(Some(option.0.key), option)).chain([controls]).collect()
    }

    fn choose(&mut self, key: Key, by: i32, machine: &mut Machine) -> Go {
        let Some(key) = key else { return Go::Push(bindings::bindings(machine)) };
        machine.settings.values.turn(key, by);
        machine.save_settings();
        Go::Stay
    }
}

struct LevelFiles(&'static GameInfo);

impl Form for LevelFiles {
    type Id = usize;
    const NAME: &'static str = "files";
    const TITLE: &'static str = "CAVE FILES";

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<usize>> {
        const ABOUT: &str =
            "Drop a BDCFF or text file on the window, or put it in the data folder's caves/.";
        let files =
            machine.level_files.iter().enumerate().map(|(place, name)| Row::new(place, name));
        let none = machine.level_files.is_empty().then(|| Row::new(0, "NO FILES YET"));
        files.chain(none).map(|row| row.about(ABOUT)).collect()
    }

    fn choose(&mut self, place: usize, _: i32, machine: &mut Machine) -> Go {
        let name = machine.level_files.get(place).cloned();
        machine.requests.push(name.map_or(Request::ListLevels, Request::LoadLevels));
        Go::Stay
    }
}

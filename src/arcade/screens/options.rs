//! A game's options.

use super::{Go, Screen};
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::menu::form::{self, Form};
use crate::console::{GameInfo, Icon, Options, Role};

/// An option's key; `None` for the row that puts them all back.
type Key = Option<&'static str>;

pub(in crate::arcade) fn open(info: &'static GameInfo) -> Box<dyn Screen> {
    form::screen("options", "OPTIONS", GameOptions(info))
}

struct GameOptions(&'static GameInfo);

fn icon_of(role: Role) -> Icon {
    match role {
        Role::Table => Icon::Cabinet,
        Role::Tier(_) => Icon::Star,
        Role::Habit(_) => Icon::Stick,
        Role::Comfort => Icon::Eye,
        Role::Daily | Role::Rule | Role::Rival | Role::Handicap => Icon::Gear,
    }
}

impl Form for GameOptions {
    type Id = Key;

    fn game(&self) -> Option<&'static GameInfo> {
        Some(self.0)
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Key>> {
        let options = machine.options(self.0);
        let about = match options.house_rules() {
            true => "With these options a game is not ranked. The defaults are.",
            false => "Puts every option back as it came.",
        };
        let rows = options
            .iter()
            .filter(|(spec, _)| !matches!(spec.role, Role::Daily) && !spec.role.is_for_a_duel())
            .map(|(spec, value)| {
                Row::option(Some(spec.key), (spec, value)).icon(icon_of(spec.role))
            });
        rows.chain([Row::new(None, "DEFAULTS").icon(Icon::Undo).about(about)]).collect()
    }

    fn choose(&mut self, key: Key, by: i32, machine: &mut Machine) -> Go {
        let mut options = machine.options(self.0);
        match key {
            Some(key) => options.turn(key, by),
            None => options = Options::defaults(self.0.options),
        }
        machine.data.set_options(self.0, options);
        Go::Stay
    }
}

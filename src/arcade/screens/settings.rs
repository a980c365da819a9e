//! The player's settings.

use super::form::{self, Form};
use super::{Go, Screen, bindings};
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::stored::{OPERATOR_KEYS, VOLUME_KEYS};
use crate::console::Volumes;

#[derive(Clone, Copy)]
enum Item {
    Setting(&'static str),
    Controls,
}

struct PlayerSettings;

pub(super) fn settings() -> Box<dyn Screen> {
    form::screen(PlayerSettings)
}

/// The operator's settings, or else the player's.
pub(super) fn rows<Id>(
    machine: &Machine,
    operator: bool,
    id: fn(&'static str) -> Id,
) -> Vec<Row<Id>> {
    let values = &machine.settings.values;
    let applies =
        |key| OPERATOR_KEYS.contains(&key) == operator && !(machine.kiosk && key == "fullscreen");
    let own = values.iter().filter(|(spec, _)| applies(spec.key));
    own.map(|(spec, value)| {
        let row = Row::option(id(spec.key), (spec, value)).icon(Icon::of_setting(spec.key));
        match VOLUME_KEYS.contains(&spec.key) {
            true => row.gauge(values.number(spec.key), Volumes::MAX),
            false => row,
        }
    })
    .collect()
}

impl Form for PlayerSettings {
    type Id = Item;
    const NAME: &'static str = "settings";
    const TITLE: &'static str = "SETTINGS";

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let mut rows = rows(machine, false, Item::Setting);
        let controls = Row::new(Item::Controls, "CONTROLS").icon(Icon::Stick);
        rows.push(controls.about("Choose your own keys and buttons."));
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        let Item::Setting(key) = item else { return Go::Push(bindings::bindings(machine)) };
        machine.turn_setting(key, by);
        Go::Stay
    }
}

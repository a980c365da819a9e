//! The player's settings.

use crate::arcade::formats::Setting;
use crate::arcade::machine::{Go, Machine, Route, Screen, unsaved};
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::arcade::storage::Request;
use crate::console::{Icon, Row};

const SETTINGS: [Setting; 9] = [
    Setting::Effects,
    Setting::Music,
    Setting::Voice,
    Setting::Fullscreen,
    Setting::FilledScaling,
    Setting::Scanlines,
    Setting::ReducedMotion,
    Setting::GameSpeed,
    Setting::SwapSides,
];

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    Controls,
    Backup,
}

struct PlayerSettings;

pub(crate) fn open() -> Box<dyn Screen> {
    form::screen("settings", "SETTINGS", PlayerSettings)
}

impl Form for PlayerSettings {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let shown = SETTINGS.into_iter().filter(|setting| match setting {
            Setting::Fullscreen => !machine.venue.has_operator,
            Setting::SwapSides => machine.devices.has_two_sides(),
            _ => true,
        });
        let rows = shown.map(|it| setting_row(Item::Setting(it), it, machine.data.settings()));
        let controls = Row::new(Item::Controls, "CONTROLS").icon(Icon::Stick);
        let backup = Row::new(Item::Backup, unsaved::BACKUP).icon(Icon::Disk);
        let backup = backup.about("It holds even what could not be saved.");
        let rows = rows.chain([controls.about("Choose your own keys and buttons.")]);
        rows.chain(machine.data.is_unsaved.then_some(backup)).collect()
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Setting(setting) if Setting::ACCESS.contains(&setting) => {
                machine.data.turn_access(machine.data.player(), setting, by);
            }
            Item::Setting(setting) => machine.data.change_settings(|all| all.turn(setting, by)),
            Item::Controls => return Go::To(Route::Controls),
            Item::Backup => machine.data.request(Request::Backup),
        }
        Go::Stay
    }
}

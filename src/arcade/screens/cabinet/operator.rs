//! The operator's menu, behind the Service button, and its small pages.

use crate::arcade::formats::Setting;
use crate::arcade::machine::{Go, HostCommand, Machine, Power, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::console::{Icon, Row};

#[derive(Clone, Copy)]
enum Item {
    Settings,
    Page(ServicePage),
    Setting(Setting),
    Quit,
}

impl Item {
    fn choose(self, by: i32, machine: &mut Machine) -> Go {
        match self {
            Self::Settings => return Go::To(Route::Settings),
            Self::Page(page) => return Go::To(Route::Service(page)),
            Self::Setting(setting) => machine.data.change_settings(|all| all.turn(setting, by)),
            Self::Quit => machine.host_commands.push(HostCommand::Quit),
        }
        Go::Stay
    }
}

fn page(page: ServicePage, label: &str, icon: Icon, about: &'static str) -> Row<Item> {
    Row::new(Item::Page(page), label).icon(icon).about(about)
}

struct Operator;

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    // The card's volume should be known by the time that it can be turned.
    machine.host_commands.push(HostCommand::SurveySound);
    form::screen("operator", "OPERATOR", Operator)
}

impl Form for Operator {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        use ServicePage::*;
        let mut rows = vec![
            Row::new(Item::Settings, "SETTINGS")
                .icon(Icon::Gear)
                .about("Sound, picture and controls."),
            page(
                Offers,
                "GAMES ON OFFER",
                Icon::Cabinet,
                "The games and modes that a kiosk offers.",
            ),
            page(
                Prices,
                "COINS AND TIME",
                Icon::Coin,
                "The price, how long a credit lasts, and service credits.",
            ),
            page(Sound, "SOUND", Icon::Speaker, "The master volume and the sound device."),
            page(Screen, "SCREEN", Icon::Tube, "Rotation, overscan and a test pattern."),
            page(
                Event,
                "EVENT",
                Icon::Rosette,
                "A contest with its own tables, which ends on a podium.",
            ),
            page(InputTest, "INPUT TEST", Icon::Stick, "Shows what each switch does."),
            page(Stick, "USB STICK", Icon::Disk, "Backups, the books and scores, and cave sets."),
            page(Bookkeeping, "BOOKKEEPING", Icon::Book, "Coins, plays and time for each game."),
            page(Erase, "ERASE SCORES", Icon::Bin, "One entry, one table or all. It asks first."),
            page(Power, "SWITCH OFF", Icon::Power, "Shuts down or reboots the machine."),
            Row::new(Item::Quit, "QUIT").icon(Icon::Back).about("Ends the program."),
        ];
        let needs_a_kiosk = |row: &Row<Item>| matches!(row.id, Item::Page(Event | Stick | Power));
        rows.retain(|row| machine.venue.has_operator || !needs_a_kiosk(row));
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        item.choose(by, machine)
    }
}

struct ScreenSetup;

pub(crate) fn screen() -> Box<dyn Screen> {
    form::screen("screen", "SCREEN", ScreenSetup)
}

impl Form for ScreenSetup {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let setting = |it| setting_row(Item::Setting(it), it, machine.data.settings());
        let about = "A grid and colour ramps, for setting up the screen.";
        let pattern = page(ServicePage::TestPattern, "TEST PATTERN", Icon::Bars, about);
        vec![setting(Setting::Rotation), setting(Setting::Overscan), pattern]
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        item.choose(by, machine)
    }
}

struct PowerMenu;

pub(crate) fn power() -> Box<dyn Screen> {
    form::screen("power", "SWITCH OFF?", PowerMenu)
}

impl Form for PowerMenu {
    type Id = Option<Power>;

    fn rows(&self, _: &Machine) -> Vec<Row<Option<Power>>> {
        let rows = [
            (None, "KEEP RUNNING", Icon::Cabinet),
            (Some(Power::Reboot), "REBOOT", Icon::Turn),
            (Some(Power::ShutDown), "SHUT DOWN", Icon::Power),
        ];
        let about = "Scores, credits and saved games are kept.";
        rows.map(|(power, label, icon)| Row::new(power, label).icon(icon).about(about)).into()
    }

    fn choose(&mut self, power: Option<Power>, _: i32, machine: &mut Machine) -> Go {
        machine.host_commands.extend(power.map(HostCommand::Power));
        Go::Back
    }
}

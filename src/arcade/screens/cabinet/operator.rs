//! The operator's menu, behind the Service button, and its small pages.

use crate::arcade::formats::{Booking, ScoreChange, Setting, Settings};
use crate::arcade::machine::{Go, HostCommand, Machine, Power, Reset, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::console::{GameInfo, Icon, Row, cursor};
use crate::games::GAMES;

#[derive(Clone, Copy)]
enum Item {
    Settings,
    Page(ServicePage),
    Setting(Setting),
    Quit,
}

struct Operator;

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    // So that the card's volume is known by the time that it can be turned.
    machine.host_commands.push(HostCommand::SurveySound);
    form::screen("operator", "OPERATOR", Operator)
}

impl Form for Operator {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        use ServicePage::*;
        let page = |page, label, icon| Row::new(Item::Page(page), label).icon(icon);
        let setting = |it| setting_row(Item::Setting(it), it, machine.data.settings());
        let power =
            page(Power, "SWITCH OFF", Icon::Power).about("Shuts down or reboots the machine.");
        let mut rows = vec![
            Row::new(Item::Settings, "SETTINGS")
                .icon(Icon::Gear)
                .about("Sound, picture and controls."),
            page(Offers, "GAMES ON OFFER", Icon::Cabinet)
                .about("Which games a kiosk offers, and how hard they are."),
            page(Prices, "COINS AND TIME", Icon::Coin)
                .about("The price, how long a credit lasts, and service credits."),
            page(Sound, "SOUND", Icon::Speaker).about("The master volume and the sound device."),
            setting(Setting::Rotation),
            setting(Setting::Overscan),
            page(InputTest, "INPUT TEST", Icon::Stick).about("Shows what each switch does."),
            page(TestPattern, "TEST PATTERN", Icon::Bars)
                .about("A grid and colour ramps, for setting up the screen."),
            page(Bookkeeping, "BOOKKEEPING", Icon::Book)
                .about("Coins, plays and time for each game."),
            page(Confirm(Reset::Scores), "RESET SCORES", Icon::Bin)
                .about("Empties every table. It asks first."),
        ];
        rows.extend(machine.venue.has_operator.then_some(power));
        rows.push(Row::new(Item::Quit, "QUIT").icon(Icon::Back).about("Ends the program."));
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Settings => return Go::To(Route::Settings),
            Item::Page(page) => return Go::To(Route::Service(page)),
            Item::Setting(setting) => machine.data.change_settings(|all| all.turn(setting, by)),
            Item::Quit => machine.host_commands.push(HostCommand::Quit),
        }
        Go::Stay
    }
}

struct Offers;

pub(crate) fn offers() -> Box<dyn Screen> {
    form::screen("offers", "GAMES ON OFFER", Offers)
}

impl Form for Offers {
    type Id = &'static GameInfo;

    fn rows(&self, machine: &Machine) -> Vec<Row<Self::Id>> {
        let row = |info: &'static GameInfo| {
            let offer = machine.data.offer(info);
            Row::new(info, info.title)
                .icon(Icon::Cabinet)
                .turning(offer.map_or(Settings::NOT_OFFERED, |mode| mode.title))
                .about("Each choice has its own high scores. One game always stays on.")
        };
        GAMES.iter().map(|game| row(game)).collect()
    }

    fn choose(&mut self, info: Self::Id, by: i32, machine: &mut Machine) -> Go {
        let another_is_on =
            GAMES.iter().any(|game| game.id != info.id && machine.data.offer(game).is_some());
        let mut offers: Vec<_> = info.ranked_modes().map(Some).collect();
        offers.extend(another_is_on.then_some(None));
        let place = offers.iter().position(|offer| *offer == machine.data.offer(info));
        let next =
            offers.swap_remove(cursor::wrap(place.unwrap_or(offers.len() - 1), by, offers.len()));
        machine.data.change_settings(|settings| settings.offers.extend([(info.id, next)]));
        Go::Stay
    }
}

pub(crate) fn confirm(reset: Reset) -> Box<dyn Screen> {
    match reset {
        Reset::Scores => form::screen("reset", "RESET SCORES?", reset),
        Reset::Credits => form::screen("clear-credits", "CLEAR CREDITS?", reset),
        Reset::Period => form::screen("new-period", "START A NEW PERIOD?", reset),
    }
}

impl Form for Reset {
    type Id = bool;

    fn rows(&self, _: &Machine) -> Vec<Row<bool>> {
        let (icon, keep, erase, about) = match self {
            Self::Scores => (
                Icon::GoldMedal,
                "KEEP THEM",
                "ERASE THEM ALL",
                "Erasing takes every score and its record, for good.",
            ),
            Self::Credits => (
                Icon::Coin,
                "KEEP THEM",
                "CLEAR THEM",
                "The coins that paid for them stay in the books.",
            ),
            Self::Period => (
                Icon::Book,
                "GO ON COUNTING",
                "START FROM ZERO",
                "The lifetime meter goes on, and cannot be reset.",
            ),
        };
        vec![
            Row::new(false, keep).icon(icon).about(about),
            Row::new(true, erase).icon(Icon::Bin).about(about),
        ]
    }

    fn choose(&mut self, is_sure: bool, _: i32, Machine { data, .. }: &mut Machine) -> Go {
        match self {
            _ if !is_sure => {}
            Self::Scores => data.change_scores(ScoreChange::Reset),
            Self::Credits => data.book(Booking::ClearCredits),
            Self::Period => data.book(Booking::NewPeriod(data.today())),
        }
        Go::Back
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

//! The operator's menu, behind the Service button.

use super::form::{self, Form};
use super::{Go, Screen, input_test, service, settings};
use crate::arcade::icons::Icon;
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::stored::{Request, Settings};
use crate::console::{GameInfo, cursor};
use crate::games::GAMES;

#[derive(Clone, Copy)]
enum Item {
    Page(fn() -> Box<dyn Screen>),
    Setting(&'static str),
    Quit,
}

struct Operator;

pub(in crate::arcade) fn operator() -> Box<dyn Screen> {
    form::screen(Operator)
}

impl Form for Operator {
    type Id = Item;
    const NAME: &'static str = "operator";
    const TITLE: &'static str = "OPERATOR";

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let page = |open, label, icon| Row::new(Item::Page(open), label).icon(icon);
        let mut rows = vec![
            page(settings::settings, "SETTINGS", Icon::Gear).about("Sound, picture and controls."),
            page(|| form::screen(Offers), "GAMES ON OFFER", Icon::Cabinet)
                .about("Which games a kiosk offers, and how hard they are."),
        ];
        rows.extend(settings::rows(machine, true, Item::Setting));
        rows.extend([
            page(input_test::input_test, "INPUT TEST", Icon::Stick)
                .about("Shows what each switch does."),
            page(service::test_pattern, "TEST PATTERN", Icon::Bars)
                .about("A grid and colour ramps, for setting up the screen."),
            page(service::bookkeeping, "BOOKKEEPING", Icon::Book)
                .about("Coins, plays and time for each game."),
            page(|| form::screen(ResetScores), "RESET SCORES", Icon::Bin)
                .about("Empties every table. It asks first."),
            Row::new(Item::Quit, "QUIT").icon(Icon::Power).about("Ends the program."),
        ]);
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Page(open) => return Go::Push(open()),
            Item::Setting(key) => machine.turn_setting(key, by),
            Item::Quit => machine.requests.push(Request::Quit),
        }
        Go::Stay
    }
}

struct Offers;

impl Form for Offers {
    type Id = &'static GameInfo;
    const NAME: &'static str = "offers";
    const TITLE: &'static str = "GAMES ON OFFER";

    fn rows(&self, machine: &Machine) -> Vec<Row<Self::Id>> {
        let row = |info: &'static GameInfo| {
            let offer =
                machine.settings.offer(info).unwrap_or_else(|| Settings::NOT_OFFERED.to_owned());
            Row::new(info, info.title)
                .icon(Icon::Cabinet)
                .turning(offer)
                .about("Each choice has its own high scores. One game always stays on.")
        };
        GAMES.iter().map(|game| row(game.info)).collect()
    }

    fn choose(&mut self, info: Self::Id, by: i32, machine: &mut Machine) -> Go {
        let settings = &mut machine.settings;
        let another_is_on =
            GAMES.iter().any(|game| game.info.id != info.id && settings.offer(game.info).is_some());
        let mut offers = info.variants();
        offers.extend(another_is_on.then(|| Settings::NOT_OFFERED.to_owned()));
        let current = settings.offer(info);
        let place = offers
            .iter()
            .position(|offer| Some(offer) == current.as_ref())
            .unwrap_or(offers.len() - 1);
        let next = cursor::wrap(place, by, offers.len());
        settings.offers.insert(info.id, offers.swap_remove(next));
        machine.save_settings();
        Go::Stay
    }
}

struct ResetScores;

impl Form for ResetScores {
    type Id = bool;
    const NAME: &'static str = "reset";
    const TITLE: &'static str = "RESET SCORES?";

    fn rows(&self, _: &Machine) -> Vec<Row<bool>> {
        let about = "Erasing takes every score and its record, for good.";
        vec![
            Row::new(false, "KEEP THEM").icon(Icon::GoldMedal).about(about),
            Row::new(true, "ERASE THEM ALL").icon(Icon::Bin).about(about),
        ]
    }

    fn choose(&mut self, erase: bool, _: i32, machine: &mut Machine) -> Go {
        machine.requests.extend(erase.then_some(Request::ResetScores));
        Go::Back
    }
}

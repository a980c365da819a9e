//! The operator's menu, behind the Service button.

use super::form::{self, Form};
use super::service::{self, Page};
use super::{Go, Screen, options};
use crate::arcade::machine::Machine;
use crate::arcade::menu::Row;
use crate::arcade::stored::{OPERATOR_KEYS, Request, Settings};
use crate::console::GameInfo;
use crate::games::GAMES;

#[derive(Clone, Copy)]
enum Item {
    Settings,
    Games,
    Setting(&'static str),
    Page(Page),
    ResetScores,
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
        let own =
            machine.settings.values.iter().filter(|(spec, _)| OPERATOR_KEYS.contains(&spec.key));
        let mut rows = vec![
            Row::new(Item::Settings, "SETTINGS").about("Sound, picture and controls."),
            Row::new(Item::Games, "GAMES ON OFFER")
                .about("Which games a kiosk offers, and how hard they are."),
        ];
        rows.extend(own.map(|option| options::option_row(Item::Setting(option.0.key), option)));
        rows.extend([
            Row::new(Item::Page(Page::InputTest), "INPUT TEST")
                .about("Shows what each switch does."),
            Row::new(Item::Page(Page::TestPattern), "TEST PATTERN")
                .about("A grid and colour ramps, for setting up the screen."),
            Row::new(Item::Page(Page::Bookkeeping), "BOOKKEEPING")
                .about("Coins, plays and time for each game."),
            Row::new(Item::ResetScores, "RESET SCORES")
                .about("Empties every table. It asks first."),
            Row::new(Item::Quit, "QUIT").about("Ends the program."),
        ]);
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Settings => return Go::Push(options::settings()),
            Item::Games => return Go::Push(form::screen(Offers)),
            Item::Page(page) => return Go::Push(service::screen(page)),
            Item::ResetScores => return Go::Push(form::screen(ResetScores)),
            Item::Quit => machine.requests.push(Request::Quit),
            Item::Setting(key) => {
                machine.settings.values.turn(key, by);
                machine.save_settings();
            }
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
        let next = (place as i32 + by).rem_euclid(offers.len() as i32);
        settings.offers.insert(info.id, offers.swap_remove(next as usize));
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
            Row::new(false, "KEEP THEM").about(about),
            Row::new(true, "ERASE THEM ALL").about(about),
        ]
    }

    fn choose(&mut self, erase: bool, _: i32, machine: &mut Machine) -> Go {
        machine.requests.extend(erase.then_some(Request::ResetScores));
        Go::Back
    }
}

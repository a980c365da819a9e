//! The list in which the operator chooses a kiosk's games and modes.

use crate::arcade::formats::Setting;
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::arcade::pages::offers::{Offer, offer_row, offered, possible, toggled};
use crate::console::Row;

#[derive(Clone, Copy)]
enum Item {
    Mode(Offer),
    OwnLevels,
}

struct GamesOnOffer;

pub(crate) fn open() -> Box<dyn Screen> {
    form::screen("offers", "GAMES ON OFFER", GamesOnOffer)
}

impl Form for GamesOnOffer {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let settings = machine.data.settings();
        let chosen = offered(settings);
        let modes = possible().map(|offer| offer_row(Item::Mode(offer), offer, &chosen));
        modes.chain([setting_row(Item::OwnLevels, Setting::OwnLevels, settings)]).collect()
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        machine.data.change_settings(|settings| match item {
            Item::OwnLevels => settings.turn(Setting::OwnLevels, by),
            Item::Mode(offer @ (game, _)) => {
                let of_game =
                    toggled(&offered(settings), offer).into_iter().filter(|it| it.0 == game);
                settings.offers.insert(game.id, of_game.map(|(_, mode)| mode).collect());
            }
        });
        Go::Stay
    }
}

//! The operator's page of what a credit costs, and how long it lasts.

use crate::arcade::formats::{Booking, Setting, Settings};
use crate::arcade::machine::{Go, Machine, Reset, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::arcade::pages::text_field;
use crate::console::ui::Keyboard;
use crate::console::{Icon, Row};

const SETTINGS: [Setting; 5] = [
    Setting::CoinsPerCredit,
    Setting::CreditsPerCoin,
    Setting::MinutesPerCredit,
    Setting::PauseSeconds,
    Setting::IdleSeconds,
];

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    Text,
    Credit,
    Clear,
}

struct Prices;

pub(crate) fn open() -> Box<dyn Screen> {
    form::screen("prices", "COINS AND TIME", Prices)
}

pub(crate) fn open_text(machine: &Machine) -> Box<dyn Screen> {
    let (text, longest) = (&machine.data.settings().price_text, Settings::LONGEST_PRICE_TEXT);
    text_field::screen(Keyboard::new("WHAT DOES A GAME COST?", text, longest), |machine, text| {
        machine.data.change_settings(|settings| settings.price_text = text);
        Ok(Go::Back)
    })
}

/// Words that were written for another price would mislead, so they go with it.
fn turn(machine: &mut Machine, setting: Setting, by: i32) {
    let price = machine.data.settings().price();
    machine.data.change_settings(|all| all.turn(setting, by));
    let settings = machine.data.settings();
    if settings.price() != price && !settings.price_text.is_empty() {
        let notice =
            format!("The price has changed, so players no longer read: {}", settings.price_text);
        machine.notices.post(notice);
        machine.data.change_settings(|all| all.price_text.clear());
    }
}

impl Form for Prices {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let settings =
            SETTINGS.map(|it| setting_row(Item::Setting(it), it, machine.data.settings()));
        let credits = [
            Row::new(Item::Text, "PRICE IN WORDS").icon(Icon::Pencil).about(format!(
                "Your own words, such as 50p a game.\nPlayers read: {}",
                machine.price_line().as_deref().unwrap_or("FREE PLAY")
            )),
            Row::new(Item::Credit, "SERVICE CREDIT")
                .icon(Icon::WhiteButton)
                .about("Gives a credit for nothing. It is counted apart from the coins."),
            Row::new(Item::Clear, "CLEAR CREDITS")
                .icon(Icon::Bin)
                .about("Takes away the credits that are left. It asks first."),
        ];
        settings.into_iter().chain(credits).collect()
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Setting(setting) => turn(machine, setting, by),
            Item::Text => return Go::To(Route::Service(ServicePage::PriceText)),
            Item::Credit => machine.data.book(Booking::ServiceCredit),
            Item::Clear => return Go::To(Route::Service(ServicePage::Confirm(Reset::Credits))),
        }
        Go::Stay
    }
}

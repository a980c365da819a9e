//! The operator's page of what a credit costs, and how long it lasts.

use crate::arcade::formats::{Booking, Setting};
use crate::arcade::machine::{Go, Machine, Reset, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form, setting_row};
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
    Credit,
    Clear,
}

struct Prices;

pub(crate) fn open() -> Box<dyn Screen> {
    form::screen("prices", "COINS AND TIME", Prices)
}

impl Form for Prices {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let settings =
            SETTINGS.map(|it| setting_row(Item::Setting(it), it, machine.data.settings()));
        let credits = [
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
            Item::Setting(setting) => machine.data.change_settings(|all| all.turn(setting, by)),
            Item::Credit => machine.data.book(Booking::ServiceCredit),
            Item::Clear => return Go::To(Route::Service(ServicePage::Confirm(Reset::Credits))),
        }
        Go::Stay
    }
}

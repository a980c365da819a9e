//! The cabinet's credits and bookkeeping.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Stored, from_json, to_json};
use crate::console::InputError;

const VERSION: u64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Books {
    pub(crate) credits: u64,
    /// Coins that do not yet make a credit.
    pub(crate) part_credit: u64,
    /// All that were ever put in.
    pub(crate) coins: u64,
    pub(crate) games: BTreeMap<String, Takings>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Takings {
    pub(crate) coins: u64,
    pub(crate) plays: u64,
    pub(crate) seconds: u64,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Booking {
    /// A price of 0 is free play.
    Coin {
        price: u64,
    },
    Play {
        game: &'static str,
        price: u64,
    },
    Time {
        game: &'static str,
        seconds: u64,
    },
}

impl Books {
    pub(crate) fn enter(&mut self, booking: Booking) {
        let add = |sum: &mut u64, amount: u64| *sum = sum.saturating_add(amount);
        match booking {
            Booking::Coin { price: 0 } => add(&mut self.coins, 1),
            Booking::Coin { price } => {
                add(&mut self.coins, 1);
                add(&mut self.part_credit, 1);
                add(&mut self.credits, self.part_credit / price);
                self.part_credit %= price;
            }
            Booking::Play { game, price } => {
                self.credits = self.credits.saturating_sub((price > 0).into());
                let takings = self.games.entry(game.to_owned()).or_default();
                add(&mut takings.plays, 1);
                add(&mut takings.coins, price);
            }
            Booking::Time { game, seconds } => {
                add(&mut self.games.entry(game.to_owned()).or_default().seconds, seconds);
            }
        }
    }
}

impl Stored for Books {
    const FILE: &'static str = "books.json";

    fn read(text: &str) -> Result<Self, InputError> {
        from_json(text, VERSION)
    }

    fn write(&self) -> String {
        to_json(self, VERSION)
    }
}

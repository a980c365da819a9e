//! The cabinet's credits and bookkeeping.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Date, SharedFile, from_json, to_json};
use crate::console::InputError;

/// The meters that version 1 lacks start at zero.
const VERSION: u64 = 2;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Books {
    credits: u64,
    /// Coins that have not yet been turned into credits.
    part_credit: u64,
    /// The coins that paid for `credits`. Each game that is bought gets its share.
    #[serde(default)]
    credit_coins: u64,
    #[serde(flatten)]
    pub(crate) lifetime: Meter,
    /// The period is `None` until the operator first starts one, so that it equals the lifetime.
    #[serde(default)]
    period: Option<Period>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Period {
    since: Date,
    #[serde(flatten)]
    meter: Meter,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Meter {
    /// The coins through both slots.
    pub(crate) coins: u64,
    #[serde(default)]
    pub(crate) second_slot: u64,
    #[serde(default)]
    pub(crate) service_credits: u64,
    pub(crate) games: BTreeMap<String, Takings>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Takings {
    pub(crate) coins: u64,
    pub(crate) plays: u64,
    pub(crate) seconds: u64,
}

/// So many coins buy so many credits. Neither is 0: free play has no price.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Price {
    pub(crate) coins: u64,
    pub(crate) credits: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    First,
    Second,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Booking {
    Coin(Slot, Option<Price>),
    ServiceCredit,
    ClearCredits,
    Play {
        game: &'static str,
        price: Option<Price>,
    },
    /// A credit that buys more time in the same game.
    Extension {
        game: &'static str,
        price: Price,
    },
    Time {
        game: &'static str,
        seconds: u64,
    },
    NewPeriod(Date),
}

fn add(sum: &mut u64, amount: u64) {
    *sum = sum.saturating_add(amount);
}

impl Meter {
    fn merge(&mut self, other: &Self) {
        self.coins = self.coins.max(other.coins);
        self.second_slot = self.second_slot.max(other.second_slot);
        self.service_credits = self.service_credits.max(other.service_credits);
        for (game, theirs) in &other.games {
            let own = self.games.entry(game.clone()).or_default();
            own.coins = own.coins.max(theirs.coins);
            own.plays = own.plays.max(theirs.plays);
            own.seconds = own.seconds.max(theirs.seconds);
        }
    }
}

impl Books {
    /// Returns the credits, and the coins that do not make one. Coins that were left over are worth what
    /// the price of the moment says, so a change of price strands none.
    pub(crate) fn balance(&self, price: Option<Price>) -> (u64, u64) {
        let Some(Price { coins, credits }) = price else { return (self.credits, 0) };
        let bought = (self.part_credit / coins).saturating_mul(credits);
        (self.credits.saturating_add(bought), self.part_credit % coins)
    }

    /// Returns the meter that can be reset, and the day on which it last was.
    pub(crate) fn period(&self) -> (&Meter, Option<Date>) {
        self.period.as_ref().map_or((&self.lifetime, None), |it| (&it.meter, Some(it.since)))
    }

    fn change_coins(&mut self, price: Price) {
        let (credits, left_over) = self.balance(Some(price));
        add(&mut self.credit_coins, self.part_credit - left_over);
        (self.credits, self.part_credit) = (credits, left_over);
    }

    /// Returns the coins that the credit stood for.
    fn spend_credit(&mut self, price: Price) -> u64 {
        self.change_coins(price);
        let share = self.credit_coins.div_ceil(self.credits.max(1));
        self.credits = self.credits.saturating_sub(1);
        self.credit_coins -= share;
        share
    }

    fn count(&mut self, change: impl Fn(&mut Meter)) {
        change(&mut self.lifetime);
        if let Some(period) = &mut self.period {
            change(&mut period.meter);
        }
    }

    fn count_for(&mut self, game: &str, more: Takings) {
        self.count(|meter| {
            let takings = meter.games.entry(game.to_owned()).or_default();
            add(&mut takings.coins, more.coins);
            add(&mut takings.plays, more.plays);
            add(&mut takings.seconds, more.seconds);
        });
    }
}

impl SharedFile for Books {
    const FILE: &'static str = "books.json";
    type Change = Booking;

    fn read(text: &str) -> Result<Self, InputError> {
        from_json(text, VERSION)
    }

    fn write(&self) -> String {
        to_json(self, VERSION)
    }

    fn apply(&mut self, booking: &Booking) {
        match *booking {
            Booking::Coin(slot, price) => {
                self.count(|meter| {
                    add(&mut meter.coins, 1);
                    add(&mut meter.second_slot, (slot == Slot::Second).into());
                });
                if let Some(price) = price {
                    add(&mut self.part_credit, 1);
                    self.change_coins(price);
                }
            }
            Booking::ServiceCredit => {
                add(&mut self.credits, 1);
                self.count(|meter| add(&mut meter.service_credits, 1));
            }
            Booking::ClearCredits => {
                (self.credits, self.part_credit, self.credit_coins) = (0, 0, 0)
            }
            Booking::Play { game, price } => {
                let coins = price.map_or(0, |price| self.spend_credit(price));
                self.count_for(game, Takings { coins, plays: 1, seconds: 0 });
            }
            Booking::Extension { game, price } => {
                let coins = self.spend_credit(price);
                self.count_for(game, Takings { coins, ..Takings::default() });
            }
            Booking::Time { game, seconds } => {
                self.count_for(game, Takings { seconds, ..Takings::default() });
            }
            Booking::NewPeriod(since) => {
                self.period = Some(Period { since, meter: Meter::default() })
            }
        }
    }

    /// Credits come only into books that are empty, so a restore never gives spent ones back.
    fn merge(&mut self, other: &Self) {
        if *self == Self::default() {
            self.clone_from(other);
        }
        self.lifetime.merge(&other.lifetime);
        match (&mut self.period, &other.period) {
            (Some(own), Some(theirs)) if own.since == theirs.since => {
                own.meter.merge(&theirs.meter)
            }
            (None, Some(theirs)) => self.period = Some(theirs.clone()),
            _ => {}
        }
    }
}

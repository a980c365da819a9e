//! The cabinet's credits and bookkeeping.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Date, SharedFile, from_json, to_json};
use crate::console::{InputError, Options};

/// The meters that versions 1 and 2 lack start at zero.
const VERSION: u64 = 3;
/// The books keep so many days. They go by number and not by age, so a wrong clock erases none.
const DAYS_KEPT: usize = 400;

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
    #[serde(default)]
    days: BTreeMap<Date, Meter>,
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
    /// Each game's takings once more, by mode.
    #[serde(default)]
    modes: BTreeMap<String, BTreeMap<String, Takings>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Takings {
    pub(crate) coins: u64,
    /// The credits that were spent.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) credits: u64,
    pub(crate) plays: u64,
    pub(crate) seconds: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

/// What the books count a game under.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Account {
    game: &'static str,
    mode: &'static str,
}

impl Account {
    pub(crate) fn of(options: &Options) -> Self {
        let mode = if options.weekday().is_some() { "daily" } else { options.mode().id };
        Self { game: options.game.id, mode }
    }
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
    Play(Account, Option<Price>),
    /// A credit that buys more time in the same game.
    Extension(Account, Price),
    Seconds(Account, u64),
    NewPeriod,
}

fn add(sum: &mut u64, amount: u64) {
    *sum = sum.saturating_add(amount);
}

impl Takings {
    /// Joins each of the counts with the other's.
    fn join(&mut self, other: Self, by: fn(u64, u64) -> u64) {
        *self = Self {
            coins: by(self.coins, other.coins),
            credits: by(self.credits, other.credits),
            plays: by(self.plays, other.plays),
            seconds: by(self.seconds, other.seconds),
        };
    }
}

impl Meter {
    fn mode_mut(&mut self, game: &str, mode: &str) -> &mut Takings {
        self.modes.entry(game.to_owned()).or_default().entry(mode.to_owned()).or_default()
    }

    pub(crate) fn modes_of(&self, game: &str) -> impl Iterator<Item = (&String, &Takings)> {
        self.modes.get(game).into_iter().flatten()
    }

    /// Returns the sum of all games, with all the coins that were put in, spent or not.
    pub(crate) fn total(&self) -> Takings {
        let mut sum = Takings::default();
        self.games.values().for_each(|&game| sum.join(game, u64::saturating_add));
        Takings { coins: self.coins, ..sum }
    }

    fn merge(&mut self, other: &Self) {
        self.coins = self.coins.max(other.coins);
        self.second_slot = self.second_slot.max(other.second_slot);
        self.service_credits = self.service_credits.max(other.service_credits);
        for (game, &theirs) in &other.games {
            self.games.entry(game.clone()).or_default().join(theirs, u64::max);
            for (mode, &theirs) in other.modes_of(game) {
                self.mode_mut(game, mode).join(theirs, u64::max);
            }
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

    /// Returns the credit, with the coins that it stood for.
    fn spend_credit(&mut self, price: Price) -> Takings {
        self.change_coins(price);
        let coins = self.credit_coins.div_ceil(self.credits.max(1));
        self.credits = self.credits.saturating_sub(1);
        self.credit_coins -= coins;
        Takings { coins, credits: 1, ..Takings::default() }
    }

    /// Yields each day's meter, oldest first.
    pub(crate) fn days(&self) -> impl Iterator<Item = (Date, &Meter)> {
        self.days.iter().map(|(&day, meter)| (day, meter))
    }

    fn keep_latest_days(&mut self, count: usize) {
        while self.days.len() > count {
            self.days.pop_first();
        }
    }

    fn count(&mut self, day: Date, change: impl Fn(&mut Meter)) {
        change(&mut self.lifetime);
        if let Some(period) = &mut self.period {
            change(&mut period.meter);
        }
        if !self.days.contains_key(&day) {
            self.keep_latest_days(DAYS_KEPT - 1);
        }
        change(self.days.entry(day).or_default());
    }

    fn count_for(&mut self, day: Date, Account { game, mode }: Account, more: Takings) {
        self.count(day, |meter| {
            meter.games.entry(game.to_owned()).or_default().join(more, u64::saturating_add);
            meter.mode_mut(game, mode).join(more, u64::saturating_add);
        });
    }
}

impl SharedFile for Books {
    const FILE: &'static str = "books.json";
    const MAX_BYTES: usize = 4 << 20;
    type Change = (Date, Booking);

    fn read(text: &str) -> Result<Self, InputError> {
        from_json(text, VERSION)
    }

    fn write(&self) -> String {
        to_json(self, VERSION)
    }

    fn apply(&mut self, &(day, booking): &(Date, Booking)) {
        match booking {
            Booking::Coin(slot, price) => {
                self.count(day, |meter| {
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
                self.count(day, |meter| add(&mut meter.service_credits, 1));
            }
            Booking::ClearCredits => {
                (self.credits, self.part_credit, self.credit_coins) = (0, 0, 0)
            }
            Booking::Play(account, price) => {
                let paid = price.map(|price| self.spend_credit(price)).unwrap_or_default();
                self.count_for(day, account, Takings { plays: 1, ..paid });
            }
            Booking::Extension(account, price) => {
                let paid = self.spend_credit(price);
                self.count_for(day, account, paid);
            }
            Booking::Seconds(account, seconds) => {
                self.count_for(day, account, Takings { seconds, ..Takings::default() });
            }
            Booking::NewPeriod => {
                self.period = Some(Period { since: day, meter: Meter::default() })
            }
        }
    }

    /// Credits come only into books that are empty, so a restore never gives spent ones back.
    fn merge(&mut self, other: &Self) {
        if *self == Self::default() {
            self.clone_from(other);
        }
        self.lifetime.merge(&other.lifetime);
        other.days().for_each(|(day, theirs)| self.days.entry(day).or_default().merge(theirs));
        self.keep_latest_days(DAYS_KEPT);
        match (&mut self.period, &other.period) {
            (Some(own), Some(theirs)) if own.since == theirs.since => {
                own.meter.merge(&theirs.meter)
            }
            (None, Some(theirs)) => self.period = Some(theirs.clone()),
            _ => {}
        }
    }
}

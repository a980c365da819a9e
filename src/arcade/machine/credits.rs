//! What a game costs, whether it can be paid for, and the words that say so.

use super::Machine;
use crate::arcade::formats::Price;
use crate::arcade::playing::Launch;
use crate::console::Ending;

impl Machine {
    /// Returns `None` in free play.
    pub(crate) fn price(&self) -> Option<Price> {
        self.data.settings().price().filter(|_| self.venue.takes_coins)
    }

    /// Says what a game costs, in the operator's words if there are any.
    pub(crate) fn price_line(&self) -> Option<String> {
        let (Price { coins, credits }, own) = (self.price()?, &self.data.settings().price_text);
        let coins = format!("{coins} {}", if coins == 1 { "COIN" } else { "COINS" });
        Some(match credits {
            _ if !own.is_empty() => own.clone(),
            1 => format!("{coins} A GAME"),
            _ => format!("{coins}: {credits} GAMES"),
        })
    }

    pub(crate) fn credits(&self) -> u64 {
        self.data.books().balance(self.price()).0
    }

    pub(crate) fn credit_line(&self) -> String {
        let (credits, part) = self.data.books().balance(self.price());
        match self.price() {
            None => "FREE PLAY".to_owned(),
            Some(price) if part > 0 && credits == 0 => format!("CREDIT {part}/{}", price.coins),
            Some(price) if part > 0 => {
                format!("CREDIT {} {part}/{}", credits.min(999), price.coins)
            }
            Some(_) => format!("CREDIT {}", credits.min(999)),
        }
    }

    /// Asks for the coins that are missing to so many credits. Returns `None` if none are.
    pub(crate) fn coin_prompt(&self, needed: u64) -> Option<String> {
        let price = self.price().filter(|_| !self.has_credits(needed))?;
        let (credits, part) = self.data.books().balance(Some(price));
        let missing = (needed - credits).div_ceil(price.credits) * price.coins - part;
        Some(match (missing, credits + part) {
            (1, 0) => "INSERT COIN".to_owned(),
            (_, 0) => format!("INSERT {missing} COINS"),
            (1, _) => "1 MORE COIN".to_owned(),
            _ => format!("{missing} MORE COINS"),
        })
    }

    pub(crate) fn can_pay(&self) -> bool {
        self.has_credits(1)
    }

    pub(crate) fn can_pay_for(&self, launch: &Launch) -> bool {
        self.has_credits(launch.setup.options.players.count())
    }

    pub(crate) fn has_credits(&self, count: u64) -> bool {
        self.price().is_none() || self.credits() >= count
    }

    /// Returns the credits that going on costs: one for more time, or one for each player who has lost.
    pub(crate) fn price_of_going_on(&self) -> u64 {
        let ended = self.session.as_ref().filter(|session| !session.is_live());
        let sides = ended.and_then(|session| session.run.contest()).map(|it| it.sides.0);
        sides
            .map_or(1, |all| all.iter().filter(|it| it.ending == Some(Ending::Lost)).count() as u64)
    }
}

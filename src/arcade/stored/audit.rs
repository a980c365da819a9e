//! Whether a ranked record is a game that the arcade would have ranked. It runs the dealers, which
//! takes time, so only `replay --verify` asks.

use super::{Date, Ranking, Record};
use crate::arcade::Plan;
use crate::console::{InputError, Options, Player, Players, Reckoning, Role, Setup, require};

/// Under rules of version 1, a daily challenge of these games may be the first release's: the day's
/// seed with the usual options.
const FIRST_DAILIES: [&str; 4] = ["bananas", "colorsort", "hexaflare", "pinstrike"];

impl Record {
    /// `reckoning` is what [`Record::judge`] has found. An unranked record may hold any deals.
    pub(crate) fn audit(&self, reckoning: Reckoning) -> Result<(), InputError> {
        match self.ranking {
            Ranking::Unranked => return Ok(()),
            Ranking::Ranked => require(
                self.options.weekday().is_none(),
                "it is ranked, but is practice at a daily challenge",
            )?,
            Ranking::Daily(day) => self.audit_daily(day)?,
        }
        require(!self.options.house_rules(), "it is ranked, but has house rules")?;
        require(!self.has_file, "it is ranked, but plays a user's file")?;
        require(!reckoning.standing.practice, "it is ranked, but has a rewind or a continue")?;
        let setup = Setup::new(self.options.clone(), self.seed);
        let checked = self.game.check_deals(&setup, &self.log);
        checked.map_err(|bad| InputError::at(self.first_move_line + bad.index, bad.cause))
    }

    fn audit_daily(&self, day: Date) -> Result<(), InputError> {
        let info = self.game.info;
        let Setup { options, seed, .. } =
            Plan::daily(self.game, day, self.ranking, Player::Person).setup;
        let challenge = format!("the daily challenge of {day}");
        require(self.seed == seed, &format!("{challenge} has another seed"))?;
        require(self.options.players == Players::One, &format!("{challenge} is for one player"))?;
        let may_be_old = self.log.rules_version == 1 && FIRST_DAILIES.contains(&info.id);
        require(
            play_alike(&self.options, &options)
                || (may_be_old && play_alike(&self.options, &info.options_for(None))),
            &format!("{challenge} has other options"),
        )
    }
}

/// Two games' options differ in nothing but comforts and habits.
fn play_alike(own: &Options, other: &Options) -> bool {
    own.iter().all(|(spec, value)| {
        matches!(spec.role, Role::Comfort | Role::Habit(_)) || value == other.word(spec.key)
    })
}

//! Checks that a ranked record is a game that the arcade would have ranked. This runs the dealers,
//! which takes time, so only `replay --verify` does it.

use super::{Date, Ranking, Record};
use crate::console::{InputError, MatchResult, OptionKind, Options, Players, require};

/// Released dailies before this day, 28 December 2026, were played in the game's first ranked mode.
const FIRST_DAY_IN_THE_DAILY_MODE: Date = Date(20_815);

impl Record {
    /// `match_result` is what [`Record::judge`] has found. An unranked record may hold any deals.
    pub(crate) fn audit(&self, match_result: MatchResult) -> Result<(), InputError> {
        match self.ranking {
            Ranking::Unranked => return Ok(()),
            Ranking::Ranked | Ranking::Event(..) => require(
                self.options.weekday().is_none(),
                "it is ranked, but is practice at a daily challenge",
            )?,
            Ranking::Daily(day) => self.audit_daily(day)?,
        }
        let is_fair = self.options.changed().all(|(spec, _)| match spec.kind {
            OptionKind::Rule | OptionKind::Handicap => false,
            OptionKind::Tier => self.options.mode().option(spec.key).is_some(),
            OptionKind::Rival | OptionKind::Habit(_) | OptionKind::Comfort => true,
        });
        require(is_fair, "it is ranked, but has house rules")?;
        require(!self.options.lacks_a_partner(), "it is ranked, but only pairs are in this mode")?;
        require(!self.has_file, "it is ranked, but plays a user's file")?;
        require(!match_result.standing.practice, "it is ranked, but has a rewind or a continue")?;
        let checked = self.setup().check_deals(&self.log);
        checked.map_err(|bad| InputError::at(self.first_move_line + bad.index, bad.cause))
    }

    fn audit_daily(&self, day: Date) -> Result<(), InputError> {
        let challenge = format!("the daily challenge of {day}");
        require(self.seed == day.seed(), &format!("{challenge} has another seed"))?;
        require(self.options.players == Players::One, &format!("{challenge} is for one player"))?;
        let (mode, weekday) = (self.options.mode(), self.options.weekday());
        let is_in_first_mode = self.game.ranked_modes().next() == Some(mode);
        let is_fitting = match weekday {
            Some(weekday) if weekday != day.weekday() => false,
            Some(weekday) => {
                mode == Options::daily(self.game, weekday).mode()
                    || (is_in_first_mode && day < FIRST_DAY_IN_THE_DAILY_MODE)
            }
            // The first release dealt the day's seed with the usual options, and had no daily for a
            // game with files of levels.
            None => {
                is_in_first_mode && self.log.rules_version == 1 && self.game.level_files.is_none()
            }
        };
        require(is_fitting, &format!("{challenge} has other options"))
    }
}

//! Describes one option of a game, or one setting of the machine: its name, the values that it
//! takes, and what it means for the high scores.

use crate::console::base::{InputError, quoted};
use crate::console::players::Seat;
use crate::console::ui::cursor;

#[derive(Debug)]
pub(crate) struct OptionSpec {
    pub(crate) key: &'static str,
    /// The label is its name in a menu.
    pub(crate) label: &'static str,
    /// One sentence of at most 88 characters explains it in a menu and in `--help`.
    pub(crate) about: &'static str,
    pub(crate) values: Values,
    pub(crate) default: &'static str,
    pub(crate) kind: OptionKind,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Values {
    Words(&'static [&'static str]),
    /// The values run from the first number to the second, both included.
    Numbers(u32, u32),
    /// The values run from the first number to the second, in steps of the third.
    Steps(u32, u32, u32),
    /// The values are [`Values::AUTO`], which leaves the number to the game, and then such a range.
    AutoOr(u32, u32),
    /// The values run from 1 to `most`, but a menu stops at `offered`.
    Count {
        most: u32,
        offered: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OptionKind {
    /// A game is not ranked while a rule is off its default.
    Rule,
    /// Each value of a tier has a score table of its own.
    Tier,
    /// The computer's strength in a duel, which is chosen as the players sit down.
    Rival,
    /// A rule that helps one side of a duel, and is chosen as the players sit down.
    Handicap,
    /// How one seat likes to play. The game may change a habit in play, and the arcade remembers it.
    Habit(Seat),
    /// A comfort changes nothing that is scored.
    Comfort,
}

pub(crate) const DAYS_A_WEEK: usize = 7;

/// Every game with a daily mode has this option, which no menu offers. With it set, the rules play
/// a set of three to five minutes that has an ending and gets harder through the week.
pub(crate) const WEEKDAY: OptionSpec = OptionSpec {
    key: "weekday",
    label: "WEEKDAY",
    about: "Plays a set like the daily challenge's: 1 is Monday's. --daily sets it.",
    values: Values::AutoOr(1, DAYS_A_WEEK as u32),
    default: Values::AUTO,
    kind: OptionKind::Comfort,
};

impl OptionSpec {
    /// Returns the value that `text` names in any letter case, as this option spells it.
    pub(crate) fn parse(&self, text: &str) -> Result<String, InputError> {
        let index = self.values.index_of(text).ok_or_else(|| {
            let (key, takes) = (self.key, self.values.describe());
            InputError::new(format!("{key} cannot be {}; it takes {takes}", quoted(text)))
        })?;
        Ok(self.values.text(index))
    }

    /// Returns the value `by` places from `value` in a menu, wrapping round the ends.
    pub(crate) fn turn(&self, value: &str, by: i32) -> String {
        let index = self.values.index_of(value).unwrap_or(0);
        self.values.text(cursor::wrap(index as usize, by, self.values.offered() as usize) as u32)
    }
}

impl Values {
    pub(crate) const AUTO: &str = "auto";
    pub(crate) const SWITCH: Self = Self::Words(&["off", "on"]);

    /// Returns how many values a menu offers.
    pub(crate) fn offered(&self) -> u32 {
        match *self {
            Self::Words(words) => words.len() as u32,
            Self::Numbers(low, high) => high - low + 1,
            Self::Steps(low, high, step) => (high - low) / step + 1,
            Self::AutoOr(low, high) => high - low + 2,
            Self::Count { offered, .. } => offered,
        }
    }

    pub(crate) fn text(&self, index: u32) -> String {
        match *self {
            Self::Words(words) => words[index as usize].to_owned(),
            Self::Numbers(low, _) => (low + index).to_string(),
            Self::Steps(low, _, step) => (low + index * step).to_string(),
            Self::AutoOr(..) if index == 0 => Self::AUTO.to_owned(),
            Self::AutoOr(low, _) => (low + index - 1).to_string(),
            Self::Count { .. } => (1 + index).to_string(),
        }
    }

    pub(crate) fn index_of(&self, text: &str) -> Option<u32> {
        match *self {
            Self::Words(words) => {
                words.iter().position(|word| word.eq_ignore_ascii_case(text)).map(|i| i as u32)
            }
            Self::AutoOr(..) if text.eq_ignore_ascii_case(Self::AUTO) => Some(0),
            Self::AutoOr(low, high) => Some(Self::Numbers(low, high).index_of(text)? + 1),
            Self::Numbers(low, high) => text
                .parse()
                .ok()
                .filter(|number| (low..=high).contains(number))
                .map(|n: u32| n - low),
            Self::Steps(low, high, step) => {
                let offset = Self::Numbers(low, high).index_of(text)?;
                offset.is_multiple_of(step).then_some(offset / step)
            }
            Self::Count { most, .. } => Self::Numbers(1, most).index_of(text),
        }
    }

    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Words(words) => words.join(", "),
            Self::Numbers(low, high) => format!("{low} to {high}"),
            Self::Steps(low, high, step) => format!("{low} to {high} in steps of {step}"),
            Self::AutoOr(low, high) => format!("{}, or {low} to {high}", Self::AUTO),
            Self::Count { most, .. } => format!("1 to {most}"),
        }
    }
}

//! A game's options as data. The options screen, `--set`, `--help` and records all read this table.

use super::{InputError, Players, Seat, cursor, quoted};

#[derive(Debug)]
pub(crate) struct OptionSpec {
    pub(crate) key: &'static str,
    /// Its name on the options screen.
    pub(crate) label: &'static str,
    /// One sentence of at most 88 characters, for that screen and `--help`.
    pub(crate) about: &'static str,
    pub(crate) values: Values,
    pub(crate) default: &'static str,
    pub(crate) role: Role,
}

#[derive(Debug)]
pub(crate) enum Values {
    Words(&'static [&'static str]),
    /// From the first to the second, both included.
    Numbers(u32, u32),
    /// The same, after [`Values::AUTO`], which leaves the number to the game.
    AutoOr(u32, u32),
    /// From 1 to the number, of which a menu offers as many as the other options allow.
    Count(u32, fn(&Options) -> u32),
}

/// What an option means for the high scores.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Role {
    /// Each value has a table of its own. A game has at most one such option.
    Table,
    /// Under the other options for which this holds, each value has a table of its own too.
    /// Elsewhere it is a rule.
    Tier(fn(&Options) -> bool),
    /// See [`WEEKDAY`]. No menu offers it.
    Daily,
    /// Off its default, the game is not ranked.
    Rule,
    /// How well the computer plays a duel. It is chosen as the players sit down.
    Rival,
    /// So is this help for one side, which is a rule.
    Handicap,
    /// How one seat likes to play. It is a comfort, which the game may change in play.
    Habit(Seat),
    /// It changes nothing that is scored.
    Comfort,
}

impl Role {
    pub(crate) fn is_for_a_duel(self) -> bool {
        matches!(self, Self::Rival | Self::Handicap)
    }
}

pub(crate) const DAYS_A_WEEK: usize = 7;

/// A game with this among its options has a daily challenge: a set of three to five minutes, with
/// an ending, that gets harder through the week.
pub(crate) const WEEKDAY: OptionSpec = OptionSpec {
    key: "weekday",
    label: "WEEKDAY",
    about: "Plays a set like the daily challenge's: 1 is Monday's. --daily sets it.",
    values: Values::AutoOr(1, DAYS_A_WEEK as u32),
    default: Values::AUTO,
    role: Role::Daily,
};

impl Values {
    pub(crate) const AUTO: &str = "auto";

    pub(crate) fn offered(&self, options: &Options) -> u32 {
        match *self {
            Self::Words(words) => words.len() as u32,
            Self::Numbers(low, high) => high - low + 1,
            Self::AutoOr(low, high) => high - low + 2,
            Self::Count(_, offered) => offered(options),
        }
    }

    pub(crate) fn text(&self, index: u32) -> String {
        match *self {
            Self::Words(words) => words[index as usize].to_owned(),
            Self::Numbers(low, _) => (low + index).to_string(),
            Self::AutoOr(..) if index == 0 => Self::AUTO.to_owned(),
            Self::AutoOr(low, _) => (low + index - 1).to_string(),
            Self::Count(..) => (1 + index).to_string(),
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
            Self::Count(most, _) => Self::Numbers(1, most).index_of(text),
        }
    }

    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Words(words) => words.join(", "),
            Self::Numbers(low, high) => format!("{low} to {high}"),
            Self::AutoOr(low, high) => format!("{}, or {low} to {high}", Self::AUTO),
            Self::Count(most, _) => format!("1 to {most}"),
        }
    }
}

/// A valid value for each option of one game.
#[derive(Debug, Clone)]
pub(crate) struct Options {
    specs: &'static [OptionSpec],
    /// For each option the value that was set, if any.
    chosen: Vec<Option<String>>,
    pub(crate) players: Players,
}

impl Options {
    pub(crate) fn defaults(specs: &'static [OptionSpec]) -> Self {
        Self { specs, chosen: vec![None; specs.len()], players: Players::One }
    }

    /// Sets an option from `KEY=VALUE`.
    pub(crate) fn assign(&mut self, pair: &str) -> Result<(), InputError> {
        let (key, value) = pair
            .split_once('=')
            .ok_or_else(|| InputError::new(format!("{} is not KEY=VALUE", quoted(pair))))?;
        self.set(key.trim(), value.trim())
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), InputError> {
        let place = self.place(key).ok_or_else(|| {
            let keys: Vec<_> = self.specs.iter().map(|spec| spec.key).collect();
            InputError::new(format!("no option {}; there are {}", quoted(key), keys.join(", ")))
        })?;
        let OptionSpec { key, values, .. } = &self.specs[place];
        let index = values.index_of(value).ok_or_else(|| {
            InputError::new(format!(
                "{key} cannot be {}; it takes {}",
                quoted(value),
                values.describe()
            ))
        })?;
        self.chosen[place] = Some(values.text(index));
        Ok(())
    }

    /// Moves an option `by` values along, round the ends.
    pub(crate) fn turn(&mut self, key: &str, by: i32) {
        let Some(place) = self.place(key) else { return };
        let spec = &self.specs[place];
        let index = spec.values.index_of(self.word(key)).unwrap_or(0);
        let index = cursor::wrap(index as usize, by, spec.values.offered(self) as usize);
        let value = spec.values.text(index as u32);
        self.chosen[place] = (value != spec.default).then_some(value);
        self.keep_to_offer();
    }

    /// Puts back to its default any option that is beyond what a menu offers.
    pub(crate) fn keep_to_offer(&mut self) {
        for (place, spec) in self.specs.iter().enumerate() {
            if spec.values.index_of(self.word(spec.key)) >= Some(spec.values.offered(self)) {
                self.chosen[place] = None;
            }
        }
    }

    /// The value of an option that the game declares.
    pub(crate) fn word(&self, key: &str) -> &str {
        let place = self.place(key).expect("a game reads only the options that it declares");
        self.chosen[place].as_deref().unwrap_or(self.specs[place].default)
    }

    /// The value of an option that the game declares as numbers.
    pub(crate) fn number(&self, key: &str) -> u32 {
        self.word(key).parse().expect("a game reads only its numeric options as numbers")
    }

    /// `None` for a word among numbers, such as [`Values::AUTO`].
    pub(crate) fn number_if_any(&self, key: &str) -> Option<u32> {
        self.word(key).parse().ok()
    }

    /// What the option's word means to the game: `meanings` are in the order of its words.
    pub(crate) fn pick<T: Copy, const N: usize>(&self, key: &str, meanings: [T; N]) -> T {
        let values = self.place(key).map(|place| &self.specs[place].values);
        let fitting = values.filter(|values| values.offered(self) as usize == N);
        let index = fitting.and_then(|values| values.index_of(self.word(key)));
        meanings[index.expect("a game gives each word of its option a meaning") as usize]
    }

    /// Whether someone asked for this value, even if it is the default.
    pub(crate) fn was_set(&self, key: &str) -> bool {
        self.place(key).is_some_and(|place| self.chosen[place].is_some())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        self.specs.iter().map(|spec| (spec, self.word(spec.key)))
    }

    /// Whether a rule is off its default, which keeps a game out of the high scores.
    pub(crate) fn house_rules(&self) -> bool {
        let is_rule = |spec: &OptionSpec| match spec.role {
            Role::Rule | Role::Handicap => true,
            Role::Tier(applies) => !applies(self),
            Role::Table | Role::Daily | Role::Rival | Role::Habit(_) | Role::Comfort => false,
        };
        self.iter().any(|(spec, value)| is_rule(spec) && value != spec.default)
    }

    /// The tier, if that is off its default and has a table of its own.
    pub(crate) fn tier(&self) -> Option<&str> {
        let counts = |spec: &OptionSpec| matches!(spec.role, Role::Tier(applies) if applies(self));
        self.iter()
            .find(|(spec, value)| counts(spec) && *value != spec.default)
            .map(|(_, tier)| tier)
    }

    /// In a daily challenge, its day of the week: Monday is 0.
    pub(crate) fn weekday(&self) -> Option<usize> {
        self.place(WEEKDAY.key)?;
        self.number_if_any(WEEKDAY.key).map(|day| day as usize - 1)
    }

    fn place(&self, key: &str) -> Option<usize> {
        self.specs.iter().position(|spec| spec.key.eq_ignore_ascii_case(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn spec(key: &'static str, values: Values, default: &'static str) -> OptionSpec {
        OptionSpec { key, label: key, about: "", values, default, role: Role::Rule }
    }
    const SPECS: &[OptionSpec] = &[
        spec("mode", Values::Words(&["calm", "wild"]), "calm"),
        spec("size", Values::Numbers(2, 4), "3"),
    ];

    #[test]
    fn values_are_read_in_any_case_and_turn_round_the_ends() {
        let mut options = Options::defaults(SPECS);
        options.assign("MODE = Wild").unwrap();
        options.turn("size", 2);
        assert_eq!((options.word("mode"), options.number("size")), ("wild", 2));
    }

    #[test]
    fn a_wrong_option_says_what_would_be_right() {
        let refusal = |pair| Options::defaults(SPECS).assign(pair).unwrap_err().to_string();
        assert_eq!(refusal("size=5"), "size cannot be \"5\"; it takes 2 to 4");
        assert_eq!(refusal("pace=1"), "no option \"pace\"; there are mode, size");
        assert_eq!(refusal("size"), "\"size\" is not KEY=VALUE");
    }
}

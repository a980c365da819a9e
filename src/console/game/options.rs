//! The choices that a game is started with: its mode, its options and its number of players.

use super::{Engine, GameInfo, Levels, Matchup, Mode, OptionKind, OptionSpec, WEEKDAY};
use crate::console::base::{InputError, quoted};
use crate::console::players::{Players, Seat};

/// Every value in it is valid for its game.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) game: &'static GameInfo,
    mode: &'static Mode,
    /// The values that someone has set, by key. Those of other modes stay, for when the mode is turned back.
    chosen: Vec<(&'static str, String)>,
    pub(crate) players: Players,
    /// The game is played on a cabinet. No record says so: its moves carry what the credit bought.
    pub(crate) on_credit: bool,
}

impl Options {
    pub(crate) fn new(game: &'static GameInfo, mode: &'static Mode) -> Self {
        Self { game, mode, chosen: Vec::new(), players: Players::One, on_credit: false }
    }

    pub(crate) fn defaults(game: &'static GameInfo) -> Self {
        Self::new(game, game.default_mode())
    }

    /// Returns a cabinet's options in the first of these modes that is on offer: the picked one, the
    /// game's default, or any.
    pub(crate) fn for_cabinet(
        game: &'static GameInfo,
        offer: &[&'static Mode],
        picked: Option<&'static Mode>,
    ) -> Self {
        let default = game.default_ranked_mode();
        let mut wanted = picked.into_iter().chain([default]).chain(offer.iter().copied());
        let mode = wanted.find(|mode| offer.contains(mode)).unwrap_or(default);
        Self { on_credit: true, ..Self::new(game, mode) }
    }

    /// Returns the defaults in the first mode that plays a user's file of levels.
    pub(crate) fn for_file(game: &'static GameInfo) -> Self {
        Self::new(game, game.modes.iter().find(|mode| mode.takes_file).unwrap_or(&game.modes[0]))
    }

    /// Returns the options of the daily challenge on a day of the week, where Monday is 0.
    pub(crate) fn daily(game: &'static GameInfo, weekday: usize) -> Self {
        let mode = game.daily_mode().unwrap_or(game.default_mode());
        Self { chosen: vec![(WEEKDAY.key, (weekday + 1).to_string())], ..Self::new(game, mode) }
    }

    /// Assigns `KEY=VALUE` pairs. If none names the mode and this one does not suit them, the mode
    /// becomes the first that `can_play` and that uses the most of them.
    pub(crate) fn request(
        mut self,
        pairs: &[String],
        can_play: impl Fn(&Mode) -> bool,
    ) -> Result<Self, InputError> {
        pairs.iter().try_for_each(|pair| self.assign(pair))?;
        let keys = pairs.iter().filter_map(|pair| Some(pair.split_once('=')?.0.trim()));
        if keys.into_iter().any(|key| key.eq_ignore_ascii_case(self.game.mode_key)) {
            return Ok(self);
        }
        let misfits = |mode: &&Mode| {
            let is_unused = |(key, _): &&(&str, String)| mode.option(key).is_none();
            let is_past_offer = |spec: &&OptionSpec| self.is_past_offer(spec);
            let is_wrong_day = self.weekday().is_some() && !mode.is_daily;
            let unused = self.chosen.iter().filter(is_unused).count();
            (
                !can_play(mode),
                is_wrong_day,
                unused,
                mode.options.iter().filter(is_past_offer).count(),
            )
        };
        if misfits(&self.mode) != (false, false, 0, 0) {
            self.mode = self.game.modes.iter().min_by_key(misfits).unwrap_or(self.mode);
        }
        Ok(self)
    }

    pub(crate) fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub(crate) fn set_mode(&mut self, mode: &'static Mode) {
        self.mode = mode;
        self.keep_to_offer();
    }

    /// Changes to the mode's [stand-in](Mode::stand_in), if this game needs one.
    pub(crate) fn use_stand_in(&mut self) {
        if self.on_credit || self.players == Players::Two {
            self.mode = self.game.stand_in_for(self.mode);
        }
    }

    /// Returns the game's own value for the mode; see [`Mode::variant`].
    pub(crate) fn variant<T: Copy + 'static>(&self) -> T {
        let variant: &dyn std::any::Any = self.mode.variant;
        *variant.downcast_ref().expect("all of a game's modes have one type of variant")
    }

    /// A day's set is played by the daily mode's engine, whichever mode is named.
    pub(crate) fn engine(&self) -> Engine {
        self.weekday().and(self.game.daily_mode()).unwrap_or(self.mode).engine
    }

    pub(crate) fn matchup(&self) -> Matchup {
        if self.weekday().is_some() { Matchup::Turns } else { self.mode.matchup }
    }

    pub(crate) fn is_duel(&self) -> bool {
        self.matchup() == Matchup::Duel
    }

    /// True if two people play one game together.
    pub(crate) fn is_team(&self) -> bool {
        self.matchup() == Matchup::Team && self.players == Players::Two
    }

    /// True if one person plays a mode that ranks only pairs.
    pub(crate) fn lacks_a_partner(&self) -> bool {
        self.matchup() == Matchup::Team && self.players == Players::One
    }

    /// Returns the seats that have a score of their own. A team's score is the first seat's.
    pub(crate) fn scoring_seats(&self) -> &'static [Seat] {
        if self.is_team() { &[Seat::One] } else { self.players.seats() }
    }

    pub(crate) fn levels(&self) -> Option<&'static Levels> {
        self.game.levels.as_ref().filter(|_| self.mode.has_levels && self.weekday().is_none())
    }

    /// Returns the name of what is played, such as `classic-2`: the mode, and the tier if that is off its default.
    pub(crate) fn name(&self) -> String {
        let is_tier = |&(spec, value): &(&OptionSpec, &str)| {
            spec.kind == OptionKind::Tier && value != spec.default
        };
        let id = self.mode.id;
        self.iter().find(is_tier).map_or(id.to_owned(), |(_, tier)| format!("{id}-{tier}"))
    }

    /// Sets an option from `KEY=VALUE`.
    pub(crate) fn assign(&mut self, pair: &str) -> Result<(), InputError> {
        let (key, value) = pair
            .split_once('=')
            .ok_or_else(|| InputError::new(format!("{} is not KEY=VALUE", quoted(pair))))?;
        self.set(key.trim(), value.trim())
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), InputError> {
        let game = self.game;
        if key.eq_ignore_ascii_case(game.mode_key) {
            self.mode = game.mode(value).ok_or_else(|| {
                let (key, takes) = (game.mode_key, game.mode_ids());
                InputError::new(format!("{key} cannot be {}; it takes {takes}", quoted(value)))
            })?;
            return Ok(());
        }
        let spec = self.spec(key).ok_or_else(|| {
            let keys = game.options().into_iter().map(|spec| spec.key);
            let keys: Vec<_> = [game.mode_key].into_iter().chain(keys).collect();
            InputError::new(format!("no option {}; there are {}", quoted(key), keys.join(", ")))
        })?;
        let value = spec.parse(value)?;
        self.unset(spec.key);
        self.chosen.push((spec.key, value));
        Ok(())
    }

    /// Takes over the habits that are chosen in `other`, which are options of the same game.
    pub(crate) fn adopt_habits(&mut self, other: &Self) {
        for (spec, value) in other.changed() {
            if let OptionKind::Habit(_) = spec.kind {
                self.unset(spec.key);
                self.chosen.push((spec.key, value.to_owned()));
            }
        }
    }

    pub(super) fn unset(&mut self, key: &str) {
        self.chosen.retain(|&(own, _)| own != key);
    }

    /// Moves an option `by` values along, round the ends.
    pub(crate) fn turn(&mut self, spec: &OptionSpec, by: i32) {
        let value = spec.turn(self.word(spec.key), by);
        self.unset(spec.key);
        self.chosen.extend((value != spec.default).then_some((spec.key, value)));
    }

    /// Puts the mode's own options back to their defaults.
    pub(crate) fn reset(&mut self) {
        self.mode.options.iter().for_each(|spec| self.unset(spec.key));
    }

    /// Forgets the options of other modes, so that they can neither change a game nor unrank it.
    pub(crate) fn drop_unused(&mut self) {
        self.chosen.retain(|&(key, _)| key == WEEKDAY.key || self.mode.option(key).is_some());
    }

    fn is_past_offer(&self, spec: &OptionSpec) -> bool {
        spec.values.index_of(self.word(spec.key)) >= Some(spec.values.offered())
    }

    /// Puts back to its default any option that is beyond what a menu offers.
    pub(crate) fn keep_to_offer(&mut self) {
        for spec in self.mode.options {
            if self.is_past_offer(spec) {
                self.unset(spec.key);
            }
        }
    }

    fn spec(&self, key: &str) -> Option<&'static OptionSpec> {
        let mut all = [self.mode].into_iter().chain(self.game.modes);
        let is_weekday = key.eq_ignore_ascii_case(WEEKDAY.key) && self.game.daily_mode().is_some();
        all.find_map(|mode| mode.option(key)).or(is_weekday.then_some(&WEEKDAY))
    }

    fn chosen(&self, key: &str) -> Option<&str> {
        self.chosen.iter().find(|&&(own, _)| own == key).map(|(_, value)| value.as_str())
    }

    fn declared(&self, key: &str) -> &'static OptionSpec {
        self.spec(key).expect("a game reads only the options that it declares")
    }

    pub(crate) fn word(&self, key: &str) -> &str {
        self.chosen(key).unwrap_or_else(|| self.declared(key).default)
    }

    pub(crate) fn number(&self, key: &str) -> u32 {
        self.number_if_any(key).expect("a game reads only its numeric options as numbers")
    }

    /// Returns `None` for a word among numbers, such as [`Values::AUTO`](super::Values::AUTO).
    pub(crate) fn number_if_any(&self, key: &str) -> Option<u32> {
        self.word(key).parse().ok()
    }

    /// Returns what the option's word means to the game. `meanings` are in the order of its words.
    pub(crate) fn pick<T: Copy, const N: usize>(&self, key: &str, meanings: [T; N]) -> T {
        let index = self.declared(key).values.index_of(self.word(key));
        meanings[index.unwrap_or(0) as usize]
    }

    /// True if someone asked for this option's value, even if that is the default.
    pub(crate) fn was_set(&self, key: &str) -> bool {
        self.chosen(key).is_some()
    }

    /// Yields the mode's own options with their values.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        self.mode.options.iter().map(|spec| (spec, self.word(spec.key)))
    }

    /// Yields the options of any mode that are off their defaults, with their values.
    pub(crate) fn changed(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        let all = self.game.options().into_iter().map(|spec| (spec, self.word(spec.key)));
        all.filter(|(spec, value)| *value != spec.default)
    }

    /// Yields the pairs from which [`Options::set`] makes these options again.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let changed = self.changed().map(|(spec, value)| (spec.key, value));
        [(self.game.mode_key, self.mode.id)].into_iter().chain(changed)
    }

    /// True if one of the mode's rules is off its default, which keeps a game out of the high scores.
    pub(crate) fn has_house_rules(&self) -> bool {
        let is_rule = |kind| matches!(kind, OptionKind::Rule | OptionKind::Handicap);
        self.iter().any(|(spec, value)| is_rule(spec.kind) && value != spec.default)
    }

    /// Returns a daily challenge's day of the week, where Monday is 0.
    pub(crate) fn weekday(&self) -> Option<usize> {
        self.chosen(WEEKDAY.key)?.parse::<usize>().ok().map(|day| day - 1)
    }
}

//! A player's progress in every game. A kiosk keeps none.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::stars::Set;
use super::streak::DayOrder;
use super::{
    Bests, Clearance, DailyTry, Date, Entry, Indexed, LocalTime, Record, SetContents, SharedFile,
    from_json,
};
use crate::console::{GameInfo, InputError, MOST_STARS, Medal, Options, require};

/// The fields that earlier versions lack have defaults.
const VERSION: u64 = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// The initials that were last entered.
    pub(crate) initials: Option<String>,
    pub(super) games: BTreeMap<String, Progress>,
    /// This order is of the days on which any challenge was played.
    #[serde(default)]
    pub(super) daily_order: DayOrder,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The mode that was last chosen, and the options that are off their defaults.
    options: BTreeMap<String, String>,
    pub(crate) lifetime: Lifetime,
    pub(crate) sets: BTreeMap<String, Set>,
    /// The one try of each day on which the daily challenge was played.
    pub(crate) dailies: BTreeMap<Date, DailyTry>,
    pub(super) daily_order: DayOrder,
    /// The day on which each medal was first earned, by its id.
    medals: BTreeMap<String, Date>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lifetime {
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) seconds: u64,
    /// The highest stage of a ranked game.
    pub(crate) furthest: u32,
}

#[derive(Clone)]
pub(crate) enum ProfileChange {
    Initials(String),
    Game(&'static str, ProgressChange),
}

#[derive(Clone)]
pub(crate) enum ProgressChange {
    Options(Options),
    /// These figures are added to those so far.
    Lifetime(Lifetime),
    Began {
        set: String,
        name: String,
        /// Only a user's set keeps the moment.
        at: Option<i64>,
    },
    Reached {
        set: String,
        level: u32,
    },
    Cleared(Box<Clearance>),
    /// A user's set has been opened or saved.
    Opened(SetContents),
    /// The content key of the level in which a run, by its id, was played.
    RunIdentified(String, u64),
    /// The day's try has ended.
    Daily {
        day: Date,
        result: DailyTry,
        today: Date,
    },
    ClockSetBack(LocalTime),
    Medal {
        id: &'static str,
        day: Date,
    },
}

impl Profile {
    pub(crate) fn of(&self, info: &GameInfo) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.games.get(info.id).unwrap_or(&NONE)
    }

    pub(crate) fn all_bests(&self) -> impl Iterator<Item = &Bests> {
        self.games.values().flat_map(Progress::all_bests)
    }

    /// Counts the levels that have been cleared, or cleared better, since the `earlier` profile.
    pub(crate) fn levels_better_than(&self, earlier: &Self) -> usize {
        let mut count = 0;
        for (game, progress) in &self.games {
            for (id, set) in &progress.sets {
                let old = |&level| earlier.games.get(game)?.bests(id, level);
                count += set.levels.iter().filter(|&(level, it)| old(level) != Some(it)).count();
            }
        }
        count
    }

    pub(crate) fn daily_count(&self) -> usize {
        self.games.values().map(|progress| progress.dailies.len()).sum()
    }

    /// True if another try has given the day a result that nothing can replace.
    pub(crate) fn has_other_result(&self, game: &str, day: Date, own: &DailyTry) -> bool {
        let result = self.games.get(game).and_then(|progress| progress.final_try(day));
        result.is_some_and(|result| !result.is_same_as(own))
    }
}

impl Progress {
    /// Returns the options that were last chosen. One that the game no longer takes is at its default.
    pub(crate) fn options(&self, game: &'static GameInfo) -> Options {
        let mut options = Options::defaults(game);
        self.options.iter().for_each(|(key, value)| drop(options.set(key, value)));
        options.keep_to_offer();
        options
    }

    pub(crate) fn earned_on(&self, medal: &Medal) -> Option<Date> {
        self.medals.get(medal.id).copied()
    }

    /// Yields the game's medals that have been earned, each with its day.
    pub(crate) fn medals(&self, game: &GameInfo) -> impl Iterator<Item = (&'static Medal, Date)> {
        game.medals.all.iter().filter_map(|&medal| Some((medal, self.earned_on(medal)?)))
    }

    fn add_medal(&mut self, id: &str, day: Date) {
        let first = self.medals.entry(id.to_owned()).or_insert(day);
        *first = day.min(*first);
    }

    fn add(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Options(options) => {
                self.options = options.pairs().map(|(key, it)| (key.into(), it.into())).collect();
            }
            ProgressChange::Lifetime(more) => {
                let all = &mut self.lifetime;
                all.games = all.games.saturating_add(more.games);
                all.wins = all.wins.saturating_add(more.wins);
                all.seconds = all.seconds.saturating_add(more.seconds);
                all.furthest = all.furthest.max(more.furthest);
            }
            ProgressChange::Began { set, name, at } => {
                let set = self.sets.entry(set.clone()).or_default();
                (set.name, set.played) = (name.clone(), *at);
            }
            ProgressChange::Reached { set, level } => {
                self.sets.entry(set.clone()).or_default().place = Some(*level);
            }
            ProgressChange::Cleared(clearance) => self.clear_level(clearance),
            ProgressChange::Opened(contents) => self.gather_stars(contents),
            ProgressChange::RunIdentified(run, content) => self.identify_run(run, *content),
            ProgressChange::Daily { day, result, today } => self.file_try(*day, *result, *today),
            ProgressChange::ClockSetBack(now) => self.reopen_days_ahead_of(*now),
            ProgressChange::Medal { id, day } => self.add_medal(id, *day),
        }
    }

    fn merge(&mut self, other: &Self) {
        let (own, theirs) = (&mut self.lifetime, other.lifetime);
        own.games = own.games.max(theirs.games);
        own.wins = own.wins.max(theirs.wins);
        own.seconds = own.seconds.max(theirs.seconds);
        own.furthest = own.furthest.max(theirs.furthest);
        if self.options.is_empty() {
            self.options.clone_from(&other.options);
        }
        self.merge_dailies(other);
        self.merge_stars(other);
        other.medals.iter().for_each(|(id, &day)| self.add_medal(id, day));
    }
}

impl SharedFile for Profile {
    const FILE: &'static str = "profile.json";
    /// A million cleared levels fit: every published cave on every level, six times over.
    const MAX_BYTES: usize = 256 << 20;
    type Change = ProfileChange;

    fn read(text: &str) -> Result<Self, InputError> {
        let profile: Self = from_json(text, VERSION)?;
        for bests in profile.all_bests() {
            require((1..=MOST_STARS).contains(&bests.stars), "a level has one to three stars")?;
            require(bests.run.as_deref().is_none_or(Entry::is_id), "an id is not 16 hex digits")?;
        }
        Ok(profile)
    }

    /// The text is not indented, so that years of eight players fit into a browser's storage.
    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u64,
            #[serde(flatten)]
            profile: &'a Profile,
        }
        let text = serde_json::to_string(&Versioned { version: VERSION, profile: self });
        text.expect("every key of a profile is a text or a number") + "\n"
    }

    fn apply(&mut self, change: &ProfileChange) {
        match change {
            ProfileChange::Initials(initials) => self.initials = Some(initials.clone()),
            ProfileChange::Game(game, change) => {
                if let ProgressChange::Daily { day, today, .. } = *change
                    && !self.daily_order.contains(day)
                {
                    self.daily_order.add(day, today);
                }
                self.games.entry((*game).to_owned()).or_default().add(change);
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        self.initials = self.initials.take().or(other.initials.clone());
        self.daily_order.merge(&other.daily_order);
        for (game, theirs) in &other.games {
            self.games.entry(game.clone()).or_default().merge(theirs);
        }
    }
}

impl Indexed for Profile {
    const FOLDER: &'static str = "runs";

    fn ids(&self) -> BTreeSet<String> {
        self.all_bests().filter_map(|bests| bests.run.clone()).collect()
    }

    fn record_of(change: &ProfileChange) -> Option<&Record> {
        let ProfileChange::Game(_, ProgressChange::Cleared(clearance)) = change else {
            return None;
        };
        clearance.unaided.as_ref().map(|(_, run)| run)
    }
}

//! A player's progress in every game. A kiosk keeps none.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Date, Entry, Indexed, Record, Shared, from_json, to_json};
use crate::console::{GameInfo, InputError, MOST_STARS, Options, Role, Seat, require};

const VERSION: u64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// The last that were entered.
    pub(crate) initials: Option<String>,
    pub(super) games: BTreeMap<String, Progress>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The mode that was last chosen, and the options that are off their defaults.
    options: BTreeMap<String, String>,
    pub(crate) lifetime: Lifetime,
    /// By id.
    pub(crate) sets: BTreeMap<String, Set>,
    /// The one try of each day on which the daily challenge was played.
    pub(crate) dailies: BTreeMap<Date, DailyTry>,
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

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Set {
    pub(crate) name: String,
    /// Those that have been cleared, by number.
    pub(crate) levels: BTreeMap<u32, Bests>,
}

/// A level that was only ever cleared with help has one star, and nothing else.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bests {
    pub(crate) stars: u8,
    pub(crate) score: u64,
    /// The least time or moves.
    pub(crate) effort: Option<u32>,
    /// The id of the record of the run with that score.
    pub(crate) run: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyTry {
    pub(crate) score: u64,
    pub(crate) ticks: u32,
}

#[derive(Clone)]
pub(crate) enum ProfileChange {
    Initials(String),
    Game(&'static str, Achievement),
}

#[derive(Clone)]
pub(crate) enum Achievement {
    Options(Options),
    /// It is added to the figures so far.
    Lifetime(Lifetime),
    Began {
        set: String,
        name: String,
    },
    Cleared(Box<Clearance>),
    /// As it stands, whether or not it is over.
    Daily(Date, DailyTry),
}

#[derive(Clone)]
pub(crate) struct Clearance {
    pub(crate) set: String,
    pub(crate) level: u32,
    pub(crate) stars: u8,
    /// The effort and the run. `None` if the player took help.
    pub(crate) unaided: Option<(u32, Record)>,
}

impl Profile {
    pub(crate) fn of(&self, info: &GameInfo) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.games.get(info.id).unwrap_or(&NONE)
    }
}

impl Progress {
    /// One that the game no longer has, or no longer takes, is at its default.
    /// `mode` is for a player who has never chosen one.
    pub(crate) fn options(&self, info: &GameInfo, mode: &str) -> Options {
        let mut options = Options::defaults(info.options);
        if let Some(spec) = info.table_option() {
            let _ = options.set(spec.key, mode);
        }
        self.options.iter().for_each(|(key, value)| drop(options.set(key, value)));
        options.keep_to_offer();
        options
    }

    pub(crate) fn bests(&self, set: &str, level: u32) -> Option<&Bests> {
        self.sets.get(set)?.levels.get(&level)
    }

    /// The days in a row up to `day`. It is not broken until `day` has passed unplayed.
    pub(crate) fn streak(&self, day: Date) -> u32 {
        let last = if self.dailies.contains_key(&day) { Some(day) } else { day.moved(-1) };
        let days = std::iter::successors(last, |day| day.moved(-1));
        days.take_while(|day| self.dailies.contains_key(day)).count() as u32
    }

    /// A day's result, to be passed on. It tells nothing of what was dealt.
    pub(crate) fn share_line(&self, info: &GameInfo, day: Date) -> Option<String> {
        let DailyTry { score, ticks } = *self.dailies.get(&day)?;
        let (time, streak) = (super::clock(ticks), self.streak(day));
        Some(format!("Quarterbox {} {day}: {score} in {time}, streak {streak}", info.title))
    }

    fn add(&mut self, achievement: &Achievement) {
        match achievement {
            Achievement::Options(options) => {
                let changed = options.iter().filter(|(spec, value)| {
                    *value != spec.default || matches!(spec.role, Role::Table)
                });
                self.options =
                    changed.map(|(spec, it)| (spec.key.to_owned(), it.to_owned())).collect();
            }
            Achievement::Lifetime(more) => {
                let all = &mut self.lifetime;
                all.games = all.games.saturating_add(more.games);
                all.wins = all.wins.saturating_add(more.wins);
                all.seconds = all.seconds.saturating_add(more.seconds);
                all.furthest = all.furthest.max(more.furthest);
            }
            Achievement::Began { set, name } => {
                self.sets.entry(set.clone()).or_default().name.clone_from(name);
            }
            Achievement::Cleared(clearance) => {
                let set = self.sets.entry(clearance.set.clone()).or_default();
                set.levels.entry(clearance.level).or_default().improve(clearance);
            }
            Achievement::Daily(day, result) => drop(self.dailies.insert(*day, *result)),
        }
    }
}

impl Bests {
    fn improve(&mut self, clearance: &Clearance) {
        self.stars = self.stars.max(clearance.stars);
        let Some((effort, run)) = &clearance.unaided else { return };
        let is_quickest = self.effort.is_none_or(|least| *effort < least);
        if run.score > self.score || (run.score == self.score && is_quickest) {
            (self.score, self.run) = (run.score, Some(run.id(Seat::One)));
        }
        if is_quickest {
            self.effort = Some(*effort);
        }
    }
}

impl Profile {
    fn all_bests(&self) -> impl Iterator<Item = &Bests> {
        let sets = self.games.values().flat_map(|progress| progress.sets.values());
        sets.flat_map(|set| set.levels.values())
    }
}

impl Shared for Profile {
    const FILE: &'static str = "profile.json";
    /// Room for every published cave on every level, several times over.
    const MAX_BYTES: usize = 16 << 20;
    type Change = ProfileChange;

    fn read(text: &str) -> Result<Self, InputError> {
        let profile: Self = from_json(text, VERSION)?;
        for bests in profile.all_bests() {
            require((1..=MOST_STARS).contains(&bests.stars), "a level has one to three stars")?;
            require(bests.run.as_deref().is_none_or(Entry::is_id), "an id is not 16 hex digits")?;
        }
        Ok(profile)
    }

    fn write(&self) -> String {
        to_json(self, VERSION)
    }

    fn apply(&mut self, change: &ProfileChange) {
        match change {
            ProfileChange::Initials(initials) => self.initials = Some(initials.clone()),
            ProfileChange::Game(game, achievement) => {
                self.games.entry((*game).to_owned()).or_default().add(achievement);
            }
        }
    }
}

impl Indexed for Profile {
    const FOLDER: &'static str = "runs";

    fn ids(&self) -> BTreeSet<String> {
        self.all_bests().filter_map(|bests| bests.run.clone()).collect()
    }

    fn record_of(change: &ProfileChange) -> Option<&Record> {
        let ProfileChange::Game(_, Achievement::Cleared(clearance)) = change else { return None };
        clearance.unaided.as_ref().map(|(_, run)| run)
    }
}

//! The high score tables.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Date, Stored, from_json, to_json};
use crate::console::{GameInfo, InputError, Options, Role, require};

const VERSION: u64 = 1;
pub(crate) const TABLE_LENGTH: usize = 10;
const DAILY: &str = "daily";

/// Names a table: a game, and its mode, rule set or difficulty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) game: &'static str,
    pub(crate) variant: String,
}

impl Table {
    /// `None` under options with which a game never ends.
    pub(crate) fn of(info: &GameInfo, options: &Options) -> Option<Self> {
        let variant = options.iter().find(|(spec, _)| spec.role == Role::Table);
        let variant = variant.map_or(GameInfo::ONLY_VARIANT, |(_, value)| value);
        (!info.endless.contains(&variant))
            .then(|| Self { game: info.id, variant: variant.to_owned() })
    }

    pub(crate) fn daily(info: &GameInfo) -> Self {
        Self { game: info.id, variant: DAILY.to_owned() }
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.variant == DAILY
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) initials: String,
    pub(crate) score: u64,
    pub(crate) level: u32,
    pub(crate) day: Date,
    /// The name of its record in `records/`.
    pub(crate) id: String,
}

impl Entry {
    /// Strict, because an id becomes part of a path.
    pub(crate) fn is_id(text: &str) -> bool {
        text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// By game and variant, best first.
    tables: BTreeMap<String, BTreeMap<String, Vec<Entry>>>,
}

impl Scores {
    /// A daily table counts only on its day.
    pub(crate) fn table(&self, table: &Table, today: Date) -> &[Entry] {
        let entries = self.tables.get(table.game).and_then(|tables| tables.get(&table.variant));
        let current =
            |entries: &&Vec<Entry>| !table.is_daily() || entries.iter().all(|e| e.day == today);
        entries.filter(current).map_or(&[], Vec::as_slice)
    }

    /// Every entry, with its game, its variant and its place from 1.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &str, usize, &Entry)> {
        let tables = self
            .tables
            .iter()
            .flat_map(|(game, tables)| tables.iter().map(move |table| (game, table)));
        tables.flat_map(|(game, (variant, entries))| {
            (1..)
                .zip(entries)
                .map(move |(place, entry)| (game.as_str(), variant.as_str(), place, entry))
        })
    }

    pub(crate) fn holds(&self, id: &str) -> bool {
        self.entries().any(|(.., entry)| entry.id == id)
    }

    /// An equal score ranks below the one that was there first.
    pub(crate) fn add(&mut self, table: &Table, entry: Entry) {
        if self.holds(&entry.id) {
            return;
        }
        let tables = self.tables.entry(table.game.to_owned()).or_default();
        let entries = tables.entry(table.variant.clone()).or_default();
        if table.is_daily() {
            entries.retain(|old| old.day == entry.day);
        }
        entries.insert(entries.partition_point(|old| old.score >= entry.score), entry);
        entries.truncate(TABLE_LENGTH);
    }

    pub(crate) fn sign(&mut self, id: &str, initials: &str) {
        let entries = self.tables.values_mut().flat_map(BTreeMap::values_mut).flatten();
        entries
            .filter(|entry| entry.id == id)
            .for_each(|entry| entry.initials = initials.to_owned());
    }
}

impl Stored for Scores {
    const FILE: &'static str = "scores.json";

    fn read(text: &str) -> Result<Self, InputError> {
        let scores: Self = from_json(text, VERSION)?;
        for (.., place, entry) in scores.entries() {
            require(Entry::is_id(&entry.id), "an id is not 16 hex digits")?;
            require(entry.initials.chars().count() <= 3, "initials have more than three letters")?;
            require(place <= TABLE_LENGTH, "a table has more than ten entries")?;
        }
        Ok(scores)
    }

    fn write(&self) -> String {
        to_json(self, VERSION)
    }
}

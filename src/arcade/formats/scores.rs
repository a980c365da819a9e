//! The high score tables.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Date, Indexed, Record, SharedFile, from_json, to_json};
use crate::console::{GameInfo, InputError, Options, Seat, require};
use crate::games::GAMES;

/// Version 1 held the daily entries of one day only.
const VERSION: u64 = 2;
pub(crate) const TABLE_LENGTH: usize = 10;
/// Each game keeps so many daily tables. They go by number and not by age, so a wrong clock erases none.
const DAYS_KEPT: usize = 31;
const DAILY: &str = "daily";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ScoreTable {
    pub(crate) game: &'static str,
    pub(crate) variant: TableKind,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum TableKind {
    /// A mode's table, by [`Options::name`].
    Mode(String),
    Daily(Date),
}

impl ScoreTable {
    /// Returns `None` in a mode that is not ranked.
    pub(crate) fn of(options: &Options) -> Option<Self> {
        let table = || Self { game: options.game.id, variant: TableKind::Mode(options.name()) };
        options.mode().is_ranked.then(table)
    }

    pub(crate) fn daily(info: &GameInfo, day: Date) -> Self {
        Self { game: info.id, variant: TableKind::Daily(day) }
    }

    /// Returns the table of an entry that is stored under this key.
    fn holding(info: &GameInfo, key: &str, entry: &Entry) -> Self {
        match key {
            DAILY => Self::daily(info, entry.day),
            mode => Self { game: info.id, variant: TableKind::Mode(mode.to_owned()) },
        }
    }

    fn key(&self) -> &str {
        match &self.variant {
            TableKind::Mode(mode) => mode,
            TableKind::Daily(_) => DAILY,
        }
    }

    /// Returns where this table's entries are, among those under its key.
    fn span(&self, entries: &[Entry]) -> std::ops::Range<usize> {
        match self.variant {
            TableKind::Mode(_) => 0..entries.len(),
            TableKind::Daily(day) => {
                entries.partition_point(|entry| entry.day > day)
                    ..entries.partition_point(|entry| entry.day >= day)
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) initials: String,
    /// The player was interrupted after the first or the second letter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) partly_signed: bool,
    pub(crate) score: u64,
    pub(crate) level: u32,
    pub(crate) day: Date,
    /// In a daily table, the time that the game took breaks a tie.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ticks: Option<u32>,
    /// The id names the entry's record in `records/`.
    pub(crate) id: String,
}

impl Entry {
    pub(crate) const UNSIGNED: &str = "---";

    pub(crate) fn needs_initials(&self) -> bool {
        self.partly_signed || self.initials == Self::UNSIGNED
    }

    /// The check is strict, because an id becomes part of a path.
    pub(crate) fn is_id(text: &str) -> bool {
        text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

#[derive(Clone)]
pub(crate) enum ScoreChange {
    /// Enters each player of a game in its table, if that is ranked and good enough.
    Add(Box<Record>, Date),
    Sign {
        id: String,
        initials: String,
        /// More letters are to come.
        is_partial: bool,
    },
    Reset,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// The entries by game and table, best first. A game's daily tables follow each other, newest first.
    tables: BTreeMap<String, BTreeMap<String, Vec<Entry>>>,
}

impl Scores {
    pub(crate) fn table(&self, table: &ScoreTable) -> &[Entry] {
        let entries = self.tables.get(table.game).and_then(|tables| tables.get(table.key()));
        entries.map_or(&[], |entries| &entries[table.span(entries)])
    }

    pub(crate) fn best(&self, table: Option<ScoreTable>) -> u64 {
        table.and_then(|table| Some(self.table(&table).first()?.score)).unwrap_or(0)
    }

    /// Yields every entry, with its game, its table's key and its place from 1.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &str, usize, &Entry)> {
        let lists =
            self.tables.iter().flat_map(|(game, lists)| lists.iter().map(move |l| (game, l)));
        lists.flat_map(|(game, (key, entries))| {
            let tables = entries.chunk_by(move |a, b| key != DAILY || a.day == b.day);
            let placed = tables.flat_map(|table| (1..).zip(table));
            placed.map(|(place, entry)| (game.as_str(), key.as_str(), place, entry))
        })
    }

    /// Returns an entry's table, and its place there from 1.
    pub(crate) fn find(&self, info: &GameInfo, id: &str) -> Option<(ScoreTable, usize, &Entry)> {
        let (_, key, place, entry) = self.entries().find(|(.., entry)| entry.id == id)?;
        Some((ScoreTable::holding(info, key, entry), place, entry))
    }

    /// Returns the days for which a game has a daily table, newest first.
    pub(crate) fn days(&self, info: &GameInfo) -> Vec<Date> {
        let entries = self.tables.get(info.id).and_then(|lists| lists.get(DAILY));
        let mut days: Vec<_> = entries.into_iter().flatten().map(|entry| entry.day).collect();
        days.dedup();
        days
    }

    fn holds(&self, id: &str) -> bool {
        self.entries().any(|(.., entry)| entry.id == id)
    }

    fn list_mut(&mut self, table: &ScoreTable) -> &mut Vec<Entry> {
        let lists = self.tables.entry(table.game.to_owned()).or_default();
        lists.entry(table.key().to_owned()).or_default()
    }

    /// An equal entry ranks below the one that was there first.
    pub(super) fn add(&mut self, table: &ScoreTable, entry: Entry) {
        let list = self.list_mut(table);
        let span = table.span(list);
        let merit = |entry: &Entry| (entry.score, Reverse(entry.ticks));
        let place = list[span.clone()].partition_point(|old| merit(old) >= merit(&entry));
        list.insert(span.start + place, entry);
        if span.len() >= TABLE_LENGTH {
            list.remove(span.end);
        }
    }

    /// Keeps the table of `day`, and the newest of the game's others.
    pub(super) fn drop_old_days(&mut self, info: &GameInfo, day: Date) {
        let list = self.list_mut(&ScoreTable::daily(info, day));
        let mut others: Vec<_> = list.iter().map(|it| it.day).filter(|&it| it != day).collect();
        others.dedup();
        others.truncate(DAYS_KEPT - 1);
        list.retain(|entry| entry.day == day || others.contains(&entry.day));
    }

    fn add_game(&mut self, record: &Record, seat: Seat, today: Date) {
        let Some(table) = record.table() else { return };
        let entry = record.entry(seat, today);
        if !self.holds(&entry.id) {
            // A game that was taken for abandoned may have gone on in another copy of the program.
            let is_outgrown = |old: &Entry| {
                old.initials == Entry::UNSIGNED
                    && old.score <= entry.score
                    && record.grew_from(seat, old)
            };
            self.list_mut(&table).retain(|old| !is_outgrown(old));
            self.add(&table, entry);
        }
        if let TableKind::Daily(day) = table.variant {
            self.drop_old_days(record.game, day);
        }
    }

    /// Initials that are whole stay, so the first of two windows to finish them wins.
    fn sign(&mut self, id: &str, initials: &str, is_partial: bool) {
        let mut entries = self.tables.values_mut().flat_map(BTreeMap::values_mut).flatten();
        if let Some(entry) = entries.find(|entry| entry.id == id && entry.needs_initials()) {
            (entry.initials, entry.partly_signed) = (initials.to_owned(), is_partial);
        }
    }
}

impl SharedFile for Scores {
    const FILE: &'static str = "scores.json";
    type Change = ScoreChange;

    fn read(text: &str) -> Result<Self, InputError> {
        let mut scores: Self = from_json(text, VERSION)?;
        for dailies in scores.tables.values_mut().filter_map(|lists| lists.get_mut(DAILY)) {
            dailies.sort_by_key(|entry| Reverse(entry.day));
        }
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

    fn apply(&mut self, change: &ScoreChange) {
        match change {
            ScoreChange::Add(record, today) => {
                record.entrants().for_each(|seat| self.add_game(record, seat, *today))
            }
            ScoreChange::Sign { id, initials, is_partial } => self.sign(id, initials, *is_partial),
            ScoreChange::Reset => *self = Self::default(),
        }
    }

    fn merge(&mut self, other: &Self) {
        for info in GAMES.iter().copied() {
            for (_, key, _, entry) in other.entries().filter(|&(game, ..)| game == info.id) {
                if !self.holds(&entry.id) {
                    self.add(&ScoreTable::holding(info, key, entry), entry.clone());
                } else if !entry.needs_initials() {
                    self.sign(&entry.id, &entry.initials, false);
                }
            }
            if let Some(&newest) = self.days(info).first() {
                self.drop_old_days(info, newest);
            }
        }
    }
}

impl Indexed for Scores {
    const FOLDER: &'static str = "records";

    fn ids(&self) -> BTreeSet<String> {
        self.entries().map(|(.., entry)| entry.id.clone()).collect()
    }

    fn record_of(change: &ScoreChange) -> Option<&Record> {
        if let ScoreChange::Add(record, _) = change { Some(record) } else { None }
    }
}

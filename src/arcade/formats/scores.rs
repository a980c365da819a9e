//! The high score tables.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::event::Tables;
use super::score_table::DAILY;
use super::{
    Date, Entry, Event, EventChange, EventId, EventPhase, Indexed, Record, ScoreTable, SharedFile,
    TableKind, from_json, to_json,
};
use crate::console::{GameInfo, InputError, Seat, require};
use crate::games::{self, GAMES};

/// Version 1 held the daily entries of one day only, and version 2 had no events.
const VERSION: u64 = 3;
/// Each game keeps so many daily tables. They go by number and not by age, so a wrong clock erases none.
const DAYS_KEPT: usize = 31;
const EVENTS_KEPT: usize = 12;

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
    /// Erases the entry with this id.
    Erase(String),
    EraseTable(ScoreTable),
    /// Erases every table but those of events.
    Reset,
    /// Begins an event, which closes the one before.
    BeginEvent(Box<Event>),
    Event(EventId, EventChange),
}

/// An entry, and where it stands.
pub(crate) struct Placed<'a> {
    pub(crate) table: ScoreTable,
    /// Places count from 1.
    pub(crate) place: usize,
    pub(crate) entry: &'a Entry,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores {
    /// A game's daily tables follow each other under one key, newest first.
    tables: Tables,
    /// The latest event comes last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    events: Vec<Event>,
}

/// Yields the entries of the games that this Quarterbox has.
fn placed(tables: &Tables, event: Option<EventId>) -> impl Iterator<Item = Placed<'_>> {
    let games = tables.iter().filter_map(|(id, lists)| Some((games::find(id).ok()?.id, lists)));
    let lists = games.flat_map(|(game, lists)| lists.iter().map(move |list| (game, list)));
    lists.flat_map(move |(game, (key, entries))| {
        let variant = move |entry: &Entry| match event {
            Some(id) => TableKind::Event(id, key.clone()),
            None if key == DAILY => TableKind::Daily(entry.day),
            None => TableKind::Mode(key.clone()),
        };
        let tables = entries.chunk_by(move |a, b| key != DAILY || a.day == b.day);
        tables.flat_map(|table| (1..).zip(table)).map(move |(place, entry)| Placed {
            table: ScoreTable { game, variant: variant(entry) },
            place,
            entry,
        })
    })
}

impl Event {
    pub(crate) fn entries(&self) -> impl Iterator<Item = Placed<'_>> {
        placed(&self.tables, Some(self.id))
    }
}

impl Scores {
    pub(crate) fn table(&self, table: &ScoreTable) -> &[Entry] {
        let tables = match table.event() {
            Some(id) => self.event(id).map(|event| &event.tables),
            None => Some(&self.tables),
        };
        let entries = tables.and_then(|tables| tables.get(table.game)?.get(table.key()));
        entries.map_or(&[], |entries| &entries[table.span(entries)])
    }

    /// Yields the entries of the all-time and the daily tables.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Placed<'_>> {
        placed(&self.tables, None)
    }

    /// Yields [`Scores::entries`], and then those of every event.
    pub(crate) fn all_entries(&self) -> impl Iterator<Item = Placed<'_>> {
        self.entries().chain(self.events.iter().flat_map(Event::entries))
    }

    pub(crate) fn find(&self, id: &str) -> Option<Placed<'_>> {
        self.all_entries().find(|it| it.entry.id == id)
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn event(&self, id: EventId) -> Option<&Event> {
        self.events.iter().find(|event| event.id == id)
    }

    fn event_mut(&mut self, id: EventId) -> Option<&mut Event> {
        self.events.iter_mut().find(|event| event.id == id)
    }

    /// Returns the days for which a game has a daily table, newest first.
    pub(crate) fn days(&self, info: &GameInfo) -> Vec<Date> {
        let entries = self.tables.get(info.id).and_then(|lists| lists.get(DAILY));
        let mut days: Vec<_> = entries.into_iter().flatten().map(|entry| entry.day).collect();
        days.dedup();
        days
    }

    /// Returns `None` for an event that is not kept.
    fn list_mut(&mut self, table: &ScoreTable) -> Option<&mut Vec<Entry>> {
        let tables = match table.event() {
            Some(id) => &mut self.event_mut(id)?.tables,
            None => &mut self.tables,
        };
        let lists = tables.entry(table.game.to_owned()).or_default();
        Some(lists.entry(table.key().to_owned()).or_default())
    }

    /// An equal entry ranks below the one that was there first.
    pub(super) fn add(&mut self, table: &ScoreTable, entry: Entry) {
        let Some(list) = self.list_mut(table) else { return };
        let span = table.span(list);
        let merit = |entry: &Entry| (entry.score, Reverse(entry.ticks));
        let place = list[span.clone()].partition_point(|old| merit(old) >= merit(&entry));
        list.insert(span.start + place, entry);
        if table.event().is_some() {
            keep_each_players_best(list);
        }
        if table.span(list).len() > table.capacity() {
            list.remove(span.end);
        }
    }

    /// Keeps the table of `day`, and the newest of the game's others.
    pub(super) fn drop_old_days(&mut self, info: &GameInfo, day: Date) {
        let Some(list) = self.list_mut(&ScoreTable::daily(info, day)) else { return };
        let mut others: Vec<_> = list.iter().map(|it| it.day).filter(|&it| it != day).collect();
        others.dedup();
        others.truncate(DAYS_KEPT - 1);
        list.retain(|entry| entry.day == day || others.contains(&entry.day));
    }

    fn add_game(&mut self, record: &Record, seat: Seat, today: Date) {
        let Some(table) = record.table() else { return };
        let entry = record.entry(seat, today);
        if self.find(&entry.id).is_none() {
            // A game that was taken for abandoned may have gone on in another copy of the program.
            let is_outgrown = |old: &Entry| {
                old.initials == Entry::UNSIGNED
                    && old.score <= entry.score
                    && record.grew_from(seat, old)
            };
            self.erase(&table, is_outgrown);
            self.add(&table, entry);
        }
        if let TableKind::Daily(day) = table.variant {
            self.drop_old_days(record.game, day);
        }
    }

    fn erase(&mut self, table: &ScoreTable, is_meant: impl Fn(&Entry) -> bool) {
        if let Some(list) = self.list_mut(table) {
            list.extract_if(table.span(list), |entry| is_meant(entry)).for_each(drop);
        }
    }

    /// Initials that are whole stay, so the first of two windows to finish them wins.
    fn sign(&mut self, id: &str, initials: &str, is_partial: bool) {
        let Some(Placed { table, .. }) = self.find(id) else { return };
        let Some(list) = self.list_mut(&table) else { return };
        if let Some(entry) = list.iter_mut().find(|entry| entry.id == id && entry.needs_initials())
        {
            (entry.initials, entry.partly_signed) = (initials.to_owned(), is_partial);
        }
        if table.event().is_some() {
            keep_each_players_best(list);
        }
    }

    /// Adds an event that is new here, or takes over how far a known one has got. The entries are left out.
    fn merge_event(&mut self, theirs: &Event) {
        if let Some(own) = self.event_mut(theirs.id) {
            own.apply(EventChange::Ran(theirs.seconds_run));
            return own.apply(EventChange::Reach(theirs.phase));
        }
        let mut event = theirs.clone();
        event.tables.clear();
        // An event that is on here stays the latest, whatever the clocks said.
        let is_later =
            |own: &Event| own.began_at > event.began_at || own.phase == EventPhase::Running;
        let place = self.events.iter().position(is_later).unwrap_or(self.events.len());
        self.events.insert(place, event);
    }

    /// Closes all events but the latest, and forgets the oldest.
    fn tidy_events(&mut self) {
        self.events.drain(..self.events.len().saturating_sub(EVENTS_KEPT));
        self.events.iter_mut().rev().skip(1).for_each(|event| event.phase = EventPhase::Closed);
    }
}

/// In an event nobody can fill a table alone.
fn keep_each_players_best(table: &mut Vec<Entry>) {
    let is_repeat = |place: usize| {
        let is_by_the_same =
            |it: &Entry| !it.needs_initials() && it.initials == table[place].initials;
        !table[place].needs_initials() && table[..place].iter().any(is_by_the_same)
    };
    *table = (0..table.len()).filter(|&it| !is_repeat(it)).map(|it| table[it].clone()).collect();
}

impl SharedFile for Scores {
    const FILE: &'static str = "scores.json";
    const MAX_BYTES: usize = 4 << 20;
    type Change = ScoreChange;

    fn read(text: &str) -> Result<Self, InputError> {
        let mut scores: Self = from_json(text, VERSION)?;
        for dailies in scores.tables.values_mut().filter_map(|lists| lists.get_mut(DAILY)) {
            dailies.sort_by_key(|entry| Reverse(entry.day));
        }
        require(scores.ids().iter().all(|id| Entry::is_id(id)), "an id is not 16 hex digits")?;
        for Placed { table, place, entry } in scores.all_entries() {
            require(entry.initials.chars().count() <= 3, "initials have more than three letters")?;
            require(place <= table.capacity(), "a table has too many entries")?;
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
            ScoreChange::Erase(id) => {
                if let Some(Placed { table, .. }) = self.find(id) {
                    self.erase(&table, |entry| entry.id == *id);
                }
            }
            ScoreChange::EraseTable(table) => self.erase(table, |_| true),
            ScoreChange::Reset => self.tables.clear(),
            ScoreChange::BeginEvent(event) => {
                self.events.push(Event::clone(event));
                self.tidy_events();
            }
            ScoreChange::Event(id, change) => {
                self.event_mut(*id).into_iter().for_each(|event| event.apply(*change))
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        other.events.iter().for_each(|event| self.merge_event(event));
        self.tidy_events();
        let known = self.ids();
        for Placed { table, entry, .. } in other.all_entries() {
            if !known.contains(&entry.id) {
                self.add(&table, entry.clone());
            } else if !entry.needs_initials() {
                self.sign(&entry.id, &entry.initials, false);
            }
        }
        for info in GAMES.iter().copied() {
            if let Some(&newest) = self.days(info).first() {
                self.drop_old_days(info, newest);
            }
        }
    }
}

impl Indexed for Scores {
    const FOLDER: &'static str = "records";

    /// The ids are also those of games that this Quarterbox lacks, whose records must stay.
    fn ids(&self) -> BTreeSet<String> {
        let all = [&self.tables].into_iter().chain(self.events.iter().map(|event| &event.tables));
        let lists = all.flat_map(Tables::values).flat_map(BTreeMap::values);
        lists.flatten().map(|entry| entry.id.clone()).collect()
    }

    fn record_of(change: &ScoreChange) -> Option<&Record> {
        if let ScoreChange::Add(record, _) = change { Some(record) } else { None }
    }
}

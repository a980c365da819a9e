//! An operator's event: some modes for some time, with tables and a standing of its own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Date, Entry, LocalTime};
use crate::console::{GameInfo, Mode, Options, Players};

/// The points of a table's first places. Each later place has one.
const POINTS: [u32; 10] = [15, 12, 10, 8, 7, 6, 5, 4, 3, 2];

/// The entries by game and table, best first.
pub(super) type Tables = BTreeMap<String, BTreeMap<String, Vec<Entry>>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EventId(pub(crate) u32);

/// The phases follow each other in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EventPhase {
    Running,
    /// The cabinet offers its usual games again, and shows the podium.
    Over,
    /// The operator has taken the podium down.
    Closed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(crate) id: EventId,
    pub(crate) name: String,
    pub(crate) day: Date,
    /// The event began so many seconds after 1970 did.
    pub(crate) began_at: i64,
    pub(crate) seconds: u32,
    /// The cabinet has run for so long since. This ends the event if the clock is set back.
    pub(crate) seconds_run: u32,
    /// With a seed, everyone gets the same deal.
    pub(crate) seed: Option<u64>,
    pub(crate) phase: EventPhase,
    /// The ids of the modes, by game.
    modes: BTreeMap<String, BTreeSet<String>>,
    pub(super) tables: Tables,
}

#[derive(Clone, Copy)]
pub(crate) enum EventChange {
    /// The cabinet has run for so many seconds of the event.
    Ran(u32),
    Reach(EventPhase),
    /// The event goes on from this moment, for as long as the cabinet has not yet run it.
    GoOn(LocalTime),
}

/// One player in the overall standing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Contender {
    /// Players who are level share a rank.
    pub(crate) rank: usize,
    pub(crate) initials: String,
    pub(crate) points: u32,
    /// The player's places in the tables, best first.
    pub(crate) places: Vec<usize>,
}

impl Event {
    pub(crate) const LONGEST_NAME: usize = 24;
    /// A table keeps more players than it shows, so that the rest get their point too.
    pub(super) const TABLE_LENGTH: usize = 30;

    /// Returns an event that begins now, with no modes yet.
    pub(crate) fn new(id: EventId, name: String, now: LocalTime, seconds: u32) -> Self {
        Self {
            id,
            name,
            day: now.date,
            began_at: now.timestamp,
            seconds,
            seconds_run: 0,
            seed: None,
            phase: EventPhase::Running,
            modes: BTreeMap::new(),
            tables: Tables::new(),
        }
    }

    pub(crate) fn add_mode(&mut self, game: &GameInfo, mode: &Mode) {
        self.modes.entry(game.id.to_owned()).or_default().insert(mode.id.to_owned());
    }

    pub(crate) fn modes_of(&self, game: &GameInfo) -> Vec<&'static Mode> {
        let ids = self.modes.get(game.id);
        game.ranked_modes().filter(|mode| ids.is_some_and(|ids| ids.contains(mode.id))).collect()
    }

    /// True if a game with these options is part of the event. Of two who take turns, the second
    /// would get another deal.
    pub(crate) fn takes(&self, options: &Options) -> bool {
        let has_two_deals =
            options.players == Players::Two && !options.is_team() && !options.is_duel();
        self.modes_of(options.game).contains(&options.mode())
            && options.weekday().is_none()
            && !(self.seed.is_some() && has_two_deals)
    }

    pub(crate) fn seconds_left(&self, now: LocalTime) -> u32 {
        let by_the_clock = now.timestamp.saturating_sub(self.began_at);
        let passed = by_the_clock.max(self.seconds_run.into()).try_into().unwrap_or(u32::MAX);
        if self.phase == EventPhase::Running { self.seconds.saturating_sub(passed) } else { 0 }
    }

    pub(super) fn apply(&mut self, change: EventChange) {
        match change {
            EventChange::Ran(seconds) => self.seconds_run = self.seconds_run.max(seconds),
            EventChange::Reach(phase) => self.phase = self.phase.max(phase),
            EventChange::GoOn(now) => {
                self.began_at = now.timestamp - i64::from(self.seconds_run);
                self.phase = EventPhase::Running;
            }
        }
    }

    /// Returns the overall standing. An entry without initials holds its place, but earns no points.
    pub(crate) fn standing(&self) -> Vec<Contender> {
        let mut places: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for table in self.tables.values().flat_map(BTreeMap::values) {
            // Somebody who walks away from the initials may have two entries, of which the better counts.
            let signed =
                (1..table.len() + 1).zip(table).filter(|(_, it)| it.initials != Entry::UNSIGNED);
            let mut bests = BTreeMap::new();
            bests.extend(signed.rev().map(|(place, it)| (&*it.initials, place)));
            bests
                .into_iter()
                .for_each(|(initials, place)| places.entry(initials).or_default().push(place));
        }
        let contender = |(initials, mut places): (&str, Vec<usize>)| {
            places.sort();
            let points = places.iter().map(|place| POINTS.get(place - 1).unwrap_or(&1)).sum();
            Contender { rank: 0, initials: initials.to_owned(), points, places }
        };
        let mut all: Vec<_> = places.into_iter().map(contender).collect();
        let merit = |it: &Contender| (Reverse(it.points), it.places.clone());
        all.sort_by_key(merit);
        let merits: Vec<_> = all.iter().map(merit).collect();
        for (contender, own) in all.iter_mut().zip(&merits) {
            contender.rank = 1 + merits.partition_point(|other| other < own);
        }
        all
    }
}

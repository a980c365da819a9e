//! Names a table of high scores, and describes one entry in it.

use serde::{Deserialize, Serialize};

use super::{Date, Event, EventId};
use crate::console::{GameInfo, Options};

pub(crate) const TABLE_LENGTH: usize = 10;
/// All of a game's daily tables are stored under this key.
pub(super) const DAILY: &str = "daily";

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
    /// An event's table for the mode with this name.
    Event(EventId, String),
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

    /// Returns the table that takes these options' scores in an event.
    pub(crate) fn in_event(id: EventId, options: &Options) -> Self {
        Self { game: options.game.id, variant: TableKind::Event(id, options.name()) }
    }

    pub(crate) fn key(&self) -> &str {
        match &self.variant {
            TableKind::Mode(mode) | TableKind::Event(_, mode) => mode,
            TableKind::Daily(_) => DAILY,
        }
    }

    pub(crate) fn event(&self) -> Option<EventId> {
        if let TableKind::Event(id, _) = self.variant { Some(id) } else { None }
    }

    pub(super) fn capacity(&self) -> usize {
        if self.event().is_some() { Event::TABLE_LENGTH } else { TABLE_LENGTH }
    }

    /// Returns where this table's entries are, among those under its key.
    pub(super) fn span(&self, entries: &[Entry]) -> std::ops::Range<usize> {
        match self.variant {
            TableKind::Mode(_) | TableKind::Event(..) => 0..entries.len(),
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

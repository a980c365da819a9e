//! A shared file, and the records that it names: the scores' games, or the profile's best runs.

use std::collections::BTreeMap;

use super::files::Files;
use super::ledger::Ledger;
use crate::arcade::stored::{Entry, Indexed, MAX_RECORD_BYTES, Record};
use crate::console::Cartridge;

/// Its path inside the data folder.
pub(crate) fn record_name<T: Indexed>(id: &str) -> String {
    format!("{}/{id}.txt", T::FOLDER)
}

pub(super) struct Archive<T: Indexed> {
    ledger: Ledger<T>,
    /// By id: the records that are not yet both written and named by the stored file.
    unwritten: BTreeMap<String, Record>,
    /// Orphans have been looked for in this run.
    is_tidy: bool,
}

impl<T: Indexed> Default for Archive<T> {
    fn default() -> Self {
        Self { ledger: Ledger::default(), unwritten: BTreeMap::new(), is_tidy: false }
    }
}

impl<T: Indexed> Archive<T> {
    pub(super) fn open(&mut self, files: &mut Files) -> T {
        self.ledger.refresh(files).clone()
    }

    /// Clears away the records that a power cut has left with nothing naming them. The file has just
    /// been read or written, under the lock.
    pub(super) fn tidy(&mut self, files: &mut Files) {
        self.is_tidy = true;
        let stored = self.ledger.current();
        // While any such file lies set aside, a record may be that one's.
        let versions = files.list("").into_iter().filter(|name| name.starts_with(T::FILE));
        if versions.eq([T::FILE]) && stored != T::default() {
            let ids = stored.ids();
            for name in files.list(T::FOLDER) {
                let id = name.strip_suffix(".txt").filter(|id| Entry::is_id(id));
                if let Some(orphan) = id.filter(|&id| !ids.contains(id)) {
                    files.remove(&record_name::<T>(orphan));
                }
            }
        }
    }

    pub(super) fn change(&mut self, change: T::Change) {
        if let Some(record) = T::record_of(&change) {
            // Each player's entry has a copy, which goes when that entry does.
            for &seat in record.options.players.seats() {
                self.unwritten.insert(record.id(seat), record.clone());
            }
        }
        self.ledger.change(change);
    }

    pub(super) fn is_behind(&self) -> bool {
        self.ledger.is_behind() || !self.unwritten.is_empty()
    }

    /// Whether something that this game has earned, or its record, is not yet stored.
    pub(super) fn is_waiting_for(&self, game: &Cartridge) -> bool {
        let waiting = self.ledger.waiting().iter().filter_map(T::record_of);
        waiting.chain(self.unwritten.values()).any(|record| record.game == game)
    }

    /// A record is written before the file that names it, and removed only after that has ceased to.
    /// Returns what is to be shown, if anything was waiting.
    pub(super) fn flush(&mut self, files: &mut Files) -> Option<T> {
        if !self.is_behind() {
            return None;
        }
        let before = self.ledger.refresh(files).ids();
        let current = self.ledger.current();
        let after = current.ids();
        self.unwritten.retain(|id, _| after.contains(id));
        let is_written =
            |files: &Files, id: &str| files.written_at(&record_name::<T>(id)).is_some();
        for (id, record) in &self.unwritten {
            if !is_written(files, id) {
                // What names it is worth storing even if there is no room for this.
                let _ = files.write(&record_name::<T>(id), record.to_string().as_bytes());
            }
        }
        self.ledger.commit(files, &current);
        // Until then, another copy could take a record for an orphan.
        if !self.ledger.is_behind() {
            self.unwritten.retain(|id, _| !is_written(files, id));
            before.difference(&after).for_each(|id| files.remove(&record_name::<T>(id)));
            if !self.is_tidy && before != after {
                self.tidy(files);
            }
        }
        Some(current)
    }

    pub(super) fn record(&self, files: &mut Files, id: &str) -> Option<Record> {
        let unwritten = self.unwritten.get(id).cloned();
        unwritten.or_else(|| files.read(&record_name::<T>(id), MAX_RECORD_BYTES, Record::read))
    }
}

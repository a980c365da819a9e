//! The score tables, and the record that stands behind each entry.

use std::collections::{BTreeMap, BTreeSet};

use super::files::Files;
use super::ledger::Ledger;
use crate::arcade::stored::{Entry, MAX_RECORD_BYTES, Record, ScoreChange, Scores, Shared};
use crate::console::Cartridge;

pub(super) const FOLDER: &str = "records";

/// Its path inside the data folder.
pub(crate) fn record_name(id: &str) -> String {
    format!("{FOLDER}/{id}.txt")
}

fn ids(scores: &Scores) -> BTreeSet<String> {
    scores.entries().map(|(.., entry)| entry.id.clone()).collect()
}

#[derive(Default)]
pub(super) struct Tables {
    ledger: Ledger<Scores>,
    /// By id: the records that are not yet both written and named by a stored entry.
    unwritten: BTreeMap<String, Record>,
}

impl Tables {
    /// Also clears away the records that a power cut has left without an entry, if it `may_tidy`.
    pub(super) fn open(&mut self, files: &mut Files, may_tidy: bool) -> Scores {
        let scores = self.ledger.refresh(files).clone();
        // While any table lies set aside, such a record may be that table's.
        let tables: Vec<_> =
            files.list("").into_iter().filter(|name| name.starts_with(Scores::FILE)).collect();
        if may_tidy && tables == [Scores::FILE] && scores != Scores::default() {
            let ids = ids(&scores);
            for name in files.list(FOLDER) {
                let id = name.strip_suffix(".txt").filter(|id| Entry::is_id(id));
                if let Some(orphan) = id.filter(|&id| !ids.contains(id)) {
                    files.remove(&record_name(orphan));
                }
            }
        }
        scores
    }

    pub(super) fn change(&mut self, change: ScoreChange) {
        if let ScoreChange::Add(record, _) = &change {
            self.unwritten.insert(record.id(), (**record).clone());
        }
        self.ledger.change(change);
    }

    pub(super) fn is_behind(&self) -> bool {
        self.ledger.is_behind() || !self.unwritten.is_empty()
    }

    /// Whether a score of this game, or its record, is not yet stored.
    pub(super) fn is_waiting_for(&self, game: &Cartridge) -> bool {
        let adds =
            |change: &_| matches!(change, ScoreChange::Add(record, _) if record.game == game);
        self.ledger.waiting().iter().any(adds) || self.unwritten.values().any(|it| it.game == game)
    }

    /// A record is written before the entry that names it, and removed only after that is gone.
    /// Returns what is to be shown, if anything was waiting.
    pub(super) fn flush(&mut self, files: &mut Files) -> Option<Scores> {
        if !self.is_behind() {
            return None;
        }
        let before = ids(self.ledger.refresh(files));
        let current = self.ledger.current();
        let after = ids(&current);
        self.unwritten.retain(|id, _| after.contains(id));
        let is_written = |files: &Files, id: &str| files.written_at(&record_name(id)).is_some();
        for (id, record) in &self.unwritten {
            if !is_written(files, id) {
                // The entry is worth storing even if there is no room for this.
                let _ = files.write(&record_name(id), record.to_string().as_bytes());
            }
        }
        self.ledger.commit(files, &current);
        // Until then, another copy could take a record for an orphan.
        if !self.ledger.is_behind() {
            self.unwritten.retain(|id, _| !is_written(files, id));
            before.difference(&after).for_each(|id| files.remove(&record_name(id)));
        }
        Some(current)
    }

    pub(super) fn record(&self, files: &mut Files, id: &str) -> Option<Record> {
        let unwritten = self.unwritten.get(id).cloned();
        unwritten.or_else(|| files.read(&record_name(id), MAX_RECORD_BYTES, Record::read))
    }
}

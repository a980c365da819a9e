//! The score tables, and the record that stands behind each entry.

use super::folder::Folder;
use super::{Store, refresh};
use crate::arcade::stored::{Entry, MAX_RECORD_BYTES, News, Record, Scores, Stored};

impl Store {
    /// A record is written before the entry that names it, and removed only after that is gone.
    pub(super) fn change_scores(
        &mut self,
        record: Option<&Record>,
        change: impl FnOnce(&mut Scores),
    ) -> News {
        refresh(&mut self.folder, &mut self.scores);
        let before = self.scores.clone();
        change(&mut self.scores);
        if let Some(record) = record.filter(|record| self.scores.holds(&record.id()))
            && !self.write(&record_name(&record.id()), &record.to_string())
        {
            self.unsaved.push(record.clone());
        }
        self.unsaved.retain(|record| self.scores.holds(&record.id()));
        if before != self.scores
            && self.write(Scores::FILE, &self.scores.write())
            && let Some(folder) = &mut self.folder
        {
            for (.., entry) in before.entries().filter(|(.., entry)| !self.scores.holds(&entry.id))
            {
                folder.remove(&record_name(&entry.id));
            }
        }
        News::Scores(self.scores.clone())
    }

    pub(super) fn load_record(&mut self, id: &str) -> News {
        let unsaved = self.unsaved.iter().find(|record| record.id() == id).cloned();
        let record = unsaved.or_else(|| {
            self.folder.as_mut()?.read(&record_name(id), MAX_RECORD_BYTES, Record::read)
        });
        record.map_or_else(
            || News::Notice("The record of that score is gone.".to_owned()),
            News::Record,
        )
    }
}

/// A power cut can leave a record that no score names. While any table lies set aside, such a
/// record may be that table's, and stays.
pub(super) fn remove_orphans(folder: &mut Folder, scores: &Scores) {
    let tables: Vec<_> =
        folder.list("").into_iter().filter(|name| name.starts_with(Scores::FILE)).collect();
    if tables == [Scores::FILE] && folder.notices.is_empty() {
        for name in folder.list("records") {
            if let Some(id) =
                name.strip_suffix(".txt").filter(|id| Entry::is_id(id) && !scores.holds(id))
            {
                folder.remove(&record_name(id));
            }
        }
    }
}

/// Its path inside the data folder.
pub(crate) fn record_name(id: &str) -> String {
    format!("records/{id}.txt")
}

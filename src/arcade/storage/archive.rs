//! A shared file, and the records that it names: the scores' games, or the profile's best runs.

use std::collections::BTreeMap;

use super::files::{Files, Postponed};
use super::merged_file::MergedFile;
use crate::arcade::formats::{Entry, Indexed, MAX_RECORD_BYTES, ProfileId, Record};

/// Returns a record's path from the folder of the file that names it.
pub(crate) fn record_name<T: Indexed>(id: &str) -> String {
    format!("{}/{id}.txt", T::FOLDER)
}

#[derive(Clone)]
pub(super) struct Archive<T: Indexed> {
    /// The files lie in this profile's folder. Those that all share lie with the first's.
    owner: ProfileId,
    pub(super) file: MergedFile<T>,
    /// The records, by id, that are not yet both written and named by the stored file.
    unwritten: BTreeMap<String, Record>,
    /// Orphans have been looked for in this run.
    is_tidy: bool,
}

impl<T: Indexed> Archive<T> {
    pub(super) fn of(owner: ProfileId) -> Self {
        let file = MergedFile::at(owner.path(T::FILE));
        Self { owner, file, unwritten: BTreeMap::new(), is_tidy: false }
    }

    pub(super) fn path_of(&self, id: &str) -> String {
        self.owner.path(&record_name::<T>(id))
    }

    /// Clears away the records that a power cut has left with nothing naming them. The file has just
    /// been written, under the lock.
    fn tidy(&mut self, files: &mut Files) {
        self.is_tidy = true;
        let stored = self.file.stored();
        // While any such file lies set aside, a record may be that one's.
        let beside = files.list(self.owner.path("").trim_end_matches('/'));
        let versions = beside.into_iter().filter(|name| name.starts_with(T::FILE));
        if versions.eq([T::FILE]) && *stored != T::default() {
            let ids = stored.ids();
            for name in files.list(&self.owner.path(T::FOLDER)) {
                let id = name.strip_suffix(".txt").filter(|id| Entry::is_id(id));
                if let Some(orphan) = id.filter(|&id| !ids.contains(id)) {
                    files.clear_away(&self.path_of(orphan));
                }
            }
        }
    }

    pub(super) fn change(&mut self, change: T::Change) {
        if let Some(record) = T::record_of(&change) {
            // Each player's entry has a copy, which goes when that entry does.
            for &seat in record.options.scoring_seats() {
                self.unwritten.insert(record.id(seat), record.clone());
            }
        }
        self.file.change(change);
    }

    pub(super) fn is_behind(&self) -> bool {
        self.file.is_behind() || !self.unwritten.is_empty()
    }

    pub(super) fn sync(&mut self, files: &mut Files) -> Result<(), Postponed> {
        if self.is_behind() || self.file.is_stale(files) {
            self.file.refresh(files)?;
            self.commit(files, self.file.current())?;
        }
        Ok(())
    }

    /// A record is written before the file that names it, and removed only after that has ceased to.
    pub(super) fn commit(&mut self, files: &mut Files, current: T) -> Result<(), Postponed> {
        let (before, after) = (self.file.stored().ids(), current.ids());
        self.unwritten.retain(|id, _| after.contains(id));
        for (id, record) in &self.unwritten {
            if !files.exists(&self.path_of(id)) {
                // What names it is worth storing even if there is no room for this.
                let _ = files.write(&self.path_of(id), record.to_string().as_bytes());
            }
        }
        // Until this is done, another copy could take a record for an orphan.
        self.file.commit(files, current)?;
        let owner = self.owner;
        self.unwritten.retain(|id, _| !files.exists(&owner.path(&record_name::<T>(id))));
        before.difference(&after).for_each(|id| files.clear_away(&self.path_of(id)));
        if !self.is_tidy && before != after {
            self.tidy(files);
        }
        Ok(())
    }

    pub(super) fn record(&self, files: &mut Files, id: &str) -> Result<Option<Record>, Postponed> {
        match self.unwritten.get(id) {
            Some(record) => Ok(Some(record.clone())),
            None => files.read(&self.path_of(id), MAX_RECORD_BYTES, Record::read),
        }
    }
}

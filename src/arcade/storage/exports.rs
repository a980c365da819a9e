//! The files that a player may take away or bring, where there is no folder to look in.

use std::io;

use super::{MAX_BACKUP_BYTES, Store, level_files, record_name};
use crate::arcade::formats::{Placed, Scores};

pub(crate) struct ExportableFile {
    pub(crate) path: String,
    /// The player sees this name, and a download gets it.
    pub(crate) name: String,
}

impl Store {
    fn exports_in(&self, folder: &str) -> Vec<ExportableFile> {
        let mut paths = self.files.walk(folder).0;
        paths.sort();
        let own = |path: String| ExportableFile { name: path[folder.len() + 1..].to_owned(), path };
        paths.into_iter().map(own).collect()
    }

    pub(crate) fn level_exports(&self) -> Vec<ExportableFile> {
        level_files::kinds().flat_map(|levels| self.exports_in(levels.folder)).collect()
    }

    pub(crate) fn record_exports(&self) -> Vec<ExportableFile> {
        let all =
            self.tables.file.stored().entries().map(|Placed { table, entry, .. }| ExportableFile {
                path: record_name::<Scores>(&entry.id),
                name: format!("{}-{}-{}.txt", table.game, table.key(), entry.score),
            });
        all.collect()
    }

    pub(crate) fn content(&self, path: &str) -> io::Result<Vec<u8>> {
        self.files.bytes(path, MAX_BACKUP_BYTES)
    }

    pub(crate) fn discard(&mut self, path: &str) {
        self.files.clear_away(path);
    }

    /// Goes on in another storage, with all that this one holds.
    pub(crate) fn move_to(&mut self, storage: impl super::Storage + 'static) -> io::Result<()> {
        let zip = self.backup()?.zip;
        let mut moved = Self::new(storage, 0);
        moved.restore(&zip).map_err(|error| io::Error::other(error.to_string()))?;
        self.files = moved.files;
        Ok(())
    }
}

//! The files that a player may take away or bring, where there is no folder to look in.

use std::io;

use super::library::{ListedFile, Listing, Place};
use super::{MAX_BACKUP_BYTES, Store, StoreEvent, level_files, level_zip, record_name};
use crate::arcade::formats::{Placed, Scores};
use crate::console::{LevelFiles, printable};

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

    /// Answers [`Request::Browse`](super::Request::Browse), with the files of all subfolders
    /// in one list. `whereabouts` tells a player how files get there.
    pub(crate) fn browse(
        &self,
        levels: &LevelFiles,
        place: &Place,
        whereabouts: &str,
    ) -> StoreEvent {
        let name = place.path.to_string_lossy().into_owned();
        let listing = |items| {
            let (place, name, path) = (place.clone(), printable(&name), whereabouts.to_owned());
            StoreEvent::Listing(Listing { place, name, path, items })
        };
        if *place == Place::default() {
            let item = |ExportableFile { name, .. }| ListedFile {
                name: printable(&name),
                is_folder: name.to_ascii_lowercase().ends_with(".zip"),
                place: Place { path: name.into(), member: None },
            };
            return listing(self.exports_in(levels.folder).into_iter().map(item).collect());
        }
        let read = self.files.bytes(&format!("{}/{name}", levels.folder), level_zip::MAX_BYTES);
        let found = read.and_then(|bytes| match place.member {
            Some(member) => level_zip::unpack(&bytes, member, levels.max_bytes),
            None if level_zip::is_zip(&bytes) => level_zip::items(&bytes, place).map(listing),
            None => Ok(StoreEvent::Levels { name: name.clone(), bytes: bytes.into() }),
        });
        found.unwrap_or_else(|error| StoreEvent::Notice(printable(&format!("{name}: {error}"))))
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

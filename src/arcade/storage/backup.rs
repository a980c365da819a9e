//! A backup: the data folder in a zip, with a file that gives its version.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::files::Files;
use super::{Memory, Storage, Store, folders};
use crate::arcade::formats::{Books, Household, Profile, Scores, Settings, SharedFile, to_json};
use crate::console::{printable, too_large};

/// Version 1 had one profile, and no list of them.
pub(super) const VERSION: u64 = 2;
pub(super) const LABEL_FILE: &str = "backup.json";
const MAIN_FILES: [&str; 5] =
    [Settings::FILE, Scores::FILE, Household::FILE, Profile::FILE, Books::FILE];
/// The limit holds for a backup both packed and unpacked.
pub(crate) const MAX_BACKUP_BYTES: usize = 512 << 20;
pub(super) const MAX_FILES: usize = 100_000;

pub(crate) struct Backup {
    pub(crate) zip: Vec<u8>,
    pub(crate) file_count: usize,
    /// A line for each file or folder that could not be read.
    pub(crate) left_out: Vec<String>,
}

pub(super) fn too_many_files() -> io::Error {
    io::Error::other(format!("it holds more than the limit of {MAX_FILES} files"))
}

/// True for one of the main files, and for what was set aside from one.
pub(super) fn is_main_file(name: &str) -> bool {
    let original = name.split_once(".aside-").map_or(name, |(original, _)| original);
    MAIN_FILES.contains(&original) && !name.contains('/')
}

/// Returns the paths of all our files, oldest first, and the folders that could not be listed.
pub(super) fn inventory(files: &Files) -> (Vec<String>, Vec<(String, io::Error)>) {
    let (mut paths, mut failed) = match files.entries("") {
        Ok(top) => (top.files.into_iter().filter(|name| is_main_file(name)).collect(), Vec::new()),
        Err(error) => (Vec::new(), vec![("the data folder".to_owned(), error)]),
    };
    for (found, unlisted) in folders().map(|folder| files.walk(folder)) {
        paths.extend(found);
        failed.extend(unlisted);
    }
    paths.sort_by_cached_key(|path| files.written_at(path));
    (paths, failed)
}

impl Store {
    /// Makes a backup, which also holds what is still waiting to be written.
    pub(crate) fn backup(&self) -> io::Result<Backup> {
        let (snapshot, left_out) = self.snapshot()?;
        let mut copy = self.copy_on(snapshot);
        copy.write_everything();

        let (mut zip, options) =
            (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
        zip.start_file(LABEL_FILE, options)?;
        zip.write_all(to_json(&serde_json::Map::new(), VERSION).as_bytes())?;
        let paths = inventory(&copy.files).0;
        for path in &paths {
            zip.start_file(path, options)?;
            zip.write_all(&copy.files.bytes(path, MAX_BACKUP_BYTES)?)?;
        }
        Ok(Backup { zip: zip.finish()?.into_inner(), file_count: paths.len(), left_out })
    }

    fn snapshot(&self) -> io::Result<(Memory, Vec<String>)> {
        let _lock = self.files.lock();
        let (paths, mut failed) = inventory(&self.files);
        if paths.len() >= MAX_FILES {
            return Err(too_many_files());
        }
        let (mut snapshot, mut room) = (Memory::default(), MAX_BACKUP_BYTES);
        for path in paths {
            match self.files.beginning(&path, room + 1) {
                Ok(bytes) => {
                    room = room.checked_sub(bytes.len()).ok_or(too_large(MAX_BACKUP_BYTES))?;
                    snapshot.write(&path, &bytes)?;
                }
                Err(error) => failed.push((path, error)),
            }
        }
        let lines = failed.iter().map(|(path, error)| printable(&format!("{path}: {error}")));
        Ok((snapshot, lines.collect()))
    }

    /// Returns a store with the same changes waiting, on another storage.
    fn copy_on(&self, storage: Memory) -> Self {
        Self {
            files: Files::new(storage),
            settings: self.settings.clone(),
            tables: self.tables.clone(),
            household: self.household.clone(),
            profiles: self.profiles.clone(),
            books: self.books.clone(),
            drafts: self.drafts.clone(),
            ..*self
        }
    }

    /// Writes what is waiting into a copy. Reading it sets aside what is damaged, which a restore would refuse.
    fn write_everything(&mut self) {
        self.open_shared();
        for member in self.household.current().all() {
            let (own, files) = self.of(member.id);
            own.refresh(files);
        }
        self.sync();
        if self.is_behind() {
            for name in self.files.obstacles().keys().cloned().collect::<Vec<_>>() {
                // Memory refuses nothing.
                let _ = self.files.move_aside(&name);
            }
            self.sync();
        }
    }
}

//! Files with limits, whose troubles the player is told of.
//!
//! Only a file whose content is wrong is set aside. One that cannot be read now, or that a later
//! Quarterbox wrote, stays under its name and is not written.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::backend::{Entries, join};
use super::{Lock, Storage};
use crate::console::{InputError, decode_text, printable, too_large};

/// Folders that lie deeper than this are taken for a loop of links.
const DEEPEST_FOLDER: usize = 16;

pub(super) enum ReadError {
    Missing,
    Io(io::Error),
    Format(InputError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::FileTooLarge => Self::Format(InputError::new(error.to_string())),
            _ => Self::Io(error),
        }
    }
}

impl From<InputError> for ReadError {
    fn from(error: InputError) -> Self {
        Self::Format(error)
    }
}

/// Why a file that is there can be neither used nor replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Unreadable,
    Newer,
    /// The file is damaged, and could not be set aside.
    Damaged,
}

/// Why a file could not be read or written. The player has been told.
#[derive(Debug)]
pub(super) struct Postponed(pub(super) String);

pub(super) struct Files {
    storage: Box<dyn Storage>,
    notices: Vec<String>,
    /// The player is told once of each file's obstacle.
    obstacles: BTreeMap<String, Obstacle>,
    told_of_failed_write: bool,
    told_of_failed_lock: bool,
}

impl Files {
    pub(super) fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            notices: Vec::new(),
            obstacles: BTreeMap::new(),
            told_of_failed_write: false,
            told_of_failed_lock: false,
        }
    }

    pub(super) fn lock(&self) -> io::Result<Lock> {
        self.storage.lock()
    }

    pub(super) fn entries(&self, folder: &str) -> io::Result<Entries> {
        self.storage.list(folder)
    }

    /// Lists a folder's files, for a caller that loses nothing if some are missed.
    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        self.entries(folder).unwrap_or_default().files.into_iter().collect()
    }

    /// Returns the paths of all the files in a folder and its subfolders that are not hidden, and the folders
    /// that could not be listed.
    pub(super) fn walk(&self, top: &str) -> (Vec<String>, Vec<(String, io::Error)>) {
        let (mut found, mut failed, mut folders) = (Vec::new(), Vec::new(), vec![top.to_owned()]);
        while let Some(folder) = folders.pop() {
            let paths = |names: std::collections::BTreeSet<String>| {
                let shown = names.into_iter().filter(|name| !name.starts_with('.'));
                shown.map(|name| join(&folder, &name))
            };
            match self.entries(&folder) {
                Ok(_) if folder.matches('/').count() > DEEPEST_FOLDER => {
                    failed.push((folder, io::Error::other("it lies too deep")))
                }
                Ok(entries) => {
                    found.extend(paths(entries.files));
                    folders.extend(paths(entries.folders));
                }
                Err(error) => failed.push((folder, error)),
            }
        }
        (found, failed)
    }

    pub(super) fn whereabouts(&self, folder: &str) -> String {
        self.storage.whereabouts(folder)
    }

    pub(super) fn written_at(&self, name: &str) -> Option<u128> {
        self.storage.written_at(name)
    }

    pub(super) fn exists(&self, name: &str) -> bool {
        self.written_at(name).is_some()
    }

    pub(super) fn tell(&mut self, notice: String) {
        self.notices.push(printable(&notice));
    }

    pub(super) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn obstacles(&self) -> &BTreeMap<String, Obstacle> {
        &self.obstacles
    }

    pub(super) fn bytes(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = self.beginning(name, limit + 1)?;
        if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
    }

    pub(super) fn beginning(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        self.storage.read(name, most)
    }

    pub(super) fn text(&self, name: &str, limit: usize) -> Result<String, ReadError> {
        Ok(decode_text(&self.bytes(name, limit)?))
    }

    /// Returns `None` if the file is not there, or is damaged and has been set aside.
    pub(super) fn read<T>(
        &mut self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Result<Option<T>, Postponed> {
        let read = self.text(name, limit).and_then(|text| Ok(parse(&text)?));
        self.deal_with(name, read)
    }

    /// Treats the outcome of the caller's own reading as [`Files::read`] does.
    pub(super) fn deal_with<T>(
        &mut self,
        name: &str,
        read: Result<T, ReadError>,
    ) -> Result<Option<T>, Postponed> {
        let (obstacle, notice) = match read {
            Ok(content) => return Ok(self.found(name, Some(content))),
            Err(ReadError::Missing) => return Ok(self.found(name, None)),
            Err(ReadError::Io(error)) => {
                (Obstacle::Unreadable, format!("Cannot read {name}: {error}. It is left as it is."))
            }
            Err(ReadError::Format(error)) if error.is_newer => {
                (Obstacle::Newer, format!("{name} is left as it is: {error}"))
            }
            Err(ReadError::Format(error)) => match self.move_aside(name) {
                Ok(aside) => {
                    self.tell(format!("{name} was set aside as {aside}: {error}"));
                    return Ok(self.found(name, None));
                }
                Err(_) => (
                    Obstacle::Damaged,
                    format!("{name} cannot be used, and is left as it is: {error}"),
                ),
            },
        };
        let earlier = self.obstacles.insert(name.to_owned(), obstacle);
        if earlier != Some(obstacle) {
            self.tell(notice.clone());
        }
        Err(Postponed(notice))
    }

    fn found<T>(&mut self, name: &str, content: Option<T>) -> Option<T> {
        self.obstacles.remove(name);
        content
    }

    /// True if reading the file again could give something new. It was last read when its time was `seen`.
    pub(super) fn has_changed(&self, name: &str, seen: Option<u128>) -> bool {
        self.written_at(name) != seen || self.obstacles.get(name) == Some(&Obstacle::Unreadable)
    }

    pub(super) fn aside_name(&self, name: &str) -> String {
        let mut names = (1..).map(|number| format!("{name}.aside-{number}"));
        names.find(|aside| !self.exists(aside)).unwrap_or_default()
    }

    /// Returns the file's new name.
    pub(super) fn move_aside(&mut self, name: &str) -> io::Result<String> {
        let aside = self.aside_name(name);
        self.storage.rename(name, &aside).map(|()| aside)
    }

    /// A failure is told once, and again only after everything has been written.
    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Postponed> {
        self.storage.write(name, bytes).map_err(|error| self.postpone(name, &error))
    }

    pub(super) fn postpone(&mut self, name: &str, error: &io::Error) -> Postponed {
        let cause = format!("Cannot save {name}: {error}");
        if !self.told_of_failed_write {
            self.told_of_failed_write = true;
            self.tell(format!("{cause}. Play goes on, and it will be tried again."));
        }
        Postponed(cause)
    }

    /// Writes what will not be tried again, so the caller tells of a failure.
    pub(super) fn write_now(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(name, bytes)
    }

    /// Writes under a numbered name if a different file has this one. Returns false if the same file is there.
    pub(super) fn keep_both(&mut self, path: &str, bytes: &[u8]) -> io::Result<bool> {
        for name in numbered(path) {
            if !self.exists(&name) {
                return self.write_now(&name, bytes).map(|()| true);
            } else if self.beginning(&name, bytes.len() + 1)? == bytes {
                break;
            }
        }
        Ok(false)
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), Postponed> {
        match self.storage.remove(name) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(self.postpone(name, &error)),
            _ => Ok(()),
        }
    }

    /// Removes a file that does no harm if it stays behind.
    pub(super) fn clear_away(&mut self, name: &str) {
        let _ = self.storage.remove(name);
    }

    /// Ends a round of writing.
    pub(super) fn conclude(&mut self, lock_failure: Option<io::Error>, is_behind: bool) {
        self.told_of_failed_write &= is_behind;
        // Where nothing can be written, that is the news.
        if let Some(error) = lock_failure.filter(|_| !is_behind && !self.told_of_failed_lock) {
            self.told_of_failed_lock = true;
            self.tell(format!("Cannot lock the data folder: {error}. Run one copy at a time."));
        }
    }
}

/// Yields `caves/set.bd`, `caves/set-2.bd`, `caves/set-3.bd` and so on.
pub(super) fn numbered(path: &str) -> impl Iterator<Item = String> {
    let dot = path.rfind('.').filter(|&dot| !path[dot..].contains('/'));
    let (stem, extension) = path.split_at(dot.unwrap_or(path.len()));
    let others = (2u64..).map(move |number| format!("{stem}-{number}{extension}"));
    [path.to_owned()].into_iter().chain(others)
}

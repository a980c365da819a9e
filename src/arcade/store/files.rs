//! Files with limits, which are set aside if they are damaged, and of whose troubles the player is told.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};

use super::{Lock, Storage};
use crate::console::{InputError, decode_text, too_large};

pub(super) struct Files {
    storage: Box<dyn Storage>,
    notices: Vec<String>,
    /// Files that could be neither read nor set aside, and so must not be written.
    untouchable: BTreeSet<String>,
    told_of_failed_write: bool,
    told_of_failed_lock: bool,
}

impl Files {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            notices: Vec::new(),
            untouchable: BTreeSet::new(),
            told_of_failed_write: false,
            told_of_failed_lock: false,
        }
    }

    pub(super) fn lock(&self) -> io::Result<Lock> {
        self.storage.lock()
    }

    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder)
    }

    pub(super) fn written_at(&self, name: &str) -> Option<u128> {
        self.storage.written_at(name)
    }

    pub(super) fn tell(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub(super) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn bytes(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = self.storage.read(name, limit + 1)?;
        if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
    }

    /// `None` if the file is not there.
    pub(super) fn text(&self, name: &str, limit: usize) -> Option<Result<String, InputError>> {
        self.decode(name, self.bytes(name, limit))
    }

    /// The same, for no more than its beginning.
    pub(super) fn beginning(&self, name: &str, most: usize) -> Option<Result<String, InputError>> {
        self.decode(name, self.storage.read(name, most))
    }

    fn decode(&self, name: &str, read: io::Result<Vec<u8>>) -> Option<Result<String, InputError>> {
        match read {
            _ if self.untouchable.contains(name) => None,
            Ok(bytes) => Some(Ok(decode_text(&bytes))),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                None
            }
            Err(error) => Some(Err(InputError::new(error.to_string()))),
        }
    }

    /// `None` if the file is not there, or is damaged and has been set aside.
    pub(super) fn read<T>(
        &mut self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Option<T> {
        match self.text(name, limit)?.and_then(|text| parse(&text)) {
            Ok(content) => Some(content),
            Err(error) => {
                self.set_aside(name, &error.to_string());
                None
            }
        }
    }

    /// A name beside `name` that nothing has.
    pub(super) fn aside_name(&self, name: &str) -> String {
        let mut names = (1..).map(|number| format!("{name}.aside-{number}"));
        names.find(|aside| self.written_at(aside).is_none()).unwrap_or_default()
    }

    pub(super) fn set_aside(&mut self, name: &str, cause: &str) {
        let notice = match self.move_aside(name) {
            Some(aside) => format!("{name} was set aside as {aside}: {cause}"),
            None => format!("{name} cannot be used, and is left as it is: {cause}"),
        };
        self.tell(notice);
    }

    /// Returns its new name.
    pub(super) fn move_aside(&mut self, name: &str) -> Option<String> {
        let aside = self.aside_name(name);
        if self.storage.rename(name, &aside).is_err() {
            self.untouchable.insert(name.to_owned());
            return None;
        }
        Some(aside)
    }

    /// A failure is told once, and again only after everything has been written.
    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Unwritten> {
        let written = match self.untouchable.contains(name) {
            true => Err(io::Error::other("the file that is there could not be set aside")),
            false => self.storage.write(name, bytes),
        };
        let Err(error) = written else { return Ok(()) };
        if !self.told_of_failed_write {
            self.told_of_failed_write = true;
            self.tell(format!(
                "Cannot save {name}: {error}. Play goes on, and it will be tried again."
            ));
        }
        Err(Unwritten)
    }

    /// For what is not tried again, so that the caller tells of a failure.
    pub(super) fn write_now(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(name, bytes)
    }

    pub(super) fn remove(&mut self, name: &str) {
        if !self.untouchable.contains(name) {
            // A file that stays behind does no harm.
            let _ = self.storage.remove(name);
        }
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

/// A write failed, and the player has been told.
pub(super) struct Unwritten;

//! A file that is read, changed and written under the lock each time, so that two copies of the
//! program lose nothing of each other's.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::files::{Files, Postponed};
use crate::arcade::formats::SharedFile;
use crate::console::too_large;

#[derive(Clone)]
pub(super) struct MergedFile<T: SharedFile> {
    pub(super) path: String,
    /// The content as it was last read or written.
    stored: T,
    /// The fingerprint is of that content's text, so that the same text is not parsed again.
    fingerprint: Option<u64>,
    /// When the file that was last looked at was written.
    seen: Option<u128>,
    waiting: Vec<T::Change>,
    /// The arcade has not been given [`MergedFile::current`] since that changed.
    has_update: bool,
}

fn fingerprint_of(text: &str) -> Option<u64> {
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
}

impl<T: SharedFile> Default for MergedFile<T> {
    fn default() -> Self {
        Self::at(T::FILE.to_owned())
    }
}

impl<T: SharedFile> MergedFile<T> {
    pub(super) fn at(path: String) -> Self {
        let (stored, fingerprint, seen, waiting) = Default::default();
        Self { path, stored, fingerprint, seen, waiting, has_update: false }
    }

    /// Has the content sent to the arcade, even if it has not changed.
    pub(super) fn announce(&mut self) {
        self.has_update = true;
    }

    pub(super) fn change(&mut self, change: T::Change) {
        self.waiting.push(change);
        self.has_update = true;
    }

    pub(super) fn stored(&self) -> &T {
        &self.stored
    }

    pub(super) fn waiting(&mut self) -> &mut Vec<T::Change> {
        &mut self.waiting
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn is_stale(&self, files: &Files) -> bool {
        files.has_changed(&self.path, self.seen)
    }

    /// Takes in what another copy may have written.
    pub(super) fn refresh(&mut self, files: &mut Files) -> Result<(), Postponed> {
        self.seen = files.written_at(&self.path);
        let parse_if_new = |text: &str| {
            let found = fingerprint_of(text);
            (found != self.fingerprint).then(|| Ok((T::read(text)?, found))).transpose()
        };
        if let Some((stored, found)) = files.read(&self.path, T::MAX_BYTES, parse_if_new)?.flatten()
        {
            self.has_update |= stored != self.stored;
            (self.stored, self.fingerprint) = (stored, found);
        }
        Ok(())
    }

    /// Returns the content with the changes that are waiting.
    pub(super) fn current(&self) -> T {
        let mut current = self.stored.clone();
        self.waiting.iter().for_each(|change| current.apply(change));
        current
    }

    /// Returns what is to be shown, if that has changed.
    pub(super) fn take_update(&mut self) -> Option<T> {
        std::mem::take(&mut self.has_update).then(|| self.current())
    }

    /// `current` holds the waiting changes, and the file has been read under the same lock. If this
    /// fails, the changes go on waiting.
    pub(super) fn commit(&mut self, files: &mut Files, current: T) -> Result<(), Postponed> {
        if current != self.stored {
            let text = current.write();
            // Written, it would be set aside at the next start.
            if text.len() > T::MAX_BYTES {
                return Err(files.postpone(&self.path, &too_large(T::MAX_BYTES)));
            }
            files.write(&self.path, text.as_bytes())?;
            (self.seen, self.fingerprint) = (files.written_at(&self.path), fingerprint_of(&text));
            (self.stored, self.has_update) = (current, true);
        }
        self.waiting.clear();
        Ok(())
    }

    pub(super) fn sync(&mut self, files: &mut Files) -> Result<(), Postponed> {
        if self.is_behind() || self.is_stale(files) {
            self.refresh(files)?;
        }
        if self.is_behind() {
            self.commit(files, self.current())?;
        }
        Ok(())
    }
}

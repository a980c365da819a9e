//! A file that is read, changed and written under the lock each time, so that two copies of the
//! program lose nothing of each other's.

use super::files::Files;
use crate::arcade::stored::Shared;

pub(super) struct Ledger<T: Shared> {
    /// As it was last read or written.
    stored: T,
    waiting: Vec<T::Change>,
}

impl<T: Shared> Default for Ledger<T> {
    fn default() -> Self {
        Self { stored: T::default(), waiting: Vec::new() }
    }
}

impl<T: Shared> Ledger<T> {
    pub(super) fn change(&mut self, change: T::Change) {
        self.waiting.push(change);
    }

    pub(super) fn waiting(&self) -> &[T::Change] {
        &self.waiting
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Takes in what another copy may have written.
    pub(super) fn refresh(&mut self, files: &mut Files) -> &T {
        if let Some(stored) = files.read(T::FILE, T::MAX_BYTES, T::read) {
            self.stored = stored;
        }
        &self.stored
    }

    /// With the changes that are waiting.
    pub(super) fn current(&self) -> T {
        let mut current = self.stored.clone();
        self.waiting.iter().for_each(|change| current.apply(change));
        current
    }

    /// `current` is what [`Ledger::current`] gave. If this fails, the changes go on waiting.
    pub(super) fn commit(&mut self, files: &mut Files, current: &T) {
        if *current == self.stored || files.write(T::FILE, current.write().as_bytes()).is_ok() {
            self.stored = current.clone();
            self.waiting.clear();
        }
    }

    /// What is to be shown, if anything was waiting.
    pub(super) fn flush(&mut self, files: &mut Files) -> Option<T> {
        if !self.is_behind() {
            return None;
        }
        self.refresh(files);
        let current = self.current();
        self.commit(files, &current);
        Some(current)
    }
}

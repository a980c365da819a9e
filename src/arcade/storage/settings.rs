//! The settings file. People edit it too, so it is read again before each write.

use super::files::{Files, Postponed};
use crate::arcade::formats::{MAX_SMALL_FILE_BYTES, Settings, SettingsChange};
use crate::console::InputError;

#[derive(Clone, Default)]
pub(super) struct SettingsFile {
    /// As it was last read or written.
    stored: Settings,
    seen: Option<u128>,
    /// The lines that were passed over, which saving the file would lose.
    typos: Vec<InputError>,
    waiting: Vec<SettingsChange>,
    /// What the arcade has, with the changes that it has sent.
    shown: Settings,
}

impl SettingsFile {
    pub(super) fn change(&mut self, change: SettingsChange) {
        self.shown.apply(&change);
        self.waiting.push(change);
    }

    /// With the changes that are waiting.
    pub(super) fn current(&self) -> Settings {
        let mut current = self.stored.clone();
        self.waiting.iter().for_each(|change| current.apply(change));
        current
    }

    /// What someone else has changed.
    pub(super) fn take_news(&mut self) -> Option<SettingsChange> {
        let after = self.current();
        let before = std::mem::replace(&mut self.shown, after.clone());
        (before != after).then_some(SettingsChange { before, after })
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn is_stale(&self, files: &Files) -> bool {
        files.has_changed(Settings::FILE, self.seen)
    }

    pub(super) fn refresh(&mut self, files: &mut Files) -> Result<(), Postponed> {
        self.seen = files.written_at(Settings::FILE);
        let read = files.read(Settings::FILE, MAX_SMALL_FILE_BYTES, Settings::read)?;
        let (stored, typos) = read.unwrap_or((self.stored.clone(), Vec::new()));
        for typo in typos.iter().filter(|typo| !self.typos.contains(typo)) {
            files.tell(format!("{}: {typo}", Settings::FILE));
        }
        (self.stored, self.typos) = (stored, typos);
        Ok(())
    }

    pub(super) fn sync(&mut self, files: &mut Files) -> Result<(), Postponed> {
        if self.is_behind() || self.is_stale(files) {
            self.refresh(files)?;
        }
        if self.is_behind() {
            self.write(files, self.current())?;
        }
        Ok(())
    }

    /// `current` holds the waiting changes, and the file has been read under the same lock.
    pub(super) fn write(&mut self, files: &mut Files, current: Settings) -> Result<(), Postponed> {
        self.copy_typos_aside(files)?;
        files.write(Settings::FILE, current.write().as_bytes())?;
        (self.stored, self.seen) = (current, files.written_at(Settings::FILE));
        self.waiting.clear();
        self.typos.clear();
        Ok(())
    }

    /// Copied and not moved, so that a write that fails leaves the machine its settings.
    fn copy_typos_aside(&self, files: &mut Files) -> Result<(), Postponed> {
        if self.typos.is_empty() {
            return Ok(());
        }
        let read = |files: &Files, name: &str| files.bytes(name, MAX_SMALL_FILE_BYTES);
        let old = read(files, Settings::FILE).map_err(|it| files.postpone(Settings::FILE, &it))?;
        let mut copies = files.list("").into_iter().filter(|name| name != Settings::FILE);
        let is_copy = |name: String| {
            name.starts_with(Settings::FILE) && read(files, &name).is_ok_and(|copy| copy == old)
        };
        if !copies.any(is_copy) {
            let aside = files.aside_name(Settings::FILE);
            files.write(&aside, &old)?;
            files.tell(format!("The settings file with its typo is kept as {aside}"));
        }
        Ok(())
    }
}

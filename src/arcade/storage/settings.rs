//! Keeps the settings file. People edit it too, so it is read again before each write.

use super::files::{Files, Postponed};
use crate::arcade::formats::{
    MAX_SMALL_FILE_BYTES, ParsedSettings, Setting, Settings, SettingsChange,
};
use crate::console::InputError;

#[derive(Clone, Default)]
pub(super) struct SettingsFile {
    /// The file's text as it was last read or written, or `None` if there is no file.
    text: Option<String>,
    /// The settings in that text, with a safe price if the price is in doubt.
    stored: Settings,
    is_price_in_doubt: bool,
    /// The time at which the file had been written when it was last read.
    seen: Option<u128>,
    /// The player has been told of these typos.
    typos: Vec<InputError>,
    waiting: Vec<SettingsChange>,
    /// The settings that the arcade has, including the changes that it has sent.
    shown: Settings,
}

impl SettingsFile {
    pub(super) fn change(&mut self, change: SettingsChange) {
        self.shown.apply(&change);
        self.waiting.push(change);
    }

    /// Returns the stored settings with the waiting changes applied.
    pub(super) fn current(&self) -> Settings {
        let mut current = self.stored.clone();
        self.waiting.iter().for_each(|change| current.apply(change));
        current
    }

    /// Returns the settings of a backup, overridden by those that have been chosen here.
    pub(super) fn laid_over(&self, mut backup: Settings) -> Settings {
        let mut after = self.current();
        if self.is_price_in_doubt && backup.price().is_some() {
            after.set(Setting::CoinsPerCredit, 0);
        }
        backup.apply(&SettingsChange { before: Settings::default(), after });
        backup
    }

    /// Returns what someone else has changed since the last call.
    pub(super) fn take_update(&mut self) -> Option<SettingsChange> {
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
        let last_price = self.stored.get(Setting::CoinsPerCredit);
        let parse = |text: &str| Ok((text.to_owned(), Settings::read(text)?));
        let (is_price_in_doubt, outcome) =
            match files.read(Settings::FILE, MAX_SMALL_FILE_BYTES, parse) {
                Ok(Some((text, ParsedSettings { settings, typos, is_price_in_doubt }))) => {
                    for typo in typos.iter().filter(|typo| !self.typos.contains(typo)) {
                        files.tell(format!("{}: {typo}", Settings::FILE));
                    }
                    (self.text, self.stored, self.typos) = (Some(text), settings, typos);
                    (is_price_in_doubt, Ok(()))
                }
                Ok(None) => {
                    self.text = None;
                    // A damaged file was set aside, now or in an earlier run, with the price in it.
                    let aside = format!("{}.aside-", Settings::FILE);
                    (files.list("").iter().any(|name| name.starts_with(&aside)), Ok(()))
                }
                Err(postponed) => (true, Err(postponed)),
            };
        if is_price_in_doubt {
            let price = last_price.max(1);
            self.stored.set(Setting::CoinsPerCredit, price);
            if !self.is_price_in_doubt {
                files.tell(format!(
                    "The price in {} cannot be read, so a kiosk uses coins_per_credit = {price}",
                    Settings::FILE
                ));
            }
        }
        self.is_price_in_doubt = is_price_in_doubt;
        outcome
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

    /// Saves `current`, which holds the waiting changes. The caller has refreshed under the same lock.
    pub(super) fn write(&mut self, files: &mut Files, current: Settings) -> Result<(), Postponed> {
        let edited = self.text.as_ref().and_then(|text| current.rewrite(text, &self.stored).ok());
        let text = edited.unwrap_or_else(|| current.write());
        files.write(Settings::FILE, text.as_bytes())?;
        // New keys move the typos to other lines, which is no reason to tell of them again.
        let written = Settings::read(&text).unwrap_or_default();
        (self.typos, self.is_price_in_doubt) = (written.typos, written.is_price_in_doubt);
        (self.text, self.stored) = (Some(text), current);
        self.seen = files.written_at(Settings::FILE);
        self.waiting.clear();
        Ok(())
    }
}

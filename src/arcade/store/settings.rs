//! The settings file, which is replaced whole.

use super::files::{Files, Unwritten};
use crate::arcade::stored::{MAX_SMALL_FILE_BYTES, Settings};

#[derive(Default)]
pub(super) struct SettingsFile {
    waiting: Option<Settings>,
    /// It has lines that were passed over, which saving it would lose.
    has_typos: bool,
}

impl SettingsFile {
    pub(super) fn read(&mut self, files: &mut Files) -> Settings {
        let read = files.read(Settings::FILE, MAX_SMALL_FILE_BYTES, Settings::read);
        let (settings, faults) = read.unwrap_or_default();
        faults.iter().for_each(|fault| files.tell(format!("{}: {fault}", Settings::FILE)));
        self.has_typos = !faults.is_empty();
        settings
    }

    pub(super) fn change(&mut self, settings: Settings) {
        self.waiting = Some(settings);
    }

    pub(super) fn is_behind(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn flush(&mut self, files: &mut Files) {
        if let Some(text) = self.waiting.as_ref().map(Settings::write) {
            let copied = self.copy_typos_aside(files);
            if copied.and_then(|()| files.write(Settings::FILE, text.as_bytes())).is_ok() {
                self.waiting = None;
            }
        }
    }

    /// Copied and not moved, so that a write that fails leaves the machine its settings.
    fn copy_typos_aside(&mut self, files: &mut Files) -> Result<(), Unwritten> {
        if self.has_typos
            && let Ok(old) = files.bytes(Settings::FILE, MAX_SMALL_FILE_BYTES)
        {
            let aside = files.aside_name(Settings::FILE);
            files.write(&aside, &old)?;
            files.tell(format!("The settings file with its typo is kept as {aside}"));
        }
        self.has_typos = false;
        Ok(())
    }
}

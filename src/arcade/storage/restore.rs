//! Adds a backup to what is here. It replaces nothing, so a second restore changes nothing.

use std::fmt;
use std::io::{self, Cursor, Read};

use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::archive::Archive;
use super::backup::{self, LABEL_FILE, MAIN_FILES, MAX_BACKUP_BYTES, MAX_FILES, VERSION};
use super::files::{Files, Postponed};
use super::{
    Contents, Memory, SCREENSHOTS, Storage, Store, drafts, level_files, record_name, slots,
};
use crate::arcade::formats::{
    Books, Indexed, MAX_RECORD_BYTES, Profile, Scores, Settings, SharedFile, from_json,
};
use crate::console::{InputError, decode_text, printable, too_large};

const LONGEST_LABEL: u64 = 4096;

#[derive(Debug)]
pub(crate) enum RestoreError {
    /// Nothing has been changed.
    Refused(String),
    /// The storage failed. What was added stays, and the same restore adds the rest.
    Failed(String),
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Refused(cause) | Self::Failed(cause)) = self;
        f.write_str(&printable(cause))
    }
}

/// What a restore has brought in.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Added {
    scores: usize,
    /// The levels that were cleared for the first time, or better than before.
    levels: usize,
    dailies: usize,
    saves: usize,
    drafts: usize,
    files: usize,
    initials: bool,
    profile: bool,
    settings: bool,
    books: bool,
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.scores, "high score"),
            (self.levels, "cleared level"),
            (self.dailies, "daily result"),
            (self.saves, "saved game"),
            (self.drafts, "draft"),
            (self.files, "file"),
        ];
        let counted = counts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
        let wholes = [
            (self.initials, "initials"),
            (self.profile, "progress"),
            (self.settings, "settings"),
            (self.books, "books"),
        ];
        let named = wholes.into_iter().filter(|&(is_added, _)| is_added).map(|(_, it)| it.into());
        match counted.chain(named).collect::<Vec<_>>().join(", ") {
            nothing if nothing.is_empty() => f.write_str("Nothing was added: all of it was here."),
            list => write!(f, "Added: {list}."),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    #[serde(rename = "version")]
    _version: u64,
}

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn member_name(zip: &mut Zip<'_>, number: usize) -> io::Result<String> {
    Ok(String::from_utf8_lossy(zip.by_index_raw(number)?.name_raw()).replace('\\', "/"))
}

/// Returns the zip's folder in which the backup lies, as one that was unpacked and packed again has one.
/// Returns `None` if the zip has no label of ours.
fn find_label(zip: &mut Zip<'_>) -> io::Result<Option<String>> {
    for number in 0..zip.len() {
        let name = member_name(zip, number)?;
        let top = name.strip_suffix(LABEL_FILE).filter(|top| top.is_empty() || top.ends_with('/'));
        let Some(top) = top else { continue };
        let mut label = Vec::new();
        zip.by_index(number)?.take(LONGEST_LABEL).read_to_end(&mut label)?;
        match from_json::<Label>(&decode_text(&label), VERSION) {
            Ok(_) => return Ok(Some(top.to_owned())),
            Err(error) if error.is_newer => return Err(io::Error::other(error)),
            Err(_) => {}
        }
    }
    Ok(None)
}

/// True also for a zip that is damaged or too new, so that [`Store::restore`] says what is wrong with it.
#[cfg(any(target_family = "wasm", test))]
pub(crate) fn is_backup(file: &[u8]) -> bool {
    let label = || find_label(&mut ZipArchive::new(Cursor::new(file))?);
    super::level_zip::is_zip(file) && !matches!(label(), Ok(None))
}

/// Only these paths are taken from a zip, so none can lead out of the data folder.
fn is_ours(path: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.');
    let folder = path.split_once('/').map(|(folder, _)| folder);
    let is_known = backup::is_main_file(path) || super::folders().any(|own| Some(own) == folder);
    is_known && path.split('/').all(is_plain)
}

fn unpack(bytes: &[u8]) -> io::Result<Memory> {
    let (mut zip, mut room) = (ZipArchive::new(Cursor::new(bytes))?, MAX_BACKUP_BYTES);
    if zip.len() > MAX_FILES {
        return Err(backup::too_many_files());
    }
    let top = find_label(&mut zip)?.ok_or(io::Error::other("it is no backup of Quarterbox"))?;
    let mut members = Memory::default();
    for number in 0..zip.len() {
        let name = member_name(&mut zip, number)?;
        let Some(path) = name.strip_prefix(&top).filter(|path| is_ours(path)) else { continue };
        let (member, mut content) = (zip.by_index(number)?, Vec::new());
        if member.size() > room as u64 {
            return Err(too_large(MAX_BACKUP_BYTES));
        }
        // The size that a zip claims need not be true.
        member.take(room as u64 + 1).read_to_end(&mut content)?;
        room = room.checked_sub(content.len()).ok_or_else(|| too_large(MAX_BACKUP_BYTES))?;
        members.write(path, &content)?;
    }
    Ok(members)
}

/// A backup that has been unpacked, and found fit.
struct OpenedBackup {
    files: Files,
    contents: Contents,
}

impl OpenedBackup {
    fn open(zip: &[u8]) -> io::Result<Self> {
        let mut store = Store::new(unpack(zip)?, 0);
        type Check = fn(&str) -> Result<(), InputError>;
        let checks: [Check; 4] = [
            |text| Settings::read(text).map(drop),
            |text| Scores::read(text).map(drop),
            |text| Profile::read(text).map(drop),
            |text| Books::read(text).map(drop),
        ];
        for (name, check) in MAIN_FILES.into_iter().zip(checks) {
            let Ok(text) = store.files.text(name, MAX_BACKUP_BYTES) else { continue };
            check(&text).map_err(|error| io::Error::other(format!("{name}: {error}")))?;
        }
        let contents = store.open();
        // Nothing else can be in the way in memory.
        if let Some(name) = store.files.obstacles().keys().next() {
            return Err(io::Error::other(format!("{name} is from a newer Quarterbox")));
        }
        Ok(Self { files: store.files, contents })
    }

    fn bytes(&self, path: &str) -> Vec<u8> {
        self.files.bytes(path, MAX_BACKUP_BYTES).unwrap_or_default()
    }
}

/// Returns the file as it was and as it is.
fn merge<T: Indexed>(
    archive: &mut Archive<T>,
    files: &mut Files,
    source: &OpenedBackup,
    theirs: &T,
) -> Result<(T, T), Postponed> {
    let before = archive.file.current();
    let mut after = before.clone();
    after.merge(theirs);
    for name in after.ids().iter().map(|id| record_name::<T>(id)) {
        if let Ok(record) = source.files.bytes(&name, MAX_RECORD_BYTES)
            && !files.exists(&name)
        {
            files.write(&name, &record)?;
        }
    }
    archive.commit(files, after.clone())?;
    Ok((before, after))
}

/// True if the `earlier` backup has scores or daily results that the `later` one lacks.
pub(crate) fn has_other_results(earlier: &[u8], later: &[u8]) -> Result<bool, RestoreError> {
    let mut store = Store::new(Memory::default(), 0);
    store.restore(later)?;
    store.restore(earlier).map(|added| added.scores + added.dailies > 0)
}

impl Store {
    /// Adds a backup. The arcade learns of what was added with the next request.
    pub(crate) fn restore(&mut self, zip: &[u8]) -> Result<Added, RestoreError> {
        let mut source =
            OpenedBackup::open(zip).map_err(|it| RestoreError::Refused(it.to_string()))?;
        let _lock = self.files.lock();
        self.take_in(&mut source).map_err(|Postponed(cause)| {
            // The error says the same, and nothing will try a restore again by itself.
            self.files.take_notices();
            RestoreError::Failed(cause)
        })
    }

    fn take_in(&mut self, source: &mut OpenedBackup) -> Result<Added, Postponed> {
        let files = &mut self.files;
        self.settings.refresh(files)?;
        self.tables.file.refresh(files)?;
        self.profile.file.refresh(files)?;
        self.books.refresh(files)?;
        self.saves.refresh(files);
        let mut added = Added::default();

        let (before, after) = merge(&mut self.tables, files, source, &source.contents.scores)?;
        added.scores = after.ids().difference(&before.ids()).count();
        added.initials = added.scores == 0 && after != before;

        let (before, after) = merge(&mut self.profile, files, source, &source.contents.profile)?;
        added.levels = after.levels_better_than(&before);
        added.dailies = after.daily_count() - before.daily_count();
        added.profile = after != before;

        for header in source.contents.saves.clone() {
            // One that proves damaged is set aside, and comes along as a file.
            if let Ok(Some(game)) = slots::read(&mut source.files, &header.id.slot) {
                added.saves += usize::from(self.saves.add(files, &game)?);
            }
        }

        let mut books = self.books.current();
        books.merge(&source.contents.books);
        added.books = books != self.books.current();
        self.books.commit(files, books)?;

        // What has been chosen here stays, and the rest is as in the backup.
        let settings = self.settings.laid_over(source.contents.settings.clone());
        added.settings = settings != self.settings.current();
        if added.settings {
            self.settings.write(files, settings)?;
        }

        added.drafts = take_drafts(files, source)?;
        added.files = take_files(files, source)?;
        Ok(added)
    }
}

fn keep_both(files: &mut Files, path: &str, bytes: &[u8]) -> Result<usize, Postponed> {
    files.keep_both(path, bytes).map(usize::from).map_err(|error| files.postpone(path, &error))
}

fn take_drafts(files: &mut Files, source: &OpenedBackup) -> Result<usize, Postponed> {
    let mut added = 0;
    for levels in level_files::kinds() {
        let name = drafts::name_of(levels);
        let Ok(theirs) = source.files.text(&name, levels.max_bytes) else { continue };
        added += match drafts::read(files, levels, &name)? {
            None => keep_both(files, &name, &source.bytes(&name))?,
            Some(own) if drafts::revision(&own) == drafts::revision(&theirs) => 0,
            Some(_) => keep_both(files, &drafts::spare_name_of(levels), &source.bytes(&name))?,
        };
    }
    Ok(added)
}

/// Adds the user's levels, whatever was set aside, and last the screenshots, which matter least.
fn take_files(files: &mut Files, source: &OpenedBackup) -> Result<usize, Postponed> {
    let lies_in = |path: &str, folder: &str| path.split('/').next() == Some(folder);
    let mut paths = backup::inventory(&source.files).0;
    paths.retain(|path| {
        path.contains(".aside-")
            || lies_in(path, SCREENSHOTS)
            || level_files::kinds().any(|kind| lies_in(path, kind.folder))
    });
    paths.sort_by_key(|path| lies_in(path, SCREENSHOTS));
    paths.iter().map(|path| keep_both(files, path, &source.bytes(path))).sum()
}

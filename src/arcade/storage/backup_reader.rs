//! Unpacks a backup into memory, and refuses one that is damaged, too large or too new.

use std::io::{self, Read, Seek};

use serde::Deserialize;
use zip::ZipArchive;

use super::backup::{self, LABEL_FILE, MAX_BACKUP_BYTES, MAX_FILES, VERSION};
use super::files::Files;
use super::{Contents, Memory, ProfileContents, Storage, Store};
use crate::arcade::formats::{Books, Household, Profile, Scores, Settings, SharedFile, from_json};
use crate::console::{InputError, decode_text, too_large};

const LONGEST_LABEL: u64 = 4096;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    #[serde(rename = "version")]
    _version: u64,
}

fn member_name(zip: &mut ZipArchive<impl Read + Seek>, number: usize) -> io::Result<String> {
    Ok(String::from_utf8_lossy(zip.by_index_raw(number)?.name_raw()).replace('\\', "/"))
}

/// Returns the zip's folder in which the backup lies, as one that was unpacked and packed again has one.
/// Returns `None` if the zip has no label of ours.
fn find_label(zip: &mut ZipArchive<impl Read + Seek>) -> io::Result<Option<String>> {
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
pub(crate) fn is_backup(zip: impl Read + Seek) -> bool {
    let label =
        ZipArchive::new(zip).map_err(io::Error::from).and_then(|mut it| find_label(&mut it));
    !matches!(label, Ok(None))
}

/// Only these paths are taken from a zip, so none can lead out of the data folder.
fn is_ours(path: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.');
    let folder = path.split_once('/').map(|(folder, _)| folder);
    let is_known = backup::is_main_file(path) || super::folders().any(|own| Some(own) == folder);
    is_known && path.split('/').all(is_plain)
}

fn unpack(bytes: &[u8]) -> io::Result<Memory> {
    let (mut zip, mut room) = (super::level_zip::archive(bytes)?, MAX_BACKUP_BYTES);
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
pub(super) struct OpenedBackup {
    pub(super) files: Files,
    pub(super) contents: Contents,
    pub(super) profiles: Vec<ProfileContents>,
}

fn check<T>(files: &Files, path: &str, read: fn(&str) -> Result<T, InputError>) -> io::Result<()> {
    let Ok(text) = files.text(path, MAX_BACKUP_BYTES) else { return Ok(()) };
    read(&text).map(drop).map_err(|error| io::Error::other(format!("{path}: {error}")))
}

impl OpenedBackup {
    pub(super) fn open(zip: &[u8]) -> io::Result<Self> {
        let mut store = Store::new(unpack(zip)?, 0);
        check(&store.files, Settings::FILE, Settings::read)?;
        check(&store.files, Scores::FILE, Scores::read)?;
        check(&store.files, Household::FILE, Household::read)?;
        check(&store.files, Books::FILE, Books::read)?;
        let (contents, mut profiles) = (store.open_shared(), Vec::new());
        for member in contents.household.all() {
            let (own, files) = store.of(member.id);
            check(files, &own.profile.file.path, Profile::read)?;
            profiles.push(own.open(files));
        }
        // Nothing else can be in the way in memory.
        if let Some(name) = store.files.obstacles().keys().next() {
            return Err(io::Error::other(format!("{name} is from a newer Quarterbox")));
        }
        Ok(Self { files: store.files, contents, profiles })
    }

    pub(super) fn bytes(&self, path: &str) -> Vec<u8> {
        self.files.bytes(path, MAX_BACKUP_BYTES).unwrap_or_default()
    }
}

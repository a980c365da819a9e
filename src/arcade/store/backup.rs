//! A backup: the data folder in a zip, with a file that gives its version.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::belongings::level_files;
use super::{Store, WRITTEN_FOLDERS, drafts, record_name, saves};
use crate::arcade::stored::{Books, Merge, Profile, Scores, Settings, Shared, from_json, to_json};
use crate::console::{InputError, decode_text, printable, too_large};

const VERSION: u64 = 1;
const LABEL_FILE: &str = "backup.json";
/// Packed or unpacked.
pub(crate) const MAX_BACKUP_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 20_000;

/// By their paths in the data folder.
type Members = BTreeMap<String, Vec<u8>>;

#[derive(serde::Serialize, serde::Deserialize)]
struct Label {}

/// Any zip is taken for one.
pub(crate) fn is_backup(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04")
}

fn unpack(bytes: &[u8]) -> io::Result<Members> {
    let (mut zip, mut room) = (ZipArchive::new(Cursor::new(bytes))?, MAX_BACKUP_BYTES);
    if zip.len() > MAX_FILES {
        return Err(io::Error::other(format!("it holds more than the limit of {MAX_FILES} files")));
    }
    let mut members = Members::new();
    for number in 0..zip.len() {
        let (member, mut content) = (zip.by_index(number)?, Vec::new());
        let name = String::from_utf8_lossy(member.name_raw()).replace('\\', "/");
        // The size that a zip claims need not be true.
        member.take(room as u64 + 1).read_to_end(&mut content)?;
        room = room.checked_sub(content.len()).ok_or_else(|| too_large(MAX_BACKUP_BYTES))?;
        members.insert(name, content);
    }
    // One that was unpacked and packed again lies in a folder.
    let tops = members.keys().filter_map(|name| name.strip_suffix(LABEL_FILE));
    let top = tops.min_by_key(|top| top.len()).map(str::to_owned).ok_or_else(|| {
        io::Error::other("it is no backup of Quarterbox. A zip of caves must be unpacked first")
    })?;
    let inside =
        |(name, content): (String, _)| Some((name.strip_prefix(&top)?.to_owned(), content));
    Ok(members.into_iter().filter_map(inside).collect())
}

fn parsed<T>(
    members: &Members,
    name: &str,
    read: impl Fn(&str) -> Result<T, InputError>,
) -> io::Result<Option<T>> {
    let found = members.get(name).map(|bytes| read(&decode_text(bytes))).transpose();
    found.map_err(|error| io::Error::other(format!("{name}: {error}")))
}

/// The files that lie right in a folder, by their own names.
fn in_folder<'a>(members: &'a Members, folder: &str) -> Vec<(&'a str, &'a [u8])> {
    let own = members.iter().filter_map(|(path, bytes)| {
        let (parent, name) = path.rsplit_once('/')?;
        (parent == folder && !name.is_empty() && !name.starts_with('.')).then_some((name, &**bytes))
    });
    own.collect()
}

impl Store {
    pub(crate) fn backup(&self) -> io::Result<Vec<u8>> {
        let (mut zip, options) =
            (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
        zip.start_file(LABEL_FILE, options)?;
        zip.write_all(to_json(&Label {}, VERSION).as_bytes())?;
        for folder in WRITTEN_FOLDERS.into_iter().chain(level_files().map(|it| it.folder)) {
            for name in self.files.list(folder) {
                let path = if folder.is_empty() { name } else { format!("{folder}/{name}") };
                zip.start_file(&path, options)?;
                zip.write_all(&self.files.bytes(&path, MAX_BACKUP_BYTES)?)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    }

    /// Adds a backup to what is here, and replaces nothing. A damaged one changes nothing at all.
    pub(crate) fn restore(&mut self, backup: &[u8]) -> Result<(), InputError> {
        let restored = unpack(backup).and_then(|members| self.take_in(&members));
        restored.map_err(|error| InputError::new(printable(&error.to_string())))
    }

    fn take_in(&mut self, members: &Members) -> io::Result<()> {
        parsed(members, LABEL_FILE, |text| from_json::<Label>(text, VERSION))?;
        let scores = parsed(members, Scores::FILE, Scores::read)?;
        let profile = parsed(members, Profile::FILE, Profile::read)?;
        let _lock = self.files.lock();
        scores.map_or(Ok(()), |theirs| self.merge(members, &theirs))?;
        profile.map_or(Ok(()), |theirs| self.merge(members, &theirs))?;

        let slot = |name: &str| name.split('.').next().map(str::to_owned);
        let taken: Vec<_> = self.files.list(saves::FOLDER).iter().map(|it| slot(it)).collect();
        let mut games = in_folder(members, saves::FOLDER);
        games.retain(|(name, _)| !taken.contains(&slot(name)));
        let games = games.into_iter().map(|(name, _)| format!("{}/{name}", saves::FOLDER));
        let drafts = level_files().map(drafts::name_of);
        for name in games.chain(drafts).chain([Settings::FILE, Books::FILE].map(str::to_owned)) {
            self.bring(members, &name)?;
        }
        for levels in level_files() {
            for (name, bytes) in in_folder(members, levels.folder) {
                self.keep_levels(levels, name, bytes)?;
            }
        }
        Ok(())
    }

    /// Unless there is a file of that name.
    fn bring(&mut self, members: &Members, name: &str) -> io::Result<()> {
        let missing = members.get(name).filter(|_| self.files.written_at(name).is_none());
        missing.map_or(Ok(()), |bytes| self.files.write_now(name, bytes))
    }

    fn merge<T: Merge>(&mut self, members: &Members, theirs: &T) -> io::Result<()> {
        let mut all = self.files.read(T::FILE, T::MAX_BYTES, T::read).unwrap_or_default();
        all.merge(theirs);
        all.ids().iter().try_for_each(|id| self.bring(members, &record_name::<T>(id)))?;
        self.files.write_now(T::FILE, all.write().as_bytes())
    }
}

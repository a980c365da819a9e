//! Finds out what a file of levels holds, and saves sets into the user's folder of levels.

use std::rc::Rc;
use std::sync::Arc;

use super::files::{Files, numbered};
use super::is_backup;
use super::level_zip::{self, LevelZip};
use crate::console::{
    FileStamp, FileToSave, GameInfo, InputError, LevelFiles, LevelSet, Options, Setup, fingerprint,
    printable, require, too_large,
};
use crate::games::GAMES;

/// A file may be so large if it is a zip. A game sets the limit for any other.
pub(crate) const MAX_BYTES: usize = 32 << 20;
/// A zip with more files than this is listed without a look at them.
const MOST_TRIED: usize = 8;
const LONGEST_STEM: usize = 40;
/// Levels that came as codes are kept in this subfolder.
const RECEIVED: &str = "received";

pub(crate) fn kinds() -> impl Iterator<Item = &'static LevelFiles> {
    games().map(|(_, levels)| levels)
}

/// Yields each game that plays files.
pub(crate) fn games() -> impl Iterator<Item = (&'static GameInfo, &'static LevelFiles)> {
    GAMES.iter().filter_map(|&game| Some((game, game.level_files.as_ref()?)))
}

pub(crate) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// A download that was cut short may have a zip's name and nothing else of it.
pub(crate) fn is_meant_as_zip(name: &str, bytes: &[u8]) -> bool {
    level_zip::is_zip(bytes) || has_extension(name, &["zip"])
}

/// One set, as its game reads it.
pub(crate) struct SetFile {
    pub(crate) name: String,
    pub(crate) text: Arc<[u8]>,
    /// The warning names the file, and says what could not be read.
    pub(crate) warning: Option<String>,
}

impl SetFile {
    pub(crate) fn import(
        levels: &LevelFiles,
        name: &str,
        bytes: Arc<[u8]>,
    ) -> Result<Self, InputError> {
        require(bytes.len() <= levels.max_bytes, &too_large(levels.max_bytes).to_string())?;
        let (text, warning) = match (levels.import)(name, &bytes)? {
            Some(imported) => (
                imported.text.into_bytes().into(),
                imported.warning.map(|it| printable(&format!("{name}: {it}"))),
            ),
            None => (bytes, None),
        };
        Ok(Self { name: name.to_owned(), text, warning })
    }

    fn open(&self, levels: &LevelFiles) -> Result<Rc<dyn LevelSet>, InputError> {
        let game = games().find(|&(_, own)| std::ptr::eq(own, levels)).map(|(game, _)| game);
        let opening = game.and_then(|game| Some((game, game.levels.as_ref()?.open)));
        let (game, open) = opening.ok_or(InputError::new("no game plays it"))?;
        open(&Setup {
            file: Some(Arc::clone(&self.text)),
            ..Setup::new(Options::for_file(game), 0)
        })
    }
}

pub(crate) enum Unpacked {
    Set(SetFile),
    /// The file is a zip of several sets, from which the player must pick one.
    Several,
}

/// Takes any file that a player brings. A zip that holds one set is as good as that set.
pub(crate) fn unpack(
    levels: &LevelFiles,
    name: &str,
    bytes: &Arc<[u8]>,
) -> Result<Unpacked, InputError> {
    if !is_meant_as_zip(name, bytes) {
        return SetFile::import(levels, name, Arc::clone(bytes)).map(Unpacked::Set);
    }
    let fault = |error: std::io::Error| InputError::new(error.to_string());
    let mut zip = LevelZip::open(bytes).map_err(fault)?;
    require(
        !is_backup(std::io::Cursor::new(bytes)),
        "it is a backup, which `quarterbox restore` takes",
    )?;
    let members = zip.sets(levels).map_err(fault)?;
    if members.len() > MOST_TRIED {
        return Ok(Unpacked::Several);
    }
    let (mut sets, mut refusal) = (Vec::new(), None);
    for (number, name) in members {
        let set = zip
            .unpack(number, levels)
            .map_err(fault)
            .and_then(|it| SetFile::import(levels, &name, it));
        match set.and_then(|set| set.open(levels).map(|_| set)) {
            Ok(set) => sets.push(set),
            Err(error) => refusal = refusal.or(Some(InputError::new(format!("{name}: {error}")))),
        }
    }
    match (sets.pop(), refusal) {
        (Some(only), _) if sets.is_empty() => Ok(Unpacked::Set(only)),
        (None, Some(refusal)) => Err(refusal),
        _ => Ok(Unpacked::Several),
    }
}

/// True for a set that opens, and for a zip that holds sets.
pub(crate) fn holds_sets(levels: &LevelFiles, name: &str, bytes: &Arc<[u8]>) -> bool {
    let names_a_set = |members: Vec<(usize, String)>| {
        members.iter().any(|it| has_extension(&it.1, levels.extensions))
    };
    match unpack(levels, name, bytes) {
        Ok(Unpacked::Set(set)) => set.open(levels).is_ok(),
        Ok(Unpacked::Several) => {
            LevelZip::open(bytes).and_then(|mut it| it.sets(levels)).is_ok_and(names_a_set)
        }
        Err(_) => false,
    }
}

/// A list shows this of a set.
pub(crate) struct SetFacts {
    /// The ids of the set's other tiers begin with this one.
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) author: Option<String>,
    pub(crate) count: u32,
}

pub(super) fn facts(
    levels: &LevelFiles,
    name: &str,
    bytes: Arc<[u8]>,
) -> Result<SetFacts, InputError> {
    let Unpacked::Set(file) = unpack(levels, name, &bytes)? else {
        return Err(InputError::new("it is a zip of several sets"));
    };
    let set = file.open(levels)?;
    let (id, name, author) =
        (set.id().to_owned(), set.name().to_owned(), set.author().map(str::to_owned));
    Ok(SetFacts { id, name, author, count: set.count() })
}

/// Keeps a level that has come as a code. One that comes twice is kept once.
pub(super) fn keep_received(files: &mut Files, levels: &LevelFiles, title: &str, text: &[u8]) {
    let path = format!("{}/{RECEIVED}/{}.{}", levels.folder, stem(title), levels.extensions[0]);
    if let Err(error) = files.keep_both(&path, text) {
        files.tell(format!("Cannot keep {path}: {error}. The code still opens it."));
    }
}

/// A file's stem has letters and digits alone, so that a title can lead nowhere else on any system.
fn stem(title: &str) -> String {
    let title = deunicode::deunicode(title);
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    stem.truncate(LONGEST_STEM);
    // Windows has devices with these names, and with a digit after some.
    let is_taken = ["", "con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(|it: char| it.is_ascii_digit()));
    if is_taken { format!("my-{stem}").trim_end_matches('-').to_owned() } else { stem }
}

/// Replaces only a file that is exactly as the editor left it, and else takes a name that is free.
pub(super) fn save(
    files: &mut Files,
    levels: &LevelFiles,
    file_to_save: &FileToSave,
) -> Option<FileStamp> {
    let extension = levels.editor.as_ref()?.extension;
    let path = |name: &str| format!("{}/{name}", levels.folder);
    let present = files.list(levels.folder);
    let is_untouched = |stamp: &&FileStamp| {
        present.contains(&stamp.name)
            && files
                .bytes(&path(&stamp.name), levels.max_bytes)
                .is_ok_and(|bytes| fingerprint(bytes) == stamp.fingerprint)
    };
    let is_free = |name: &String| {
        !files.exists(&path(name)) && !present.iter().any(|own| own.eq_ignore_ascii_case(name))
    };
    let wanted = format!("{}.{extension}", stem(&file_to_save.title));
    let own = file_to_save.replaces.as_ref().filter(is_untouched).map(|stamp| stamp.name.clone());
    let name = own.or_else(|| numbered(&wanted).find(is_free))?;
    match files.write_now(&path(&name), file_to_save.text.as_bytes()) {
        Ok(()) => Some(FileStamp { name, fingerprint: fingerprint(file_to_save.text.bytes()) }),
        Err(error) => {
            files
                .tell(format!("Cannot save {}: {error}. Nothing is lost; try again.", path(&name)));
            None
        }
    }
}

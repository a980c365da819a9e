//! Finds out what a file of levels holds.

use std::io;
use std::rc::Rc;
use std::sync::Arc;

use super::is_backup;
use super::level_zip::{self, LevelZip};
use crate::console::{
    GameInfo, InputError, LevelFiles, LevelSet, Options, Setup, UserFile, at_once, printable,
    require, too_large,
};
use crate::games::GAMES;

/// A file may be so large if it is a zip. A game sets the limit for any other.
pub(crate) const MAX_BYTES: usize = 32 << 20;
/// A zip with more files than this is listed without a look at them.
const MOST_TRIED: usize = 8;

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

/// Returns the most bytes that a file can come to. A zip packs a thousand bytes into one at best.
pub(crate) fn unpacked_size(name: &str, bytes: &[u8]) -> usize {
    bytes.len().saturating_mul(if is_meant_as_zip(name, bytes) { 1000 } else { 1 })
}

/// One set, as its game reads it.
pub(crate) struct SetFile {
    pub(crate) name: String,
    pub(crate) text: UserFile,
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
        Ok(Self { name: name.to_owned(), text: UserFile::new(text), warning })
    }

    fn open(&self, levels: &LevelFiles) -> Result<Rc<dyn LevelSet>, InputError> {
        let game = games().find(|&(_, own)| std::ptr::eq(own, levels)).map(|(game, _)| game);
        let opening = game.and_then(|game| Some((game, game.levels.as_ref()?.open)));
        let (game, open) = opening.ok_or(InputError::new("no game plays it"))?;
        open(&Setup { file: Some(self.text.clone()), ..Setup::new(Options::for_file(game), 0) })
    }
}

pub(crate) enum Unpacked {
    Set(SetFile),
    /// The file is a zip of several sets, from which the player must pick one.
    Several,
}

/// Opens a zip that a player has brought as one of levels.
pub(super) fn open_zip(bytes: &[u8]) -> io::Result<LevelZip<'_>> {
    let zip = LevelZip::open(bytes)?;
    match is_backup(io::Cursor::new(bytes)) {
        true => Err(io::Error::other("it is a backup, which `quarterbox restore` takes")),
        false => Ok(zip),
    }
}

/// Takes any file that a player brings. A zip that holds one set is as good as that set.
pub(crate) async fn unpack(
    levels: &LevelFiles,
    name: &str,
    bytes: &Arc<[u8]>,
) -> Result<Unpacked, InputError> {
    if !is_meant_as_zip(name, bytes) {
        return SetFile::import(levels, name, Arc::clone(bytes)).map(Unpacked::Set);
    }
    let fault = |error: io::Error| InputError::new(error.to_string());
    let mut zip = open_zip(bytes).map_err(fault)?;
    let members = zip.sets(levels).map_err(fault)?;
    if members.len() > MOST_TRIED {
        return Ok(Unpacked::Several);
    }
    let (mut sets, mut refusal) = (Vec::new(), None);
    for (number, name) in members {
        let set = async {
            let set =
                SetFile::import(levels, &name, zip.unpack(number, levels).await.map_err(fault)?)?;
            (levels.read)(set.text.clone()).await.map(|()| set)
        };
        match set.await {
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

/// Unpacks a file, and reads the set that it holds.
pub(crate) async fn read(
    levels: &LevelFiles,
    name: &str,
    bytes: &Arc<[u8]>,
) -> Result<Unpacked, InputError> {
    let unpacked = unpack(levels, name, bytes).await?;
    if let Unpacked::Set(set) = &unpacked {
        (levels.read)(set.text.clone()).await?;
    }
    Ok(unpacked)
}

/// True for a set that opens, and for a zip that holds sets.
pub(crate) fn holds_sets(levels: &LevelFiles, name: &str, bytes: &Arc<[u8]>) -> bool {
    let names_a_set = |members: Vec<(usize, String)>| {
        members.iter().any(|it| has_extension(&it.1, levels.extensions))
    };
    match at_once(read(levels, name, bytes)) {
        Ok(Unpacked::Set(_)) => true,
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
    let Unpacked::Set(file) = at_once(unpack(levels, name, &bytes))? else {
        return Err(InputError::new("it is a zip of several sets"));
    };
    let set = file.open(levels)?;
    let (id, name, author) =
        (set.id().to_owned(), set.name().to_owned(), set.author().map(str::to_owned));
    Ok(SetFacts { id, name, author, count: set.count() })
}

//! Saves what a game's editor has made into the user's folder of levels.

use std::sync::Arc;

use super::files::{Files, numbered};
use crate::console::{FileStamp, FileToSave, GameInfo, LevelFiles, Options, Setup, fingerprint};
use crate::games::GAMES;

const LONGEST_STEM: usize = 40;

pub(crate) fn kinds() -> impl Iterator<Item = &'static LevelFiles> {
    GAMES.iter().filter_map(|game| game.level_files.as_ref())
}

/// Returns the kind of levels that a file holds, or `None` if no game can play it.
pub(crate) fn kind_of(file: &Arc<[u8]>) -> Option<&'static LevelFiles> {
    let plays = |game: &'static GameInfo| {
        let setup =
            Setup { file: Some(Arc::clone(file)), ..Setup::new(Options::for_file(game), 0) };
        game.levels.as_ref().is_some_and(|levels| (levels.open)(&setup).is_ok())
    };
    GAMES.iter().find_map(|game| game.level_files.as_ref().filter(|_| plays(game)))
}

/// A file's stem has letters and digits alone, so that a title can lead nowhere else on any system.
fn stem(title: &str) -> String {
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    stem.truncate(LONGEST_STEM);
    // Windows has devices with names as short as `con` and `lpt1`.
    if stem.len() > 4 { stem } else { format!("my-{stem}").trim_end_matches('-').to_owned() }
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

//! Reads the sets of caves that a path names: a file, a zip, or a file in a zip.

use std::path::Path;
use std::sync::Arc;

use super::failure::{Failure, Outcome, read_file};
use crate::arcade::storage::level_files::{self, SetFile, has_extension};
use crate::arcade::storage::level_zip::LevelZip;
use crate::console::{InputError, LevelFiles, at_once, printable, require};
use crate::games::rockfall::{CAVE_FILES, CaveDef, CaveFile};
use crate::host::{files, warn};

/// Returns a file's name and content. The path may go on inside a zip.
pub(super) fn read_bytes(levels: &LevelFiles, path: &Path) -> Outcome<(String, Arc<[u8]>)> {
    let zip = path
        .ancestors()
        .skip(1)
        .find(|it| it.is_file() && has_extension(&it.to_string_lossy(), &["zip"]));
    let Some(zip) = zip else {
        let is_a_zip = has_extension(&path.to_string_lossy(), &["zip"]);
        let limit = if is_a_zip { level_files::MAX_BYTES } else { levels.max_bytes };
        return Ok((files::shown_name(path), read_file(path, limit)?.into()));
    };
    let bytes = read_file(zip, level_files::MAX_BYTES)?;
    let find = || {
        let mut members = LevelZip::open(&bytes)?;
        let found = members.sets(levels)?.into_iter().find(|(_, name)| zip.join(name) == path);
        let (number, _) = found.ok_or_else(|| std::io::Error::other("the zip has no such set"))?;
        at_once(members.unpack(number, levels))
    };
    Ok((files::shown_name(path), find().map_err(|error| Failure::at(&files::shown(path), error))?))
}

fn parse(name: &str, bytes: Arc<[u8]>) -> Result<CaveFile, InputError> {
    let set = SetFile::import(&CAVE_FILES, name, bytes)?;
    set.warning.iter().for_each(|warning| warn(&format!("warning: {warning}")));
    CaveFile::read(&set.text.bytes)
}

pub(super) struct NamedSet {
    /// A set in a zip has its path there.
    pub(super) member: Option<String>,
    pub(super) file: CaveFile,
    /// The numbers of a zip's caves run on from set to set. So many come before this set's.
    pub(super) caves_before: u32,
}

/// Hands each set to `visit`, until that returns something. A zip's sets are not all held at once.
pub(super) fn find_in_sets<T>(
    path: &Path,
    mut visit: impl FnMut(NamedSet) -> Outcome<Option<T>>,
) -> Outcome<Option<T>> {
    let (name, bytes) = read_bytes(&CAVE_FILES, path)?;
    let at_path = |error: &dyn std::fmt::Display| {
        Failure::at(&files::shown(path), printable(&error.to_string()))
    };
    if !level_files::is_meant_as_zip(&name, &bytes) {
        let file = parse(&name, bytes).map_err(|it| at_path(&it))?;
        return visit(NamedSet { member: None, file, caves_before: 0 });
    }
    let mut zip = LevelZip::open(&bytes).map_err(|it| at_path(&it))?;
    let (mut caves_before, mut first_refusal) = (0, None);
    for (number, member) in zip.sets(&CAVE_FILES).map_err(|it| at_path(&it))? {
        let is_past_the_limit = zip.is_spent();
        let bytes =
            at_once(zip.unpack(number, &CAVE_FILES)).map_err(|it| InputError::new(it.to_string()));
        match bytes.and_then(|bytes| parse(&member, bytes)) {
            Ok(file) => {
                let count = file.caves.len() as u32;
                if let Some(found) = visit(NamedSet { member: Some(member), file, caves_before })? {
                    return Ok(Some(found));
                }
                caves_before += count;
            }
            Err(error) if is_past_the_limit => return Err(at_path(&error)),
            Err(error) => {
                let refusal = format!("{member}: {error}");
                // A text that is no cave is a note to the reader.
                if !has_extension(&member, &["txt"]) {
                    warn(&printable(&format!("skipped {refusal}")));
                }
                first_refusal.get_or_insert(refusal);
            }
        }
    }
    first_refusal.filter(|_| caves_before == 0).map_or(Ok(None), |refusal| Err(at_path(&refusal)))
}

pub(super) fn for_each_set(path: &Path, mut visit: impl FnMut(NamedSet) -> Outcome) -> Outcome {
    find_in_sets(path, |set| visit(set).map(|()| None::<()>)).map(drop)
}

pub(super) fn only_set(path: &Path) -> Outcome<CaveFile> {
    let mut sets = Vec::new();
    for_each_set(path, |set| {
        let example =
            printable(&format!("{}/{}", files::shown(path), set.member.unwrap_or_default()));
        require(
            sets.is_empty(),
            &format!("the zip holds several sets; name one, as in {example}"),
        )?;
        sets.push(set.file);
        Ok(())
    })?;
    sets.pop().ok_or_else(|| Failure::at(&files::shown(path), "it holds no set"))
}

pub(super) fn tell_warnings(number: u32, def: &CaveDef) {
    def.warnings.iter().for_each(|warning| warn(&format!("warning: cave {number}: {warning}")));
}

/// Returns a cave that can be played, and its set. Tells the cave's warnings.
pub(super) fn cave(path: &Path, number: u32) -> Outcome<(CaveDef, CaveFile)> {
    let mut count = 0;
    let found = find_in_sets(path, |set| {
        count = set.caves_before + set.file.caves.len() as u32;
        Ok((number <= count || set.member.is_none()).then_some(set))
    })?;
    let no_such =
        || Failure::at(&files::shown(path), format!("there is no cave {number}; it has {count}"));
    let NamedSet { file, caves_before, .. } = found.ok_or_else(no_such)?;
    let def = file
        .playable(number - caves_before)
        .map_err(|error| Failure::at(&files::shown(path), error))?;
    tell_warnings(number, def);
    Ok((def.clone(), file))
}

//! What the games' tools store: a draft each, and files in the user's folder of levels.

use std::collections::BTreeMap;

use super::files::Files;
use crate::console::{LevelFiles, Manuscript, Stamp, fingerprint};

pub(super) const FOLDER: &str = "drafts";
const LONGEST_STEM: usize = 40;

#[derive(Default)]
pub(super) struct Drafts {
    /// By the file's name.
    unwritten: BTreeMap<String, String>,
}

pub(super) fn name_of(levels: &LevelFiles) -> String {
    format!("{FOLDER}/{}.txt", levels.folder)
}

impl Drafts {
    pub(super) fn keep(&mut self, levels: &LevelFiles, text: String) {
        self.unwritten.insert(name_of(levels), text);
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub(super) fn flush(&mut self, files: &mut Files) {
        for (name, text) in std::mem::take(&mut self.unwritten) {
            if files.write(&name, text.as_bytes()).is_err() {
                self.unwritten.insert(name, text);
            }
        }
    }

    pub(super) fn read(&self, files: &mut Files, levels: &LevelFiles) -> Option<String> {
        let name = name_of(levels);
        self.unwritten
            .get(&name)
            .cloned()
            .or_else(|| files.read(&name, levels.max_bytes, |text| Ok(text.to_owned())))
    }
}

pub(super) fn set_aside(files: &mut Files, levels: &LevelFiles, cause: &str) {
    files.set_aside(&name_of(levels), cause);
}

/// Letters and digits alone, so that a title can lead nowhere else on any system.
fn stem(title: &str) -> String {
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    stem.truncate(LONGEST_STEM);
    // Windows has devices with names as short as `con` and `lpt1`.
    if stem.len() > 4 { stem } else { format!("my-{stem}").trim_end_matches('-').to_owned() }
}

/// It replaces only a file that is exactly as the tool left it, and else takes a name that is free.
pub(super) fn save(
    files: &mut Files,
    levels: &LevelFiles,
    manuscript: &Manuscript,
) -> Option<Stamp> {
    let (_lock, extension) = (files.lock(), levels.workshop.as_ref()?.extension);
    let path = |name: &str| format!("{}/{name}", levels.folder);
    let present = files.list(levels.folder);
    let is_untouched = |stamp: &&Stamp| {
        present.contains(&stamp.name)
            && files
                .bytes(&path(&stamp.name), levels.max_bytes)
                .is_ok_and(|bytes| fingerprint(bytes) == stamp.fingerprint)
    };
    let stem = stem(&manuscript.title);
    let mut names = (1..).map(|number| {
        if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{number}.{extension}")
        }
    });
    let is_free = |name: &String| {
        files.written_at(&path(name)).is_none()
            && !present.iter().any(|own| own.eq_ignore_ascii_case(name))
    };
    let name = manuscript
        .replaces
        .as_ref()
        .filter(is_untouched)
        .map(|stamp| stamp.name.clone())
        .or_else(|| names.find(is_free))?;
    match files.write_now(&path(&name), manuscript.text.as_bytes()) {
        Ok(()) => Some(Stamp { name, fingerprint: fingerprint(manuscript.text.bytes()) }),
        Err(error) => {
            files
                .tell(format!("Cannot save {}: {error}. Nothing is lost; try again.", path(&name)));
            None
        }
    }
}

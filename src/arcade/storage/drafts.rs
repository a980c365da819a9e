//! The draft of each game's editor.
//!
//! A draft is written only over the one that this copy of the program read. If another copy has
//! changed that meanwhile, this one's work goes on in a file among the user's levels.

use std::collections::BTreeMap;

use super::files::{Files, Postponed, numbered};
use crate::console::{InputError, LevelFiles, fingerprint};

pub(super) const FOLDER: &str = "drafts";

#[derive(Clone)]
struct Draft {
    levels: &'static LevelFiles,
    path: String,
    /// The revision of the file as it was last read or written, if there was one that could be used.
    revision: Option<u64>,
    unwritten: Option<String>,
}

/// The drafts, by the folder of their levels.
#[derive(Clone, Default)]
pub(super) struct Drafts(BTreeMap<&'static str, Draft>);

pub(super) fn name_of(levels: &LevelFiles) -> String {
    format!("{FOLDER}/{}.txt", levels.folder)
}

/// Returns the path that a second draft goes to.
pub(super) fn spare_name_of(levels: &LevelFiles) -> String {
    let extension = levels.editor.as_ref().map_or("txt", |editor| editor.extension);
    format!("{}/draft.{extension}", levels.folder)
}

/// A draft's revision leaves out its first line, which says only where the user was.
pub(super) fn revision(text: &str) -> u64 {
    fingerprint(text.lines().skip(1).flat_map(|line| line.bytes().chain([b'\n'])))
}

pub(super) fn read(
    files: &mut Files,
    levels: &LevelFiles,
    path: &str,
) -> Result<Option<String>, Postponed> {
    files.read(path, levels.max_bytes, |text| Ok(text.to_owned()))
}

impl Draft {
    fn write(&mut self, files: &mut Files, text: &str) -> Result<(), Postponed> {
        let own = Some(revision(text));
        let stored = read(files, self.levels, &self.path).map(|it| it.as_deref().map(revision));
        let is_free = stored.is_ok_and(|it| it.is_none() || it == self.revision || it == own);
        let path = match is_free {
            true => self.path.clone(),
            false if own == self.revision => return Ok(()),
            false => {
                let spare = spare_name_of(self.levels);
                numbered(&spare).find(|name| !files.exists(name)).unwrap_or_default()
            }
        };
        files.write(&path, text.as_bytes())?;
        if !is_free {
            files.tell(format!("Another draft is in the way, so this one is kept as {path}"));
        }
        (self.path, self.revision) = (path, own);
        Ok(())
    }
}

impl Drafts {
    fn of(&mut self, levels: &'static LevelFiles) -> &mut Draft {
        let fresh = || Draft { levels, path: name_of(levels), revision: None, unwritten: None };
        self.0.entry(levels.folder).or_insert_with(fresh)
    }

    pub(super) fn keep(&mut self, levels: &'static LevelFiles, text: String) {
        self.of(levels).unwritten = Some(text);
    }

    pub(super) fn is_behind(&self) -> bool {
        self.0.values().any(|draft| draft.unwritten.is_some())
    }

    pub(super) fn flush(&mut self, files: &mut Files) {
        for draft in self.0.values_mut() {
            if let Some(text) = draft.unwritten.take() {
                let written = draft.write(files, &text);
                draft.unwritten = written.is_err().then_some(text);
            }
        }
    }

    pub(super) fn open(
        &mut self,
        files: &mut Files,
        levels: &'static LevelFiles,
    ) -> Option<String> {
        let draft = self.of(levels);
        if draft.unwritten.is_some() {
            return draft.unwritten.clone();
        }
        let text = read(files, levels, &draft.path).ok().flatten();
        draft.revision = text.as_deref().map(revision);
        text
    }

    /// The editor could not open what [`Drafts::open`] gave it.
    pub(super) fn reject(
        &mut self,
        files: &mut Files,
        levels: &'static LevelFiles,
        error: InputError,
    ) {
        let draft = self.of(levels);
        draft.revision = None;
        // Where it stays, the next write finds it in the way.
        let _ = files.deal_with::<()>(&draft.path, Err(error.into()));
    }
}

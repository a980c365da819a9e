//! What the operator may ask of a USB stick, and what a host answers.

use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum StickTask {
    /// Writes a backup, and the books and the scores as CSV.
    Write,
    ListBackups,
    Restore(PathBuf),
    CopyLevels,
}

#[derive(Debug, Clone)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no stick"))]
pub(crate) enum StickReport {
    /// The host has not answered yet. With any other report, it has finished with the stick.
    Working,
    Done(String),
    /// Sets of levels have been copied in, or were all there.
    Copied(String),
    Failed(String),
    /// Each backup has the name to show for it. The newest comes first.
    Backups(Vec<(String, PathBuf)>),
}

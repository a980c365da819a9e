//! What the tests of every layer share.

mod flashes;
mod rig;
mod snapshot;

use std::path::{Path, PathBuf};

pub(crate) use flashes::FlashMeter;
pub(crate) use rig::{Rig, check_game, mash};
pub(crate) use snapshot::assert_snapshot;

/// The files with this extension in a folder of the project and its subfolders.
pub(crate) fn project_files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|own| own == extension) {
                found.push(path);
            }
        }
    }
    found.sort();
    found
}

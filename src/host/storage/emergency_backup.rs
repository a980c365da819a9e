//! Saves a backup for a player whose data folder cannot be written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::arcade::storage::{Store, StoreEvent};
use crate::host::system::{files, now};

/// Returns the folders to try, the likeliest first. The last is often on another disk.
fn places() -> Vec<PathBuf> {
    let user = UserDirs::new();
    let own = user.iter().flat_map(|dirs| dirs.download_dir().into_iter().chain([dirs.home_dir()]));
    own.map(Path::to_owned).chain([std::env::temp_dir()]).collect()
}

fn write_in(folder: &Path, zip: &[u8]) -> io::Result<PathBuf> {
    let prefix = format!("quarterbox-{}-", now().date);
    let mut file = tempfile::Builder::new().prefix(&prefix).suffix(".zip").tempfile_in(folder)?;
    file.write_all(zip)?;
    file.as_file().sync_all()?;
    Ok(file.keep()?.1)
}

fn write_anywhere(zip: &[u8]) -> io::Result<PathBuf> {
    let mut written = Err(io::ErrorKind::NotFound.into());
    for folder in places() {
        written = written.or_else(|_: io::Error| write_in(&folder, zip));
    }
    written
}

pub(super) fn save_backup(store: &Store) -> StoreEvent {
    let saved = store.backup().and_then(|it| Ok((write_anywhere(&it.zip)?, it.left_out)));
    match saved {
        Ok((path, left_out)) if left_out.is_empty() => {
            StoreEvent::Done(format!("The backup is {}", files::shown(&path)))
        }
        Ok((path, left_out)) => StoreEvent::Notice(format!(
            "The backup is {}. It lacks {}",
            files::shown(&path),
            left_out.join("; ")
        )),
        Err(error) => StoreEvent::Notice(format!("Cannot save a backup: {error}")),
    }
}

//! Reads a file within a limit, and replaces one so that a power cut leaves the old or the new.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::HostError;
use crate::console::{printable, too_large};

/// Returns a path as a message shows it.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub(crate) fn shown_name(path: &Path) -> String {
    shown(Path::new(path.file_name().unwrap_or_default()))
}

/// Replaces a file that the user has named, with an error that names it too.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), HostError> {
    replace(path, bytes).map_err(|error| HostError::writing(path, error))
}

/// Reads a whole file. `limit` is in bytes, and a whole number of megabytes.
pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large(limit));
    }
    // A pipe or a device has no length to ask for.
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// Replaces the file atomically, and syncs it and its folder.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a link or a device would destroy it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return std::fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Fails if a new file of this name could not be written.
pub(crate) fn check_folder_of(path: &Path) -> Result<(), HostError> {
    if path.exists() && !path.is_dir() {
        return Ok(());
    }
    let folder = path.parent().filter(|_| !path.is_dir()).map(|it| Path::new(".").join(it));
    let trial = folder.ok_or(io::ErrorKind::IsADirectory.into()).and_then(tempfile::tempfile_in);
    trial.map(drop).map_err(|error| HostError::writing(path, error))
}

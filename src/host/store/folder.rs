//! The data folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use crate::arcade::store::{Lock, Storage, WRITTEN_FOLDERS};
use crate::host::files;

pub(super) struct Folder {
    root: PathBuf,
}

/// As in `.scores.json.x7Qp2a`, which is what a file is called until it is whole.
fn is_half_written(name: &str) -> bool {
    const OURS: [&str; 5] = [".json", ".toml", ".txt", ".moves", ".levels"];
    let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(meant, suffix)| {
        suffix.len() == 6 && OURS.iter().any(|ending| meant.ends_with(ending))
    })
}

impl Folder {
    /// Without the half-written files that power cuts have left.
    pub(super) fn swept(root: PathBuf) -> Self {
        let folder = Self { root };
        let litter = WRITTEN_FOLDERS.into_iter().flat_map(|subfolder| {
            let names = folder.list(subfolder).into_iter().filter(|name| is_half_written(name));
            let root = &folder.root;
            names.map(move |name| root.join(subfolder).join(name))
        });
        let litter: Vec<_> = litter.collect();
        // One that another copy is writing will be whole, and gone, by the time the lock is free.
        if !litter.is_empty()
            && let Ok(_lock) = folder.lock()
        {
            litter.iter().for_each(|path| drop(fs::remove_file(path)));
        }
        folder
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.root.join(name))?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        files::replace(&path, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.root.join(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
        let mut names: Vec<_> =
            files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.root.join(from), self.root.join(to))
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        let time = self.root.join(name).metadata().ok()?.modified().unwrap_or(UNIX_EPOCH);
        Some(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos())
    }

    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.root)?;
        // Windows cannot lock a file that is open only for appending.
        let mut options = File::options();
        let file = options.read(true).write(true).create(true).open(self.root.join("lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }
}

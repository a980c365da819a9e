//! Implements the arcade's storage on a folder of the disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::UNIX_EPOCH;

use crate::arcade::formats::ProfileId;
use crate::arcade::storage::{Entries, Lock, PERSONAL_FOLDERS, Storage, folders};
use crate::host::system::files;

const LOCK_FILE: &str = "lock";

pub(super) struct DataFolder {
    root: PathBuf,
    is_read_only: bool,
    /// This thread looks through thousands of names, which need not hold up the start.
    cleaner: Option<JoinHandle<()>>,
}

/// Recognises a name such as `.scores.json.x7Qp2a`, which a file has until it is whole.
fn is_half_written(name: &str) -> bool {
    const OURS: [&str; 8] = ["json", "toml", "txt", "moves", "levels", "bd", "zip", "png"];
    let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(meant, suffix)| {
        let extension = meant.rsplit_once('.').map_or("", |(_, extension)| extension);
        // People's own hidden copies can have this shape too.
        let is_random = suffix.len() == 6
            && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && suffix != "backup";
        is_random && (OURS.contains(&extension) || extension.starts_with("aside-"))
    })
}

impl DataFolder {
    pub(super) fn read_only(root: PathBuf) -> Self {
        Self { root, is_read_only: true, cleaner: None }
    }

    /// Opens the folder, and removes the half-written files that power cuts have left.
    pub(super) fn writable(root: PathBuf) -> Self {
        let own = Self { root: root.clone(), is_read_only: false, cleaner: None };
        let cleaner = std::thread::spawn(move || own.remove_leftovers());
        Self { root, is_read_only: false, cleaner: Some(cleaner) }
    }

    fn remove_leftovers(&self) {
        let others = self.list(ProfileId::FOLDER).unwrap_or_default().folders;
        let others = others.into_iter().filter_map(|name| ProfileId::try_from(name).ok());
        let personal = others.flat_map(|owner| PERSONAL_FOLDERS.map(|name| owner.path(name)));
        let subfolders = folders().chain([""]).map(str::to_owned).chain(personal);
        let leftovers = subfolders.flat_map(|subfolder| {
            let entries = fs::read_dir(self.root.join(subfolder)).into_iter().flatten().flatten();
            entries.filter(|entry| is_half_written(&entry.file_name().to_string_lossy()))
        });
        let leftovers: Vec<_> = leftovers.map(|entry| entry.path()).collect();
        // One that another copy is writing will be whole, and gone, by the time the lock is free.
        if !leftovers.is_empty()
            && let Ok(_lock) = self.lock()
        {
            leftovers.iter().for_each(|path| drop(fs::remove_file(path)));
        }
    }

    /// Returns a file's path. A name that is not Unicode was listed with replacement characters,
    /// and is found by them.
    fn path(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root.clone(), |parent, part| {
            let is_mangled = part.contains(char::REPLACEMENT_CHARACTER);
            let entries = is_mangled.then(|| fs::read_dir(&parent).ok()).flatten();
            let mut entries = entries.into_iter().flatten().flatten();
            let found = entries.find(|entry| entry.file_name().to_string_lossy() == part);
            found.map_or_else(|| parent.join(part), |entry| entry.path())
        })
    }

    fn path_to_change(&self, name: &str) -> io::Result<PathBuf> {
        if self.is_read_only {
            Err(ErrorKind::ReadOnlyFilesystem.into())
        } else {
            Ok(self.path(name))
        }
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        drop(self.cleaner.take().map(JoinHandle::join));
    }
}

impl Storage for DataFolder {
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.path(name))?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_to_change(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        files::replace(&path, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path_to_change(name)?)
    }

    /// Makes the folder, so that it is there to be found. If it cannot be made, it is simply empty.
    fn whereabouts(&self, folder: &str) -> String {
        let _ = self.path_to_change(folder).and_then(fs::create_dir_all);
        files::shown(&std::path::absolute(self.path(folder)).unwrap_or_default())
    }

    fn list(&self, folder: &str) -> io::Result<Entries> {
        let mut entries = Entries::default();
        let listing = match fs::read_dir(self.path(folder)) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(entries);
            }
            listing => listing?,
        };
        for entry in listing {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            // Links are followed, and what is neither file nor folder could block for good.
            match entry.path().metadata() {
                Ok(kind) if kind.is_dir() => entries.folders.insert(name),
                Ok(kind) if !kind.is_file() => continue,
                _ => entries.files.insert(name),
            };
        }
        Ok(entries)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path_to_change(from)?, self.path(to))
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        let time = self.path(name).metadata().ok()?.modified().unwrap_or(UNIX_EPOCH);
        Some(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos())
    }

    fn lock(&self) -> io::Result<Lock> {
        let path = self.root.join(LOCK_FILE);
        if self.is_read_only {
            let file = File::open(path)?;
            file.lock_shared()?;
            return Ok(Box::new(file));
        }
        fs::create_dir_all(&self.root)?;
        // Windows cannot lock a file that is open only for appending.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }
}

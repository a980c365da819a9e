//! Where files are kept: all that the store asks of a machine.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

/// A lock keeps other copies of the program out until it is dropped.
pub(crate) type Lock = Box<dyn Any>;

/// The names of what lies right in a folder.
#[derive(Debug, Default)]
pub(crate) struct Entries {
    pub(crate) files: BTreeSet<String>,
    pub(crate) folders: BTreeSet<String>,
}

impl Entries {
    /// Lists a folder of a storage that has only whole paths, and no folders.
    pub(crate) fn among(paths: impl Iterator<Item = impl AsRef<str>>, folder: &str) -> Self {
        let (mut entries, prefix) = (Self::default(), join(folder, ""));
        for path in paths {
            let Some(inside) = path.as_ref().strip_prefix(&prefix) else { continue };
            match inside.split_once('/') {
                Some((subfolder, _)) => entries.folders.insert(subfolder.to_owned()),
                None => entries.files.insert(inside.to_owned()),
            };
        }
        entries
    }
}

pub(super) fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// A place for files. A file's name is a path with `/` between its parts.
pub(crate) trait Storage: Send {
    /// Returns the file's first `most` bytes, or fewer if it ends sooner.
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>>;
    /// Whatever happens, a write leaves the old content or the new, and the new once it has returned.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;
    /// A folder that is not there is empty.
    fn list(&self, folder: &str) -> io::Result<Entries>;

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.read(from, usize::MAX)?;
        self.write(to, &bytes)?;
        self.remove(from)
    }

    /// Returns a number that is greater for a file that was written later.
    fn written_at(&self, name: &str) -> Option<u128>;

    /// Returns a folder's path as a player would look for it.
    fn whereabouts(&self, folder: &str) -> String {
        format!("{folder}/")
    }

    /// A storage that nobody else sees needs no lock.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }
}

/// A storage that lasts as long as the run.
#[derive(Debug, Clone, Default)]
pub(crate) struct Memory {
    /// Each file has the number of the write that made it.
    files: BTreeMap<String, (u128, Vec<u8>)>,
    writes: u128,
}

impl Storage for Memory {
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let (_, bytes) = self.files.get(name).ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len())].to_vec())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.writes += 1;
        self.files.insert(name.to_owned(), (self.writes, bytes.to_vec()));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> io::Result<Entries> {
        Ok(Entries::among(self.files.keys(), folder))
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        self.files.get(name).map(|&(write, _)| write)
    }
}

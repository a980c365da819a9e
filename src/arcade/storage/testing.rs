//! A storage in memory that can fill up, refuse to be read and lose its power.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use super::backend::join;
use super::{Entries, Lock, Memory, Storage};

/// A disk in memory, whose clones are the same disk.
#[derive(Clone, Default)]
pub(crate) struct Disk(Arc<Mutex<Platter>>);

#[derive(Default)]
pub(crate) struct Platter {
    memory: Memory,
    /// Writes to names that start with this fail. `Some("")` is a full disk.
    pub(crate) refuses: Option<&'static str>,
    /// After so many more changes the power goes, and nothing changes any more.
    pub(crate) changes_left: Option<u32>,
    /// Reads of names that start with this fail, and so do listings.
    pub(crate) hides: Option<&'static str>,
    pub(crate) has_no_locks: bool,
    pub(crate) bytes_read: usize,
    pub(crate) bytes_written: usize,
}

impl Platter {
    fn reach(&self, name: &str) -> io::Result<()> {
        match self.hides {
            Some(start) if name.starts_with(start) => Err(ErrorKind::PermissionDenied.into()),
            _ => Ok(()),
        }
    }

    fn change(&mut self) -> io::Result<&mut Memory> {
        match &mut self.changes_left {
            Some(0) => return Err(ErrorKind::BrokenPipe.into()),
            Some(left) => *left -= 1,
            None => {}
        }
        Ok(&mut self.memory)
    }
}

impl Disk {
    pub(crate) fn with(name: &str, text: &str) -> Self {
        let mut disk = Self::default();
        disk.write(name, text.as_bytes()).unwrap();
        disk
    }

    pub(crate) fn platter(&self) -> MutexGuard<'_, Platter> {
        self.0.lock().unwrap()
    }

    /// Another disk, in good order, with what this one holds now.
    pub(crate) fn image(&self) -> Self {
        Self(Arc::new(Mutex::new(Platter {
            memory: self.platter().memory.clone(),
            ..Platter::default()
        })))
    }

    /// Lists the files that lie right in a folder.
    pub(crate) fn names(&self, folder: &str) -> Vec<String> {
        self.platter().memory.list(folder).unwrap().files.into_iter().collect()
    }

    /// Returns every file in a folder and its subfolders, by its path.
    pub(crate) fn tree(&self, folder: &str) -> BTreeMap<String, String> {
        let Entries { files, folders } = self.platter().memory.list(folder).unwrap();
        let own =
            files.iter().map(|name| join(folder, name)).map(|it| (it.clone(), self.text(&it)));
        own.chain(folders.iter().flat_map(|name| self.tree(&join(folder, name)))).collect()
    }

    /// Empty if there is no such file.
    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.platter().memory.read(name, usize::MAX).unwrap_or_default()).unwrap()
    }
}

impl Storage for Disk {
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut platter = self.platter();
        let bytes = platter.memory.read(name, most)?;
        platter.reach(name)?;
        platter.bytes_read += bytes.len();
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut platter = self.platter();
        if platter.refuses.is_some_and(|start| name.starts_with(start)) {
            return Err(ErrorKind::StorageFull.into());
        }
        platter.bytes_written += bytes.len();
        platter.change()?.write(name, bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.platter().change()?.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Entries> {
        self.platter().reach(folder)?;
        self.platter().memory.list(folder)
    }

    /// A rename takes no room, as on a real disk.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.platter().change()?.rename(from, to)
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        self.platter().memory.written_at(name)
    }

    fn lock(&self) -> io::Result<Lock> {
        if self.platter().has_no_locks {
            Err(ErrorKind::Unsupported.into())
        } else {
            Ok(Box::new(()))
        }
    }
}

//! The data folder: its lock, and files that are read, replaced or set aside.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::console::{InputError, decode_text};
use crate::host::files;

pub(super) struct Folder {
    pub(super) root: PathBuf,
    /// What the player should be told.
    pub(super) notices: Vec<String>,
    /// Files that could be neither read nor set aside, and so must not be written.
    untouchable: BTreeSet<String>,
    /// Files whose last write failed, so that memory is ahead of the disk.
    behind: BTreeSet<String>,
}

impl Folder {
    pub(super) fn new(root: PathBuf) -> Self {
        Self { root, notices: Vec::new(), untouchable: BTreeSet::new(), behind: BTreeSet::new() }
    }

    /// Keeps other copies of the program out until it is dropped. A read-only folder has no lock,
    /// and needs none.
    pub(super) fn lock(&self) -> Option<File> {
        let file = File::options().create(true).append(true).open(self.root.join("lock")).ok()?;
        file.lock().ok().map(|()| file)
    }

    /// `None` if the file is not there, or is damaged and has been set aside.
    pub(super) fn read<T>(
        &mut self,
        name: &str,
        limit: usize,
        parse: impl FnOnce(&str) -> Result<T, InputError>,
    ) -> Option<T> {
        if self.untouchable.contains(name) {
            return None;
        }
        let cause = match files::read(&self.root.join(name), limit)
            .map(|bytes| parse(&decode_text(&bytes)))
        {
            Ok(Ok(content)) => return Some(content),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return None;
            }
            Ok(Err(error)) => error.to_string(),
            Err(error) => error.to_string(),
        };
        let notice = match self.set_aside(name) {
            Some(aside) => format!("{name} was set aside as {aside}: {cause}"),
            None => format!("{name} cannot be used, and is left as it is: {cause}"),
        };
        self.notices.push(notice);
        None
    }

    /// Gives the file a name that nothing else has, and returns it.
    pub(super) fn set_aside(&mut self, name: &str) -> Option<String> {
        let aside = (1..)
            .map(|n| format!("{name}.aside-{n}"))
            .find(|aside| !self.root.join(aside).exists())?;
        if fs::rename(self.root.join(name), self.root.join(&aside)).is_err() {
            self.untouchable.insert(name.to_owned());
            return None;
        }
        Some(aside)
    }

    pub(super) fn is_behind(&self, name: &str) -> bool {
        self.behind.contains(name)
    }

    /// False if it failed. That is told once, and again only after the disk has recovered.
    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> bool {
        let path = self.root.join(name);
        let written = match self.untouchable.contains(name) {
            true => Err(io::Error::other("the file that is there could not be set aside")),
            false => path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| files::replace(&path, bytes)),
        };
        match &written {
            Ok(()) => drop(self.behind.remove(name)),
            Err(error) => {
                if self.behind.is_empty() {
                    self.notices
                        .push(format!("Cannot save {name}: {error}. Play goes on, unsaved."));
                }
                self.behind.insert(name.to_owned());
            }
        }
        written.is_ok()
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.behind.remove(name);
        if !self.untouchable.contains(name) {
            // A file that stays behind does no harm.
            let _ = fs::remove_file(self.root.join(name));
        }
    }

    /// The names of the files in a subfolder, in order.
    pub(super) fn list(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(subfolder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    /// Removes the half-written files that power cuts have left, such as `.scores.json.x7Qp2a`.
    pub(super) fn sweep(&self, subfolder: &str, is_ours: impl Fn(&str) -> bool) {
        for name in self.list(subfolder) {
            let parts = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'));
            if parts.is_some_and(|(meant, suffix)| is_ours(meant) && suffix.len() == 6) {
                let _ = fs::remove_file(self.root.join(Path::new(subfolder)).join(name));
            }
        }
    }
}

//! The arcade's store on this machine: a data folder, and the file of `--record`.

mod folder;
mod library;
mod recorder;
mod rescue;
mod thread;

use std::path::{Path, PathBuf};

pub(crate) use thread::Background;

use super::{Fault, entropy, files, now, warn};
use crate::arcade::storage::{Contents, Memory, Request, Store, StoreEvent, level_files};
use folder::Folder;
use recorder::Recorder;

/// Where data goes unless `--data-dir` says otherwise.
pub(crate) fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "quarterbox").map(|dirs| dirs.data_dir().to_owned())
}

/// Without a folder, everything lasts only as long as the run.
pub(crate) fn for_writing(folder: Option<PathBuf>) -> Store {
    folder.map_or_else(in_memory, |root| Store::new(Folder::swept(root), entropy()))
}

/// It changes nothing in the folder, whatever it finds there.
pub(crate) fn for_reading(folder: Option<PathBuf>) -> Store {
    folder.map_or_else(in_memory, |root| Store::new(Folder::read_only(root), 0))
}

fn in_memory() -> Store {
    Store::new(Memory::default(), 0)
}

pub(crate) struct DiskStore {
    store: Store,
    folder: Option<PathBuf>,
    recorder: Option<Recorder>,
}

impl DiskStore {
    pub(crate) fn open(folder: Option<PathBuf>, record: Option<PathBuf>) -> (Self, Contents) {
        let mut store = for_writing(folder.clone());
        let contents = store.open();
        contents.notices.iter().for_each(|notice| warn(notice));
        (Self { store, folder, recorder: record.map(Recorder::new) }, contents)
    }

    pub(super) fn serve(&mut self, requests: Vec<Request>) -> Vec<StoreEvent> {
        if requests.is_empty() {
            return Vec::new();
        }
        let trouble = self.recorder.as_mut().and_then(|recorder| recorder.follow(&requests));
        let browse = |request: &Request| match request {
            Request::Browse(levels, place) => {
                Some(library::browse(self.folder.as_deref(), levels, place))
            }
            _ => None,
        };
        let browsed: Vec<_> = requests.iter().filter_map(browse).collect();
        let wants_backup = requests.iter().any(|request| matches!(request, Request::Backup));
        let mut news = self.store.serve(requests, now().date);
        news.extend(browsed);
        news.extend(wants_backup.then(|| rescue::save_backup(&self.store)));
        for news in &news {
            if let StoreEvent::Notice(text) | StoreEvent::Done(text) = news {
                warn(text);
            }
        }
        news.extend(trouble.map(StoreEvent::Notice));
        news
    }

    /// For the end of a run.
    pub(crate) fn check_saved(&self) -> Result<(), Fault> {
        match self.folder.as_deref().filter(|_| self.store.is_behind()) {
            Some(folder) => {
                Err(Fault(format!("not everything could be saved in {}", files::shown(folder))))
            }
            None => Ok(()),
        }
    }

    /// Brings the file of `--record` up to date.
    pub(super) fn flush_record(&mut self) -> Result<(), Fault> {
        self.recorder.as_mut().map_or(Ok(()), Recorder::flush)
    }
}

/// A file of levels that was dropped on the window.
pub(super) fn dropped_levels(path: &Path) -> StoreEvent {
    let name = files::shown(Path::new(path.file_name().unwrap_or_default()));
    match files::read(path, level_files::kinds().map(|kind| kind.max_bytes).max().unwrap_or(0)) {
        Ok(bytes) => StoreEvent::Levels { name, bytes: bytes.into() },
        Err(error) => StoreEvent::Notice(format!("{name}: {error}")),
    }
}

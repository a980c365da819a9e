//! Serves the arcade's requests from the data folder, and keeps the file of `--record`.

mod data_folder;
mod emergency_backup;
mod record_file;
mod stick;
mod thread;

use std::path::PathBuf;

pub(super) use thread::StoreThread;

use super::system::{HostError, entropy, files, now, warn};
use crate::arcade::storage::{Memory, Request, Store, StoreEvent};
use data_folder::DataFolder;
use record_file::RecordFile;

/// Returns the folder that is used unless `--data-dir` names another.
pub(crate) fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "quarterbox").map(|dirs| dirs.data_dir().to_owned())
}

/// Opens a store to change. Without a folder, its content lasts only as long as the run.
pub(crate) fn for_writing(folder: Option<PathBuf>) -> Store {
    folder.map_or_else(in_memory, |root| Store::new(DataFolder::writable(root), entropy()))
}

/// Opens a store that changes nothing in the folder, whatever it finds there.
pub(crate) fn for_reading(folder: Option<PathBuf>) -> Store {
    folder.map_or_else(in_memory, |root| Store::new(DataFolder::read_only(root), 0))
}

fn in_memory() -> Store {
    Store::new(Memory::default(), 0)
}

pub(crate) struct DiskStore {
    store: Store,
    folder: Option<PathBuf>,
    record_file: Option<RecordFile>,
    /// The operator has named this folder as the USB stick.
    pub(crate) stick: Option<PathBuf>,
}

impl DiskStore {
    /// `store` has been opened on `folder`.
    pub(crate) fn new(store: Store, folder: Option<PathBuf>, record: Option<PathBuf>) -> Self {
        Self { store, folder, record_file: record.map(RecordFile::new), stick: None }
    }

    pub(super) fn serve(&mut self, requests: Vec<Request>) -> Vec<StoreEvent> {
        if requests.is_empty() {
            return Vec::new();
        }
        let trouble =
            self.record_file.as_mut().and_then(|record_file| record_file.follow(&requests));
        let wants_backup = requests.iter().any(|request| matches!(request, Request::Backup));
        let stick_task = requests.iter().find_map(|request| match request {
            Request::Stick(task) => Some(task.clone()),
            _ => None,
        });
        let today = now().date;
        let mut events = self.store.serve(requests, today);
        if let Some(task) = stick_task {
            let report = stick::serve(&mut self.store, self.stick.as_deref(), &task, today);
            // A restore's additions reach the arcade before its report does.
            events.extend(self.store.serve(vec![Request::Sync], today));
            events.push(StoreEvent::Stick(report));
        }
        events.extend(wants_backup.then(|| emergency_backup::save_backup(&self.store)));
        for event in &events {
            if let StoreEvent::Notice(text) | StoreEvent::Done(text) = event {
                warn(text);
            }
        }
        events.extend(trouble.map(StoreEvent::Notice));
        events
    }

    /// Fails if anything is still unsaved at the end of a run.
    pub(crate) fn check_saved(&self) -> Result<(), HostError> {
        let Some(folder) = self.folder.as_deref().filter(|_| self.store.is_behind()) else {
            return Ok(());
        };
        Err(HostError(format!("not everything could be saved in {}", files::shown(folder))))
    }

    /// Brings the file of `--record` up to date.
    pub(super) fn flush_record(&mut self) -> Result<(), HostError> {
        self.record_file.as_mut().map_or(Ok(()), RecordFile::flush)
    }
}

//! The arcade's store on this machine: a data folder, and the file of `--record`.

mod folder;
mod library;
mod recorder;
mod thread;

use std::path::{Path, PathBuf};

pub(crate) use thread::Background;

use super::{Fault, entropy, files, today, warn};
use crate::arcade::store::{Contents, Memory, News, Request, Store};
use crate::games::GAMES;
use folder::Folder;
use recorder::Recorder;

/// Where data goes unless `--data-dir` says otherwise.
pub(crate) fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "quarterbox").map(|dirs| dirs.data_dir().to_owned())
}

pub(crate) struct Keeper {
    store: Store,
    folder: Option<PathBuf>,
    recorder: Option<Recorder>,
}

impl Keeper {
    /// Without a folder, everything lasts only as long as the run.
    pub(crate) fn open(folder: Option<PathBuf>, record: Option<PathBuf>) -> (Self, Contents) {
        let mut store = match folder.clone() {
            Some(root) => Store::new(Folder::swept(root), entropy()),
            None => Store::new(Memory::default(), 0),
        };
        let contents = store.open();
        contents.notices.iter().for_each(|notice| warn(notice));
        (Self { store, folder, recorder: record.map(Recorder::new) }, contents)
    }

    pub(super) fn serve(&mut self, requests: Vec<Request>) -> Vec<News> {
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
        let mut news = self.store.serve(requests, today());
        news.extend(browsed);
        for news in &news {
            if let News::Notice(notice) = news {
                warn(notice);
            }
        }
        news.extend(trouble.map(News::Notice));
        news
    }

    pub(crate) fn tidy(&mut self) {
        self.store.tidy();
    }

    /// Brings the file of `--record` up to date.
    pub(super) fn flush_record(&mut self) -> Result<(), Fault> {
        self.recorder.as_mut().map_or(Ok(()), Recorder::flush)
    }
}

/// A file of levels that was dropped on the window.
pub(super) fn dropped_levels(path: &Path) -> News {
    let name = files::shown(Path::new(path.file_name().unwrap_or_default()));
    let kinds = GAMES.iter().filter_map(|game| game.info.level_files.as_ref());
    match files::read(path, kinds.map(|kind| kind.max_bytes).max().unwrap_or(0)) {
        Ok(bytes) => News::Levels { name, bytes: bytes.into() },
        Err(error) => News::Notice(format!("{name}: {error}")),
    }
}

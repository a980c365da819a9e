//! Carries out the arcade's requests on the data folder.
//!
//! Scores and books are read, changed and written under a lock each time, so two copies of the
//! program lose nothing of each other's.

mod folder;
mod scores;
mod thread;
mod unfinished;

use std::path::{Path, PathBuf};
use std::sync::Weak;

pub(crate) use scores::record_name;
pub(crate) use thread::Background;

use super::{Fault, files, warn};
use crate::arcade::stored::{Books, News, Record, Request, Scores, Settings, Stored};
use crate::games::rockfall::files::MAX_FILE_BYTES;
use folder::Folder;

const MAX_SMALL_FILE_BYTES: usize = 1 << 20;

/// Where data goes unless `--data-dir` says otherwise.
pub(crate) fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "quarterbox").map(|dirs| dirs.data_dir().to_owned())
}

#[derive(Default)]
pub(crate) struct Store {
    /// Without one, everything lasts only as long as the run.
    folder: Option<Folder>,
    scores: Scores,
    books: Books,
    /// Records of scores that are on no disk.
    unsaved: Vec<Record>,
    /// The settings file has lines that were passed over, which saving it would lose.
    settings_have_faults: bool,
    /// The file of levels that was last stored beside an unfinished game.
    stored_levels: Option<Weak<[u8]>>,
    record_path: Option<PathBuf>,
    record_fault: Option<Fault>,
}

impl Store {
    pub(crate) fn new(folder: Option<PathBuf>, record_path: Option<PathBuf>) -> Self {
        Self { folder: folder.map(Folder::new), record_path, ..Self::default() }
    }

    /// All that the folder holds.
    pub(crate) fn open(&mut self) -> Vec<News> {
        let Some(folder) = &mut self.folder else { return Vec::new() };
        let lock = folder.lock();
        let (settings, faults) =
            folder.read(Settings::FILE, MAX_SMALL_FILE_BYTES, Settings::read).unwrap_or_default();
        folder.notices.extend(faults.iter().map(|fault| format!("{}: {fault}", Settings::FILE)));
        self.settings_have_faults = !faults.is_empty();
        let unfinished = unfinished::read_all(folder);
        drop(lock);

        self.open_tables();
        let mut news = vec![
            News::Settings(settings),
            News::Scores(self.scores.clone()),
            News::Books(self.books.clone()),
        ];
        news.extend(unfinished.into_iter().map(News::Unfinished));
        self.with_notices(news)
    }

    /// The scores alone, which spares checking every unfinished game.
    pub(crate) fn into_scores(mut self) -> Scores {
        self.open_tables();
        self.with_notices(Vec::new());
        self.scores
    }

    /// Reads the scores and the books, and clears away what a power cut has left.
    fn open_tables(&mut self) {
        let lock = self.folder.as_ref().and_then(Folder::lock);
        refresh(&mut self.folder, &mut self.scores);
        refresh(&mut self.folder, &mut self.books);
        if let Some(folder) = self.folder.as_mut().filter(|_| lock.is_some()) {
            folder.sweep("", |name| [Scores::FILE, Books::FILE, Settings::FILE].contains(&name));
            for subfolder in ["records", "unfinished"] {
                folder.sweep(subfolder, |name| name.ends_with(".txt") || name.ends_with(".levels"));
            }
            scores::remove_orphans(folder, &self.scores);
        }
    }

    pub(crate) fn serve(&mut self, request: Request) -> Vec<News> {
        let writes = !matches!(
            request,
            Request::SaveRecord(_)
                | Request::LoadRecord(_)
                | Request::LoadLevels(_)
                | Request::ListLevels
        );
        let _lock = self.folder.as_ref().filter(|_| writes).and_then(|folder| {
            std::fs::create_dir_all(&folder.root).ok().and_then(|()| folder.lock())
        });
        let mut news = Vec::new();
        match request {
            Request::AddScore(record, today) => {
                news.push(self.change_scores(Some(&record), |scores| {
                    if let Some(table) = record.table() {
                        scores.add(&table, record.entry(today));
                    }
                }))
            }
            Request::Sign { id, initials } => {
                news.push(self.change_scores(None, |scores| scores.sign(&id, &initials)));
            }
            Request::ResetScores => {
                news.push(self.change_scores(None, |scores| *scores = Scores::default()));
            }
            Request::Book(booking) => {
                refresh(&mut self.folder, &mut self.books);
                self.books.enter(booking);
                self.write(Books::FILE, &self.books.write());
                news.push(News::Books(self.books.clone()));
            }
            Request::SaveSettings(settings) => news.extend(self.save_settings(&settings)),
            Request::SaveUnfinished(unfinished) => self.save_unfinished(&unfinished),
            Request::DropUnfinished(game) => self.drop_unfinished(game),
            Request::SaveRecord(record) => news.extend(self.save_record(&record)),
            Request::LoadRecord(id) => news.push(self.load_record(&id)),
            Request::LoadLevels(name) => {
                news.extend(
                    self.folder.iter().map(|folder| levels(&folder.root.join("caves").join(&name))),
                );
            }
            Request::ListLevels => news.extend(self.folder.iter().map(|folder| {
                let names = folder.list("caves").into_iter();
                News::LevelFiles(names.filter(|name| !name.starts_with('.')).collect())
            })),
            Request::Quit => {}
        }
        self.with_notices(news)
    }

    /// Fails if the file of `--record` is not up to date.
    pub(crate) fn check_record(&mut self) -> Result<(), Fault> {
        self.record_fault.take().map_or(Ok(()), Err)
    }

    fn with_notices(&mut self, mut news: Vec<News>) -> Vec<News> {
        for notice in self.folder.iter_mut().flat_map(|folder| folder.notices.drain(..)) {
            warn(&notice);
            news.push(News::Notice(notice));
        }
        news
    }

    fn write(&mut self, name: &str, text: &str) -> bool {
        self.folder.as_mut().is_some_and(|folder| folder.write(name, text.as_bytes()))
    }

    fn save_settings(&mut self, settings: &Settings) -> Option<News> {
        let folder = self.folder.as_mut()?;
        let aside = std::mem::take(&mut self.settings_have_faults)
            .then(|| folder.set_aside(Settings::FILE));
        self.write(Settings::FILE, &settings.write());
        aside.flatten().map(|aside| {
            News::Notice(format!("The settings file with its typo is kept as {aside}"))
        })
    }

    fn save_record(&mut self, record: &Record) -> Option<News> {
        let path = self.record_path.as_ref()?;
        let fault = files::replace(path, record.to_string().as_bytes())
            .err()
            .map(|error| Fault::writing(path, error));
        let notice = fault
            .as_ref()
            .filter(|_| self.record_fault.is_none())
            .map(|fault| News::Notice(fault.to_string()));
        self.record_fault = fault;
        notice
    }
}

/// Takes in what another copy of the program may have written.
fn refresh<T: Stored>(folder: &mut Option<Folder>, content: &mut T) {
    let folder = folder.as_mut().filter(|folder| !folder.is_behind(T::FILE));
    if let Some(stored) =
        folder.and_then(|folder| folder.read(T::FILE, MAX_SMALL_FILE_BYTES, T::read))
    {
        *content = stored;
    }
}

/// A file of levels that the player picked or dropped on the window.
pub(super) fn levels(path: &Path) -> News {
    let name = files::shown(Path::new(path.file_name().unwrap_or_default()));
    match files::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => News::Levels { name, bytes: bytes.into() },
        Err(error) => News::Notice(format!("{name}: {error}")),
    }
}

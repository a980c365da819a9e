//! Carries out the arcade's requests on the data folder.
//!
//! Scores and books are read, changed and written under a lock each time, so two copies of the
//! program lose nothing of each other's.

mod folder;
mod thread;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

pub(crate) use thread::Background;

use super::{Fault, files, warn};
use crate::arcade::stored::{
    Books, Entry, MAX_RECORD_BYTES, News, Record, Request, Scores, Settings, Stored, Unfinished,
};
use crate::console::require;
use crate::games::GAMES;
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
        if lock.is_some() {
            folder.sweep("", |name| [Scores::FILE, Books::FILE, Settings::FILE].contains(&name));
            ["records", "unfinished"].into_iter().for_each(|subfolder| {
                folder.sweep(subfolder, |name| name.ends_with(".txt") || name.ends_with(".levels"))
            });
        }
        let (settings, faults) =
            folder.read(Settings::FILE, MAX_SMALL_FILE_BYTES, Settings::read).unwrap_or_default();
        folder.notices.extend(faults.iter().map(|fault| format!("{}: {fault}", Settings::FILE)));
        self.settings_have_faults = !faults.is_empty();
        self.scores =
            folder.read(Scores::FILE, MAX_SMALL_FILE_BYTES, Scores::read).unwrap_or_default();
        self.books =
            folder.read(Books::FILE, MAX_SMALL_FILE_BYTES, Books::read).unwrap_or_default();

        if lock.is_some() {
            remove_orphans(folder, &self.scores);
        }

        let mut news = vec![
            News::Settings(settings),
            News::Scores(self.scores.clone()),
            News::Books(self.books.clone()),
        ];
        news.extend(read_unfinished(folder).into_iter().map(News::Unfinished));
        self.with_notices(news)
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
        let answer = match request {
            Request::AddScore(record, today) => Some(self.change_scores(Some(&record), |scores| {
                record
                    .table()
                    .into_iter()
                    .for_each(|table| scores.add(&table, record.entry(today)));
            })),
            Request::Sign { id, initials } => {
                Some(self.change_scores(None, |scores| scores.sign(&id, &initials)))
            }
            Request::ResetScores => {
                Some(self.change_scores(None, |scores| *scores = Scores::default()))
            }
            Request::Book(booking) => {
                refresh(&mut self.folder, &mut self.books);
                self.books.enter(booking);
                self.write(Books::FILE, &self.books.write());
                Some(News::Books(self.books.clone()))
            }
            Request::SaveSettings(settings) => self.save_settings(&settings),
            Request::SaveUnfinished(unfinished) => self.save_unfinished(&unfinished),
            Request::DropUnfinished(game) => self.drop_unfinished(game),
            Request::SaveRecord(record) => self.save_record(&record),
            Request::LoadRecord(id) => Some(self.load_record(&id)),
            Request::LoadLevels(name) => {
                self.folder.as_ref().map(|folder| levels(&folder.root.join("caves").join(name)))
            }
            Request::ListLevels => self.folder.as_ref().map(|folder| {
                News::LevelFiles(
                    folder
                        .list("caves")
                        .into_iter()
                        .filter(|name| !name.starts_with('.'))
                        .collect(),
                )
            }),
            Request::Quit => None,
        };
        self.with_notices(Vec::from_iter(answer))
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

    /// A record is written before the entry that names it, and removed only after that is gone.
    fn change_scores(&mut self, record: Option<&Record>, change: impl FnOnce(&mut Scores)) -> News {
        refresh(&mut self.folder, &mut self.scores);
        let before = self.scores.clone();
        change(&mut self.scores);
        if let Some(record) = record.filter(|record| self.scores.holds(&record.id()))
            && !self.write(&record_name(&record.id()), &record.to_string())
        {
            self.unsaved.push(record.clone());
        }
        self.unsaved.retain(|record| self.scores.holds(&record.id()));
        if before != self.scores && self.write(Scores::FILE, &self.scores.write()) {
            for (.., entry) in before.entries().filter(|(.., entry)| !self.scores.holds(&entry.id))
            {
                self.folder.iter_mut().for_each(|folder| folder.remove(&record_name(&entry.id)));
            }
        }
        News::Scores(self.scores.clone())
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

    fn save_unfinished(&mut self, Unfinished { record, file }: &Unfinished) -> Option<News> {
        let (folder, game) = (self.folder.as_mut()?, record.game.info.id);
        let is_stored = |file: &&Arc<[u8]>| {
            self.stored_levels.as_ref().is_some_and(|old| old.ptr_eq(&Arc::downgrade(file)))
        };
        if let Some(file) = file.as_ref().filter(|file| !is_stored(file)) {
            // An older game must not be left beside levels that are not its own.
            if !files::read(&folder.root.join(levels_name(game)), MAX_FILE_BYTES)
                .is_ok_and(|old| old == **file)
            {
                folder.remove(&unfinished_name(game));
                folder.write(&levels_name(game), file).then_some(())?;
            }
            self.stored_levels = Some(Arc::downgrade(file));
        }
        self.write(&unfinished_name(game), &record.to_string());
        None
    }

    fn drop_unfinished(&mut self, game: &str) -> Option<News> {
        let folder = self.folder.as_mut()?;
        [unfinished_name(game), levels_name(game)].iter().for_each(|name| folder.remove(name));
        self.stored_levels = None;
        None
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

    fn load_record(&mut self, id: &str) -> News {
        let unsaved = self.unsaved.iter().find(|record| record.id() == id).cloned();
        let record = unsaved.or_else(|| {
            self.folder.as_mut()?.read(&record_name(id), MAX_RECORD_BYTES, Record::read)
        });
        record.map_or_else(
            || News::Notice("The record of that score is gone.".to_owned()),
            News::Record,
        )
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

/// A power cut can leave a record that no score names. While any table lies set aside, such a
/// record may be that table's, and stays.
fn remove_orphans(folder: &mut Folder, scores: &Scores) {
    let tables: Vec<_> =
        folder.list("").into_iter().filter(|name| name.starts_with(Scores::FILE)).collect();
    if tables == [Scores::FILE] && folder.notices.is_empty() {
        for name in folder.list("records") {
            if let Some(id) =
                name.strip_suffix(".txt").filter(|id| Entry::is_id(id) && !scores.holds(id))
            {
                folder.remove(&record_name(id));
            }
        }
    }
}

fn record_name(id: &str) -> String {
    format!("records/{id}.txt")
}

fn unfinished_name(game: &str) -> String {
    format!("unfinished/{game}.txt")
}

fn levels_name(game: &str) -> String {
    format!("unfinished/{game}.levels")
}

/// Oldest first.
fn read_unfinished(folder: &mut Folder) -> Vec<Unfinished> {
    let mut ids: Vec<_> = GAMES.iter().map(|game| game.info.id).collect();
    ids.sort_by_key(|id| {
        folder.root.join(unfinished_name(id)).metadata().and_then(|file| file.modified()).ok()
    });
    let read = |id| {
        let levels = folder.root.join(levels_name(id));
        folder.read(&unfinished_name(id), MAX_RECORD_BYTES, |text| {
            let record = Record::read(text)?;
            record.verify(record.judge()?)?;
            let file = record.has_file.then(|| files::read(&levels, MAX_FILE_BYTES).ok()).flatten();
            require(record.game.info.id == id && !record.over, "it is not an unfinished game")?;
            require(file.is_some() == record.has_file, "its file of levels is gone")?;
            Ok(Unfinished { record, file: file.map(Arc::from) })
        })
    };
    ids.into_iter().filter_map(read).collect()
}

/// A file of levels that the player picked or dropped on the window.
pub(super) fn levels(path: &Path) -> News {
    let name = files::shown(Path::new(path.file_name().unwrap_or_default()));
    match files::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => News::Levels { name, bytes: bytes.into() },
        Err(error) => News::Notice(format!("{name}: {error}")),
    }
}

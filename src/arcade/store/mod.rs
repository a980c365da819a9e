//! Keeps what the arcade asks it to, on any [`Storage`].
//!
//! The arcade touches no file itself: it sends [`Request`]s, and shows only the [`News`] that comes
//! back, so what was shown has been stored. What cannot be written waits in memory, and is tried
//! again with every later request.

mod files;
mod ledger;
mod saves;
mod settings;
mod storage;
mod tables;

use std::sync::Arc;

pub(crate) use saves::{Checkpoint, Origin, Unfinished};
pub(crate) use storage::{Lock, Memory, Storage};
pub(crate) use tables::record_name;

use super::stored::{Booking, Books, Date, Record, ScoreChange, Scores, Settings};
use crate::console::{LevelFiles, printable};
use files::Files;
use ledger::Ledger;
use saves::Saves;
use settings::SettingsFile;
use tables::Tables;

/// The folders in which it writes.
pub(crate) const WRITTEN_FOLDERS: [&str; 3] = ["", tables::FOLDER, saves::FOLDER];

#[derive(Clone)]
pub(crate) enum Request {
    SaveSettings(Settings),
    ChangeScores(ScoreChange),
    Book(Booking),
    Checkpoint(Box<Checkpoint>),
    /// The game in this slot has ended.
    DropSave(String),
    /// The game in this slot proved damaged.
    SetSaveAside {
        slot: String,
        cause: String,
    },
    /// Only tries again what could not be written.
    Retry,
    Read(Query),
}

#[derive(Clone)]
pub(crate) enum Query {
    /// By its slot.
    Save(String),
    /// By the id of its entry in the scores.
    Record(String),
    LevelNames(&'static LevelFiles),
    Levels(&'static LevelFiles, String),
}

pub(crate) enum News {
    Scores(Scores),
    Books(Books),
    /// With its slot. `None` if it is gone or damaged.
    Save(String, Option<Box<Unfinished>>),
    Record(Box<Record>),
    LevelNames(Vec<String>),
    Levels {
        name: String,
        bytes: Arc<[u8]>,
    },
    Notice(String),
}

/// What the storage held at the start.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) settings: Settings,
    pub(crate) scores: Scores,
    pub(crate) books: Books,
    /// The unfinished games without their moves, oldest first.
    pub(crate) saves: Vec<Record>,
    pub(crate) notices: Vec<String>,
}

pub(crate) struct Store {
    files: Files,
    settings: SettingsFile,
    tables: Tables,
    books: Ledger<Books>,
    saves: Saves,
}

impl Store {
    /// `entropy` must differ between copies of the program that share a storage.
    pub(crate) fn new(storage: impl Storage + 'static, entropy: u64) -> Self {
        Self {
            files: Files::new(Box::new(storage)),
            settings: SettingsFile::default(),
            tables: Tables::default(),
            books: Ledger::default(),
            saves: Saves::new(entropy),
        }
    }

    /// Reads no game's moves, so it takes as long whatever has been played.
    pub(crate) fn open(&mut self) -> Contents {
        if WRITTEN_FOLDERS.iter().all(|folder| self.files.list(folder).is_empty()) {
            return Contents::default();
        }
        // A folder that is read-only has no lock, and needs none.
        let lock = self.files.lock();
        let settings = self.settings.read(&mut self.files);
        let scores = self.tables.open(&mut self.files, lock.is_ok());
        let books = self.books.refresh(&mut self.files).clone();
        let saves = saves::headers(&mut self.files);
        Contents { settings, scores, books, saves, notices: self.files.take_notices() }
    }

    /// Writes once for all of `requests`, so a disk that falls behind skips what is out of date.
    pub(crate) fn serve(&mut self, requests: Vec<Request>, today: Date) -> Vec<News> {
        let (mut queries, mut damaged) = (Vec::new(), Vec::new());
        for request in requests {
            match request {
                Request::SaveSettings(settings) => self.settings.change(settings),
                Request::ChangeScores(change) => self.tables.change(change),
                Request::Book(booking) => self.books.change(booking),
                Request::Checkpoint(checkpoint) => self.saves.follow(&checkpoint),
                Request::DropSave(slot) => self.saves.end(&slot),
                Request::SetSaveAside { slot, cause } => damaged.push((slot, cause)),
                Request::Retry => {}
                Request::Read(query) => queries.push(query),
            }
        }
        for (slot, cause) in damaged {
            saves::set_aside(&mut self.files, &slot, &cause);
        }
        let mut news = if self.is_behind() { self.flush(today) } else { Vec::new() };
        news.extend(queries.into_iter().map(|query| self.answer(query)));
        news.extend(self.files.take_notices().into_iter().map(News::Notice));
        news
    }

    fn is_behind(&self) -> bool {
        self.settings.is_behind()
            || self.tables.is_behind()
            || self.books.is_behind()
            || self.saves.is_behind()
    }

    /// The order is what makes a power cut harmless: a score is written before its game is dropped
    /// or replaced, and a game before the credit for it is taken.
    fn flush(&mut self, today: Date) -> Vec<News> {
        let lock = self.files.lock();
        for record in self.saves.displaced(&mut self.files) {
            self.tables.change(ScoreChange::Add(Box::new(record), today));
        }
        let scores = self.tables.flush(&mut self.files);
        self.saves.flush(&mut self.files, |game| self.tables.is_waiting_for(game));
        let books = self.books.flush(&mut self.files);
        self.settings.flush(&mut self.files);
        self.files.conclude(lock.err(), self.is_behind());
        scores.map(News::Scores).into_iter().chain(books.map(News::Books)).collect()
    }

    fn answer(&mut self, query: Query) -> News {
        match query {
            Query::Save(slot) => {
                let unfinished = self.saves.load(&mut self.files, &slot);
                News::Save(slot, unfinished.map(Box::new))
            }
            Query::Record(id) => match self.tables.record(&mut self.files, &id) {
                Some(record) => News::Record(Box::new(record)),
                None => News::Notice("The record of that score is gone.".to_owned()),
            },
            Query::LevelNames(levels) => {
                let names = self.files.list(levels.folder).into_iter();
                News::LevelNames(names.filter(|name| !name.starts_with('.')).collect())
            }
            Query::Levels(levels, name) => {
                match self.files.bytes(&format!("{}/{name}", levels.folder), levels.max_bytes) {
                    Ok(bytes) => News::Levels { name, bytes: bytes.into() },
                    Err(error) => News::Notice(format!("{}: {error}", printable(&name))),
                }
            }
        }
    }
}

#[cfg(test)]
pub(super) mod testing;

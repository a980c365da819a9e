//! Keeps what the arcade asks it to, on any [`Storage`].
//!
//! The arcade touches no file itself: it sends [`Request`]s, and shows only the [`News`] that comes
//! back, so what was shown has been stored. What cannot be written waits in memory, and is tried
//! again with every later request.

mod archive;
#[cfg(any(target_family = "wasm", test))]
mod backup;
#[cfg(any(target_family = "wasm", test))]
mod belongings;
mod drafts;
mod files;
mod ledger;
mod saves;
mod settings;
mod storage;

use std::sync::Arc;

pub(crate) use archive::record_name;
#[cfg(any(target_family = "wasm", test))]
pub(crate) use backup::{MAX_BACKUP_BYTES, is_backup};
pub(crate) use saves::{Checkpoint, Origin, Unfinished};
pub(crate) use storage::{Lock, Memory, Storage};

use super::library::{Listing, Place};
use super::stored::{
    Booking, Books, Date, Indexed, Profile, ProfileChange, Record, ScoreChange, Scores, Settings,
};
use crate::console::{LevelFiles, Manuscript, Stamp};
use archive::Archive;
use drafts::Drafts;
use files::Files;
use ledger::Ledger;
use saves::Saves;
use settings::SettingsFile;

/// The folders in which it writes.
pub(crate) const WRITTEN_FOLDERS: [&str; 5] =
    ["", drafts::FOLDER, Scores::FOLDER, Profile::FOLDER, saves::FOLDER];

#[derive(Clone)]
pub(crate) enum Request {
    SaveSettings(Settings),
    ChangeScores(ScoreChange),
    ChangeProfile(ProfileChange),
    Book(Booking),
    Checkpoint(Box<Checkpoint>),
    /// The game in this slot has ended.
    DropSave(String),
    /// The game in this slot proved damaged.
    SetSaveAside {
        slot: String,
        cause: String,
    },
    KeepDraft(&'static LevelFiles, String),
    /// It proved damaged, for this cause.
    SetDraftAside(&'static LevelFiles, String),
    SaveLevels(&'static LevelFiles, Manuscript),
    /// Only tries again what could not be written.
    Retry,
    Read(Query),
    /// A host answers this itself, with a listing or the levels of a file.
    Browse(&'static LevelFiles, Place),
}

#[derive(Clone)]
pub(crate) enum Query {
    /// By its slot.
    Save(String),
    /// By the id of its entry in the scores.
    Record(String),
    /// By its id in the profile.
    Run(String),
    Draft(&'static LevelFiles),
}

pub(crate) enum News {
    Scores(Scores),
    Profile(Profile),
    Books(Books),
    /// With its slot. `None` if it is gone or damaged.
    Save(String, Option<Box<Unfinished>>),
    Record(Box<Record>),
    Listing(Listing),
    Draft(Option<String>),
    /// `None` if it failed.
    LevelsSaved(Option<Stamp>),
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
    pub(crate) profile: Profile,
    pub(crate) books: Books,
    /// Each slot and its unfinished game without the moves, oldest first.
    pub(crate) saves: Vec<(String, Record)>,
    pub(crate) notices: Vec<String>,
}

pub(crate) struct Store {
    files: Files,
    settings: SettingsFile,
    tables: Archive<Scores>,
    profile: Archive<Profile>,
    books: Ledger<Books>,
    saves: Saves,
    drafts: Drafts,
}

impl Store {
    /// `entropy` must differ between copies of the program that share a storage.
    pub(crate) fn new(storage: impl Storage + 'static, entropy: u64) -> Self {
        Self {
            files: Files::new(Box::new(storage)),
            settings: SettingsFile::default(),
            tables: Archive::default(),
            profile: Archive::default(),
            books: Ledger::default(),
            saves: Saves::new(entropy),
            drafts: Drafts::default(),
        }
    }

    /// Reads no game's moves, so it takes as long whatever has been played.
    pub(crate) fn open(&mut self) -> Contents {
        if WRITTEN_FOLDERS.iter().all(|folder| self.files.list(folder).is_empty()) {
            return Contents::default();
        }
        // A folder that is read-only has no lock, and needs none.
        let _lock = self.files.lock();
        let settings = self.settings.read(&mut self.files);
        let scores = self.tables.open(&mut self.files);
        let profile = self.profile.open(&mut self.files);
        let books = self.books.refresh(&mut self.files).clone();
        let saves = saves::headers(&mut self.files);
        Contents { settings, scores, profile, books, saves, notices: self.files.take_notices() }
    }

    /// Removes the records that a power cut has left without an entry. Storing a score does so too.
    pub(crate) fn tidy(&mut self) {
        if !self.files.list(Scores::FOLDER).is_empty()
            && let Ok(_lock) = self.files.lock()
        {
            self.tables.open(&mut self.files);
            self.tables.tidy(&mut self.files);
        }
    }

    /// Writes once for all of `requests`, so a disk that falls behind skips what is out of date.
    pub(crate) fn serve(&mut self, requests: Vec<Request>, today: Date) -> Vec<News> {
        let (mut queries, mut damaged, mut news) = (Vec::new(), Vec::new(), Vec::new());
        for request in requests {
            match request {
                Request::SaveSettings(settings) => self.settings.change(settings),
                Request::ChangeScores(change) => self.tables.change(change),
                Request::ChangeProfile(change) => self.profile.change(change),
                Request::Book(booking) => self.books.change(booking),
                Request::Checkpoint(checkpoint) => self.saves.follow(&checkpoint),
                Request::DropSave(slot) => self.saves.end(&slot),
                Request::SetSaveAside { slot, cause } => damaged.push((slot, cause)),
                Request::KeepDraft(levels, text) => self.drafts.keep(levels, text),
                Request::SetDraftAside(levels, cause) => {
                    drafts::set_aside(&mut self.files, levels, &cause)
                }
                Request::SaveLevels(levels, manuscript) => {
                    news.push(News::LevelsSaved(drafts::save(&mut self.files, levels, &manuscript)))
                }
                Request::Retry | Request::Browse(..) => {}
                Request::Read(query) => queries.push(query),
            }
        }
        for (slot, cause) in damaged {
            saves::set_aside(&mut self.files, &slot, &cause);
        }
        if self.is_behind() {
            news.extend(self.flush(today));
        }
        news.extend(queries.into_iter().map(|query| self.answer(query)));
        news.extend(self.files.take_notices().into_iter().map(News::Notice));
        news
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.settings.is_behind()
            || self.tables.is_behind()
            || self.profile.is_behind()
            || self.books.is_behind()
            || self.saves.is_behind()
            || self.drafts.is_behind()
    }

    /// The order is what makes a power cut harmless: a score or a star is written before its game is dropped
    /// or replaced, and a game before the credit for it is taken.
    fn flush(&mut self, today: Date) -> Vec<News> {
        let lock = self.files.lock();
        for record in self.saves.displaced(&mut self.files) {
            self.tables.change(ScoreChange::Add(Box::new(record), today));
        }
        let scores = self.tables.flush(&mut self.files);
        let profile = self.profile.flush(&mut self.files);
        let is_waiting =
            |game: &_| self.tables.is_waiting_for(game) || self.profile.is_waiting_for(game);
        self.saves.flush(&mut self.files, is_waiting);
        let books = self.books.flush(&mut self.files);
        self.settings.flush(&mut self.files);
        self.drafts.flush(&mut self.files);
        self.files.conclude(lock.err(), self.is_behind());
        [scores.map(News::Scores), profile.map(News::Profile), books.map(News::Books)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn answer(&mut self, query: Query) -> News {
        let gone = || News::Notice("The record of that game is gone.".to_owned());
        let found =
            |record: Option<Record>| record.map_or_else(gone, |it| News::Record(Box::new(it)));
        match query {
            Query::Save(slot) => {
                let unfinished = self.saves.load(&mut self.files, &slot);
                News::Save(slot, unfinished.map(Box::new))
            }
            Query::Draft(levels) => News::Draft(self.drafts.read(&mut self.files, levels)),
            Query::Record(id) => found(self.tables.record(&mut self.files, &id)),
            Query::Run(id) => found(self.profile.record(&mut self.files, &id)),
        }
    }
}

#[cfg(test)]
pub(super) mod testing;

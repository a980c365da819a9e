//! Keeps what the arcade asks it to, on any [`Storage`].
//!
//! The arcade touches no file itself: it sends [`Request`]s, and shows the [`StoreEvent`] that comes back.
//! Every write is made under a lock against what the storage holds then, so several copies of the
//! program can share it. What cannot be written waits in memory, and is tried again with every
//! later request.

mod archive;
mod backend;
mod backup;
mod drafts;
#[cfg(any(target_family = "wasm", test))]
mod exports;
mod files;
pub(crate) mod level_files;
pub(crate) mod level_zip;
pub(crate) mod library;
mod merged_file;
mod progress;
mod restore;
mod saves;
mod settings;
mod slots;

use std::sync::Arc;

pub(crate) use archive::record_name;
pub(crate) use backend::{Entries, Lock, Memory, Storage};
pub(crate) use backup::MAX_BACKUP_BYTES;
pub(crate) use files::Obstacle;
pub(crate) use progress::LATE_DAILY;
#[cfg(any(target_family = "wasm", test))]
pub(crate) use restore::is_backup;
pub(crate) use restore::{RestoreError, has_other_results};
pub(crate) use saves::{Checkpoint, SaveTarget};
pub(crate) use slots::{SaveHeader, SaveId, Unfinished};

use crate::arcade::formats::{
    Booking, Books, Date, Indexed, Profile, ProfileChange, ProgressChange, Record, ScoreChange,
    Scores, Settings, SettingsChange,
};
use crate::arcade::storage::library::{Listing, Place};
use crate::console::{FileStamp, FileToSave, InputError, LevelFiles};
use archive::Archive;
use drafts::Drafts;
use files::{Files, Postponed};
use merged_file::MergedFile;
use saves::Saves;
use settings::SettingsFile;

/// A window saves its pictures here.
pub(crate) const SCREENSHOTS: &str = "screenshots";

/// The data folder's own subfolders.
pub(crate) fn folders() -> impl Iterator<Item = &'static str> {
    let own = [Scores::FOLDER, Profile::FOLDER, slots::FOLDER, drafts::FOLDER];
    own.into_iter().chain(level_files::kinds().map(|kind| kind.folder)).chain([SCREENSHOTS])
}

#[derive(Clone)]
pub(crate) enum Request {
    ChangeSettings(Box<SettingsChange>),
    ChangeScores(ScoreChange),
    ChangeProfile(ProfileChange),
    Book(Booking),
    Checkpoint(Box<Checkpoint>),
    /// The game with this serial has ended.
    EndGame(u32),
    /// The player has given this game up. Its score so far is banked.
    DiscardSave(SaveId),
    /// This game's moves proved wrong.
    RejectSave(SaveId, InputError),
    KeepDraft(&'static LevelFiles, String),
    /// The editor could not open the draft.
    RejectDraft(&'static LevelFiles, InputError),
    SaveLevels(&'static LevelFiles, FileToSave),
    /// Tries again what could not be read or written, and looks for what other copies have stored.
    Sync,
    Read(Query),
    /// A host answers this request itself, with a listing or the levels of a file.
    Browse(&'static LevelFiles, Place),
    /// A host answers this request itself, by putting a backup where the player can get it.
    Backup,
}

#[derive(Clone)]
pub(crate) enum Query {
    /// The game in this slot.
    Save(String),
    /// The record of the entry with this id.
    Record(String),
    /// The best run with this id.
    Run(String),
    Draft(&'static LevelFiles),
}

pub(crate) enum StoreEvent {
    /// Someone else has changed the settings.
    Settings(Box<SettingsChange>),
    Scores(Scores),
    Profile(Profile),
    Books(Books),
    /// All the unfinished games, oldest first.
    Saves(Vec<SaveHeader>),
    /// Whether something is waiting that could not be written.
    Unsaved(bool),
    /// The game in a slot, or `None` if it is gone or cannot be read.
    Save(String, Option<Box<Unfinished>>),
    Record(Box<Record>),
    Listing(Listing),
    Draft(Option<String>),
    /// The file as it was saved, or `None` if that failed.
    LevelsSaved(Option<FileStamp>),
    Levels {
        name: String,
        bytes: Arc<[u8]>,
    },
    /// A message about something that has worked.
    Done(String),
    Notice(String),
}

/// What the storage held at the start.
#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) settings: Settings,
    pub(crate) scores: Scores,
    pub(crate) profile: Profile,
    pub(crate) books: Books,
    /// The oldest saved game comes first.
    pub(crate) saves: Vec<SaveHeader>,
    pub(crate) notices: Vec<String>,
}

pub(crate) struct Store {
    files: Files,
    settings: SettingsFile,
    tables: Archive<Scores>,
    profile: Archive<Profile>,
    books: MergedFile<Books>,
    saves: Saves,
    drafts: Drafts,
    /// The arcade was last told this.
    is_unsaved: bool,
    has_identified_old_runs: bool,
}

impl Store {
    /// `entropy` must differ between copies of the program that share a storage.
    pub(crate) fn new(storage: impl Storage + 'static, entropy: u64) -> Self {
        Self {
            files: Files::new(storage),
            settings: SettingsFile::default(),
            tables: Archive::default(),
            profile: Archive::default(),
            books: MergedFile::default(),
            saves: Saves::new(entropy),
            drafts: Drafts::default(),
            is_unsaved: false,
            has_identified_old_runs: false,
        }
    }

    /// Reads no game's moves, so it takes as long whatever has been played.
    pub(crate) fn open(&mut self) -> Contents {
        // A folder that is read-only has no lock, and needs none.
        let _lock = self.is_stale().then(|| self.files.lock());
        // The player is told of a file that cannot be read, and it is tried again.
        let _ = self.settings.refresh(&mut self.files);
        let _ = self.tables.file.refresh(&mut self.files);
        let _ = self.profile.file.refresh(&mut self.files);
        let _ = self.books.refresh(&mut self.files);
        self.saves.refresh(&mut self.files);
        Contents {
            settings: self.settings.take_update().map(|change| change.after).unwrap_or_default(),
            scores: self.tables.file.take_update().unwrap_or_default(),
            profile: self.profile.file.take_update().unwrap_or_default(),
            books: self.books.take_update().unwrap_or_default(),
            saves: self.saves.take_update().unwrap_or_default(),
            notices: self.files.take_notices(),
        }
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        self.files.take_notices()
    }

    /// Says why a file that is there could not be used.
    pub(crate) fn obstacle(&self, name: &str) -> Option<Obstacle> {
        self.files.obstacles().get(name).copied()
    }

    /// Writes once for all of `requests`, so a disk that falls behind skips what is out of date.
    pub(crate) fn serve(&mut self, requests: Vec<Request>, today: Date) -> Vec<StoreEvent> {
        let has_work = requests.iter().any(Request::needs_the_lock);
        // A folder in which nothing is played is not made.
        let lock = (has_work || self.is_behind() || self.is_stale()).then(|| self.files.lock());
        let (mut queries, mut events) = (Vec::new(), Vec::new());
        for request in requests {
            match request {
                Request::Read(query) => queries.push(query),
                change => events.extend(self.take(change, today)),
            }
        }
        if let Some(lock) = lock {
            self.sync();
            events.extend(queries.into_iter().map(|query| self.answer(query)));
            self.saves.refresh(&mut self.files);
            self.files.conclude(lock.err(), self.is_behind());
        }
        self.take_update().chain(events).collect()
    }

    fn take(&mut self, request: Request, today: Date) -> Option<StoreEvent> {
        let files = &mut self.files;
        match request {
            Request::ChangeSettings(change) => self.settings.change(*change),
            Request::ChangeScores(change) => self.tables.change(change),
            Request::ChangeProfile(change) => self.change_profile(change),
            Request::Book(booking) => self.books.change(booking),
            Request::Checkpoint(checkpoint) => self.saves.follow(files, &checkpoint),
            Request::EndGame(serial) => self.saves.end(serial),
            Request::DiscardSave(id) => {
                let record = self.saves.discard(files, &id)?;
                if record.entrants().next().is_some() {
                    self.tables.change(ScoreChange::Add(Box::new(record), today));
                }
            }
            Request::RejectSave(id, error) => self.saves.set_aside(files, &id, error),
            Request::KeepDraft(levels, text) => self.drafts.keep(levels, text),
            Request::RejectDraft(levels, error) => self.drafts.reject(files, levels, error),
            Request::SaveLevels(levels, file_to_save) => {
                return Some(StoreEvent::LevelsSaved(level_files::save(
                    files,
                    levels,
                    &file_to_save,
                )));
            }
            Request::Sync | Request::Read(_) | Request::Browse(..) | Request::Backup => {}
        }
        None
    }

    fn change_profile(&mut self, change: ProfileChange) {
        let opens_a_set = matches!(change, ProfileChange::Game(_, ProgressChange::Opened(_)));
        if opens_a_set && !self.has_identified_old_runs {
            self.has_identified_old_runs = true;
            self.identify_old_runs();
        }
        self.profile.change(change);
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.settings.is_behind()
            || self.tables.is_behind()
            || self.profile.is_behind()
            || self.books.is_behind()
            || self.saves.is_behind()
            || self.drafts.is_behind()
    }

    /// True if someone else has changed something.
    fn is_stale(&self) -> bool {
        self.settings.is_stale(&self.files)
            || self.tables.file.is_stale(&self.files)
            || self.profile.file.is_stale(&self.files)
            || self.books.is_stale(&self.files)
            || self.saves.is_stale(&self.files)
    }

    /// The order is what makes a power cut harmless: a score or a star is written before its game is
    /// removed, and a game before the credit for it is taken. What fails goes on waiting.
    fn sync(&mut self) {
        self.drop_late_dailies();
        let files = &mut self.files;
        let _ = self.tables.sync(files);
        let _ = self.profile.sync(files);
        if !self.tables.is_behind() && !self.profile.is_behind() {
            self.saves.remove_ended(files);
        }
        self.saves.write_changed(files);
        let _ = self.books.sync(files);
        let _ = self.settings.sync(files);
        self.drafts.flush(files);
    }

    fn take_update(&mut self) -> impl Iterator<Item = StoreEvent> + use<> {
        let is_unsaved = self.is_behind();
        let was_unsaved = std::mem::replace(&mut self.is_unsaved, is_unsaved);
        let changes = [
            self.settings.take_update().map(Box::new).map(StoreEvent::Settings),
            self.tables.file.take_update().map(StoreEvent::Scores),
            self.profile.file.take_update().map(StoreEvent::Profile),
            self.books.take_update().map(StoreEvent::Books),
            self.saves.take_update().map(StoreEvent::Saves),
        ];
        let notices = self.files.take_notices().into_iter().map(StoreEvent::Notice);
        // The cause is told before the sign goes up.
        let sign = (is_unsaved != was_unsaved).then_some(StoreEvent::Unsaved(is_unsaved));
        changes.into_iter().flatten().chain(notices).chain(sign)
    }

    fn answer(&mut self, query: Query) -> StoreEvent {
        let files = &mut self.files;
        let found = |record: Result<Option<Record>, Postponed>| match record {
            Ok(Some(record)) => StoreEvent::Record(Box::new(record)),
            Ok(None) => StoreEvent::Notice("The record of that game is gone.".to_owned()),
            Err(Postponed(cause)) => StoreEvent::Notice(cause),
        };
        match query {
            Query::Save(slot) => {
                let unfinished = self.saves.load(files, &slot);
                StoreEvent::Save(slot, unfinished.map(Box::new))
            }
            Query::Draft(levels) => StoreEvent::Draft(self.drafts.open(files, levels)),
            Query::Record(id) => found(self.tables.record(files, &id)),
            Query::Run(id) => found(self.profile.record(files, &id)),
        }
    }
}

impl Request {
    fn needs_the_lock(&self) -> bool {
        match self {
            Self::Sync | Self::Browse(..) | Self::Backup => false,
            Self::Checkpoint(checkpoint) => checkpoint.target != SaveTarget::Nowhere,
            _ => true,
        }
    }
}

#[cfg(test)]
pub(super) mod testing;

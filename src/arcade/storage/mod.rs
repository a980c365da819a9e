//! Keeps what the arcade asks it to, on any [`Storage`].
//!
//! The arcade touches no file itself: it sends [`Request`]s, and shows the [`StoreEvent`] that comes back.
//! Every write is made under a lock against what the storage holds then, so several copies of the
//! program can share it. What cannot be written waits in memory, and is tried again with every
//! later request.

mod archive;
mod backend;
mod backup;
mod backup_reader;
mod drafts;
#[cfg(any(target_family = "wasm", test))]
mod exports;
mod files;
mod household;
pub(crate) mod level_files;
mod level_saving;
pub(crate) mod level_zip;
pub(crate) mod library;
pub(crate) mod listed_set;
mod merged_file;
mod profile_store;
mod restore;
mod saves;
mod settings;
mod slots;
pub(crate) mod stick;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use archive::record_name;
pub(crate) use backend::{Entries, Lock, Memory, Storage};
pub(crate) use backup::MAX_BACKUP_BYTES;
pub(crate) use backup_reader::is_backup;
pub(crate) use files::Obstacle;
pub(crate) use profile_store::LATE_DAILY;
pub(crate) use restore::{RestoreError, has_other_results};
pub(crate) use saves::{Checkpoint, SaveTarget};
pub(crate) use slots::{PARTNER, SaveHeader, SaveId, Unfinished};

use crate::arcade::formats::{
    Booking, Books, Date, Household, HouseholdChange, Indexed, Profile, ProfileChange, ProfileId,
    Record, ScoreChange, Scores, Settings, SettingsChange, signature,
};
use crate::arcade::storage::library::{LibraryAnswer, LibraryTask, SetSource};
use crate::console::{BySeat, FileStamp, FileToSave, InputError, LevelFiles, Seat};
use archive::Archive;
use drafts::Drafts;
use files::{Files, Postponed};
use merged_file::MergedFile;
use profile_store::ProfileStore;
use settings::SettingsFile;
use stick::{StickReport, StickTask};

/// A window saves its pictures here.
pub(crate) const SCREENSHOTS: &str = "screenshots";

/// Each profile has files in these folders of its own, of which the first is its top one.
pub(crate) const PERSONAL_FOLDERS: [&str; 3] = ["", Profile::FOLDER, slots::FOLDER];

/// The data folder's own subfolders.
pub(crate) fn folders() -> impl Iterator<Item = &'static str> {
    let own = [Scores::FOLDER, Profile::FOLDER, slots::FOLDER, drafts::FOLDER, ProfileId::FOLDER];
    own.into_iter().chain(level_files::kinds().map(|kind| kind.folder)).chain([SCREENSHOTS])
}

#[derive(Clone)]
pub(crate) enum Request {
    ChangeSettings(Box<SettingsChange>),
    ChangeScores(ScoreChange),
    ChangeHousehold(HouseholdChange),
    ChangeProfile(ProfileId, ProfileChange),
    /// Sends a profile and its saved games, now and whenever they change.
    OpenProfile(ProfileId),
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
    /// A level with this title has come as a code.
    KeepReceived(&'static LevelFiles, String, Arc<[u8]>),
    /// Tries again what could not be read or written, and looks for what other copies have stored.
    Sync,
    Read(Query),
    Browse(&'static LevelFiles, SetSource, LibraryTask),
    /// A host answers this request itself, by putting a backup where the player can get it.
    Backup,
    /// A host answers this request itself, with a [`StoreEvent::Stick`].
    Stick(StickTask),
}

#[derive(Clone)]
pub(crate) enum Query {
    /// The game in this slot.
    Save(ProfileId, String),
    /// The record of the entry with this id.
    Record(String),
    /// The best run with this id.
    Run(ProfileId, String),
    Draft(&'static LevelFiles),
}

pub(crate) enum StoreEvent {
    /// Someone else has changed the settings.
    Settings(Box<SettingsChange>),
    Scores(Scores),
    Household(Household),
    Profile(ProfileId, Profile),
    Books(Books),
    /// All of a profile's unfinished games, oldest first.
    Saves(ProfileId, Vec<SaveHeader>),
    /// Whether something is waiting that could not be written.
    Unsaved(bool),
    /// The game in a slot, or `None` if it is gone or cannot be read.
    Save(String, Option<Box<Unfinished>>),
    Record(Box<Record>),
    Library(LibraryAnswer),
    Stick(StickReport),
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
    pub(crate) household: Household,
    pub(crate) books: Books,
    /// No profile has been read if the arcade is to ask who is playing.
    pub(crate) player: Option<ProfileContents>,
    pub(crate) notices: Vec<String>,
}

#[derive(Default)]
pub(crate) struct ProfileContents {
    pub(crate) id: ProfileId,
    pub(crate) profile: Profile,
    /// The oldest saved game comes first.
    pub(crate) saves: Vec<SaveHeader>,
}

pub(crate) struct Store {
    files: Files,
    settings: SettingsFile,
    tables: Archive<Scores>,
    household: MergedFile<Household>,
    /// A profile is read only once it is needed, so that a large household starts as fast as a small one.
    profiles: BTreeMap<ProfileId, ProfileStore>,
    books: MergedFile<Books>,
    drafts: Drafts,
    /// The arcade was last told this.
    is_unsaved: bool,
    entropy: u64,
}

impl Store {
    /// `entropy` must differ between copies of the program that share a storage.
    pub(crate) fn new(storage: impl Storage + 'static, entropy: u64) -> Self {
        Self {
            files: Files::new(storage),
            settings: SettingsFile::default(),
            tables: Archive::of(ProfileId::FIRST),
            household: MergedFile::default(),
            profiles: BTreeMap::new(),
            books: MergedFile::default(),
            drafts: Drafts::default(),
            is_unsaved: false,
            entropy,
        }
    }

    /// Reads what the launcher needs.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn open(&mut self) -> Contents {
        let mut contents = self.open_shared();
        if let Some(id) = contents.household.opening_player() {
            self.admit(&mut contents, id);
        }
        contents
    }

    /// Reads what belongs to no one profile.
    pub(crate) fn open_shared(&mut self) -> Contents {
        // A folder that is read-only has no lock, and needs none.
        let _lock = self.is_stale().then(|| self.files.lock());
        // The player is told of a file that cannot be read, and it is tried again.
        let _ = self.settings.refresh(&mut self.files);
        let _ = self.tables.file.refresh(&mut self.files);
        let _ = self.books.refresh(&mut self.files);
        let household = self.household.refresh(&mut self.files);
        if household.is_ok() {
            self.recover_profiles();
        }
        Contents {
            settings: self.settings.take_update().map(|change| change.after).unwrap_or_default(),
            scores: self.tables.file.take_update().unwrap_or_default(),
            household: self.household.take_update().unwrap_or_default(),
            books: self.books.take_update().unwrap_or_default(),
            player: None,
            notices: self.files.take_notices(),
        }
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        self.files.take_notices()
    }

    /// Returns the scores, the books and the price, with the changes that are still waiting.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn figures(&self) -> (Scores, Books, Option<crate::arcade::formats::Price>) {
        (self.tables.file.current(), self.books.current(), self.settings.current().price())
    }

    /// Keeps a file of levels, under another name if a different file has this one. Returns false if
    /// the same file is there.
    pub(crate) fn keep_levels(
        &mut self,
        levels: &LevelFiles,
        name: &str,
        bytes: &[u8],
    ) -> std::io::Result<bool> {
        let name = name.replace(['/', '\\'], "-");
        self.files.keep_both(&format!("{}/{}", levels.folder, name.trim_start_matches('.')), bytes)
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
            self.profiles.values_mut().for_each(|own| own.saves.refresh(&mut self.files));
            self.files.conclude(lock.err(), self.is_behind());
        }
        self.take_update().chain(events).collect()
    }

    fn take(&mut self, request: Request, today: Date) -> Option<StoreEvent> {
        let files = &mut self.files;
        match request {
            Request::ChangeSettings(change) => self.settings.change(*change),
            Request::ChangeScores(change) => self.tables.change(change),
            Request::ChangeHousehold(change) => self.change_household(change),
            Request::ChangeProfile(id, change) => {
                self.identify_first();
                let (own, files) = self.of(id);
                own.change(files, change);
            }
            Request::OpenProfile(id) => self.of(id).0.announce(),
            Request::Book(booking) => self.books.change((today, booking)),
            Request::Checkpoint(checkpoint) => {
                let (own, files) = self.of(checkpoint.owner);
                own.saves.follow(files, &checkpoint);
            }
            Request::EndGame(serial) => {
                self.profiles.values_mut().for_each(|own| own.saves.end(serial));
            }
            Request::DiscardSave(id) => self.discard_save(&id, today),
            Request::RejectSave(id, error) => {
                let (own, files) = self.of(id.owner);
                own.saves.set_aside(files, &id, error);
            }
            Request::KeepDraft(levels, text) => self.drafts.keep(levels, text),
            Request::RejectDraft(levels, error) => self.drafts.reject(files, levels, error),
            Request::SaveLevels(levels, file_to_save) => {
                return Some(StoreEvent::LevelsSaved(level_saving::save(
                    files,
                    levels,
                    &file_to_save,
                )));
            }
            Request::KeepReceived(levels, title, text) => {
                level_saving::keep_received(files, levels, &title, &text)
            }
            Request::Browse(levels, source, task) => {
                return Some(self.browse(levels, &source, task));
            }
            Request::Sync | Request::Read(_) | Request::Backup | Request::Stick(_) => {}
        }
        None
    }

    /// The game's score so far is banked, under its players' initials.
    fn discard_save(&mut self, id: &SaveId, today: Date) {
        let (own, files) = self.of(id.owner);
        let discarded = own.saves.discard(files, id);
        let Some(record) = discarded.filter(|it| it.entrants().next().is_some()) else { return };
        let household = self.household.current();
        let partner = id.partner().and_then(|identity| household.known_as(identity));
        let members = BySeat([household.member(id.owner), partner]);
        let signatures = Seat::BOTH.map(|seat| {
            let initials = signature(&record.options, seat, members)?;
            Some(ScoreChange::Sign { id: record.id(seat), initials, is_partial: false })
        });
        self.tables.change(ScoreChange::Add(Box::new(record), today));
        signatures.into_iter().flatten().for_each(|change| self.tables.change(change));
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.settings.is_behind()
            || self.tables.is_behind()
            || self.household.is_behind()
            || self.profiles.values().any(ProfileStore::is_behind)
            || self.books.is_behind()
            || self.drafts.is_behind()
    }

    /// True if someone else has changed something.
    fn is_stale(&self) -> bool {
        self.settings.is_stale(&self.files)
            || self.tables.file.is_stale(&self.files)
            || self.household.is_stale(&self.files)
            || self.profiles.values().any(|own| own.is_stale(&self.files))
            || self.books.is_stale(&self.files)
    }

    /// The order is what makes a power cut harmless: a score or a star is written before its game is
    /// removed, and a game before the credit for it is taken. What fails goes on waiting.
    fn sync(&mut self) {
        let files = &mut self.files;
        let _ = self.household.sync(files);
        self.profiles.values_mut().for_each(|own| own.drop_late_dailies(files, &mut self.tables));
        let _ = self.tables.sync(files);
        self.profiles.values_mut().for_each(|own| drop(own.profile.sync(files)));
        let has_stored_results =
            !self.tables.is_behind() && !self.profiles.values().any(|own| own.profile.is_behind());
        for own in self.profiles.values_mut() {
            if has_stored_results {
                own.saves.remove_ended(files);
            }
            own.saves.write_changed(files);
        }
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
            self.household.take_update().map(StoreEvent::Household),
            self.books.take_update().map(StoreEvent::Books),
        ];
        let personal: Vec<_> =
            self.profiles.values_mut().flat_map(ProfileStore::take_update).collect();
        let notices = self.files.take_notices().into_iter().map(StoreEvent::Notice);
        // The cause is told before the sign goes up.
        let sign = (is_unsaved != was_unsaved).then_some(StoreEvent::Unsaved(is_unsaved));
        changes.into_iter().chain(personal).flatten().chain(notices).chain(sign)
    }

    fn answer(&mut self, query: Query) -> StoreEvent {
        let files = &mut self.files;
        let found = |record: Result<Option<Record>, Postponed>| match record {
            Ok(Some(record)) => StoreEvent::Record(Box::new(record)),
            Ok(None) => StoreEvent::Notice("The record of that game is gone.".to_owned()),
            Err(Postponed(cause)) => StoreEvent::Notice(cause),
        };
        match query {
            Query::Save(owner, slot) => {
                let (own, files) = self.of(owner);
                let unfinished = own.saves.load(files, &slot);
                StoreEvent::Save(slot, unfinished.map(Box::new))
            }
            Query::Draft(levels) => StoreEvent::Draft(self.drafts.open(files, levels)),
            Query::Record(id) => found(self.tables.record(files, &id)),
            Query::Run(owner, id) => {
                let (own, files) = self.of(owner);
                found(own.profile.record(files, &id))
            }
        }
    }
}

impl Request {
    fn needs_the_lock(&self) -> bool {
        match self {
            Self::Sync | Self::Browse(..) | Self::Backup | Self::Stick(_) => false,
            Self::Checkpoint(checkpoint) => checkpoint.target != SaveTarget::Nowhere,
            _ => true,
        }
    }
}

#[cfg(test)]
pub(super) mod testing;

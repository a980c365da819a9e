//! The stored data as the screens see it, and the requests that change it.

use std::collections::BTreeMap;

use super::Person;
use super::jobs::Jobs;
use super::library::Library;
use crate::arcade::formats::{
    Booking, Books, Date, Household, LocalTime, ProfileId, Record, ScoreChange, Scores, Setting,
    Settings, SettingsChange,
};
use crate::arcade::storage::stick::{StickReport, StickTask};
use crate::arcade::storage::{Contents, ProfileContents, Query, Request, Unfinished};
use crate::console::{FileStamp, Options, UserFile};

/// An answer from the store that waits for a game's editor.
pub(crate) enum EditorInput {
    Draft(Option<String>),
    Saved(Option<FileStamp>),
    File(String, UserFile),
}

pub(crate) struct Data {
    now: LocalTime,
    /// The store has something that it could not write.
    pub(crate) is_unsaved: bool,
    /// These settings are as the settings file has them.
    pub(super) machine_settings: Settings,
    /// These have the player's own settings for access.
    settings: Settings,
    scores: Scores,
    /// A score has been sent, and the tables with it have not yet come back.
    awaits_scores: bool,
    /// A cabinet keeps saved games, and nothing else about its players.
    pub(super) keeps_profiles: bool,
    pub(super) household: Household,
    /// Games are played, and menus are shown, for this profile.
    pub(super) player: ProfileId,
    /// Only the profiles that have been needed are here.
    pub(super) people: BTreeMap<ProfileId, Person>,
    /// A guest's initials last only for this run.
    pub(super) guests_initials: Option<String>,
    books: Books,
    /// The options that the player has chosen in this run, which the profile may not have yet.
    pub(super) options: BTreeMap<&'static str, Options>,
    pub(crate) library: Library,
    /// The answers to queries wait here until a screen takes them.
    pub(crate) stick: Option<StickReport>,
    pub(crate) loaded_record: Option<Record>,
    pub(crate) loaded_save: Option<(String, Option<Box<Unfinished>>)>,
    pub(crate) for_editor: Vec<EditorInput>,
    pub(super) jobs: Jobs,
    requests: Vec<Request>,
}

impl Data {
    pub(crate) fn new(now: LocalTime, stored: Contents, keeps_profiles: bool) -> Self {
        let Contents { settings, scores, household, books, player, .. } = stored;
        let mut data = Self {
            now,
            is_unsaved: false,
            machine_settings: settings.clone(),
            settings,
            scores,
            awaits_scores: false,
            keeps_profiles,
            player: household.usual(),
            household,
            people: BTreeMap::new(),
            guests_initials: None,
            books,
            options: BTreeMap::new(),
            library: Library::default(),
            stick: None,
            loaded_record: None,
            loaded_save: None,
            for_editor: Vec::new(),
            jobs: Jobs::new(),
            requests: Vec::new(),
        };
        if let Some(ProfileContents { id, profile, saves }) = player {
            data.take_profile(id, profile);
            data.take_saves(id, saves);
            data.switch_to(id);
        }
        data
    }

    pub(crate) fn now(&self) -> LocalTime {
        self.now
    }

    pub(crate) fn today(&self) -> Date {
        self.now.date
    }

    pub(crate) fn set_time(&mut self, now: LocalTime) {
        self.now = now;
        self.reopen_days_ahead();
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn ask(&mut self, query: Query) {
        (self.loaded_record, self.loaded_save) = (None, None);
        self.request(Request::Read(query));
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the machine's settings. Those for access are changed by [`Data::turn_access`].
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.machine_settings.clone();
        change(&mut self.machine_settings);
        let change = SettingsChange { before, after: self.machine_settings.clone() };
        self.request(Request::ChangeSettings(Box::new(change)));
        self.refresh_settings();
    }

    /// Another window that fills its screen does not make this one do so.
    pub(crate) fn take_settings(&mut self, change: &SettingsChange) {
        let fullscreen = self.machine_settings.get(Setting::Fullscreen);
        self.machine_settings.apply(change);
        self.machine_settings.set(Setting::Fullscreen, fullscreen);
        self.refresh_settings();
    }

    pub(super) fn refresh_settings(&mut self) {
        self.settings = self.settings_of(self.player);
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(crate) fn change_scores(&mut self, change: ScoreChange) {
        self.awaits_scores = true;
        self.request(Request::ChangeScores(change));
    }

    pub(crate) fn take_scores(&mut self, scores: Scores) {
        (self.scores, self.awaits_scores) = (scores, false);
    }

    pub(crate) fn awaits_scores(&self) -> bool {
        self.awaits_scores
    }

    pub(crate) fn ask_stick(&mut self, task: StickTask) {
        self.stick = Some(StickReport::Working);
        self.request(Request::Stick(task));
    }

    pub(crate) fn take_stick_report(&mut self, report: StickReport) {
        if matches!(report, StickReport::Copied(_)) {
            self.change_settings(|settings| settings.set(Setting::OwnLevels, 1));
        }
        self.stick = Some(report);
    }

    pub(crate) fn books(&self) -> &Books {
        &self.books
    }

    pub(crate) fn book(&mut self, booking: Booking) {
        self.request(Request::Book(booking));
    }

    pub(crate) fn take_books(&mut self, books: Books) {
        self.books = books;
    }
}

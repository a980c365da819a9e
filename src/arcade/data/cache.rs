//! The stored data as the screens see it, and the requests that change it.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::Saved;
use crate::arcade::formats::{
    Booking, Books, DailyTry, Date, LocalTime, Profile, ProfileChange, Progress, ProgressChange,
    Ranking, Record, ScoreChange, Scores, SetContents, Setting, Settings, SettingsChange,
    SharedFile,
};
use crate::arcade::storage::library::Listing;
use crate::arcade::storage::{Contents, Query, Request, SaveHeader, Unfinished};
use crate::console::{FileStamp, GameInfo, LevelSet, Mode, Options, Seat};
use crate::games::GAMES;

/// An answer from the store that waits for a game's editor.
pub(crate) enum EditorInput {
    Draft(Option<String>),
    Saved(Option<FileStamp>),
    File(String, Arc<[u8]>),
}

pub(crate) struct Data {
    now: LocalTime,
    /// The store has something that it could not write.
    pub(crate) is_unsaved: bool,
    settings: Settings,
    scores: Scores,
    /// A score has been sent, and the tables with it have not yet come back.
    awaits_scores: bool,
    /// A cabinet has no profile.
    profile: Option<Profile>,
    /// Player 2's initials last only for this run.
    guests_initials: Option<String>,
    books: Books,
    /// The oldest saved game comes first.
    saves: Vec<Saved>,
    /// The options that were chosen in this run, which the profile may not have yet.
    options: BTreeMap<&'static str, Options>,
    /// The answers to queries wait here until a screen takes them.
    pub(crate) listing: Option<Listing>,
    pub(crate) loaded_record: Option<Record>,
    pub(crate) loaded_save: Option<(String, Option<Box<Unfinished>>)>,
    pub(crate) for_editor: Vec<EditorInput>,
    requests: Vec<Request>,
}

impl Data {
    pub(crate) fn new(now: LocalTime, stored: Contents, is_personal: bool) -> Self {
        let Contents { settings, scores, profile, books, saves, .. } = stored;
        let mut data = Self {
            now,
            is_unsaved: false,
            profile: is_personal.then_some(profile),
            settings,
            scores,
            awaits_scores: false,
            guests_initials: None,
            books,
            saves: saves.into_iter().map(Saved::of).collect(),
            options: BTreeMap::new(),
            listing: None,
            loaded_record: None,
            loaded_save: None,
            for_editor: Vec::new(),
            requests: Vec::new(),
        };
        data.set_time(now);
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
        for info in GAMES.iter().copied() {
            if self.progress(info).has_tries_ahead_of(now) {
                self.change_progress_at_once(info, ProgressChange::ClockSetBack(now));
            }
        }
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

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        let change = SettingsChange { before, after: self.settings.clone() };
        self.request(Request::ChangeSettings(Box::new(change)));
    }

    /// Another window that fills its screen does not make this one do so.
    pub(crate) fn take_settings(&mut self, change: &SettingsChange) {
        let fullscreen = self.settings.get(Setting::Fullscreen);
        self.settings.apply(change);
        self.settings.set(Setting::Fullscreen, fullscreen);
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

    pub(crate) fn progress(&self, info: &GameInfo) -> &Progress {
        static NOBODY: LazyLock<Profile> = LazyLock::new(Profile::default);
        self.profile.as_ref().unwrap_or(&NOBODY).of(info)
    }

    pub(crate) fn last_initials(&self, seat: Seat) -> Option<&str> {
        let profile = self.profile.as_ref()?;
        [&profile.initials, &self.guests_initials][seat as usize].as_deref()
    }

    pub(crate) fn keep_initials(&mut self, seat: Seat, initials: String) {
        match seat {
            Seat::One => self.change_profile(ProfileChange::Initials(initials)),
            Seat::Two => self.guests_initials = Some(initials),
        }
    }

    pub(crate) fn change_profile(&mut self, change: ProfileChange) {
        if self.profile.is_some() {
            self.request(Request::ChangeProfile(change));
        }
    }

    pub(crate) fn change_progress(&mut self, info: &GameInfo, change: ProgressChange) {
        self.change_profile(ProfileChange::Game(info.id, change));
    }

    /// Applies a change before the store can answer, for the next screen. Applying it twice must be harmless.
    fn change_progress_at_once(&mut self, info: &GameInfo, change: ProgressChange) {
        let change = ProfileChange::Game(info.id, change);
        if let Some(profile) = &mut self.profile {
            profile.apply(&change);
        }
        self.change_profile(change);
    }

    /// Gives a user's set the stars that its levels have earned in any other.
    pub(crate) fn gather_stars(&mut self, info: &GameInfo, set: &dyn LevelSet) {
        let has_stars = self.progress(info).all_bests().next().is_some();
        if has_stars && let Some(contents) = SetContents::of(set) {
            self.change_progress_at_once(info, ProgressChange::Opened(contents));
        }
    }

    pub(crate) fn take_profile(&mut self, profile: Profile) {
        if let Some(own) = &mut self.profile {
            *own = profile;
        }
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

    pub(crate) fn options(&self, info: &'static GameInfo) -> Options {
        self.options.get(info.id).cloned().unwrap_or_else(|| self.progress(info).options(info))
    }

    /// Returns the mode in which a cabinet plays a game, if it offers the game.
    pub(crate) fn offer(&self, info: &GameInfo) -> Option<&'static Mode> {
        self.settings.offers.get(info.id).copied().unwrap_or(Some(info.default_ranked_mode()))
    }

    pub(crate) fn set_options(&mut self, info: &GameInfo, options: Options) {
        self.options.insert(info.id, options.clone());
        self.change_progress(info, ProgressChange::Options(options));
    }

    /// Yields a game's saves, the latest first.
    pub(crate) fn saves(&self, game: &GameInfo) -> impl Iterator<Item = &Saved> {
        self.saves.iter().rev().filter(move |saved| saved.game == game)
    }

    pub(crate) fn take_saves(&mut self, saves: Vec<SaveHeader>) {
        self.saves = saves.into_iter().map(Saved::of).collect();
    }

    /// Returns the day's try that counts, if it is not over.
    pub(crate) fn saved_daily(&self, game: &GameInfo, day: Date) -> Option<&Saved> {
        let saved = self.saves(game).find(|saved| saved.ranking == Ranking::Daily(day));
        saved.filter(|_| self.progress(game).final_try(day).is_none())
    }

    pub(crate) fn daily_result(&self, game: &GameInfo, day: Date) -> Option<DailyTry> {
        let has_save = self.saved_daily(game, day).is_some();
        self.progress(game).daily_result(day, self.today(), has_save)
    }

    pub(crate) fn share_line(&self, game: &GameInfo, day: Date) -> Option<String> {
        let result = self.daily_result(game, day)?;
        Some(self.progress(game).share_line(game, day, result))
    }

    /// Returns the save that a new game of this kind would replace.
    pub(crate) fn saved_like(&self, kind: &str) -> Option<&Saved> {
        self.saves.iter().rfind(|saved| saved.kind == kind)
    }

    pub(crate) fn last_played(&self) -> Option<&'static GameInfo> {
        self.saves.last().map(|saved| saved.game)
    }
}

//! The stored data as the screens see it, and the requests that change it.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::library::Listing;
use super::plan::slot_name;
use super::store::{Checkpoint, Contents, Origin, Query, Request, Unfinished};
use super::stored::{
    Achievement, Booking, Books, Date, Profile, ProfileChange, Progress, Ranking, Record,
    ScoreChange, Scores, Settings,
};
use crate::console::{Cartridge, GameInfo, Options, Players, Seat, Stamp};

/// An unfinished game, as far as a menu needs to know it.
pub(super) struct Saved {
    pub(super) slot: String,
    /// The slot that a new game of its kind would choose. Version 1 had one slot for all kinds.
    kind: String,
    pub(super) game: &'static Cartridge,
    /// What is being played.
    pub(super) title: String,
    mode: String,
    level: u32,
    pub(super) score: u64,
    pub(super) has_file: bool,
    ranking: Ranking,
}

impl Saved {
    /// A daily challenge may begin on any stage, so that says nothing of it.
    pub(super) fn whereabouts(&self) -> String {
        match self.ranking {
            Ranking::Daily(_) => "DAILY".to_owned(),
            _ => format!("STAGE {}", self.level),
        }
    }

    fn of(slot: &str, record: &Record) -> Self {
        let Record { game, ref options, ranking, level, score, has_file, .. } = *record;
        let title = match (ranking, &game.info.level_files) {
            (_, Some(files)) if has_file => files.title.to_owned(),
            (Ranking::Daily(day), _) => format!("DAILY {day}"),
            _ if options.weekday().is_some() => "DAILY PRACTICE".to_owned(),
            _ => game.info.mode_name(options),
        };
        let title = if options.players == Players::Two { format!("2UP {title}") } else { title };
        let mode =
            if options.weekday().is_some() { String::new() } else { game.info.mode_name(options) };
        let kind = match has_file {
            true if slot == game.info.id => String::new(),
            true => slot.to_owned(),
            false => slot_name(game, options, ranking, None),
        };
        Self { slot: slot.to_owned(), kind, game, title, mode, level, score, has_file, ranking }
    }
}

/// What waits for a game's tool.
pub(super) enum Delivery {
    Draft(Option<String>),
    Saved(Option<Stamp>),
    File(String, Arc<[u8]>),
}

pub(super) struct Data {
    pub(super) today: Date,
    settings: Settings,
    scores: Scores,
    /// A score has been sent, and the tables with it have not yet come back.
    awaits_scores: bool,
    /// `None` in a kiosk.
    profile: Option<Profile>,
    /// Player 2's, for this run.
    guests_initials: Option<String>,
    books: Books,
    /// Oldest first.
    saves: Vec<Saved>,
    /// What was chosen in this run, which is ahead of the profile.
    options: BTreeMap<&'static str, Options>,
    /// The answers to queries, until a screen takes them.
    pub(super) listing: Option<Listing>,
    pub(super) loaded_record: Option<Record>,
    pub(super) loaded_save: Option<(String, Option<Box<Unfinished>>)>,
    pub(super) for_tool: Vec<Delivery>,
    requests: Vec<Request>,
}

impl Data {
    pub(super) fn new(today: Date, stored: Contents, is_personal: bool) -> Self {
        let Contents { settings, scores, profile, books, saves, .. } = stored;
        Self {
            today,
            profile: is_personal.then_some(profile),
            settings,
            scores,
            awaits_scores: false,
            guests_initials: None,
            books,
            saves: saves.iter().map(|(slot, record)| Saved::of(slot, record)).collect(),
            options: BTreeMap::new(),
            listing: None,
            loaded_record: None,
            loaded_save: None,
            for_tool: Vec::new(),
            requests: Vec::new(),
        }
    }

    /// Takes in what another copy of the program has stored.
    #[cfg(any(target_family = "wasm", test))]
    pub(super) fn catch_up(&mut self, stored: Contents) {
        Self {
            settings: self.settings,
            scores: self.scores,
            profile: self.profile,
            saves: self.saves,
            ..
        } = Self::new(self.today, stored, self.profile.is_some());
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn ask(&mut self, query: Query) {
        (self.loaded_record, self.loaded_save) = (None, None);
        self.request(Request::Read(query));
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.request(Request::SaveSettings(self.settings.clone()));
    }

    pub(super) fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(super) fn change_scores(&mut self, change: ScoreChange) {
        self.awaits_scores = true;
        self.request(Request::ChangeScores(change));
    }

    pub(super) fn take_scores(&mut self, scores: Scores) {
        (self.scores, self.awaits_scores) = (scores, false);
    }

    pub(super) fn awaits_scores(&self) -> bool {
        self.awaits_scores
    }

    pub(super) fn progress(&self, info: &GameInfo) -> &Progress {
        static NOBODY: LazyLock<Profile> = LazyLock::new(Profile::default);
        self.profile.as_ref().unwrap_or(&NOBODY).of(info)
    }

    pub(super) fn last_initials(&self, seat: Seat) -> Option<&str> {
        let profile = self.profile.as_ref()?;
        [&profile.initials, &self.guests_initials][seat as usize].as_deref()
    }

    pub(super) fn keep_initials(&mut self, seat: Seat, initials: String) {
        match seat {
            Seat::One => self.change_profile(ProfileChange::Initials(initials)),
            Seat::Two => self.guests_initials = Some(initials),
        }
    }

    pub(super) fn change_profile(&mut self, change: ProfileChange) {
        if self.profile.is_some() {
            self.request(Request::ChangeProfile(change));
        }
    }

    pub(super) fn achieve(&mut self, info: &GameInfo, achievement: Achievement) {
        self.change_profile(ProfileChange::Game(info.id, achievement));
    }

    pub(super) fn take_profile(&mut self, profile: Profile) {
        self.profile = Some(profile);
    }

    pub(super) fn books(&self) -> &Books {
        &self.books
    }

    pub(super) fn book(&mut self, booking: Booking) {
        self.request(Request::Book(booking));
    }

    pub(super) fn take_books(&mut self, books: Books) {
        self.books = books;
    }

    pub(super) fn options(&self, info: &GameInfo) -> Options {
        let remembered = || self.progress(info).options(info, &self.opening_mode(info));
        self.options.get(info.id).cloned().unwrap_or_else(remembered)
    }

    /// The variant of a game that a kiosk plays, if it offers the game.
    pub(super) fn offer(&self, info: &GameInfo) -> Option<String> {
        let unchosen = || Some(info.mode_name(&info.options_for(Some(&self.opening_mode(info)))));
        self.settings.offers.get(info.id).cloned().unwrap_or_else(unchosen)
    }

    /// Where nobody has chosen one: a newcomer's, unless only other modes have been played here.
    fn opening_mode(&self, info: &GameInfo) -> String {
        let usual = info.mode_name(&Options::defaults(info.options));
        let Some(first) = info.first_mode else { return usual };
        let ranked =
            self.scores.entries().filter(|&(game, ..)| game == info.id).map(|(_, mode, ..)| mode);
        let saves = self.saves.iter().filter(|saved| saved.game.info.id == info.id);
        let played: Vec<_> = ranked.chain(saves.map(|saved| saved.mode.as_str())).collect();
        if played.contains(&usual.as_str()) && !played.contains(&first) {
            usual
        } else {
            first.to_owned()
        }
    }

    pub(super) fn set_options(&mut self, info: &GameInfo, options: Options) {
        self.options.insert(info.id, options.clone());
        self.achieve(info, Achievement::Options(options));
    }

    /// The latest first.
    pub(super) fn saves(&self, game: &Cartridge) -> impl Iterator<Item = &Saved> {
        self.saves.iter().rev().filter(move |saved| saved.game == game)
    }

    /// The try that counts, if it is not over.
    pub(super) fn saved_daily(&self, game: &Cartridge, day: Date) -> Option<&Saved> {
        self.saves.iter().find(|saved| saved.game == game && saved.ranking == Ranking::Daily(day))
    }

    /// The one that a new game of this kind would replace.
    pub(super) fn saved_like(&self, kind: &str) -> Option<&Saved> {
        self.saves.iter().rfind(|saved| saved.kind == kind)
    }

    /// For a new game of this kind. It passes over a game of another kind that has that name.
    pub(super) fn slot_for(&self, kind: &str) -> String {
        match self.saved_like(kind) {
            Some(saved) => saved.slot.clone(),
            None if self.saves.iter().any(|saved| saved.slot == kind) => format!("{kind}-new"),
            None => kind.to_owned(),
        }
    }

    pub(super) fn last_played(&self) -> Option<&'static Cartridge> {
        self.saves.last().map(|saved| saved.game)
    }

    pub(super) fn save(&mut self, checkpoint: Checkpoint) {
        let Checkpoint { slot, record, first_move, origin, .. } = &checkpoint;
        if *origin != Origin::Demo && first_move + record.log.moves.len() > 0 {
            self.forget_save(slot);
            self.saves.push(Saved::of(slot, record));
        }
        self.request(Request::Checkpoint(Box::new(checkpoint)));
    }

    /// It is offered no more in this run.
    pub(super) fn forget_save(&mut self, slot: &str) {
        self.saves.retain(|saved| saved.slot != slot);
    }
}

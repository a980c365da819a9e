//! The stored data as the screens see it, and the requests that change it.

use std::collections::BTreeMap;

use super::store::{Checkpoint, Contents, Origin, Query, Request, Unfinished};
use super::stored::{Booking, Books, Date, Record, ScoreChange, Scores, Settings};
use crate::console::{Cartridge, GameInfo, Options};

/// An unfinished game, as far as a menu needs to know it.
pub(super) struct Saved {
    pub(super) slot: String,
    pub(super) game: &'static Cartridge,
    pub(super) level: u32,
}

impl Saved {
    fn of(record: &Record) -> Self {
        Self { slot: record.slot(), game: record.game, level: record.level }
    }
}

pub(super) struct Data {
    pub(super) today: Date,
    settings: Settings,
    scores: Scores,
    /// A score has been sent, and the tables with it have not yet come back.
    awaits_scores: bool,
    books: Books,
    /// Oldest first.
    saves: Vec<Saved>,
    /// What was chosen on each game's options screen.
    options: BTreeMap<&'static str, Options>,
    /// The answers to queries, until a screen takes them.
    pub(super) level_names: Vec<String>,
    pub(super) loaded_record: Option<Record>,
    pub(super) loaded_save: Option<(String, Option<Box<Unfinished>>)>,
    requests: Vec<Request>,
}

impl Data {
    pub(super) fn new(
        today: Date,
        Contents { settings, scores, books, saves, .. }: Contents,
    ) -> Self {
        Self {
            today,
            settings,
            scores,
            awaits_scores: false,
            books,
            saves: saves.iter().map(Saved::of).collect(),
            options: BTreeMap::new(),
            level_names: Vec::new(),
            loaded_record: None,
            loaded_save: None,
            requests: Vec::new(),
        }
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
        self.options.get(info.id).cloned().unwrap_or_else(|| Options::defaults(info.options))
    }

    pub(super) fn set_options(&mut self, info: &GameInfo, options: Options) {
        self.options.insert(info.id, options);
    }

    /// The game's latest.
    pub(super) fn saved(&self, game: &Cartridge) -> Option<&Saved> {
        self.saves.iter().rfind(|saved| saved.game == game)
    }

    pub(super) fn last_played(&self) -> Option<&'static Cartridge> {
        self.saves.last().map(|saved| saved.game)
    }

    pub(super) fn save(&mut self, checkpoint: Checkpoint) {
        let Checkpoint { record, first_move, origin, .. } = &checkpoint;
        if *origin != Origin::Demo && first_move + record.log.moves.len() > 0 {
            self.forget_save(&record.slot());
            self.saves.push(Saved::of(record));
        }
        self.request(Request::Checkpoint(Box::new(checkpoint)));
    }

    /// It is offered no more in this run.
    pub(super) fn forget_save(&mut self, slot: &str) {
        self.saves.retain(|saved| saved.slot != slot);
    }
}

//! What all screens share: the settings, the scores, the credits and the game under way.

use std::collections::BTreeMap;

use super::bindings::Source;
use super::notices::Notices;
use super::session::Session;
use super::stored::{
    Booking, Books, Date, Ranking, Record, Request, Scores, Settings, Table, Unfinished,
};
use crate::console::{Cartridge, Cues, GameInfo, Options, Setup, TICKS_PER_SECOND, scatter};
use crate::games::GAMES;

/// Playing time is booked in portions, to spare the disk.
const BOOKING_SECONDS: u32 = 30;

#[derive(Default)]
pub(super) struct Machine {
    pub(super) kiosk: bool,
    pub(super) today: Date,
    pub(super) settings: Settings,
    pub(super) scores: Scores,
    pub(super) books: Books,
    /// At most one for each game, oldest first.
    pub(super) unfinished: Vec<Unfinished>,
    /// The last game begun. It stays after its end, for the results.
    pub(super) session: Option<Session>,
    /// What was chosen on each game's options screen.
    pub(super) options: BTreeMap<&'static str, Options>,
    pub(super) level_files: Vec<String>,
    /// The answer to [`Request::LoadRecord`].
    pub(super) loaded: Option<Record>,
    pub(super) pads: Vec<Source>,
    /// The last key or button that went down, whatever it is bound to.
    pub(super) last_control: Option<(Source, String)>,
    /// The next game is the one that `--record` follows.
    pub(super) record_next: bool,
    pub(super) entropy: u64,
    pub(super) seed_given: bool,
    pub(super) cues: Cues,
    pub(super) requests: Vec<Request>,
    pub(super) notices: Notices,
}

impl Machine {
    /// Never empty: a cabinet with every game switched off offers them all.
    pub(super) fn games(&self) -> Vec<&'static Cartridge> {
        let offered = |game: &&Cartridge| !self.kiosk || self.settings.offer(game.info).is_some();
        let games: Vec<_> = GAMES.iter().filter(offered).collect();
        if games.is_empty() { GAMES.iter().collect() } else { games }
    }

    pub(super) fn options(&self, info: &GameInfo) -> Options {
        match self.kiosk {
            true => info.options_for(self.settings.offer(info).as_deref()),
            false => self
                .options
                .get(info.id)
                .cloned()
                .unwrap_or_else(|| Options::defaults(info.options)),
        }
    }

    pub(super) fn setup(&mut self, options: Options) -> Setup {
        self.entropy = scatter(self.entropy);
        Setup::new(options, self.entropy)
    }

    pub(super) fn best(&self, table: Option<Table>) -> u64 {
        let entries = table.map_or(&[][..], |table| self.scores.table(&table, self.today));
        entries.first().map_or(0, |entry| entry.score)
    }

    /// The coins that a game costs.
    pub(super) fn price(&self) -> u64 {
        if self.kiosk { self.settings.values.number("coins_per_credit").into() } else { 0 }
    }

    pub(super) fn can_pay(&self) -> bool {
        self.price() == 0 || self.books.credits > 0
    }

    pub(super) fn save_settings(&mut self) {
        self.requests.push(Request::SaveSettings(self.settings.clone()));
    }

    pub(super) fn turn_setting(&mut self, key: &str, by: i32) {
        self.settings.values.turn(key, by);
        self.save_settings();
    }

    pub(super) fn unfinished(&self, info: &GameInfo) -> Option<&Unfinished> {
        self.unfinished.iter().find(|unfinished| unfinished.record.game.info.id == info.id)
    }

    pub(super) fn remember(&mut self, unfinished: Unfinished) {
        self.unfinished.retain(|old| old.record.game.info.id != unfinished.record.game.info.id);
        self.unfinished.push(unfinished);
    }

    pub(super) fn forget(&mut self, info: &GameInfo) {
        self.unfinished.retain(|old| old.record.game.info.id != info.id);
        self.requests.push(Request::DropUnfinished(info.id));
    }

    /// Takes over a new game, which costs a credit, or a resumed one, which does not.
    pub(super) fn begin(&mut self, mut session: Session, is_new: bool) {
        self.leave();
        let charged = is_new && !session.setup.demo;
        let booking = Booking::Play { game: session.game.info.id, price: self.price() };
        session.recorded = std::mem::take(&mut self.record_next);
        self.session = Some(session);
        // The game is stored before the credit is taken, so that a power cut loses neither.
        self.checkpoint(false);
        self.requests.extend(charged.then_some(Request::Book(booking)));
    }

    /// Stores the game under way if it has changed, or in any case if this is the `last` chance.
    pub(super) fn checkpoint(&mut self, last: bool) {
        let Some(session) = self.session.as_mut().filter(|session| !session.closed) else { return };
        let seconds = (session.run.ticks() - session.booked_ticks) / TICKS_PER_SECOND;
        if !session.setup.demo && seconds >= if last { 1 } else { BOOKING_SECONDS } {
            session.booked_ticks += seconds * TICKS_PER_SECOND;
            let game = session.game.info.id;
            self.requests.push(Request::Book(Booking::Time { game, seconds: seconds.into() }));
        }
        let progress = Some((session.run.move_count(), session.run.bookmark()));
        if std::mem::replace(&mut session.stored, progress) == session.stored && !last {
            return;
        }
        let record = session.record();
        self.requests.extend(session.recorded.then(|| Request::SaveRecord(record.clone())));
        if !session.setup.demo && !record.over && !record.log.moves.is_empty() {
            let unfinished = Unfinished { record, file: session.setup.file.clone() };
            self.requests.push(Request::SaveUnfinished(unfinished.clone()));
            self.remember(unfinished);
        }
    }

    /// Leaves the game, to be continued another time.
    pub(super) fn leave(&mut self) {
        self.checkpoint(true);
        if let Some(session) = &mut self.session {
            session.closed = true;
        }
    }

    /// Ends the game for good. If it came to its end, its score is stored.
    pub(super) fn finish(&mut self) {
        let Some(session) = self.session.as_ref().filter(|session| !session.closed) else { return };
        let (record, demo) = (session.record(), session.setup.demo);
        let info = record.game.info;
        if record.over && record.score > 0 && record.ranking != Ranking::Unranked {
            self.requests.push(Request::AddScore(record, self.today));
        }
        self.leave();
        if !demo {
            self.forget(info);
        }
    }
}

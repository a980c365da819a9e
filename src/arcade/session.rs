//! One game from its start to its end: keeping it stored, and banking its score.

use super::allowance::Allowance;
use super::data::Data;
use super::store::{Checkpoint, Origin, Request, Unfinished};
use super::stored::{Booking, Ranking, Record, ScoreChange, Table};
use crate::console::{
    Cartridge, Cues, InputError, Player, Resuming, Running, Setup, Standing, Start,
    TICKS_PER_SECOND,
};

/// Playing time is booked in portions, to spare the disk.
const BOOKING_SECONDS: u32 = 30;

pub(crate) struct Session {
    pub(super) game: &'static Cartridge,
    pub(super) setup: Setup,
    pub(super) run: Box<dyn Running>,
    pub(super) allowance: Allowance,
    ranking: Ranking,
    /// The id of its entry in the scores, if it was good enough for one.
    banked: Option<String>,
    origin: Origin,
    phase: Phase,
}

enum Phase {
    /// It has not been taken over by the machine.
    Ready,
    Live(Sent),
    /// It has ended, or was left to be continued.
    Closed,
}

/// How much of a game the store has been told.
struct Sent {
    serial: u32,
    moves: usize,
    bookmark: String,
    booked_ticks: u32,
}

/// A game's number of moves and its standing, at some moment.
#[derive(Clone, Copy)]
struct Moment(usize, Standing);

impl Session {
    /// `ranking` is the best that it can have; the setup may lower it.
    pub(crate) fn new(
        game: &'static Cartridge,
        setup: Setup,
        ranking: Ranking,
    ) -> Result<Self, InputError> {
        let origin = if setup.player == Player::Demo { Origin::Demo } else { Origin::New };
        let given = setup.puzzle.is_some() || setup.file.is_some() || origin == Origin::Demo;
        Ok(Self {
            game,
            run: (game.start)(&setup, Start::New)?,
            allowance: Allowance::default(),
            ranking: if setup.options.house_rules() || given { Ranking::Unranked } else { ranking },
            setup,
            banked: None,
            origin,
            phase: Phase::Ready,
        })
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    pub(super) fn is_demo(&self) -> bool {
        self.origin == Origin::Demo
    }

    pub(super) fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Live(_))
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.ranking != Ranking::Unranked
    }

    pub(super) fn banked(&self) -> Option<&str> {
        self.banked.as_deref()
    }

    /// The table whose best score the HUD shows.
    pub(super) fn table(&self) -> Option<Table> {
        match self.ranking {
            Ranking::Daily(day) => Some(Table::daily(self.game.info, day)),
            _ => Table::of(self.game.info, &self.setup.options),
        }
    }

    fn now(&self) -> Moment {
        Moment(self.run.move_count(), self.run.standing())
    }

    /// As it stood at a moment, with its moves from `first_move` on.
    fn record(&self, first_move: usize, Moment(moves, standing): Moment) -> Record {
        Record {
            game: self.game,
            options: self.setup.options.clone(),
            seed: self.setup.seed,
            ranking: self.ranking,
            banked: self.banked.clone().filter(|_| !self.is_ranked()),
            has_file: self.setup.file.is_some(),
            beside: None,
            score: standing.score,
            level: standing.level,
            over: standing.ending.is_some(),
            log: self.run.excerpt(first_move..moves),
            first_move_line: 1,
        }
    }

    pub(super) fn open(&mut self, data: &mut Data, serial: u32, allowance: Allowance) {
        let booked_ticks = self.run.ticks();
        self.phase = Phase::Live(Sent { serial, moves: 0, bookmark: String::new(), booked_ticks });
        self.allowance = allowance;
        self.send(data);
    }

    /// Lets the game do something, and deals with what comes of it.
    pub(super) fn act(
        &mut self,
        data: &mut Data,
        cues: &mut Cues,
        action: impl FnOnce(&mut dyn Running, &mut Cues),
    ) {
        let before = self.now();
        action(self.run.as_mut(), cues);
        let Phase::Live(Sent { moves: sent, .. }) = self.phase else { return };
        let standing = self.run.standing();
        if standing.practice {
            self.unrank_after(data, before);
        }
        if standing.ending.is_some() || self.run.is_full() {
            self.end(data);
        } else if self.run.urgent_moves() > sent && !self.is_demo() {
            self.send(data);
        }
    }

    /// The score so far is ranked, and nothing that comes after it.
    pub(super) fn unrank(&mut self, data: &mut Data) {
        if self.is_live() {
            self.unrank_after(data, self.now());
        }
    }

    fn unrank_after(&mut self, data: &mut Data, moment: Moment) {
        self.bank(data, moment);
        self.ranking = Ranking::Unranked;
    }

    fn bank(&mut self, data: &mut Data, moment: Moment) {
        if self.is_ranked() && self.table().is_some() && moment.1.score > 0 {
            let record = self.record(0, moment);
            self.banked = Some(record.id());
            data.change_scores(ScoreChange::Add(Box::new(record), data.today));
        }
    }

    /// Stores it if it has changed.
    pub(super) fn checkpoint(&mut self, data: &mut Data) {
        self.book_time(data, BOOKING_SECONDS);
        let Phase::Live(sent) = &self.phase else { return };
        if sent.moves != self.run.move_count() || sent.bookmark != self.run.excerpt(0..0).bookmark {
            self.send(data);
        }
    }

    fn send(&mut self, data: &mut Data) {
        let Phase::Live(Sent { serial, moves: first_move, .. }) = self.phase else { return };
        let record = self.record(first_move, self.now());
        if let Phase::Live(sent) = &mut self.phase {
            (sent.moves, sent.bookmark) = (self.run.move_count(), record.log.bookmark.clone());
        }
        let (file, origin) = (self.setup.file.clone(), self.origin);
        data.save(Checkpoint { record, first_move, file, origin, serial });
    }

    fn book_time(&mut self, data: &mut Data, least_seconds: u32) {
        let Phase::Live(sent) = &mut self.phase else { return };
        let seconds = (self.run.ticks() - sent.booked_ticks) / TICKS_PER_SECOND;
        if seconds >= least_seconds && self.origin != Origin::Demo {
            sent.booked_ticks += seconds * TICKS_PER_SECOND;
            data.book(Booking::Time { game: self.game.info.id, seconds: seconds.into() });
        }
    }

    /// It can be continued another time.
    pub(super) fn leave(&mut self, data: &mut Data) {
        self.book_time(data, 1);
        self.send(data);
        self.phase = Phase::Closed;
    }

    /// Ends it for good, whether or not it has come to its end, and banks its score.
    pub(super) fn end(&mut self, data: &mut Data) {
        if !self.is_live() {
            return;
        }
        self.bank(data, self.now());
        self.leave(data);
        if !self.is_demo() && self.run.move_count() > 0 {
            let slot = self.record(0, Moment(0, self.run.standing())).slot();
            data.forget_save(&slot);
            data.request(Request::DropSave(slot));
        }
    }
}

/// An unfinished game on its way to being a session again.
pub(super) struct Comeback {
    /// Without its moves.
    record: Record,
    setup: Setup,
    pub(super) resuming: Box<dyn Resuming>,
}

impl Comeback {
    pub(super) fn new(Unfinished { mut record, file }: Unfinished) -> Self {
        let setup = Setup { file, ..Setup::new(record.options.clone(), record.seed) };
        let resuming = (record.game.resume)(&setup, std::mem::take(&mut record.log));
        Self { record, setup, resuming }
    }

    /// Once all its moves have been played.
    pub(super) fn finish(self) -> Result<Session, InputError> {
        let Self { record, setup, resuming } = self;
        let run = resuming.finish()?;
        record.verify(run.standing())?;
        Ok(Session {
            game: record.game,
            setup,
            run,
            allowance: Allowance::default(),
            ranking: record.ranking,
            banked: record.banked,
            origin: Origin::Resumed,
            phase: Phase::Ready,
        })
    }
}

//! One game from its start to its end: keeping it stored, and banking its score.

use std::cell::Cell;
use std::rc::Rc;

use super::{Launch, PaidTime};
use crate::arcade::data::Data;
use crate::arcade::formats::{
    Account, Booking, Claim, Lifetime, Ranking, Record, ScoreChange, ScoreTable, Stage, signature,
};
use crate::arcade::storage::{Checkpoint, Request, SaveTarget};
use crate::console::{
    BySeat, Cues, InputError, MatchResult, Player, RunningGame, Seat, Start, TICKS_PER_SECOND,
};

/// Playing time is booked in portions, to spare the disk.
const BOOKING_SECONDS: u32 = 30;

pub(crate) struct Session {
    /// The ranking in it is the one that the game has now.
    pub(crate) launch: Launch,
    pub(crate) run: Box<dyn RunningGame>,
    pub(crate) paid_time: PaidTime,
    /// Whether each seat has been asked for initials.
    pub(crate) is_signed: BySeat<bool>,
    /// The stars of the level cleared last, until they have been shown.
    pub(crate) last_stars: Rc<Cell<Option<u8>>>,
    /// The settings had this game speed when play last went on, so it is no reason to ask again.
    pub(crate) offered_speed: Option<u32>,
    /// Some of the game has been played below full speed, since it was begun or continued.
    pub(crate) was_slowed: bool,
    /// The id of each player's entry in the scores, if it was good enough for one.
    pub(crate) banked: BySeat<Option<String>>,
    /// The game had come to this stage at its last checkpoint, so even a long one is banked within a frame.
    pub(super) stage: Option<Stage>,
    target: SaveTarget,
    origin: Origin,
    phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    New,
    Resumed,
    Demo,
}

enum Phase {
    /// The machine has not taken the game over yet.
    Ready,
    Live(Sent),
    /// The game has ended, or was left to be continued, after so many ticks.
    Closed {
        serial: u32,
        ticks: u32,
    },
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
pub(crate) struct Moment {
    pub(crate) moves: usize,
    pub(crate) match_result: MatchResult,
}

impl Session {
    pub(crate) fn new(mut launch: Launch) -> Result<Self, InputError> {
        // A user's file may have tiers in a mode whose own levels have none.
        if launch.setup.file.is_none() {
            launch.setup.options.drop_unused();
        }
        let setup = &launch.setup;
        let origin = if setup.player == Player::Demo { Origin::Demo } else { Origin::New };
        let is_given = setup.puzzle.is_some() || setup.file.is_some() || origin == Origin::Demo;
        let is_mock_daily = setup.options.weekday().is_some() && launch.ranking == Ranking::Ranked;
        let is_unfit = setup.options.has_house_rules() || setup.options.lacks_a_partner();
        if is_unfit || is_given || is_mock_daily {
            launch.ranking = Ranking::Unranked;
        }
        let run = launch.setup.start(Start::New)?;
        let target = if origin == Origin::Demo {
            SaveTarget::Nowhere
        } else {
            SaveTarget::New(launch.save_kind())
        };
        Ok(Self::ready(target, launch, run, origin))
    }

    pub(crate) fn ready(
        target: SaveTarget,
        launch: Launch,
        run: Box<dyn RunningGame>,
        origin: Origin,
    ) -> Self {
        let (paid_time, phase) = (PaidTime::default(), Phase::Ready);
        Self {
            launch,
            run,
            paid_time,
            is_signed: BySeat::default(),
            last_stars: Rc::default(),
            offered_speed: None,
            was_slowed: false,
            banked: BySeat::default(),
            stage: None,
            target,
            origin,
            phase,
        }
    }

    /// Keeps this game from being saved, so that the saved game of its kind stays the one to be continued.
    pub(crate) fn spare_the_save(&mut self) {
        self.target = SaveTarget::Nowhere;
    }

    pub(crate) fn spares_a_save(&self) -> bool {
        self.target == SaveTarget::Nowhere && !self.is_demo()
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn is_demo(&self) -> bool {
        self.origin == Origin::Demo
    }

    pub(crate) fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Live(_))
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.launch.ranking != Ranking::Unranked
    }

    /// True for the try of a daily challenge that counts.
    pub(crate) fn is_days_try(&self) -> bool {
        matches!(self.launch.ranking, Ranking::Daily(_))
    }

    /// True for a daily challenge, and for practice at one.
    pub(crate) fn is_daily(&self) -> bool {
        self.launch.setup.options.weekday().is_some() || self.is_days_try()
    }

    pub(crate) fn banked(&self, seat: Seat) -> Option<&str> {
        self.banked[seat].as_deref()
    }

    /// Returns the matches that each side has won, with this one as it stands.
    pub(crate) fn tally(&self) -> BySeat<u32> {
        let leader = self.run.contest().and_then(|contest| contest.leader);
        BySeat::new(|seat| self.launch.tally[seat].saturating_add((leader == Some(seat)).into()))
    }

    /// Returns the ticks of play, without what is shown after the game's end.
    pub(crate) fn ticks(&self) -> u32 {
        if let Phase::Closed { ticks, .. } = self.phase {
            ticks
        } else {
            self.run.recording().ticks()
        }
    }

    /// Returns the table whose best score the HUD shows.
    pub(crate) fn table(&self) -> Option<ScoreTable> {
        match self.launch.ranking {
            Ranking::Daily(day) => Some(ScoreTable::daily(self.launch.game, day)),
            Ranking::Event(id, _) => Some(ScoreTable::in_event(id, &self.launch.setup.options)),
            _ if self.is_daily() => None,
            _ => ScoreTable::of(&self.launch.setup.options),
        }
    }

    pub(crate) fn now(&self) -> Moment {
        Moment { moves: self.run.recording().move_count(), match_result: self.run.match_result() }
    }

    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn whole_record(&self) -> Record {
        self.record(0, self.now())
    }

    /// Returns the game as it stood at a moment, with its moves from `first_move` on.
    pub(crate) fn record(
        &self,
        first_move: usize,
        Moment { moves, match_result }: Moment,
    ) -> Record {
        let standing = match_result.standing;
        let is_owed = |seat| !self.is_ranked() && !self.is_signed[seat];
        Record {
            game: self.launch.game,
            options: self.launch.setup.options.clone(),
            seed: self.launch.setup.seed,
            ranking: self.launch.ranking,
            banked: BySeat::new(|seat| self.banked[seat].clone().filter(|_| is_owed(seat))),
            tally: self.launch.tally,
            second: Claim::of_second(match_result),
            has_file: self.launch.setup.file.is_some(),
            sidecar: None,
            score: standing.score,
            level: standing.level,
            over: standing.ending.is_some(),
            log: self.run.excerpt(first_move..moves),
            first_move_line: 1,
        }
    }

    pub(crate) fn open(&mut self, data: &mut Data, serial: u32, paid_time: PaidTime) {
        if self.origin == Origin::New {
            self.add_to_lifetime(data, Lifetime { games: 1, ..Lifetime::default() });
        }
        if let Some(partner) = self.profile_at(data, Seat::Two) {
            data.open_profile(partner);
        }
        self.paid_time = paid_time;
        self.go_live(data, serial);
        self.note_set(data);
    }

    fn go_live(&mut self, data: &mut Data, serial: u32) {
        let booked_ticks = self.run.recording().ticks();
        self.phase = Phase::Live(Sent { serial, moves: 0, bookmark: String::new(), booked_ticks });
        self.send(data);
    }

    /// Lets the game do something, and deals with what comes of it.
    pub(crate) fn act(
        &mut self,
        data: &mut Data,
        cues: &mut Cues,
        action: impl FnOnce(&mut dyn RunningGame, &mut Cues),
    ) {
        let before = self.now();
        action(self.run.as_mut(), cues);
        let standing = self.run.standing();
        let is_reopened =
            before.match_result.standing.ending.is_some() && standing.ending.is_none();
        match self.phase {
            // Its score was banked when it was lost.
            Phase::Closed { serial, .. } if is_reopened => {
                self.launch.ranking = Ranking::Unranked;
                if self.target != SaveTarget::Nowhere {
                    self.target = SaveTarget::New(self.launch.save_kind());
                }
                self.go_live(data, serial);
            }
            Phase::Live(Sent { moves: sent, .. }) => {
                self.note_cleared_levels(data);
                if standing.level != before.match_result.standing.level {
                    self.note_place(data);
                }
                if standing.practice {
                    self.unrank_after(data, before);
                }
                if standing.ending.is_some() || self.run.recording().is_full() {
                    self.end(data);
                } else if self.run.recording().urgent_moves > sent && !self.is_demo() {
                    self.send(data);
                }
            }
            Phase::Ready | Phase::Closed { .. } => {}
        }
    }

    /// Banks the score so far, and makes the rest of the game practice.
    pub(crate) fn unrank(&mut self, data: &mut Data) {
        if self.is_live() {
            self.unrank_after(data, self.now());
        }
    }

    fn unrank_after(&mut self, data: &mut Data, moment: Moment) {
        self.bank(data, moment);
        self.launch.ranking = Ranking::Unranked;
    }

    fn bank(&mut self, data: &mut Data, moment: Moment) {
        // A daily challenge that was only opened is still to be played.
        if self.is_days_try() && !self.run.recording().has_been_played {
            self.launch.ranking = Ranking::Unranked;
        }
        if !self.is_ranked() || self.table().is_none() {
            return;
        }
        self.note_daily_try(data, moment);
        let record = self.record(0, moment);
        record
            .entrants()
            .for_each(|seat| self.banked[seat] = Some(record.id_after(self.stage, seat)));
        if record.entrants().next().is_some() {
            data.change_scores(ScoreChange::Add(Box::new(record), data.today()));
        }
        Seat::BOTH.into_iter().for_each(|seat| self.sign(data, seat));
    }

    /// Gives a seat's entry the initials of its profile, so that nobody need be asked.
    fn sign(&mut self, data: &mut Data, seat: Seat) {
        let members = BySeat::new(|seat| data.member_at(seat, self.launch.partner));
        let initials = signature(&self.launch.setup.options, seat, members);
        if let Some((id, initials)) = self.banked[seat].clone().zip(initials) {
            self.is_signed[seat] = true;
            data.change_scores(ScoreChange::Sign { id, initials, is_partial: false });
        }
    }

    /// Stores the game if it has changed. In a daily challenge the time counts too.
    pub(crate) fn checkpoint(&mut self, data: &mut Data) {
        self.book_time(data, BOOKING_SECONDS);
        let Phase::Live(sent) = &self.phase else { return };
        if sent.moves != self.run.recording().move_count() || sent.bookmark != self.bookmark() {
            self.send(data);
        }
        self.stage = Some(self.record(0, self.now()).last_stage(self.stage));
    }

    fn bookmark(&self) -> String {
        let clock = if self.is_daily() { self.run.recording().ticks() } else { 0 };
        format!("{} {clock}", self.run.excerpt(0..0).bookmark)
    }

    fn send(&mut self, data: &mut Data) {
        let Phase::Live(Sent { serial, moves: first_move, .. }) = self.phase else { return };
        let (record, bookmark) = (self.record(first_move, self.now()), self.bookmark());
        if let Phase::Live(sent) = &mut self.phase {
            (sent.moves, sent.bookmark) = (self.run.recording().move_count(), bookmark);
        }
        let (target, file) =
            (self.target.clone(), self.launch.setup.file.clone().map(|it| it.bytes));
        let checkpoint =
            Checkpoint { owner: data.player(), serial, target, record, first_move, file };
        data.request(Request::Checkpoint(Box::new(checkpoint)));
    }

    fn book_time(&mut self, data: &mut Data, least_seconds: u32) {
        let Phase::Live(sent) = &mut self.phase else { return };
        let seconds = (self.run.recording().ticks() - sent.booked_ticks) / TICKS_PER_SECOND;
        if seconds >= least_seconds && self.origin != Origin::Demo {
            sent.booked_ticks += seconds * TICKS_PER_SECOND;
            data.book(Booking::Seconds(Account::of(&self.launch.setup.options), seconds.into()));
            self.add_to_lifetime(data, Lifetime { seconds: seconds.into(), ..Lifetime::default() });
        }
    }

    /// Leaves the game to be continued another time. A game that is not saved ends here.
    pub(crate) fn leave(&mut self, data: &mut Data) {
        if self.spares_a_save() { self.end(data) } else { self.close(data) }
    }

    /// Ends the game for good, whether or not it has come to its end, and banks its score.
    pub(crate) fn end(&mut self, data: &mut Data) {
        let Phase::Live(Sent { serial, .. }) = self.phase else { return };
        self.bank(data, self.now());
        self.close(data);
        if self.target != SaveTarget::Nowhere {
            data.request(Request::EndGame(serial));
        }
    }

    fn close(&mut self, data: &mut Data) {
        let Phase::Live(Sent { serial, .. }) = self.phase else { return };
        self.book_time(data, 1);
        self.note_how_far(data);
        self.send(data);
        self.phase = Phase::Closed { serial, ticks: self.run.recording().ticks() };
    }
}

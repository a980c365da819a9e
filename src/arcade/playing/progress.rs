//! What a game adds to its players' profiles.

use std::rc::Rc;

use super::{Moment, Session};
use crate::arcade::data::{Data, JobKind};
use crate::arcade::formats::{
    Clearance, DailyTry, Lifetime, ProfileChange, ProfileId, ProgressChange, Ranking, Record,
};
use crate::console::{
    ByteSize, ClearedLevel, Ending, LevelOwner, Log, Moves, Players, Seat, TICKS_PER_SECOND,
    TimedMove, fingerprint, in_background,
};

/// A level's own record waits this long before its first move, for its `READY`.
const LEAD_IN_TICKS: u32 = TICKS_PER_SECOND + 20;

impl Session {
    /// Returns `None` for a guest, the computer and the demo player.
    pub(crate) fn profile_at(&self, data: &Data, seat: Seat) -> Option<ProfileId> {
        let member = data.member_at(seat, self.launch.partner).filter(|_| !self.is_demo());
        member.map(|member| member.id)
    }

    fn change_progress_at(&self, data: &mut Data, seat: Seat, change: ProgressChange) {
        if let Some(id) = self.profile_at(data, seat) {
            data.change_profile(id, ProfileChange::Game(self.launch.game.id, change));
        }
    }

    fn change_progress(&self, data: &mut Data, change: ProgressChange) {
        for seat in Seat::BOTH {
            self.change_progress_at(data, seat, change.clone());
        }
    }

    pub(crate) fn add_to_lifetime(&self, data: &mut Data, more: Lifetime) {
        self.change_progress(data, ProgressChange::Lifetime(more));
    }

    pub(crate) fn note_how_far(&self, data: &mut Data) {
        let standing = self.run.standing();
        let counts = self.launch.ranking == Ranking::Ranked && self.run.contest().is_none();
        let furthest = if counts { standing.level } else { 0 };
        let is_for_two = self.launch.setup.options.players == Players::Two;
        let leader = self.run.contest().and_then(|it| it.leader).filter(|_| is_for_two);
        for seat in Seat::BOTH {
            let has_won = match leader {
                Some(leader) => leader == seat && standing.ending.is_some(),
                None => standing.ending == Some(Ending::Won),
            };
            let more = Lifetime { wins: has_won.into(), furthest, ..Lifetime::default() };
            self.change_progress_at(data, seat, ProgressChange::Lifetime(more));
        }
    }

    pub(crate) fn note_daily_try(&self, data: &mut Data, end: Moment) {
        if let Ranking::Daily(day) = self.launch.ranking {
            let result = DailyTry::finished(
                end.match_result.standing.score,
                self.run.recording().ticks(),
                data.now(),
            );
            self.change_progress(data, ProgressChange::Daily { day, result, today: data.today() });
        }
    }

    pub(crate) fn note_set(&self, data: &mut Data) {
        if let Some(set) = self.launch.levels.as_ref().filter(|_| !self.is_demo()) {
            data.gather_stars(self.launch.game, set);
            let (set, name) = (set.id().to_owned(), set.name().to_owned());
            let at = self.launch.setup.file.is_some().then(|| data.now().timestamp);
            self.change_progress(data, ProgressChange::Began { set, name, at });
        }
        self.note_place(data);
    }

    pub(crate) fn note_place(&self, data: &mut Data) {
        if let Some(set) = self.launch.levels.as_ref().filter(|set| set.keeps_place()) {
            let (set, level) = (set.id().to_owned(), self.run.standing().level);
            self.change_progress_at(data, Seat::One, ProgressChange::Reached { set, level });
        }
    }

    pub(crate) fn note_cleared_levels(&mut self, data: &mut Data) {
        for (cleared, moves) in self.run.take_cleared_levels() {
            let Some(set) = self.launch.levels.as_ref().filter(|_| !self.is_demo()) else {
                continue;
            };
            let LevelOwner { id, name, number } = set.owner(cleared.level);
            if id != set.id() {
                let (set, name) = (id.to_owned(), name.to_owned());
                self.change_progress(data, ProgressChange::Began { set, name, at: None });
            }
            let game = self.record(0, Moment { moves, match_result: self.run.match_result() });
            let (id, set) = (id.to_owned(), Rc::clone(set));
            let rules_version = self.run.recording().rules_version();
            let judging = async move {
                let content = set.content_key(cleared.level).await;
                set.prepare(cleared.level).await;
                let stars = set.stars_under(rules_version, &cleared);
                let unaided = in_background(game.log.moves.byte_size(), async move || {
                    (!cleared.helped).then(|| (cleared.effort, run_of(&cleared, &game)))
                })
                .await;
                Clearance { set: id, level: number, content, stars, unaided }
            };
            let players = Seat::BOTH.map(|seat| self.profile_at(data, seat));
            let (game, last_stars) = (self.launch.game.id, Rc::clone(&self.last_stars));
            data.start_job(JobKind::Other, judging, move |data, clearance| {
                last_stars.set(Some(clearance.stars));
                let change = ProgressChange::Cleared(Box::new(clearance));
                for player in players.into_iter().flatten() {
                    data.change_profile(player, ProfileChange::Game(game, change.clone()));
                }
            });
        }
    }
}

/// Returns a level alone as a record, from the game that ends with it.
fn run_of(cleared: &ClearedLevel, game: &Record) -> Record {
    let (all, opening) = (&game.log.moves, cleared.opening.to_string());
    let own = all.len().saturating_sub(cleared.moves)..all.len();
    let start = all.get(own.start).map_or(0, |first| first.tick);
    let mut moves = Moves::default();
    moves.push(TimedMove { tick: 0, text: opening.as_str().into() });
    moves.extend(own.map(|index| TimedMove {
        tick: all[index].tick - start + LEAD_IN_TICKS,
        ..all[index].clone()
    }));
    let ticks = moves.last().map_or(0, |last| last.tick);
    Record {
        // An id comes from the seed, the pace and the score, which two levels may share.
        seed: game.seed ^ fingerprint(opening.bytes()),
        ranking: Ranking::Unranked,
        banked: Default::default(),
        score: cleared.score,
        level: cleared.level,
        over: true,
        log: Log { ticks, moves, bookmark: String::new(), ..game.log },
        ..game.clone()
    }
}

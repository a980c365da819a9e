//! What a game adds to the player's profile.

use super::{Moment, Session};
use crate::arcade::data::Data;
use crate::arcade::stored::{Achievement, Clearance, DailyTry, Lifetime, Ranking, Record};
use crate::console::{Ending, Milestone, TICKS_PER_SECOND, TimedMove, fingerprint};

/// In a level's own record, from its opening to its first move: time for its `READY`.
const LEAD_IN_TICKS: u32 = TICKS_PER_SECOND + 20;

impl Session {
    fn achieve(&self, data: &mut Data, achievement: Achievement) {
        if !self.is_demo() {
            data.achieve(self.plan.game, achievement);
        }
    }

    pub(super) fn add_to_lifetime(&self, data: &mut Data, more: Lifetime) {
        self.achieve(data, Achievement::Lifetime(more));
    }

    pub(super) fn note_how_far(&self, data: &mut Data) {
        let standing = self.run.standing();
        let counts = self.plan.ranking == Ranking::Ranked && self.run.contest().is_none();
        let furthest = if counts { standing.level } else { 0 };
        let wins = (standing.ending == Some(Ending::Won)).into();
        self.add_to_lifetime(data, Lifetime { wins, furthest, ..Lifetime::default() });
    }

    pub(super) fn note_daily_try(&self, data: &mut Data, end: Moment) {
        if let Ranking::Daily(day) = self.plan.ranking {
            let result =
                DailyTry::finished(end.reckoning.standing.score, self.run.recording().ticks(), data.now());
            self.achieve(data, Achievement::Daily(day, result));
        }
    }

    pub(super) fn note_set(&self, data: &mut Data) {
        if let Some(set) = self.plan.levels.as_ref().filter(|_| !self.is_demo()) {
            data.gather_stars(self.plan.game, set.as_ref());
            let (set, name) = (set.id().to_owned(), set.name().to_owned());
            self.achieve(data, Achievement::Began { set, name });
        }
    }

    pub(super) fn note_milestones(&mut self, data: &mut Data) {
        for (milestone, moves) in self.run.take_milestones() {
            let Some(set) = self.plan.levels.as_ref().filter(|_| !self.is_demo()) else { continue };
            let clearance = Clearance {
                set: set.id().to_owned(),
                level: milestone.level,
                content: set.content_key(milestone.level),
                stars: set.stars(&milestone),
                unaided: (!milestone.helped)
                    .then(|| (milestone.effort, self.run_of(&milestone, moves))),
            };
            self.last_stars = Some(clearance.stars);
            self.achieve(data, Achievement::Cleared(Box::new(clearance)));
        }
    }

    /// The level alone as a record, which ends with the first `moves` of the game.
    fn run_of(&self, milestone: &Milestone, moves: usize) -> Record {
        let own_moves = moves.saturating_sub(milestone.moves);
        let mut run = self.record(own_moves, Moment { moves, reckoning: self.run.reckoning() });
        let start = run.log.moves.first().map_or(0, |first| first.tick);
        run.log.moves.iter_mut().for_each(|step| step.tick = step.tick - start + LEAD_IN_TICKS);
        run.log.ticks = run.log.moves.last().map_or(0, |last| last.tick);
        run.log.moves.insert(0, TimedMove { tick: 0, text: milestone.opening.clone() });
        run.log.bookmark.clear();
        let (score, level) = (milestone.score, milestone.level);
        Record {
            // An id comes from the seed, the pace and the score, which two levels may share.
            seed: run.seed ^ fingerprint(milestone.opening.bytes()),
            ranking: Ranking::Unranked,
            banked: Default::default(),
            score,
            level,
            over: true,
            ..run
        }
    }
}

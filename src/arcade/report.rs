//! Builds the report that `run --json` prints.

use serde_json::{Value, json};

use super::Arcade;
use super::formats::Ranking;
use super::machine::Presence;
use crate::console::{GameInfo, Log, MatchResult, RunningGame, Seat, Start};

impl Arcade {
    pub(crate) fn report(&self) -> Value {
        let mut report =
            json!({ "screen": self.router.top().name(&self.machine), "tick": self.ticks });
        if self.machine.venue.takes_coins {
            report["credits"] = self.machine.credits().into();
        }
        let member = self.machine.data.member(self.machine.data.player());
        let is_known = self.machine.presence() != Presence::Nobody;
        if let Some(member) = member.filter(|member| is_known && member.has_a_name()) {
            report["profile"] = member.name().into();
        }
        if self.machine.data.is_unsaved {
            report["unsaved"] = true.into();
        }
        if let Some(notice) = self.machine.notices.current() {
            report["notice"] = notice.into();
        }
        if let Some(session) = &self.machine.session {
            let game = session.launch.game;
            describe(&mut report, game, session.run.as_ref());
            if session.run.contest().is_some() {
                report["tally"] =
                    json!(if session.is_live() { session.launch.tally } else { session.tally() }.0);
            }
            if let Ranking::Daily(day) = session.launch.ranking
                && let Some(line) = self.machine.data.share_line(game, day)
            {
                report["share"] = line.into();
            }
        } else if let Some(launch) = self.router.top().game() {
            // As a game that has not dealt yet.
            let nothing = Log { rules_version: launch.game.rules_version(), ..Log::default() };
            if let Ok(run) = launch.setup.start(Start::Replay(nothing)) {
                describe(&mut report, launch.game, run.as_ref());
            }
        }
        report
    }
}

fn describe(report: &mut Value, game: &GameInfo, run: &dyn RunningGame) {
    let standing = run.standing();
    report["game"] = game.id.into();
    report["score"] = standing.score.into();
    report["level"] = standing.level.into();
    report["over"] = standing.ending.is_some().into();
    report["state"] = run.state();
    let mut players = describe_players(run.match_result());
    Seat::BOTH
        .into_iter()
        .zip(&mut players)
        .for_each(|(seat, own)| own["state"] = run.state_of(seat));
    report["players"] = players.into();
    if let Some(contest) = run.contest() {
        report["turn"] = contest.turn.map(Seat::number).into();
        report["leader"] = contest.leader.map(Seat::number).into();
    }
}

/// Returns an object for each side: one, or the two of a contest.
pub(crate) fn describe_players(MatchResult { standing, contest }: MatchResult) -> Vec<Value> {
    let sides = contest.map_or(vec![standing], |contest| contest.sides.0.into());
    let each = Seat::BOTH.into_iter().zip(sides).map(|(seat, side)| {
        let is_computer = contest.is_some_and(|contest| contest.is_computer(seat));
        json!({
            "score": side.score, "level": side.level, "over": side.ending.is_some(),
            "computer": is_computer,
        })
    });
    each.collect()
}

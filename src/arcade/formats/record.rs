//! A game as it is kept: how it was set up, and every move.

use super::{Date, Entry, EventId, ScoreTable};
use crate::console::{
    BySeat, GameInfo, InputError, Log, MAX_LOG_BYTES, MatchResult, Options, RunningGame, Seat,
    Setup, Standing, Start, at_once, require, split_mix,
};

pub(crate) const MAX_RECORD_BYTES: usize = MAX_LOG_BYTES.next_multiple_of(1 << 20);

/// Which high scores a game may enter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ranking {
    Unranked,
    Ranked,
    Daily(Date),
    /// The second number tells this try from others, which may have the same deal and the same moves.
    Event(EventId, u32),
}

/// The files that lie beside an unfinished game, and belong to it alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sidecar {
    /// The key is in the files' names.
    pub(crate) key: u64,
    /// So many files hold the game's earlier moves.
    pub(crate) parts: u32,
}

impl Sidecar {
    pub(crate) fn prefix(self, slot: &str) -> String {
        format!("{slot}.{:016x}.", self.key)
    }

    /// `number` counts from 1.
    pub(crate) fn part_name(self, slot: &str, number: u32) -> String {
        format!("{}{number}.moves", self.prefix(slot))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) score: u64,
    pub(crate) level: u32,
}

impl Claim {
    pub(crate) fn of_second(match_result: MatchResult) -> Option<Self> {
        let Standing { score, level, .. } = match_result.contest?.sides[Seat::Two];
        Some(Self { score, level })
    }
}

#[derive(Clone)]
pub(crate) struct Record {
    pub(crate) game: &'static GameInfo,
    pub(crate) options: Options,
    pub(crate) seed: u64,
    pub(crate) ranking: Ranking,
    /// The ids of the entries that the game earned before it ceased to be ranked.
    pub(crate) banked: BySeat<Option<String>>,
    /// The matches that each side had won before this one.
    pub(crate) tally: BySeat<u32>,
    /// The game plays a user's file of levels.
    pub(crate) has_file: bool,
    pub(crate) sidecar: Option<Sidecar>,
    /// The score and the level are claims, which [`Record::verify`] checks.
    pub(crate) score: u64,
    pub(crate) level: u32,
    /// Player 2's claim, in a contest.
    pub(crate) second: Option<Claim>,
    pub(crate) over: bool,
    pub(crate) log: Log,
    /// The line of the first move in the file that the record was read from.
    pub(crate) first_move_line: usize,
}

/// This is the hash of a game after so many moves. An id can go on from it, and skip those moves.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    /// This is the hash before any move, which changes when a game leaves its event.
    start: u64,
    moves: usize,
    hash: u64,
}

fn mix(hash: u64, value: u64) -> u64 {
    split_mix(hash ^ value)
}

fn hash_at(stage: u64, seat: Seat, score: u64) -> u64 {
    mix(if seat == Seat::One { stage } else { !stage }, score)
}

impl Record {
    pub(crate) fn setup(&self) -> Setup {
        Setup::new(self.options.clone(), self.seed)
    }

    /// Plays the moves through the rules alone. Fails if one is illegal.
    pub(crate) fn judge(&self) -> Result<MatchResult, InputError> {
        at_once(self.judge_in_slices())
    }

    async fn judge_in_slices(&self) -> Result<MatchResult, InputError> {
        let judged = self.setup().judge(&self.log).await;
        judged.map_err(|bad| InputError::at(self.first_move_line + bad.index, bad.cause))
    }

    /// Fails unless this is what the record claims.
    pub(crate) fn verify(&self, match_result: MatchResult) -> Result<(), InputError> {
        let standing = match_result.standing;
        let (claimed, found) = (self.score, standing.score);
        require(
            claimed == found,
            &format!("it claims a score of {claimed}, but its moves give {found}"),
        )?;
        require(self.level == standing.level, "its moves end on another level than it claims")?;
        require(
            self.second == Claim::of_second(match_result),
            "it is wrong about player 2's score or level",
        )?;
        require(
            self.over == standing.ending.is_some(),
            "it is wrong about whether the game is over",
        )
    }

    pub(crate) async fn replay(self) -> Result<Box<dyn RunningGame>, InputError> {
        self.judge_in_slices().await?;
        self.setup().start(Start::Replay(self.log))
    }

    pub(crate) fn table(&self) -> Option<ScoreTable> {
        match self.ranking {
            Ranking::Unranked => None,
            Ranking::Ranked => ScoreTable::of(&self.options),
            Ranking::Daily(day) => Some(ScoreTable::daily(self.game, day)),
            Ranking::Event(id, _) => Some(ScoreTable::in_event(id, &self.options)),
        }
    }

    fn first_stage(&self) -> Stage {
        let attempt = if let Ranking::Event(_, attempt) = self.ranking { attempt } else { 0 };
        let hash = self.game.id.bytes().map(u64::from).fold(self.seed ^ u64::from(attempt), mix);
        Stage { start: hash, moves: 0, hash }
    }

    /// Yields this stage, and the one after each later move.
    fn stages(&self, first: Stage) -> impl Iterator<Item = Stage> {
        std::iter::successors(Some(first), |&Stage { start, moves, hash }| {
            let tick = self.log.moves.get(moves)?.tick;
            Some(Stage { start, moves: moves + 1, hash: mix(hash, tick.into()) })
        })
    }

    /// `known` is an earlier stage of this game.
    pub(crate) fn last_stage(&self, known: Option<Stage>) -> Stage {
        let first = self.first_stage();
        let latest = known.filter(|known| known.start == first.start).unwrap_or(first);
        self.stages(latest).last().unwrap_or(latest)
    }

    fn claim(&self, seat: Seat) -> Claim {
        let first = Claim { score: self.score, level: self.level };
        self.second.filter(|_| seat == Seat::Two).unwrap_or(first)
    }

    /// Yields the seats whose scores the game's table would take.
    pub(crate) fn entrants(&self) -> impl Iterator<Item = Seat> {
        let seats = self.options.scoring_seats().iter().copied();
        seats.filter(|&seat| self.table().is_some() && self.claim(seat).score > 0)
    }

    /// The id tells this game from every other, and in it one player from the other.
    pub(crate) fn id(&self, seat: Seat) -> String {
        self.id_after(None, seat)
    }

    /// Returns the [id](Self::id), with the help of an earlier stage.
    pub(crate) fn id_after(&self, known: Option<Stage>, seat: Seat) -> String {
        format!("{:016x}", hash_at(self.last_stage(known).hash, seat, self.claim(seat).score))
    }

    /// True if the entry is this very player's, at an earlier moment.
    pub(super) fn grew_from(&self, seat: Seat, entry: &Entry) -> bool {
        let id = u64::from_str_radix(&entry.id, 16).ok();
        self.stages(self.first_stage())
            .any(|stage| Some(hash_at(stage.hash, seat, entry.score)) == id)
    }

    /// Returns a player's line in a table, not yet signed.
    pub(super) fn entry(&self, seat: Seat, today: Date) -> Entry {
        let (day, ticks) = match self.ranking {
            Ranking::Daily(day) => (day, Some(self.log.ticks)),
            _ => (today, None),
        };
        let (initials, Claim { score, level }) = (Entry::UNSIGNED.to_owned(), self.claim(seat));
        Entry { initials, partly_signed: false, score, level, day, ticks, id: self.id(seat) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(ranking: &str, moves: &str) -> Record {
        let header = "quarterbox record 4\ngame rockfall\nrules 4\nseed 7\nscore 5\nticks 99";
        Record::read(&format!("{header}\n{ranking}\nmoves\n{moves}end")).unwrap()
    }

    #[test]
    fn an_earlier_stage_leads_to_the_same_id_even_if_the_game_has_left_its_event() {
        let whole = game("ranked", "1 r\n9 r\n20 d\n");
        for earlier in [game("ranked", ""), game("ranked", "1 r\n"), game("event 3 2", "1 r\n")] {
            let known = Some(earlier.last_stage(None));
            assert_eq!(whole.id_after(known, Seat::One), whole.id(Seat::One));
        }
    }
}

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

    /// Yields a hash of the game as it stood at the start, and after each move.
    fn stages(&self) -> impl Iterator<Item = u64> {
        let attempt = if let Ranking::Event(_, attempt) = self.ranking { attempt } else { 0 };
        let start = self.game.id.bytes().map(u64::from).fold(self.seed ^ u64::from(attempt), mix);
        let mut ticks = self.log.moves.iter().map(|step| u64::from(step.tick));
        std::iter::successors(Some(start), move |&hash| Some(mix(hash, ticks.next()?)))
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
        let last = self.stages().last().unwrap_or_default();
        format!("{:016x}", hash_at(last, seat, self.claim(seat).score))
    }

    /// True if the entry is this very player's, at an earlier moment.
    pub(super) fn grew_from(&self, seat: Seat, entry: &Entry) -> bool {
        let id = u64::from_str_radix(&entry.id, 16).ok();
        self.stages().any(|stage| Some(hash_at(stage, seat, entry.score)) == id)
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

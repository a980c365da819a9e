//! A game as text: how it was set up, and every move. `docs/stored-formats.md` has an example.

use std::fmt;

use super::{Date, Entry, Table, check_version};
use crate::console::{
    Cartridge, InputError, Log, Options, Running, Setup, Standing, Start, TimedMove, Words,
    require, scatter,
};
use crate::games;

const VERSION: u64 = 1;
const MAGIC: &str = "quarterbox record";
pub(crate) const MAX_RECORD_BYTES: usize = 32 << 20;

/// Which high scores a game may enter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ranking {
    Unranked,
    Ranked,
    Daily(Date),
}

#[derive(Clone)]
pub(crate) struct Record {
    pub(crate) game: &'static Cartridge,
    pub(crate) options: Options,
    pub(crate) seed: u64,
    pub(crate) ranking: Ranking,
    /// It plays a user's file of levels.
    pub(crate) has_file: bool,
    /// What it claims, which [`Record::verify`] checks.
    pub(crate) score: u64,
    pub(crate) level: u32,
    pub(crate) over: bool,
    pub(crate) log: Log,
    /// The line of the first move in the file that it was read from.
    pub(crate) first_move_line: usize,
}

impl Record {
    /// Plays the moves through the rules alone. Fails if one is illegal.
    pub(crate) fn judge(&self) -> Result<Standing, InputError> {
        let judged = (self.game.judge)(&self.options, &self.log);
        judged.map_err(|bad| InputError::at(self.first_move_line + bad.index, bad.cause))
    }

    /// Fails unless `standing` is what the record claims.
    pub(crate) fn verify(&self, standing: Standing) -> Result<(), InputError> {
        let (claimed, found) = (self.score, standing.score);
        require(
            claimed == found,
            &format!("it claims a score of {claimed}, but its moves give {found}"),
        )?;
        require(self.level == standing.level, "its moves end on another level than it claims")?;
        require(
            self.over == standing.ending.is_some(),
            "it is wrong about whether the game is over",
        )
    }

    pub(crate) fn replay(&self) -> Result<Box<dyn Running>, InputError> {
        (self.game.start)(&Setup::new(self.options.clone(), self.seed), Start::Replay(&self.log))
    }

    pub(crate) fn table(&self) -> Option<Table> {
        match self.ranking {
            Ranking::Unranked => None,
            Ranking::Ranked => Table::of(self.game.info, &self.options),
            Ranking::Daily(_) => Some(Table::daily(self.game.info)),
        }
    }

    /// Tells this game from every other.
    pub(crate) fn id(&self) -> String {
        let hash = |hash: u64, value: u64| scatter(hash ^ value);
        let named = self.game.info.id.bytes().map(u64::from).fold(self.seed, hash);
        let ticks = self.log.moves.iter().map(|step| step.tick.into());
        format!("{:016x}", ticks.chain([self.score]).fold(named, hash))
    }

    /// Its line in a table, not yet signed.
    pub(crate) fn entry(&self, today: Date) -> Entry {
        let day = if let Ranking::Daily(day) = self.ranking { day } else { today };
        Entry {
            initials: "---".to_owned(),
            score: self.score,
            level: self.level,
            day,
            id: self.id(),
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, InputError> {
        let mut reader = Reader { lines: text.lines(), number: 0 };
        let record = reader.header().and_then(|record| reader.moves(record));
        record.map_err(|error| InputError::at(reader.number.max(1), error.cause))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, seed, score, level, over, log, .. } = self;
        writeln!(
            f,
            "{MAGIC} {VERSION}\ngame {}\nrules {}\nseed {seed}",
            game.info.id, log.rules_version
        )?;
        self.options
            .iter()
            .try_for_each(|(spec, value)| writeln!(f, "set {}={value}", spec.key))?;
        match self.ranking {
            Ranking::Unranked => {}
            Ranking::Ranked => writeln!(f, "ranked")?,
            Ranking::Daily(Date(day)) => writeln!(f, "daily {day}")?,
        }
        if self.has_file {
            writeln!(f, "file")?;
        }
        writeln!(f, "score {score}\nlevel {level}\nover {over}\nticks {}", log.ticks)?;
        if !log.bookmark.is_empty() {
            writeln!(f, "bookmark {}", log.bookmark)?;
        }
        writeln!(f, "moves")?;
        log.moves.iter().try_for_each(|TimedMove { tick, text }| writeln!(f, "{tick} {text}"))?;
        writeln!(f, "end")
    }
}

struct Reader<'a> {
    lines: std::str::Lines<'a>,
    number: usize,
}

impl<'a> Reader<'a> {
    fn line(&mut self) -> Result<&'a str, InputError> {
        for line in self.lines.by_ref().map(str::trim) {
            self.number += 1;
            if !line.is_empty() {
                return Ok(line);
            }
        }
        Err(InputError::new("the record is cut short"))
    }

    fn field(&mut self, key: &str) -> Result<Words<'a>, InputError> {
        let rest = self.line().ok().and_then(|line| line.strip_prefix(key));
        rest.map(Words::new)
            .ok_or_else(|| InputError::new(format!("not a record: expected \"{key}\"")))
    }

    fn header(&mut self) -> Result<Record, InputError> {
        check_version(self.field(MAGIC)?.parse()?, VERSION)?;
        let game = games::find(self.field("game")?.word()?)?;
        let rules_version: u32 = self.field("rules")?.parse()?;
        check_version(rules_version.into(), game.rules_version.into())?;
        let mut record = Record {
            game,
            options: Options::defaults(game.info.options),
            seed: self.field("seed")?.parse()?,
            ranking: Ranking::Unranked,
            has_file: false,
            score: 0,
            level: 1,
            over: false,
            log: Log { rules_version, ..Log::default() },
            first_move_line: 0,
        };
        loop {
            let mut words = Words::new(self.line()?);
            match words.word()? {
                "set" => record.options.assign(words.rest())?,
                "ranked" => record.ranking = Ranking::Ranked,
                "daily" => record.ranking = Ranking::Daily(Date(words.parse()?)),
                "file" => record.has_file = true,
                "score" => record.score = words.parse()?,
                "level" => record.level = words.parse()?,
                "over" => record.over = words.parse()?,
                "ticks" => record.log.ticks = words.parse()?,
                "bookmark" => record.log.bookmark = words.rest().to_owned(),
                "moves" => return words.end(Record { first_move_line: self.number + 1, ..record }),
                other => return Err(Words::unexpected(other)),
            }
            words.end(())?;
        }
    }

    fn moves(&mut self, mut record: Record) -> Result<Record, InputError> {
        loop {
            let line = self.line()?;
            if line == "end" {
                return require(self.line().is_err(), "there is more after the end")
                    .map(|()| record);
            }
            let mut words = Words::new(line);
            let tick = words.parse()?;
            let earliest = record.log.moves.last().map_or(0, |last| last.tick);
            require((earliest..=record.log.ticks).contains(&tick), "this tick is out of order")?;
            record.log.moves.push(TimedMove { tick, text: words.rest().to_owned() });
        }
    }
}

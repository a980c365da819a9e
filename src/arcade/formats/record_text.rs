//! A record as text. `docs/stored-formats.md` has an example.

use std::fmt::{self, Write};

use super::{Claim, Date, Entry, EventId, MAX_RECORD_BYTES, Ranking, Record, Sidecar};
use crate::console::{
    BySeat, InputError, Log, Moves, OptionSpec, Options, Players, Seat, TimedMove, Values, Words,
    at_once, check_version, decode_text, require, spend,
};
use crate::games;

const VERSION: u64 = 4;
/// Only an event's record needs version 4, so that the others can be sent to an earlier release.
const VERSION_WITHOUT_EVENTS: u64 = 3;
const MAGIC: &str = "quarterbox record";
const END: &str = "end";
/// Reading a move takes so much effort, apart from its length.
const LINE_EFFORT: usize = 40;

/// Version 1 wrote an option that was left on auto as its lowest number.
fn means_auto_in_version_1(spec: &OptionSpec, value: &str) -> bool {
    matches!(spec.values, Values::AutoOr(low, _) if value.parse() == Ok(low))
}

impl Record {
    pub(crate) fn read(text: &str) -> Result<Self, InputError> {
        at_once(Self::read_in_slices(text))
    }

    pub(crate) async fn read_in_slices(text: &str) -> Result<Self, InputError> {
        let reading = RecordReader::read(text, async |reader| {
            let mut record = reader.header()?;
            reader.moves(&mut record.log).await?;
            Ok(record)
        });
        reading.await
    }

    /// True if the file begins as a record does.
    pub(crate) fn is_one(file: &[u8]) -> bool {
        decode_text(&file[..file.len().min(256)]).trim_start().starts_with(MAGIC)
    }

    /// Reads all but the moves, of which `text` may have only the first few.
    pub(crate) fn read_header(text: &str) -> Result<Self, InputError> {
        at_once(RecordReader::read(text, async |reader| reader.header()))
    }

    /// Takes in the earlier moves from the sidecar files. `read` gives the text of such a file.
    pub(crate) fn gather<E: From<InputError>>(
        mut self,
        slot: &str,
        mut read: impl FnMut(&str) -> Result<String, E>,
    ) -> Result<Self, E> {
        let Some(sidecar) = self.sidecar else { return Ok(self) };
        let (latest, mut bytes) = (std::mem::take(&mut self.log.moves), 0);
        for name in (1..=sidecar.parts).map(|number| sidecar.part_name(slot, number)) {
            let at_name = |error| InputError::new(format!("{name}: {error}"));
            let text = read(&name)?;
            bytes += text.len();
            require(bytes <= MAX_RECORD_BYTES, "its parts are larger than the limit of 32 MB")?;
            let reading =
                RecordReader::read(&text, async |reader| reader.moves(&mut self.log).await);
            at_once(reading).map_err(at_name)?;
        }
        self.log.moves.extend(latest.iter().cloned());
        require(
            self.log.moves.iter().is_sorted_by_key(|step| step.tick),
            "its parts are out of order",
        )?;
        Ok(Self { sidecar: None, ..self })
    }

    fn write_header(&self, f: &mut impl Write) -> fmt::Result {
        let Self { game, seed, score, level, over, log, .. } = self;
        let is_of_an_event = matches!(self.ranking, Ranking::Event(..));
        writeln!(f, "{MAGIC} {}", if is_of_an_event { VERSION } else { VERSION_WITHOUT_EVENTS })?;
        writeln!(f, "game {}\nrules {}\nseed {seed}", game.id, log.rules_version)?;
        if self.options.players == Players::Two {
            writeln!(f, "players 2")?;
        }
        self.options.pairs().try_for_each(|(key, value)| writeln!(f, "set {key}={value}"))?;
        match self.ranking {
            Ranking::Unranked => {}
            Ranking::Ranked => writeln!(f, "ranked")?,
            Ranking::Daily(Date(day)) => writeln!(f, "daily {day}")?,
            Ranking::Event(EventId(id), attempt) => writeln!(f, "event {id} {attempt}")?,
        }
        for (key, id) in ["banked", "second-banked"].into_iter().zip(&self.banked.0) {
            id.iter().try_for_each(|id| writeln!(f, "{key} {id}"))?;
        }
        if self.has_file {
            writeln!(f, "file")?;
        }
        if let Some(Sidecar { key, parts }) = self.sidecar {
            writeln!(f, "beside {key:016x} {parts}")?;
        }
        writeln!(f, "score {score}\nlevel {level}\nover {over}\nticks {}", log.ticks)?;
        if let Some(Claim { score, level }) = self.second {
            let BySeat([first, second]) = self.tally;
            writeln!(f, "second {score} {level}\ntally {first} {second}")?;
        }
        if !log.bookmark.is_empty() {
            writeln!(f, "bookmark {}", log.bookmark)?;
        }
        writeln!(f, "moves")
    }
}

fn write_moves(f: &mut impl Write, moves: &Moves) -> fmt::Result {
    moves.iter().try_for_each(|TimedMove { tick, text }| writeln!(f, "{tick} {text}"))
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_header(f)?;
        write_moves(f, &self.log.moves)?;
        writeln!(f, "{END}")
    }
}

/// A record that is still growing. Its moves are kept as text, so that each is written out once.
#[derive(Clone)]
pub(crate) struct Transcript {
    /// The header is a record without moves.
    pub(crate) header: Record,
    lines: String,
}

impl Transcript {
    pub(crate) fn new(record: &Record) -> Self {
        let mut lines = String::new();
        let _ = write_moves(&mut lines, &record.log.moves);
        let mut header = record.clone();
        header.log.moves = Moves::default();
        Self { header, lines }
    }

    /// `later` has only the moves that came since.
    pub(crate) fn extend(&mut self, later: &Record) {
        let later = Self::new(later);
        self.header = later.header;
        self.lines += &later.lines;
    }

    /// Returns the bytes that the moves take up.
    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    /// True if this is the same game as `earlier`, with all the moves of that and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.is_same_deal(earlier)
            && self.lines.starts_with(&earlier.lines)
            && (self.len(), self.header.log.ticks) >= (earlier.len(), earlier.header.log.ticks)
    }

    pub(crate) fn is_same_deal(&self, other: &Self) -> bool {
        let (own, other) = (&self.header, &other.header);
        own.game == other.game && own.seed == other.seed
    }

    pub(crate) fn record(&self) -> Option<Record> {
        Record::read(&self.text(None, 0)).ok()
    }

    /// Returns the moves from an earlier [`Transcript::len`] on, as a part for [`Record::gather`].
    pub(crate) fn part(&self, from: usize) -> String {
        format!("{}{END}\n", &self.lines[from..])
    }

    /// Returns the record without the moves before `from`, which lie in the sidecar files.
    pub(crate) fn text(&self, sidecar: Option<Sidecar>, from: usize) -> String {
        let mut text = String::new();
        let _ = Record { sidecar, ..self.header.clone() }.write_header(&mut text);
        text + &self.part(from)
    }
}

struct RecordReader<'a> {
    lines: std::str::Lines<'a>,
    number: usize,
}

impl<'a> RecordReader<'a> {
    async fn read<T>(
        text: &'a str,
        work: impl AsyncFnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let mut reader = Self { lines: text.lines(), number: 0 };
        let result = work(&mut reader).await;
        result.map_err(|error| InputError { line: Some(reader.number.max(1)), ..error })
    }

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
        let version = self.field(MAGIC)?.parse()?;
        check_version(version, VERSION)?;
        let game = games::find(self.field("game")?.word()?)?;
        let rules_version: u32 = self.field("rules")?.parse()?;
        check_version(rules_version.into(), game.rules_version().into())?;
        let mut record = Record {
            game,
            options: Options::new(game, &game.modes[0]),
            seed: self.field("seed")?.parse()?,
            ranking: Ranking::Unranked,
            banked: BySeat::default(),
            tally: BySeat::default(),
            second: None,
            has_file: false,
            sidecar: None,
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
                "event" => record.ranking = Ranking::Event(EventId(words.parse()?), words.parse()?),
                "banked" => record.banked[Seat::One] = Some(id(words.word()?)?.to_owned()),
                "second-banked" => record.banked[Seat::Two] = Some(id(words.word()?)?.to_owned()),
                "players" => record.options.players = words.parse()?,
                "second" => {
                    record.second = Some(Claim { score: words.parse()?, level: words.parse()? })
                }
                "tally" => record.tally = BySeat([words.parse()?, words.parse()?]),
                "file" => record.has_file = true,
                "beside" => {
                    let key = u64::from_str_radix(id(words.word()?)?, 16).unwrap_or_default();
                    record.sidecar = Some(Sidecar { key, parts: words.parse()? });
                }
                "score" => record.score = words.parse()?,
                "level" => record.level = words.parse()?,
                "over" => record.over = words.parse()?,
                "ticks" => record.log.ticks = words.parse()?,
                "bookmark" => record.log.bookmark = words.rest().to_owned(),
                "moves" => break words.end(())?,
                other => return Err(Words::unexpected(other)),
            }
            words.end(())?;
        }
        for spec in game.options() {
            if version == 1 && means_auto_in_version_1(spec, record.options.word(spec.key)) {
                record.options.set(spec.key, Values::AUTO)?;
            }
        }
        Ok(Record { first_move_line: self.number + 1, ..record })
    }

    async fn moves(&mut self, log: &mut Log) -> Result<(), InputError> {
        loop {
            let line = self.line()?;
            if line == END {
                return require(self.line().is_err(), "there is more after the end");
            }
            let mut words = Words::new(line);
            let tick = words.parse()?;
            let earliest = log.moves.last().map_or(0, |last| last.tick);
            require((earliest..=log.ticks).contains(&tick), "this tick is out of order")?;
            log.moves.push(TimedMove { tick, text: words.rest().into() });
            spend(LINE_EFFORT + line.len() / 8).await;
        }
    }
}

fn id(word: &str) -> Result<&str, InputError> {
    require(Entry::is_id(word), "expected 16 hex digits").map(|()| word)
}

//! Cave files: plain text maps for the basic rules, and BDCFF for the classic ones.

mod bdcff;
mod colors;
mod commands;
mod keys;
mod sections;
mod text;
mod values;

use std::sync::{Arc, LazyLock};

use super::cave::{Cave, Plan, Route};
use crate::console::{InputError, decode_text, printable};

pub(crate) use text::map_rows;

pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 1_000_000;
const MAX_CAVES: usize = 1000;
const MAX_SIDE: i32 = 256;

pub(crate) static BASIC: LazyLock<Arc<CaveFile>> =
    LazyLock::new(|| built_in(include_str!("../caves/basic.txt")));
pub(crate) static CLASSIC: LazyLock<Arc<CaveFile>> =
    LazyLock::new(|| built_in(include_str!("../caves/classic.bd")));

fn built_in(text: &str) -> Arc<CaveFile> {
    Arc::new(CaveFile::parse(text).expect("a test reads the built-in caves"))
}

#[derive(Debug, Clone)]
pub(crate) struct CaveFile {
    pub(crate) is_bdcff: bool,
    pub(crate) name: String,
    pub(crate) lives: Lives,
    pub(crate) caves: Vec<Entry>,
    /// The lines that every cave depends on.
    preamble: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lives {
    pub(crate) start: u32,
    pub(crate) most: u32,
    /// Points for each extra life; none at 0.
    pub(crate) bonus_every: u32,
}

/// One cave of a file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Entry {
    pub(crate) name: String,
    /// A line of advice or story, shown before it starts.
    pub(crate) remark: String,
    pub(crate) plan: Plan,
    /// What it uses that the engine lacks. Such a cave is never played.
    pub(crate) missing: Vec<String>,
    /// For dirt and for walls.
    pub(crate) colors: Option<[[u8; 3]; 2]>,
    pub(crate) life_on_entering: bool,
    pub(crate) life_on_winning: bool,
    pub(crate) replays: Vec<Replay>,
    /// Its own lines, without the replays.
    source: String,
}

#[derive(Debug, Clone)]
pub(crate) struct Replay {
    pub(crate) level: u32,
    pub(crate) seed: u32,
    pub(crate) route: Route,
    pub(crate) success: bool,
    pub(crate) score: Option<i64>,
    /// Of the cave as built; 0 is not checked.
    pub(crate) checksum: u32,
}

impl Replay {
    fn new(route: Route) -> Self {
        Self { level: 1, seed: 0, route, success: true, score: None, checksum: 0 }
    }

    /// The cave after this replay, and whether all went as it claims.
    pub(crate) fn check(&self, plan: &Plan) -> (Cave, bool) {
        let mut cave = plan.build(self.level, self.seed);
        let same_cave = self.checksum == 0 || self.checksum == cave.grid.checksum();
        cave.run(&self.route);
        let same_end = cave.won() == self.success && self.score.is_none_or(|s| s == cave.score);
        (cave, same_cave && same_end)
    }
}

impl CaveFile {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(InputError::new("a cave file holds at most 16 MB"));
        }
        Self::parse(&decode_text(bytes))
    }

    pub(crate) fn parse(text: &str) -> Result<Self, InputError> {
        if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
            return Err(InputError::at(
                MAX_LINES + 1,
                format!("a file has at most {MAX_LINES} lines"),
            ));
        }
        if bdcff::recognises(text) { bdcff::read(text) } else { text::read(text) }
    }

    /// Cave `number`, counted from 1, if it can be played.
    pub(crate) fn playable(&self, number: u32) -> Result<&Entry, InputError> {
        let entry = self.caves.get((number as usize).wrapping_sub(1)).ok_or_else(|| {
            InputError::new(format!("there is no cave {number}; the last is {}", self.caves.len()))
        })?;
        match entry.missing.join(", ") {
            missing if missing.is_empty() => Ok(entry),
            missing => Err(InputError::new(format!(
                "cave {number} uses what Rock Fall lacks: {}",
                printable(&missing)
            ))),
        }
    }

    /// All the text that its caves are built from.
    pub(crate) fn content(&self) -> impl Iterator<Item = &str> {
        [&*self.preamble].into_iter().chain(self.caves.iter().map(|entry| &*entry.source))
    }

    /// A file that holds this one cave, for a record to carry.
    pub(crate) fn extract(&self, entry: &Entry) -> String {
        format!("{}{}", self.preamble, entry.source)
    }
}

fn too_many_caves(line: usize) -> InputError {
    InputError::at(line, format!("a file holds at most {MAX_CAVES} caves"))
}

#[cfg(test)]
mod tests;

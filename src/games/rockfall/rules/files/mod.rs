//! Cave files: plain text maps for the basic rules, and BDCFF for the classic ones. Binary sets and
//! codes become one of those as they come in.

mod bdcff;
mod binaries;
mod cave_text;
pub(crate) mod code;
mod colors;
mod commands;
mod dialects;
mod drawing;
mod gds;
mod keys;
mod notes;
mod presets;
mod properties;
mod prose;
mod sections;
mod text;
mod text_size;
mod value_reader;
mod value_ref;
mod warnings;
mod writer;

use std::sync::Arc;

use super::cave::{Blueprint, Cave, CaveRoute, Compat, Element, MAX_CAVES};
use crate::console::{ByteSize, InputError, at_once, decode_text_in_slices, printable, require};

pub(crate) use binaries::import;
pub(crate) use cave_text::CaveText;
pub(crate) use colors::MOODS;
pub(crate) use notes::{DRAFT_HEADING, SEAL};
pub(crate) use properties::PROPERTIES;
pub(crate) use prose::Prose;
pub(crate) use text::map_rows;
pub(crate) use text_size::{MAX_FILE_BYTES, MAX_LINES, TextSize};
pub(crate) use value_ref::ValueRef;
pub(crate) use writer::{Bdcff, Reader};

/// Looking at a line takes so much effort, apart from its length.
const LINE_EFFORT: usize = 20;
/// Reading or writing a line with a key and its values takes so much.
const ENTRY_EFFORT: usize = 150;
pub(crate) const MAX_SIDE: i32 = 256;

#[derive(Debug, Clone)]
pub(crate) struct CaveFile {
    pub(crate) is_bdcff: bool,
    pub(crate) name: Prose,
    /// A copy keeps these comments, sections and lines, such as `Author=`.
    pub(crate) notes: Vec<String>,
    pub(crate) lives: Lives,
    pub(crate) caves: Vec<CaveDef>,
    /// Every cave of the file depends on these lines.
    preamble: Arc<str>,
    /// The file was read from so much text.
    text_bytes: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lives {
    pub(crate) start: u32,
    pub(crate) most: u32,
    /// Each so many points earn a life, unless this is 0.
    pub(crate) bonus_every: u32,
}

impl Lives {
    /// No game has more lives than this.
    pub(crate) const LIMIT: u32 = 99;
    /// A cabinet's credit buys at least so many.
    pub(crate) const FOR_A_CREDIT: u32 = 3;
    /// A game that begins with these counts no lives.
    pub(crate) const NONE: Self = Self { start: 0, most: 0, bonus_every: 0 };
    pub(crate) const USUAL: Self = Self { start: 3, most: 9, bonus_every: 500 };

    pub(crate) fn starting_with(self, start: u32) -> Self {
        Self { start, most: self.most.max(start), ..self }
    }

    pub(crate) fn for_a_credit(self) -> Self {
        self.starting_with(self.start.max(Self::FOR_A_CREDIT))
    }
}

/// The definition of one cave in a file.
#[derive(Debug, Clone)]
pub(crate) struct CaveDef {
    pub(crate) name: Prose,
    /// A line of advice or story, shown before it starts.
    pub(crate) remark: Prose,
    pub(crate) blueprint: Blueprint,
    /// The cave uses these things that the engine lacks. With any, it is never played.
    pub(crate) missing: Vec<String>,
    /// Each warning says why the cave cannot be won, or may not be as it was meant.
    pub(crate) warnings: Vec<String>,
    /// A copy keeps these comments, sections and lines, such as `Author=`.
    pub(crate) notes: Vec<String>,
    /// Each of these comments has the place of the object that it stands before.
    pub(crate) drawing_notes: Vec<(usize, String)>,
    /// A cave that has come as a code may bring this.
    pub(crate) time_to_beat: Option<TimeToBeat>,
    pub(crate) looks: Looks,
    /// The values of the cave's `Colors` line.
    pub(crate) palette: Prose,
    pub(crate) life_on_entering: bool,
    pub(crate) life_on_winning: bool,
    pub(crate) replays: Vec<CaveReplay>,
    /// The cave was read from these lines, which leave out the replays.
    pub(crate) source: Arc<str>,
    /// The cave's text has this size with its replays and comments, as it was read or as the editor writes it.
    pub(crate) text_size: TextSize,
}

impl Default for CaveDef {
    fn default() -> Self {
        Self {
            name: Prose::default(),
            remark: Prose::default(),
            blueprint: Blueprint::default(),
            missing: Vec::new(),
            warnings: Vec::new(),
            notes: Vec::new(),
            drawing_notes: Vec::new(),
            time_to_beat: None,
            looks: Looks { expanding_wall: Element::Wall, ..Looks::HONEST },
            palette: Prose::default(),
            life_on_entering: false,
            life_on_winning: true,
            replays: Vec::new(),
            source: Arc::default(),
            text_size: TextSize::default(),
        }
    }
}

impl ByteSize for CaveDef {
    fn byte_size(&self) -> usize {
        self.text_size.bytes
    }
}

impl CaveDef {
    /// Returns the colours for dirt and for walls.
    pub(crate) fn colors(&self) -> Option<[[u8; 3]; 2]> {
        colors::read(self.palette.shown())
    }

    /// Returns the first replay that wins on this level.
    pub(crate) fn win_on(&self, level: u32) -> Option<&CaveReplay> {
        self.replays.iter().find(|replay| replay.success && replay.level == level)
    }

    /// Returns the first such replay that one person can play, who steers one digger at a time.
    pub(crate) fn solo_win_on(&self, level: u32) -> Option<&CaveReplay> {
        self.replays.iter().find(|it| it.success && it.level == level && !it.route.takes_two())
    }

    /// Returns the cave's properties alone, which are cheap to copy.
    pub(crate) fn without_drawing(&self) -> Self {
        let physics = self.blueprint.physics.clone();
        let blueprint =
            Blueprint { map: None, objects: Default::default(), physics, ..self.blueprint };
        let Self { looks, life_on_entering, life_on_winning, .. } = *self;
        Self { blueprint, looks, life_on_entering, life_on_winning, ..Self::default() }
    }

    /// Returns a file that holds this cave alone, with its replays.
    pub(crate) fn to_bdcff(&self) -> String {
        at_once(self.to_bdcff_for(Reader::Quarterbox))
    }

    pub(crate) async fn to_bdcff_for(&self, reader: Reader) -> String {
        self.in_a_set_named(self.name.whole(), reader).await
    }

    pub(crate) async fn in_a_set_named(&self, name: &str, reader: Reader) -> String {
        let (caves, mut text) = (vec![self], String::new());
        Bdcff { name, notes: &[], lives: Lives::USUAL, caves, reader }.append_to(&mut text).await;
        text
    }
}

/// Returns the value of the last `Author=` among these notes.
pub(crate) fn author_in(notes: &[String]) -> Option<&str> {
    let pairs = notes.iter().filter_map(|note| note.split_once('='));
    let author = pairs.rev().find(|(key, _)| key.trim().eq_ignore_ascii_case("Author"));
    author.map(|(_, name)| name.trim()).filter(|name| !name.is_empty())
}

/// The maker of a cave has won it in this time, from hatching.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TimeToBeat {
    pub(crate) level: u32,
    pub(crate) millis: u64,
}

impl std::fmt::Display for TimeToBeat {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.level {
            1 => write!(f, "Time to beat: {}.", seconds(self.millis)),
            level => write!(f, "Time to beat on level {level}: {}.", seconds(self.millis)),
        }
    }
}

/// Returns a time as `41.3 s`.
pub(crate) fn seconds(millis: u64) -> String {
    format!("{}.{} s", millis / 1000, millis / 100 % 10)
}

/// What a cave draws three kinds of element as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Looks {
    pub(crate) dirt: Element,
    /// Any expanding wall stands for each one's own picture.
    pub(crate) expanding_wall: Element,
    pub(crate) mould: Element,
}

impl Looks {
    pub(crate) const HONEST: Self =
        Self { dirt: Element::Dirt, expanding_wall: Element::SpreadingWall, mould: Element::Mould };
}

#[derive(Debug, Clone)]
pub(crate) struct CaveReplay {
    pub(crate) notes: Vec<String>,
    pub(crate) level: u32,
    pub(crate) seed: u32,
    pub(crate) route: CaveRoute,
    pub(crate) success: bool,
    pub(crate) score: Option<i64>,
    /// The cave as built must have this checksum, unless it is 0.
    pub(crate) checksum: u32,
}

impl CaveReplay {
    /// Returns a win on level 1 that claims no score.
    fn new(route: CaveRoute) -> Self {
        Self {
            notes: Vec::new(),
            level: 1,
            seed: 0,
            route,
            success: true,
            score: None,
            checksum: 0,
        }
    }

    /// Returns the replay of a route that has led to `end`, from a cave with this checksum.
    pub(crate) fn of_win(
        level: u32,
        seed: u32,
        checksum: u32,
        route: CaveRoute,
        end: &Cave,
    ) -> Self {
        Self { level, seed, checksum, score: Some(end.score), ..Self::new(route) }
    }

    /// Plays a winning route, and returns it as a replay.
    pub(crate) fn played(blueprint: &Blueprint, level: u32, seed: u32, route: CaveRoute) -> Self {
        let mut cave = blueprint.build(level, seed);
        let checksum = cave.checksum();
        cave.run(&route);
        Self::of_win(level, seed, checksum, route, &cave)
    }

    /// Returns the cave after this replay, and whether all went as the replay claims.
    pub(crate) fn check(&self, blueprint: &Blueprint) -> (Cave, bool) {
        at_once(self.check_in_slices(blueprint))
    }

    pub(crate) async fn check_in_slices(&self, blueprint: &Blueprint) -> (Cave, bool) {
        let mut cave = blueprint.build_in_slices(self.level, self.seed).await;
        let same_cave = self.checksum == 0 || self.checksum == cave.checksum();
        cave.run_in_slices(&self.route).await;
        let same_end = cave.won() == self.success && self.score.is_none_or(|s| s == cave.score);
        (cave, same_cave && same_end)
    }
}

impl ByteSize for CaveFile {
    fn byte_size(&self) -> usize {
        self.text_bytes
    }
}

impl CaveFile {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, InputError> {
        at_once(Self::read_as(bytes, Compat::NONE))
    }

    pub(crate) async fn read_as(bytes: &[u8], compat: Compat) -> Result<Self, InputError> {
        if bytes.len() > MAX_FILE_BYTES {
            let cause = format!("a cave file holds at most {} MB", MAX_FILE_BYTES >> 20);
            return Err(InputError::new(cause));
        }
        Self::parse_as(&decode_text_in_slices(bytes).await, compat).await
    }

    pub(crate) fn parse(text: &str) -> Result<Self, InputError> {
        at_once(Self::parse_as(text, Compat::NONE))
    }

    pub(crate) async fn parse_as(text: &str, compat: Compat) -> Result<Self, InputError> {
        if TextSize::of(text).await.lines > MAX_LINES {
            let cause = format!("a file has at most {MAX_LINES} lines");
            return Err(InputError::at(MAX_LINES + 1, cause));
        }
        match bdcff::recognises(text, compat).await {
            true => bdcff::read(text, compat).await,
            false => text::read(text).await,
        }
    }

    /// Returns cave `number`, counted from 1, if it can be played.
    pub(crate) fn playable(&self, number: u32) -> Result<&CaveDef, InputError> {
        let def = self.caves.get((number as usize).wrapping_sub(1)).ok_or_else(|| {
            InputError::new(format!("there is no cave {number}; the last is {}", self.caves.len()))
        })?;
        let lacks = || printable(&def.missing.join(", "));
        let error =
            || InputError::new(format!("cave {number} uses what Rock Fall lacks: {}", lacks()));
        if def.missing.is_empty() { Ok(def) } else { Err(error()) }
    }

    /// Writes the file anew. A cave that cannot be played cannot be written.
    pub(crate) fn to_bdcff(&self) -> Result<String, InputError> {
        require(self.is_bdcff, "it holds text maps, whose basic rules BDCFF cannot express")?;
        let caves = (1..=self.caves.len() as u32)
            .map(|number| self.playable(number))
            .collect::<Result<_, _>>()?;
        let (name, notes, lives, reader) =
            (self.name.whole(), &self.notes, self.lives, Reader::Anyone);
        let mut text = String::new();
        at_once(Bdcff { name, notes, lives, caves, reader }.append_to(&mut text));
        Ok(text)
    }

    pub(crate) fn author(&self) -> Option<&str> {
        let author = author_in(&self.notes).or_else(|| author_in(&self.caves.first()?.notes));
        author.map(prose::beginning)
    }

    /// Yields all the text that the caves are built from.
    pub(crate) fn content(&self) -> impl Iterator<Item = &str> {
        [&*self.preamble].into_iter().chain(self.caves.iter().map(|def| &*def.source))
    }

    /// Returns a file that holds this one cave, for a record to carry.
    pub(crate) fn extract(&self, def: &CaveDef) -> CaveText {
        CaveText { preamble: Arc::clone(&self.preamble), cave: Arc::clone(&def.source) }
    }
}

fn too_many_caves(line: usize) -> InputError {
    InputError::at(line, format!("a file holds at most {MAX_CAVES} caves"))
}

#[cfg(test)]
mod tests;

//! A set of caves, and the file that it is saved as.

use std::sync::Arc;

use super::set_notes::SetNotes;
use crate::console::{
    ByteSize, FileStamp, InputError, Point, SharedValue, at_once, decode_text_in_slices,
    fingerprint_in_slices,
};
use crate::games::rockfall::rules::{
    Bdcff, Blueprint, CERTAIN, CaveDef, CaveFile, Element, Grid, LEVELS, Laws, Lives, Looks, Prose,
    Reader, SEAL, TextSize,
};

/// A file's heading, its map codes and its seal take up at most this much.
const FRAME: TextSize = TextSize { bytes: 4096, lines: 100 };

#[derive(Clone)]
pub(super) struct CaveSet {
    pub(super) name: Prose,
    pub(super) notes: SharedValue<SetNotes>,
    lives: Lives,
    /// A set has at least one cave.
    pub(super) caves: Vec<SharedValue<CaveDef>>,
    /// The set was last saved as this file.
    pub(super) home: Option<FileStamp>,
    /// That file holds this set, if we know what it holds.
    pub(super) as_saved: Option<Arc<Self>>,
}

/// Notes a cave's size in a file, so that a set knows its own without being written.
pub(super) async fn measured(cave: CaveDef) -> SharedValue<CaveDef> {
    let text_size = TextSize::of(&cave.in_a_set_named("", Reader::Anyone).await).await;
    SharedValue::new(CaveDef { text_size, ..cave })
}

pub(super) fn new_cave(number: usize) -> SharedValue<CaveDef> {
    at_once(measured(blank_cave(number)))
}

pub(super) fn blank_cave(number: usize) -> CaveDef {
    let mut grid = Grid::filled(40, 22, Element::Steel);
    grid.area().inset(1).points().for_each(|at| grid.set(at, Element::Dirt));
    grid.set(Point::new(2, 2), Element::Entrance);
    let mut blueprint = Blueprint::default();
    blueprint.set_map(&grid);
    let physics = &mut blueprint.physics;
    (physics.quota, physics.time) = ([0; LEVELS], Some([150; LEVELS]));
    (physics.frame_time, physics.hatching_steps) = ([150, 135, 120, 105, 90], [8; LEVELS]);
    (physics.diamond_value, physics.push_chance[0]) = ([10, 20], CERTAIN / 2);
    CaveDef {
        name: format!("Cave {number}").into(),
        blueprint,
        looks: Looks::HONEST,
        ..CaveDef::default()
    }
}

pub(super) fn is_blank(cave: &CaveDef) -> bool {
    let name = cave.name.shown().strip_prefix("Cave ");
    // These checks spare a cave that is slow to write.
    let is_bare = cave.blueprint.objects.is_empty()
        && cave.replays.is_empty()
        && cave.notes.is_empty()
        && cave.drawing_notes.is_empty()
        && cave.remark.is_empty()
        && cave.palette.is_empty();
    let number = name.filter(|_| is_bare).and_then(|number| number.parse().ok());
    number.is_some_and(|number| cave.to_bdcff() == blank_cave(number).to_bdcff())
}

/// Returns a cave as the editor keeps it. A bare demo gets its score now, or each draft would play it.
pub(super) async fn copy_of(def: &CaveDef) -> SharedValue<CaveDef> {
    let mut copy = with_classic_rules(def);
    for replay in copy.replays.iter_mut().filter(|replay| replay.score.is_none()) {
        replay.score = Some(replay.check_in_slices(&copy.blueprint).await.0.score);
    }
    measured(copy).await
}

/// BDCFF has no basic rules, so a text map keeps its layout, its quota and its clock.
fn with_classic_rules(def: &CaveDef) -> CaveDef {
    let old = &def.blueprint.physics;
    if old.laws != Laws::BASIC {
        return def.clone();
    }
    let mut copy = CaveDef { name: def.name.clone(), ..blank_cave(1) };
    let mut grid = def.blueprint.build(1, 0).grid;
    for at in grid.area().points() {
        if grid.get(at).is_start() {
            grid.set(at, Element::Entrance);
        }
    }
    copy.blueprint.set_map(&grid);
    let new = &mut copy.blueprint.physics;
    (new.quota, new.time) = (old.quota, old.time.or(Some([999; LEVELS])));
    copy
}

impl CaveSet {
    pub(super) fn blank() -> Self {
        let (name, caves) = ("My Caves".into(), vec![new_cave(1)]);
        Self {
            name,
            notes: SharedValue::default(),
            lives: Lives::USUAL,
            caves,
            home: None,
            as_saved: None,
        }
    }

    pub(super) async fn of(file: &CaveFile, home: Option<FileStamp>) -> Result<Self, InputError> {
        let mut caves = Vec::new();
        for number in 1..=file.caves.len() as u32 {
            caves.push(copy_of(file.playable(number)?).await);
        }
        let name = if file.name.is_empty() { Self::blank().name } else { file.name.clone() };
        let lives = if file.is_bdcff { file.lives } else { Lives::USUAL };
        let mut set = Self {
            name,
            notes: SetNotes::of(file.notes.clone()),
            lives,
            caves,
            home,
            as_saved: None,
        };
        if let Some(stamp) = &set.home
            && stamp.fingerprint == fingerprint_in_slices([set.sealed().await.as_bytes()]).await
        {
            set.as_saved = Some(set.snapshot());
        }
        Ok(set)
    }

    /// Returns a copy that keeps no earlier set alive.
    pub(super) fn snapshot(&self) -> Arc<Self> {
        Arc::new(Self { as_saved: None, ..self.clone() })
    }

    /// False if the set's file and its draft would be refused when they are opened.
    pub(super) fn fits_a_file(&self) -> bool {
        let name = TextSize { bytes: self.name.whole().len(), lines: 1 };
        let caves = self.caves.iter().map(|cave| cave.text_size);
        caves.chain([FRAME, name, self.notes.size]).sum::<TextSize>().fits_a_file()
    }

    pub(super) async fn append_to(&self, text: &mut String, reader: Reader) {
        let caves = self.caves.iter().map(|cave| &**cave).collect();
        let file = Bdcff {
            name: self.name.whole(),
            notes: &self.notes.lines,
            lives: self.lives,
            caves,
            reader,
        };
        file.append_to(text).await;
    }

    /// Returns the text of a file.
    pub(super) async fn sealed(&self) -> String {
        let mut text = String::new();
        self.append_to(&mut text, Reader::Anyone).await;
        let seal = fingerprint_in_slices([text.as_bytes()]).await;
        text + &format!("{SEAL}{seal:016x}\n")
    }

    /// Returns true if the set is in its file, or has not been begun.
    pub(super) async fn is_saved(&self) -> bool {
        match (&self.home, &self.as_saved) {
            (Some(_), Some(saved)) => self.is_like(saved).await,
            (Some(_), None) => false,
            (None, _) => self.is_like(&Self::blank()).await,
        }
    }

    async fn is_like(&self, other: &Self) -> bool {
        let text = async |cave: &CaveDef| cave.to_bdcff_for(Reader::Anyone).await;
        for (own, other) in self.caves.iter().zip(&other.caves) {
            if !own.is(other) && text(own).await != text(other).await {
                return false;
            }
        }
        (&self.name, &*self.notes, self.lives, self.caves.len())
            == (&other.name, &*other.notes, other.lives, other.caves.len())
    }
}

/// The size takes in the set as it was saved, which is compared with this one.
impl ByteSize for CaveSet {
    fn byte_size(&self) -> usize {
        let caves: usize = self.caves.iter().map(|cave| cave.byte_size()).sum();
        let saved = self.as_saved.as_ref().map_or(0, |saved| saved.byte_size());
        self.name.whole().len() + self.notes.byte_size() + caves + saved
    }
}

/// Returns the stamp of a file, if that is still as the editor saved it.
pub(super) async fn stamp_of(name: &str, bytes: &[u8]) -> Option<FileStamp> {
    let text = decode_text_in_slices(bytes).await;
    let (content, last_line) = text.trim_end().rsplit_once('\n')?;
    let seal = u64::from_str_radix(last_line.strip_prefix(SEAL)?, 16).ok()?;
    let is_whole = seal == fingerprint_in_slices([content.as_bytes(), b"\n"]).await;
    let fingerprint = fingerprint_in_slices([bytes]).await;
    is_whole.then(|| FileStamp { name: name.to_owned(), fingerprint })
}

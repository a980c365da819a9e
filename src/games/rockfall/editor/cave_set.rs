//! A set of caves, and the file that it is saved as.

use std::rc::Rc;

use crate::console::{FileStamp, InputError, Point, decode_text, fingerprint};
use crate::games::rockfall::rules::{
    Bdcff, Blueprint, CERTAIN, CaveDef, CaveFile, Element, Grid, LEVELS, Laws, Lives, Looks,
    Reader, SEAL, author_in,
};

#[derive(Clone)]
pub(super) struct CaveSet {
    pub(super) name: String,
    pub(super) notes: Vec<String>,
    lives: Lives,
    /// A set has at least one cave.
    pub(super) caves: Vec<Rc<CaveDef>>,
    /// The set was last saved as this file.
    pub(super) home: Option<FileStamp>,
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
        name: format!("Cave {number}"),
        blueprint,
        looks: Looks::HONEST,
        ..CaveDef::default()
    }
}

pub(super) fn is_blank(cave: &CaveDef) -> bool {
    let name = cave.name.strip_prefix("Cave ");
    let number = name.and_then(|number| number.parse().ok());
    number.is_some_and(|number| cave.to_bdcff() == blank_cave(number).to_bdcff())
}

/// BDCFF has no basic rules, so a text map keeps its layout, its quota and its clock.
pub(super) fn copy_of(def: &CaveDef) -> CaveDef {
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
        let (name, caves) = ("My Caves".to_owned(), vec![Rc::new(blank_cave(1))]);
        Self { name, notes: Vec::new(), lives: Lives::USUAL, caves, home: None }
    }

    pub(super) fn of(file: &CaveFile, home: Option<FileStamp>) -> Result<Self, InputError> {
        let copy = |number| file.playable(number).map(|def| Rc::new(copy_of(def)));
        let caves = (1..=file.caves.len() as u32).map(copy).collect::<Result<_, _>>()?;
        let name = if file.name.is_empty() { Self::blank().name } else { file.name.clone() };
        let lives = if file.is_bdcff { file.lives } else { Lives::USUAL };
        Ok(Self { name, notes: file.notes.clone(), lives, caves, home })
    }

    pub(super) fn author(&self) -> &str {
        author_in(&self.notes).unwrap_or_default()
    }

    pub(super) fn set_author(&mut self, name: &str) {
        self.notes.retain(|note| author_in(std::slice::from_ref(note)).is_none());
        self.notes.splice(..0, (!name.is_empty()).then(|| format!("Author={name}")));
    }

    fn text_for(&self, reader: Reader) -> String {
        let caves = self.caves.iter().map(Rc::as_ref).collect();
        Bdcff { name: &self.name, notes: &self.notes, lives: self.lives, caves, reader }.to_string()
    }

    /// Returns the text of a draft.
    pub(super) fn text(&self) -> String {
        self.text_for(Reader::Quarterbox)
    }

    /// Returns the text of a file.
    pub(super) fn sealed(&self) -> String {
        let text = self.text_for(Reader::Anyone);
        format!("{text}{SEAL}{:016x}\n", fingerprint(text.bytes()))
    }

    /// Returns true if the set is in its file, or has not been begun.
    pub(super) fn is_saved(&self) -> bool {
        match &self.home {
            Some(stamp) => stamp.fingerprint == fingerprint(self.sealed().bytes()),
            None => self.text() == Self::blank().text(),
        }
    }
}

/// Returns the stamp of a file, if that is still as the editor saved it.
pub(super) fn stamp_of(name: &str, bytes: &[u8]) -> Option<FileStamp> {
    let text = decode_text(bytes);
    let (content, seal) = text.rsplit_once(SEAL)?;
    let is_whole = u64::from_str_radix(seal.trim_end(), 16) == Ok(fingerprint(content.bytes()));
    let fingerprint = fingerprint(bytes.iter().copied());
    is_whole.then(|| FileStamp { name: name.to_owned(), fingerprint })
}

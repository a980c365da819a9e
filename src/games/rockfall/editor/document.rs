//! The set of caves being edited, with its undo, and the draft and the file that it is kept as.

use std::rc::Rc;

use crate::console::{
    History, InputError, Manuscript, Point, Rect, Stamp, Words, decode_text, fingerprint, require,
};
use crate::games::rockfall::cave::{CERTAIN, Element, Grid, LEVELS, Laws, Plan};
use crate::games::rockfall::files::{Bdcff, CaveFile, Entry, Lives, Looks};

pub(super) const MOST_CAVES: usize = 100;
const MOST_UNDOS: usize = 200;
const DRAFT: &str = "; quarterbox draft";
const DRAFT_VERSION: u32 = 1;
/// It ends a file that the editor has saved, and is followed by the fingerprint of all before it.
const SEAL: &str = "; Made with Quarterbox's editor, ";

#[derive(Clone)]
pub(super) struct Set {
    pub(super) name: String,
    notes: Vec<String>,
    lives: Lives,
    /// Never empty.
    pub(super) caves: Vec<Rc<Entry>>,
    /// The file that it was last saved as.
    home: Option<Stamp>,
    /// The cave in which the change that led here was made.
    changed: usize,
}

pub(super) fn blank_cave(number: usize) -> Entry {
    let mut grid = Grid::filled(40, 22, Element::Steel);
    grid.area().inset(1).points().for_each(|at| grid.set(at, Element::Dirt));
    grid.set(Point::new(2, 2), Element::Entrance);
    let mut plan = Plan { map: Some(grid.rows()), ..Plan::default() };
    let physics = &mut plan.physics;
    (physics.quota, physics.time) = ([0; LEVELS], Some([150; LEVELS]));
    (physics.frame_time, physics.hatching_steps) = ([150, 135, 120, 105, 90], [8; LEVELS]);
    (physics.diamond_value, physics.push_chance[0]) = ([10, 20], CERTAIN / 2);
    Entry { name: format!("Cave {number}"), plan, looks: Looks::HONEST, ..Entry::default() }
}

/// BDCFF has no basic rules, so a text map keeps its layout, its quota and its clock.
pub(super) fn copy_of(entry: &Entry) -> Entry {
    let old = &entry.plan.physics;
    if old.laws != Laws::BASIC {
        return entry.clone();
    }
    let mut copy = Entry { name: entry.name.clone(), ..blank_cave(1) };
    let mut rows = entry.plan.build(1, 0).grid.rows();
    rows.iter_mut()
        .flatten()
        .filter(|cell| cell.is_start())
        .for_each(|cell| *cell = Element::Entrance);
    (copy.plan.size, copy.plan.map) = (entry.plan.size, Some(rows));
    (copy.plan.physics.quota, copy.plan.physics.time) =
        (old.quota, old.time.or(Some([999; LEVELS])));
    copy
}

impl Set {
    pub(super) fn blank() -> Self {
        Self {
            name: "My Caves".to_owned(),
            notes: Vec::new(),
            lives: Lives::USUAL,
            caves: vec![Rc::new(blank_cave(1))],
            home: None,
            changed: 0,
        }
    }

    pub(super) fn of(file: &CaveFile, home: Option<Stamp>) -> Result<Self, InputError> {
        require(
            file.caves.len() <= MOST_CAVES,
            &format!("the editor holds at most {MOST_CAVES} caves"),
        )?;
        let caves = (1..=file.caves.len() as u32)
            .map(|number| Ok(Rc::new(copy_of(file.playable(number)?))));
        let name = if file.name.is_empty() { Self::blank().name } else { file.name.clone() };
        let lives = if file.is_bdcff { file.lives } else { Lives::USUAL };
        Ok(Self {
            name,
            notes: file.notes.clone(),
            lives,
            caves: caves.collect::<Result<_, InputError>>()?,
            home,
            changed: 0,
        })
    }

    fn text(&self) -> String {
        let caves = self.caves.iter().map(Rc::as_ref).collect();
        Bdcff { name: &self.name, notes: &self.notes, lives: self.lives, caves }.to_string()
    }

    fn sealed(&self) -> String {
        let text = self.text();
        format!("{text}{SEAL}{:016x}\n", fingerprint(text.bytes()))
    }
}

/// Only for a file that is as the editor saved it.
pub(super) fn stamp_of(name: &str, bytes: &[u8]) -> Option<Stamp> {
    let text = decode_text(bytes);
    let (content, seal) = text.rsplit_once(SEAL)?;
    let is_whole = u64::from_str_radix(seal.trim_end(), 16) == Ok(fingerprint(content.bytes()));
    is_whole
        .then(|| Stamp { name: name.to_owned(), fingerprint: fingerprint(bytes.iter().copied()) })
}

pub(super) struct Document {
    history: History<Set>,
    /// Of the cave on the screen, from 0.
    place: usize,
    pub(super) level: u32,
    /// It has changed since its draft was last taken.
    is_stale: bool,
}

impl Document {
    pub(super) fn open(draft: Option<&str>) -> Result<Self, InputError> {
        let fresh =
            |set, place| Self { history: History::new(set), place, level: 1, is_stale: false };
        let Some(draft) = draft else { return Ok(fresh(Set::blank(), 0)) };
        let heading = draft.lines().next().and_then(|line| line.strip_prefix(DRAFT));
        let mut words = Words::new(heading.ok_or_else(|| InputError::at(1, "this is no draft"))?);
        require(words.parse::<u32>()? <= DRAFT_VERSION, "it is from a newer version")?;
        let place = words.parse()?;
        let home = words
            .parse()
            .ok()
            .map(|fingerprint| Stamp { fingerprint, name: words.rest().to_owned() });
        Ok(fresh(Set::of(&CaveFile::parse(draft)?, home)?, place))
    }

    pub(super) fn take_draft(&mut self) -> Option<String> {
        if !self.is_stale {
            return None;
        }
        self.is_stale = false;
        let home = |stamp: &Stamp| format!(" {} {}", stamp.fingerprint, stamp.name);
        let heading = format!(
            "{DRAFT} {DRAFT_VERSION} {}{}",
            self.place(),
            self.set().home.as_ref().map_or(String::new(), home)
        );
        Some(format!("{heading}\n{}", self.set().text()))
    }

    pub(super) fn manuscript(&self) -> Manuscript {
        Manuscript {
            title: self.set().name.clone(),
            text: self.set().sealed(),
            replaces: self.set().home.clone(),
        }
    }

    /// Every state that could be undone to, and had the same home, moves with it.
    pub(super) fn move_home(&mut self, stamp: &Stamp) {
        let old = self.set().home.clone();
        self.history
            .states_mut()
            .filter(|set| set.home == old)
            .for_each(|set| set.home = Some(stamp.clone()));
        self.is_stale = true;
    }

    /// Nothing would be lost with it: it is in its file, or has not been begun.
    pub(super) fn is_saved(&self) -> bool {
        match &self.set().home {
            Some(stamp) => stamp.fingerprint == fingerprint(self.set().sealed().bytes()),
            None => self.set().text() == Set::blank().text(),
        }
    }

    pub(super) fn set(&self) -> &Set {
        self.history.present()
    }

    pub(super) fn place(&self) -> usize {
        self.place.min(self.set().caves.len() - 1)
    }

    pub(super) fn go_to(&mut self, place: usize) {
        (self.place, self.is_stale) = (place, true);
    }

    pub(super) fn cave(&self) -> &Rc<Entry> {
        &self.set().caves[self.place()]
    }

    pub(super) fn grid(&self) -> Grid {
        self.cave().plan.build(self.level, 0).grid
    }

    /// Another set in its place, with an undo of its own.
    pub(super) fn replace(&mut self, set: Set) {
        *self = Self { history: History::new(set), place: 0, level: 1, is_stale: true };
    }

    pub(super) fn change_set(&mut self, change: impl FnOnce(&mut Set)) {
        let mut set = Set { changed: self.place(), ..self.set().clone() };
        change(&mut set);
        self.history.push(set);
        self.history.forget_beyond(MOST_UNDOS);
        self.is_stale = true;
    }

    /// For what has no bearing on play, so that the replays still hold.
    pub(super) fn annotate(&mut self, change: impl FnOnce(&mut Entry)) {
        let place = self.place();
        self.change_set(|set| change(Rc::make_mut(&mut set.caves[place])));
    }

    pub(super) fn change_cave(&mut self, change: impl FnOnce(&mut Entry)) {
        self.annotate(|entry| {
            entry.replays.clear();
            change(entry);
        });
    }

    /// It becomes the map of all five levels, in the place of any drawing commands.
    pub(super) fn paint(&mut self, grid: &Grid) {
        self.change_cave(|Entry { plan, .. }| {
            let size = Point::new(grid.width, grid.height);
            plan.visible = plan.visible.filter(|_| size == plan.size);
            (plan.size, plan.map, plan.objects) = (size, Some(grid.rows()), Vec::new());
        });
    }

    /// The right and the bottom edge move, and what comes free is dirt.
    pub(super) fn resize(&mut self, size: Point) {
        let (old, mut new) = (self.grid(), Grid::filled(size.x, size.y, Element::Steel));
        let kept = Rect::new(0, 0, old.width - 1, old.height - 1);
        for at in Rect::new(0, 0, size.x - 1, size.y - 1)
            .points()
            .filter(|at| kept.contains(*at) || at.x.min(at.y) > 0)
        {
            new.set(at, if kept.contains(at) { old.get(at) } else { Element::Dirt });
        }
        self.paint(&new);
    }

    /// Both go to the cave in which something changes. False if there is nothing to undo.
    pub(super) fn undo(&mut self) -> bool {
        let changed = self.set().changed;
        let has_undone = self.history.undo();
        self.go_to(if has_undone { changed } else { self.place });
        has_undone
    }

    pub(super) fn redo(&mut self) -> bool {
        let has_redone = self.history.redo();
        self.go_to(if has_redone { self.set().changed } else { self.place });
        has_redone
    }
}

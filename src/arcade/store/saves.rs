//! Unfinished games, each in a slot.
//!
//! `SLOT.txt` is a record with only the latest moves. Earlier ones lie beside it in parts that are
//! written once, so a checkpoint costs the same however long the game. So does a copy of its file
//! of levels. Those files have a key in their names, which no other game or copy of the program has.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::{Files, Unwritten};
use crate::arcade::stored::{Beside, MAX_RECORD_BYTES, Record, Transcript};
use crate::console::{Cartridge, InputError, require, scatter};

pub(super) const FOLDER: &str = "unfinished";
/// The latest moves become a part once they take up this much.
const PART_BYTES: usize = 16 << 10;
/// Several times what any header takes.
const HEADER_BYTES: usize = 4 << 10;
const LEVELS: &str = "levels";

/// What has happened in the game under way since its last checkpoint.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    /// It starts with the game's id, and has no dot.
    pub(crate) slot: String,
    /// Its moves are only those from `first_move` on.
    pub(crate) record: Record,
    pub(crate) first_move: usize,
    pub(crate) file: Option<Arc<[u8]>>,
    pub(crate) origin: Origin,
    /// How many games were begun in this run before it.
    pub(crate) serial: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    New,
    Resumed,
    /// It is not kept.
    Demo,
}

pub(crate) struct Unfinished {
    pub(crate) record: Record,
    /// The user's file of levels that it is playing.
    pub(crate) file: Option<Arc<[u8]>>,
}

fn path(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

fn head_path(slot: &str) -> String {
    path(&format!("{slot}.txt"))
}

/// Version 1 had no key in the name.
fn levels_path(slot: &str, beside: Option<Beside>) -> String {
    path(&(beside.map_or(format!("{slot}."), |beside| beside.prefix(slot)) + LEVELS))
}

/// The parts and levels of all the games that have been in a slot.
fn companions(files: &Files, slot: &str) -> Vec<String> {
    let is_companion = |name: &String| {
        name.starts_with(&format!("{slot}."))
            && (name.ends_with(".moves") || name.ends_with(LEVELS))
    };
    files.list(FOLDER).into_iter().filter(is_companion).collect()
}

pub(super) fn set_aside(files: &mut Files, slot: &str, cause: &str) {
    files.set_aside(&head_path(slot), cause);
    for name in companions(files, slot) {
        files.move_aside(&path(&name));
    }
}

/// Sets a slot's files aside if reading them failed.
fn or_set_aside<T>(files: &mut Files, slot: &str, read: Result<T, InputError>) -> Option<T> {
    read.inspect_err(|error| set_aside(files, slot, &error.to_string())).ok()
}

fn header(files: &mut Files, slot: &str) -> Option<Record> {
    let read = files.beginning(&head_path(slot), HEADER_BYTES)?.and_then(|text| {
        let record = Record::read_header(&text)?;
        require(
            slot.starts_with(record.game.info.id) && !record.over,
            "it is not an unfinished game",
        )?;
        Ok(record)
    });
    or_set_aside(files, slot, read)
}

/// With their slots, oldest first.
pub(super) fn headers(files: &mut Files) -> Vec<(String, Record)> {
    let names = files.list(FOLDER);
    let mut slots: Vec<_> = names.iter().filter_map(|name| name.strip_suffix(".txt")).collect();
    slots.retain(|slot| crate::games::GAMES.iter().any(|game| slot.starts_with(game.info.id)));
    slots.sort_by_cached_key(|slot| files.written_at(&head_path(slot)));
    slots.into_iter().filter_map(|slot| Some((slot.to_owned(), header(files, slot)?))).collect()
}

fn read_whole(files: &mut Files, slot: &str) -> Option<Unfinished> {
    let read = files.text(&head_path(slot), MAX_RECORD_BYTES)?.and_then(|text| {
        let record = Record::read(&text)?;
        let limit = record.game.info.level_files.as_ref().map_or(0, |levels| levels.max_bytes);
        let levels = record.has_file.then(|| files.bytes(&levels_path(slot, record.beside), limit));
        let file = levels.transpose().map_err(|_| InputError::new("its file of levels is gone"))?;
        let gone = || Err(InputError::new("it is gone"));
        let part = |name: &str| files.text(&path(name), MAX_RECORD_BYTES).unwrap_or_else(gone);
        Ok(Unfinished { record: record.gather(slot, part)?, file: file.map(Arc::from) })
    });
    or_set_aside(files, slot, read)
}

/// Tells one state of a game from another.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    seed: u64,
    ticks: u32,
}

impl Stamp {
    fn of(record: &Record) -> Self {
        Self { seed: record.seed, ticks: record.log.ticks }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Stored,
    Changed,
    Ended,
}

/// A game of this run.
struct Save {
    transcript: Transcript,
    file: Option<Arc<[u8]>>,
    state: State,
    /// What may be overwritten in the slot: this game's own past, or a game that has been banked.
    expected: Option<Stamp>,
    /// What has been written beside it, and how many bytes of its moves that holds.
    beside: Option<(Beside, usize)>,
}

impl Save {
    fn unfinished(&self) -> Option<Unfinished> {
        let record = Record::read(&self.transcript.text(None, 0)).ok()?;
        Some(Unfinished { record, file: self.file.clone() })
    }

    /// The head is written last, and what it replaces is removed only after that.
    fn write(&mut self, files: &mut Files, slot: &str, fresh_key: u64) -> Result<(), Unwritten> {
        let (mut beside, mut sealed) =
            self.beside.unwrap_or((Beside { key: fresh_key, parts: 0 }, 0));
        let is_first = self.beside.is_none();
        if let Some(file) = self.file.as_ref().filter(|_| is_first) {
            files.write(&levels_path(slot, Some(beside)), file)?;
        }
        if self.transcript.len() - sealed >= PART_BYTES {
            beside.parts += 1;
            let name = path(&beside.part_name(slot, beside.parts));
            files.write(&name, self.transcript.part(sealed).as_bytes())?;
            sealed = self.transcript.len();
        }
        let named = (self.file.is_some() || beside.parts > 0).then_some(beside);
        files.write(&head_path(slot), self.transcript.text(named, sealed).as_bytes())?;

        (self.state, self.beside) = (State::Stored, Some((beside, sealed)));
        self.expected = Some(Stamp::of(&self.transcript.header));
        if is_first {
            let others = companions(files, slot).into_iter();
            others
                .filter(|name| !name.starts_with(&beside.prefix(slot)))
                .for_each(|name| files.remove(&path(&name)));
        }
        Ok(())
    }

    fn remove(&self, files: &mut Files, slot: &str) {
        if header(files, slot).as_ref().map(Stamp::of).is_none_or(|it| Some(it) == self.expected) {
            files.remove(&head_path(slot));
            companions(files, slot).iter().for_each(|name| files.remove(&path(name)));
        }
    }
}

pub(super) struct Saves {
    slots: BTreeMap<String, Save>,
    /// Games that a new one replaced before they were written.
    replaced: Vec<Record>,
    /// It changes once it has been used, so that a write that is tried again leaves no litter.
    key: u64,
}

impl Saves {
    pub(super) fn new(entropy: u64) -> Self {
        Self { slots: BTreeMap::new(), replaced: Vec::new(), key: entropy }
    }

    pub(super) fn follow(&mut self, checkpoint: &Checkpoint) {
        let Checkpoint { slot, record, first_move, origin, .. } = checkpoint;
        if *origin == Origin::Demo {
            return;
        }
        if *first_move == 0 && !record.log.moves.is_empty() {
            self.begin(checkpoint);
        } else if let Some(save) = self.slots.get_mut(slot).filter(|_| *first_move > 0) {
            save.transcript.extend(record);
            save.state = State::Changed;
        }
    }

    fn begin(&mut self, Checkpoint { slot, record, file, origin, .. }: &Checkpoint) {
        let unwritten = self.slots.remove(slot).filter(|old| old.state != State::Stored);
        let expected = match (&unwritten, origin) {
            (Some(old), _) => old.expected,
            (None, Origin::Resumed) => Some(Stamp::of(record)),
            (None, _) => None,
        };
        let abandoned =
            unwritten.filter(|old| old.state == State::Changed && *origin == Origin::New);
        self.replaced.extend(abandoned.and_then(|old| Some(old.unfinished()?.record)));
        let (transcript, file) = (Transcript::new(record), file.clone());
        let save = Save { transcript, file, state: State::Changed, expected, beside: None };
        self.slots.insert(slot.clone(), save);
    }

    pub(super) fn end(&mut self, slot: &str) {
        if let Some(save) = self.slots.get_mut(slot) {
            save.state = State::Ended;
        }
    }

    pub(super) fn is_behind(&self) -> bool {
        self.slots.values().any(|save| save.state != State::Stored)
    }

    /// The ranked games that the next flush would overwrite: older ones, or another copy's.
    pub(super) fn displaced(&mut self, files: &mut Files) -> Vec<Record> {
        let mut displaced = std::mem::take(&mut self.replaced);
        for (slot, save) in self.slots.iter_mut().filter(|(_, save)| save.state == State::Changed) {
            let stored = header(files, slot);
            let stamp = stored.as_ref().map(Stamp::of);
            let key = stored.as_ref().and_then(|stored| Some(stored.beside?.key));
            let has_own_files = |own: Beside| own.parts > 0 || save.file.is_some();
            // Whoever wrote there has removed this game's files.
            if save.beside.is_some_and(|(own, _)| has_own_files(own) && key != Some(own.key)) {
                save.beside = None;
            }
            if stamp != save.expected && stored.is_some_and(|stored| stored.table().is_some()) {
                displaced.extend(read_whole(files, slot).map(|old| old.record));
            }
            save.expected = stamp;
        }
        displaced.retain(|record| record.entrants().next().is_some());
        displaced
    }

    /// A game's slots are left alone while it has a score that `is_waiting` to be stored.
    pub(super) fn flush(&mut self, files: &mut Files, is_waiting: impl Fn(&Cartridge) -> bool) {
        for (slot, mut save) in std::mem::take(&mut self.slots) {
            match save.state {
                _ if is_waiting(save.transcript.header.game) => {}
                State::Stored => {}
                State::Changed => {
                    if save.write(files, &slot, self.key).is_ok() {
                        self.key = scatter(self.key);
                    }
                }
                State::Ended => {
                    save.remove(files, &slot);
                    continue;
                }
            }
            self.slots.insert(slot, save);
        }
    }

    pub(super) fn load(&self, files: &mut Files, slot: &str) -> Option<Unfinished> {
        match self.slots.get(slot) {
            Some(save) if save.state == State::Changed => save.unfinished(),
            Some(save) if save.state == State::Ended => None,
            _ => {
                let _lock = files.lock();
                read_whole(files, slot)
            }
        }
    }
}

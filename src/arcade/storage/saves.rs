//! This run's unfinished games, and how they share the slots with other copies of the program.
//!
//! A game is written only over the revision that it was read from, or over its own past. If another
//! copy has taken the same game elsewhere, each gets a slot.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::{Files, Postponed};
use super::slots::{SaveHeader, SaveId, SidecarFiles, Slots, Unfinished};
use crate::arcade::formats::{ProfileId, Record, Transcript};
use crate::console::{InputError, split_mix};

/// What has happened in the game under way since its last checkpoint.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    pub(crate) owner: ProfileId,
    /// So many games were begun in this run before this one.
    pub(crate) serial: u32,
    pub(crate) target: SaveTarget,
    /// The record has only the moves from `first_move` on.
    pub(crate) record: Record,
    pub(crate) first_move: usize,
    pub(crate) file: Option<Arc<[u8]>>,
}

/// Where a game is saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum SaveTarget {
    /// A free slot for this kind of game.
    New(String),
    Resumed(SaveId),
    Nowhere,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    Stored,
    Changed,
    Ended,
}

/// A game of this run.
#[derive(Clone)]
struct Save {
    serial: u32,
    /// The save as this game last read or wrote it.
    id: SaveId,
    /// The length of the transcript at that time.
    stored_len: usize,
    transcript: Transcript,
    file: Option<Arc<[u8]>>,
    sidecars: SidecarFiles,
    state: SaveState,
}

/// What a game finds in its slot.
enum Occupant {
    Nobody,
    Itself,
    /// The slot holds the same game, less far on, as another copy wrote it.
    ItsPast,
    ItsFuture,
    /// The slot holds the same deal, played on differently.
    ItsTwin,
    Stranger,
}

impl Save {
    fn occupant(&self, files: &mut Files) -> Result<Occupant, Postponed> {
        let Some(header) = self.id.slots().header(files, &self.id.slot)? else {
            return Ok(Occupant::Nobody);
        };
        if header.id == self.id {
            return Ok(Occupant::Itself);
        }
        let Some(other) = self.id.slots().read(files, &self.id.slot)? else {
            return Ok(Occupant::Nobody);
        };
        let (theirs, own) = (Transcript::new(&other.record), &self.transcript);
        Ok(match other.file == self.file && own.is_same_deal(&theirs) {
            false => Occupant::Stranger,
            true if own.continues(&theirs) => Occupant::ItsPast,
            true if theirs.continues(own) => Occupant::ItsFuture,
            true => Occupant::ItsTwin,
        })
    }

    fn write(
        &mut self,
        files: &mut Files,
        key: &mut u64,
        others: &[&str],
    ) -> Result<(), Postponed> {
        let occupant = match self.id.revision {
            Some(_) => self.occupant(files)?,
            None => Occupant::Stranger,
        };
        let has_new_moves = self.id.revision.is_none() || self.transcript.len() > self.stored_len;
        match occupant {
            Occupant::Itself => {}
            Occupant::ItsPast => self.start_afresh(key),
            Occupant::ItsFuture => return Ok(()),
            // Another copy has played it on or ended it, and this one was only left open.
            _ if !has_new_moves => return Ok(()),
            Occupant::Nobody => self.start_afresh(key),
            Occupant::ItsTwin | Occupant::Stranger => {
                if self.id.revision.is_some() {
                    self.start_afresh(key);
                }
                let slots = self.id.slots();
                self.id = slots.id(&slots.free(files, self.id.kind(), others), None);
            }
        }
        if matches!(occupant, Occupant::ItsTwin) {
            files.tell("This game went on in another window too. Both are saved.".to_owned());
        }
        let (slot, file) = (&self.id.slot, self.file.as_deref());
        self.id = self.id.slots().write(files, slot, &self.transcript, file, &mut self.sidecars)?;
        self.stored_len = self.transcript.len();
        Ok(())
    }

    /// Whoever wrote in the slot has removed this game's sidecars.
    fn start_afresh(&mut self, key: &mut u64) {
        *key = split_mix(*key);
        self.sidecars = SidecarFiles::none(*key);
    }

    fn remove(&self, files: &mut Files) -> Result<(), Postponed> {
        if self.id.revision.is_some()
            && matches!(self.occupant(files)?, Occupant::Itself | Occupant::ItsPast)
        {
            self.id.slots().remove(files, &self.id.slot)?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub(super) struct Saves {
    slots: Slots,
    games: Vec<Save>,
    /// The saves that the player has given up, as they stood then.
    discarded: Vec<SaveId>,
    /// The headers on the storage, by slot, each with the time of its write.
    known: BTreeMap<String, (Option<u128>, Option<SaveHeader>)>,
    has_update: bool,
    /// The key that was last given to a game's sidecar files.
    key: u64,
}

impl Saves {
    pub(super) fn new(slots: Slots, entropy: u64) -> Self {
        let (games, discarded, known) = Default::default();
        Self { slots, games, discarded, known, has_update: false, key: entropy }
    }

    /// Has the headers sent to the arcade, even if they have not changed.
    pub(super) fn announce(&mut self) {
        self.has_update = true;
    }

    fn unended(&mut self, is_meant: impl Fn(&Save) -> bool) -> Option<&mut Save> {
        self.games.iter_mut().find(|save| save.state != SaveState::Ended && is_meant(save))
    }

    pub(super) fn follow(&mut self, files: &Files, checkpoint: &Checkpoint) {
        let Checkpoint { serial, record, first_move, .. } = checkpoint;
        if *first_move == 0 && !record.log.moves.is_empty() {
            self.begin(files, checkpoint);
        } else if let Some(save) = self.unended(|save| save.serial == *serial) {
            save.transcript.extend(record);
            save.state = SaveState::Changed;
        }
        self.has_update = true;
    }

    fn begin(
        &mut self,
        files: &Files,
        Checkpoint { serial, target, record, file, .. }: &Checkpoint,
    ) {
        let transcript = Transcript::new(record);
        let (mut id, mut stored_len) = match target {
            SaveTarget::Nowhere => return,
            SaveTarget::Resumed(id) => (id.clone(), transcript.len()),
            SaveTarget::New(kind) => {
                let taken: Vec<_> = self.games.iter().map(|save| &*save.id.slot).collect();
                (self.slots.id(&self.slots.free(files, kind, &taken), None), 0)
            }
        };
        // It was left earlier in this run, and has perhaps not been written since.
        let is_earlier =
            |save: &mut Save| save.state != SaveState::Ended && save.id.slot == id.slot;
        let earlier = self.games.extract_if(.., is_earlier).last();
        if let Some(unwritten) = earlier.filter(|save| save.state == SaveState::Changed) {
            (id, stored_len) = (unwritten.id, unwritten.stored_len);
        }
        self.key = split_mix(self.key);
        self.games.push(Save {
            serial: *serial,
            id,
            stored_len,
            transcript,
            file: file.clone(),
            sidecars: SidecarFiles::none(self.key),
            state: SaveState::Changed,
        });
    }

    pub(super) fn end(&mut self, serial: u32) {
        if let Some(save) = self.unended(|save| save.serial == serial) {
            save.state = SaveState::Ended;
            self.has_update = true;
        }
    }

    /// Returns the game, for its score to be banked. It stays if another copy has played it on
    /// since the player saw it, or if it cannot be read.
    pub(super) fn discard(&mut self, files: &mut Files, id: &SaveId) -> Option<Record> {
        self.has_update = true;
        let own = self.unended(|save| save.id.slot == id.slot);
        let own_id = own.as_ref().map(|save| save.id.clone());
        if let Some(save) = own.filter(|save| save.state == SaveState::Changed) {
            save.state = SaveState::Ended;
            return save.transcript.record();
        }
        let stored = self.slots.read(files, &id.slot).ok()??;
        if stored.id != *id && Some(&stored.id) != own_id.as_ref() {
            files.tell("The saved game went on in another window, so it is kept.".to_owned());
            return None;
        }
        self.games.retain(|save| save.id != stored.id);
        self.discarded.push(stored.id);
        Some(stored.record)
    }

    /// Sets aside a game whose moves proved wrong when they were played.
    pub(super) fn set_aside(&mut self, files: &mut Files, id: &SaveId, error: InputError) {
        if self.slots.header(files, &id.slot).is_ok_and(|it| it.is_some_and(|it| it.id == *id)) {
            let _ = self.slots.deal_with::<()>(files, &id.slot, Err(error.into()));
        }
    }

    pub(super) fn is_behind(&self) -> bool {
        !self.discarded.is_empty() || self.games.iter().any(|save| save.state != SaveState::Stored)
    }

    /// The caller has stored all that the ended games earned.
    pub(super) fn remove_ended(&mut self, files: &mut Files) {
        for id in std::mem::take(&mut self.discarded) {
            let removed = self.slots.header(files, &id.slot).and_then(|header| match header {
                Some(header) if header.id == id => self.slots.remove(files, &id.slot),
                _ => Ok(()),
            });
            self.discarded.extend(removed.is_err().then_some(id));
        }
        for save in std::mem::take(&mut self.games) {
            let is_gone = save.state == SaveState::Ended && save.remove(files).is_ok();
            self.games.extend((!is_gone).then_some(save));
        }
    }

    pub(super) fn write_changed(&mut self, files: &mut Files) {
        for place in 0..self.games.len() {
            let (before, rest) = self.games.split_at_mut(place);
            let Some((save, after)) = rest.split_first_mut() else { continue };
            // An ended game that is still here waits for its results to be stored. With its last
            // moves written, a later start can file the same results.
            let lacks_ending =
                save.state == SaveState::Ended && save.transcript.len() > save.stored_len;
            if save.state != SaveState::Changed && !lacks_ending {
                continue;
            }
            let others: Vec<_> = before.iter().chain(&*after).map(|it| &*it.id.slot).collect();
            let written = save.write(files, &mut self.key, &others);
            if written.is_ok() {
                save.state = if lacks_ending { SaveState::Ended } else { SaveState::Stored };
                // A file's time may be too coarse to show two writes that are close together.
                self.known.remove(&save.id.slot);
            }
        }
    }

    pub(super) fn is_stale(&self, files: &Files) -> bool {
        let is_stale = |(slot, (seen, _)): (&String, &(Option<u128>, _))| {
            files.has_changed(&self.slots.head_path(slot), *seen)
        };
        self.known.iter().any(is_stale)
            || files.obstacles().contains_key(&self.slots.folder())
            || self.slots.list(files).is_ok_and(|slots| slots.len() != self.known.len())
    }

    /// Reads the headers that have changed.
    pub(super) fn refresh(&mut self, files: &mut Files) {
        let listed = self.slots.list(files).map_err(Into::into);
        let Ok(listed) = files.deal_with(&self.slots.folder(), listed) else { return };
        let mut earlier = std::mem::take(&mut self.known);
        for (written_at, slot) in listed.unwrap_or_default() {
            let known = earlier.remove(&slot);
            let header = match known {
                Some((seen, header)) if !files.has_changed(&self.slots.head_path(&slot), seen) => {
                    header
                }
                _ => {
                    self.has_update = true;
                    self.slots.header(files, &slot).ok().flatten()
                }
            };
            self.known.insert(slot, (written_at, header));
        }
        self.has_update |= !earlier.is_empty();
    }

    /// Returns all the games that can be continued, oldest first, if they may have changed.
    pub(super) fn take_update(&mut self) -> Option<Vec<SaveHeader>> {
        std::mem::take(&mut self.has_update).then(|| self.headers())
    }

    fn headers(&self) -> Vec<SaveHeader> {
        let is_outdated = |id: &SaveId| {
            let is_superseded = |save: &Save| match save.state {
                SaveState::Stored => false,
                SaveState::Changed => save.id.slot == id.slot,
                SaveState::Ended => save.id == *id,
            };
            self.discarded.contains(id) || self.games.iter().any(is_superseded)
        };
        let mut stored: Vec<_> = self.known.values().collect();
        stored.sort_by_key(|(written_at, _)| written_at);
        let stored = stored.into_iter().filter_map(|(_, header)| header.clone());
        let unwritten =
            self.games.iter().filter(|save| save.state == SaveState::Changed).map(|save| {
                SaveHeader { id: save.id.clone(), record: save.transcript.header.clone() }
            });
        stored.filter(|header| !is_outdated(&header.id)).chain(unwritten).collect()
    }

    pub(super) fn load(&self, files: &mut Files, slot: &str) -> Option<Unfinished> {
        let is_unwritten = |save: &&Save| save.state == SaveState::Changed && save.id.slot == slot;
        if let Some(Save { id, transcript, file, .. }) = self.games.iter().find(is_unwritten) {
            let record = transcript.record()?;
            return Some(Unfinished { id: id.clone(), record, file: file.clone() });
        }
        let stored = self.slots.read(files, slot).ok()??;
        let has_ended = |save: &Save| save.state == SaveState::Ended && save.id == stored.id;
        let is_gone = self.discarded.contains(&stored.id) || self.games.iter().any(has_ended);
        (!is_gone).then_some(stored)
    }

    /// Adds a game from a backup, unless one that is here has got as far. True if it was added.
    pub(super) fn add(&mut self, files: &mut Files, game: &Unfinished) -> Result<bool, Postponed> {
        let transcript = Transcript::new(&game.record);
        for SaveHeader { id, record } in self.headers() {
            let own = (record.seed == game.record.seed).then(|| self.load(files, &id.slot));
            let holds_it = |own: Unfinished| {
                own.file == game.file && Transcript::new(&own.record).continues(&transcript)
            };
            if own.flatten().is_some_and(holds_it) {
                return Ok(false);
            }
        }
        self.key = split_mix(self.key);
        let (slot, file) = (self.slots.free(files, game.id.kind(), &[]), game.file.as_deref());
        self.slots.write(files, &slot, &transcript, file, &mut SidecarFiles::none(self.key))?;
        self.refresh(files);
        Ok(true)
    }
}

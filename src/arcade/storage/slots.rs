//! How an unfinished game lies in its slot.
//!
//! `SLOT.txt` is a record with only the latest moves. Earlier ones lie beside it in parts that are
//! written once, so a checkpoint costs the same however long the game. So does a copy of its file
//! of levels. Those files have a key in their names, which no other game or copy of the program has.

use std::sync::Arc;

use super::files::{Files, Postponed, ReadError};
use crate::arcade::formats::{MAX_RECORD_BYTES, ProfileId, Record, Sidecar, Transcript};
use crate::console::{InputError, decode_text, fingerprint, require};
use crate::games::GAMES;

pub(super) const FOLDER: &str = "unfinished";
/// The latest moves become a part once they take up this much.
const PART_BYTES: usize = 16 << 10;
/// The limit is several times what any header takes.
const HEADER_BYTES: usize = 4 << 10;
const LEVELS: &str = "levels";
/// This sign stands between a kind of game and the number of a further slot for that kind.
const FURTHER: char = '+';
/// In a kind of game for two, the identity of player 2's profile follows this.
pub(crate) const PARTNER: &str = "-with-";

/// A saved game as it stood when it was read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SaveId {
    pub(crate) owner: ProfileId,
    /// A slot starts with the game's id, and has no dot.
    pub(crate) slot: String,
    /// The revision changes with every write. A game that has not been written has none.
    pub(super) revision: Option<u64>,
}

impl SaveId {
    pub(super) fn slots(&self) -> Slots {
        Slots(self.owner)
    }

    /// Returns the identity of player 2's profile, unless that was a guest.
    pub(crate) fn partner(&self) -> Option<ProfileId> {
        self.kind().rsplit_once(PARTNER)?.1.to_owned().try_into().ok()
    }

    /// Returns the kind of game for which the slot was taken.
    pub(crate) fn kind(&self) -> &str {
        self.slot.split(FURTHER).next().unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) struct SaveHeader {
    pub(crate) id: SaveId,
    /// The record has no moves.
    pub(crate) record: Record,
}

pub(crate) struct Unfinished {
    pub(crate) id: SaveId,
    pub(crate) record: Record,
    /// The user's file of levels that the game plays.
    pub(crate) file: Option<Arc<[u8]>>,
}

/// What one game has written beside its slot's head.
#[derive(Clone, Copy)]
pub(super) struct SidecarFiles {
    sidecar: Sidecar,
    /// So many bytes of the moves lie in parts.
    sealed: usize,
    is_begun: bool,
}

impl SidecarFiles {
    pub(super) fn none(key: u64) -> Self {
        Self { sidecar: Sidecar { key, parts: 0 }, sealed: 0, is_begun: false }
    }
}

fn revision(head: &[u8]) -> Option<u64> {
    Some(fingerprint(head.iter().copied().take(HEADER_BYTES)))
}

fn check(slot: &str, record: &Record) -> Result<(), InputError> {
    require(slot.starts_with(record.game.id), "it is of another game")
}

/// The slots of one profile.
#[derive(Clone, Copy)]
pub(super) struct Slots(pub(super) ProfileId);

impl Slots {
    pub(super) fn folder(self) -> String {
        self.0.path(FOLDER)
    }

    pub(super) fn id(self, slot: &str, revision: Option<u64>) -> SaveId {
        SaveId { owner: self.0, slot: slot.to_owned(), revision }
    }

    fn path(self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    pub(super) fn head_path(self, slot: &str) -> String {
        self.path(&format!("{slot}.txt"))
    }

    /// Version 1 had no key in the name.
    fn levels_path(self, slot: &str, sidecar: Option<Sidecar>) -> String {
        self.path(&(sidecar.map_or(format!("{slot}."), |sidecar| sidecar.prefix(slot)) + LEVELS))
    }

    /// Lists the parts and levels of all the games that have been in a slot.
    fn sidecar_names(self, files: &Files, slot: &str) -> Vec<String> {
        let is_sidecar = |name: &String| {
            name.starts_with(&format!("{slot}."))
                && (name.ends_with(".moves") || name.ends_with(LEVELS))
        };
        files.list(&self.folder()).into_iter().filter(is_sidecar).collect()
    }

    /// Lists the slots that hold something, each with the time of its last write, oldest first.
    pub(super) fn list(self, files: &Files) -> std::io::Result<Vec<(Option<u128>, String)>> {
        let names = files.entries(&self.folder())?.files;
        let slots = names.iter().filter_map(|name| name.strip_suffix(".txt"));
        let ours = slots.filter(|slot| GAMES.iter().any(|game| slot.starts_with(game.id)));
        let mut dated: Vec<_> =
            ours.map(|slot| (files.written_at(&self.head_path(slot)), slot.to_owned())).collect();
        dated.sort();
        Ok(dated)
    }

    /// Returns the first slot for this kind of game that holds nothing and is not `reserved`.
    pub(super) fn free(self, files: &Files, kind: &str, reserved: &[&str]) -> String {
        let further = (2u64..).map(|number| format!("{kind}{FURTHER}{number}"));
        let mut slots = [kind.to_owned()].into_iter().chain(further);
        let is_free =
            |slot: &String| !files.exists(&self.head_path(slot)) && !reserved.contains(&&**slot);
        slots.find(is_free).unwrap_or_default()
    }

    /// If the head is set aside, its sidecars go with it.
    pub(super) fn deal_with<T>(
        self,
        files: &mut Files,
        slot: &str,
        read: Result<T, ReadError>,
    ) -> Result<Option<T>, Postponed> {
        let is_damaged = matches!(read, Err(ReadError::Format(_)));
        let content = files.deal_with(&self.head_path(slot), read)?;
        if is_damaged {
            for name in self.sidecar_names(files, slot) {
                // One that stays is cleared away by the next game in this slot.
                let _ = files.move_aside(&self.path(&name));
            }
        }
        Ok(content)
    }

    pub(super) fn header(
        self,
        files: &mut Files,
        slot: &str,
    ) -> Result<Option<SaveHeader>, Postponed> {
        let read = |files: &Files| {
            let head = files.beginning(&self.head_path(slot), HEADER_BYTES)?;
            let record = Record::read_header(&decode_text(&head))?;
            check(slot, &record)?;
            Ok(SaveHeader { id: self.id(slot, revision(&head)), record })
        };
        self.deal_with(files, slot, read(files))
    }

    pub(super) fn read(
        self,
        files: &mut Files,
        slot: &str,
    ) -> Result<Option<Unfinished>, Postponed> {
        self.deal_with(files, slot, self.read_whole(files, slot))
    }

    fn read_whole(self, files: &Files, slot: &str) -> Result<Unfinished, ReadError> {
        let head = files.bytes(&self.head_path(slot), MAX_RECORD_BYTES)?;
        let record = Record::read(&decode_text(&head))?;
        check(slot, &record)?;
        let companion = |name: &str, limit| match files.bytes(name, limit).map_err(ReadError::from)
        {
            Err(ReadError::Missing) => Err(InputError::new(format!("{name} is gone")).into()),
            other => other,
        };
        let limit = record.game.level_files.as_ref().map_or(0, |levels| levels.max_bytes);
        let file =
            record.has_file.then(|| companion(&self.levels_path(slot, record.sidecar), limit));
        let part =
            |name: &str| companion(&self.path(name), MAX_RECORD_BYTES).map(|it| decode_text(&it));
        Ok(Unfinished {
            id: self.id(slot, revision(&head)),
            file: file.transpose()?.map(Arc::from),
            record: record.gather(slot, part)?,
        })
    }

    /// The head is written last, and what it replaces is removed only after that.
    pub(super) fn write(
        self,
        files: &mut Files,
        slot: &str,
        transcript: &Transcript,
        file: Option<&[u8]>,
        sidecars: &mut SidecarFiles,
    ) -> Result<SaveId, Postponed> {
        let SidecarFiles { mut sidecar, mut sealed, is_begun } = *sidecars;
        if let Some(file) = file.filter(|_| !is_begun) {
            files.write(&self.levels_path(slot, Some(sidecar)), file)?;
        }
        if transcript.len() - sealed >= PART_BYTES {
            sidecar.parts += 1;
            let name = self.path(&sidecar.part_name(slot, sidecar.parts));
            files.write(&name, transcript.part(sealed).as_bytes())?;
            sealed = transcript.len();
        }
        let head =
            transcript.text((file.is_some() || sidecar.parts > 0).then_some(sidecar), sealed);
        files.write(&self.head_path(slot), head.as_bytes())?;

        *sidecars = SidecarFiles { sidecar, sealed, is_begun: true };
        if !is_begun {
            let others = self.sidecar_names(files, slot).into_iter();
            for name in others.filter(|name| !name.starts_with(&sidecar.prefix(slot))) {
                files.clear_away(&self.path(&name));
            }
        }
        Ok(self.id(slot, revision(head.as_bytes())))
    }

    pub(super) fn remove(self, files: &mut Files, slot: &str) -> Result<(), Postponed> {
        files.remove(&self.head_path(slot))?;
        self.sidecar_names(files, slot).iter().for_each(|name| files.clear_away(&self.path(name)));
        Ok(())
    }
}

//! The set being edited, with its undo and the draft that it is kept as.

use std::collections::VecDeque;
use std::sync::Arc;

use super::cave_set::CaveSet;
use super::drag::{Drag, Knob};
use crate::console::{
    ByteSize, FileStamp, FileToSave, History, InputError, SharedValue, Task, Words, check_version,
    in_background,
};
use crate::games::rockfall::rules::{
    CaveDef, CaveFile, Compat, DRAFT_HEADING, MAX_FILE_BYTES, MAX_LINES, Reader, TextSize,
};

const MOST_UNDOS: usize = 200;
const DRAFT_VERSION: u64 = 1;

struct Revision {
    set: CaveSet,
    /// The revisions with one serial share a file. Another set or name takes a new serial.
    serial: u64,
    /// Undo and redo go to the cave and the level on which the revision was made.
    place: usize,
    level: u32,
}

pub(super) struct Document {
    history: History<Revision>,
    /// The cave on the screen has this place in the set, counted from 0.
    place: usize,
    pub(super) level: u32,
    last_serial: u64,
    /// The store answers later, when another set may be open. These sets wait for it with their serials, in order.
    saving: VecDeque<(u64, Arc<CaveSet>)>,
    /// The user has asked to save the set with this serial.
    to_save: Option<u64>,
    /// The present revision belongs to this drag, unless the drag is back at its start.
    drag: Option<Drag>,
    /// True if the document has changed since its draft was last taken.
    is_stale: bool,
}

fn too_large(outcome: &str) -> InputError {
    let megabytes = MAX_FILE_BYTES >> 20;
    InputError::new(format!(
        "A set holds at most {megabytes} MB and {MAX_LINES} lines, so {outcome}."
    ))
}

/// Refuses a set whose file and draft could not be opened again.
fn within_limits(set: CaveSet) -> Result<CaveSet, InputError> {
    if set.fits_a_file() { Ok(set) } else { Err(too_large("nothing was changed")) }
}

fn changed(set: &CaveSet, change: impl FnOnce(&mut CaveSet)) -> Result<CaveSet, InputError> {
    let mut set = set.clone();
    change(&mut set);
    within_limits(set)
}

impl Document {
    fn new(set: CaveSet, place: usize) -> Self {
        Self {
            history: History::new(Revision { set, serial: 0, place, level: 1 }),
            place,
            level: 1,
            last_serial: 0,
            saving: VecDeque::new(),
            to_save: None,
            drag: None,
            is_stale: false,
        }
    }

    pub(super) async fn open(draft: Option<&str>) -> Result<Self, InputError> {
        let Some(draft) = draft else { return Ok(Self::new(CaveSet::blank(), 0)) };
        let heading = draft.lines().next().and_then(|line| line.strip_prefix(DRAFT_HEADING));
        let mut words = Words::new(heading.ok_or_else(|| InputError::at(1, "this is no draft"))?);
        check_version(words.parse()?, DRAFT_VERSION)?;
        let place = words.parse()?;
        let fingerprint = words.parse().ok();
        let name = words.rest().to_owned();
        let home = fingerprint.map(|fingerprint| FileStamp { fingerprint, name });
        let file = CaveFile::parse_as(draft, Compat::NONE).await?;
        Ok(Self::new(CaveSet::of(&file, home).await?, place))
    }

    pub(super) fn take_draft(&mut self) -> Option<Task<String>> {
        if !self.is_stale {
            return None;
        }
        self.is_stale = false;
        let home = |stamp: &FileStamp| format!(" {} {}", stamp.fingerprint, stamp.name);
        let home = self.set().home.as_ref().map_or(String::new(), home);
        let mut text = format!("{DRAFT_HEADING} {DRAFT_VERSION} {}{home}\n", self.place());
        let set = self.set().snapshot();
        Some(Task::new(in_background(set.byte_size(), async move || {
            set.append_to(&mut text, Reader::Quarterbox).await;
            text
        })))
    }

    pub(super) fn ask_to_save(&mut self) {
        self.to_save = Some(self.history.present().serial);
    }

    /// Returns the file to save, if one is due. [`Self::end_saving`] takes the store's answer.
    /// A set's second save waits for the answer to its first, or it would not know which file to replace.
    /// The task refuses a file that would be too large to open again.
    pub(super) fn take_save(&mut self) -> Option<Task<Result<FileToSave, InputError>>> {
        let serial = self.history.present().serial;
        if self.saving.iter().any(|(own, _)| *own == serial) {
            return None;
        }
        let asked = self.to_save.take()?;
        if asked != serial {
            return None;
        }
        let set = self.set().snapshot();
        self.saving.push_back((serial, Arc::clone(&set)));
        Some(Task::new(in_background(set.byte_size(), async move || {
            let (title, text, replaces) =
                (set.name.to_string(), set.sealed().await, set.home.clone());
            if !TextSize::of(&text).await.fits_a_file() {
                return Err(too_large("this one was not saved"));
            }
            Ok(FileToSave { title, text: text.into(), replaces })
        })))
    }

    pub(super) fn is_saving(&self) -> bool {
        self.to_save.is_some() || !self.saving.is_empty()
    }

    /// Forgets the last save that was taken, which has not gone to the store.
    pub(super) fn give_up_saving(&mut self) {
        self.saving.pop_back();
    }

    /// A save that failed has no stamp.
    pub(super) fn end_saving(&mut self, stamp: Option<&FileStamp>) {
        if let (Some((serial, saved)), Some(stamp)) = (self.saving.pop_front(), stamp) {
            self.move_home(serial, stamp, &saved);
        }
    }

    fn move_home(&mut self, serial: u64, stamp: &FileStamp, saved: &Arc<CaveSet>) {
        for step in self.history.states_mut() {
            if step.serial == serial {
                (step.set.home, step.set.as_saved) = (Some(stamp.clone()), Some(Arc::clone(saved)));
            } else {
                // Another set that was in this file is in it no longer, and counts as unsaved.
                step.set.home.take_if(|home| home.name == stamp.name && home != stamp);
            }
        }
        self.is_stale = true;
    }

    pub(super) fn set(&self) -> &CaveSet {
        &self.history.present().set
    }

    pub(super) fn place(&self) -> usize {
        self.place.min(self.set().caves.len() - 1)
    }

    pub(super) fn go_to(&mut self, place: usize) {
        (self.place, self.is_stale) = (place, true);
    }

    pub(super) fn cave(&self) -> &SharedValue<CaveDef> {
        &self.set().caves[self.place()]
    }

    fn push(&mut self, set: CaveSet, serial: u64) {
        self.history.push(Revision { set, serial, place: self.place(), level: self.level });
        self.history.forget_beyond(MOST_UNDOS);
        (self.drag, self.is_stale) = (None, true);
    }

    fn push_another(&mut self, set: CaveSet) {
        self.last_serial += 1;
        self.push(set, self.last_serial);
    }

    /// Opens another set, in a way that undo can take back.
    pub(super) fn replace(&mut self, set: CaveSet) -> Result<(), InputError> {
        self.push_another(within_limits(set)?);
        (self.place, self.level) = (0, 1);
        Ok(())
    }

    /// The next save makes a new file, so the file with the old name stays as it is.
    pub(super) fn rename(&mut self, name: String) -> Result<(), InputError> {
        let set = changed(self.set(), |set| (set.name, set.home) = (name.into(), None))?;
        self.push_another(set);
        Ok(())
    }

    pub(super) fn change_set(
        &mut self,
        change: impl FnOnce(&mut CaveSet),
    ) -> Result<(), InputError> {
        self.push(changed(self.set(), change)?, self.history.present().serial);
        Ok(())
    }

    /// Returns the drag of this knob that is under way, or else a new one.
    pub(super) fn drag_of(&self, knob: Knob) -> Drag {
        let under_way = self.drag.clone().filter(|drag| drag.knob == knob);
        under_way.unwrap_or_else(|| Drag::new(knob, self.place(), self.cave().clone()))
    }

    /// Replaces the drag's revision with `change`, applied to the set as it was before the drag.
    /// A refusal leaves the drag at its last turn.
    pub(super) fn drag(
        &mut self,
        drag: Drag,
        change: impl FnOnce(&mut CaveSet),
    ) -> Result<(), InputError> {
        let has_revision =
            self.drag.as_ref().is_some_and(|last| last.knob == drag.knob && last.turns != 0);
        let start =
            self.history.earlier().filter(|_| has_revision).unwrap_or(self.history.present());
        let set = (drag.turns != 0).then(|| changed(&start.set, change)).transpose()?;
        if has_revision {
            self.history.retract();
        }
        self.go_to(drag.place);
        if let Some(set) = set {
            self.push(set, self.history.present().serial);
        }
        self.drag = Some(drag);
        Ok(())
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Returns false if there is nothing to undo.
    pub(super) fn undo(&mut self) -> bool {
        let Revision { place, level, .. } = *self.history.present();
        let has_undone = self.history.undo();
        if has_undone {
            self.return_to(place, level);
        }
        has_undone
    }

    pub(super) fn redo(&mut self) -> bool {
        let Some(&Revision { place, level, .. }) = self.history.undone() else { return false };
        self.return_to(place, level);
        self.history.redo()
    }

    fn return_to(&mut self, place: usize, level: u32) {
        (self.level, self.drag) = (level, None);
        self.go_to(place);
    }
}

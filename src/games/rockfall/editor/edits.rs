//! The changes that can cost work. Each is made at once if it costs none, and else asked about.

use std::collections::BTreeSet;

use super::cave_set::{self, CaveSet};
use super::drag::{Drag, Knob, KnobRange};
use super::question::Confirmation;
use super::settings::{self, CaveSetting};
use super::{Editor, Page, replays};
use crate::console::{ByteSize, InputError, SharedValue, in_background};
use crate::games::rockfall::rules::{CaveDef, Grid};

const CHECKING: &str = "TRYING THE REPLAYS";
const CHANGING: &str = "CHANGING";

#[derive(Clone)]
pub(super) enum Edit {
    Replace(CaveSet),
    DeleteCave,
    /// The cave on the screen becomes this one, as a revision of its own or as that of a drag.
    Cave(SharedValue<CaveDef>, Option<Drag>),
}

impl Editor {
    pub(super) fn make(&mut self, change: Edit) -> Option<Page> {
        let made = self.try_to_make(change);
        self.or_say(made).flatten()
    }

    fn try_to_make(&mut self, change: Edit) -> Result<Option<Page>, InputError> {
        let place = self.document.place();
        match change {
            Edit::Replace(set) => {
                self.document.replace(set)?;
                self.say("Undo brings the old set back.");
                return Ok(Some(Page::Cave));
            }
            Edit::DeleteCave => {
                self.document.change_set(|set| {
                    set.caves.remove(place);
                    if set.caves.is_empty() {
                        set.caves.push(cave_set::new_cave(1));
                    }
                })?;
                self.say("Deleted. Undo brings it back.");
                return Ok(Some(Page::Cave));
            }
            Edit::Cave(cave, Some(drag)) => {
                self.document.drag(drag, |set| set.caves[place] = cave)?
            }
            Edit::Cave(cave, None) => self.document.change_set(|set| set.caves[place] = cave)?,
        }
        Ok(None)
    }

    pub(super) fn replace_set(&mut self, set: CaveSet) -> Option<Page> {
        self.make_if_saved(Edit::Replace(set), Confirmation::unsaved_set)
    }

    pub(super) fn delete_cave(&mut self) -> Option<Page> {
        if cave_set::is_blank(self.document.cave()) {
            return self.make(Edit::DeleteCave);
        }
        self.make_if_saved(Edit::DeleteCave, Confirmation::unsaved_cave)
    }

    fn make_if_saved(&mut self, change: Edit, ask: fn(Edit) -> Confirmation) -> Option<Page> {
        let set = self.document.set().clone();
        let checking = in_background(set.byte_size(), async move || set.is_saved().await);
        self.after("CHECKING", checking, move |editor, is_saved| {
            if is_saved { editor.make(change) } else { Some(Page::Asking(ask(change))) }
        })
    }

    /// Changes the cave by a stroke or a picked element. Returns a question if that loses a win.
    pub(super) fn change_cave(
        &mut self,
        change: impl FnOnce(&mut CaveDef) + Send + 'static,
    ) -> Option<Page> {
        let checking = self.document.cave().in_background(async |before| {
            let mut cave = before.clone();
            change(&mut cave);
            (levels_of(before, &replays::recheck(&mut cave).await), cave_set::measured(cave).await)
        });
        self.after(CHECKING, checking, |editor, (lost, cave)| {
            editor.make_or_ask(Edit::Cave(cave, None), &lost)
        })
    }

    /// Makes a change that has no bearing on play, so that the replays still hold.
    pub(super) fn annotate(&mut self, change: impl FnOnce(&mut CaveDef) + Send + 'static) {
        let changing = self.document.cave().in_background(async |before| {
            let mut cave = before.clone();
            change(&mut cave);
            cave_set::measured(cave).await
        });
        self.after(CHANGING, changing, |editor, cave| editor.make(Edit::Cave(cave, None)));
    }

    pub(super) fn set_author(&mut self, name: String) {
        let notes = &self.document.set().notes;
        let changing = notes.in_background(async move |notes| notes.with_author(&name));
        self.after(CHANGING, changing, |editor, notes| {
            let changed = editor.document.change_set(|set| set.notes = notes);
            editor.or_say(changed);
            None
        });
    }

    /// Gives the cave this map, unless it has it already. The canvas must show no stroke.
    pub(super) fn redraw(&mut self, grid: &Grid) -> Option<Page> {
        if *grid == self.canvas.grid {
            None
        } else {
            let grid = grid.clone();
            self.change_cave(move |def| def.blueprint.set_map(&grid))
        }
    }

    pub(super) fn turn_setting(&mut self, setting: CaveSetting, by: i32) -> Option<Page> {
        let (drag, level) = (self.document.drag_of(Knob::Setting(setting)), self.document.level);
        let before = drag.cave.clone();
        let mut drag = drag.turned(by, settings::range(&before, level, setting)?)?;
        let checking = before.in_background(async move |before| {
            let (mut cave, turns) = (before.clone(), drag.turns);
            if turns != 0 {
                settings::turn(&mut cave, level, setting, turns).await;
            }
            let bears_on_play = turns != 0 && setting != CaveSetting::Colors;
            let lost = if bears_on_play { replays::recheck(&mut cave).await } else { Vec::new() };
            let levels = levels_of(before, &drag.give_up(lost));
            (Edit::Cave(cave_set::measured(cave).await, Some(drag)), levels)
        });
        self.after(CHECKING, checking, |editor, (change, lost)| editor.make_or_ask(change, &lost))
    }

    pub(super) fn turn_place(&mut self, by: i32) {
        let count = self.document.set().caves.len();
        let drag = self.document.drag_of(Knob::PlaceInSet);
        let Some(drag) = drag.turned(by, KnobRange::Ring(count)) else { return };
        let (from, to) = (drag.place, (drag.place + drag.turns as usize) % count);
        let moved = self.document.drag(drag, |set| {
            let cave = set.caves.remove(from);
            set.caves.insert(to, cave);
        });
        match moved {
            Ok(()) => self.document.go_to(to),
            Err(error) => self.say(&error.to_string()),
        }
    }

    /// The change loses a win on each of these levels.
    fn make_or_ask(&mut self, change: Edit, levels: &BTreeSet<u32>) -> Option<Page> {
        if levels.is_empty() {
            return self.make(change);
        }
        Some(Page::Asking(Confirmation::lost_wins(change, levels)))
    }
}

/// Returns the levels of the replays that have these places.
fn levels_of(cave: &CaveDef, places: &[usize]) -> BTreeSet<u32> {
    places.iter().map(|&place| cave.replays[place].level).collect()
}

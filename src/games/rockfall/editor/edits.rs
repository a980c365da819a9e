//! The changes that can cost work. Each is made at once if it costs none, and else asked about.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cave_set::{self, CaveSet};
use super::drag::{Drag, Knob, KnobRange};
use super::question::Confirmation;
use super::settings::{self, CaveSetting};
use super::{Editor, Page, replays};
use crate::games::rockfall::rules::{CaveDef, Grid};

const CHECKING: &str = "TRYING THE REPLAYS";

#[derive(Clone)]
pub(super) enum Edit {
    Replace(CaveSet),
    DeleteCave,
    /// The cave on the screen becomes this one, as a revision of its own or as that of a drag.
    Cave(Rc<CaveDef>, Option<Drag>),
}

impl Editor {
    pub(super) fn make(&mut self, change: Edit) -> Option<Page> {
        let place = self.document.place();
        match change {
            Edit::Replace(set) => {
                self.document.replace(set);
                self.say("Undo brings the old set back.");
                return Some(Page::Cave);
            }
            Edit::DeleteCave => {
                self.document.change_set(|set| {
                    set.caves.remove(place);
                    if set.caves.is_empty() {
                        set.caves.push(Rc::new(cave_set::blank_cave(1)));
                    }
                });
                self.say("Deleted. Undo brings it back.");
                return Some(Page::Cave);
            }
            Edit::Cave(cave, Some(drag)) => self.document.drag(drag, |set| set.caves[place] = cave),
            Edit::Cave(cave, None) => self.document.change_set(|set| set.caves[place] = cave),
        }
        None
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
        self.after("CHECKING", async move { set.is_saved().await }, move |editor, is_saved| {
            if is_saved { editor.make(change) } else { Some(Page::Asking(ask(change))) }
        })
    }

    /// Changes the cave by a stroke or a picked element. Returns a question if that loses a win.
    pub(super) fn change_cave(&mut self, change: impl FnOnce(&mut CaveDef)) -> Option<Page> {
        let before = Rc::clone(self.document.cave());
        let mut cave = CaveDef::clone(&before);
        change(&mut cave);
        let checking = async move { (replays::recheck(&mut cave).await, cave) };
        self.after(CHECKING, checking, move |editor, (lost, cave)| {
            editor.make_or_ask(Edit::Cave(Rc::new(cave), None), &before, &lost)
        })
    }

    /// Gives the cave this map, unless it has it already. The canvas must show no stroke.
    pub(super) fn redraw(&mut self, grid: &Grid) -> Option<Page> {
        if *grid == self.canvas.grid {
            None
        } else {
            self.change_cave(|def| def.blueprint.set_map(grid))
        }
    }

    pub(super) fn turn_setting(&mut self, setting: CaveSetting, by: i32) -> Option<Page> {
        let (drag, level) = (self.document.drag_of(Knob::Setting(setting)), self.document.level);
        let before = Rc::clone(&drag.cave);
        let mut drag = drag.turned(by, settings::range(&before, level, setting)?)?;
        let mut cave = CaveDef::clone(&before);
        let turns = drag.turns;
        let checking = async move {
            if turns != 0 {
                settings::turn(&mut cave, level, setting, turns).await;
            }
            let bears_on_play = turns != 0 && setting != CaveSetting::Colors;
            (if bears_on_play { replays::recheck(&mut cave).await } else { Vec::new() }, cave)
        };
        self.after(CHECKING, checking, move |editor, (mut lost, cave)| {
            lost.retain(|place| !drag.given_up.contains(place));
            drag.given_up.extend(&lost);
            editor.make_or_ask(Edit::Cave(Rc::new(cave), Some(drag)), &before, &lost)
        })
    }

    pub(super) fn turn_place(&mut self, by: i32) {
        let count = self.document.set().caves.len();
        let drag = self.document.drag_of(Knob::PlaceInSet);
        let Some(drag) = drag.turned(by, KnobRange::Ring(count)) else { return };
        let (from, to) = (drag.place, (drag.place + drag.turns as usize) % count);
        self.document.drag(drag, |set| {
            let cave = set.caves.remove(from);
            set.caves.insert(to, cave);
        });
        self.document.go_to(to);
    }

    /// `lost` are places among the replays of `before`.
    fn make_or_ask(&mut self, change: Edit, before: &CaveDef, lost: &[usize]) -> Option<Page> {
        if lost.is_empty() {
            return self.make(change);
        }
        let levels: BTreeSet<_> = lost.iter().map(|&place| before.replays[place].level).collect();
        Some(Page::Asking(Confirmation::lost_wins(change, &levels)))
    }
}

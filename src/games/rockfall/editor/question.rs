//! The page that asks before a change that costs work.

use std::collections::BTreeSet;

use super::edits::Edit;
use super::pages::{self, PANEL, row};
use crate::console::ui::{self, Menu, Row};
use crate::console::{Cues, Frame, Icon, Input, MID_X, Point, View};

pub(super) struct Confirmation {
    title: &'static str,
    cost: String,
    consent: &'static str,
    pub(super) change: Edit,
    menu: Menu,
}

impl Confirmation {
    fn new(title: &'static str, cost: &str, consent: &'static str, change: Edit) -> Self {
        let cost = cost.to_owned();
        Self { title, cost, consent, change, menu: Menu::default() }
    }

    pub(super) fn unsaved_set(change: Edit) -> Self {
        let cost = "The editor keeps only one draft.";
        Self::new("THIS SET IS NOT SAVED", cost, "REPLACE IT", change)
    }

    pub(super) fn unsaved_cave(change: Edit) -> Self {
        let cost = "No file holds the set as it stands.";
        Self::new("DELETE THIS CAVE?", cost, "DELETE IT", change)
    }

    pub(super) fn lost_wins(change: Edit, levels: &BTreeSet<u32>) -> Self {
        let numbers: Vec<_> = levels.iter().map(u32::to_string).collect();
        let wins = if levels.len() == 1 { "win on level" } else { "wins on levels" };
        let cost = format!("The {wins} {} would be lost.", numbers.join(", "));
        Self::new("THIS CHANGE LOSES A REPLAY", &cost, "CHANGE IT ANYWAY", change)
    }

    fn rows(&self) -> [Row<bool>; 2] {
        [
            row(false, "GO BACK, AND KEEP IT").icon(Icon::Back),
            row(true, self.consent).icon(Icon::Bin),
        ]
    }

    /// Returns whether to make the change, once the user has answered.
    pub(super) fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<bool> {
        let lines = self.rows();
        pages::control(&mut self.menu, &lines, input, cues).map(|(is_agreed, _)| is_agreed)
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View) {
        pages::draw(frame, view, self.title, &self.menu, &self.rows());
        let text = format!("{}\nUndo brings it back, until you leave the editor.", self.cost);
        let top = PANEL.y + 36 + 2 * ui::row_height(view.pointing);
        ui::caption(frame, view, Point::new(MID_X, top), &text);
    }
}

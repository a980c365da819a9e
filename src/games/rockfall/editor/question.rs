//! The page that asks before a change that costs work.

use std::collections::BTreeSet;

use super::edits::Edit;
use super::pages::{ACCENT, row};
use crate::console::ui::{self, Choice, Menu, Row};
use crate::console::{Cues, Frame, Icon, Input, MID_X, Point, PointerKind, Rect, View};

const PANEL: Rect = Rect::new(8, 64, 304, 66);

/// The answers stand under the text, and the panel grows to hold them.
fn answers(pointing: PointerKind) -> Rect {
    Rect::new(PANEL.x + 6, PANEL.bottom() - 8, PANEL.w - 12, 2 * ui::row_height(pointing))
}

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
        let rows = self.rows();
        match self.menu.control(answers(input.pointing()), &rows, input, cues)? {
            Choice::Row(is_agreed, _) => Some(is_agreed),
            Choice::Back => None,
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View) {
        let answers = answers(view.pointing);
        ui::titled_panel(frame, Rect { h: PANEL.h + answers.h, ..PANEL }, ACCENT, self.title);
        let text = format!("{}\nUndo brings it back, until you leave the editor.", self.cost);
        ui::caption(frame, view, Point::new(MID_X, PANEL.y + 26), &text);
        self.menu.draw(frame, view, answers, &self.rows());
    }
}

//! A selected rectangle, and the bar of what can be done with it.

use super::clip::{self, Reflection};
use super::{Editor, Page, toolbar};
use crate::console::{Action, Cues, Frame, Input, Rect, Shortcut, cursor, sounds, ui};
use crate::games::rockfall::rules::Grid;

#[derive(Clone, Copy)]
pub(super) enum SelectionCommand {
    Copy,
    Cut,
    Paste,
    Move,
    Reflect(Reflection),
    Fill,
}

const COMMANDS: [(SelectionCommand, &str, &str); 7] = [
    (SelectionCommand::Copy, "COPY", "COPY IT, FOR THIS CAVE OR ANOTHER"),
    (SelectionCommand::Cut, "CUT", "COPY IT, AND LEAVE DIRT"),
    (SelectionCommand::Paste, "PASTE", "PUT DOWN WHAT WAS COPIED"),
    (SelectionCommand::Move, "MOVE", "PICK IT UP, AND PUT IT DOWN ELSEWHERE"),
    (SelectionCommand::Reflect(Reflection::LeftToRight), "MIRROR", "SWAP LEFT AND RIGHT"),
    (SelectionCommand::Reflect(Reflection::TopToBottom), "FLIP", "TURN IT UPSIDE DOWN"),
    (SelectionCommand::Fill, "FILL", "FILL IT WITH THE CHOSEN ELEMENT"),
];

pub(super) struct Selection {
    pub(super) area: Rect,
    /// The cursor is on this button of the bar.
    place: usize,
}

impl Selection {
    pub(super) fn of(area: Rect) -> Self {
        Self { area, place: 0 }
    }

    /// Returns the command that is given.
    pub(super) fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<SelectionCommand> {
        let areas: Vec<_> = toolbar::button_areas(COMMANDS.len()).collect();
        let is_on = cursor::steer_among(&mut self.place, &areas, input, cues);
        match input.shortcut() {
            Some(Shortcut::Copy) => Some(SelectionCommand::Copy),
            Some(Shortcut::Cut) => Some(SelectionCommand::Cut),
            _ => (is_on && input.pressed(Action::A)).then_some(COMMANDS[self.place].0),
        }
    }

    pub(super) fn hint(&self) -> String {
        format!("{}×{}: {}", self.area.w, self.area.h, COMMANDS[self.place].2)
    }

    pub(super) fn draw_bar(&self, frame: &mut Frame) {
        for (place, face) in toolbar::button_areas(COMMANDS.len()).enumerate() {
            ui::labelled_toggle(frame, face, place == self.place, COMMANDS[place].1);
        }
    }
}

impl Editor {
    /// Returns the page that the command leads to, if any.
    pub(super) fn edit_selection(
        &mut self,
        command: SelectionCommand,
        area: Rect,
        cues: &mut Cues,
    ) -> Option<Page> {
        let mut grid = self.canvas.grid.clone();
        cues.play(&sounds::CONFIRM);
        match command {
            SelectionCommand::Copy => self.copy(&grid, area),
            SelectionCommand::Cut => {
                self.copy(&grid, area);
                clip::clear(&mut grid, area);
                // The selection ends, or a double tap would cut the dirt as well.
                return self.redraw(&grid).or(Some(Page::Cave));
            }
            SelectionCommand::Paste => return self.paste(),
            SelectionCommand::Move => {
                self.canvas.lift(area);
                return Some(Page::Cave);
            }
            SelectionCommand::Reflect(reflection) => clip::reflect(&mut grid, area, reflection),
            SelectionCommand::Fill => {
                area.points().for_each(|at| grid.set(at, self.canvas.element))
            }
        }
        self.redraw(&grid)
    }

    fn copy(&mut self, grid: &Grid, area: Rect) {
        self.clip = Some(clip::copy(grid, area));
        self.say("Copied. PASTE is now among the tools, in every cave.");
    }

    pub(super) fn paste(&mut self) -> Option<Page> {
        let Some(clip) = self.clip.clone() else {
            self.say("Select something and copy it first.");
            return None;
        };
        self.canvas.carry(clip, self.grid());
        Some(Page::Cave)
    }
}

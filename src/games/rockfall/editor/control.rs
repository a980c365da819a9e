//! What the controls do on each page of the editor.

use super::canvas::StrokeEnd;
use super::keyboard::Typed;
use super::naming::Naming;
use super::palette::Palette;
use super::settings::{self, Setting};
use super::toolbar::{self, BUTTONS, Button};
use super::{Editor, Page, drawing, menu, pages};
use crate::console::ui::List;
use crate::console::{Action, Cues, Input, cursor, sounds};

enum Turn {
    To(Page),
    /// The page takes the place of this one, so going back skips this one.
    Instead(Page),
    Back,
}

impl Editor {
    pub(super) fn control(&mut self, input: &Input, cues: &mut Cues) {
        let mut page = std::mem::replace(&mut self.page, Page::Cave);
        let turn = self.control_page(&mut page, input, cues);
        self.page = page;
        match turn {
            Some(Turn::To(next)) => {
                self.go(next);
                cues.play(&sounds::CONFIRM);
            }
            Some(Turn::Instead(next)) => {
                self.page = next;
                cues.play(&sounds::CONFIRM);
            }
            Some(Turn::Back) => {
                self.go_back();
                cues.play(&sounds::BACK);
            }
            None => {}
        }
    }

    /// `page` has been taken out of the editor for the while.
    fn control_page(&mut self, page: &mut Page, input: &Input, cues: &mut Cues) -> Option<Turn> {
        let is_confirmed = input.pressed(Action::A);
        let next = match page {
            Page::Cave => self.edit(input, cues),
            Page::Trial(trial) if trial.is_left(input) => {
                if let Some(win) = trial.win() {
                    self.keep_win(win, "You");
                }
                Some(Page::Cave)
            }
            Page::Trial(trial) => {
                trial.tick(input, cues);
                None
            }
            Page::Naming(naming, keyboard) => {
                if let Typed::Done(text) = keyboard.control(input, cues)? {
                    naming.apply(&mut self.document, text);
                }
                return Some(Turn::Back);
            }
            _ if input.first_pressed([Action::B, Action::Escape]).is_some() => {
                return Some(Turn::Back);
            }
            Page::Toolbar(_) if input.pointer().is_some() || input.pressed(Action::Up) => {
                Some(Page::Cave)
            }
            Page::Toolbar(place) => {
                cues.move_cursor(place, cursor::wrap(*place, input.step().x, BUTTONS.len()));
                self.press(is_confirmed.then_some(BUTTONS[*place].0)?, cues)
            }
            Page::Palette(palette, slot) => {
                let is_on = palette.steer(input, cues);
                let element = (is_on && is_confirmed).then_some(palette.element())?;
                if let Some(slot) = *slot {
                    if slot.element(self.document.cave()) == Some(element) {
                        return Some(Turn::Back);
                    }
                    let question = self.change_cave(|entry| slot.pick(entry, element));
                    return Some(question.map_or(Turn::Back, Turn::Instead));
                }
                self.canvas.element = element;
                Some(Page::Cave)
            }
            Page::Menu(list) => {
                let (item, by) = pages::control(list, &menu::lines(&self.document), input, cues)?;
                self.choose(item, by)
            }
            Page::Settings(list) => {
                let lines = settings::lines(&self.document, &self.canvas.grid);
                let (setting, by) = pages::control(list, &lines, input, cues)?;
                self.change(setting, by)
            }
            Page::Sources(list) => {
                self.choose_source(pages::control(list, &menu::sources(), input, cues)?.0)
            }
            Page::Shelf(shelf, list) => {
                self.take_from(shelf, pages::control(list, &shelf.lines(), input, cues)?.0)
            }
            Page::Asking(question) => {
                let is_agreed = question.control(input, cues)?;
                let next = if is_agreed { self.make(question.change.clone()) } else { None };
                return Some(next.map_or(Turn::Back, Turn::To));
            }
            Page::Solving(_) => None,
        };
        next.map(Turn::To)
    }

    fn press(&mut self, button: Button, cues: &mut Cues) -> Option<Page> {
        let is_done = match button {
            Button::Undo => self.document.undo(),
            Button::Redo => self.document.redo(),
            Button::Element => return Some(Page::Palette(Palette::on(self.canvas.element), None)),
            Button::Test => return self.test(),
            Button::Menu => {
                self.document.end_drag();
                return Some(Page::Menu(List::default()));
            }
            Button::Zoom => {
                self.canvas.zoom();
                return Some(Page::Cave);
            }
            Button::Brush(brush) => {
                self.canvas.brush = brush;
                return Some(Page::Cave);
            }
        };
        cues.play(if is_done { &sounds::UNDO } else { &sounds::REFUSE });
        if !is_done {
            self.say("There is nothing to take back, or to do again.");
        }
        None
    }

    fn edit(&mut self, input: &Input, cues: &mut Cues) -> Option<Page> {
        let was_in_a_stroke = self.canvas.is_in_a_stroke();
        if let Some(end) = self.canvas.control(&self.document, input, cues) {
            let drawn = self.canvas.grid.clone();
            self.canvas.show(self.document.grid());
            if end == StrokeEnd::Finished && drawn != self.canvas.grid {
                return self.change_cave(|entry| drawing::paint(&mut entry.plan, &drawn));
            }
        }
        self.hovered = input.pointer().and_then(toolbar::at);
        if was_in_a_stroke || self.canvas.is_in_a_stroke() {
            return None;
        }
        let actions = [Action::A, Action::B, Action::X, Action::Y, Action::Start, Action::Escape];
        let button = match input.first_pressed(actions)? {
            Action::A => BUTTONS[self.hovered?].0,
            Action::B if input.pointer().is_none() => return Some(Page::Toolbar(0)),
            Action::B => {
                self.canvas.element = self.canvas.grid.get(self.canvas.cursor);
                return None;
            }
            Action::X => Button::Undo,
            Action::Y => Button::Redo,
            Action::Start => Button::Test,
            _ => Button::Menu,
        };
        self.press(button, cues)
    }

    fn change(&mut self, setting: Setting, by: i32) -> Option<Page> {
        let cave = self.document.cave();
        match setting {
            Setting::Name => Some(Naming::Cave.page(&self.document)),
            Setting::Advice => Some(Naming::Advice.page(&self.document)),
            Setting::Value(slot) if let Some(element) = slot.element(cave) => {
                Some(Page::Palette(Palette::on(element), Some(slot)))
            }
            Setting::Size(_) | Setting::Colors | Setting::Value(_) => {
                self.turn_setting(setting, by)
            }
        }
    }
}

//! What the controls do on each page of the editor.

use super::canvas::{FIELD, StrokeEnd};
use super::commands::MenuCommand;
use super::picker::ElementPicker;
use super::selection::Selection;
use super::settings::{self, CaveSetting};
use super::text_target::TextTarget;
use super::toolbar::{BUTTONS, ToolButton};
use super::{Editor, Page, commands, pages, palette};
use crate::console::ui::{Menu, TypingEnd, goes_back};
use crate::console::{Action, Cues, Input, Shortcut, sounds};
use crate::games::rockfall::rules::Element;

enum Navigation {
    To(Page),
    /// This page takes the place of the present one, so that going back skips that.
    Instead(Page),
    Back,
}

impl Editor {
    pub(super) fn control(&mut self, input: &Input, cues: &mut Cues) {
        self.take_shortcut(input.shortcut(), cues);
        if matches!(self.page, Page::Selection(_)) {
            // A press in the cave only gives the selection up. An undo does so too, and then takes effect.
            if input.click().is_some_and(|at| FIELD.contains(at)) {
                return self.go(Page::Cave);
            } else if input.first_pressed([Action::X, Action::Y, Action::Start]).is_some() {
                self.go(Page::Cave);
            }
        }
        let uses_b = matches!(self.page, Page::Cave | Page::Playtest(_) | Page::Typing(..));
        if goes_back(input) && !uses_b {
            cues.play(&sounds::BACK);
            return self.go_back();
        }
        let mut page = std::mem::replace(&mut self.page, Page::Cave);
        let navigation = self.control_page(&mut page, input, cues);
        self.page = page;
        let Some(navigation) = navigation else { return };
        // A menu has sounded for itself.
        if uses_b || matches!(self.page, Page::Toolbar(_) | Page::Picker(..)) {
            let is_back = matches!(navigation, Navigation::Back);
            cues.play(if is_back { &sounds::BACK } else { &sounds::CONFIRM });
        }
        match navigation {
            Navigation::To(next) => self.go(next),
            Navigation::Instead(next) => self.page = next,
            Navigation::Back => self.go_back(),
        }
    }

    /// Takes the text in the field, as the user expects a save to hold what is on the screen.
    fn finish_typing(&mut self) {
        if let Page::Typing(text_target, keyboard) = &self.page {
            let (text_target, text) = (*text_target, keyboard.text());
            let result = text_target.apply(self, text);
            self.or_say(result);
            self.go_back();
        }
    }

    fn take_shortcut(&mut self, shortcut: Option<Shortcut>, cues: &mut Cues) {
        // Any other page is about a part of the document, which an undo could take away.
        let shows_document =
            self.page.shows_cave() || matches!(self.page, Page::Menu(_) | Page::Settings(_));
        if matches!(
            (&self.page, shortcut),
            (Page::Selection(_), Some(Shortcut::Undo | Shortcut::Redo))
        ) {
            self.go(Page::Cave);
        }
        match shortcut {
            Some(Shortcut::Undo | Shortcut::Redo) if self.canvas.is_in_a_stroke() => {
                self.canvas.show(self.grid())
            }
            Some(Shortcut::Undo) if shows_document => drop(self.press(ToolButton::Undo, cues)),
            Some(Shortcut::Redo) if shows_document => drop(self.press(ToolButton::Redo, cues)),
            Some(Shortcut::Paste) if self.page.shows_cave() => {
                self.paste().into_iter().for_each(|it| self.go(it))
            }
            Some(Shortcut::Save) => {
                self.leave_a_won_playtest();
                self.finish_typing();
                self.choose(MenuCommand::Save, 1);
            }
            Some(Shortcut::Back)
                if matches!(self.page, Page::Cave) && !self.canvas.is_in_a_stroke() =>
            {
                self.is_leaving = true
            }
            _ => {}
        }
    }

    /// `page` has been taken out of the editor for the while.
    fn control_page(
        &mut self,
        page: &mut Page,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<Navigation> {
        let is_confirmed = input.pressed(Action::A);
        let next = match page {
            Page::Cave => self.edit(input, cues),
            Page::Playtest(playtest) if playtest.is_left(input) => {
                if let Some(win) = playtest.win() {
                    self.keep_win(win, "You");
                }
                Some(Page::Cave)
            }
            Page::Playtest(playtest) => {
                playtest.tick(input, cues);
                None
            }
            Page::Typing(text_target, keyboard) => {
                if let TypingEnd::Done(text) = keyboard.control(input, cues)? {
                    let result = text_target.apply(self, text);
                    self.or_say(result);
                }
                return Some(Navigation::Back);
            }
            Page::Toolbar(_) if input.pointer().is_some() || input.pressed(Action::Up) => {
                Some(Page::Cave)
            }
            Page::Toolbar(place) => {
                cues.move_cursor(place, self.toolbar().step(*place, input.step().x));
                self.press(is_confirmed.then_some(BUTTONS[*place].0)?, cues)
            }
            Page::Selection(selection) => {
                let command = selection.control(input, cues)?;
                self.edit_selection(command, selection.area, cues)
            }
            Page::Picker(picker, index) => {
                let is_on = picker.steer(input, cues);
                let element = (is_on && is_confirmed).then_some(picker.element())?;
                if let Some(index) = *index {
                    if index.element(self.document.cave()) == Some(element) {
                        return Some(Navigation::Back);
                    }
                    let question = self.change_cave(move |def| index.pick(def, element));
                    return Some(question.map_or(Navigation::Back, Navigation::Instead));
                }
                self.take_up(element);
                Some(Page::Cave)
            }
            Page::Menu(menu) => {
                let (item, by) =
                    pages::control(menu, &commands::rows(&self.document), input, cues)?;
                self.choose(item, by)
            }
            Page::Settings(menu) => {
                let lines = settings::rows(&self.document, &self.canvas.grid);
                let (setting, by) = pages::control(menu, &lines, input, cues)?;
                self.change(setting, by)
            }
            Page::Sources(menu) => {
                self.choose_source(pages::control(menu, &commands::sources(), input, cues)?.0)
            }
            Page::SourceFile(source, menu) => {
                self.take_from(source, pages::control(menu, &source.rows(), input, cues)?.0)
            }
            Page::Asking(question) => {
                let is_agreed = question.control(input, cues)?;
                let next = if is_agreed { self.make(question.change.clone()) } else { None };
                return Some(next.map_or(Navigation::Back, Navigation::To));
            }
            Page::Solving(_) => None,
        };
        next.map(Navigation::To)
    }

    fn take_up(&mut self, element: Element) {
        self.canvas.element = element;
        palette::remember(&mut self.recent, element);
    }

    fn press(&mut self, button: ToolButton, cues: &mut Cues) -> Option<Page> {
        let is_done = match button {
            ToolButton::Undo => self.document.undo(),
            ToolButton::Redo => self.document.redo(),
            ToolButton::Element => {
                return Some(Page::Picker(
                    ElementPicker::on(self.canvas.element, &self.recent),
                    None,
                ));
            }
            ToolButton::Paste => return self.paste(),
            ToolButton::Test => return self.test(),
            ToolButton::Menu => {
                self.document.end_drag();
                return Some(Page::Menu(Menu::default()));
            }
            ToolButton::Zoom => {
                self.canvas.zoom();
                return Some(Page::Cave);
            }
            ToolButton::Brush(brush) => {
                self.canvas.brush = self.toolbar().pick(brush);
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
        if let Some(end) = self.canvas.control(&self.inspection.grid, input, cues) {
            let drawn = self.canvas.grid.clone();
            self.canvas.show(self.grid());
            return match end {
                StrokeEnd::Finished => self.redraw(&drawn),
                StrokeEnd::Selected(area) => {
                    self.redraw(&drawn).or(Some(Page::Selection(Selection::of(area))))
                }
                StrokeEnd::Dropped => None,
            };
        }
        self.hovered = input.pointer().and_then(|at| self.toolbar().at(at));
        if was_in_a_stroke || self.canvas.is_in_a_stroke() {
            return None;
        }
        let actions = [Action::A, Action::B, Action::X, Action::Y, Action::Start, Action::Escape];
        let button = match input.first_pressed(actions)? {
            Action::A => BUTTONS[self.hovered?].0,
            Action::B if input.pointer().is_none() => return Some(Page::Toolbar(0)),
            Action::B => {
                self.take_up(self.canvas.grid.get(self.canvas.cursor));
                return None;
            }
            Action::X => ToolButton::Undo,
            Action::Y => ToolButton::Redo,
            Action::Start => ToolButton::Test,
            _ => ToolButton::Menu,
        };
        self.press(button, cues)
    }

    fn change(&mut self, setting: CaveSetting, by: i32) -> Option<Page> {
        let cave = self.document.cave();
        match setting {
            CaveSetting::Name => Some(TextTarget::Cave.page(&self.document)),
            CaveSetting::Advice => Some(TextTarget::Advice.page(&self.document)),
            CaveSetting::Value(index) if let Some(element) = index.element(cave) => {
                Some(Page::Picker(ElementPicker::on(element, &self.recent), Some(index)))
            }
            CaveSetting::Size(_) | CaveSetting::Colors | CaveSetting::Value(_) => {
                self.turn_setting(setting, by)
            }
        }
    }
}

//! The cave editor, for a stick with A and B or for the pointer.

mod brush;
mod canvas;
mod document;
mod keyboard;
mod menu;
mod pages;
mod palette;
mod screen;
mod settings;
mod toolbar;
mod trial;

use std::rc::Rc;
use std::sync::Arc;

use super::files::{CaveFile, Entry, Replay, lacking_diamonds};
use super::solver::Solver;
use crate::console::ui::List;
use crate::console::{
    Action, Cues, Frame, Input, InputError, Prompts, Stamp, Timer, Tool, View, Wish, Workshop,
    count_down, cursor, sounds,
};
use canvas::Canvas;
use document::{Document, Set};
use keyboard::{Keyboard, Typed};
use menu::Shelf;
use palette::Palette;
use settings::{Setting, Slot};
use toolbar::{BUTTONS, Button};
use trial::Trial;

pub(super) const WORKSHOP: Workshop = Workshop { title: "CAVE EDITOR", extension: "bd", open };

/// About 20 seconds.
const SOLVER_EFFORT: u64 = 6_000_000;

enum Page {
    Cave,
    Toolbar(usize),
    /// For the brush, or else for a property.
    Palette(Palette, Option<Slot>),
    Menu(List),
    Settings(List),
    Sources(List),
    Shelf(Shelf, List),
    /// The set that would take the place of one that is not saved.
    Replacing(Set, List),
    Naming(Naming, Keyboard),
    Trial(Box<Trial>),
    Solving(Box<Solver>),
}

#[derive(Clone, Copy)]
enum Naming {
    Set,
    Cave,
    Advice,
}

struct Editor {
    document: Document,
    canvas: Canvas,
    page: Page,
    /// Those that lie under it, to go back to.
    trail: Vec<Page>,
    /// The cave and the level that the canvas shows, and what is wrong with them.
    shown: (Rc<Entry>, u32),
    fault: Option<String>,
    /// The button that the pointer is on.
    hovered: Option<usize>,
    has_pointer: bool,
    message: Option<(String, Timer)>,
    wishes: Vec<Wish>,
    trials: u64,
}

fn open(draft: Option<&str>) -> Result<Box<dyn Tool>, InputError> {
    let document = Document::open(draft)?;
    let mut editor = Editor {
        canvas: Canvas::new(document.grid()),
        shown: (Rc::clone(document.cave()), document.level),
        fault: fault(document.cave(), document.level),
        document,
        page: Page::Cave,
        trail: Vec::new(),
        hovered: None,
        has_pointer: false,
        message: None,
        wishes: Vec::new(),
        trials: 0,
    };
    if draft.is_none() {
        editor.say("Draw diamonds and an exit, then test it.");
    }
    Ok(Box::new(editor))
}

fn fault(entry: &Entry, level: u32) -> Option<String> {
    let read =
        CaveFile::parse(&entry.to_bdcff()).map(|mut file| file.caves.swap_remove(0).warnings);
    let short = |count| format!("it has too few diamonds: it needs {count} more");
    read.unwrap_or_else(|error| vec![error.cause])
        .into_iter()
        .next()
        .or_else(|| lacking_diamonds(&entry.plan.build(level, 0)).map(short))
}

impl Editor {
    fn say(&mut self, text: &str) {
        self.message = Some((text.to_owned(), Timer::new(240)));
    }

    fn focus(&self) -> Option<usize> {
        if let Page::Toolbar(place) = self.page { Some(place) } else { self.hovered }
    }

    /// Brings the canvas and the draft up to date with the document.
    fn refresh(&mut self) {
        let (cave, level) = (self.document.cave(), self.document.level);
        if !Rc::ptr_eq(cave, &self.shown.0) || level != self.shown.1 {
            (self.shown, self.fault) = ((Rc::clone(cave), level), fault(cave, level));
            self.canvas.show(self.document.grid());
        }
        self.wishes.splice(..0, self.document.take_draft().map(Wish::Keep));
    }

    /// The cave, a trial and the solver have nothing under them but the cave.
    fn go(&mut self, next: Page) {
        let last = std::mem::replace(&mut self.page, next);
        self.trail.push(last);
        if matches!(self.page, Page::Cave | Page::Trial(_) | Page::Solving(_)) {
            self.trail.clear();
        }
        self.hovered = None;
    }

    fn go_back(&mut self) {
        self.page = self.trail.pop().unwrap_or(Page::Cave);
    }

    fn test(&mut self) -> Option<Page> {
        self.trials += 1;
        let trial = Trial::new(self.document.cave(), self.document.level, self.trials);
        trial
            .inspect_err(|error| self.say(&error.to_string()))
            .ok()
            .map(|trial| Page::Trial(Box::new(trial)))
    }

    /// One for each level, the latest.
    fn keep_win(&mut self, win: Replay, by: &str) {
        self.say(&format!("{by} won in {} steps.", win.route.length()));
        self.document.annotate(|entry| {
            entry.replays.retain(|old| old.level != win.level);
            entry.replays.push(win);
        });
    }

    fn press(&mut self, button: Button, cues: &mut Cues) -> Option<Page> {
        let is_done = match button {
            Button::Undo => self.document.undo(),
            Button::Redo => self.document.redo(),
            Button::Element => return Some(Page::Palette(Palette::on(self.canvas.element), None)),
            Button::Test => return self.test(),
            Button::Menu => return Some(Page::Menu(List::default())),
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
        if self.canvas.control(&mut self.document, input, cues) {
            self.canvas.show(self.document.grid());
        }
        self.hovered = input.pointer().and_then(toolbar::at);
        if was_in_a_stroke || self.canvas.is_in_a_stroke() {
            return None;
        }
        let button = match input.first_pressed([
            Action::A,
            Action::B,
            Action::X,
            Action::Y,
            Action::Start,
            Action::Escape,
        ])? {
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
            Setting::Name => {
                return Some(Page::Naming(
                    Naming::Cave,
                    Keyboard::new("THE CAVE'S NAME", &cave.name, 24),
                ));
            }
            Setting::Advice => {
                return Some(Page::Naming(
                    Naming::Advice,
                    Keyboard::new("ADVICE AS IT STARTS", &cave.remark, 90),
                ));
            }
            Setting::Value(slot) if let Some(element) = slot.element(cave) => {
                return Some(Page::Palette(Palette::on(element), Some(slot)));
            }
            Setting::Size(_) | Setting::Colors | Setting::Value(_) => {
                settings::turn(&mut self.document, setting, by)
            }
        }
        None
    }

    fn rename(&mut self, naming: Naming, text: String) {
        match naming {
            Naming::Set | Naming::Cave if text.is_empty() => {}
            Naming::Set => self.document.change_set(|set| set.name = text),
            Naming::Cave => self.document.annotate(|entry| entry.name = text),
            Naming::Advice => self.document.annotate(|entry| entry.remark = text),
        }
    }

    /// `page` has been taken out of the editor for the while.
    fn control(&mut self, page: &mut Page, input: &Input, cues: &mut Cues) -> Option<Turn> {
        let is_confirmed = input.pressed(Action::A);
        let next = match page {
            Page::Cave => self.edit(input, cues),
            Page::Trial(trial) if trial.is_left(input) => {
                trial.win().into_iter().for_each(|win| self.keep_win(win, "You"));
                Some(Page::Cave)
            }
            Page::Trial(trial) => {
                trial.tick(input, cues);
                None
            }
            Page::Naming(naming, keyboard) => {
                if let Typed::Done(text) = keyboard.control(input, cues)? {
                    self.rename(*naming, text);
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
                    self.document.change_cave(|entry| slot.pick(entry, element));
                    return Some(Turn::Back);
                }
                self.canvas.element = element;
                Some(Page::Cave)
            }
            Page::Menu(list) => {
                let (item, by) = pages::control(list, &menu::lines(&self.document), input, cues)?;
                self.choose(item, by)
            }
            Page::Settings(list) => {
                let (setting, by) = pages::control(
                    list,
                    &settings::lines(&self.document, &self.canvas.grid),
                    input,
                    cues,
                )?;
                self.change(setting, by)
            }
            Page::Sources(list) => {
                self.choose_source(pages::control(list, &menu::sources(), input, cues)?.0)
            }
            Page::Shelf(shelf, list) => {
                self.take_from(shelf, pages::control(list, &shelf.lines(), input, cues)?.0)
            }
            Page::Replacing(set, list) => {
                let (is_replaced, _) = pages::control(list, &menu::replacing(), input, cues)?;
                if !is_replaced {
                    return Some(Turn::Back);
                }
                self.document.replace(set.clone());
                Some(Page::Cave)
            }
            Page::Solving(_) => None,
        };
        next.map(Turn::To)
    }
}

enum Turn {
    To(Page),
    Back,
}

impl Tool for Editor {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        count_down(&mut self.message);
        self.has_pointer = input.pointer().is_some();
        if input.any_pressed() {
            self.message = None;
        }
        let mut page = std::mem::replace(&mut self.page, Page::Cave);
        let turn = self.control(&mut page, input, cues);
        self.page = page;
        match turn {
            Some(Turn::To(next)) => {
                self.go(next);
                cues.play(&sounds::CONFIRM);
            }
            Some(Turn::Back) => {
                self.go_back();
                cues.play(&sounds::BACK);
            }
            None => {}
        }
        self.refresh();
    }

    fn work(&mut self, cues: &mut Cues) -> bool {
        let Page::Solving(solver) = &mut self.page else { return false };
        match solver.work(Solver::SLICE) {
            Some(win) => self.keep_win(win, "The solver"),
            None if solver.effort() < SOLVER_EFFORT => return true,
            None => self.say("The solver gave up. You may still be able to win it."),
        }
        cues.play(&sounds::HINT);
        self.go(Page::Cave);
        self.refresh();
        true
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        match &self.page {
            Page::Cave if self.canvas.is_in_a_stroke() => {
                Prompts::new([(Action::A, "FINISH"), (Action::B, "CANCEL")]).aimed(2)
            }
            Page::Cave if self.has_pointer => {
                Prompts::new([(Action::A, "DRAW"), (Action::B, "PICK UP")]).aimed(2)
            }
            Page::Cave => Prompts::new([
                (Action::A, "DRAW"),
                (Action::B, "TOOLS"),
                (Action::X, "UNDO"),
                (Action::Start, "TEST"),
            ]),
            Page::Trial(trial) => trial.prompts(),
            Page::Solving(_) => Prompts::new([(Action::B, "STOP")]),
            Page::Naming(..) => {
                Prompts::new([(Action::A, "TYPE"), (Action::B, "ERASE"), (Action::Start, "DONE")])
                    .aimed(1)
            }
            _ => Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1),
        }
    }

    fn is_calm(&self) -> bool {
        !matches!(self.page, Page::Trial(_) | Page::Solving(_))
    }

    fn take_wishes(&mut self) -> Vec<Wish> {
        std::mem::take(&mut self.wishes)
    }

    fn lend(&mut self, name: &str, bytes: &[u8]) {
        match CaveFile::read(bytes) {
            Ok(file) => {
                let shelf = Shelf {
                    title: name.to_owned(),
                    file: Arc::new(file),
                    stamp: document::stamp_of(name, bytes),
                };
                self.go(Page::Shelf(shelf, List::default()));
            }
            Err(error) => self.say(&format!("{name}: {error}")),
        }
    }

    fn saved(&mut self, stamp: Option<Stamp>) {
        if let Some(stamp) = stamp {
            self.say(&format!("Saved as {}. Play it from CAVE FILES.", stamp.name));
            self.document.move_home(&stamp);
            self.refresh();
        }
    }
}

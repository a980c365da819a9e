//! A game's sets of levels in one list, which can be searched and put in order.

use crate::arcade::data::library::{Library, SetOrder};
use crate::arcade::machine::{Go, Machine, Pasting, Route, Screen};
use crate::arcade::pages::file_page::{FOOT, FilePage, TABS, rows, tab_area};
use crate::arcade::pages::text_field;
use crate::arcade::storage::Request;
use crate::arcade::storage::library::{LibraryTask, SetSource};
use crate::console::ui::{Keyboard, List};
use crate::console::{
    Action, Device, Frame, GameInfo, Input, Keystroke, LevelFiles, PointerKind, Prompts, View,
    confirms, cursor, goes_back, sounds,
};

const LONGEST_SEARCH: usize = 20;

struct FileList {
    info: &'static GameInfo,
    levels: &'static LevelFiles,
    list: List,
    /// The stick is on this tab, and not in the list.
    tab: Option<usize>,
    pointing: PointerKind,
    /// Letters search the list. A phone would cover it with its keyboard, so there they do not.
    takes_letters: bool,
}

pub(crate) fn open(
    machine: &mut Machine,
    info: &'static GameInfo,
    levels: &'static LevelFiles,
    source: SetSource,
) -> Box<dyn Screen> {
    if machine.data.library.source != source {
        machine.data.library = Library::of(source);
    }
    let screen = FileList {
        info,
        levels,
        list: List::default(),
        tab: None,
        pointing: machine.devices.pointing,
        takes_letters: false,
    };
    screen.ask(machine, LibraryTask::List);
    Box::new(screen)
}

pub(crate) fn open_search(machine: &Machine) -> Box<dyn Screen> {
    let keyboard =
        Keyboard::new("FIND A NAME OR AN AUTHOR", &machine.data.library.search, LONGEST_SEARCH);
    text_field::screen(keyboard, |machine, search| {
        machine.data.library.show(machine.data.library.order, search);
        Ok(Go::Back)
    })
}

fn tab_of(order: SetOrder) -> usize {
    TABS.iter().position(|&(_, own)| own == Some(order)).unwrap_or(0)
}

/// What a tick's buttons and typed keys come to.
struct Presses {
    search: String,
    is_confirmed: bool,
    is_back: bool,
}

impl Presses {
    /// With nothing typed, Space and Backspace are the buttons that they are elsewhere.
    fn of(input: &Input, search: &str) -> Self {
        let (mut search, mut is_confirmed, mut is_back) =
            (search.to_owned(), confirms(input), goes_back(input));
        for keystroke in input.keystrokes() {
            match keystroke {
                Keystroke::Letter(' ') if search.is_empty() => is_confirmed = true,
                Keystroke::Letter(letter) if search.chars().count() < LONGEST_SEARCH => {
                    search.push(letter)
                }
                Keystroke::Letter(_) => {}
                Keystroke::Backspace if search.is_empty() => is_back = true,
                Keystroke::Backspace => drop(search.pop()),
                Keystroke::Enter => is_confirmed = true,
            }
        }
        Self { search, is_confirmed, is_back }
    }
}

impl FileList {
    fn ask(&self, machine: &mut Machine, task: LibraryTask) {
        let source = machine.data.library.source.clone();
        machine.data.request(Request::Browse(self.levels, source, task));
    }

    /// Makes the list show the library as it now stands.
    fn refresh(&mut self, machine: &mut Machine) {
        machine.data.arrange_library(self.info);
        let library = &machine.data.library;
        self.list.go_to(library.cursor(), rows(library, self.pointing));
    }

    fn press_tab(&mut self, machine: &mut Machine, tab: usize) -> Go {
        machine.cues.play(&sounds::MOVE);
        let Some(order) = TABS[tab].1 else {
            self.tab = None;
            return Go::To(Route::FindFile);
        };
        machine.data.library.show(order, machine.data.library.search.clone());
        Go::Stay
    }

    fn steer_tabs(
        &mut self,
        machine: &mut Machine,
        input: &Input,
        tab: usize,
        is_confirmed: bool,
    ) -> Go {
        let next = cursor::wrap(tab, input.step().x, TABS.len());
        let is_an_order = TABS[next].1.is_some();
        let leaves = input.step().y > 0 || input.is_pointing() || (is_confirmed && is_an_order);
        self.tab = (!leaves).then_some(next);
        let is_pressed = if is_an_order { next != tab } else { is_confirmed };
        if is_pressed { self.press_tab(machine, next) } else { Go::Stay }
    }

    fn steer_list(&mut self, machine: &mut Machine, input: &Input, is_confirmed: bool) {
        let (library, cues) = (&mut machine.data.library, &mut machine.cues);
        let (rows, before) = (rows(library, self.pointing), self.list.cursor);
        if rows.count == 0 {
            return;
        }
        let on_row = self.list.steer(rows, input, cues);
        let by = cursor::turn(input, FOOT);
        match (by != 0).then(|| library.next_group(by)).flatten() {
            Some(row) => {
                self.list.go_to(row, rows);
                cues.play(&sounds::MOVE);
            }
            None => self.list.page(rows, by, cues),
        }
        let opens = is_confirmed && on_row;
        if opens || self.list.cursor != before {
            library.choose(self.list.cursor);
        }
        if let Some(place) = library.chosen().filter(|_| opens).map(|set| set.place.clone()) {
            cues.play(&sounds::CONFIRM);
            self.ask(machine, LibraryTask::Open(place));
        }
    }

    fn control(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let library = &mut machine.data.library;
        let Presses { search, is_confirmed, is_back } = Presses::of(input, &library.search);
        if is_back && search.is_empty() {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        } else if is_back || search != library.search {
            machine.cues.play(&sounds::MOVE);
            library.show(library.order, if is_back { String::new() } else { search });
            self.tab = None;
            self.refresh(machine);
        }
        let own_tab = tab_of(machine.data.library.order);
        let clicked = input
            .click()
            .and_then(|at| (0..TABS.len()).find(|&it| tab_area(it, self.pointing).contains(at)));
        let next_order = input.pressed(Action::X).then_some(own_tab % (TABS.len() - 1) + 1);
        let shortcut = next_order.or(input.pressed(Action::Y).then_some(0));
        match (clicked.or(shortcut), self.tab) {
            (Some(tab), _) => return self.press_tab(machine, tab),
            (None, Some(tab)) => return self.steer_tabs(machine, input, tab, is_confirmed),
            (None, None) if self.list.cursor == 0 && input.step().y < 0 && !input.is_pointing() => {
                machine.cues.play(&sounds::MOVE);
                self.tab = Some(own_tab);
            }
            (None, None) => self.steer_list(machine, input, is_confirmed),
        }
        Go::Stay
    }
}

impl Screen for FileList {
    fn name(&self, _: &Machine) -> &'static str {
        "files"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.pointing = input.pointing();
        self.refresh(machine);
        if confirms(input) && !machine.data.library.has_files() {
            machine.cues.play(&sounds::CONFIRM);
            self.ask(machine, LibraryTask::List);
        }
        let go = match machine.data.library.has_files() {
            true => self.control(machine, input),
            false if goes_back(input) => Go::Back,
            false => Go::Stay,
        };
        self.refresh(machine);
        let shown =
            self.list.visible(rows(&machine.data.library, self.pointing)).map(|(row, _)| row);
        if let Some(places) = machine.data.library.next_to_describe(shown) {
            self.ask(machine, LibraryTask::Describe(places));
        }
        self.takes_letters = machine.data.library.has_files() && !self.pointing.is_finger();
        go
    }

    /// An answer may come between a tick and its picture.
    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        self.refresh(machine);
        None
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Self { info, levels, ref list, tab, .. } = *self;
        FilePage { info, levels, list, tab }.draw(frame, machine, view);
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let library = &machine.data.library;
        let back = if library.search.is_empty() { "BACK" } else { "SHOW ALL" };
        match machine.devices.labels.device {
            _ if !library.has_files() => {
                Prompts::new([(Action::A, "LOOK AGAIN"), (Action::B, "BACK")])
            }
            Device::Keyboard => {
                Prompts::new([(Action::Start, "OPEN, OR TYPE TO FIND"), (Action::Escape, back)])
            }
            Device::Gamepad if !machine.venue.takes_coins => Prompts::new([
                (Action::A, "OPEN"),
                (Action::X, "ORDER"),
                (Action::Y, "FIND"),
                (Action::B, back),
            ]),
            Device::Gamepad | Device::Pointer => {
                Prompts::new([(Action::A, "OPEN"), (Action::B, back)]).aimed(1)
            }
        }
    }

    fn has_text_field(&self) -> bool {
        self.takes_letters
    }

    fn pasting(&self) -> Pasting {
        Pasting::InvitesCodes
    }

    fn busy(&self, machine: &Machine) -> bool {
        machine.data.library.reading().is_some()
    }
}

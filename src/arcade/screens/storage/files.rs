//! A game's sets of levels in one list, which can be searched and put in order.

use crate::arcade::data::library::{Library, ListedSet, SetOrder};
use crate::arcade::machine::{Go, Machine, Pasting, Route, Screen};
use crate::arcade::pages::{chrome, text_field};
use crate::arcade::storage::Request;
use crate::arcade::storage::library::{LibraryTask, SetSource};
use crate::console::ui::{self, Keyboard, List, ListLayout};
use crate::console::{
    Action, Color, Device, Font, Frame, GameInfo, Input, Keystroke, LevelFiles, MID_X, Pen, Point,
    PointerKind, Prompts, ROW_HEIGHT, Rect, View, confirms, cursor, goes_back, sounds,
};

const PANEL: Rect = Rect::new(4, 4, 312, 216);
/// The footer tells of the chosen set, and a click on either side of it jumps through the list.
const FOOT: Rect = Rect::new(PANEL.x + 6, PANEL.bottom() - 25, PANEL.w - 12, 22);
const LONGEST_SEARCH: usize = 20;

/// A tab with no order opens the search.
const TABS: [(&str, Option<SetOrder>); 5] = [
    ("FIND", None),
    ("NAME", Some(SetOrder::Name)),
    ("AUTHOR", Some(SetOrder::Author)),
    ("RECENT", Some(SetOrder::Recent)),
    ("PROGRESS", Some(SetOrder::Progress)),
];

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

fn tab_area(tab: usize, pointing: PointerKind) -> Rect {
    Rect::new(PANEL.x + 6 + 60 * tab as i32, PANEL.y + 19, 59, ui::row_height(pointing))
}

fn rows(library: &Library, pointing: PointerKind) -> ListLayout {
    let (top, height) = (tab_area(0, pointing).bottom() + 3, ui::row_height(pointing));
    let area = Rect::new(PANEL.x + 6, top, PANEL.w - 15, (FOOT.y - top) / ROW_HEIGHT * ROW_HEIGHT);
    ListLayout { area, height, count: library.len(), columns: 1 }
}

fn tab_of(order: SetOrder) -> usize {
    TABS.iter().position(|&(_, own)| own == Some(order)).unwrap_or(0)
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
        let (mut search, mut is_confirmed, mut is_back) =
            (library.search.clone(), confirms(input), goes_back(input));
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

    fn draw_empty(&self, frame: &mut Frame, machine: &Machine, whereabouts: &str) {
        let (about, whereabouts) = match machine.venue.shows_data_folder {
            true => (self.levels.about, whereabouts),
            false => ("Drop a file here, or open one with FILES.", ""),
        };
        let about = Font::Small.wrap(about, FOOT.w).into_iter().map(|line| (line, Color::Silver));
        let letters: Vec<_> = whereabouts.chars().collect();
        let per_line = (FOOT.w / Font::Small.advance()) as usize;
        // Its end says the most.
        let path = letters[letters.len().saturating_sub(4 * per_line)..].chunks(per_line);
        let path = path.map(|line| (String::from_iter(line), Color::Yellow));
        let lines: Vec<_> = about.chain(path).collect();
        let panel = Rect::around(Point::new(MID_X, 104), PANEL.w, 50 + 11 * lines.len() as i32);
        ui::titled_panel(frame, panel, self.info.accent, self.levels.title);
        Pen::arcade(Color::White).centered().write(frame, MID_X, panel.y + 26, "NO FILES YET");
        for (y, (line, color)) in (panel.y + 44..).step_by(11).zip(lines) {
            Pen::small(color).centered().write(frame, MID_X, y, &line);
        }
    }

    fn draw_tabs(&self, frame: &mut Frame, library: &Library, view: &View) {
        for (tab, (label, order)) in TABS.into_iter().enumerate() {
            let area = tab_area(tab, view.pointing);
            let is_on = order.map_or(!library.search.is_empty(), |order| order == library.order);
            frame.mark_target(area);
            if is_on {
                ui::button(frame, area)
            } else {
                frame.rounded(area, Color::Charcoal)
            }
            let middle = area.center();
            Pen::small(Color::White).centered().write(frame, middle.x + 1, middle.y - 3, label);
        }
        if let Some(tab) = self.tab {
            ui::brackets(frame, tab_area(tab, view.pointing).inset(-1), Color::Yellow);
        }
    }

    fn draw_row(
        &self,
        frame: &mut Frame,
        machine: &Machine,
        set: &ListedSet,
        area: Rect,
        is_chosen: bool,
    ) {
        let line = ui::row_face(frame, area, ROW_HEIGHT, is_chosen);
        let (tally, color) = match set.cleared(machine.data.progress(self.info)) {
            Some((0, all)) => (all.to_string(), Color::Silver),
            Some((done, all)) if done >= all as usize => (format!("✓{all}"), Color::Lime),
            Some((done, all)) => (format!("{done}/{all}"), Color::Cyan),
            None if set.description.is_some() => ("×".to_owned(), Color::Coral),
            None => (String::new(), Color::Silver),
        };
        let (y, title_color) = (line.y + 3, if is_chosen { Color::Yellow } else { Color::White });
        Pen::small(title_color).write(frame, line.x + 4, y, &Font::Small.fit(&set.title, 144));
        Pen::small(Color::Silver).write(frame, line.x + 154, y, &Font::Small.fit(set.author(), 96));
        Pen::small(color).right().write(frame, line.right() - 3, y, &tally);
    }

    fn draw_foot(&self, frame: &mut Frame, library: &Library) {
        let line = |frame: &mut Frame, y, color, text: &str| {
            Pen::small(color).centered().write(
                frame,
                MID_X,
                FOOT.y + y,
                &Font::Small.fit(text, FOOT.w),
            );
        };
        match library.chosen().map(|set| (set, &set.description)) {
            Some((_, Some(Err(cause)))) => {
                let lines = Font::Small.wrap(cause, FOOT.w);
                line(frame, 2, Color::Coral, lines.first().map_or("", |it| it));
                return line(
                    frame,
                    12,
                    Color::Coral,
                    &lines.get(1..).unwrap_or_default().join(" "),
                );
            }
            Some((set, Some(Ok(facts)))) if !facts.name.eq_ignore_ascii_case(&set.title) => {
                line(
                    frame,
                    2,
                    Color::Silver,
                    &format!("{}, in {}", facts.name, set.place.whole_path()),
                );
            }
            Some((set, _)) => line(frame, 2, Color::Silver, &set.place.whole_path()),
            None if library.reading().is_some() => {}
            None => Pen::arcade(Color::White).centered().write(
                frame,
                MID_X,
                PANEL.center().y,
                "NOTHING IS FOUND",
            ),
        }
        let jump = match library.order {
            SetOrder::Name => "FIRST LETTER",
            SetOrder::Author => "AUTHOR",
            SetOrder::Recent | SetOrder::Progress => "PAGE",
        };
        match library.reading() {
            Some(percent) => line(frame, 12, Color::Cyan, &format!("READING THE SETS: {percent}%")),
            None if library.len() == 0 => {}
            None => line(
                frame,
                12,
                Color::Silver,
                &format!("◀  {} OF {}; JUMP BY {jump}  ▶", self.list.cursor + 1, library.len()),
            ),
        }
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

    /// Only the rows that show are looked at, so that a huge folder costs no more than a small one.
    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.info));
        let library = &machine.data.library;
        let Some(whereabouts) = &library.whereabouts else { return };
        let title = match &library.source {
            _ if !library.has_files() => return self.draw_empty(frame, machine, whereabouts),
            _ if !library.search.is_empty() => format!("FIND: {}", library.search),
            SetSource::Folder => self.levels.title.to_owned(),
            SetSource::Zip(name, _) => name.clone(),
        };
        ui::titled_panel(frame, PANEL, self.info.accent, &Font::Arcade.fit(&title, FOOT.w - 16));
        self.draw_tabs(frame, library, view);
        self.list.draw(frame, rows(library, view.pointing), |frame, row, area| {
            if let Some(set) = library.row(row) {
                self.draw_row(
                    frame,
                    machine,
                    set,
                    area,
                    row == self.list.cursor && self.tab.is_none(),
                );
            }
        });
        self.draw_foot(frame, library);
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

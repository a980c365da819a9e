//! The editor's menu, and the lists that lead to a cave to copy.

use std::rc::Rc;
use std::sync::Arc;

use super::document::Document;
use super::naming::Naming;
use super::pages::Line;
use super::set::{self, MOST_CAVES, Set};
use super::{Editor, Page};
use crate::console::ui::List;
use crate::console::{EditorRequest, FileStamp, Icon, cursor};
use crate::games::rockfall::cave::LEVELS;
use crate::games::rockfall::files::{BASIC, CLASSIC, CaveFile, DEEP, Entry};
use crate::games::rockfall::solver::Solver;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Settings,
    Test,
    Solve,
    Level,
    Cave,
    Move,
    Add,
    Copy,
    Delete,
    Name,
    Save,
    StartAfresh,
    Leave,
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    ThisCave,
    BuiltIn(fn() -> Arc<CaveFile>),
    File,
}

/// A file to copy from, with its stamp if the editor may save over it.
pub(super) struct Shelf {
    pub(super) title: String,
    pub(super) file: Arc<CaveFile>,
    pub(super) stamp: Option<FileStamp>,
}

pub(super) fn lines(document: &Document) -> Vec<Line<Item>> {
    let place = format!("{} OF {}", document.place() + 1, document.set().caves.len());
    vec![
        Line::new(Item::Settings, "THIS CAVE'S NAME, SIZE AND PROPERTIES").icon(Icon::Gear),
        Line::new(Item::Test, "TEST PLAY").icon(Icon::Play),
        Line::new(Item::Solve, "LET THE SOLVER TRY").icon(Icon::Bulb),
        Line::new(Item::Level, "ON LEVEL").icon(Icon::Star).turning(document.level),
        Line::new(Item::Cave, format!("GO TO CAVE {}", document.place() + 1))
            .icon(Icon::Right)
            .turning(&document.cave().name),
        Line::new(Item::Move, "ITS PLACE IN THE SET").icon(Icon::Down).turning(place),
        Line::new(Item::Add, "ADD A NEW CAVE").icon(Icon::Plus),
        Line::new(Item::Copy, "COPY A CAVE, OR OPEN A SET").icon(Icon::Copy),
        Line::new(Item::Delete, "DELETE THIS CAVE").icon(Icon::Bin),
        Line::new(Item::Name, "THE SET'S NAME").icon(Icon::Pencil).showing(&document.set().name),
        Line::new(Item::Save, "SAVE THE SET").icon(Icon::Disk),
        Line::new(Item::StartAfresh, "START A NEW SET").icon(Icon::File),
        Line::new(Item::Leave, "LEAVE; THE DRAFT IS KEPT").icon(Icon::Door),
    ]
}

pub(super) fn sources() -> Vec<Line<Source>> {
    vec![
        Line::new(Source::ThisCave, "THIS CAVE"),
        Line::new(Source::BuiltIn(|| Arc::clone(&BASIC)), "THE BASIC CAVES"),
        Line::new(Source::BuiltIn(|| Arc::clone(&CLASSIC)), "THE CLASSIC CAVES"),
        Line::new(Source::BuiltIn(|| Arc::clone(&DEEP)), "THE DEEP"),
        Line::new(Source::File, "A CAVE FILE"),
    ]
}

impl Shelf {
    /// Each with the cave's number, or with none for the whole set.
    pub(super) fn lines(&self) -> Vec<Line<Option<u32>>> {
        let caves = (1..)
            .zip(&self.file.caves)
            .map(|(number, entry)| Line::new(Some(number), format!("{number:>3} {}", entry.name)));
        let whole = if self.stamp.is_some() {
            "OPEN THE WHOLE SET"
        } else {
            "OPEN A COPY OF THE WHOLE SET"
        };
        [Line::new(None, whole)].into_iter().chain(caves).collect()
    }
}

impl Editor {
    /// Each of these returns the page that it leads to, if it leaves the one that it is on.
    pub(super) fn choose(&mut self, item: Item, by: i32) -> Option<Page> {
        let (place, count) = (self.document.place(), self.document.set().caves.len());
        if item != Item::Move {
            self.document.end_drag();
        }
        match item {
            Item::Settings => return Some(Page::Settings(List::default())),
            Item::Test => return self.test(),
            Item::Solve => {
                let solver = Solver::new(&self.document.cave().plan, self.document.level);
                return Some(Page::Solving(Box::new(solver)));
            }
            Item::Level => {
                self.document.level =
                    cursor::wrap(self.document.level as usize - 1, by.signum(), LEVELS) as u32 + 1
            }
            Item::Cave => self.document.go_to(cursor::wrap(place, by.signum(), count)),
            Item::Move => self.turn_place(by),
            Item::Add => return self.add(set::blank_cave(count + 1)),
            Item::Copy => return Some(Page::Sources(List::default())),
            Item::Delete => return self.delete_cave(),
            Item::Name => return Some(Naming::Set.page(&self.document)),
            Item::Save => self.wishes.push(EditorRequest::Save(self.document.start_saving())),
            Item::StartAfresh => return self.replace_set(Set::blank()),
            Item::Leave => self.wishes.push(EditorRequest::Leave),
        }
        None
    }

    pub(super) fn choose_source(&mut self, source: Source) -> Option<Page> {
        match source {
            Source::ThisCave => self.add(Entry::clone(self.document.cave())),
            Source::BuiltIn(file) => Some(Page::Shelf(
                Shelf { title: "COPY A CAVE".to_owned(), file: file(), stamp: None },
                List::default(),
            )),
            Source::File => {
                self.wishes.push(EditorRequest::Borrow);
                None
            }
        }
    }

    pub(super) fn take_from(&mut self, shelf: &Shelf, number: Option<u32>) -> Option<Page> {
        let taken = match number {
            Some(number) => shelf.file.playable(number).map(|entry| self.add(set::copy_of(entry))),
            None => Set::of(&shelf.file, shelf.stamp.clone()).map(|set| self.replace_set(set)),
        };
        taken.unwrap_or_else(|error| {
            self.say(&error.to_string());
            None
        })
    }

    fn add(&mut self, cave: Entry) -> Option<Page> {
        let place = self.document.place() + 1;
        if self.document.set().caves.len() >= MOST_CAVES {
            self.say(&format!("A set holds at most {MOST_CAVES} caves."));
            return None;
        }
        self.document.change_set(|set| set.caves.insert(place, Rc::new(cave)));
        self.document.go_to(place);
        Some(Page::Cave)
    }
}

//! The editor's menu, and the lists that lead to a cave to copy.

use std::sync::LazyLock;

use super::cave_set::{self, CaveSet};
use super::document::Document;
use super::pages::row;
use super::text_target::TextTarget;
use super::{Editor, Page};
use crate::console::ui::{Menu, Row};
use crate::console::{
    ByteSize, EditorRequest, FileStamp, Icon, SharedLevel, SharedValue, cursor, in_background,
};
use crate::games::rockfall::deal::{BASIC, CLASSIC, DEEP, DUO, Solver};
use crate::games::rockfall::rules::{CaveDef, CaveFile, LEVELS, MAX_CAVES, code};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuCommand {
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
    Author,
    Save,
    SaveAs,
    Share,
    StartAfresh,
    Leave,
}

#[derive(Clone, Copy)]
pub(super) enum CopySource {
    ThisCave,
    BuiltIn(&'static LazyLock<SharedValue<CaveFile>>),
    File,
}

/// A file to copy from, with its stamp if the editor may save over it.
pub(super) struct SourceFile {
    pub(super) title: String,
    pub(super) file: SharedValue<CaveFile>,
    pub(super) stamp: Option<FileStamp>,
}

pub(super) fn rows(document: &Document) -> Vec<Row<MenuCommand>> {
    let place = format!("{} OF {}", document.place() + 1, document.set().caves.len());
    vec![
        row(MenuCommand::Settings, "THIS CAVE'S NAME, SIZE AND PROPERTIES").icon(Icon::Gear),
        row(MenuCommand::Test, "TEST PLAY").icon(Icon::Play),
        row(MenuCommand::Solve, "LET THE SOLVER TRY").icon(Icon::Bulb),
        row(MenuCommand::Level, "ON LEVEL").icon(Icon::Star).turning(document.level.to_string()),
        row(MenuCommand::Cave, format!("GO TO CAVE {}", document.place() + 1))
            .icon(Icon::Right)
            .turning(document.cave().name.shown()),
        row(MenuCommand::Move, "ITS PLACE IN THE SET").icon(Icon::Down).turning(place),
        row(MenuCommand::Add, "ADD A NEW CAVE").icon(Icon::Plus),
        row(MenuCommand::Copy, "COPY A CAVE, OR OPEN A SET").icon(Icon::Copy),
        row(MenuCommand::Delete, "DELETE THIS CAVE").icon(Icon::Bin),
        row(MenuCommand::Name, "THE SET'S NAME")
            .icon(Icon::Pencil)
            .showing(document.set().name.shown()),
        row(MenuCommand::Author, "ITS AUTHOR")
            .icon(Icon::Pencil)
            .showing(document.set().notes.author.shown()),
        row(MenuCommand::Save, "SAVE THE SET").icon(Icon::Disk),
        row(MenuCommand::SaveAs, "SAVE AS").icon(Icon::Disk),
        row(MenuCommand::Share, "SHARE THIS CAVE").icon(Icon::Two),
        row(MenuCommand::StartAfresh, "START A NEW SET").icon(Icon::File),
        row(MenuCommand::Leave, "LEAVE; THE DRAFT IS KEPT").icon(Icon::Door),
    ]
}

pub(super) fn sources() -> Vec<Row<CopySource>> {
    vec![
        row(CopySource::ThisCave, "THIS CAVE"),
        row(CopySource::BuiltIn(&BASIC), "THE BASIC CAVES"),
        row(CopySource::BuiltIn(&CLASSIC), "THE CLASSIC CAVES"),
        row(CopySource::BuiltIn(&DEEP), "THE DEEP"),
        row(CopySource::BuiltIn(&DUO), "THE CAVES FOR TWO"),
        row(CopySource::File, "A CAVE FILE"),
    ]
}

impl SourceFile {
    /// Returns a row for the whole set, which has no number, and one for each cave.
    pub(super) fn rows(&self) -> Vec<Row<Option<u32>>> {
        let caves = (1..)
            .zip(&self.file.caves)
            .map(|(number, def)| row(Some(number), format!("{number:>3} {}", def.name)));
        let copy = if self.stamp.is_some() { "" } else { "A COPY OF " };
        let whole = format!("OPEN {copy}THE WHOLE SET");
        [row(None, whole)].into_iter().chain(caves).collect()
    }
}

impl Editor {
    /// Carries out a command of the menu, and returns the page that it leads to, if any.
    pub(super) fn choose(&mut self, command: MenuCommand, by: i32) -> Option<Page> {
        let (place, count) = (self.document.place(), self.document.set().caves.len());
        // Ctrl+S may come between two turns, and what the first cropped must still come back.
        if !matches!(command, MenuCommand::Move | MenuCommand::Save) {
            self.document.end_drag();
        }
        match command {
            MenuCommand::Settings => return Some(Page::Settings(Menu::default())),
            MenuCommand::Test => return self.test(),
            MenuCommand::Solve => {
                let solver = Solver::new(&self.document.cave().blueprint, self.document.level);
                return Some(Page::Solving(Box::new(solver)));
            }
            MenuCommand::Level => {
                self.document.level =
                    cursor::wrap(self.document.level as usize - 1, by.signum(), LEVELS) as u32 + 1
            }
            MenuCommand::Cave => self.document.go_to(cursor::wrap(place, by.signum(), count)),
            MenuCommand::Move => self.turn_place(by),
            MenuCommand::Add => return self.add(cave_set::new_cave(count + 1)),
            MenuCommand::Copy => return Some(Page::Sources(Menu::default())),
            MenuCommand::Delete => return self.delete_cave(),
            MenuCommand::Name => return Some(TextTarget::Set.page(&self.document)),
            MenuCommand::Save => self.document.ask_to_save(),
            MenuCommand::Author => return Some(TextTarget::Author.page(&self.document)),
            MenuCommand::SaveAs => return Some(TextTarget::Copy.page(&self.document)),
            MenuCommand::Share => return self.share(),
            MenuCommand::StartAfresh => return self.replace_set(CaveSet::blank()),
            MenuCommand::Leave => self.is_leaving = true,
        }
        None
    }

    fn share(&mut self) -> Option<Page> {
        let (cave, notes) = (self.document.cave().clone(), self.document.set().notes.clone());
        let writing = in_background(cave.byte_size() + notes.byte_size(), async move || {
            code::write(&cave, &notes.lines).await
        });
        self.after("MAKING THE CODE", writing, |editor, written| {
            let (code, time) = editor.or_say(written)?;
            let problem = editor.inspection.problem.as_ref().filter(|_| time.is_none());
            let remark =
                problem.map_or(code::remark(time), |problem| format!("Warning: {problem}."));
            let name = editor.document.cave().name.to_string();
            editor.requests.push(EditorRequest::Share(SharedLevel { name, code, remark }));
            None
        })
    }

    pub(super) fn choose_source(&mut self, source: CopySource) -> Option<Page> {
        match source {
            CopySource::ThisCave => self.add(self.document.cave().clone()),
            CopySource::BuiltIn(file) => Some(Page::SourceFile(
                SourceFile {
                    title: "COPY A CAVE".to_owned(),
                    file: SharedValue::clone(file),
                    stamp: None,
                },
                Menu::default(),
            )),
            CopySource::File => {
                self.requests.push(EditorRequest::PickFile);
                None
            }
        }
    }

    pub(super) fn take_from(&mut self, source: &SourceFile, number: Option<u32>) -> Option<Page> {
        match number {
            Some(number) => {
                let copying = source.file.in_background(async move |file| {
                    Ok(cave_set::copy_of(file.playable(number)?).await)
                });
                self.after("OPENING", copying, |editor, cave| {
                    let cave = editor.or_say(cave)?;
                    editor.add(cave)
                })
            }
            None => {
                let stamp = source.stamp.clone();
                let copying =
                    source.file.in_background(async |file| CaveSet::of(file, stamp).await);
                self.after("OPENING", copying, |editor, set| {
                    let set = editor.or_say(set)?;
                    editor.replace_set(set)
                })
            }
        }
    }

    fn add(&mut self, cave: SharedValue<CaveDef>) -> Option<Page> {
        let place = self.document.place() + 1;
        if self.document.set().caves.len() >= MAX_CAVES {
            self.say(&format!("A set holds at most {MAX_CAVES} caves."));
            return None;
        }
        let added = self.document.change_set(|set| set.caves.insert(place, cave));
        self.or_say(added)?;
        self.document.go_to(place);
        Some(Page::Cave)
    }
}

//! The cave editor, for a stick with A and B or for the pointer.

mod brush;
mod canvas;
mod cave_set;
mod clip;
mod commands;
mod control;
mod document;
mod drag;
mod edits;
mod inspection;
mod pages;
mod palette;
mod picker;
mod playtest;
mod question;
mod replays;
mod resize;
mod screen;
mod selection;
mod set_notes;
mod settings;
mod text_target;
mod toolbar;
mod waiting;

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use super::deal::{Solver, UserCaves, climb};
use super::rules::{CaveDef, CaveReplay, Element, Grid};
use crate::console::ui::{Keyboard, Menu, QUIET_TICKS};
use crate::console::{
    Action, Cues, DragRole, EditorInfo, EditorOpening, EditorRequest, FileStamp, Frame, GameInfo,
    Input, InputError, LevelEditor, Medal, Point, PointerKind, Prompts, SharedValue, Shortcut,
    Task, Timer, TouchRole, UserFile, View, count_down, in_background, sounds,
};
use canvas::Canvas;
use commands::SourceFile;
use document::Document;
use inspection::Inspection;
use picker::ElementPicker;
use playtest::Playtest;
use question::Confirmation;
use selection::Selection;
use settings::ValueIndex;
use text_target::TextTarget;
use toolbar::Toolbar;
use waiting::Waiting;

/// The solver gives up after this effort, which takes about 20 seconds.
const SOLVER_EFFORT: u64 = 6_000_000;
/// A user's cave may be large and open, where the same effort takes three times as long.
const SOLVER_SLICE: u64 = Solver::SLICE / 4;
const MESSAGE_TICKS: u32 = 240;

enum Page {
    Cave,
    Toolbar(usize),
    Selection(Selection),
    /// The element is picked for this property's value, or else for the brush.
    Picker(ElementPicker, Option<ValueIndex>),
    Menu(Menu),
    Settings(Menu),
    Sources(Menu),
    SourceFile(SourceFile, Menu),
    Asking(Confirmation),
    Typing(TextTarget, Keyboard),
    Playtest(Box<Playtest>),
    Solving(Box<Solver>),
}

impl Page {
    fn shows_cave(&self) -> bool {
        matches!(self, Self::Cave | Self::Toolbar(_) | Self::Selection(_))
    }

    /// The bars are part of the cave's page.
    fn kind(&self) -> Discriminant<Self> {
        discriminant(if self.shows_cave() { &Self::Cave } else { self })
    }
}

struct Editor {
    info: &'static GameInfo,
    document: Document,
    canvas: Canvas,
    /// This was last copied or cut.
    clip: Option<Grid>,
    /// The element that was last picked comes first.
    recent: Vec<Element>,
    page: Page,
    /// Going back leads to these pages, the last one first.
    trail: Vec<Page>,
    /// The inspection is of this cave and level, or will be once the editor has ceased to wait.
    shown: (SharedValue<CaveDef>, u32),
    inspection: Inspection,
    /// The pointer is on this button of the toolbar.
    hovered: Option<usize>,
    has_pointer: bool,
    pointing: PointerKind,
    message: Option<(String, Timer)>,
    requests: Vec<EditorRequest>,
    playtests: u64,
    waiting: VecDeque<Waiting>,
    /// The editor is left once its saves are answered, or its draft would not know its file.
    is_leaving: bool,
}

pub(super) const fn info(medal: &'static Medal) -> EditorInfo {
    EditorInfo { title: "CAVE EDITOR", extension: "bd", medal, open }
}

fn open(info: &'static GameInfo, draft: Option<String>) -> EditorOpening {
    Task::new(async move {
        let (is_first, bytes) = (draft.is_none(), draft.as_ref().map_or(0, String::len));
        let document = in_background(bytes, async move || Document::open(draft.as_deref()).await);
        let mut editor = Editor::new(info, document.await?).await;
        if is_first {
            editor.say("Draw diamonds and an exit, then test it.");
        }
        Ok(Box::new(editor) as Box<dyn LevelEditor>)
    })
}

/// True if a cave that comes with the game begins with this map.
fn is_built_in(own: &Grid, level: u32) -> bool {
    let size = Point::new(own.width, own.height);
    let mut built_in = climb::FILES.iter().flat_map(|file| &file.caves).map(|it| &it.blueprint);
    built_in.any(|other| other.size == size && other.build(level, 0).grid == *own)
}

impl Editor {
    async fn new(info: &'static GameInfo, document: Document) -> Self {
        let inspection = Inspection::of(document.cave(), document.level).await;
        Self {
            info,
            canvas: Canvas::new(inspection.grid.clone()),
            shown: (document.cave().clone(), document.level),
            inspection,
            document,
            clip: None,
            recent: Vec::new(),
            page: Page::Cave,
            trail: Vec::new(),
            hovered: None,
            has_pointer: false,
            pointing: PointerKind::default(),
            message: None,
            requests: Vec::new(),
            playtests: 0,
            waiting: VecDeque::new(),
            is_leaving: false,
        }
    }

    fn say(&mut self, text: &str) {
        self.message = Some((text.to_owned(), Timer::new(MESSAGE_TICKS)));
    }

    /// Shows the error, if there is one.
    fn or_say<T>(&mut self, result: Result<T, InputError>) -> Option<T> {
        result.inspect_err(|error| self.say(&error.to_string())).ok()
    }

    /// Returns the cave on the screen, without any stroke that is under way.
    fn grid(&self) -> Grid {
        self.inspection.grid.clone()
    }

    fn toolbar(&self) -> Toolbar {
        Toolbar::new(self.pointing, self.canvas.brush, self.clip.is_some())
    }

    fn focus(&self) -> Option<usize> {
        if let Page::Toolbar(place) = self.page { Some(place) } else { self.hovered }
    }

    /// Brings the canvas and the draft up to date with the document, and saves or leaves if that is due.
    fn refresh(&mut self) {
        let (cave, level) = (self.document.cave().clone(), self.document.level);
        if !cave.is(&self.shown.0) || level != self.shown.1 {
            let inspecting = Inspection::of(&cave, level);
            self.shown = (cave, level);
            self.after("DRAWING", inspecting, |editor, inspection| {
                editor.inspection = inspection;
                editor.canvas.show(editor.grid());
                None
            });
        }
        if let Some(draft) = self.document.take_draft() {
            self.requests.insert(0, EditorRequest::StoreDraft(draft));
        }
        if self.waiting.is_empty()
            && let Some(file) = self.document.take_save()
        {
            self.after("SAVING", file, |editor, file| {
                match editor.or_say(file) {
                    Some(file) => editor.requests.push(EditorRequest::Save(file)),
                    None => editor.document.give_up_saving(),
                }
                None
            });
        }
        if self.is_leaving && !self.document.is_saving() {
            self.is_leaving = false;
            self.requests.push(EditorRequest::Leave);
        }
    }

    /// Opens a page. Going back from a playtest or the solver always leads to the cave.
    fn go(&mut self, next: Page) {
        let last = std::mem::replace(&mut self.page, next);
        self.trail.push(last);
        if matches!(self.page, Page::Cave | Page::Playtest(_) | Page::Solving(_)) {
            self.trail.clear();
        }
        self.hovered = None;
    }

    fn go_back(&mut self) {
        self.page = self.trail.pop().unwrap_or(Page::Cave);
    }

    fn test(&mut self) -> Option<Page> {
        self.playtests += 1;
        let (cave, level) = (self.document.cave().clone(), self.document.level);
        let starting = Playtest::start(self.info, cave, level, self.playtests);
        self.after("OPENING", starting, |editor, playtest| {
            editor.or_say(playtest).map(|playtest| Page::Playtest(Box::new(playtest)))
        })
    }

    /// Keeps a win in the place of any older replay of its level.
    fn keep_win(&mut self, win: CaveReplay, by: &str) {
        self.say(&format!("{by} won in {} steps.", win.route.length()));
        if !is_built_in(&self.inspection.grid, self.document.level) {
            self.requests.push(EditorRequest::Award);
        }
        self.annotate(|def| {
            def.replays.retain(|old| old.level != win.level);
            def.replays.push(win);
        });
    }

    /// A win is kept as its playtest is left, and a dropped file or closing may come before that.
    fn leave_a_won_playtest(&mut self) {
        if let Page::Playtest(playtest) = &self.page
            && let Some(win) = playtest.win()
        {
            self.keep_win(win, "You");
            self.go(Page::Cave);
            self.refresh();
        }
    }
}

impl LevelEditor for Editor {
    fn tick(&mut self, input: &Input, cues: &mut Cues) {
        count_down(&mut self.message);
        (self.has_pointer, self.pointing) = (input.is_pointing(), input.pointing());
        if let Some(waiting) = self.waiting.front_mut() {
            waiting.ticks += 1;
            if input.shortcut() == Some(Shortcut::Save) {
                self.document.ask_to_save();
            }
            return;
        }
        if input.any_pressed() || input.shortcut().is_some() {
            self.message = None;
        }
        let before = self.page.kind();
        self.control(input, cues);
        if self.page.kind() != before {
            self.requests.push(EditorRequest::Guard);
        }
        self.refresh();
    }

    fn work(&mut self, cues: &mut Cues) -> bool {
        if !self.waiting.is_empty() {
            self.go_on_waiting();
            return true;
        }
        let Page::Solving(solver) = &mut self.page else { return false };
        match solver.work(SOLVER_SLICE) {
            Some(win) => self.keep_win(win, "The solver"),
            None if solver.effort() < SOLVER_EFFORT => return true,
            None => self.say("The solver gave up. You may still be able to win it."),
        }
        cues.play(&sounds::HINT);
        self.go(Page::Cave);
        self.refresh();
        true
    }

    fn finish(&mut self) {
        self.leave_a_won_playtest();
        self.finish_waiting();
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    fn prompts(&self) -> Prompts {
        let by_finger = self.has_pointer && self.pointing.is_finger();
        match &self.page {
            _ if self.waiting.front().is_some_and(|it| it.ticks >= QUIET_TICKS) => {
                Prompts::default()
            }
            Page::Cave if self.canvas.is_carrying() => {
                Prompts::new([(Action::A, "PUT IT DOWN"), (Action::B, "CANCEL")]).aimed(1)
            }
            Page::Cave if by_finger && self.canvas.is_in_a_stroke() => {
                Prompts::new([(Action::A, "FINISH, OR HOLD TO CANCEL")]).aimed(1)
            }
            Page::Cave if by_finger => {
                Prompts::new([(Action::A, "DRAW, OR HOLD TO PICK UP")]).aimed(1)
            }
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
            Page::Selection(_) if by_finger => {
                Prompts::new([(Action::A, "CHOOSE, OR TAP THE CAVE")]).aimed(1)
            }
            Page::Selection(_) => {
                Prompts::new([(Action::A, "CHOOSE"), (Action::B, "DONE")]).aimed(1)
            }
            Page::Playtest(playtest) => playtest.prompts(),
            Page::Solving(_) => Prompts::new([(Action::B, "STOP")]),
            Page::Typing(..) => Keyboard::prompts(),
            _ => Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1),
        }
    }

    fn has_text_field(&self) -> bool {
        matches!(self.page, Page::Typing(..))
    }

    fn can_paste(&self) -> bool {
        self.clip.is_some() && self.page.shows_cave()
    }

    fn touch_role(&self) -> TouchRole {
        match self.page {
            _ if self.page.shows_cave() => {
                TouchRole { drag: DragRole::Draw(canvas::FIELD), has_long_press: true }
            }
            _ => TouchRole::default(),
        }
    }

    fn is_calm(&self) -> bool {
        !matches!(self.page, Page::Playtest(_) | Page::Solving(_))
    }

    fn take_requests(&mut self) -> Vec<EditorRequest> {
        std::mem::take(&mut self.requests)
    }

    fn open_file(&mut self, name: String, file: UserFile) {
        let reading = in_background(file.bytes.len(), async move || {
            let caves = UserCaves::of(&file).await.map_err(|error| format!("{name}: {error}"))?;
            let stamp = cave_set::stamp_of(&name, &file.bytes).await;
            Ok::<_, String>(SourceFile { title: name, file: caves.file, stamp })
        });
        let page = self.after("OPENING", reading, |editor, source| {
            let source = source.inspect_err(|error| editor.say(error)).ok()?;
            editor.leave_a_won_playtest();
            Some(Page::SourceFile(source, Menu::default()))
        });
        page.into_iter().for_each(|page| self.go(page));
    }

    fn saved(&mut self, stamp: Option<FileStamp>) {
        self.document.end_saving(stamp.as_ref());
        if let Some(stamp) = stamp {
            self.say(&format!("Saved as {}. Play it from CAVE FILES.", stamp.name));
        }
        self.refresh();
    }
}

#[cfg(test)]
mod tests;

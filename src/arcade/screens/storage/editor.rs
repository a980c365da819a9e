//! The screen of a game's level editor, which passes the editor's requests to the store.

use std::sync::Arc;

use crate::arcade::data::{EditorInput, JobKind};
use crate::arcade::machine::{Go, Machine, Pasting, Route, Screen};
use crate::arcade::pages::chrome;
use crate::arcade::storage::library::SetSource;
use crate::arcade::storage::{Query, Request};
use crate::console::{
    EditorOpening, EditorRequest, Frame, GameInfo, Input, LevelEditor, LevelFiles, Music, Prompts,
    Rect, Seat, Task, TouchRole, UserFile, View, goes_back, hud, ui,
};

struct EditorScreen {
    game: &'static GameInfo,
    levels: &'static LevelFiles,
    /// There is no editor until the draft has been read.
    editor: Option<Box<dyn LevelEditor>>,
    opening: Option<EditorOpening>,
}

pub(crate) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    levels: &'static LevelFiles,
) -> Box<dyn Screen> {
    machine.data.for_editor.clear();
    // The last visit's draft may not have been written out yet.
    machine
        .data
        .start_job(JobKind::Other, async {}, move |data, ()| data.ask(Query::Draft(levels)));
    Box::new(EditorScreen { game, levels, editor: None, opening: None })
}

impl EditorScreen {
    fn start_opening(&mut self, draft: Option<String>) {
        self.opening = self.levels.editor.as_ref().map(|it| (it.open)(self.game, draft));
    }

    /// Does a slice of reading the draft. One that is damaged gives way to a blank set.
    fn go_on_opening(&mut self, machine: &mut Machine) {
        match self.opening.as_mut().and_then(Task::work) {
            Some(Ok(editor)) => (self.editor, self.opening) = (Some(editor), None),
            Some(Err(error)) => {
                machine.data.request(Request::RejectDraft(self.levels, error));
                self.start_opening(None);
            }
            None => {}
        }
    }

    fn deliver(&mut self, machine: &mut Machine) {
        for delivery in std::mem::take(&mut machine.data.for_editor) {
            match (delivery, &mut self.editor) {
                (EditorInput::Draft(draft), None) => self.start_opening(draft),
                (EditorInput::Saved(stamp), Some(editor)) => editor.saved(stamp),
                (EditorInput::File(name, file), Some(editor)) => {
                    editor.open_file(name, file.clone());
                    machine.data.gather_stars_of_file(self.game, file);
                }
                _ => {}
            }
        }
    }

    fn serve_requests(&mut self, machine: &mut Machine) -> Go {
        let (game, levels, mut go) = (self.game, self.levels, Go::Stay);
        for request in self.editor.as_mut().map(|editor| editor.take_requests()).unwrap_or_default()
        {
            match request {
                EditorRequest::StoreDraft(draft) => {
                    machine.data.start_job(JobKind::Draft, draft, |data, draft| {
                        data.request(Request::KeepDraft(levels, draft))
                    })
                }
                EditorRequest::Save(file) => {
                    machine.data.gather_stars_of_file(game, UserFile::new(Arc::clone(&file.text)));
                    machine.data.request(Request::SaveLevels(levels, file));
                }
                EditorRequest::Award => {
                    if let Some(editor) = &self.levels.editor {
                        machine.award(Seat::One, self.game, editor.medal);
                    }
                }
                EditorRequest::PickFile => {
                    go = Go::To(Route::Files(self.game, self.levels, SetSource::Folder))
                }
                EditorRequest::Share(level) => go = Go::To(Route::Share(self.game, level)),
                EditorRequest::Leave => go = Go::Back,
                EditorRequest::Guard if matches!(go, Go::Stay) => go = Go::NewPage,
                EditorRequest::Guard => {}
            }
        }
        go
    }
}

impl Screen for EditorScreen {
    fn name(&self, _: &Machine) -> &'static str {
        "editor"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        match &mut self.editor {
            Some(editor) => editor.tick(input, &mut machine.cues),
            None if goes_back(input) => return Go::Back,
            None => {}
        }
        self.serve_requests(machine)
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        if self.opening.is_some() {
            self.go_on_opening(machine);
            return Some(Go::Stay);
        }
        let has_update = !machine.data.for_editor.is_empty();
        self.deliver(machine);
        let has_worked = self.editor.as_mut().is_some_and(|it| it.work(&mut machine.cues));
        (has_update || has_worked).then(|| self.serve_requests(machine))
    }

    fn finish(&mut self, machine: &mut Machine) {
        if self.editor.is_some() {
            self.deliver(machine);
        }
        self.editor.iter_mut().for_each(|editor| editor.finish());
        self.serve_requests(machine);
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        match &self.editor {
            Some(editor) => editor.draw(frame, view),
            None => {
                chrome::backdrop(frame, machine, view, Some(self.game));
                ui::please_wait(frame, view.tick, self.game.accent, "OPENING");
            }
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        self.editor.as_ref().map_or_else(Prompts::default, |editor| editor.prompts())
    }

    fn touch_role(&self, _: &Machine) -> TouchRole {
        self.editor.as_ref().map(|editor| editor.touch_role()).unwrap_or_default()
    }

    fn has_text_field(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.has_text_field())
    }

    fn pasting(&self) -> Pasting {
        if self.editor.as_ref().is_some_and(|editor| editor.can_paste()) {
            Pasting::Own
        } else {
            Pasting::InvitesCodes
        }
    }

    /// Making a cave takes an hour, and no tune bears that.
    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(&self.game.music.title).waiting())
    }

    fn busy(&self, _: &Machine) -> bool {
        self.editor.is_none()
    }

    /// The middle of an editor's top bar holds its verdict on the level.
    fn medal_area(&self, _: &Machine) -> Rect {
        let usual = hud::high_score_area(false);
        Rect { x: hud::TOP.right() - usual.w, ..usual }
    }

    fn calm(&self, _: &Machine) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.is_calm())
    }
}

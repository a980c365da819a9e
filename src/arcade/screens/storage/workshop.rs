//! Houses a game's tool, and runs its host_commands to the store.

use crate::arcade::data::EditorInput;
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::chrome;
use crate::arcade::storage::{Query, Request};
use crate::console::{
    EditorRequest, Frame, GameInfo, Input, InputError, LevelEditor, LevelFiles, Music, Prompts,
    View, goes_back,
};

struct Workshop {
    game: &'static GameInfo,
    levels: &'static LevelFiles,
    /// `None` until the draft has been read.
    tool: Option<Box<dyn LevelEditor>>,
}

pub(crate) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    levels: &'static LevelFiles,
) -> Box<dyn Screen> {
    machine.data.for_editor.clear();
    machine.data.ask(Query::Draft(levels));
    Box::new(Workshop { game, levels, tool: None })
}

impl Workshop {
    fn start(&self, machine: &mut Machine, draft: Option<&str>) -> Option<Box<dyn LevelEditor>> {
        let open = self.levels.workshop.as_ref()?.open;
        let afresh = |error: InputError| {
            machine.data.request(Request::RejectDraft(self.levels, error));
            open(self.game, None)
        };
        open(self.game, draft).or_else(afresh).ok()
    }

    fn serve_requests(&mut self, machine: &mut Machine) -> Go {
        let mut go = Go::Stay;
        for request in self.tool.as_mut().map(|tool| tool.take_requests()).unwrap_or_default() {
            match request {
                EditorRequest::Keep(draft) => {
                    machine.data.request(Request::KeepDraft(self.levels, draft))
                }
                EditorRequest::Save(file_to_save) => {
                    machine.gather_stars_of_file(self.game, file_to_save.text.as_bytes().into());
                    machine.data.request(Request::SaveLevels(self.levels, file_to_save))
                }
                EditorRequest::Borrow => go = Go::To(Route::Files(self.game, self.levels)),
                EditorRequest::Leave => go = Go::Back,
            }
        }
        go
    }
}

impl Screen for Workshop {
    fn name(&self, _: &Machine) -> &'static str {
        "editor"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        match &mut self.tool {
            Some(tool) => tool.tick(input, &mut machine.cues),
            None if goes_back(input) => return Go::Back,
            None => {}
        }
        self.serve_requests(machine)
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let deliveries = std::mem::take(&mut machine.data.for_editor);
        let has_news = !deliveries.is_empty();
        for delivery in deliveries {
            match (delivery, &mut self.tool) {
                (EditorInput::Draft(draft), None) => {
                    self.tool = self.start(machine, draft.as_deref())
                }
                (EditorInput::Saved(stamp), Some(tool)) => tool.saved(stamp),
                (EditorInput::File(name, bytes), Some(tool)) => {
                    tool.lend(&name, &bytes);
                    machine.gather_stars_of_file(self.game, bytes);
                }
                _ => {}
            }
        }
        let has_worked = self.tool.as_mut()?.work(&mut machine.cues);
        (has_news || has_worked).then(|| self.serve_requests(machine))
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        match &self.tool {
            Some(tool) => tool.draw(frame, view),
            None => chrome::backdrop(frame, machine, view, Some(self.game)),
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        self.tool.as_ref().map_or_else(Prompts::default, |tool| tool.prompts())
    }

    /// Making a cave takes an hour, and no tune bears that.
    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(&self.game.music.title).waiting())
    }

    fn busy(&self, _: &Machine) -> bool {
        self.tool.is_none()
    }

    fn calm(&self, _: &Machine) -> bool {
        self.tool.as_ref().is_some_and(|tool| tool.is_calm())
    }
}

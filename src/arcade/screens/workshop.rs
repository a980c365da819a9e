//! Houses a game's tool, and runs its errands to the store.

use super::{Go, Route, Screen};
use crate::arcade::data::Delivery;
use crate::arcade::machine::Machine;
use crate::arcade::menu::goes_back;
use crate::arcade::pages::chrome;
use crate::arcade::store::{Query, Request};
use crate::console::{
    GameInfo, Frame, Input, InputError, LevelFiles, Music, Prompts, Tool, View, Wish,
};

struct Workshop {
    game: &'static GameInfo,
    levels: &'static LevelFiles,
    /// `None` until the draft has been read.
    tool: Option<Box<dyn Tool>>,
}

pub(in crate::arcade) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    levels: &'static LevelFiles,
) -> Box<dyn Screen> {
    machine.data.for_tool.clear();
    machine.data.ask(Query::Draft(levels));
    Box::new(Workshop { game, levels, tool: None })
}

impl Workshop {
    fn start(&self, machine: &mut Machine, draft: Option<&str>) -> Option<Box<dyn Tool>> {
        let open = self.levels.workshop.as_ref()?.open;
        let afresh = |error: InputError| {
            machine.data.request(Request::RejectDraft(self.levels, error));
            open(self.game, None)
        };
        open(self.game, draft).or_else(afresh).ok()
    }

    fn grant_wishes(&mut self, machine: &mut Machine) -> Go {
        let mut go = Go::Stay;
        for wish in self.tool.as_mut().map(|tool| tool.take_wishes()).unwrap_or_default() {
            match wish {
                Wish::Keep(draft) => machine.data.request(Request::KeepDraft(self.levels, draft)),
                Wish::Save(manuscript) => {
                    machine.gather_stars_of_file(self.game, manuscript.text.as_bytes().into());
                    machine.data.request(Request::SaveLevels(self.levels, manuscript))
                }
                Wish::Borrow => go = Go::To(Route::Files(self.game, self.levels)),
                Wish::Leave => go = Go::Back,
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
        self.grant_wishes(machine)
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let deliveries = std::mem::take(&mut machine.data.for_tool);
        let has_news = !deliveries.is_empty();
        for delivery in deliveries {
            match (delivery, &mut self.tool) {
                (Delivery::Draft(draft), None) => self.tool = self.start(machine, draft.as_deref()),
                (Delivery::Saved(stamp), Some(tool)) => tool.saved(stamp),
                (Delivery::File(name, bytes), Some(tool)) => {
                    tool.lend(&name, &bytes);
                    machine.gather_stars_of_file(self.game, bytes);
                }
                _ => {}
            }
        }
        let has_worked = self.tool.as_mut()?.work(&mut machine.cues);
        (has_news || has_worked).then(|| self.grant_wishes(machine))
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

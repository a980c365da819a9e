//! Brings an unfinished game back, with a progress bar if that takes a while.

use super::{Go, Route, Screen};
use crate::arcade::idle::Stake;
use crate::arcade::machine::Machine;
use crate::arcade::menu::goes_back;
use crate::arcade::session::Comeback;
use crate::arcade::store::{Query, Request};
use crate::console::{
    Action, GameInfo, Color, Frame, Input, InputError, Prompts, Rect, SCREEN, View, sounds, ui,
};

/// Most games are back before anything need be shown.
const QUIET_TICKS: u32 = 10;
const PANEL: Rect = Rect::around(SCREEN.center(), 176, 42);
const BAR: Rect = Rect::new(PANEL.x + 10, PANEL.y + 25, PANEL.w - 20, 8);

struct Loading {
    game: &'static GameInfo,
    slot: String,
    /// `None` until the store has read it.
    comeback: Option<Comeback>,
}

pub(in crate::arcade) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    slot: String,
) -> Box<dyn Screen> {
    machine.data.ask(Query::Save(slot.clone()));
    Box::new(Loading { game, slot, comeback: None })
}

impl Loading {
    fn advance(&mut self, machine: &mut Machine, mut comeback: Comeback) -> Result<Go, InputError> {
        comeback.resuming.work()?;
        if comeback.resuming.is_done() {
            machine.begin(comeback.finish()?);
            return Ok(Go::To(Route::PlayPaused));
        }
        self.comeback = Some(comeback);
        Ok(Go::Stay)
    }
}

impl Screen for Loading {
    fn name(&self, _: &Machine) -> &'static str {
        "loading"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        Go::Stay
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let comeback = match self.comeback.take() {
            Some(comeback) => comeback,
            None => match machine.data.loaded_save.take()? {
                (slot, _) if slot != self.slot => return None,
                (_, Some(unfinished)) => Comeback::new(*unfinished),
                (_, None) => return Some(Go::To(Route::Title(self.game))),
            },
        };
        let id = comeback.id().clone();
        Some(self.advance(machine, comeback).unwrap_or_else(|error| {
            machine.data.request(Request::RejectSave(id, error));
            Go::To(Route::Title(self.game))
        }))
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, view: &View) {
        if view.tick >= QUIET_TICKS {
            let (played, all) = self.comeback.as_ref().map_or((0, 1), |it| it.resuming.progress());
            ui::titled_panel(frame, PANEL, self.game.accent, "CATCHING UP");
            frame.rounded(BAR, Color::Slate);
            let filled = (BAR.w - 2) as usize * played / all.max(1);
            frame.fill(Rect { w: filled as i32, ..BAR.inset(1) }, Color::Yellow);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "CANCEL")])
    }

    fn busy(&self, _: &Machine) -> bool {
        true
    }

    fn stake(&self, _: &Machine) -> Option<Stake> {
        None
    }
}

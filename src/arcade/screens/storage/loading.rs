//! Brings an unfinished game back, with a progress bar if that takes a while.

use crate::arcade::machine::{Go, IdleClass, Machine, Route, Screen};
use crate::arcade::playing::PendingResume;
use crate::arcade::storage::{Query, Request};
use crate::console::{
    Action, Color, Frame, GameInfo, Input, InputError, Players, Prompts, Rect, SCREEN, View,
    goes_back, sounds, ui,
};

/// Most games are back before anything need be shown.
const QUIET_TICKS: u32 = 10;
const PANEL: Rect = Rect::around(SCREEN.center(), 176, 42);
const BAR: Rect = Rect::new(PANEL.x + 10, PANEL.y + 25, PANEL.w - 20, 8);

struct Loading {
    game: &'static GameInfo,
    slot: String,
    /// There is nothing to resume until the store has read the game.
    pending: Option<PendingResume>,
}

pub(crate) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    slot: String,
) -> Box<dyn Screen> {
    machine.data.ask(Query::Save(machine.data.player(), slot.clone()));
    Box::new(Loading { game, slot, pending: None })
}

impl Loading {
    fn advance(
        &mut self,
        machine: &mut Machine,
        mut pending: PendingResume,
    ) -> Result<Go, InputError> {
        let is_ready = pending.work()?;
        if is_ready {
            machine.begin(pending.finish()?);
            let players = machine.live_session().map(|it| it.launch.setup.options.players);
            return Ok(Go::To(match players {
                None => Route::Results,
                Some(Players::Two) if machine.venue.asks_for_seats => Route::Seats,
                Some(_) => Route::PlayPaused,
            }));
        }
        self.pending = Some(pending);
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
        let pending = match self.pending.take() {
            Some(pending) => pending,
            None => match machine.data.loaded_save.take()? {
                (slot, _) if slot != self.slot => return None,
                (_, Some(mut unfinished)) => {
                    unfinished.record.options.on_credit = machine.venue.takes_coins;
                    PendingResume::new(*unfinished)
                }
                (_, None) => return Some(Go::To(Route::Title(self.game))),
            },
        };
        let id = pending.id().clone();
        Some(self.advance(machine, pending).unwrap_or_else(|error| {
            machine.data.request(Request::RejectSave(id, error));
            Go::To(Route::Title(self.game))
        }))
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, view: &View) {
        if view.tick >= QUIET_TICKS {
            let (played, all) = self.pending.as_ref().map_or((0, 1), |it| it.resuming.progress());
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

    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        None
    }
}

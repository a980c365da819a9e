//! Waits while a file is read or an unfinished game comes back, and then goes where that leads.

use crate::arcade::machine::{FileOpening, Go, IdleClass, Machine, Route, Screen};
use crate::arcade::playing::{PendingResume, Session};
use crate::arcade::storage::{Query, Request};
use crate::console::{
    Action, Color, Frame, GameInfo, Input, Players, Prompts, Rect, SCREEN, View, goes_back, sounds,
    ui,
};

const PANEL: Rect = Rect::around(SCREEN.center(), 176, 42);
const BAR: Rect = Rect::new(PANEL.x + 10, PANEL.y + 25, PANEL.w - 20, 8);

enum Loading {
    File(FileOpening),
    Save(Box<SaveLoading>),
}

struct SaveLoading {
    game: &'static GameInfo,
    slot: String,
    /// There is nothing to resume until the store has read the game.
    pending: Option<PendingResume>,
}

pub(crate) fn open_file(opening: FileOpening) -> Box<dyn Screen> {
    Box::new(Loading::File(opening))
}

pub(crate) fn open_save(
    machine: &mut Machine,
    game: &'static GameInfo,
    slot: String,
) -> Box<dyn Screen> {
    machine.data.ask(Query::Save(machine.data.player(), slot.clone()));
    Box::new(Loading::Save(Box::new(SaveLoading { game, slot, pending: None })))
}

impl SaveLoading {
    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let mut pending = match self.pending.take() {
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
        Some(match pending.task.work() {
            None => {
                self.pending = Some(pending);
                Go::Stay
            }
            Some(Ok(session)) => Go::To(begin(machine, session)),
            Some(Err(error)) => {
                machine.data.request(Request::RejectSave(pending.id, error));
                Go::To(Route::Title(self.game))
            }
        })
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        if view.tick >= ui::QUIET_TICKS {
            let (played, all) = self.pending.as_ref().map_or((0, 1), PendingResume::progress);
            ui::titled_panel(frame, PANEL, self.game.accent, "CATCHING UP");
            frame.rounded(BAR, Color::Slate);
            let filled = (BAR.w - 2) as usize * played / all.max(1);
            frame.fill(Rect { w: filled as i32, ..BAR.inset(1) }, Color::Yellow);
        }
    }
}

fn begin(machine: &mut Machine, session: Session) -> Route {
    machine.begin(session);
    match machine.live_session().map(|it| it.launch.setup.options.players) {
        None => Route::Results,
        Some(Players::Two) if machine.venue.asks_for_seats => Route::Seats,
        Some(_) => Route::PlayPaused,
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
        match self {
            Self::File(opening) => {
                let onward = opening.work().map(|then| then(machine));
                Some(onward.map_or(Go::Stay, |route| route.map_or(Go::Back, Go::Instead)))
            }
            Self::Save(save) => save.work(machine),
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, view: &View) {
        match self {
            Self::File(_) => ui::please_wait(frame, view.tick, Color::Clay, "OPENING"),
            Self::Save(save) => save.draw(frame, view),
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

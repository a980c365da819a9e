//! The pause menu, with the game's own commands in it.

use super::{Go, Screen, chrome, help, play, settings, title};
use crate::arcade::Session;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{Choice, Menu, ROW_HEIGHT, Row};
use crate::console::{
    Action, Color, Frame, Input, Music, Point, Prompts, Rect, Score, View, hud, score,
};

pub(super) static PAUSE: Score = score!("console/pause");

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Command(usize),
    Help,
    Settings,
    Leave,
    End,
}

#[derive(Default)]
struct Pause {
    menu: Menu,
    /// `END GAME` was chosen once, and asks to be chosen again.
    asking: bool,
}

pub(super) fn pause() -> Box<dyn Screen> {
    Box::<Pause>::default()
}

impl Pause {
    fn rows(&self, session: &Session, kiosk: bool) -> Vec<Row<Item>> {
        let mut rows = vec![Row::new(Item::Resume, "RESUME")];
        let commands = session.run.commands().into_iter().filter(|_| !session.setup.demo);
        rows.extend(
            commands.map(|item| {
                Row::new(Item::Command(item.command), item.label).enabled(item.enabled)
            }),
        );
        rows.push(Row::new(Item::Help, "HOW TO PLAY"));
        if !kiosk {
            rows.extend([
                Row::new(Item::Settings, "SETTINGS"),
                Row::new(Item::Leave, "SAVE AND LEAVE"),
            ]);
        }
        rows.push(Row::new(Item::End, if self.asking { "REALLY END IT?" } else { "END GAME" }));
        rows
    }

    /// The panel and the list in it.
    fn layout(rows: usize) -> (Rect, Rect) {
        let height = ROW_HEIGHT * rows as i32;
        let panel = Rect::around(Point::new(160, 120), 156, height + 27);
        (panel, Rect::new(panel.x + 5, panel.y + 21, panel.w - 10, height))
    }
}

impl Screen for Pause {
    fn name(&self, _: &Machine) -> &'static str {
        "pause"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) = &mut machine.session else { return Go::Close };
        let (rows, game) = (self.rows(session, machine.kiosk), session.game);
        let choice = self.menu.control(Self::layout(rows.len()).1, &rows, input, &mut machine.cues);
        self.asking &= self.menu.cursor() == rows.len() - 1;
        match choice {
            None => Go::Stay,
            Some(Choice::Back | Choice::Row(Item::Resume, _)) => Go::Close,
            Some(Choice::Row(Item::Command(index), _)) => {
                session.run.command(index, &mut machine.cues);
                if session.run.standing().ending.is_some() {
                    machine.finish();
                }
                Go::Close
            }
            Some(Choice::Row(Item::Help, _)) => Go::Push(help::help(game.info)),
            Some(Choice::Row(Item::Settings, _)) => Go::Push(settings::settings()),
            Some(Choice::Row(Item::Leave, _)) => {
                machine.leave();
                Go::FromLauncher(None)
            }
            Some(Choice::Row(Item::End, _)) if !std::mem::replace(&mut self.asking, true) => {
                Go::Stay
            }
            Some(Choice::Row(Item::End, _)) => {
                machine.finish();
                Go::FromLauncher(Some(title::title(game)))
            }
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let info = session.game.info;
        // Hidden, so that a pause is no way to think without the clock.
        if info.timed {
            let still = View { tick: 0, high_score: machine.best(session.table()), ..view.clone() };
            (info.backdrop)(frame, &still);
            hud::scores(frame, &still, session.run.standing().score);
        } else {
            play::draw_game(frame, machine, view, session);
        }
        frame.recolor(hud::FIELD, Color::dimmed);
        frame.fill(hud::BOTTOM, Color::Black);
        let rows = self.rows(session, machine.kiosk);
        let (panel, list) = Self::layout(rows.len());
        chrome::titled_panel(frame, panel, info.accent, "PAUSED");
        self.menu.draw(frame, view, list, &rows);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "RESUME")]).aimed(1)
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| Music { tune: session.game.info.tune, pace: 0 })
    }

    fn calm(&self, _: &Machine) -> bool {
        true
    }
}

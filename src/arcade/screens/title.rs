//! A game's title screen, from which a game is paid for and started.

use std::sync::Arc;

use super::{Go, Screen, chrome, help, launcher, options, play, scores};
use crate::arcade::Session;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{Choice, Menu, ROW_HEIGHT, Row};
use crate::arcade::stored::{Ranking, Table};
use crate::console::{
    Action, Cartridge, Color, Frame, GameInfo, Input, Music, Pen, Point, Prompts, Rect, Setup,
    View, hud, printable, ui,
};
use crate::games::GAMES;

#[derive(Clone, Copy)]
enum Item {
    Start,
    Daily,
    Files,
    Options,
    Help,
    Scores,
}

struct Title {
    game: &'static Cartridge,
    menu: Menu,
}

pub(super) fn title(game: &'static Cartridge) -> Box<dyn Screen> {
    Box::new(Title { game, menu: Menu::default() })
}

/// Starts the game that plays files of levels, on one of them.
pub(in crate::arcade) fn open_levels(machine: &mut Machine, name: &str, bytes: Arc<[u8]>) -> Go {
    let Some(game) = GAMES.iter().find(|game| game.info.takes_file && !machine.kiosk) else {
        return Go::Stay;
    };
    let setup = Setup { file: Some(bytes), ..machine.setup(machine.options(game.info)) };
    match Session::new(game, setup, Ranking::Unranked) {
        Ok(session) => Go::Restart(vec![
            launcher::launcher(machine, Some(game)),
            play::begin(machine, session),
        ]),
        Err(error) => {
            machine.notices.post(format!("{}: {error}", printable(name)));
            Go::Stay
        }
    }
}

/// The backdrop, the best score and the logo.
pub(super) fn draw_poster(frame: &mut Frame, machine: &Machine, view: &View, info: &GameInfo) {
    chrome::backdrop(frame, machine, view, Some(info));
    let high_score = machine.best(Table::of(info, &machine.options(info)));
    hud::scores(frame, &View { high_score, ..view.clone() }, 0);
    frame.blit_centered(info.logo.whole(), Point::new(160, 56));
    Pen::small(Color::White).centered().outlined().write(frame, 160, 92, info.tagline);
}

impl Title {
    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let info = self.game.info;
        let all = [
            (Item::Start, if machine.can_pay() { "START" } else { "INSERT COIN" }, true),
            (Item::Daily, "DAILY CHALLENGE", info.seeded),
            (Item::Files, "CAVE FILES", info.takes_file && !machine.kiosk),
            (Item::Options, "OPTIONS", !machine.kiosk),
            (Item::Help, "HOW TO PLAY", true),
            (Item::Scores, "HIGH SCORES", true),
        ];
        all.into_iter().filter(|row| row.2).map(|(item, label, _)| Row::new(item, label)).collect()
    }

    fn area(rows: usize) -> Rect {
        Rect::new(92, 124, 136, ROW_HEIGHT * rows as i32)
    }

    fn start(&mut self, machine: &mut Machine, setup: Setup, ranking: Ranking) -> Go {
        match Session::new(self.game, setup, ranking) {
            Ok(session) if machine.can_pay() => {
                return Go::FromLauncher(Some(play::begin(machine, session)));
            }
            Ok(_) => {}
            Err(error) => machine.notices.post(error.to_string()),
        }
        self.menu.refuse(&mut machine.cues);
        Go::Stay
    }
}

impl Screen for Title {
    fn name(&self, _: &Machine) -> &'static str {
        "title"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let (rows, info) = (self.rows(machine), self.game.info);
        match self.menu.control(Self::area(rows.len()), &rows, input, &mut machine.cues) {
            None => Go::Stay,
            Some(Choice::Back) => Go::Back,
            Some(Choice::Row(Item::Start, _)) => {
                let setup = machine.setup(machine.options(info));
                let ranking = if machine.seed_given { Ranking::Unranked } else { Ranking::Ranked };
                self.start(machine, setup, ranking)
            }
            Some(Choice::Row(Item::Daily, _)) => {
                let today = machine.today;
                self.start(
                    machine,
                    Setup::new(info.options_for(None), today.seed()),
                    Ranking::Daily(today),
                )
            }
            Some(Choice::Row(Item::Files, _)) => Go::Push(options::level_files(machine, info)),
            Some(Choice::Row(Item::Options, _)) => Go::Push(options::of_game(info)),
            Some(Choice::Row(Item::Help, _)) => Go::Push(help::help(info)),
            Some(Choice::Row(Item::Scores, _)) => Go::Push(scores::of_game(machine, self.game)),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let rows = self.rows(machine);
        draw_poster(frame, machine, view, self.game.info);
        ui::panel(frame, Self::area(rows.len()).inset(-4), self.game.info.accent);
        self.menu.draw(frame, Self::area(rows.len()), &rows);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")])
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(self.game.info.tune))
    }
}

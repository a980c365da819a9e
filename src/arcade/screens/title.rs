//! A game's title screen, from which a game is paid for and started.

use super::{Go, Screen, chrome, files, help, options, play, scores};
use crate::arcade::Session;
use crate::arcade::machine::Machine;
use crate::arcade::menu::{Choice, Menu, ROW_HEIGHT, Row};
use crate::arcade::stored::{Ranking, Table};
use crate::console::{
    Action, Cartridge, Color, Device, Font, Frame, GameInfo, Input, Music, OptionSpec, Pen, Point,
    Prompts, Rect, Setup, View, cursor, hud, sounds, ui,
};

/// Left and right change the mode, which stands here.
const MODE_TAB: Rect = Rect::new(108, 105, 104, 17);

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
    /// The mode was changed, so it is explained.
    explaining: bool,
}

pub(super) fn title(game: &'static Cartridge) -> Box<dyn Screen> {
    Box::new(Title { game, menu: Menu::default(), explaining: false })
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

    /// In a kiosk the mode is the operator's choice.
    fn mode(&self, machine: &Machine) -> Option<&'static OptionSpec> {
        self.game.info.table_option().filter(|_| !machine.kiosk)
    }

    fn turn_mode(&mut self, machine: &mut Machine, input: &Input) {
        let by = cursor::turn(input, MODE_TAB);
        if let Some(mode) = self.mode(machine).filter(|_| by != 0) {
            let mut options = machine.options(self.game.info);
            options.turn(mode.key, by);
            machine.options.insert(self.game.info.id, options);
            machine.cues.play(&sounds::MOVE);
            self.explaining = true;
        }
    }

    fn remark(&self, machine: &Machine, view: &View) -> Option<&'static str> {
        let info = self.game.info;
        match self.mode(machine).filter(|_| self.explaining) {
            Some(mode) => Some(mode.about),
            None if info.timed && view.labels.device == Device::Pointer => {
                Some("This game needs keys or a pad")
            }
            None => machine.options(info).house_rules().then_some("Changed options: not ranked"),
        }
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
        self.turn_mode(machine, input);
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
            Some(Choice::Row(Item::Files, _)) => Go::Push(files::files(machine, info)),
            Some(Choice::Row(Item::Options, _)) => Go::Push(options::options(info)),
            Some(Choice::Row(Item::Help, _)) => Go::Push(help::help(info)),
            Some(Choice::Row(Item::Scores, _)) => Go::Push(scores::of_game(machine, self.game)),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (rows, info) = (self.rows(machine), self.game.info);
        draw_poster(frame, machine, view, info);
        if let Some(mode) = self.mode(machine) {
            let (pen, y) = (Pen::arcade(Color::Cyan), MODE_TAB.y + 5);
            ui::panel(frame, MODE_TAB, info.accent);
            pen.write(frame, MODE_TAB.x + 4, y, "◀");
            pen.centered().write(frame, 160, y, machine.options(info).word(mode.key));
            pen.right().write(frame, MODE_TAB.right() - 3, y, "▶");
        }
        ui::panel(frame, Self::area(rows.len()).inset(-4), info.accent);
        self.menu.draw(frame, view, Self::area(rows.len()), &rows);
        if let Some(remark) = self.remark(machine, view) {
            let lines = Font::Small.wrap(remark, 276).join("\n");
            ui::message(frame, view, Point::new(160, 209), info.accent, &lines);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1)
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(self.game.info.tune))
    }
}

//! A game's title screen, from which a game is paid for and started.

use crate::arcade::devices::ControlScheme;
use crate::arcade::formats::{Ranking, Setting};
use crate::arcade::machine::{FULL_SPEED, Go, Machine, Route, Screen};
use crate::arcade::pages::{self, chrome};
use crate::arcade::playing::Launch;
use crate::arcade::storage::library::SetSource;
use crate::console::{
    Action, Choice, Color, Device, Font, Frame, GameInfo, Icon, Input, LevelFiles, MID_X, Menu,
    Mode, Music, Pen, PictureMenus, Player, Players, Point, PointerKind, Prompts, Rect, Row, Seat,
    View, confirms, cursor, sounds, ui,
};

/// Left and right change the mode, which stands here.
const MODE_TAB: Rect = Rect::new(108, 105, 104, 17);

#[derive(Clone, Copy)]
enum Item {
    Start,
    TwoPlayers,
    Daily,
    Choose,
    Prizes(&'static PictureMenus),
    Files(&'static LevelFiles),
    Help,
    More,
    Scores,
}

struct Title {
    game: &'static GameInfo,
    menu: Menu,
}

pub(crate) fn open(game: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(Title { game, menu: Menu::tiled(2) })
}

impl Title {
    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let info = self.game;
        let prompt = machine.coin_prompt(1);
        let start = prompt.as_deref().map_or((Icon::Play, "START"), |it| (Icon::Coin, it));
        let has_own_levels = machine.venue.has_operator
            && machine.running_event().is_none()
            && machine.data.settings().is_on(Setting::OwnLevels);
        let files = info.level_files.as_ref().filter(|_| has_own_levels);
        let levels = machine.options(info).levels().filter(|_| machine.venue.keeps_profile);
        let prizes = info.picture_menus.filter(|_| machine.venue.keeps_profile);
        let prizes = prizes.map(|it| (Item::Prizes(it), Icon::Star, it.prizes.caption));
        let all = [
            Some((Item::Start, start.0, start.1)),
            Some((Item::TwoPlayers, Icon::Two, "2 PLAYERS")),
            info.daily_mode().map(|_| (Item::Daily, Icon::Calendar, "DAILY CHALLENGE")),
            // There is room for only one of these, so with prizes the picker is under `MORE`.
            prizes.or(levels.map(|it| (Item::Choose, Icon::Star, it.choose))),
            files.map(|it| (Item::Files(it), Icon::Folder, it.title)),
            Some((Item::Help, Icon::Question, "HOW TO PLAY")),
            Some(match machine.venue.has_operator {
                true => (Item::Scores, Icon::GoldMedal, "HIGH SCORES"),
                false => (Item::More, Icon::Dots, "MORE"),
            }),
        ];
        all.into_iter()
            .flatten()
            .map(|(item, icon, label)| Row::new(item, label).icon(icon))
            .collect()
    }

    fn area(&self, rows: usize, pointing: PointerKind) -> Rect {
        let size = self.menu.size(rows, 142, pointing);
        Rect::new(MID_X - size.x / 2, 124, size.x, size.y)
    }

    fn turn_mode(&mut self, machine: &mut Machine, input: &Input) {
        let by = cursor::turn(input, MODE_TAB);
        if by != 0 && machine.modes(self.game).len() > 1 {
            machine.turn_mode(self.game, by);
            machine.cues.play(&sounds::MOVE);
        }
    }

    fn draw_mode_tab(&self, frame: &mut Frame, mode: &Mode) {
        let (pen, y) = (Pen::arcade(Color::Cyan), MODE_TAB.y + 5);
        frame.mark_target(MODE_TAB);
        ui::panel(frame, MODE_TAB, self.game.accent);
        pen.write(frame, MODE_TAB.x + 4, y, "◀");
        pen.centered().write(frame, MID_X, y, mode.title);
        pen.right().write(frame, MODE_TAB.right() - 3, y, "▶");
    }

    /// A passer-by would not look behind a tab, so a cabinet shows all its modes side by side.
    fn draw_mode_list(&self, frame: &mut Frame, modes: &[&Mode], chosen: &Mode) {
        let width = |mode: &Mode| Font::Small.width(mode.title) + 9;
        let all: i32 = modes.iter().map(|mode| width(mode)).sum();
        let panel = Rect::around(MODE_TAB.center(), all + 24, MODE_TAB.h);
        let (arrow, y) = (Pen::small(Color::Cyan), panel.y + 5);
        ui::panel(frame, panel, self.game.accent);
        arrow.write(frame, panel.x + 4, y, "◀");
        arrow.right().write(frame, panel.right() - 3, y, "▶");
        let mut x = panel.x + 12;
        for &mode in modes {
            if mode == chosen {
                ui::highlight(frame, Rect::new(x, panel.y + 2, width(mode), panel.h - 4));
            }
            let color = if mode == chosen { Color::Yellow } else { Color::White };
            Pen::small(color).write(frame, x + 5, y, mode.title);
            x += width(mode);
        }
    }

    fn remark(&self, machine: &Machine, view: &View, is_on_more: bool) -> Option<&'static str> {
        let info = self.game;
        let needs_a_stick = !info.flags.takes_pointer && !machine.venue.has_touch_pad;
        if is_on_more && info.level_files.is_some() {
            Some("Options, high scores, files and the editor")
        } else if is_on_more {
            Some("Options and high scores")
        } else if machine.running_event().is_some_and(|it| it.seed.is_some()) {
            Some("In this event everyone gets the same deal")
        } else if machine.options(info).has_house_rules() {
            Some("Changed options: not ranked")
        } else if machine.options(info).lacks_a_partner() && self.menu.cursor() == 0 {
            Some("Alone you steer both: stars, but no high score")
        } else if machine.game_speed(info) < FULL_SPEED {
            Some("Slowed in the settings: not ranked")
        } else {
            (needs_a_stick && view.labels.device == Device::Pointer)
                .then_some("This game needs keys or a pad")
        }
    }

    /// Start 2 begins a game for two, and any other second person's button leads to the seats.
    fn welcome_second_player(&mut self, machine: &mut Machine, input: &Input) -> Option<Go> {
        let is_start_2 = machine.inputs.of(Seat::Two).pressed(Action::Start);
        let is_newcomer =
            confirms(input) && input.click().is_none() && machine.devices.has_a_newcomer();
        if !is_start_2 && !is_newcomer {
            return None;
        }
        machine.cues.play(&sounds::CONFIRM);
        let has_nothing_to_ask = machine.venue.controls == ControlScheme::Panel
            && machine.simultaneous_mode(self.game).is_none();
        Some(match is_start_2 && has_nothing_to_ask {
            true => machine.start_for_two(self.game),
            false => Go::To(Route::Lobby(self.game, Players::Two)),
        })
    }

    fn start(&mut self, machine: &mut Machine, launch: Option<Launch>) -> Go {
        let go = launch
            .filter(|_| machine.can_pay())
            .map_or(Go::Stay, |it| machine.propose(it, Vec::new()));
        if matches!(go, Go::Stay) {
            self.menu.refuse(&mut machine.cues);
        }
        go
    }
}

impl Screen for Title {
    fn name(&self, _: &Machine) -> &'static str {
        "title"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let rows = self.rows(machine);
        if let Some(go) = self.welcome_second_player(machine, input) {
            return go;
        }
        self.turn_mode(machine, input);
        let area = self.area(rows.len(), input.pointing());
        match self.menu.control(area, &rows, input, &mut machine.cues) {
            None => Go::Stay,
            Some(Choice::Back) => Go::Back,
            Some(Choice::Row(Item::TwoPlayers, _)) => Go::To(Route::Lobby(self.game, Players::Two)),
            Some(Choice::Row(Item::Start, _)) if machine.options(self.game).is_duel() => {
                Go::To(Route::Lobby(self.game, Players::One))
            }
            Some(Choice::Row(Item::Start, _)) => {
                let launch = machine.launch_next(machine.options(self.game));
                self.start(machine, launch)
            }
            // Every try counts there, and nobody has a calendar.
            Some(Choice::Row(Item::Daily, _)) if !machine.venue.keeps_profile => {
                let today = machine.data.today();
                self.start(
                    machine,
                    Some(Launch::daily(self.game, today, Ranking::Daily(today), Player::Person)),
                )
            }
            Some(Choice::Row(Item::Daily, _)) => Go::To(Route::Daily(self.game)),
            Some(Choice::Row(Item::Choose, _)) => machine
                .launch(self.game)
                .map_or(Go::Stay, |launch| Go::To(Route::Picker(launch, None))),
            Some(Choice::Row(Item::Prizes(menus), _)) => {
                Go::To(Route::Prizes(menus, machine.options(self.game)))
            }
            Some(Choice::Row(Item::Files(levels), _)) => {
                Go::To(Route::Files(self.game, levels, SetSource::Folder))
            }
            Some(Choice::Row(Item::More, _)) => Go::To(Route::More(self.game)),
            Some(Choice::Row(Item::Help, _)) => Go::To(Route::Help(self.game)),
            Some(Choice::Row(Item::Scores, _)) => Go::To(Route::Scores(self.game)),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (rows, info) = (self.rows(machine), self.game);
        pages::poster(frame, machine, view, info, machine.options(info).mode().about);
        chrome::price(frame, machine, chrome::Side::Right);
        let (modes, mode) = (machine.modes(info), machine.options(info).mode());
        match modes.len() {
            0 | 1 => {}
            _ if machine.venue.has_operator => self.draw_mode_list(frame, &modes, mode),
            _ => self.draw_mode_tab(frame, mode),
        }
        let area = self.area(rows.len(), view.pointing);
        ui::panel(frame, area.inset(-4), info.accent);
        self.menu.draw(frame, view, area, &rows);
        let is_on_more = !machine.venue.has_operator && self.menu.cursor() == rows.len() - 1;
        if let Some(remark) = self.remark(machine, view, is_on_more) {
            ui::message(frame, view, Point::new(MID_X, 215), info.accent, remark);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1)
    }

    fn is_between_games(&self) -> bool {
        true
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(&self.game.music.title))
    }
}

//! Where two players take their seats, or one chooses how good the computer is.

use crate::arcade::devices::{ControlScheme, Source};
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::chrome;
use crate::arcade::pages::form::option_row;
use crate::console::{
    Action, BySeat, Choice, Color, Font, Frame, GameInfo, Icon, Input, MID_X, Matchup, Menu,
    OptionKind, OptionSpec, Options, Pen, Players, Point, PointerKind, Prompts, ROW_HEIGHT, Rect,
    Row, Seat, Sheet, Sound, View, cursor, sheet, sound, ui,
};

/// The sheet has an empty chair, a keyboard, a pad, a cabinet's stick and the computer.
static PORTRAITS: Sheet = sheet!("console/seats.png", 56, 36);
static JOIN: Sound = sound!("console/call");

const CARD: Point = Point::new(134, 88);
const MOST_HEIGHT: i32 = 5 * ROW_HEIGHT;
const FRIEND: &str = "a friend";

#[derive(Clone, Copy)]
enum Item {
    Start,
    Match,
    Rival(&'static OptionSpec),
    /// A handicap or a team's first level holds for this game only.
    Passing(&'static OptionSpec),
    Habit(&'static OptionSpec),
}

#[derive(Clone, Copy)]
enum Portrait {
    Nobody,
    Keys,
    Pad,
    Stick,
    Computer,
}

struct Lobby {
    game: &'static GameInfo,
    options: Options,
    menu: Menu,
    seated: BySeat<bool>,
    /// Someone has turned the `MATCH` row, so a player who joins leaves it as it is.
    has_chosen_match: bool,
}

fn seated(machine: &Machine) -> BySeat<bool> {
    BySeat::new(|seat| machine.devices.seating.holder(seat).is_some())
}

pub(crate) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    players: Players,
) -> Box<dyn Screen> {
    machine.devices.sit_down(machine.data.settings());
    let mut options = machine.options(game);
    options.players = players;
    let (menu, seated) = (Menu::default(), seated(machine));
    let mut lobby = Lobby { game, options, menu, seated, has_chosen_match: false };
    lobby.offer_playing_at_once();
    Box::new(lobby)
}

impl Lobby {
    /// Two who each have controls are first offered the mode in which neither waits.
    fn offer_playing_at_once(&mut self) {
        let is_due = self.seated.0 == [true; 2] && !self.has_chosen_match;
        if let Some(mode) = self.game.simultaneous_mode().filter(|_| is_due) {
            self.options.set_mode(mode);
        }
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let (credits, matchup) = (self.options.players.count(), self.options.matchup());
        let about = match matchup {
            _ if machine.price().is_some() && credits > 1 => "Two players cost two credits.",
            Matchup::Duel => "The first to win two rounds wins.",
            Matchup::Team => "You play at once, and share one score.",
            Matchup::Turns if self.seated[Seat::Two] => {
                "You take turns, and the higher score wins."
            }
            Matchup::Turns => "Or pass one pad or stick at each turn.",
        };
        let start = if machine.has_credits(credits) { "START" } else { "INSERT COIN" };
        let mut rows = vec![Row::new(Item::Start, start).icon(Icon::WhiteButton).about(about)];
        rows.extend(self.game.simultaneous_mode().map(|mode| {
            Row::new(Item::Match, "MATCH")
                .icon(Icon::Turn)
                .turning(if matchup == Matchup::Turns { "take turns" } else { mode.title })
                .about("Both at once, or one after the other.")
        }));
        let levels = self.options.levels().filter(|_| self.options.is_team());
        let first_level = levels.filter(|_| machine.venue.keeps_profile).map(|it| it.option);
        rows.extend(self.options.iter().filter_map(|(spec, value)| {
            Some(match spec.kind {
                OptionKind::Rival if self.options.players == Players::Two => {
                    option_row(Item::Rival(spec), (spec, FRIEND)).icon(Icon::Stick)
                }
                OptionKind::Rival => {
                    option_row(Item::Rival(spec), (spec, value)).icon(Icon::Cabinet)
                }
                OptionKind::Handicap => {
                    option_row(Item::Passing(spec), (spec, value)).icon(Icon::Snail)
                }
                OptionKind::Rule if first_level == Some(spec.key) => {
                    option_row(Item::Passing(spec), (spec, value))
                        .icon(Icon::Star)
                        .about("Only a game from the first is ranked.")
                }
                OptionKind::Habit(seat) if self.options.players.seats().contains(&seat) => {
                    option_row(Item::Habit(spec), (spec, value)).icon(Icon::Stick)
                }
                _ => return None,
            })
        }));
        rows
    }

    /// Returns the panel and the list in it.
    fn layout(rows: usize, pointing: PointerKind) -> (Rect, Rect) {
        let height = (ui::row_height(pointing) * rows as i32).min(MOST_HEIGHT);
        let panel = Rect::around(Point::new(MID_X, 112), 292, CARD.y + height + 59);
        (panel, Rect::new(panel.x + 7, panel.y + CARD.y + 28, panel.w - 14, height))
    }

    fn switch_match(&mut self, machine: &Machine) {
        let usual = machine.options(self.game);
        // A team's first level means nothing in another mode, where no row would show it.
        if let Some(levels) = self.options.levels().filter(|_| self.options.is_team()) {
            let _ = self.options.set(levels.option, usual.word(levels.option));
        }
        let modes = [usual.mode(), self.game.default_mode()].into_iter().chain(self.game.modes);
        let matchup = self.options.mode().matchup;
        if let Some(other) = modes.into_iter().find(|mode| mode.matchup != matchup) {
            self.options.set_mode(other);
        }
        (self.options.players, self.has_chosen_match) = (Players::Two, true);
    }

    /// A friend comes before the computer's strengths.
    fn turn_rival(&mut self, spec: &OptionSpec, by: i32, machine: &mut Machine) {
        let strength = spec.values.index_of(self.options.word(spec.key)).unwrap_or(0) as usize;
        let place = if self.options.players == Players::Two { 0 } else { 1 + strength };
        let strength = cursor::wrap(place, by, 1 + spec.values.offered() as usize).checked_sub(1);
        self.options.players = if strength.is_some() { Players::One } else { Players::Two };
        if let Some(word) = strength.map(|index| spec.values.text(index as u32)) {
            let _ = self.options.set(spec.key, &word);
            machine.remember(self.game, spec.key, &word);
        }
    }

    fn draw_card(&self, frame: &mut Frame, machine: &Machine, view: &View, seat: Seat, area: Rect) {
        let is_computer = seat == Seat::Two && self.options.players == Players::One;
        let is_panel = machine.venue.controls == ControlScheme::Panel;
        let portrait = match machine.devices.seating.holder(seat).map(|holder| &holder.source) {
            _ if is_computer => Portrait::Computer,
            None => Portrait::Nobody,
            Some(_) if is_panel => Portrait::Stick,
            Some(Source::Keyboard) => Portrait::Keys,
            Some(Source::Pad { .. }) => Portrait::Pad,
        };
        let is_empty = matches!(portrait, Portrait::Nobody);
        frame.rounded(area, if is_empty { Color::Slate } else { seat.color().darker() });
        frame.rounded(area.inset(1), if is_empty { Color::Ink } else { Color::Midnight });
        let middle = area.center().x;
        let title = if is_computer { "COMPUTER" } else { seat.title() };
        Pen::arcade(seat.color()).centered().write(frame, middle, area.y + 6, title);
        frame.blit_centered(PORTRAITS.cell(portrait as usize), Point::new(middle, area.y + 36));
        let text = match portrait {
            Portrait::Computer => "A friend can join\nwith a button",
            Portrait::Nobody if is_panel => "Move the stick\nto join",
            Portrait::Nobody => "Press a pad's button,\nor {a}, to join",
            Portrait::Keys => "{up}{left}{down}{right} {a}{b}\nReady!",
            Portrait::Pad | Portrait::Stick => "{a}{b}\nReady!",
        };
        let view = View { labels: view.seat_labels[seat].clone(), ..view.clone() };
        for (y, line) in (area.y + 60..).step_by(13).zip(text.lines()) {
            ui::caption(frame, &view, Point::new(middle, y), line);
        }
    }
}

impl Screen for Lobby {
    fn name(&self, _: &Machine) -> &'static str {
        "lobby"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let before = std::mem::replace(&mut self.seated, seated(machine));
        // The press that takes a seat does nothing else, and nor does its double.
        if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| self.seated[seat] && !before[seat])
        {
            machine.cues.play_shifted(&JOIN, 5 * seat as i32);
            if self.seated.0 == [true; 2] {
                self.options.players = Players::Two;
            }
            self.offer_playing_at_once();
            return Go::NewPage;
        }
        let rows = self.rows(machine);
        let list = Self::layout(rows.len(), input.pointing()).1;
        let choice = self.menu.control(list, &rows, input, &mut machine.cues);
        // Start starts, whatever row the cursor is on.
        match if input.pressed(Action::Start) { Some(Choice::Row(Item::Start, 1)) } else { choice }
        {
            None => {}
            Some(Choice::Back) => return Go::To(Route::Title(self.game)),
            Some(Choice::Row(Item::Match, _)) => self.switch_match(machine),
            Some(Choice::Row(Item::Rival(spec), by)) => self.turn_rival(spec, by, machine),
            Some(Choice::Row(Item::Passing(spec), by)) => self.options.turn(spec, by),
            Some(Choice::Row(Item::Habit(spec), by)) => {
                self.options.turn(spec, by);
                machine.remember(self.game, spec.key, self.options.word(spec.key));
            }
            Some(Choice::Row(Item::Start, _)) => {
                match machine.launch_with(self.game, self.options.clone()) {
                    Some(launch) if machine.can_pay_for(&launch) => {
                        return machine.propose(launch, Vec::new());
                    }
                    _ => self.menu.refuse(&mut machine.cues),
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (rows, info) = (self.rows(machine), self.game);
        let (panel, list) = Self::layout(rows.len(), view.pointing);
        chrome::backdrop(frame, machine, view, Some(info));
        ui::titled_panel(frame, panel, info.accent, "WHO IS PLAYING?");
        for (seat, x) in Seat::BOTH.into_iter().zip([list.x + 2, list.right() - 2 - CARD.x]) {
            self.draw_card(frame, machine, view, seat, Rect::new(x, panel.y + 23, CARD.x, CARD.y));
        }
        self.menu.draw(frame, view, list, &rows);
        let about = rows.get(self.menu.cursor()).map_or("", |row| &row.about);
        for (y, line) in (list.bottom() + 6..).step_by(10).zip(Font::Small.wrap(about, list.w)) {
            Pen::small(Color::Silver).centered().write(frame, MID_X, y, &line);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1)
    }

    fn seats_players(&self) -> bool {
        true
    }
}

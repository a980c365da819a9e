//! Where two players take their seats, or one chooses how good the computer is.

use crate::arcade::devices::{ControlScheme, Source};
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::chrome;
use crate::arcade::pages::form::option_row;
use crate::console::{
    Action, BySeat, Choice, Color, Font, Frame, GameInfo, Icon, Input, MID_X, Menu, OptionKind,
    OptionSpec, Options, Pen, Players, Point, PointerKind, Prompts, ROW_HEIGHT, Rect, Row, Seat,
    Sheet, Sound, View, cursor, sheet, sound, ui,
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
    Handicap(&'static OptionSpec),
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
    Box::new(Lobby { game, options, menu: Menu::default(), seated: seated(machine) })
}

impl Lobby {
    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let (credits, is_duel) = (self.options.players.count(), self.options.is_duel());
        let about = match (machine.price(), self.seated[Seat::Two] || is_duel) {
            (Some(_), _) if credits > 1 => "Two players cost two credits.",
            (_, false) => "Or pass one pad or stick at each turn.",
            _ if is_duel => "The first to win two rounds wins.",
            _ => "You take turns, and the higher score wins.",
        };
        let start = if machine.has_credits(credits) { "START" } else { "INSERT COIN" };
        let mut rows = vec![Row::new(Item::Start, start).icon(Icon::WhiteButton).about(about)];
        rows.extend(self.game.duel_mode().map(|duel| {
            Row::new(Item::Match, "MATCH")
                .icon(Icon::Turn)
                .turning(if is_duel { duel.title } else { "take turns" })
                .about("Both at once, or one after the other.")
        }));
        rows.extend(self.options.iter().filter_map(|(spec, value)| {
            Some(match spec.kind {
                OptionKind::Rival if self.options.players == Players::Two => {
                    option_row(Item::Rival(spec), (spec, FRIEND)).icon(Icon::Stick)
                }
                OptionKind::Rival => {
                    option_row(Item::Rival(spec), (spec, value)).icon(Icon::Cabinet)
                }
                OptionKind::Handicap => {
                    option_row(Item::Handicap(spec), (spec, value)).icon(Icon::Snail)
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
        let chosen = machine.options(self.game).mode();
        let modes = [chosen].into_iter().chain(self.game.modes);
        let matchup = self.options.mode().matchup;
        if let Some(other) = modes.into_iter().find(|mode| mode.matchup != matchup) {
            self.options.set_mode(other);
        }
        self.options.players = Players::Two;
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
            Some(Choice::Row(Item::Handicap(spec), by)) => self.options.turn(spec, by),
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

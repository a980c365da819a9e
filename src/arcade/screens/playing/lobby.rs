//! Where two players take their seats, or one chooses how good the computer is.

use crate::arcade::formats::ProfileId;
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::form::option_row;
use crate::arcade::pages::seats::{self, Sides};
use crate::arcade::playing::Launch;
use crate::console::{
    Action, BySeat, Choice, Frame, GameInfo, Icon, Input, Matchup, Menu, OptionKind, OptionSpec,
    Options, Players, Prompts, Row, Seat, View, cursor,
};

const FRIEND: &str = "a friend";

#[derive(Clone, Copy)]
enum Item {
    Start,
    Partner,
    Match,
    Rival(&'static OptionSpec),
    /// A handicap or a team's first level holds for this game only.
    Passing(&'static OptionSpec),
    Habit(&'static OptionSpec),
}

struct Lobby {
    game: &'static GameInfo,
    options: Options,
    menu: Menu,
    seated: BySeat<bool>,
    /// Player 2's profile has this identity.
    partner: Option<ProfileId>,
    /// Someone has turned the `MATCH` row, so a player who joins leaves it as it is.
    has_chosen_match: bool,
}

pub(crate) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    players: Players,
) -> Box<dyn Screen> {
    machine.devices.sit_down(machine.data.settings());
    let mut options = machine.options(game);
    options.players = players;
    let in_session = machine.session.as_ref().and_then(|session| session.launch.partner);
    let partner = in_session.or_else(|| machine.data.saves(game).find_map(|it| it.id.partner()));
    let (menu, seated) = (Menu::default(), seats::taken(machine));
    let mut lobby = Lobby { game, options, menu, seated, partner, has_chosen_match: false };
    lobby.offer_playing_at_once(machine);
    Box::new(lobby)
}

impl Lobby {
    /// Two who each have controls are first offered the mode in which neither waits.
    fn offer_playing_at_once(&mut self, machine: &Machine) {
        let is_due = self.seated.0 == [true; 2] && !self.has_chosen_match;
        if let Some(mode) = machine.simultaneous_mode(self.game).filter(|_| is_due) {
            self.options.set_mode(mode);
        }
    }

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let (credits, matchup) = (self.options.players.count(), self.options.matchup());
        let about = match matchup {
            _ if machine.running_event().is_some_and(|event| !event.takes(&self.options)) => {
                "This match does not count for the event."
            }
            _ if machine.price().is_some() && credits > 1 => "Two players cost two credits.",
            Matchup::Duel => "The first to win two rounds wins.",
            Matchup::Team => "You play at once, and share one score.",
            Matchup::Turns if self.seated[Seat::Two] => {
                "You take turns, and the higher score wins."
            }
            Matchup::Turns => "Or pass one pad or stick at each turn.",
        };
        let start = machine.coin_prompt(credits).unwrap_or("START".to_owned());
        let mut rows = vec![Row::new(Item::Start, start).icon(Icon::WhiteButton).about(about)];
        let has_others = machine.venue.keeps_profile && machine.data.household().has_several();
        if has_others && self.options.players == Players::Two {
            let partner = machine.data.member_at(Seat::Two, self.partner);
            rows.push(
                Row::new(Item::Partner, "PLAYER 2 IS")
                    .icon(Icon::Two)
                    .turning(partner.map_or("a guest", |member| member.name()))
                    .about("A profile gets its own scores and medals."),
            );
        }
        rows.extend(machine.simultaneous_mode(self.game).map(|mode| {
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

    /// A guest comes before the other profiles.
    fn turn_partner(&mut self, machine: &Machine, by: i32) {
        let household = machine.data.household();
        let others = household.present().filter(|member| member.id != machine.data.player());
        let others = others.map(|member| household.identity_of(member.id));
        let all: Vec<_> = [None].into_iter().chain(others).collect();
        let place = all.iter().position(|&it| it == self.partner).unwrap_or(0);
        self.partner = all[cursor::wrap(place, by, all.len())];
    }

    fn sides(&self) -> Sides {
        let has_computer = self.options.players == Players::One;
        Sides { partner: self.partner.filter(|_| !has_computer), has_computer }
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
}

impl Screen for Lobby {
    fn name(&self, _: &Machine) -> &'static str {
        "lobby"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let has_joined = seats::greet_newcomer(&mut self.seated, machine);
        if has_joined {
            if self.seated.0 == [true; 2] {
                self.options.players = Players::Two;
            }
            self.offer_playing_at_once(machine);
            return Go::NewPage;
        }
        let rows = self.rows(machine);
        let list = seats::layout(rows.len(), input.pointing()).1;
        let choice = self.menu.control(list, &rows, input, &mut machine.cues);
        // Start starts, whatever row the cursor is on.
        match if input.pressed(Action::Start) { Some(Choice::Row(Item::Start, 1)) } else { choice }
        {
            None => {}
            Some(Choice::Back) => return Go::To(Route::Title(self.game)),
            Some(Choice::Row(Item::Partner, by)) => self.turn_partner(machine, by),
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
                        let partner = self.sides().partner;
                        return machine.propose(Launch { partner, ..launch }, Vec::new());
                    }
                    _ => self.menu.refuse(&mut machine.cues),
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        seats::draw(
            frame,
            machine,
            view,
            self.game,
            self.sides(),
            (&self.menu, &self.rows(machine)),
        );
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "BACK")]).aimed(1)
    }

    fn seats_players(&self) -> bool {
        true
    }
}

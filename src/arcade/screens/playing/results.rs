//! The `-RESULTS-` page, with the game's own figures and the ways to play on.

use crate::arcade::formats::{Entry, Ranking, clock};
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::{chrome, contest, game};
use crate::arcade::playing::Session;
use crate::console::{
    Action, Buttons, Color, Frame, Input, MID_X, Music, Pen, Point, Prompts, Rect, Seat,
    SecondChance, Shortcut, TROPHIES, View, confirms, cursor, goes_back, hud, sounds, ui,
};

#[derive(Clone, Copy)]
enum Item {
    Retry,
    Rewind,
    Choose,
    Again,
    Leave,
}

impl Item {
    /// Explains a button, for where there are several ways to play on.
    fn meaning(self) -> Option<&'static str> {
        match self {
            Self::Retry => Some("The last stage once more"),
            Self::Rewind => Some("Back to just before the end, as practice"),
            Self::Choose => Some("Pick a stage to start on"),
            Self::Again => Some("A new game, from where this one began"),
            Self::Leave => None,
        }
    }
}

#[derive(Default)]
struct Results {
    cursor: usize,
    /// The player has pressed on, but a slow disk has not yet said whether there is an entry to sign.
    pressed_on: bool,
}

pub(crate) fn open() -> Box<dyn Screen> {
    Box::<Results>::default()
}

fn entry<'a>(machine: &'a Machine, session: &Session, seat: Seat) -> Option<&'a Entry> {
    Some(machine.data.scores().find(session.banked(seat)?)?.entry)
}

fn unsigned_entry<'a>(machine: &'a Machine, session: &Session) -> Option<(Seat, &'a Entry)> {
    let mut unsigned = Seat::BOTH.into_iter().filter(|&seat| !session.is_signed[seat]);
    unsigned.find_map(|seat| Some((seat, entry(machine, session, seat)?)))
}

/// Returns `None` while initials must come first, and for one player at a cabinet, who pays at the title.
fn buttons(machine: &Machine, session: &Session) -> Option<Buttons<Item>> {
    let may_sign = |seat| session.banked(seat).is_some() && !session.is_signed[seat];
    let may_have_entry = Seat::BOTH.into_iter().any(may_sign) && machine.data.awaits_scores();
    if may_have_entry || unsigned_entry(machine, session).is_some() {
        return None;
    }
    let top = hud::BOTTOM.y + 2;
    if session.run.contest().is_some() {
        let again = if machine.can_pay_for(&session.launch) { "REMATCH" } else { "INSERT COIN" };
        return Some(Buttons { items: vec![(Item::Again, again), (Item::Leave, "LEAVE")], top });
    } else if machine.venue.takes_coins {
        return None;
    }
    let (has_levels, is_daily) = (session.launch.levels.is_some(), session.is_daily());
    let can_rewind = session.run.has_second_chance(SecondChance::Rewind) && !session.is_days_try();
    let all = [
        has_levels.then_some((Item::Retry, "RETRY")),
        can_rewind.then_some((Item::Rewind, "REWIND")),
        has_levels.then_some((Item::Choose, "CHOOSE")),
        Some((Item::Again, if is_daily { "PRACTISE" } else { "PLAY AGAIN" })),
        Some((Item::Leave, "LEAVE")),
    ];
    Some(Buttons { items: all.into_iter().flatten().collect(), top })
}

fn choose(machine: &mut Machine, button: Item) -> Go {
    let Some(session) = &machine.session else { return Go::Back };
    let (level, way_out) = (session.run.standing().level, machine.way_out(&session.launch));
    let Some(again) = machine.launch_again() else { return Go::Back };
    match button {
        Item::Retry => machine.propose(again.at_level(level), Vec::new()),
        Item::Again => machine.propose(again, Vec::new()),
        Item::Choose => Go::To(Route::OnlyPicker(again, Some(level))),
        Item::Rewind => {
            machine.take_second_chance(SecondChance::Rewind);
            Go::To(Route::Play)
        }
        // The title would start the game's own levels, and not these.
        Item::Leave if again.setup.file.is_some() && again.levels.is_some() => {
            Go::To(Route::OnlyPicker(again, None))
        }
        Item::Leave => Go::To(way_out),
    }
}

fn remark(machine: &Machine, session: &Session) -> String {
    let score = session.run.standing().score;
    match entry(machine, session, Seat::One) {
        Some(entry) if !session.is_ranked() => format!("RANKED UP TO {}", entry.score),
        _ if !session.is_ranked() => "NOT RANKED".to_owned(),
        _ if session.launch.ranking == Ranking::Daily(machine.data.today())
            && machine.venue.keeps_profile =>
        {
            format!("NEXT DAILY IN {}", machine.data.now().countdown())
        }
        _ if score >= machine.high_score(session.table()).max(1) => {
            "★ THE BEST SO FAR ★".to_owned()
        }
        Some(entry) if !entry.needs_initials() => format!("IN THE TOP TEN AS {}", entry.initials),
        _ => "THANK YOU FOR PLAYING".to_owned(),
    }
}

/// Draws a trophy if the game has one of the first three places.
fn draw_trophy(frame: &mut Frame, machine: &Machine, session: &Session, center: Point) {
    if let Some(place @ 1..=3) = session.banked(Seat::One).and_then(|id| machine.place_of(id)) {
        frame.blit_centered(TROPHIES.cell(place - 1), center);
    }
}

fn draw_alone(frame: &mut Frame, machine: &Machine, view: &View, session: &Session) {
    let (info, score) = (session.launch.game, session.run.standing().score);
    let share_line = match session.launch.ranking {
        Ranking::Daily(day) => machine.data.share_line(session.launch.game, day),
        _ => None,
    };
    let mut figures = session.run.results(Seat::One);
    let shows_time = session.is_daily() && share_line.is_none();
    figures.extend(shows_time.then(|| ("TIME", clock(session.ticks()))));

    frame.blit_centered(info.logo.whole(), Point::new(MID_X, 48));
    let top = if share_line.is_some() { 78 } else { 84 };
    let panel = Rect::new(72, top, 176, 56 + 12 * figures.len() as i32);
    ui::titled_panel(frame, panel, info.accent, "-RESULTS-");
    draw_trophy(frame, machine, session, Point::new(panel.right() + 25, panel.y + 26));
    let mut y = panel.y + 23;
    for (label, value) in figures {
        Pen::small(Color::Yellow).write(frame, panel.x + 10, y, label);
        Pen::arcade(Color::White).right().write(frame, panel.right() - 9, y, &value);
        y += 12;
    }
    frame.fill(Rect::new(panel.x + 8, y, panel.w - 16, 1), info.accent.darker());
    Pen::arcade(Color::Cyan).write(frame, panel.x + 10, y + 6, "SCORE");
    Pen::arcade(Color::Cyan).right().write(frame, panel.right() - 9, y + 6, &score.to_string());
    Pen::small(Color::Silver).centered().write(frame, MID_X, y + 20, &remark(machine, session));
    if let Some(line) = share_line {
        let lines = line.replacen(": ", "\n", 1);
        ui::message(frame, view, Point::new(MID_X, 209), info.accent, &lines);
    }
}

impl Screen for Results {
    fn name(&self, _: &Machine) -> &'static str {
        "results"
    }

    #[cfg(any(target_family = "wasm", test))]
    fn shared(&self, machine: &Machine) -> Option<crate::arcade::machine::Shared> {
        crate::arcade::machine::Shared::of(&machine.session.as_ref()?.launch)
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) = &machine.session else { return Go::Back };
        if input.pressed(Action::X) && machine.can_pay_for(&session.launch) {
            machine.cues.play(&sounds::CONFIRM);
            return machine.play_again();
        }
        if input.shortcut() == Some(Shortcut::Back) {
            machine.cues.play(&sounds::BACK);
            machine.sign_for_now();
            return choose(machine, Item::Leave);
        }
        let Some(buttons) = buttons(machine, session) else {
            self.pressed_on |= confirms(input) || goes_back(input);
            if !self.pressed_on || machine.data.awaits_scores() {
                return Go::Stay;
            }
            let (game, entry) = (session.launch.game, unsigned_entry(machine, session));
            let route = entry.map_or(machine.way_out(&session.launch), |(seat, it)| {
                Route::Initials(game, seat, it.id.clone())
            });
            machine.cues.play(&sounds::CONFIRM);
            return Go::To(route);
        };
        let stepped =
            cursor::wrap(self.cursor, input.step().x + input.step().y, buttons.items.len());
        let on_button = cursor::steer(
            &mut self.cursor,
            stepped,
            |at| buttons.place_at(at),
            input,
            &mut machine.cues,
        );
        let chosen = match buttons.id(self.cursor) {
            _ if goes_back(input) => Item::Leave,
            Some(button) if on_button && confirms(input) => button,
            _ => return Go::Stay,
        };
        machine.cues.play(&sounds::CONFIRM);
        choose(machine, chosen)
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let info = session.launch.game;
        chrome::backdrop(frame, machine, view, Some(info));
        let mut view = game::view_of(machine, view, session);
        view.contest.iter_mut().for_each(|contest| contest.turn = None);
        hud::scores(frame, &view, session.run.standing().score);
        match view.contest {
            Some(sides) => contest::draw(frame, &view, session, &sides),
            None => draw_alone(frame, machine, &view, session),
        }
        if let Some(buttons) = buttons(machine, session) {
            buttons.draw(frame, Some(self.cursor));
            let meaning = buttons.id(self.cursor).and_then(Item::meaning);
            if let Some(text) =
                meaning.filter(|_| session.launch.levels.is_some() && view.contest.is_none())
            {
                ui::message(frame, &view, Point::new(MID_X, 213), info.accent, text);
            }
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let Some(session) = machine.session.as_ref().filter(|it| buttons(machine, it).is_none())
        else {
            return Prompts::default();
        };
        let next = if unsigned_entry(machine, session).is_some() { "INITIALS" } else { "NEXT" };
        let again = machine.can_pay_for(&session.launch).then_some((Action::X, "PLAY AGAIN"));
        Prompts::new(Vec::from_iter([(Action::A, next)].into_iter().chain(again)))
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| Music::of(&session.launch.game.music.title))
    }
}

//! The first screen: a carousel of the games, between two corners and a row of buttons.

use crate::arcade::devices::ControlScheme;
use crate::arcade::formats::{Lifetime, ScoreTable};
use crate::arcade::machine::{Go, Machine, Route, Screen, unsaved};
use crate::arcade::pages::corners::{self, Corner};
use crate::arcade::pages::{chrome, event, stars};
use crate::console::{
    Action, Buttons, CARD, Color, Font, Frame, GameInfo, Input, MID_X, Music, Options, Pen, Point,
    Prompts, Rect, Seat, Sheet, View, confirms, cursor, goes_back, sheet, sounds,
};

static LOGO: Sheet = sheet!("console/logo.png");

const CHOSEN: Rect = Rect::new(88, 62, CARD.w, CARD.h);
const PITCH: i32 = CARD.w + 16;
/// The cards to the sides stand still at this tick of their animation.
const STILL_TICK: u32 = 20;
const BUTTON_ROW: i32 = 205;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Menu,
    Saves,
    Scores,
    Event,
    Settings,
    Quit,
}

/// The cursor is here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Corner(Corner),
    Cards,
    Button(usize),
}

struct Launcher {
    /// The place counts on past the carousel's ends, which are joined.
    place: i32,
    /// How far the cards still have to slide.
    slide: i32,
    focus: Focus,
}

pub(crate) fn open(machine: &Machine, on: Option<&GameInfo>) -> Box<dyn Screen> {
    let place = machine.games().iter().position(|game| on == Some(game));
    Box::new(Launcher { place: place.unwrap_or(0) as i32, slide: 0, focus: Focus::Cards })
}

impl Launcher {
    fn game(&self, machine: &Machine, aside: i32) -> &'static GameInfo {
        let games = machine.games();
        games[cursor::wrap(0, self.place + aside, games.len())]
    }

    fn buttons(&self, machine: &Machine) -> Buttons<Item> {
        let saves = machine.data.saves(self.game(machine, 0)).count();
        let all = [
            (saves > 0).then_some((Item::Menu, "NEW GAME")),
            (saves > 1).then_some((Item::Saves, "SAVED")),
            Some((Item::Scores, "SCORES")),
            machine.event().map(|_| (Item::Event, "EVENT")),
            (!machine.venue.has_operator).then_some((Item::Settings, "SETTINGS")),
            machine.venue.can_quit.then_some((Item::Quit, "QUIT")),
        ];
        Buttons { items: all.into_iter().flatten().collect(), top: BUTTON_ROW }
    }

    fn steer(&mut self, machine: &mut Machine, input: &Input) {
        let (buttons, before) = (self.buttons(machine), (self.place, self.focus));
        let (mut step, has_corners) = (input.step(), machine.venue.keeps_profile);
        if let Some(at) = input.hover().or(input.click()) {
            let corner = Corner::BOTH.into_iter().find(|it| has_corners && it.area().contains(at));
            let button = buttons.place_at(at).map(Focus::Button);
            self.focus = corner.map(Focus::Corner).or(button).unwrap_or(Focus::Cards);
        }
        if let Some(at) = input.click().filter(|at| (CHOSEN.y..CHOSEN.bottom()).contains(&at.y)) {
            step.x = i32::from(at.x >= CHOSEN.right()) - i32::from(at.x < CHOSEN.x);
        }
        // The cards follow a finger, and slide on from where it lets go.
        self.slide = input.drag().unwrap_or(self.slide * 3 / 4).clamp(-PITCH, PITCH);
        if input.swipe() != 0 {
            (self.focus, step.x) = (Focus::Cards, input.swipe());
        }
        self.focus = match self.focus {
            Focus::Corner(_) | Focus::Button(_) if step.y != 0 || goes_back(input) => Focus::Cards,
            Focus::Corner(corner) if step.x != 0 => Focus::Corner(corner.other()),
            Focus::Corner(corner) => Focus::Corner(corner),
            Focus::Button(button) => {
                Focus::Button(cursor::wrap(button, step.x, buttons.items.len()))
            }
            Focus::Cards if step.y < 0 && has_corners => Focus::Corner(Corner::Today),
            Focus::Cards if step.y != 0 => Focus::Button(0),
            Focus::Cards => {
                self.place += step.x;
                self.slide = (self.slide + step.x * PITCH).clamp(-PITCH, PITCH);
                Focus::Cards
            }
        };
        if before != (self.place, self.focus) {
            machine.cues.play(&sounds::MOVE);
        }
    }

    fn choose(&self, machine: &mut Machine) -> Go {
        let game = self.game(machine, 0);
        let is_start_2 = machine.venue.controls == ControlScheme::Panel
            && machine.inputs.of(Seat::Two).pressed(Action::Start);
        let latest = machine.data.saves(game).next().map(|saved| saved.id.slot.clone());
        Go::To(match self.focus {
            Focus::Corner(corner) => corner.route(),
            Focus::Cards if is_start_2 => return machine.start_for_two(game),
            Focus::Cards => latest.map_or(Route::Title(game), |slot| Route::Continue(game, slot)),
            Focus::Button(button) => match self.buttons(machine).id(button) {
                None | Some(Item::Menu) => Route::Title(game),
                Some(Item::Saves) => Route::Saves(game),
                Some(Item::Scores) => Route::Scores(game),
                Some(Item::Event) => Route::Standing,
                Some(Item::Settings) => Route::Settings,
                Some(Item::Quit) => return unsaved::quit(machine),
            },
        })
    }

    fn draw_card(&self, frame: &mut Frame, machine: &Machine, view: &View, aside: i32) {
        let info = self.game(machine, aside);
        let area =
            CHOSEN.moved(aside * PITCH + if view.reduced_motion { 0 } else { self.slide }, 0);
        if area.inset(-4).intersection(frame.visible()).is_empty() {
            return;
        }
        frame.mark_target(area);
        let lit = aside == 0 && self.focus == Focus::Cards;
        let rim = if lit { Color::Gold } else { Color::Slate };
        let still = View { tick: STILL_TICK, ..view.clone() };
        chrome::card(frame, if aside == 0 { view } else { &still }, info, area, rim);
        if aside != 0 {
            return frame.recolor(area, Color::dimmed);
        }
        draw_badges(frame, machine, self.game(machine, aside), area);
        if let Some(saved) = machine.data.saves(self.game(machine, aside)).next() {
            let tag = Rect::new(area.x, area.bottom() - 13, area.w, 13);
            frame.fill(tag, Color::Navy);
            let whereabouts = saved.whereabouts(machine.data.today());
            let players = if saved.second.is_some() { "2UP" } else { "CONTINUE" };
            let whole = format!("{players}: {whereabouts}");
            let text = if Font::Small.width(&whole) <= tag.w { whole } else { whereabouts };
            Pen::small(Color::Yellow).centered().write(frame, tag.center().x, tag.y + 3, &text);
        }
    }
}

/// Draws how far the player is, and whether today's challenge is done, in a card's upper corners.
fn draw_badges(frame: &mut Frame, machine: &Machine, game: &GameInfo, card: Rect) {
    let (progress, today) = (machine.data.progress(game), machine.data.today());
    let plate =
        |frame: &mut Frame, x, width| frame.fill(Rect::new(x, card.y, width, 11), Color::Ink);
    let built_in = game.levels.as_ref().map_or(&[][..], |levels| levels.built_in);
    let sets = built_in.iter().filter_map(|(id, _)| progress.sets.get(*id));
    let earned: Vec<_> =
        sets.flat_map(|set| set.levels.values()).map(|it| u32::from(it.stars)).collect();
    if !earned.is_empty() {
        let all: u32 = built_in.iter().map(|(_, count)| count).sum();
        plate(frame, card.x, card.w);
        Pen::small(Color::White).write(
            frame,
            card.x + 3,
            card.y + 2,
            &format!("CLEARED {}/{all}", earned.len()),
        );
        let total = earned.iter().sum::<u32>().to_string();
        let left = card.right() - 2 - Font::Small.width(&total);
        stars::one(frame, Point::new(left - 11, card.y + 1), true);
        Pen::small(Color::Yellow).write(frame, left, card.y + 2, &total);
    } else if progress.lifetime.furthest > 1 {
        let text = format!("STAGE {}", progress.lifetime.furthest.min(9999));
        plate(frame, card.x, Font::Small.width(&text) + 5);
        Pen::small(Color::White).write(frame, card.x + 3, card.y + 2, &text);
    }
    if machine.data.daily_result(game, today).is_some() {
        let width = Font::Small.width("DAILY ✓") + 5;
        let y = if earned.is_empty() { card.y } else { card.y + 11 };
        frame.fill(Rect::new(card.right() - width, y, width, 11), Color::Ink);
        Pen::small(Color::Lime).right().write(frame, card.right() - 2, y + 2, "DAILY ✓");
    }
}

fn figures(machine: &Machine, info: &'static GameInfo) -> String {
    let table = machine
        .table(info)
        .or_else(|| ScoreTable::of(&Options::new(info, info.default_ranked_mode())));
    let (best, Lifetime { games, seconds, .. }) =
        (machine.high_score(table), machine.data.progress(info).lifetime);
    let all = [
        (best > 0).then(|| format!("HIGH SCORE {best}")),
        (games > 1).then(|| format!("{games} GAMES")),
        (seconds >= 60).then(|| format!("{} MIN", seconds / 60)),
    ];
    all.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

impl Screen for Launcher {
    fn name(&self, _: &Machine) -> &'static str {
        "launcher"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if machine.is_presence_outdated() {
            return Go::To(Route::Launcher(None));
        }
        self.steer(machine, input);
        let is_pressed =
            |it: &Corner| machine.venue.keeps_profile && input.pressed(it.shortcut().0);
        let by_shortcut = Corner::BOTH.into_iter().find(is_pressed);
        let is_beside = |at| self.focus == Focus::Cards && !CHOSEN.contains(at);
        if by_shortcut.is_none() && (!confirms(input) || input.click().is_some_and(is_beside)) {
            return Go::Stay;
        }
        machine.cues.play(&sounds::CONFIRM);
        by_shortcut.map_or_else(|| self.choose(machine), |corner| Go::To(corner.route()))
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let info = self.game(machine, 0);
        chrome::starfield(frame, view);
        chrome::bottom_bar(frame, machine);
        chrome::price(frame, machine, chrome::Side::Right);
        event::banner(frame, machine);
        // A star beside a word would read as punctuation.
        frame.clipped(Rect::new(36, 166, 248, 34), chrome::sky);
        frame.blit_centered(LOGO.whole(), Point::new(MID_X, 29));
        (-2..=2).for_each(|aside| self.draw_card(frame, machine, view, aside));
        let nudge = if view.reduced_motion { 0 } else { view.cycle(2, 30) as i32 };
        let arrow = Pen::arcade(Color::Yellow).centered().outlined();
        arrow.write(frame, CHOSEN.x - 9 - nudge, 106, "◀");
        arrow.write(frame, CHOSEN.right() + 9 + nudge, 106, "▶");

        Pen::arcade(Color::White).centered().outlined().write(frame, MID_X, 168, info.title);
        Pen::small(Color::Sky).centered().outlined().write(frame, MID_X, 180, info.tagline);
        let figures = figures(machine, info);
        Pen::small(Color::Coral).centered().outlined().write(frame, MID_X, 191, &figures);
        let (corner, button) = match self.focus {
            Focus::Corner(corner) => (Some(corner), None),
            Focus::Cards => (None, None),
            Focus::Button(button) => (None, Some(button)),
        };
        corners::draw(frame, machine, corner);
        self.buttons(machine).draw(frame, button);
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let has_a_save = machine.data.saves(self.game(machine, 0)).next().is_some();
        let label = match self.focus {
            Focus::Corner(_) | Focus::Button(_) => "CHOOSE",
            Focus::Cards if has_a_save => "CONTINUE",
            Focus::Cards => "PLAY",
        };
        // A finger taps the card or the corner itself, and needs the room for the buttons above.
        let is_finger = machine.devices.pointing.is_finger();
        let mut items = vec![(Action::A, label)];
        if machine.venue.keeps_profile && !is_finger {
            items.extend([Corner::Today, Corner::Player].map(Corner::shortcut));
        }
        Prompts::new(items).aimed(is_finger.into())
    }

    fn is_between_games(&self) -> bool {
        true
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(chrome::LAUNCHER_MUSIC)
    }
}

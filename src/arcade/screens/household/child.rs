//! A child's launcher: a large picture for each mode that a parent has chosen, and nothing else.

use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::{chrome, faces};
use crate::console::{
    Action, CARD, Color, Device, Font, Frame, GameInfo, Input, MID_X, Mode, Music, Pen, Point,
    Prompts, Rect, TICKS_PER_SECOND, TouchRole, View, WIDTH, confirms, cursor, sounds, ui,
};

const PAGE: usize = 4;
const PITCH: Point = Point::new(CARD.w + 10, CARD.h + 7);
/// The pictures that the cursor is not on stand still at this tick of their animation.
const STILL_TICK: u32 = 20;
const HOLD_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A finger's long press here does what holding `B` does.
const LOCK: Rect = Rect::new(MID_X + 20, 0, WIDTH - MID_X - 20, 17);

type Offer = (&'static GameInfo, &'static Mode);

struct ChildLauncher {
    cursor: usize,
    /// `B` has been down by itself for so many ticks.
    held: u32,
}

pub(crate) fn open(machine: &Machine, on: Option<&GameInfo>) -> Box<dyn Screen> {
    let (offers, last) = (offers(machine), machine.session.as_ref());
    let mode = last.map(|session| session.launch.setup.options.mode());
    let by_mode = offers.iter().position(|offer| Some(offer.1) == mode);
    let cursor = by_mode.or(offers.iter().position(|offer| Some(offer.0) == on)).unwrap_or(0);
    Box::new(ChildLauncher { cursor, held: 0 })
}

fn offers(machine: &Machine) -> Vec<Offer> {
    machine.data.member(machine.data.player()).map(|member| member.offered()).unwrap_or_default()
}

/// Returns where `count` pictures of one page stand.
fn areas(count: usize) -> Vec<Rect> {
    let rows = count.div_ceil(2) as i32;
    let area = |place: usize| {
        let (row, in_row) = (place as i32 / 2, (count - place / 2 * 2).min(2) as i32);
        let x = MID_X + PITCH.x * (2 * (place as i32 % 2) + 1 - in_row) / 2;
        Rect::around(Point::new(x, 121 + PITCH.y * (2 * row + 1 - rows) / 2), CARD.w, CARD.h)
    };
    (0..count).map(area).collect()
}

/// Goes on with the mode's saved game if there is one, so that a child is never asked.
fn play(machine: &mut Machine, (game, mode): Offer) -> Go {
    let mut options = machine.options(game);
    options.set_mode(mode);
    let Some(launch) = machine.launch_next(options) else { return Go::Stay };
    match machine.data.saved_like(&launch.save_kind()) {
        Some(saved) => Go::To(Route::Continue(game, saved.id.slot.clone())),
        None => machine.start(launch),
    }
}

impl ChildLauncher {
    /// Returns false while the pointer is in use but on no picture.
    fn steer(&mut self, count: usize, machine: &mut Machine, input: &Input) -> bool {
        let here = self.cursor.min(count - 1);
        let (first, pages) = (here / PAGE * PAGE, count.div_ceil(PAGE));
        let (mut place, areas) = (here - first, areas((count - first).min(PAGE)));
        let step = input.step().x;
        let leaves_page = match step {
            ..0 => place == 0,
            1.. => place == areas.len() - 1,
            0 => false,
        };
        let by = input.swipe()
            + i32::from(input.pressed(Action::X))
            + if leaves_page { step } else { 0 };
        if pages > 1 && by != 0 {
            let first = cursor::wrap(here / PAGE, by, pages) * PAGE;
            let to = if step < 0 { (first + PAGE).min(count) - 1 } else { first };
            machine.cues.move_cursor(&mut self.cursor, to);
            return false;
        }
        let is_on = cursor::steer_among(&mut place, &areas, input, &mut machine.cues);
        self.cursor = first + place;
        is_on
    }

    fn draw_top(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(member) = machine.data.member(machine.data.player()) else { return };
        frame.fill(Rect::new(0, 0, WIDTH, LOCK.h), Color::Black);
        frame.blit(faces::small(member), 9, 2);
        Pen::arcade(Color::White).write(frame, 25, 5, member.name());
        frame.mark_target(LOCK);
        let way = match view.labels.device == Device::Pointer && view.pointing.is_finger() {
            true => "GROWN-UPS: HOLD HERE",
            false => "GROWN-UPS: HOLD {b}",
        };
        ui::write(frame, view, Pen::small(Color::Grey).right(), Point::new(WIDTH - 9, 5), way);
    }
}

/// Draws the mode's title, with dots that tell a game's modes apart for one who cannot read.
fn draw_tag(frame: &mut Frame, (game, mode): Offer, number: Option<usize>, card: Rect) {
    let tag = Rect::new(card.x, card.bottom() - 13, card.w, 13);
    frame.fill(tag, Color::Ink);
    let Some(number) = number else {
        let title = Font::Arcade.fit(game.title, tag.w);
        return Pen::arcade(Color::White).centered().write(
            frame,
            tag.center().x,
            tag.y + 3,
            &title,
        );
    };
    Pen::small(Color::White).write(frame, tag.x + 4, tag.y + 3, mode.title);
    for dot in 0..number as i32 {
        frame.disc(Point::new(tag.right() - 7 - 10 * dot, tag.center().y), 4, Color::Gold);
    }
}

impl Screen for ChildLauncher {
    fn name(&self, _: &Machine) -> &'static str {
        "child"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if machine.is_presence_outdated() {
            return Go::To(Route::Launcher(None));
        }
        let is_held = |&(action, _): &(Action, _)| input.held(action) == (action == Action::B);
        self.held = if Action::BUTTONS.iter().all(is_held) { self.held + 1 } else { 0 };
        let is_long_press = input.pointing().is_finger()
            && input.pressed(Action::B)
            && input.pointer().is_some_and(|at| LOCK.contains(at));
        if self.held >= HOLD_TICKS || is_long_press {
            self.held = 0;
            return Go::To(Route::Gate);
        }
        let offers = offers(machine);
        if offers.is_empty() {
            return Go::Stay;
        }
        let is_on = self.steer(offers.len(), machine, input);
        if !(is_on && confirms(input)) {
            return Go::Stay;
        }
        machine.cues.play(&sounds::CONFIRM);
        play(machine, offers[self.cursor])
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
        self.draw_top(frame, machine, view);
        let (offers, first) = (offers(machine), self.cursor / PAGE * PAGE);
        let page = offers.chunks(PAGE).nth(self.cursor / PAGE).unwrap_or_default();
        let still = View { tick: STILL_TICK, ..view.clone() };
        for ((place, &offer), area) in (first..).zip(page).zip(areas(page.len())) {
            let is_lit = place == self.cursor;
            let (view, rim) = if is_lit { (view, Color::Gold) } else { (&still, Color::Slate) };
            frame.mark_target(area);
            chrome::card(frame, view, offer.0, area, rim);
            let of_game = |offers: &[Offer]| offers.iter().filter(|it| it.0 == offer.0).count();
            draw_tag(
                frame,
                offer,
                (of_game(&offers) > 1).then(|| of_game(&offers[..=place])),
                area,
            );
            if is_lit {
                ui::marquee(frame, view, area.inset(-2), Color::Yellow);
            }
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let more = (offers(machine).len() > PAGE).then_some((Action::X, "MORE GAMES ▶"));
        Prompts::new(Vec::from_iter([(Action::A, "PLAY")].into_iter().chain(more))).aimed(1)
    }

    fn touch_role(&self, _: &Machine) -> TouchRole {
        TouchRole { has_long_press: true, ..TouchRole::default() }
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(chrome::LAUNCHER_MUSIC)
    }
}

//! The two stars, each with its instruments above and below.

use super::play::{Flight, Versus};
use super::rules::{COOLING, FIELD, FIRST_RAIN, Side, WINS_NEEDED};
use crate::console::{
    Action, Color, Frame, MID_X, Pen, Point, Prompts, Rect, Rules, SCREEN, Seat, View, ease_in_out,
    hop, hud, ui,
};
use crate::games::hexaflare::cells::Lens;
use crate::games::hexaflare::furnace::{FULL_TANK, LOW_FUEL, MOST_PULSES};
use crate::games::hexaflare::helm::Steering;
use crate::games::hexaflare::hex::{CORE, Hex};
use crate::games::hexaflare::instruments::{DIALS, miniature, ready};
use crate::games::hexaflare::sky::{self, HOME, Theme};
use crate::games::hexaflare::star::CINDER;

pub(super) const STARS: Rect = Rect::new(0, 52, SCREEN.w, 152);

static THEMES: [Theme; 2] = {
    use Color::*;
    [
        Theme { embers: [Midnight, Navy, Abyss, Ocean], comb: [Midnight, Abyss], ..HOME },
        Theme { embers: [Wine, Maroon, Russet, Rust], comb: [Peat, Wine], ..HOME },
    ]
};

pub(super) fn half(seat: Seat) -> Rect {
    Rect::new(MID_X * seat as i32, hud::FIELD.y, MID_X, hud::FIELD.h)
}

pub(super) fn lens(seat: Seat) -> Lens {
    Lens::upright(Point::new(half(seat).center().x, 124))
}

/// `x` from the outer edge of a seat's half.
fn from_edge(seat: Seat, x: i32) -> i32 {
    if seat == Seat::One { x } else { SCREEN.w - x }
}

pub(super) fn sky() -> Frame {
    let mut frame = Frame::default();
    sky::space(&mut frame, &HOME);
    for (seat, theme) in Seat::BOTH.into_iter().zip(&THEMES) {
        frame.clipped(half(seat), |frame| sky::star(frame, theme, lens(seat), FIELD));
    }
    frame.fill(hud::BOTTOM, Color::Black);
    frame
}

pub(super) fn draw(game: &Versus, frame: &mut Frame, view: &View) {
    frame.copy(&game.sky, SCREEN);
    let is_aiming = game.rules.loser().is_none();
    for seat in Seat::BOTH {
        let (side, orbit) = (&game.rules.sides[seat], &game.orbits[seat]);
        instruments(frame, seat, side, orbit.tank.fuel, side.wins - unshown_win(game, seat));
        frame.clipped(half(seat), |frame| {
            frame.shifted(Point::new(orbit.show.shake(view), 0), |frame| {
                orbit.draw(frame, view, &side.furnace, is_aiming);
                if is_aiming {
                    orbit.draw_piece(frame, view, &side.furnace);
                }
            });
            waiting_cinders(game, frame, view, seat);
            orbit.show.draw_effects(frame, view, lens(seat));
        });
        if game.is_a_person[seat] && game.rules.winner().is_none() {
            prompts(frame, view, seat, orbit.helm.steering);
        }
    }
    game.flights.iter().for_each(|flight| draw_flight(frame, flight));
    hud::scores(frame, view, game.rules.standing().score);
    clock(frame, game);
    if game.ready.running() {
        hud::banner(frame, &format!("ROUND {}", game.rules.round), &["READY"]);
    } else if let Some(loser) = game.rules.loser().filter(|_| game.aftermath.is_some()) {
        let x = half(loser.other()).center().x;
        Pen::arcade(Color::Yellow).outlined().write_headline(frame, x, 116, "WINNER");
    } else if game.orbits[Seat::One].tank.is_looking() {
        ready(frame);
    }
}

/// The rules know who has won a round before the last piece is seen to land.
fn unshown_win(game: &Versus, seat: Seat) -> u32 {
    (game.rules.loser() == Some(seat.other()) && game.aftermath.is_none()).into()
}

fn instruments(frame: &mut Frame, seat: Seat, side: &Side, fuel: u32, wins: u32) {
    let furnace = &side.furnace;
    let mut pocket = |y, label, piece: Option<_>, is_dim| {
        let panel = Rect::around(Point::new(from_edge(seat, 24), y), 46, 38);
        ui::panel(frame, panel, seat.color().darker().darker());
        Pen::small(Color::Silver).centered().write(frame, panel.center().x + 1, panel.y + 3, label);
        if let Some(piece) = piece {
            miniature(frame, panel.center() + Point::new(0, 4), piece, is_dim);
        }
    };
    pocket(37, "NEXT", furnace.queue.get(1).copied(), false);
    pocket(204, "HOLD", furnace.held, !furnace.can_hold());
    for place in 0..WINS_NEEDED {
        let at = Point::new(from_edge(seat, 148 - 13 * place as i32), 26);
        Lens::new(at, 1).tinted(
            frame,
            at,
            2,
            |color| if place < wins { color } else { Color::Slate },
        );
    }
    for place in 0..MOST_PULSES {
        let at = Point::new(from_edge(seat, 148 - 14 * place as i32), 205);
        frame.blit_centered(DIALS.cell(usize::from(place < furnace.pulses)), at);
    }
    let gauge = Rect::around(Point::new(from_edge(seat, 103), 219), 104, 7);
    let color = if fuel < LOW_FUEL { Color::Red } else { Color::Gold };
    frame.rounded(gauge, Color::Slate);
    frame.fill(gauge.inset(1), Color::Ink);
    frame.fill(
        Rect { w: (fuel * (gauge.w - 2) as u32).div_ceil(FULL_TANK) as i32, ..gauge.inset(1) },
        color,
    );
}

/// Each hangs over the way that it will fall. Those that land after this piece are large, and
/// show where.
fn waiting_cinders(game: &Versus, frame: &mut Frame, view: &View, seat: Seat) {
    let (Side { cinders, furnace, .. }, lens) = (&game.rules.sides[seat], lens(seat));
    let flying = game.flights.iter().filter(|flight| flight.to == seat).map(|flight| flight.count);
    let count = cinders.waiting().saturating_sub(flying.sum());
    let star = &furnace.star;
    for (number, cursor) in (0..count.min(16)).zip(cinders.places(star.circuit())) {
        let at = lens.at(Hex::on_ring(FIELD + 1, cursor));
        if number < cinders.next_volley() {
            let path = star.fall_alone(cursor);
            path.iter().for_each(|&cell| frame.fill(Rect::around(lens.at(cell), 2, 2), Color::Red));
            frame.circle(at, 7 + view.cycle(2, 15) as i32, Color::Red);
            lens.tinted(frame, at, CINDER, |color| color);
        } else {
            Lens::new(at, 0).cell(frame, CORE, CINDER);
        }
    }
    if count > 0 {
        let at = Point::new(from_edge(seat, 132), 44);
        Lens::new(at - Point::new(12, 0), 1).cell(frame, CORE, CINDER);
        Pen::arcade(Color::Coral).outlined().write(
            frame,
            at.x - 4,
            at.y - 3,
            &format!("×{}", count.min(99)),
        );
    }
}

/// They leave once the flare has been seen.
fn draw_flight(frame: &mut Frame, Flight { to, count, timer }: &Flight) {
    let (from, goal) = (lens(to.other()).center, Point::new(from_edge(*to, 120), 44));
    for number in 0..(*count).min(6) {
        let progress = 2.4 * timer.progress() - 1.1 - 0.06 * number as f32;
        if (0.0..1.0).contains(&progress) {
            let at = from.lerp(goal, ease_in_out(progress))
                - Point::new(0, (30.0 * hop(progress)) as i32);
            Lens::new(at, 1).cell(frame, CORE, CINDER);
        }
    }
}

fn prompts(frame: &mut Frame, view: &View, seat: Seat, steering: Steering) {
    let items = match steering {
        Steering::Circle => [(Action::A, "TURN"), (Action::Down, "DROP"), (Action::Y, "PULSE")],
        Steering::Point => [(Action::B, "TURN"), (Action::A, "DROP"), (Action::Y, "PULSE")],
    };
    // Alone against the computer, any device plays.
    let is_alone = view.contest.is_some_and(|contest| contest.has_computer);
    let labels = if is_alone { &view.labels } else { &view.seat_labels[seat] };
    let view = View { labels: labels.clone(), ..view.clone() };
    frame.clipped(Rect { h: SCREEN.h, ..half(seat) }, |frame| {
        Prompts::new(items).at(half(seat).center().x, hud::BOTTOM.y + 3).draw(frame, &view);
    });
}

fn clock(frame: &mut Frame, game: &Versus) {
    let (color, weather) = match game.rules.heat {
        ..COOLING => (Color::Gold, "MOLTEN"),
        COOLING..FIRST_RAIN => (Color::Ice, "COOLED"),
        FIRST_RAIN.. => (Color::Coral, "FIRESTORM"),
    };
    let time = format!("{}:{:02}", (game.seconds() / 60).min(9), game.seconds() % 60);
    for (y, line) in [(178, &*time), (187, weather)] {
        Pen::small(color).centered().outlined().write(frame, MID_X, y, line);
    }
}

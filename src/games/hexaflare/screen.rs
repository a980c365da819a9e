//! The play screen: the star in the middle, and the instruments in the corners.

use super::cells::Lens;
use super::hex::{Hex, ring};
use super::pieces::Piece;
use super::play::Hexaflare;
use super::rules::{FLARES_A_LEVEL, FULL_TANK, MOST_PULSES};
use crate::console::{Color, Frame, Pen, Point, Rect, Rules, Sheet, View, hud, sheet, ui};

static SPACE: Sheet = sheet!("hexaflare/space.png");

const LABEL: Pen = Pen::small(Color::Silver).centered();

pub(super) fn draw(game: &Hexaflare, frame: &mut Frame, view: &View) {
    let rules = &game.rules;
    frame.blit(SPACE.whole(), 0, 0);
    hud::scores(frame, view, rules.standing().score - game.show.points_to_come());
    hud::corner(frame, "FLARES", &format!("{}/{FLARES_A_LEVEL}", rules.flares % FLARES_A_LEVEL));
    hud::badges(frame, rules.level());
    if !rules.original {
        instruments(game, frame);
    }
    fuel_gauge(frame, game.fuel);

    let jolt = if view.reduced_motion { 0 } else { game.show.jolt.shake() };
    frame.shifted(Point::new(jolt, 0), |frame| star(game, frame, view));
    game.show.draw_effects(frame, view, game.lens);
    if game.in_danger() && view.blink() {
        Pen::arcade(Color::Coral).outlined().write(frame, 4, 84, "DANGER");
    }
    if game.ready.running() {
        hud::banner(frame, "READY", &[]);
    }
}

fn star(game: &Hexaflare, frame: &mut Frame, view: &View) {
    let (star, lens) = (&game.rules.star, game.lens);
    let (dot, color) = if game.in_danger() {
        (2 + view.cycle(2, 20) as i32, Color::Red)
    } else {
        (1, Color::Lilac)
    };
    ring(star.field + 1).for_each(|cell| frame.fill(Rect::around(lens.at(cell), dot, dot), color));
    game.show.draw_star(frame, lens, star);
    let Some(&piece) = game.rules.queue.front().filter(|_| !game.rules.over) else { return };
    let cells = star.aimed(piece, game.aim);
    frame.circle(lens.at(Hex::on_ring(star.field + 1, game.aim.cursor)), 2, Color::White);
    if game.show.running() {
        cells.into_iter().for_each(|cell| {
            lens.tinted(frame, lens.at(cell), piece.0, |color| color.darker().darker())
        });
        return;
    }
    lens.ghost(frame, &star.fall(cells).collect::<Vec<_>>(), piece);
    frame.shifted(Point::new(game.refusal.shake(), 0), |frame| lens.piece(frame, cells, piece));
    // The fuel again, where the eye is.
    if game.fuel < FULL_TANK / 4 {
        frame.circle(lens.at(cells[0]), 6 + (game.fuel * 60 / FULL_TANK) as i32, Color::Coral);
    }
}

fn miniature(frame: &mut Frame, center: Point, piece: Piece, dim: bool) {
    let lens = Lens { center, size: 0 };
    let places = piece.cells(0).map(|cell| lens.at(cell));
    let middle = |axis: fn(&Point) -> i32| {
        (places.iter().map(axis).min().unwrap_or(0) + places.iter().map(axis).max().unwrap_or(0))
            / 2
    };
    for at in places {
        let at = at + center - Point::new(middle(|at| at.x), middle(|at| at.y));
        lens.tinted(frame, at, piece.0, |color| if dim { color.darker().darker() } else { color });
    }
}

fn instruments(game: &Hexaflare, frame: &mut Frame) {
    let rules = &game.rules;
    ui::panel(frame, Rect::new(3, 20, 48, 44), Color::Purple);
    LABEL.write(frame, 28, 24, "HOLD");
    rules
        .held
        .into_iter()
        .for_each(|piece| miniature(frame, Point::new(27, 47), piece, !rules.can_hold()));
    ui::panel(frame, Rect::new(269, 20, 48, 70), Color::Purple);
    LABEL.write(frame, 294, 24, "NEXT");
    for (y, &piece) in [46, 73].into_iter().zip(rules.queue.iter().skip(1)) {
        miniature(frame, Point::new(293, y), piece, false);
    }
    for place in 0..MOST_PULSES {
        let (at, charged) = (Point::new(10 + 14 * place as i32, 170), place < rules.pulses);
        frame.circle(at, 5, if charged { Color::Cyan } else { Color::Slate });
        if charged {
            frame.disc(at, 3, Color::Aqua);
            frame.disc(at, 1, Color::White);
        }
    }
}

fn fuel_gauge(frame: &mut Frame, fuel: u32) {
    let tank = Rect::new(300, 150, 12, 60);
    let height = (fuel * (tank.h - 4) as u32).div_ceil(FULL_TANK) as i32;
    let color = if fuel < FULL_TANK / 4 { Color::Red } else { Color::Orange };
    ui::panel(frame, tank, Color::Purple);
    let level = Rect::new(tank.x + 2, tank.bottom() - 2 - height, tank.w - 4, height);
    frame.fill(level, color);
    frame.fill(Rect { w: 2, x: level.x + 1, ..level }, color.lighter());
    LABEL.outlined().write(frame, tank.center().x, tank.bottom() + 3, "FUEL");
}

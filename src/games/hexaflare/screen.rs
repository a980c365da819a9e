//! The play screen: the star in the middle, and the instruments in the corners.

use super::cells::Lens;
use super::corona;
use super::hex::{Hex, ring};
use super::pieces::Piece;
use super::play::Hexaflare;
use super::rules::{FLARES_A_LEVEL, FULL_TANK, MOST_PULSES};
use crate::console::{Color, Frame, Pen, Point, Rect, Rules, SCREEN, Sheet, View, hud, sheet, ui};

static SPACE: Sheet = sheet!("hexaflare/space.png");

/// A pulse that is spent, and one that is charged.
static DIALS: Sheet = sheet!("hexaflare/pulses.png", 13, 13);

const LABEL: Pen = Pen::small(Color::Silver).centered();

/// Space, and an empty star in its corona.
pub(super) fn sky(lens: Lens, field: i32) -> Frame {
    let mut sky = Frame::default();
    sky.blit(SPACE.whole(), 0, 0);
    corona::draw(&mut sky, lens, field);
    lens.comb(&mut sky, field);
    sky
}

pub(super) fn draw(game: &Hexaflare, frame: &mut Frame, view: &View) {
    let rules = &game.rules;
    let jolt = Point::new(game.show.jolt.shake(view), 0);
    frame.clear(Color::Black);
    frame.shifted(jolt, |frame| frame.copy(&game.sky, SCREEN));
    hud::scores(frame, view, rules.standing().score - game.show.points_to_come());
    match rules.goal {
        Some(goal) => hud::corner(frame, "PIECES LEFT", &(goal - rules.drops).to_string()),
        None => hud::corner(
            frame,
            "FLARES",
            &format!("{}/{FLARES_A_LEVEL}", rules.flares % FLARES_A_LEVEL),
        ),
    }
    hud::badges(frame, rules.level());
    if !rules.original {
        previews(game, frame);
        pulses(frame, rules.pulses);
    }
    fuel_gauge(frame, game.fuel);

    frame.shifted(jolt, |frame| star(game, frame, view));
    game.show.draw_effects(frame, view, game.lens);
    if game.in_danger() && (view.blink() || view.reduced_motion) {
        Pen::arcade(Color::Coral).outlined().write(frame, 4, 96, "DANGER");
    }
    if game.ready.running() {
        hud::banner(frame, "READY", &["FILL A RING TO FLARE IT"]);
    }
}

fn star(game: &Hexaflare, frame: &mut Frame, view: &View) {
    let (star, lens) = (&game.rules.star, game.lens);
    let (dot, color) = if game.in_danger() {
        (3 + view.cycle(2, 20) as i32, Color::Yellow)
    } else {
        (2, Color::Apricot)
    };
    ring(star.field + 1).for_each(|cell| frame.fill(Rect::around(lens.at(cell), dot, dot), color));
    game.show.draw_pile(frame, lens, star);
    let Some(&piece) = game.rules.queue.front().filter(|_| game.rules.standing().ending.is_none())
    else {
        return;
    };
    let cells = star.aimed(piece, game.aim);
    frame.circle(lens.at(Hex::on_ring(star.field + 1, game.aim.cursor)), 2, Color::White);
    if game.show.running() {
        return lens.piece(frame, cells, piece);
    }
    lens.ghost(frame, &star.fall(cells).collect::<Vec<_>>(), piece);
    frame.shifted(Point::new(game.refusal.shake(view), 0), |frame| lens.piece(frame, cells, piece));
    ui::refusal(frame, lens.at(cells[0]), game.refusal);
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
        lens.tinted(frame, at, piece.0, |color| if dim { color.dimmed() } else { color });
    }
}

fn previews(game: &Hexaflare, frame: &mut Frame) {
    let rules = &game.rules;
    ui::panel(frame, Rect::new(3, 20, 48, 44), Color::Purple);
    LABEL.write(frame, 28, 24, "HOLD");
    if let Some(piece) = rules.held {
        miniature(frame, Point::new(27, 47), piece, !rules.can_hold());
    }
    ui::panel(frame, Rect::new(269, 20, 48, 70), Color::Purple);
    LABEL.write(frame, 294, 24, "NEXT");
    for (y, &piece) in [46, 73].into_iter().zip(rules.queue.iter().skip(1)) {
        miniature(frame, Point::new(293, y), piece, false);
    }
}

fn pulses(frame: &mut Frame, charged: u32) {
    let panel = Rect::new(3, 67, 48, 19);
    ui::panel(frame, panel, Color::Purple);
    for place in 0..MOST_PULSES {
        let at = panel.center() + Point::new(14 * (place as i32 - 1), 0);
        frame.blit_centered(DIALS.cell(usize::from(place < charged)), at);
    }
}

fn fuel_gauge(frame: &mut Frame, fuel: u32) {
    const SEGMENTS: u32 = 16;
    let panel = Rect::new(285, 139, 32, 81);
    ui::panel(frame, panel, Color::Purple);
    LABEL.write(frame, panel.center().x + 1, panel.y + 5, "FUEL");
    for segment in 0..SEGMENTS {
        let area = Rect::new(panel.x + 5, panel.bottom() - 7 - 4 * segment as i32, 22, 3);
        let color = [Color::Red, Color::Orange, Color::Gold, Color::Yellow][segment as usize / 4];
        if fuel * SEGMENTS > segment * FULL_TANK {
            frame.fill(area, color.darker());
            frame.fill(Rect { h: 2, w: area.w - 2, ..area }, color);
        } else {
            frame.fill(area, Color::Charcoal);
        }
    }
}

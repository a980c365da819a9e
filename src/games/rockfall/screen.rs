//! The play screen: the cave, the HUD and the banners.

use super::cave::{Element, Outcome};
use super::digger::Pose;
use super::rules::Visit;
use super::scene::Scene;
use super::tiles::{Painter, TILE, TILES};
use super::{RockFall, pictures, status};
use crate::console::{Color, Font, Frame, HEIGHT, MID_X, Pen, Point, Rect, Rules, View, hud, ui};

/// A cave's advice hides some of it, so it goes once the player sets off, or after this many steps.
const ADVICE_STEPS: u32 = 45;

const DIAMOND_ROW: i32 = 3;

/// Advice moves out of the way of a digger below this row.
const LOWER_THIRD: i32 = HEIGHT * 2 / 3;

pub(super) fn draw(game: &RockFall, frame: &mut Frame, view: &View) {
    let (Some(visit), Some(scene)) = (&game.rules.visit, &game.scene) else {
        pictures::cavern(frame);
        hud::scores(frame, view, 0);
        return hud::banner(frame, "READY", &[]);
    };
    let cave = &visit.cave;
    frame.clear(Color::Black);
    frame.clipped(hud::FIELD, |frame| {
        if game.overview {
            overview(frame, view, visit, scene);
        } else {
            scene.draw(frame, view, visit);
            point_to_exit(frame, view, visit, scene.digger(cave));
            status::draw(frame, &Painter::plain(&scene.tint, view), cave, scene.digger(cave));
        }
    });
    if cave.steps < ADVICE_STEPS && cave.outcome.is_none() && !scene.set_off && !game.overview {
        advice(frame, &visit.entry.remark, scene.digger(cave).y > LOWER_THIRD);
    }

    let standing = game.rules.standing();
    hud::scores(frame, view, standing.score);
    hud::lives(frame, Pose::Standing.sprite().part(Rect::new(2, 0, 11, 16)), game.rules.lives);
    hud::badges(frame, visit.entrance.number);
    gauges(frame, view, visit);
    if game.wait.running() && standing.ending.is_none() {
        banner(frame, visit, scene.digger(cave), standing.practice);
    }
}

/// The whole cave, with a ring round the exit, and one round the digger that leans his way.
fn overview(frame: &mut Frame, view: &View, visit: &Visit, scene: &Scene) {
    let (cave, shown) = (&visit.cave, visit.entry.plan.shown());
    pictures::cavern(frame);
    frame.recolor(hud::FIELD, Color::dimmed);
    let place = Painter::of(&visit.entry, cave, &scene.tint, view).map(
        frame,
        &cave.grid,
        shown,
        hud::FIELD,
    );
    let top = place(shown.corner()).y;
    if top >= hud::FIELD.y + 14 {
        let name = Font::Arcade.fit(&visit.entry.name, 304);
        Pen::arcade(Color::Gold).centered().outlined().write(frame, MID_X, top - 11, &name);
    }
    let mut ring = |cell: Point, lean: Point, color| {
        let center = place(cell).lerp(place(cell + Point::new(1, 1)), 0.5) + lean * 2;
        let radius = 9 + view.cycle(2, 20) as i32;
        frame.circle(center, radius + 1, Color::Black);
        frame.circle(center, radius, color);
    };
    let is_exit = |&cell: &Point| matches!(cave.grid.get(cell), Element::Exit | Element::OpenExit);
    if let Some(exit) = shown.points().find(is_exit) {
        ring(exit, Point::default(), Color::Lime);
    }
    ring(cave.player, scene.facing, Color::White);
}

fn gauges(frame: &mut Frame, view: &View, visit: &Visit) {
    let cave = &visit.cave;
    let held = match cave.quota {
        _ if cave.exit_open => format!("{}✓", cave.diamonds),
        ..=0 => format!("{}/?", cave.diamonds),
        quota => format!("{}/{quota}", cave.diamonds),
    };
    let color = if cave.exit_open { Color::Lime } else { Color::Cyan };
    let font = if held.len() > 6 { Font::Small } else { Font::Arcade };
    hud::figures(frame, view, |frame| {
        frame.blit(TILES.at(0, DIAMOND_ROW), 206, -1);
        Pen::new(font, color).write(frame, 224, 5, &font.fit(&held, 54));
    });
    if let Some(seconds) = cave.seconds_left() {
        hud::corner(frame, view, "TIME", &seconds.min(9999).to_string());
    }
}

/// At the edge that the digger is farther from.
fn advice(frame: &mut Frame, text: &str, at_top: bool) {
    let mut lines = Font::Small.wrap(text, 290);
    lines.truncate(2);
    let Some(width) = lines.iter().map(|line| Font::Small.width(line)).max() else { return };
    let height = 8 + 10 * lines.len() as i32;
    let y = if at_top { hud::FIELD.y + 3 } else { hud::FIELD.bottom() - height - 3 };
    ui::panel(frame, Rect::new(152 - width / 2, y, width + 16, height), Color::Clay);
    for (y, line) in (y + 5..).step_by(10).zip(&lines) {
        Pen::small(Color::Cream).centered().write(frame, MID_X, y, line);
    }
}

/// An arrow at the edge of the view, while the open exit lies beyond it.
fn point_to_exit(frame: &mut Frame, view: &View, visit: &Visit, digger: Point) {
    let cave = &visit.cave;
    if !cave.exit_open || !view.blink() {
        return;
    }
    let Some(index) = cave.grid.cells().iter().position(|&cell| cell == Element::OpenExit) else {
        return;
    };
    let exit = digger + (cave.grid.place(index) - cave.player) * TILE + Point::new(8, 8);
    let room = hud::FIELD.inset(8);
    if !hud::FIELD.inset(-TILE).contains(exit) {
        let (x, y) =
            (exit.x.clamp(room.x + 20, room.right() - 20), exit.y.clamp(room.y, room.bottom()));
        let label = match () {
            () if exit.x > hud::FIELD.right() => "EXIT▶",
            () if exit.x < 0 => "◀EXIT",
            () if exit.y < room.y => "EXIT▲",
            () => "EXIT▼",
        };
        Pen::arcade(Color::Yellow).centered().outlined().write(frame, x, y - 4, label);
    }
}

fn banner(frame: &mut Frame, visit: &Visit, digger: Point, practice: bool) {
    // He and what is about to fall on him stay in sight.
    let subject = Rect::new(digger.x, digger.y, TILE, TILE).inset(-2 * TILE);
    let mut say =
        |title: &str, detail: &[&str]| hud::banner_clear_of(frame, subject, title, detail);
    let cave = &visit.cave;
    let name = Font::Small.fit(&visit.entry.name, 240);
    match cave.outcome {
        None if cave.steps > 0 && practice => say("READY", &["PRACTICE FROM HERE ON"]),
        None if cave.steps > 0 => say("READY", &[]),
        None if cave.physics.intermission => say("INTERMISSION", &[&name, "READY"]),
        None => say(&format!("STAGE {}", visit.entrance.number), &[&name, "READY"]),
        Some(Outcome::Won) if cave.time_bonus() > 0 => {
            say("CAVE CLEAR", &[&format!("TIME BONUS {}", cave.time_bonus())]);
        }
        Some(Outcome::Won) => say("CAVE CLEAR", &[]),
        Some(Outcome::OutOfTime) => say("OUT OF TIME", &[]),
        Some(Outcome::Dead) => {}
    }
}

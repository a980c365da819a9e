//! The play screen.

use super::adviser::Advice;
use super::layout::{LIFT, Layout};
use super::levels;
use super::play::ColorSorting;
use super::rules::Attempt;
use super::shelf::Pour;
use crate::console::{Color, Frame, Pen, Point, Rect, Rules, Sheet, View, WIDTH, hud, sheet, ui};

pub(super) static WALL: Sheet = sheet!("colorsort/wall.png");

/// What there is room for around one row of bottles.
pub(super) static ROOM: Sheet = sheet!("colorsort/room.png");
pub(super) static CAT: Sheet = sheet!("colorsort/cat.png", 34, 34);

const MESSAGE: Point = Point::new(WIDTH / 2, 213);

/// A new game opens by saying what it is about.
const GOAL_TICKS: u32 = 300;
/// A level's tip stays for so many pours.
const TIP_MOVES: u32 = 3;
/// It swishes its tail, and now and then it blinks.
const CAT_POSES: [u32; 8] = [0, 1, 0, 1, 0, 0, 2, 0];

pub(super) fn plank(frame: &mut Frame, x: i32, y: i32, width: i32) {
    for (row, color) in
        (y..).zip([Color::Tan, Color::Clay, Color::Brown, Color::Brown, Color::Bark, Color::Black])
    {
        frame.fill(Rect::new(x, row, width, 1), color);
    }
}

/// One under each row of bottles.
pub(super) fn planks(frame: &mut Frame, layout: Layout) {
    for &y in layout.planks() {
        plank(frame, 10, y, WIDTH - 20);
    }
}

pub(super) fn draw(game: &ColorSorting, frame: &mut Frame, view: &View) {
    let standing = game.rules.standing();
    frame.blit(WALL.whole(), 0, 0);
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, standing.score);
    hud::badges(frame, standing.level);
    if let Some(purse) = game.rules.purse {
        hud::corner(frame, view, "POURS LEFT", &purse.to_string());
    }
    if let Some(copier) = &game.copier {
        return copier.draw(frame, view, game.stage.palette, game.check.is_some());
    }
    if game.rules.next_level().is_some() {
        hud::corner(frame, view, "LEVEL", &standing.level.to_string());
    }
    let Some(attempt) = &game.rules.attempt else { return hud::banner(frame, "READY", &[]) };
    let layout = Layout::of(attempt.shelf().bottles().len());
    if layout.is_one_row() {
        frame.blit(ROOM.whole(), 0, 0);
        let pose = if game.rules.solved() {
            2 * view.cycle(2, 30)
        } else {
            CAT_POSES[view.cycle(8, 40) as usize]
        };
        frame.blit(CAT.cell(pose as usize), 62, 26);
    }
    planks(frame, layout);
    game.stage.draw(frame, view, attempt.shelf(), game.picked, game.rules.rule);

    if game.rules.solved() {
        return draw_solved(game, attempt, frame, view);
    }
    let lifted =
        |place| layout.area(place).moved(0, if game.picked == Some(place) { -LIFT } else { 0 });
    if !game.is_showing {
        ui::brackets(frame, lifted(game.cursor).inset(-4), Color::White);
    }
    if let Some(pour) = game.shown_pour().filter(|_| !game.stage.is_pouring()) {
        let pen = Pen::arcade(Color::Yellow).centered().outlined();
        for (place, arrow) in [(pour.from, "↑"), (pour.to, "↓")] {
            pen.write(
                frame,
                lifted(place).center().x + 1,
                lifted(place).y - 10 - view.cycle(2, 20) as i32,
                arrow,
            );
        }
    }
    let (accent, text) = status(game, attempt, view);
    ui::message(frame, view, MESSAGE, accent, &text);
}

fn status(game: &ColorSorting, attempt: &Attempt, view: &View) -> (Color, String) {
    let undos = game.rules.undos_left();
    let is_first_level = game.rules.next_level() == Some(1);
    match (game.complaint, game.advice()) {
        (Some((reason, _)), _) => (Color::Red, format!("× {reason}")),
        (None, Some(Advice::DeadEnd(None))) => {
            (Color::Red, "This puzzle has no solution".to_owned())
        }
        (None, Some(Advice::DeadEnd(Some(needed))))
            if undos.is_some_and(|left| (left as usize) < needed) =>
        {
            (Color::Red, format!("Dead end, {needed} back. Pause {{start}} and reset"))
        }
        (None, Some(Advice::DeadEnd(Some(1)))) => {
            (Color::Red, "Dead end: undo {b} 1 pour".to_owned())
        }
        (None, Some(Advice::DeadEnd(Some(needed)))) => {
            (Color::Red, format!("Dead end: undo {{b}} {needed} pours"))
        }
        (None, None) if game.hint_wanted => (Color::Gold, "Thinking...".to_owned()),
        (None, Some(Advice::Best(Pour { from, to }))) if game.is_showing => {
            let step = format!("POUR {} OF {}", attempt.moves() + 1, attempt.par.unwrap_or(0));
            (Color::Gold, format!("{step}: BOTTLE {} INTO {}", from + 1, to + 1))
        }
        _ if is_first_level && game.picked.is_some() => {
            (Color::Gold, "Pour it into the ↓ bottle with {a}".to_owned())
        }
        _ if is_first_level => (Color::Gold, "Pick the ↑ bottle with {a}".to_owned()),
        _ if let Some(tip) = game
            .rules
            .next_level()
            .and_then(levels::tip)
            .filter(|_| attempt.moves() < TIP_MOVES) =>
        {
            (Color::Gold, tip.to_owned())
        }
        _ if game.rules.totals.pours == 0 && view.tick < GOAL_TICKS => {
            (Color::Purple, "Pour like on like, until each bottle is pure".to_owned())
        }
        _ => {
            let figure = |count: Option<u32>, otherwise: &str| {
                count.map_or(otherwise.to_owned(), |count| count.to_string())
            };
            let (par, undos) = (figure(attempt.par, "?"), figure(undos, "∞"));
            (Color::Purple, format!("MOVES {}   PAR {par}   UNDOS {undos}", attempt.moves()))
        }
    }
}

fn draw_solved(game: &ColorSorting, attempt: &Attempt, frame: &mut Frame, view: &View) {
    if game.stage.is_pouring() {
        return;
    }
    let (stars, verdict) = match attempt.over_par() {
        _ if attempt.hints > 0 && game.rules.next_level().is_some() => {
            ("★", "WITH HINTS".to_owned())
        }
        0 if attempt.hints == 0 => ("★★★", "PERFECT".to_owned()),
        0 => ("★★", "PAR, WITH HINTS".to_owned()),
        over @ 1..=levels::NEAR_PAR => ("★★", format!("{over} OVER PAR")),
        over => ("★", format!("{over} OVER PAR")),
    };
    let text = format!("{stars} SOLVED IN {}: {verdict}  +{}", attempt.moves(), attempt.points());
    ui::message(frame, view, MESSAGE, Color::Gold, &text);
    if !game.stage.busy() && game.rules.standing().ending.is_none() {
        hud::banner(frame, "SOLVED", &[stars]);
    }
}

//! Draws the screen on which a puzzle is played.

use super::{BoardAnimation, BoardLayout, LIFT};
use crate::console::{
    Color, Frame, Pen, Point, Rect, Rules, Sheet, Timer, View, WIDTH, hud, sheet, ui,
};
use crate::games::colorsort::deal::{Advice, Aim};
use crate::games::colorsort::rules::{Attempt, ColorSortingRules, Pour, PourRule, Variant, levels};

pub(crate) static WALL: Sheet = sheet!("colorsort/wall.png");

/// The furniture fits only around a single row of bottles.
pub(crate) static ROOM: Sheet = sheet!("colorsort/room.png");
pub(crate) static CAT: Sheet = sheet!("colorsort/cat.png", 34, 34);

const MESSAGE: Point = Point::new(WIDTH / 2, 213);

/// A new game states its goal for this long.
const GOAL_TICKS: u32 = 300;
/// A level's tip stays for so many pours.
const TIP_MOVES: u32 = 3;
/// The cat swishes its tail, and now and then it blinks.
const CAT_POSES: [u32; 8] = [0, 1, 0, 1, 0, 0, 2, 0];

pub(crate) fn plank(frame: &mut Frame, x: i32, y: i32, width: i32) {
    for (row, color) in
        (y..).zip([Color::Tan, Color::Clay, Color::Brown, Color::Brown, Color::Bark, Color::Black])
    {
        frame.fill(Rect::new(x, row, width, 1), color);
    }
}

/// Draws a plank under each row of bottles.
pub(crate) fn planks(frame: &mut Frame, layout: BoardLayout) {
    for &y in layout.planks {
        plank(frame, 10, y, WIDTH - 20);
    }
}

/// Draws the wall under an empty top bar.
pub(crate) fn draw_wall(frame: &mut Frame) {
    frame.blit(WALL.whole(), 0, 0);
    frame.fill(hud::TOP, Color::Black);
}

/// Draws the wall and the HUD.
pub(crate) fn draw_background(frame: &mut Frame, view: &View, rules: &ColorSortingRules) {
    let standing = rules.standing();
    frame.blit(WALL.whole(), 0, 0);
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, standing.score);
    hud::badges(frame, standing.level);
    if let Some(pours_left) = rules.pours_left {
        hud::corner(frame, view, "POURS LEFT", &pours_left.to_string());
    }
}

/// The selection is what the player points at, holds and has asked for.
#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) cursor: usize,
    pub(crate) picked: Option<usize>,
    pub(crate) hint: Option<Pour>,
    /// The player has asked for a hint, which the solver may not have yet.
    pub(crate) hint_wanted: bool,
    pub(crate) complaint: Option<(&'static str, Timer)>,
    /// In a walkthrough, each `A` makes the next pour of a shortest solution.
    pub(crate) is_walkthrough: bool,
}

pub(crate) struct PuzzleScreen<'a> {
    pub(crate) rules: &'a ColorSortingRules,
    pub(crate) animation: &'a BoardAnimation,
    pub(crate) selection: &'a Selection,
    pub(crate) advice: Option<Advice>,
    /// Arrows point out this pour.
    pub(crate) shown_pour: Option<Pour>,
}

pub(crate) fn draw_puzzle(screen: &PuzzleScreen, frame: &mut Frame, view: &View) {
    let PuzzleScreen { rules, animation, selection, .. } = screen;
    if rules.next_level().is_some() {
        hud::corner(frame, view, "LEVEL", &rules.standing().level.to_string());
    }
    let Some(attempt) = &rules.attempt else { return hud::banner(frame, "READY", &[]) };
    let layout = BoardLayout::of(attempt.board());
    if layout.is_one_row() {
        frame.blit(ROOM.whole(), 0, 0);
        let pose = if rules.solved() {
            2 * view.cycle(2, 30)
        } else {
            CAT_POSES[view.cycle(8, 40) as usize]
        };
        frame.blit(CAT.cell(pose as usize), 62, 26);
    }
    planks(frame, layout);
    let picked = selection.picked;
    animation.draw(frame, view, attempt.board(), picked, attempt.rule);

    if rules.solved() {
        return draw_solved(screen, attempt, frame, view);
    }
    layout.mark_targets(frame);
    let lifted = |place| layout.area(place).moved(0, if picked == Some(place) { -LIFT } else { 0 });
    if !selection.is_walkthrough {
        ui::brackets(frame, lifted(selection.cursor).inset(-4), Color::White);
    }
    if let Some(pour) = screen.shown_pour.filter(|_| !animation.is_pouring()) {
        let pen = Pen::arcade(Color::Yellow).centered().outlined();
        for (place, arrow) in [(pour.from, "↑"), (pour.to, "↓")] {
            let (area, bob) = (lifted(place), view.cycle(2, 20) as i32);
            pen.write(frame, area.center().x + 1, area.y - 10 - bob, arrow);
        }
    }
    let (accent, text) = status(screen, attempt, view);
    ui::message(frame, view, MESSAGE, accent, &text);
}

fn dead_end(undos_needed: Option<usize>, undos_left: Option<u32>) -> String {
    match undos_needed {
        None => "This puzzle has no solution".to_owned(),
        Some(needed) if undos_left.is_some_and(|left| (left as usize) < needed) => {
            format!("Dead end, {needed} back. Pause {{start}} and reset")
        }
        Some(1) => "Dead end: undo {b} 1 pour".to_owned(),
        Some(needed) => format!("Dead end: undo {{b}} {needed} pours"),
    }
}

fn status(screen: &PuzzleScreen, attempt: &Attempt, view: &View) -> (Color, String) {
    let undos = screen.rules.undos_left();
    let is_first_level = screen.rules.next_level() == Some(1);
    let is_copy = screen.rules.variant == Variant::Copy;
    let tip = screen.rules.next_level().and_then(tip).filter(|_| attempt.moves() < TIP_MOVES);
    match (screen.selection.complaint, screen.advice) {
        (Some((reason, _)), _) => (Color::Red, format!("× {reason}")),
        (None, Some(Advice::DeadEnd(needed))) => (Color::Red, dead_end(needed, undos)),
        (None, None) if screen.selection.hint_wanted || screen.selection.is_walkthrough => {
            (Color::Gold, "Thinking...".to_owned())
        }
        (None, Some(Advice::GaveUp)) if screen.selection.is_walkthrough => {
            (Color::Red, "This is too deep to search".to_owned())
        }
        (None, Some(Advice::Pour { pour: Pour { from, to }, left, aim }))
            if screen.selection.is_walkthrough =>
        {
            let step = format!("POUR {} OF {}", attempt.moves() + 1, attempt.moves() + left);
            let rule =
                if attempt.rule == PourRule::Whole { "Whole pours" } else { "Partial pours" };
            let remark = match aim {
                Aim::Shortest => "the shortest way",
                Aim::Good => "may not be the shortest",
                Aim::Uncover => "the safest way to a ?",
            };
            (Color::Gold, format!("{step}: BOTTLE {} INTO {}\n{rule}, {remark}", from + 1, to + 1))
        }
        _ if is_first_level && screen.selection.picked.is_some() => {
            (Color::Gold, "Pour it into the ↓ bottle with {a}".to_owned())
        }
        _ if is_first_level => (Color::Gold, "Pick the ↑ bottle with {a}".to_owned()),
        _ if let Some(tip) = tip => (Color::Gold, tip.to_owned()),
        _ if !is_copy && screen.rules.totals.pours == 0 && view.tick < GOAL_TICKS => {
            (Color::Purple, "Pour like on like, until each bottle is pure".to_owned())
        }
        _ => {
            let figure = |count: Option<u32>, otherwise: &str| {
                count.map_or(otherwise.to_owned(), |count| count.to_string())
            };
            let (par, undos) = (figure(attempt.par, "?"), figure(undos, "∞"));
            let figures = format!("MOVES {}   PAR {par}   UNDOS {undos}", attempt.moves());
            let is_own = attempt.rule != screen.rules.usual_rule || is_copy;
            (
                Color::Purple,
                if is_own { format!("{figures}   {}", attempt.rule.word()) } else { figures },
            )
        }
    }
}

/// Returns the tip that an early level shows.
fn tip(number: u32) -> Option<&'static str> {
    Some(match number {
        2 => "A colour goes onto itself, or an empty bottle",
        3 => "Lit bottles can take what you have picked",
        4 => "All of the top colour must fit",
        5 => "Undo {b} is free. Par earns three stars",
        7 => "Stuck? {y} shows the best pour",
        11 => "From here on, think before you pour",
        _ => return None,
    })
}

fn draw_solved(screen: &PuzzleScreen, attempt: &Attempt, frame: &mut Frame, view: &View) {
    if screen.animation.is_pouring() {
        return;
    }
    let (stars, verdict) = match attempt.over_par() {
        _ if attempt.hints > 0 && screen.rules.next_level().is_some() => {
            ("★", "WITH HINTS".to_owned())
        }
        0 if attempt.par.is_none() => ("★★★", "WELL DONE".to_owned()),
        0 if attempt.hints == 0 => ("★★★", "PERFECT".to_owned()),
        0 => ("★★", "PAR, WITH HINTS".to_owned()),
        over @ 1..=levels::NEAR_PAR => ("★★", format!("{over} OVER PAR")),
        over => ("★", format!("{over} OVER PAR")),
    };
    let text = format!("{stars} SOLVED IN {}: {verdict}  +{}", attempt.moves(), attempt.points());
    ui::message(frame, view, MESSAGE, Color::Gold, &text);
    if !screen.animation.busy() && screen.rules.standing().ending.is_none() {
        hud::banner(frame, "SOLVED", &[stars]);
    }
}

//! Draws Pinstrike outside play: its backdrop, its card, its help and its lessons.

use super::lanes::{BallFace, LaneLayout};
use super::score_sheet;
use super::throw::ThrowAnimation;
use crate::console::{Frame, HelpPage, MID_X, Point, Rect, Sheet, View, sheet, ui};
use crate::games::pinstrike::rules::Difficulty::{self, Easy, Hard, Hardest, Medium};
use crate::games::pinstrike::rules::{Mark, Puzzle};

static HALL: Sheet = sheet!("pinstrike/backdrop.png");

pub(crate) const HELP: &[HelpPage] = &[
    HelpPage { title: "CLEAR EVERY PIN", draw: basics },
    HelpPage { title: "PAIRS AND DIAGONALS", draw: |frame, view| pair(frame, view, Easy, Medium) },
    HelpPage { title: "NUMBERED BALLS", draw: |frame, view| pair(frame, view, Hard, Hardest) },
    HelpPage { title: "COUNTING", draw: counting },
    HelpPage { title: "THE SCORE SHEET", draw: scoring },
];

pub(crate) const LESSON_TICKS: u32 = 270;
const STEP_TICKS: u32 = 26;

/// Each difficulty's lesson has a tiny puzzle, the lanes to throw, and what it teaches.
const LESSONS: [(&str, &[i32], &str); 6] = [
    ("easiest:-,-/68,-:o,o,o", &[0, 1, 0], "A pin flies one cell,\nthe way it points"),
    ("easy:8,-/68,6:o", &[0], "Two pins on one spot\nknock each other out"),
    ("medium:-,9/179,-:o", &[0], "Corner pins fly\non the slant"),
    ("hard:-,-/468,24:3,2", &[0, 1], "The same number as the\npins clears them all"),
    ("hardest:-,-/248,26:2,3", &[0, 1], "A lower number\nmoves nothing"),
    ("counting:-,-/468,46:3", &[0], "As many pins\nas the ball has dots"),
];

pub(crate) fn backdrop(frame: &mut Frame, _: &View) {
    frame.blit(HALL.whole(), 0, 0);
}

/// Draws a puzzle's throws as they stand at `tick`, in a loop.
fn example(frame: &mut Frame, text: &str, lanes: &[i32], center: Point, pitch: i32, tick: u32) {
    let puzzle: Puzzle = text.parse().expect("a test draws every example");
    let layout = LaneLayout::new(&puzzle, center, pitch);
    let (mut board, mut steps) = (puzzle.board, (tick % LESSON_TICKS / STEP_TICKS) as i32);
    for (thrown, &lane) in lanes.iter().enumerate() {
        if steps == 0 {
            layout.floor(frame, Some(lane));
            layout.ball(frame, layout.tee(lane), puzzle.balls[thrown], BallFace::default());
            return layout.pins(frame, &board);
        }
        steps -= i32::from(thrown == 0 || puzzle.difficulty != Difficulty::Easiest);
        let mut animation = ThrowAnimation::new(&puzzle, board, thrown, lane);
        animation.layout = layout;
        while animation.step().is_some() {
            if steps == 0 {
                layout.floor(frame, Some(lane));
                animation.progress = (tick % LESSON_TICKS % STEP_TICKS) as f32 / STEP_TICKS as f32;
                return animation.draw(frame);
            }
            animation.advance();
            steps -= 1;
        }
        board = puzzle.after(board, thrown, lane);
    }
    layout.floor(frame, None);
    layout.pins(frame, &board);
}

/// Draws a difficulty's example with its words below. It takes 144 by 128 pixels from `top`, its
/// top centre.
pub(crate) fn lesson(frame: &mut Frame, view: &View, difficulty: Difficulty, top: Point) {
    let (puzzle, lanes, words) = LESSONS[difficulty as usize];
    frame.clipped(Rect::new(top.x - 70, top.y, 140, 107), |frame| {
        example(frame, puzzle, lanes, top + Point::new(0, 45), 42, view.tick)
    });
    ui::caption(frame, view, top + Point::new(0, 111), words);
}

pub(crate) fn card(frame: &mut Frame, view: &View) {
    frame.blit(HALL.whole(), -10, -118);
    example(frame, "medium:-,-/469,-:o,o", &[0, 1], Point::new(103, 40), 38, view.tick);
}

fn basics(frame: &mut Frame, view: &View) {
    lesson(frame, view, Difficulty::Easiest, Point::new(88, 48));
    let goal = "The ball stops at the\nfirst pins in its lane.\nSend them all off the\nboard before the balls\nrun out.";
    ui::paragraph(frame, view, Point::new(158, 70), goal);
    let text = "{left}{right} Lane   {a} Throw   {b} Undo   {y} Hint";
    ui::caption(frame, view, Point::new(MID_X, 190), text);
}

fn counting(frame: &mut Frame, view: &View) {
    lesson(frame, view, Difficulty::Counting, Point::new(88, 56));
    let goal = "For small children.\n\nThe pins are counted\naloud. A ball that does\nnot fit rolls back, so\nnobody can lose.";
    ui::paragraph(frame, view, Point::new(158, 74), goal);
}

fn pair(frame: &mut Frame, view: &View, left: Difficulty, right: Difficulty) {
    for (x, difficulty) in [(88, left), (232, right)] {
        ui::caption(frame, view, Point::new(x, 48), &format!("From {}", difficulty.name()));
        lesson(frame, view, difficulty, Point::new(x, 62));
    }
}

fn scoring(frame: &mut Frame, view: &View) {
    let lines = [
        (Mark::Strike, "30  A strike: cleared with no help"),
        (Mark::Spare, "20  A spare: after an undo or a miss"),
        (Mark::Hinted, "10  After a hint"),
        (Mark::GaveUp, " 0  Given up"),
    ];
    for (y, (mark, text)) in (52..).step_by(24).zip(lines) {
        score_sheet::draw_box(frame, Rect::new(26, y, 25, 18), Some(mark));
        ui::paragraph(frame, view, Point::new(60, y + 5), text);
    }
    let text = "A match is ten puzzles; a perfect one is 300.\n\nIf you can no longer win, a hint takes you\nback to where you still could.";
    ui::caption(frame, view, Point::new(MID_X, 156), text);
}

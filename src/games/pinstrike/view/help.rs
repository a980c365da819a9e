//! Draws Pinstrike outside play: its backdrop, its card, its help and its lessons.

use super::lanes::{LaneLayout, WIDEST};
use super::mascot::{self, Mood};
use super::pieces::BallFace;
use super::throw::ThrowAnimation;
use super::{prizes, score_sheet};
use crate::console::{Color, Frame, HelpPage, MID_X, Point, Prize, Rect, Sheet, View, sheet, ui};
use crate::games::pinstrike::rules::Difficulty::{self, Easy, Hard, Hardest, Medium};
use crate::games::pinstrike::rules::{MATCH_LENGTH, Mark, Puzzle};

static HALL: Sheet = sheet!("pinstrike/backdrop.png");

pub(crate) const HELP: &[HelpPage] = &[
    HelpPage { title: "CLEAR EVERY PIN", draw: basics },
    HelpPage { title: "PAIRS AND DIAGONALS", draw: |frame, view| pair(frame, view, Easy, Medium) },
    HelpPage { title: "NUMBERED BALLS", draw: |frame, view| pair(frame, view, Hard, Hardest) },
    HelpPage { title: "COUNTING", draw: counting },
    HelpPage { title: "PRIZES", draw: collecting },
    HelpPage { title: "THE SCORE", draw: scoring },
];

pub(crate) const LESSON_TICKS: u32 = 270;
const STEP_TICKS: u32 = 26;

/// Each difficulty's lesson has a tiny puzzle, the lanes to throw, its pitch, and what it teaches.
const LESSONS: [(&str, &[i32], i32, &str); 6] = [
    ("easiest:68,-:o,o", &[0, 1], WIDEST, "A pin flies one cell,\nthe way it points"),
    ("easy:68,6:o", &[0], 64, "Two pins on one spot\nknock each other out"),
    ("medium:-,9/179,-:o", &[0], 46, "Corner pins fly\non the slant"),
    ("hard:468,24:3,2", &[0, 1], 64, "The same number as the\npins clears them all"),
    ("hardest:248,26:2,3", &[0, 1], 64, "A lower number\nmoves nothing"),
    ("counting:468,46:3", &[0], WIDEST, "As many pins\nas the ball has dots"),
];

pub(crate) fn backdrop(frame: &mut Frame, view: &View) {
    hall(frame, view, Mood::Idle);
}

pub(super) fn hall(frame: &mut Frame, view: &View, mood: Mood) {
    frame.blit(HALL.whole(), 0, 0);
    mood.draw(frame, view, &mascot::LARGE, Point::new(278, 214));
}

fn parsed(example: &str) -> Puzzle {
    example.parse().expect("a test draws every example")
}

pub(super) fn lesson_puzzle(difficulty: Difficulty) -> Puzzle {
    parsed(LESSONS[difficulty as usize].0)
}

/// Draws a puzzle's throws as they stand at `tick`, in a loop.
fn example(frame: &mut Frame, text: &str, lanes: &[i32], center: Point, pitch: i32, tick: u32) {
    let puzzle = parsed(text);
    let layout = LaneLayout::new(&puzzle, center, pitch);
    let (mut board, mut steps) = (puzzle.board, (tick % LESSON_TICKS / STEP_TICKS) as i32);
    for (thrown, &lane) in lanes.iter().enumerate() {
        if steps == 0 {
            layout.floor(frame, Some(lane));
            layout.ball(frame, layout.tee(lane), puzzle.balls[thrown], BallFace::default());
            return layout.rack(frame, &board);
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
    layout.rack(frame, &board);
}

/// Draws a difficulty's example with its words below. It takes up to 158 by 136 pixels from `top`,
/// its top centre.
pub(crate) fn lesson(frame: &mut Frame, view: &View, difficulty: Difficulty, top: Point) {
    let (puzzle, lanes, pitch, words) = LESSONS[difficulty as usize];
    let area = Rect::new(top.x - pitch - 3, top.y, 2 * pitch + 6, 114);
    frame.clipped(area, |frame| example(frame, puzzle, lanes, area.center(), pitch, view.tick));
    ui::caption(frame, view, top + Point::new(0, 117), words);
}

pub(crate) fn card(frame: &mut Frame, view: &View) {
    frame.blit(HALL.whole(), -88, -78);
    example(frame, "easiest:468:o", &[0], Point::new(43, 55), WIDEST, view.tick);
    Mood::Waving.draw(frame, view, &mascot::LARGE, Point::new(113, 93));
}

/// Draws a child's lesson, with the mascot and some words beside it.
fn guided_lesson(frame: &mut Frame, view: &View, difficulty: Difficulty, text: &str) {
    lesson(frame, view, difficulty, Point::new(98, 42));
    ui::caption(frame, view, Point::new(242, 47), text);
    Mood::Pointing.draw(frame, view, &mascot::LARGE, Point::new(242, 182));
}

fn basics(frame: &mut Frame, view: &View) {
    let goal = "The ball stops at\nthe first pins.\nSend them all off\nthe board before\nthe balls run out.";
    guided_lesson(frame, view, Difficulty::Easiest, goal);
    let text = "{left}{right} Lane   {a} Throw   {y} Hint";
    ui::caption(frame, view, Point::new(MID_X, 192), text);
}

fn counting(frame: &mut Frame, view: &View) {
    let goal = "The pins are\ncounted aloud.\nA ball that does\nnot fit rolls back.";
    guided_lesson(frame, view, Difficulty::Counting, goal);
    ui::caption(frame, view, Point::new(MID_X, 192), "For small children: nobody can lose.");
}

fn pair(frame: &mut Frame, view: &View, left: Difficulty, right: Difficulty) {
    for (x, difficulty) in [(88, left), (232, right)] {
        ui::caption(frame, view, Point::new(x, 43), &format!("From {}", difficulty.name()));
        lesson(frame, view, difficulty, Point::new(x, 54));
    }
    ui::caption(frame, view, Point::new(MID_X, 197), "{b} Undo   {x} Redo");
}

fn collecting(frame: &mut Frame, view: &View) {
    // One prize after another is won, over and over.
    let won = if view.reduced_motion { 6 } else { view.cycle(MATCH_LENGTH, 40) + 1 };
    for (place, rack) in (0..).zip(1..=MATCH_LENGTH) {
        let at = Point::new(42 + 44 * (place % 5), 70 + 52 * (place / 5));
        frame.fill(Rect::new(at.x - 22, at.y + 19, 44, 3), Color::Silver);
        let prize = prizes::of_rack(Difficulty::Easiest, rack);
        Prize { is_won: rack <= won, ..prize }.draw(frame, &prizes::LARGE, at);
    }
    Mood::Cheering.draw(frame, view, &mascot::LARGE, Point::new(272, 144));
    let text = "Each rack that you clear wins a prize.\n\nEvery mode has ten of its own. At home,\nPRIZES keeps those that you win alone.";
    ui::caption(frame, view, Point::new(MID_X, 158), text);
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

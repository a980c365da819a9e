//! The play screen.

use super::alley::{Alley, Face};
use super::play::Pinstrike;
use super::puzzle::Puzzle;
use super::rules::{Mark, Rack, score_of};
use super::shot::{Beat, Shot};
use super::walkthrough::Walkthrough;
use super::{loss, pictures, plates, score_sheet};
use crate::console::{BySeat, Color, Frame, MID_X, Point, Rect, Rules, View, hop, hud, lerp, ui};

/// The foot of the ball return.
const NEXT_BALL: Point = Point::new(305, 207);

pub(super) fn draw(
    game: &Pinstrike,
    rivals_marks: Option<&[Mark]>,
    frame: &mut Frame,
    view: &View,
) {
    // A puzzle's mark is written once its last pin has fallen.
    let pending = game.shot.is_some() && game.rules.open_rack().is_none();
    let marks = &game.rules.marks[..game.rules.marks.len() - usize::from(pending)];
    pictures::surround(frame);
    match game.rules.rack.as_ref().zip(game.alley()) {
        Some((rack, _)) if game.lesson.running() => {
            pictures::backdrop(frame, view);
            ui::panel(frame, Rect::new(80, 44, 160, 146), Color::Grey);
            let view = View { tick: game.lesson.elapsed(), ..view.clone() };
            pictures::lesson(frame, &view, rack.puzzle.difficulty, Point::new(MID_X, 52));
        }
        Some((rack, alley)) => {
            let turn = view.contest.and_then(|contest| contest.turn);
            match turn.zip(rivals_marks) {
                None => score_sheet::draw(frame, marks, game.rules.card.len()),
                Some((turn, rivals)) => {
                    let lines = BySeat::new(|seat| if seat == turn { marks } else { rivals });
                    score_sheet::draw_both(frame, lines, turn, game.rules.card.len());
                }
            }
            lanes(game, rack, alley, frame, view);
        }
        None => {}
    }
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, score_of(marks));
    hud::badges(frame, game.rules.standing().level);
    if let Some(rack) = &game.rules.rack {
        let name =
            if game.walkthrough.is_some() { "SOLUTION" } else { rack.puzzle.difficulty.name() };
        hud::corner(frame, view, "MATCH", name);
    }
}

fn lanes(game: &Pinstrike, rack: &Rack, alley: Alley, frame: &mut Frame, view: &View) {
    if let Some(walkthrough) = &game.walkthrough {
        solution(walkthrough, alley, frame);
        return game.particles.draw(frame, view);
    }
    let is_aiming = rack.is_open() && !rack.is_lost();
    alley.floor(frame, Some(game.lane).filter(|_| is_aiming || game.shot.is_some()));
    alley.hood(frame);
    let is_out = game.shot.as_ref().map_or(is_aiming, Shot::comes_back);
    queue(frame, alley, &rack.puzzle, rack.thrown() + usize::from(is_out));
    match &game.shot {
        Some(shot) => rolling(shot, alley, frame),
        None => at_rest(game, rack, alley, frame, view),
    }
    game.particles.draw(frame, view);
    if game.aftermath.running() {
        plates::cheer(frame, view, rack.mark);
    }
}

fn solution(walkthrough: &Walkthrough, alley: Alley, frame: &mut Frame) {
    let Walkthrough { puzzle, board, thrown, shot, .. } = walkthrough;
    alley.floor(frame, walkthrough.lane());
    alley.hood(frame);
    queue(frame, alley, puzzle, thrown + usize::from(shot.is_none()));
    if let Some(shot) = shot {
        return rolling(shot, alley, frame);
    }
    alley.pins(frame, board, |_, _| 0);
    if let Some(lane) = walkthrough.lane() {
        alley.aim(frame, board, lane);
        alley.hint(frame, lane, 0);
        alley.ball(frame, alley.tee(lane), puzzle.ball(*thrown), Face::default());
    }
}

fn rolling(shot: &Shot, alley: Alley, frame: &mut Frame) {
    shot.draw(frame, alley);
    let Some((beat, cell)) = shot.beat().zip(shot.hit) else { return };
    let low = alley.tee(0).y.min(210);
    // At the other end, where it hides no pin that moves.
    let y = if alley.center(cell).y > alley.area.center().y { 31 } else { low };
    match beat {
        Beat::Fly(spot) => plates::call(frame, y, spot),
        Beat::Count(pin) => plates::tally(frame, low, pin as i32 + 1),
        Beat::Roll | Beat::Vanish | Beat::Bounce | Beat::Return => {}
    }
}

fn at_rest(game: &Pinstrike, rack: &Rack, alley: Alley, frame: &mut Frame, view: &View) {
    let (board, (before, popping)) = (rack.board(), game.popping);
    let is_new = |cell, spot| before.is_none_or(|before| !before.has(cell, spot));
    alley.pins(frame, &board, |cell, spot| {
        if is_new(cell, spot) { lerp(0, 7, hop(popping.progress())) } else { 0 }
    });
    if rack.is_lost() {
        let title = if rack.is_out_of_balls() { "OUT OF BALLS" } else { "NO LANE FITS" };
        loss::draw(frame, alley, title, game.choice);
    } else if rack.is_open() {
        aiming(game, rack, alley, frame, view);
    }
    if let Some(words) = game.remark() {
        ui::message(frame, view, Point::new(MID_X, 28), Color::Grey, words);
    }
}

fn aiming(game: &Pinstrike, rack: &Rack, alley: Alley, frame: &mut Frame, view: &View) {
    alley.aim(frame, &rack.board(), game.lane);
    if let Some(lane) = game.good_lane() {
        alley.hint(frame, lane, view.cycle(2, 20) as i32);
    }
    let tee = alley.tee(game.lane) + Point::new(game.refusal.shake(view), 0);
    alley.ball(frame, tee, rack.puzzle.ball(rack.thrown()), Face::default());
    ui::refusal(frame, tee, game.refusal);
}

fn queue(frame: &mut Frame, alley: Alley, puzzle: &Puzzle, first: usize) {
    alley.queue(frame, NEXT_BALL, (first..puzzle.balls.len()).map(|number| puzzle.ball(number)));
}

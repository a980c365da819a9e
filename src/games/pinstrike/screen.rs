//! The play screen.

use super::alley::{self, Alley};
use super::board::Spot;
use super::play::Pinstrike;
use super::rules::{Mark, Rack};
use super::shot::{Beat, CALLS};
use super::{pictures, score_sheet};
use crate::console::{
    BySeat, Color, Font, Frame, MID_X, Pen, Point, Rect, Rules, View, hop, hud, lerp, ui,
};

pub(super) const LOSS_CHOICES: [&str; 3] = ["UNDO", "RESTART", "GIVE UP"];
/// The foot of the ball return.
const NEXT_BALL: Point = Point::new(305, 207);

pub(super) fn loss_button(place: usize) -> Rect {
    Rect::new(72 + 60 * place as i32, 108, 56, 34)
}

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
    hud::scores(frame, view, marks.iter().map(|&mark| mark as u64).sum());
    hud::badges(frame, game.rules.standing().level);
    if let Some(rack) = &game.rules.rack {
        hud::corner(frame, view, "MATCH", rack.puzzle.difficulty.name());
    }
}

fn lanes(game: &Pinstrike, rack: &Rack, alley: Alley, frame: &mut Frame, view: &View) {
    alley.floor(frame, Some(game.lane).filter(|_| rack.is_open() || game.shot.is_some()));
    alley.hood(frame);
    queue(frame, rack, game.shot.is_none());
    match &game.shot {
        Some(shot) => {
            shot.draw(frame, alley);
            if let Some((Beat::Fly(spot), cell)) = shot.beat().zip(shot.hit) {
                // At the other end, where it hides no pin that flies.
                let near = alley.center(cell).y > alley.area.center().y;
                call(frame, if near { 31 } else { alley.tee(0).y.min(209) }, spot);
            }
        }
        None => at_rest(game, rack, alley, frame, view),
    }
    game.particles.draw(frame, view);
    if game.aftermath.running() {
        cheer(frame, view, rack.mark);
    }
}

/// A puzzle's mark in large letters, over a dancing pin for each five points.
fn cheer(frame: &mut Frame, view: &View, mark: Mark) {
    let title = match mark {
        Mark::Strike => "STRIKE!",
        Mark::Spare => "SPARE!",
        Mark::Hinted => "CLEAR!",
        Mark::GaveUp => return hud::banner(frame, "NEXT TIME", &[]),
    };
    let (plate, pins) = (Rect::new(90, 74, 140, 76), mark as i32 / 5);
    ui::panel(frame, plate, Color::Grey);
    let at = Point::new(163 - Font::Arcade.width(title), plate.y + 9);
    Pen::arcade(Color::Cyan).write_large(frame, at, title);
    for pin in 0..pins {
        let beat = (view.tick + 25 * pin as u32) % 30;
        let lift = if view.reduced_motion { 0 } else { lerp(0, 6, hop(beat as f32 / 30.0)) };
        let at = Point::new(MID_X + 9 * (2 * pin + 1 - pins), plate.y + 47 - lift);
        frame.blit_centered(alley::large_pin(), at);
    }
    let points = format!("+{}", mark as u32);
    Pen::arcade(Color::White).centered().write(frame, MID_X, plate.bottom() - 13, &points);
}

/// The way that a pin is flying, as an arrow and in words.
fn call(frame: &mut Frame, y: i32, spot: Spot) {
    let words = CALLS[spot.0].1;
    let plate = Rect::around(Point::new(MID_X, y), Font::Arcade.width(words) + 40, 27);
    ui::panel(frame, plate, Color::Grey);
    frame.blit_centered(alley::arrow(spot), Point::new(plate.x + 16, y));
    Pen::arcade(Color::White).write(frame, plate.x + 31, y - 3, words);
}

fn at_rest(game: &Pinstrike, rack: &Rack, alley: Alley, frame: &mut Frame, view: &View) {
    let (board, (before, popping)) = (rack.board(), game.popping);
    let is_new = |cell, spot| before.is_none_or(|before| !before.has(cell, spot));
    alley.pins(frame, &board, |cell, spot| {
        if is_new(cell, spot) { lerp(0, 7, hop(popping.progress())) } else { 0 }
    });
    if !rack.is_open() {
        return;
    }
    if rack.is_out_of_balls() {
        loss_menu(frame, game.choice);
        return ui::refusal(frame, Point::new(244, 97), game.refusal);
    }
    alley.aim(frame, &board, game.lane);
    if let Some(cell) = board.target(game.lane) {
        ui::brackets(frame, alley.cell_area(cell), Color::White);
    }
    if let Some(lane) = game.hint {
        let beside = if lane == game.lane { 20 } else { 0 };
        let at = alley.tee(lane) + Point::new(beside - 12, view.cycle(2, 20) as i32 - 12);
        let yellow = |color| if color == Color::White { Color::Yellow } else { color };
        frame.blit_with(alley::arrow(Spot::UP), at.x, at.y, yellow);
    }
    let tee = alley.tee(game.lane) + Point::new(game.refusal.shake(view), 0);
    alley::ball(frame, tee, rack.puzzle.ball(rack.thrown()), alley.is_roomy(), 0);
    ui::refusal(frame, tee, game.refusal);
    if let Some(words) = game.remark() {
        ui::message(frame, view, Point::new(MID_X, 28), Color::Grey, words);
    }
}

/// The balls still to come, the next at the bottom.
fn queue(frame: &mut Frame, rack: &Rack, one_on_tee: bool) {
    let first = rack.thrown() + usize::from(one_on_tee && rack.is_open());
    for (place, number) in (0..).zip(first..rack.puzzle.balls.len()) {
        let at = NEXT_BALL - Point::new(0, 14 * place);
        alley::ball(frame, at, rack.puzzle.ball(number), false, 0);
    }
}

/// Each choice has a sign too, for those who cannot read yet.
fn loss_menu(frame: &mut Frame, chosen: usize) {
    ui::panel(frame, Rect::new(64, 86, 192, 64), Color::Grey);
    Pen::arcade(Color::Cyan).centered().write(frame, MID_X, 94, "OUT OF BALLS");
    for (place, label) in LOSS_CHOICES.into_iter().enumerate() {
        let area = loss_button(place);
        let (paper, ink) = match place == chosen {
            true => (Color::White, Color::Black),
            false => (Color::Charcoal, Color::White),
        };
        frame.rounded(area, paper);
        frame.blit_with(alley::sign(place), area.center().x - 12, area.y, |_| ink);
        Pen::small(ink).centered().write(frame, area.center().x + 1, area.y + 23, label);
    }
}

//! The play screen.

use super::alley::{self, Alley};
use super::board::Spot;
use super::pictures;
use super::play::Pinstrike;
use super::rules::{MATCH_LENGTH, Mark, Rack};
use super::shot::{Beat, CALLS};
use crate::console::{Color, Frame, Pen, Point, Rect, Rules, View, hop, hud, lerp, ui};

pub(super) const LOSS_CHOICES: [&str; 3] = ["UNDO", "RESTART", "GIVE UP"];

pub(super) fn loss_button(place: usize) -> Rect {
    Rect::new(72 + 60 * place as i32, 108, 56, 34)
}

pub(super) fn draw(game: &Pinstrike, frame: &mut Frame, view: &View) {
    // A puzzle's mark is written once its last pin has fallen.
    let pending = game.shot.is_some() && game.rules.open_rack().is_none();
    let marks = &game.rules.marks[..game.rules.marks.len() - usize::from(pending)];
    if game.lesson.running() {
        pictures::backdrop(frame, view);
        frame.fill(hud::BOTTOM, Color::Black);
    } else {
        pictures::surround(frame);
    }
    hud::scores(frame, view, marks.iter().map(|&mark| mark as u64).sum());
    hud::badges(frame, game.rules.standing().level);
    let Some((rack, alley)) = game.rules.rack.as_ref().zip(game.alley()) else { return };
    hud::corner(frame, "MATCH", rack.puzzle.difficulty.name());
    if game.lesson.running() {
        ui::panel(frame, Rect::new(80, 44, 160, 144), Color::Grey);
        let view = View { tick: game.lesson.elapsed(), ..view.clone() };
        return pictures::lesson(frame, &view, rack.puzzle.difficulty, Point::new(160, 52));
    }

    for place in 0..MATCH_LENGTH {
        let area = Rect::new(5, 20 + 18 * place as i32, 24, 19);
        score_box(
            frame,
            area,
            marks.get(place).copied(),
            &if place == marks.len() { "▶".to_owned() } else { (place + 1).to_string() },
        );
    }
    alley.floor(frame, Some(game.lane).filter(|_| rack.is_open() || game.shot.is_some()));
    queue(frame, rack, game.shot.is_none());
    match &game.shot {
        Some(shot) => {
            frame.clipped(hud::FIELD, |frame| shot.draw(frame, alley));
            if let Some(Beat::Fly(spot)) = shot.beat() {
                frame.blit_centered(alley::arrow(spot), Point::new(305, 100));
                ui::caption(frame, view, Point::new(306, 116), CALLS[spot.0].1);
            }
        }
        None => at_rest(game, rack, alley, frame, view),
    }
    game.particles.draw(frame, view);
}

fn at_rest(game: &Pinstrike, rack: &Rack, alley: Alley, frame: &mut Frame, view: &View) {
    let (board, (before, popping)) = (rack.board(), game.popping);
    let is_new = |cell, spot| before.is_none_or(|before| !before.has(cell, spot));
    alley.pins(frame, &board, |cell, spot| {
        if is_new(cell, spot) { lerp(0, 7, hop(popping.progress())) } else { 0 }
    });
    if !rack.is_open() {
        let title = match rack.mark {
            Mark::Strike => "STRIKE!",
            Mark::Spare => "SPARE!",
            Mark::Hinted => "CLEAR!",
            Mark::GaveUp => "NEXT TIME",
        };
        if game.aftermath.running() {
            hud::banner(frame, title, &[&format!("+{}", rack.mark as u32)]);
        }
        return;
    }
    if rack.is_out_of_balls() {
        return loss_menu(frame, game.choice);
    }
    board
        .target(game.lane)
        .into_iter()
        .for_each(|cell| ui::brackets(frame, alley.cell_area(cell), Color::White));
    if let Some(lane) = game.hint {
        let beside =
            Point::new(if lane == game.lane { 21 } else { 0 }, 1 + view.cycle(2, 20) as i32);
        let sprite = alley::arrow(Spot(6));
        let at = alley.tee(lane) + beside - Point::new(10, 10);
        frame.blit_with(sprite, at.x, at.y, |color| {
            if color == Color::White { Color::Yellow } else { color }
        });
    }
    let ball = rack.puzzle.balls[rack.thrown()].filter(|_| rack.puzzle.difficulty.is_numbered());
    alley::ball(
        frame,
        alley.tee(game.lane) + Point::new(game.refusal.shake(), 0),
        ball,
        alley.is_roomy(),
        0,
    );
    if let Some(words) = game.remark() {
        ui::message(frame, view, Point::new(160, 28), Color::Grey, words);
    }
}

/// The balls still to come, the next at the left.
fn queue(frame: &mut Frame, rack: &Rack, one_on_tee: bool) {
    let waiting =
        rack.puzzle.balls.iter().skip(rack.thrown() + usize::from(one_on_tee && rack.is_open()));
    for (x, &ball) in (160..).step_by(13).zip(waiting) {
        alley::ball(
            frame,
            Point::new(x, 231),
            ball.filter(|_| rack.puzzle.difficulty.is_numbered()),
            false,
            0,
        );
    }
}

pub(super) fn score_box(frame: &mut Frame, area: Rect, mark: Option<Mark>, otherwise: &str) {
    frame.fill(area, if mark.is_some() { Color::White } else { Color::Black });
    frame.outline(area, Color::Stone);
    let sign = mark.map(|mark| match mark {
        Mark::Strike => "X",
        Mark::Spare => "/",
        Mark::Hinted => "10",
        Mark::GaveUp => "-",
    });
    let pen = Pen::arcade(if mark.is_some() { Color::Black } else { Color::Grey }).centered();
    pen.write(frame, area.center().x + 1, area.center().y - 3, sign.unwrap_or(otherwise));
}

/// Each choice has a sign too, for those who cannot read yet.
fn loss_menu(frame: &mut Frame, chosen: usize) {
    ui::panel(frame, Rect::new(64, 86, 192, 64), Color::Grey);
    Pen::arcade(Color::Cyan).centered().write(frame, 160, 94, "OUT OF BALLS");
    for (place, (label, sign)) in LOSS_CHOICES.into_iter().zip(["◀", "◀◀", "×"]).enumerate()
    {
        let (area, (paper, ink)) = (
            loss_button(place),
            if place == chosen {
                (Color::White, Color::Black)
            } else {
                (Color::Charcoal, Color::White)
            },
        );
        frame.rounded(area, paper);
        Pen::arcade(ink).write_large(
            frame,
            Point::new(area.center().x - 8 * sign.chars().count() as i32, area.y + 4),
            sign,
        );
        Pen::small(ink).centered().write(frame, area.center().x + 1, area.y + 23, label);
    }
}

//! Draws what stands to the right of the lanes: the balls to come, and the mascot below them.

use super::lanes::LaneLayout;
use super::mascot::{self, Mood};
use super::pieces::{BallFace, BallStyle, Size};
use crate::console::{Color, Frame, Point, Rect, View};
use crate::games::pinstrike::rules::Puzzle;

/// Draws the ball return, with the balls from number `next` on. The next one is at its foot.
pub(super) fn queue(frame: &mut Frame, layout: LaneLayout, puzzle: &Puzzle, next: usize) {
    let style = BallStyle { size: layout.side_size(), difficulty: puzzle.difficulty };
    let track = match style.size {
        Size::Large => Rect::new(273, 20, 33, 122),
        Size::Small => Rect::new(291, 20, 21, 150),
    };
    for (inset, color) in
        [(-1, Color::Black), (0, Color::White), (1, Color::Slate), (2, Color::Grey)]
    {
        frame.rounded(track.inset(inset), color);
    }
    frame.rounded(Rect { y: track.bottom() - 3, h: 4, ..track }, Color::Red);
    let foot = Point::new(track.center().x, track.bottom() - track.w / 2 - 2);
    let gaps = (puzzle.balls.len().saturating_sub(next + 1)).max(1) as i32;
    let pitch = (track.w - 6).min((track.h - track.w) / gaps);
    for (place, number) in (0..).zip(next..puzzle.balls.len()) {
        let at = foot - Point::new(0, pitch * place);
        style.draw(frame, at, puzzle.ball(number), BallFace::default());
    }
}

pub(super) fn mascot(frame: &mut Frame, view: &View, layout: LaneLayout, mood: Mood, floor: i32) {
    let (sheet, x) = match layout.side_size() {
        Size::Large => (&mascot::LARGE, 289),
        Size::Small => (&mascot::SMALL, 300),
    };
    mood.draw(frame, view, sheet, Point::new(x, floor));
}

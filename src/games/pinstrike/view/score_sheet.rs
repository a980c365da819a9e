//! Draws the score sheet: a box for each puzzle of the match, with its prize or a bowler's mark.

use std::cmp::Ordering;

use super::prizes;
use crate::console::{BySeat, Color, Frame, Pen, Point, Prize, Rect, Seat};
use crate::games::pinstrike::rules::Mark;

const HEADING: Rect = Rect::new(2, 19, 21, 11);
const BOX_HEIGHT: i32 = 18;

/// Draws the prizes of a player alone. The one that is being played for has a white box.
pub(crate) fn draw(frame: &mut Frame, prizes: &[Prize], played: usize) {
    for (place, prize) in prizes.iter().enumerate() {
        let area = Rect::new(1, 19 + 20 * place as i32, 22, 21);
        frame.rounded(area, Color::Black);
        let paper = match place.cmp(&played) {
            Ordering::Less if prize.is_won => Color::Silver,
            Ordering::Equal => Color::White,
            _ => Color::Stone,
        };
        frame.rounded(area.inset(1), paper);
        prize.draw(frame, &prizes::SMALL, area.center());
    }
}

/// Draws a line of boxes for each player, side by side under their numbers.
pub(crate) fn draw_both(frame: &mut Frame, lines: BySeat<&[Mark]>, turn: Seat, length: usize) {
    for (seat, x) in Seat::BOTH.into_iter().zip([0, 12]) {
        let heading = Rect { x, w: 13, ..HEADING };
        let (paper, ink) =
            if seat == turn { (Color::White, Color::Black) } else { (Color::Black, Color::Silver) };
        frame.fill(heading, paper);
        Pen::small(ink).write(frame, x + 1, heading.y + 2, seat.name());
        draw_line(frame, heading, lines[seat], length, seat == turn);
    }
}

/// Draws one player's boxes. They have no numbers, which would read as labels of the board's rows.
fn draw_line(frame: &mut Frame, heading: Rect, marks: &[Mark], length: usize, is_up: bool) {
    for place in 0..length {
        let y = heading.bottom() + (BOX_HEIGHT - 1) * place as i32;
        let area = Rect { y, h: BOX_HEIGHT, ..heading };
        draw_box(frame, area, marks.get(place).copied());
        if is_up && place == marks.len() {
            frame.disc(area.center(), 4, Color::Black);
            for hole in [Point::new(-1, -2), Point::new(1, -2), Point::new(0, 1)] {
                frame.fill(Rect::around(area.center() + hole, 1, 1), Color::White);
            }
        }
    }
}

pub(crate) fn draw_box(frame: &mut Frame, area: Rect, mark: Option<Mark>) {
    frame.fill(area, if mark.is_some() { Color::White } else { Color::Silver });
    frame.outline(area, Color::Black);
    let (middle, reach) = (area.center(), area.w / 4);
    let mut stroke = |from: Point, to: Point| {
        for thickness in [Point::new(-1, 0), Point::new(0, 0), Point::new(1, 0)] {
            frame.line(middle + from + thickness, middle + to + thickness, Color::Black);
        }
    };
    match mark {
        Some(Mark::Strike) => {
            stroke(Point::new(-reach, 5), Point::new(reach, -6));
            stroke(Point::new(-reach, -6), Point::new(reach, 5));
        }
        Some(Mark::Spare) => stroke(Point::new(-reach, 5), Point::new(reach, -6)),
        Some(Mark::GaveUp) => frame.fill(Rect::around(middle, 2 * reach - 1, 2), Color::Black),
        Some(Mark::Hinted) => {
            Pen::arcade(Color::Black).centered().write(frame, middle.x + 1, middle.y - 3, "?");
        }
        None => {}
    }
}

//! The match's boxes, marked as a bowler would.

use super::rules::Mark;
use crate::console::{BySeat, Color, Frame, Pen, Point, Rect, Seat};

const FIRST_BOX: Rect = Rect::new(3, 22, 25, 20);

pub(super) fn draw(frame: &mut Frame, marks: &[Mark], length: usize) {
    for place in 0..length {
        let area = FIRST_BOX.moved(0, (FIRST_BOX.h - 1) * place as i32);
        draw_box(frame, area, marks.get(place).copied());
        if place >= marks.len() {
            let current = place == marks.len();
            if current {
                frame.fill(area.inset(2), Color::Black);
            }
            let pen = Pen::arcade(if current { Color::White } else { Color::Slate }).centered();
            pen.write(frame, area.center().x + 1, area.center().y - 3, &(place + 1).to_string());
        }
    }
}

/// A line for each player, side by side under their numbers.
pub(super) fn draw_both(frame: &mut Frame, lines: BySeat<&[Mark]>, turn: Seat, length: usize) {
    for (seat, x) in Seat::BOTH.into_iter().zip([1, 15]) {
        let (heading, marks) = (Rect::new(x, 19, 15, 11), lines[seat]);
        let (paper, ink) =
            if seat == turn { (Color::White, Color::Black) } else { (Color::Black, Color::Silver) };
        frame.fill(heading, paper);
        Pen::small(ink).write(frame, x + 2, heading.y + 2, seat.name());
        for place in 0..length {
            let area = Rect::new(x, heading.bottom() + 19 * place as i32, heading.w, 20);
            draw_box(frame, area, marks.get(place).copied());
            if seat == turn && place == marks.len() {
                frame.fill(area.inset(2), Color::Black);
                Pen::small(Color::White).write(frame, x + 5, area.center().y - 3, "▶");
            }
        }
    }
}

pub(super) fn draw_box(frame: &mut Frame, area: Rect, mark: Option<Mark>) {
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

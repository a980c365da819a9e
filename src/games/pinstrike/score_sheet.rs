//! The match's boxes, marked as a bowler would.

use super::rules::Mark;
use crate::console::{Color, Frame, Pen, Point, Rect};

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

pub(super) fn draw_box(frame: &mut Frame, area: Rect, mark: Option<Mark>) {
    frame.fill(area, if mark.is_some() { Color::White } else { Color::Silver });
    frame.outline(area, Color::Black);
    let middle = area.center();
    let mut stroke = |from: Point, to: Point| {
        for thickness in [Point::new(-1, 0), Point::new(0, 0), Point::new(1, 0)] {
            frame.line(middle + from + thickness, middle + to + thickness, Color::Black);
        }
    };
    match mark {
        Some(Mark::Strike) => {
            stroke(Point::new(-6, 5), Point::new(6, -6));
            stroke(Point::new(-6, -6), Point::new(6, 5));
        }
        Some(Mark::Spare) => stroke(Point::new(-6, 5), Point::new(6, -6)),
        Some(Mark::GaveUp) => frame.fill(Rect::around(middle, 11, 2), Color::Black),
        Some(Mark::Hinted) => {
            Pen::arcade(Color::Black).centered().write(frame, middle.x + 1, middle.y - 3, "?");
        }
        None => {}
    }
}

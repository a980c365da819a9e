//! Lays out and draws a row of buttons in the middle of the screen.

use crate::console::gfx::{Color, Font, Frame, MID_X, Pen, Point, Rect};

const HEIGHT: i32 = 13;
const GAP: i32 = 6;

pub(crate) struct Buttons<Id> {
    pub(crate) items: Vec<(Id, &'static str)>,
    pub(crate) top: i32,
}

impl<Id: Copy> Buttons<Id> {
    fn width(&self, place: usize) -> i32 {
        let least = if self.items.len() > 4 { 52 } else { 60 };
        least.max(Font::Small.width(self.items[place].1) + 8)
    }

    pub(crate) fn area(&self, place: usize) -> Rect {
        let span = |count| (0..count).map(|place| self.width(place) + GAP).sum::<i32>();
        let left = MID_X - (span(self.items.len()) - GAP) / 2;
        Rect::new(left + span(place), self.top, self.width(place), HEIGHT)
    }

    pub(crate) fn place_at(&self, at: Point) -> Option<usize> {
        (0..self.items.len()).find(|&place| self.area(place).contains(at))
    }

    pub(crate) fn id(&self, place: usize) -> Option<Id> {
        self.items.get(place).map(|&(id, _)| id)
    }

    pub(crate) fn draw(&self, frame: &mut Frame, cursor: Option<usize>) {
        for (place, (_, label)) in self.items.iter().enumerate() {
            let (area, lit) = (self.area(place), cursor == Some(place));
            let (rim, face, ink) = match lit {
                true => (Color::Yellow, Color::Navy, Color::Yellow),
                false => (Color::Slate, Color::Ink, Color::Silver),
            };
            frame.mark_target(area);
            frame.rounded(area.inset(-i32::from(lit)), rim);
            frame.rounded(area.inset(1), face);
            Pen::small(ink).centered().write(frame, area.center().x + 1, area.y + 3, label);
        }
    }
}

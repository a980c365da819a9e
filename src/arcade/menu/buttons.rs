//! A row of buttons, side by side in the middle of the screen.

use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect};

const HEIGHT: i32 = 13;

/// They are all as wide as the longest label needs.
pub(in crate::arcade) struct Buttons<Id> {
    pub(in crate::arcade) items: Vec<(Id, &'static str)>,
    pub(in crate::arcade) top: i32,
}

impl<Id: Copy> Buttons<Id> {
    fn area(&self, place: usize) -> Rect {
        let longest =
            self.items.iter().map(|(_, label)| Font::Small.width(label)).max().unwrap_or(0);
        let (width, gap) = if self.items.len() > 4 { (58, 4) } else { (60.max(longest + 8), 6) };
        let left = MID_X + gap / 2 - (width + gap) * self.items.len() as i32 / 2;
        Rect::new(left + (width + gap) * place as i32, self.top, width, HEIGHT)
    }

    pub(in crate::arcade) fn place_at(&self, at: Point) -> Option<usize> {
        (0..self.items.len()).find(|&place| self.area(place).contains(at))
    }

    pub(in crate::arcade) fn id(&self, place: usize) -> Option<Id> {
        self.items.get(place).map(|&(id, _)| id)
    }

    pub(in crate::arcade) fn draw(&self, frame: &mut Frame, cursor: Option<usize>) {
        for (place, (_, label)) in self.items.iter().enumerate() {
            let (area, lit) = (self.area(place), cursor == Some(place));
            let (rim, face, ink) = match lit {
                true => (Color::Yellow, Color::Navy, Color::Yellow),
                false => (Color::Slate, Color::Ink, Color::Silver),
            };
            frame.rounded(area.inset(-i32::from(lit)), rim);
            frame.rounded(area.inset(1), face);
            Pen::small(ink).centered().write(frame, area.center().x + 1, area.y + 3, label);
        }
    }
}

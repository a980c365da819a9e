//! Messages about files and devices, shown over whatever is on the screen.

use std::collections::VecDeque;

use crate::console::{Color, Font, Frame, MID_X, Pen, Rect, TICKS_PER_SECOND, WIDTH, ui};

const SHOWN_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// While many notices wait, each is shown only this long.
const HURRIED_TICKS: u32 = 3 * TICKS_PER_SECOND;
const MANY: usize = 4;

#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    age: u32,
}

impl Notices {
    pub(crate) fn post(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub(crate) fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub(crate) fn tick(&mut self) {
        self.age += u32::from(!self.waiting.is_empty());
        if self.age >= if self.waiting.len() > MANY { HURRIED_TICKS } else { SHOWN_TICKS } {
            self.age = 0;
            self.waiting.pop_front();
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let Some(text) = self.current() else { return };
        let mut lines = Font::Small.wrap(text, 288);
        lines.truncate(5);
        lines
            .extend((self.waiting.len() > 1).then(|| format!("({} more)", self.waiting.len() - 1)));
        // The plate covers the whole of a HUD or a heading, since half of one looks broken.
        let text_height = 10 * lines.len() as i32;
        let plate = Rect::new(0, 0, WIDTH, (text_height + 9).max(27));
        ui::panel(frame, plate, Color::Gold);
        for (y, line) in ((plate.h - text_height + 3) / 2..).step_by(10).zip(&lines) {
            Pen::small(Color::Cream).centered().write(frame, MID_X, y, line);
        }
    }
}

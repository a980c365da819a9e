//! Types a name on the keyboard, or by stick or pointer on keys that it draws.

use super::{Device, Prompts, View, cursor};
use crate::console::audio::{Cues, sounds};
use crate::console::gfx::{Color, Font, Frame, MID_X, Pen, Point, Rect};
use crate::console::players::{Action, Input, Keystroke, Shortcut};
use crate::console::ui;

const PANEL: Rect = Rect::new(4, 18, 312, 202);
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?'-+=/&()$€£";
const LETTER_KEYS: usize = 52;
const COLUMNS: usize = 13;
const BUTTONS: [&str; 4] = ["SPACE", "ERASE", "CLEAR", "DONE"];
const KEYS: usize = LETTER_KEYS + BUTTONS.len();
/// The field shows the end of a text, and one from a file may be megabytes long.
const WRAPPED_BYTES: usize = 1000;

pub(crate) enum TypingEnd {
    Done(String),
    Cancelled,
}

pub(crate) struct Keyboard {
    title: &'static str,
    text: String,
    longest: usize,
    key: usize,
}

fn area(key: usize) -> Rect {
    let (column, row) = ((key % COLUMNS) as i32, (key / COLUMNS) as i32);
    match key.checked_sub(LETTER_KEYS) {
        None => Rect::new(18 + 22 * column, PANEL.y + 70 + 22 * row, 20, 20),
        Some(button) => Rect::new(18 + 72 * button as i32, PANEL.y + 162, 68, 20),
    }
}

impl Keyboard {
    pub(crate) fn new(title: &'static str, text: &str, longest: usize) -> Self {
        Self { title, text: text.to_owned(), longest, key: 0 }
    }

    pub(crate) fn prompts() -> Prompts {
        Prompts::new([
            (Action::A, "TYPE"),
            (Action::B, "ERASE"),
            (Action::Start, "DONE"),
            (Action::Escape, "CANCEL"),
        ])
        .aimed(1)
    }

    fn stepped(&self, input: &Input) -> usize {
        let (step, here) = (input.step(), area(self.key));
        let row = cursor::wrap(self.key / COLUMNS, step.y, KEYS.div_ceil(COLUMNS));
        let keys = row * COLUMNS..KEYS.min((row + 1) * COLUMNS);
        let distance = |&key: &usize| (area(key).center().x - here.center().x).abs();
        let below = keys.clone().min_by_key(distance).unwrap_or(0);
        keys.start + cursor::wrap(below - keys.start, step.x, keys.len())
    }

    pub(crate) fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<TypingEnd> {
        for keystroke in input.keystrokes() {
            cues.play(&sounds::MOVE);
            match keystroke {
                Keystroke::Letter(letter) => self.add(letter),
                Keystroke::Backspace => drop(self.text.pop()),
                Keystroke::Enter => return Some(self.done()),
            }
        }
        if input.shortcut() == Some(Shortcut::Back) {
            return Some(self.done());
        }
        let (stepped, has_keys) = (self.stepped(input), !ui::has_large_rows(input.pointing()));
        let under = |at| (0..KEYS).find(|&key| has_keys && area(key).contains(at));
        let is_on = cursor::steer(&mut self.key, stepped, under, input, cues);
        let [space, erase, clear, done] = std::array::from_fn(|button| LETTER_KEYS + button);
        let key =
            match input.first_pressed([Action::A, Action::B, Action::Start, Action::Escape])? {
                Action::A => is_on.then_some(self.key)?,
                Action::B if !self.text.is_empty() => erase,
                Action::Start => done,
                _ => return Some(TypingEnd::Cancelled),
            };
        cues.play(&sounds::CONFIRM);
        match key {
            _ if key == done => return Some(self.done()),
            _ if key == erase => drop(self.text.pop()),
            _ if key == clear => self.text.clear(),
            _ if key == space => self.add(' '),
            _ => self.add(self.in_its_case(LETTERS.chars().nth(key)?)),
        }
        None
    }

    /// Other programs show small letters, so only a word's first is a capital.
    fn in_its_case(&self, letter: char) -> char {
        if self.text.ends_with(char::is_alphabetic) { letter.to_ascii_lowercase() } else { letter }
    }

    fn add(&mut self, letter: char) {
        if self.text.chars().count() < self.longest {
            self.text.push(letter);
        }
    }

    pub(crate) fn text(&self) -> String {
        self.text.trim().to_owned()
    }

    fn done(&self) -> TypingEnd {
        TypingEnd::Done(self.text())
    }

    fn draw_field(&self, frame: &mut Frame, view: &View) {
        let (width, cursor) = (PANEL.w - 24, if view.blink() { '_' } else { '·' });
        let rows = if self.longest as i32 * Font::Arcade.advance() < width { 1 } else { 3 };
        let field = Rect::new(PANEL.x + 7, PANEL.y + 23, PANEL.w - 14, 12 * rows as i32 + 7);
        frame.rounded(field, Color::Slate);
        frame.rounded(field.inset(1), Color::Black);
        let end = &self.text
            [self.text.ceil_char_boundary(self.text.len().saturating_sub(WRAPPED_BYTES))..];
        let lines = Font::Arcade.wrap(&format!("{end}{cursor}"), width);
        for (y, line) in (field.y + 6..).step_by(12).zip(&lines[lines.len().saturating_sub(rows)..])
        {
            Pen::arcade(Color::Cyan).centered().write(frame, MID_X, y, line);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View, accent: Color) {
        // A phone has a keyboard of its own, and these keys would be too small.
        let advice = match view.labels.device {
            Device::Pointer if ui::has_large_rows(view.pointing) => Some("Tap here to type"),
            Device::Keyboard => Some("Type on your keyboard"),
            Device::Pointer | Device::Gamepad => None,
        };
        let panel = if advice.is_some() { Rect { h: 90, ..PANEL } } else { PANEL };
        ui::titled_panel(frame, panel, accent, self.title);
        self.draw_field(frame, view);
        if let Some(advice) = advice {
            return ui::caption(frame, view, Point::new(MID_X, PANEL.y + 72), advice);
        }
        let labels = LETTERS.split_inclusive(|_| true).chain(BUTTONS);
        for (face, label) in (0..).map(area).zip(labels) {
            ui::button(frame, face);
            let middle = face.center();
            Pen::arcade(Color::White).centered().write(frame, middle.x + 1, middle.y - 3, label);
        }
        ui::brackets(frame, area(self.key).inset(-2), Color::Yellow);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_shows_its_end_even_where_the_cut_falls_inside_a_letter() {
        let picture = |text: &str| {
            let mut frame = Frame::default();
            Keyboard::new("NAME", text, 20).draw(&mut frame, &View::default(), Color::Cyan);
            frame
        };
        let (long, last_word) = ("é".repeat(WRAPPED_BYTES), "w".repeat(30));
        for odd in ["", "x"] {
            assert!(
                picture(&format!("{long}{odd} {last_word}")).same_picture(&picture(&last_word))
            );
        }
        assert!(!picture(&last_word).same_picture(&picture("")));
    }
}

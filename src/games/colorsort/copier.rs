//! `mode=copy`: a level from elsewhere is typed in, a quarter at a time, on keys under the shelf.

use super::draft::Draft;
use super::glass::{Palette, SMALL};
use super::layout::Layout;
use super::puzzle::{Puzzle, USUAL_LETTERS};
use super::screen::planks;
use super::shelf::{Bottle, MAX_BOTTLES, MAX_COLORS, QUARTERS, Shelf};
use super::stage::{LIFT_SOUND, PLACE, POUR};
use crate::console::{
    Action, Color, Cues, Frame, Input, MID_X, Pen, Point, Rect, Timer, View, WIDTH, Words,
    count_down, cursor, sounds, ui,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum EditorRequest {
    Play,
    BeShown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Color(u8),
    Step(i32),
    Erase,
    Done(EditorRequest),
}

const BUTTONS: [(Key, &str); 5] = [
    (Key::Step(-1), "◀ BOTTLE"),
    (Key::Step(1), "BOTTLE ▶"),
    (Key::Erase, "ERASE"),
    (Key::Done(EditorRequest::Play), "PLAY"),
    (Key::Done(EditorRequest::BeShown), "SHOW ME"),
];

/// The keys in reading order: the colours, and then the buttons.
fn key(place: usize) -> (Key, Rect) {
    match place.checked_sub(MAX_COLORS) {
        None => (Key::Color(place as u8 + 1), Rect::new(7 + 22 * place as i32, 205, 20, 17)),
        Some(button) => (BUTTONS[button].0, Rect::new(7 + 62 * button as i32, 226, 58, 13)),
    }
}

const KEYS: usize = MAX_COLORS + BUTTONS.len();

pub(super) struct Copier {
    bottles: Vec<Bottle>,
    /// The one being filled.
    bottle: usize,
    key: usize,
    complaint: Option<(String, Timer)>,
}

impl Copier {
    /// It starts from the last puzzle, if there was one, so that a slip can be put right.
    pub(super) fn new(last: Option<Shelf>) -> Self {
        let bottles = last.map_or(vec![Bottle::default()], |shelf| shelf.bottles().to_vec());
        Self { bottles, bottle: 0, key: 0, complaint: None }
    }

    pub(super) fn resume(Draft(shelf): Draft, bookmark: &str) -> Self {
        let mut words = Words::new(bookmark);
        let mut place = |count| words.parse().ok().filter(|&place| place < count).unwrap_or(0);
        Self { bottle: place(shelf.bottles().len()), key: place(KEYS), ..Self::new(Some(shelf)) }
    }

    pub(super) fn bookmark(&self) -> String {
        format!("{} {}", self.bottle, self.key)
    }

    pub(super) fn draft(&self) -> Draft {
        Draft(self.bottles.iter().copied().collect())
    }

    /// Takes on an edit from a record, and goes to the bottle that it has changed.
    pub(super) fn follow(&mut self, Draft(shelf): Draft) {
        let bottles = shelf.bottles();
        if self.bottles != bottles {
            let changed = self.bottles.iter().zip(bottles).position(|(old, new)| old != new);
            self.bottle = changed.unwrap_or(bottles.len() - 1);
            self.bottles = bottles.to_vec();
        }
    }

    fn used(&self, color: u8) -> u32 {
        self.bottles.iter().flat_map(|bottle| bottle.colors()).filter(|&own| own == color).count()
            as u32
    }

    fn refuse(&mut self, reason: &str, cues: &mut Cues) {
        self.complaint = Some((format!("× {reason}"), Timer::new(150)));
        cues.play(&sounds::REFUSE);
    }

    fn step(&mut self, by: i32) {
        if by > 0 && self.bottle + 1 == self.bottles.len() && self.bottles.len() < MAX_BOTTLES {
            self.bottles.push(Bottle::default());
        }
        self.bottle = cursor::wrap(self.bottle, by, self.bottles.len());
    }

    fn add(&mut self, color: u8, cues: &mut Cues) {
        let bottle = self.bottles[self.bottle];
        if bottle.level() == QUARTERS {
            return self.refuse("that bottle is full", cues);
        } else if self.used(color) == QUARTERS {
            return self.refuse("all four of that colour are in", cues);
        }
        self.bottles[self.bottle] = bottle.with(color, 1);
        cues.play_shifted(&POUR, 4 * bottle.level() as i32);
        if bottle.level() + 1 == QUARTERS {
            self.step(1);
        }
    }

    /// The top quarter, or else the empty bottle itself.
    fn erase(&mut self, cues: &mut Cues) {
        match self.bottles[self.bottle] {
            bottle if !bottle.is_empty() => self.bottles[self.bottle] = bottle.without(1),
            _ if self.bottles.len() == 1 => return self.refuse("nothing to erase", cues),
            _ => {
                self.bottles.remove(self.bottle);
                self.bottle = self.bottle.saturating_sub(1);
            }
        }
        cues.play(&PLACE);
    }

    fn puzzle(&self) -> Result<Puzzle, &'static str> {
        let Draft(shelf) = self.draft();
        match (1..=MAX_COLORS as u8).any(|color| (1..QUARTERS).contains(&self.used(color))) {
            true => Err("each colour needs four quarters"),
            false if shelf.is_solved() => Err("there is nothing to sort yet"),
            false => Ok(Puzzle { shelf, letters: USUAL_LETTERS }),
        }
    }

    fn stepped(&self, step: Point) -> usize {
        let (row, other) = if self.key < MAX_COLORS {
            (0..MAX_COLORS, MAX_COLORS..KEYS)
        } else {
            (MAX_COLORS..KEYS, 0..MAX_COLORS)
        };
        let across = |&place: &usize| (key(place).1.center().x - key(self.key).1.center().x).abs();
        match step.y {
            0 => row.start + cursor::wrap(self.key - row.start, step.x, row.len()),
            _ => other.min_by_key(across).unwrap_or(0),
        }
    }

    pub(super) fn control(
        &mut self,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<(Puzzle, EditorRequest)> {
        count_down(&mut self.complaint);
        if input.any_pressed() {
            self.complaint = None;
        }
        let (stepped, under) =
            (self.stepped(input.step()), |at| (0..KEYS).find(|&it| key(it).1.contains(at)));
        let on_key = cursor::steer(&mut self.key, stepped, under, input, cues);
        if let Some(bottle) = input.click().and_then(|at| Layout::of(self.bottles.len()).at(at)) {
            cues.move_cursor(&mut self.bottle, bottle);
        }
        match input.first_pressed([Action::A, Action::B])? {
            Action::B => self.erase(cues),
            _ if !on_key => {}
            _ => match (key(self.key).0, self.puzzle()) {
                (Key::Color(color), _) => self.add(color, cues),
                (Key::Step(-1), _) if self.bottles.len() == 1 => {
                    self.refuse("there is only one bottle", cues)
                }
                (Key::Step(by), _) => {
                    self.step(by);
                    cues.play(&LIFT_SOUND);
                }
                (Key::Erase, _) => self.erase(cues),
                (Key::Done(wish), Ok(puzzle)) => return Some((puzzle, wish)),
                (Key::Done(_), Err(reason)) => self.refuse(reason, cues),
            },
        }
        None
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        palette: &'static Palette,
        is_checking: bool,
    ) {
        let layout = Layout::of(self.bottles.len());
        let glass = layout.glass.holding(palette);
        planks(frame, layout);
        for (place, &bottle) in self.bottles.iter().enumerate() {
            if place == self.bottle {
                glass.halo(frame, layout.area(place).corner(), Color::Yellow);
            }
            glass.stand(frame, bottle, layout.area(place).corner());
        }
        frame.fill(Rect::new(0, 202, WIDTH, 38), Color::Black);
        for place in 0..KEYS {
            match key(place) {
                (Key::Color(color), area) => {
                    let face = Rect { h: 12, ..area };
                    frame.rounded(face, SMALL.holding(palette).liquid(color));
                    glass.glyph(frame, color, face.center() - Point::new(4, 4));
                    for left in 0..(QUARTERS - self.used(color)) as i32 {
                        frame.fill(
                            Rect::new(area.x + 1 + 5 * left, area.y + 14, 3, 2),
                            Color::White,
                        );
                    }
                }
                (_, area) => {
                    ui::button(frame, area);
                    Pen::small(Color::White).centered().write(
                        frame,
                        area.center().x + 1,
                        area.y + 3,
                        BUTTONS[place - MAX_COLORS].1,
                    );
                }
            }
        }
        ui::brackets(frame, key(self.key).1.inset(-2), Color::White);
        let (accent, text) = match &self.complaint {
            Some((text, _)) => (Color::Red, text.as_str()),
            None if is_checking => (Color::Gold, "Thinking..."),
            None => (Color::Purple, "{a} fills from the bottom up. {b} erases"),
        };
        ui::message(frame, view, Point::new(MID_X, 25), accent, text);
    }
}

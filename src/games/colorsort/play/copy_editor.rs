//! The editor of copy mode, in which a puzzle is entered on a keypad, a quarter at a time.

use crate::console::{
    Action, Color, Cues, Frame, Input, MID_X, Point, Timer, View, Words, count_down, cursor,
    sounds, ui,
};
use crate::games::colorsort::deal::{MAX_STATES, SLICE, Solver};
use crate::games::colorsort::rules::{
    Board, Bottle, MAX_BOTTLES, MAX_COLORS, Move, PourRule, PuzzleDraft, QUARTERS,
};
use crate::games::colorsort::view::keypad::{self, KEYS, Key, key};
use crate::games::colorsort::view::{BoardLayout, LIFT_SOUND, LiquidColors, PLACE, POUR};

#[derive(Default)]
pub(crate) struct CopyEditor {
    bottles: Vec<Bottle>,
    /// This bottle is being filled.
    bottle: usize,
    key: usize,
    complaint: Option<(String, Timer)>,
    /// The solver looks for the par of a submitted copy, until the player presses anything.
    pub(super) solver: Option<Box<Solver>>,
    pub(super) wants_walkthrough: bool,
}

impl CopyEditor {
    /// Starts from the last puzzle, if there was one, so that a slip can be put right.
    pub(super) fn new(last: Option<Board>) -> Self {
        let bottles = last.map_or(vec![Bottle::default()], |board| board.bottles().to_vec());
        Self { bottles, ..Self::default() }
    }

    pub(super) fn resume(PuzzleDraft(board): PuzzleDraft, bookmark: &str) -> Self {
        let mut words = Words::new(bookmark);
        let mut place = |count| words.parse().ok().filter(|&place| place < count).unwrap_or(0);
        Self { bottle: place(board.bottles().len()), key: place(KEYS), ..Self::new(Some(board)) }
    }

    pub(crate) fn bookmark(&self) -> String {
        format!("{} {}", self.bottle, self.key)
    }

    pub(crate) fn draft(&self) -> PuzzleDraft {
        PuzzleDraft(self.bottles.iter().copied().collect())
    }

    /// Takes on an edit from a record, and goes to the bottle that it has changed.
    pub(super) fn follow(&mut self, PuzzleDraft(board): PuzzleDraft) {
        let bottles = board.bottles();
        if self.bottles != bottles {
            let changed = self.bottles.iter().zip(bottles).position(|(old, new)| old != new);
            self.bottle = changed.unwrap_or(bottles.len() - 1);
            self.bottles = bottles.to_vec();
        }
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
        } else if self.draft().0.quarters_of(color) == QUARTERS {
            return self.refuse("all four of that colour are in", cues);
        }
        self.bottles[self.bottle] = bottle.with(color, 1);
        cues.play_shifted(&POUR, 4 * bottle.level() as i32);
        if bottle.level() + 1 == QUARTERS {
            self.step(1);
        }
    }

    /// Erases the top quarter, or else the empty bottle itself.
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

    /// Starts the search for the par of the copy, unless that is no puzzle yet.
    fn submit(&mut self, rule: PourRule, cues: &mut Cues) {
        let PuzzleDraft(board) = self.draft();
        if (1..=MAX_COLORS as u8).any(|color| (1..QUARTERS).contains(&board.quarters_of(color))) {
            self.refuse("each colour needs four quarters", cues);
        } else if board.is_solved() {
            self.refuse("there is nothing to sort yet", cues);
        } else {
            self.solver = Some(Box::new(Solver::new(board, rule, MAX_STATES)));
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

    pub(super) fn control(&mut self, input: &Input, rule: PourRule, cues: &mut Cues) {
        count_down(&mut self.complaint);
        if input.any_pressed() {
            (self.complaint, self.solver) = (None, None);
        }
        let (stepped, under) =
            (self.stepped(input.step()), |at| (0..KEYS).find(|&it| key(it).1.contains(at)));
        let on_key = cursor::steer(&mut self.key, stepped, under, input, cues);
        if let Some(bottle) =
            input.click().and_then(|at| BoardLayout::of(self.bottles.len()).at(at))
        {
            cues.move_cursor(&mut self.bottle, bottle);
        }
        match (input.first_pressed([Action::A, Action::B]), key(self.key).0) {
            (None, _) => {}
            (Some(Action::B), _) => self.erase(cues),
            _ if !on_key => {}
            (_, Key::Color(color)) => self.add(color, cues),
            (_, Key::Step(-1)) if self.bottles.len() == 1 => {
                self.refuse("there is only one bottle", cues)
            }
            (_, Key::Step(by)) => {
                self.step(by);
                cues.play(&LIFT_SOUND);
            }
            (_, Key::Erase) => self.erase(cues),
            (_, key @ (Key::Play | Key::ShowMe)) => {
                self.wants_walkthrough = key == Key::ShowMe;
                self.submit(rule, cues);
            }
        }
    }

    /// Does a slice of the search for par, and then deals the copy, even if it is unsolvable.
    pub(super) fn poll_deal(&mut self) -> Option<Move> {
        let solver = self.solver.as_mut()?;
        let verdict = solver.run(SLICE)?;
        Some(Move::Deal(solver.start().into(), verdict.par()))
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View, palette: &'static LiquidColors) {
        keypad::draw(frame, &self.draft().0, self.bottle, self.key, palette);
        let (accent, text) = match &self.complaint {
            Some((text, _)) => (Color::Red, text.as_str()),
            None if self.solver.is_some() => (Color::Gold, "Thinking..."),
            None => (Color::Purple, "{a} fills from the bottom up. {b} erases"),
        };
        ui::message(frame, view, Point::new(MID_X, 25), accent, text);
    }
}

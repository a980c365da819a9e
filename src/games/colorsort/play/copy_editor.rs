//! The editor of copy mode, in which a puzzle is entered on a keypad, a layer at a time.

use crate::console::{
    Action, Color, Cues, Frame, Input, Timer, View, Words, count_down, cursor, sounds,
};
use crate::games::colorsort::deal::{Submission, rules_to_try};
use crate::games::colorsort::rules::{Board, Bottle, HEIGHTS, MAX_BOTTLES, PuzzleDraft};
use crate::games::colorsort::view::keypad::{self, Key, Keypad};
use crate::games::colorsort::view::{BoardLayout, LIFT_SOUND, LiquidColors, PLACE, POUR};

const COMPLAINT_TICKS: u32 = 180;

pub(crate) struct CopyEditor {
    board: Board,
    /// This bottle is being filled.
    bottle: usize,
    /// The next colour replaces this layer. Without one, it goes on top.
    layer: Option<u32>,
    keypad: Keypad,
    complaint: Option<(&'static str, Timer)>,
    /// The copy waits for its par, until the player presses anything.
    pub(super) submission: Option<Submission>,
    pub(super) wants_walkthrough: bool,
}

impl CopyEditor {
    pub(super) fn new(PuzzleDraft(board): PuzzleDraft) -> Self {
        let (bottle, layer, complaint, submission, wants_walkthrough) = Default::default();
        Self {
            board,
            bottle,
            layer,
            keypad: Keypad::for_copying(),
            complaint,
            submission,
            wants_walkthrough,
        }
    }

    pub(super) fn resume(draft: PuzzleDraft, bookmark: &str) -> Self {
        let (mut editor, mut words) = (Self::new(draft), Words::new(bookmark));
        let mut place = |count| words.parse().ok().filter(|&place| place < count).unwrap_or(0);
        (editor.bottle, editor.keypad.cursor) =
            (place(draft.0.bottles().len()), place(editor.keypad.len()));
        editor
    }

    pub(crate) fn bookmark(&self) -> String {
        format!("{} {}", self.bottle, self.keypad.cursor)
    }

    pub(crate) fn draft(&self) -> PuzzleDraft {
        PuzzleDraft(self.board)
    }

    /// Takes on a board that was not made by the keys, and goes to the bottle that has changed.
    pub(super) fn follow(&mut self, PuzzleDraft(board): PuzzleDraft) {
        if self.board != board {
            let changed =
                self.board.bottles().iter().zip(board.bottles()).position(|(old, new)| old != new);
            self.bottle = changed.unwrap_or(board.bottles().len() - 1);
            (self.board, self.layer, self.submission) = (board, None, None);
        }
    }

    fn refuse(&mut self, reason: &'static str, cues: &mut Cues) {
        self.complaint = Some((reason, Timer::new(COMPLAINT_TICKS)));
        cues.play(&sounds::REFUSE);
    }

    fn current(&self) -> Bottle {
        self.board.bottles()[self.bottle]
    }

    fn edit_bottles(&mut self, edit: impl FnOnce(&mut Vec<Bottle>)) {
        let mut bottles = self.board.bottles().to_vec();
        edit(&mut bottles);
        self.board = Board::new(self.board.height(), bottles);
    }

    /// A step past the last bottle adds an empty one.
    fn step(&mut self, by: i32) {
        if by > 0 && self.bottle + 1 == self.board.bottles().len() && self.bottle + 1 < MAX_BOTTLES
        {
            self.edit_bottles(|bottles| bottles.push(Bottle::default()));
        }
        (self.bottle, self.layer) =
            (cursor::wrap(self.bottle, by, self.board.bottles().len()), None);
    }

    /// Returns the layer that the next colour goes to. A full bottle's top is replaced only once it is chosen.
    fn marked_layer(&self) -> u32 {
        self.layer.unwrap_or(self.current().level().min(self.board.height() - 1))
    }

    fn step_down(&mut self, cues: &mut Cues) {
        if self.current().is_empty() {
            return self.refuse("that bottle is empty", cues);
        }
        self.layer = self.layer.unwrap_or(self.current().level()).checked_sub(1);
        cues.play(&sounds::MOVE);
    }

    fn add(&mut self, color: u8, cues: &mut Cues) {
        let (bottle, height) = (self.current(), self.board.height());
        if self.layer.is_none() && bottle.level() == height {
            return self.refuse("full: choose a layer to change", cues);
        }
        cues.play_shifted(&POUR, 4 * self.marked_layer() as i32);
        if let Some(layer) = self.layer {
            self.board = self.board.recolored((self.bottle, layer), color);
        } else {
            self.board = self.board.with_bottle(self.bottle, bottle.with(color, 1));
            if bottle.level() + 1 == height {
                self.step(1);
            }
        }
    }

    /// Erases the chosen layer or the top one, or else the empty bottle itself.
    fn erase(&mut self, cues: &mut Cues) {
        let (place, bottle) = (self.bottle, self.current());
        if !bottle.is_empty() {
            let erased = self.layer.take().unwrap_or(bottle.level() - 1);
            let kept = (0..).zip(bottle.colors()).filter(|&(layer, _)| layer != erased);
            self.board = self.board.with_bottle(place, Bottle::of(kept.map(|(_, color)| color)));
        } else if self.board.bottles().len() == 1 {
            return self.refuse("nothing to erase", cues);
        } else {
            self.edit_bottles(|bottles| _ = bottles.remove(place));
            self.bottle = place.saturating_sub(1);
        }
        cues.play(&PLACE);
    }

    /// Goes on to the next height that holds the fullest bottle.
    fn turn_height(&mut self, cues: &mut Cues) {
        let bottles = self.board.bottles().iter().copied();
        let least = bottles.clone().map(Bottle::level).fold(*HEIGHTS.start(), u32::max);
        let height =
            Some(self.board.height() + 1).filter(|it| HEIGHTS.contains(it)).unwrap_or(least);
        if height == self.board.height() {
            return self.refuse("a bottle has that many layers", cues);
        }
        self.board = Board::new(height, bottles);
        cues.play(&LIFT_SOUND);
    }

    fn submit(&mut self, cues: &mut Cues) {
        let board = self.board.decided();
        if !board.adds_up() {
            self.refuse("layers are missing: see the keys", cues);
        } else if board.is_solved() {
            self.refuse("there is nothing to sort yet", cues);
        } else {
            self.submission =
                Some(Submission { puzzle: board.into(), rules: rules_to_try(&board).to_vec() });
        }
    }

    /// A click on a layer chooses it, and one above the liquid goes on filling that bottle.
    fn click(&mut self, input: &Input, cues: &mut Cues) {
        let layout = BoardLayout::over_keypad(&self.board);
        let Some((at, place)) = input.click().and_then(|at| Some((at, layout.at(at)?))) else {
            return;
        };
        let (bottle, corner) = (self.board.bottles()[place], layout.area(place).corner());
        let layer = (0..bottle.level()).find(|&it| at.y >= layout.style.layer_area(it, corner).y);
        let top = (bottle.level() == self.board.height()).then(|| bottle.level() - 1);
        let mut marked = (self.bottle, self.layer);
        cues.move_cursor(&mut marked, (place, layer.or(top)));
        (self.bottle, self.layer) = marked;
    }

    pub(super) fn control(&mut self, input: &Input, cues: &mut Cues) {
        count_down(&mut self.complaint);
        if input.any_pressed() {
            (self.complaint, self.submission) = (None, None);
        }
        let on_keypad = self.keypad.control(input, cues);
        self.click(input, cues);
        let shortcut = match input.first_pressed([Action::B, Action::X, Action::Y]) {
            Some(Action::B) => Some(Key::Erase),
            Some(Action::X) => Some(Key::Step(1)),
            other => other.map(|_| Key::Layer),
        };
        match on_keypad.or(shortcut) {
            None | Some(Key::Undo) => {}
            Some(Key::Color(color)) => self.add(color, cues),
            Some(Key::Step(..0)) if self.board.bottles().len() == 1 => {
                self.refuse("there is only one bottle", cues)
            }
            Some(Key::Step(by)) => {
                self.step(by);
                cues.play(&LIFT_SOUND);
            }
            Some(Key::Layer) => self.step_down(cues),
            Some(Key::Height) => self.turn_height(cues),
            Some(Key::Erase) => self.erase(cues),
            Some(key @ (Key::Play | Key::ShowMe)) => {
                self.wants_walkthrough = key == Key::ShowMe;
                self.submit(cues);
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View, palette: &'static LiquidColors) {
        self.keypad.draw(frame, view, &self.board, (self.bottle, self.marked_layer()), palette);
        let (color, text) = match self.complaint {
            Some((reason, _)) => (Color::Coral, format!("× {reason}")),
            None if self.submission.is_some() => (Color::Gold, "Thinking...".to_owned()),
            None if self.layer.is_some() => {
                (Color::Yellow, "Choose this layer's new colour".to_owned())
            }
            None => (Color::White, "Fill each from the bottom up".to_owned()),
        };
        keypad::draw_advice(frame, view, color, &text);
    }
}

//! Turns presses on the board into picks, pours, undos and hints.

use super::{ColorSorting, Phase};
use crate::console::{Action, Cues, Input, Timer, cursor, sounds};
use crate::games::colorsort::deal::Advice;
use crate::games::colorsort::rules::{Move, Pour, Refusal};
use crate::games::colorsort::view;
use crate::games::colorsort::view::keypad::Key;

/// A second `B` this soon after putting a bottle down is a slip of the thumb.
const DOUBLE_TAP_TICKS: u32 = 20;
const COMPLAINT_TICKS: u32 = 80;

impl ColorSorting {
    pub(super) fn control_board(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let layout = self.layout()?;
        let stepped = layout.step(self.selection.cursor, input.step());
        let on_bottle =
            cursor::steer(&mut self.selection.cursor, stepped, |at| layout.at(at), input, cues);
        if matches!(self.phase, Phase::Guarded(_)) {
            return None;
        }
        if self.selection.is_walkthrough
            && input.pressed(Action::A)
            && let Some(pour) = self.shown_pour()
        {
            return Some(Move::Pour(pour));
        }
        self.selection.hint_wanted |= input.pressed(Action::Y);
        match input.first_pressed([Action::A, Action::B, Action::X]) {
            Some(Action::A) if self.selection.is_walkthrough => None,
            Some(Action::A) if on_bottle => self.pick_or_pour(cues),
            Some(Action::A) if self.selection.picked.is_some() => self.put_down(cues),
            Some(Action::B) => self.go_back(cues),
            Some(Action::X)
                if self.selection.is_walkthrough && self.rules.allows(&Move::Forget) =>
            {
                Some(Move::Forget)
            }
            Some(Action::X) if self.rules.allows(&Move::Redo) => Some(Move::Redo),
            Some(Action::X) => self.refuse("nothing to redo", cues),
            _ => self.give_hint(cues),
        }
    }

    /// Takes the colour of the layer that has been uncovered.
    pub(super) fn control_reveal(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        let key = self.keypad.control(input, cues);
        if self.reveal_guard.running() {
            return None;
        }
        match key.or(input.pressed(Action::B).then_some(Key::Undo))? {
            Key::Color(color) if self.rules.allows(&Move::Reveal(color)) => {
                Some(Move::Reveal(color))
            }
            Key::Color(_) => self.refuse("that colour is all there", cues),
            _ => self.go_back(cues),
        }
    }

    fn refuse(&mut self, reason: &'static str, cues: &mut Cues) -> Option<Move> {
        self.selection.complaint = Some((reason, Timer::new(COMPLAINT_TICKS)));
        cues.play(&sounds::REFUSE);
        None
    }

    pub(super) fn pick_or_pour(&mut self, cues: &mut Cues) -> Option<Move> {
        let (board, to) = (*self.rules.board()?, self.selection.cursor);
        let complaint = match self.selection.picked {
            Some(from) if from == to => return self.put_down(cues),
            Some(from) => match board.after(Pour { from, to }, self.rules.rule()) {
                Ok(_) => return Some(Move::Pour(Pour { from, to })),
                Err(refusal) => reason(refusal),
            },
            None if board.bottles()[to].is_empty() => reason(Refusal::Empty),
            None if board.is_finished(board.bottles()[to]) => "that bottle is finished",
            None => {
                self.selection.picked = Some(to);
                cues.play(&view::LIFT_SOUND);
                return None;
            }
        };
        self.animation.refuse(to);
        self.refuse(complaint, cues)
    }

    fn put_down(&mut self, cues: &mut Cues) -> Option<Move> {
        self.selection.picked = None;
        cues.play(&view::PLACE);
        None
    }

    fn go_back(&mut self, cues: &mut Cues) -> Option<Move> {
        if self.selection.picked.is_some() {
            self.just_put_down = Timer::new(DOUBLE_TAP_TICKS);
            return self.put_down(cues);
        }
        if self.just_put_down.running() {
            self.just_put_down = Timer::default();
            return self.put_down(cues);
        }
        match self.rules.undos_left() {
            _ if self.rules.allows(&Move::Undo) => Some(Move::Undo),
            Some(0) => self.refuse("no undos are left", cues),
            _ => self.refuse("nothing to undo", cues),
        }
    }

    fn give_hint(&mut self, cues: &mut Cues) -> Option<Move> {
        let advice = self.advice().filter(|_| self.selection.hint_wanted)?;
        self.selection.hint_wanted = false;
        match advice {
            Advice::Pour { .. } if self.shown_pour().is_some() => {
                self.refuse("the hint is already showing", cues)
            }
            Advice::Reveal => None,
            Advice::Pour { pour, .. } => Some(Move::Hint(pour)),
            Advice::GaveUp => self.refuse("too deep to search from here", cues),
            Advice::DeadEnd(_) => {
                cues.play(&view::STUCK);
                None
            }
        }
    }
}

fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Empty => "that bottle is empty",
        Refusal::Hidden => "that layer is still hidden",
        Refusal::Full => "that bottle is full",
        Refusal::OtherColor => "the top colours differ",
        Refusal::NoRoom => "there is no room for all of it",
    }
}

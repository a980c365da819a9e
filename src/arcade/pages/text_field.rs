//! A screen that asks for one line of text.

use super::chrome;
use crate::arcade::machine::{Go, Machine, Screen};
use crate::console::ui::{Keyboard, TypingEnd};
use crate::console::{Color, Frame, Input, InputError, MID_X, Pen, Prompts, View, hud, sounds};

/// A refusal stands between the text and the keys.
const REFUSAL_ROW: i32 = 68;

struct TextField<F> {
    keyboard: Keyboard,
    accept: F,
    /// The last text was refused for this reason.
    refusal: Option<String>,
}

/// `accept` takes the finished text, and says where that leads or why it will not do.
pub(crate) fn screen(
    keyboard: Keyboard,
    accept: impl Fn(&mut Machine, String) -> Result<Go, InputError> + 'static,
) -> Box<dyn Screen> {
    Box::new(TextField { keyboard, accept, refusal: None })
}

impl<F: Fn(&mut Machine, String) -> Result<Go, InputError>> Screen for TextField<F> {
    fn name(&self, _: &Machine) -> &'static str {
        "name"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        match self.keyboard.control(input, &mut machine.cues) {
            None => Go::Stay,
            Some(TypingEnd::Cancelled) => Go::Back,
            Some(TypingEnd::Done(text)) => (self.accept)(machine, text).unwrap_or_else(|error| {
                machine.cues.play(&sounds::REFUSE);
                self.refusal = Some(error.to_string());
                Go::Stay
            }),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
        // The prompts need the whole bar, so a cabinet's credits give way.
        frame.fill(hud::BOTTOM, Color::Black);
        self.keyboard.draw(frame, view, chrome::HOUSE_ACCENT);
        if let Some(refusal) = &self.refusal {
            Pen::small(Color::Coral).centered().write(frame, MID_X, REFUSAL_ROW, refusal);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Keyboard::prompts()
    }

    fn has_text_field(&self) -> bool {
        true
    }
}

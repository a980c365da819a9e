//! Enters a profile's name or its initials.

use crate::arcade::formats::{INITIALS_LENGTH, LONGEST_NAME, MemberChange, ProfileId};
use crate::arcade::machine::{Go, Machine, ProfilePage, Route, Screen};
use crate::arcade::pages::chrome;
use crate::console::ui::{Keyboard, TypingEnd};
use crate::console::{Color, Frame, Input, MID_X, Pen, Prompts, View, sounds};

/// A refusal stands between the name and the keys.
const REFUSAL_ROW: i32 = 68;

#[derive(Clone, Copy)]
enum Field {
    NewName,
    Name(ProfileId),
    Initials(ProfileId),
}

struct Naming {
    field: Field,
    keyboard: Keyboard,
    /// The last name was refused for this reason.
    refusal: Option<String>,
}

pub(crate) fn open_new() -> Box<dyn Screen> {
    let keyboard = Keyboard::new("WHAT IS YOUR NAME?", "", LONGEST_NAME);
    Box::new(Naming { field: Field::NewName, keyboard, refusal: None })
}

pub(crate) fn open_name(machine: &Machine, id: ProfileId) -> Box<dyn Screen> {
    let member = machine.data.member(id).filter(|member| member.has_a_name());
    let keyboard = Keyboard::new("NAME", member.map_or("", |it| it.name()), LONGEST_NAME);
    Box::new(Naming { field: Field::Name(id), keyboard, refusal: None })
}

/// The field starts empty, because the old letters would fill it.
pub(crate) fn open_initials(id: ProfileId) -> Box<dyn Screen> {
    let keyboard = Keyboard::new("THREE LETTERS FOR HIGH SCORES", "", INITIALS_LENGTH);
    Box::new(Naming { field: Field::Initials(id), keyboard, refusal: None })
}

impl Naming {
    fn accept(&mut self, machine: &mut Machine, text: String) -> Go {
        let own = if let Field::Name(id) = self.field { Some(id) } else { None };
        match (self.field, machine.data.household().check_name(own, &text)) {
            (Field::Initials(id), _) => machine.data.edit_member(id, MemberChange::Initials(text)),
            (_, Err(error)) => {
                machine.cues.play(&sounds::REFUSE);
                self.refusal = Some(error.to_string());
                return Go::Stay;
            }
            (Field::Name(id), Ok(())) => machine.data.edit_member(id, MemberChange::Name(text)),
            (Field::NewName, Ok(())) => {
                return Go::To(Route::Profiles(ProfilePage::Added(machine.add_profile(text))));
            }
        }
        Go::Back
    }
}

impl Screen for Naming {
    fn name(&self, _: &Machine) -> &'static str {
        "name"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        match self.keyboard.control(input, &mut machine.cues) {
            None => Go::Stay,
            Some(TypingEnd::Done(text)) if !text.is_empty() => self.accept(machine, text),
            Some(TypingEnd::Done(_) | TypingEnd::Cancelled) => Go::Back,
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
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

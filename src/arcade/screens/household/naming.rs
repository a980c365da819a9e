//! Enters a profile's name or its initials. An empty text changes nothing.

use crate::arcade::formats::{INITIALS_LENGTH, LONGEST_NAME, MemberChange, ProfileId};
use crate::arcade::machine::{Go, Machine, ProfilePage, Route, Screen};
use crate::arcade::pages::text_field;
use crate::console::ui::Keyboard;

pub(crate) fn open_new() -> Box<dyn Screen> {
    text_field::screen(Keyboard::new("WHAT IS YOUR NAME?", "", LONGEST_NAME), |machine, name| {
        if name.is_empty() {
            return Ok(Go::Back);
        }
        machine.data.household().check_name(None, &name)?;
        Ok(Go::To(Route::Profiles(ProfilePage::Added(machine.add_profile(name)))))
    })
}

pub(crate) fn open_name(machine: &Machine, id: ProfileId) -> Box<dyn Screen> {
    let member = machine.data.member(id).filter(|member| member.has_a_name());
    let keyboard = Keyboard::new("NAME", member.map_or("", |it| it.name()), LONGEST_NAME);
    text_field::screen(keyboard, move |machine, name| {
        if !name.is_empty() {
            machine.data.household().check_name(Some(id), &name)?;
            machine.data.edit_member(id, MemberChange::Name(name));
        }
        Ok(Go::Back)
    })
}

/// The field starts empty, because the old letters would fill it.
pub(crate) fn open_initials(id: ProfileId) -> Box<dyn Screen> {
    let keyboard = Keyboard::new("THREE LETTERS FOR HIGH SCORES", "", INITIALS_LENGTH);
    text_field::screen(keyboard, move |machine, initials| {
        if !initials.is_empty() {
            machine.data.edit_member(id, MemberChange::Initials(initials));
        }
        Ok(Go::Back)
    })
}

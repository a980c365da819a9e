//! The list of all profiles, from which one is added, changed or brought back.

use crate::arcade::formats::{MOST_PROFILES, Member, MemberChange, ProfileId};
use crate::arcade::machine::{Go, Machine, ProfilePage, Route, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::console::{Icon, Row};

#[derive(Clone, Copy)]
enum Item {
    Edit(ProfileId),
    BringBack(ProfileId),
    Add,
}

struct Profiles;

pub(crate) fn open() -> Box<dyn Screen> {
    form::screen("profiles", "PROFILES", Profiles)
}

impl Form for Profiles {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let household = machine.data.household();
        let if_room = |row: Row<Item>, about: &'static str| match household.has_room() {
            true => row.about(about),
            false => {
                row.enabled(false).about(format!("There are {MOST_PROFILES}. Delete one first."))
            }
        };
        let present = |member: &Member| {
            let row = Row::new(Item::Edit(member.id), member.name()).icon(Icon::Pencil);
            let row = row.about("Change the name, the face and more.");
            if member.is_child { row.showing("child") } else { row }
        };
        let deleted = |member: &Member| {
            let row = Row::new(Item::BringBack(member.id), member.name()).icon(Icon::Undo);
            if_room(row.showing("deleted"), "Bring this profile back, with all that it had.")
        };
        let add = Row::new(Item::Add, "NEW PLAYER").icon(Icon::Plus);
        let mut rows: Vec<_> = household.present().map(present).collect();
        rows.push(if_room(add, "Each has their own stars, saves and dailies."));
        rows.extend(household.all().iter().rev().filter(|member| member.is_deleted).map(deleted));
        rows
    }

    fn choose(&mut self, item: Item, _: i32, machine: &mut Machine) -> Go {
        match item {
            Item::Edit(id) => Go::To(Route::Profiles(ProfilePage::Edit(id))),
            Item::Add => Go::To(Route::Profiles(ProfilePage::Add)),
            Item::BringBack(id) => {
                machine.data.edit_member(id, MemberChange::Deleted(false));
                // The rows have moved under the cursor.
                Go::NewPage
            }
        }
    }
}

//! One profile's page: its name and face, its settings for access, and what a child may play.

use crate::arcade::formats::{Member, MemberChange, ProfileId, Setting};
use crate::arcade::machine::{Answer, Go, Machine, ProfilePage, Question, Route, Screen};
use crate::arcade::pages::faces;
use crate::arcade::pages::form::{self, Form, setting_row};
use crate::console::{Color, Font, Frame, Icon, Point, Rect, Row, cursor};

const LAST_ADULT: &str = "One profile must stay a grown-up's.";

#[derive(Clone, Copy)]
enum Item {
    Name,
    Face,
    Initials,
    Child,
    Games,
    Access(Setting),
    Delete,
}

struct ProfileForm(ProfileId);

pub(crate) fn open(id: ProfileId) -> Box<dyn Screen> {
    form::screen("profile", "PROFILE", ProfileForm(id))
}

fn question_of_deleting(member: &Member) -> Question {
    let name = Font::Arcade.fit(member.name(), 96);
    Question {
        accent: Color::Red,
        title: "DELETE THE PROFILE?",
        text: "High scores stay. The list of profiles can bring it back.",
        answers: vec![
            (format!("KEEP {name}"), Answer::Nothing),
            (format!("DELETE {name}"), Answer::DeleteProfile(member.id)),
        ],
    }
}

impl Form for ProfileForm {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let Some(member) = machine.data.member(self.0) else { return Vec::new() };
        let can_be_spared = machine.data.household().can_spare(self.0);
        let if_spared = |row: Row<Item>, about: &'static str| {
            row.enabled(can_be_spared).about(if can_be_spared { about } else { LAST_ADULT })
        };
        let child = Row::new(Item::Child, "A CHILD").icon(Icon::Star);
        let child = child.turning(if member.is_child { "yes" } else { "no" });
        let mut rows = vec![
            Row::new(Item::Name, "NAME").icon(Icon::Pencil).showing(member.name()),
            Row::new(Item::Face, "FACE")
                .icon(Icon::Eye)
                .turning(faces::NAMES[faces::place(member)]),
            Row::new(Item::Initials, "INITIALS")
                .icon(Icon::GoldMedal)
                .showing(member.initials().unwrap_or("ask".to_owned()))
                .about("High scores get these letters."),
            if_spared(
                child,
                "A child sees only the games that you choose, and can change nothing else.",
            ),
        ];
        rows.extend(member.is_child.then(|| {
            Row::new(Item::Games, "GAMES")
                .icon(Icon::Cabinet)
                .showing(member.offered().len().to_string())
                .about("Choose the games and modes in this child's launcher.")
        }));
        let settings = machine.data.settings_of(self.0);
        rows.extend(Setting::ACCESS.map(|it| setting_row(Item::Access(it), it, &settings)));
        let delete = Row::new(Item::Delete, "DELETE").icon(Icon::Bin);
        rows.push(if_spared(delete, "You are asked first, and it can be undone."));
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        let (id, data) = (self.0, &mut machine.data);
        let Some(member) = data.member(id) else { return Go::Back };
        match item {
            Item::Name => return Go::To(Route::Profiles(ProfilePage::Name(id))),
            Item::Initials => return Go::To(Route::Profiles(ProfilePage::Initials(id))),
            Item::Games => return Go::To(Route::Profiles(ProfilePage::Games(id))),
            Item::Delete => return Go::To(Route::Ask(question_of_deleting(member))),
            Item::Face => {
                let face = cursor::wrap(faces::place(member), by, faces::NAMES.len());
                data.edit_member(id, MemberChange::Face(face));
            }
            Item::Child => data.edit_member(id, MemberChange::Child(!member.is_child)),
            Item::Access(setting) => data.turn_access(id, setting, by),
        }
        Go::Stay
    }

    fn decorate(&self, frame: &mut Frame, machine: &Machine, panel: Rect) {
        if let Some(member) = machine.data.member(self.0) {
            let center = Point::new(panel.right() - 59, (panel.y + 2).max(18));
            frame.blit_centered(faces::large(member), center);
        }
    }

    fn is_over(&self, machine: &Machine) -> bool {
        machine.data.member(self.0).is_some_and(|member| member.is_deleted)
    }
}

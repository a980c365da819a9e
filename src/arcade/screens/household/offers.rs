//! The list in which a parent chooses the games and modes of a child's launcher.

use crate::arcade::formats::{MemberChange, ProfileId};
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::console::{GameInfo, Mode, Row};
use crate::games::GAMES;

type Offer = (&'static GameInfo, &'static Mode);

struct Offers(ProfileId);

pub(crate) fn open(id: ProfileId) -> Box<dyn Screen> {
    form::screen("child-games", "A CHILD'S GAMES", Offers(id))
}

impl Offers {
    fn chosen(&self, machine: &Machine) -> Vec<Offer> {
        machine.data.member(self.0).map(|member| member.offered()).unwrap_or_default()
    }
}

impl Form for Offers {
    type Id = Offer;

    fn rows(&self, machine: &Machine) -> Vec<Row<Offer>> {
        let chosen = self.chosen(machine);
        let all = GAMES.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)));
        let rows = all.map(|offer @ (game, mode)| {
            // The longest titles are known by their last word.
            let title = game.title.rsplit(' ').next().filter(|_| game.title.len() > 10);
            let label = format!("{} {}", title.unwrap_or(game.title), mode.title);
            let row = Row::new(offer, label);
            match chosen == [offer] {
                true => row.showing("✓ yes").about("A child needs at least one game."),
                false => row
                    .turning(if chosen.contains(&offer) { "✓ yes" } else { "no" })
                    .about(mode.about),
            }
        });
        rows.collect()
    }

    fn choose(&mut self, offer: Offer, _: i32, machine: &mut Machine) -> Go {
        let chosen = self.chosen(machine);
        if chosen != [offer] {
            let change = MemberChange::Offer(offer.0, offer.1, !chosen.contains(&offer));
            machine.data.edit_member(self.0, change);
        }
        Go::Stay
    }
}

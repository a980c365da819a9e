//! The list in which a parent chooses the games and modes of a child's launcher.

use crate::arcade::formats::{MemberChange, ProfileId};
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::pages::offers::{Offer, offer_row};
use crate::console::Row;
use crate::games::GAMES;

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
        all.map(|offer| offer_row(offer, offer, &chosen)).collect()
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

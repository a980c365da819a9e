//! The list in which a parent chooses the games and modes of a child's launcher.

use crate::arcade::formats::{MemberChange, ProfileId};
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::pages::offers::{Offer, offer_row};
use crate::console::Row;
use crate::games::GAMES;

struct Offers {
    child: ProfileId,
    /// The modes that were on as the list opened come first. They stay in place as they are switched.
    order: Vec<Offer>,
}

pub(crate) fn open(machine: &Machine, child: ProfileId) -> Box<dyn Screen> {
    let all = GAMES.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)));
    let (mut order, chosen): (Vec<_>, _) = (all.collect(), chosen(machine, child));
    order.sort_by_key(|offer| !chosen.contains(offer));
    form::screen("child-games", "A CHILD'S GAMES", Offers { child, order })
}

fn chosen(machine: &Machine, child: ProfileId) -> Vec<Offer> {
    machine.data.member(child).map(|member| member.offered()).unwrap_or_default()
}

impl Form for Offers {
    type Id = Offer;

    fn rows(&self, machine: &Machine) -> Vec<Row<Offer>> {
        let chosen = chosen(machine, self.child);
        self.order.iter().map(|&offer| offer_row(offer, offer, &chosen)).collect()
    }

    fn choose(&mut self, offer: Offer, _: i32, machine: &mut Machine) -> Go {
        let chosen = chosen(machine, self.child);
        if chosen == [offer] {
            machine.warn("Switch another game on first.".to_owned());
        } else {
            let change = MemberChange::Offer(offer.0, offer.1, !chosen.contains(&offer));
            machine.data.edit_member(self.child, change);
        }
        Go::Stay
    }
}

//! Lists of modes that are switched on and off: a cabinet's, an event's and a child's.

use crate::arcade::formats::Settings;
use crate::console::{GameInfo, Mode, Row};
use crate::games::GAMES;

pub(crate) type Offer = (&'static GameInfo, &'static Mode);

/// Yields every mode that a kiosk can offer.
pub(crate) fn possible() -> impl Iterator<Item = Offer> {
    GAMES.iter().flat_map(|&game| game.ranked_modes().map(move |mode| (game, mode)))
}

pub(crate) fn offered(settings: &Settings) -> Vec<Offer> {
    possible().filter(|(game, mode)| settings.offer(game).contains(mode)).collect()
}

/// Returns the list with one mode switched on or off, unless that would leave none.
pub(crate) fn toggled(chosen: &[Offer], offer: Offer) -> Vec<Offer> {
    let after: Vec<_> = possible().filter(|it| chosen.contains(it) != (*it == offer)).collect();
    if after.is_empty() { chosen.to_vec() } else { after }
}

/// Returns a row that switches a mode on and off. The last one that is on must stay so.
pub(crate) fn offer_row<Id>(id: Id, offer @ (game, mode): Offer, chosen: &[Offer]) -> Row<Id> {
    // The longest titles are known by their last word.
    let title = game.title.rsplit(' ').next().filter(|_| game.title.len() > 10);
    let row = Row::new(id, format!("{} {}", title.unwrap_or(game.title), mode.title));
    match chosen == [offer] {
        true => row.showing("✓ yes").about("At least one game stays on."),
        false => {
            row.turning(if chosen.contains(&offer) { "✓ yes" } else { "no" }).about(mode.about)
        }
    }
}

//! The games, a folder each.

mod bananas;
mod colorsort;
mod hexaflare;
mod pinstrike;
pub(crate) mod rockfall;

/// The manual's example, built here so that it stays true.
#[cfg(test)]
#[path = "../../docs/sixth-game.rs"]
mod sixth_game;

use crate::console::{GameInfo, InputError, quoted};

/// The launcher shows the games in this order.
pub(crate) static GAMES: &[&GameInfo] =
    &[&rockfall::INFO, &bananas::INFO, &colorsort::INFO, &hexaflare::INFO, &pinstrike::INFO];

pub(crate) fn find(id: &str) -> Result<&'static GameInfo, InputError> {
    GAMES.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<_> = GAMES.iter().map(|game| game.id).collect();
        InputError::new(format!("no game {}; there are {}", quoted(id), ids.join(", ")))
    })
}

#[cfg(test)]
mod tests;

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

use crate::console::{Cartridge, InputError, quoted};

/// The first day on which the daily challenges draw on the expedition and the hundred levels.
const MONDAY_28_DECEMBER_2026: u16 = 20_815;

/// In the launcher's order.
#[rustfmt::skip]
pub(crate) static GAMES: &[Cartridge] = &[
    Cartridge::of::<rockfall::RockFall>(),
    Cartridge::of::<bananas::Bananas>(),
    Cartridge::of::<colorsort::ColorSorting>(),
    Cartridge::of::<hexaflare::Hexaflare>(),
    Cartridge::of::<pinstrike::Pinstrike>(),
];

/// The game with this id or alias.
pub(crate) fn find(name: &str) -> Result<&'static Cartridge, InputError> {
    let is_called = |game: &&Cartridge| {
        game.info.aliases.iter().chain([&game.info.id]).any(|own| own.eq_ignore_ascii_case(name))
    };
    GAMES.iter().find(is_called).ok_or_else(|| {
        let ids: Vec<_> = GAMES.iter().map(|game| game.info.id).collect();
        InputError::new(format!("no game {}; there are {}", quoted(name), ids.join(", ")))
    })
}

#[cfg(test)]
mod tests;

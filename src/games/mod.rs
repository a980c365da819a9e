//! The games, a folder each.
use crate::console::Cartridge;

/// In the launcher's order.
#[rustfmt::skip]
pub(crate) static GAMES: &[Cartridge] = &[
];
mod rockfall;

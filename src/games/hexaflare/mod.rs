//! Hexaflare: drop four-cell pieces into a hexagonal star, and complete its rings.

mod bot;
mod cells;
mod corona;
mod hex;
mod pictures;
mod pieces;
mod play;
mod rules;
mod screen;
mod show;
mod star;

pub(super) use play::Hexaflare;

use crate::console::{Color, GameInfo, OptionSpec, Role, Score, Sheet, Values, score, sheet};

static LOGO: Sheet = sheet!("hexaflare/logo.png");
static TUNE: Score = score!("hexaflare/tune");

static INFO: GameInfo = GameInfo {
    id: "hexaflare",
    aliases: &[],
    title: "Hexaflare",
    tagline: "Fill the rings before the star bursts.",
    accent: Color::Magenta,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    card: pictures::card,
    help: pictures::HELP,
    tune: &TUNE,
    options: OPTIONS,
    endless: &[],
    timed: true,
    seeded: true,
    takes_file: false,
    puzzles: None,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "mode",
        label: "MODE",
        about: "Original has no previews, hold or pulse. Giant has a solid heart to build around.",
        values: Values::Words(&["arcade", "original", "giant"]),
        default: "arcade",
        role: Role::Table,
    },
    OptionSpec {
        key: "level",
        label: "FIRST LEVEL",
        about: "Higher levels burn fuel faster, and score more.",
        values: Values::Numbers(1, 12),
        default: "1",
        role: Role::Rule,
    },
    OptionSpec {
        key: "rings",
        label: "RINGS",
        about: "The size of the star, with the four rings in which you aim.",
        values: Values::Numbers(7, 12),
        default: "12",
        role: Role::Rule,
    },
];

#[cfg(test)]
mod tests;

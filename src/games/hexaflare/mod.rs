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

use crate::console::{
    Color, GameInfo, Manner, OptionSpec, Role, Sheet, Sound, Values, WEEKDAY, sheet, sound,
};

static LOGO: Sheet = sheet!("hexaflare/logo.png");
static TUNE: Sound = sound!("hexaflare/tune");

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
    manner: Manner::ACTION,
    levels: None,
    level_files: None,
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
    WEEKDAY,
];

#[cfg(test)]
mod tests;

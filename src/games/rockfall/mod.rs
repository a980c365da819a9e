//! Rock Fall: dig through a cave, collect enough diamonds and reach the exit.

mod browser;
pub(crate) mod cave;
mod demo;
mod digger;
pub(crate) mod files;
mod moves;
mod pictures;
mod play;
mod rules;
mod scene;
mod screen;
mod sounds;
mod steering;
mod tiles;

use std::sync::Arc;

pub(crate) use play::RockFall;

use crate::console::{
    Color, GameInfo, LevelFiles, Manner, OptionSpec, Options, Role, Sheet, Values, sheet,
};
use files::{BASIC, CLASSIC, CaveFile};

static LOGO: Sheet = sheet!("rockfall/logo.png");

static INFO: GameInfo = GameInfo {
    id: "rockfall",
    aliases: &["boulder-dash"],
    title: "Rock Fall",
    tagline: "Dig for diamonds. Mind your head.",
    accent: Color::Clay,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    card: pictures::card,
    help: pictures::HELP,
    tune: &sounds::TUNE,
    options: OPTIONS,
    endless: &[],
    manner: Manner::ACTION,
    seeded: false,
    level_files: Some(LevelFiles {
        title: "CAVE FILES",
        about: "Drop a BDCFF or text file on the window, or put it in the data folder's caves/.",
        folder: "caves",
        max_bytes: files::MAX_FILE_BYTES,
    }),
    puzzles: None,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "rules",
        label: "RULES",
        about: "Basic has ten caves of rocks and diamonds. Classic has twenty, with creatures.",
        values: Values::Words(&["basic", "classic"]),
        default: "basic",
        role: Role::Table,
    },
    OptionSpec {
        key: "cave",
        label: "FIRST CAVE",
        about: "The cave to start in.",
        values: Values::Count(1000, |options| built_in(options).caves.len() as u32),
        default: "1",
        role: Role::Rule,
    },
    OptionSpec {
        key: "level",
        label: "LEVEL",
        about: "Classic caves only: higher levels are faster and give less time.",
        values: Values::Numbers(1, cave::LEVELS as u32),
        default: "1",
        role: Role::Rule,
    },
    OptionSpec {
        key: "speed",
        label: "STEP LENGTH",
        about: "Sixtieths of a second for each step: lower is faster. Classic caves scale with it.",
        values: Values::Numbers(1, 30),
        default: "8",
        role: Role::Rule,
    },
    OptionSpec {
        key: "lives",
        label: "LIVES",
        about: "Auto is one life in basic caves. Classic caves bring their own number.",
        values: Values::AutoOr(1, 99),
        default: Values::AUTO,
        role: Role::Rule,
    },
];

fn built_in(options: &Options) -> &'static Arc<CaveFile> {
    options.pick("rules", [&BASIC, &CLASSIC])
}

#[cfg(test)]
mod tests;

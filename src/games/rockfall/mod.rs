//! Rock Fall: dig through a cave, collect enough diamonds and reach the exit.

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
mod sets;
mod sounds;
mod steering;
mod tiles;

use std::sync::Arc;

pub(crate) use play::RockFall;

use crate::console::{
    Color, GameInfo, InputError, LevelFiles, Manner, OptionSpec, Options, Role, Setup, Sheet,
    Values, sheet,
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
    levels: Some(sets::LEVELS),
    level_files: Some(LevelFiles {
        title: "CAVE FILES",
        about: "BDCFF and text files, by themselves or in folders and zips, go in",
        folder: "caves",
        max_bytes: files::MAX_FILE_BYTES,
    }),
    puzzles: None,
    duel: None,
    first_mode: None,
    daily_mode: None,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "rules",
        label: "RULES",
        about: "Ten basic caves, or twenty with creatures.",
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
        about: "Classic caves only: higher levels are faster and give less time. Each is ranked.",
        values: Values::Numbers(1, cave::LEVELS as u32),
        default: "1",
        role: Role::Tier(|options| options.pick("rules", [false, true])),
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

/// The user's, or else the game's own.
fn cave_file(setup: &Setup) -> Result<Arc<CaveFile>, InputError> {
    match &setup.file {
        Some(bytes) => CaveFile::read(bytes).map(Arc::new),
        None => Ok(Arc::clone(built_in(&setup.options))),
    }
}

fn built_in(options: &Options) -> &'static Arc<CaveFile> {
    options.pick("rules", [&BASIC, &CLASSIC])
}

#[cfg(test)]
mod tests;

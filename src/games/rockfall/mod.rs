//! Rock Fall: dig through a cave, collect enough diamonds and reach the exit.

pub(crate) mod cave;
mod dealer;
mod demo;
mod digger;
mod editor;
pub(crate) mod files;
mod finale;
mod legend;
pub(crate) mod maker;
mod moves;
mod pictures;
mod play;
mod rules;
mod scene;
mod screen;
mod sets;
pub(crate) mod solver;
mod sounds;
mod status;
mod steering;
mod supply;
mod tiles;

use std::sync::Arc;

pub(crate) use play::RockFall;

use crate::console::{
    Color, GameInfo, InputError, LevelFiles, Manner, OptionSpec, Options, Role, Setup, Sheet,
    Soundtrack, Values, WEEKDAY, sheet, soundtrack,
};
use cave::Edition;
use files::{BASIC, CLASSIC, CaveFile, DEEP, Lives};

static LOGO: Sheet = sheet!("rockfall/logo.png");
static MUSIC: Soundtrack = soundtrack!("rockfall");

static INFO: GameInfo = GameInfo {
    id: "rockfall",
    aliases: &["boulder-dash"],
    title: "Rock Fall",
    tagline: "Dig for diamonds. Mind your head.",
    accent: Color::Clay,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    options: OPTIONS,
    modes: &[
        ("basic", "Ten small caves, in which nothing rolls."),
        ("classic", "Twenty caves, with fireflies and magic walls."),
        ("deep", "Twenty dense caves, for those who know the rest."),
        ("endless", "New caves, harder and harder, without end."),
    ],
    endless: &[],
    manner: Manner::ACTION,
    levels: Some(sets::LEVELS),
    level_files: Some(LevelFiles {
        title: "CAVE FILES",
        about: "BDCFF and text files, by themselves or in folders and zips, go in",
        folder: "caves",
        max_bytes: files::MAX_FILE_BYTES,
        content_key: sets::content_key_of_opening,
        workshop: Some(editor::WORKSHOP),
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
        about: "Ten basic caves, twenty classic, twenty deep ones for experts, or new ones without end.",
        values: Values::Words(&["basic", "classic", "deep", "endless"]),
        default: "basic",
        role: Role::Table,
    },
    OptionSpec {
        key: "cave",
        label: "FIRST CAVE",
        about: "The cave to start in.",
        values: Values::Count(1000, |options| {
            built_in(options).map_or(99, |file| file.caves.len() as u32)
        }),
        default: "1",
        role: Role::Rule,
    },
    OptionSpec {
        key: "level",
        label: "LEVEL",
        about: "In classic and deep caves, higher levels are faster and harder. Each is ranked.",
        values: Values::Numbers(1, cave::LEVELS as u32),
        default: "1",
        role: Role::Tier(|options| options.pick("rules", [false, true, true, false])),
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
        values: Values::AutoOr(1, Lives::LIMIT),
        default: Values::AUTO,
        role: Role::Rule,
    },
    WEEKDAY,
];

/// The user's, or else the game's own. `None` where the caves are made as they are needed.
fn cave_file(setup: &Setup, edition: Edition) -> Result<Option<Arc<CaveFile>>, InputError> {
    match &setup.file {
        Some(bytes) => Ok(Some(Arc::new(CaveFile::read_as(bytes, edition)?))),
        None => Ok(built_in(&setup.options).map(Arc::clone)),
    }
}

fn built_in(options: &Options) -> Option<&'static Arc<CaveFile>> {
    let file = options.pick("rules", [Some(&BASIC), Some(&CLASSIC), Some(&DEEP), None]);
    file.filter(|_| options.weekday().is_none()).map(|file| &**file)
}

#[cfg(test)]
mod tests;

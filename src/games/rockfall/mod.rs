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

pub(super) use play::RockFall;

use crate::console::{
    Color, GameInfo, InputError, LevelFiles, Mode, OptionKind, OptionSpec, Options, PlayFlags,
    Setup, Sheet, Soundtrack, Values, sheet, soundtrack,
};
use cave::Edition;
use files::{BASIC, CLASSIC, CaveFile, DEEP, Lives};

static LOGO: Sheet = sheet!("rockfall/logo.png");
static MUSIC: Soundtrack = soundtrack!("rockfall");

pub(super) static INFO: GameInfo = GameInfo {
    id: "rockfall",
    title: "Rock Fall",
    tagline: "Dig for diamonds. Mind your head.",
    accent: Color::Clay,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    mode_key: "rules",
    modes: &MODES,
    flags: PlayFlags::ACTION,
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
};

static MODES: [Mode; 4] = [
    Mode {
        id: "basic",
        title: "BASIC",
        about: "Ten small caves, in which nothing rolls.",
        options: &[first_cave(10), SPEED, LIVES],
        has_levels: true,
        takes_file: true,
        is_default: true,
        is_daily: true,
        ..Mode::of::<RockFall>(&Caves::Basic)
    },
    Mode {
        id: "classic",
        title: "CLASSIC",
        about: "Twenty caves, with fireflies and magic walls.",
        options: &[first_cave(20), LEVEL, SPEED, LIVES],
        has_levels: true,
        takes_file: true,
        ..Mode::of::<RockFall>(&Caves::Classic)
    },
    Mode {
        id: "deep",
        title: "DEEP",
        about: "Twenty dense caves, for those who know the rest.",
        options: &[first_cave(20), LEVEL, SPEED, LIVES],
        has_levels: true,
        takes_file: true,
        ..Mode::of::<RockFall>(&Caves::Deep)
    },
    Mode {
        id: "endless",
        title: "ENDLESS",
        about: "New caves, harder and harder, without end.",
        options: &[first_cave(99), SPEED, LIVES],
        ..Mode::of::<RockFall>(&Caves::Made)
    },
];

const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: "LEVEL",
    about: "Higher levels are faster and harder. Each is ranked.",
    values: Values::Numbers(1, cave::LEVELS as u32),
    default: "1",
    kind: OptionKind::Tier,
};

const SPEED: OptionSpec = OptionSpec {
    key: "speed",
    label: "STEP LENGTH",
    about: "Sixtieths of a second for each step: lower is faster. Classic caves scale with it.",
    values: Values::Numbers(1, 30),
    default: "8",
    kind: OptionKind::Rule,
};

const LIVES: OptionSpec = OptionSpec {
    key: "lives",
    label: "LIVES",
    about: "Auto is one life in basic caves. Classic caves bring their own number.",
    values: Values::AutoOr(1, Lives::LIMIT),
    default: Values::AUTO,
    kind: OptionKind::Rule,
};

const fn first_cave(offered: u32) -> OptionSpec {
    OptionSpec {
        key: "cave",
        label: "FIRST CAVE",
        about: "The cave to start in.",
        values: Values::Count { most: 1000, offered },
        default: "1",
        kind: OptionKind::Rule,
    }
}

/// Which caves a mode plays.
#[derive(Clone, Copy)]
enum Caves {
    Basic,
    Classic,
    Deep,
    Made,
}

/// The user's, or else the game's own. `None` where the caves are made as they are needed.
fn cave_file(setup: &Setup, edition: Edition) -> Result<Option<Arc<CaveFile>>, InputError> {
    match &setup.file {
        Some(bytes) => Ok(Some(Arc::new(CaveFile::read_as(bytes, edition)?))),
        None => Ok(built_in(&setup.options).map(Arc::clone)),
    }
}

fn built_in(options: &Options) -> Option<&'static Arc<CaveFile>> {
    let file = match options.variant() {
        Caves::Basic => Some(&BASIC),
        Caves::Classic => Some(&CLASSIC),
        Caves::Deep => Some(&DEEP),
        Caves::Made => None,
    };
    file.filter(|_| options.weekday().is_none()).map(|file| &**file)
}

#[cfg(test)]
mod tests;

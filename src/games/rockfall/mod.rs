//! Rock Fall: dig through a cave, collect enough diamonds and reach the exit.

mod deal;
mod editor;
mod medals;
mod play;
mod rules;
mod view;

pub(crate) use deal::{CaveMaker, Solver};
pub(super) use play::RockFall;
pub(crate) use rules::{
    Cave, CaveDef, CaveFile, CaveOutcome, CaveRoute, MAX_FILE_BYTES, Reader, StepInput, code,
    map_rows,
};
#[cfg(test)]
pub(crate) use {rules::Element, tests::slow_cave};

use crate::console::{
    Color, GameInfo, LevelCodes, LevelFiles, Matchup, Mode, OptionKind, OptionSpec, PlayFlags,
    Point, Seat, Sheet, Soundtrack, Task, Values, sheet, soundtrack,
};
use deal::{UserCaves, climb};
use rules::{LEVELS, Lives, Variant};
use view::screen::Zoom;
use view::{finale, levels, pictures};

static LOGO: Sheet = sheet!("rockfall/logo.png");
static MUSIC: Soundtrack = soundtrack!("rockfall");

pub(crate) const CAVE_FILES: LevelFiles = LevelFiles {
    title: "CAVE FILES",
    about: "BDCFF, .gds and text files, by themselves or in folders and zips, go in",
    folder: "caves",
    extensions: &["bd", "bdcff", "gds", "txt"],
    import: rules::import,
    read: |file| Task::new(async move { UserCaves::of(&file).await.map(drop) }),
    read_for_save: |file, version| Task::new(UserCaves::read_for_save(file, version)),
    codes: Some(LevelCodes { find: code::find, read: code::read }),
    max_bytes: MAX_FILE_BYTES,
    content_key: levels::content_key_of_opening,
    editor: Some(editor::info(&medals::ARCHITECT)),
};

pub(super) static INFO: GameInfo = GameInfo {
    id: "rockfall",
    title: "Rock Fall",
    tagline: "Dig for diamonds. Mind your head.",
    accent: Color::Clay,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    card_focus: Point::new(64, 52),
    help: pictures::HELP,
    music: &MUSIC,
    mode_key: "rules",
    modes: &MODES,
    medals: medals::MEDALS,
    flags: PlayFlags::ACTION,
    levels: Some(levels::PICKER),
    level_files: Some(CAVE_FILES),
    puzzles: None,
    picture_menus: None,
};

static MODES: [Mode; 7] = [
    Mode {
        id: "basic",
        title: "BASIC",
        about: "Ten small caves, in which nothing rolls.",
        options: &[first_cave(10), SPEED, LIVES, VIEW],
        has_levels: true,
        takes_file: true,
        is_daily: true,
        ..Mode::of::<RockFall>(&Variant::Basic)
    },
    Mode {
        id: "classic",
        title: "CLASSIC",
        about: "Twenty caves, with fireflies and magic walls.",
        options: &[first_cave(20), LEVEL, SPEED, LIVES, VIEW],
        has_levels: true,
        takes_file: true,
        ..Mode::of::<RockFall>(&Variant::Classic)
    },
    Mode {
        id: "deep",
        title: "DEEP",
        about: "Twenty dense caves, for those who know the rest.",
        options: &[first_cave(20), LEVEL, SPEED, LIVES, VIEW],
        has_levels: true,
        takes_file: true,
        ..Mode::of::<RockFall>(&Variant::Deep)
    },
    Mode {
        id: "endless",
        title: "ENDLESS",
        about: "New caves, harder and harder, without end.",
        options: &[first_cave(99), SPEED, LIVES, VIEW],
        ..Mode::of::<RockFall>(&Variant::Endless)
    },
    Mode {
        id: "duo",
        title: "DUO",
        about: "Twenty caves for two diggers who help each other.",
        matchup: Matchup::Team,
        options: &[first_cave(levels::DUO_CAVES), SPEED],
        has_levels: true,
        takes_file: true,
        ..Mode::of::<RockFall>(&Variant::Duo)
    },
    Mode {
        id: "arcade",
        title: "ARCADE",
        about: "All fifty caves, on three lives.",
        options: &[first_cave(climb::LENGTH), SPEED, LIVES, VIEW],
        has_levels: true,
        ..Mode::of::<RockFall>(&Variant::Arcade)
    },
    Mode {
        id: "campaign",
        title: "CAMPAIGN",
        about: "Fifty caves, with as many tries as you like.",
        options: &[first_cave(climb::LENGTH), SPEED, VIEW],
        is_ranked: false,
        stand_in: Some("arcade"),
        has_levels: true,
        is_default: true,
        ..Mode::of::<RockFall>(&Variant::Campaign)
    },
];

const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: "LEVEL",
    about: "Higher levels are faster and harder. Each is ranked.",
    values: Values::Numbers(1, LEVELS as u32),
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
    about: "Auto is one life in basic, and three in the other modes. A file brings its own.",
    values: Values::AutoOr(1, Lives::LIMIT),
    default: Values::AUTO,
    kind: OptionKind::Rule,
};

const VIEW: OptionSpec = OptionSpec {
    key: "view",
    label: "VIEW",
    about: "Whole shows all of a cave of up to 45x29 cells at once. Close follows the digger.",
    values: Values::Words(Zoom::WORDS),
    default: "close",
    kind: OptionKind::Habit(Seat::One),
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

#[cfg(test)]
mod tests;

//! Color Sorting: pour colours between bottles until each is empty or full of one colour.

mod answer;
mod deal;
mod medals;
mod play;
mod rules;
mod view;

pub(super) use play::ColorSorting;

use crate::console::{
    Color, GameInfo, Mode, OptionKind, OptionSpec, Options, PlayFlags, Point, Puzzles, Sheet,
    Soundtrack, Values, sheet, soundtrack,
};
use deal::{FillLevels, Generator};
use rules::{HEIGHTS, MAX_COLORS, PourRule, USUAL_HEIGHT, Variant, levels, pour_rule};
use view::{finale, pictures};

static LOGO: Sheet = sheet!("colorsort/logo.png");
static MUSIC: Soundtrack = soundtrack!("colorsort");

pub(super) static INFO: GameInfo = GameInfo {
    id: "colorsort",
    title: "Color Sorting",
    tagline: "Pour until every bottle is pure.",
    accent: Color::Purple,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    card_focus: Point::new(38, 56),
    help: pictures::HELP,
    music: &MUSIC,
    mode_key: "mode",
    modes: &MODES,
    medals: medals::MEDALS,
    flags: PlayFlags::PUZZLE,
    levels: Some(view::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve: answer::solve, is_whole: answer::is_whole }),
    picture_menus: None,
};

static MODES: [Mode; 4] = [
    Mode {
        id: "single",
        title: "SINGLE",
        about: "One puzzle after another, of any size.",
        options: &[COLORS, HEIGHT, UNDOS, POUR, PALETTE],
        is_ranked: false,
        takes_puzzle: true,
        ..Mode::of::<ColorSorting>(&Variant::Single)
    },
    Mode {
        id: "journey",
        title: "JOURNEY",
        about: "From 3 colours to 14, with every pour counted.",
        score_to_beat: 3000,
        options: &[UNDOS, POUR, PALETTE],
        ..Mode::of::<ColorSorting>(&Variant::Journey)
    },
    Mode {
        id: "levels",
        title: "LEVELS",
        about: "A hundred puzzles, from easy to fiendish.",
        options: &[LEVEL, UNDOS, PALETTE],
        is_ranked: false,
        has_levels: true,
        is_default: true,
        is_daily: true,
        ..Mode::of::<ColorSorting>(&Variant::Levels)
    },
    Mode {
        id: "copy",
        title: "COPY",
        about: "Enter a level from a phone game, and solve it.",
        options: &[UNDOS, PALETTE],
        is_ranked: false,
        takes_puzzle: true,
        ..Mode::of::<ColorSorting>(&Variant::Copy)
    },
];

const COLORS: OptionSpec = OptionSpec {
    key: "colors",
    label: "COLOURS",
    about: "The size of a single puzzle.",
    values: Values::Numbers(2, MAX_COLORS as u32),
    default: "4",
    kind: OptionKind::Rule,
};

const HEIGHT: OptionSpec = OptionSpec {
    key: "height",
    label: "HEIGHT",
    about: "How many layers a bottle holds. Auto is four, or what a typed level needs.",
    values: Values::AutoOr(*HEIGHTS.start(), *HEIGHTS.end()),
    default: Values::AUTO,
    kind: OptionKind::Rule,
};

const UNDOS: OptionSpec = OptionSpec {
    key: "undos",
    label: "UNDOS",
    about: "How many pours of a puzzle can be taken back.",
    values: Values::Words(&["unlimited", "10", "7", "5", "3", "1", "0"]),
    default: "unlimited",
    kind: OptionKind::Rule,
};

const POUR: OptionSpec = OptionSpec {
    key: "pour",
    label: "POUR",
    about: "Whole needs room for all of the top colour. Partial pours as much as fits.",
    values: Values::Words(&PourRule::WORDS),
    default: "whole",
    kind: OptionKind::Rule,
};

const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: "FIRST LEVEL",
    about: "Of the hundred levels.",
    values: Values::Numbers(1, levels::COUNT),
    default: "1",
    kind: OptionKind::Comfort,
};

const PALETTE: OptionSpec = OptionSpec {
    key: "palette",
    label: "PALETTE",
    about: "Distinct is made for colour blindness. Vivid has plain red, blue and yellow.",
    values: Values::Words(&["distinct", "vivid"]),
    default: "distinct",
    kind: OptionKind::Comfort,
};

fn deal(options: &Options, seed: u64, index: u64) -> String {
    let (puzzle, _) = match options.variant::<Variant>() {
        Variant::Levels => {
            levels::level(options.number("level") + (index % u64::from(levels::COUNT)) as u32)
        }
        _ => Generator::new(
            FillLevels::usual(
                options.number("colors"),
                options.number_if_any("height").unwrap_or(USUAL_HEIGHT),
            ),
            pour_rule(options),
            seed,
            index,
        )
        .finish(),
    };
    puzzle.to_string()
}

#[cfg(test)]
mod tests;

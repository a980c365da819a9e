//! Color Sorting: pour colours between bottles until each is empty or full of one colour.

mod adviser;
mod copier;
mod dealer;
mod draft;
mod finale;
mod glass;
mod greed;
mod layout;
mod levels;
mod pictures;
mod play;
mod puzzle;
mod rules;
mod screen;
mod shelf;
mod solver;
mod stage;
mod supply;

pub(super) use play::ColorSorting;

use super::MONDAY_28_DECEMBER_2026;
use crate::console::{
    Color, GameInfo, InputError, Manner, OptionSpec, Options, Puzzles, Role, Sheet, Solution,
    Soundtrack, Values, WEEKDAY, sheet, soundtrack,
};
use dealer::{Dealer, Shape};
use puzzle::Puzzle;
use rules::pour_rule;
use solver::{MAX_STATES, Search, Verdict};

static LOGO: Sheet = sheet!("colorsort/logo.png");
static MUSIC: Soundtrack = soundtrack!("colorsort");

static INFO: GameInfo = GameInfo {
    id: "colorsort",
    aliases: &[],
    title: "Color Sorting",
    tagline: "Pour until every bottle is pure.",
    accent: Color::Purple,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    options: OPTIONS,
    modes: &[
        ("single", "One puzzle after another, of any size."),
        ("journey", "From 3 colours to 14, with every pour counted."),
        ("levels", "A hundred puzzles, from easy to fiendish."),
        ("copy", "Enter a level from a phone game, and solve it."),
    ],
    endless: &["single", "levels", "copy"],
    manner: Manner::PUZZLE,
    levels: Some(levels::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, unsolvable: "unsolvable" }),
    duel: None,
    first_mode: Some("levels"),
    daily_mode: Some(("levels", MONDAY_28_DECEMBER_2026)),
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "mode",
        label: "MODE",
        about: "Play 100 levels, single deals or a ranked journey, or copy a level from a phone.",
        values: Values::Words(&["single", "journey", "levels", "copy"]),
        default: "single",
        role: Role::Table,
    },
    OptionSpec {
        key: "colors",
        label: "COLOURS",
        about: "The size of a single puzzle.",
        values: Values::Numbers(2, shelf::MAX_COLORS as u32),
        default: "4",
        role: Role::Rule,
    },
    OptionSpec {
        key: "undos",
        label: "UNDOS",
        about: "How many pours of a puzzle can be taken back.",
        values: Values::Words(&["unlimited", "10", "7", "5", "3", "1", "0"]),
        default: "unlimited",
        role: Role::Rule,
    },
    OptionSpec {
        key: "pour",
        label: "POUR",
        about: "Whole needs room for all of the top colour. Partial pours as much as fits.",
        values: Values::Words(&["whole", "partial"]),
        default: "whole",
        role: Role::Rule,
    },
    OptionSpec {
        key: "level",
        label: "FIRST LEVEL",
        about: "Of the hundred levels.",
        values: Values::Numbers(1, levels::COUNT),
        default: "1",
        role: Role::Comfort,
    },
    OptionSpec {
        key: "palette",
        label: "PALETTE",
        about: "Distinct is made for colour blindness. Vivid has plain red, blue and yellow.",
        values: Values::Words(&["distinct", "vivid"]),
        default: "distinct",
        role: Role::Comfort,
    },
    WEEKDAY,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mode {
    Single,
    Journey,
    Levels,
    Copy,
}

impl Mode {
    fn of(options: &Options) -> Self {
        options.pick("mode", [Self::Single, Self::Journey, Self::Levels, Self::Copy])
    }
}

fn palette(options: &Options) -> &'static glass::Palette {
    options.pick("palette", [&glass::DISTINCT, &glass::VIVID])
}

fn deal(options: &Options, seed: u64, index: u64) -> String {
    let (puzzle, _) = match Mode::of(options) {
        Mode::Levels => {
            levels::level(options.number("level") + (index % u64::from(levels::COUNT)) as u32)
        }
        _ => Dealer::new(Shape::usual(options.number("colors")), pour_rule(options), seed, index)
            .finish(),
    };
    puzzle.to_string()
}

fn solve(options: &Options, text: &str) -> Result<Solution, InputError> {
    let puzzle: Puzzle = text.parse()?;
    let (solvable, pours) = match Search::new(puzzle.shelf, pour_rule(options), MAX_STATES).finish()
    {
        Verdict::Solved(pours) => (Some(true), pours),
        Verdict::Unsolvable => (Some(false), Vec::new()),
        Verdict::GaveUp => (None, Vec::new()),
    };
    Ok(Solution {
        puzzle: puzzle.to_string(),
        solvable,
        moves: pours.iter().map(|pour| pour.to_string().into()).collect(),
    })
}

#[cfg(test)]
mod tests;

//! Pinstrike: a bowling puzzle in which each pin flies the way that it stands.

mod adviser;
mod alley;
mod board;
mod commands;
mod counting;
mod dealer;
mod finale;
mod loss;
mod pictures;
mod plates;
mod play;
mod puzzle;
mod rules;
mod score_sheet;
mod screen;
mod shot;
mod solver;
mod supply;
mod walkthrough;

pub(super) use play::Pinstrike;

use crate::console::{
    Color, GameInfo, InputError, Mode, OptionKind, OptionSpec, Options, PlayFlags, Puzzles, Sheet,
    Solution, Soundtrack, Values, sheet, soundtrack,
};
use puzzle::{Difficulty, Puzzle};
use solver::Search;

static LOGO: Sheet = sheet!("pinstrike/logo.png");
static MUSIC: Soundtrack = soundtrack!("pinstrike");

pub(super) static INFO: GameInfo = GameInfo {
    id: "pinstrike",
    title: "Pinstrike",
    tagline: "Every pin knows which way to fly.",
    accent: Color::Grey,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    mode_key: "difficulty",
    modes: &MODES,
    flags: PlayFlags::PUZZLE,
    levels: Some(counting::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, unsolvable: "unsolvable" }),
};

static MODES: [Mode; 6] = [
    Mode {
        id: "easiest",
        title: "EASIEST",
        about: "Pins fly the way they point. No reading needed.",
        options: &[VOICE, LEVEL],
        takes_puzzle: true,
        is_default: true,
        is_daily: true,
        ..Mode::of::<Pinstrike>(&Difficulty::Easiest)
    },
    Mode {
        id: "easy",
        title: "EASY",
        about: "Two pins on one spot knock each other out.",
        options: &[VOICE, LEVEL],
        takes_puzzle: true,
        ..Mode::of::<Pinstrike>(&Difficulty::Easy)
    },
    Mode {
        id: "medium",
        title: "MEDIUM",
        about: "A wider board, where pins fly on the slant.",
        options: &[VOICE, LEVEL],
        takes_puzzle: true,
        ..Mode::of::<Pinstrike>(&Difficulty::Medium)
    },
    Mode {
        id: "hard",
        title: "HARD",
        about: "A ball with the right number clears a cell.",
        options: &[VOICE, LEVEL],
        takes_puzzle: true,
        ..Mode::of::<Pinstrike>(&Difficulty::Hard)
    },
    Mode {
        id: "hardest",
        title: "HARDEST",
        about: "The widest board. A low number moves nothing.",
        options: &[VOICE, LEVEL],
        takes_puzzle: true,
        ..Mode::of::<Pinstrike>(&Difficulty::Hardest)
    },
    Mode {
        id: "counting",
        title: "COUNTING",
        about: "For small children: count the pins aloud.",
        options: &[VOICE, LEVEL],
        takes_puzzle: true,
        has_levels: true,
        ..Mode::of::<Pinstrike>(&Difficulty::Counting)
    },
];

const VOICE: OptionSpec = OptionSpec {
    key: "voice",
    label: "VOICE",
    about: "Counts the pins, or says the way that each flies. Without it, they fly faster.",
    values: Values::Words(&["on", "off"]),
    default: "on",
    kind: OptionKind::Comfort,
};

const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: "FIRST RACK",
    about: "A match ends after the tenth. In counting, each has more to count.",
    values: Values::Numbers(1, rules::MATCH_LENGTH),
    default: "1",
    kind: OptionKind::Rule,
};

fn deal(options: &Options, seed: u64, index: u64) -> String {
    let rack = options.number("level") + (index % u64::from(rules::MATCH_LENGTH)) as u32;
    dealer::deal(options.variant::<Difficulty>(), rack, seed, index).0.to_string()
}

fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    let puzzle: Puzzle = text.parse()?;
    let lanes = Search::new(&puzzle, puzzle.board, 0).finish();
    let moves = lanes.iter().flatten().map(|lane| (lane + 1).into()).collect();
    Ok(Solution { puzzle: puzzle.to_string(), solvable: Some(lanes.is_some()), moves })
}

#[cfg(test)]
mod tests;

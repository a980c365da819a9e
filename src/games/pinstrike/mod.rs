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
    Color, GameInfo, InputError, Manner, OptionSpec, Options, Puzzles, Role, Sheet, Solution,
    Soundtrack, Values, WEEKDAY, sheet, soundtrack,
};
use puzzle::{Difficulty, Puzzle};
use solver::Search;

static LOGO: Sheet = sheet!("pinstrike/logo.png");
static MUSIC: Soundtrack = soundtrack!("pinstrike");

static INFO: GameInfo = GameInfo {
    id: "pinstrike",
    aliases: &[],
    title: "Pinstrike",
    tagline: "Every pin knows which way to fly.",
    accent: Color::Grey,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    options: OPTIONS,
    modes: &[
        ("easiest", "Pins fly the way they point. No reading needed."),
        ("easy", "Two pins on one spot knock each other out."),
        ("medium", "A wider board, where pins fly on the slant."),
        ("hard", "A ball with the right number clears a cell."),
        ("hardest", "The widest board. A low number moves nothing."),
        ("counting", "For small children: count the pins aloud."),
    ],
    endless: &[],
    manner: Manner::PUZZLE,
    levels: Some(counting::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, unsolvable: "unsolvable" }),
    duel: None,
    first_mode: None,
    daily_mode: None,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "difficulty",
        label: "DIFFICULTY",
        about: "Counting and easiest need no reading. Then come pairs, diagonals and numbers.",
        values: Values::Words(Difficulty::NAMES),
        default: "easiest",
        role: Role::Table,
    },
    OptionSpec {
        key: "voice",
        label: "VOICE",
        about: "Counts the pins, or says the way that each flies. Without it, they fly faster.",
        values: Values::Words(&["on", "off"]),
        default: "on",
        role: Role::Comfort,
    },
    OptionSpec {
        key: "level",
        label: "FIRST RACK",
        about: "A match ends after the tenth. In counting, each has more to count.",
        values: Values::Numbers(1, rules::MATCH_LENGTH),
        default: "1",
        role: Role::Rule,
    },
    WEEKDAY,
];

fn difficulty(options: &Options) -> Difficulty {
    Difficulty::named(options.word("difficulty")).unwrap_or(Difficulty::Easiest)
}

fn deal(options: &Options, seed: u64, index: u64) -> String {
    let rack = options.number("level") + (index % u64::from(rules::MATCH_LENGTH)) as u32;
    dealer::deal(difficulty(options), rack, seed, index).0.to_string()
}

fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    let puzzle: Puzzle = text.parse()?;
    let lanes = Search::new(&puzzle, puzzle.board, 0).finish();
    let moves = lanes.iter().flatten().map(|lane| (lane + 1).into()).collect();
    Ok(Solution { puzzle: puzzle.to_string(), solvable: Some(lanes.is_some()), moves })
}

#[cfg(test)]
mod tests;

//! Pinstrike: a bowling puzzle in which each pin flies the way that it stands.

mod adviser;
mod alley;
mod board;
mod dealer;
mod pictures;
mod play;
mod puzzle;
mod rules;
mod score_sheet;
mod screen;
mod shot;
mod solver;

pub(super) use play::Pinstrike;

use crate::console::{
    Color, GameInfo, InputError, Manner, OptionSpec, Options, Puzzles, Role, Sheet, Solution,
    Sound, Values, WEEKDAY, sheet, sound,
};
use puzzle::{Difficulty, Puzzle};
use solver::Search;

static LOGO: Sheet = sheet!("pinstrike/logo.png");
static TUNE: Sound = sound!("pinstrike/tune");

static INFO: GameInfo = GameInfo {
    id: "pinstrike",
    aliases: &[],
    title: "Pinstrike",
    tagline: "Every pin knows which way to fly.",
    accent: Color::Grey,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    card: pictures::card,
    help: pictures::HELP,
    tune: &TUNE,
    options: OPTIONS,
    endless: &[],
    manner: Manner::PUZZLE,
    levels: None,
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
        about: "Easiest needs no reading. Then come pairs, diagonals, numbers and weak balls.",
        values: Values::Words(Difficulty::NAMES),
        default: "easiest",
        role: Role::Table,
    },
    OptionSpec {
        key: "voice",
        label: "VOICE",
        about: "Says the way that each pin flies. Without it, pins fly faster.",
        values: Values::Words(&["on", "off"]),
        default: "on",
        role: Role::Comfort,
    },
    WEEKDAY,
];

fn difficulty(options: &Options) -> Difficulty {
    Difficulty::named(options.word("difficulty")).unwrap_or(Difficulty::Easiest)
}

fn deal(options: &Options, seed: u64, index: u64) -> String {
    dealer::deal(difficulty(options), seed, index).0.to_string()
}

fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    let puzzle: Puzzle = text.parse()?;
    let lanes = Search::new(&puzzle, puzzle.board, 0).finish();
    let moves = lanes.iter().flatten().map(|lane| (lane + 1).into()).collect();
    Ok(Solution { puzzle: puzzle.to_string(), solvable: Some(lanes.is_some()), moves })
}

#[cfg(test)]
mod tests;

//! Flipping Bananas: find every bunch under 25 tiles, and keep away from Spike the Dog.

mod board;
mod hint;
mod logic;
mod odds;
mod pictures;
mod play;
mod rules;
mod screen;
mod tiles;

pub(super) use play::Bananas;

use crate::console::{
    Color, GameInfo, InputError, Manner, OptionSpec, Options, Puzzles, Role, Sheet, Solution,
    Sound, Values, WEEKDAY, sheet, sound,
};
use board::Board;
use odds::Census;

static LOGO: Sheet = sheet!("bananas/logo.png");
static TUNE: Sound = sound!("bananas/tune");

static INFO: GameInfo = GameInfo {
    id: "bananas",
    aliases: &[],
    title: "Flipping Bananas",
    tagline: "Find the bunches. Let the dog sleep.",
    accent: Color::Green,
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
    puzzles: Some(Puzzles { deal, solve, unsolvable: "needs a guess" }),
    duel: None,
    first_mode: None,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "deal",
        label: "DEAL",
        about: "A fair board can be finished by logic alone. A shuffle may need a guess.",
        values: Values::Words(&["fair", "shuffle"]),
        default: "fair",
        role: Role::Table,
    },
    OptionSpec {
        key: "level",
        label: "FIRST LEVEL",
        about: "Up to level 10, each has more Spikes or bigger bunches.",
        values: Values::Numbers(1, 99),
        default: "1",
        role: Role::Rule,
    },
    WEEKDAY,
];

fn is_fair(options: &Options) -> bool {
    options.pick("deal", [true, false])
}

fn deal(options: &Options, seed: u64, index: u64) -> String {
    logic::deal(options.number("level"), is_fair(options), seed, index).to_string()
}

/// Where a guess is needed, the moves are the safe flips that lead up to it.
fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    let board: Board = text.parse()?;
    let (flips, won) = logic::play_out(&board, |sight| {
        let safe = logic::safe_by_lines(sight);
        if safe.is_empty() { Census::new(sight).finish().safe() } else { safe }
    });
    Ok(Solution {
        puzzle: board.to_string(),
        solvable: Some(won),
        moves: flips.iter().map(|tile| tile.to_string().into()).collect(),
    })
}

#[cfg(test)]
mod tests;

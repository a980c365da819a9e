//! Flipping Bananas: find every bunch under 25 tiles, and keep away from Spike the Dog.

mod board;
mod chord;
mod coach;
mod expedition;
mod finale;
mod hint;
mod logic;
mod odds;
mod pad;
mod pictures;
mod play;
mod rules;
mod scenery;
mod screen;
mod sides;
mod stage;
mod supply;
mod tiles;

pub(super) use play::Bananas;

use super::MONDAY_28_DECEMBER_2026;
use crate::console::{
    Color, GameInfo, InputError, Manner, OptionSpec, Options, Puzzles, Role, Sheet, Solution,
    Soundtrack, Values, WEEKDAY, sheet, soundtrack,
};
use board::Board;
use odds::Census;

static LOGO: Sheet = sheet!("bananas/logo.png");
static MUSIC: Soundtrack = soundtrack!("bananas");

static INFO: GameInfo = GameInfo {
    id: "bananas",
    aliases: &[],
    title: "Flipping Bananas",
    tagline: "Find the bunches. Let the dog sleep.",
    accent: Color::Green,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    options: OPTIONS,
    modes: &[
        ("fair", "Round after round, and never a guess."),
        ("shuffle", "Boards as they fall: some will need luck."),
        ("expedition", "Fifteen rounds of logic, to the golden bunch."),
    ],
    endless: &[],
    manner: Manner { needs_right_click: true, ..Manner::PUZZLE },
    levels: Some(expedition::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, unsolvable: "needs a guess" }),
    duel: None,
    first_mode: Some("expedition"),
    daily_mode: Some(("expedition", MONDAY_28_DECEMBER_2026)),
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "deal",
        label: "DEAL",
        about: "An expedition is fifteen rounds. Fair is endless logic. A shuffle may need a guess.",
        values: Values::Words(&["fair", "shuffle", "expedition"]),
        default: "fair",
        role: Role::Table,
    },
    OptionSpec {
        key: "level",
        label: "FIRST LEVEL",
        about: "Up to 10, each has more Spikes or bigger bunches. An expedition has 15 rounds.",
        values: Values::Count(99, |options| {
            if Deal::of(options) == Deal::Expedition { expedition::ROUNDS } else { 99 }
        }),
        default: "1",
        role: Role::Rule,
    },
    WEEKDAY,
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Deal {
    #[default]
    Fair,
    Shuffle,
    Expedition,
}

impl Deal {
    fn of(options: &Options) -> Self {
        options.pick("deal", [Self::Fair, Self::Shuffle, Self::Expedition])
    }
}

fn deal(options: &Options, seed: u64, index: u64) -> String {
    let level = options.number("level");
    let board = match Deal::of(options) {
        Deal::Expedition => expedition::Dealer::new(level, seed, index).finish(),
        kind => logic::deal(level, kind == Deal::Fair, seed, index),
    };
    board.to_string()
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

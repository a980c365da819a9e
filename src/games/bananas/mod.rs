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

use crate::console::{
    Color, GameInfo, InputError, Mode, OptionKind, OptionSpec, Options, PlayFlags, Puzzles, Sheet,
    Solution, Soundtrack, Values, sheet, soundtrack,
};
use board::Board;
use odds::Census;

static LOGO: Sheet = sheet!("bananas/logo.png");
static MUSIC: Soundtrack = soundtrack!("bananas");

pub(super) static INFO: GameInfo = GameInfo {
    id: "bananas",
    title: "Flipping Bananas",
    tagline: "Find the bunches. Let the dog sleep.",
    accent: Color::Green,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    mode_key: "deal",
    modes: &MODES,
    flags: PlayFlags { needs_right_click: true, ..PlayFlags::PUZZLE },
    levels: Some(expedition::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, unsolvable: "needs a guess" }),
};

static MODES: [Mode; 3] = [
    Mode {
        id: "fair",
        title: "FAIR",
        about: "Round after round, and never a guess.",
        options: &[first_level(99)],
        takes_puzzle: true,
        ..Mode::of::<Bananas>(&Deal::Fair)
    },
    Mode {
        id: "shuffle",
        title: "SHUFFLE",
        about: "Boards as they fall: some will need luck.",
        options: &[first_level(99)],
        takes_puzzle: true,
        ..Mode::of::<Bananas>(&Deal::Shuffle)
    },
    Mode {
        id: "expedition",
        title: "EXPEDITION",
        about: "Fifteen rounds of logic, to the golden bunch.",
        options: &[first_level(expedition::ROUNDS)],
        has_levels: true,
        is_default: true,
        is_daily: true,
        ..Mode::of::<Bananas>(&Deal::Expedition)
    },
];

const fn first_level(offered: u32) -> OptionSpec {
    OptionSpec {
        key: "level",
        label: "FIRST LEVEL",
        about: "Up to 10, each has more Spikes or bigger bunches. An expedition has 15 rounds.",
        values: Values::Count { most: 99, offered },
        default: "1",
        kind: OptionKind::Rule,
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Deal {
    #[default]
    Fair,
    Shuffle,
    Expedition,
}

fn deal(options: &Options, seed: u64, index: u64) -> String {
    let level = options.number("level");
    let board = match options.variant::<Deal>() {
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

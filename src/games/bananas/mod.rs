//! Flipping Bananas: find every bunch under 25 tiles, and keep away from Spike the Dog.

mod deal;
mod medals;
mod play;
mod rules;
mod view;

pub(super) use play::Bananas;

use crate::console::{
    Color, GameInfo, InputError, Mode, OptionKind, OptionSpec, Options, PlayFlags, Point, Puzzles,
    Sheet, Solution, Soundtrack, Values, sheet, soundtrack,
};
use deal::{Generator, OddsSolver, logic};
use rules::{Board, Variant, expedition};
use view::{help, picker, scenery};

static LOGO: Sheet = sheet!("bananas/logo.png");
static MUSIC: Soundtrack = soundtrack!("bananas");

pub(super) static INFO: GameInfo = GameInfo {
    id: "bananas",
    title: "Flipping Bananas",
    tagline: "Find the bunches. Let the dog sleep.",
    accent: Color::Green,
    logo: &LOGO,
    backdrop: help::backdrop,
    finale: scenery::draw_feast,
    card: help::card,
    card_focus: Point::new(38, 42),
    help: help::HELP,
    music: &MUSIC,
    mode_key: "deal",
    modes: &MODES,
    medals: medals::MEDALS,
    flags: PlayFlags { has_long_press: true, ..PlayFlags::PUZZLE },
    levels: Some(picker::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, unsolvable: "needs a guess" }),
    picture_menus: None,
};

static MODES: [Mode; 3] = [
    Mode {
        id: "fair",
        title: "FAIR",
        about: "Round after round, and never a guess.",
        options: &[first_level(99)],
        takes_puzzle: true,
        ..Mode::of::<Bananas>(&Variant::Fair)
    },
    Mode {
        id: "shuffle",
        title: "SHUFFLE",
        about: "Boards as they fall: some will need luck.",
        options: &[first_level(99)],
        takes_puzzle: true,
        ..Mode::of::<Bananas>(&Variant::Shuffle)
    },
    Mode {
        id: "expedition",
        title: "EXPEDITION",
        about: "Fifteen rounds of logic, to the golden bunch.",
        options: &[first_level(expedition::ROUNDS)],
        has_levels: true,
        is_default: true,
        is_daily: true,
        ..Mode::of::<Bananas>(&Variant::Expedition)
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

fn deal(options: &Options, seed: u64, index: u64) -> String {
    Generator::new(options.variant(), options.number("level"), seed, index).finish().to_string()
}

/// Lists the flips that win, or else the safe flips that lead up to a guess.
fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    let board: Board = text.parse()?;
    let (flips, won) = logic::play_out(&board, |visible| {
        let safe = logic::safe_by_lines(visible);
        if safe.is_empty() { OddsSolver::new(visible).finish().safe() } else { safe }
    });
    Ok(Solution {
        puzzle: board.to_string(),
        solvable: Some(won),
        moves: flips.iter().map(|tile| tile.to_string().into()).collect(),
    })
}

#[cfg(test)]
mod tests;

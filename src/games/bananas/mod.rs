//! Flipping Bananas: find every bunch under 25 tiles, and keep away from Spike the Dog.

mod answer;
mod copy;
mod deal;
mod medals;
mod play;
mod rules;
mod view;

pub(super) use play::Bananas;

use crate::console::{
    Color, GameInfo, Mode, OptionKind, OptionSpec, Options, PlayFlags, Point, Puzzles, Sheet,
    Soundtrack, Values, sheet, soundtrack,
};
use copy::BananasCopy;
use deal::Generator;
use rules::{Variant, expedition};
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
    puzzles: Some(Puzzles { deal, solve: answer::solve, is_whole: answer::is_whole }),
    picture_menus: None,
};

static MODES: [Mode; 4] = [
    Mode {
        id: "fair",
        title: "FAIR",
        about: "Round after round, and never a guess.",
        score_to_beat: 10_000,
        options: &[first_level(99)],
        takes_puzzle: true,
        ..Mode::of::<Bananas>(&Variant::Fair)
    },
    Mode {
        id: "shuffle",
        title: "SHUFFLE",
        about: "Boards as they fall: some will need luck.",
        score_to_beat: 5000,
        options: &[first_level(99)],
        takes_puzzle: true,
        ..Mode::of::<Bananas>(&Variant::Shuffle)
    },
    Mode {
        id: "expedition",
        title: "EXPEDITION",
        about: "Fifteen rounds of logic, to the golden bunch.",
        score_to_beat: 10_000,
        options: &[first_level(expedition::ROUNDS)],
        has_levels: true,
        is_default: true,
        is_daily: true,
        ..Mode::of::<Bananas>(&Variant::Expedition)
    },
    Mode {
        id: "copy",
        title: "COPY",
        about: "Enter another game's clues, and see what is safe.",
        is_ranked: false,
        takes_puzzle: true,
        ..Mode::of::<BananasCopy>(&Variant::Shuffle)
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
    let level = if options.mode().option("level").is_some() { options.number("level") } else { 1 };
    Generator::new(options.variant(), level, seed, index).finish().to_string()
}

#[cfg(test)]
mod tests;

//! Pinstrike: a bowling puzzle in which each pin flies the way that it stands.

mod deal;
mod medals;
mod play;
mod rules;
mod view;

pub(super) use play::Pinstrike;

use crate::console::{
    Color, GameInfo, InputError, Mode, OptionKind, OptionSpec, Options, PlayFlags, Point, Puzzles,
    Sheet, Solution, Soundtrack, Values, sheet, soundtrack,
};
use deal::{Solver, generator};
use rules::{Difficulty, Puzzle};
use view::{finale, help, menus, picker};

static LOGO: Sheet = sheet!("pinstrike/logo.png");
static MUSIC: Soundtrack = soundtrack!("pinstrike");

pub(super) static INFO: GameInfo = GameInfo {
    id: "pinstrike",
    title: "Pinstrike",
    tagline: "Every pin knows which way to fly.",
    accent: Color::Crimson,
    logo: &LOGO,
    backdrop: help::backdrop,
    finale: finale::draw,
    card: help::card,
    card_focus: Point::new(112, 38),
    help: help::HELP,
    music: &MUSIC,
    mode_key: "difficulty",
    modes: &MODES,
    medals: medals::MEDALS,
    flags: PlayFlags::PUZZLE,
    levels: Some(picker::LEVELS),
    level_files: None,
    puzzles: Some(Puzzles { deal, solve, is_whole: |_| true }),
    picture_menus: Some(&menus::MENUS),
};

static MODES: [Mode; 6] = [
    Mode {
        is_default: true,
        is_daily: true,
        ..mode(&Difficulty::Easiest, "EASIEST", "Pins fly the way they point. No reading needed.")
    },
    mode(&Difficulty::Easy, "EASY", "Two pins on one spot knock each other out."),
    mode(&Difficulty::Medium, "MEDIUM", "A wider board, where pins fly on the slant."),
    mode(&Difficulty::Hard, "HARD", "A ball with the right number clears a cell."),
    mode(&Difficulty::Hardest, "HARDEST", "The widest board. A low number moves nothing."),
    mode(&Difficulty::Counting, "COUNTING", "For small children: count the pins aloud."),
];

const fn mode(difficulty: &'static Difficulty, title: &'static str, about: &'static str) -> Mode {
    let (id, options) = (difficulty.name(), &[VOICE, LEVEL]);
    Mode {
        id,
        title,
        about,
        options,
        score_to_beat: 200,
        has_levels: true,
        takes_puzzle: true,
        ..Mode::of::<Pinstrike>(difficulty)
    }
}

const VOICE: OptionSpec = OptionSpec {
    key: "voice",
    label: "VOICE",
    about: "Speaks the menus, counts the pins and says their ways. Off, they fly faster.",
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

/// Deals one match after another, so that each ten puzzles differ.
fn deal(options: &Options, seed: u64, index: u64) -> String {
    let place = index % u64::from(rules::MATCH_LENGTH);
    let racks = (0..=place as u32).map(|it| (options.variant(), options.number("level") + it));
    generator::deal_match(racks, seed, index - place)[place as usize].to_string()
}

fn solve(_: &Options, text: &str) -> Result<Solution, InputError> {
    let puzzle: Puzzle = text.parse()?;
    let lanes = Solver::new(&puzzle, puzzle.board, 0).finish();
    let moves = lanes.iter().flatten().map(|lane| (lane + 1).into()).collect();
    Ok(Solution::new(puzzle.to_string(), Some(lanes.is_some()), moves, "unsolvable"))
}

#[cfg(test)]
mod tests;

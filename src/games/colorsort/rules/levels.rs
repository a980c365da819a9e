//! The hundred built-in levels. The rules need them to tell a cleared level from a typed puzzle.

use super::Puzzle;

/// Each line holds a puzzle and its par.
const PUZZLES: &str = include_str!("levels.txt");
pub(crate) const COUNT: u32 = 100;
/// So many pours over par still earn two stars.
pub(crate) const NEAR_PAR: u32 = 3;

/// Returns a level's puzzle and par. Numbers count from 1, and wrap after the last.
pub(crate) fn level(number: u32) -> (Puzzle, u32) {
    let line = PUZZLES
        .lines()
        .nth((number.saturating_sub(1) % COUNT) as usize)
        .and_then(|it| it.split_once(' '));
    line.and_then(|(puzzle, par)| Some((puzzle.parse().ok()?, par.parse().ok()?)))
        .expect("a test solves every level")
}

//! The table of the expedition's fifteen rounds.

use super::{TileCounts, level_counts};

pub(crate) const ROUNDS: u32 = 15;
pub(crate) const HINTS: u32 = 5;

/// Each row holds a round's name, the level whose tile counts it uses, and its crossings.
const TABLE: [(&str, u32, u32); ROUNDS as usize] = [
    ("Home Tree", 1, 0),
    ("Vine Walk", 2, 0),
    ("Fern Gully", 2, 1),
    ("Lazy Bend", 3, 1),
    ("Heron Pool", 4, 1),
    ("The Falls", 4, 2),
    ("First Dune", 6, 2),
    ("Dry Well", 7, 2),
    ("Red Mesa", 8, 2),
    ("Pine Line", 9, 2),
    ("Ice Bridge", 10, 2),
    ("High Pass", 8, 3),
    ("Outer Gate", 9, 3),
    ("Moon Stair", 10, 3),
    ("Gold Shrine", 10, 4),
];

fn row(round: u32) -> (&'static str, u32, u32) {
    TABLE[round.clamp(1, ROUNDS) as usize - 1]
}

pub(crate) fn name(round: u32) -> &'static str {
    row(round).0
}

pub(crate) fn counts(round: u32) -> TileCounts {
    level_counts(row(round).1)
}

/// Returns how hard the round's boards are, as the number of times that line logic must cross lines.
pub(crate) fn crossings(round: u32) -> u32 {
    row(round).2
}

/// Returns what a win pays, before the bonus for speed.
pub(crate) fn pay(round: u32) -> u64 {
    500 + 50 * u64::from(round)
}

/// Returns the seconds in which the bonus for speed runs out.
pub(crate) fn bonus_seconds(round: u32) -> u32 {
    90 + 60 * crossings(round)
}

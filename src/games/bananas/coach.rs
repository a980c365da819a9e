//! The help that comes unasked: a first round's safe tiles, tips, and the lesson after Spike.

use super::board::Sight;
use super::rules::{Harvest, MARKED, Outcome, Round};

pub(super) const GOAL: &str =
    "Flip every 2 and 3, but never Spike.\nEach line counts its bananas and Spikes.";
/// The first round of an expedition shows a safe tile for nothing, until so many are flipped.
const COACHED_FLIPS: usize = 4;

/// What a free hint is about, if one is due. After Spike, that is the board before he was flipped.
pub(super) fn sight_to_explain(rules: &Harvest) -> Option<Sight> {
    let round = rules.round.as_ref()?;
    let mut sight = round.sight;
    match round.outcome {
        Some(Outcome::Bitten(tile)) => {
            sight.flipped[tile.0] = None;
            Some(sight)
        }
        Some(Outcome::Won { .. }) => None,
        None => {
            let is_coached = rules.is_expedition() && rules.level == 1;
            (is_coached && sight.flips() < COACHED_FLIPS).then_some(sight)
        }
    }
}

/// What the first rounds of an expedition teach, until the player has tried it.
pub(super) fn tip(rules: &Harvest, round: &Round) -> Option<&'static str> {
    let has_noted = round.memos.iter().any(|memo| memo & !MARKED != 0);
    Some(match round.level {
        _ if !rules.is_expedition() || rules.daily_levels.is_some() => return None,
        1 => GOAL,
        2 if round.marks() == 0 => {
            "Sure where Spike is? Mark him with {b},\nand that tile will not flip."
        }
        3 if round.sight.flips() < 8 => {
            "When no line tells more by itself,\ncross a row with a column."
        }
        4 if !has_noted => "Hold {b} and push a direction\nto note what a tile could be.",
        _ => return None,
    })
}

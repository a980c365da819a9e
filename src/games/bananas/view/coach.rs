//! Supplies the words that teach the game, and says when a hint is free.

use crate::games::bananas::deal::logic::{Candidates, Deductions, ONLY_SPIKE};
use crate::games::bananas::rules::{
    BananasRules, Clue, Hint, MARKED, RoundOutcome, SIDE, TILES, VisibleBoard, tiles_of,
};

const GOAL: &str = "Flip every 2 and 3, but never Spike.\nEach line counts its bananas and Spikes.";
/// An expedition's first round shows a safe tile for free, until so many are flipped.
const COACHED_FLIPS: usize = 4;

/// Returns the board that a free hint is due for. After Spike, that is the board before he was
/// flipped.
pub(crate) fn board_to_explain(rules: &BananasRules) -> Option<VisibleBoard> {
    let round = rules.round.as_ref()?;
    let mut visible = round.visible;
    match round.outcome {
        Some(RoundOutcome::Lost(tile)) => {
            visible.flipped[tile.0] = None;
            Some(visible)
        }
        Some(RoundOutcome::Won { .. }) => None,
        None => {
            let is_coached = rules.is_expedition() && rules.level == 1;
            (is_coached && visible.flips() < COACHED_FLIPS).then_some(visible)
        }
    }
}

/// Returns what the first board or an early round teaches, until the player has tried it.
pub(crate) fn lesson(rules: &BananasRules, by_finger: bool) -> Option<&'static str> {
    let round = rules.open_round()?;
    let has_noted = round.memos.iter().any(|memo| memo & !MARKED != 0);
    let has_marked = round.memos.iter().any(|memo| memo & MARKED != 0);
    let taught_round = Some(round.level).filter(|_| rules.is_expedition() && !rules.is_daily());
    Some(match taught_round {
        Some(1) => GOAL,
        Some(2) if !has_marked && by_finger => {
            "Sure where Spike is? Hold a finger on him,\nand that tile will not flip."
        }
        Some(2) if !has_marked => {
            "Sure where Spike is? Mark him with {b},\nand that tile will not flip."
        }
        Some(3) if round.visible.flips() < 8 => {
            "When no line tells more by itself,\ncross a row with a column."
        }
        Some(4) if !has_noted && by_finger => {
            "Choose a tile, and tap MEMO\nto note what it could be."
        }
        Some(4) if !has_noted => "Hold {b} and push a direction\nto note what a tile could be.",
        _ if rules.dealt == 1 && rules.bananas == 0 => GOAL,
        _ => return None,
    })
}

/// A hint with what the screen needs to explain it.
pub(crate) struct ExplainedHint {
    pub(crate) hint: Hint,
    /// The reason takes two lines of at most 44 characters.
    pub(super) reason: String,
    pub(super) candidates: [Candidates; TILES],
}

impl ExplainedHint {
    pub(crate) fn new(hint: Hint, visible: &VisibleBoard) -> Self {
        let candidates = Deductions::from(visible).candidates;
        let reason = match hint {
            Hint::Line(_, line) => line_reason(line, visible.clues[line], &candidates),
            Hint::Whole(_) => "No way to fill the whole board\nhas Spike under this tile.".into(),
            Hint::Odds(_) => "No tile is sure to be safe.\nEach shows its chance of Spike.".into(),
        };
        Self { hint, reason, candidates }
    }
}

fn line_reason(line: usize, Clue { bananas, spikes }: Clue, candidates: &[Candidates]) -> String {
    let name = if line < SIDE { "row" } else { "column" };
    let placed = tiles_of(line).iter().filter(|&&tile| candidates[tile] == ONLY_SPIKE).count();
    match spikes {
        0 => format!("This {name} has no Spike,\nso all of it is safe."),
        1 if placed == 1 => {
            format!("This {name}'s one Spike must be the\nmarked tile, so the rest is safe.")
        }
        _ if placed == usize::from(spikes) => {
            format!("This {name}'s {spikes} Spikes must be the\nmarked tiles, so the rest is safe.")
        }
        _ => format!(
            "The others can only be what they show,\nso the {name} needs this tile to make {bananas}."
        ),
    }
}

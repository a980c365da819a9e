//! Finds reasons why a cave that can be played cannot be won.

use std::collections::BTreeSet;

use crate::games::rockfall::rules::cave::{Behavior, Element, Physics, Timing};

/// `elements` are all that the cave holds or its properties can bring about, so that nothing is
/// said of a cave whose exit is yet to be made.
pub(super) fn of(physics: &Physics, elements: &BTreeSet<Element>) -> Vec<String> {
    // A ghost's explosion may leave either.
    let is_haunted = |it: Element| {
        matches!(it.behavior(), Behavior::Haunts | Behavior::Surprises)
            || it == Element::GhostBlast1
    };
    let lacks =
        |wanted: fn(Element) -> bool| !elements.iter().any(|&it| wanted(it) || is_haunted(it));
    let counts_steps = physics.timing == Timing::Milliseconds;
    let wait = if counts_steps { physics.hatching_steps } else { physics.hatching_time };
    let never_hatches = wait.iter().any(|&wait| wait <= 0)
        && !physics.laws.compat.no_delay_hatches
        && elements.iter().any(|it| it.is_entrance());
    let warnings = [
        (lacks(Element::is_start), "it has no player or entrance, so it cannot be won"),
        (lacks(Element::is_exit), "it has no exit, so it cannot be won"),
        (never_hatches, "with a hatching delay of 0, the player never hatches"),
    ];
    warnings.into_iter().filter(|&(is_so, _)| is_so).map(|(_, words)| words.to_owned()).collect()
}

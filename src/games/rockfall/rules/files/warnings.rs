//! Finds reasons why a cave that can be played cannot be won.

use std::collections::BTreeSet;

use crate::games::rockfall::rules::cave::{
    Behavior, Cave, Effect, Element, Faller, Physics, Species, Timing,
};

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
        && elements.contains(&Element::Entrance);
    let warnings = [
        (lacks(Element::is_start), "it has no player or entrance, so it cannot be won"),
        (lacks(Element::is_exit), "it has no exit, so it cannot be won"),
        (never_hatches, "with a hatching delay of 0, the player never hatches"),
    ];
    warnings.into_iter().filter(|&(is_so, _)| is_so).map(|(_, words)| words.to_owned()).collect()
}

/// Returns how many diamonds a cave is short of its quota, if nothing in it could make more.
pub(crate) fn lacking_diamonds(cave: &Cave) -> Option<i32> {
    use {Behavior::*, Element::*};
    let (physics, usual) = (&*cave.physics, Physics::default());
    let may_make_more = |&it: &Element| match it.behavior() {
        Fly(species, _) => {
            ![usual[Species::Firefly], usual[Species::Stonefly]].contains(&physics[species])
        }
        Grows(_) | Seeps | Replicates | Haunts | Grazes(_) | Starves(_) | Corrodes => true,
        Becomes(_) | Leaves(_) | AwaitsRelease => true,
        _ => matches!(it, MagicWall | WalledDiamond | Nut | FallingNut),
    };
    let has_effects = physics.grabbed != usual.grabbed
        || physics[Faller::Rock] != usual[Faller::Rock]
        || [Effect::Explosion, Effect::MidExplosion, Effect::Bomb, Effect::Nitro]
            .iter()
            .any(|&it| ![usual[it], Space].contains(&physics[it]));
    // A quota of 0 is all that there are, but with none the exit never opens.
    let lacking = cave.quota.max(1).saturating_sub(cave.diamonds_present());
    let needs_none =
        cave.grid.cells().contains(&OpenExit) || cave.grid.cells().contains(&OpenHiddenExit);
    (lacking > 0 && !needs_none && !has_effects && !cave.grid.cells().iter().any(may_make_more))
        .then_some(lacking)
}

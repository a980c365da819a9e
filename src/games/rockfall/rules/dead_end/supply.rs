//! Finds the most diamonds that the things in a cave could ever become.

use crate::games::rockfall::rules::cave::{
    Behavior, Cave, Effect, Element, Faller, MagicState, Physics,
};

/// A blast or a burst fills so many cells.
const BLAST_CELLS: i64 = 9;
/// What grows is worth more than any quota.
const UNLIMITED: i64 = i32::MAX as i64;

/// False if anything at all could appear: an exit, a player, or diamonds without end.
pub(super) fn is_predictable(cave: &Cave) -> bool {
    use Element::*;
    let conjures = |it: &Element| {
        matches!(it, Replicator | Ghost | GhostBlast1 | GhostBlast2 | GhostBlast3 | GhostBlast4)
    };
    has_usual_products(&cave.physics) && !cave.grid.cells.iter().any(conjures)
}

/// A blast that leaves nothing counts as usual too.
fn has_usual_products(physics: &Physics) -> bool {
    use Effect::*;
    let mut usual = Physics::default();
    for effect in [Explosion, MidExplosion, DiamondBirth, Bomb, Nitro, Mould] {
        if physics[effect] == Element::Space {
            usual[effect] = Element::Space;
        }
    }
    if physics.acid.leaves == Element::Space {
        usual.acid.leaves = Element::Space;
    }
    physics.has_products_of(&usual)
}

/// Returns how many diamonds a cave is short of its quota, even if all that can become one does.
pub(crate) fn lacking_diamonds(cave: &Cave) -> Option<i64> {
    if !is_predictable(cave) {
        return None;
    }
    let has_diamond = cave.grid.cells.iter().any(|it| it.is_diamond());
    let can_burst = cave.physics.laws.rocks_burst_diamonds && has_diamond;
    let lacking = cave.diamonds_needed() - most_diamonds(cave, can_burst, |_| true);
    (lacking > 0).then_some(lacking)
}

/// Adds up the cells whose index `counts`. `can_burst` says that a rock may yet burst a diamond.
pub(super) fn most_diamonds(cave: &Cave, can_burst: bool, counts: impl Fn(usize) -> bool) -> i64 {
    let can_mill = cave.magic != MagicState::Spent && cave.grid.cells.contains(&Element::MagicWall);
    let rock = if can_burst { BLAST_CELLS } else { can_mill.into() };
    let worths: Vec<_> = Element::all().map(|it| worth(it, &cave.physics, rock)).collect();
    let cells = cave.grid.cells.iter().enumerate().filter(|&(index, _)| counts(index));
    cells.map(|(_, &element)| worths[element as usize]).sum()
}

/// Returns the most diamonds that come of an element, if `rock` come of a rock.
fn worth(element: Element, physics: &Physics, rock: i64) -> i64 {
    let worth = |next| worth(next, physics, rock);
    match element.behavior() {
        Behavior::Rests(faller) | Behavior::Falls(faller) => match faller {
            Faller::Diamond | Faller::FlyingDiamond | Faller::Nut => 1,
            Faller::Rock | Faller::FlyingRock => rock,
            Faller::MegaRock | Faller::Nitro | Faller::Clod | Faller::LooseDirt => 0,
        },
        Behavior::Becomes(next) => worth(next),
        Behavior::Leaves(effect) => worth(physics[effect]),
        Behavior::Fly(species, _) => BLAST_CELLS * worth(physics[species]),
        Behavior::Grows(_) => UNLIMITED,
        Behavior::Grazes(_) | Behavior::Starves(_) => worth(Element::Skeleton),
        _ => match element {
            Element::TrappedDiamond | Element::WalledDiamond => 1,
            Element::Skeleton => physics.gravity.diamonds_in_skeleton.max(0).into(),
            _ => 0,
        },
    }
}

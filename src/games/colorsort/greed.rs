//! Players with no lookahead, against whom puzzles are measured.

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::shelf::{Bottle, Pour, PourRule, Shelf};
use crate::console::{Random, random};

/// How much a player likes a pour, from the shelf before and after it.
type Taste = fn(&Shelf, Pour, &Shelf) -> i32;

fn runs(shelf: &Shelf) -> i32 {
    let breaks = |bottle: &Bottle| {
        bottle.colors().zip(bottle.colors().skip(1)).filter(|(a, b)| a != b).count()
    };
    shelf.bottles().iter().map(|bottle| breaks(bottle) as i32 + i32::from(!bottle.is_empty())).sum()
}

const TASTES: [Taste; 4] = [
    |_, _, after| -runs(after),
    |_, pour, after| -8 * runs(after) + after.bottles()[pour.to].run() as i32,
    |_, pour, after| {
        -8 * runs(after)
            + 4 * i32::from(after.bottles()[pour.from].is_empty())
            + i32::from(after.bottles()[pour.to].is_finished())
    },
    |before, pour, after| {
        let uncovered = after.bottles()[pour.from].top();
        let matches =
            before.bottles().iter().filter(|bottle| uncovered > 0 && bottle.top() == uncovered);
        -8 * runs(after) + matches.count() as i32
    },
];

/// The order in which equal pours are tried.
enum Ties {
    Leftmost,
    Rightmost,
    Random(Random),
}

/// Where the pours that do anything lead, the best liked last.
fn choices(shelf: Shelf, taste: Taste, ties: &mut Ties) -> Vec<Shelf> {
    let outcome = |pour| Some((pour, shelf.after(pour, PourRule::Whole).ok()?));
    let mut all: Vec<_> = shelf.pairs().filter_map(outcome).collect();
    match ties {
        Ties::Leftmost => all.reverse(),
        Ties::Rightmost => {}
        Ties::Random(dice) => all.shuffle(dice),
    }
    all.sort_by_cached_key(|(pour, after)| taste(&shelf, *pour, after));
    all.into_iter().map(|(_, after)| after).collect()
}

/// It never comes back to a position, and never undoes.
fn wins(mut shelf: Shelf, taste: Taste, mut ties: Ties) -> bool {
    let mut seen = FxHashSet::from_iter([shelf.sorted()]);
    while !shelf.is_solved() {
        let next =
            choices(shelf, taste, &mut ties).into_iter().rfind(|it| !seen.contains(&it.sorted()));
        let Some(next) = next else { return false };
        seen.insert(next.sorted());
        shelf = next;
    }
    true
}

/// Whether each taste fails from the left, from the right, and in so many tries at random.
pub(super) fn defeats_greed(shelf: Shelf, tries: u64) -> bool {
    let ties = || {
        [Ties::Leftmost, Ties::Rightmost]
            .into_iter()
            .chain((0..tries).map(|it| Ties::Random(random(it, 0))))
    };
    TASTES.into_iter().all(|taste| !ties().any(|ties| wins(shelf, taste, ties)))
}

/// Three for each pour of par, and four more each time that the pours which a greedy player with
/// undo wastes are doubled. The shelf can be solved.
#[cfg(test)]
pub(super) fn difficulty(start: Shelf, par: u32) -> u32 {
    const TRIES: u64 = 16;
    let pours = (0..TRIES).map(|number| {
        let (mut ties, mut seen, mut ahead) =
            (Ties::Random(random(number, 1)), FxHashSet::default(), vec![start]);
        while let Some(shelf) = ahead.pop().filter(|shelf| !shelf.is_solved()) {
            if seen.insert(shelf.sorted()) {
                ahead.extend(choices(shelf, TASTES[0], &mut ties));
            }
        }
        seen.len() as u64
    });
    let wasted = (pours.sum::<u64>() / TRIES).saturating_sub(par.into());
    3 * par + (wasted + 1).pow(4).ilog2()
}

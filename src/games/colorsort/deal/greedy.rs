//! Measures puzzles against greedy players, which pour with no lookahead.

use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use crate::console::{Random, random};
use crate::games::colorsort::rules::{Board, Pour, PourRule};

/// A heuristic rates a pour from the board before and after it.
type Heuristic = fn(&Board, Pour, &Board) -> i32;

fn runs(board: &Board) -> i32 {
    super::solver::runs(board) as i32
}

const HEURISTICS: [Heuristic; 4] = [
    |_, _, after| -runs(after),
    |_, pour, after| -8 * runs(after) + after.bottles()[pour.to].run() as i32,
    |_, pour, after| {
        -8 * runs(after)
            + 4 * i32::from(after.bottles()[pour.from].is_empty())
            + i32::from(after.is_finished(after.bottles()[pour.to]))
    },
    |before, pour, after| {
        let uncovered = after.bottles()[pour.from].top();
        let matches =
            before.bottles().iter().filter(|bottle| uncovered > 0 && bottle.top() == uncovered);
        -8 * runs(after) + matches.count() as i32
    },
];

/// A tie-break is the order in which equally good pours are tried.
enum TieBreak {
    Leftmost,
    Rightmost,
    Random(Random),
}

/// Returns the boards that one pour leads to, the best last.
fn choices(board: Board, heuristic: Heuristic, ties: &mut TieBreak) -> Vec<Board> {
    let mut all: Vec<_> = board.successors(PourRule::Whole).collect();
    match ties {
        TieBreak::Leftmost => all.reverse(),
        TieBreak::Rightmost => {}
        TieBreak::Random(rng) => all.shuffle(rng),
    }
    all.sort_by_cached_key(|(pour, after)| heuristic(&board, *pour, after));
    all.into_iter().map(|(_, after)| after).collect()
}

/// True if the greedy player solves the board. It never repeats a position, and never undoes.
fn wins(mut board: Board, heuristic: Heuristic, mut ties: TieBreak) -> bool {
    let mut seen = FxHashSet::from_iter([board.sorted()]);
    while !board.is_solved() {
        let next = choices(board, heuristic, &mut ties)
            .into_iter()
            .rfind(|it| !seen.contains(&it.sorted()));
        let Some(next) = next else { return false };
        seen.insert(next.sorted());
        board = next;
    }
    true
}

/// True if every heuristic fails from the left, from the right, and in `tries` random orders.
pub(crate) fn defeats_greedy_play(board: Board, tries: u64) -> bool {
    let random_orders = || (0..tries).map(|it| TieBreak::Random(random(it, 0)));
    let ties = || [TieBreak::Leftmost, TieBreak::Rightmost].into_iter().chain(random_orders());
    HEURISTICS.into_iter().all(|heuristic| !ties().any(|ties| wins(board, heuristic, ties)))
}

/// Rates a solvable board: 3 for each pour of par, and 4 for each doubling of the pours that a greedy
/// player with undo wastes.
#[cfg(test)]
pub(crate) fn difficulty(start: Board, par: u32) -> u32 {
    const TRIES: u64 = 16;
    let pours = (0..TRIES).map(|number| {
        let (mut ties, mut seen, mut ahead) =
            (TieBreak::Random(random(number, 1)), FxHashSet::default(), vec![start]);
        while let Some(board) = ahead.pop().filter(|board| !board.is_solved()) {
            let is_new = seen.insert(board.sorted());
            if is_new {
                ahead.extend(choices(board, HEURISTICS[0], &mut ties));
            }
        }
        seen.len() as u64
    });
    let wasted = (pours.sum::<u64>() / TRIES).saturating_sub(par.into());
    3 * par + (wasted + 1).pow(4).ilog2()
}

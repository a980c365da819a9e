//! Finds the pours that uncover a hidden layer with the least risk of a dead end.
//!
//! It guesses at the hidden colours, and keeps the guesses with which the level can be solved, as
//! a phone game's can. The safest pours are those after which the most of these can still be.

use rand::seq::SliceRandom;

use super::solver::{Solver, States, Verdict, pours_to};
use crate::console::random;
use crate::games::colorsort::rules::{Board, HIDDEN, MAX_COLORS, Pour, PourRule};

/// So many shuffles give the guesses. With three hidden layers or fewer, they find every one.
const SHUFFLES: usize = 100;
const MOST_GUESSES: usize = 24;
/// So many ways to a hidden layer are compared, the shortest first.
const MOST_WAYS: usize = 60;
const MAX_STATES_FOR_WAYS: usize = 20_000;
/// A guess is taken for solvable once so many states have not refuted it.
const STATES_FOR_A_GUESS: usize = 1500;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Uncovering {
    pub(crate) pours: Vec<Pour>,
    /// After the pours, so many of the `guesses` can still be solved.
    pub(crate) safe: usize,
    pub(crate) guesses: usize,
}

pub(super) struct UncoveringSearch {
    start: Board,
    rule: PourRule,
    /// These guesses have yet to be tried from the start.
    unsifted: Vec<Vec<u8>>,
    guesses: Vec<Vec<u8>>,
    states: States,
    /// The search for ways goes on from this state.
    next_state: usize,
    ways: usize,
    trial: Option<Trial>,
    best: Option<Uncovering>,
}

/// One way is being tried with one guess after another.
struct Trial {
    pours: Vec<Pour>,
    board: Board,
    tried: usize,
    safe: usize,
}

/// Returns different ways to colour the hidden layers. Those that no colour lacks get new colours.
fn guesses(board: &Board) -> Vec<Vec<u8>> {
    let mut by_rarity: Vec<_> = (1..=MAX_COLORS as u8).collect();
    by_rarity.sort_by_key(|&color| board.layers_of(color));
    let fresh =
        by_rarity.into_iter().flat_map(|it| std::iter::repeat_n(it, board.height() as usize));
    let mut colors: Vec<_> =
        board.missing().chain(fresh).take(board.layers_of(HIDDEN) as usize).collect();
    let (mut dice, mut all) = (random(0, 0), Vec::new());
    for _ in 0..SHUFFLES {
        colors.shuffle(&mut dice);
        if !all.contains(&colors) {
            all.push(colors.clone());
        }
    }
    all
}

impl UncoveringSearch {
    pub(super) fn new(start: Board, rule: PourRule) -> Self {
        let states = States::from_iter([(start.sorted(), 0)]);
        let (guesses, next_state, ways, trial, best) = Default::default();
        Self {
            start,
            rule,
            unsifted: self::guesses(&start),
            guesses,
            states,
            next_state,
            ways,
            trial,
            best,
        }
    }

    /// Returns whether a guess can be solved from `board`, and the states that this took.
    fn can_solve(&self, board: Board, guess: &[u8]) -> (bool, usize) {
        let mut solver = Solver::new(board.filled(guess), self.rule, STATES_FOR_A_GUESS);
        (solver.run(u32::MAX) != Some(Verdict::Unsolvable), solver.state_count())
    }

    /// Works for about `budget` states. At its end it returns the best way, if there is any.
    pub(super) fn work(&mut self, budget: usize) -> Option<Option<Uncovering>> {
        let mut spent = 0;
        while spent < budget {
            let is_perfect = self.best.as_ref().is_some_and(|best| best.safe == best.guesses);
            let has_more_ways = self.ways < MOST_WAYS && self.next_state < self.states.len();
            spent += if let Some(guess) = self.unsifted.pop() {
                self.sift(guess)
            } else if let Some(trial) = self.trial.take() {
                self.go_on_with(trial)
            } else if has_more_ways && !is_perfect {
                self.look_for_a_way()
            } else {
                return Some(self.best.take());
            };
        }
        None
    }

    fn sift(&mut self, guess: Vec<u8>) -> usize {
        let (is_possible, cost) = self.can_solve(self.start, &guess);
        self.guesses.extend(is_possible.then_some(guess));
        if self.guesses.len() == MOST_GUESSES {
            self.unsifted.clear();
        }
        cost
    }

    fn look_for_a_way(&mut self) -> usize {
        let (place, before) = (self.next_state, self.states.len());
        self.next_state += 1;
        let Some((&board, _)) = self.states.get_index(place) else { return 1 };
        if board.uncovered().is_some() {
            let pours = pours_to(self.start, self.rule, &self.states, place);
            let board =
                pours.iter().fold(self.start, |it, &pour| it.after(pour, self.rule).unwrap_or(it));
            (self.trial, self.ways) =
                (Some(Trial { pours, board, tried: 0, safe: 0 }), self.ways + 1);
        } else if before < MAX_STATES_FOR_WAYS {
            for (_, after) in board.successors(self.rule) {
                self.states.entry(after.sorted()).or_insert(place as u32);
            }
        }
        board.bottles().len() + self.states.len() - before
    }

    fn go_on_with(&mut self, mut trial: Trial) -> usize {
        let guesses = self.guesses.len();
        let at_best = trial.safe + guesses - trial.tried;
        if self.best.as_ref().is_some_and(|best| best.safe >= at_best) {
            return 1;
        }
        let Some(guess) = self.guesses.get(trial.tried) else {
            self.best = Some(Uncovering { pours: trial.pours, safe: trial.safe, guesses });
            return 1;
        };
        let (is_safe, cost) = self.can_solve(trial.board, guess);
        (trial.tried, trial.safe) = (trial.tried + 1, trial.safe + usize::from(is_safe));
        self.trial = Some(trial);
        cost
    }
}

//! The greedy bot, which keeps the pile low and free of holes.

use super::hex::CORE;
use super::pieces::Piece;
use super::star::{Aim, Star};

/// A few aims a tick keep the demo inside the budget of a frame.
const AIMS_A_TICK: i32 = 12;

/// Twice the sum of the ring numbers, and 3 for each empty parent. Lower is better.
pub(super) fn cost(star: &Star, piece: Piece, aim: Aim) -> i32 {
    let mut after = star.clone();
    let (steps, landing) = star.fall(star.aimed(piece, aim)).enumerate().last().unwrap_or_default();
    after.lock(landing, piece);
    after.come_to_rest(false, |_, _| {});
    let mut total = if steps == 0 { i32::MAX / 2 } else { 0 };
    for (cell, _) in after.filled().filter(|&(cell, _)| cell != CORE) {
        let holes =
            cell.parents().into_iter().filter(|&parent| after.get(parent).is_none()).count();
        total +=
            2 * cell.ring() + 3 * holes as i32 + if cell.ring() > star.field { 10_000 } else { 0 };
    }
    total
}

pub(super) fn wants_pulse(star: &Star) -> bool {
    star.height() >= star.field - 2
}

/// Weighs the aims within reach, the nearest first.
#[derive(Default)]
pub(super) struct Plan {
    weighed: i32,
    done: bool,
    best: Option<(i32, Aim)>,
}

impl Plan {
    /// The best aim at most `reach` places from `cursor`, once all are weighed.
    pub(super) fn work(
        &mut self,
        star: &Star,
        piece: Piece,
        cursor: i32,
        reach: i32,
    ) -> Option<Aim> {
        if self.done {
            return self.best.map(|(_, aim)| aim);
        }
        let all = 6 * (2 * reach + 1).min(star.circuit());
        for number in self.weighed..all.min(self.weighed + AIMS_A_TICK) {
            let away = (number / 6 + 1) / 2 * if number / 6 % 2 == 0 { -1 } else { 1 };
            let aim = Aim { cursor: (cursor + away).rem_euclid(star.circuit()), turns: number % 6 };
            let cost = cost(star, piece, aim);
            if self.best.is_none_or(|(best, _)| cost < best) {
                self.best = Some((cost, aim));
            }
        }
        self.weighed += AIMS_A_TICK;
        self.done = self.weighed >= all;
        None
    }
}

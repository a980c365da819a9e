//! The greedy bot, which keeps the pile low and free of holes.

use crate::games::hexaflare::rules::{Aim, Board, CORE, Piece, Playfield};

/// A few aims a tick keep the demo inside the budget of a frame.
const AIMS_A_TICK: i32 = 12;

/// Rates the board after a drop; lower is better. Each cell costs twice its ring's number, and 3
/// more for each empty parent.
pub(crate) fn cost(board: &Board, piece: Piece, aim: Aim, always_settles: bool) -> i32 {
    let mut after = board.clone();
    let (steps, landing) =
        board.fall(board.aimed(piece, aim)).enumerate().last().unwrap_or_default();
    after.lock(landing, piece);
    after.come_to_rest(always_settles, |_, _| {});
    let mut total = if steps == 0 { i32::MAX / 2 } else { 0 };
    for (cell, _) in after.filled().filter(|&(cell, _)| cell != CORE) {
        let holes =
            cell.parents().into_iter().filter(|&parent| after.get(parent).is_none()).count();
        total += 2 * cell.ring()
            + 3 * holes as i32
            + if cell.ring() > board.radius { 10_000 } else { 0 };
    }
    total
}

pub(crate) fn wants_pulse(playfield: &Playfield) -> bool {
    playfield.can_pulse() && playfield.board.height() >= playfield.board.radius - 2
}

/// A bot that weighs every aim within its reach, the nearest first.
#[derive(Default)]
pub(crate) struct GreedyBot {
    weighed: i32,
    best: Option<(i32, Aim)>,
}

impl GreedyBot {
    /// Weighs a few more aims. Once all are weighed, returns the best within `reach` of `cursor`.
    pub(crate) fn think(&mut self, playfield: &Playfield, cursor: i32, reach: i32) -> Option<Aim> {
        let (board, &piece) = (&playfield.board, playfield.queue.front()?);
        let all = Aim::TURNS * (2 * reach + 1).min(board.circuit());
        if self.weighed >= all {
            return self.best.map(|(_, aim)| aim);
        }
        for number in self.weighed..all.min(self.weighed + AIMS_A_TICK) {
            let (place, turns) = (number / Aim::TURNS, number % Aim::TURNS);
            // 0, 1, -1, 2, -2 and so on.
            let away = (place + 1) / 2 * if place % 2 == 0 { -1 } else { 1 };
            let aim = Aim { cursor, turns }.circled(away, board.circuit());
            let cost = cost(board, piece, aim, false);
            if self.best.is_none_or(|(best, _)| cost < best) {
                self.best = Some((cost, aim));
            }
        }
        self.weighed += AIMS_A_TICK;
        None
    }
}

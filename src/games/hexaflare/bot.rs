//! The greedy bot, which keeps the pile low and free of holes.

use super::furnace::{FULL_TANK, Furnace};
use super::hex::CORE;
use super::pieces::Piece;
use super::star::{Aim, Star};
use crate::console::cursor::way_round;
use crate::console::{Action, BotInput};

/// A few aims a tick keep the demo inside the budget of a frame.
const AIMS_A_TICK: i32 = 12;
/// Its ticks from one tap to the next, and those it needs to think and turn.
const PACE: u32 = 4;
const OVERHEAD: u32 = 32;

/// Twice the sum of the ring numbers, and 3 for each empty parent. Lower is better.
pub(super) fn cost(star: &Star, piece: Piece, aim: Aim, is_molten: bool) -> i32 {
    let mut after = star.clone();
    let (steps, landing) = star.fall(star.aimed(piece, aim)).enumerate().last().unwrap_or_default();
    after.lock(landing, piece);
    after.come_to_rest(is_molten, |_, _| {});
    let mut total = if steps == 0 { i32::MAX / 2 } else { 0 };
    for (cell, _) in after.filled().filter(|&(cell, _)| cell != CORE) {
        let holes =
            cell.parents().into_iter().filter(|&parent| after.get(parent).is_none()).count();
        total +=
            2 * cell.ring() + 3 * holes as i32 + if cell.ring() > star.field { 10_000 } else { 0 };
    }
    total
}

pub(super) fn wants_pulse(furnace: &Furnace) -> bool {
    furnace.can_pulse() && furnace.star.height() >= furnace.star.field - 2
}

/// The button that brings a circling piece nearer to `goal`, or drops it once it is there.
pub(super) fn button_toward(goal: Aim, aim: Aim, star: &Star) -> Action {
    let places = way_round(aim.cursor, goal.cursor, star.circuit());
    let turns = way_round(aim.turns, goal.turns, Aim::TURNS);
    match (places, turns) {
        (_, 1..) => Action::A,
        (_, ..=-1) => Action::B,
        (1.., _) => Action::Right,
        (..=-1, _) => Action::Left,
        (0, 0) => Action::Down,
    }
}

/// Weighs the aims within reach, the nearest first.
#[derive(Default)]
pub(super) struct Greedy {
    weighed: i32,
    done: bool,
    best: Option<(i32, Aim)>,
}

impl Greedy {
    pub(super) fn play(&mut self, furnace: &Furnace, aim: Aim, hand: &mut BotInput) {
        let Some(&piece) = furnace.queue.front() else { return };
        if wants_pulse(furnace) {
            return hand.tap(Action::Y, PACE);
        }
        let reach = (FULL_TANK / furnace.burn_rate()).saturating_sub(OVERHEAD) / PACE;
        if let Some(goal) = self.work(&furnace.star, piece, aim.cursor, reach as i32) {
            hand.tap(button_toward(goal, aim, &furnace.star), PACE - 1);
        }
    }

    /// The best aim at most `reach` places from `cursor`, once all are weighed.
    fn work(&mut self, star: &Star, piece: Piece, cursor: i32, reach: i32) -> Option<Aim> {
        if self.done {
            return self.best.map(|(_, aim)| aim);
        }
        let all = Aim::TURNS * (2 * reach + 1).min(star.circuit());
        for number in self.weighed..all.min(self.weighed + AIMS_A_TICK) {
            let (place, turns) = (number / Aim::TURNS, number % Aim::TURNS);
            // 0, 1, -1, 2, -2 and so on.
            let away = (place + 1) / 2 * if place % 2 == 0 { -1 } else { 1 };
            let aim = Aim { cursor, turns }.circled(away, star);
            let cost = cost(star, piece, aim, false);
            if self.best.is_none_or(|(best, _)| cost < best) {
                self.best = Some((cost, aim));
            }
        }
        self.weighed += AIMS_A_TICK;
        self.done = self.weighed >= all;
        None
    }
}

//! Turns the bots' decisions into presses of buttons.

use crate::console::cursor::ring_distance;
use crate::console::{Action, BotInput};
use crate::games::hexaflare::deal::{GreedyBot, HumanlikeBot, wants_pulse};
use crate::games::hexaflare::rules::{Aim, Board, FULL_FUEL, Playfield};

/// The greedy bot takes this many ticks from one tap to the next.
const GREEDY_PACE: u32 = 4;
/// The greedy bot needs this many ticks to think and to turn a piece.
const GREEDY_OVERHEAD: u32 = 32;
/// The humanlike bot holds the stick while its goal is more places away than this.
const TAPPING_RANGE: i32 = 4;

/// Returns the button that brings a circling piece nearer to `goal`, or drops it once it is there.
fn button_toward(goal: Aim, aim: Aim, board: &Board) -> Action {
    let places = ring_distance(aim.cursor, goal.cursor, board.circuit());
    let turns = ring_distance(aim.turns, goal.turns, Aim::TURNS);
    match (places, turns) {
        (_, 1..) => Action::A,
        (_, ..=-1) => Action::B,
        (1.., _) => Action::Right,
        (..=-1, _) => Action::Left,
        (0, 0) => Action::Down,
    }
}

impl GreedyBot {
    pub(crate) fn play(&mut self, playfield: &Playfield, aim: Aim, input: &mut BotInput) {
        if !playfield.queue.is_empty() && wants_pulse(playfield) {
            return input.tap(Action::Y, GREEDY_PACE);
        }
        let reach =
            (FULL_FUEL / playfield.burn_rate()).saturating_sub(GREEDY_OVERHEAD) / GREEDY_PACE;
        let goal = self.think(playfield, aim.cursor, reach as i32);
        if let Some(goal) = goal {
            input.tap(button_toward(goal, aim, &playfield.board), GREEDY_PACE - 1);
        }
    }
}

impl HumanlikeBot {
    pub(crate) fn play(&mut self, playfield: &Playfield, aim: Aim, input: &mut BotInput) {
        let Some(goal) = self.think(playfield) else { return };
        // Where an unspent pulse is a second life, the last one is kept.
        let (board, has_spare) = (&playfield.board, playfield.pulses > playfield.rescues.min(1));
        if has_spare && playfield.can_pulse() && board.height() >= board.radius {
            return input.tap(Action::Y, self.skill.pace);
        }
        let is_far = ring_distance(aim.cursor, goal.cursor, board.circuit()).abs() > TAPPING_RANGE;
        match button_toward(goal, aim, board) {
            side @ (Action::Left | Action::Right) if is_far => input.hold(side),
            button => input.tap(button, self.skill.pace - 1),
        }
    }
}

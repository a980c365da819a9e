//! Presses buttons for a bot, at a person's pace.

use super::{Action, Input, InputEvent, Seat};
use crate::console::gfx::Point;

#[derive(Debug, Clone, Default)]
pub(crate) struct BotInput {
    input: Input,
    down: Vec<Action>,
    wanted: Vec<Action>,
    rest: u32,
}

impl BotInput {
    pub(crate) fn at(seat: Seat) -> Self {
        Self { input: Input::at(seat), ..Self::default() }
    }

    pub(crate) fn seat(&self) -> Seat {
        self.input.seat()
    }

    /// Holds `action` in this tick. It stays down for as long as every tick asks for it.
    pub(crate) fn hold(&mut self, action: Action) {
        self.wanted.push(action);
    }

    /// Taps `action`, and then rests for `ticks`.
    pub(crate) fn tap(&mut self, action: Action, ticks: u32) {
        self.hold(action);
        self.rest(ticks.max(1));
    }

    /// Taps a cursor a step nearer to a place `away` from it. Once there, taps `A` and rests.
    pub(crate) fn press_at(&mut self, away: Point, rest: u32) {
        const PACE: u32 = 5;
        let nearer = |action: &Action| action.step().x * away.x + action.step().y * away.y > 0;
        match Action::DIRECTIONS.into_iter().find(nearer) {
            Some(direction) => self.tap(direction, PACE),
            None => self.tap(Action::A, rest),
        }
    }

    /// Keeps the bot from thinking for `ticks`, so that it lets go of every button.
    pub(crate) fn rest(&mut self, ticks: u32) {
        self.rest = ticks;
    }

    /// Lets `think` decide unless the bot is resting, and returns the controls as they then stand.
    pub(crate) fn play(&mut self, think: impl FnOnce(&mut Self)) -> &Input {
        match self.rest.checked_sub(1) {
            Some(left) => self.rest = left,
            None => think(self),
        }
        for &action in self.down.iter().filter(|action| !self.wanted.contains(action)) {
            self.input.push(InputEvent::Release(action));
        }
        for &action in self.wanted.iter().filter(|action| !self.down.contains(action)) {
            self.input.push(InputEvent::Press(action));
        }
        self.down = std::mem::take(&mut self.wanted);
        self.input.advance();
        &self.input
    }
}

//! A game's rules are plain data that only moves change, so that a list of moves is a whole game.

use std::fmt::Display;
use std::str::FromStr;

use serde_json::Value;

use super::{ClearedLevel, Options};
use crate::console::base::{InputError, Job};
use crate::console::players::{Contest, Seat, Standing};

/// A slow move is worked on in slices, and then handed the rules, which it moves as [`Rules::apply`] would.
pub(crate) type SlowMove<R> = Job<R, Result<<R as Rules>::Events, InputError>>;

/// Holds a game's state as plain data, which must come out the same on every machine.
pub(crate) trait Rules: Sized + 'static {
    /// The version rises when rules, scoring or deals change. Older records must still pass.
    const VERSION: u32;

    /// A move is one line of a record. It carries all that the rules need (the deal, the time taken, a
    /// hint's answer), so that playing a record runs no dealer and no solver.
    type Move: Display + FromStr<Err = InputError> + Send + 'static;

    /// The events say what a move has caused. The picture and the sound follow from these alone.
    type Events;

    /// Returns the state before anything is dealt.
    fn new(version: u32, options: &Options) -> Self;

    /// Applies a move, or refuses an illegal one and changes nothing. Moves come from files too.
    fn apply(&mut self, step: &Self::Move) -> Result<Self::Events, InputError>;

    /// Returns the work of a move that may take longer than a frame, to be done in the place of `apply`.
    fn slow_move(&self, _: &Self::Move) -> Option<SlowMove<Self>> {
        None
    }

    /// Estimates the length of a slow move's line, which may be too long to write within a frame.
    fn line_bytes(_: &Self::Move) -> usize {
        0
    }

    /// True if this move, made now, is a player's doing. The game makes the others by itself: deals,
    /// time passing, a piece that falls unsteered, the computer's moves in a duel.
    fn is_choice(&self, step: &Self::Move) -> bool;

    /// True if the move just applied may wait a second or two to be stored. Any other is stored at
    /// once, so that pulling the plug takes nothing back.
    fn is_routine(&self, _: &Self::Move) -> bool {
        false
    }

    /// True if this move may follow a lost game, which it takes up again as practice.
    fn reopens(_: &Self::Move) -> bool {
        false
    }

    fn standing(&self) -> Standing;

    /// Counts the lives, rounds or puzzles that are over. When two take turns, each passes the turn on.
    fn turns(&self) -> u32 {
        self.standing().level
    }

    /// Returns how the two sides stand, if these are the rules of a duel.
    fn contest(&self) -> Option<Contest> {
        None
    }

    /// Returns the level that the last move has cleared, if it has.
    fn cleared_level(&self) -> Option<ClearedLevel> {
        None
    }

    /// Returns the `state` object of `run --json`.
    fn state(&self) -> Value;

    /// Returns [`Rules::state`] for one side of a [`Rules::contest`].
    fn state_of(&self, _: Seat) -> Value {
        self.state()
    }
}

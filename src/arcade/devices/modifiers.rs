//! Tells a keyboard encoder's Ctrl, Alt and Shift, which are buttons, from a typist's.
//!
//! Outside a kiosk nothing says which it is, and the Ctrl of Ctrl+Z must not flip a tile. So such a
//! key waits. It is a button if it is tapped by itself. Such a tap of Ctrl, which is A, shows that
//! there is an encoder, and from then on it is a button when it is held or steered with, until a typist's key comes.

use super::defaults::encoder_key;
use crate::console::Action;

/// A typist who holds a key for longer is looking for the one to go with it.
const LONGEST_TAP_TICKS: u32 = 30;
/// An encoder's button counts as held from this tick on.
const HOLD_TICKS: u32 = 15;

#[derive(Default)]
pub(crate) struct Modifiers {
    /// These keys are down, each for so many ticks, and have not acted yet.
    waiting: Vec<(String, u32)>,
    pub(crate) has_encoder: bool,
}

pub(crate) fn is_modifier(code: &str) -> bool {
    ["Control", "Alt", "Shift", "Meta", "Super"].iter().any(|name| code.starts_with(name))
}

impl Modifiers {
    pub(crate) fn wait_with(&mut self, code: &str) {
        self.waiting.push((code.to_owned(), 0));
    }

    /// Notes that another key has gone down, and returns the waiting keys that act with it.
    pub(crate) fn meet(&mut self, code: &str) -> Vec<String> {
        self.has_encoder &= encoder_key(code).is_some();
        let waiting = std::mem::take(&mut self.waiting);
        waiting.into_iter().filter(|_| self.has_encoder).map(|(code, _)| code).collect()
    }

    /// Counts a tick, and returns the keys that now count as held.
    pub(crate) fn tick(&mut self) -> Vec<String> {
        self.waiting.iter_mut().for_each(|(_, ticks)| *ticks = ticks.saturating_add(1));
        let held =
            self.waiting.extract_if(.., |(_, ticks)| self.has_encoder && *ticks >= HOLD_TICKS);
        held.map(|(code, _)| code).collect()
    }

    /// Notes that a key has come up, and returns true if it was tapped as a button.
    pub(crate) fn release(&mut self, code: &str) -> bool {
        let Some(place) = self.waiting.iter().position(|(own, _)| own == code) else {
            return false;
        };
        let (_, ticks) = self.waiting.remove(place);
        let is_a_tap = self.waiting.is_empty() && ticks <= LONGEST_TAP_TICKS;
        // Typists often touch Shift or Alt and think better of it.
        self.has_encoder |= is_a_tap && encoder_key(code).is_some_and(|(_, it)| it == Action::A);
        if !self.has_encoder {
            self.forget();
        }
        self.has_encoder || is_a_tap
    }

    /// The waiting keys were meant for something else, such as a click or another window.
    pub(crate) fn forget(&mut self) {
        self.waiting.clear();
    }
}

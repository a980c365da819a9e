//! Turns of one setting in a row, which count as one change from where they began.

use super::settings::CaveSetting;
use crate::console::SharedValue;
use crate::games::rockfall::rules::CaveDef;

/// A thing that left and right can turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Knob {
    Setting(CaveSetting),
    PlaceInSet,
}

/// How far a knob can be turned from where its drag began.
#[derive(Clone, Copy)]
pub(super) enum KnobRange {
    /// So many turns lead back to the start.
    Ring(usize),
    /// A number begins at `from`, and can be turned from `least` to `most`.
    Span { from: i32, least: i32, most: i32 },
}

#[derive(Clone)]
pub(super) struct Drag {
    pub(super) knob: Knob,
    /// The cave had this place in the set before the first turn, and was `cave`.
    pub(super) place: usize,
    pub(super) cave: SharedValue<CaveDef>,
    /// The sum of the turns. At 0 the cave is exactly as it was.
    pub(super) turns: i32,
    /// The user has agreed to lose these replays of `cave`, and is not asked for them again. They are sorted.
    pub(super) given_up: SharedValue<Vec<usize>>,
}

impl Drag {
    pub(super) fn new(knob: Knob, place: usize, cave: SharedValue<CaveDef>) -> Self {
        Self { knob, place, cave, turns: 0, given_up: SharedValue::default() }
    }

    /// Takes the places of replays that are lost, and returns those that had not been given up before.
    pub(super) fn give_up(&mut self, mut lost: Vec<usize>) -> Vec<usize> {
        lost.retain(|place| self.given_up.binary_search(place).is_err());
        let mut all = [self.given_up.as_slice(), &lost].concat();
        all.sort_unstable();
        self.given_up = SharedValue::new(all);
        lost
    }

    /// Returns `None` if the knob can go no further.
    pub(super) fn turned(self, by: i32, range: KnobRange) -> Option<Self> {
        let turns = match range {
            KnobRange::Ring(count) => (self.turns + by.signum()).rem_euclid(count as i32),
            // A file may hold a value beyond the ends, and the drag must reach that again.
            KnobRange::Span { from, least, most } => {
                let (down, up) =
                    (least.saturating_sub(from).min(0), most.saturating_sub(from).max(0));
                self.turns.saturating_add(by).clamp(down, up)
            }
        };
        (turns != self.turns).then_some(Self { turns, ..self })
    }
}

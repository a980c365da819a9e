//! The rules of the modes that go on until the board is full: arcade, original, giant and the daily
//! challenge.

use serde_json::Value;

use super::{Board, CORONA_RINGS, Event, FLARES_A_LEVEL, Features, Move, Playfield};
use crate::console::{Ending, InputError, Options, Rules, Standing};

/// Monday's daily challenge starts on level 1 with this many pieces. Each later day starts a level
/// higher, and has more pieces because they go faster.
const DAILY_PIECES: u32 = 70;
const MORE_PIECES_A_DAY: u32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variant {
    Arcade,
    Original,
    Giant,
    Voyage,
    Versus,
}

pub(crate) struct MarathonRules {
    pub(crate) playfield: Playfield,
    /// A daily challenge is won after this many drops.
    pub(crate) goal: Option<u32>,
    continued: bool,
}

impl Rules for MarathonRules {
    const VERSION: u32 = 1;
    type Move = Move;
    type Events = Vec<Event>;

    fn new(_: u32, options: &Options) -> Self {
        let variant = options.variant::<Variant>();
        let weekday = options.weekday().map(|day| day as u32);
        let features =
            Features { levels_up: true, ..Features::with_tools(variant != Variant::Original) };
        let radius = options.number("rings") as i32 - CORONA_RINGS;
        let board = Board::new(radius, (variant == Variant::Giant).into());
        let level = weekday.map_or(options.number("level"), |day| 1 + day);
        Self {
            playfield: Playfield::new(board, features, level),
            goal: weekday.map(|day| DAILY_PIECES + MORE_PIECES_A_DAY * day),
            continued: false,
        }
    }

    fn apply(&mut self, step: &Move) -> Result<Vec<Event>, InputError> {
        let events = self.playfield.apply(step)?;
        self.continued |= *step == Move::Continue;
        Ok(events)
    }

    fn is_choice(&self, step: &Move) -> bool {
        step.is_choice()
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        let Playfield { stats, is_lost, .. } = self.playfield;
        let won = (self.goal == Some(stats.drops)).then_some(Ending::Won);
        Standing {
            score: stats.score,
            level: self.playfield.level(),
            ending: is_lost.then_some(Ending::Lost).or(won),
            practice: self.continued,
        }
    }

    fn turns(&self) -> u32 {
        self.playfield.stats.flares() / FLARES_A_LEVEL
    }

    fn state(&self) -> Value {
        self.playfield.state(self.playfield.stats)
    }
}

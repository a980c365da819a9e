//! The modes that go on until the star is full: arcade, original and giant, and the daily challenge.

use serde_json::Value;

use super::Variant;
use super::furnace::{FLARES_A_LEVEL, Furnace, Nature};
use super::moves::Move;
use super::star::{CORONA_RINGS, Star};
use crate::console::{Ending, InputError, Options, Rules, Standing};

/// Monday's daily challenge starts on level 1 with this many pieces. Each later day starts a level
/// higher, and has more pieces because they go faster.
const DAILY_PIECES: u32 = 70;
const MORE_PIECES_A_DAY: u32 = 5;

pub(crate) struct Marathon {
    pub(super) furnace: Furnace,
    /// In a daily challenge, the drops after which it is won.
    pub(super) goal: Option<u32>,
    continued: bool,
}

impl Rules for Marathon {
    const VERSION: u32 = 1;
    type Move = Move;
    type Events = ();

    fn new(_: u32, options: &Options) -> Self {
        let (mode, weekday) =
            (options.variant::<Variant>(), options.weekday().map(|day| day as u32));
        let has_tools = mode != Variant::Original;
        let nature = Nature {
            has_previews: has_tools,
            has_hold: has_tools,
            has_pulses: has_tools,
            climbs: true,
            is_molten: false,
        };
        let star = Star::new(
            options.number("rings") as i32 - CORONA_RINGS,
            (mode == Variant::Giant).into(),
        );
        Self {
            furnace: Furnace::new(
                star,
                nature,
                weekday.map_or(options.number("level"), |day| 1 + day),
            ),
            goal: weekday.map(|day| DAILY_PIECES + MORE_PIECES_A_DAY * day),
            continued: false,
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        self.furnace.apply(step)?;
        self.continued |= *step == Move::Continue;
        Ok(())
    }

    fn is_choice(&self, step: &Move) -> bool {
        step.is_choice()
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        let Furnace { totals, over, .. } = self.furnace;
        let won = (self.goal == Some(totals.drops)).then_some(Ending::Won);
        Standing {
            score: totals.score,
            level: self.furnace.level(),
            ending: over.then_some(Ending::Lost).or(won),
            practice: self.continued,
        }
    }

    fn turns(&self) -> u32 {
        self.furnace.totals.flares() / FLARES_A_LEVEL
    }

    fn state(&self) -> Value {
        self.furnace.state(self.furnace.totals)
    }
}

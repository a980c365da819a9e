//! Describes one stage of a voyage, which the screen calls a star, and plays a move on it.

use super::{Board, CORE, Event, Features, GEM, Move, Piece, Playfield, ring};
use crate::console::{InputError, split_mix};

/// Each stage brings one of these, which no stage before it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Idea {
    Flares,
    Fuel,
    Gems,
    Chain,
    SolidRings,
    NoSettling,
    FewPieces,
    Pulse,
    Hold,
    Garbage,
    Growth,
    SpeedUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StageGoal {
    Flares(u32),
    /// Every gem must be flared away.
    Gems,
    Chain(u32),
    /// A ring turns solid after `every` so many flares, until ring `to` is solid.
    Growth {
        every: u32,
        to: i32,
    },
}

/// The pieces that a stage deals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Supply {
    Endless,
    /// The stage is failed after this many drops.
    Counted(u32),
    /// A puzzle deals these, in this order.
    Fixed(&'static [&'static str]),
}

impl Supply {
    pub(crate) fn count(self) -> Option<u32> {
        match self {
            Self::Endless => None,
            Self::Counted(count) => Some(count),
            Self::Fixed(names) => Some(names.len() as u32),
        }
    }
}

pub(crate) struct VoyageStage {
    pub(crate) name: &'static str,
    /// Only stages of rules 1 can lack an idea.
    pub(crate) idea: Option<Idea>,
    /// The advice has up to two lines of 33 characters.
    pub(crate) advice: &'static str,
    pub(crate) radius: i32,
    pub(crate) solid_rings: i32,
    /// Each string fills one ring outside the solid ones, clockwise from its left corner: `#` is a
    /// cell, and `*` a gem.
    pub(crate) pile: &'static [&'static str],
    pub(crate) goal: StageGoal,
    /// Fuel burns as on this level of the arcade.
    pub(crate) clock: Option<u32>,
    pub(crate) supply: Supply,
    pub(crate) always_settles: bool,
    pub(crate) has_hold: bool,
    pub(crate) has_pulses: bool,
    /// A garbage cell falls after every drop.
    pub(crate) has_garbage: bool,
    /// Each flare raises the clock by this many levels.
    pub(crate) levels_a_flare: u32,
    /// This many drops at the start cannot fill the board.
    pub(crate) safe_drops: u32,
    /// The picker awards two stars, and three, for using at most this many pieces.
    pub(crate) par: [u32; 2],
}

impl VoyageStage {
    /// The tables of stages say only how each differs from this one.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        idea: None,
        advice: "",
        radius: 3,
        solid_rings: 0,
        pile: &[],
        goal: StageGoal::Flares(1),
        clock: None,
        supply: Supply::Endless,
        always_settles: false,
        has_hold: false,
        has_pulses: false,
        has_garbage: false,
        levels_a_flare: 0,
        safe_drops: 3,
        par: [0; 2],
    };

    pub(crate) fn playfield(&self) -> Playfield {
        let mut board = Board::new(self.radius, self.solid_rings);
        for (number, marks) in (self.solid_rings + 1..).zip(self.pile) {
            for (cell, mark) in ring(number).zip(marks.chars()).filter(|&(_, mark)| mark != '.') {
                let fill = if mark == '*' { GEM } else { (3 * number) as u8 % Piece::KINDS };
                board.set(cell, Some(fill));
            }
        }
        // A pile that settles would sink into an empty core at the first drop.
        if self.always_settles && self.solid_rings == 0 && !self.pile.is_empty() {
            board.set(CORE, Some(0));
        }
        let features = Features {
            has_hold: self.has_hold,
            has_pulses: self.has_pulses,
            always_settles: self.always_settles,
            ..Features::with_tools(true)
        };
        let mut playfield = Playfield::new(board, features, self.clock.unwrap_or(1));
        (playfield.rescues, playfield.safe_drops) = (1, self.safe_drops);
        playfield.supply = self.supply.count();
        playfield
    }

    /// Applies a move, and then what the stage does in answer to it.
    pub(crate) fn apply(
        &self,
        playfield: &mut Playfield,
        step: &Move,
    ) -> Result<Vec<Event>, InputError> {
        let (garbage, flares_before) = (self.next_garbage(playfield), playfield.stats.flares());
        let mut events = playfield.apply(step)?;
        if let (Move::Drop(..), Some(place)) = (step, garbage)
            && !playfield.is_lost
            && !self.is_cleared(playfield)
        {
            playfield.drop_garbage(vec![place], &mut events);
        }
        if let StageGoal::Growth { every, to } = self.goal {
            let earned = |playfield: &Playfield| {
                (self.solid_rings + (playfield.stats.flares() / every) as i32).min(to)
            };
            while playfield.board.solid_rings < earned(playfield) {
                playfield.grow(&mut events);
            }
        }
        playfield.base_level += self.levels_a_flare * (playfield.stats.flares() - flares_before);
        Ok(events)
    }

    /// Returns the place on the rim from which a garbage cell follows the next drop, if one does.
    pub(crate) fn next_garbage(&self, playfield: &Playfield) -> Option<i32> {
        let place =
            split_mix(u64::from(playfield.stats.drops) + 1) % playfield.board.circuit() as u64;
        self.has_garbage.then_some(place as i32)
    }

    pub(crate) fn is_cleared(&self, playfield: &Playfield) -> bool {
        let (_, done, all) = self.progress(playfield);
        done == all
    }

    /// Returns true if fuel burns. Only then does failing cost a life.
    pub(crate) fn has_clock(&self) -> bool {
        self.clock.is_some()
    }

    fn gems(&self) -> u32 {
        self.pile.iter().map(|marks| marks.matches('*').count() as u32).sum()
    }

    pub(crate) fn task(&self) -> String {
        let task = match self.goal {
            StageGoal::Flares(1) => format!("Flare ring {}", self.solid_rings + 1),
            StageGoal::Flares(count) => format!("Flare {count} rings"),
            StageGoal::Gems => format!("Free {} gems", self.gems()),
            StageGoal::Chain(length) => format!("A chain of {length}"),
            StageGoal::Growth { to, .. } => format!("Grow the heart to ring {to}"),
        };
        match self.supply.count() {
            Some(count) => format!("{task} in {count} pieces"),
            None => task,
        }
    }

    /// Returns the goal's label, the amount done, and the amount needed.
    pub(crate) fn progress(&self, playfield: &Playfield) -> (&'static str, u32, u32) {
        let stats = playfield.stats;
        let (label, done, all) = match self.goal {
            StageGoal::Flares(count) => ("FLARES", stats.flares(), count),
            StageGoal::Gems => {
                let left = playfield.board.filled().filter(|&(_, fill)| fill == GEM).count() as u32;
                ("GEMS", self.gems() - left, self.gems())
            }
            StageGoal::Chain(length) => ("CHAIN", stats.longest_chain, length),
            StageGoal::Growth { every, to } => {
                ("FLARES", stats.flares(), every * (to - self.solid_rings) as u32)
            }
        };
        (label, done.min(all), all)
    }
}

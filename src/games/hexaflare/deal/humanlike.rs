//! A bot with a person's limits: it takes time to react, overlooks places and makes slips.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::cost;
use crate::console::{Random, random};
use crate::games::hexaflare::rules::{Aim, Playfield};

/// Two bots can each weigh this many aims within one frame.
const AIMS_A_TICK: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Skill {
    /// The bot waits this many ticks, and up to half as many again, before it steers a new piece.
    reaction: u32,
    /// The bot takes this many ticks from one tap to the next.
    pub(crate) pace: u32,
    /// The bot weighs this percentage of all aims.
    sight: usize,
    /// This percentage of the bot's drops miss by a place or a turn.
    slips: u32,
}

impl Skill {
    pub(crate) const WEAK: Self = Self { reaction: 80, pace: 13, sight: 7, slips: 16 };
    pub(crate) const MIDDLING: Self = Self { reaction: 60, pace: 11, sight: 16, slips: 9 };
    pub(crate) const STRONG: Self = Self { reaction: 42, pace: 9, sight: 100, slips: 3 };
    pub(crate) const ALL: [Self; 3] = [Self::WEAK, Self::MIDDLING, Self::STRONG];
}

struct AimSearch {
    unweighed: Vec<Aim>,
    best: Option<(i32, Aim)>,
    /// The bot may act after this many more ticks.
    ticks: u32,
}

enum BotPhase {
    Idle,
    Thinking(AimSearch),
    Decided(Aim),
}

pub(crate) struct HumanlikeBot {
    pub(crate) skill: Skill,
    rng: Random,
    phase: BotPhase,
}

impl HumanlikeBot {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: random(seed, u64::MAX), phase: BotPhase::Idle }
    }

    /// Forgets the aim, because the board or the piece has changed.
    pub(crate) fn reset(&mut self) {
        self.phase = BotPhase::Idle;
    }

    /// Thinks for a tick, or returns the aim that the bot has already decided on.
    pub(crate) fn think(&mut self, playfield: &Playfield) -> Option<Aim> {
        match &mut self.phase {
            BotPhase::Idle => self.phase = BotPhase::Thinking(self.start_search(playfield)),
            BotPhase::Thinking(search) => {
                let best = search.work(playfield)?;
                self.phase = BotPhase::Decided(self.maybe_slip(best, playfield));
            }
            BotPhase::Decided(goal) => return Some(*goal),
        }
        None
    }

    fn start_search(&mut self, playfield: &Playfield) -> AimSearch {
        let mut unweighed: Vec<_> = playfield.board.aims().collect();
        unweighed.shuffle(&mut self.rng);
        unweighed.truncate((unweighed.len() * self.skill.sight).div_ceil(100));
        let ticks = self.skill.reaction + self.rng.random_range(0..=self.skill.reaction / 2);
        AimSearch { unweighed, best: None, ticks }
    }

    fn maybe_slip(&mut self, aim: Aim, playfield: &Playfield) -> Aim {
        if !self.rng.random_ratio(self.skill.slips, 100) {
            return aim;
        }
        let by = if self.rng.random() { 1 } else { -1 };
        match self.rng.random() {
            true => aim.circled(by, playfield.board.circuit()),
            false => aim.turned(by),
        }
    }
}

impl AimSearch {
    /// Weighs a few more aims, and returns the best once all are weighed and the wait is over.
    fn work(&mut self, playfield: &Playfield) -> Option<Aim> {
        let &piece = playfield.queue.front()?;
        let next = self.unweighed.drain(self.unweighed.len().saturating_sub(AIMS_A_TICK)..);
        let weighed = next.map(|aim| {
            (cost(&playfield.board, piece, aim, playfield.features.always_settles), aim)
        });
        self.best = self.best.into_iter().chain(weighed).min_by_key(|&(cost, _)| cost);
        self.ticks = self.ticks.saturating_sub(1);
        self.best.filter(|_| self.ticks == 0 && self.unweighed.is_empty()).map(|(_, aim)| aim)
    }
}

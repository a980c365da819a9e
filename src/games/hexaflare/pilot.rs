//! A bot with a person's limits: it takes time to react, overlooks places and makes slips.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::bot::{button_toward, cost};
use super::furnace::Furnace;
use super::star::Aim;
use crate::console::cursor::way_round;
use crate::console::{Action, BotInput, Random, random};

/// Few enough for two pilots to think in one frame.
const AIMS_A_TICK: usize = 8;
/// From farther than this it holds the stick, and does not tap it.
const TAPPING_RANGE: i32 = 4;

#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// The least ticks from seeing a piece to the first press. Up to half as many again are added.
    reaction: u32,
    /// The ticks from one tap to the next.
    pace: u32,
    /// The percent of all aims that it weighs.
    sight: usize,
    /// The percent of its drops that are a place or a turn off.
    slips: u32,
}

impl Skill {
    pub(super) const WEAK: Self = Self { reaction: 80, pace: 13, sight: 7, slips: 16 };
    pub(super) const MIDDLING: Self = Self { reaction: 60, pace: 11, sight: 16, slips: 9 };
    pub(super) const STRONG: Self = Self { reaction: 42, pace: 9, sight: 100, slips: 3 };
    pub(super) const ALL: [Self; 3] = [Self::WEAK, Self::MIDDLING, Self::STRONG];
}

struct Thought {
    unweighed: Vec<Aim>,
    best: Option<(i32, Aim)>,
    /// Until its hands can move.
    ticks: u32,
}

enum Mind {
    Blank,
    Thinking(Thought),
    Set(Aim),
}

pub(super) struct Pilot {
    pub(super) skill: Skill,
    dice: Random,
    mind: Mind,
}

impl Pilot {
    pub(super) fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, dice: random(seed, u64::MAX), mind: Mind::Blank }
    }

    /// The star or the piece has changed.
    pub(super) fn look_again(&mut self) {
        self.mind = Mind::Blank;
    }

    pub(super) fn play(&mut self, furnace: &Furnace, aim: Aim, hand: &mut BotInput) {
        match &mut self.mind {
            Mind::Blank => self.mind = Mind::Thinking(self.glance(furnace)),
            Mind::Thinking(thought) => {
                if let Some(best) = thought.work(furnace) {
                    self.mind = Mind::Set(self.fumble(best, furnace));
                }
            }
            // Where an unspent pulse is a second life, the last one is kept.
            Mind::Set(_)
                if furnace.pulses > furnace.rescues.min(1)
                    && furnace.can_pulse()
                    && furnace.star.height() >= furnace.star.field =>
            {
                hand.tap(Action::Y, self.skill.pace);
            }
            &mut Mind::Set(goal) => {
                let way = way_round(aim.cursor, goal.cursor, furnace.star.circuit());
                match button_toward(goal, aim, &furnace.star) {
                    side @ (Action::Left | Action::Right) if way.abs() > TAPPING_RANGE => {
                        hand.hold(side)
                    }
                    button => hand.tap(button, self.skill.pace - 1),
                }
            }
        }
    }

    fn glance(&mut self, furnace: &Furnace) -> Thought {
        let places = 0..furnace.star.circuit();
        let mut unweighed: Vec<_> = places
            .flat_map(|cursor| (0..Aim::TURNS).map(move |turns| Aim { cursor, turns }))
            .collect();
        unweighed.shuffle(&mut self.dice);
        unweighed.truncate((unweighed.len() * self.skill.sight).div_ceil(100));
        let ticks = self.skill.reaction + self.dice.random_range(0..=self.skill.reaction / 2);
        Thought { unweighed, best: None, ticks }
    }

    fn fumble(&mut self, aim: Aim, furnace: &Furnace) -> Aim {
        if !self.dice.random_ratio(self.skill.slips, 100) {
            return aim;
        }
        let by = if self.dice.random() { 1 } else { -1 };
        match self.dice.random() {
            true => aim.circled(by, &furnace.star),
            false => aim.turned(by),
        }
    }
}

impl Thought {
    /// The best aim, once all are weighed and its time is up.
    fn work(&mut self, furnace: &Furnace) -> Option<Aim> {
        let &piece = furnace.queue.front()?;
        let next = self.unweighed.drain(self.unweighed.len().saturating_sub(AIMS_A_TICK)..);
        let weighed =
            next.map(|aim| (cost(&furnace.star, piece, aim, furnace.nature.is_molten), aim));
        self.best = self.best.into_iter().chain(weighed).min_by_key(|&(cost, _)| cost);
        self.ticks = self.ticks.saturating_sub(1);
        self.best.filter(|_| self.ticks == 0 && self.unweighed.is_empty()).map(|(_, aim)| aim)
    }
}

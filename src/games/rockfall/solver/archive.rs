//! The situations that the solver has reached, one of each kind, sorted by how promising they are.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::survey::Survey;
use crate::console::Random;
use crate::games::rockfall::cave::{
    Cave, Element, Heading, MagicState, Pockets, Role, Route, Stick, Switches, Touch,
};

/// A cave, and the last leg of the way to it.
pub(super) struct Situation {
    pub(super) cave: Cave,
    pub(super) leg: Option<usize>,
    tries: u32,
}

/// The last leg that the archive holds, if any, and the steps since.
#[derive(Default)]
pub(super) struct Way {
    pub(super) leg: Option<usize>,
    pub(super) sticks: Vec<Stick>,
}

#[derive(Default)]
pub(super) struct Archive {
    situations: Vec<Situation>,
    by_kind: FxHashMap<Kind, usize>,
    by_promise: BTreeMap<i32, Vec<usize>>,
    legs: Vec<Way>,
    leg_bytes: usize,
}

/// What must differ for two situations to be worth keeping apart.
#[derive(PartialEq, Eq, Hash)]
struct Kind {
    promise: i32,
    player: (usize, Element),
    flies: u32,
    walls: u32,
    era: u32,
    holdings: (Pockets, Switches, Heading, MagicState),
}

/// What a cave holds.
#[derive(Default)]
struct Census {
    diamonds: i32,
    flies: u32,
    walls: u32,
    doors: i32,
    /// It changes with time alone, so that waiting may lead somewhere.
    is_restless: bool,
}

fn census(cave: &Cave) -> Census {
    let mut census = Census::default();
    for &element in cave.grid.cells().iter().filter(|&&it| it != Element::Dirt) {
        match element.role() {
            Role::Rests(_) | Role::Falls(_) => census.diamonds += i32::from(element.is_diamond()),
            Role::Fly(..) => census.flies += 1,
            Role::Grows(_) | Role::Seeps | Role::Corrodes | Role::Replicates | Role::Floats(_) => {
                census.is_restless = true
            }
            Role::Inert => {
                census.walls += u32::from(element == Element::Wall);
                census.doors += i32::from(matches!(element.touch(), Touch::Unlocks(_)));
            }
            _ => {}
        }
    }
    census
}

/// A diamond in hand is worth more than one in reach, and that more than one anywhere.
fn promise(cave: &Cave, survey: &Survey, census: &Census) -> i32 {
    let lacking =
        if cave.exit_open { 0 } else { cave.quota.saturating_sub(cave.diamonds).clamp(0, 9999) };
    let in_hand = cave.diamonds.min(cave.quota).clamp(0, 9999);
    let pockets = cave.pockets;
    let tools = pockets.keys.iter().sum::<u32>().min(99) as i32
        + i32::from(pockets.sweet)
        + i32::from(pockets.hammer);
    let diamonds =
        4 * in_hand + lacking.min(census.diamonds) + lacking.min(survey.diamonds.len() as i32);
    let freedom =
        6 * i32::from(!survey.exits.is_empty()) + 2 * (survey.reached.len().ilog2() as i32);
    let spent = i64::from(cave.steps);
    let lateness = cave
        .steps_left()
        .map_or(0, |left| 2 * i64::from(in_hand + lacking) * spent / (spent + left + 1));
    diamonds + 6 * tools - 7 * census.doors + freedom - lateness as i32
}

impl Archive {
    fn add_leg(&mut self, way: Way) -> usize {
        self.leg_bytes += 64 + size_of::<Stick>() * way.sticks.capacity();
        self.legs.push(way);
        self.legs.len() - 1
    }

    /// Every step of it, from the start of the cave.
    pub(super) fn route(&self, way: &Way) -> Route {
        let legs: Vec<_> =
            std::iter::successors(Some(way), |way| Some(&self.legs[way.leg?])).collect();
        legs.into_iter().rev().flat_map(|leg| leg.sticks.iter().copied()).collect()
    }

    /// Keeps the cave if it is the first of its kind, or has come sooner than the one before.
    /// The steps of the `way` to it then become a leg.
    pub(super) fn offer(&mut self, cave: &Cave, survey: &Survey, way: &mut Way) -> bool {
        let census = census(cave);
        let promise = promise(cave, survey, &census);
        let kind = Kind {
            promise,
            player: (cave.grid.index(cave.player), cave.grid.get(cave.player)),
            flies: census.flies,
            walls: census.walls / 2,
            era: if census.is_restless { cave.steps / 48 } else { 0 },
            holdings: (cave.pockets, cave.switches, cave.pull.way, cave.magic),
        };
        let place = *self.by_kind.entry(kind).or_insert(self.situations.len());
        if self.situations.get(place).is_some_and(|known| known.cave.steps <= cave.steps) {
            return false;
        }
        let leg = self.add_leg(std::mem::take(way));
        way.leg = Some(leg);
        let situation = Situation { cave: cave.clone(), leg: way.leg, tries: 0 };
        match self.situations.get_mut(place) {
            Some(known) => *known = Situation { tries: known.tries / 2, ..situation },
            None => {
                self.situations.push(situation);
                self.by_promise.entry(promise).or_default().push(place);
            }
        }
        true
    }

    /// The best often, but the best may be a dead end, so every other has its turn too.
    pub(super) fn pick(&mut self, dice: &mut Random) -> Option<&Situation> {
        let tiers = self.by_promise.len();
        let among = (1_usize << dice.random_range(0..=tiers.checked_ilog2()? + 1)).min(tiers);
        let tier = self.by_promise.values().nth_back(dice.random_range(0..among as u32) as usize)?;
        let staleness =
            |&place: &usize| 16 * self.situations[place].tries + self.situations[place].cave.steps;
        let place = (0..4).filter_map(|_| tier.choose(dice).copied()).min_by_key(staleness)?;
        self.situations[place].tries += 1;
        Some(&self.situations[place])
    }

    /// On the high side: it takes each cave to have a generator of its own.
    pub(super) fn bytes(&self) -> usize {
        let each = self.situations.first().map_or(0, |it| 2 * it.cave.grid.cells().len() + 4400);
        self.situations.len() * each + self.leg_bytes
    }
}

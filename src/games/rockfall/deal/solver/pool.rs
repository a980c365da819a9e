//! The states that the solver has reached, one for each key, sorted by how promising they are.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::reach::ReachMap;
use crate::console::Random;
use crate::games::rockfall::rules::{
    Behavior, Cave, CaveRoute, Element, Heading, Inventory, MagicState, Pair, StepInput, Switches,
    Touch,
};

/// A digger in the exit no longer has it in reach, and this more than makes up for that.
const PROMISE_OF_THE_EXIT: i32 = 7;

/// A cave, and the last leg of the way to it.
pub(super) struct SearchState {
    pub(super) cave: Cave,
    pub(super) leg: Option<usize>,
    tries: u32,
}

/// A stretch of a route: the pooled leg before it, if any, and the steps since.
#[derive(Default)]
pub(super) struct RouteLeg {
    pub(super) leg: Option<usize>,
    pub(super) sticks: Vec<StepInput>,
}

#[derive(Default)]
pub(super) struct StatePool {
    states: Vec<SearchState>,
    by_key: FxHashMap<StateKey, usize>,
    by_promise: BTreeMap<i32, Vec<usize>>,
    legs: Vec<RouteLeg>,
    leg_bytes: usize,
}

/// Two states are worth keeping apart only if their keys differ.
#[derive(PartialEq, Eq, Hash)]
struct StateKey {
    promise: i32,
    player: (usize, Element),
    pair: Option<Pair>,
    flies: u32,
    walls: u32,
    era: u32,
    holdings: (Inventory, Switches, Heading, MagicState),
}

#[derive(Default)]
struct CellCounts {
    diamonds: i32,
    flies: u32,
    walls: u32,
    doors: i32,
    /// The cave changes with time alone, so that waiting may lead somewhere.
    is_restless: bool,
}

fn count_cells(cave: &Cave) -> CellCounts {
    use Behavior::*;
    let mut counts = CellCounts::default();
    for &element in cave.grid.cells().iter().filter(|&&it| it != Element::Dirt) {
        match element.behavior() {
            Rests(_) | Falls(_) => counts.diamonds += i32::from(element.is_diamond()),
            Fly(..) => counts.flies += 1,
            Grows(_) | Seeps | Corrodes | Replicates | Floats(_) => counts.is_restless = true,
            Inert => {
                counts.walls += u32::from(element == Element::Wall);
                counts.doors += i32::from(matches!(element.touch(), Touch::Unlocks(_)));
            }
            _ => {}
        }
    }
    counts
}

/// A diamond in hand is worth more than one in reach, and that more than one anywhere.
fn promise(cave: &Cave, reach: &ReachMap, counts: &CellCounts) -> i32 {
    let lacking =
        if cave.exit_open { 0 } else { cave.quota.saturating_sub(cave.diamonds).clamp(0, 9999) };
    let in_hand = cave.diamonds.min(cave.quota).clamp(0, 9999);
    let inventory = cave.inventory;
    let tools = inventory.keys.iter().sum::<u32>().min(99) as i32
        + i32::from(inventory.sweet)
        + i32::from(inventory.hammer);
    let diamonds =
        4 * in_hand + lacking.min(counts.diamonds) + lacking.min(reach.diamonds.len() as i32);
    let freedom = 6 * i32::from(!reach.exits.is_empty()) + 2 * (reach.reached.len().ilog2() as i32);
    let spent = i64::from(cave.steps);
    let lateness = cave
        .steps_left()
        .map_or(0, |left| 2 * i64::from(in_hand + lacking) * spent / (spent + left + 1));
    diamonds + 6 * tools - 7 * counts.doors + freedom - lateness as i32
}

impl StatePool {
    fn add_leg(&mut self, way: RouteLeg) -> usize {
        self.leg_bytes += 64 + size_of::<StepInput>() * way.sticks.capacity();
        self.legs.push(way);
        self.legs.len() - 1
    }

    /// Returns every step from the start of the cave to the end of this leg.
    pub(super) fn route(&self, way: &RouteLeg) -> CaveRoute {
        let legs: Vec<_> =
            std::iter::successors(Some(way), |way| Some(&self.legs[way.leg?])).collect();
        legs.into_iter().rev().flat_map(|leg| leg.sticks.iter().copied()).collect()
    }

    /// Keeps the cave if it is the first with its key, or has come sooner than the one before.
    /// The steps of the `way` to it then become a leg.
    pub(super) fn offer(&mut self, cave: &Cave, reaches: &[&ReachMap], way: &mut RouteLeg) -> bool {
        let counts = count_cells(cave);
        let in_exit = cave.seats().iter().filter(|&&seat| cave.is_in_exit(seat)).count() as i32;
        let promise = reaches.iter().map(|reach| promise(cave, reach, &counts)).sum::<i32>()
            + PROMISE_OF_THE_EXIT * in_exit;
        let key = StateKey {
            promise,
            player: (cave.grid.index(cave.player), cave.grid.get(cave.player)),
            pair: cave.pair,
            flies: counts.flies,
            walls: counts.walls / 2,
            era: if counts.is_restless { cave.steps / 48 } else { 0 },
            holdings: (cave.inventory, cave.switches, cave.gravity.way, cave.magic),
        };
        let place = *self.by_key.entry(key).or_insert(self.states.len());
        if self.states.get(place).is_some_and(|known| known.cave.steps <= cave.steps) {
            return false;
        }
        let leg = self.add_leg(std::mem::take(way));
        way.leg = Some(leg);
        let state = SearchState { cave: cave.clone(), leg: way.leg, tries: 0 };
        match self.states.get_mut(place) {
            Some(known) => *known = SearchState { tries: known.tries / 2, ..state },
            None => {
                self.states.push(state);
                self.by_promise.entry(promise).or_default().push(place);
            }
        }
        true
    }

    /// Picks the best state often, and any other now and then, since the best may be a dead end.
    pub(super) fn pick(&mut self, rng: &mut Random) -> Option<&SearchState> {
        let tiers = self.by_promise.len();
        let among = (1_usize << rng.random_range(0..=tiers.checked_ilog2()? + 1)).min(tiers);
        let tier = self.by_promise.values().nth_back(rng.random_range(0..among as u32) as usize)?;
        let staleness =
            |&place: &usize| 16 * self.states[place].tries + self.states[place].cave.steps;
        let place = (0..4).filter_map(|_| tier.choose(rng).copied()).min_by_key(staleness)?;
        self.states[place].tries += 1;
        Some(&self.states[place])
    }

    /// Estimates the pool's memory, on the high side: as if each cave had a generator of its own.
    pub(super) fn bytes(&self) -> usize {
        let each = self.states.first().map_or(0, |it| 2 * it.cave.grid.cells().len() + 4400);
        self.states.len() * each + self.leg_bytes
    }
}

//! Looks for a way to win a cave, by playing it.
//!
//! The solver keeps one state of each kind that it has reached, goes back to a promising one, and
//! tries short maneuvers. It proves nothing: a cave that it does not win may still be won. It
//! counts steps and not time, so it finds the same on every machine. Of two diggers it moves one at a time.

mod maneuver;
mod pool;
mod reach;

use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::console::{Deferred, Point, Random, Seat, free_in_background, random};
use crate::games::rockfall::rules::{
    Blueprint, Cave, CaveEvent, CaveReplay, Heading, MAX_ROUTE_STEPS,
};
use maneuver::{Maneuver, any_way};
use pool::{RouteLeg, StatePool};
use reach::ReachMap;

/// The solver starts afresh when its pool has grown to this size.
const MOST_BYTES: usize = 200 << 20;
/// Effort is counted in steps of a 40x22 cave, of which some 400,000 take a second.
const USUAL_CELLS: u64 = 880;
/// Each fresh start may take half as long again as the one before.
const FIRST_TRY: u64 = 60_000;
/// A rollout ends after so many maneuvers in a row that lead to nothing new.
const FRUITLESS_MANEUVERS: u32 = 3;

pub(crate) struct Solver {
    blueprint: Rc<Blueprint>,
    level: u32,
    /// The cave is built with this seed, which is new with each start.
    seed: u32,
    built: Deferred<Cave>,
    pool: StatePool,
    reach: ReachMap,
    /// This is the reach of the digger who is not being moved, in a cave for two.
    partners_reach: ReachMap,
    /// In a cave for two, the solver moves these diggers, and is done once they are in the exit.
    seats: &'static [Seat],
    rng: Random,
    rollout: Option<Rollout>,
    effort: u64,
    next_start: u64,
}

struct Rollout {
    cave: Cave,
    /// The next maneuver is made by this seat's digger, who is the cave's `player` meanwhile.
    seat: Seat,
    way: RouteLeg,
    exploration: u32,
    fruitless: u32,
}

fn build(blueprint: &Rc<Blueprint>, level: u32, seed: u32) -> Deferred<Cave> {
    let blueprint = Rc::clone(blueprint);
    Deferred::new(async move { blueprint.build_in_slices(level, seed).await })
}

impl Solver {
    /// A slice of effort takes about 4 ms.
    pub(crate) const SLICE: u64 = 1200;

    pub(crate) fn new(blueprint: &Blueprint, level: u32) -> Self {
        let blueprint = Rc::new(blueprint.clone());
        Self {
            built: build(&blueprint, level, 0),
            blueprint,
            level,
            seed: 0,
            pool: StatePool::default(),
            reach: ReachMap::default(),
            partners_reach: ReachMap::default(),
            seats: &Seat::BOTH,
            rng: random(0, 0),
            rollout: None,
            effort: 0,
            next_start: FIRST_TRY,
        }
    }

    /// Makes the solver look for one digger's way into the exit, while the other stands still.
    #[cfg(test)]
    pub(crate) fn moving_only(mut self, seat: Seat) -> Self {
        self.seats = &Seat::BOTH[seat as usize..=seat as usize];
        self
    }

    /// Returns all the effort that has been spent.
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    /// Spends about so much more effort, and returns a win if it finds one.
    pub(crate) fn work(&mut self, effort: u64) -> Option<CaveReplay> {
        self.built.work();
        let end = self.effort + effort;
        while self.effort < end {
            let mut rollout = self.rollout.take().or_else(|| self.start_rollout())?;
            self.run_maneuver(&mut rollout);
            if rollout.cave.won() || self.seats.iter().all(|&seat| rollout.cave.is_in_exit(seat)) {
                return self.replay_of(rollout);
            }
            self.rollout = self.evaluate(rollout);
        }
        None
    }

    fn replay_of(&self, Rollout { mut cave, way, .. }: Rollout) -> Option<CaveReplay> {
        let (route, start) = (self.pool.route(&way), self.built.get()?);
        if cave.pair.is_some() {
            // Two in the exit have yet to take the step that wins.
            cave = start.clone();
            cave.run(&route);
        }
        Some(CaveReplay::of_win(self.level, self.seed, start.checksum(), route, &cave))
    }

    /// Returns `None` while the cave is being built.
    fn start_rollout(&mut self) -> Option<Rollout> {
        if self.effort >= self.next_start || self.pool.bytes() > MOST_BYTES {
            self.empty_pool();
            self.seed += 1;
            self.next_start = self.effort + self.effort / 2 + FIRST_TRY;
            self.built = build(&self.blueprint, self.level, self.seed);
        }
        let start = self.built.get()?;
        let exploration = [3, 15, 40, 80][self.rng.random_range(0..4_u32) as usize];
        let (mut cave, leg) = match self.pool.pick(&mut self.rng) {
            Some(state) => (state.cave.clone(), state.leg),
            None => (start.clone(), None),
        };
        let seat = self.choose_digger(&mut cave);
        self.map_reach(&cave);
        let way = RouteLeg { leg, sticks: Vec::new() };
        Some(Rollout { cave, seat, way, exploration, fruitless: 0 })
    }

    fn empty_pool(&mut self) {
        free_in_background(self.pool.bytes(), std::mem::take(&mut self.pool));
    }

    /// Makes one of two diggers the cave's `player`, and maps the reach of the other.
    fn choose_digger(&mut self, cave: &mut Cave) -> Seat {
        if cave.pair.is_none() {
            return Seat::One;
        }
        let free: Vec<_> = self.seats.iter().filter(|&&seat| !cave.is_in_exit(seat)).collect();
        let seat = free.choose(&mut self.rng).map_or(Seat::One, |&&seat| seat);
        cave.player = cave.digger(seat.other());
        self.partners_reach.rebuild(cave, Heading::Left);
        self.spend(cave, 3);
        cave.player = cave.digger(seat);
        seat
    }

    fn map_reach(&mut self, cave: &Cave) {
        self.reach.rebuild(cave, any_way(&mut self.rng));
        self.spend(cave, 3);
    }

    fn spend(&mut self, cave: &Cave, steps: u64) {
        self.effort += (steps * cave.grid.cells().len() as u64).div_ceil(USUAL_CELLS);
    }

    fn run_maneuver(&mut self, Rollout { cave, seat, way, exploration, .. }: &mut Rollout) {
        let mut maneuver = Maneuver::choose(cave, &self.reach, *exploration, &mut self.rng);
        while is_alive(cave)
            && !cave.is_in_exit(*seat)
            && let Some(stick) = maneuver.next(cave)
        {
            let events = cave.step(stick.given_to(*seat));
            cave.player = cave.digger(*seat);
            way.sticks.push(stick.given_to(*seat));
            self.spend(cave, 1);
            if events.iter().any(|&(it, _)| it == CaveEvent::Blocked) {
                maneuver.note_blocked(stick);
            }
        }
    }

    /// Offers the rollout's state to the pool. Returns `None` if it is time to go back.
    fn evaluate(&mut self, mut rollout: Rollout) -> Option<Rollout> {
        if !is_alive(&rollout.cave) {
            return None;
        }
        rollout.seat = self.choose_digger(&mut rollout.cave);
        let cave = &rollout.cave;
        self.map_reach(cave);
        let reaches = &[&self.reach, &self.partners_reach][..cave.seats().len()];
        // Until he hatches there is nothing to choose.
        let is_new = !cave.hatched || self.pool.offer(cave, reaches, &mut rollout.way);
        rollout.fruitless = if is_new { 0 } else { rollout.fruitless + 1 };
        (rollout.fruitless < FRUITLESS_MANEUVERS).then_some(rollout)
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.empty_pool();
    }
}

/// Returns a step toward the nearest diamond or the open exit, unless something is falling there.
pub(crate) fn plain_step(cave: &Cave) -> Point {
    let mut reach = ReachMap::default();
    reach.rebuild(cave, Heading::Left);
    let target = if cave.exit_open { reach.exits.first() } else { reach.diamonds.first() };
    let way = target.and_then(|&target| reach.path(target).first().copied());
    way.filter(|&way| !maneuver::is_dangerous(cave, cave.player + way))
        .map_or(Point::default(), Heading::step)
}

fn is_alive(cave: &Cave) -> bool {
    cave.outcome.is_none() && !cave.player_gone() && cave.steps < MAX_ROUTE_STEPS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rockfall::deal::{BASIC, CLASSIC, DEEP};
    use crate::games::rockfall::rules::{CaveDef, CaveFile};

    fn assert_wins(file: &CaveFile, levels: u32) {
        for CaveDef { name, blueprint, .. } in &file.caves {
            for level in 1..=levels {
                let win = Solver::new(blueprint, level).work(3_000_000);
                assert!(
                    win.is_some_and(|win| win.check(blueprint).0.won()),
                    "{name}, level {level}"
                );
            }
        }
    }

    #[test]
    fn it_wins_the_basic_and_the_classic_caves_on_every_level() {
        assert_wins(&BASIC, 1);
        assert_wins(&CLASSIC, 5);
    }

    #[test]
    fn it_wins_the_deep_caves_on_every_level() {
        assert_wins(&DEEP, 5);
    }

    #[test]
    fn work_ends_even_where_there_is_nothing_to_try() {
        let unhatched = "HatchingDelay=0\n[map]\nWPXW\n[/map]";
        for keys in ["", unhatched, "CaveTime=0", "Size=1 1\nInitialBorder=GUY"] {
            let file = CaveFile::parse(&format!("[cave]\n{keys}\n[/cave]")).unwrap();
            assert!(Solver::new(&file.caves[0].blueprint, 1).work(5000).is_none());
        }
    }
}

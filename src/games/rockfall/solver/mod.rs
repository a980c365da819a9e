//! Looks for a way to win a cave, by playing it.
//!
//! It keeps one situation of each kind that it has reached, goes back to a promising one, and runs
//! short errands from there. It proves nothing: a cave that it does not win may still be won. It
//! counts steps and not time, so it finds the same on every machine.

mod archive;
mod errand;
mod survey;

use rand::RngExt;

use super::cave::{Cave, Happening, Heading, MAX_ROUTE_STEPS, Plan};
use super::files::Replay;
use crate::console::{Point, Random, random};
use archive::{Archive, Way};
use errand::{Errand, any_way};
use survey::Survey;

/// When it has kept this much, it starts afresh.
const MOST_BYTES: usize = 200 << 20;
/// Effort is counted in steps of a 40x22 cave, of which some 400,000 take a second.
const USUAL_CELLS: u64 = 880;
/// Each fresh start may take half as long again as the one before.
const FIRST_TRY: u64 = 60_000;
/// Errands in a row that lead to nothing new, after which it goes back.
const FRUITLESS_ERRANDS: u32 = 3;

pub(crate) struct Solver {
    plan: Plan,
    level: u32,
    /// That of the cave's chances, which is new with each start.
    seed: u32,
    archive: Archive,
    survey: Survey,
    dice: Random,
    /// Where it is now, the way there, and the errands that have led to nothing new.
    outing: Option<Outing>,
    effort: u64,
    next_start: u64,
}

struct Outing {
    cave: Cave,
    way: Way,
    whim: u32,
    fruitless: u32,
}

impl Solver {
    /// About 4 ms.
    pub(crate) const SLICE: u64 = 1200;

    pub(crate) fn new(plan: &Plan, level: u32) -> Self {
        let (archive, survey) = Default::default();
        Self {
            plan: plan.clone(),
            level,
            seed: 0,
            archive,
            survey,
            dice: random(0, 0),
            outing: None,
            effort: 0,
            next_start: FIRST_TRY,
        }
    }

    /// All that it has spent.
    pub(crate) fn effort(&self) -> u64 {
        self.effort
    }

    /// Spends about so much more effort.
    pub(crate) fn work(&mut self, effort: u64) -> Option<Replay> {
        let end = self.effort + effort;
        while self.effort < end {
            let mut outing = self.outing.take().unwrap_or_else(|| self.set_out());
            self.run_errand(&mut outing);
            if outing.cave.won() {
                let route = self.archive.route(&outing.way);
                return Some(Replay::of_win(&self.plan, self.level, self.seed, route));
            }
            self.outing = self.take_stock(outing);
        }
        None
    }

    fn set_out(&mut self) -> Outing {
        if self.effort >= self.next_start || self.archive.bytes() > MOST_BYTES {
            (self.archive, self.seed) = (Archive::default(), self.seed + 1);
            self.next_start = self.effort + self.effort / 2 + FIRST_TRY;
        }
        let whim = [3, 15, 40, 80][self.dice.random_range(0..4_u32) as usize];
        let (cave, leg) = match self.archive.pick(&mut self.dice) {
            Some(situation) => (situation.cave.clone(), situation.leg),
            None => (self.plan.build(self.level, self.seed), None),
        };
        self.look_around(&cave);
        Outing { cave, way: Way { leg, sticks: Vec::new() }, whim, fruitless: 0 }
    }

    fn look_around(&mut self, cave: &Cave) {
        self.survey.take(cave, any_way(&mut self.dice));
        self.spend(cave, 3);
    }

    fn spend(&mut self, cave: &Cave, steps: u64) {
        self.effort += (steps * cave.grid.cells().len() as u64).div_ceil(USUAL_CELLS);
    }

    fn run_errand(&mut self, Outing { cave, way, whim, .. }: &mut Outing) {
        let mut errand = Errand::choose(cave, &self.survey, *whim, &mut self.dice);
        while is_alive(cave)
            && let Some(stick) = errand.next(cave)
        {
            cave.step(stick);
            way.sticks.push(stick);
            self.spend(cave, 1);
            if cave.happenings.iter().any(|&(it, _)| it == Happening::Blocked) {
                errand.note_blocked(stick);
            }
        }
    }

    /// `None` if it is time to go back.
    fn take_stock(&mut self, mut outing: Outing) -> Option<Outing> {
        let cave = &mut outing.cave;
        if !is_alive(cave) {
            return None;
        }
        cave.happenings = Vec::new();
        self.look_around(cave);
        // Until he hatches there is nothing to choose.
        let is_new = !cave.hatched || self.archive.offer(cave, &self.survey, &mut outing.way);
        outing.fruitless = if is_new { 0 } else { outing.fruitless + 1 };
        (outing.fruitless < FRUITLESS_ERRANDS).then_some(outing)
    }
}

/// Toward the nearest diamond or the open exit, unless something is falling there.
pub(crate) fn plain_step(cave: &Cave) -> Point {
    let mut survey = Survey::default();
    survey.take(cave, Heading::Left);
    let target = if cave.exit_open { survey.exits.first() } else { survey.diamonds.first() };
    let way = target.and_then(|&target| survey.path(target).first().copied());
    way.filter(|&way| !errand::is_dangerous(cave, cave.player + way))
        .map_or(Point::default(), Heading::step)
}

fn is_alive(cave: &Cave) -> bool {
    cave.outcome.is_none() && !cave.player_gone() && cave.steps < MAX_ROUTE_STEPS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rockfall::files::{BASIC, CLASSIC, CaveFile, DEEP};

    fn assert_wins(file: &CaveFile, levels: u32) {
        for (entry, level) in
            file.caves.iter().flat_map(|it| (1..=levels).map(move |level| (it, level)))
        {
            let win = Solver::new(&entry.plan, level).work(3_000_000);
            assert!(
                win.is_some_and(|win| win.check(&entry.plan).0.won()),
                "{}, level {level}",
                entry.name
            );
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
        for keys in [
            "",
            "HatchingDelay=0\n[map]\nWPXW\n[/map]",
            "CaveTime=0",
            "Size=1 1\nInitialBorder=GUY",
        ] {
            let file = CaveFile::parse(&format!("[cave]\n{keys}\n[/cave]")).unwrap();
            assert!(Solver::new(&file.caves[0].plan, 1).work(5000).is_none());
        }
    }
}

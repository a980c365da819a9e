//! Makes caves without end: lays one out, and keeps it if the solver wins it and a plain walk does not.

mod floorplan;
mod templates;

use rand::seq::IndexedRandom;

use super::solver::{Solver, plain_step};
use crate::console::{Random, random, slices};
use crate::games::rockfall::rules::{
    Blueprint, CERTAIN, CaveDef, CaveReplay, Effect, Element, LEVELS, Looks, MOODS, StepInput,
};
use floorplan::Floorplan;

pub(crate) const HARDEST: u32 = 5;
/// A floorplan gets this effort. Laying out another is quicker than winning a stubborn one.
const MOST_EFFORT: u64 = 12_000;
/// A plain walk that has taken no diamond for so many steps is stuck.
const LONGEST_FRUITLESS_WALK: u32 = 150;

pub(crate) struct CaveMaker {
    difficulty: u32,
    rng: Random,
    candidate: Option<(Solver, CaveDef)>,
}

impl CaveMaker {
    /// Begins cave number `index` of a seed, which is the same on every machine.
    pub(crate) fn new(seed: u64, index: u64, difficulty: u32) -> Self {
        let difficulty = difficulty.clamp(1, HARDEST);
        let rng = random(seed, index * u64::from(HARDEST) + u64::from(difficulty));
        Self { difficulty, rng, candidate: None }
    }

    /// Works for a few milliseconds. Returns the cave, with a winning replay, once it is made.
    pub(crate) fn work(&mut self) -> Option<CaveDef> {
        let Some((solver, _)) = &mut self.candidate else {
            let def =
                self.draft().filter(|it| self.difficulty == 1 || !plain_walk_wins(&it.blueprint));
            self.candidate = def.map(|def| (Solver::new(&def.blueprint, 1), def));
            return None;
        };
        let win = solver.work(Solver::SLICE);
        if win.is_none() && solver.effort() <= MOST_EFFORT {
            return None;
        }
        let (_, def) = self.candidate.take()?;
        win.map(|win| self.timed(def, win))
    }

    pub(crate) fn finish(mut self) -> CaveDef {
        slices::finish(|| self.work())
    }

    fn draft(&mut self) -> Option<CaveDef> {
        let Floorplan { grid, templates, open, earned, is_locked } =
            Floorplan::new(self.difficulty, &mut self.rng)?;
        let (mood, palette) = MOODS.choose(&mut self.rng)?;
        let difficulty = self.difficulty as i32;
        let mut blueprint = Blueprint::default();
        blueprint.set_map(&grid);
        let share = (open * (65 + 5 * difficulty) + earned * 15 * (difficulty - 1)) / 100;
        // Unless a door is in the way, walking must not be enough.
        let quota = if difficulty == 1 || is_locked { share } else { share.max(open + 1) };
        let physics = &mut blueprint.physics;
        (physics.quota, physics.diamond_value) =
            ([quota; LEVELS], [5 + 5 * difficulty, 10 + 5 * difficulty]);
        (physics.frame_time, physics.hatching_steps) =
            ([158 - 8 * difficulty; LEVELS], [8; LEVELS]);
        (physics.push_chance[0], physics[Effect::Bomb]) = (CERTAIN / 2, Element::Space);
        let advice =
            templates.iter().map(|template| template.advice).find(|advice| !advice.is_empty());
        (quota >= 5).then(|| CaveDef {
            name: format!("{mood} {}", templates[0].noun).into(),
            remark: advice.unwrap_or_default().into(),
            palette: (*palette).into(),
            looks: Looks::HONEST,
            blueprint,
            ..CaveDef::default()
        })
    }

    /// Sets the clock. The solver wanders but never stops to think, so a person gets a good deal more.
    fn timed(&self, mut def: CaveDef, win: CaveReplay) -> CaveDef {
        let millis = win.route.length() as i32 * def.blueprint.physics.frame_time[0];
        let seconds = 40 + millis * (28 - 2 * self.difficulty as i32) / 10_000;
        def.blueprint.physics.time = Some([seconds / 10 * 10; LEVELS]);
        def.replays = vec![CaveReplay::played(&def.blueprint, 1, win.seed, win.route)];
        def
    }
}

fn plain_walk_wins(blueprint: &Blueprint) -> bool {
    let (mut cave, mut step_of_last_find) = (blueprint.build(1, 0), 0);
    while cave.outcome.is_none()
        && !cave.player_gone()
        && cave.steps - step_of_last_find < LONGEST_FRUITLESS_WALK
    {
        let diamonds = cave.diamonds;
        cave.step(StepInput { toward: plain_step(&cave), ..StepInput::default() });
        if cave.diamonds > diamonds {
            step_of_last_find = cave.steps;
        }
    }
    cave.won()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::console::fingerprint;
    use crate::games::rockfall::rules::CaveFile;

    #[test]
    fn made_caves_differ_come_quickly_are_won_by_their_replays_and_take_more_than_a_walk() {
        let mut maps = BTreeSet::new();
        for (difficulty, seed) in (1..=HARDEST).flat_map(|it| (0..20).map(move |seed| (it, seed))) {
            let mut maker = CaveMaker::new(seed, 0, difficulty);
            let made = (0..90).find_map(|_| maker.work()).expect("a slice is done in each tick");
            let def = CaveFile::parse(&made.to_bdcff()).unwrap().caves.remove(0);
            let (cave, matches) = def.replays[0].check(&def.blueprint);
            assert!(cave.won() && matches && def.warnings.is_empty());
            assert!(difficulty == 1 || !plain_walk_wins(&def.blueprint));
            assert!(maps.insert(def.blueprint.map));
        }
    }

    #[test]
    fn a_seed_makes_the_same_everywhere() {
        let text = CaveMaker::new(1, 0, 4).finish().to_bdcff();
        assert_eq!(fingerprint(text.bytes()), 7_702_140_857_211_885_885);
    }
}

//! A bot that knows each cave's route, but is sometimes a step late to turn or to stop.

use rand::RngExt;

use super::*;
use crate::console::{Random, TICKS_PER_SECOND, random};
use crate::games::rockfall::deal::plain_step;
use crate::games::rockfall::rules::{Cave, StepInput};

const TEN_MINUTES: u32 = 600 * TICKS_PER_SECOND;
/// The bot gives up an attempt in which it has found no diamond for so many steps.
const PATIENCE: u32 = 250;

struct Attempt {
    /// The route's inputs, each with the cell from which it is made, last first.
    plan: Vec<(Point, StepInput)>,
    held: StepInput,
    last_find: (i32, u32),
}

impl Attempt {
    fn at(number: u32) -> Self {
        let def = climb::cave(number).unwrap().1;
        let replay = def.win_on(1).unwrap();
        let mut cave = def.blueprint.build(1, replay.seed);
        let mut plan = Vec::new();
        for stick in replay.route.steps() {
            plan.push((cave.player, stick));
            cave.step(stick);
        }
        plan.reverse();
        Self { plan, held: StepInput::default(), last_find: (0, 0) }
    }

    /// Off the route, the bot heads back to it. At its end, it heads for the nearest diamond.
    fn next_stick(&mut self, cave: &Cave) -> StepInput {
        if let Some((_, stick)) = self.plan.pop_if(|(from, _)| *from == cave.player) {
            return stick;
        }
        let toward = match self.plan.last().map(|&(from, _)| from - cave.player) {
            Some(Point { x: 0, y }) => Point::new(0, y.signum()),
            Some(Point { x, .. }) => Point::new(x.signum(), 0),
            None => plain_step(cave),
        };
        StepInput { toward, ..StepInput::default() }
    }

    fn hold(&mut self, rig: &mut Rig, stick: StepInput) {
        let buttons = |it: StepInput| {
            let way = Action::DIRECTIONS.into_iter().find(|way| way.step() == it.toward);
            it.grab.then_some(Action::A).into_iter().chain(way)
        };
        if stick != self.held {
            buttons(self.held).for_each(|it| rig.send(InputEvent::Release(it)));
            buttons(stick).for_each(|it| rig.send(InputEvent::Press(it)));
        }
        self.held = stick;
    }
}

fn cave(rig: &Rig) -> &Cave {
    &rig.game().rules.current.as_ref().unwrap().cave
}

/// Plays an attempt to its end. The bot is late in a `lateness` share of its steps.
fn play_attempt(rig: &mut Rig, lateness: f64, rng: &mut Random) {
    if !rig.game().screen.lesson.is_empty() {
        rig.script("wait:300 a");
    }
    let mut attempt = Attempt::at(rig.script("settle").run.standing().level);
    attempt.plan.truncate(attempt.plan.len() - cave(rig).steps as usize);
    while cave(rig).outcome.is_none() && !cave(rig).player_gone() && !rig.heard(&sounds::STUCK) {
        let Cave { steps, diamonds, .. } = *cave(rig);
        if diamonds > attempt.last_find.0 {
            attempt.last_find = (diamonds, steps);
        } else if steps > attempt.last_find.1 + PATIENCE {
            attempt.hold(rig, StepInput::default());
            let label = if rig.game().rules.has_lives { "GIVE UP A LIFE" } else { "RESTART CAVE" };
            rig.command(label).script("wait:1");
            return;
        }
        if !(cave(rig).player_is_born() && rng.random_bool(lateness)) {
            let stick = attempt.next_stick(cave(rig));
            attempt.hold(rig, stick);
        }
        while cave(rig).steps == steps {
            rig.step();
        }
    }
    attempt.hold(rig, StepInput::default());
    let answer = if rig.game().rules.can_skip() { "b" } else { "a" };
    rig.script(&format!("wait:30 {answer} wait:2"));
}

/// Returns the cave reached, the caves cleared and the seconds played, in at most ten minutes.
fn play(options: &str, lateness: f64, seed: u64) -> [u32; 3] {
    let (mut rig, mut rng) = (Rig::new(options, seed), random(seed, 1));
    let mut reached = [1, 0, 0];
    while rig.run.recording().ticks() < TEN_MINUTES && rig.run.standing().ending.is_none() {
        play_attempt(&mut rig, lateness, &mut rng);
        let ticks = rig.script("settle").run.recording().ticks();
        if ticks < TEN_MINUTES {
            let cleared = rig.game().rules.totals().caves_won;
            reached = [rig.run.standing().level, cleared, ticks / TICKS_PER_SECOND];
        }
    }
    reached
}

#[test]
fn a_clumsy_bot_gets_further_in_the_campaign_and_its_credit_ends() {
    let [campaign, arcade] = ["rules=campaign", "rules=arcade"].map(|mode| play(mode, 0.1, 0));
    assert!(
        campaign[0] > 10 && campaign[1] > arcade[1] && arcade[2] < 300,
        "{campaign:?} {arcade:?}"
    );
}

#[test]
#[ignore = "prints the manual's table"]
fn table() {
    for lateness in [0.02, 0.1, 0.3] {
        for rules in ["campaign", "arcade", "basic"] {
            let games = (0..11).map(|seed| play(&format!("rules={rules}"), lateness, seed));
            let games: Vec<_> = games.collect();
            let [reached, cleared, seconds] = [0, 1, 2].map(|figure| {
                let mut all: Vec<_> = games.iter().map(|game| game[figure]).collect();
                *all.select_nth_unstable(games.len() / 2).1
            });
            println!("late {lateness}, {rules}: cave {reached}, {cleared} cleared, {seconds} s");
        }
    }
}

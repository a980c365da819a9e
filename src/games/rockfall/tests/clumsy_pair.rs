//! Two bots who know a cave's route, but who dawdle, overshoot and fumble their buttons.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::console::{BySeat, Random, random};
use crate::games::rockfall::deal::DUO;
use crate::games::rockfall::rules::{Cave, StepInput};

/// A bot takes up to so many steps, or three seconds, to see that it is its turn.
const LONGEST_DAWDLE: u32 = 20;
const MOST_STEPS: u32 = 900;

/// One step of the route: who makes it, and where both stand before it.
#[derive(Clone, Copy)]
struct Cue {
    seat: Seat,
    stick: StepInput,
    places: BySeat<Point>,
}

fn cave(rig: &Rig) -> &Cave {
    &rig.game().rules.current.as_ref().unwrap().cave
}

/// Returns the steps of the route on which one moves at a time, last first.
fn plan(def: &CaveDef) -> Vec<Cue> {
    let (mut cave, mut seat, mut plan) = (def.blueprint.build(1, 0), Seat::One, Vec::new());
    for step in def.solo_win_on(1).unwrap().route.steps() {
        seat = Seat::BOTH.into_iter().find(|&it| step.moves(it)).unwrap_or(seat);
        plan.push(Cue { seat, stick: step.of(seat), places: BySeat::new(|it| cave.digger(it)) });
        cave.step(step);
    }
    plan.reverse();
    plan
}

fn step_back(away: Point) -> StepInput {
    let toward =
        if away.x == 0 { Point::new(0, away.y.signum()) } else { Point::new(away.x.signum(), 0) };
    StepInput { toward, ..StepInput::default() }
}

fn buttons(stick: StepInput) -> impl Iterator<Item = Action> {
    let way = Action::DIRECTIONS.into_iter().find(|way| way.step() == stick.toward);
    stick.grab.then_some(Action::A).into_iter().chain(way)
}

#[derive(Clone, Copy)]
enum Slip {
    /// The old button stays down for another step.
    Late,
    /// The new button bounces.
    Double,
    /// The old button comes up only after the new one is down.
    Overlap,
}

/// Changes from the `held` stick to the wanted one, and returns the one that is held then.
fn change(
    rig: &mut Rig,
    seat: Seat,
    [held, wanted]: [StepInput; 2],
    slip: Option<Slip>,
) -> StepInput {
    let send = |rig: &mut Rig, event: fn(Action) -> InputEvent, stick| {
        buttons(stick).for_each(|it| rig.send_from(seat, event(it)));
    };
    match slip {
        Some(Slip::Late) => return held,
        Some(Slip::Double) => {
            send(rig, InputEvent::Release, held);
            send(rig, InputEvent::Press, wanted);
            rig.step();
            send(rig, InputEvent::Release, wanted);
            rig.step();
        }
        Some(Slip::Overlap) => {
            send(rig, InputEvent::Press, wanted);
            rig.script("wait:2");
            buttons(held)
                .filter(|&old| buttons(wanted).all(|new| new != old))
                .for_each(|old| rig.send_from(seat, InputEvent::Release(old)));
            return wanted;
        }
        None => send(rig, InputEvent::Release, held),
    }
    send(rig, InputEvent::Press, wanted);
    wanted
}

/// Returns true if they win their first try. They slip in a `clumsiness` share of their changes of button.
fn wins(number: u32, clumsiness: f64, rng: &mut Random) -> bool {
    let mut rig = Rig::new(&format!("rules=duo 2up cave={number}"), 1);
    let mut plan = plan(&DUO.caves[number as usize - 1]);
    let (mut held, mut last, mut dawdle) = (BySeat::<StepInput>::default(), Seat::One, 0);
    rig.script("a settle");
    while cave(&rig).outcome.is_none() && !cave(&rig).player_gone() && cave(&rig).steps < MOST_STEPS
    {
        let (steps, cue) = (cave(&rig).steps, *plan.last().unwrap());
        if cue.seat != last {
            (last, dawdle) = (cue.seat, rng.random_range(0..=LONGEST_DAWDLE));
        }
        let mut wanted = BySeat::new(|seat| step_back(cue.places[seat] - cave(&rig).digger(seat)));
        let is_due = dawdle == 0 && wanted == BySeat::default();
        if is_due {
            wanted[cue.seat] = cue.stick;
        }
        for seat in Seat::BOTH {
            if held[seat] != wanted[seat] {
                let slips = [Slip::Late, Slip::Double, Slip::Overlap];
                let slip = slips.choose(rng).copied().filter(|_| rng.random_bool(clumsiness));
                held[seat] = change(&mut rig, seat, [held[seat], wanted[seat]], slip);
            }
        }
        // The last step stays on the plan, so that a pair that slips there still goes in.
        if is_due && held[cue.seat] == cue.stick && plan.len() > 1 {
            plan.pop();
        }
        dawdle = dawdle.saturating_sub(1);
        while cave(&rig).steps == steps {
            rig.step();
        }
    }
    cave(&rig).won()
}

fn wins_of(tries: u64, number: u32, clumsiness: f64) -> usize {
    (0..tries).filter(|&seed| wins(number, clumsiness, &mut random(seed, number.into()))).count()
}

#[test]
fn the_first_caves_forgive_two_who_are_clumsy_and_out_of_step() {
    let wins = [1, 2, 3, 4, 5].map(|number| wins_of(10, number, 0.3));
    assert!(wins.iter().all(|&count| count >= 7), "{wins:?}");
}

#[test]
#[ignore = "prints the manual's table"]
fn table() {
    for (number, def) in (1..).zip(&DUO.caves) {
        let wins = [0.0, 0.1, 0.3].map(|clumsiness| wins_of(100, number, clumsiness));
        println!("{number} {}: {wins:?} of 100", def.name);
    }
}

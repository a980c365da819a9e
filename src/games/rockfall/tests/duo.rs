//! The caves for two, and playing them as a team or alone.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::console::{BySeat, Cues, random};
use crate::games::rockfall::deal::DUO;
use crate::games::rockfall::rules::{Cave, Heading, StepInput};
use crate::games::rockfall::view::overview::Fit;

/// The first digger dies by digging down from under the rock.
const PIT: &str = "[BDCFF]\n[mapcodes]\n2=INBOX2\n[/mapcodes]\n[cave]\nSize=12 5\nHatchingDelay=2\n\
    DiamondsRequired=1\nDiamondValue=10\nFrameTime=150\n[map]\nWWWWWWWWWWWW\nWr.........W\n\
    WP..2d.....W\nW.........XW\nWWWWWWWWWWWW\n[/map]\n[/cave]";

fn cave(rig: &Rig) -> &Cave {
    &rig.game().rules.current.as_ref().unwrap().cave
}

fn columns(rig: &Rig) -> [i32; 2] {
    Seat::BOTH.map(|seat| cave(rig).digger(seat).x)
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<RockFall>("rules=duo cave=6");
}

#[test]
fn every_cave_is_for_two_on_one_screen_with_advice_that_fits() {
    assert_eq!(DUO.caves.len() as u32, levels::DUO_CAVES);
    for def in &DUO.caves {
        let lines = crate::console::Font::Small.wrap(def.remark.whole(), 290).len();
        let has_pair = def.blueprint.build(1, 0).pair.is_some();
        assert!(has_pair && Fit::of(def) == Fit::FullSize && lines <= 2, "{}", def.name);
    }
}

#[test]
fn two_demo_players_win_every_cave_at_once_and_one_wins_them_by_swapping() {
    for players in ["2up", ""] {
        let mut rig = Rig::demo(&format!("rules=duo speed=2 {players}"), 1);
        let set = (levels::PICKER.open)(&rig.setup).unwrap();
        let cleared = rig.script("wait:10000").run.take_cleared_levels();
        assert_eq!(rig.run.standing().ending, Some(Ending::Won), "{}", rig.run.state());
        assert_eq!((rig.game().rules.attempts, rig.run.contest()), (20, None));
        assert!(cleared.iter().map(|(it, _)| it.level).eq(1..=20));
        assert!(cleared.iter().all(|(it, _)| set.stars(it) == 3));
        rig.assert_log_agrees();
    }
}

#[test]
fn swapping_the_seats_changes_nothing_in_any_cave() {
    for (number, def) in (0..).zip(&DUO.caves) {
        let mut swapped = def.blueprint.clone();
        for cell in swapped.map.iter_mut().flatten().flatten().filter(|it| it.is_entrance()) {
            *cell = if *cell == Element::Entrance {
                Element::PartnerEntrance
            } else {
                Element::Entrance
            };
        }
        let (route, mut rng) = (&def.replays[0].route, random(number, 0));
        for _ in 0..10 {
            let mut caves = [&def.blueprint, &swapped].map(|it| it.build(1, 0));
            // The route leads them into the thick of it, and then they blunder about.
            let mut steps =
                Vec::from_iter(route.steps().take(rng.random_range(0..route.length()) as usize));
            let mut blunder = |_| StepInput {
                toward: Heading::ALL.choose(&mut rng).unwrap().step(),
                grab: rng.random_bool(0.1),
                ..StepInput::default()
            };
            steps.extend((0..150).map(|_| StepInput::of_both(BySeat::new(&mut blunder))));
            for step in steps {
                caves[0].step(step);
                caves[1].step(StepInput::of_both(BySeat::new(|seat| step.of(seat.other()))));
            }
            let [own, other] = caves;
            assert_eq!(
                Seat::BOTH.map(|it| own.digger(it)),
                Seat::BOTH.map(|it| other.digger(it.other()))
            );
            assert_eq!(
                (own.grid, own.score, own.outcome),
                (other.grid, other.score, other.outcome)
            );
        }
    }
}

/// Lists the caves in which the solver gets one digger out while the other stands still.
fn won_by_one(effort: u64) -> Vec<&'static str> {
    let gets_out = |def: &CaveDef, seat| {
        Solver::new(&def.blueprint, 1).moving_only(seat).work(effort).is_some()
    };
    let caves = DUO.caves.iter().filter(|def| Seat::BOTH.into_iter().any(|it| gets_out(def, it)));
    caves.map(|def| def.name.whole()).collect()
}

#[test]
fn a_short_search_gets_no_digger_out_without_the_other() {
    let needs_no_help = &CaveFile::parse(PIT).unwrap().caves[0].blueprint;
    assert!(Solver::new(needs_no_help, 1).moving_only(Seat::Two).work(10_000).is_some());
    assert_eq!(won_by_one(10_000), [""; 0]);
}

#[test]
#[ignore = "prints the manual's figures"]
fn what_the_solver_makes_of_them() {
    let is_won = |def: &&CaveDef| Solver::new(&def.blueprint, 1).work(3_000_000).is_some();
    println!("won with both: {}", DUO.caves.iter().filter(is_won).count());
    println!("won by one: {:?}", won_by_one(1_000_000));
}

#[test]
fn a_death_starts_the_cave_again_unasked_and_a_held_stick_moves_nobody() {
    let mut rig = with_file("rules=duo 2up", PIT);
    rig.script("settle wait:90 p2.right wait:20");
    assert_eq!((columns(&rig), rig.run.standing().score), ([1, 5], 10));
    rig.script("down").send_from(Seat::Two, InputEvent::Press(Action::Up));
    assert!((0..60).any(|_| cave(rig.script("wait:1")).player_gone()));
    let is_back = |rig: &Rig| rig.game().rules.attempts == 2 && cave(rig).player_is_born();
    assert!((0..90).any(|_| is_back(rig.script("wait:1"))));
    assert_eq!(cave(rig.script("wait:60")).digger(Seat::Two), Point::new(4, 2));
    assert_eq!((rig.run.standing().score, &rig.run.state()["lives"]), (0, &json!(null)));
    rig.assert_log_agrees();
}

#[test]
fn on_a_cabinet_the_pair_shares_three_lives_and_the_record_shows_it() {
    let mut setup = Rig::setup("rules=duo 2up", 1);
    setup.options.on_credit = true;
    let mut rig = Rig::start(setup, Start::New).unwrap();
    for lives in [3, 2, 1] {
        assert_eq!(rig.script("settle right wait:90").run.state()["lives"], lives);
        rig.command("GIVE UP A LIFE");
    }
    assert_eq!(rig.run.standing().ending, LOST);
    let (as_read, log) = (Rig::setup("rules=duo 2up", 1), rig.run.log());
    assert_eq!(
        (at_once(as_read.judge(&log)).unwrap().standing.ending, as_read.check_deals(&log)),
        (LOST, Ok(()))
    );
    rig.run.take_second_chance(SecondChance::Continue, &mut Cues::default());
    assert_eq!(rig.script("wait:200").run.state()["lives"], 3);
    rig.assert_log_agrees();
}

#[test]
fn one_person_swaps_with_b_and_a_held_direction_stays_with_its_digger() {
    let mut rig = with_file("rules=duo", PIT);
    assert_eq!(columns(rig.script("settle wait:90 right b wait:30")), [2, 4]);
    rig.send(InputEvent::Press(Action::Right));
    assert_eq!(columns(rig.script("wait:5 b wait:60")), [2, 5]);
    rig.send(InputEvent::Release(Action::Right));
    assert_eq!(columns(rig.script("wait:1 right wait:30")), [3, 5]);
    assert_eq!(
        columns(with_file("rules=duo 2up", PIT).script("settle wait:90 b right wait:30")),
        [2, 4]
    );
}

#[test]
fn either_of_a_team_steers_in_a_cave_for_one() {
    let mut rig = with_file("rules=duo 2up", ROOM);
    assert_eq!(place(rig.script("settle right wait:30 p2.right wait:30")), json!([4, 3]));
}

#[test]
fn screens() {
    Rig::new("rules=duo 2up cave=3", 1).script("wait:5").snapshot("rockfall/duo-lesson");
    Rig::new("rules=duo 2up", 1).script("a wait:200").snapshot("rockfall/duo-start");
    let mut rig = Rig::demo("rules=duo 2up cave=6", 1);
    let is_bridge =
        |cave: &Cave| cave.grid.get(cave.digger(Seat::Two) + Heading::Up) == Element::Rock;
    assert!((0..600).any(|_| is_bridge(cave(rig.script("wait:1")))));
    rig.script("wait:7").snapshot("rockfall/duo");
    Rig::demo("rules=duo cave=5", 1).script("wait:420").snapshot("rockfall/duo-alone");
    Rig::demo("rules=duo 2up cave=10", 1).watch_through(&sounds::CLEAR);
}

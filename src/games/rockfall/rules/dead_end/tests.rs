use rand::RngExt;
use rand::seq::IndexedRandom;

use super::DeadEnd::*;
use crate::console::testing::fuzz_rounds;
use crate::console::{Point, Random, random, slices};
use crate::games::rockfall::deal::{BASIC, CLASSIC, CaveMaker, DEEP, DUO};
use crate::games::rockfall::rules::cave::tests::{after, basic, classic};
use crate::games::rockfall::rules::{Cave, CaveDef, Element, Heading, StepInput};

/// Plays `sticks`, and fails if the cave is won after a verdict. Returns whether there was one.
#[track_caller]
pub(crate) fn assert_no_wrong_verdict(
    name: &str,
    mut cave: Cave,
    sticks: impl Iterator<Item = StepInput>,
) -> bool {
    // `QUARTERBOX_FUZZ` asks for every step.
    let every = if std::env::var_os("QUARTERBOX_FUZZ").is_some() { 1 } else { 11 };
    let mut first = None;
    for stick in sticks {
        if first.is_none() && cave.steps.is_multiple_of(every) {
            first = cave.dead_end().map(|verdict| (verdict, cave.steps));
        }
        cave.step(stick);
        if cave.won() {
            assert_eq!(first, None, "{name} is won after this verdict and step");
            break;
        }
    }
    first.is_some()
}

#[track_caller]
fn assert_routes_get_no_verdict(def: &CaveDef) {
    assert!(!def.replays.is_empty());
    for replay in &def.replays {
        let cave = def.blueprint.build(replay.level, replay.seed);
        assert!(
            !assert_no_wrong_verdict(def.name.whole(), cave, replay.route.steps()),
            "{}",
            def.name
        );
    }
}

#[test]
fn a_built_in_route_meets_no_dead_end() {
    [&BASIC, &CLASSIC, &DEEP, &DUO]
        .iter()
        .flat_map(|it| &it.caves)
        .for_each(assert_routes_get_no_verdict);
}

#[test]
fn a_made_caves_route_meets_no_dead_end() {
    for number in 0..15 {
        let mut maker = CaveMaker::new(7, number, 1 + number as u32 % 5);
        assert_routes_get_no_verdict(&slices::finish(|| maker.work()));
    }
}

#[test]
fn a_basic_cave_is_lost_only_when_no_push_fall_or_burst_can_save_it() {
    for (why, quota, rows, verdict) in [
        ("two rocks are too heavy", 1, "@Poo X", Some(WalledIn)),
        ("one can be pushed away", 1, "@Po *X/### ##", None),
        ("a rock on his head stays there", 1, "*o*@/oPoX", Some(WalledIn)),
        ("a rock would fall in his way", 1, "#o*@/#o#X/#P*#", Some(WalledIn)),
        ("he can get above that one", 1, "#**@/#o#X/#P*#/# ##", None),
        ("there is one too few", 3, "P@@X", Some(TooFewDiamonds)),
        ("one is behind a wall", 2, "@#P@X", Some(TooFewDiamonds)),
        ("a burst makes more", 5, "*o**/P***/****/*@*X", None),
        ("no rock lies above a diamond", 5, "*@**/P***/****/*o*X", Some(TooFewDiamonds)),
        ("a burst turns the plug to diamonds", 1, "P#o#/*# #/*# #/*o@X", None),
    ] {
        assert_eq!(basic(&format!("diamonds: {quota}"), rows).dead_end(), verdict, "{why}");
    }
}

#[test]
fn a_classic_cave_has_hope_while_anything_can_make_diamonds_or_open_a_wall() {
    for (why, keys, rows, verdict) in [
        ("nothing makes more", "", "@dd.X/.r...", Some(TooFewDiamonds)),
        ("the exit is gone", "", "@ddd./.....", Some(NoExit)),
        ("a butterfly makes nine", "", "@.r.X/...../..c..", None),
        ("but not ten", "DiamondsRequired=10", "@.r.X/...../..c..", Some(TooFewDiamonds)),
        ("amoeba has no limit", "DiamondsRequired=99", "@...X/..a..", None),
        ("a magic wall mills rocks", "", "@rrrX/...../.MMM./.....", None),
        ("an effect may do anything", "Effect=BOULDERbouncingeffect DIAMOND", "@.r.X/.....", None),
        ("brick is in the way", "", "@r.wX/dddw./.. w.", Some(WalledIn)),
        ("a firefly can be crushed beside it", "", "@.rwX/dddw./..qw.", None),
        ("but not beside steel", "", "@.rWX/dddW./..qW.", Some(WalledIn)),
        ("a second player is outside", "", "@Wddd/WW@.X", None),
    ] {
        let wall = "W".repeat(7);
        let rows = format!("{wall}/W{}W/{wall}", rows.replace('/', "W/W"));
        let cave = after(classic(&format!("DiamondsRequired=3\n{keys}"), &rows), ".");
        assert_eq!(cave.dead_end(), verdict, "{why}");
    }
}

/// A cave of 7x6 cells with a player, an exit, and a few kinds of thing at random.
fn jumble(rng: &mut Random) -> Cave {
    use Element::*;
    let is_basic = rng.random_bool(0.3);
    let mut things = vec![Space, Space, Dirt, Dirt, Rock, Rock, Diamond, Steel];
    let mut cave = if is_basic {
        basic(&format!("diamonds: {}", rng.random_range(1..9)), "P***X/*****/*****/*****")
    } else {
        let common = [Wall, FireflyLeft, ButterflyUp, MagicWall, Slime, Nut];
        let all: Vec<_> = Element::all().filter(|it| !it.is_start()).collect();
        things.extend([&common[..], &all, &all].map(|kinds| *kinds.choose(rng).unwrap()));
        let odd = [
            "",
            "",
            "DiagonalMovement=true",
            "Gravitation=left",
            "DummyProperties.diamondcollector=true",
        ];
        let keys =
            format!("DiamondsRequired={}\n{}", rng.random_range(1..6), odd.choose(rng).unwrap());
        after(classic(&keys, "WWWWWWW/W@...XW/W.....W/W.....W/W.....W/WWWWWWW"), ".")
    };
    // A classic cave may have no border, and then its edges wrap.
    let inside = cave.grid.area().inset((is_basic || rng.random_bool(0.8)).into());
    let cells: Vec<_> = inside.points().collect();
    cells.iter().for_each(|&at| cave.grid.set(at, *things.choose(rng).unwrap()));
    cave.grid.set(*cells.choose(rng).unwrap(), Exit);
    cave.player = *cells.choose(rng).unwrap();
    cave.grid.set(cave.player, Player);
    cave
}

fn fumble(rng: &mut Random) -> StepInput {
    let [first, second] = [0.9, 0.1].map(|chance| {
        if rng.random_bool(chance) {
            Heading::ALL.choose(rng).unwrap().step()
        } else {
            Default::default()
        }
    });
    let toward = if first == second { first } else { first + second };
    StepInput { toward, grab: rng.random_bool(0.15), ..StepInput::default() }
}

#[test]
fn random_play_never_wins_a_random_cave_after_a_verdict() {
    let (mut verdicts, mut wins) = (0, 0);
    for seed in 0..fuzz_rounds() {
        let mut rng = random(seed, 0);
        let mut cave = jumble(&mut rng);
        (0..rng.random_range(0..10)).for_each(|_| drop(cave.step(fumble(&mut rng))));
        let verdict = cave.dead_end();
        let is_won = (0..if verdict.is_some() { 20 } else { 2 }).any(|_| {
            let mut trial = cave.clone();
            while trial.steps < 150 && trial.outcome.is_none() {
                trial.step(fumble(&mut rng));
            }
            trial.won()
        });
        assert!(!is_won || verdict.is_none(), "seed {seed}, {verdict:?}: {:?}", cave.grid.rows());
        verdicts += u32::from(verdict.is_some());
        wins += u32::from(is_won);
    }
    assert!(verdicts > 200 && wins > 100, "{verdicts} verdicts, {wins} wins");
}

#[test]
fn the_largest_cave_is_checked_in_slices() {
    let dirt = format!("/{}", "*".repeat(254)).repeat(253);
    let mut cave = basic("diamonds: 2", &format!("P{}X{dirt}", "*".repeat(252)));
    // Both diamonds are there, so only the flood can tell that one is set in steel.
    cave.grid.set(Point::new(2, 1), Element::Diamond);
    cave.grid.set(Point::new(0, 255), Element::Diamond);
    let mut check = super::DeadEndCheck::new(&cave);
    let slices = (1..1000).find(|_| check.work().is_ready()).unwrap();
    assert!((30..300).contains(&slices), "{slices}");
    assert_eq!(cave.dead_end(), Some(TooFewDiamonds));
}

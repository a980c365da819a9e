use proptest::prelude::*;

use super::*;
use crate::console::testing::seeded;
use crate::games::rockfall::deal::BASIC;
use crate::games::rockfall::rules::{CaveFile, map_rows};

/// A basic cave from rows joined by `/`, with a wall put round them.
pub(crate) fn basic(heading: &str, rows: &str) -> Cave {
    let wall = "#".repeat(rows.find('/').unwrap_or(rows.len()) + 2);
    let text = format!("{heading}\n{wall}\n#{}#\n{wall}", rows.replace('/', "#\n#"));
    CaveFile::parse(&text).unwrap().caves[0].blueprint.build(1, 0)
}

/// A classic cave with no border, in which `@` is a player who has hatched.
pub(crate) fn classic(keys: &str, rows: &str) -> Cave {
    let (width, height) = (rows.find('/').unwrap_or(rows.len()), rows.split('/').count());
    let text = format!(
        "[BDCFF]\n[mapcodes]\n@=GUY\n[/mapcodes]\n[cave]\nSize={width} {height}\nHatchingDelay=1\n\
         {keys}\n[map]\n{}\n[/map]\n[/cave]",
        rows.replace('/', "\n")
    );
    CaveFile::parse(&text).unwrap().playable(1).unwrap().blueprint.build(1, 0)
}

pub(crate) fn after(mut cave: Cave, route: &str) -> Cave {
    for stick in route.parse::<CaveRoute>().unwrap().steps() {
        cave.step(stick);
    }
    cave
}

fn picture(cave: &Cave) -> String {
    if cave.physics.laws == Laws::BASIC {
        let rows = map_rows(&cave.grid);
        let inner: Vec<_> =
            rows[1..rows.len() - 1].iter().map(|row| &row[1..row.len() - 1]).collect();
        return inner.join("/");
    }
    let symbol = |element: &Element| match element.code() {
        0 if *element == Element::Player => '@',
        0 => '*',
        code => code.into(),
    };
    let rows = cave.grid.cells.chunks(cave.grid.width as usize);
    rows.map(|row| row.iter().map(symbol).collect()).collect::<Vec<String>>().join("/")
}

#[test]
fn basic_things_move_as_the_rules_say() {
    for (rule, start, route, end) in [
        ("one cell a step", "oP/ */ *", ".", " P/o*/ *"),
        ("nothing rolls", " o P/ o *", ".3", " o P/ o *"),
        ("a push at the first try", "Po ", "r", " Po"),
        ("two rocks are too heavy", "Poo ", "r", "Poo "),
        ("no pushing upward", " /o/P", "u", " /o/P"),
        ("a pushed rock waits a step", "Po /** ", "r", " Po/** "),
        ("a falling rock cannot be pushed", " o /P  /* *", "r", "   /Po /* *"),
        ("a falling diamond cannot be taken", " @/P /* ", "r", "  /P@/* "),
        ("a diamond rests on a diamond", "@P/ */@*", ".3", " P/@*/@*"),
        ("a resting rock bursts nothing", "oP/@*", ".3", "oP/@*"),
        ("a burst spares walls and the exit", " o P/*  */#@X*/*o**", ".2", "   P/@@@*/#@X*/@@@*"),
        ("a burst's diamonds wait a step", " o  /*  */*@*P", ". l", "    /@@@*/@@@P"),
    ] {
        let cave = after(basic("", start), route);
        assert_eq!((picture(&cave).as_str(), cave.outcome), (end, None), "{rule}");
    }
}

#[test]
fn only_a_falling_thing_or_a_burst_kills() {
    let outcome = |rows, route| after(basic("", rows), route).outcome;
    assert_eq!(outcome("o/P", ".9"), None);
    assert_eq!(outcome("o/ /P", ".2"), Some(CaveOutcome::Dead));
    assert_eq!(outcome("@/ /P", ".2"), Some(CaveOutcome::Dead));
    assert_eq!(outcome("o*/ */@P", ".2"), Some(CaveOutcome::Dead));
}

#[test]
fn the_exit_is_solid_until_the_quota_and_extra_diamonds_pay_more() {
    let cave = || basic("diamonds: 1", "XP@@");
    assert_eq!(picture(&after(cave(), "l")), "XP@@");
    let won = after(cave(), "r2 l3");
    assert_eq!((won.outcome, won.score), (Some(CaveOutcome::Won), 35));
}

#[test]
fn a_basic_clock_runs_fifteen_steps_in_two_seconds() {
    let outcome = |route| after(basic("time: 2", "P"), route).outcome;
    assert_eq!((outcome(".14"), outcome(".15")), (None, Some(CaveOutcome::OutOfTime)));
}

#[test]
fn the_first_cave_settles_to_fifteen_diamonds_and_its_route_takes_them_all() {
    let cave = || BASIC.caves[0].blueprint.build(1, 0);
    assert_eq!(after(cave(), ".30").grid.cells.iter().filter(|cell| cell.is_diamond()).count(), 15);
    let won = after(cave(), ".10 r13 u4 d5 r7 d3 l1 u1 r2 u2 d3 r5 u8 d5 r14 u5");
    assert_eq!((won.won(), won.quota, won.diamonds, won.score), (true, 5, 15, 300));
}

#[test]
fn classic_things_move_as_in_gdash() {
    let shift = "BorderProperties.lineshift=true";
    let (push, frail) = ("PushingBoulderProb=1", "DummyProperties.penalty=true");
    let third = "SlimeProperties=DIAMOND DIAMONDf BOULDER BOULDERf DIRT WALL";
    let brief_magic = "MagicWallTime=0\nMagicWallProperties.zeroisinfinite=false";
    for (rule, keys, start, route, end) in [
        ("rolling is left first", "", " r / w /WWW", ".", "R  / w /WWW"),
        ("a magic wall is not round", "", " r / M /WWW", ".", " r / M /WWW"),
        ("a fresh rock is not round", push, "WWWWW/W Wr /@r   ", "r", "WWWWW/W W  / @rR "),
        ("sides wrap in their row", "", "@W /WW ", "l", " W@/WW "),
        ("or shift a row", shift, "WW /@W ", "l", "WW@/ W "),
        ("a wide wall grows left first", "", "W x W", ".", "Wxx W"),
        ("a tall wall grows up first", "", "W/ /v/ /W", ".", "W/v/v/ /W"),
        ("unless they are swapped", "ExpandingWallDirection.changed=true", "W v W", ".", "Wvv W"),
        ("a fly sees a fresh player", "", "W@ QW", "r", "W **W"),
        ("a grab takes without moving", "", "W@dW", "R", "W@ W"),
        ("zero is forever", "MagicWallTime=0", "R/ /R/M/ / /W", ".4", " / / /M/d/d/W"),
        ("or over at once", brief_magic, "R/ /R/M/ / /W", ".4", " / / /M/ /d/W"),
        ("slime lets a rock through", "", "r/s/ /W", ".", " /s/R/W"),
        ("a butterfly leaves diamonds", "", "WRW/WcW/WWW", ".6", "WdW/WdW/WWW"),
        ("an enclosed amoeba is a diamond", "AmoebaGrowthProb=1 1", "Wa W", ".30", "WddW"),
        ("a crushed doll is buried", frail, ".R./.F./...", ".5", "WWW/WGW/WWW"),
        ("giving up spares the neighbours", "", "W.@.W", ". k", "W.*.W"),
        ("and takes whoever is first after the step", "", "WW@W/@..W", "d k", "WW W/*.@W"),
        ("slime has a third pair", third, "./s/ /W", ".", " /s/w/W"),
    ] {
        assert_eq!(picture(&after(classic(keys, start), route)), end, "{rule}");
    }
}

#[test]
fn a_fly_does_not_see_an_amoeba_that_has_just_grown() {
    let mut cave = classic("AmoebaGrowthProb=1 1", "WWaW/WQ.W/WWWW");
    while cave.grid.cells[6] == Element::Dirt {
        cave.step(StepInput::default());
    }
    assert!(cave.grid.cells[5].species().is_some());
    assert_eq!(picture(&after(cave, ".")), "WW*W/W**W/WWWW");
}

#[test]
fn a_classic_player_is_dead_sixteen_steps_after_vanishing_or_once_the_doll_is_touched() {
    let outcome = |rows, route| after(classic("", rows), route).outcome;
    assert_eq!(outcome("W@W", ". k .14"), None);
    assert_eq!(outcome("W@W", ". k .15"), Some(CaveOutcome::Dead));
    assert_eq!(outcome("W@WWFQW", ".2"), Some(CaveOutcome::Dead));
}

#[test]
fn a_quota_of_zero_or_less_counts_from_the_diamonds_present() {
    let quota = |keys| after(classic(keys, "W@dddW"), ".").quota;
    assert_eq!([quota("DiamondsRequired=-1"), quota("DiamondsRequired=-9")], [2, 0]);
}

#[test]
fn crazy_dream_timing_has_its_floor() {
    let length = |delay| {
        after(classic(&format!("CaveScheduling=crdr7\nCaveDelay={delay}"), "W"), ".").step_length()
    };
    assert_eq!([length(0), length(9)], [3 * 130, 3 * 180]);
    let mending = classic("CaveScheduling=crdr7\nPneumaticHammer.wallsreappear=true", "W");
    assert_eq!(after(mending, ".").step_length(), 3 * 190);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn without_diamonds_no_rock_or_wall_is_made_or_lost(
        rows in "([ *o#]{6}/){3}[ *o#]{3}P[ *o#]{2}",
        route in "([udlr.] ){30}",
    ) {
        let count = |cave: &Cave| ['o', '#'].map(|symbol| picture(cave).matches(symbol).count());
        let cave = basic("", &rows);
        prop_assert_eq!(count(&after(cave.clone(), &route)), count(&cave));
    }
}

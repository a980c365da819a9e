//! The rules for two diggers, and for plates and gates.

use crate::console::{BySeat, Seat};
use crate::games::rockfall::rules::{
    Cave, CaveFile, CaveOutcome, CaveRoute, DeadEnd, Element, StepInput,
};

const CODES: [(char, Element); 8] = [
    ('2', Element::PartnerEntrance),
    ('!', Element::OpenExit),
    ('_', Element::SunPlate),
    ('S', Element::SunGate),
    ('N', Element::MoonGate),
    ('t', Element::Crate),
    ('K', Element::RoundDoor),
    ('k', Element::RoundKey),
];

/// Returns a walled cave in which the diggers `1` and `2` have just hatched.
fn hatched(rows: &str) -> Cave {
    let (width, height) = (rows.find('/').unwrap_or(rows.len()) + 2, rows.split('/').count() + 2);
    let codes: String = CODES.iter().map(|(code, it)| format!("{code}={}\n", it.name())).collect();
    let (wall, rows) = ("W".repeat(width), rows.replace('/', "W\nW"));
    let text = format!(
        "[BDCFF]\n[mapcodes]\n1=INBOX\n{codes}[/mapcodes]\n[cave]\nSize={width} {height}\n\
         HatchingDelay=1\nPushingBoulderProb=1\n[map]\n{wall}\nW{rows}W\n{wall}\n[/map]\n[/cave]"
    );
    let mut cave = CaveFile::parse(&text).unwrap().playable(1).unwrap().blueprint.build(1, 0);
    while !cave.player_is_born() {
        cave.step(StepInput::default());
    }
    cave
}

fn picture(cave: &Cave) -> String {
    let symbol = |at| match cave.grid.get(at) {
        Element::Player if at == cave.digger(Seat::One) => '1',
        Element::Player if at == cave.digger(Seat::Two) => '2',
        Element::PressedSunPlate => '=',
        element if element.code() != 0 => element.code().into(),
        element => CODES.iter().find(|it| it.1 == element).map_or('*', |it| it.0),
    };
    let inside = cave.grid.area().inset(1);
    let cells: Vec<_> = inside.points().map(symbol).collect();
    cells.chunks(inside.w as usize).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// Checks an example as it is written, and again with the two in each other's seats.
#[track_caller]
fn check(rule: &str, [start, route, end]: [&str; 3], outcome: Option<CaveOutcome>) {
    for seats in [Seat::BOTH, [Seat::Two, Seat::One]] {
        let seated = |rows: &str| {
            let digits = seats.map(|seat| seat.number().to_string());
            rows.replace('1', "#").replace('2', &digits[1]).replace('#', &digits[0])
        };
        let mut cave = hatched(&seated(start));
        for step in route.parse::<CaveRoute>().unwrap().steps() {
            cave.step(StepInput::of_both(BySeat(seats.map(|seat| step.of(seat)))));
        }
        assert_eq!((picture(&cave), cave.outcome), (seated(end), outcome), "{rule}");
    }
}

#[test]
fn two_who_meet_get_the_same_from_either_seat() {
    for (rule, example) in [
        ("each has his own stick", ["1 . 2", "r/l", " 1.2 "]),
        ("neither gets a cell that both want", ["1d2", "r/l", "1d2"]),
        ("nor by grabbing", ["1d2", "R/l", "1d2"]),
        ("it goes to the one who keeps on", ["1d2", "r/l ./l", "12 "]),
        ("they cannot pass through each other", ["12", "r/l", "12"]),
        ("one follows the other to the right", ["12  ", "r/r2", "  12"]),
        ("and to the left", ["  21", "l/l2", "21  "]),
        ("and down", ["1/2/ ", "d/d", " /1/2"]),
        ("a rock pushed from both sides stays", [" 1r2 ", "r/l", " 1r2 "]),
        ("two rocks cannot go to one cell", ["1r r2", "r/l", "1r r2"]),
        ("nor a rock and a digger", ["1r 2", "r/l", "1r 2"]),
        ("a rock follows a digger who makes way", ["1r2 ", "r/r", " 1r2"]),
        ("leaning on a rock does not hold it", [".2./1r ", "r/d", ".2./ 1r"]),
        ("a crate pushed two ways stays", [".2./1t /. .", "R/D", ".2./1t /. ."]),
        ("a rock crosses a head", ["1r  /WW2W", "r2", "  1r/WW2W"]),
        ("but not a hole", ["1r  /2W W", "r2 .", " 1  /2WrW"]),
        ("keys are shared", ["1kWK2", "r ./l", " 1W2 "]),
        ("one in the exit waits", ["1! 2", "r3", " ! 2"]),
        ("and can come back", ["1! 2", "r l", "1! 2"]),
        ("but only the way he came", ["1! /2  ", "r d r", " ! /2  "]),
    ] {
        check(rule, example, None);
    }
}

#[test]
fn the_cave_is_won_by_both_and_lost_by_either() {
    let (won, dead) = (Some(CaveOutcome::Won), Some(CaveOutcome::Dead));
    check("one after the other", ["1! 2", "r ./l2", " !  "], won);
    check("the exit has room for both", ["1!2", "r/l", " ! "], won);
    check("a death stops the other", ["r../1../..2/...", "d .3 ./u4", " ../  ./  2/  ."], dead);
    check("a blast takes both", ["r./1./.2", "d .8", " ./  /  "], dead);
    check("the exit keeps one safe", ["r.W/2!1/..W", "l/d .8", " .W/   /  W"], dead);
}

#[test]
fn a_gate_is_open_while_its_plate_is_down_or_something_is_in_it() {
    for (rule, example) in [
        ("a digger opens only his sign", ["1 SN2/W_WWW", "r", " 1 N2/W=WWW"]),
        ("it shuts as he leaves", ["1 SN2/W_WWW", "r l", "1 SN2/W_WWW"]),
        ("a rock opens it", ["1r S2/WW_WW", "r l", "1 r 2/WW=WW"]),
        ("it crushes nobody", ["1 S2/W_WW", "r ./l l .", "1 2 /W_WW"]),
        ("and shuts behind him", ["1 S2/W_WW", "r ./l l ./r", "1 S2/W_WW"]),
        ("a rock drops through it", ["..r2/1 S./W_ W", "r .3", ".. 2/ 1 ./W=rW"]),
    ] {
        check(rule, example, None);
    }
}

#[test]
fn no_dead_end_is_claimed_behind_a_gate_but_too_few_diamonds_are_seen() {
    assert_eq!(hatched("1r S!/WW_WW").dead_end(), None);
    assert_eq!(hatched("1.W2!").dead_end(), None);
    assert_eq!(hatched("1d2X").dead_end(), Some(DeadEnd::TooFewDiamonds));
}

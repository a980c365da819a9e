use rand::RngExt;
use serde_json::json;

use super::furnace::{Furnace, Happening};
use super::hex::{CORE, Hex, direction, hex, ring};
use super::moves::Move;
use super::pieces::Piece;
use super::rules::Marathon;
use super::star::{Aim, Star};
use super::*;
use crate::console::testing::{Rig, check_game, check_played_by, check_turns};
use crate::console::{
    Action, Ending, Event, Frame, Game, Random, Rules, Running, Scripted, View, random,
};

type Table = Rig<Hexaflare>;

const JEWEL: Piece = Piece(1);
const LONGEST: Piece = Piece(2);

/// How many seeded games a measurement plays: few, unless `QUARTERBOX_GAMES` asks for more.
pub(super) fn sample_size(usual: u64) -> u64 {
    std::env::var("QUARTERBOX_GAMES").map_or(usual, |games| games.parse().unwrap())
}

fn furnace(options: &str) -> Furnace {
    Marathon::new(1, &Table::setup(options, 0).options).furnace
}

fn refill(rules: &mut Furnace, seed: u64) {
    let pieces =
        (rules.dealt..).take(rules.pieces_wanted()).map(|number| Piece::dealt(seed, number, true));
    rules.apply(&Move::Deal(pieces.collect())).unwrap();
}

fn any_aim(star: &Star, dice: &mut Random) -> Aim {
    Aim { cursor: dice.random_range(0..star.circuit()), turns: dice.random_range(0..6) }
}

impl crate::console::testing::Tested for super::Hexaflare {
    const INFO: &'static crate::console::GameInfo = &super::INFO;
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Hexaflare>("");
    check_game::<Hexaflare>("mode=giant rings=7 level=12");
    check_game::<Hexaflare>("mode=original rings=9 steering=point");
    check_turns::<Hexaflare>("", 120);
}

#[test]
fn parents_follow_from_sector_and_index() {
    for (number, index) in
        (1..=13).flat_map(|number| (0..6 * number).map(move |index| (number, index)))
    {
        let (cell, sector) = (Hex::on_ring(number, index), index / number);
        let first = cell - direction(sector + i32::from(index % number != 0));
        assert_eq!((cell.ring(), cell.parents()), (number, [first, cell - direction(sector)]));
    }
}

#[test]
fn a_pivot_alternates_between_its_parents() {
    let star = Star::new(8, 0);
    let path: Vec<_> =
        star.fall([hex(-5, -4); 4]).skip(1).map(|cells| (cells[0].q, cells[0].r)).collect();
    assert_eq!(
        path,
        [(-5, -3), (-4, -3), (-4, -2), (-3, -2), (-3, -1), (-2, -1), (-2, 0), (-1, 0), (0, 0)]
    );
}

#[test]
fn every_piece_in_every_turn_from_every_place_stays_on_the_board_and_reaches_the_core() {
    for (rings, kind) in (7..=12).flat_map(|rings| (0..Piece::KINDS).map(move |kind| (rings, kind)))
    {
        let star = Star::new(rings - star::CORONA_RINGS, 0);
        for aim in
            (0..star.circuit()).flat_map(|cursor| (0..6).map(move |turns| Aim { cursor, turns }))
        {
            let path: Vec<_> = star.fall(star.aimed(Piece(kind), aim)).collect();
            assert!(path[0].iter().all(|cell| cell.ring() > star.field), "{aim:?}");
            assert!(path.iter().flatten().all(|cell| cell.ring() <= rings), "{aim:?}");
            assert_eq!(path[path.len() - 1][0], CORE);
        }
    }
}

#[test]
fn in_random_play_no_cell_is_lost_doubled_or_left_hanging() {
    for seed in 0..300 {
        let options =
            format!("rings={} mode={}", 7 + seed % 6, ["arcade", "giant"][seed as usize / 6 % 2]);
        let (mut rules, mut dice) = (furnace(&options), random(seed, 99));
        while !rules.over && rules.totals.drops < 200 {
            refill(&mut rules, seed);
            let pulse = rules.pulses > 0 && dice.random_bool(0.1);
            let mut expected = rules.star.filled().count() + if pulse { 0 } else { 4 };
            rules
                .apply(&if pulse {
                    Move::Pulse
                } else {
                    Move::Drop(any_aim(&rules.star, &mut dice), 0)
                })
                .unwrap();
            let mut settled = pulse;
            for (star, happening) in &rules.happenings {
                if let Happening::Flared { rings, .. } = happening {
                    expected -= 6 * rings.iter().sum::<i32>() as usize
                        + usize::from(rings[0] == 1 && star.get(CORE).is_some());
                    settled = true;
                }
            }
            assert_eq!(rules.star.filled().count(), expected);
            let hangs = |(cell, _): (Hex, _)| {
                cell != CORE
                    && cell.parents().iter().any(|&parent| rules.star.get(parent).is_none())
            };
            assert!(!settled || !rules.star.filled().any(hangs));
        }
    }
}

#[test]
fn a_chain_scores_by_ring_wave_and_level_and_an_empty_star_pays() {
    let mut rules = furnace("level=2");
    // The corners of ring 2, and one cell for the core, fall in to make a second ring 1.
    let cells = ring(1).chain([CORE, hex(-3, 0)]).chain(ring(2).step_by(2));
    cells.for_each(|cell| rules.star.set(cell, Some(0)));
    rules.apply(&Move::Pulse).unwrap();
    assert_eq!(
        (rules.totals.flares(), rules.totals.longest_chain, rules.totals.score),
        (2, 2, 200 + 400 + 2000)
    );
}

#[test]
fn fuel_lasts_358_ticks_at_level_1_and_87_at_level_12() {
    for (level, ticks) in [(1, 358), (12, 87)] {
        let mut rig = Table::new(&format!("level={level}"), 1);
        assert_eq!(rig.script(&format!("settle wait:{}", ticks - 1)).run.state()["drops"], 0);
        assert_eq!(rig.script("wait:1").run.state()["drops"], 1);
    }
}

#[test]
fn hold_works_once_a_piece_and_a_held_drop_drops_once() {
    let mut rig = Table::new("", 1);
    let first = rig.run.state()["piece"].clone();
    assert_eq!(rig.script("settle up x").run.state()["held"], first);
    assert_eq!(rig.script("down:100").run.state()["drops"], 1);
    assert_eq!(
        Table::new("mode=original", 1).script("settle up y").run.state()["held"],
        json!(null)
    );
}

#[test]
fn a_pulse_needs_a_deliberate_chord_and_something_to_move() {
    let mut rig = Table::new("", 1);
    let mut pulses_after = |before: &str, chord: u32| {
        rig.script(before).send(Event::Press(Action::A));
        rig.script(&format!("b:{chord}")).send(Event::Release(Action::A));
        rig.script("settle").run.state()["pulses"].as_u64().unwrap()
    };
    let left = [("settle y", 30), ("down settle down settle down settle", 2), ("", 30)];
    assert_eq!(left.map(|(before, chord)| pulses_after(before, chord)), [1, 1, 0]);
}

#[test]
fn half_a_lap_takes_at_most_40_ticks_and_a_tap_is_one_place() {
    let mut rig = Table::new("", 1);
    assert_eq!(rig.script("settle right:8").game().orbit.helm.aim.cursor, 1);
    assert!(rig.script("left right:40").game().orbit.helm.aim.cursor >= 27);
}

#[test]
fn rolling_the_stick_round_neither_holds_nor_drops() {
    use Action::{Down, Left, Right, Up};
    let mut rig = Table::new("", 1);
    rig.script("settle").send(Event::Press(Left));
    for pair in [Left, Up, Right, Down, Left, Up, Right].windows(2) {
        rig.script("wait:5").send(Event::Press(pair[1]));
        rig.script("wait:5").send(Event::Release(pair[0]));
    }
    assert_eq!((&rig.run.state()["drops"], &rig.run.state()["held"]), (&json!(0), &json!(null)));
}

#[test]
fn pointing_goes_at_once_by_an_analogue_stick_and_the_short_way_by_eight_ways() {
    let mut rig = Table::new("steering=point", 1);
    let mut cursor = |script| rig.script(script).game().orbit.helm.aim.cursor;
    let places = [
        "settle tilt:100,0",
        "tilt:-50,-86",
        "tilt:10,10",
        "tilt:0,0 left",
        "down:12",
        "right:60",
        "right",
    ];
    assert_eq!(places.map(&mut cursor), [27, 9, 9, 8, 6, 27, 27]);
    assert_eq!(rig.run.state()["drops"], 0);
}

#[test]
fn pointing_needs_only_a_and_b() {
    let mut rig = Table::new("steering=point", 1);
    assert_eq!(rig.script("settle b b").game().orbit.helm.aim.turns, 2);
    assert_ne!(rig.script("b:30").run.state()["held"], json!(null));
    // A drop that overlaps a turn is a drop.
    rig.script("a settle a settle").send(Event::Press(Action::B));
    let state = rig.script("wait:2 a settle").run.state();
    assert_eq!((&state["drops"], &state["pulses"]), (&json!(3), &json!(1)));
    let state = rig.script("wait:30 a settle").run.state();
    assert_eq!((&state["drops"], &state["pulses"]), (&json!(3), &json!(0)));
}

#[test]
fn a_mouse_aims_and_drops_and_a_finger_aims_with_its_first_touch() {
    let mut rig = Table::new("", 1);
    assert_eq!(rig.script("settle point:250,128 a settle").game().orbit.helm.aim.cursor, 27);
    let drops = [(); 2].map(|()| {
        rig.send(Event::Press(Action::Point(70, 128)));
        rig.script("a settle").run.state()["drops"].as_u64().unwrap()
    });
    assert_eq!(drops, [1, 2]);
}

#[test]
fn the_look_after_a_pause_holds_a_piece_once_and_is_paid_for() {
    let ticks_for_two_drops = |pauses: bool| {
        let mut rig = Table::new("level=12", 1);
        let ticks = (1..1000).find(|tick| {
            if pauses && tick % 140 == 0 {
                rig.run.get_ready();
            }
            rig.script("wait:1").run.state()["drops"] == 2
        });
        ticks.unwrap()
    };
    assert!(ticks_for_two_drops(true) <= ticks_for_two_drops(false) + 2);

    let mut rig = Table::new("level=12", 1);
    rig.script("wait:140").run.get_ready();
    assert_eq!(rig.script("wait:30").snapshot("hexaflare/ready").run.state()["drops"], 0);
    let mut resumed = Table::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    for rig in [&mut rig, &mut resumed] {
        rig.run.get_ready();
        assert_eq!(rig.script("wait:1").run.state()["drops"], 1);
    }
}

#[test]
fn a_game_left_just_after_a_drop_has_its_flare_and_resumes_with_its_aim() {
    let mut rules = furnace("");
    [hex(1, 0), hex(1, -1), hex(0, 1)].into_iter().for_each(|cell| rules.star.set(cell, Some(0)));
    rules.apply(&Move::Deal(vec![JEWEL; 3])).unwrap();
    rules.apply(&Move::Drop(Aim::default(), 10_000)).unwrap();
    assert_eq!((rules.totals.flares(), rules.totals.score), (1, 50 + 100 + 1000));

    let mut rig = Table::new("", 1);
    rig.script("settle down settle right*3 a wait:9");
    let resumed = Table::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    assert_eq!(
        (resumed.game().orbit.helm.aim, resumed.game().orbit.tank.fuel),
        (Aim { cursor: 3, turns: 1 }, rig.game().orbit.tank.fuel)
    );
}

#[test]
fn piling_up_in_one_place_warns_and_then_ends_the_game() {
    let mut rig = Table::new("", 1);
    while !rig.game().orbit.in_danger(&rig.game().rules.furnace) {
        rig.script("settle down settle");
    }
    assert!(rig.snapshot("hexaflare/danger").heard(&orbit::DANGER));
    assert_eq!(rig.script(&"down settle ".repeat(9)).run.standing().ending, Some(Ending::Lost));
}

/// The median drops survived, up to `cap`, and the drops for each flare.
fn balance(choices: usize, games: u64, cap: u32) -> (u32, f64) {
    let (mut lives, mut flares) = (Vec::new(), 0);
    for seed in 0..games {
        let (mut rules, mut dice) = (furnace(""), random(seed, 1 << 40));
        while !rules.over && rules.totals.drops < cap {
            refill(&mut rules, seed);
            if bot::wants_pulse(&rules) {
                rules.apply(&Move::Pulse).unwrap();
            }
            let aims = (0..choices).map(|_| any_aim(&rules.star, &mut dice));
            let aim =
                aims.min_by_key(|&aim| bot::cost(&rules.star, rules.queue[0], aim, false)).unwrap();
            rules.apply(&Move::Drop(aim, 0)).unwrap();
        }
        lives.push(rules.totals.drops);
        flares += rules.totals.flares();
    }
    lives.sort_unstable();
    (lives[lives.len() / 2], f64::from(lives.iter().sum::<u32>()) / f64::from(flares))
}

#[test]
fn better_players_last_longer_by_the_intended_margins() {
    for (choices, games, drops, drops_a_flare) in [
        (1, 300, 11..16, 6.5..10.0),
        (6, 200, 33..55, 3.0..4.6),
        (12, 40, 250..900, 1.7..2.2),
        (324, 1, 1000..1001, 1.6..2.0),
    ] {
        let found = balance(choices, games, 1000);
        println!("best of {choices}: {found:.1?}");
        assert!(
            drops.contains(&found.0) && drops_a_flare.contains(&found.1),
            "best of {choices}: {found:?}"
        );
    }
}

#[test]
fn screens() {
    let mut rig = Table::demo("", 1);
    rig.script("wait:1500").cues();
    while !rig.script("wait:1").heard(&show::FLARE) {}
    rig.script("wait:14").snapshot("hexaflare/flare");
    assert!((0..20_000).any(|_| rig.script("wait:1").heard(&show::NOVA)));
    rig.script("wait:20").snapshot("hexaflare/chain");
    Table::new("rings=7 mode=giant", 2)
        .script("settle down settle up right*9 a wait:300")
        .snapshot("hexaflare/giant");
}

#[test]
fn no_instrument_hides_the_piece() {
    let mut rig = Table::new("", 1);
    let game = rig.script("settle").game_mut();
    let view = View::default();
    game.rules.furnace.queue[0] = LONGEST;
    for cursor in 0..game.rules.furnace.star.circuit() {
        for turns in 0..Aim::TURNS {
            game.orbit.helm.aim = Aim { cursor, turns };
            let mut screen = Frame::default();
            game.draw(&mut screen, &view);
            let mut on_top = screen.clone();
            game.orbit.draw_piece(&mut on_top, &view, &game.rules.furnace);
            assert!(screen.pixels() == on_top.pixels(), "place {cursor}, {turns} turns");
        }
    }
}

#[test]
fn the_big_moments_do_not_strobe() {
    Table::demo("level=12", 1).watch_through(&show::FLARE).watch_through(&play::LEVEL);
    Table::new("rings=7 level=12", 1).watch_through(&orbit::COLLAPSE);
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = std::array::from_fn::<_, 7, _>(|day| {
        Marathon::new(1, &crate::console::Options::daily(&INFO, day)).furnace.burn_rate()
    });
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!(
        "the demo player's seconds: {:?}",
        crate::console::testing::check_daily::<Hexaflare>()
    );
}

#[test]
fn a_piece_that_was_steered_is_play_even_if_it_falls_by_itself() {
    check_played_by::<Hexaflare>(Rig::<Hexaflare>::setup("", 1), "right wait:1200");
}

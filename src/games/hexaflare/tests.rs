use rand::RngExt;
use serde_json::json;

use super::hex::{CORE, Hex, direction, hex, ring};
use super::pieces::Piece;
use super::rules::{Furnace, Happening, Move};
use super::star::{Aim, Star};
use super::*;
use crate::console::testing::{Rig, check_game};
use crate::console::{Action, Ending, Event, Random, Rules, Running, Scripted, random};

type Table = Rig<Hexaflare>;

const JEWEL: Piece = Piece(1);

fn furnace(options: &str) -> Furnace {
    Furnace::new(1, &Table::setup(options, 0).options)
}

fn refill(rules: &mut Furnace, seed: u64) {
    let pieces =
        (rules.dealt..).take(rules.pieces_wanted()).map(|number| Piece::dealt(seed, number, true));
    rules.apply(&Move::Deal(pieces.collect())).unwrap();
}

fn any_aim(star: &Star, dice: &mut Random) -> Aim {
    Aim { cursor: dice.random_range(0..star.circuit()), turns: dice.random_range(0..6) }
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Hexaflare>("");
    check_game::<Hexaflare>("mode=giant rings=7 level=12");
    check_game::<Hexaflare>("mode=original rings=9");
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
    let star = Star::new(12, false);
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
        let star = Star::new(rings, false);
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
        while !rules.over && rules.drops < 200 {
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
        (rules.flares, rules.longest_chain, rules.standing().score),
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
fn hold_works_once_a_piece_a_held_drop_drops_once_and_both_turn_buttons_pulse() {
    let mut rig = Table::new("", 1);
    let first = rig.run.state()["piece"].clone();
    assert_eq!(rig.script("settle up x").run.state()["held"], first);
    assert_eq!(rig.script("down:100").run.state()["drops"], 1);
    rig.send(Event::Press(Action::A));
    assert_eq!(
        (rig.script("wait:1 b").run.state()["pulses"].clone(), rig.game().aim.turns),
        (json!(0), 0)
    );
    assert_eq!(
        Table::new("mode=original", 1).script("settle up y").run.state()["held"],
        json!(null)
    );
}

#[test]
fn a_game_left_just_after_a_drop_has_its_flare_and_resumes_with_its_aim() {
    let mut rules = furnace("");
    [hex(1, 0), hex(1, -1), hex(0, 1)].into_iter().for_each(|cell| rules.star.set(cell, Some(0)));
    rules.apply(&Move::Deal(vec![JEWEL; 3])).unwrap();
    rules.apply(&Move::Drop(Aim::default(), 10_000)).unwrap();
    assert_eq!((rules.flares, rules.standing().score), (1, 50 + 100 + 1000));

    let mut rig = Table::new("", 1);
    rig.script("settle down settle right*3 a wait:9");
    let resumed = Table::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    assert_eq!(
        (resumed.game().aim, resumed.game().fuel),
        (Aim { cursor: 3, turns: 1 }, rig.game().fuel)
    );
}

#[test]
fn piling_up_in_one_place_warns_and_then_ends_the_game() {
    let mut rig = Table::new("", 1);
    while !rig.game().in_danger() {
        rig.script("settle down settle");
    }
    assert!(rig.snapshot("hexaflare/danger").heard(&play::DANGER));
    assert_eq!(rig.script(&"down settle ".repeat(9)).run.standing().ending, Some(Ending::Lost));
}

/// The median drops survived, up to `cap`, and the drops for each flare.
fn balance(choices: usize, games: u64, cap: u32) -> (u32, f64) {
    let (mut lives, mut flares) = (Vec::new(), 0);
    for seed in 0..games {
        let (mut rules, mut dice) = (furnace(""), random(seed, 1 << 40));
        while !rules.over && rules.drops < cap {
            refill(&mut rules, seed);
            if rules.pulses > 0 && bot::wants_pulse(&rules.star) {
                rules.apply(&Move::Pulse).unwrap();
            }
            let aims = (0..choices).map(|_| any_aim(&rules.star, &mut dice));
            let aim = aims.min_by_key(|&aim| bot::cost(&rules.star, rules.queue[0], aim)).unwrap();
            rules.apply(&Move::Drop(aim, 0)).unwrap();
        }
        lives.push(rules.drops);
        flares += rules.flares;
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
    Table::new("rings=7 mode=giant", 2)
        .script("settle down settle up right*9 a wait:300")
        .snapshot("hexaflare/giant");
}

#[test]
fn the_big_moments_do_not_strobe() {
    Table::demo("level=12", 1).watch_through(&show::FLARE).watch_through(&play::LEVEL);
    Table::new("rings=7 level=12", 1).watch_through(&play::COLLAPSE);
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = std::array::from_fn::<_, 7, _>(|day| {
        rules::Furnace::new(1, &INFO.daily_options(day)).burn_rate()
    });
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!(
        "the demo player's seconds: {:?}",
        crate::console::testing::check_daily::<Hexaflare>()
    );
}

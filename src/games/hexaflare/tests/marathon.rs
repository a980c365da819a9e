use rand::RngExt;
use serde_json::json;

use super::*;

type MarathonRig = Rig<Marathon>;

const JEWEL: Piece = Piece(1);
const LONGEST: Piece = Piece(2);

fn playfield(options: &str) -> Playfield {
    MarathonRules::new(1, &MarathonRig::setup(options, 0).options).playfield
}

fn refill(rules: &mut Playfield, seed: u64) {
    rules.apply(&Move::Deal(marathon_pieces(rules, seed))).unwrap();
}

fn any_aim(board: &Board, rng: &mut Random) -> Aim {
    Aim { cursor: rng.random_range(0..board.circuit()), turns: rng.random_range(0..6) }
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Marathon>("");
    check_game::<Marathon>("mode=giant rings=7 level=12");
    check_game::<Marathon>("mode=original rings=9 steering=point");
    check_turns::<Marathon>("", 120);
}

#[test]
fn parents_follow_from_sector_and_index() {
    for number in 1..=13 {
        for index in 0..6 * number {
            let (cell, sector) = (Hex::on_ring(number, index), index / number);
            let first = cell - direction(sector + i32::from(index % number != 0));
            assert_eq!((cell.ring(), cell.parents()), (number, [first, cell - direction(sector)]));
        }
    }
}

#[test]
fn a_pivot_alternates_between_its_parents() {
    let board = Board::new(8, 0);
    let path: Vec<_> =
        board.fall([hex(-5, -4); 4]).skip(1).map(|cells| (cells[0].q, cells[0].r)).collect();
    assert_eq!(
        path,
        [(-5, -3), (-4, -3), (-4, -2), (-3, -2), (-3, -1), (-2, -1), (-2, 0), (-1, 0), (0, 0)]
    );
}

#[test]
fn every_piece_in_every_turn_from_every_place_stays_on_the_board_and_reaches_the_core() {
    for (rings, kind) in (7..=12).flat_map(|rings| (0..Piece::KINDS).map(move |kind| (rings, kind)))
    {
        let board = Board::new(rings - CORONA_RINGS, 0);
        for aim in board.aims() {
            let path = board.path(Piece(kind), aim);
            assert!(path[0].iter().all(|cell| cell.ring() > board.radius), "{aim:?}");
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
        let (mut rules, mut rng) = (playfield(&options), random(seed, 99));
        while !rules.is_lost && rules.stats.drops < 200 {
            refill(&mut rules, seed);
            let pulse = rules.pulses > 0 && rng.random_bool(0.1);
            let mut expected = rules.board.filled().count() + if pulse { 0 } else { 4 };
            let step =
                if pulse { Move::Pulse } else { Move::Drop(any_aim(&rules.board, &mut rng), 0) };
            let mut settled = pulse;
            for event in rules.apply(&step).unwrap() {
                if let Event::Changed(board, BoardChange::Flared { rings, .. }) = event {
                    expected -= 6 * rings.iter().sum::<i32>() as usize
                        + usize::from(rings[0] == 1 && board.get(CORE).is_some());
                    settled = true;
                }
            }
            assert_eq!(rules.board.filled().count(), expected);
            let is_free = |parent| rules.board.get(parent).is_none();
            let hangs =
                |(cell, _): (Hex, _)| cell != CORE && cell.parents().into_iter().any(is_free);
            assert!(!settled || !rules.board.filled().any(hangs));
        }
    }
}

#[test]
fn a_chain_scores_by_ring_wave_and_level_and_an_empty_star_pays() {
    let mut rules = playfield("level=2");
    // The corners of ring 2, and one cell for the core, fall in to make a second ring 1.
    let cells = ring(1).chain([CORE, hex(-3, 0)]).chain(ring(2).step_by(2));
    cells.for_each(|cell| rules.board.set(cell, Some(0)));
    rules.apply(&Move::Pulse).unwrap();
    let stats = rules.stats;
    assert_eq!((stats.flares(), stats.longest_chain, stats.score), (2, 2, 200 + 400 + 2000));
}

#[test]
fn fuel_lasts_358_ticks_at_level_1_and_87_at_level_12() {
    for (level, ticks) in [(1, 358), (12, 87)] {
        let mut rig = MarathonRig::new(&format!("level={level}"), 1);
        assert_eq!(rig.script(&format!("settle wait:{}", ticks - 1)).run.state()["drops"], 0);
        assert_eq!(rig.script("wait:1").run.state()["drops"], 1);
    }
}

#[test]
fn hold_works_once_a_piece_and_a_held_drop_drops_once() {
    let mut rig = MarathonRig::new("", 1);
    let first = rig.run.state()["piece"].clone();
    assert_eq!(rig.script("settle up x").run.state()["held"], first);
    assert_eq!(rig.script("down:100").run.state()["drops"], 1);
    let mut rig = MarathonRig::new("mode=original", 1);
    assert_eq!(rig.script("settle up y").run.state()["held"], json!(null));
}

#[test]
fn a_pulse_needs_a_deliberate_chord_and_something_to_move() {
    let mut rig = MarathonRig::new("", 1);
    let mut pulses_after = |before: &str, chord: u32| {
        rig.script(before).send(InputEvent::Press(Action::A));
        rig.script(&format!("b:{chord}")).send(InputEvent::Release(Action::A));
        rig.script("settle").run.state()["pulses"].as_u64().unwrap()
    };
    let left = [("settle y", 30), ("down settle down settle down settle", 2), ("", 30)];
    assert_eq!(left.map(|(before, chord)| pulses_after(before, chord)), [1, 1, 0]);
}

#[test]
fn half_a_lap_takes_at_most_40_ticks_and_a_tap_is_one_place() {
    let mut rig = MarathonRig::new("", 1);
    assert_eq!(rig.script("settle right:8").game().player.control.aim.cursor, 1);
    assert!(rig.script("left right:40").game().player.control.aim.cursor >= 27);
}

#[test]
fn a_held_direction_goes_at_the_chosen_speed_in_either_style() {
    for (speed, places) in [("slow", 4), ("medium", 8), ("fast", 20)] {
        for style in AimStyle::WORDS {
            let mut rig = MarathonRig::new(&format!("speed={speed} steering={style}"), 1);
            let cursor = rig.script("settle right:32").game().player.control.aim.cursor;
            assert_eq!(cursor.min(54 - cursor), places, "{speed} {style}");
        }
    }
}

#[test]
fn rolling_the_stick_round_neither_holds_nor_drops() {
    use Action::{Down, Left, Right, Up};
    let mut rig = MarathonRig::new("", 1);
    rig.script("settle").send(InputEvent::Press(Left));
    for pair in [Left, Up, Right, Down, Left, Up, Right].windows(2) {
        rig.script("wait:5").send(InputEvent::Press(pair[1]));
        rig.script("wait:5").send(InputEvent::Release(pair[0]));
    }
    assert_eq!((&rig.run.state()["drops"], &rig.run.state()["held"]), (&json!(0), &json!(null)));
}

#[test]
fn pointing_goes_at_once_by_an_analogue_stick_and_the_short_way_by_eight_ways() {
    let mut rig = MarathonRig::new("steering=point", 1);
    let mut cursor = |script| rig.script(script).game().player.control.aim.cursor;
    let tilts = ["settle tilt:100,0", "tilt:-50,-86", "tilt:10,10"];
    assert_eq!(tilts.map(&mut cursor), [27, 9, 9]);
    assert_eq!(["tilt:0,0 left", "down:12", "right:60", "right"].map(cursor), [8, 6, 27, 27]);
    assert_eq!(rig.run.state()["drops"], 0);
}

#[test]
fn pointing_needs_only_a_and_b() {
    let mut rig = MarathonRig::new("steering=point", 1);
    assert_eq!(rig.script("settle b b").game().player.control.aim.turns, 2);
    assert_ne!(rig.script("b:30").run.state()["held"], json!(null));
    // A drop that overlaps a turn is a drop.
    rig.script("a settle a settle").send(InputEvent::Press(Action::B));
    let state = rig.script("wait:2 a settle").run.state();
    assert_eq!((&state["drops"], &state["pulses"]), (&json!(3), &json!(1)));
    let state = rig.script("wait:30 a settle").run.state();
    assert_eq!((&state["drops"], &state["pulses"]), (&json!(3), &json!(0)));
}

#[test]
fn a_mouse_aims_and_drops_and_a_finger_aims_with_its_first_touch() {
    let mut rig = MarathonRig::new("", 1);
    assert_eq!(rig.script("settle point:250,128 a settle").game().player.control.aim.cursor, 27);
    let drops = [(); 2].map(|()| {
        rig.send(InputEvent::Press(Action::Point(70, 128)));
        rig.script("a settle").run.state()["drops"].as_u64().unwrap()
    });
    assert_eq!(drops, [1, 2]);
}

#[test]
fn the_ready_after_a_pause_holds_a_piece_once_and_is_paid_for() {
    let ticks_for_two_drops = |pauses: bool| {
        let mut rig = MarathonRig::new("level=12", 1);
        let ticks = (1..1000).find(|tick| {
            if pauses && tick % 140 == 0 {
                rig.run.get_ready();
            }
            rig.script("wait:1").run.state()["drops"] == 2
        });
        ticks.unwrap()
    };
    assert!(ticks_for_two_drops(true) <= ticks_for_two_drops(false) + 2);

    let mut rig = MarathonRig::new("level=12", 1);
    rig.script("wait:140").run.get_ready();
    assert_eq!(rig.script("wait:30").snapshot("hexaflare/ready").run.state()["drops"], 0);
    let mut resumed = MarathonRig::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    for rig in [&mut rig, &mut resumed] {
        rig.run.get_ready();
        assert_eq!(rig.script("wait:1").run.state()["drops"], 1);
    }
}

#[test]
fn a_game_left_just_after_a_drop_has_its_flare_and_resumes_with_its_aim() {
    let mut rules = playfield("");
    [hex(1, 0), hex(1, -1), hex(0, 1)].into_iter().for_each(|cell| rules.board.set(cell, Some(0)));
    rules.apply(&Move::Deal(vec![JEWEL; 3])).unwrap();
    rules.apply(&Move::Drop(Aim::default(), 10_000)).unwrap();
    assert_eq!((rules.stats.flares(), rules.stats.score), (1, 50 + 100 + 1000));

    let mut rig = MarathonRig::new("", 1);
    rig.script("settle down settle right*3 a wait:9");
    let resumed = MarathonRig::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    let player = &resumed.game().player;
    assert_eq!(player.control.aim, Aim { cursor: 3, turns: 1 });
    assert_eq!(player.fuel.left, rig.game().player.fuel.left);
}

#[test]
fn piling_up_in_one_place_warns_and_then_ends_the_game() {
    let mut rig = MarathonRig::new("", 1);
    while !rig.game().player.view.in_danger(&rig.game().rules.playfield) {
        rig.script("settle down settle");
    }
    assert!(rig.snapshot("hexaflare/danger").heard(&DANGER));
    assert_eq!(rig.script(&"down settle ".repeat(9)).run.standing().ending, Some(Ending::Lost));
}

/// Returns the median drops survived, up to `cap`, and the drops for each flare.
fn balance(choices: usize, games: u64, cap: u32) -> (u32, f64) {
    let (mut lives, mut flares) = (Vec::new(), 0);
    for seed in 0..games {
        let (mut rules, mut rng) = (playfield(""), random(seed, 1 << 40));
        while !rules.is_lost && rules.stats.drops < cap {
            refill(&mut rules, seed);
            if wants_pulse(&rules) {
                rules.apply(&Move::Pulse).unwrap();
            }
            let aims = (0..choices).map(|_| any_aim(&rules.board, &mut rng));
            let aim =
                aims.min_by_key(|&aim| cost(&rules.board, rules.queue[0], aim, false)).unwrap();
            rules.apply(&Move::Drop(aim, 0)).unwrap();
        }
        lives.push(rules.stats.drops);
        flares += rules.stats.flares();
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
        assert!(drops.contains(&found.0) && drops_a_flare.contains(&found.1));
    }
}

#[test]
fn screens() {
    let mut rig = MarathonRig::demo("", 1);
    rig.script("wait:1500").cues();
    while !rig.script("wait:1").heard(&FLARE) {}
    rig.script("wait:14").snapshot("hexaflare/flare");
    assert!((0..20_000).any(|_| rig.script("wait:1").heard(&NOVA)));
    rig.script("wait:20").snapshot("hexaflare/chain");
    MarathonRig::new("rings=7 mode=giant", 2)
        .script("settle down settle up right*9 a wait:300")
        .snapshot("hexaflare/giant");
}

#[test]
fn no_instrument_hides_the_piece() {
    let mut rig = MarathonRig::new("", 1);
    let game = rig.script("settle").game_mut();
    let view = View::default();
    game.rules.playfield.queue[0] = LONGEST;
    for aim in game.rules.playfield.board.aims() {
        game.player.control.aim = aim;

        let mut screen = Frame::default();
        game.draw(&mut screen, &view);
        let mut on_top = screen.clone();
        game.player.scene(&game.rules.playfield).draw_piece(&mut on_top, &view);
        assert!(screen.pixels() == on_top.pixels(), "{aim:?}");
    }
}

#[test]
fn the_big_moments_do_not_strobe() {
    MarathonRig::demo("level=12", 1).watch_through(&FLARE).watch_through(&LEVEL_UP);
    MarathonRig::new("rings=7 level=12", 1).watch_through(&COLLAPSE);
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = std::array::from_fn::<_, 7, _>(|day| {
        MarathonRules::new(1, &Options::daily(&INFO, day)).playfield.burn_rate()
    });
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!("the demo player's seconds: {:?}", check_daily::<Marathon>());
}

#[test]
fn a_piece_that_was_steered_is_play_even_if_it_falls_by_itself() {
    check_played_by::<Marathon>(MarathonRig::setup("", 1), "right wait:1200");
}

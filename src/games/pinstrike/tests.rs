use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::deal::Dealer;
use super::rules::{Board, Move, PinstrikeRules, Rack, Spot};
use super::view::lanes::LaneLayout;
use super::view::throw::{DIRECTIONS, NUMBERS};
use super::view::{CLEAR, Phase, menus};
use super::*;
use crate::console::testing::{self, check_game, seeded};
use crate::console::{Cue, Ending, Point, Random, Rect, Rules, RunningGame, Seat, Setup, random};

type Rig = testing::Rig<Pinstrike>;

const EXAMPLE: &str = "easiest:4,-,-/-,68,-:o,o,o,o";

fn played(puzzle: &Puzzle, lanes: &[i32]) -> Board {
    (0..).zip(lanes).fold(puzzle.board, |board, (thrown, &lane)| puzzle.after(board, thrown, lane))
}

/// Returns the rows after the first ball has gone down the first lane.
fn after_one(text: &str) -> String {
    let puzzle: Puzzle = text.parse().unwrap();
    let text = Puzzle { board: played(&puzzle, &[0]), ..puzzle }.to_string();
    text.split(':').nth(1).unwrap().to_owned()
}

fn can_win(puzzle: &Puzzle, board: Board, thrown: usize) -> bool {
    let wins = |lane| can_win(puzzle, puzzle.after(board, thrown, lane), thrown + 1);
    board.is_clear() || (thrown < puzzle.balls.len() && (0..board.size.x).any(wins))
}

impl testing::Tested for Pinstrike {
    const INFO: &'static GameInfo = &INFO;
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Pinstrike>("");
    check_game::<Pinstrike>("difficulty=hardest");
    check_game::<Pinstrike>("difficulty=counting");
}

#[test]
fn each_direction_scatters_leaves_and_cancels() {
    for digit in [1, 2, 3, 4, 6, 7, 8, 9] {
        let spot = Spot::ALL.into_iter().find(|it| it.digit() == char::from(b'0' + digit)).unwrap();
        // The key's place on a keypad is the cell that a pin in the middle must fly to.
        let key = i32::from(digit) - 1;
        let (middle, next) = (Point::new(1, 1), Point::new(key % 3, 2 - key / 3));
        let with = |size, cells: &[Point]| {
            let mut board = Board::empty(Point::new(size, size));
            cells.iter().for_each(|&cell| board.toggle(cell, spot));
            board
        };
        let puzzle: Puzzle = EXAMPLE.parse().unwrap();
        let thrown = |board, lane| puzzle.after(board, 0, lane);
        assert_eq!(thrown(with(3, &[middle]), 1), with(3, &[next]));
        assert!(thrown(with(1, &[Point::new(0, 0)]), 0).is_clear());
        // A pin straight below is hit first, so only its leaving can be seen.
        let left = if spot == Spot::DOWN { with(3, &[middle]) } else { with(3, &[]) };
        assert_eq!(thrown(with(3, &[middle, next]), 1), left);
    }
}

#[test]
fn a_balls_number_decides_what_it_does() {
    let board = |difficulty: &str, ball: &str| after_one(&format!("{difficulty}:-,-/468,6:{ball}"));
    let (scattered, vanished, unmoved) = ("8,-/-,-", "-,-/-,6", "-,-/468,6");
    assert_eq!(["3", "2", "o"].map(|ball| board("hard", ball)), [vanished, scattered, scattered]);
    assert_eq!(["2", "4"].map(|ball| board("hardest", ball)), [unmoved, scattered]);
    assert_eq!(board("medium", "3"), scattered);
}

#[test]
fn a_wrong_puzzle_is_refused_with_the_reason() {
    for (text, reason) in [
        ("easy:4", "a puzzle is DIFFICULTY:ROWS:BALLS"),
        ("tough:4:o", "no difficulty \"tough\""),
        ("easy:4,-/6:o", "row 2 has 1 cells, but row 1 has 2"),
        ("easy:-,45:o", "row 1, cell 2 has \"5\""),
        ("easy:44:o", "row 1, cell 1 has pin 4 twice"),
        ("easy:4:", "there are 0 balls"),
        ("hard:4:1,0", "ball 2 is \"0\""),
        ("counting:4:o", "ball 1 is o; in counting"),
        ("easy:4/4/4/4/4/4:o", "the board is 1x6"),
    ] {
        let message = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(message.starts_with(reason), "{message}");
    }
}

#[test]
fn a_seed_deals_the_same_everywhere() {
    assert_eq!(
        deal(&Rig::setup("difficulty=hard", 0).options, 1, 0),
        "hard:-,-,-,-,-,-/-,26,78,-,-,169/3479,7,147,1468,68,-/-,13,278,4,3478,-:3,6,6,6,1,6,6,4"
    );
}

#[test]
fn recorded_solutions_clear_and_luck_helps_less_at_each_difficulty() {
    const DEALS: u64 = 2000;
    const TRIES: u64 = 30;
    let expected = [0.45..0.67, 0.05..0.12, 0.005..0.02, 0.0005..0.003, 0.0..0.0005];
    for (difficulty, expected) in Difficulty::ALL.into_iter().zip(expected) {
        let (mut wins, mut dice) = (0, random(7, 0));
        for index in 0..DEALS {
            let (puzzle, lanes) = generator::deal(difficulty, 1, 1, index, &[]);
            assert!(played(&puzzle, &lanes).is_clear(), "{puzzle}");
            assert_eq!(lanes.len(), puzzle.balls.len());
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
            for _ in 0..TRIES {
                let end = (0..lanes.len()).fold(puzzle.board, |board, thrown| {
                    let lanes: Vec<_> = board.lanes_with_pins().collect();
                    lanes.choose(&mut dice).map_or(board, |&lane| puzzle.after(board, thrown, lane))
                });
                wins += u32::from(end.is_clear());
            }
        }
        let share = f64::from(wins) / (DEALS * TRIES) as f64;
        println!("{difficulty:?}: {share}");
        assert!(expected.contains(&share), "{difficulty:?}: {share}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_solver_agrees_with_trying_everything(seed: u64, level in 0..5_usize, first in 0..3, left in 1..6_usize) {
        let (puzzle, lanes) = generator::deal(Difficulty::ALL[level], 1, seed, 0, &[]);
        let thrown = lanes.len().saturating_sub(left);
        let board = puzzle.after(played(&puzzle, &lanes[..thrown]), thrown, first);
        let found = Solver::new(&puzzle, board, thrown + 1).finish();
        prop_assert_eq!(found.is_some(), can_win(&puzzle, board, thrown + 1));
        let end = |lanes: Vec<i32>| (thrown + 1..).zip(lanes).fold(board, |board, (ball, lane)| puzzle.after(board, ball, lane));
        prop_assert!(found.is_none_or(|lanes| end(lanes).is_clear()));
    }
}

#[test]
fn pins_are_called_clockwise_and_throws_wait_for_them() {
    let mut rig = Rig::typed("", EXAMPLE);
    rig.script("right a wait:32").snapshot("pinstrike/flying").script("a settle");
    let words = |cue| Some(DIRECTIONS.iter().find(|it| cue == Cue::Speech(&it.0))?.1);
    assert_eq!(Vec::from_iter(rig.cues().into_iter().filter_map(words)), ["RIGHT", "UP"]);
    assert_eq!(rig.run.state()["puzzle"], "easiest:4,8,-/-,-,6:o,o,o");
    let silent = Rig::typed("voice=off", EXAMPLE).script("right a settle").cues();
    assert!(!silent.iter().any(|cue| matches!(cue, Cue::Speech(_))));
}

#[test]
fn undo_restores_exactly_and_help_lowers_the_mark() {
    let solution = "a settle right a settle a settle right a settle";
    for (help, score) in [("", 30), ("a b", 20), ("y settle", 10)] {
        let puzzle = EXAMPLE.replace("easiest", "easy");
        let mut rig = Rig::typed("difficulty=easy", &puzzle);
        assert_eq!(rig.script(help).run.state()["puzzle"], puzzle);
        assert_eq!(rig.script(solution).run.standing().score, score);
        let cleared = rig.game().rules.cleared_level().unwrap();
        assert_eq!(
            rig.setup.options.levels().map(|it| (it.open)(&rig.setup).unwrap().stars(&cleared)),
            Some(score as u8 / 10)
        );
        assert_eq!(rig.run.state()["solved"], true);
    }
}

#[test]
fn a_loss_offers_a_way_on_and_ten_of_them_lose_the_match() {
    let mut rig = Rig::typed("", "easy:6,-:o");
    rig.script("point:100,100 a settle right*2 a settle wait:1");
    for _ in 1..10 {
        rig.command("GIVE UP").script("settle wait:1");
    }
    assert_eq!((rig.run.standing().ending, rig.run.standing().score), (Some(Ending::Lost), 0));
}

#[test]
fn the_demo_player_bowls_300() {
    let standing = Rig::demo("difficulty=hard", 1).script("wait:14000").run.standing();
    assert_eq!((standing.ending, standing.score), (Some(Ending::Won), 300));
}

#[test]
fn screens() {
    for (options, seed, script, name) in [
        ("easiest", 1, "settle right", "easiest"),
        ("easiest", 1, "settle y settle wait:20", "easiest-hint"),
        ("easy", 1, "wait:64", "lesson"),
        ("easy", 1, "settle right", "easy"),
        ("hardest", 1, "settle y settle wait:20", "hardest"),
        ("medium", 2, "settle", "medium"),
        ("counting", 1, "settle", "counting-first"),
        ("counting level=9", 1, "settle right a wait:70", "counting"),
    ] {
        let mut rig = Rig::new(&format!("difficulty={options}"), seed);
        rig.script(script).snapshot(&format!("pinstrike/{name}"));
    }
    Rig::demo("difficulty=medium", 1).script("wait:2400").snapshot("pinstrike/match");
    let mut rig = Rig::new("difficulty=hard", 3);
    throw_at_random(rig.script("settle"), &mut random(1, 0));
    rig.snapshot("pinstrike/lost");
    Rig::typed("", "easiest:6,8,-/-,-,-:o").script("a settle").snapshot("pinstrike/lost-easiest");
    Rig::typed("", "easiest:4,-,-/-,-,-:o").script("a settle").snapshot("pinstrike/prize");
}

#[test]
fn the_big_moments_do_not_strobe() {
    for difficulty in Difficulty::NAMES {
        Rig::demo(&format!("difficulty={difficulty}"), 1).watch_through(&CLEAR);
    }
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = rules::DAILY
        .map(|card| card.iter().map(|&it| it as usize).sum::<usize>() * 100 / card.len());
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!("the demo player's seconds: {:?}", testing::check_daily::<Pinstrike>());
}

#[test]
fn two_take_turns_by_the_puzzle_with_as_many_pins_and_never_the_same() {
    testing::check_turns::<Pinstrike>("", 120);
    let mut equal = 0;
    for (seed, difficulty) in (0..50).zip(Difficulty::ALL.into_iter().cycle()) {
        let model = generator::deal(difficulty, 8, seed, 0, &[]).0;
        let twin = generator::twin_of(model.clone(), 8, seed + 1, 0, &[]);
        assert!(twin != model && twin.balls.len() == model.balls.len());
        equal += u32::from(twin.board.count() == model.board.count());
    }
    assert!(equal >= 45, "{equal}");
}

fn rack(rig: &Rig) -> &Rack {
    rig.game().rules.rack.as_ref().unwrap()
}

fn good_lane(rig: &Rig) -> Option<i32> {
    rig.game().screen.good_lane(&rig.game().rules)
}

/// Throws at random until the balls run out, if they do.
fn throw_at_random(rig: &mut Rig, dice: &mut Random) {
    while rack(rig).is_open() && !rack(rig).is_lost() {
        rig.script(["left", "right", "a settle"].choose(dice).unwrap());
    }
}

#[test]
fn after_a_loss_the_first_choice_goes_back_to_a_lane_that_wins() {
    let mut losses = 0;
    for seed in 0..60 {
        let mut rig = Rig::new(["difficulty=easiest", "difficulty=easy"][seed as usize % 2], seed);
        throw_at_random(rig.script("a settle"), &mut random(seed, 0));
        if !rack(&rig).is_lost() {
            continue;
        }
        losses += 1;
        let path = rack(&rig).history.path().to_vec();
        rig.script("a settle");
        let (rack, lane) = (rack(&rig), rig.game().screen.lane);
        let thrown = rack.thrown();
        assert_eq!(good_lane(&rig), Some(lane));
        assert!(can_win(&rack.puzzle, rack.puzzle.after(rack.board(), thrown, lane), thrown + 1));
        assert!(!can_win(&rack.puzzle, path[thrown + 1].board, thrown + 1));
    }
    assert!(losses > 25, "{losses}");
}

#[test]
fn an_empty_lane_is_refused_on_easiest_alone() {
    let after = |text, script| Rig::typed("", text).script(script).run.state()["puzzle"].clone();
    assert_eq!(after(EXAMPLE, "right*2 a settle"), EXAMPLE);
    assert_eq!(after("easy:-,6:o,o", "a settle"), "easy:-,6:o");
}

#[test]
fn giving_up_plays_the_solution_unless_it_is_skipped() {
    let mut rig = Rig::typed("", EXAMPLE);
    rig.command("GIVE UP").script("a wait:20").snapshot("pinstrike/solution");
    let mut boards = Vec::new();
    while let Phase::Walkthrough(walkthrough) = &rig.game().screen.phase {
        boards.push(walkthrough.board);
        rig.script("wait:1");
    }
    boards.dedup();
    assert!(boards.len() == 5 && boards[4].is_clear(), "{boards:?}");
    assert_eq!(rig.script("wait:1 settle").run.standing().level, 2);
    assert_eq!(rig.command("GIVE UP").script("wait:30 a wait:2").run.standing().level, 3);
    let mut hopeless = Rig::typed("", "easy:6,-,-:o");
    assert_eq!(hopeless.command("GIVE UP").script("settle wait:1").run.standing().level, 2);
}

#[test]
fn a_press_meant_for_next_throws_no_ball() {
    for late in ["a a", "wait:165 a", "a wait:15 a"] {
        let mut rig = Rig::typed("difficulty=easy", "easy:4:o");
        rig.script("a settle").script(late).script("settle");
        assert_eq!((rig.run.standing().level, rack(&rig).thrown()), (2, 0), "{late}");
        assert_eq!(rack(rig.script("a")).thrown(), 1);
    }
    assert_eq!(rack(Rig::new("difficulty=easy", 1).script("wait:9 a a")).thrown(), 0);
}

#[test]
fn a_hint_stays_in_its_lane() {
    for seed in 0..8 {
        let mut rig = Rig::new("difficulty=hardest", seed);
        let frame = rig.script("wait:30 a wait:30 y settle wait:20").frame();
        let layout = LaneLayout::filling_screen(&rack(&rig).puzzle);
        let field = Rect { h: layout.area.h + 16, ..layout.area };
        let mut yellow =
            field.points().filter(|at| frame.get(at.x, at.y) == Some(Color::Yellow)).peekable();
        assert!(yellow.peek().is_some());
        assert!(yellow.all(|at| layout.lane_at(at) == good_lane(&rig)));
    }
}

#[test]
fn counting_says_each_pin_and_gives_a_wrong_ball_back() {
    const PUZZLE: &str = "counting:46,248:3,2";
    let mut rig = Rig::typed("difficulty=counting", PUZZLE);
    let said = |rig: &mut Rig| -> Vec<_> {
        let number = |cue| NUMBERS.iter().position(|word| cue == Cue::Speech(word));
        rig.cues().into_iter().filter_map(number).map(|place| place + 1).collect()
    };
    assert_eq!(said(rig.script("a settle")), [1, 2]);
    assert_eq!(rig.run.state()["puzzle"], PUZZLE);
    assert_eq!(said(rig.script("right a settle")), [1, 2, 3]);
    let rules = &rig.script("left a settle").game().rules;
    let cleared = rules.cleared_level().unwrap();
    assert_eq!((cleared.level, cleared.effort, cleared.score), (1, 1, 20));
    assert!(rack(Rig::typed("", "counting:46:3,2").script("settle")).is_lost());
    let solution = solve(&Rig::setup("", 0).options, "counting:46:3,2").unwrap();
    assert_eq!(solution.solvable, Some(false));
}

#[test]
fn in_counting_each_ball_fits_one_lane_and_the_racks_grow() {
    let mut most = Vec::new();
    for (rack, seed) in (1..=10).flat_map(|rack| (0..30).map(move |seed| (rack, seed))) {
        let (puzzle, lanes) = generator::deal(Difficulty::Counting, rack, seed, 0, &[]);
        for (thrown, &lane) in lanes.iter().enumerate() {
            let board = played(&puzzle, &lanes[..thrown]);
            let taken = (0..board.size.x).filter(|&other| !puzzle.returns(board, thrown, other));
            assert_eq!(Vec::from_iter(taken), [lane]);
        }
        assert!(played(&puzzle, &lanes).is_clear());
        most.push(puzzle.balls.into_iter().flatten().max().unwrap());
    }
    assert!(most.is_sorted() && (most[0], most[299]) == (2, 8));
    let standing = Rig::demo("difficulty=counting weekday=7", 1).script("wait:9000").run.standing();
    assert_eq!((standing.ending, standing.level, standing.score), (Some(Ending::Won), 10, 120));
}

/// Returns the boards that each of two players is dealt under these rules.
fn boards_of_both(setup: &Setup, version: u32) -> [Vec<Board>; 2] {
    Seat::BOTH.map(|seat| {
        let mut dealer = Dealer::new(&setup.for_seat(seat)).unwrap();
        let mut rules = PinstrikeRules::new(version, &setup.options);
        while rules.standing().ending.is_none() {
            rules.apply(&Move::Deal(dealer.deal(&rules))).unwrap();
            rules.apply(&Move::GiveUp).unwrap();
        }
        rules.dealt
    })
}

fn has_repeat(boards: &[Board]) -> bool {
    (0..boards.len()).any(|place| boards[..place].contains(&boards[place]))
}

#[test]
fn no_match_deals_a_rack_twice_even_to_the_other_player() {
    let modes = Difficulty::NAMES.iter().map(|name| format!("difficulty={name}"));
    let days = (1..=7).map(|day| format!("weekday={day}"));
    for (options, seeds) in modes.chain(days).zip([200].into_iter().chain([8; 12])) {
        for seed in 1..=seeds {
            let boards = boards_of_both(&Rig::setup(&options, seed), PinstrikeRules::VERSION);
            assert!(!has_repeat(&boards.concat()), "{options}, seed {seed}");
        }
    }
}

#[test]
fn rules_1_still_deal_their_repeats() {
    let repeats = |&seed: &u64| has_repeat(&boards_of_both(&Rig::setup("", seed), 1)[0]);
    assert_eq!((1..=200).filter(repeats).count(), 23);
}

#[test]
fn the_deal_command_prints_the_racks_of_a_match() {
    for seed in 0..40 {
        let setup = Rig::setup("", seed);
        let board = |index| deal(&setup.options, seed, index).parse::<Puzzle>().unwrap().board;
        let [played, _] = boards_of_both(&setup, PinstrikeRules::VERSION);
        assert_eq!(Vec::from_iter((0..10).map(board)), played);
    }
}

#[test]
fn for_a_small_child_b_and_x_throw_and_only_the_menu_undoes() {
    let after = |script| Rig::typed("", EXAMPLE).script(script).run.state()["puzzle"].clone();
    assert_ne!(after("a settle"), EXAMPLE);
    for script in ["b settle", "x settle", "a b x y settle"] {
        assert_eq!(after(script), after("a settle"), "{script}");
    }
    assert_eq!(Rig::typed("", EXAMPLE).script("a").command("UNDO").run.state()["puzzle"], EXAMPLE);
}

#[test]
fn the_mascot_reacts_to_what_happens() {
    let moods = |puzzle, press| {
        let mut rig = Rig::typed("", puzzle);
        rig.script(press);
        let mut mood = || {
            let game = rig.script("wait:1").game();
            format!("{:?}", game.screen.mood(&game.rules))
        };
        let mut seen: Vec<_> = (0..150).map(|_| mood()).collect();
        seen.dedup();
        seen.join(" ")
    };
    assert_eq!(moods("easiest:46,-:o", "a"), "Watching Pointing Cheering Sad");
    assert_eq!(moods("easiest:4:o", "a"), "Watching Cheering");
    assert_eq!(moods("easiest:-,4:o", "a"), "Refusing Idle");
    assert_eq!(moods("easiest:4:o", "y"), "Pointing");
}

#[test]
fn each_command_has_its_picture_and_each_mode_its_shelf() {
    let labels: Vec<_> = Rig::new("", 1).run.commands().iter().map(|item| item.label).collect();
    assert_eq!(Vec::from_iter(menus::MENUS.commands.iter().map(|it| it.caption)), labels);
    assert_eq!(Vec::from_iter(INFO.modes.iter().map(|mode| mode.id)), Difficulty::NAMES);
}

#[test]
fn a_fingers_tap_hurries_the_rest_of_a_throw() {
    let ticks_of_a_throw = |second_tap: &str| {
        let mut rig = Rig::typed("", EXAMPLE);
        rig.view.pointing = crate::console::PointerKind::Finger(34);
        rig.script("a settle").script("point:160,120 a wait:4").script(second_tap);
        assert!(rig.game().screen.is_throwing());
        let start = rig.view.tick;
        rig.script("settle").view.tick - start
    };
    assert!(ticks_of_a_throw("a") < ticks_of_a_throw("wait:2"));
}

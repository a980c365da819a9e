use proptest::prelude::*;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::board::{Board, Spot};
use super::shot::CALLS;
use super::*;
use crate::console::testing::{Rig, check_game, seeded};
use crate::console::{Cue, Ending, Point, Running, random};

type Table = Rig<Pinstrike>;

const EXAMPLE: &str = "easiest:4,-,-/-,68,-:o,o,o,o";

fn played(puzzle: &Puzzle, lanes: &[i32]) -> Board {
    lanes
        .iter()
        .enumerate()
        .fold(puzzle.board, |board, (thrown, &lane)| puzzle.after(board, thrown, lane))
}

/// The rows after the first ball has gone down the first lane.
fn after_one(text: &str) -> String {
    let puzzle: Puzzle = text.parse().unwrap();
    Puzzle { board: played(&puzzle, &[0]), ..puzzle }
        .to_string()
        .split(':')
        .nth(1)
        .unwrap()
        .to_owned()
}

fn can_win(puzzle: &Puzzle, board: Board, thrown: usize) -> bool {
    board.is_clear()
        || (thrown < puzzle.balls.len()
            && (0..board.size.x)
                .any(|lane| can_win(puzzle, puzzle.after(board, thrown, lane), thrown + 1)))
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Pinstrike>("");
    check_game::<Pinstrike>("difficulty=hardest");
}

#[test]
fn each_direction_scatters_leaves_and_cancels() {
    let keypad = [
        (7, -1, -1),
        (8, 0, -1),
        (9, 1, -1),
        (4, -1, 0),
        (6, 1, 0),
        (1, -1, 1),
        (2, 0, 1),
        (3, 1, 1),
    ];
    for (digit, x, y) in keypad {
        let spot =
            Spot::ALL.into_iter().find(|spot| spot.digit().to_digit(10) == Some(digit)).unwrap();
        let (middle, next) = (Point::new(1, 1), Point::new(1 + x, 1 + y));
        let with = |size, cells: &[Point]| {
            let mut board = Board::empty(Point::new(size, size));
            cells.iter().for_each(|&cell| board.toggle(cell, spot));
            board
        };
        let thrown =
            |mut board: Board, lane| board.throw(lane, None, false).map(|_| board).unwrap();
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
    assert_eq!(
        [board("hard", "3"), board("hard", "2"), board("hard", "o")],
        [vanished, scattered, scattered]
    );
    assert_eq!(
        [board("hardest", "2"), board("hardest", "4"), board("medium", "3")],
        [unmoved, scattered, scattered]
    );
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
        ("easy:4/4/4/4/4/4:o", "the board is 1x6"),
    ] {
        let message = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(message.starts_with(reason), "{message}");
    }
}

#[test]
fn a_seed_deals_the_same_everywhere() {
    assert_eq!(
        deal(&Table::setup("difficulty=hard", 0).options, 1, 0),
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
            let (puzzle, lanes) = dealer::deal(difficulty, 1, index);
            assert!(
                played(&puzzle, &lanes).is_clear() && lanes.len() == puzzle.balls.len(),
                "{puzzle}"
            );
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
            for _ in 0..TRIES {
                let end = (0..lanes.len()).fold(puzzle.board, |board, thrown| {
                    let lanes: Vec<_> =
                        (0..board.size.x).filter(|&lane| board.target(lane).is_some()).collect();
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
        let (puzzle, lanes) = dealer::deal(Difficulty::ALL[level], seed, 0);
        let thrown = lanes.len().saturating_sub(left);
        let board = puzzle.after(played(&puzzle, &lanes[..thrown]), thrown, first);
        let found = Search::new(&puzzle, board, thrown + 1).finish();
        prop_assert_eq!(found.is_some(), can_win(&puzzle, board, thrown + 1));
        let end = |lanes: Vec<i32>| (thrown + 1..).zip(lanes).fold(board, |board, (ball, lane)| puzzle.after(board, ball, lane));
        prop_assert!(found.is_none_or(|lanes| end(lanes).is_clear()));
    }
}

#[test]
fn pins_are_called_clockwise_and_throws_wait_for_them() {
    let mut rig = Table::typed("", EXAMPLE);
    rig.script("right a wait:32").snapshot("pinstrike/flying").script("a settle");
    let calls = rig
        .cues()
        .into_iter()
        .filter_map(|cue| CALLS.iter().find(|call| cue == Cue::Speech(&call.0)));
    assert_eq!(calls.map(|call| call.1).collect::<Vec<_>>(), ["RIGHT", "UP"]);
    assert_eq!(rig.run.state()["puzzle"], "easiest:4,8,-/-,-,6:o,o,o");
    let silent = Table::typed("voice=off", EXAMPLE).script("right a settle").cues();
    assert!(!silent.iter().any(|cue| matches!(cue, Cue::Speech(_))));
}

#[test]
fn undo_restores_exactly_and_help_lowers_the_mark() {
    let solution = "a settle right a settle a settle right a settle";
    for (help, score) in
        [("", 30), ("a b", 20), ("y settle", 10), ("right*2 a settle left*2 y settle", 10)]
    {
        let mut rig = Table::typed("", EXAMPLE);
        assert_eq!(rig.script(help).run.state()["puzzle"], EXAMPLE);
        assert_eq!(
            (rig.script(solution).run.standing().score, rig.run.state()["solved"].clone()),
            (score, json!(true))
        );
    }
}

#[test]
fn a_loss_offers_a_way_on_and_ten_of_them_lose_the_match() {
    let mut rig = Table::typed("", "easy:6,-:o");
    rig.script("point:130,100 a settle")
        .snapshot("pinstrike/lost")
        .script("right*2 a settle wait:1");
    for _ in 1..10 {
        rig.command("GIVE UP").script("settle wait:1");
    }
    assert_eq!((rig.run.standing().ending, rig.run.standing().score), (Some(Ending::Lost), 0));
}

#[test]
fn the_demo_player_bowls_300() {
    let standing = Table::demo("difficulty=hard", 1).script("wait:14000").run.standing();
    assert_eq!((standing.ending, standing.score), (Some(Ending::Won), 300));
}

#[test]
fn screens() {
    Table::new("difficulty=easy", 1)
        .script("wait:64")
        .snapshot("pinstrike/lesson")
        .script("settle right")
        .snapshot("pinstrike/easy");
    Table::new("difficulty=hardest", 1)
        .script("settle y settle wait:20")
        .snapshot("pinstrike/hardest");
    Table::demo("difficulty=medium", 1).script("wait:2400").snapshot("pinstrike/match");
}

#[test]
fn the_big_moments_do_not_strobe() {
    for difficulty in Difficulty::NAMES {
        Table::demo(&format!("difficulty={difficulty}"), 1).watch_through(&play::CLEAR);
    }
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = rules::DAILY
        .map(|card| card.iter().map(|&it| it as usize).sum::<usize>() * 100 / card.len());
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!(
        "the demo player's seconds: {:?}",
        crate::console::testing::check_daily::<Pinstrike>()
    );
}

#[test]
fn two_take_turns_by_the_puzzle_with_as_many_pins_and_never_the_same() {
    crate::console::testing::check_turns::<Pinstrike>("", 120);
    let mut equal = 0;
    for (seed, name) in (0..50).zip(Difficulty::NAMES.iter().cycle()) {
        let model = dealer::deal(Difficulty::named(name).unwrap(), seed, 0).0;
        let twin = dealer::twin_of(model.clone(), seed + 1, 0);
        assert!(twin != model && twin.balls.len() == model.balls.len());
        equal += u32::from(twin.board.count() == model.board.count());
    }
    assert!(equal >= 45, "{equal}");
}

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use serde_json::json;

use super::deal::{Advice, MAX_STATES, Requirement, Solver, Verdict, greedy};
use super::rules::{Board, Bottle, Level, PourRule, Puzzle};
use super::*;
use crate::console::testing::{
    Rig, assert_distinct_in_grey, check_daily, check_game, check_played_by, check_turns,
    outside_rows, seeded,
};
use crate::console::{Cue, Ending, Game, Point, Rect, RunningGame, random};

mod copied;

type SortRig = Rig<ColorSorting>;

/// Returns these members of the game's state, as an array.
fn state<const N: usize>(rig: &SortRig, keys: [&str; N]) -> serde_json::Value {
    keys.map(|key| rig.run.state()[key].clone()).into()
}

fn board(text: &str) -> Board {
    Level::read(text, None).unwrap().puzzle.board
}

/// Returns the length of the solver's answer, after checking that it solves the puzzle.
fn minimum(start: Board, rule: PourRule) -> Option<usize> {
    let pours = match Solver::new(start, rule, MAX_STATES).finish() {
        Verdict::Solved(pours) => pours,
        Verdict::Unsolvable => return None,
        Verdict::GaveUp => panic!("gave up"),
    };
    assert!(pours.iter().fold(start, |board, &pour| board.after(pour, rule).unwrap()).is_solved());
    Some(pours.len())
}

fn breadth_first(start: Board, rule: PourRule) -> Option<usize> {
    let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start, 0)]));
    while let Some((board, depth)) = queue.pop_front() {
        if board.is_solved() {
            return Some(depth);
        }
        let next = board.successors(rule).map(|(_, next)| next);
        queue.extend(next.filter(|next| seen.insert(next.sorted())).map(|next| (next, depth + 1)));
    }
    None
}

impl crate::console::testing::Tested for super::ColorSorting {
    const INFO: &'static crate::console::GameInfo = &super::INFO;
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<ColorSorting>("");
    check_game::<ColorSorting>("mode=journey pour=partial undos=3");
    check_game::<ColorSorting>("mode=levels palette=vivid");
    check_game::<ColorSorting>("mode=copy");
}

#[test]
fn the_two_pour_rules_differ() {
    let start = board("ABAA/CDAB/DCBD/CCBD/-");
    assert_eq!(minimum(start, PourRule::Partial), Some(13));
    assert_eq!(minimum(start, PourRule::Whole), None);
}

#[test]
fn a_search_at_its_limit_gives_up_and_does_not_say_unsolvable() {
    assert_eq!(Solver::new(board("ABAB/BABA/-"), PourRule::Whole, 3).finish(), Verdict::GaveUp);
}

#[test]
fn a_seed_deals_the_same_everywhere() {
    assert_eq!(deal(&SortRig::setup("", 0).options, 1, 0), "AADB/CBDD/BACA/BCDC/-/-");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_solver_agrees_with_breadth_first_search(seed: u64, colors in 2..6_u32, height in 3..7_u32, partial: bool, spare in 1..3_usize) {
        let rule = if partial { PourRule::Partial } else { PourRule::Whole };
        let colors = colors.min(20 / height);
        let shuffled = FillLevels::usual(colors, height).shuffle(0, &mut random(seed, 0));
        let start = Board::new(height, shuffled.bottles().iter().copied().take(colors as usize + spare));
        prop_assert_eq!(minimum(start, rule), breadth_first(start, rule));
    }

    #[test]
    fn every_deal_is_unsolved_and_its_par_is_the_minimum(seed: u64, colors in 2..15_u32) {
        let (puzzle, par) = Generator::new(FillLevels::usual(colors, 4), PourRule::Whole, seed, 0).finish();
        prop_assert!(par > 0 && minimum(puzzle.board, PourRule::Whole) == Some(par as usize));
    }
}

#[test]
#[ignore = "needs QUARTERBOX_CASES"]
fn outside_cases_have_their_known_minimum() {
    let rows = outside_rows("colorsort.tsv");
    assert_eq!(rows.len(), 70);
    for row in rows {
        let found = [PourRule::Whole, PourRule::Partial].map(|rule| minimum(board(&row[0]), rule));
        assert_eq!(found, [row[1].parse().ok(), row[2].parse().ok()], "{}", row[0]);
    }
}

#[test]
fn undo_is_limited_and_a_double_tap_spends_none() {
    let mut rig = SortRig::typed("undos=1", "ABAB/BABA/-");
    let standing = |rig: &mut SortRig| state(rig, ["puzzle", "undos"]);
    assert_eq!(standing(rig.script("a left a settle left a b b")), json!(["ABA/BABA/B", 1]));
    assert_eq!(standing(rig.script("wait:30 b")), json!(["ABAB/BABA/-", 0]));
    assert_eq!(standing(rig.script("x b")), json!(["ABA/BABA/B", 0]));
    assert_eq!(standing(rig.command("RESET")), json!(["ABAB/BABA/-", 1]));
}

#[test]
fn the_pointer_pours_and_the_pitch_rises_as_a_bottle_fills() {
    let mut rig = SortRig::typed("", "AAA/A");
    rig.script("point:137,130 a point:183,130 a settle");
    let pitch = |cue| match cue {
        Cue::Effect(effect, shift) if effect == &view::POUR => Some(shift),
        _ => None,
    };
    assert_eq!(rig.cues().into_iter().filter_map(pitch).collect::<Vec<_>>(), [4, 6, 8, 10, 12, 14]);
    assert_eq!((rig.run.state()["solved"].clone(), rig.run.standing().score), (json!(true), 200));
}

#[test]
fn a_dead_end_is_announced_with_the_way_back() {
    let mut rig = SortRig::typed("pour=partial", "ABAA/CDAB/DCBD/CCBD/-");
    let start = board("ABAA/CDAB/DCBD/CCBD/-");
    let is_lost = |(_, next): &(_, Board)| breadth_first(*next, PourRule::Partial).is_none();
    let (fatal, _) = start.successors(PourRule::Partial).find(is_lost).unwrap();
    rig.script(&format!("right*{} a right*{} a settle wait:1", fatal.from, fatal.to - fatal.from));
    assert_eq!(rig.game().advice(), Some(Advice::DeadEnd(Some(1))));
    assert!(rig.snapshot("colorsort/dead-end").heard(&view::STUCK));
}

#[test]
fn a_journey_is_won_at_par_and_lost_by_running_out_of_pours() {
    let mut rig = SortRig::demo("mode=journey", 2);
    assert_eq!(rig.script("wait:40000").run.standing().ending, Some(Ending::Won));
    assert_eq!(rig.run.state()["purse"], 36);
    assert_eq!(rig.run.standing().score, 200 * (3..=14).sum::<u64>());

    let mut rig = SortRig::typed("mode=journey", "ABAB/BABA/-");
    rig.script("y settle y settle a left a b").script(&"x b ".repeat(7));
    assert_eq!(rig.run.standing().ending, None);
    assert_eq!(rig.script("x").run.standing().ending, Some(Ending::Lost));
}

#[test]
fn screens() {
    let mut rig = SortRig::new("", 1);
    rig.script("settle y settle a right a wait:4").snapshot("colorsort/refused");
    rig.script("left*2 a wait:17").snapshot("colorsort/pouring");
    SortRig::new("colors=14", 1)
        .script("settle down a right*6 a wait:15")
        .snapshot("colorsort/fourteen");
    SortRig::typed("", "AAA/BBBB/A").script("a left a wait:70").snapshot("colorsort/solved");
}

#[test]
fn the_big_moments_do_not_strobe() {
    SortRig::demo("colors=14", 1).watch_through(&view::SOLVED);
}

#[test]
fn every_liquid_has_a_glyph_of_its_own_that_stands_out() {
    assert_distinct_in_grey(&Vec::from_iter(1..=18), |frame, &color| {
        let (liquid, ink) = view::DISTINCT[usize::from(color) - 1];
        for (liquid, ink) in [(liquid, ink), view::VIVID[usize::from(color) - 1]] {
            assert!(liquid.contrast(ink) >= 3.0, "{ink:?} on {liquid:?}");
        }
        view::SMALL.stand(frame, Bottle::of([color]), Point::default());
        // Only the shape of the glyph is left.
        let glyph = Rect::new(9, 59, 7, 7);
        frame.recolor(glyph, |pixel| if pixel == ink { Color::White } else { Color::Black });
        let picture = frame.clone();
        frame.clear(Color::Black);
        frame.copy(&picture, glyph);
    });
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    for week in [rules::DAILY_COLORS, rules::OLD_DAILY_COLORS] {
        let hardness = week.map(|colors| colors.iter().sum::<u32>() * 12 / colors.len() as u32);
        assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    }
    println!("the demo player's seconds: {:?}", check_daily::<ColorSorting>());
}

#[test]
fn a_daily_that_was_a_journey_still_plays_and_verifies() {
    let mut rig = SortRig::demo("mode=journey weekday=7", 1);
    rig.script("wait:9000").assert_log_agrees();
    assert_eq!((rig.run.standing().ending, rig.run.standing().score), (Some(Ending::Won), 3800));
}

#[test]
fn two_take_turns_by_the_puzzle_with_the_same_par_and_never_the_same_shelf() {
    check_turns::<ColorSorting>("mode=journey", 120);
    for (seed, colors) in (0..40).zip((2..=9).cycle()) {
        let generator = || Generator::new(FillLevels::usual(colors, 4), PourRule::Whole, seed, 0);
        let model = generator().finish();
        let twin = generator().seeking(Requirement::Model(random(seed + 1, 0))).finish();
        assert!(model.0 != twin.0 && model.1 == twin.1, "{model:?} {twin:?}");
    }
}

#[test]
fn the_hundred_levels_have_their_true_par_climb_and_after_ten_defeat_greed() {
    let all: Vec<_> = (1..=levels::COUNT).map(levels::level).collect();
    for (number, &(Puzzle { board, .. }, par)) in (1..).zip(&all) {
        assert_eq!(minimum(board, PourRule::Whole), Some(par as usize), "level {number}");
        assert!(number <= 10 || greedy::defeats_greedy_play(board, 10), "level {number}");
    }
    let climb: Vec<_> =
        all.iter().map(|&(puzzle, par)| greedy::difficulty(puzzle.board, par)).collect();
    assert!(climb.is_sorted(), "{climb:?}");
    let distinct: HashSet<_> = all.iter().map(|(puzzle, _)| puzzle.board.sorted()).collect();
    assert_eq!(distinct.len(), 100);
    assert!(!greedy::defeats_greedy_play(all[5].0.board, 10));
    let options = SortRig::setup("mode=levels level=99", 0).options;
    assert_eq!([1, 2].map(|seed| deal(&options, seed, 1)), [(); 2].map(|()| all[99].0.to_string()));
}

#[test]
fn par_earns_three_stars_and_the_last_level_ends_the_game() {
    let mut rig = SortRig::demo("mode=levels level=100 palette=vivid", 1);
    rig.script("wait:40").snapshot("colorsort/level-100");
    let (cleared, _) =
        (0..200).find_map(|_| rig.script("wait:60").run.take_cleared_levels().pop()).unwrap();
    let set = (view::LEVELS.open)(&rig.setup).unwrap();
    assert_eq!((cleared.level, set.stars(&cleared)), (100, 3));
    assert_eq!(rig.run.standing().ending, Some(Ending::Won));
    rig.assert_log_agrees();
    SortRig::new("mode=levels", 1).script("settle a").snapshot("colorsort/level-1");
    check_turns::<ColorSorting>("mode=levels level=30", 200);
}

#[test]
fn a_level_is_copied_by_stick_or_pointer_and_then_played_or_shown() {
    let by_stick = "a right a left a right a a left a right a left a";
    let by_pointer = "point:16,165 a point:48,165 a point:16,165 a point:48,165 a a point:16,165 a point:48,165 a point:16,165 a";
    let mut rig = SortRig::new("mode=copy palette=vivid", 1);
    assert!(rig.script("a left*2 a").heard(&crate::console::sounds::REFUSE));
    let mut rig = SortRig::new("mode=copy palette=vivid", 1);
    assert!(rig.run.commands().iter().all(|item| !item.enabled), "one would wipe the copy");
    rig.script(by_stick).snapshot("colorsort/copy").script("left*2 a settle");
    assert_eq!(state(&rig, ["puzzle", "par"]), json!(["ABAB/BABA/-", 7]));

    let mut rig = SortRig::new("mode=copy", 1);
    rig.script(by_pointer).script("point:290,222 a settle a settle").snapshot("colorsort/shown");
    assert_eq!(rig.script(&"a settle ".repeat(6)).run.state()["solved"], true);
    rig.assert_log_agrees();
}

/// Returns the game as it comes back after a restart.
fn restarted(rig: &SortRig) -> SortRig {
    let mut resumed = SortRig::resume(rig.setup.clone(), &rig.run.log()).unwrap();
    resumed.view.tick = rig.view.tick;
    resumed
}

fn last_move(rig: &SortRig) -> String {
    rig.run.log().moves.last().unwrap().text.to_string()
}

/// The first script enters `ABAB/BA`, and the second completes `ABAB/BABA/-` and presses `PLAY`.
const HALF_A_COPY: &str = "a right a left a right a a left a";
const OTHER_HALF: &str = "right a left a left*2 a settle";

#[test]
fn a_half_copied_level_survives_a_restart_with_its_bottle_and_key() {
    let mut rig = SortRig::new("mode=copy", 1);
    rig.script(HALF_A_COPY).script("right").assert_log_agrees();
    assert_eq!(last_move(&rig), "copy ABAB/BA");
    let mut resumed = restarted(&rig);
    assert!(resumed.frame().to_png(1).unwrap() == rig.frame().to_png(1).unwrap());
    resumed.script("left").script(OTHER_HALF).assert_log_agrees();
    assert_eq!(last_move(&resumed), "deal ABAB/BABA/- 7 whole");
    assert!(restarted(&resumed).game().editor().is_none());
}

#[test]
fn a_change_to_a_copy_survives_a_restart_and_earns_nothing() {
    let mut rig = SortRig::typed("mode=copy", "AAAB/BBB/A");
    rig.script("settle").command("CHANGE THE COPY");
    assert_eq!(last_move(restarted(&rig).script("b")), "copy AAA/BBB/A");
    assert!(!rig.game().rules().allows(&"1>2".parse().unwrap()), "the puzzle is put aside");

    let mut rig = SortRig::typed("mode=copy", "AAA/A");
    let score = rig.script("a right a settle a settle").run.standing().score;
    assert_eq!((last_move(rig.script("b")), score), ("copy AA/A".to_owned(), 200));
    assert_eq!(restarted(&rig).run.standing().score, score);
}

#[test]
fn a_replay_shows_the_copy_being_entered() {
    let mut rig = SortRig::new("mode=copy", 1);
    let log = rig.script(HALF_A_COPY).run.log();
    let mut replay = SortRig::start(rig.setup.clone(), crate::console::Start::Replay(log)).unwrap();
    let editor = replay.script("wait:60").game().editor().unwrap();
    assert_eq!((&*editor.draft().to_string(), &*editor.bookmark()), ("ABAB/BA", "1 0"));
}

#[test]
fn a_copy_that_the_keys_could_not_enter_is_refused() {
    let many = "-/".repeat(20) + "-";
    for board in ["", "A//B", "ABCDE", "7:A", "AZ", "A-", "é", &many] {
        assert!(format!("copy {board}").parse::<rules::Move>().is_err(), "{board}");
    }
    let step = "copy AB/-".parse().unwrap();
    assert!(SortRig::new("mode=copy", 1).game().rules().allows(&step));
    assert!(!SortRig::new("mode=single", 1).game().rules().allows(&step));
}

#[test]
fn a_double_tap_on_next_picks_nothing_up() {
    let mut rig = SortRig::typed("", "AAA/A");
    assert_eq!(rig.script("a right a settle a wait:6 a").game().selection.picked, None);
    assert_eq!(rig.script("settle a").game().selection.picked, Some(0));
}

#[test]
fn the_first_quarter_of_a_copy_is_play() {
    check_played_by::<ColorSorting>(SortRig::setup("mode=copy", 1), "a");
}

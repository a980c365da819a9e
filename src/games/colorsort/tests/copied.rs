//! Levels from other games: how they are read, solved and copied.

use super::*;
use crate::console::{Cues, Solution};

fn solved(options: &str, text: &str) -> Solution {
    answer::solve(&SortRig::setup(options, 0).options, text).unwrap()
}

/// Returns a level's text in its normal form.
fn normal(text: &str) -> String {
    let level = Level::read(text, None).unwrap();
    level.text(&level.puzzle.board)
}

#[test]
fn a_level_is_read_as_people_write_it_and_answered_in_their_names() {
    for (text, written) in [
        (" ryRy / Y r y r/ - ", "RYRY/YRYR/-"),
        ("AABB/BBA-/A---/----", "AABB/BBA/A/-"),
        ("1. ABAB\n2) BABA\n3. -", "ABAB/BABA/-"),
        ("- ABAB\n- BABA\n- empty", "ABAB/BABA/-"),
        ("ABAB/BABA/xxxx", "ABAB/BABA/-"),
        ("🟥🟦🟥🟦/🟦🟥🟦🟥/⬜⬜⬜⬜", "🟥🟦🟥🟦/🟦🟥🟦🟥/-"),
        ("{'tubes': [[1,2,1,2],[2,1,2,1],[]]}", "1212/2121/-"),
        ("1212|2121|-", "1212/2121/-"),
        ("10 11 10 11/11 10 11 10/-", "10 11 10 11/11 10 11 10/-"),
        (
            "Tube 1: red, sky blue, red\r\nTube 2: sky blue, red, sky blue\r\nTube 3: empty",
            "red, sky blue, red/sky blue, red, sky blue/-",
        ),
        ("🟥🟦🟥🟦/🟦🟥🟦🟥/-", "🟥🟦🟥🟦/🟦🟥🟦🟥/-"),
        ("[[1,2,1,2],[2,1,2,1],[]]", "1212/2121/-"),
        ("[[1,2,1,2],[2,1,2,1],[0,0,0,0]]", "1212/2121/-"),
    ] {
        assert_eq!(normal(text), written, "{text}");
    }
}

#[test]
fn a_level_that_cannot_be_read_is_refused_with_the_colour_and_the_bottle() {
    for (text, reason) in [
        ("ABAB/BAA/-", "colour B has 3 layers, in bottles 1, 2"),
        ("AAAABBB/B", "bottle 1 has 7 layers"),
        ("A-AA/A", "bottle 1 has a gap under a colour"),
        ("ABAB/BABA//", "bottle 3 is missing"),
        ("AAAA//-", "bottle 2 is missing"),
        ("AA*A/A", "bottle 1 has \"*\""),
        (&"-/".repeat(21), "there are 21 bottles"),
        ("ABCD/EFGH/IJKL/MNOP/QRS", "there are 19 colours"),
        ("RrRr/rRrR/-", "this can be read in two ways: \"r\" in bottle 1"),
    ] {
        let message = Level::read(text, None).unwrap_err().to_string();
        assert!(message.starts_with(reason), "{message}");
    }
}

#[test]
fn the_height_is_four_unless_the_level_or_the_option_says_otherwise() {
    assert_eq!(
        ["AAB/BBA/AB", "ABA/BAB/-", "ABABA/BABAB/-"].map(|it| board(it).height()),
        [4, 3, 5]
    );
    assert_eq!(solved("height=6", "AAAB/BBBA/AABB").details["height"], 6);
}

#[test]
fn a_level_that_needs_partial_pours_gets_them_unless_a_rule_was_chosen() {
    let level = "ABAA/CDAB/DCBD/CCBD/-";
    let found = solved("", level);
    assert_eq!((found.moves.len(), &found.details["pour"]), (13, &json!("partial")));
    assert_eq!(solved("pour=whole", level).solvable, Some(false));
    assert_eq!(solved("", "ABAB/BABA/-").details["pour"], "whole");
    assert_eq!(SortRig::typed("mode=copy", level).script("settle").run.state()["par"], 13);
}

#[test]
#[ignore = "needs QUARTERBOX_CASES"]
fn outside_levels_of_every_kind_have_their_fewest_pours() {
    let rows = outside_rows("faults/sorting.tsv");
    assert_eq!(rows.len(), 7);
    rows.iter().for_each(|row| assert_eq!(solved("", &row[0]).moves.len().to_string(), row[1]));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_colour_may_fill_several_bottles(seed: u64, height in 3..6_u32, partial: bool) {
        let rule = if partial { PourRule::Partial } else { PourRule::Whole };
        let shuffled = FillLevels::usual(4, height).shuffle(0, &mut random(seed, 0));
        let merged = shuffled.bottles().iter().map(|it| Bottle::of(it.colors().map(|color| color.min(3))));
        let start = Board::new(height, merged.take(5 + usize::from(height == 3)));
        prop_assert_eq!(minimum(start, rule), breadth_first(start, rule));
    }

    #[test]
    fn a_player_who_fills_in_what_is_uncovered_gets_legal_pours_to_an_end(seed: u64) {
        let (Puzzle { board: mut truth, .. }, _) = Generator::new(FillLevels::usual(3, 4), PourRule::Partial, seed, 0).finish();
        let mut seen = (0..3).fold(truth, |board, place| board.recolored((place, 0), rules::HIDDEN));
        for _ in 0..3 {
            let found = solved("", &Puzzle::from(seen).to_string());
            seen = seen.decided();
            for pour in &found.moves {
                let Ok(rules::Move::Pour(pour)) = pour.as_str().unwrap().parse() else { unreachable!() };
                let after = seen.after(pour, PourRule::Partial).unwrap();
                let hidden = |(place, layer): (usize, u32)| truth.bottles()[place].colors().nth(layer as usize).unwrap();
                truth = after.filled(&Vec::from_iter(after.hidden_spots().into_iter().map(hidden)));
                seen = after;
            }
            let Some((place, layer)) = seen.uncovered() else { break };
            seen = seen.recolored((place, layer), truth.bottles()[place].top());
        }
        prop_assert!(seen.is_solved() || breadth_first(truth, PourRule::Partial).is_none());
    }
}

#[test]
fn a_hidden_layer_is_asked_for_when_it_comes_to_light_and_a_slip_can_be_taken_back() {
    let mut rig = SortRig::typed("mode=copy", "?AAB/?BBA/-/-");
    rig.script("settle").snapshot("colorsort/hidden");
    rig.play(["1>3", "1>4"].map(|it| it.parse().unwrap()));
    rig.script("settle").snapshot("colorsort/uncovered").script("right a settle");
    assert_eq!(rig.run.state()["puzzle"], "B/ABBA/B/AA");
    assert_eq!(rig.command("WRONG COLOUR").run.state()["puzzle"], "?/?BBA/B/AA");
    assert_eq!(restarted(&rig).script("settle a settle").run.state()["puzzle"], "A/BBBA/B/AA");
}

#[test]
fn twenty_tall_bottles_are_pasted_mended_and_played() {
    let colors =
        |first: usize| (0..6).map(move |layer| char::from(b'A' + ((first + layer / 3) % 18) as u8));
    let level =
        Vec::from_iter((0..18).map(|first| String::from_iter(colors(first)))).join("/") + "/-/-";
    let mut rig = SortRig::new("mode=copy palette=vivid", 1);
    rig.run.paste(&level, &mut Cues::default()).unwrap();
    let pasted = rig.game().editor().unwrap().draft();
    assert!(rig.run.paste("AAB/B", &mut Cues::default()).is_err());
    rig.script("y y y right*4 a").snapshot("colorsort/copy-twenty");
    assert!(rig.script("left*6 a").heard(&crate::console::sounds::REFUSE));
    assert_eq!(rig.command("UNDO").game().editor().unwrap().draft(), pasted);
    rig.script("a settle y settle").snapshot("colorsort/twenty").assert_log_agrees();
    assert_eq!(rig.run.state()["par"], 19);
}

#[test]
fn every_height_is_dealt_and_drawn() {
    for (height, colors) in [(3, 5), (5, 9), (6, 4)] {
        let mut rig = SortRig::demo(&format!("height={height} colors={colors}"), 1);
        rig.script("wait:150").snapshot(&format!("colorsort/height-{height}"));
        assert!((0..200).any(|_| rig.script("wait:60").run.standing().score > 0));
        rig.assert_log_agrees();
    }
}

#[test]
fn a_cleared_copy_comes_back_after_a_restart_and_an_unchanged_one_keeps_its_pours() {
    let mut rig = SortRig::new("mode=copy", 1);
    let mut rig = restarted(rig.script(HALF_A_COPY).command("CLEAR THE COPY"));
    assert_eq!(last_move(rig.command("UNDO").command("UNDO")), "copy ABAB/B");
    assert_eq!(last_move(rig.command("REDO")), "copy ABAB/BA");

    let mut rig = SortRig::typed("mode=copy", "ABAB/BABA/-");
    rig.script("settle a left a settle").command("CHANGE THE COPY").script("left*2 a settle");
    assert_eq!(state(&restarted(&rig), ["puzzle", "moves"]), json!(["ABA/BABA/B", 1]));
    assert!(rig.game().editor().is_none());
}

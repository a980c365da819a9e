use serde_json::json;

use super::*;
use crate::console::testing::{self, Tested, check_game};
use crate::console::{GameInfo, Point, RunningGame};
use crate::games::bananas::rules::Tile;
use crate::games::bananas::{INFO, answer};

impl Tested for BananasCopy {
    const INFO: &'static GameInfo = &INFO;
}

type Rig = testing::Rig<BananasCopy>;

const CLUES: &str = "5,1 6,1 5,1 4,2 7,0 6,1 5,1 5,1 6,1 5,1";

fn written(rig: &Rig) -> String {
    rig.game().rules.clues().to_string()
}

fn solved(text: &str) -> Result<crate::console::Solution, String> {
    answer::solve(&Rig::setup("", 0).options, text).map_err(|error| error.to_string())
}

fn click(rig: &mut Rig, at: Point) {
    rig.script(&format!("point:{},{} a settle", at.x, at.y));
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<BananasCopy>("deal=copy");
}

#[test]
fn clues_are_read_as_people_write_them() {
    let details = solved(CLUES).unwrap().details;
    assert_eq!(
        (&details["boards"], &details["safe"]),
        (&json!(6186), &json!(["a5", "b5", "c5", "d5", "e5"]))
    );
    for text in [
        CLUES.replace(',', "/"),
        CLUES.replace(',', " "),
        CLUES.replace(' ', "\r\n0"),
        format!("rows: [{CLUES}]"),
        CLUES.replace(',', ""),
    ] {
        assert_eq!(solved(&text).unwrap().puzzle, CLUES);
    }
    let known = solved(&format!("{CLUES} A5 = 1, b5=2")).unwrap();
    assert_eq!(
        (known.puzzle, &known.details["safe"][0]),
        (format!("{CLUES} a5=1 b5=2"), &json!("c5"))
    );
}

#[test]
fn clues_that_no_board_fits_say_what_disagrees() {
    let with = |from, to| CLUES.replacen(from, to, 1);
    for (text, fault) in [
        (with("4,2", "12,2"), "row 4 is 12,2, but with so many Spikes it has 3 to 9 bananas"),
        (with("7,0", "8,0"), "the rows have 28 bananas, but the columns have 27"),
        (with("7,0", "7,1"), "the rows have 6 Spikes, but the columns have 5"),
        (with("7,0", "7,6"), "row 5 has \"6\" Spikes"),
        (with("7,0 ", ""), "this has 18"),
        (format!("{CLUES} a5=0"), "row 5 is 7,0, which disagrees with its known tiles"),
        (format!("{CLUES} f5=1"), "\"f5=1\""),
        (format!("{CLUES} a5=1 a5=2"), "a5 has two values"),
        (
            "0,5 5,0 5,0 5,0 5,0 5,0 4,1 4,1 4,1 3,2".to_owned(),
            "column a is 5,0, which disagrees with the rows",
        ),
    ] {
        let error = solved(&text).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn clues_are_typed_with_or_without_a_leading_zero() {
    let mut rig = Rig::new("deal=copy", 0);
    rig.script("type:051611 settle")
        .snapshot("bananas/copy-typing")
        .script("type:0014003 backspace type:5 settle");
    assert!(written(&rig).starts_with("5,1 6,1 10,0 1,4 0,5 ?,?"), "{}", written(&rig));
}

#[test]
fn a_finger_enters_clues_and_tiles_and_a_double_tap_fills_one_field() {
    let mut rig = Rig::new("deal=copy", 0);
    let key = |rig: &Rig, value: usize| layout::keys(rig.game().field)[value].1.center();
    for number in CLUES.split([',', ' ']) {
        let at = key(&rig, number.parse().unwrap());
        rig.script(&format!("point:{},{} a", at.x, at.y));
        click(&mut rig, at);
    }
    assert_eq!(written(&rig), CLUES);
    rig.snapshot("bananas/copy-odds");
    click(&mut rig, layout::area(Field::Tile(Tile(22))).center());
    let at = key(&rig, 2);
    click(&mut rig, at);
    assert_eq!(written(&rig), format!("{CLUES} c5=2"));
    rig.snapshot("bananas/copy-guess");
}

#[test]
fn a_stick_mends_a_clue_and_a_new_board_can_be_taken_back_after_a_restart() {
    let mut rig = Rig::typed("deal=copy", &CLUES.replacen("5,1", "6,1", 1));
    rig.snapshot("bananas/copy-fault").script("a settle left a settle a settle");
    assert_eq!((written(&rig), rig.game().field), (CLUES.to_owned(), Field::Tile(Tile(20))));
    rig.script("a settle right a settle x x");
    assert_eq!((rig.game().rules.clues(), rig.run.standing().level), (&Clues::default(), 2));

    let mut later = Rig::resume(Rig::setup("deal=copy", 0), &rig.run.log()).unwrap();
    assert_eq!(written(later.script("b")), format!("{CLUES} a5=2"));
    assert_eq!(written(later.script("b")), CLUES);
    later.assert_log_agrees();
}

#[test]
fn a_paste_replaces_the_board_and_a_bad_one_changes_nothing() {
    let mut rig = Rig::new("deal=copy", 0);
    rig.run.paste(CLUES, &mut Cues::default()).unwrap();
    assert!(rig.run.paste("hello", &mut Cues::default()).is_err());
    assert_eq!(written(&rig), CLUES);
}

//! Rectangles are selected, copied, moved and turned by stick and by pointer.

use super::*;

/// From the cave to the select brush.
const SELECT: &str = "b left*6 a";

fn rig() -> EditorRig {
    let map = "WWWWWWWW\nWPrQ...W\nW.dw...W\nW......W\nWWWWWWWW";
    EditorRig::with(&format!(
        "; quarterbox draft 1 0\n[BDCFF]\n[cave]\nSize=8 5\n[map]\n{map}\n[/map]\n[/cave]"
    ))
}

/// Returns a rig with the rock, the firefly, the diamond and the wall selected.
fn selected() -> EditorRig {
    let mut rig = rig();
    rig.script(SELECT).script("a right down a");
    rig
}

impl EditorRig {
    /// Returns the top left of the cave's inside.
    fn map(&self) -> String {
        let grid = self.cave().blueprint.build(1, 0).grid;
        let row = |y| String::from_iter((1..7).map(|x| grid.get(Point::new(x, y)).code() as char));
        [1, 2, 3].map(row).join("/")
    }
}

#[test]
fn each_command_is_one_change_that_undo_takes_back() {
    for (script, map) in [
        ("right a", "P...../....../......"),
        ("a right*2 a right*3 a", "PrQ.rQ/.dw.dw/......"),
        ("right*3 a right down a", "P...../..rQ../..dw.."),
        ("right*4 a", "POr.../.wd.../......"),
        ("right*5 a", "Pdw.../.rQ.../......"),
        ("left a", "Pdd.../.dd.../......"),
    ] {
        let mut rig = selected();
        let before = rig.map();
        assert_eq!(rig.script(script).map(), map, "{script}");
        assert_eq!((rig.script("x").map(), rig.undo_all()), (before, 0), "{script}");
    }
}

#[test]
fn a_move_that_is_given_up_changes_nothing_and_a_cut_keeps_the_outer_wall() {
    let mut rig = selected();
    let before = rig.text();
    assert_eq!(rig.script("right*3 a right*2 b").text(), before);
    assert!(rig.editor.canvas.grid == rig.editor.grid());
    let grid = rig.script("left*9 up*9 a right*9 down*9 a cut").editor.grid();
    assert_eq!(
        (rig.map(), grid.get(Point::new(0, 0))),
        ("....../....../......".into(), Element::Steel)
    );
}

#[test]
fn a_clip_goes_into_another_cave_and_never_over_its_edge() {
    let mut rig = selected();
    rig.script("copy").choose(ADD).script("paste right*2 a");
    assert_eq!(rig.map(), "...rQ./.P.dw./......");
    let grid = rig.script("paste left*9 up*9 a").editor.grid();
    assert_eq!(
        [Point::new(0, 0), Point::new(1, 1)].map(|at| grid.get(at)),
        [Element::Rock, Element::Wall]
    );
}

#[test]
fn a_pointer_selects_with_one_drag_and_puts_down_as_it_lifts() {
    let mut rig = rig();
    let at = |x: i32, y: i32| format!("point:{},{}", 104 + 16 * x, 78 + 16 * y);
    rig.script(SELECT).script(&at(2, 1)).input.push(InputEvent::Press(Action::A));
    rig.script(&format!("wait:2 {} wait:2", at(3, 2))).input.push(InputEvent::Release(Action::A));
    rig.script(&format!("wait:2 point:160,212 a {} a wait:2", at(6, 3)));
    assert_eq!(rig.map(), "P...../....rQ/....dw");
}

#[test]
fn a_second_tap_on_cut_keeps_the_clip_and_an_undo_in_a_move_only_ends_the_move() {
    let mut rig = selected();
    assert_eq!(rig.script("right a a cut b paste a").map(), "PrQ.../.dw.../......");
    assert_eq!(rig.script("right*3 a right*2 undo").map(), "PrQ.../.dw.../......");
    assert!(!rig.editor.canvas.is_in_a_stroke());
}

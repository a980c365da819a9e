//! The cave editor's questions, and the files that a renamed or a replaced set leaves.

use super::*;

const DRAW_AND_WIN: &str = "a b a right*2 a right a start wait:80 right:200 wait:120";
const PROPERTIES: &str = "escape a";
const DELETE: &str = "escape down*8 a";
const RENAME: &str = "escape down*9 a a start b";
const SAVE: &str = "escape down*11 a b";
const NEW_SET: &str = "escape up*2 a";

fn with_a_won_cave(disk: &Disk) -> Bench {
    let mut bench = Bench::at_home(disk, Opening::Launcher);
    bench.script("a settle up a settle up a settle").script(DRAW_AND_WIN);
    bench
}

#[test]
fn each_question_says_what_would_be_lost() {
    let mut bench = with_a_won_cave(&Disk::default());
    bench.script(NEW_SET).shows("editor", "editor-unsaved").script("b b");
    bench.script(DELETE).shows("editor", "editor-delete").script("b b");
    bench.script(PROPERTIES).script("down*5 right*2").shows("editor", "editor-lost-win");
}

#[test]
fn a_renamed_set_and_a_new_one_each_save_beside_the_old_file() {
    let disk = Disk::default();
    let mut bench = with_a_won_cave(&disk);
    bench.script(SAVE);
    let first = disk.text("caves/my-caves.bd");
    assert!(first.contains("[replay]"));
    bench.script(RENAME).script(SAVE).script(NEW_SET).script(SAVE);
    assert_eq!(disk.names("caves"), ["my-caves-2.bd", "my-caves.bd", "my-cavesa.bd"]);
    assert_eq!(disk.text("caves/my-caves.bd"), first);

    // Two undos lead back to the first set, which still saves into its own file.
    bench.script("x x down a").script(SAVE);
    assert_eq!(disk.names("caves").len(), 3);
    assert_ne!(disk.text("caves/my-caves.bd"), first);
}

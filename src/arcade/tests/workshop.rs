//! The cave editor, as a player with a stick or a pointer meets it.

use super::*;
use crate::arcade::storage::Storage;
use crate::console::random;
use crate::console::testing::mash;
use crate::games::rockfall::Element::{self, *};
use crate::games::rockfall::{CaveDef, CaveFile};

const OPEN: &str = "a settle up a settle up a settle";
/// This script starts in the cave, with the cursor beside the entrance.
const A_DIAMOND_AND_AN_EXIT: &str = "a b a right*2 a right a";
const DRAFT: &str = "drafts/caves.txt";

fn editing(disk: &Disk) -> Bench {
    let mut bench = Bench::at_home(disk, Opening::Launcher);
    assert_eq!(bench.script(OPEN).screen(), "editor");
    bench
}

fn menu(row: usize) -> String {
    format!("b left a {} a", "down ".repeat(row))
}

impl Bench {
    fn draft(&self) -> CaveDef {
        CaveFile::parse(&self.disk.text(DRAFT)).unwrap().caves.remove(0)
    }

    fn count(&self, element: Element) -> usize {
        self.draft()
            .blueprint
            .build(1, 0)
            .grid
            .cells()
            .iter()
            .filter(|&&cell| cell == element)
            .count()
    }
}

#[test]
fn a_cave_is_drawn_won_and_saved_with_a_stick_and_two_buttons() {
    let disk = Disk::default();
    let mut bench = editing(&disk);
    bench.shows("editor", "editor-new").script("b a").shows("editor", "editor-palette");
    bench.script("b b").script(A_DIAMOND_AND_AN_EXIT);
    bench.script("b left*2 a wait:80 right:200").shows("editor", "editor-test").script("wait:120");
    bench.shows("editor", "editor-won").script(&menu(11)).shows("editor", "editor-menu");
    let saved = CaveFile::parse(&disk.text("caves/my-caves.bd")).unwrap().caves.remove(0);
    let (cave, matches) = saved.replays[0].check(&saved.blueprint);
    assert!(cave.won() && matches);

    // The cursor is where it was, and a stroke off the winning path keeps the replay.
    assert_eq!((bench.script("b b down a").draft().replays.len(), bench.count(Exit)), (1, 2));
    assert_eq!(
        bench.draft().blueprint.build(1, 0).grid.get(crate::console::Point::new(4, 3)),
        Exit
    );
    assert_eq!(bench.script("x").count(Exit), 1);
}

#[test]
fn each_brush_draws_its_shape_in_one_undo_by_stick_or_pointer() {
    let mut bench = editing(&Disk::default());
    for (button, stroke, diamonds) in [
        (1, "a", 1..2),
        (2, "a right*4 down a", 5..6),
        (3, "a right*3 down*2 a", 10..11),
        (4, "a right*3 down*2 a", 12..13),
        (5, "a", 759..760),
        (6, "a right*12 down*9 a", 10..40),
    ] {
        bench.script(&format!("down b right*{button} a {stroke}"));
        assert!(diamonds.contains(&bench.count(Diamond)), "{button}: {}", bench.count(Diamond));
        assert_eq!(bench.script("x").count(Diamond), 0);
    }
    assert_eq!(bench.script("a right*5 b").count(Diamond), 0);
    bench.script("point:42,214 a point:100,100");
    bench.send(InputEvent::Press(Action::A));
    bench.script("wait:1 point:164,100 wait:1").send(InputEvent::Release(Action::A));
    assert_eq!(bench.script("wait:1").count(Diamond), 5);
    assert_eq!(bench.script("point:198,214 a").count(Diamond), 0);
    assert_eq!(bench.script("point:224,214 a").count(Diamond), 5);
}

#[test]
fn the_draft_outlives_a_power_cut_and_a_damaged_one_is_set_aside() {
    let disk = Disk::default();
    editing(&disk).script(A_DIAMOND_AND_AN_EXIT);
    assert_eq!(editing(&disk.image()).script("down a").count(Exit), 1);
    let damaged = Disk::with(DRAFT, "; quarterbox draft 1 0\n[cave]");
    assert_eq!(editing(&damaged).script("down a").count(Diamond), 1);
    assert!(damaged.text("drafts/caves.txt.aside-1").ends_with("[cave]"));
}

#[test]
fn saving_replaces_only_its_own_file_and_only_while_that_is_untouched() {
    let mut disk = Disk::with("caves/My-Caves.bd", "mine");
    let mut bench = editing(&disk);
    bench.script(&menu(11)).script("b b down a").script(&menu(11));
    assert_eq!(disk.names("caves"), ["My-Caves.bd", "my-caves-2.bd"]);
    assert!(disk.text("caves/my-caves-2.bd").contains(".d."));
    disk.write("caves/my-caves-2.bd", b"edited").unwrap();
    bench.script("a");
    assert_eq!(
        [disk.text("caves/My-Caves.bd"), disk.text("caves/my-caves-2.bd")],
        ["mine", "edited"]
    );
    assert_eq!(disk.names("caves").len(), 3);
    disk.platter().refuses = Some("caves");
    assert!(
        bench
            .script("a")
            .report("notice")
            .as_str()
            .unwrap()
            .starts_with("Cannot save caves/my-caves-3.bd")
    );
}

#[test]
fn names_sizes_and_properties_are_set_and_a_name_stays_a_name() {
    let mut bench = editing(&Disk::default());
    bench.script(&menu(0)).shows("editor", "editor-properties");
    // Clear, and then `=`, `(` and `€` on the keys that are drawn.
    bench
        .script("a point:196,190 a point:138,164 a point:204,164 a point:270,164 a")
        .shows("editor", "editor-name");
    bench.script("type:;[ start down*2 left*20 down*3 right*3 down right");
    let cave = bench.draft();
    assert_eq!((cave.name.whole(), cave.blueprint.size.x), ("=(€;[", 20));
    assert_eq!(
        (cave.blueprint.physics.quota, cave.blueprint.physics.time),
        ([3; 5], Some([151; 5]))
    );
}

#[test]
fn a_copy_keeps_its_levels_the_solver_wins_it_and_unsaved_work_is_not_replaced_unasked() {
    let mut bench = editing(&Disk::default());
    bench
        .script(&menu(7))
        .script("down*3 a down*3 a b right*10 a")
        .shows("editor", "editor-zoomed");
    let caves = |bench: &Bench| CaveFile::parse(&bench.disk.text(DRAFT)).unwrap().caves;
    assert_eq!((caves(&bench)[1].name.whole(), caves(&bench)[1].replays.len()), ("Three Locks", 5));
    assert!(caves(bench.script("right a down a"))[1].replays.iter().all(|it| it.level == 1));
    let solved = caves(bench.script("escape down*3 right up a")).remove(1);
    assert!(solved.win_on(2).is_some());
    assert_eq!(caves(bench.script(&menu(14)).script("a")).len(), 2);
    bench.arcade.receive(StoreEvent::Levels {
        name: "x.txt".to_owned(),
        bytes: b"#####\n#P@X#\n#####"[..].into(),
    });
    assert_eq!(caves(bench.script("wait:1 a down a")).len(), 1);
    assert_eq!((bench.count(Entrance), bench.count(Diamond)), (1, 1));
}

#[test]
fn mashing_never_breaks_the_draft_or_a_screen() {
    for seed in 0..6 {
        let (mut bench, mut dice) = (editing(&Disk::default()), random(seed, 0));
        let buttons = [
            &Action::DIRECTIONS[..],
            &[Action::A, Action::A, Action::B, Action::X, Action::Y, Action::Escape],
        ]
        .concat();
        // Else each press of SOLVE would be waited out.
        bench.script(A_DIAMOND_AND_AN_EXIT).stalled = true;
        for tick in 0..4000 {
            mash(&mut bench, &buttons, &mut dice);
            assert!(
                tick % 20 != 0 || bench.frame().illegible.is_empty(),
                "{:?}",
                bench.frame().illegible
            );
        }
        bench.script("b b").stalled = false;
        assert!(bench.script("wait:1").draft().missing.is_empty());
    }
}

#[test]
fn the_legend_opens_from_the_picker_and_from_a_pause() {
    Bench::home().script("a settle right*2 down*3 a settle up*2 y").shows("legend", "legend");
    Bench::playing(false, "", "rockfall", "rules=basic")
        .script("start down*4 a")
        .shows("legend", "legend-basic");
}

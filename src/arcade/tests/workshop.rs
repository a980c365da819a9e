//! The cave editor, as a player with a stick or a pointer meets it.

use super::*;
use crate::arcade::store::Storage;
use crate::console::random;
use crate::console::testing::mash;
use crate::games::rockfall::cave::Element::{self, *};
use crate::games::rockfall::files::{CaveFile, Entry as CaveEntry};

const OPEN: &str = "a settle up a settle up a settle";
/// From the cave, with the cursor beside the entrance.
const A_DIAMOND_AND_AN_EXIT: &str = "a b a right*2 a right a";
const DRAFT: &str = "drafts/caves.txt";

fn editing(disk: &Disk) -> Cabinet {
    let mut cabinet = Cabinet::at_home(disk, Opening::Launcher);
    assert_eq!(cabinet.script(OPEN).screen(), "editor");
    cabinet
}

fn menu(row: usize) -> String {
    format!("b left a {} a", "down ".repeat(row))
}

impl Cabinet {
    fn draft(&self) -> CaveEntry {
        CaveFile::parse(&self.disk.text(DRAFT)).unwrap().caves.remove(0)
    }

    fn count(&self, element: Element) -> usize {
        self.draft().plan.build(1, 0).grid.cells().iter().filter(|&&cell| cell == element).count()
    }
}

#[test]
fn a_cave_is_drawn_won_and_saved_with_a_stick_and_two_buttons() {
    let disk = Disk::default();
    let mut cabinet = editing(&disk);
    cabinet.shows("editor", "editor-new").script("b a").shows("editor", "editor-palette");
    cabinet.script("b b").script(A_DIAMOND_AND_AN_EXIT);
    cabinet
        .script("b left*2 a wait:80 right:200")
        .shows("editor", "editor-test")
        .script("wait:120");
    cabinet.shows("editor", "editor-won").script(&menu(10)).shows("editor", "editor-menu");
    let saved = CaveFile::parse(&disk.text("caves/my-caves.bd")).unwrap().caves.remove(0);
    let (cave, matches) = saved.replays[0].check(&saved.plan);
    assert!(cave.won() && matches);

    // The cursor is where it was, and a stroke off the winning path keeps the replay.
    assert_eq!((cabinet.script("b b down a").draft().replays.len(), cabinet.count(Exit)), (1, 2));
    assert_eq!(cabinet.draft().plan.build(1, 0).grid.get(crate::console::Point::new(4, 3)), Exit);
    assert_eq!(cabinet.script("x").count(Exit), 1);
}

#[test]
fn each_brush_draws_its_shape_in_one_undo_by_stick_or_pointer() {
    let mut cabinet = editing(&Disk::default());
    for (button, stroke, diamonds) in [
        (1, "a", 1..2),
        (2, "a right*4 down a", 5..6),
        (3, "a right*3 down*2 a", 10..11),
        (4, "a right*3 down*2 a", 12..13),
        (5, "a", 759..760),
        (6, "a right*12 down*9 a", 10..40),
    ] {
        cabinet.script(&format!("down b right*{button} a {stroke}"));
        assert!(diamonds.contains(&cabinet.count(Diamond)), "{button}: {}", cabinet.count(Diamond));
        assert_eq!(cabinet.script("x").count(Diamond), 0);
    }
    assert_eq!(cabinet.script("a right*5 b").count(Diamond), 0);
    cabinet.script("point:42,214 a point:100,100");
    cabinet.send(Event::Press(Action::A));
    cabinet.script("wait:1 point:164,100 wait:1").send(Event::Release(Action::A));
    assert_eq!(cabinet.script("wait:1").count(Diamond), 5);
    assert_eq!(cabinet.script("point:198,214 a").count(Diamond), 0);
    assert_eq!(cabinet.script("point:224,214 a").count(Diamond), 5);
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
    let mut cabinet = editing(&disk);
    cabinet.script(&menu(10)).script("b b down a").script(&menu(10));
    assert_eq!(disk.names("caves"), ["My-Caves.bd", "my-caves-2.bd"]);
    assert!(disk.text("caves/my-caves-2.bd").contains(".d."));
    disk.write("caves/my-caves-2.bd", b"edited").unwrap();
    cabinet.script("a");
    assert_eq!(
        [disk.text("caves/My-Caves.bd"), disk.text("caves/my-caves-2.bd")],
        ["mine", "edited"]
    );
    assert_eq!(disk.names("caves").len(), 3);
    disk.platter().refuses = Some("caves");
    assert!(
        cabinet
            .script("a")
            .report("notice")
            .as_str()
            .unwrap()
            .starts_with("Cannot save caves/my-caves-3.bd")
    );
}

#[test]
fn names_sizes_and_properties_are_set_and_a_name_stays_a_name() {
    let mut cabinet = editing(&Disk::default());
    cabinet.script(&menu(0)).shows("editor", "editor-properties");
    // Clear, and then `;`, `[` and `=`.
    cabinet
        .script("a point:196,190 a point:28,164 a point:270,164 a point:160,164 a")
        .shows("editor", "editor-name");
    cabinet.script("start down*2 left*20 down*3 right*3 down right");
    let cave = cabinet.draft();
    assert_eq!((cave.name.as_str(), cave.plan.size.x), (";[=", 20));
    assert_eq!((cave.plan.physics.quota, cave.plan.physics.time), ([3; 5], Some([151; 5])));
}

#[test]
fn a_copy_keeps_its_levels_the_solver_wins_it_and_unsaved_work_is_not_replaced_unasked() {
    let mut cabinet = editing(&Disk::default());
    cabinet
        .script(&menu(7))
        .script("down*3 a down*3 a b right*9 a")
        .shows("editor", "editor-zoomed");
    let caves = |cabinet: &Cabinet| CaveFile::parse(&cabinet.disk.text(DRAFT)).unwrap().caves;
    assert_eq!(
        (caves(&cabinet)[1].name.as_str(), caves(&cabinet)[1].replays.len()),
        ("Three Locks", 5)
    );
    assert!(caves(cabinet.script("right a down a"))[1].replays.iter().all(|it| it.level == 1));
    let solved = caves(cabinet.script("escape down*3 right up a")).remove(1);
    assert!(solved.win_on(2).is_some());
    assert_eq!(caves(cabinet.script(&menu(11)).script("a")).len(), 2);
    cabinet.arcade.receive(News::Levels {
        name: "x.txt".to_owned(),
        bytes: b"#####\n#P@X#\n#####"[..].into(),
    });
    assert_eq!(caves(cabinet.script("wait:1 a down a")).len(), 1);
    assert_eq!((cabinet.count(Entrance), cabinet.count(Diamond)), (1, 1));
}

#[test]
fn mashing_never_breaks_the_draft_or_a_screen() {
    for seed in 0..6 {
        let (mut cabinet, mut dice) = (editing(&Disk::default()), random(seed, 0));
        let buttons = [
            &Action::DIRECTIONS[..],
            &[Action::A, Action::A, Action::B, Action::X, Action::Y, Action::Escape],
        ]
        .concat();
        // Else each press of SOLVE would be waited out.
        cabinet.script(A_DIAMOND_AND_AN_EXIT).stalled = true;
        for tick in 0..4000 {
            mash(&mut cabinet, &buttons, &mut dice);
            assert!(
                tick % 20 != 0 || cabinet.frame().illegible.is_empty(),
                "{:?}",
                cabinet.frame().illegible
            );
        }
        cabinet.script("b b").stalled = false;
        assert!(cabinet.script("wait:1").draft().missing.is_empty());
    }
}

#[test]
fn the_legend_opens_from_the_picker_and_from_a_pause() {
    Cabinet::home().script("a settle right*2 down*3 a settle up*2 y").shows("legend", "legend");
    Cabinet::playing(false, "", "rockfall", "rules=basic")
        .script("start down*4 a")
        .shows("legend", "legend-basic");
}

//! Backups, and the files that a page keeps.

use std::io::Cursor;

use super::library::FILES;
use super::*;
use crate::arcade::formats::Profile;
use crate::arcade::storage::{RestoreError, is_backup, level_zip};
use crate::console::LevelFiles;

const RELEASED: &[u8] = include_bytes!("../../../tests/fixtures/v3/backup.zip");
const LABEL: (&str, &[u8]) = ("backup.json", b"{\"version\":1}");
const NOTHING: &str = "Nothing was added: all of it was here.";

fn caves() -> &'static LevelFiles {
    GAMES[0].level_files.as_ref().unwrap()
}

impl Bench {
    fn backup(&self) -> Vec<u8> {
        self.store.backup().unwrap().zip
    }

    #[track_caller]
    fn restore(&mut self, zip: &[u8]) -> String {
        let added = self.store.restore(zip).unwrap().to_string();
        self.sync();
        added
    }
}

/// It has a score, a coin, a saved game, a draft, a setting and three cave files, all of its own.
fn household(seed: u64, setting: &str) -> Bench {
    let mut disk = Disk::with(Settings::FILE, setting);
    for name in ["caves/set.bd", "caves/deep/er/set.bd", "caves/pack.zip"] {
        disk.write(name, &seed.to_le_bytes()).unwrap();
    }
    disk.write("drafts/caves.txt", format!("; draft\n{seed}").as_bytes()).unwrap();
    Bench::at_home(&disk, game("hexaflare", "", seed, None)).lose().exit();
    let mut bench = Bench::at_home(&disk, game("rockfall", "", seed, None));
    bench.script(A_DIAMOND).exit();
    bench
}

#[test]
fn a_restore_brings_everything_keeps_both_and_does_nothing_the_second_time() {
    let (mut here, there) = (household(1, "music = 1"), household(2, "music = 2\nvoice = 3"));
    let backup = there.backup();
    assert_eq!(
        here.restore(&backup),
        "Added: 1 high score, 1 saved game, 1 draft, 3 files, settings."
    );
    assert_eq!((here.entries().len(), here.save_count()), (2, 2));
    here.entries().iter().for_each(|entry| drop(here.record_of(entry)));
    let volumes = here.arcade.settings().volumes();
    assert_eq!((volumes.music, volumes.voice), (1, 3));
    assert_eq!(
        here.disk.names("caves"),
        ["draft.bd", "pack-2.zip", "pack.zip", "set-2.bd", "set.bd"]
    );
    assert_eq!(here.disk.names("caves/deep/er"), ["set-2.bd", "set.bd"]);

    here.disk.platter().bytes_written = 0;
    assert_eq!([here.restore(&backup), here.restore(&here.backup())], [NOTHING; 2]);
    assert_eq!(here.disk.platter().bytes_written, 0);
}

#[test]
fn an_empty_folder_becomes_the_one_that_was_backed_up() {
    let (mut fresh, old) = (Bench::home(), household(1, "music = 1"));
    fresh.restore(&old.backup());
    for name in [Scores::FILE, Profile::FILE, Books::FILE, "drafts/caves.txt"] {
        assert_eq!(fresh.disk.text(name), old.disk.text(name), "{name}");
    }
    assert_eq!(fresh.after_power_cut().script("a").report("state"), old.report("state"));
}

#[test]
fn the_released_backup_comes_in_whole() {
    let mut bench = Bench::home();
    assert!(is_backup(Cursor::new(RELEASED)) && bench.restore(RELEASED).contains("2 high scores"));
    assert_eq!((bench.save_count(), bench.restore(RELEASED)), (7, NOTHING.to_owned()));
}

#[test]
fn a_backup_holds_what_could_not_be_saved() {
    let newer = Disk::with(Scores::FILE, "{\"version\": 99}");
    let full = Disk::default();
    full.platter().refuses = Some("");
    for disk in [newer, full] {
        let mut bench = Bench::at_home(&disk, game("hexaflare", "", 1, None));
        let score = bench.lose().score();
        bench.script("a a a a a a settle down settle").sync();
        let mut fresh = Bench::home();
        fresh.restore(&bench.backup());
        assert_eq!((fresh.points(), fresh.save_count()), (vec![score], 1));
    }
}

#[test]
fn a_backup_names_what_it_could_not_read() {
    let bench = household(1, "version = 1");
    bench.disk.platter().hides = Some("caves/deep");
    assert_eq!(bench.store.backup().unwrap().left_out, ["caves/deep: permission denied"]);
}

#[test]
fn a_damaged_newer_or_foreign_zip_is_refused_whole() {
    let cave = ("caves/x.bd", &b"x"[..]);
    let mut bench = Bench::home();
    for (file, could_be_one, fault) in [
        (RELEASED[..500].to_vec(), true, "ip"),
        (zip(&[cave]), false, "no backup"),
        (zip(&[cave, ("my-backup.json", LABEL.1)]), false, "no backup"),
        (zip(&[cave, (LABEL.0, b"{\"version\":1,\"photos\":3}")]), false, "no backup"),
        (zip(&[cave, (LABEL.0, b"{\"version\":3}")]), true, "from a newer"),
        (zip(&[cave, LABEL, (Books::FILE, b"{")]), true, "books.json: EOF"),
        (zip(&[cave, LABEL, ("unfinished/bananas.txt", b"quarterbox record 9")]), true, "newer"),
    ] {
        let Err(RestoreError::Refused(error)) = bench.store.restore(&file) else {
            panic!("{fault}")
        };
        assert!(error.contains(fault) && bench.disk.names("caves").is_empty(), "{error}");
        assert_eq!(
            level_zip::is_zip(&file) && is_backup(Cursor::new(&file)),
            could_be_one,
            "{error}"
        );
    }
}

#[test]
fn only_our_own_paths_are_taken_from_a_backup_that_was_packed_again() {
    let strays = ["a/caves/../x", "a/../caves/x", "a/lock", "a/notes/x", "a/caves/.x", "caves/x"];
    let members = [("a/backup.json", LABEL.1), ("a\\caves\\x.bd", b"x")];
    let file = zip(&[&members[..], &strays.map(|name| (name, &b"x"[..]))].concat());
    assert_eq!(Bench::home().restore(&file), "Added: 1 file.");
}

#[test]
fn a_restore_that_fails_half_way_is_finished_by_the_next() {
    let (mut bench, backup) = (Bench::home(), household(1, "version = 1").backup());
    bench.disk.platter().refuses = Some("unfinished");
    let Err(RestoreError::Failed(error)) = bench.store.restore(&backup) else { panic!() };
    assert!(error.starts_with("Cannot save unfinished/rockfall.txt"), "{error}");
    bench.disk.platter().refuses = None;
    assert_eq!(bench.restore(&backup), "Added: 1 saved game, 1 draft, 3 files, books.");
}

#[test]
fn a_page_lists_the_subfolders_and_zips_that_a_backup_brought() {
    let (mut bench, pack) = (Bench::home(), zip(&[("pack/one.bd", b"1")]));
    bench.restore(&zip(&[LABEL, ("caves/a/b.bd", b"b"), ("caves/pack.zip", &pack)]));
    bench.store.keep_levels(caves(), "c.bd", b"c").unwrap();
    assert_eq!(bench.script(FILES).titles(), ["b", "c", "one"]);
    bench.store.discard("caves/a/b.bd");
    assert_eq!(
        Vec::from_iter(bench.store.level_exports().into_iter().map(|it| it.name)),
        ["c.bd", "pack.zip"]
    );
}

#[test]
fn a_page_moves_into_storage_that_is_no_longer_blocked() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    bench.script("settle down settle").disk = Disk::default();
    bench.store.move_to(bench.disk.clone()).unwrap();
    let score = bench.lose().score();
    assert_eq!((bench.points(), bench.disk.names("unfinished")), (vec![score], vec![]));
    let [record] = &bench.store.record_exports()[..] else { panic!() };
    assert!(bench.store.content(&record.path).is_ok());
}

//! Profiles: picking, managing, two at once, and backups of them.

use super::*;
use crate::arcade::formats::{Household, HouseholdChange, MemberChange, Profile, ProfileId};

/// This script drops a piece in Hexaflare, which scores.
const A_PIECE: &str = "settle down settle";
const TO_THE_LIST: &str = "y down a";

/// Returns a disk with these profiles, of which the first is named first.
pub(super) fn home_of(names: &[&str]) -> Disk {
    let disk = Disk::default();
    names.iter().for_each(|name| drop(Bench::of(&disk, name, Opening::Launcher)));
    disk
}

pub(super) fn household_on(disk: &Disk) -> Household {
    Household::read(&disk.text(Household::FILE)).unwrap()
}

fn profile_of(disk: &Disk, name: &str) -> Profile {
    let id = household_on(disk).named(name).unwrap().id;
    Profile::read(&disk.text(&id.path(Profile::FILE))).unwrap_or_default()
}

fn games_of(disk: &Disk, name: &str) -> u64 {
    GAMES.iter().map(|game| profile_of(disk, name).of(game).lifetime.games).sum()
}

impl Bench {
    /// Starts as `--profile` does.
    pub(super) fn of(disk: &Disk, name: &str, opening: Opening) -> Self {
        Self::of_on(disk, name, TODAY, opening)
    }

    pub(super) fn of_on(disk: &Disk, name: &str, day: Date, opening: Opening) -> Self {
        let mut store = store_on(disk);
        let mut contents = store.open_shared();
        let id = store.find_or_add(name).unwrap();
        store.admit(&mut contents, id);
        Self::around(store, contents, disk, Config::default(), day, opening)
    }

    pub(super) fn edit(&mut self, name: &str, change: MemberChange) -> &mut Self {
        let id = self.arcade.machine.data.household().named(name).unwrap().id;
        self.arcade.machine.data.edit_member(id, change);
        self.sync()
    }
}

#[test]
fn one_profile_is_asked_nothing_and_more_take_one_press() {
    for (names, script) in [(&[][..], "a a"), (&["Ann"], "a a"), (&["Ann", "Ben"], "a a a")] {
        assert_eq!(
            Bench::at_home(&home_of(names), Opening::Launcher).script(script).screen(),
            "play"
        );
    }
    let disk = home_of(&["Ann", "Ben"]);
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    bench.shows("faces", "faces").script("right a").shows("launcher", "launcher-profile");
    assert_eq!(bench.report("profile"), "Ben");
    assert_eq!(Bench::at_home(&disk, Opening::Launcher).script("a").report("profile"), "Ben");
}

#[test]
fn a_game_or_a_link_waits_for_a_face() {
    let disk = home_of(&["Ann", "Ben"]);
    let mut bench = Bench::at_home(&disk, game("hexaflare", "", 1, None));
    assert_eq!([bench.screen(), bench.script("right a").screen()], ["faces", "play"]);
    assert_eq!([games_of(&disk, "Ann"), games_of(&disk, "Ben")], [0, 1]);
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    assert_eq!([bench.follow("today").screen(), bench.script("a").screen()], ["faces", "today"]);
}

#[test]
fn each_has_their_own_saves_options_and_access_and_switching_loses_nothing() {
    let disk = home_of(&["Ann", "Ben"]);
    let mut bench = Bench::of(&disk, "Ann", game("rockfall", "", 1, None));
    bench.script(A_DIAMOND).script("start up*2 a");
    bench.script("y right a");
    assert_eq!((bench.report("profile"), bench.save_count()), (json!("Ben"), 0));
    bench.script("down right a down*6 right down left b up a right b");
    let seen = |bench: &Bench| {
        let (settings, mode) =
            (bench.arcade.settings(), bench.arcade.machine.options(GAMES[0]).mode());
        (
            settings.is_on(Setting::ReducedMotion),
            settings.get(Setting::GameSpeed),
            mode == GAMES[0].default_mode(),
        )
    };
    assert_eq!(seen(&bench), (true, 90, false));
    assert_eq!(seen(&Bench::of(&disk, "Ben", Opening::Launcher)), (true, 90, false));
    assert_eq!(seen(bench.script("y left a")), (false, 100, true));
    assert_eq!((bench.script("a settle").screen(), bench.score()), ("pause", 10));
}

#[test]
fn a_score_takes_its_owners_initials_unasked_even_when_its_game_is_given_up() {
    let disk = home_of(&["Zoë", "Ben"]);
    let mut zoe = Bench::of(&disk, "zoe", game("hexaflare", "", 1, None));
    assert_eq!(zoe.lose().script("a").screen(), "play");
    let mut ben = Bench::of(&disk, "Ben", game("hexaflare", "", 2, None));
    ben.script(A_PIECE).edit("Ben", MemberChange::Initials("b.k".to_owned())).exit();
    Bench::of(&disk, "Ben", game("hexaflare", "", 3, None)).exit();
    assert_eq!(Vec::from_iter(ben.entries().into_iter().map(|it| it.initials)), ["ZOE", "BK"]);
}

#[test]
fn a_profile_is_added_renamed_deleted_and_brought_back_whole() {
    let mut bench = Bench::home();
    bench.script("a a").script(A_DIAMOND).exit();
    let disk = bench.disk.clone();
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    bench.script("y right a type:player enter").shows("name", "name-taken");
    bench
        .script(&"backspace ".repeat(6))
        .script("type:Benedikt enter down right")
        .shows("profile", "profile");
    bench.script("b a").script("a a").script(A_DIAMOND).script("start up*2 a");
    assert_eq!(bench.report("profile"), "Benedikt");

    bench.script(TO_THE_LIST).script("a a type:Ann enter b down a up a").shows("ask", "ask-delete");
    assert_eq!(bench.script("a").screen(), "profile");
    bench.script("a down a").shows("profiles", "profiles");
    assert_eq!(household_on(&disk).names(), "\"Ann\"");
    assert_eq!(bench.script("b b").screen(), "faces");
    assert_eq!((bench.script("a").report("profile"), bench.save_count()), (json!("Ann"), 1));

    bench.script(TO_THE_LIST).script("up a");
    let mut back = Bench::of(&disk, "benedikt", Opening::Launcher);
    assert_eq!((back.script("a settle").screen(), back.score()), ("pause", 10));
}

#[test]
fn a_name_can_be_entered_by_stick_alone() {
    let mut bench = Bench::home();
    bench.script("up left a right a right*2 a left a start");
    assert_eq!(household_on(&bench.disk).names(), "\"Player\", \"Cb\"");
}

#[test]
fn whatever_two_windows_do_to_the_list_there_are_at_most_eight_and_one_grown_up() {
    use rand::RngExt;
    for seed in 0..200 {
        let (mut dice, mut all) = (random(seed, 0), Household::default());
        for _ in 0..60 {
            let (id, name) =
                (ProfileId(dice.random_range(0..14)), format!("N{}", dice.random_range(0..5)));
            all.apply(&match dice.random_range(0..5) {
                0 | 1 if all.member(id).is_none() => HouseholdChange::Add(id, name),
                0..=2 => HouseholdChange::Edit(id, MemberChange::Name(name)),
                3 => HouseholdChange::Edit(id, MemberChange::Child(dice.random())),
                _ => HouseholdChange::Edit(id, MemberChange::Deleted(dice.random())),
            });
            assert!(all.present().all(|it| all.named(it.name()) == Some(it)), "seed {seed}");
        }
        assert_eq!(Household::read(&all.write()), Ok(all), "seed {seed}");
    }
}

#[test]
fn the_ninth_is_refused_and_eight_fit_the_screen() {
    let disk = home_of(&["Ann", "Ben", "Cleo", "Grandmother Rosa", "Eli", "Fay", "Gus", "Hal"]);
    let mut store = store_on(&disk);
    store.open_shared();
    assert!(store.find_or_add("Ivy").unwrap_err().cause.starts_with("there are 8 already"));
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    bench.edit("Cleo", MemberChange::Child(true)).script("down").shows("faces", "faces-eight");
}

#[test]
fn two_windows_with_different_profiles_do_not_disturb_each_other() {
    let disk = home_of(&["Ann", "Ben"]);
    let daily = || Opening::Daily(GAMES[3], Player::Person, IfSaved::Ask);
    let mut windows = ["Ann", "Ben"].map(|name| Bench::of(&disk, name, daily()));
    for (turns, window) in windows.iter_mut().enumerate() {
        window.script(&format!("settle left*{turns}")).script(A_PIECE);
    }
    for window in &mut windows {
        window.sync().lose().sync();
    }
    for (name, window) in ["Ann", "Ben"].into_iter().zip(&windows) {
        assert_eq!(profile_of(&disk, name).of(GAMES[3]).dailies[&TODAY].score, window.score());
        assert_eq!((window.report("profile"), &window.notices[..]), (json!(name), &[][..]));
    }
    assert_eq!(windows[0].entries().len(), 2);
}

#[test]
fn player_2_can_be_a_profile_also_in_a_game_that_is_continued() {
    let disk = home_of(&["Ann", "Ben"]);
    let mut bench = Bench::of(&disk, "Ben", Opening::Launcher);
    bench
        .script("right*3 a right down a settle p2.a settle down right")
        .shows("lobby", "lobby-profiles");
    bench.script("start settle wait:200 down settle p2.down settle").exit();

    let mut later = Bench::of(&disk, "Ben", Opening::Launcher);
    later.script("a settle").shows("seats", "seats-again");
    later.arcade.machine.end_game();
    later.sync();
    assert_eq!([games_of(&disk, "Ann"), games_of(&disk, "Ben")], [1, 1]);
    let mut initials: Vec<_> = later.entries().into_iter().map(|it| it.initials).collect();
    initials.sort();
    assert_eq!(initials, ["ANN", "BEN"]);
}

#[test]
fn a_damaged_list_loses_nobodys_progress() {
    let mut disk = home_of(&["Ann", "Ben"]);
    Bench::of(&disk, "Ben", game("hexaflare", "", 1, None)).script(A_PIECE).exit();
    disk.write(Household::FILE, b"{").unwrap();
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    assert_eq!(
        (bench.script("right a").report("profile"), bench.save_count()),
        (json!("Player 2"), 1)
    );
}

#[test]
fn a_start_reads_no_profile_but_the_one_that_is_picked() {
    let mut disk = home_of(&["Ann", "Ben"]);
    let padded = Profile::default().write() + &" ".repeat(100_000);
    disk.write(Profile::FILE, padded.as_bytes()).unwrap();
    disk.platter().bytes_read = 0;
    assert_eq!(Bench::at_home(&disk, Opening::Launcher).script("right a a a").screen(), "play");
    assert!(disk.platter().bytes_read < padded.len());
}

fn backup_of(disk: &Disk) -> Vec<u8> {
    store_on(disk).backup().unwrap().zip
}

#[track_caller]
fn restore(disk: &Disk, zip: &[u8]) -> String {
    let added = store_on(disk).restore(zip).unwrap().to_string();
    let after = disk.tree("");
    store_on(disk).restore(zip).unwrap();
    assert_eq!(disk.tree(""), after, "a second restore has changed something");
    added
}

fn played_by(names: &[&str]) -> Disk {
    let disk = home_of(names);
    for (count, name) in (1..).zip(names) {
        for seed in 0..count {
            Bench::of(&disk, name, game("hexaflare", "", seed + 9 * count, None))
                .script(A_PIECE)
                .exit();
        }
    }
    disk
}

#[test]
fn a_backup_moves_a_whole_household_and_then_merges_by_identity_not_by_name() {
    let (old, new) = (played_by(&["Ann", "Ben"]), Disk::default());
    assert!(restore(&new, &backup_of(&old)).starts_with("Added: 2 profiles"));
    assert_eq!(household_on(&new).names(), household_on(&old).names());
    assert_eq!(Bench::of(&new, "Ben", Opening::Launcher).save_count(), 1);

    let mut ben = Bench::of(&new, "Ben", game("rockfall", "", 1, None));
    ben.script(A_DIAMOND).edit("Ben", MemberChange::Name("Benny".to_owned())).exit();
    restore(&old, &backup_of(&new));
    assert_eq!((household_on(&old).all().len(), games_of(&old, "Ben")), (2, 3));
}

#[test]
fn another_households_profiles_stay_apart_with_their_own_access_whatever_they_are_called() {
    let (here, there) = (played_by(&["Ann"]), played_by(&["Ben", "Ann"]));
    let mut ben = Bench::of(&there, "Ben", Opening::Launcher);
    ben.arcade.machine.data.turn_access(ProfileId::FIRST, Setting::ReducedMotion, 1);
    ben.exit();
    restore(&here, &backup_of(&there));
    let facts = ["Ann", "Ben", "Ann 2"].map(|name| {
        let bench = Bench::of(&here, name, Opening::Launcher);
        (
            games_of(&here, name),
            bench.save_count(),
            bench.arcade.settings().is_on(Setting::ReducedMotion),
        )
    });
    assert_eq!(facts, [(1, 1, false), (1, 1, true), (2, 1, false)]);
}

#[test]
fn a_restore_brings_a_deleted_profile_back_and_keeps_those_that_have_no_room() {
    let disk = played_by(&["Ann", "Ben"]);
    let zip = backup_of(&disk);
    Bench::of(&disk, "Ann", Opening::Launcher).edit("Ben", MemberChange::Deleted(true));
    assert_eq!(restore(&disk, &zip), "Added: 1 profile.");

    let full = home_of(&["A", "B", "C", "D", "E", "F", "G"]);
    restore(&full, &zip);
    let all = household_on(&full);
    assert_eq!((all.all().len(), all.present().count()), (9, 8));
    assert!(!full.text(&all.all()[8].id.path(Profile::FILE)).is_empty());
}

#[test]
fn a_restore_that_loses_its_power_at_any_write_is_completed_by_the_next() {
    let zip = backup_of(&played_by(&["Ann", "Ben"]));
    for changes in 0..12 {
        let disk = Disk::default();
        disk.platter().changes_left = Some(changes);
        let _ = store_on(&disk).restore(&zip);
        let disk = disk.image();
        restore(&disk, &zip);
        assert_eq!(household_on(&disk).all().len(), 2, "after {changes}");
        assert_eq!([games_of(&disk, "Ann"), games_of(&disk, "Ben")], [1, 2], "after {changes}");
    }
}

#[test]
fn somebody_unnamed_joins_a_named_household_as_a_profile_of_their_own() {
    let alone = |seed| {
        let disk = Disk::default();
        Bench::at_home(&disk, game("hexaflare", "", seed, None)).script(A_PIECE).exit();
        disk
    };
    let (zip, dads, phone) = (backup_of(&alone(1)), played_by(&["Dad"]), alone(2));
    restore(&dads, &zip);
    assert_eq!(
        ["Dad", "Player"].map(|name| Bench::of(&dads, name, Opening::Launcher).save_count()),
        [1, 1]
    );
    restore(&phone, &zip);
    assert_eq!(Bench::at_home(&phone, Opening::Launcher).save_count(), 2);
}

#[test]
fn names_that_only_sound_alike_are_two_people_and_a_deleted_one_is_not_made_anew() {
    let disk = home_of(&["王伟", "王薇", "Zoe\u{308}"]);
    let mut bench = Bench::of(&disk, "ZOË", Opening::Launcher);
    assert_eq!(household_on(&disk).all().len(), 3);
    Bench::of(&disk, "王伟", Opening::Launcher).edit("zoe", MemberChange::Deleted(true));
    assert_eq!(bench.sync().script("wait:1").screen(), "faces");
    assert!(bench.store.find_or_add("Zoe").unwrap_err().cause.contains("was deleted"));
}

#[test]
fn a_pair_shares_its_stars_and_signs_with_both_first_letters() {
    let disk = home_of(&["Ann", "Ben"]);
    let mut bench = Bench::of(&disk, "Ann", Opening::Launcher);
    bench.script("a down a settle p2.a settle down right start");
    let machine = &mut bench.arcade.machine;
    let session = machine.session.as_mut().unwrap();
    let by_bots = Setup { player: Player::Demo, ..session.launch.setup.clone() };
    session.run = by_bots.start(crate::console::Start::New).unwrap();
    bench.script("wait:1500").arcade.machine.end_game();
    assert_eq!(bench.sync().entries()[0].initials, "A-B");
    let stars = ["Ann", "Ben"].map(|name| profile_of(&disk, name).all_bests().count());
    assert!(stars[0] > 0 && stars[0] == stars[1], "{stars:?}");
}

//! Full disks, failing writes and power cuts.

use super::*;
use crate::arcade::formats::Profile;

const SAVE: &str = "unfinished/hexaflare.txt";

/// A game of Hexaflare that has scored, and been stored so.
fn under_way(disk: &Disk) -> Bench {
    let mut bench = Bench::at_home(disk, game("hexaflare", "", 5, None));
    assert!(bench.script("settle down settle").score() > 0 && !disk.text(SAVE).is_empty());
    bench
}

#[test]
fn a_score_waits_out_a_full_disk_and_its_game_stays_until_then() {
    let recoveries: [fn(&mut Bench) -> &mut Bench; 2] = [|it| it.script("wait:120"), Bench::exit];
    for refused in ["", "records/", Scores::FILE] {
        for recover in recoveries {
            let disk = Disk::default();
            let mut bench = under_way(&disk);
            disk.platter().refuses = Some(refused);
            let score = bench.lose().script("a up a a a wait:500").score();
            assert!(!disk.text(SAVE).is_empty() && bench.notices.len() == 1, "{refused}");

            disk.platter().refuses = None;
            let entries = recover(&mut bench).entries();
            assert_eq!((bench.record_of(&entries[0]).score, &*entries[0].initials), (score, "BAA"));
            assert_eq!((entries.len(), disk.text(SAVE)), (1, String::new()));
        }
    }
}

#[test]
fn what_waited_is_added_to_what_another_copy_stored_meanwhile() {
    let (disk, kiosk) = (Disk::default(), Config { kiosk: true, ..Config::default() });
    let play = |seed| {
        let mut bench = Bench::on(&disk, kiosk, TODAY, game("hexaflare", "", seed, None));
        bench.script("coin*2").lose();
        bench
    };
    disk.platter().refuses = Some("");
    let mut first = play(1);
    disk.platter().refuses = None;
    play(2);
    assert_eq!((first.exit().entries().len(), first.books().lifetime.coins), (2, 4));
}

#[test]
fn a_game_left_on_a_full_disk_continues_from_memory_and_is_stored_in_the_end() {
    let disk = Disk::default();
    let mut bench = under_way(&disk);
    disk.platter().refuses = Some("");
    let left = bench.script("left*4 down settle start up*2 a").report("state");
    assert_eq!((bench.script("a").screen(), bench.report("state")), ("pause", left.clone()));
    disk.platter().refuses = None;
    let mut next = bench.exit().after_power_cut();
    assert_eq!((next.script("a").report("state"), next.points()), (left, vec![]));
}

#[test]
fn settings_with_a_typo_stay_in_force_when_saving_them_fails() {
    let typo = include_str!("../../../tests/faults/settings-typo.toml");
    let disk = Disk::with(Settings::FILE, typo);
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    disk.platter().refuses = Some("");
    bench.script("down right a left wait:300");
    assert_eq!(bench.after_power_cut().arcade.settings().get(Setting::CoinsPerCredit), 2);

    disk.platter().refuses = None;
    bench.exit();
    assert_eq!(disk.text(Settings::FILE), typo.replace("[keys]", "effects = 9\n[keys]"));
}

#[test]
fn no_fault_in_the_settings_turns_a_paid_cabinet_to_free_play() {
    let price = |bench: &Bench| bench.arcade.settings().get(Setting::CoinsPerCredit);
    let cases = [
        ("music = [\ncoins_per_credit = 2", 2),
        ("music = [\ncoins_per_credit = 0", 0),
        ("coins_per_credit 2", 1),
        ("coins_per_credt = 2", 1),
        ("coins_per_credit = two", 1),
        ("coins_per_credit = 20", 1),
        ("coins_per_credit = 0\ncoins_per_credit = 2", 1),
        ("coins_per_credit = 0\n[keys]\ncoins_per_credit = 2", 1),
        ("coins_per_credit = 2\0", 1),
        ("", 1),
        ("version = 99\ncoins_per_credit = 2", 1),
    ];
    for (text, coins) in cases {
        let mut bench = Bench::at_home(&Disk::with(Settings::FILE, text), Opening::Launcher);
        let is_told = bench.sync().notices.iter().any(|it| it.ends_with("coins_per_credit = 1"));
        assert_eq!((price(&bench), is_told), (coins, coins == 1), "{text}");
        assert_eq!(price(&bench.after_power_cut()), coins, "{text}");
        bench.arcade.set_fullscreen(true);
        assert_eq!(price(&bench.exit().after_power_cut()), coins, "{text}");
    }

    let disk = Disk::with(Settings::FILE, "coins_per_credit = 3");
    disk.platter().hides = Some(Settings::FILE);
    let mut bench = Bench::at_home(&disk, Opening::Launcher);
    assert_eq!(price(&bench), 1);
    disk.platter().hides = None;
    assert_eq!(price(bench.sync()), 3);
}

#[test]
fn a_power_cut_at_any_write_leaves_the_game_or_its_score() {
    let mut outcomes = std::collections::BTreeSet::new();
    for changes in 0..12 {
        let disk = Disk::default();
        let mut bench = under_way(&disk);
        let score = bench.script("start up a").score();
        disk.platter().changes_left = Some(changes);
        let mut next = bench.script("a").after_power_cut();
        let can_continue = next.arcade.machine.data.last_played().is_some();
        outcomes.insert((next.entries().len(), can_continue));
        if can_continue {
            next.script("a up a a");
        }
        assert_eq!((next.points(), &next.notices), (vec![score], &vec![]), "after {changes}");
        next.record_of(&next.entries()[0]);
    }
    assert_eq!(Vec::from_iter(outcomes), [(0, true), (1, false), (1, true)]);
}

#[test]
fn a_folder_that_cannot_be_locked_is_used_and_that_is_told_once() {
    let disk = Disk::default();
    disk.platter().has_no_locks = true;
    let mut bench = under_way(&disk);
    assert_eq!(bench.lose().entries().len(), 1);
    assert!(matches!(&bench.notices[..], [notice] if notice.starts_with("Cannot lock")));
}

#[test]
fn a_file_that_cannot_be_read_for_a_while_is_left_alone_and_then_joined() {
    for hidden in [Scores::FILE, Profile::FILE, Books::FILE, Settings::FILE, "unfinished/", ""] {
        let disk = Disk::with(Settings::FILE, "music = 1");
        under_way(&disk).lose().script("a a a a a a settle down settle").exit();
        let before = [disk.names(""), disk.names("unfinished")];
        disk.platter().hides = Some(hidden);
        let mut bench = Bench::at_home(&disk, game("hexaflare", "level=1 mode=giant", 6, None));
        bench.arcade.machine.data.change_settings(|it| it.set(Setting::Voice, 2));
        bench.lose().sync();
        assert!(bench.notices[0].starts_with("Cannot read "), "{:?}", bench.notices);
        let told = bench.notices.len();
        assert_eq!(bench.script("wait:600").notices.len(), told, "each is told once");

        disk.platter().hides = None;
        let volumes = bench.sync().arcade.settings().volumes();
        assert_eq!((volumes.music, volumes.voice, bench.report("unsaved")), (1, 2, Value::Null));
        assert_eq!((bench.entries().len(), bench.save_count()), (2, 1), "{hidden}");
        assert_eq!(bench.profile().of(GAMES[3]).lifetime.games, 3);
        assert_eq!([disk.names(""), disk.names("unfinished")], before);
    }
}

#[test]
fn a_newer_file_stays_under_its_name_whatever_is_played() {
    for (name, text) in [
        (Scores::FILE, "{\"version\": 99}"),
        (Profile::FILE, "{\"version\": 99}"),
        (Books::FILE, "{\"version\": 99}"),
        (Settings::FILE, "version = 99"),
        (SAVE, "quarterbox record 99"),
        ("drafts/caves.txt", "; quarterbox draft 99 0"),
    ] {
        let disk = Disk::with(name, text);
        let mut bench = Bench::at_home(&disk, game("hexaflare", "", 5, None));
        bench.arcade.set_fullscreen(true);
        bench.lose().arcade.go(Go::To(Route::Launcher(None)));
        bench.script("a settle up a settle up a settle b a b b a").exit();
        assert_eq!((bench.screen(), disk.text(name)), ("editor", text.to_owned()));
        assert!(bench.notices[0].contains("newer Quarterbox"), "{:?}", bench.notices);
    }
}

#[test]
fn while_anything_is_unsaved_a_sign_stays_a_backup_is_offered_and_quitting_asks() {
    let disk = Disk::default();
    let mut bench = under_way(&disk);
    disk.platter().refuses = Some("");
    bench.script("settle down settle wait:30").shows("play", "unsaved-notice");
    bench.script("start wait:700 up*3 a up").shows("settings", "unsaved-settings");
    bench.stalled = true;
    assert!(bench.script("a").arcade.requests().iter().any(|it| matches!(it, Request::Backup)));
    bench.stalled = false;

    assert!(bench.arcade.is_unsaved());
    bench.arcade.quit();
    assert!(!bench.shows("ask", "unsaved-quit").script("a").has_quit());
    bench.arcade.quit();
    assert!(bench.script("settle up a").has_quit());
    disk.platter().refuses = None;
    assert_eq!(bench.sync().report("unsaved"), Value::Null);
}

#[test]
fn every_notice_is_shown_however_many_come_at_once() {
    let mut bench = Bench::home();
    (0..9).for_each(|number| bench.arcade.receive(StoreEvent::Notice(number.to_string())));
    let mut shown: Vec<_> = (0..45).map(|_| bench.script("wait:60").report("notice")).collect();
    shown.dedup();
    assert_eq!(shown.len(), 10, "{shown:?}");
}

#[test]
fn a_profile_past_the_released_limit_opens_and_grows() {
    let disk = Disk::default();
    under_way(&disk).exit();
    let padded = disk.text(Profile::FILE) + &" ".repeat(17 << 20);
    let mut bench = under_way(&Disk::with(Profile::FILE, &padded));
    assert_eq!(bench.exit().profile().of(GAMES[3]).lifetime.games, 2);
}

//! Full disks, failing writes and power cuts.

use super::*;

const SAVE: &str = "unfinished/hexaflare.txt";

/// A game of Hexaflare that has scored, and been stored so.
fn under_way(disk: &Disk) -> Cabinet {
    let mut cabinet = Cabinet::at_home(disk, game("hexaflare", "", 5, None));
    assert!(cabinet.script("settle down settle").score() > 0 && !disk.text(SAVE).is_empty());
    cabinet
}

#[test]
fn a_score_waits_out_a_full_disk_and_its_game_stays_until_then() {
    let recoveries: [fn(&mut Cabinet) -> &mut Cabinet; 2] =
        [|it| it.script("wait:120"), Cabinet::exit];
    for refused in ["", "records/", Scores::FILE] {
        for recover in recoveries {
            let disk = Disk::default();
            let mut cabinet = under_way(&disk);
            disk.platter().refuses = Some(refused);
            let score = cabinet.lose().script("a up a a a wait:500").score();
            assert!(!disk.text(SAVE).is_empty() && cabinet.notices.len() == 1, "{refused}");

            disk.platter().refuses = None;
            let entries = recover(&mut cabinet).entries();
            assert_eq!(
                (cabinet.record_of(&entries[0]).score, &*entries[0].initials),
                (score, "BAA")
            );
            assert_eq!((entries.len(), disk.text(SAVE)), (1, String::new()));
        }
    }
}

#[test]
fn what_waited_is_added_to_what_another_copy_stored_meanwhile() {
    let (disk, kiosk) = (Disk::default(), Config { kiosk: true, ..Config::default() });
    let play = |seed| {
        let mut cabinet = Cabinet::on(&disk, kiosk, TODAY, game("hexaflare", "", seed, None));
        cabinet.script("coin*2").lose();
        cabinet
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
    let mut cabinet = under_way(&disk);
    disk.platter().refuses = Some("");
    let left = cabinet.script("left*4 down settle start up*2 a").report("state");
    assert_eq!((cabinet.script("a").screen(), cabinet.report("state")), ("pause", left.clone()));
    disk.platter().refuses = None;
    let mut next = cabinet.exit().after_power_cut();
    assert_eq!((next.script("a").report("state"), next.points()), (left, vec![]));
}

#[test]
fn settings_with_a_typo_stay_in_force_when_saving_them_fails() {
    let typo = include_str!("../../../tests/faults/settings-typo.toml");
    for refused in ["", "settings.toml.aside"] {
        let disk = Disk::with(Settings::FILE, typo);
        let mut cabinet = Cabinet::at_home(&disk, Opening::Launcher);
        disk.platter().refuses = Some(refused);
        cabinet.script("down right a left wait:300");
        assert_eq!(cabinet.after_power_cut().arcade.settings().get(Setting::CoinsPerCredit), 2);

        disk.platter().refuses = None;
        let next = cabinet.exit().after_power_cut();
        assert_eq!((next.arcade.settings().volumes().effects, next.notices), (9, vec![]));
        assert_eq!((&*disk.text("settings.toml.aside-1"), disk.list("").len()), (typo, 2));
    }
}

#[test]
fn a_power_cut_at_any_write_leaves_the_game_or_its_score() {
    let mut outcomes = std::collections::BTreeSet::new();
    for changes in 0..12 {
        let disk = Disk::default();
        let mut cabinet = under_way(&disk);
        let score = cabinet.script("start up a").score();
        disk.platter().changes_left = Some(changes);
        let mut next = cabinet.script("a").after_power_cut();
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
    let mut cabinet = under_way(&disk);
    assert_eq!(cabinet.lose().entries().len(), 1);
    assert!(matches!(&cabinet.notices[..], [notice] if notice.starts_with("Cannot lock")));
}

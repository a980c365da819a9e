//! The daily challenge.

use super::*;

/// From the launcher to Hexaflare's calendar, or in a kiosk to its daily challenge.
const CALENDAR: &str = "right*3 a right*2 down*2 a";

fn on_day(disk: &Disk, day: Date) -> Cabinet {
    Cabinet::on(disk, Config::default(), day, Opening::Launcher)
}

fn played_on(disk: &Disk, day: Date) -> Cabinet {
    let mut cabinet = on_day(disk, day);
    cabinet.script(CALENDAR).script("a").lose();
    cabinet
}

#[test]
fn it_is_the_same_everywhere_and_kept_apart() {
    let play = |entropy, options: &str| {
        let config = Config { entropy, ..Config::default() };
        let mut cabinet = Cabinet::on(&Disk::default(), config, TODAY, Opening::Launcher);
        let entries =
            cabinet.script(&format!("right*3 a right*2 {options} down*2 a a")).lose().entries();
        (cabinet.record_of(&entries[0]).to_string(), cabinet.disk.text(Scores::FILE))
    };
    assert_eq!(play(1, ""), play(2, "right"));
    assert!(play(1, "").1.contains("\"daily\"") && !play(1, "").1.contains("\"arcade\""));
}

#[test]
fn every_games_screen_says_so() {
    for (place, game) in GAMES.iter().enumerate().filter(|(_, game)| game.info.has_daily()) {
        let mut cabinet = Cabinet::home();
        cabinet.script(&format!("right*{place} a down*2 a a settle wait:200"));
        cabinet.shows("play", &format!("daily-{}", game.info.id));
    }
}

#[test]
fn at_home_only_the_first_try_counts() {
    let mut cabinet = played_on(&Disk::default(), TODAY);
    let first = cabinet.score();
    cabinet.script("a a a a b").shows("results", "daily-results");
    cabinet.script("a settle left*2").lose();
    assert_ne!(cabinet.score(), first);
    let again = played_on(&cabinet.disk, TODAY);
    assert_eq!(again.points(), [first]);
    assert_eq!(again.profile().of(GAMES[3].info).dailies[&TODAY].score, first);
}

#[test]
fn a_power_cut_gives_no_second_try_but_the_first_goes_on() {
    let mut first = Cabinet::home();
    first.script(CALENDAR).script("a settle down settle down settle");
    let mut next = first.after_power_cut();
    next.script("down a down*2 a a");
    assert_eq!((next.screen(), &next.report("state")["drops"]), ("pause", &json!(2)));
    assert_eq!(next.script("a").lose().entries().len(), 1);
}

#[test]
fn in_a_kiosk_every_try_counts_and_the_quicker_wins_a_tie() {
    let mut kiosk = Cabinet::new(true, "", Opening::Launcher);
    kiosk.script(CALENDAR).script("settle wait:1").lose();
    let mut later = kiosk.exit().after_power_cut();
    let [quick, slow] = &later.script(CALENDAR).lose().entries()[..] else { panic!() };
    assert!(quick.score == slow.score && quick.ticks < slow.ticks);
    assert_eq!(slow.id, kiosk.entries()[0].id);
}

#[test]
fn the_leaders_replay_is_locked_until_ones_own_try_is_over() {
    let mut kiosk = Cabinet::new(true, "", Opening::Launcher);
    let disk = kiosk.script(CALENDAR).lose().exit().disk.image();
    let watch = |turn| format!("right*3 a {turn} up a down a left down a");
    on_day(&disk, TODAY).script(&watch("right*2")).shows("scores", "daily-locked");
    played_on(&disk, TODAY).exit();
    assert_eq!(on_day(&disk, TODAY).script(&watch("left*2")).screen(), "replay");
}

#[test]
fn the_calendar_keeps_a_streak_and_a_past_day_is_that_days_deal_as_practice() {
    let disk = Disk::default();
    let days = [9, 8, 6, 5, 4, 2, 1, 0].map(|ago| Date(TODAY.0 - ago));
    let scores = days.map(|day| played_on(&disk, day).exit().score());
    let mut cabinet = on_day(&disk, TODAY);
    let progress = cabinet.profile().of(GAMES[3].info).clone();
    assert_eq!([0, 1, 2].map(|later| progress.streak(Date(TODAY.0 + later))), [3, 3, 0]);
    cabinet.script("right*3 wait:30").shows("launcher", "launcher-daily-done");
    cabinet.script("a down*2 a").shows("daily", "calendar");
    assert_eq!(cabinet.script("right down left a").lose().score(), scores[6]);
    assert_eq!(cabinet.entries().len(), days.len());
    assert_eq!(cabinet.profile().of(GAMES[3].info).dailies, progress.dailies);
}

#[test]
fn a_clock_at_1970_leaves_todays_table_and_records_alone() {
    let disk = Disk::default();
    let [.., cabinet] = [TODAY, Date(0), TODAY].map(|day| played_on(&disk, day));
    let entries = cabinet.entries();
    assert_eq!(entries.iter().map(|entry| entry.day).collect::<Vec<_>>(), [TODAY, Date(0)]);
    entries.iter().for_each(|entry| drop(cabinet.record_of(entry)));
}

#[test]
fn one_that_ends_after_midnight_shows_its_own_days_table() {
    let mut cabinet = Cabinet::home();
    cabinet.script(CALENDAR).script("a").today = Date(TODAY.0 + 1);
    cabinet.lose().script("a a a a").shows("scores", "daily-after-midnight");
    assert_eq!(cabinet.script("down a").screen(), "replay");
}

//! The daily challenge.

use super::*;

/// From the launcher to Hexaflare's calendar, or in a kiosk to its daily challenge.
const CALENDAR: &str = "right*3 a right*2 down*2 a";

fn on_day(disk: &Disk, day: Date) -> Bench {
    Bench::on(disk, Config::default(), day, Opening::Launcher)
}

fn played_on(disk: &Disk, day: Date) -> Bench {
    let mut bench = on_day(disk, day);
    bench.script(CALENDAR).script("a").lose();
    bench
}

#[test]
fn it_is_the_same_everywhere_and_kept_apart() {
    let play = |entropy, options: &str| {
        let config = Config { entropy, ..Config::default() };
        let mut bench = Bench::on(&Disk::default(), config, TODAY, Opening::Launcher);
        let entries =
            bench.script(&format!("right*3 a right*2 {options} down*2 a a")).lose().entries();
        (bench.record_of(&entries[0]).to_string(), bench.disk.text(Scores::FILE))
    };
    assert_eq!(play(1, ""), play(2, "right"));
    assert!(play(1, "").1.contains("\"daily\"") && !play(1, "").1.contains("\"arcade\""));
}

#[test]
fn every_games_screen_says_so() {
    for (place, game) in GAMES.iter().enumerate().filter(|(_, game)| game.daily_mode().is_some()) {
        let mut bench = Bench::home();
        bench.script(&format!("right*{place} a down*2 a a settle wait:200"));
        bench.shows("play", &format!("daily-{}", game.id));
    }
}

#[test]
fn at_home_only_the_first_try_counts() {
    let mut bench = played_on(&Disk::default(), TODAY);
    let first = bench.score();
    bench.script("a a a a b").shows("results", "daily-results");
    bench.script("a settle left*2").lose();
    assert_ne!(bench.score(), first);
    let again = played_on(&bench.disk, TODAY);
    assert_eq!(again.points(), [first]);
    assert_eq!(again.profile().of(GAMES[3]).dailies[&TODAY].score, first);
}

#[test]
fn a_power_cut_gives_no_second_try_but_the_first_goes_on() {
    let mut first = Bench::home();
    first.script(CALENDAR).script("a settle down settle down settle");
    let mut next = first.after_power_cut();
    next.script("down a down*2 a a");
    assert_eq!((next.screen(), &next.report("state")["drops"]), ("pause", &json!(2)));
    assert_eq!(next.script("a").lose().entries().len(), 1);
}

#[test]
fn in_a_kiosk_every_try_counts_and_the_quicker_wins_a_tie() {
    let mut kiosk = Bench::new(true, "", Opening::Launcher);
    kiosk.script(CALENDAR).script("settle wait:1").lose();
    let mut later = kiosk.exit().after_power_cut();
    let [quick, slow] = &later.script(CALENDAR).lose().entries()[..] else { panic!() };
    assert!(quick.score == slow.score && quick.ticks < slow.ticks);
    assert_eq!(slow.id, kiosk.entries()[0].id);
}

#[test]
fn the_leaders_replay_is_locked_until_ones_own_try_is_over() {
    let mut kiosk = Bench::new(true, "", Opening::Launcher);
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
    let mut bench = on_day(&disk, TODAY);
    let progress = bench.profile().of(GAMES[3]).clone();
    assert_eq!([0, 1, 2].map(|later| progress.streak(Date(TODAY.0 + later))), [3, 3, 0]);
    bench.script("right*3 wait:30").shows("launcher", "launcher-daily-done");
    bench.script("a down*2 a").shows("daily", "calendar");
    assert_eq!(bench.script("right down left a").lose().score(), scores[6]);
    assert_eq!(bench.entries().len(), days.len());
    assert_eq!(bench.profile().of(GAMES[3]).dailies, progress.dailies);
}

#[test]
fn a_clock_at_1970_leaves_todays_table_and_records_alone() {
    let disk = Disk::default();
    let [.., bench] = [TODAY, Date(0), TODAY].map(|day| played_on(&disk, day));
    let entries = bench.entries();
    assert_eq!(entries.iter().map(|entry| entry.day).collect::<Vec<_>>(), [TODAY, Date(0)]);
    entries.iter().for_each(|entry| drop(bench.record_of(entry)));
}

#[test]
fn one_that_ends_after_midnight_shows_its_own_days_table() {
    let mut bench = Bench::home();
    bench.script(CALENDAR).script("a").today = Date(TODAY.0 + 1);
    bench.lose().script("a a a a").shows("scores", "daily-after-midnight");
    assert_eq!(bench.script("down a").screen(), "replay");
}

fn streak(disk: &Disk, day: Date) -> u32 {
    on_day(disk, day).profile().of(GAMES[3]).streak(day)
}

fn later(days: i32) -> Date {
    TODAY.moved(days).unwrap()
}

impl Bench {
    fn result(&self, game: usize, day: Date) -> Option<u64> {
        self.arcade.machine.data.daily_result(GAMES[game], day).map(|result| result.score)
    }

    fn is_in_the_days_try(&self) -> bool {
        self.arcade.machine.live_session().is_some_and(Session::is_days_try)
    }
}

fn opened(disk: &Disk, game: usize, day: Date) -> Bench {
    let opening = Opening::Daily(GAMES[game], Player::Person, IfSaved::Ask);
    let mut bench = Bench::on(disk, Config::default(), day, opening);
    bench.script("settle");
    bench
}

#[test]
fn one_that_was_only_opened_has_no_result_however_it_is_left() {
    for (game, way) in (0..GAMES.len()).flat_map(|it| [(it, "wait:1"), (it, "start up a a")]) {
        let disk = Disk::default();
        let bench =
            opened(&disk, game, TODAY).script("wait:90").script(way).exit().after_power_cut();
        assert!(bench.profile().of(GAMES[game]).dailies.is_empty(), "{game} {way}");
        assert!(opened(&disk, game, TODAY).is_in_the_days_try() && bench.entries().is_empty());
    }
}

#[test]
fn yesterdays_try_says_so_waits_beside_todays_and_counts_for_its_own_day() {
    let disk = Disk::default();
    opened(&disk, 3, later(-1)).script("down settle").exit();
    let mut today = on_day(&disk, TODAY);
    today.script("wait:30").shows("launcher", "launcher-yesterday");
    today.script("down a down*2 a").shows("daily", "calendar-waiting");
    today.script("a settle down settle start up*2 a settle down right a");
    today.shows("saves", "saves-dailies").script("a a").lose().exit();
    assert_eq!((streak(&disk, TODAY), today.result(3, later(-1))), (1, None));
    on_day(&disk, TODAY).script("a a").lose().exit();
    assert_eq!(streak(&disk, TODAY), 2);
}

#[test]
fn a_try_that_version_1_filed_at_its_start_goes_on_to_its_real_result() {
    let mut disk = Disk::default();
    opened(&disk, 3, TODAY).script("down settle").exit();
    let dailies = json!({ TODAY.0.to_string(): { "score": 0, "ticks": 0 } });
    let old = json!({ "version": 1, "games": { "hexaflare": { "dailies": dailies } } });
    disk.write("profile.json", old.to_string().as_bytes()).unwrap();
    let mut bench = opened(&disk, 3, TODAY);
    assert_eq!((bench.result(3, TODAY), streak(&disk, TODAY)), (None, 1));
    assert_eq!(Some(bench.script("a").lose().score()), bench.result(3, TODAY));
}

#[test]
fn a_slowed_player_is_asked_and_the_try_that_counts_runs_at_full_speed() {
    let disk = Disk::with(Settings::FILE, "game_speed = 50");
    opened(&disk, 3, TODAY).shows("ask", "ask-slowed").script("a").lose().exit();
    let mut bench = opened(&disk, 3, TODAY);
    assert_eq!(bench.result(3, TODAY), None);
    bench.script("down a").lose();
    let usual = opened(&Disk::default(), 3, TODAY).lose().score();
    assert_eq!((bench.result(3, TODAY), bench.points()), (Some(usual), vec![usual]));
}

#[test]
fn the_try_that_counts_offers_no_rewind() {
    let mut bench = opened(&Disk::default(), 0, TODAY);
    bench.script("wait:200 right:30 left:30 wait:200 y settle y:30");
    assert!(bench.screen() == "play" && bench.is_in_the_days_try());
    bench.script("start").shows("pause", "daily-pause");
    while bench.screen() != "results" {
        let way = if bench.screen() == "pause" { "down*2 a" } else { "wait:400 start" };
        bench.script(way);
    }
    let result = bench.result(0, TODAY);
    assert!(result.is_some() && !bench.script("settle a settle").is_in_the_days_try());
    assert_eq!(
        bench.arcade.machine.session.as_ref().unwrap().origin(),
        crate::arcade::playing::Origin::New
    );
}

#[test]
fn days_played_under_a_wrong_clock_cost_no_streak() {
    for wrong in [[Date(0), Date(1)], [later(400), later(401)], [later(-30), later(5)]] {
        let disk = Disk::default();
        for day in [later(-1), TODAY, wrong[0], wrong[1]] {
            played_on(&disk, day).exit();
        }
        assert_eq!([3, 4].map(|days| streak(&disk, later(days))), [4, 0], "{wrong:?}");
        played_on(&disk, later(3)).exit();
        assert_eq!(streak(&disk, later(3)), 5);
    }
}

#[test]
fn a_day_that_a_fast_clock_reached_early_is_open_when_it_comes() {
    let disk = Disk::default();
    played_on(&disk, later(2)).exit();
    played_on(&disk, TODAY).exit();
    on_day(&disk, Date(0)).exit();
    assert!(!opened(&disk.image(), 3, TODAY).is_in_the_days_try());
    let mut bench = opened(&disk, 3, later(2));
    assert!(bench.is_in_the_days_try());
    assert_eq!(Some(bench.script("left*2").lose().score()), bench.result(3, later(2)));
    assert!(!opened(&disk, 3, later(2)).is_in_the_days_try());
}

#[test]
fn a_try_that_is_finished_late_bridges_no_missed_day() {
    let disk = Disk::default();
    opened(&disk, 3, TODAY).script("down settle").exit();
    opened(&disk, 3, later(1)).lose().exit();
    on_day(&disk, later(1)).script("a a").lose().exit();
    opened(&disk, 3, later(3)).lose().exit();
    assert_eq!([1, 3].map(|days| streak(&disk, later(days))), [2, 1]);
}

#[test]
fn a_result_that_could_be_filed_only_in_part_is_filed_whole_after_a_restart() {
    for hidden in [Scores::FILE, "profile.json"] {
        let disk = Disk::default();
        played_on(&disk, later(-1)).exit();
        disk.platter().hides = Some(hidden);
        let score = opened(&disk, 3, TODAY).script("left*2").lose().exit().score();
        disk.platter().hides = None;
        let mut next = on_day(&disk, TODAY);
        assert_eq!(next.script("a settle").screen(), "results");
        let todays = next.entries().into_iter().filter(|it| it.day == TODAY).map(|it| it.score);
        assert_eq!((todays.collect(), next.result(3, TODAY)), (vec![score], Some(score)));
        assert_eq!((next.save_count(), &next.notices), (0, &vec![]));
    }
}

//! The profile, the level picker, and the ways of trying again.

use super::saves::DEADLY;
use super::*;
use crate::arcade::formats::{Bests, Profile};

/// The first cave's own route, from its start.
const FIRST_CAVE: &str = "settle wait:80 right:104 up:32 down:40 right:56 down:24 left:8 up:8 \
    right:16 up:16 down:24 right:40 up:64 down:40 right:112 up:40 settle";
const TWO_ROOMS: &str =
    "name: Hall\n#####\n#P@X#\n#####\n\nname: Porch\n#####\n#P@X#\n#*###\n#####\n";
/// Pause, END GAME, yes.
const END_GAME: &str = "start up a a";

impl Bench {
    pub(super) fn profile(&self) -> Profile {
        Profile::read(&self.disk.text(Profile::FILE)).unwrap_or_default()
    }

    /// Rock Fall's, on the disk: each cleared level's set, number and bests.
    fn cleared(&self) -> Vec<(String, u32, Bests)> {
        let sets = self.profile().of(GAMES[0]).sets.clone().into_iter();
        sets.flat_map(|(id, set)| set.levels.into_iter().map(move |(n, it)| (id.clone(), n, it)))
            .collect()
    }

    fn cave(&self) -> Value {
        self.report("state")["name"].clone()
    }

    fn is_ranked(&self) -> bool {
        self.arcade.machine.session.as_ref().unwrap().is_ranked()
    }
}

fn in_file(disk: &Disk, options: &str, caves: &str) -> Bench {
    Bench::at_home(disk, game("rockfall", options, 1, Some(caves)))
}

#[test]
fn a_cleared_cave_is_stored_at_once_shown_everywhere_and_can_be_watched() {
    let mut first = Bench::home();
    first.script("a a").script(FIRST_CAVE);
    let [(set, 1, bests)] = &first.cleared()[..] else { panic!("{:?}", first.cleared()) };
    assert_eq!((&**set, bests.stars, bests.score), ("basic", 3, first.score()));
    let name = storage::record_name::<Profile>(bests.run.as_ref().unwrap());
    let run = Record::read(&first.disk.text(&name)).unwrap();
    assert_eq!((run.verify(run.judge().unwrap()), run.score), (Ok(()), bests.score));

    let mut next = first.after_power_cut();
    next.shows("launcher", "launcher-progress").script("down a down*3 a");
    next.shows("browser", "picker-next").script("up").shows("browser", "picker-cleared");
    assert_eq!(next.script("x settle").screen(), "replay");
    next.script("b settle a").shows("ask", "ask-saved");
}

#[test]
fn dawdling_earns_fewer_stars_and_never_takes_one_away() {
    let disk = Disk::default();
    let stars = [3000, 200, 0, 3000].map(|ticks| {
        let mut bench = in_file(&disk, "", TWO_ROOMS);
        bench.script(&format!("settle right:8 wait:{ticks} right:8 settle"));
        bench.cleared()[0].2.stars
    });
    assert_eq!(stars, [1, 2, 3, 3]);
    assert_eq!(disk.names("runs").len(), 1, "only the best run is kept");
}

#[test]
fn a_users_caves_are_known_by_their_content() {
    let disk = Disk::default();
    let saved_on_windows = format!("\u{feff}{}", TWO_ROOMS.replace('\n', "\r\n"));
    let counts = [TWO_ROOMS, &saved_on_windows, &TWO_ROOMS.replace("P@X", "X@P")]
        .map(|caves| in_file(&disk, "", caves).script("settle right:16 left:16").cleared().len());
    assert_eq!(counts, [1, 1, 2]);
}

#[test]
fn a_kiosk_and_the_demo_player_leave_no_progress() {
    let mut kiosk = Bench::new(true, "", Opening::Launcher);
    kiosk.script("a a").script(FIRST_CAVE).script(END_GAME).script("a up a a a").exit();
    assert_eq!((kiosk.report("level"), kiosk.entries().len()), (json!(2), 1));
    let mut idle = Bench::home();
    idle.script("wait:9000").exit();
    assert_eq!([kiosk.profile(), idle.profile()], [Profile::default(), Profile::default()]);
}

#[test]
fn the_mode_the_initials_and_the_figures_are_remembered() {
    let mut first = Bench::home();
    first.script("right*3 a right*3 a").lose().script("a up a a a");
    let mut next = first.exit().after_power_cut();
    next.script("right*3 a a settle left").lose().script("a a a a");
    let scores = Scores::read(&next.disk.text(Scores::FILE)).unwrap();
    let rows: Vec<_> =
        scores.entries().map(|it| (it.table.key().to_owned(), &*it.entry.initials)).collect();
    assert_eq!(format!("{rows:?}"), r#"[("original", "BAA"), ("original", "BAA")]"#);
    assert_eq!(next.profile().of(GAMES[3]).lifetime.games, 2);
}

#[test]
fn results_offers_the_same_cave_the_picker_and_a_new_game_all_in_the_users_file() {
    for (way, cave) in [("a", "Porch"), ("right a settle a", "Porch"), ("right*2 a", "Hall")] {
        let mut bench = in_file(&Disk::default(), "", TWO_ROOMS);
        bench.script("settle right:16 settle").script(END_GAME);
        bench.shows("results", "results-levels").script(way).script("settle");
        assert_eq!((bench.screen(), bench.cave()), ("play", json!(cave)), "{way}");
    }
}

#[test]
fn the_last_death_can_be_rewound_as_practice() {
    let mut bench = in_file(&Disk::default(), "lives=1", DEADLY);
    bench.script("settle down:8 wait:600").shows("results", "results-rewind");
    bench.script("right a wait:2");
    assert_eq!((bench.screen(), bench.report("over")), ("play", json!(false)));
    assert_eq!(bench.after_power_cut().script("a").report("state")["lives"], 1);
}

#[test]
fn a_stray_y_asks_and_a_double_tap_does_not_answer() {
    let mut bench = Bench::playing(false, "", "rockfall", "");
    bench.script(A_DIAMOND).is_hasty = true;
    bench.script("y a").shows("ask", "ask-rewind").is_hasty = false;
    assert!(bench.script("a").is_ranked() && bench.screen() == "play");
    assert!(!bench.script("y settle down a").is_ranked());
    assert_eq!(bench.script("wait:200 y").screen(), "play", "it asks only while it matters");
}

#[test]
fn each_classic_level_has_its_own_table_and_its_own_stars() {
    let mut bench = Bench::home();
    bench.script("a right*2 down*3 a right").shows("browser", "picker-classic").script("a settle");
    let session = bench.arcade.machine.session.as_ref().unwrap();
    assert!(session.is_ranked() && session.launch.levels.as_ref().unwrap().id() == "classic-2");
    let table = |options| {
        let bench = Bench::playing(false, "", "rockfall", options);
        bench.arcade.machine.session.as_ref().unwrap().table()
    };
    assert!(session.table() == table("rules=classic level=2"));
    assert!(session.table() != table("rules=classic"));
}

#[test]
fn a_first_cave_of_ones_own_is_marked_unranked_and_stays_out_of_other_files() {
    let mut bench = Bench::home();
    bench
        .script("a right up a a down right*4 b b down right left")
        .shows("title", "title-unranked");
    let bytes = TWO_ROOMS.as_bytes().into();
    bench.arcade.receive(StoreEvent::Levels { name: "rooms.txt".to_owned(), bytes });
    assert_eq!(bench.script("wait:2 settle").screen(), "browser");
    assert_eq!(bench.script("a settle").cave(), "Hall");
}

#[test]
fn each_mode_set_and_daily_keeps_its_own_saved_game() {
    let disk = Disk::default();
    let home = || Bench::at_home(&disk, Opening::Launcher);
    home().script("a a").script(A_DIAMOND).exit();
    home().script("down a right a settle right:8").exit();
    in_file(&disk, "", TWO_ROOMS).script("settle right:8").exit();
    let mut bench = home();
    bench.script("down right a").shows("saves", "saves").script("up a");
    assert_eq!((bench.screen(), bench.cave()), ("pause", json!("First Dig")));
    assert_eq!(bench.arcade.machine.data.saves(GAMES[0]).count(), 3);

    Bench::at_home(&disk, game("hexaflare", "", 1, None)).script("settle down").exit();
    home().script("down a down*2 a a settle down").exit();
    assert_eq!(home().arcade.machine.data.saves(GAMES[3]).count(), 2);
}

#[test]
fn starting_over_a_saved_game_asks_first_and_the_easy_answer_keeps_it() {
    let mut bench = Bench::home();
    let score = bench.script("a a").script(A_DIAMOND).score();
    assert_eq!(bench.script("start up*2 a down a a").screen(), "ask");
    assert_eq!((bench.script("settle a").score(), bench.screen()), (score, "pause"));
}

#[test]
fn a_coin_continues_a_lost_game_and_only_the_score_until_then_is_ranked() {
    for (place, clumsy) in
        [(1, "right a settle right a settle down a settle"), (3, "settle down settle")]
    {
        let mut bench =
            Bench::new(true, "coins_per_credit = 1\ngames.hexaflare = 'arcade'", Opening::Launcher);
        bench.script(&format!("coin right*{place} a a"));
        let mut scores = Vec::new();
        for next in ["coin settle a", "settle b"] {
            for _ in 0..999 {
                if bench.script(clumsy).report("over") == true {
                    break;
                }
            }
            scores.push(bench.score());
            assert_eq!(bench.script("settle").screen(), "continue");
            if scores.len() == 1 {
                bench.script("wait:99").shows("continue", &format!("continue-{place}"));
            }
            bench.script(next);
        }
        assert!(0 < scores[0] && scores[0] < scores[1], "{scores:?}");
        assert_eq!((bench.screen(), bench.points()), ("results", vec![scores[0]]));
        bench.record_of(&bench.entries()[0]);
        assert_eq!(bench.report("credits"), 0);
    }
}

#[test]
fn a_continue_in_rock_fall_starts_the_same_cave_with_all_its_lives() {
    let mut bench = Bench::new(true, "", game("rockfall", "lives=1", 1, Some(DEADLY)));
    assert_eq!(bench.script("settle down:8 wait:600").screen(), "continue");
    bench.script("start a settle");
    assert_eq!((bench.screen(), &bench.report("state")["lives"]), ("play", &json!(1)));
}

#[test]
fn a_continue_in_color_sorting_gives_more_than_enough_pours() {
    let mut bench = Bench::playing(true, "", "colorsort", "mode=journey");
    for _ in 0..999 {
        if bench.script("settle b settle right a right a").report("over") == true {
            break;
        }
    }
    assert_eq!(bench.script("settle").screen(), "continue");
    let state = bench.script("start a settle").report("state");
    assert!(bench.screen() == "play" && state["purse"].as_u64() > state["par"].as_u64());
}

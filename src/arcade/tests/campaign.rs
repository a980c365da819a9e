//! Rock Fall's campaign in the arcade: shared stars, the place, the view, and its stand-in.

use super::*;
use crate::arcade::formats::Profile;
use crate::console::Options;

/// This script clears the first cave.
const FIRST_CAVE: &str = "settle a settle wait:80 right:104 up:32 down:40 right:56 down:24 left:8 up:8 \
    right:16 up:16 down:24 right:40 up:64 down:40 right:112 up:48 settle";
const RESTART: &str = "settle a settle wait:20 start settle down*3 a wait:60";
const END_GAME: &str = "start settle up a a settle";

impl Bench {
    fn cleared_caves(&self) -> Vec<(String, u32)> {
        let profile = Profile::read(&self.disk.text(Profile::FILE)).unwrap();
        let sets = profile.of(GAMES[0]).sets.iter();
        sets.flat_map(|(id, set)| set.levels.keys().map(|&number| (id.clone(), number))).collect()
    }

    fn options(&self) -> &Options {
        &self.arcade.machine.session.as_ref().unwrap().launch.setup.options
    }
}

fn play(disk: &Disk, options: &str) -> Bench {
    Bench::at_home(disk, game("rockfall", options, 1, None))
}

#[test]
fn a_cave_has_one_set_of_stars_whichever_mode_it_is_cleared_in() {
    for (first, second) in [("campaign", "basic"), ("basic", "campaign")] {
        let disk = Disk::default();
        let mut bench = play(&disk, &format!("rules={first}"));
        assert_eq!(bench.script(FIRST_CAVE).exit().report("level"), 2);
        assert_eq!(play(&disk, "rules=campaign").report("level"), 2);
        let mut bench = play(&disk, &format!("rules={second} cave=1"));
        assert_eq!(bench.script(FIRST_CAVE).cleared_caves(), [("basic".to_owned(), 1)]);
    }
}

#[test]
fn the_campaign_shows_the_stars_that_were_earned_before_it_existed() {
    let set = |levels: &[u32]| {
        let bests = |number: &u32| (number.to_string(), json!({ "stars": 2, "score": 90 }));
        json!({ "name": "", "levels": serde_json::Map::from_iter(levels.iter().map(bests)) })
    };
    let sets = json!({ "basic": set(&Vec::from_iter(1..=10)), "classic": set(&[1, 2, 4]), "classic-2": set(&[3]) });
    let profile = json!({ "version": 2, "games": { "rockfall": { "sets": sets } } });
    let mut bench =
        Bench::at_home(&Disk::with(Profile::FILE, &profile.to_string()), Opening::Launcher);
    bench.script("settle a settle down*3 a").shows("browser", "picker-campaign");
    assert_eq!(bench.script("b settle up*3 a settle").report("level"), 13);
}

#[test]
fn a_new_game_goes_on_past_a_skipped_cave() {
    let disk = Disk::default();
    let mut bench = play(&disk, "rules=campaign");
    for _ in 0..3 {
        bench.script(RESTART);
    }
    bench.script("start").shows("pause", "pause-campaign").script("down*4 a settle");
    assert_eq!(bench.script(END_GAME).exit().save_count(), 0);
    let mut later = Bench::at_home(&disk, Opening::Launcher);
    assert_eq!(later.script("settle a settle a settle").report("level"), 2);
    assert_eq!((later.options().mode().id, later.cleared_caves()), ("campaign", vec![]));
}

#[test]
fn a_rewind_asks_nothing_where_no_high_score_is_at_stake() {
    let mut bench = play(&Disk::default(), "rules=campaign");
    assert_eq!(bench.script(A_DIAMOND).script("y").screen(), "play");
    assert_eq!(bench.score(), 0);
}

#[test]
fn the_view_is_remembered_for_every_mode_unless_a_game_names_its_own() {
    let disk = Disk::default();
    play(&disk, "rules=campaign").script("settle a start settle down a settle").exit();
    for (options, view) in
        [("rules=deep", "whole"), ("weekday=1", "whole"), ("view=close", "close")]
    {
        assert_eq!(play(&disk, options).options().word("view"), view, "{options}");
    }
}

#[test]
fn a_cabinet_and_two_players_play_the_climb_with_three_lives_and_ranked() {
    let mut cabinet = Bench::new(true, "coins_per_credit = 1", Opening::Launcher);
    cabinet.script("coin settle a settle a settle");
    for bench in [
        cabinet.after_power_cut().script("settle a settle"),
        &mut play(&Disk::default(), "rules=campaign 2up"),
    ] {
        assert_eq!(
            (bench.options().mode().id, &bench.report("state")["lives"]),
            ("arcade", &json!(3))
        );
        assert_eq!(bench.options().on_credit, bench.arcade.cabinet.is_some());
        assert!(bench.arcade.machine.session.as_ref().unwrap().is_ranked());
    }
}

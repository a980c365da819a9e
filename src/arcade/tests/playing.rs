//! A game from its start to its score.

use super::*;
use crate::console::Rect;

#[test]
fn a_press_is_seen_and_heard_in_the_very_next_frame() {
    for game in GAMES.iter().map(|game| game.id) {
        let [untouched, pressed] = [false, true].map(|press| {
            let mut bench = Bench::playing(false, "", game, "");
            bench.script("settle wait:7");
            press.then(|| bench.send(InputEvent::Press(Action::Right)));
            bench.arcade.tick();
            (bench.frame(), bench.arcade.cues().count())
        });
        assert!(!pressed.0.same_picture(&untouched.0) && pressed.1 > untouched.1, "{game}");
    }
}

#[test]
fn a_score_is_stored_as_the_game_ends_and_initials_amend_it() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    while bench.arcade.report()["over"] == false {
        bench.script("settle down");
    }
    let initials =
        |bench: &Bench| bench.entries().into_iter().map(|entry| entry.initials).collect::<Vec<_>>();
    assert_eq!((bench.screen(), initials(&bench)), ("play", vec!["---".to_owned()]));
    bench
        .shows("results", "results")
        .script("a up a down")
        .shows("initials", "initials")
        .script("a right*2 a");
    assert_eq!(initials(bench.shows("scores", "scores")), ["B C"]);
    bench.script("down a wait:60").shows("replay", "replay").script("a wait:900");
    assert_eq!(bench.screen(), "replay");
    assert_eq!(bench.script("a right wait:100").screen(), "scores");
}

#[test]
fn the_results_keep_their_figures_while_the_next_game_wipes_them_away() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    assert_eq!(bench.lose().script("settle").screen(), "results");
    let results = bench.frame();
    bench.send(InputEvent::Press(Action::X));
    bench.arcade.tick();
    assert_eq!((bench.screen(), bench.score()), ("play", 0));
    let (wiped, mut rest) = (bench.frame(), Rect::new(60, 0, 260, 240).points());
    assert!(rest.all(|at| wiped.get(at.x, at.y) == results.get(at.x, at.y)));
}

#[test]
fn house_rules_and_a_slowed_game_are_not_ranked() {
    let ranked = |settings, option| {
        Bench::playing(false, settings, "hexaflare", option).lose().entries().len()
    };
    assert_eq!(
        [ranked("", "mode=giant"), ranked("", "level=2"), ranked("game_speed = 50", "")],
        [1, 0, 0]
    );
}

#[test]
fn half_speed_halves_the_ticks_and_loses_no_tap() {
    let mut bench = Bench::playing(false, "game_speed = 50", "rockfall", "");
    let state = bench.script("right wait:1 right wait:155").arcade.report()["state"].clone();
    assert_eq!((&state["steps"], &state["column"]), (&json!(10), &json!(5)));
}

#[test]
fn every_way_of_ending_banks_the_score_with_a_record_that_checks() {
    let paid = "coins_per_credit = 1\nminutes_per_credit = 1\nidle_seconds = 600";
    let ways = [
        (false, "", "start up a a", "results"),
        (true, "", "start wait:3700", "attract"),
        (true, paid, "wait:4600", "results"),
        (false, "", "start up*2 a down a a settle down a", "play"),
    ];
    for (kiosk, settings, way, screen) in ways {
        let mut bench = Bench::new(kiosk, settings, Opening::Launcher);
        let score = bench.script("coin a settle right a").script(A_DIAMOND).score();
        assert_eq!((bench.script(way).screen(), bench.points()), (screen, vec![score]), "{way}");
        assert!(!bench.record_of(&bench.entries()[0]).over);
    }
}

#[test]
fn end_game_goes_on_to_initials_even_if_the_disk_is_slow() {
    let mut bench = Bench::playing(false, "", "rockfall", "");
    bench.script(A_DIAMOND).stalled = true;
    assert_eq!(bench.script("start up a a a wait:99").screen(), "results");
    bench.stalled = false;
    assert_eq!(bench.script("wait:2").screen(), "initials");
}

#[test]
fn a_rewind_or_a_slower_speed_keeps_the_score_before_it_to_be_signed_another_day() {
    for help in ["y settle down a", "start up*3 a up*2 left b b wait:1 down a"] {
        let mut bench = Bench::playing(false, "", "rockfall", "");
        let score = bench.script(A_DIAMOND).score();
        assert_eq!(bench.script(help).script("wait:200").points(), [score]);
        bench.record_of(&bench.entries()[0]);
        let mut later = bench.exit().after_power_cut();
        later.script("a up a a");
        if help.starts_with('y') {
            later.shows("results", "results-rewound");
        }
        let entries = later.script("a up a a a").entries();
        assert_eq!((entries.len(), &*entries[0].initials, entries[0].score), (1, "BAA", score));
    }
}

#[test]
fn auto_is_not_one_life() {
    let start = |script: &str| {
        let mut bench = Bench::home();
        bench.script("a right*2 up a a up*3").script(script).script("b b down a");
        let ranked = bench.arcade.machine.session.as_ref().unwrap().is_ranked();
        (bench.report("state")["lives"].clone(), ranked)
    };
    assert_eq!([start(""), start("right")], [(json!(3), true), (json!(1), false)]);
}

#[test]
fn nothing_moves_in_a_pause_and_a_new_game_has_no_leftovers() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    let log = |bench: &Bench| bench.arcade.machine.session.as_ref().unwrap().run.log();
    let at_pause = log(bench.script("settle up down start"));
    assert_eq!(log(bench.script("left:40 x y wait:900")), at_pause);
    let state = bench.script("up a a a a a a a a").arcade.report()["state"].clone();
    assert_eq!(
        json!([state["cells"], state["drops"], state["held"], state["pulses"]]),
        json!([0, 0, null, 1])
    );
}

#[test]
fn a_game_that_was_left_is_offered_with_its_undo_history() {
    let mut bench = Bench::playing(false, "", "colorsort", "");
    let dealt = bench.script("settle").arcade.report()["state"]["puzzle"].clone();
    bench.script("a left a start up*2 a").shows("launcher", "continue").script("a");
    assert_eq!((bench.screen(), &bench.arcade.report()["state"]["moves"]), ("pause", &json!(1)));
    assert_eq!(bench.script("a b").arcade.report()["state"]["puzzle"], dealt);
}

#[test]
fn every_game_has_a_finale_which_a_win_leads_to_and_a_press_ends() {
    for game in GAMES {
        let mut frame = Frame::default();
        (game.finale)(&mut frame, &View { tick: 260, ..View::default() });
        assert_snapshot(&frame, &format!("arcade/finale-{}", game.id));
    }
    let mut bench = Bench::new(false, "", game("rockfall", "", 1, Some("#####\n#P@X#\n#####")));
    bench.script("settle right:30 wait:400");
    assert_snapshot(&bench.frame(), "arcade/finale");
    assert_eq!([bench.screen(), bench.script("a").screen()], ["play", "results"]);
}

#[test]
fn the_title_play_and_a_pause_each_have_their_music() {
    let heard = |bench: &mut Bench| bench.arcade.heard.unwrap().0.unwrap();
    for (place, game) in GAMES.iter().enumerate() {
        let (mut bench, music) = (Bench::home(), game.music);
        bench.script(&"right ".repeat(place));
        assert!(heard(bench.script("a settle")).tune == &music.title);
        let playing = heard(bench.script("a settle"));
        assert!(playing.tune == &music.play && playing.pace > 0);
        assert!(heard(bench.script("start")) == playing.waiting());
    }
}

#[test]
fn a_finger_types_initials_on_keys() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    bench.lose().script("a settle").arcade.point_with_finger();
    bench
        .script("point:197,190 a point:17,190 a point:62,210 a")
        .shows("initials", "initials-keys");
    assert_eq!(bench.script("point:140,232 a").entries()[0].initials, "MAX");
}

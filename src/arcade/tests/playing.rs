//! A game from its start to its score.

use super::*;

#[test]
fn a_press_is_seen_and_heard_in_the_very_next_frame() {
    for game in GAMES.iter().map(|game| game.id) {
        let [untouched, pressed] = [false, true].map(|press| {
            let mut cabinet = Cabinet::playing(false, "", game, "");
            cabinet.script("settle wait:7");
            press.then(|| cabinet.send(Event::Press(Action::Right)));
            cabinet.arcade.tick();
            (cabinet.frame(), cabinet.arcade.cues().count())
        });
        assert!(!pressed.0.same_picture(&untouched.0) && pressed.1 > untouched.1, "{game}");
    }
}

#[test]
fn a_score_is_stored_as_the_game_ends_and_initials_amend_it() {
    let mut cabinet = Cabinet::playing(false, "", "hexaflare", "");
    while cabinet.arcade.report()["over"] == false {
        cabinet.script("settle down");
    }
    let initials = |cabinet: &Cabinet| {
        cabinet.entries().into_iter().map(|entry| entry.initials).collect::<Vec<_>>()
    };
    assert_eq!((cabinet.screen(), initials(&cabinet)), ("play", vec!["---".to_owned()]));
    cabinet
        .shows("results", "results")
        .script("a up a down")
        .shows("initials", "initials")
        .script("a right*2 a");
    assert_eq!(initials(cabinet.shows("scores", "scores")), ["B C"]);
    cabinet.script("down a wait:60").shows("replay", "replay").script("a wait:900");
    assert_eq!(cabinet.screen(), "replay");
    assert_eq!(cabinet.script("a right wait:100").screen(), "scores");
}

#[test]
fn house_rules_and_a_slowed_game_are_not_ranked() {
    let ranked = |settings, option| {
        Cabinet::playing(false, settings, "hexaflare", option).lose().entries().len()
    };
    assert_eq!(
        [ranked("", "mode=giant"), ranked("", "level=2"), ranked("game_speed = 50", "")],
        [1, 0, 0]
    );
}

#[test]
fn half_speed_halves_the_ticks_and_loses_no_tap() {
    let mut cabinet = Cabinet::playing(false, "game_speed = 50", "rockfall", "");
    let state = cabinet.script("right wait:1 right wait:155").arcade.report()["state"].clone();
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
        let mut cabinet = Cabinet::new(kiosk, settings, Opening::Launcher);
        let score = cabinet.script("coin a a").script(A_DIAMOND).score();
        assert_eq!(
            (cabinet.script(way).screen(), cabinet.points()),
            (screen, vec![score]),
            "{way}"
        );
        assert!(!cabinet.record_of(&cabinet.entries()[0]).over);
    }
}

#[test]
fn end_game_goes_on_to_initials_even_if_the_disk_is_slow() {
    let mut cabinet = Cabinet::playing(false, "", "rockfall", "");
    cabinet.script(A_DIAMOND).stalled = true;
    assert_eq!(cabinet.script("start up a a a wait:99").screen(), "results");
    cabinet.stalled = false;
    assert_eq!(cabinet.script("wait:2").screen(), "initials");
}

#[test]
fn a_rewind_or_a_slower_speed_keeps_the_score_before_it_to_be_signed_another_day() {
    for help in ["y settle down a", "start up*3 a up*2 left b b"] {
        let mut cabinet = Cabinet::playing(false, "", "rockfall", "");
        let score = cabinet.script(A_DIAMOND).score();
        assert_eq!(cabinet.script(help).script("wait:200").points(), [score]);
        cabinet.record_of(&cabinet.entries()[0]);
        let mut later = cabinet.exit().after_power_cut();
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
        let mut cabinet = Cabinet::home();
        cabinet.script("a right up a a up*2").script(script).script("b b down a");
        let ranked = cabinet.arcade.machine.session.as_ref().unwrap().is_ranked();
        (cabinet.report("state")["lives"].clone(), ranked)
    };
    assert_eq!([start(""), start("right")], [(json!(3), true), (json!(1), false)]);
}

#[test]
fn nothing_moves_in_a_pause_and_a_new_game_has_no_leftovers() {
    let mut cabinet = Cabinet::playing(false, "", "hexaflare", "");
    let log = |cabinet: &Cabinet| cabinet.arcade.machine.session.as_ref().unwrap().run.log();
    let at_pause = log(cabinet.script("settle up down start"));
    assert_eq!(log(cabinet.script("left:40 x y wait:900")), at_pause);
    let state = cabinet.script("up a a a a a a a a").arcade.report()["state"].clone();
    assert_eq!(
        json!([state["cells"], state["drops"], state["held"], state["pulses"]]),
        json!([0, 0, null, 1])
    );
}

#[test]
fn a_game_that_was_left_is_offered_with_its_undo_history() {
    let mut cabinet = Cabinet::playing(false, "", "colorsort", "");
    let dealt = cabinet.script("settle").arcade.report()["state"]["puzzle"].clone();
    cabinet.script("a left a start up*2 a").shows("launcher", "continue").script("a");
    assert_eq!(
        (cabinet.screen(), &cabinet.arcade.report()["state"]["moves"]),
        ("pause", &json!(1))
    );
    assert_eq!(cabinet.script("a b").arcade.report()["state"]["puzzle"], dealt);
}

#[test]
fn every_game_has_a_finale_which_a_win_leads_to_and_a_press_ends() {
    for game in GAMES {
        let mut frame = Frame::default();
        (game.finale)(&mut frame, &View { tick: 260, ..View::default() });
        assert_snapshot(&frame, &format!("arcade/finale-{}", game.id));
    }
    let mut cabinet = Cabinet::new(false, "", game("rockfall", "", 1, Some("#####\n#P@X#\n#####")));
    cabinet.script("settle right:30 wait:400");
    assert_snapshot(&cabinet.frame(), "arcade/finale");
    assert_eq!([cabinet.screen(), cabinet.script("a").screen()], ["play", "results"]);
}

#[test]
fn the_title_play_and_a_pause_each_have_their_music() {
    let heard = |cabinet: &mut Cabinet| cabinet.arcade.heard.unwrap().0.unwrap();
    for (place, game) in GAMES.iter().enumerate() {
        let (mut cabinet, music) = (Cabinet::home(), game.music);
        cabinet.script(&"right ".repeat(place));
        assert!(heard(cabinet.script("a settle")).tune == &music.title);
        let playing = heard(cabinet.script("a settle"));
        assert!(playing.tune == &music.play && playing.pace > 0);
        assert!(heard(cabinet.script("start")) == playing.waiting());
    }
}

#[test]
fn a_finger_types_initials_on_keys() {
    let mut cabinet = Cabinet::playing(false, "", "hexaflare", "");
    cabinet.lose().script("a settle").arcade.point_with(Pointing::Finger);
    cabinet
        .script("point:197,190 a point:17,190 a point:62,210 a")
        .shows("initials", "initials-keys");
    assert_eq!(cabinet.script("point:140,232 a").entries()[0].initials, "MAX");
}

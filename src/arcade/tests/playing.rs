//! A game from its start to its score.

use super::*;

#[test]
fn a_press_is_seen_and_heard_in_the_very_next_frame() {
    for game in GAMES.iter().map(|game| game.info.id) {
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
        cabinet.scores.entries().map(|(.., entry)| entry.initials.clone()).collect::<Vec<_>>()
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
        Cabinet::playing(false, settings, "hexaflare", option).lose().scores.entries().count()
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
fn the_daily_challenge_is_the_same_everywhere_and_kept_apart() {
    let play = |entropy| {
        let mut cabinet = Cabinet::home();
        cabinet.arcade.machine.entropy = entropy;
        cabinet.script("right*3 a down a").lose();
        (
            cabinet.records[0].to_string(),
            cabinet.scores.entries().map(|entry| entry.1.to_owned()).collect::<Vec<_>>(),
        )
    };
    assert_eq!(play(1), play(2));
    assert_eq!(play(1).1, ["daily"]);
}

#[test]
fn nothing_moves_in_a_pause_and_a_new_game_has_no_leftovers() {
    let mut cabinet = Cabinet::playing(false, "", "hexaflare", "");
    let at_pause = cabinet
        .script("settle up down start")
        .arcade
        .machine
        .session
        .as_ref()
        .unwrap()
        .record()
        .to_string();
    cabinet.script("left:40 x y wait:900");
    assert_eq!(cabinet.arcade.machine.session.as_ref().unwrap().record().to_string(), at_pause);
    let state = cabinet.script("up a a a").arcade.report()["state"].clone();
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

//! Double taps, stray scrolling, and the questions that come before a game becomes practice.

use std::collections::{BTreeSet, VecDeque};

use super::*;

/// Tries each button on each row of each screen within `depth` screens of `start`. Whenever a press
/// brings up something new, pressing it twice must come to the same. Returns the screens seen.
fn double_every_press(start: impl Fn() -> Bench, depth: u32) -> BTreeSet<&'static str> {
    const TICKS: u32 = 40;
    let rows = (0..13).map(|row| (format!("down*{row}"), "a"));
    let sideways = (1..4).map(|place| (format!("down right*{place}"), "a"));
    let others = ["start", "b", "escape", "x", "y"].map(|button| (String::new(), button));
    let tries: Vec<_> = rows.chain(sideways).chain(others).collect();
    let (mut paths, mut steps) = (VecDeque::from([(String::new(), false, 1)]), BTreeSet::new());
    while let Some((path, is_on_a_page, length)) = paths.pop_front() {
        for (moves, button) in &tries {
            let pressed_once = || {
                let mut bench = start();
                bench.script(&path).look();
                // Else a press of the editor's SOLVE would be waited out.
                bench.stalled = bench.screen() == "editor";
                let before = bench.script(moves).screen();
                bench.script(button).is_hasty = true;
                (bench, before)
            };
            let (mut single, before) = pressed_once();
            let after = single.screen();
            if !single.arcade.router.is_guarded() {
                continue;
            }
            single.script(&format!("wait:{TICKS}"));
            for gap in [0, 20] {
                let (mut double, _) = pressed_once();
                double.script(&format!("wait:{gap} {button} wait:{}", TICKS - gap - 2));
                let outcome = |it: &Bench| {
                    let settings = it.arcade.settings().clone();
                    (it.arcade.report(), settings, it.points(), it.save_count(), it.has_quit())
                };
                let way = format!("{path} {moves} {button}");
                assert_eq!(outcome(&double), outcome(&single), "{way}");
                assert!(double.frame().same_picture(&single.frame()), "{way}");
            }
            let is_a_page = before == after;
            let step = (before, after, is_a_page.then_some(*button));
            let is_new = steps.insert(step);
            if is_new && length < depth && !(is_a_page && is_on_a_page) {
                paths.push_back((
                    format!("{path} {moves} {button} wait:30"),
                    is_a_page,
                    length + 1,
                ));
            }
        }
    }
    steps.into_iter().map(|(_, after, _)| after).collect()
}

#[track_caller]
fn assert_covers(seen: &BTreeSet<&str>, screens: &str) {
    let missed: Vec<_> = screens.split(' ').filter(|name| !seen.contains(name)).collect();
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_doubled_press_acts_once_on_every_way_from_the_launcher() {
    let seen = double_every_press(Bench::home, 8);
    assert_covers(&seen, "title lobby daily browser help more options scores medals files editor");
    assert_covers(&seen, "play pause legend results settings controls bind today faces name");
}

#[test]
fn a_doubled_press_acts_once_on_every_way_from_a_ranked_game() {
    let start = || {
        let mut bench = Bench::playing(false, "", "rockfall", "");
        bench.script(A_DIAMOND);
        bench
    };
    assert_covers(&double_every_press(start, 4), "ask pause results initials");
}

#[test]
fn a_doubled_press_acts_once_on_every_way_through_a_cabinet() {
    let start = || {
        let mut bench = Bench::new(true, "coins_per_credit = 1", Opening::Launcher);
        bench.script("coin*4 service");
        bench
    };
    let seen = double_every_press(start, 4);
    assert_covers(&seen, "offers prices sound bookkeeping reset power clear-credits title play");
    assert_covers(&seen, "screen event event-games name stick erase scores");
}

#[test]
fn a_double_tap_skips_no_results_accepts_no_initials_and_ends_no_game() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    bench.script("settle down settle start up").is_hasty = true;
    assert_eq!(bench.script("a wait:9 a settle").screen(), "pause");
    assert_eq!(bench.script("a wait:9 a settle").screen(), "results");
    assert_eq!(bench.script("a wait:9 a settle a settle a wait:9 a settle").screen(), "initials");
    assert!(bench.entries()[0].needs_initials());
    assert_eq!(bench.script("a wait:9 a settle").screen(), "scores");
}

#[test]
fn a_run_of_clicks_acts_once_but_a_click_elsewhere_need_not_wait() {
    let mut bench = Bench::home();
    bench.is_hasty = true;
    assert_eq!(bench.script("point:160,130 a point:162,131 a*30").screen(), "title");
    assert_eq!(bench.script("point:160,182 a").screen(), "help");
}

#[test]
fn the_wheel_moves_through_a_menu_and_never_plays() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    let scroll = |bench: &mut Bench| {
        bench.script("settle").send(InputEvent::Wheel(1));
        bench.script("wait:30");
    };
    (0..3).for_each(|_| scroll(&mut bench));
    assert_eq!(bench.report("state")["drops"], 0);
    scroll(bench.script("start up*4"));
    assert_eq!(bench.script("a").screen(), "settings");
}

fn is_ranked(bench: &Bench) -> bool {
    bench.arcade.machine.session.as_ref().unwrap().is_ranked()
}

#[test]
fn a_rewind_asks_first_by_button_by_shortcut_and_from_the_pause_menu() {
    let rewind_row = |bench: &Bench| {
        let commands = bench.arcade.machine.session.as_ref().unwrap().run.commands();
        1 + commands.iter().position(|item| item.unranking_shortcut.is_some()).unwrap()
    };
    for way in ["y", "undo", "start down*ROW a"] {
        let mut bench = Bench::playing(false, "", "rockfall", "");
        let way = way.replace("ROW", &rewind_row(bench.script(A_DIAMOND)).to_string());
        assert_eq!(bench.script(&way).screen(), "ask", "{way}");
        assert!(bench.script("a").screen() == "play" && is_ranked(&bench), "{way}");
        assert!(bench.script(&way).script("down a").screen() == "play" && !is_ranked(&bench));
    }
}

#[test]
fn slowing_a_ranked_game_asks_first_and_so_does_continuing_one_when_slowed() {
    const SLOW_DOWN: &str = "start up*3 a down*7 left b b wait:1";
    let ticks_in_a_second = |bench: &mut Bench| {
        let ticks = |it: &Bench| it.arcade.machine.session.as_ref().unwrap().ticks();
        let before = ticks(bench);
        ticks(bench.script("wait:60")) - before
    };
    let mut bench = Bench::playing(false, "", "rockfall", "");
    bench.script(A_DIAMOND).script(SLOW_DOWN).shows("ask", "ask-speed").script("a");
    assert_eq!((ticks_in_a_second(&mut bench), is_ranked(&bench)), (60, true));

    let mut later = bench.sync().after_power_cut();
    assert_eq!(later.script("a settle a wait:1").screen(), "ask");
    later.script("down a");
    assert_eq!((ticks_in_a_second(&mut later), is_ranked(&later)), (54, false));
    assert_eq!(later.points(), [10]);
}

#[test]
fn one_press_plays_again_after_any_game_in_any_mode() {
    for info in GAMES {
        for mode in info.modes {
            let options = format!("{}={}", info.mode_key, mode.id);
            let mut bench = Bench::playing(false, "", info.id, &options);
            bench.script("settle").arcade.machine.end_game();
            bench.arcade.go(Go::To(Route::Results));
            assert_eq!(bench.script("x").screen(), "play", "{options}");
            let session = bench.arcade.machine.live_session().unwrap();
            assert_eq!(session.launch.setup.options.mode(), mode);
        }
    }
}

#[test]
fn playing_again_from_the_banner_keeps_the_score_under_the_last_initials() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    bench.lose().script("a type:KIM enter a x");
    while bench.report("over") == false {
        bench.script("down wait:20");
    }
    while bench.arcade.machine.session.as_ref().unwrap().run.busy() {
        bench.step();
    }
    bench.script("wait:70");
    assert_snapshot(&bench.frame(), "arcade/game-over");
    assert_eq!((bench.script("x").screen(), bench.report("over")), ("play", json!(false)));
    let initials: Vec<_> = bench.entries().into_iter().map(|entry| entry.initials).collect();
    assert_eq!(initials, ["KIM"; 2]);
}

#[test]
fn a_doubled_press_acts_once_on_every_way_through_the_profiles() {
    let disk = super::household::home_of(&["Ann", "Ben"]);
    let start = || {
        let mut bench = Bench::at_home(&disk.image(), Opening::Launcher);
        bench.script("down a down");
        bench
    };
    assert_covers(&double_every_press(start, 3), "profile name ask faces launcher");
}

//! The screens, and the ways between them.

use super::*;
use crate::arcade::formats::Account;
use crate::console::Options;

#[test]
fn every_game_has_a_card_a_title_and_help_and_starts_in_two_presses() {
    for (place, info) in GAMES.iter().copied().enumerate() {
        let (mut bench, id) = (Bench::home(), info.id);
        bench
            .script(&format!("right*{place} wait:30"))
            .shows("launcher", &format!("launcher-{id}"));
        bench.script("a").shows("title", &format!("title-{id}")).script("up*2 a");
        for page in 1..=info.help.len() {
            bench.script("wait:75").shows("help", &format!("help-{id}-{page}")).script("a");
        }
        bench.script("down*2 start");
        assert_eq!((bench.screen(), &bench.arcade.report()["game"]), ("play", &json!(id)));
    }
}

#[test]
fn the_menus() {
    Bench::home()
        .script("a up")
        .shows("title", "title-more")
        .script("a")
        .shows("more", "more")
        .script("a right")
        .shows("options", "options");
    Bench::home()
        .script("down right a")
        .shows("settings", "settings")
        .script("up a")
        .shows("controls", "controls");
    Bench::playing(false, "", "colorsort", "").script("settle start").shows("pause", "pause");
    let mut bench = Bench::new(true, "coins_per_credit = 2", Opening::Launcher);
    bench
        .script("coin*3 service")
        .shows("operator", "operator")
        .script("down a")
        .shows("offers", "offers");
    bench
        .script("b down*5 a settle x left")
        .shows("input-test", "input-test")
        .script("b:61 up*2 a")
        .shows("screen", "screen")
        .script("up a")
        .shows("test-pattern", "test-pattern");
    let price = bench.arcade.machine.price();
    for (plays, game) in [(12, "rockfall"), (5, "bananas"), (20, "hexaflare"), (2, "pinstrike")] {
        bench.script(&format!("coin*{plays} coin2*{plays}"));
        let data = &mut bench.arcade.machine.data;
        let account = Account::of(&Options::defaults(games::find(game).unwrap()));
        (0..plays).for_each(|_| data.book(Booking::Play(account, price)));
        data.book(Booking::Seconds(account, 400 * plays));
        data.book(Booking::NewPeriod);
    }
    bench.script("coin credit b b down*4 a right").shows("bookkeeping", "bookkeeping");
}

#[test]
fn left_and_right_pick_the_mode_on_the_title_but_not_in_a_kiosk() {
    let mut home = Bench::home();
    home.script("left a right*2").shows("title", "mode").script("point:115,113 a point:160,130 a");
    let mut kiosk = Bench::new(true, "", Opening::Launcher);
    kiosk.script("left a right*2 a");
    for (bench, difficulty) in [(home, "easy:"), (kiosk, "easiest:")] {
        let puzzle = bench.arcade.report()["state"]["puzzle"].to_string();
        assert!(puzzle[1..].starts_with(difficulty), "{puzzle}");
    }
}

#[test]
fn a_direction_that_is_still_held_does_not_run_on_in_the_next_screen() {
    let mut bench = Bench::home();
    bench.send(InputEvent::Press(Action::Left));
    bench.script("wait:1 a wait:26 a");
    assert!(bench.arcade.report()["state"]["puzzle"].as_str().unwrap().starts_with("easiest:"));
}

#[test]
fn a_click_on_a_prompt_never_acts_on_what_the_pointer_passed_over() {
    let mut bench = Bench::playing(false, "", "bananas", "");
    let state = bench.script("point:100,150 point:105,232 a").arcade.report()["state"].clone();
    assert_eq!(state["flipped"], 0);
    bench.script("point:90,8 a point:160,167 point:140,232 a a");
    assert_eq!(bench.screen(), "pause");
}

#[test]
fn the_pointer_alone_starts_pauses_and_leaves_a_game() {
    let mut bench = Bench::home();
    bench
        .script("point:290,100 a point:160,100 a point:160,130 a wait:100")
        .shows("play", "pointer");
    assert_eq!(bench.script("point:90,8 a").screen(), "pause");
    assert_eq!(bench.script("point:160,154 a").screen(), "launcher");
}

#[test]
fn mashing_never_panics_traps_or_gets_a_kiosk_player_out() {
    use Action::*;
    for (seed, game) in (0..).zip(GAMES.iter().cycle().take(20)) {
        let kiosk = seed % 2 == 1;
        let mut bench = if seed < 10 {
            Bench::playing(kiosk, "", game.id, "")
        } else {
            Bench::new(kiosk, "", Opening::Launcher)
        };
        let mut dice = random(seed, 0);
        for tick in 0..12_000 {
            mash(
                &mut bench,
                &[Up, Down, Left, Right, A, A, B, X, Y, Start, Escape, Coin, Coin2],
                &mut dice,
            );
            assert!(
                !kiosk
                    || !(bench.has_quit()
                        || ["settings", "options", "more", "operator"].contains(&bench.screen()))
            );
            if tick % 31 == 0 {
                assert_eq!(bench.frame().illegible, [""; 0], "seed {seed}");
            }
        }
        for _ in 0..20 {
            let way_out = match bench.script("settle").screen() {
                "launcher" => break,
                "play" | "pause" if bench.report("game") == "pinstrike" => {
                    "b start settle left a:130"
                }
                "play" | "pause" => "b start up a a",
                "initials" => "right a",
                _ => "b",
            };
            bench.arcade.lose_focus();
            Action::BUTTONS
                .into_iter()
                .for_each(|(action, _)| bench.send(InputEvent::Release(action)));
            bench.send(InputEvent::PointerGone);
            bench.script("wait:2").script(way_out);
        }
        assert_eq!(bench.screen(), "launcher", "seed {seed}");
    }
}

#[test]
fn the_options_are_the_modes_own_and_defaults_keeps_the_mode() {
    let mut bench = Bench::home();
    let chosen = |bench: &Bench| bench.arcade.machine.options(GAMES[2]);
    bench
        .script("right*2 a right*2 up a a down right down right")
        .shows("options", "options-single");
    assert!(chosen(&bench).has_house_rules());
    bench.script("up*2 right up a");
    assert_eq!((chosen(&bench).mode().id, chosen(&bench).has_house_rules()), ("journey", false));
    assert_eq!(chosen(&bench).word("colors"), "5", "another mode's option is kept");
}

//! The habits of a laptop, and an encoder's keys, in a real window.

use crate::desktop::Desktop;
use crate::support::{Answer, wait_for};

const BANANAS: &str = "play bananas --puzzle 32102/11110/10012/11111/01011 --record record.txt";

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_z_and_alt_tab_flip_and_mark_nothing() {
    let desktop = Desktop::managed();
    let (_game, window) = desktop.open(BANANAS);
    desktop.xdotool("key --delay 200 ctrl+z ctrl+shift+z alt+x super+z ctrl+Right alt+Tab");
    desktop.pauses(&window);
    desktop.xdotool("sleep 1 key Return sleep 1");
    desktop.xdotool("keydown Control_L sleep 0.7 key z keyup Control_L sleep 1");
    desktop.xdotool("key Down z");
    desktop.records("flip a2");
    let record = desktop.home.read("record.txt");
    assert_eq!((record.matches("flip").count(), record.contains("memo")), (1, false), "{record}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_double_tap_skips_no_results_and_initials_are_typed() {
    let desktop = Desktop::managed();
    let (_game, _) = desktop.open("play hexaflare --set mode=arcade --record record.txt");
    desktop.xdotool("sleep 2 key Down");
    desktop.records("drop");
    // Two keys that land in one tick would both go to the game.
    desktop.xdotool("key Escape sleep 0.5 key Up");
    // Each press is doubled: END GAME, its question, and the results.
    (0..3).for_each(|_| drop(desktop.xdotool("sleep 1 key z z")));
    desktop.xdotool("sleep 1 key --delay 100 k x BackSpace shift+i m Return");
    wait_for("the initials", || {
        let scores = desktop.home.read("quarterbox/scores.json");
        (scores.contains("\"KIM\"") && !scores.contains("partly")).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn an_encoder_plays_outside_a_kiosk_and_coin_with_start_saves_and_quits() {
    let desktop = Desktop::managed();
    let (mut game, _) = desktop.open(BANANAS);
    desktop.xdotool("key Control_L");
    desktop.records("flip a1");
    desktop.xdotool("key --delay 200 Right Alt_L");
    desktop.records("memo b1");
    desktop.xdotool("keydown 5 keydown 1");
    assert_eq!(game.ends(), Some(0));
    assert_eq!(desktop.home.run("run --data-dir quarterbox --script a --json").json()["score"], 30);
}

#[test]
#[ignore = "needs Xvfb"]
fn prompts_name_the_keys_of_the_layout_before_any_is_pressed() {
    const ROW: usize = 320 * 3;
    let prompts = ["us", "fr", "de", "ru"].map(|layout| {
        let desktop = Desktop::bare();
        assert_eq!(Answer::of(&mut desktop.tool("setxkbmap", layout)).status, 0);
        let (_game, window) = desktop.open("--scale 1");
        desktop.xdotool("sleep 1");
        desktop.picture(&window)[225 * ROW..].to_vec()
    });
    let [us, french, german, russian] = &prompts;
    assert!(us != french && us != german && french != german && us == russian);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_drops_no_piece_and_moves_through_the_pause_menu() {
    let desktop = Desktop::managed();
    let (mut game, window) = desktop.open("play hexaflare --set mode=arcade --record record.txt");
    desktop.xdotool(&format!("mousemove --window {window} 9 99 sleep 2 click --repeat 3 5"));
    desktop.xdotool("key Escape");
    desktop.pauses(&window);
    desktop.xdotool("sleep 1");
    let before = desktop.picture(&window);
    desktop.xdotool("click 5");
    wait_for("the cursor to move", || (desktop.picture(&window) != before).then_some(()));
    assert_eq!(game.terminate(), Some(0));
    assert!(!desktop.home.read("record.txt").contains("drop"));
}

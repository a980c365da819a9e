//! Pads, bindings and the focus.

use super::*;

#[test]
fn a_button_is_bound_by_pressing_it_and_the_defaults_come_back() {
    let mut bench = Bench::home();
    bench.arcade.plug(pad(), PadInfo::default());
    bench
        .script("down right a up")
        .tap(&pad(), "Button1")
        .script("down*8 a")
        .shows("bind", "bind")
        .tap(&pad(), "Button7");
    assert_eq!(bench.tap(&pad(), "Button1").tap(&pad(), "DPadLeft").screen(), "controls");
    assert_eq!(bench.arcade.machine.devices.labels.of(Action::A), "7");
    assert!(
        bench.script("up*6").tap(&pad(), "Button7").arcade.settings().layouts[Seat::One]
            .pads
            .is_empty()
    );
}

#[test]
fn a_kiosk_names_a_pads_buttons_as_bound_and_an_encoders_by_their_actions() {
    let label = |control| {
        let mut bench =
            Bench::new(true, "[pads.Pad]\na = [\"East\", \"Button7\"]", Opening::Launcher);
        bench.tap(&pad(), control).arcade.machine.devices.labels.of(Action::A).to_owned()
    };
    assert_eq!([label("East"), label("Button7")], ["B", "A"]);
}

#[test]
fn losing_the_pad_in_use_or_the_focus_pauses_and_lets_go() {
    let losses: [fn(&mut Arcade); 2] = [|arcade| arcade.unplug(&pad()), Arcade::lose_focus];
    for lose in losses {
        let mut bench = Bench::playing(false, "", "rockfall", "");
        bench.arcade.press(pad(), "DPadRight");
        lose(&mut bench.script("wait:8").arcade);
        assert_eq!(bench.script("wait:1").screen(), "pause");
        assert_eq!(bench.script("a wait:100").arcade.report()["state"]["column"], 4);
    }
}

#[test]
fn select_and_start_quit_but_not_in_a_kiosk() {
    for kiosk in [false, true] {
        let mut bench = Bench::new(kiosk, "", Opening::Launcher);
        bench.arcade.press(pad(), "Select");
        assert_eq!(bench.tap(&pad(), "Start").has_quit(), !kiosk);
    }
}

#[test]
fn an_action_takes_several_switches_from_the_menu() {
    let mut bench = Bench::home();
    bench.script("down right a up a down*3 right down*5 a").tap(&Source::Keyboard, "KeyJ");
    bench.script("a").tap(&Source::Keyboard, "KeyP").shows("controls", "controls-added");
    assert_eq!(
        bench.arcade.settings().layouts[Seat::One].keys["a"],
        ["KeyZ", "Space", "KeyK", "KeyJ", "KeyP"]
    );
    let notice = bench.script("a").tap(&Source::Keyboard, "ArrowUp").report("notice");
    assert_eq!(notice, "That is the only switch for up.");
    assert_eq!(bench.after_power_cut().tap(&Source::Keyboard, "KeyJ").screen(), "title");
}

#[test]
fn the_input_test_tells_two_encoders_of_one_kind_apart() {
    let twin = |slot| Source::Pad { slot, name: "Generic USB Joystick 0079:0006".to_owned() };
    let frames = [0, 1].map(|slot| {
        let mut bench = Bench::new(true, "", Opening::Launcher);
        [0, 1].into_iter().for_each(|slot| bench.arcade.plug(twin(slot), PadInfo::default()));
        bench.script("service down*6 a settle").tap(&twin(slot), "Button9").frame()
    });
    assert!(!frames[0].same_picture(&frames[1]));
    assert_snapshot(&frames[1], "arcade/input-test-pad");
}

//! Pads, bindings and the focus.

use super::*;

#[test]
fn a_button_is_bound_by_pressing_it_and_the_defaults_come_back() {
    let mut cabinet = Cabinet::home();
    cabinet.arcade.plug(pad());
    cabinet
        .script("down right a up")
        .tap(&pad(), "Button1")
        .script("down*6 a")
        .shows("bind", "bind")
        .tap(&pad(), "Button7");
    assert_eq!((cabinet.screen(), cabinet.arcade.labels.of(Action::A)), ("controls", "7"));
    assert_eq!(cabinet.tap(&pad(), "Button1").screen(), "controls");
    assert!(cabinet.script("up*5").tap(&pad(), "Button7").arcade.settings().pads.is_empty());
}

#[test]
fn a_kiosk_names_a_pads_buttons_as_bound_and_an_encoders_by_their_actions() {
    let label = |control| {
        let mut cabinet =
            Cabinet::new(true, "[pads.Pad]\na = [\"East\", \"Button7\"]", Opening::Launcher);
        cabinet.tap(&pad(), control).arcade.labels.of(Action::A).to_owned()
    };
    assert_eq!([label("East"), label("Button7")], ["B", "A"]);
}

#[test]
fn losing_the_pad_in_use_or_the_focus_pauses_and_lets_go() {
    let losses: [fn(&mut Arcade); 2] = [|arcade| arcade.unplug(&pad()), Arcade::lose_focus];
    for lose in losses {
        let mut cabinet = Cabinet::playing(false, "", "rockfall", "");
        cabinet.arcade.press(pad(), "DPadRight");
        lose(&mut cabinet.script("wait:8").arcade);
        assert_eq!(cabinet.script("wait:1").screen(), "pause");
        assert_eq!(cabinet.script("a wait:100").arcade.report()["state"]["column"], 4);
    }
}

#[test]
fn select_and_start_quit_but_not_in_a_kiosk() {
    for kiosk in [false, true] {
        let mut cabinet = Cabinet::new(kiosk, "", Opening::Launcher);
        cabinet.arcade.press(pad(), "Select");
        assert_eq!(cabinet.tap(&pad(), "Start").quit, !kiosk);
    }
}

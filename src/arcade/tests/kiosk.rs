//! Attract mode and the operator.

use super::*;

#[test]
fn attract_mode_starts_after_twenty_seconds_and_leaves_nothing_standing() {
    let mut cabinet = Cabinet::new(true, "[games]\nbananas = \"off\"", Opening::Launcher);
    assert_eq!(
        (cabinet.script("wait:1199").screen(), cabinet.script("wait:1").screen()),
        ("launcher", "attract")
    );
    let first = cabinet.script("wait:20").shows("attract", "attract").frame();
    let mut standing: Vec<_> =
        first.pixels().iter().map(|&color| color != crate::console::Color::Black).collect();
    for _ in 0..60 {
        let frame = cabinet.script("wait:200").frame();
        assert_eq!(frame.illegible, [""; 0]);
        (0..standing.len()).for_each(|i| standing[i] &= frame.pixels()[i] == first.pixels()[i]);
    }
    assert!(!standing.contains(&true));
    assert_eq!(cabinet.script("start").screen(), "launcher");
}

#[test]
fn an_abandoned_game_pause_or_initials_screen_warns_and_returns_to_attract_mode() {
    Cabinet::playing(true, "", "bananas", "").script("wait:10500").shows("play", "still-there");
    let ways: [fn(&mut Cabinet) -> &mut Cabinet; 2] =
        [|cabinet| cabinet.script("start"), |cabinet| cabinet.lose().script("a")];
    for way in ways {
        let mut cabinet = Cabinet::playing(true, "", "hexaflare", "");
        assert_ne!(way(&mut cabinet).script("wait:3500").screen(), "attract");
        assert_eq!(cabinet.script("wait:100").screen(), "attract");
        assert!(
            cabinet.arcade.machine.data.last_played().is_none()
                && cabinet.disk.names("unfinished").is_empty()
        );
    }
}

#[test]
fn the_operator_resets_scores_only_when_sure_and_can_quit() {
    let mut cabinet = Cabinet::playing(true, "", "hexaflare", "");
    assert_eq!(cabinet.lose().script("service up*3 a a").entries().len(), 1);
    assert_eq!(cabinet.script("a down a").entries().len(), 0);
    assert!(cabinet.script("down*2 a").has_quit());
}

#[test]
fn a_whole_round_of_attract_mode_does_not_strobe() {
    let (mut cabinet, mut meter) =
        (Cabinet::new(true, "idle_seconds = 5", Opening::Launcher), FlashMeter::default());
    for tick in 0..52 * 60 * GAMES.len() {
        cabinet.step();
        assert!(meter.accepts(&cabinet.frame()), "tick {tick}");
    }
}

#[test]
fn a_puzzle_is_given_three_idle_minutes() {
    let mut cabinet = Cabinet::playing(true, "", "colorsort", "");
    assert_eq!(cabinet.script("wait:10790").screen(), "play");
    assert_eq!(cabinet.script("wait:10").screen(), "attract");
}

#[test]
fn the_operator_reboots_or_shuts_down_only_when_sure_and_only_a_kiosk() {
    let mut cabinet = Cabinet::new(true, "", Opening::Launcher);
    cabinet.script("service").errands.clear();
    assert_eq!(cabinet.script("up*2 a").shows("power", "power").script("a").errands, []);
    cabinet.script("a down a a up a");
    assert_eq!(cabinet.errands, [Power::Reboot, Power::ShutDown].map(Errand::Power));
    assert_eq!(Cabinet::home().script("service up*2 a").screen(), "reset");
}

#[test]
fn the_master_volume_starts_where_the_card_stands_and_a_device_is_chosen_from_its_list() {
    let mut cabinet = Cabinet::new(true, "", Opening::Launcher);
    assert_eq!(cabinet.script("service").errands, [Errand::SurveySound], "ahead of the page");
    cabinet.script("down*3 a");
    let device = |id: &str, name: &str| SoundDevice { id: id.to_owned(), name: name.to_owned() };
    let devices = vec![device("analog", "HDA Intel, Analog"), device("hdmi", "HDA Intel, HDMI 0")];
    cabinet.arcade.receive_speakers(Speakers { devices, card_volume: Some(3) });
    cabinet.script("right down left").shows("sound", "sound");
    let stored = cabinet.after_power_cut().arcade.settings().clone();
    assert_eq!((stored.master_volume, stored.sound_device.as_deref()), (Some(4), Some("hdmi")));
    assert_eq!(cabinet.script("up left*9").arcade.settings().master_volume, Some(0));
}

//! Attract mode and the operator.

use super::*;

#[test]
fn attract_mode_starts_after_twenty_seconds_and_leaves_nothing_standing() {
    let mut bench = Bench::new(true, "[games]\nbananas = \"off\"", Opening::Launcher);
    assert_eq!(
        (bench.script("wait:1199").screen(), bench.script("wait:1").screen()),
        ("launcher", "attract")
    );
    let first = bench.script("wait:20").shows("attract", "attract").frame();
    let mut standing: Vec<_> =
        first.pixels().iter().map(|&color| color != crate::console::Color::Black).collect();
    for _ in 0..60 {
        let frame = bench.script("wait:200").frame();
        assert_eq!(frame.illegible, [""; 0]);
        (0..standing.len()).for_each(|i| standing[i] &= frame.pixels()[i] == first.pixels()[i]);
    }
    assert!(!standing.contains(&true));
    assert_eq!(bench.script("start").screen(), "launcher");
}

#[test]
fn an_abandoned_game_pause_or_initials_screen_warns_and_returns_to_attract_mode() {
    Bench::playing(true, "", "bananas", "").script("wait:10500").shows("play", "still-there");
    let ways: [fn(&mut Bench) -> &mut Bench; 2] =
        [|bench| bench.script("start"), |bench| bench.lose().script("a")];
    for way in ways {
        let mut bench = Bench::playing(true, "", "hexaflare", "");
        assert_ne!(way(&mut bench).script("wait:3500").screen(), "attract");
        assert_eq!(bench.script("wait:100").screen(), "attract");
        assert!(
            bench.arcade.machine.data.last_played().is_none()
                && bench.disk.names("unfinished").is_empty()
        );
    }
}

#[test]
fn the_operator_resets_scores_only_when_sure_and_can_quit() {
    let mut bench = Bench::playing(true, "", "hexaflare", "");
    assert_eq!(bench.lose().script("service up*3 a up a a").entries().len(), 1);
    assert_eq!(bench.script("a down a").entries().len(), 0);
    assert!(bench.script("b down*2 a").has_quit());
}

#[test]
fn a_whole_round_of_attract_mode_does_not_strobe() {
    let (mut bench, mut meter) =
        (Bench::new(true, "idle_seconds = 5", Opening::Launcher), FlashMeter::default());
    for tick in 0..52 * 60 * GAMES.len() {
        bench.step();
        assert!(meter.accepts(&bench.frame()), "tick {tick}");
    }
}

#[test]
fn a_puzzle_is_given_three_idle_minutes() {
    let mut bench = Bench::playing(true, "", "colorsort", "");
    assert_eq!(bench.script("wait:10790").screen(), "play");
    assert_eq!(bench.script("wait:10").screen(), "attract");
}

#[test]
fn the_operator_reboots_or_shuts_down_only_when_sure_and_only_a_kiosk() {
    let mut bench = Bench::new(true, "", Opening::Launcher);
    bench.script("service").host_commands.clear();
    assert_eq!(bench.script("up*2 a").shows("power", "power").script("a").host_commands, []);
    bench.script("a down a a up a");
    assert_eq!(bench.host_commands, [Power::Reboot, Power::ShutDown].map(HostCommand::Power));
    assert_eq!(Bench::home().script("service up*2 a").screen(), "erase");
}

#[test]
fn the_master_volume_starts_where_the_card_stands_and_a_device_is_chosen_from_its_list() {
    let mut bench = Bench::new(true, "", Opening::Launcher);
    assert_eq!(
        bench.script("service").host_commands,
        [HostCommand::SurveySound],
        "ahead of the page"
    );
    bench.script("down*3 a");
    let device = |id: &str, name: &str| SoundDevice { id: id.to_owned(), name: name.to_owned() };
    let devices = vec![device("analog", "HDA Intel, Analog"), device("hdmi", "HDA Intel, HDMI 0")];
    bench.arcade.receive_speakers(Speakers { devices, card_volume: Some(3) });
    bench.script("right down left").shows("sound", "sound");
    let stored = bench.after_power_cut().arcade.settings().clone();
    assert_eq!((stored.master_volume, stored.sound_device.as_deref()), (Some(4), Some("hdmi")));
    assert_eq!(bench.script("up left*9").arcade.settings().master_volume, Some(0));
}

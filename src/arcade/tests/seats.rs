//! Which key or pad belongs to which player.

use super::*;

fn twin(slot: usize) -> Source {
    Source::Pad { slot, name: "Twin".to_owned() }
}

fn socket(port: u32, is_encoder: bool) -> PadInfo {
    PadInfo { port: format!("usb-1.{port}"), is_encoder, ..PadInfo::default() }
}

fn versus(kiosk: bool, settings: &str) -> Bench {
    let mut bench = Bench::playing(kiosk, settings, "hexaflare", "mode=versus 2up");
    bench.script("settle");
    bench
}

impl Bench {
    /// Presses a control, and tells whose piece fell.
    fn dropped_by(&mut self, source: &Source, control: &str) -> [u64; 2] {
        let drops = |bench: &Self| {
            [0, 1].map(|seat| bench.report("players")[seat]["state"]["drops"].as_u64().unwrap())
        };
        let before = drops(self);
        let after = drops(self.tap(source, control).script("settle"));
        [after[0] - before[0], after[1] - before[1]]
    }
}

#[test]
fn each_side_of_mame_has_its_seat_and_at_home_the_first_half_to_press_is_player_1() {
    for (kiosk, second) in [(false, "KeyS"), (true, "KeyF")] {
        let mut bench = versus(kiosk, "");
        let drops = [second, "ArrowDown"].map(|key| bench.dropped_by(&Source::Keyboard, key));
        assert_eq!(drops, if kiosk { [[0, 1], [1, 0]] } else { [[1, 0], [0, 1]] });
    }
}

#[test]
fn at_home_the_first_to_press_is_player_1_whatever_the_device() {
    let (keys, down) = ((Source::Keyboard, "ArrowDown"), |slot| (twin(slot), "DPadDown"));
    for order in [[down(1), down(0)], [keys.clone(), down(0)], [down(0), keys]] {
        let mut bench = versus(false, "");
        [0, 1]
            .into_iter()
            .for_each(|slot| bench.arcade.plug(twin(slot), socket(slot as u32, false)));
        assert_eq!(
            order.map(|(source, control)| bench.dropped_by(&source, control)),
            [[1, 0], [0, 1]]
        );
    }
}

#[test]
fn two_encoders_of_one_kind_keep_their_sides_in_whatever_order_they_come_up() {
    for (kiosk, ports) in [(true, [2, 10]), (true, [10, 2]), (false, [10, 2])] {
        for (settings, expected) in [("", [0, 1]), ("swap_sides = true", [1, 0])] {
            let mut bench = versus(kiosk, settings);
            bench.arcade.plug(pad(), socket(1, false));
            (0..2).for_each(|slot| bench.arcade.plug(twin(slot), socket(ports[slot], true)));
            let in_port_10 = twin(usize::from(ports[1] == 10));
            assert_eq!(bench.dropped_by(&in_port_10, "StickDown"), expected);
        }
    }
}

#[test]
fn unplugging_either_pad_pauses_and_plugging_it_in_gives_the_seat_back() {
    let mut bench = versus(false, "");
    for slot in [0, 1] {
        bench.arcade.plug(twin(slot), socket(slot as u32, false));
        bench.dropped_by(&twin(slot), "DPadDown");
    }
    bench.arcade.unplug(&twin(0));
    assert_eq!(bench.script("wait:1").shows("pause", "pad-unplugged").screen(), "pause");
    bench.arcade.unplug(&twin(1));
    // They come back in the other order, and so with each other's slots.
    bench.arcade.plug(twin(0), socket(1, false));
    bench.arcade.plug(twin(1), socket(0, false));
    assert_eq!(bench.tap(&twin(0), "Start").screen(), "play");
    assert_eq!([0, 1].map(|slot| bench.dropped_by(&twin(slot), "DPadDown")), [[0, 1], [1, 0]]);
}

#[test]
fn each_seat_has_its_own_bindings_and_prompts_even_on_pads_of_one_kind() {
    let mut bench = versus(false, "[p2.pads.Twin]\ndown = 'East'\na = 'North'");
    bench.tap(&twin(0), "DPadLeft").tap(&twin(1), "DPadLeft");
    assert_eq!([0, 1].map(|slot| bench.dropped_by(&twin(slot), "East")), [[0, 0], [0, 1]]);
    assert_eq!([0, 1].map(|slot| bench.dropped_by(&twin(slot), "DPadDown")), [[1, 0], [0, 0]]);
    let labels = &bench.arcade.machine.devices.seat_labels;
    assert_eq!(labels.0.each_ref().map(|it| it.of(Action::A)), ["A", "Y"]);
}

#[test]
fn one_encoder_can_be_wired_to_both_sides() {
    let mut bench = versus(true, "[p2.pads.Twin]\ndown = 'Button20'");
    bench.arcade.plug(twin(0), socket(1, true));
    assert_eq!(
        ["Button20", "StickDown"].map(|it| bench.dropped_by(&twin(0), it)),
        [[0, 1], [1, 0]]
    );
}

#[test]
fn player_2_binds_a_key_from_the_menu_and_player_1_gets_one_in_trade() {
    let mut bench = Bench::home();
    bench.script("down right a up a down right down*3 a").tap(&Source::Keyboard, "ArrowUp");
    assert_eq!(bench.report("notice"), "↑ was player 1's up, which now has W.");
    bench.script("wait:300 a").tap(&Source::Keyboard, "Space").shows("controls", "controls-second");
    let again = bench.after_power_cut().arcade.machine;
    let found = again.devices.look_up(&Source::Keyboard, "Space", again.data.settings());
    assert_eq!(
        found.map(|(controller, action)| (controller.half, action)),
        Some((Seat::Two, Action::Up))
    );
}

#[test]
fn alone_every_device_plays_and_menus_obey_both_seats() {
    for (kiosk, right) in [(false, "KeyD"), (true, "KeyG")] {
        let mut bench = Bench::playing(kiosk, "", "rockfall", "");
        let start = bench.script("settle").report("state")["column"].as_u64().unwrap();
        for (source, control) in
            [(Source::Keyboard, right), (twin(0), "DPadRight"), (twin(1), "DPadRight")]
        {
            bench.tap(&source, control).script("wait:20");
        }
        assert_eq!(bench.report("state")["column"], start + 3);
        assert_eq!(bench.script("start p2.down p2.up p2.a").screen(), "play");
    }
}

#[test]
fn a_second_person_joins_at_the_title_but_changing_from_keys_to_a_pad_is_no_joining() {
    let (keys, south) = (|key| (Source::Keyboard, key), |slot| (twin(slot), "South"));
    for (first, second, screen) in [
        (south(0), south(1), "lobby"),
        (keys("KeyZ"), keys("KeyF"), "lobby"),
        (keys("KeyZ"), keys("Digit2"), "lobby"),
        (keys("KeyZ"), south(0), "play"),
        (keys("KeyF"), keys("KeyF"), "play"),
    ] {
        let mut bench = Bench::home();
        assert_eq!(bench.tap(&first.0, first.1).tap(&second.0, second.1).screen(), screen);
    }
}

#[test]
fn an_analogue_stick_aims_its_own_seats_piece() {
    let mut bench = Bench::playing(false, "", "hexaflare", "mode=versus 2up steering2=point");
    bench.script("settle").tap(&twin(0), "DPadLeft").tap(&twin(1), "East");
    bench.arcade.tilt(&twin(1), 0, 100);
    bench.tap(&twin(1), "South").exit();
    assert!(bench.disk.text("unfinished/hexaflare-versus-2up.txt").contains(" p2 drop 15 1 "));
}

#[test]
fn somebody_on_wasd_who_asks_for_two_players_is_player_1() {
    let mut bench = Bench::home();
    for key in ["KeyF", "KeyS", "KeyF", "KeyK"] {
        bench.tap(&Source::Keyboard, key);
    }
    let halves = Seat::BOTH.map(|it| bench.arcade.machine.devices.seating.holder(it).unwrap().half);
    assert_eq!((bench.screen(), halves), ("lobby", [Seat::Two, Seat::One]));
}

#[test]
fn a_continued_game_asks_for_the_seats_and_lets_two_pads_swap() {
    let mut first = versus(false, "");
    first.dropped_by(&twin(0), "DPadDown");
    let mut bench = first.exit().after_power_cut();
    assert_eq!(bench.tap(&twin(1), "South").script("wait:1").screen(), "seats");
    assert_eq!(bench.tap(&twin(1), "South").tap(&twin(0), "South").screen(), "seats");
    bench.tap(&twin(0), "DPadDown").tap(&twin(0), "South").tap(&twin(0), "South").script("settle");
    assert_eq!([0, 1].map(|slot| bench.dropped_by(&twin(slot), "DPadDown")), [[1, 0], [0, 1]]);
}

#[test]
fn start_2_on_a_cabinets_launcher_starts_two_players() {
    let mut bench = Bench::new(true, "coins_per_credit = 1", Opening::Launcher);
    bench.script("coin*2 right").tap(&Source::Keyboard, "Digit2");
    assert_eq!((bench.screen(), bench.report("credits")), ("play", json!(0)));
    assert_eq!(bench.report("players").as_array().unwrap().len(), 2);
}

#[test]
fn a_save_for_two_says_who_is_in_it_and_where() {
    let disk = super::household::home_of(&["Ann", "Ben"]);
    Bench::of(&disk, "Ann", game("rockfall", "", 1, None)).script(A_DIAMOND).exit();
    let mut bench = Bench::of(&disk, "Ann", Opening::Launcher);
    bench
        .script("down a down a settle down right start")
        .script("settle wait:200")
        .script(A_DIAMOND)
        .exit();
    Bench::of(&disk, "Ann", Opening::Launcher).script("down right a").shows("saves", "saves-two");
}

#[test]
fn two_profiles_are_called_by_name_and_the_lobby_remembers_the_partner_of_a_save() {
    let in_turns = |disk| {
        let mut bench = Bench::of(disk, "Ann", Opening::Launcher);
        bench.script("a settle down a settle down right start settle wait:200").script(A_DIAMOND);
        bench
    };
    let [other, disk] = [(); 2].map(|()| super::household::home_of(&["Ann", "Ben"]));
    let mut bench = in_turns(&other);
    bench.arcade.machine.end_game();
    bench.arcade.go(Go::To(Route::Results));
    bench.shows("results", "results-by-name");
    in_turns(&disk).exit();
    let mut bench = Bench::of(&disk, "Ann", Opening::Launcher);
    bench.script("down a down a settle p2.a settle start settle a settle wait:90 right:60").exit();
    Bench::of(&disk, "Ann", Opening::Launcher).script("down right a").shows("saves", "saves-team");
}

#[test]
fn a_kiosk_goes_by_an_encoders_numbers_but_keeps_what_was_bound_by_name() {
    let coins = |settings: &str, control| {
        let mut bench = Bench::new(true, settings, Opening::Launcher);
        let numbers = [("LeftTrigger", "Button9"), ("Select", "Button10")];
        let numbers = numbers.map(|(name, number)| (name.to_owned(), number.to_owned())).into();
        bench.arcade.plug(twin(0), PadInfo { numbers, ..socket(1, true) });
        bench.tap(&twin(0), control).arcade.machine.data.books().lifetime.coins
    };
    assert_eq!([coins("", "LeftTrigger"), coins("", "Select")], [1, 0]);
    assert_eq!(coins("[pads.Twin]\ncoin = [\"Select\"]", "Select"), 1);
}

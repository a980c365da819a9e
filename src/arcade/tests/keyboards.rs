//! Typing, shortcuts, layouts, rebinding, and an encoder's keys outside a kiosk.

use super::*;

const BOARD: &str = "32102/11110/10012/11111/01011";

impl Bench {
    /// Presses keys as `Control+KeyZ` says, and lets them go. A key writes its own letter.
    fn keys(&mut self, combinations: &str) -> &mut Self {
        for combination in combinations.split(' ') {
            self.look();
            let codes: Vec<_> = combination.split('+').collect();
            for (place, code) in codes.iter().enumerate() {
                let is_down = |name| codes[..=place].iter().any(|it| it.starts_with(name));
                let text = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
                let text = text.unwrap_or(if *code == "Space" { " " } else { "" }).to_lowercase();
                self.arcade.key_down(KeyDown {
                    code,
                    letter: text.parse().ok(),
                    text: &text,
                    control: is_down("Control"),
                    alt: is_down("Alt"),
                    shift: is_down("Shift"),
                    meta: is_down("Meta"),
                    is_repeat: false,
                });
                self.script("wait:6");
            }
            codes.iter().rev().for_each(|code| self.arcade.key_up(code));
            self.script("wait:2");
        }
        self
    }

    fn label(&self, action: Action) -> String {
        self.arcade.view().labels.of(action).to_owned()
    }

    fn with_puzzle(id: &str, puzzle: &str) -> Self {
        let mut bench = Self::home();
        let link = [("game", id), ("puzzle", puzzle)].map(|(a, b)| (a.to_owned(), b.to_owned()));
        bench.arcade.follow_link(&link);
        bench.script("settle");
        bench
    }

    fn at_initials(kiosk: bool) -> Self {
        let mut bench = Self::playing(kiosk, "", "hexaflare", "");
        assert_eq!(bench.lose().script("a settle").screen(), "initials");
        bench
    }
}

#[test]
fn initials_are_typed_with_backspace_and_enter() {
    for (keys, initials) in [
        ("KeyK KeyI KeyM Enter", "KIM"),
        ("KeyZ KeyX KeyW Backspace Backspace ShiftLeft+KeyA KeyC KeyH Enter", "ZAC"),
        ("KeyJ KeyO NumpadEnter", "JO "),
        ("Backspace Enter Digit1 Space ControlLeft+KeyV Digit5 Enter", "1 5"),
        ("ArrowUp Enter Enter ArrowUp ArrowUp Enter", "BAC"),
    ] {
        let mut bench = Bench::at_initials(false);
        assert_eq!(bench.keys(keys).screen(), "scores", "{keys}");
        assert_eq!((&*bench.entries()[0].initials, bench.has_quit()), (initials, false));
    }
    let mut bench = Bench::at_initials(false);
    assert_eq!(
        bench.script("type:zé").shows("initials", "initials-typed").entries()[0].initials,
        "ZE "
    );
}

#[test]
fn a_cabinets_switches_type_nothing_but_its_other_keys_do() {
    let mut bench = Bench::at_initials(true);
    bench.keys("KeyR KeyA KeyI KeyM Digit1");
    assert_eq!((&*bench.entries()[0].initials, bench.screen()), ("BIM", "scores"));
}

#[test]
fn the_key_that_opens_a_field_is_not_typed_by_its_double() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    bench.lose().script("settle").is_hasty = true;
    bench.keys("KeyZ KeyZ KeyK KeyI KeyM Enter");
    assert_eq!(bench.entries()[0].initials, "KIM");
}

#[test]
fn play_never_sees_typed_text() {
    let mut bench = Bench::with_puzzle("bananas", BOARD);
    assert_eq!(bench.script("type:zzz enter settle").report("state")["flipped"], 0);
    assert_eq!(bench.screen(), "play");
}

#[test]
fn a_key_with_ctrl_alt_or_cmd_is_never_the_plain_key() {
    let mut bench = Bench::with_puzzle("bananas", BOARD);
    let before = bench.arcade.last_game().unwrap().log.moves.len();
    for modifier in ["ControlLeft", "ControlRight", "AltLeft", "MetaLeft", "ControlLeft+ShiftLeft"]
    {
        for key in ["KeyZ", "Space", "KeyX", "KeyV", "Enter", "ArrowRight", "KeyS", "Tab"] {
            assert_eq!(bench.keys(&format!("{modifier}+{key}")).screen(), "play");
        }
    }
    bench.keys("ControlLeft+ShiftLeft AltLeft+ShiftLeft");
    for interruption in ["wait:40", "point:5,100 a"] {
        bench.arcade.key_down(KeyDown { code: "ControlLeft", control: true, ..KeyDown::default() });
        bench.script(interruption).arcade.key_up("ControlLeft");
    }
    assert_eq!(bench.script("wait:9").arcade.last_game().unwrap().log.moves.len(), before);
    assert_eq!(bench.keys("ShiftLeft+KeyZ").report("state")["flipped"], 1);
}

#[test]
fn ctrl_z_undoes_and_ctrl_y_or_ctrl_shift_z_redoes() {
    for (id, mut bench, play) in [
        ("colorsort", Bench::with_puzzle("colorsort", "AAAB/BBBA/----"), "a left a"),
        ("pinstrike", Bench::playing(false, "", "pinstrike", "difficulty=hard"), "a"),
    ] {
        let state = |bench: &mut Bench| bench.script("settle").report("state");
        let before = state(&mut bench);
        let after = state(bench.script(play));
        assert_ne!(before, after, "{id}");
        for redo in ["ControlLeft+KeyY", "MetaLeft+ShiftLeft+KeyZ"] {
            assert_eq!(state(bench.keys("ControlLeft+KeyZ")), before, "{id}");
            assert_eq!(state(bench.keys(redo)), after, "{id}");
        }
    }
}

#[test]
fn the_editor_takes_undo_redo_save_and_a_typed_name() {
    let mut bench = Bench::home();
    bench.script("a up a up a settle");
    let saved = |bench: &mut Bench| {
        bench.keys("ControlLeft+KeyS");
        bench.disk.text("caves/zoe-s-2.bd")
    };
    bench.script("escape up*4 a").keys(&["Backspace"; 24].join(" "));
    bench
        .keys("KeyZ KeyO KeyE")
        .script("type:'s")
        .keys("Space Digit2")
        .shows("editor", "editor-typed");
    let blank = saved(bench.keys("Enter").script("b"));
    assert!(blank.contains("Name=zoe's 2"), "{blank}");
    let drawn = saved(bench.script("a"));
    assert_ne!(drawn, blank);
    assert_eq!(saved(bench.keys("ControlLeft+KeyZ")), blank);
    assert_eq!(saved(bench.keys("ControlLeft+KeyY")), drawn);
}

#[test]
fn prompts_and_shortcuts_follow_the_layout() {
    let azerty = [("KeyZ", 'w'), ("KeyW", 'z'), ("KeyA", 'q'), ("Digit5", '(')];
    let mut bench = Bench::with_puzzle("colorsort", "AAAB/BBBA/----");
    bench.arcade.set_layout(KeyLayout::new(azerty.map(|(code, it)| (code.to_owned(), it))));
    assert_eq!([bench.label(Action::A), bench.label(Action::Coin)], ["W", "5"]);
    assert_eq!(bench.arcade.view().seat_labels[Seat::Two].of(Action::Up), "Z");
    assert_eq!(bench.script("a left a settle").report("state")["moves"], 1);
    bench.arcade.key_down(KeyDown {
        code: "KeyW",
        letter: Some('z'),
        control: true,
        ..KeyDown::default()
    });
    assert_eq!(bench.script("wait:1").report("state")["moves"], 0);
}

#[test]
fn an_unknown_layout_is_never_named_wrongly_and_is_learnt_from_one_key() {
    for (code, letter, label) in
        [("KeyY", 'z', "Y"), ("KeyQ", 'a', "W"), ("KeyZ", 'z', "Z"), ("KeyZ", 'я', "SPACE")]
    {
        let mut bench = Bench::home();
        bench.arcade.set_layout(KeyLayout::new([]));
        assert_eq!(bench.label(Action::A), "SPACE");
        bench.arcade.key_down(KeyDown { code, letter: Some(letter), ..KeyDown::default() });
        bench.arcade.key_up(code);
        assert_eq!(bench.label(Action::A), label, "{code}");
    }
}

/// Leads from the launcher to the wait for player 1's A.
const BIND_A: &str = "down right a up a down*8 a";

#[test]
fn escape_cancels_a_rebinding() {
    let mut bench = Bench::home();
    assert_eq!(bench.script(BIND_A).keys("Escape").screen(), "controls");
    assert_eq!(bench.arcade.settings(), &Settings::default());
}

#[test]
fn a_key_of_the_other_player_is_traded_with_a_notice() {
    let mut bench = Bench::home();
    bench.script(BIND_A).keys("KeyF");
    assert_eq!(bench.report("notice"), "F was player 2's a, which now has Z, Space, K.");
    // Adding a key has nothing to give in trade.
    bench.script("wait:300 up*5 right down*5 a").keys("KeyW");
    assert_eq!(bench.report("notice"), "That is the only switch for player 2's up.");
}

#[test]
fn no_rebinding_leaves_either_player_without_a_button() {
    use crate::arcade::devices::bindings::{Bindings, SeatDevice};
    use rand::seq::IndexedRandom;
    let keys = "KeyW KeyA KeyS KeyD KeyF KeyG KeyR KeyT Digit2 KeyZ KeyX KeyK ArrowUp Enter KeyP";
    let keys: Vec<_> = keys.split(' ').collect();
    for seed in 0..8 {
        let (mut bench, mut dice) = (Bench::home(), random(seed, 0));
        bench.script("down right a up a");
        for _ in 0..40 {
            // The second row changes the player, and the fourth whether a key replaces or adds.
            let row = *[1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].choose(&mut dice).unwrap();
            if bench.script(&format!("down*{row} a")).screen() == "bind" {
                bench.keys(keys.choose(&mut dice).unwrap());
            }
            bench.script(&format!("up*{row}"));
            for seat in Seat::BOTH {
                let device = SeatDevice { source: Source::Keyboard, seat };
                let bindings = Bindings::of(&device, bench.arcade.settings(), Default::default());
                let own = Action::BUTTONS.into_iter().filter(|(action, _)| action.is_per_seat());
                for (action, name) in own {
                    assert!(!bindings.controls(action).is_empty(), "{seed}: {seat:?} {name}");
                }
            }
        }
    }
}

#[test]
fn the_page_offers_no_key_that_does_nothing_there() {
    let config = Config { in_browser: true, ..Config::default() };
    let mut bench = Bench::on(&Disk::default(), config, TODAY, Opening::Launcher);
    assert_eq!(bench.keys("F2 ControlLeft Digit1").screen(), "launcher");
    bench.script("down right a up a up").shows("controls", "controls-page");
}

#[test]
fn an_encoders_keys_work_at_home_and_coin_with_start_saves_and_quits() {
    let mut bench = Bench::home();
    assert_eq!(bench.keys("ControlLeft").screen(), "title");
    assert_eq!(bench.label(Action::A), "A");
    assert_eq!(bench.keys("AltLeft Digit1 Digit1").screen(), "play");

    let mut bench = Bench::playing(false, "", "rockfall", "");
    bench.script(A_DIAMOND).keys("ControlLeft");
    for code in ["ControlLeft", "ArrowLeft"] {
        bench.arcade.key_down(KeyDown { code, control: true, ..KeyDown::default() });
    }
    let input = bench.script("wait:1").arcade.machine.inputs.either();
    assert!(input.held(Action::A) && input.held(Action::Left));
    ["ControlLeft", "ArrowLeft"].into_iter().for_each(|code| bench.arcade.key_up(code));
    assert_eq!(bench.keys("ShiftLeft").screen(), "ask");
    assert!(bench.keys("Digit5+Digit1").has_quit());
    assert_eq!(bench.exit().after_power_cut().script("a settle").score(), 10);

    assert!(!Bench::new(true, "", Opening::Launcher).keys("Digit5+Digit1").has_quit());
}

#[test]
fn ctrl_z_is_safe_even_after_an_encoders_ctrl_and_a_bound_ctrl_is_a_button() {
    let mut bench = Bench::with_puzzle("bananas", BOARD);
    let flipped = |bench: &mut Bench, keys| bench.keys(keys).report("state")["flipped"].clone();
    assert_eq!(flipped(&mut bench, "ControlLeft ArrowRight ControlLeft+KeyZ"), 1);

    let mut bench = Bench::new(false, "[keys]\ny = [\"ControlLeft\"]", Opening::Launcher);
    assert_eq!(bench.keys("ControlLeft+Space").screen(), "faces");
}

#[test]
fn a_zips_names_are_read_as_a_mac_and_as_windows_write_them() {
    use crate::arcade::storage::level_zip::LevelZip;
    for (raw, name) in [("Ho\u{308}hle".as_bytes(), "Ho\u{308}hle"), (b"H\x94hle", "Höhle")] {
        let stand_in = "#".repeat(raw.len());
        let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        writer.start_file(&stand_in, zip::write::SimpleFileOptions::default()).unwrap();
        let mut bytes = writer.finish().unwrap().into_inner();
        while let Some(at) = bytes.windows(raw.len()).position(|it| it == stand_in.as_bytes()) {
            bytes[at..at + raw.len()].copy_from_slice(raw);
        }
        assert_eq!(
            LevelZip::open(&bytes).unwrap().sets(&games::rockfall::CAVE_FILES).unwrap()[0].1,
            name
        );
    }
}

#[test]
fn binding_enter_leaves_start_a_key_that_a_laptop_has() {
    let mut bench = Bench::home();
    bench.script(BIND_A).tap(&Source::Keyboard, "Enter");
    assert_eq!([bench.label(Action::A), bench.label(Action::Start)], ["ENTER", "Z"]);
}

#[test]
fn a_stray_shift_does_not_make_a_slow_ctrl_c_a_button() {
    let mut bench = Bench::home();
    bench.script("down right a").keys("ShiftLeft");
    bench.arcade.key_down(KeyDown { code: "ControlLeft", control: true, ..KeyDown::default() });
    assert_eq!(bench.script("wait:45").arcade.settings(), &Settings::default());
}

#[test]
fn escape_leaves_the_initials_and_the_browsers_back_leaves_the_results() {
    let mut bench = Bench::playing(false, "", "hexaflare", "");
    assert_eq!(bench.lose().script("a type:K escape").screen(), "results");
    bench
        .script("x")
        .lose()
        .script("wait:30")
        .send(InputEvent::Shortcut(crate::console::Shortcut::Back));
    assert_eq!((bench.script("wait:1").screen(), bench.entries().len()), ("title", 2));
}

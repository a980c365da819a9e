//! Tests mappings and readings, with Linux's codes.
#![cfg(target_os = "linux")]

use super::raw::InputCode;
use super::*;

const GUID: &str = "03000000adde0000efbe000001000000";
const HAT_X: InputCode = axis(16);
const HAT_Y: InputCode = axis(17);

const fn axis(number: u32) -> InputCode {
    InputCode(3 << 16 | number)
}

const fn key(number: u32) -> InputCode {
    InputCode(1 << 16 | number)
}

/// Returns a joystick with every axis and button that a mapping could ask for.
fn joystick(guid: &str) -> RawPad {
    let (buttons, axes) = ((0x120..0x160).map(key).collect(), (0..16).map(axis).collect());
    RawPad { guid: guid.to_owned(), vendor: 0xdead, buttons, axes }
}

fn mapped(fields: &str) -> PadState {
    PadState::new(PadMapping::with_overrides(&joystick(GUID), &format!("{GUID},Test pad,{fields}")))
}

fn pressed(pad: &mut PadState, code: InputCode, value: f32, now: Instant) -> Vec<String> {
    let changes = pad.read(code, value, now).into_iter();
    changes.filter(|(_, down)| *down).map(|(control, _)| control).collect()
}

/// Returns the controls that a push presses, and checks that all come up again with it.
#[track_caller]
fn tap(pad: &mut PadState, code: InputCode, value: f32) -> Vec<String> {
    let down = pressed(pad, code, value, Instant::now());
    let up: Vec<_> = down.iter().map(|control| (control.clone(), false)).collect();
    assert_eq!(pad.read(code, 0.0, Instant::now()), up);
    down
}

/// Returns the push that a field's value describes, read independently of the parser.
fn push_for(value: &str) -> (InputCode, f32) {
    let digits = value.trim_matches(|c: char| !c.is_ascii_digit());
    let end = if value.starts_with('-') != value.ends_with('~') { -1.0 } else { 1.0 };
    match digits {
        "0.1" => (HAT_Y, -1.0),
        "0.4" => (HAT_Y, 1.0),
        "0.8" => (HAT_X, -1.0),
        "0.2" => (HAT_X, 1.0),
        _ if value.starts_with('b') => (key(0x120 + digits.parse::<u32>().unwrap()), 1.0),
        _ => (axis(digits.parse().unwrap()), end),
    }
}

#[test]
fn every_entry_of_the_database_with_a_half_or_an_inverted_axis_steers_as_it_says() {
    let database = std::fs::read_to_string(env!("SDL_DATABASE")).unwrap();
    let is_marked = |line: &&str| [":-", ":+", ",-", ",+", "~,"].iter().any(|m| line.contains(m));
    let (mut entries, mut pushes) = (0, 0);
    for line in database.lines().filter(is_marked).filter(|line| line.contains("platform:")) {
        let fields = line.splitn(3, ',').last().unwrap().split("platform:").next().unwrap();
        // Those of other systems are read too, as if a front end had passed them.
        let mut pad = match line.contains("platform:Linux") {
            true => PadState::new(PadMapping::with_overrides(&joystick(&line[..32]), "")),
            false => mapped(fields),
        };
        for (element, value) in fields.split(',').filter_map(|field| field.split_once(':')) {
            let (control, opposite) = match element {
                "dpup" => ("DPadUp", None),
                "dpdown" => ("DPadDown", None),
                "dpleft" => ("DPadLeft", None),
                "dpright" => ("DPadRight", None),
                "-leftx" => ("StickLeft", None),
                "+leftx" => ("StickRight", None),
                "-lefty" => ("StickUp", None),
                "+lefty" => ("StickDown", None),
                "leftx" => ("StickRight", Some("StickLeft")),
                "lefty" => ("StickDown", Some("StickUp")),
                "lefttrigger" => ("LeftTrigger2", None),
                "righttrigger" => ("RightTrigger2", None),
                "a" => ("South", None),
                _ => continue,
            };
            let (code, end) = push_for(value);
            let opposite = opposite.filter(|_| value.starts_with('a'));
            for (control, end) in opposite.map(|o| (o, -end)).into_iter().chain([(control, end)]) {
                assert!(
                    tap(&mut pad, code, end).contains(&control.to_owned()),
                    "{control}: {line}"
                );
                pushes += 1;
            }
        }
        entries += 1;
    }
    assert!(entries >= 138 && pushes > 5 * entries, "{entries} entries, {pushes} pushes");
}

#[test]
fn a_retro_pads_axes_are_its_d_pad_and_nothing_else() {
    let retro = joystick("030000001f08000001e4000010010000");
    let mut pad = PadState::new(PadMapping::with_overrides(&retro, ""));
    let pushes = [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)];
    assert_eq!(
        pushes.map(|(number, end)| tap(&mut pad, axis(number), end)),
        [["DPadLeft"], ["DPadRight"], ["DPadUp"], ["DPadDown"]]
    );
}

#[test]
fn a_front_ends_mapping_goes_before_the_database_if_it_is_for_this_system() {
    let south = |overrides: &str| {
        let retro = joystick("030000001f08000001e4000010010000");
        let mut pad = PadState::new(PadMapping::with_overrides(&retro, overrides));
        (0..10).find(|number| tap(&mut pad, key(0x120 + number), 1.0) == ["South"])
    };
    let with_checksum =
        "0300AB121F08000001E4000010010000,PadState, with a comma,a:b7,b:,é,x:b999,y:aé";
    assert_eq!(south(&format!("junk é\r\n{with_checksum}\r\n")), Some(7));
    assert_eq!(south(&format!("{with_checksum},platform:Windows,")), Some(2));
}

#[test]
fn a_stick_and_a_hat_that_a_mapping_leaves_out_steer_the_right_way() {
    let mut pad = mapped("a:b0,b:b1");
    assert_eq!(
        [(axis(1), -1.0), (axis(1), 1.0), (HAT_Y, -1.0)]
            .map(|(code, end)| tap(&mut pad, code, end)),
        [["StickUp"], ["StickDown"], ["DPadUp"]]
    );
}

#[test]
fn spare_controls_keep_the_names_that_stored_bindings_have() {
    let mut pad = mapped("leftx:a2,lefty:a1,rightx:a3,righty:a4,lefttrigger:a5,misc1:b4");
    let pushes =
        [(axis(0), 1.0), (axis(3), 1.0), (axis(4), -1.0), (axis(5), 1.0), (key(0x124), 1.0)];
    assert_eq!(
        pushes.map(|(code, end)| tap(&mut pad, code, end)),
        [["Axis0+"], ["Axis3+"], ["Axis4+"], ["LeftTrigger2"], ["Button5"]]
    );
}

#[test]
fn x_is_west_on_an_unlisted_xbox_pad_and_the_triangle_north_on_a_sony() {
    let names = [0x045e, 0x054c].map(|vendor| {
        let mut pad =
            PadState::new(PadMapping::with_overrides(&RawPad { vendor, ..joystick(GUID) }, ""));
        tap(&mut pad, key(0x133), 1.0)
    });
    assert_eq!(names, [["West"], ["North"]]);
}

#[test]
fn a_stick_does_not_chatter_at_its_threshold() {
    let (mut pad, now) = (mapped(""), Instant::now());
    let changes = [0.3, 0.6, 0.5, 0.6, 0.4, 0.3].map(|value| pad.read(axis(0), value, now).len());
    assert_eq!(changes, [0, 1, 0, 0, 0, 1]);
}

#[test]
fn an_axis_that_rests_at_one_end_steers_only_once_it_has_rested_in_the_middle() {
    let start = Instant::now();
    let at = |milliseconds| start + Duration::from_millis(milliseconds);
    // Found there, or there in its first report.
    for found in [-1.0, 0.0] {
        let mut pad = mapped("");
        pad.plug(vec![(axis(1), found)], start);
        let pedal = [(50, -1.0), (900, -0.99), (1000, 0.0), (1100, 1.0), (1200, 0.0), (1300, -1.0)];
        for (time, value) in pedal {
            assert_eq!(pad.read(axis(1), value, at(time)), []);
        }
        pad.read(axis(1), 0.0, at(2000));
        assert_eq!(pressed(&mut pad, axis(1), -1.0, at(2300)), ["StickUp"]);
    }
}

#[test]
fn a_trigger_that_rests_at_one_end_can_still_be_pulled() {
    let (mut pad, start) = (mapped(""), Instant::now());
    pad.plug(vec![(axis(2), -1.0)], start);
    let later = start + Duration::from_secs(1);
    assert_eq!(pressed(&mut pad, axis(2), 1.0, later), ["Axis2+"]);
    assert_eq!(pad.read(axis(2), -1.0, later), [("Axis2+".to_owned(), false)]);
}

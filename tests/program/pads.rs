//! Virtual pads, through the real gilrs.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::desktop::{Desktop, PLAY_CORRIDOR};
use crate::support::{Answer, PROGRAM, Process, pause, project, wait_for};

// Linux's event types and codes.
const KEY: u32 = 1;
const AXIS: u32 = 3;
const STICK_X: u32 = 0;
const STICK_Y: u32 = 1;
const HAT_X: u32 = 16;
const HAT_Y: u32 = 17;
const XBOX_A: u32 = 0x130;
const XBOX_X: u32 = 0x133;
const XBOX_START: u32 = 0x13b;
const ENCODER_FIRST: u32 = 0x120;

const PLAY_ROOM: &str = "play rockfall --file room.txt --record record.txt";
const PLAY_VERSUS: &str = "play hexaflare --set mode=versus --players 2 --record record.txt";
const LEFT_RIGHT_UP_DOWN: [(u32, i32); 4] =
    [(STICK_X, 0), (STICK_X, 255), (STICK_Y, 0), (STICK_Y, 255)];

fn rig(desktop: &Desktop, arguments: &str) -> Command {
    let script = project("tests/program/virtual_pads.py");
    let line = format!("/usr/bin/python3 '{}' '{PROGRAM}' {arguments}", script.display());
    let mut command = desktop.tool("umockdev-wrapper", &line);
    command.stdin(Stdio::piped());
    command
}

struct Bench {
    rig: Process,
    window: String,
    desktop: Desktop,
}

impl Bench {
    fn new(arguments: &str) -> Self {
        Self::on(Desktop::bare(), arguments, "")
    }

    /// `mapping` is what a front end passes.
    fn on(desktop: Desktop, arguments: &str, mapping: &str) -> Self {
        desktop.home.write("room.txt", include_str!("../faults/room.txt"));
        let mut command = rig(&desktop, &format!("{arguments} --scale 2"));
        let rig = desktop.start(command.env("SDL_GAMECONTROLLERCONFIG", mapping));
        Self { rig, window: desktop.window("^Quarterbox$"), desktop }
    }

    /// Pushes each axis to each end, and returns the steps that the digger took.
    fn walk(&mut self, pushes: &[(u32, i32)], rest: i32) -> String {
        for &(axis, end) in pushes {
            self.order(&format!("event 0 {AXIS} {axis} {end}\nevent 0 {AXIS} {axis} {rest}"));
            pause(300);
        }
        self.desktop.records(" .\n");
        self.desktop.assert_nothing_is_stuck();
        let record = self.desktop.home.read("record.txt");
        let moves = record.lines().filter_map(|line| Some(line.split_once(' ')?.1));
        moves.filter(|step| ["l", "r", "u", "d"].contains(step)).collect()
    }

    fn order(&mut self, lines: &str) -> &mut Self {
        writeln!(self.rig.0.stdin.as_ref().unwrap(), "{lines}").unwrap_or_else(|_| {
            panic!("{lines}: the rig died: {}", self.desktop.home.read("errors.txt"))
        });
        pause(if lines.contains("plug") { 1500 } else { 100 });
        self
    }

    fn set(&mut self, pad: u32, kind: u32, code: u32, value: i32) -> &mut Self {
        self.order(&format!("event {pad} {kind} {code} {value}"))
    }

    /// Pushes an axis, and lets it go.
    fn flick(&mut self, pad: u32, axis: u32, end: i32, rest: i32) -> &mut Self {
        self.set(pad, AXIS, axis, end).set(pad, AXIS, axis, rest)
    }

    fn tap(&mut self, pad: u32, code: u32) -> &mut Self {
        self.set(pad, KEY, code, 1).set(pad, KEY, code, 0)
    }
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn the_d_pad_and_the_stick_move_the_digger_and_drift_does_not() {
    let mut bench = Bench::new(PLAY_CORRIDOR);
    bench
        .order("plug 0 xbox")
        .set(0, AXIS, STICK_Y, 9000)
        .set(0, AXIS, HAT_X, 1)
        .set(0, AXIS, HAT_X, 0)
        .desktop
        .records(" r\n");
    assert!(!bench.desktop.home.read("record.txt").contains(" d\n"));
    bench.set(0, AXIS, STICK_Y, -32_000).set(0, AXIS, STICK_Y, 0).desktop.records(" u\n");
    bench.desktop.assert_nothing_is_stuck();
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn an_unmapped_encoder_plays_out_of_the_box() {
    let mut bench = Bench::new("play bananas --record record.txt");
    bench.order("plug 0 encoder");
    for (axis, pushed, rest) in
        [(STICK_X, 255, 127), (STICK_Y, 255, 127), (HAT_X, 1, 0), (HAT_Y, 1, 0)]
    {
        bench.order(&format!("event 0 {AXIS} {axis} {pushed}\nevent 0 {AXIS} {axis} {rest}"));
    }
    bench.tap(0, ENCODER_FIRST).desktop.records("flip c3");
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn two_pads_come_and_go_at_once_and_a_held_direction_goes_with_them() {
    let mut bench = Bench::new(PLAY_CORRIDOR);
    bench.order("plug 0 xbox\nplug 1 xbox");
    bench.set(0, AXIS, HAT_Y, -1).set(0, AXIS, HAT_Y, 0).set(1, AXIS, HAT_X, 1);
    [" u\n", " r\n"].into_iter().for_each(|step| bench.desktop.records(step));
    bench.order("unplug 0\nunplug 1");
    bench.desktop.pauses(&bench.window);
    bench.order("plug 2 xbox").tap(2, XBOX_START).desktop.assert_nothing_is_stuck();
}

#[test]
#[ignore = "needs Xvfb, umockdev and xprintidle"]
fn a_pad_counts_as_activity_for_the_screen_saver() {
    let mut bench = Bench::new(PLAY_CORRIDOR);
    let idle = |bench: &Bench| {
        Answer::of(&mut bench.desktop.tool("xprintidle", "")).out.trim().parse::<u64>().unwrap()
    };
    bench.order("plug 0 xbox");
    let before = wait_for("idleness", || Some(idle(&bench)).filter(|&idle| idle > 4000));
    bench.set(0, AXIS, HAT_X, 1);
    wait_for("the idle time to start again", || (idle(&bench) < before).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, umockdev and D-Bus"]
fn a_pad_asks_the_desktop_to_keep_the_screen_on() {
    let mut bench = Bench::new(PLAY_CORRIDOR);
    let home = &bench.desktop.home;
    let arguments = format!("--session --nofork '--address={}'", home.bus_address());
    let _bus = Process::start(home.tool("dbus-daemon", &arguments).stderr(Stdio::null()));
    wait_for("the bus", || home.path("bus").exists().then_some(()));
    let log = std::fs::File::create(home.path("calls.txt")).unwrap();
    let _monitor = Process::start(home.tool("dbus-monitor", "--session").stdout(log));
    wait_for("the monitor", || home.read("calls.txt").contains("NameLost").then_some(()));

    let home = &bench.order("plug 0 xbox").set(0, AXIS, HAT_X, 1).desktop.home;
    let request = "interface=org.freedesktop.ScreenSaver; member=Inhibit";
    wait_for("the request", || home.read("calls.txt").contains(request).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_retro_pad_steers_all_four_ways() {
    assert_eq!(Bench::new(PLAY_ROOM).order("plug 0 retro").walk(&LEFT_RIGHT_UP_DOWN, 127), "lrud");
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_front_ends_mapping_may_turn_an_axis_round_or_leave_the_stick_out() {
    for (fields, steps) in [("leftx:a0~,dpup:+a1,dpdown:-a1", "rldu"), ("a:b0,b:b1", "lrud")] {
        let mapping = format!("03000000790000000600000010010000,Encoder,{fields},");
        let mut bench = Bench::on(Desktop::bare(), PLAY_ROOM, &mapping);
        assert_eq!(bench.order("plug 0 encoder").walk(&LEFT_RIGHT_UP_DOWN, 127), steps);
    }
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_lamp_controller_does_not_steer() {
    let flicker = [(STICK_Y, 1), (STICK_X, 2), (STICK_Y, 255)];
    assert_eq!(Bench::new(PLAY_ROOM).order("plug 0 lamp").walk(&flicker, 0), "");
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn x_on_an_unlisted_xbox_pad_spends_no_hint() {
    let mut bench = Bench::new("play bananas --record record.txt");
    bench.order("plug 0 unlisted-xbox").tap(0, XBOX_X).set(0, AXIS, HAT_Y, -1);
    bench.desktop.records("memo");
    assert!(!bench.desktop.home.read("record.txt").contains("hint"));
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_pad_plays_a_window_without_the_focus_only_in_a_kiosk() {
    for (flag, plays) in [("", false), ("--kiosk", true)] {
        let mut bench = Bench::on(Desktop::managed(), &format!("{PLAY_CORRIDOR} {flag}"), "");
        bench.order("plug 0 xbox");
        let _other = Process::start(&mut bench.desktop.tool("display", "-title Other rose:"));
        bench.desktop.window("^Other$");
        pause(1000);
        bench.tap(0, XBOX_START).set(0, AXIS, HAT_X, 1);
        pause(3000);
        assert_eq!(bench.desktop.home.read("record.txt").contains(" r\n"), plays);
    }
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn doctor_names_each_pad_and_a_device_that_has_only_buttons() {
    let desktop = Desktop::bare();
    let report = std::fs::File::create(desktop.home.path("report.txt")).unwrap();
    let mut command = rig(&desktop, "doctor");
    let _rig = desktop.start(command.env("PLUGGED_IN", "retro buttons").stdout(report));
    let report = wait_for("the report", || {
        Some(desktop.home.read("report.txt")).filter(|report| report.contains("writable"))
    });
    assert!(report.contains("USB gamepad 081f:e401, mapped by the SDL database"), "{report}");
    assert!(report.contains("FAULT  Button Box has buttons but no stick"), "{report}");
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn two_pads_play_head_to_head_and_one_that_was_unplugged_gets_its_seat_back() {
    let mut bench = Bench::new(&format!("{PLAY_VERSUS} --set steering2=point"));
    bench.order("plug 0 xbox\nplug 1 xbox").flick(1, HAT_X, 1, 0).flick(1, HAT_Y, 1, 0);
    bench.desktop.records(" p1 drop 1 0 ");
    // Part way between two of the eight directions, where only an analogue stick can point.
    bench.set(0, AXIS, STICK_X, 12_000).set(0, AXIS, STICK_Y, 28_000).tap(0, XBOX_A);
    bench.desktop.records(" p2 drop 13 0 ");

    bench.order("unplug 1");
    bench.desktop.pauses(&bench.window);
    bench.order("plug 2 xbox").tap(2, XBOX_START).flick(2, HAT_X, 1, 0).flick(2, HAT_Y, 1, 0);
    bench.desktop.records(" p1 drop 2 0 ");
    let verdict = bench.desktop.home.run("replay record.txt --verify --json").json();
    assert_eq!(
        (&verdict["valid"], verdict["players"].as_array().map(Vec::len)),
        (&true.into(), Some(2))
    );
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn two_encoders_take_their_sides_from_their_ports_and_not_their_device_numbers() {
    for (plugs, seat) in
        [("plug 0 encoder 3\nplug 1 encoder 4", "p1"), ("plug 0 encoder 4\nplug 1 encoder 3", "p2")]
    {
        let mut bench = Bench::new(&format!("{PLAY_VERSUS} --kiosk"));
        bench.order(plugs).flick(0, STICK_X, 255, 127).flick(0, STICK_Y, 255, 127);
        bench.desktop.records(&format!(" {seat} drop 1 0 "));
    }
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn in_a_kiosk_only_the_ninth_button_of_a_listed_encoder_is_a_coin() {
    let mut bench = Bench::new("--kiosk --data-dir data");
    bench.order("plug 0 xin-mo");
    // The two coins tell the ninth button from any other, which is pressed once.
    for button in [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 9, 9] {
        bench.tap(0, ENCODER_FIRST + button - 1);
    }
    pause(2500);
    let books: serde_json::Value =
        serde_json::from_str(&bench.desktop.home.read("data/books.json")).unwrap();
    assert_eq!(books["coins"], 2);
}

#[test]
#[ignore = "needs Xvfb and umockdev"]
fn a_pad_that_steam_has_taken_over_is_passed_by() {
    let desktop = Desktop::bare();
    let report = std::fs::File::create(desktop.home.path("report.txt")).unwrap();
    let mut command = rig(&desktop, "doctor");
    command.env("SDL_GAMECONTROLLER_IGNORE_DEVICES", "0x1234/0x0001,0x045E/0x028e");
    let _rig = desktop.start(command.env("PLUGGED_IN", "xbox retro").stdout(report));
    let report = wait_for("the report", || {
        Some(desktop.home.read("report.txt")).filter(|report| report.contains("writable"))
    });
    assert!(report.contains("081f:e401") && !report.contains("045e:028e"), "{report}");
}

//! The program in a real window.

use std::process::Stdio;

use crate::desktop::{Desktop, PLAY_CORRIDOR};
use crate::sound;
use crate::support::{Answer, PROGRAM, Process, pause, wait_for};

#[test]
#[ignore = "needs Xvfb"]
fn keys_move_the_digger_and_all_presenters_show_the_same_pixels() {
    let ways: [(fn() -> Desktop, _); 3] = [
        (Desktop::managed, "cpu"),
        (Desktop::without_shared_memory, "cpu"),
        (Desktop::managed, "gpu"),
    ];
    let pictures = ways.map(|(desktop, renderer)| {
        let desktop = desktop();
        desktop.home.write("quarterbox/settings.toml", "scanlines = true");
        let (mut game, window) =
            desktop.open(&format!("{PLAY_CORRIDOR} --scale 2 --renderer {renderer}"));
        desktop.xdotool("key Right");
        desktop.records(" r\n");
        desktop.xdotool(&format!("windowsize {window} 700 500 key Escape"));
        desktop.pauses(&window);
        pause(500);
        let picture = desktop.picture(&window);
        assert_eq!(
            (game.terminate(), desktop.home.run("replay record.txt --verify").status),
            (Some(0), 0)
        );
        picture
    });
    assert_eq!(pictures[0].len(), 700 * 500 * 3);
    assert!(pictures[0] == pictures[1] && pictures[0] == pictures[2]);
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_completes_the_record() {
    let desktop = Desktop::managed();
    let (mut game, _) = desktop.open(PLAY_CORRIDOR);
    desktop.xdotool("keydown d sleep 0.5 keyup d key alt+F4");
    assert_eq!((game.ends(), desktop.home.run("replay record.txt --verify").status), (Some(0), 0));
    desktop.records(" r\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_focus_pauses_and_leaves_no_key_stuck() {
    let desktop = Desktop::managed();
    let (_game, window) = desktop.open(PLAY_CORRIDOR);
    desktop.xdotool("keydown Right");
    desktop.records(" r\n");
    desktop.leave_and_return(&window, "keyup Right");
    desktop.pauses(&window);
    desktop.xdotool("sleep 1 key Return");
    desktop.assert_nothing_is_stuck();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_comes_back_under_the_pointer_keeps_its_menu_on_resume() {
    let desktop = Desktop::managed();
    let (_game, window) = desktop.open(PLAY_CORRIDOR);
    desktop.xdotool("key Right");
    desktop.records(" r\n");
    // Over a row in the middle of the pause menu.
    desktop.leave_and_return(&window, "mousemove 650 405");
    desktop.pauses(&window);
    desktop.xdotool("sleep 1 key Return");
    desktop.assert_nothing_is_stuck();
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_fills_the_screen_and_is_remembered_and_f12_saves_a_screenshot() {
    let desktop = Desktop::managed();
    let (_game, window) = desktop.open("");
    assert_eq!(desktop.size(&window), "960x720");
    desktop.xdotool("key F11 key F12");
    wait_for("the full screen", || (desktop.size(&window) == "1280x800").then_some(()));
    wait_for("the setting", || {
        desktop.home.read("quarterbox/settings.toml").contains("fullscreen = true").then_some(())
    });
    wait_for("the screenshot", || {
        desktop.home.path("quarterbox/screenshots/0001.png").exists().then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_lands_on_its_tile_through_rotation_and_a_dense_screen() {
    let desktop = Desktop::managed();
    desktop.home.write("quarterbox/settings.toml", "rotation = 90");
    let _game = desktop.start(
        desktop
            .tool(PROGRAM, "play bananas --scale 2 --record record.txt")
            .env("WINIT_X11_SCALE_FACTOR", "1.5"),
    );
    let window = desktop.window("^Quarterbox$");
    assert_eq!(desktop.size(&window), "480x640");
    let (x, y) = (2 * (239 - 60), 2 * 145);
    desktop.xdotool(&format!("mousemove --window {window} {x} {y} sleep 0.2 click 1"));
    desktop.records("flip c2");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kiosk_fills_a_bare_x_server_takes_cabinet_keys_and_feeds_the_watchdog() {
    let desktop = Desktop::bare();
    let systemd = std::os::unix::net::UnixDatagram::bind(desktop.home.path("notify")).unwrap();
    systemd.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    let mut command = desktop.tool(PROGRAM, "play bananas --kiosk --record record.txt");
    let _game = desktop.start(command.env("NOTIFY_SOCKET", desktop.home.path("notify")));
    assert_eq!(desktop.size(&desktop.window("^Quarterbox$")), "1280x800");
    desktop.xdotool("key Control_L");
    desktop.records("flip a1");
    for _ in 0..2 {
        let mut message = [0; 64];
        let length = systemd.recv(&mut message).unwrap();
        assert!(String::from_utf8_lossy(&message[..length]).contains("WATCHDOG=1"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_tiny_window_does_no_harm() {
    for renderer in ["cpu", "gpu"] {
        let desktop = Desktop::bare();
        let (mut game, window) =
            desktop.open(&format!("{PLAY_CORRIDOR} --scale 1 --renderer {renderer}"));
        desktop.xdotool(&format!("windowsize {window} 1 1 sleep 0.3 windowsize {window} 90 3 sleep 0.3 windowsize {window} 320 240"));
        wait_for("the picture to return", || {
            let picture = desktop.picture(&window);
            (picture.len() == 320 * 240 * 3 && picture.iter().any(|&part| part != 0)).then_some(())
        });
        assert_eq!(game.terminate(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn dragging_the_windows_corner_does_not_freeze_it() {
    for renderer in ["cpu", "gpu"] {
        let desktop = Desktop::bare();
        let (mut game, window) =
            desktop.open(&format!("{PLAY_CORRIDOR} --scale 1 --renderer {renderer}"));
        for width in 321..400 {
            desktop.xdotool(&format!("windowsize {window} {width} 250"));
        }
        desktop.xdotool("key Escape");
        desktop.pauses(&window);
        assert_eq!(game.terminate(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_of_zero_size_pauses_the_game_but_a_kiosk_plays_on() {
    for flags in ["--renderer cpu", "--renderer gpu --kiosk"] {
        let desktop = Desktop::bare();
        let (mut game, window) = desktop.open(&format!("{PLAY_CORRIDOR} --scale 1 {flags}"));
        desktop.records(" .\n");
        desktop.announce_zero_size(&window);
        if flags.contains("kiosk") {
            desktop.assert_nothing_is_stuck();
        } else {
            desktop.xdotool(&format!("mousemove --window {window} 9 9 sleep 1"));
            desktop.xdotool(&format!("windowsize {window} 330 250"));
            desktop.pauses(&window);
        }
        assert_eq!(game.terminate(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_process_that_was_stopped_for_a_minute_does_not_make_it_up() {
    let stopped = ["cpu", "gpu"].map(|renderer| {
        let desktop = Desktop::bare();
        let (game, _) = desktop.open(&format!("{PLAY_CORRIDOR} --scale 1 --renderer {renderer}"));
        desktop.records(" .\n");
        game.signal("STOP");
        (game, desktop)
    });
    pause(60_000);
    for (mut game, desktop) in stopped {
        let before = desktop.ticks();
        game.signal("CONT");
        wait_for("the game to go on", || (desktop.ticks() > before).then_some(()));
        assert_eq!(game.terminate(), Some(0));
        // The record was up to two seconds behind; the missed minute would be 3600 ticks.
        assert!(desktop.ticks() < before + 400);
    }
}

#[test]
#[ignore = "needs Xvfb, umockdev and software Vulkan"]
fn a_gpu_that_is_only_software_gives_way_to_the_cpu() {
    let desktop = Desktop::bare();
    desktop.home.write("machine/dev/dri/renderD128", "");
    let with_device = |arguments: &str| {
        let mut command = desktop.tool("umockdev-wrapper", &format!("'{PROGRAM}' {arguments}"));
        command.env("UMOCKDEV_DIR", desktop.home.path("machine"));
        command
    };
    let presenter = Answer::of(&mut with_device("doctor --json")).lines()[1]["detail"].to_string();
    assert!(presenter.starts_with("\"cpu") && presenter.contains("only software"), "{presenter}");
    let _game = desktop.start(&mut with_device(PLAY_CORRIDOR));
    desktop.window("^Quarterbox$");
    desktop.xdotool("key Right");
    desktop.records(" r\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_destroyed_under_it_ends_the_program_with_the_game_stored() {
    for renderer in ["cpu", "gpu"] {
        let desktop = Desktop::bare();
        let (mut game, window) = desktop
            .open(&format!("play rockfall --set rules=basic --scale 1 --renderer {renderer}"));
        desktop.xdotool(&format!("keydown Right sleep 0.5 keyup Right windowclose {window}"));
        assert!(matches!(game.ends(), Some(0 | 1)), "{}", desktop.home.read("errors.txt"));
        assert!(desktop.home.read("quarterbox/unfinished/rockfall.txt").contains(" r\n"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_vulkan_only_auto_falls_back() {
    let desktop = Desktop::bare();
    for (name, value) in
        [("VK_ICD_FILENAMES", "/nonexistent"), ("WGPU_ADAPTER_NAME", "no such card")]
    {
        let Answer { status, err, .. } =
            Answer::of(desktop.tool(PROGRAM, "--mute --renderer gpu").env(name, value));
        assert!(
            status == 1 && err.contains("--renderer cpu") && !err.contains("panicked"),
            "{err}"
        );
        let findings = Answer::of(desktop.tool(PROGRAM, "doctor --json").env(name, value)).lines();
        assert!(
            findings[1]["detail"].as_str().unwrap().starts_with("cpu (shared memory), because")
        );
    }
}

#[test]
#[ignore = "needs Xvfb and weston"]
fn it_plays_on_wayland() {
    let desktop = Desktop::bare();
    let arguments = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=wayland-test";
    let _weston = Process::start(desktop.tool("weston", arguments).stderr(Stdio::null()));
    wait_for("weston", || desktop.home.path("wayland-test").exists().then_some(()));
    for renderer in ["cpu", "gpu"] {
        desktop.home.write("record.txt", "");
        let mut command =
            desktop.home.tool(PROGRAM, &format!("{PLAY_CORRIDOR} --new --renderer {renderer}"));
        let mut game = desktop.start(command.env("WAYLAND_DISPLAY", "wayland-test"));
        desktop.records(" .\n");
        desktop.xdotool("mousemove 200 200 key Right");
        desktop.records(" r\n");
        assert_eq!(game.terminate(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_after_a_fullscreen_start_gives_the_usual_window() {
    let desktop = Desktop::managed();
    let (_game, window) = desktop.open("--fullscreen");
    assert_eq!(desktop.size(&window), "1280x800");
    desktop.xdotool("key F11");
    wait_for("the usual size", || (desktop.size(&window) == "960x720").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, weston and PulseAudio"]
fn minimised_on_wayland_it_falls_silent_comes_back_and_can_be_ended() {
    for renderer in ["cpu", "gpu"] {
        let desktop = Desktop::bare();
        let _server = sound::server(&desktop.home);
        desktop.home.write("weston.ini", "[shell]\npanel-position=none\nstartup-animation=none");
        // With --use-pixman, weston 10 crashes when such a window is dragged.
        let arguments = format!(
            "--backend=x11-backend.so --config={} --socket=wayland-test --width=640 --height=480",
            desktop.home.path("weston.ini").display()
        );
        let _weston = Process::start(desktop.tool("weston", &arguments).stderr(Stdio::null()));
        wait_for("weston", || desktop.home.path("wayland-test").exists().then_some(()));
        let mut command = desktop.home.tool(PROGRAM, &format!("--scale 2 --renderer {renderer}"));
        let mut game = desktop.start(command.env("WAYLAND_DISPLAY", "wayland-test"));
        let is_heard = || sound::streams(&desktop.home) > 0;
        wait_for("music", || is_heard().then_some(()));
        pause(2000);
        // It fills weston's screen, so it is dragged down until its title bar shows.
        desktop.xdotool("mousemove 200 200 keydown super mousedown 1 sleep 0.5");
        desktop.xdotool("mousemove 200 300 sleep 0.5 mouseup 1 keyup super sleep 0.5");
        let minimise = || {
            desktop.xdotool("mousemove 540 82 sleep 0.3 mousemove 548 82 sleep 0.5 click 1");
            wait_for("silence", || (!is_heard()).then_some(()));
        };
        minimise();
        desktop.xdotool("key super+Tab");
        wait_for("music again", || is_heard().then_some(()));
        minimise();
        assert_eq!(game.terminate(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn clues_are_typed_with_the_digit_keys_and_pasted_with_ctrl_v() {
    let clues = "5,1 6,1 5,1 4,2 7,0 6,1 5,1 5,1 6,1 5,1";
    let desktop = Desktop::managed();
    desktop.home.write("clues.txt", clues);
    let _owner = desktop.start(&mut desktop.tool("xclip", "-quiet -selection clipboard clues.txt"));
    let _game = desktop.open("play bananas --set deal=copy --record record.txt");
    desktop.xdotool("sleep 1 key 5 2");
    desktop.records(" clue 1 5,2\n");
    desktop.xdotool("key ctrl+v");
    desktop.records(&format!(" typed {clues}\n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_cave_that_the_editor_shares_is_on_the_clipboard_and_ctrl_v_takes_it_in() {
    let desktop = Desktop::managed();
    let _game = desktop.open("--data-dir data");
    for keys in ["z", "Up z", "Up z", "Escape", "Up Up Up z"] {
        desktop.xdotool(&format!("sleep 1 key --delay 120 {keys}"));
    }
    let clipboard = || Answer::of(&mut desktop.tool("xclip", "-out -selection clipboard")).out;
    wait_for("the code", || clipboard().starts_with("QB1").then_some(()));
    desktop.xdotool("key ctrl+v");
    wait_for("the cave", || {
        desktop.home.read("data/caves/received/cave-1.bd").contains("[map]").then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, umockdev and software Vulkan"]
fn after_a_crash_in_the_graphics_driver_the_cpu_draws_until_the_gpu_is_asked_for() {
    let desktop = Desktop::bare();
    desktop.home.write("machine/dev/dri/renderD128", "");
    desktop.home.write("data/gpu-trial", "");
    let says_so = |flags: &str| {
        let line = format!("'{PROGRAM}' --data-dir data {flags}");
        let mut command = desktop.tool("umockdev-wrapper", &line);
        let mut game = desktop.start(command.env("UMOCKDEV_DIR", desktop.home.path("machine")));
        desktop.window("^Quarterbox$");
        assert_eq!(game.terminate(), Some(0));
        desktop.home.read("errors.txt").contains("the graphics driver crashed")
    };
    assert_eq!(["", "", "--renderer gpu", ""].map(says_so), [true, true, false, false]);
}

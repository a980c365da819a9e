//! The operator's reports, the USB stick, and the script that starts a cabinet.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Answer, Home, PROGRAM, Process, project, wait_for};

const STICK_PAGE: &str = "service settle down*7 a settle";

/// Returns a cabinet that has hosted the event `=Cup`, and taken four coins.
fn cabinet() -> Home {
    let home = Home::new();
    let restore =
        format!("restore {} --data-dir data", project("tests/fixtures/v6/cabinet.zip").display());
    assert_eq!(home.run(&restore).status, 0);
    std::fs::create_dir(home.path("stick")).unwrap();
    home
}

fn use_stick(home: &Home, data: &str, keys: &str) -> Answer {
    home.run(&format!("run --kiosk --data-dir {data} --stick stick --script '{STICK_PAGE} {keys}'"))
}

fn columns(rows: Vec<Value>, keys: &[&str]) -> Value {
    rows.iter().map(|row| keys.iter().map(|key| row[key].clone()).collect::<Value>()).collect()
}

#[test]
fn an_event_is_printed_apart_from_the_scores_and_each_entry_has_its_replay() {
    let home = cabinet();
    assert_eq!(home.run("scores --data-dir data").out, "no scores yet\n");
    let rows = home.run("scores --event --json --data-dir data").lines();
    assert_eq!(
        columns(rows.clone(), &["event", "table", "rank", "initials", "points"]),
        json!([["=Cup", "overall", 1, "007", 15], ["=Cup", "arcade", 1, "007", null]])
    );
    let verdict =
        home.run(&format!("replay data/{} --verify --json", rows[1]["record"].as_str().unwrap()));
    assert_eq!(verdict.json()["score"], rows[1]["score"]);
    assert!(home.run("scores --event =cup --data-dir data").out.starts_with("=Cup, 2026-12-31"));
    let wrong = home.run("scores --event Cap --data-dir data");
    assert!(wrong.status == 2 && wrong.err.contains("there are \"=Cup\""), "{}", wrong.err);
}

#[test]
#[ignore = "needs faketime"]
fn the_books_count_by_game_mode_and_the_local_day() {
    let home = cabinet();
    let play = "run --kiosk --data-dir data --script 'a settle right a wait:130'";
    Answer::of(
        home.tool("faketime", &format!("'2027-01-05 23:30' {PROGRAM} {play}")).env("TZ", "EST5"),
    );
    let rows = home.run("books --json --data-dir data").lines();
    assert_eq!(rows[0]["credits_left"], 0);
    let mut rows = columns(rows, &["span", "date", "game", "mode", "coins", "credits", "plays"]);
    let last_day = rows.as_array_mut().unwrap().split_off(7);
    let expected = json!([
        ["lifetime", null, null, null, 4, 2, 2],
        ["lifetime", null, "hexaflare", null, 4, 2, 2],
        ["lifetime", null, "hexaflare", "arcade", 2, 1, 1],
        ["lifetime", null, "hexaflare", "giant", 2, 1, 1],
        ["day", "2026-12-31", null, null, 4, 1, 1],
        ["day", "2026-12-31", "hexaflare", null, 2, 1, 1],
        ["day", "2026-12-31", "hexaflare", "arcade", 2, 1, 1],
    ]);
    assert_eq!(
        (rows, &last_day[2]),
        (expected, &json!(["day", "2027-01-05", "hexaflare", "giant", 2, 1, 1]))
    );
}

#[test]
fn a_stick_gets_a_new_folder_each_time_and_names_stay_text() {
    let home = cabinet();
    use_stick(&home, "data", "a settle a");
    let written = home.tree("stick");
    let scores = written.iter().find(|(path, _)| path.ends_with("scores.csv")).unwrap().1;
    let scores = String::from_utf8_lossy(scores);
    assert!(
        written.len() == 6 && scores.contains("\r\n'=Cup,hexaflare,arcade,1,'007,"),
        "{scores}"
    );
    use_stick(&home, "new", "down a settle a");
    for command in ["scores --event", "books"] {
        let [old, new] =
            ["data", "new"].map(|it| home.run(&format!("{command} --data-dir {it}")).out);
        assert_eq!(old, new);
    }
    assert_eq!(home.tree("stick"), written);
}

#[test]
fn a_stick_that_fills_up_keeps_no_half_backup_and_a_cut_one_restores_nothing() {
    let home = cabinet();
    let before = home.tree("data");
    // The limit on a file's size lets the CSV through, and stops the backup.
    let limited = "trap '' XFSZ; ulimit -f 1; exec \"$@\"";
    let script = format!("{STICK_PAGE} a");
    let arguments =
        ["-c", limited, "sh", PROGRAM, "run", "--kiosk", "--data-dir", "data", "--stick", "stick"];
    Answer::of(home.tool("sh", "").args(arguments).args(["--script", &script]));
    assert!(home.path("stick").read_dir().unwrap().next().is_none() && home.tree("data") == before);
    let whole = std::fs::read(project("tests/fixtures/v6/cabinet.zip")).unwrap();
    home.write("stick/cut.zip", &whole[..whole.len() / 2]);
    use_stick(&home, "new", "down a settle a");
    assert_eq!(home.run("scores --event --data-dir new").out, "no event yet\n");
}

#[test]
fn only_cave_sets_are_copied_in_and_a_credit_plays_them() {
    let home = Home::new();
    home.write("data/settings.toml", "coins_per_credit = 1");
    home.write("stick/sets/Mine.TXT", "#####\n#P@X#\n#####\n");
    for stray in ["readme.txt", "autorun.sh", "sets/._Mine.TXT"] {
        home.write(&format!("stick/{stray}"), "Dear operator");
    }
    std::fs::copy(project("tests/fixtures/v3/backup.zip"), home.path("stick/backup.zip")).unwrap();
    std::os::unix::fs::symlink(project("tests/fixtures/v3/caves"), home.path("stick/link"))
        .unwrap();
    use_stick(&home, "data", "up a settle a");
    assert_eq!(Vec::from_iter(home.tree("data/caves").keys()), [Path::new("Mine.TXT")]);
    let script = "a settle down*3 a settle a settle a settle coin a settle";
    let report =
        home.run(&format!("run --kiosk --data-dir data --json --script '{script}'")).json();
    assert_eq!(
        json!([report["screen"], report["credits"], report["state"]["lives"]]),
        json!(["play", 0, 3])
    );
}

/// Starts `start-cabinet` with a cage that fails as `on_gpu` says, and that only takes notes on the CPU.
fn start_cabinet(home: &Home, on_gpu: &str) -> Process {
    let cage =
        format!("echo $WLR_RENDERER >>log; [ $WLR_RENDERER = pixman ] && exit; shift 3; {on_gpu}");
    let game = "touch data/gpu-trial; eval \"$GAME\"";
    for (name, text) in [
        ("cage", &*cage),
        ("quarterbox", game),
        ("udevadm", ""),
        ("systemd-notify", "echo waits >>log"),
    ] {
        home.write(&format!("bin/{name}"), format!("#!/bin/sh\n{text}\n"));
        std::fs::set_permissions(
            home.path(&format!("bin/{name}")),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
    }
    ["dev/dri/renderD128", "data/lock", "run/lock"].iter().for_each(|name| home.write(name, ""));
    home.write("sys/class/drm/card0-Writeback-1/status", "unknown\n");
    let mut command =
        home.tool("sh", &project("packaging/cabinet/start-cabinet").to_string_lossy());
    command.env("PATH", format!("{}:/usr/bin:/bin", home.path("bin").display()));
    command.envs([
        ("QUARTERBOX_ROOT", "."),
        ("STATE_DIRECTORY", "data"),
        ("RUNTIME_DIRECTORY", "run"),
    ]);
    Process::start(&mut command)
}

const CONNECTOR: &str = "sys/class/drm/card0-HDMI-A-1/status";

#[test]
fn only_a_crash_is_held_against_the_gpu() {
    let switched_off = format!("echo disconnected >{CONNECTOR}; exit 1");
    for (on_gpu, is_blamed) in [
        ("exit 1", true),
        ("GAME='exit 139' \"$@\"", true),
        ("GAME='exit 1' \"$@\"", false),
        (&switched_off, false),
        ("GAME='exit 139' \"$@\"; kill $PPID", false),
    ] {
        let home = Home::new();
        home.write(CONNECTOR, "connected\n");
        start_cabinet(&home, on_gpu).ends();
        let has_note = ["run/gpu-failed", "data/gpu-trial"].iter().any(|it| home.path(it).exists());
        assert_eq!(
            (has_note, home.read("log").contains("pixman")),
            (is_blamed, is_blamed),
            "{on_gpu}"
        );
    }
}

#[test]
fn a_cabinet_waits_for_its_screen() {
    let home = Home::new();
    home.write(CONNECTOR, "disconnected\n");
    let mut script = start_cabinet(&home, "GAME=true \"$@\"");
    wait_for("it to wait", || home.read("log").starts_with("waits\nwaits").then_some(()));
    home.write(CONNECTOR, "connected\n");
    assert!(script.ends() == Some(0) && home.read("log").ends_with("waits\ngles2\n"));
}

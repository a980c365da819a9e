//! Progress, the daily challenge and the caves folder, from the command line.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use serde_json::{Value, json};

use crate::support::{Home, project, zip};

/// From the launcher to the list of cave files.
const FILES: &str = "a up a up*2 a settle";

fn room(name: &str) -> String {
    format!("name: {name}\n#####\n#P@X#\n#####\n")
}

fn browse(home: &Home, script: &str) -> Value {
    let answer =
        home.run(&format!("run --data-dir data --json --script '{FILES} {script}'")).json();
    let _ = std::fs::remove_dir_all(home.path("data/unfinished"));
    answer
}

#[test]
fn progress_lists_a_cleared_cave_once_whatever_its_file_is_called() {
    let home = Home::new();
    assert_eq!(home.run("progress --data-dir data").out, "nothing has been played yet\n");
    for name in ["one.txt", "renamed.txt"] {
        home.write(name, room("Hall"));
        home.run(&format!("run rockfall --file {name} --data-dir data --script 'settle right:16'"));
    }
    let line = home.run("progress --data-dir data --json").json();
    assert_eq!(json!([line["game"], line["level"], line["stars"]]), json!(["rockfall", 1, 3]));
    assert!(line["set"].as_str().unwrap().starts_with("caves-") && line["best"].as_u64() > Some(0));
}

#[test]
fn progress_lists_the_medals_of_version_5() {
    let home = Home::new();
    let profile = std::fs::read(project("tests/fixtures/v5/medals/profile.json")).unwrap();
    home.write("data/profile.json", profile);
    let (title, how) = ("BUTTERFLY", "Drop something heavy on a butterfly.");
    let lines = home.run("progress --data-dir data --medals --json").lines();
    let expected = json!({
        "game": "rockfall", "medal": "butterfly", "title": title, "how": how, "date": "2026-12-14",
    });
    assert!(lines.contains(&expected) && lines.iter().all(|line| line["level"].is_null()));
    let levels = home.run("progress --data-dir data --json").lines();
    assert!(levels.len() + lines.len() == 22 && levels.iter().all(|it| it["medal"].is_null()));
    let plain = home.run("progress --data-dir data").out;
    assert!(plain.contains(&format!("\n  medal {title}   2026-12-14  {how}\n")), "{plain}");
}

#[test]
fn options_that_the_menus_remember_do_not_reach_the_command_line() {
    let home = Home::new();
    let start = "run pinstrike --seed 1 --data-dir data --script settle --json";
    let before = home.run(start).json();
    home.run("run --data-dir data --script 'down a right*2'");
    assert!(home.read("data/profile.json").contains("medium"));
    assert_eq!(home.run(start).json(), before);
}

#[test]
fn the_daily_flag_plays_todays_challenge_and_its_result_is_one_line() {
    let home = Home::new();
    let play = "run hexaflare --daily --data-dir data --script 'settle down wait:12000' --json";
    let [first, practice] = [(); 2].map(|()| home.run(play).json());
    let line = first["share"].as_str().unwrap();
    assert!(line.starts_with("Quarterbox Hexaflare 2") && line.ends_with("streak 1"), "{line}");
    assert_eq!((&practice["state"], &practice["share"]), (&first["state"], &Value::Null));
    assert_eq!(home.run("daily --data-dir data").out.trim(), line);
    assert_eq!(home.run("scores --data-dir data --json").json()["table"], "daily");
    for wrong in ["hexaflare --seed 1", "hexaflare --set level=2", "rockfall --players 2"] {
        assert_eq!(home.run(&format!("run {wrong} --daily --script a")).status, 2, "{wrong}");
    }
}

#[test]
fn the_caves_folder_has_subfolders_zips_and_any_names_in_a_natural_order() {
    let home = Home::new();
    for name in ["Set 10", "set 2", "sub/inner", ".hidden"] {
        home.write(&format!("data/caves/{name}"), room(name));
    }
    let latin_1 = home.path("data/caves").join(OsStr::from_bytes(b"Z\xfcrich"));
    std::fs::write(latin_1, room("Latin")).unwrap();
    let members = ["__MACOSX/pack/._b", "pack/b10", "pack/B9"].map(|name| (name, room(name)));
    home.write("data/caves/Pack.ZIP", zip(members));
    for (way, cave) in [
        ("", "pack/B9"),
        ("down", "pack/b10"),
        ("right", "sub/inner"),
        ("right a settle b settle down", "set 2"),
        ("down*4", "Set 10"),
        ("left", "Latin"),
    ] {
        assert_eq!(
            browse(&home, &format!("{way} settle a settle a"))["state"]["name"],
            cave,
            "{way}"
        );
    }
}

#[test]
fn a_zip_that_is_damaged_or_past_a_limit_is_refused_by_name() {
    let crowd = zip((0..=50_000).map(|number| (number, String::new())));
    let bomb = zip([("bomb", " ".repeat(17 << 20))]);
    for (content, file, cause) in [
        (b"PK, but no zip".to_vec(), "set.zip", "damaged or no zip"),
        (vec![0; 33 << 20], "set.zip", "32 MB"),
        (crowd, "set.zip", "50000 files"),
        (bomb, "bomb", "16 MB"),
    ] {
        let home = Home::new();
        home.write("data/caves/set.zip", content);
        let answer = browse(&home, "a");
        let notice = answer["notice"].as_str().unwrap();
        assert!(notice.starts_with(file) && notice.contains(cause), "{notice}");
        assert_eq!(answer["screen"], "files");
    }
}

//! `--profile`, and the stored forms of a household.

use serde_json::{Value, json};

use crate::support::{Home, project};

const CAVE: &str = "#####\n#P@X#\n#####\n";
const WIN: &str = "rockfall --file cave.txt --script 'settle right:16 settle' --data-dir data";

fn levels(home: &Home, flags: &str) -> Vec<Value> {
    home.run(&format!("progress --data-dir data --json {flags}")).lines()
}

#[test]
fn run_creates_a_name_and_the_reports_find_it_however_it_is_spelled() {
    let home = Home::new();
    home.write("cave.txt", CAVE);
    home.run("run bananas --data-dir data --profile Ann");
    assert_eq!(home.run(&format!("run {WIN} --profile Zoë --json")).json()["profile"], "Zoë");
    assert_eq!(["", "--profile ann", "--profile ZOE"].map(|it| levels(&home, it).len()), [0, 0, 1]);
    assert!(home.run("progress --data-dir data").err.contains("\"Ann\", \"Zoë\""));
    assert_eq!(home.run("run --data-dir data --json").json()["screen"], "faces");
}

#[test]
fn a_name_stays_text_and_a_bad_one_changes_nothing() {
    let home = Home::new();
    home.run("run --data-dir data --profile Ann");
    assert_eq!(home.run("run bananas --data-dir data --profile ../../x").status, 0);
    assert!(home.tree("").keys().all(|path| !path.ends_with("x")));
    let before = home.tree("data");
    for (command, fault) in [
        ("run --profile ' '", "1 to 16 letters"),
        ("run --profile abcdefghijklmnopq", "1 to 16 letters"),
        ("run --profile a\u{1b}b", "control characters"),
        ("run pong --profile Ben", "no game"),
        ("run --kiosk --profile Ann", "--kiosk"),
        ("--profile Ben", "nobody is called \"Ben\""),
        ("progress --profile Ben", "nobody is called \"Ben\""),
        ("daily --profile Ben", "nobody is called \"Ben\""),
    ] {
        let answer = home.run(&format!("{command} --data-dir data"));
        assert!(answer.status == 2 && answer.err.contains(fault), "{command}: {}", answer.err);
    }
    assert_eq!(home.tree("data"), before);
}

#[test]
fn each_has_their_own_try_and_one_text_covers_the_day() {
    let home = Home::new();
    for (name, drops) in [("Ann", "down"), ("Ben", "down settle down")] {
        let play =
            format!("--daily --data-dir data --script 'settle {drops} settle start up a settle a'");
        assert!(
            home.run(&format!("run hexaflare {play} --profile {name} --json")).json()["share"]
                .is_string()
        );
    }
    let day = home.run("daily --share --data-dir data --profile Ben --json").json();
    assert_eq!((&day["done"], &day["streak"]), (&json!(1), &json!(1)));
    assert!(day["share"].as_str().unwrap().contains(": 1 of 5, streak 1\nHexaflare: "));
    assert_eq!(home.run("daily --share --data-dir data").out.lines().count(), 2);
    let scores = home.run("scores --data-dir data --json").lines();
    assert_eq!(Vec::from_iter(scores.iter().map(|it| &it["initials"])), ["BEN", "ANN"]);
}

#[test]
fn a_released_folder_becomes_the_first_profile_whole_when_a_second_comes() {
    for release in ["v3", "v4"] {
        let home = Home::new();
        let zip = project(&format!("tests/fixtures/{release}/backup.zip"));
        zip::ZipArchive::new(std::fs::File::open(zip).unwrap())
            .unwrap()
            .extract(home.path("data"))
            .unwrap();
        let (files, cleared) = (home.tree("data"), levels(&home, ""));
        assert!(files.len() > 5);
        home.run("run --data-dir data --profile Ben");
        assert_eq!(
            (levels(&home, "--profile Player"), levels(&home, "--profile Ben")),
            (cleared, vec![])
        );
        assert!(files.iter().all(|(path, bytes)| home.tree("data")[path] == *bytes));
        let continued = home.run("run --data-dir data --script 'a settle a settle' --json").json();
        assert_eq!(continued["screen"], "pause");
    }
}

#[test]
fn a_backup_of_version_2_brings_its_household() {
    let home = Home::new();
    home.write("old.zip", std::fs::read(project("tests/fixtures/v5/backup.zip")).unwrap());
    assert_eq!(home.run("restore old.zip --data-dir data --json").json()["profiles"], 3);
    assert_eq!(
        home.read("data/household.json"),
        std::fs::read_to_string(project("tests/fixtures/v5/household.json")).unwrap()
    );
    assert_eq!(
        ["Ann", "Ben"].map(|name| levels(&home, &format!("--profile {name}")).len()),
        [0, 1]
    );
    assert_eq!(home.run("run --data-dir data --profile Kim --json").json()["screen"], "child");
    let for_two = home.run("run --data-dir data --profile Ann --script 'a settle' --json").json();
    assert_eq!(for_two["state"]["diggers"].as_array().unwrap().len(), 2);
}

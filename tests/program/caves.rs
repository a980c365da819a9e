//! Cave files of every kind, and codes, from the command line.

use serde_json::json;

use crate::support::{Home, project, zip};

fn home_with(fault: &str) -> Home {
    let home = Home::new();
    home.write(fault, std::fs::read(project(&format!("tests/faults/{fault}"))).unwrap());
    home
}

fn set(name: &str) -> String {
    format!("[cave]\nName={name}\nSize=5 3\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n")
}

#[test]
fn older_spellings_and_fills_play_as_in_gdash() {
    let table = std::fs::read_to_string(project("tests/faults/caves.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 8);
    for row in &rows[1..] {
        let found = home_with(row[0])
            .run(&format!("cave run {} --moves '{}' --json", row[0], row[1]))
            .json();
        assert_eq!(
            Vec::from_iter(rows[0][2..].iter().map(|&key| found[key].to_string())),
            row[2..],
            "{}",
            row[0]
        );
    }
}

#[test]
fn a_cave_with_no_time_limit_has_no_clock() {
    assert_eq!(
        home_with("no-clock.bd").run("cave run no-clock.bd --moves '.500 r4' --json").json()["won"],
        true
    );
}

#[test]
fn a_zip_of_one_set_is_as_good_as_the_set() {
    let home = home_with("pack.zip");
    assert_eq!(home.run("cave list pack.zip --json").json()["file"], "Pack/Ho\u{308}hle.bd");
    assert_eq!(home.run("cave run pack.zip --json").json()["steps"], 16);
    assert!(home.run("cave convert pack.zip").out.starts_with("[BDCFF]"));
    assert_eq!(home.run("run rockfall --file pack.zip --json").json()["screen"], "browser");
}

#[test]
fn the_caves_of_a_zip_are_numbered_through_and_a_set_in_it_can_be_named() {
    let home = Home::new();
    home.write(
        "all.zip",
        zip([("a/one.bd", set("A") + &set("B")), ("readme.txt", "Hi".into()), ("b.bd", set("C"))]),
    );
    let list = home.run("cave list all.zip --json");
    assert_eq!(
        (Vec::from_iter(list.lines().iter().map(|it| it["cave"].clone())), &*list.err),
        (vec![json!(1), json!(2), json!(3)], "")
    );
    assert_eq!(home.run("cave code all.zip --cave 3 --json").json()["name"], "C");
    assert!(home.run("cave run all.zip --cave 4").err.contains("no cave 4; it has 3"));
    assert!(home.run("cave convert all.zip").err.contains("as in all.zip/b.bd"));
    assert_eq!(home.run("run rockfall --file all.zip --json").json()["screen"], "files");
    assert_eq!(
        home.run("run rockfall --file all.zip/a/one.bd --set cave=2 --json").json()["state"]["name"],
        "B"
    );
}

#[test]
fn a_zip_that_unpacks_to_too_much_is_refused() {
    let home = Home::new();
    home.write(
        "bomb.zip",
        zip((0..20).map(|number| (format!("{number}.txt"), "\x01".repeat(15 << 20)))),
    );
    assert!(home.run("cave list bomb.zip").err.contains("limit of 256 MB"));
}

#[test]
fn a_binary_file_is_called_what_it_is() {
    let home = Home::new();
    for (name, bytes, kind) in [
        ("a.brc", vec![1, 0, 2], "Boulder Remake"),
        ("001.level", b"RND1\0\0\0\x01CAVE".to_vec(), "Rocks'n'Diamonds"),
        ("a.gds", b"<!DOCTYPE html>".to_vec(), "a web page"),
        ("b.gds", Vec::new(), "empty"),
        ("game", vec![1; 174_848], "a disk image"),
    ] {
        home.write(name, bytes);
        for command in ["cave list", "run rockfall --file"] {
            let answer = home.run(&format!("{command} {name}"));
            assert!(answer.status != 0 && answer.err.contains(kind), "{}", answer.err);
        }
    }
}

#[test]
fn a_code_is_the_first_word_and_plays_and_a_cut_one_says_so() {
    let home = Home::new();
    home.write("c.bd", std::fs::read(project("src/games/rockfall/deal/caves/classic.bd")).unwrap());
    let out = home.run("cave code c.bd").out;
    let (code, rest) = out.split_once(' ').unwrap();
    assert!(code.bytes().all(|it| it.is_ascii_alphanumeric()) && rest.contains("Time to beat"));
    let played = home.run(&format!("run rockfall --code {code} --data-dir data --json")).json();
    assert_eq!(
        (&played["screen"], &played["state"]["name"]),
        (&json!("play"), &json!("Rolling Start"))
    );
    assert_eq!(home.run("cave code data/caves/received/rolling-start.bd").out, out);
    assert!(
        home.run(&format!("run rockfall --code {}", &code[..100]))
            .err
            .contains("--code: the code is cut off")
    );
    assert!(home.run(&format!("run bananas --code {code}")).err.contains("has no codes"));
}

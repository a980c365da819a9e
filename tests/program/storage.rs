//! Nothing is lost: not to a kill, a damaged file, a bad disk or a second copy.

use std::process::Stdio;
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Home, PROGRAM, Process, pause, project};

/// Loses a game of Hexaflare: the pieces fall by themselves, all in one place.
const LOSE: &str = "down settle down settle wait:6000";

fn scores(home: &Home) -> Vec<Value> {
    home.run("scores --data-dir data --json").lines()
}

#[test]
fn only_a_fair_game_is_ranked_and_its_record_verifies() {
    let home = Home::new();
    for extra in ["--seed 1", "--set level=2", "--demo --set level=12", ""] {
        assert_eq!(scores(&home).len(), 0);
        assert_eq!(
            home.run(&format!(
                "run hexaflare --set mode=arcade --data-dir data --script '{LOSE} a type:BAA enter' {extra}"
            ))
            .status,
            0
        );
    }
    let entry = scores(&home).remove(0);
    let verdict = home
        .run(&format!("replay data/{} --verify --json", entry["record"].as_str().unwrap()))
        .json();
    assert_eq!((&entry["initials"], &verdict["score"]), (&json!("BAA"), &entry["score"]));
}

#[test]
fn an_unfinished_game_continues_where_it_was_even_without_its_cave_file() {
    let home = Home::new();
    home.write("caves.txt", "######\n#P@ X#\n######\n\nname: Second\n#####\n#P@X#\n#####\n");
    let left =
        home.run("run rockfall --file caves.txt --data-dir data --script right:16 --json").json();
    std::fs::remove_file(home.path("caves.txt")).unwrap();
    let resumed = home.run("run --data-dir data --script a --json").json();
    assert_eq!((&resumed["screen"], &resumed["state"]), (&json!("pause"), &left["state"]));
    assert_eq!(
        home.run("run --data-dir data --script 'a settle a right:8 settle' --json").json()["state"]
            ["name"],
        "Second"
    );
}

#[test]
fn the_data_folder_of_version_1_opens_with_every_game_waiting() {
    for game in ["rockfall", "bananas", "colorsort", "hexaflare", "pinstrike"] {
        let home = Home::new();
        for name in
            ["settings.toml", "scores.json", "books.json", &format!("unfinished/{game}.txt")]
        {
            home.write(
                &format!("data/{name}"),
                std::fs::read(project("tests/fixtures/v1").join(name)).unwrap(),
            );
        }
        let answer = home.run("run --data-dir data --script a --json");
        assert_eq!(
            (&answer.json()["screen"], &answer.json()["game"], &*answer.err),
            (&json!("pause"), &json!(game), "")
        );
    }
}

fn copy_fixtures(version: &str, home: &Home, folder: &str, wanted: &dyn Fn(&str) -> bool) {
    let fixtures = project("tests/fixtures").join(version).join(folder);
    for file in std::fs::read_dir(fixtures).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if file.path().is_file() && wanted(&name) {
            home.write(&format!("data/{folder}/{name}"), std::fs::read(file.path()).unwrap());
        }
    }
}

#[test]
fn the_copied_puzzles_of_version_5_are_continued() {
    for (name, puzzle) in [
        ("colorsort-copy.txt", "B/AABBA/BB/AA/-"),
        ("bananas-copy.txt", "5,1 6,1 5,1 4,2 7,0 6,1 5,1 5,1 6,1 5,1 a5=1"),
    ] {
        let home = Home::new();
        copy_fixtures("v5", &home, "unfinished", &|own| own == name);
        let game = home.run("run --data-dir data --script a --json").json();
        assert_eq!(game["state"]["puzzle"], puzzle);
    }
}

#[test]
fn a_half_copied_level_of_version_4_is_continued_and_played() {
    let home = Home::new();
    copy_fixtures("v4", &home, "unfinished", &|name| name == "colorsort-copy.txt");
    let script = "a settle a settle right a left a left*2 a settle";
    let game = home.run(&format!("run --data-dir data --script '{script}' --json")).json();
    assert_eq!(game["state"]["puzzle"], "ABAB/BABA/-");
}

#[test]
fn a_voyage_of_rules_1_goes_on_with_its_own_stages_and_targets() {
    let home = Home::new();
    let save = std::fs::read(project("tests/fixtures/v4/voyage/last-drop.txt")).unwrap();
    home.write("data/unfinished/hexaflare-voyage.txt", save);
    let script = "a settle a settle wait:60 down settle";
    let game = home.run(&format!("run --data-dir data --script '{script}' --json")).json();
    // Under rules 1 the third star starts with 19 cells, and 19 pieces earn three stars on the second.
    assert_eq!((&game["level"], &game["state"]["cells"]), (&json!(3), &json!(19)));
    assert_eq!(home.run("progress --data-dir data --json").json()["stars"], 3);
}

#[test]
fn a_slower_try_of_version_5_is_continued() {
    let home = Home::new();
    copy_fixtures("v5", &home, "unfinished", &|name| name == "hexaflare-voyage.txt");
    let game = home.run("run --data-dir data --script a --json").json();
    assert_eq!((&game["state"]["slower"], &game["state"]["lives"]), (&json!(true), &json!(2)));
}

#[test]
fn a_campaign_of_rock_falls_rules_3_goes_on_from_its_save_or_from_its_place() {
    let home = Home::new();
    home.write(
        "data/profile.json",
        std::fs::read(project("tests/fixtures/v5/campaign/profile.json")).unwrap(),
    );
    let cleared = home.run("progress --data-dir data --json").json();
    assert_eq!(json!([cleared["set"], cleared["level"]]), json!(["basic", 1]));
    assert_eq!(home.run("run rockfall --data-dir data --json").json()["level"], 3);

    let home = Home::new();
    copy_fixtures("v5", &home, "unfinished", &|name| name == "rockfall-campaign.txt");
    let game = home.run("run --data-dir data --script a --json").json();
    assert_eq!(json!([game["screen"], game["level"], game["score"]]), json!(["pause", 3, 300]));
}

#[test]
fn the_data_folder_of_version_4_opens_with_its_stars_its_daily_and_two_saves_of_one_kind() {
    let home = Home::new();
    for folder in [".", "records", "runs"] {
        copy_fixtures("v4", &home, folder, &|_| true);
    }
    copy_fixtures("v4", &home, "unfinished", &|name| name.starts_with("hexaflare"));
    let before = home.tree("data");
    let again = home.run("restore data/backup.zip --data-dir data");
    assert!(again.out.starts_with("Nothing") && again.err.is_empty(), "{}", again.out);
    assert!(before.iter().all(|(name, bytes)| home.tree("data")[name] == *bytes));
    assert_eq!(home.run("progress --data-dir data --json").json()["stars"], 3);
    assert_eq!(scores(&home)[0]["table"], "daily");
    assert_eq!(home.run("run --data-dir data --script a --json").json()["screen"], "pause");
}

#[test]
fn the_data_folder_of_version_3_opens_with_its_match_its_games_and_its_draft() {
    let home = Home::new();
    for folder in [".", "records", "drafts"] {
        copy_fixtures("v3", &home, folder, &|_| true);
    }
    let entries = scores(&home);
    assert_eq!(entries.len(), 2);
    for entry in entries {
        let verify = format!("replay data/{} --verify --json", entry["record"].as_str().unwrap());
        assert_eq!(home.run(&verify).json()["players"].as_array().unwrap().len(), 2);
    }
    let editor = home.run("run --data-dir data --script 'a settle up a settle up a settle' --json");
    assert_eq!((&editor.json()["screen"], &*editor.err), (&json!("editor"), ""));
    assert!(home.read("data/drafts/caves.txt").contains("PdX"));

    for file in std::fs::read_dir(project("tests/fixtures/v3/unfinished")).unwrap() {
        let (home, name) = (Home::new(), file.unwrap().file_name());
        copy_fixtures("v3", &home, "unfinished", &|own| own == name);
        let game = home.run("run --data-dir data --script a --json").json();
        let score = if name == "hexaflare-versus.txt" { 57 } else { 0 };
        assert_eq!((&game["screen"], &game["score"]), (&json!("pause"), &json!(score)), "{name:?}");
    }
}

#[test]
fn the_data_folder_of_version_2_opens_with_its_scores_books_progress_and_games() {
    let copy = |home: &Home, folder: &str, wanted: &dyn Fn(&str) -> bool| {
        copy_fixtures("v2", home, folder, wanted)
    };
    let home = Home::new();
    for folder in [".", "records", "runs"] {
        copy(&home, folder, &|_| true);
    }
    let kiosk = home.run("run --kiosk --data-dir data --json");
    assert_eq!((&kiosk.json()["credits"], &*kiosk.err), (&json!(1), ""));
    let column = |lines: &[Value], key| Value::from_iter(lines.iter().map(|it| it[key].clone()));
    assert_eq!(column(&scores(&home), "score"), json!([245, 300]));
    let cleared = home.run("progress --data-dir data --json").lines();
    assert_eq!(column(&cleared, "best"), json!([300, 10]));
    for folder in ["records", "runs"] {
        for file in std::fs::read_dir(home.path("data").join(folder)).unwrap() {
            let verify = format!("replay {} --verify", file.unwrap().path().display());
            assert_eq!(home.run(&verify).status, 0, "{verify}");
        }
    }

    for (slot, score) in [
        ("rockfall", 300),
        ("rockfall-classic", 0),
        ("rockfall-caves-5e4688838cb7f048", 10),
        ("bananas-daily", 30),
        ("colorsort-journey", 0),
        ("hexaflare-giant", 49),
        ("pinstrike-easy", 0),
    ] {
        let home = Home::new();
        copy(&home, "unfinished", &|name| name.split('.').next() == Some(slot));
        let game = home.run("run --data-dir data --script a --json").json();
        assert_eq!((&game["screen"], &game["score"]), (&json!("pause"), &json!(score)), "{slot}");
    }
}

#[test]
fn damaged_files_are_set_aside_and_the_player_is_told() {
    for (name, content) in [
        ("scores.json", "{\"version\": 1, \"tab"),
        ("books.json", "[]"),
        ("settings.toml", "\0"),
        ("unfinished/hexaflare.txt", "quarterbox record 1\n"),
    ] {
        let home = Home::new();
        home.write(&format!("data/{name}"), content);
        home.write(&format!("data/{name}.aside-1"), "an older one");
        let notice = home.run("run --data-dir data --json").json()["notice"].clone();
        assert!(notice.as_str().unwrap().starts_with(&format!("{name} was set aside")));
        home.run(&format!("run hexaflare --set mode=arcade --data-dir data --script '{LOSE}'"));
        assert_eq!(
            [1, 2].map(|n| home.read(&format!("data/{name}.aside-{n}"))),
            ["an older one", content]
        );
        assert_eq!(scores(&home).len(), 1);
    }
}

#[test]
fn a_typo_names_its_line_and_is_kept_when_the_settings_are_saved() {
    let home = Home::new();
    home.write("data/settings.toml", "music = 3\nscanlines = ture\n");
    let answer = home.run("run --data-dir data --script 'down right a left'");
    assert!(answer.err.contains("settings.toml: line 2"), "{}", answer.err);
    assert!(
        ["music = 3", "effects = 9"]
            .iter()
            .all(|line| home.read("data/settings.toml").contains(line))
    );
    assert!(home.read("data/settings.toml").contains("scanlines = ture"));
}

#[test]
fn a_disk_that_takes_nothing_is_told_once_and_play_goes_on() {
    let home = Home::new();
    home.write("file", "");
    let answer = home.run(&format!(
        "run hexaflare --set mode=arcade --data-dir file/data --script '{LOSE} a type:AAA enter down a wait:9' --json"
    ));
    let report = &answer.lines()[0];
    assert_eq!((&report["screen"], &report["unsaved"]), (&json!("replay"), &json!(true)));
    assert_eq!((answer.status, answer.err.matches("Cannot save").count()), (1, 1));
}

#[test]
fn a_backup_is_offered_where_the_data_folder_takes_nothing() {
    let home = Home::new();
    home.write("file", "");
    let settings = "a type:AAA enter settle a settle b settle b down right a up a";
    let answer = home.run(&format!(
        "run hexaflare --set mode=arcade --data-dir file/data --script '{LOSE} {settings}'"
    ));
    let path = answer.err.lines().find_map(|line| line.split_once("The backup is "));
    assert_eq!(home.run(&format!("restore {} --data-dir data", path.unwrap().1)).status, 0);
    assert_eq!(scores(&home).len(), 1);
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_and_no_report_calls_it_empty() {
    let home = Home::new();
    home.run(&format!("run hexaflare --set mode=arcade --data-dir data --script '{LOSE}'"));
    // Even root cannot read a link that leads to itself.
    std::fs::rename(home.path("data/scores.json"), home.path("away")).unwrap();
    std::os::unix::fs::symlink("scores.json", home.path("data/scores.json")).unwrap();
    for command in ["scores", &format!("run hexaflare --set mode=arcade --script '{LOSE}'")] {
        let answer = home.run(&format!("{command} --data-dir data"));
        assert!(answer.status == 1 && answer.err.contains("Cannot read scores.json"), "{command}");
    }
    assert!(home.path("data/scores.json").is_symlink());
    std::fs::rename(home.path("away"), home.path("data/scores.json")).unwrap();
    assert_eq!(scores(&home).len(), 1);
}

#[test]
fn commands_that_only_report_change_nothing() {
    let home = Home::new();
    let litter = [".scores.json.x7Qp2a", "caves/.mine.bd.Zz09aa"];
    for name in ["scores.json", "unfinished/bananas.txt", "records/0123456789abcdef.txt"] {
        home.write(&format!("data/{name}"), "damaged");
    }
    litter.iter().for_each(|name| home.write(&format!("data/{name}"), ""));
    home.write("data/caves/.mine.bd.backup", "mine");
    let before = home.tree("data");
    for command in ["scores", "progress", "daily", "doctor", "backup out.zip"] {
        home.run(&format!("{command} --data-dir data"));
        home.run(&format!("{command} --data-dir missing"));
        assert!(home.tree("data") == before && !home.path("missing").exists(), "{command}");
    }
    home.run("run --data-dir data");
    assert!(litter.iter().all(|name| !home.path("data").join(name).exists()));
    assert_eq!(home.read("data/caves/.mine.bd.backup"), "mine");
}

#[test]
fn run_leaves_a_saved_game_alone_unless_it_is_told_to_replace_it() {
    let home = Home::new();
    let levels = "run colorsort --set mode=levels --data-dir data --script 'settle a right a'";
    let continued = || home.run("run --data-dir data --script a --json").json()["level"].clone();
    home.run(&format!("{levels} --set level=47"));
    let answer = home.run(&format!("{levels} --set level=2"));
    assert_eq!((answer.status, answer.err.contains("--new"), continued()), (0, true, json!(47)));
    let failed = home.run(&format!("{levels} --set level=2 --new --record missing/game.txt"));
    assert_eq!((failed.status, continued()), (1, json!(47)));
    home.run(&format!("{levels} --set level=2 --new"));
    assert_eq!((continued(), home.tree("data/unfinished").len()), (json!(2), 1));
}

#[test]
fn processes_that_continue_one_game_at_once_lose_none_of_their_moves() {
    let home = Home::new();
    home.run("run hexaflare --set mode=arcade --data-dir data --script 'settle down settle'");
    let copy = |turns| {
        let script = format!("a settle a settle left*{turns} down settle");
        let run = format!("run --data-dir data --record {turns}.txt --script '{script}'");
        Process::start(home.tool(PROGRAM, &run).stdout(Stdio::null()).stderr(Stdio::null()))
    };
    let mut copies: Vec<_> = (1..=3).map(copy).collect();
    copies.iter_mut().for_each(|copy| assert_eq!(copy.ends(), Some(0)));
    let moves = |record: &str| record.split_once("moves\n").unwrap().1.replace("end\n", "");
    let saves = home.tree("data/unfinished");
    let saved: Vec<_> = saves.values().map(|it| moves(&String::from_utf8_lossy(it))).collect();
    for turns in 1..=3 {
        let own = moves(&home.read(&format!("{turns}.txt")));
        assert!(saved.iter().any(|moves| moves.starts_with(&own)), "{turns}: {saved:?}");
    }
}

#[test]
fn copies_that_run_at_once_lose_no_score_and_no_coin() {
    let home = Home::new();
    let copy = |_| {
        Process::start(
            home.tool(
                PROGRAM,
                &format!("run hexaflare --set mode=arcade --kiosk --data-dir data --script 'coin*20 {LOSE}'"),
            )
            .stdout(Stdio::null()),
        )
    };
    (0..8)
        .map(copy)
        .collect::<Vec<_>>()
        .iter_mut()
        .for_each(|copy| assert_eq!(copy.ends(), Some(0)));
    let books: Value = serde_json::from_str(&home.read("data/books.json")).unwrap();
    assert_eq!((scores(&home).len(), &books["coins"]), (8, &json!(160)));
}

#[test]
fn three_hundred_kills_lose_no_score_or_credit_and_leave_no_litter() {
    let home = Home::new();
    let only_hexaflare =
        "[games]\nrockfall = 'off'\nbananas = 'off'\ncolorsort = 'off'\nhexaflare = 'arcade'";
    home.write(
        "data/settings.toml",
        format!("coins_per_credit = 1\nidle_seconds = 600\n{only_hexaflare}"),
    );
    let round = format!("coin*2 a settle a {LOSE} a type:AAA enter settle a settle b settle ");
    // Kills are spread over the time of two rounds on this machine.
    let start = Instant::now();
    home.run(&format!("run --kiosk --data-dir data --script '{round}{round}'"));
    let (span, script) = (start.elapsed().as_millis() as u64, round.repeat(200));
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut coins, mut best) = (0, Vec::new());
    for _ in 0..300 {
        let mut cabinet = Process::start(
            home.tool(PROGRAM, &format!("run --kiosk --data-dir data --script '{script}'"))
                .stdout(Stdio::null()),
        );
        pause(dice.random_range(0..=span));
        cabinet.0.kill().unwrap();
        cabinet.0.wait().unwrap();

        let table = home.run("scores --data-dir data --json");
        assert_eq!(table.err, "");
        let now: Vec<_> =
            table.lines().iter().map(|entry| entry["score"].as_u64().unwrap()).collect();
        assert!(
            now.len() >= best.len() && now.iter().zip(&best).all(|(now, before)| now >= before)
        );
        assert!(table.lines().iter().all(|entry| {
            home.read(&format!("data/{}", entry["record"].as_str().unwrap())).ends_with("end\n")
        }));
        let books: Value = serde_json::from_str(&home.read("data/books.json")).unwrap_or_default();
        let figure = |value: &Value| value.as_u64().unwrap_or(0);
        assert!(figure(&books["coins"]) >= coins);
        assert_eq!(
            figure(&books["coins"]),
            figure(&books["credits"]) + figure(&books["games"]["hexaflare"]["coins"])
        );
        (coins, best) = (figure(&books["coins"]), now);
    }
    assert!(coins > 4 && best.len() > 2, "every kill came before anything was stored");
    // A report clears nothing away, but the next game does.
    home.run(&format!("run --kiosk --data-dir data --script '{round}'"));
    let names = |folder| {
        home.path(folder)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
    };
    assert!(names("data").chain(names("data/records")).all(|name| !name.starts_with('.')));
    assert!(names("data/records").count() <= scores(&home).len() + 1);
}

#[test]
fn a_long_unfinished_game_and_a_long_record_both_verify() {
    let home = Home::new();
    let play = "run rockfall --set rules=basic --set speed=1 --data-dir data --record game.txt --script wait:30000";
    assert_eq!(home.run(play).status, 0);
    assert!(home.read("data/unfinished/rockfall.txt").contains("\nbeside "));
    for record in ["game.txt", "data/unfinished/rockfall.txt"] {
        assert_eq!(home.run(&format!("replay {record} --verify --json")).json()["valid"], true);
    }
    let resumed = home.run("run --data-dir data --script a --json").json();
    assert_eq!((&resumed["screen"], &resumed["state"]["steps"]), (&json!("pause"), &json!(29_930)));
}

#[test]
fn a_game_that_version_1_left_beside_its_cave_file_continues() {
    let home = Home::new();
    for name in ["rockfall.txt", "rockfall.levels"] {
        let fixture = project("tests/fixtures/v1/with-caves").join(name);
        home.write(&format!("data/unfinished/{name}"), std::fs::read(fixture).unwrap());
    }
    for (script, name) in [("a", "First"), ("a settle a right:8 settle", "Second")] {
        let answer = home.run(&format!("run --data-dir data --script '{script}' --json"));
        assert_eq!((&answer.json()["state"]["name"], &*answer.err), (&json!(name), ""));
    }
}

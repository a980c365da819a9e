//! The command line, with no window.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Answer, Home, PROGRAM, Process, project, wait_for};

const CAVE: &str = "name: Tiny\n######\n#P@ X#\n######\n";

#[test]
fn run_reports_the_game_and_saves_a_picture_and_the_sound() {
    let home = Home::new();
    home.write("cave.txt", CAVE);
    let report = home.run("run rockfall --file cave.txt --script 'right:40 settle' --screenshot s.png --scale 2 --wav s.wav --json").json();
    assert_eq!(
        json!([report["screen"], report["game"], report["score"], report["over"]]),
        json!(["results", "rockfall", 10, true])
    );
    let picture =
        png::Decoder::new(std::io::Cursor::new(std::fs::read(home.path("s.png")).unwrap()))
            .read_info()
            .unwrap();
    assert_eq!(picture.info().size(), (640, 480));
    let samples: Vec<i16> =
        hound::WavReader::open(home.path("s.wav")).unwrap().into_samples().flatten().collect();
    assert_eq!(samples.len() as u64, 800 * report["tick"].as_u64().unwrap());
    assert!(
        (3000..32_000).contains(&samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap())
    );
    assert!(!home.path("quarterbox").exists(), "run stored something unasked");
}

#[test]
fn every_games_record_verifies_and_a_forged_one_does_not() {
    let home = Home::new();
    for game in ["rockfall", "bananas", "colorsort", "hexaflare", "pinstrike"] {
        let score = home
            .run(&format!("run {game} --demo --seed 1 --script wait:1800 --record r.txt --json"))
            .json()["score"]
            .clone();
        assert_eq!(
            home.run("replay r.txt --verify --json").json(),
            json!({ "game": game, "score": score, "over": false, "valid": true })
        );
        home.write("r.txt", home.read("r.txt").replace("\nscore ", "\nscore 9"));
        let forged = home.run("replay r.txt --verify --json");
        assert_eq!((forged.status, &forged.lines()[0]["valid"]), (1, &json!(false)));
    }
}

#[test]
fn a_record_becomes_a_gif() {
    let home = Home::new();
    home.run("run rockfall --demo --script wait:300 --record r.txt");
    assert_eq!(home.run("replay r.txt --gif r.gif").status, 0);
    let frames =
        gif::Decoder::new(std::fs::File::open(home.path("r.gif")).unwrap()).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).sum::<u16>(), (300 + 150) * 100 / 60);
}

#[test]
fn a_terminated_run_leaves_a_whole_record() {
    let home = Home::new();
    let mut run = Process::start(
        home.tool(PROGRAM, "run bananas --demo --script wait:10000000 --record r.txt")
            .stdout(Stdio::null()),
    );
    wait_for("a flip in the record", || home.read("r.txt").contains(" flip ").then_some(()));
    assert_eq!((run.terminate(), home.run("replay r.txt --verify").status), (Some(0), 0));
}

#[test]
fn what_deal_prints_solve_solves() {
    let home = Home::new();
    for game in ["bananas", "colorsort", "pinstrike"] {
        let dealt = home.run(&format!("deal {game} --seed 7 --count 5")).out;
        home.write("puzzles", format!("\u{feff}{}\r\n", dealt.replace('\n', "\r\n")));
        let input = std::fs::File::open(home.path("puzzles")).unwrap();
        let answers =
            Answer::of(home.tool(PROGRAM, &format!("solve {game} --json")).stdin(input)).lines();
        assert_eq!(
            answers.iter().map(|answer| answer["puzzle"].as_str().unwrap()).collect::<Vec<_>>(),
            dealt.lines().collect::<Vec<_>>()
        );
        assert!(answers.len() == 5 && answers.iter().all(|answer| answer["solvable"] == true));
    }
    assert_eq!(
        home.run("solve colorsort -/AAA/A --json").json()["moves"].as_array().unwrap().len(),
        1
    );
    assert_eq!(home.run("solve colorsort ABAB/BABA --json").json()["solvable"], false);
}

#[test]
fn the_cave_commands() {
    let home = Home::new();
    home.write("cave.txt", CAVE.replace("Tiny", "Ti\u{1b}[2Jny\u{9b}"));
    assert_eq!(home.run("cave list cave.txt").out, "   1  Ti\\u{1b}[2Jny\\u{9b}\n");
    let expected = json!({ "won": true, "dead": false, "score": 10, "diamonds": 1, "steps": 3, "map": ["######", "#   P#", "######"] });
    assert_eq!(home.run("cave run cave.txt --moves r3 --json").json(), expected);

    let classic =
        std::fs::read_to_string(project("src/games/rockfall/deal/caves/classic.bd")).unwrap();
    home.write("set.bd", classic.replacen("Score=", "Score=1", 1));
    let check = home.run("cave check set.bd --json");
    assert_eq!(
        (check.status, check.lines().iter().filter(|line| line["matches"] == true).count()),
        (1, 19)
    );
    home.write("data/caves/set.bd", classic);
    assert_eq!(
        home.run("run --data-dir data --script 'a up a up*2 a settle a settle' --json").json()["screen"],
        "browser"
    );
}

#[test]
fn bad_input_is_one_message_with_its_cause_and_status_2() {
    let home = Home::new();
    home.write("gap.txt", CAVE.replace("X#", "X "));
    std::fs::File::create(home.path("huge")).unwrap().set_len(1 << 30).unwrap();
    for (arguments, cause) in [
        ("play pong", "no game \"pong\""),
        ("run rockfall --set speed=0", "--set: speed cannot be \"0\""),
        ("run rockfall --set rules=campaign --set cave=51", "there is no cave 51"),
        ("run rockfall --set rules=basic --set cave=11", "there is no cave 11"),
        ("run --script 'a jump'", "--script: word 2"),
        ("run --demo", "need a GAME"),
        ("run hexaflare --puzzle x", "hexaflare has no puzzles"),
        ("run colorsort --kiosk --set mode=single", "only modes that have an ending"),
        ("play colorsort --puzzle ABAB/BAA/-", "--puzzle: colour B has 3 layers"),
        ("play rockfall --file gap.txt", "gap.txt: line 3: there is a gap"),
        ("cave list huge", "huge: it is larger than the limit of 16 MB"),
        ("cave list missing", "missing: "),
        ("replay huge --verify", "limit of 32 MB"),
        ("replay gap.txt --verify", "gap.txt: line 1: not a record"),
        ("deal rockfall", "rockfall has no puzzles"),
        ("solve pinstrike easy:5:o", "row 1, cell 1"),
    ] {
        let Answer { status, out, err } = home.run(arguments);
        assert!(
            status == 2 && out.is_empty() && err.contains(cause) && err.lines().count() == 1,
            "{arguments}: {status} {err}"
        );
    }
    assert_eq!(home.run("--scale 0").status, 2);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    for arguments in ["deal bananas --count 1000000", "--help", "completions bash", "run", "scores"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command =
            Process::start(home.tool(PROGRAM, arguments).stdout(writer).stderr(Stdio::piped()));
        let mut err = String::new();
        command.0.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        assert_eq!((command.ends(), err.as_str()), (Some(0), ""), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_run_and_doctor_gives_advice() {
    let home = Home::new();
    let Answer { status, err, .. } = home.run("");
    assert!(status == 1 && err.contains("no display") && err.contains("quarterbox run"), "{err}");
    let doctor = home.run("doctor --json");
    let parts: Vec<_> = doctor.lines().iter().map(|finding| finding["part"].clone()).collect();
    assert!(
        doctor.status == 1
            && ["display", "presenter", "pads", "audio", "data"]
                .iter()
                .all(|part| parts.contains(&json!(part)))
    );
    assert!(
        doctor.lines().iter().all(|finding| finding["ok"] == true || finding["advice"].is_string())
    );
}

#[test]
fn a_made_cave_is_checked_converted_and_solved_and_a_hopeless_one_is_given_up() {
    let home = Home::new();
    let made = home.run("cave make --seed 7 --difficulty 3").out;
    home.write("made.bd", &made);
    assert_eq!(home.run("cave check made.bd --json").json()["won"], true);
    assert_eq!(home.run("cave convert made.bd").out, made);
    let found = home.run("cave solve made.bd --json").json();
    let run = format!(
        "cave run made.bd --json --seed {} --moves '{}'",
        found["seed"],
        found["moves"].as_str().unwrap()
    );
    assert_eq!((&found["solvable"], &home.run(&run).json()["won"]), (&true.into(), &true.into()));

    home.write("shut.txt", "#####\n#P*@#\n#####\n");
    let hopeless = home.run("cave solve shut.txt --seconds 1");
    assert!(hopeless.status == 0 && hopeless.out.starts_with("gave up"));
    for told in
        [hopeless.err, home.run("cave check shut.txt").err, home.run("cave list shut.txt").out]
    {
        assert!(told.contains("it has no exit"), "{told}");
    }
}

#[test]
fn a_screenshot_shows_the_game_as_it_was_before_it_was_left() {
    let home = Home::new();
    let picture = |seconds: u32| {
        home.write("data/settings.toml", format!("idle_seconds = {seconds}"));
        home.run(
            "run rockfall --kiosk --seed 1 --data-dir data --script wait:3300 --screenshot a.png",
        );
        std::fs::read(home.path("a.png")).unwrap()
    };
    assert!(picture(20) != picture(600), "the first should ask whether anybody is there");
}

#[test]
fn a_bare_command_opens_the_newcomers_mode_and_what_belongs_to_one_mode_picks_it() {
    let home = Home::new();
    home.write("caves.txt", "#####\n#P@X#\n#####\n");
    for (arguments, mode, is_ranked) in [
        ("rockfall", "campaign", true),
        ("rockfall --set lives=2", "basic", false),
        ("rockfall --players 2", "arcade", true),
        ("rockfall --kiosk", "arcade", true),
        ("rockfall --kiosk --set rules=campaign", "arcade", true),
        ("rockfall --set level=2", "classic", true),
        ("rockfall --set rules=basic --set level=2", "basic", true),
        ("rockfall --file caves.txt", "basic", false),
        ("bananas", "expedition", true),
        ("bananas --set level=40", "fair", false),
        ("bananas --puzzle 32102/11110/10012/11111/01011", "fair", false),
        ("colorsort", "levels", true),
        ("colorsort --set colors=6", "single", false),
        ("colorsort --set level=5 --set colors=6", "single", false),
        ("colorsort --puzzle AABB/BBAA/----", "single", false),
        ("colorsort --set colors=5 --set MODE=journey", "journey", true),
        ("hexaflare", "voyage", true),
        ("hexaflare --set rings=8", "arcade", false),
        ("hexaflare --set rival=hard", "versus", true),
        ("hexaflare --set weekday=2", "arcade", false),
        ("pinstrike", "easiest", true),
    ] {
        assert_eq!(home.run(&format!("run {arguments} --record game.txt")).status, 0);
        let record = home.read("game.txt");
        let found = (record.contains(&format!("={mode}\n")), record.contains("\nranked\n"));
        assert_eq!(found, (true, is_ranked), "{arguments}: {record}");
    }
}

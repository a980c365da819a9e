//! `--players 2` on the command line.

use crate::support::{Home, project};

#[test]
fn two_demo_players_take_turns_in_every_game_and_the_record_holds_both() {
    let home = Home::new();
    for game in ["bananas", "colorsort", "hexaflare", "pinstrike", "hexaflare --set mode=versus"] {
        let line = format!(
            "run {game} --players 2 --demo --seed 1 --script wait:6000 --record two.txt --json"
        );
        let (run, check) =
            (home.run(&line).json(), home.run("replay two.txt --verify --json").json());
        assert_eq!(check["valid"], true, "{game}");
        for seat in [0, 1] {
            assert!(run["players"][seat]["score"].as_u64() > Some(0), "{game}: {run}");
            assert_eq!(run["players"][seat]["score"], check["players"][seat]["score"], "{game}");
        }
    }
}

#[test]
fn a_script_word_takes_a_seat_and_one_player_is_a_list_of_one() {
    let home = Home::new();
    let run = home
        .run("run hexaflare --set mode=versus --players 2 --script 'settle p2.down settle' --json")
        .json();
    let drops = [0, 1].map(|seat| run["players"][seat]["state"]["drops"].clone());
    assert_eq!(drops, [0, 1]);
    let alone = home.run("run rockfall --json").json();
    assert_eq!(
        (alone["players"].as_array().unwrap().len(), &alone["players"][0]["over"]),
        (1, &false.into())
    );
}

#[test]
fn players_that_cannot_be_are_refused() {
    for line in ["run bananas --players 3", "run bananas --players 2 --daily", "run --players 2"] {
        let answer = Home::new().run(line);
        assert!(answer.status == 2 && answer.err.contains("player"), "{line}: {}", answer.err);
    }
}

#[test]
fn two_demo_players_win_the_caves_for_two_and_their_record_verifies() {
    let home = Home::new();
    let line = "run rockfall --players 2 --set rules=duo --demo --script wait:21000";
    let run = home.run(&format!("{line} --record duo.txt --json")).json();
    assert_eq!((&run["level"], &run["over"]), (&20.into(), &true.into()));
    let check = home.run("replay duo.txt --verify --json").json();
    assert_eq!((&check["valid"], &check["score"]), (&true.into(), &run["score"]));
}

#[test]
fn a_stored_record_of_two_diggers_plays_as_it_did() {
    let home = Home::new();
    home.write("duo.txt", std::fs::read(project("tests/fixtures/v5/duo/record.txt")).unwrap());
    assert_eq!(home.run("replay duo.txt --verify --json").json()["valid"], true);
}
